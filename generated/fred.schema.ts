// Generated from openapi/ by `npm run regenerate`. Do not edit.
export interface paths {
    "/releases/dates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * When economic data was or will be released, from FRED
         * @description Publication dates of economic releases such as the jobs report, CPI and GDP, newest first. For scheduled ones, give future dates and include_release_dates_with_no_data.
         */
        get: operations["getFredReleaseDates"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/series": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What a FRED series measures, its units and how fresh it is
         * @description A FRED series' title, units, frequency, seasonal adjustment, first and last observation dates and source notes. For its values use getFredObservations.
         */
        get: operations["getFredSeries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/series/observations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Values of FRED economic series over time
         * @description Values of FRED series such as GDP, CPIAUCSL, UNRATE or DGS10, newest first, as levels or as changes (units pc1 is percent on the year). Find other ids with searchFredSeries.
         */
        get: operations["getFredObservations"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/series/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find a FRED series id by words
         * @description Finds FRED economic series by words, best match first, with each one's id, units, frequency and last observation date. Pass the id to getFredObservations.
         */
        get: operations["searchFredSeries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        FredSeries: {
            id: string;
            /**
             * Format: date
             * @description First day of the vintage shown
             */
            realtime_start?: string | null;
            /**
             * Format: date
             * @description Last day of the vintage shown
             */
            realtime_end?: string | null;
            title?: string | null;
            /**
             * Format: date
             * @description Date of the first value
             */
            observation_start?: string | null;
            /**
             * Format: date
             * @description Date of the last value; an old one means that the series has stopped
             */
            observation_end?: string | null;
            frequency?: string | null;
            frequency_short?: string | null;
            units?: string | null;
            units_short?: string | null;
            seasonal_adjustment?: string | null;
            seasonal_adjustment_short?: string | null;
            /** @description A local time followed by its offset from UTC in hours */
            last_updated?: string | null;
            popularity?: number | null;
            /** @description The source's definition and terms of use */
            notes?: string | null;
        };
        FredSeriesMatch: components["schemas"]["FredSeries"] & {
            group_popularity?: number | null;
        };
        FredObservation: {
            /**
             * Format: date
             * @description First day of the vintage shown
             */
            realtime_start?: string | null;
            /**
             * Format: date
             * @description Last day of the vintage shown
             */
            realtime_end?: string | null;
            /** Format: date */
            date: string;
            value?: string | null;
        };
        FredReleaseDate: {
            release_id: number;
            release_name?: string | null;
            /** Format: date */
            date: string;
        };
    };
    responses: never;
    parameters: {
        /**
         * @description FRED id(s)
         * @example UNRATE
         */
        seriesId: string;
        /**
         * @description The reply is XML without it
         * @example json
         */
        fileType: "json";
    };
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    getFredReleaseDates: {
        parameters: {
            query?: {
                /**
                 * @description YYYY-MM-DD; default a week back
                 * @example 2026-01-05
                 */
                realtime_start?: string;
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                realtime_end?: string;
                /**
                 * @description Include scheduled releases
                 * @example true
                 */
                include_release_dates_with_no_data?: boolean;
                /**
                 * @description The reply is XML without it
                 * @example json
                 */
                file_type?: components["parameters"]["fileType"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        count?: number | null;
                        release_dates: components["schemas"]["FredReleaseDate"][];
                    };
                };
            };
        };
    };
    getFredSeries: {
        parameters: {
            query: {
                /**
                 * @description FRED id(s)
                 * @example UNRATE
                 */
                series_id: components["parameters"]["seriesId"];
                /**
                 * @description The reply is XML without it
                 * @example json
                 */
                file_type?: components["parameters"]["fileType"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        seriess: components["schemas"]["FredSeries"][];
                    };
                };
            };
        };
    };
    getFredObservations: {
        parameters: {
            query: {
                /**
                 * @description FRED id(s)
                 * @example UNRATE
                 */
                series_id: components["parameters"]["seriesId"];
                /**
                 * @description YYYY-MM-DD; default the whole history
                 * @example 2024-01-01
                 */
                observation_start?: string;
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                observation_end?: string;
                /**
                 * @description Newest rows
                 * @example 12
                 */
                limit?: number;
                /**
                 * @description lin: level (default); chg, ch1: change on the period, on the year; pch, pc1: the same in percent; pca: annualised percent; cch, cca: pch, pca as log changes; log
                 * @example pc1
                 */
                units?: "lin" | "chg" | "ch1" | "pch" | "pc1" | "pca" | "cch" | "cca" | "log";
                /**
                 * @description Aggregate to a longer period; wef is weeks ending Friday
                 * @example a
                 */
                frequency?: "d" | "w" | "bw" | "m" | "q" | "sa" | "a" | "wef" | "weth" | "wew" | "wetu" | "wem" | "wesu" | "wesa" | "bwew" | "bwem";
                /**
                 * @description With frequency: average (default), sum or end of period
                 * @example avg
                 */
                aggregation_method?: "avg" | "sum" | "eop";
                /**
                 * @description Newest first
                 * @example desc
                 */
                sort_order?: "desc";
                /**
                 * @description The reply is XML without it
                 * @example json
                 */
                file_type?: components["parameters"]["fileType"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        count?: number | null;
                        observations: components["schemas"]["FredObservation"][];
                    };
                };
            };
        };
    };
    searchFredSeries: {
        parameters: {
            query: {
                /**
                 * @description Words to look for
                 * @example unemployment rate
                 */
                search_text: string;
                /**
                 * @description Match the text (default) or the id
                 * @example full_text
                 */
                search_type?: "full_text" | "series_id";
                /**
                 * @description Tags that all must apply, as in usa;monthly
                 * @example usa;monthly
                 */
                tag_names?: string;
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: number;
                /**
                 * @description The reply is XML without it
                 * @example json
                 */
                file_type?: components["parameters"]["fileType"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        count?: number | null;
                        seriess: components["schemas"]["FredSeriesMatch"][];
                    };
                };
            };
        };
    };
}
