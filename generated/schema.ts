// Generated from openapi/ by `npm run regenerate`. Do not edit.
export interface paths {
    "/acquisition-of-beneficial-ownership": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Holders of 5% stakes, from Schedules 13D and 13G
         * @description Schedule 13D and 13G filings on a company, newest first: who reported a large stake, its size and its voting power.
         */
        get: operations["getAcquisitionOwnership"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/actively-trading-list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Every ticker that still trades
         * @description Ticker and name of all securities now trading worldwide, about 69,000 rows. Use it as a universe without dead listings.
         */
        get: operations["getActivelyTradingList"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/aftermarket-quote": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Bid and ask before the open or after the close
         * @description Latest bid and ask with their sizes in pre-market or after-hours trading. Shows the spread outside the regular session.
         */
        get: operations["getAftermarketQuote"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/aftermarket-trade": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Last trade before the open or after the close
         * @description Price, size and time of the latest pre-market or after-hours trade. Shows how a stock is reacting to news outside the session.
         */
        get: operations["getAftermarketTrade"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/all-exchange-market-hours": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Trading hours and open status of every exchange
         * @description Opening and closing times, time zone and open status of all exchanges. Use it for which markets are trading now.
         */
        get: operations["getAllExchangeMarketHours"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/all-industry-classification": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The SIC code of every SEC filer, in pages
         * @description All companies that file with the SEC, each with SIC code, industry title, CIK and address. About 26,000 rows in all.
         */
        get: operations["getAllIndustryClassification"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/analyst-estimates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Consensus forecasts of revenue, EPS and EBITDA
         * @description Analysts' low, average and high forecasts of revenue, EPS, EBITDA and net income per fiscal year or quarter, nearest first.
         */
        get: operations["getAnalystEstimates"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/available-countries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Country codes that FMP covers
         * @description The two-letter codes of the countries covered, as the stock screen's country filter takes them.
         */
        get: operations["getAvailableCountries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/available-exchanges": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Exchanges covered, with ticker suffix and quote delay
         * @description Each covered exchange's code, name, country, ticker suffix and quote delay. Use it to build a foreign ticker.
         */
        get: operations["getAvailableExchanges"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/available-industries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The industry names that filters accept
         * @description All industry names in FMP's classification, spelt as screens and industry figures expect them.
         */
        get: operations["getAvailableIndustries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/available-sectors": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The sector names that filters accept
         * @description The eleven sector names in FMP's classification, spelt as screens and sector figures expect them.
         */
        get: operations["getAvailableSectors"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/balance-sheet-statement": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Assets, liabilities, debt, cash and equity by period
         * @description Cash, receivables, inventory, debt, other assets and liabilities, and equity at each fiscal year or quarter end.
         */
        get: operations["getBalanceSheetStatement"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/balance-sheet-statement-as-reported": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Balance sheet as filed, under its XBRL tags
         * @description Balance sheet lines exactly as filed with the SEC, under the company's own XBRL tags. For items that standard layouts merge.
         */
        get: operations["getBalanceSheetStatementAsReported"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/balance-sheet-statement-bulk": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Balance sheets of all companies for one period
         * @description Assets, debt, cash and equity of every company for one fiscal year or quarter, about 42,000 rows.
         */
        get: operations["getBalanceSheetStatementsBulk"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/balance-sheet-statement-growth": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Growth of every balance sheet line
         * @description Change in each asset, liability and equity line from the fiscal period before. Shows debt or inventory building up.
         */
        get: operations["getBalanceSheetStatementGrowth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/balance-sheet-statement-growth-bulk": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Balance sheet growth of all companies for one period
         * @description Growth in assets, debt and equity for every company in one fiscal period. For finding who is borrowing or shrinking.
         */
        get: operations["getBalanceSheetGrowthBulk"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/balance-sheet-statement-ttm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Balance sheet to go with trailing twelve-month figures
         * @description Assets, liabilities and equity at each recent quarter end, to pair with trailing twelve-month income and cash flow.
         */
        get: operations["getBalanceSheetStatementTTM"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/batch-aftermarket-quote": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Extended-hours bid and ask for a list of tickers
         * @description Pre-market or after-hours bid and ask for a whole watchlist, at the cost of one request.
         */
        get: operations["getBatchAftermarketQuote"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/batch-aftermarket-trade": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Last extended-hours trade for a list of tickers
         * @description Latest pre-market or after-hours trade price and size for a whole watchlist, at the cost of one request.
         */
        get: operations["getBatchAftermarketTrade"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/batch-commodity-quotes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Quotes for all commodity futures at once
         * @description Latest price and change of about 40 futures across energy, metals, grains and livestock: the commodity market at a glance.
         */
        get: operations["getCommodityQuotes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/batch-crypto-quotes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Quotes for all cryptocurrencies at once
         * @description Latest price, change and volume of about 4,800 coins. Full rows add market cap, for ranking the crypto market.
         */
        get: operations["getCryptoQuotes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/batch-etf-quotes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Quotes for every exchange-traded fund
         * @description Latest price, change and volume of all ETFs, about 14,500 rows. For scanning the ETF market, not for one fund.
         */
        get: operations["getETFQuotes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/batch-exchange-quote": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Quotes for every security listed on one exchange
         * @description Latest price, change and volume of everything listed on an exchange. Thousands of rows, for market-wide scans.
         */
        get: operations["getExchangeQuotes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/batch-forex-quotes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Exchange rates for all currency pairs at once
         * @description Latest rate and change of about 1,550 currency pairs: the foreign exchange market at a glance.
         */
        get: operations["getForexQuotes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/batch-index-quotes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Levels of all stock market indexes at once
         * @description Latest level and change of about 400 indexes: world stock markets at a glance.
         */
        get: operations["getIndexQuotes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/batch-mutualfund-quotes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Latest prices of every mutual fund
         * @description Latest price and change of all mutual funds, thousands of rows. For scanning funds, not for one fund.
         */
        get: operations["getMutualFundQuotes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/batch-quote": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Full quotes for a list of tickers in one request
         * @description Latest price, change, ranges and market cap for a whole watchlist or portfolio, at the cost of one request.
         */
        get: operations["getBatchQuotes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/batch-quote-short": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Just price, change and volume for a list of tickers
         * @description Only the latest price, absolute change and volume for many tickers, at the cost of one request.
         */
        get: operations["getBatchQuotesShort"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/biggest-gainers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Today's top gaining stocks
         * @description The 50 US stocks up most in percent in the latest session. Many are penny stocks.
         */
        get: operations["getBiggestGainers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/biggest-losers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Today's top losing stocks
         * @description The 50 US stocks down most in percent in the latest session. Many are penny stocks.
         */
        get: operations["getBiggestLosers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/cash-flow-statement": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Operating cash flow, capex, free cash flow and buybacks
         * @description Operating, investing and financing cash flows per fiscal year or quarter, with capex, free cash flow, buybacks and dividends paid.
         */
        get: operations["getCashFlowStatement"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/cash-flow-statement-as-reported": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Cash flow statement as filed, under its XBRL tags
         * @description Cash flow lines exactly as filed with the SEC, under the company's own XBRL tags. For tracing a figure to the filing.
         */
        get: operations["getCashFlowStatementAsReported"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/cash-flow-statement-bulk": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Cash flow statements of all companies for one period
         * @description Operating cash flow, capex and buybacks of every company for one fiscal year or quarter, about 42,000 rows.
         */
        get: operations["getCashFlowStatementsBulk"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/cash-flow-statement-growth": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Growth of every cash flow line
         * @description Change in each cash flow line from the fiscal period before, including free cash flow, capex and buybacks.
         */
        get: operations["getCashFlowStatementGrowth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/cash-flow-statement-growth-bulk": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Cash flow growth of all companies for one period
         * @description Growth in each cash flow line for every company in one fiscal period. For finding improving cash generation.
         */
        get: operations["getCashFlowGrowthBulk"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/cash-flow-statement-ttm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Trailing twelve-month cash flow, capex and buybacks
         * @description Cash flows summed over the last four quarters, one row per quarter end. For current free cash flow without seasonality.
         */
        get: operations["getCashFlowStatementTTM"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/cik-list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Every SEC registrant and its CIK, in pages
         * @description CIK and name of all SEC registrants, funds and individuals included, highest CIK first. About 500,000 rows in all.
         */
        get: operations["getCIKList"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/commitment-of-traders-analysis": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Whether futures speculators are bullish or bearish
         * @description Weekly reading of the CFTC Commitments of Traders for a contract: speculators' net position, long and short shares, sentiment and reversal flag.
         */
        get: operations["getCOTAnalysis"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/commitment-of-traders-list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Futures contracts that have COT reports
         * @description The code and name of each futures contract with Commitments of Traders data.
         */
        get: operations["getCOTList"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/commitment-of-traders-report": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Weekly CFTC futures positions by type of trader
         * @description The full weekly Commitments of Traders report: open interest and long, short and spread positions of commercials, speculators and small traders. 128 columns.
         */
        get: operations["getCOTReports"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/commodities-list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Symbols of all commodity futures that FMP covers
         * @description Symbol, name, contract month and currency of about 40 futures. For finding the ticker of gold, oil, wheat and the like.
         */
        get: operations["listCommodities"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/company-notes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Bonds and notes that a company has listed
         * @description Titles of a company's exchange-listed debt, which give coupon and maturity. Coverage is thin, and there are no prices or yields.
         */
        get: operations["getCompanyNotes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/company-screener": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Screen stocks by size, sector, price, beta, dividend or volume
         * @description Stocks and funds that pass filters on market cap, sector, country, price, beta, dividend and volume, largest first. Bounds are inclusive; valuation ratios cannot be screened.
         */
        get: operations["stockScreener"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/crowdfunding-offerings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One company's crowdfunding filings, by CIK
         * @description A start-up's Regulation Crowdfunding (Form C) filings: target, price, deadline, platform and two years of basic financials.
         */
        get: operations["getCrowdfundingCampaignsByCIK"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/crowdfunding-offerings-latest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The newest equity crowdfunding campaigns
         * @description Regulation Crowdfunding (Form C) filings from all start-ups, newest first, with terms, platform and basic financials.
         */
        get: operations["getLatestCrowdfundingCampaigns"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/crowdfunding-offerings-search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find a crowdfunding issuer's CIK by name
         * @description Crowdfunding filers that match a company name, one row per filing, with the CIK that leads to the terms.
         */
        get: operations["searchCrowdfundingCampaigns"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/cryptocurrency-list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Symbols and supply of all cryptocurrencies that FMP covers
         * @description Symbol, name, launch date and circulating and total supply of about 4,800 coins. For finding a pair or its supply.
         */
        get: operations["getCryptocurrencyList"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/custom-discounted-cash-flow": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Unlevered DCF model with your own assumptions
         * @description A year-by-year unlevered DCF with WACC, terminal value and value per share. FMP fills in any assumption left out.
         */
        get: operations["calculateCustomDCF"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/custom-levered-discounted-cash-flow": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Levered DCF model with your own assumptions
         * @description A year-by-year levered DCF from operating cash flow less capex, down to value per share. FMP fills in any assumption left out.
         */
        get: operations["calculateCustomLeveredDCF"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/dcf-bulk": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * DCF value and price of all companies
         * @description FMP's DCF value per share beside the price for about 33,000 stocks. For ranking by discount to fair value.
         */
        get: operations["getDCFValuationsBulk"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/delisted-companies": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Companies removed from an exchange, latest first
         * @description Delisted companies with their exchange, IPO date and delisting date, latest first. Scheduled delistings are included.
         */
        get: operations["getDelistedCompanies"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/discounted-cash-flow": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Fair value per share by discounted cash flow
         * @description FMP's ready-made unlevered DCF value per share beside the stock price. A quick test of over- or undervaluation.
         */
        get: operations["getDCFValuation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/dividends": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A company's dividend history and declared payments
         * @description Past and declared dividends of a stock or fund: amount per share, yield, and ex-dividend, record and payment dates.
         */
        get: operations["getDividends"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/dividends-calendar": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Which stocks go ex-dividend between two dates
         * @description Dividends worldwide by ex-dividend date, with amount, yield and payment date. Can be thousands of rows a week.
         */
        get: operations["getDividendsCalendar"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/dowjones-constituent": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The 30 companies in the Dow Jones Industrial Average
         * @description Current members of the Dow with sector, industry, headquarters and date added. No weights.
         */
        get: operations["getDowJonesConstituents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/earning-call-transcript": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The full text of one earnings call
         * @description What management and analysts said on one earnings call, prepared remarks and Q&A. Year and quarter are the company's fiscal ones.
         */
        get: operations["getEarningsTranscript"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/earning-call-transcript-dates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Which earnings calls of a company have transcripts
         * @description The date, fiscal year and quarter of each transcribed call of a company, newest first. Use it to find the latest call.
         */
        get: operations["getEarningsTranscriptDates"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/earning-call-transcript-latest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Earnings call transcripts just published, market-wide
         * @description Companies whose call transcripts were added most recently, with date and fiscal period but no text.
         */
        get: operations["getLatestEarningsTranscripts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/earnings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A company's earnings dates, with actual and estimated results
         * @description A company's past and next earnings dates, with EPS and revenue against consensus. For beats, misses and when it reports next.
         */
        get: operations["getEarningsReports"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/earnings-calendar": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Which companies report earnings between two dates
         * @description Earnings announcements worldwide in a date range, with estimated and actual EPS and revenue. Can be thousands of rows a week.
         */
        get: operations["getEarningsCalendar"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/earnings-surprises-bulk": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Actual and estimated EPS of all companies for a year
         * @description Actual against estimated EPS for every report in a calendar year, about 66,000 rows. For studying beats and misses.
         */
        get: operations["getEarningsSurprisesBulk"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/earnings-transcript-list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Companies that have earnings call transcripts
         * @description Every company with call transcripts on file, and how many it has. About 11,000 rows.
         */
        get: operations["getEarningsTranscriptList"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/economic-calendar": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Scheduled economic releases and central bank meetings
         * @description Economic releases and central bank events worldwide, with previous, forecast and actual figures and expected impact.
         */
        get: operations["getEconomicCalendar"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/economic-indicators": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * US GDP, inflation, unemployment and other macro series
         * @description History of one US macro series: GDP, CPI, inflation, unemployment, payrolls, fed funds, mortgage rates, retail sales and more.
         */
        get: operations["getEconomicIndicators"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/employee-count": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * How many people a company employs
         * @description Headcount as stated in a company's annual SEC reports, newest first, with a link to each filing.
         */
        get: operations["getEmployeeCount"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/enterprise-values": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Enterprise value and its parts at each period end
         * @description Enterprise value at each fiscal year or quarter end, built from share price, share count, debt and cash.
         */
        get: operations["getEnterpriseValues"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/eod-bulk": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One day's closing prices for every symbol
         * @description Open, high, low, close, adjusted close and volume of every symbol on one trading day. For loading a price database.
         */
        get: operations["getEODDataBulk"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/esg-benchmark": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Average ESG scores of each sector
         * @description Environmental, social and governance scores by sector for one fiscal year, to compare a company against. Annual and quarterly rows are mixed.
         */
        get: operations["getESGBenchmarks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/esg-disclosures": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A company's environmental, social and governance scores
         * @description Environmental, social, governance and overall ESG scores from 0 to 100, one row per SEC filing, newest first.
         */
        get: operations["getESGDisclosures"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/esg-ratings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A company's ESG risk grade and industry rank
         * @description The letter grade for ESG risk and the rank within the industry, for each fiscal year.
         */
        get: operations["getESGRatings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/etf-holder-bulk": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Holdings of all ETFs, a slice at a time
         * @description Every position of every ETF with shares, weight and value, in very large slices (up to 300 MB, 2.6 million rows).
         */
        get: operations["getETFHoldersBulk"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/etf-list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Every ETF's ticker and name
         * @description Ticker and name of all exchange-traded funds worldwide, about 14,000 rows, with no holdings or prices.
         */
        get: operations["getETFList"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/etf/asset-exposure": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Which ETFs hold a given stock
         * @description The ETFs that own a stock, each with its weight, shares and value. Give the stock's ticker, not a fund's.
         */
        get: operations["getFundAssetExposure"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/etf/country-weightings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A fund's allocation by country
         * @description The percentage of an ETF or mutual fund invested in each country, largest first.
         */
        get: operations["getFundCountryAllocation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/etf/holdings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What an ETF or mutual fund holds
         * @description A fund's current positions with weight, shares and value, largest first. Set limit for the top holdings.
         */
        get: operations["getFundHoldings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/etf/info": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A fund's expense ratio, assets, NAV and issuer
         * @description Key facts on an ETF or mutual fund: expense ratio, assets under management, NAV, issuer, inception date and strategy.
         */
        get: operations["getFundInfo"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/etf/sector-weightings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A fund's allocation by sector
         * @description The percentage of an ETF or mutual fund invested in each sector.
         */
        get: operations["getFundSectorWeighting"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/exchange-market-hours": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Whether one exchange is open, and its hours
         * @description One exchange's local opening and closing times and whether it is trading now, or at a given moment.
         */
        get: operations["getExchangeMarketHours"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/executive-compensation-benchmark": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Average executive pay in each industry
         * @description Average executive compensation per SEC industry for one year: a yardstick for whether a company's pay is high.
         */
        get: operations["getExecutiveCompensationBenchmark"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/financial-growth": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Growth of revenue, EPS and cash flow, including multi-year
         * @description Headline growth per fiscal year or quarter in revenue, EPS, free cash flow, dividends and debt, plus 3, 5 and 10-year growth per share.
         */
        get: operations["getFinancialStatementGrowth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/financial-reports-dates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Which annual and quarterly reports are available
         * @description The fiscal years and quarters for which a full 10-K or 10-Q report of a company can be fetched.
         */
        get: operations["getFinancialReportsDates"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/financial-reports-json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A whole 10-K or 10-Q as structured tables
         * @description Every statement and footnote table of one 10-K or 10-Q, by section. Large; for notes on debt, leases, tax or segments.
         */
        get: operations["getFinancialReportJSON"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/financial-reports-xlsx": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A whole 10-K or 10-Q as an Excel workbook
         * @description The statements and footnote tables of one 10-K or 10-Q as an Excel file, for working on in a spreadsheet.
         */
        get: operations["getFinancialReportXLSX"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/financial-scores": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Altman Z-score and Piotroski F-score of a company
         * @description Current Altman Z-score (bankruptcy risk) and Piotroski F-score (financial strength, 0 to 9), with the Z-score inputs.
         */
        get: operations["getFinancialScores"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/financial-statement-full-as-reported": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Every XBRL fact of a filing, across all statements
         * @description All tagged figures of each annual or quarterly SEC filing, 300 to 900 per period. For details that no standard statement has.
         */
        get: operations["getFinancialStatementFullAsReported"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/financial-statement-symbol-list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Companies with financial statements, and their currencies
         * @description Every ticker that has financial statements, with its trading and reporting currency. About 68,000 rows.
         */
        get: operations["getFinancialStatementSymbols"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/fmp-articles": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Articles by Financial Modeling Prep's own writers
         * @description Full text of FMP's own earnings previews and stock write-ups from about the last two months, newest first.
         */
        get: operations["getFMPArticles"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/forex-list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Symbols of all currency pairs that FMP covers
         * @description Symbol and both currencies of about 1,550 pairs. For finding the ticker of an exchange rate.
         */
        get: operations["getForexList"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/fundraising": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One company's private placements (Form D), by CIK
         * @description A company's Form D filings: amount offered and sold, investor count, minimum investment and exemption. Use it for private funding rounds.
         */
        get: operations["getEquityOfferingsByCIK"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/fundraising-latest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The newest private placements (Form D)
         * @description Form D notices from all private companies and funds, newest first, with amounts offered and sold. These are not IPOs.
         */
        get: operations["getLatestEquityOfferings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/fundraising-search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find a private company's Form D CIK by name
         * @description Form D filers whose name starts with the text, one row per filing, with the CIK that leads to the amounts.
         */
        get: operations["searchEquityOfferings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/funds/disclosure": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A fund's holdings as filed for a past quarter
         * @description Every position in a mutual fund's or ETF's SEC N-PORT report for one calendar quarter. Use it for past portfolios.
         */
        get: operations["getFundDisclosure"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/funds/disclosure-dates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Quarters for which a fund has filed its holdings
         * @description The period ends of a fund's N-PORT reports, newest first, with the calendar year and quarter to ask for.
         */
        get: operations["getFundDisclosureDates"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/funds/disclosure-holders-latest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Which mutual funds hold a given stock
         * @description Funds that reported a stock in their latest filing, with shares, change and weight. Report dates differ from fund to fund.
         */
        get: operations["getDisclosure"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/funds/disclosure-holders-search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find a mutual fund's tickers and IDs by name
         * @description Share classes of registered funds that match a name, with ticker, CIK, series and class ID. One distinctive word works best.
         */
        get: operations["searchFundDisclosures"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/governance-executive-compensation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What each top executive was paid, by year
         * @description Salary, bonus, stock and option awards and total pay of each named executive, from proxy statements, for every year on file.
         */
        get: operations["getExecutiveCompensation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/grades": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Upgrades, downgrades and reiterations of a stock by firm
         * @description Every broker rating action on a stock: date, firm, old and new grade. For who upgraded or downgraded it, and when.
         */
        get: operations["getStockGrades"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/grades-consensus": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Analyst buy, hold and sell counts with the consensus
         * @description How many analysts rate a stock strong buy, buy, hold, sell or strong sell, and the consensus verdict.
         */
        get: operations["getStockGradeSummary"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/grades-historical": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Monthly history of analyst buy, hold and sell counts
         * @description The number of buy, hold and sell ratings on a stock, month by month. Shows analysts turning more or less bullish.
         */
        get: operations["getHistoricalStockGrades"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/grades-latest-news": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Latest upgrades and downgrades across the market
         * @description The newest analyst rating actions on any stock, with firm, grades and source article. For the calls of the day.
         */
        get: operations["getStockGradeLatestNews"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/grades-news": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * News stories on rating changes for a stock
         * @description Articles on upgrades, downgrades and initiations of a stock, with firm, grades, share price at the time and link.
         */
        get: operations["getStockGradeNews"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/historical-chart/15min": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Intraday price bars from one minute to four hours
         * @description Open, high, low, close and volume per 1-minute to 4-hour bar, split-adjusted by default. For moves within a day.
         */
        get: operations["getIntradayChart15Min"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/historical-chart/1hour": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Intraday price bars from one minute to four hours
         * @description Open, high, low, close and volume per 1-minute to 4-hour bar, split-adjusted by default. For moves within a day.
         */
        get: operations["getIntradayChart1Hour"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/historical-chart/1min": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Intraday price bars from one minute to four hours
         * @description Open, high, low, close and volume per 1-minute to 4-hour bar, split-adjusted by default. For moves within a day.
         */
        get: operations["getIntradayChart1Min"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/historical-chart/30min": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Intraday price bars from one minute to four hours
         * @description Open, high, low, close and volume per 1-minute to 4-hour bar, split-adjusted by default. For moves within a day.
         */
        get: operations["getIntradayChart30Min"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/historical-chart/4hour": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Intraday price bars from one minute to four hours
         * @description Open, high, low, close and volume per 1-minute to 4-hour bar, split-adjusted by default. For moves within a day.
         */
        get: operations["getIntradayChart4Hour"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/historical-chart/5min": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Intraday price bars from one minute to four hours
         * @description Open, high, low, close and volume per 1-minute to 4-hour bar, split-adjusted by default. For moves within a day.
         */
        get: operations["getIntradayChart5Min"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/historical-dowjones-constituent": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Additions to and removals from the Dow
         * @description Companies that joined or left the Dow Jones Industrial Average, with date, reason and whom they replaced.
         */
        get: operations["getHistoricalDowJonesChanges"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/historical-employee-count": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A company's headcount year by year
         * @description Workforce size in each past annual report. Use it to follow hiring or job cuts over the years.
         */
        get: operations["getHistoricalEmployeeCount"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/historical-industry-pe": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One industry's P/E ratio over time
         * @description Daily price-to-earnings ratio of one industry on one exchange. Use it to judge the industry against its own past.
         */
        get: operations["getHistoricalIndustryPE"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/historical-industry-performance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One industry's daily returns over time
         * @description The average daily percent change of one industry's stocks on one exchange, over a date range. Not cumulative.
         */
        get: operations["getHistoricalIndustryPerformance"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/historical-market-capitalization": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A company's market cap day by day
         * @description Daily market capitalization over a date range, newest first. Use it for what a company was worth in the past.
         */
        get: operations["getHistoricalMarketCap"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/historical-nasdaq-constituent": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Additions to and removals from the Nasdaq-100
         * @description Companies that joined or left the Nasdaq-100, with date and reason, including its yearly reconstitutions.
         */
        get: operations["getHistoricalNasdaqChanges"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/historical-price-eod/dividend-adjusted": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Daily prices adjusted for splits and dividends
         * @description Daily OHLC and volume, adjusted for both splits and dividends. The series for total return and backtests.
         */
        get: operations["getDividendAdjustedChart"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/historical-price-eod/full": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Daily open, high, low, close and volume history
         * @description Daily OHLC and volume, adjusted for splits but not dividends. For price history, candlesticks or the close on a given day; getDividendAdjustedChart gives total return.
         */
        get: operations["getFullChart"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/historical-price-eod/light": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Daily closing price and volume history
         * @description Only the daily close and volume, adjusted for splits but not dividends. The compact choice for trends and line charts; getDividendAdjustedChart gives total return.
         */
        get: operations["getLightChart"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/historical-price-eod/non-split-adjusted": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Daily prices as traded, with no split adjustment
         * @description Daily OHLC and volume as traded, adjusted for neither splits nor dividends. For matching old trades or pre-split prices.
         */
        get: operations["getUnadjustedChart"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/historical-sector-pe": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One sector's P/E ratio over time
         * @description Daily price-to-earnings ratio of one sector on one exchange. Use it to judge the sector against its own past.
         */
        get: operations["getHistoricalSectorPE"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/historical-sector-performance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One sector's daily returns over time
         * @description The average daily percent change of one sector's stocks on one exchange, over a date range. Not cumulative.
         */
        get: operations["getHistoricalSectorPerformance"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/historical-sp500-constituent": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Additions to and removals from the S&P 500
         * @description Companies that joined or left the S&P 500, with date and reason. For index inclusion studies and survivorship bias.
         */
        get: operations["getHistoricalSP500Changes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/holidays-by-exchange": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * An exchange's holidays and early closes
         * @description Days on which an exchange is shut or closes early, for the coming year or any date range.
         */
        get: operations["getHolidaysByExchange"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/house-latest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The newest stock trades disclosed by House members
         * @description Trades just disclosed by any member of the US House of Representatives, newest first. Amounts are ranges.
         */
        get: operations["getLatestHouseDisclosures"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/house-trades": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * House members' trades in one stock
         * @description Purchases and sales of a stock disclosed by US representatives, newest first. Use it for who in the House traded a ticker.
         */
        get: operations["getHouseTrades"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/house-trades-by-id": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One House member's trades, by Bioguide ID
         * @description Trades disclosed by the US representative with this Bioguide ID. Use it when a surname is shared.
         */
        get: operations["getHouseTradesById"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/house-trades-by-name": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One House member's trades, by name
         * @description All trades disclosed by a named US representative, such as Pelosi, newest first.
         */
        get: operations["getHouseTradesByName"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/income-statement": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Revenue, expenses, profit and EPS by year or quarter
         * @description Revenue, costs, operating income, EBITDA, net income and EPS per fiscal year or quarter, in the reporting currency.
         */
        get: operations["getIncomeStatement"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/income-statement-as-reported": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Income statement as filed, under its XBRL tags
         * @description Income statement lines exactly as filed with the SEC, under the company's own XBRL tags. For checking standardized figures.
         */
        get: operations["getIncomeStatementAsReported"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/income-statement-bulk": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Income statements of all companies for one period
         * @description Revenue, profit and EPS of every company for one fiscal year or quarter, about 43,000 rows. For market-wide rankings.
         */
        get: operations["getIncomeStatementsBulk"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/income-statement-growth": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Growth of every income statement line
         * @description Change in each income statement line from the fiscal period before. Shows whether costs are outgrowing sales.
         */
        get: operations["getIncomeStatementGrowth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/income-statement-growth-bulk": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Income statement growth of all companies for one period
         * @description Growth in revenue, profit and EPS for every company in one fiscal period. For finding the fastest growers.
         */
        get: operations["getIncomeStatementGrowthBulk"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/income-statement-ttm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Trailing twelve-month revenue, profit and EPS
         * @description The income statement summed over the last four quarters, one row per quarter end. Fresher than the last fiscal year.
         */
        get: operations["getIncomeStatementTTM"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/index-list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Symbols of all market indexes that FMP covers
         * @description Symbol, name, exchange and currency of about 400 indexes worldwide. For finding the ticker of an index.
         */
        get: operations["getIndexList"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/industry-classification-search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A company's SIC code, or the companies under one
         * @description The SEC industry classification for a ticker or CIK, or all companies that share an SIC code.
         */
        get: operations["searchIndustryClassification"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/industry-pe-snapshot": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * P/E ratios of all industries on one day
         * @description The price-to-earnings ratio of each industry on one exchange and day. Use it as the yardstick for a stock's multiple.
         */
        get: operations["getIndustryPESnapshot"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/industry-performance-snapshot": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * How each industry moved on one day
         * @description The average percent change of each industry's stocks on one exchange and day: a finer view than sectors.
         */
        get: operations["getIndustryPerformanceSnapshot"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/insider-trading-transaction-type": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The codes for kinds of insider transaction
         * @description The 18 Form 4 transaction codes, such as P-Purchase, S-Sale and A-Award, spelt as the insider trade filter takes them.
         */
        get: operations["getInsiderTransactionTypes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/insider-trading/latest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The newest insider trades across the market
         * @description Trades just reported by officers, directors and large owners of any company, newest filing first. Awards and option exercises are included.
         */
        get: operations["getLatestInsiderTrading"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/insider-trading/reporting-name": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find an insider's CIK by name
         * @description Insiders whose name starts with the text, surname first, with the CIK by which to search their trades. It returns no trades.
         */
        get: operations["searchInsiderTradesByReportingName"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/insider-trading/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Insider buys and sales for a company or person
         * @description Form 4 trades by officers and directors, newest first, filtered by company, person or type. P-Purchase and S-Sale are open-market trades.
         */
        get: operations["searchInsiderTrades"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/insider-trading/statistics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Insider buying against selling, quarter by quarter
         * @description A company's insider activity per calendar quarter: transactions and shares acquired and disposed of, and counts of open-market buys and sales.
         */
        get: operations["getInsiderTradeStatistics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/institutional-ownership/dates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Quarters for which a manager has filed a 13F
         * @description The calendar quarters with a 13F on file for an investment manager, newest first. Use it to find the latest portfolio.
         */
        get: operations["getForm13FFilingDates"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/institutional-ownership/extract": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A hedge fund's or manager's 13F portfolio
         * @description Every position in an investment manager's 13F for a quarter, with shares and value. Use it for what a fund or famous investor owns.
         */
        get: operations["getSecFilingExtract"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/institutional-ownership/extract-analytics/holder": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Institutions that hold a stock, and their changes
         * @description The 13F holders of a stock in a quarter, each with shares, value, stake, portfolio weight and change from the quarter before.
         */
        get: operations["getFilingExtractAnalyticsByHolder"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/institutional-ownership/holder-industry-breakdown": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A 13F manager's portfolio split by industry
         * @description The weight of each industry in an investment manager's 13F portfolio for a quarter, and how it changed.
         */
        get: operations["getHolderIndustryBreakdown"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/institutional-ownership/holder-performance-summary": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A 13F manager's track record against the S&P 500
         * @description Quarter by quarter, a manager's 13F portfolio value, turnover and returns over one, three and five years, also relative to the S&P 500.
         */
        get: operations["getHolderPerformanceSummary"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/institutional-ownership/industry-summary": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Institutional money held in each industry
         * @description The total value of all 13F holdings in each industry at the end of a quarter.
         */
        get: operations["getIndustryPerformanceSummary"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/institutional-ownership/latest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The newest 13F filings from all managers
         * @description 13F reports as they reach the SEC, newest first, with manager, CIK, quarter and link but no positions.
         */
        get: operations["getLatestInstitutionalFilings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/institutional-ownership/symbol-positions-summary": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * How much of a stock institutions own
         * @description Totals of all 13F positions in a stock for a quarter: percent owned, number of holders, new and closed positions, puts and calls.
         */
        get: operations["getPositionsSummary"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ipos-calendar": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Upcoming and past IPOs between two dates
         * @description Initial public offerings in a date range, with exchange, status and, where known, price range, shares and valuation.
         */
        get: operations["getIPOCalendar"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ipos-disclosure": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * SEC filings that precede new listings
         * @description Registration and listing filings by filing date, with form, effectiveness date and SEC link. For tracking who is preparing to list.
         */
        get: operations["getIPODisclosures"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ipos-prospectus": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Offer price, fees and proceeds from IPO prospectuses
         * @description Prospectuses by filing date, with public offer price, underwriting discounts, proceeds and SEC link.
         */
        get: operations["getIPOProspectuses"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/key-executives": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Who runs a company: officers, titles and pay
         * @description A company's current senior officers with title, year of birth and, where disclosed, pay.
         */
        get: operations["getCompanyExecutives"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/key-metrics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * ROE, ROIC, EV multiples and yields by period
         * @description Returns on capital, EV/EBITDA, free cash flow yield, net debt to EBITDA and working capital days per fiscal year or quarter.
         */
        get: operations["getKeyMetrics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/key-metrics-ttm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Current ROE, ROIC, EV multiples and cash flow yield
         * @description Today's enterprise value, EV/EBITDA, free cash flow yield, ROE and ROIC, on the trailing twelve months.
         */
        get: operations["getKeyMetricsTTM"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/key-metrics-ttm-bulk": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Trailing ROIC, EV multiples and yields of all companies
         * @description Current ROE, ROIC, EV/EBITDA and free cash flow yield of about 71,000 stocks (44 MB). For factor screens.
         */
        get: operations["getKeyMetricsTTMBulk"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/latest-financial-statements": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Companies whose financial statements were just added
         * @description Tickers and periods whose statements FMP loaded most recently, going back about three weeks. Lists updates, not figures.
         */
        get: operations["getLatestFinancialStatements"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/levered-discounted-cash-flow": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Fair value per share from cash flow after debt
         * @description FMP's ready-made levered DCF value per share beside the stock price. Can be far from the unlevered value.
         */
        get: operations["getLeveredDCFValuation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/market-capitalization": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A company's market cap today
         * @description The latest market capitalization of a company, in the currency that it trades in.
         */
        get: operations["getMarketCap"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/market-capitalization-batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Market caps of many companies in one request
         * @description The latest market capitalization of up to hundreds of tickers in one request. Use it to rank companies by size.
         */
        get: operations["getBatchMarketCap"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/market-risk-premium": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Equity and country risk premiums for every country
         * @description Current equity risk premium and country risk premium for about 190 countries. Inputs to CAPM, cost of equity and WACC.
         */
        get: operations["getMarketRiskPremium"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/mergers-acquisitions-latest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The newest mergers and acquisitions filed with the SEC
         * @description M&A deals across the market, newest first, with acquirer, target and filing link. There are no deal values.
         */
        get: operations["getLatestMergersAcquisitions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/mergers-acquisitions-search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find mergers and acquisitions by company name
         * @description M&A deals that match a company name, with acquirer, target, date and filing link. Parts of words match too.
         */
        get: operations["searchMergersAcquisitions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/most-actives": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Today's most traded stocks
         * @description The 50 most heavily traded US stocks in the latest session, with price and change but not the volume itself.
         */
        get: operations["getMostActiveStocks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/nasdaq-constituent": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Companies in the Nasdaq-100 today
         * @description Current Nasdaq-100 members with sector, industry and headquarters. Not every stock listed on Nasdaq, and no weights.
         */
        get: operations["getNasdaqConstituents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/news/crypto": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * News about specific cryptocurrencies, by pair
         * @description Headlines with snippet and link for the given coins, newest first. Takes pairs such as BTCUSD.
         */
        get: operations["searchCryptoNews"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/news/crypto-latest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Latest headlines across the crypto market
         * @description The newest stories on all coins, exchanges and crypto regulation, with snippet and link.
         */
        get: operations["getCryptoNews"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/news/forex": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * News about specific currency pairs, by symbol
         * @description Headlines and analysis for the given currency pairs, such as EURUSD, newest first.
         */
        get: operations["searchForexNews"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/news/forex-latest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Latest headlines across the currency market
         * @description The newest foreign exchange stories and commentary on all pairs, with snippet and link.
         */
        get: operations["getForexNews"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/news/general-latest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Latest business, economy and world headlines
         * @description The newest general stories on markets, the economy and policy, not tied to a ticker. For a morning briefing.
         */
        get: operations["getGeneralNews"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/news/press-releases": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Official announcements from specific companies, by ticker
         * @description Press releases for the given tickers, newest first. For results, guidance, deals and launches in the words of the company.
         */
        get: operations["searchPressReleases"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/news/press-releases-latest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Latest press releases across all companies
         * @description The newest corporate announcements on the wire services, from any issuer. Cannot be narrowed to a company.
         */
        get: operations["getPressReleases"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/news/stock": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * News about specific companies, by ticker
         * @description Headlines with snippet, publisher and link for the given stocks, newest first. For what is happening at a company or why it moved.
         */
        get: operations["searchStockNews"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/news/stock-latest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Latest stock market headlines across all companies
         * @description The newest stock stories from all publishers and on any ticker, with snippet and link. Cannot be narrowed to a company.
         */
        get: operations["getStockNews"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/owner-earnings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Buffett's owner earnings, with maintenance and growth capex
         * @description Owner earnings per fiscal quarter, in total and per share, with capex split into maintenance and growth. Up to 50 quarters.
         */
        get: operations["getOwnerEarnings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/peers-bulk": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Peer lists of all companies
         * @description The comparable tickers of about 83,000 stocks, one row each. For building peer groups across the market.
         */
        get: operations["getStockPeersBulk"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/price-target-consensus": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Consensus, median, high and low analyst price target
         * @description The current average, median, highest and lowest analyst price target. For the upside that Wall Street sees in a stock.
         */
        get: operations["getPriceTargetConsensus"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/price-target-latest-news": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Latest price target changes across the market
         * @description The newest price targets on any stock, with analyst, firm and source article. For seeing whose targets moved today.
         */
        get: operations["getPriceTargetLatestNews"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/price-target-news": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Individual price target changes for a stock
         * @description Each price target published on a stock, with analyst, firm, share price at the time and source article.
         */
        get: operations["getPriceTargetNews"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/price-target-summary": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Average price target over the last month, quarter and year
         * @description Number and average of the price targets set in the last month, quarter, year and all time. Shows whether targets are rising.
         */
        get: operations["getPriceTargetSummary"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/price-target-summary-bulk": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Average analyst price targets of all companies
         * @description Count and average of recent price targets for about 5,000 stocks. For screening on implied upside.
         */
        get: operations["getPriceTargetSummariesBulk"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/profile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What a company does, with sector, CEO and key figures
         * @description A company overview: business description, sector, industry, CEO, headquarters, IPO date, identifiers, price, market cap and beta.
         */
        get: operations["getCompanyProfile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/profile-bulk": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Profiles of all companies, a slice at a time
         * @description Sector, industry, country, market cap, identifiers and description of every company, in slices of about 23,000 rows (30 MB).
         */
        get: operations["getCompanyProfilesBulk"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/profile-cik": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A company's overview, looked up by SEC CIK
         * @description The business description, sector, CEO, price and market cap of a company when you have its CIK but no ticker.
         */
        get: operations["getCompanyProfileByCIK"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/quote": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Current price, day range, 52-week range and market cap
         * @description Latest price, change, volume, day and 52-week ranges, market cap and 50/200-day averages of a stock, ETF, index, commodity, coin or currency pair.
         */
        get: operations["getQuote"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/quote-short": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Just the latest price, change and volume
         * @description Only the latest price, absolute change and volume: the smallest answer to what something trades at.
         */
        get: operations["getQuoteShort"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rating-bulk": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * FMP's letter rating and scores of all companies
         * @description FMP's computed letter rating and six factor scores for about 45,000 stocks. For listing the best rated.
         */
        get: operations["getStockRatingsBulk"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ratings-historical": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Daily history of FMP's letter rating and factor scores
         * @description FMP's computed letter rating and factor scores for each trading day. Shows when a stock's fundamental score changed.
         */
        get: operations["getHistoricalRatings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ratings-snapshot": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * FMP's current letter rating and factor scores
         * @description FMP's own letter rating of a stock, with 1 to 5 scores for DCF, ROE, ROA, debt, P/E and P/B. Computed, not an analyst view.
         */
        get: operations["getRatingsSnapshot"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ratios": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Margins, valuation, liquidity and leverage ratios by period
         * @description About 60 ratios per fiscal year or quarter: margins, P/E, P/B, P/S, debt to equity, liquidity, turnover and payout. For trends over time.
         */
        get: operations["getRatios"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ratios-ttm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Current P/E, margins, yield and other trailing ratios
         * @description Today's P/E, PEG, P/B, P/S, dividend yield, margins and debt ratios, on the trailing twelve months. For valuing or comparing stocks now.
         */
        get: operations["getFinancialRatiosTTM"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ratios-ttm-bulk": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Trailing P/E, margins and other ratios of all companies
         * @description Current P/E, P/B, yield, margins and leverage of about 71,000 stocks (70 MB). For screening on valuation ratios.
         */
        get: operations["getRatiosTTMBulk"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/revenue-geographic-segmentation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Revenue by region or country
         * @description Revenue per fiscal year or quarter, split by the company's own regions. Shows how much it depends on a market such as China.
         */
        get: operations["getRevenueGeographicSegmentation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/revenue-product-segmentation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Revenue by product line or business segment
         * @description Revenue per fiscal year or quarter, split by the company's own products or divisions. Shows what it makes its money from.
         */
        get: operations["getRevenueProductSegmentation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/scores-bulk": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Altman and Piotroski scores of all companies
         * @description Current Altman Z-score and Piotroski F-score of about 62,000 stocks. For screening on distress or strength.
         */
        get: operations["getFinancialScoresBulk"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/search-cik": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find the ticker for an SEC CIK number
         * @description The ticker, name and exchange of the listed company with exactly this SEC CIK.
         */
        get: operations["searchCIK"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/search-cusip": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find the ticker for a CUSIP
         * @description Listings that carry a nine-character CUSIP, one row each; the US one need not be first.
         */
        get: operations["searchCUSIP"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/search-exchange-variants": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Every exchange on which a company is listed
         * @description A stock's listings around the world, primary first, each with its ticker, currency and price. Use it to find a foreign or dual listing.
         */
        get: operations["searchExchangeVariants"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/search-isin": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find the ticker for an ISIN
         * @description Listings that carry a twelve-character ISIN, one row each; the home one need not be first.
         */
        get: operations["searchISIN"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/search-name": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find a ticker from a company or fund name
         * @description Tickers whose company or fund name matches the text. Each listing is a row, and the first need not be the main one.
         */
        get: operations["searchName"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/search-symbol": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find listings whose ticker starts with some letters
         * @description Listings on any exchange whose ticker begins with the text. Use it to complete or verify a ticker.
         */
        get: operations["searchSymbol"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sec-filings-8k": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The newest 8-K filings from all companies
         * @description 8-K current reports across the market, newest first, with links. Companies file them for material events.
         */
        get: operations["getLatest8KFilings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sec-filings-company-search/cik": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The SEC registrant behind a CIK
         * @description Name, ticker, SIC code, address and phone of the SEC filer with this CIK. It returns no filings.
         */
        get: operations["searchCompaniesByCIK"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sec-filings-company-search/name": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find an SEC filer's CIK by name
         * @description Companies, funds and investment managers registered with the SEC whose name matches, with CIK and SIC code. It returns no filings.
         */
        get: operations["searchCompaniesByName"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sec-filings-company-search/symbol": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find a company's CIK from its ticker
         * @description The CIK, registered name, SIC code and address that the SEC has for a ticker. It returns no filings.
         */
        get: operations["searchCompaniesBySymbol"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sec-filings-financials": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The newest SEC filings that contain financial data
         * @description Filings with financial data from all companies, newest first, with links. Most are 8-Ks and 6-Ks rather than 10-Ks.
         */
        get: operations["getLatestFinancialFilings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sec-filings-search/cik": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A filer's SEC filings, by CIK
         * @description All forms filed under a CIK in a date range, newest first, with links. Use it for filers without a ticker.
         */
        get: operations["getFilingsByCIK"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sec-filings-search/form-type": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * All filings of one form type, market-wide
         * @description Filings of one SEC form, such as 10-K, S-1 or DEF 14A, from all companies in a date range, newest first.
         */
        get: operations["getFilingsByFormType"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sec-filings-search/symbol": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A company's SEC filings, with links
         * @description Every form a company filed in a date range, newest first, with document links: 10-K, 10-Q, 8-K, proxy and insider forms.
         */
        get: operations["getFilingsBySymbol"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sec-profile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A company's SEC registration details
         * @description Registered name, state of incorporation, fiscal year end, tax ID, SIC code and addresses, by ticker or CIK.
         */
        get: operations["getCompanySECProfile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sector-pe-snapshot": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * P/E ratios of all sectors on one day
         * @description The price-to-earnings ratio of each sector on one exchange and day. Use it to see which sectors are cheap or dear.
         */
        get: operations["getSectorPESnapshot"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sector-performance-snapshot": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * How each sector moved on one day
         * @description The average percent change of each sector's stocks on one exchange and day. Use it for which sectors led or lagged.
         */
        get: operations["getSectorPerformanceSnapshot"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/senate-latest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The newest stock trades disclosed by senators
         * @description Trades just disclosed by any US senator, newest first. Amounts are ranges.
         */
        get: operations["getLatestSenateDisclosures"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/senate-net-worth": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A Congress member's disclosed assets and debts, itemized
         * @description Each asset, debt and income source in a Congress member's annual financial disclosures, with its value range.
         */
        get: operations["getSenateNetWorth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/senate-net-worth-aggregated": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A Congress member's estimated net worth by year
         * @description Yearly net worth of a member of Congress, in total and by kind of asset or debt, estimated from disclosed ranges.
         */
        get: operations["getSenateNetWorthAggregated"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/senate-positions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Terms served by members of Congress
         * @description Each term that House and Senate members have served, with Congress number, dates, party and state.
         */
        get: operations["getSenatePositions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/senate-profile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Members of Congress, with party, state and ID
         * @description House and Senate members with party, state, years in office and the Bioguide ID that other lookups need.
         */
        get: operations["getSenateProfile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/senate-trades": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Senators' trades in one stock
         * @description Purchases and sales of a stock disclosed by US senators, newest first. Use it for who in the Senate traded a ticker.
         */
        get: operations["getSenateTrades"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/senate-trades-by-id": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One senator's trades, by Bioguide ID
         * @description Trades disclosed by the US senator with this Bioguide ID. Use it when a surname is shared.
         */
        get: operations["getSenateTradesById"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/senate-trades-by-name": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One senator's trades, by name
         * @description All trades disclosed by a named US senator, such as Tuberville, newest first.
         */
        get: operations["getSenateTradesByName"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shares-float": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A stock's free float and shares outstanding
         * @description Shares outstanding and the part that trades freely, as a count and a percentage. Current figures only.
         */
        get: operations["getShareFloat"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shares-float-all": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Free float of every listed company, in pages
         * @description Float and shares outstanding for all listings worldwide, in ticker order. Use it for market-wide work.
         */
        get: operations["getAllShareFloat"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sp500-constituent": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Companies in the S&P 500 today
         * @description Current S&P 500 members with sector, industry, headquarters and date added. No weights.
         */
        get: operations["getSP500Constituents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/splits": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A company's stock split history and ratios
         * @description Past and announced splits of one stock, with date and ratio. Includes reverse splits, stock dividends and spin-offs.
         */
        get: operations["getStockSplits"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/splits-calendar": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Which stocks split between two dates
         * @description Splits and reverse splits worldwide in a date range, with ratios. For finding upcoming or recent ones across the market.
         */
        get: operations["getStockSplitCalendar"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/standard-industrial-classification-list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * SIC codes and their industry titles
         * @description The SEC's Standard Industrial Classification codes with title and reviewing office. Use it to decode or find a code.
         */
        get: operations["getIndustryClassificationList"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/stock-list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Every ticker that FMP knows
         * @description Ticker and name of all stocks and funds worldwide, inactive ones included. About 92,000 rows.
         */
        get: operations["getCompanySymbols"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/stock-peers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Competitors and similar companies of a stock
         * @description Companies comparable to a stock or ETF, with price and market cap. Use it to pick a peer group.
         */
        get: operations["getStockPeers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/stock-price-change": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Percent price change from one day to ten years
         * @description How far a price has moved, in percent, over 1 and 5 days, 1 to 6 months, year to date, 1 to 10 years and all time.
         */
        get: operations["getStockPriceChange"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/symbol-change": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Ticker changes, with old and new symbol
         * @description Companies that changed ticker, with the date and both symbols. Use it when an old ticker no longer answers.
         */
        get: operations["getSymbolChanges"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/technical-indicators/adx": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Average directional index: how strong a trend is
         * @description ADX trend strength from 0 to 100 beside each price bar, whatever the direction. Above 25 reads as trending.
         */
        get: operations["getADX"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/technical-indicators/dema": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Double exponential moving average, with reduced lag
         * @description A trend line built from two exponential averages to cut lag, beside each price bar. For earlier crossover signals.
         */
        get: operations["getDEMA"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/technical-indicators/ema": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Exponential moving average of the closing price
         * @description An average that weights recent closes most, beside each price bar. Turns sooner than a simple average.
         */
        get: operations["getEMA"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/technical-indicators/rsi": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Relative strength index: overbought or oversold
         * @description RSI momentum from 0 to 100 beside each price bar, usually over 14 bars. Above 70 reads as overbought, below 30 as oversold.
         */
        get: operations["getRSI"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/technical-indicators/sma": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Simple moving average of the closing price
         * @description The plain average of the last N closes beside each price bar. For 50-day and 200-day trend lines and their crossovers.
         */
        get: operations["getSMA"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/technical-indicators/standarddeviation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Rolling standard deviation of the closing price
         * @description How widely the last N closes are spread, in price units, beside each bar. The width behind Bollinger bands.
         */
        get: operations["getStandardDeviation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/technical-indicators/tema": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Triple exponential moving average, with minimal lag
         * @description A trend line built from three exponential averages, beside each price bar. Follows sharp turns most closely.
         */
        get: operations["getTEMA"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/technical-indicators/williams": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Williams %R: the close within its recent range
         * @description Where the close lies in its recent high-low range, from -100 to 0. Above -20 reads as overbought, below -80 as oversold.
         */
        get: operations["getWilliams"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/technical-indicators/wma": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Linearly weighted moving average of the closing price
         * @description An average of the last N closes with weights that fall linearly with age, beside each price bar.
         */
        get: operations["getWMA"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tipranks-analyst-summary": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Track record of one analyst over a period
         * @description One analyst's rating counts, targets hit or missed and average, best and worst return. Needs the TipRanks add-on.
         */
        get: operations["getTipRanksAnalystSummary"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tipranks-analysts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Directory of analysts with rank and success rate
         * @description Analysts with their id, firm, rank, stars, success rate and excess return. Needs the TipRanks add-on.
         */
        get: operations["getTipRanksAnalysts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tipranks-firm-summary": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Track record of a research firm over a period
         * @description A brokerage's rating counts, targets hit or missed and returns across all its analysts. Needs the TipRanks add-on.
         */
        get: operations["getTipRanksFirmSummary"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tipranks-pit-analyst": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One analyst's standing calls on all stocks at a date
         * @description One analyst's latest rating and target on each stock covered, as of a date. Give the id or the name. Needs the TipRanks add-on.
         */
        get: operations["getTipRanksRatingsByAnalyst"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tipranks-pit-symbol": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Each analyst's standing call on a stock at a date
         * @description Each analyst's latest rating and target on a stock as of a date, with their success rate on it. Needs the TipRanks add-on.
         */
        get: operations["getTipRanksRatingsBySymbol"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tipranks-search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * TipRanks analyst calls by stock, analyst or date
         * @description Individual analyst ratings and price targets of the last three years, newest first. Needs the TipRanks add-on.
         */
        get: operations["searchTipRanksRatings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tipranks-symbol-summary": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * How analyst calls on a stock turned out
         * @description Totals of ratings on a stock over a period, with targets hit or missed and the returns that followed. Needs the TipRanks add-on.
         */
        get: operations["getTipRanksSymbolSummary"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/treasury-rates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Daily US Treasury yields from one month to 30 years
         * @description The US Treasury yield curve for each day, 1 month to 30 years. For the risk-free rate, spreads and inversions.
         */
        get: operations["getTreasuryRates"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/upgrades-downgrades-consensus-bulk": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Analyst buy, hold and sell counts of all companies
         * @description Analyst rating counts and consensus for about 13,000 stocks. For finding the most and least favored.
         */
        get: operations["getUpgradesDowngradesConsensusBulk"];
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
        AnalystEstimate: {
            symbol: string;
            /** Format: date */
            date: string;
            revenueLow?: number | null;
            revenueHigh?: number | null;
            /** @description Consensus revenue */
            revenueAvg?: number | null;
            ebitdaLow?: number | null;
            ebitdaHigh?: number | null;
            ebitdaAvg?: number | null;
            ebitLow?: number | null;
            ebitHigh?: number | null;
            ebitAvg?: number | null;
            netIncomeLow?: number | null;
            netIncomeHigh?: number | null;
            netIncomeAvg?: number | null;
            sgaExpenseLow?: number | null;
            sgaExpenseHigh?: number | null;
            sgaExpenseAvg?: number | null;
            /** @description Consensus earnings per share */
            epsAvg?: number | null;
            epsHigh?: number | null;
            epsLow?: number | null;
            /** @description Analysts contributing */
            numAnalystsRevenue?: number | null;
            /** @description Analysts contributing */
            numAnalystsEps?: number | null;
        };
        PriceTargetConsensus: {
            symbol: string;
            targetHigh?: number | null;
            targetLow?: number | null;
            targetConsensus?: number | null;
            targetMedian?: number | null;
        };
        PriceTargetSummary: {
            symbol: string;
            lastMonthCount?: number | null;
            /** @description 0 when no target was set */
            lastMonthAvgPriceTarget?: number | null;
            lastQuarterCount?: number | null;
            /** @description 0 when no target was set */
            lastQuarterAvgPriceTarget?: number | null;
            lastYearCount?: number | null;
            /** @description 0 when no target was set */
            lastYearAvgPriceTarget?: number | null;
            allTimeCount?: number | null;
            /** @description 0 when no target was set */
            allTimeAvgPriceTarget?: number | null;
            publishers?: string | null;
        };
        PriceTargetChange: {
            symbol: string;
            publishedDate?: string | null;
            newsURL?: string | null;
            newsTitle?: string | null;
            analystName?: string | null;
            priceTarget?: number | null;
            /** @description Target adjusted for later splits */
            adjPriceTarget?: number | null;
            priceWhenPosted?: number | null;
            newsPublisher?: string | null;
            newsBaseURL?: string | null;
            analystCompany?: string | null;
        };
        GradeConsensus: {
            symbol: string;
            strongBuy?: number | null;
            buy?: number | null;
            hold?: number | null;
            sell?: number | null;
            strongSell?: number | null;
            /** @description Overall verdict, such as Buy */
            consensus?: string | null;
        };
        GradeChange: {
            symbol: string;
            /** Format: date */
            date: string;
            /** @description The broker or research firm */
            gradingCompany?: string | null;
            previousGrade?: string | null;
            newGrade?: string | null;
            /** @description upgrade, downgrade or maintain */
            action?: string | null;
        };
        GradeCount: {
            symbol: string;
            /** Format: date */
            date: string;
            analystRatingsStrongBuy?: number | null;
            analystRatingsBuy?: number | null;
            analystRatingsHold?: number | null;
            analystRatingsSell?: number | null;
            analystRatingsStrongSell?: number | null;
        };
        GradeArticle: {
            symbol: string;
            publishedDate?: string | null;
            newsURL?: string | null;
            newsTitle?: string | null;
            newsBaseURL?: string | null;
            newsPublisher?: string | null;
            newGrade?: string | null;
            previousGrade?: string | null;
            gradingCompany?: string | null;
            action?: string | null;
            priceWhenPosted?: number | null;
        };
        Rating: {
            symbol: string;
            rating?: string | null;
            /** @description 1 (worst) to 5 (best), like the other scores */
            overallScore?: number | null;
            discountedCashFlowScore?: number | null;
            returnOnEquityScore?: number | null;
            returnOnAssetsScore?: number | null;
            debtToEquityScore?: number | null;
            priceToEarningsScore?: number | null;
            priceToBookScore?: number | null;
        };
        DatedRating: {
            /** Format: date */
            date: string;
        } & components["schemas"]["Rating"];
        TipRanksRating: {
            symbol: string;
            date: string;
            recommendationDate?: string | null;
            expertUID?: string | null;
            analystName?: string | null;
            firmName?: string | null;
            recommendation?: string | null;
            analystAction?: string | null;
            articleTitle?: string | null;
            articleSite?: string | null;
            priceTarget?: number | null;
            priceTargetCurrency?: string | null;
            priceTargetCurrencyCode?: string | null;
            url?: string | null;
        };
        TipRanksStandingRating: {
            symbol: string;
            date: string;
            expertUID?: string | null;
            analystName?: string | null;
            /** @description The analyst's success rate on this stock */
            stockSuccessRate?: number | null;
            firmName?: string | null;
            lastRecommendation?: string | null;
            lastRecommendationDate?: string | null;
            articleTitle?: string | null;
            articleSite?: string | null;
            priceTarget?: number | null;
            priceTargetCurrency?: string | null;
            url?: string | null;
            lastAnalystAction?: string | null;
            stockReturn?: number | null;
            beatTarget?: boolean | null;
        };
        TipRanksRecord: {
            from?: string | null;
            to?: string | null;
            totalRecommendations?: number | null;
            distinctSymbols?: number | null;
            distinctAnalysts?: number | null;
            validPriceTargets?: number | null;
            recommendations?: {
                buy?: number | null;
                hold?: number | null;
                sell?: number | null;
            } | null;
            analystAction?: {
                initiated?: number | null;
                maintained?: number | null;
                upgraded?: number | null;
                downgraded?: number | null;
                reiterated?: number | null;
                resumed?: number | null;
            } | null;
            comparedPriceTargets?: number | null;
            /** @description Price targets that were reached */
            beats?: number | null;
            /** @description Price targets that were not reached */
            misses?: number | null;
            averageReturn?: number | null;
            topReturn?: number | null;
            worstReturn?: number | null;
        };
        TipRanksSymbolSummary: {
            symbol: string;
        } & components["schemas"]["TipRanksRecord"];
        TipRanksAnalystSummary: {
            expertUID: string;
        } & components["schemas"]["TipRanksRecord"];
        TipRanksFirmSummary: {
            firmName: string;
        } & components["schemas"]["TipRanksRecord"];
        TipRanksAnalyst: {
            /** @description The id that selects this analyst */
            expertUID?: string | null;
            analystName?: string | null;
            firmName?: string | null;
            /** @description Whether percent or fraction is not established */
            successRate?: number | null;
            /** @description Whether percent or fraction is not established */
            excessReturn?: number | null;
            totalRecommendations?: number | null;
            goodRecommendations?: number | null;
            analystRank?: number | null;
            numOfStars?: number | null;
        };
        BulkDcfValue: {
            symbol: string;
            /** Format: date */
            date: string;
            /** @description Estimated value per share; often negative or missing */
            dcf?: number | null;
            "Stock Price"?: number | null;
        };
        BulkRating: {
            symbol: string;
            /** Format: date */
            date: string;
            rating?: string | null;
            discountedCashFlowScore?: number | null;
            returnOnEquityScore?: number | null;
            returnOnAssetsScore?: number | null;
            debtToEquityScore?: number | null;
            priceToEarningsScore?: number | null;
            priceToBookScore?: number | null;
        };
        EarningsSurprise: {
            symbol: string;
            /**
             * Format: date
             * @description Day of the announcement
             */
            date: string;
            epsActual?: number | null;
            epsEstimated?: number | null;
            /** Format: date */
            lastUpdated?: string | null;
        };
        BulkDailyBar: {
            symbol: string;
            /** Format: date */
            date: string;
            open?: number | null;
            low?: number | null;
            high?: number | null;
            close?: number | null;
            adjClose?: number | null;
            volume?: number | null;
        };
        BulkProfile: {
            symbol: string;
            price?: number | null;
            marketCap?: number | null;
            beta?: number | null;
            lastDividend?: number | null;
            /** @description 52-week low and high, as text */
            range?: string | null;
            change?: number | null;
            changePercentage?: number | null;
            volume?: number | null;
            averageVolume?: number | null;
            companyName?: string | null;
            currency?: string | null;
            cik?: string | null;
            isin?: string | null;
            cusip?: string | null;
            exchangeFullName?: string | null;
            exchange?: string | null;
            industry?: string | null;
            website?: string | null;
            description?: string | null;
            ceo?: string | null;
            sector?: string | null;
            country?: string | null;
            fullTimeEmployees?: string | null;
            phone?: string | null;
            address?: string | null;
            city?: string | null;
            state?: string | null;
            zip?: string | null;
            image?: string | null;
            /** Format: date */
            ipoDate?: string | null;
            defaultImage?: boolean | null;
            isEtf?: boolean | null;
            isActivelyTrading?: boolean | null;
            isAdr?: boolean | null;
            isFund?: boolean | null;
        };
        PeerGroup: {
            symbol: string;
            /** @description Tickers, comma-separated */
            peers?: string | null;
        };
        BulkEtfHolding: {
            symbol: string;
            /** @description Name of the holding */
            name?: string | null;
            sharesNumber?: number | null;
            /** @description Ticker of the holding; empty when it has none */
            asset?: string | null;
            weightPercentage?: number | null;
            cusip?: string | null;
            isin?: string | null;
            marketValue?: number | null;
            lastUpdated?: string | null;
        };
        EarningsReport: {
            symbol: string;
            /**
             * Format: date
             * @description Day of the announcement
             */
            date: string;
            /** @description Null until reported and loaded */
            epsActual?: number | null;
            /** @description Analyst consensus */
            epsEstimated?: number | null;
            /** @description Null until reported and loaded */
            revenueActual?: number | null;
            /** @description Analyst consensus */
            revenueEstimated?: number | null;
            /** Format: date */
            lastUpdated?: string | null;
            /** @description bmo is before the open, amc after the close; needs includeReportTimes */
            time?: string | null;
            /** @description Needs includeReportTimes */
            periodEnding?: string | null;
            /** @description Needs includeReportTimes */
            fiscalPeriod?: string | null;
            /** @description Needs includeReportTimes */
            fiscalYear?: number | null;
            /** @description Whether the date is firm; needs includeReportTimes */
            confirmed?: boolean | null;
        };
        Dividend: {
            symbol: string;
            /** Format: date */
            date: string;
            /** @description YYYY-MM-DD, or empty when unknown */
            recordDate?: string | null;
            /** @description YYYY-MM-DD, or empty when unknown */
            paymentDate?: string | null;
            /** @description YYYY-MM-DD, or empty when unknown */
            declarationDate?: string | null;
            adjDividend?: number | null;
            dividend?: number | null;
            yield?: number | null;
            frequency?: string | null;
        };
        Split: {
            symbol: string;
            /** Format: date */
            date: string;
            /** @description Shares after the split */
            numerator?: number | null;
            /** @description Shares before the split */
            denominator?: number | null;
            /** @description stock-split, stock-dividend or spin-off, where known */
            splitType?: string | null;
        };
        Ipo: {
            symbol: string;
            /** Format: date */
            date: string;
            daa?: string | null;
            company?: string | null;
            exchange?: string | null;
            /** @description Status of the offering, such as Priced */
            actions?: string | null;
            /** @description Shares offered */
            shares?: number | null;
            priceRange?: string | null;
            marketCap?: number | null;
        };
        IpoDisclosure: {
            symbol: string;
            /** Format: date */
            filingDate?: string | null;
            /** Format: date */
            acceptedDate?: string | null;
            /**
             * Format: date
             * @description Day the registration took effect
             */
            effectivenessDate?: string | null;
            cik?: string | null;
            form?: string | null;
            url?: string | null;
        };
        IpoProspectus: {
            symbol: string;
            /** Format: date */
            acceptedDate?: string | null;
            /** Format: date */
            filingDate?: string | null;
            /** Format: date */
            ipoDate?: string | null;
            cik?: string | null;
            /** @description Offer price to the public */
            pricePublicPerShare?: number | null;
            pricePublicTotal?: number | null;
            discountsAndCommissionsPerShare?: number | null;
            /** @description Underwriters' fees */
            discountsAndCommissionsTotal?: number | null;
            proceedsBeforeExpensesPerShare?: number | null;
            proceedsBeforeExpensesTotal?: number | null;
            form?: string | null;
            url?: string | null;
        };
        DailyBar: {
            symbol: string;
            /** Format: date */
            date: string;
            open?: number | null;
            high?: number | null;
            low?: number | null;
            close?: number | null;
            volume?: number | null;
            change?: number | null;
            changePercent?: number | null;
            vwap?: number | null;
        };
        DailyClose: {
            symbol: string;
            /** Format: date */
            date: string;
            price?: number | null;
            volume?: number | null;
        };
        AdjustedBar: {
            symbol: string;
            /** Format: date */
            date: string;
            adjOpen?: number | null;
            adjHigh?: number | null;
            adjLow?: number | null;
            adjClose?: number | null;
            volume?: number | null;
        };
        UnadjustedBar: {
            symbol: string;
            /** Format: date */
            date: string;
            adjOpen?: number | null;
            adjHigh?: number | null;
            adjLow?: number | null;
            adjClose?: number | null;
            volume?: number | null;
        };
        IntradayBar: {
            date: string;
            open?: number | null;
            low?: number | null;
            high?: number | null;
            close?: number | null;
            volume?: number | null;
        };
        Commodity: {
            symbol: string;
            name?: string | null;
            /** @description Null on every row seen */
            exchange?: string | null;
            tradeMonth?: string | null;
            currency?: string | null;
        };
        CompanyNote: {
            cik?: string | null;
            symbol: string;
            title?: string | null;
            exchange?: string | null;
        };
        DelistedCompany: {
            symbol: string;
            companyName?: string | null;
            exchange?: string | null;
            /** Format: date */
            ipoDate?: string | null;
            /** Format: date */
            delistedDate?: string | null;
        };
        EmployeeCount: {
            symbol: string;
            cik?: string | null;
            acceptanceTime?: string | null;
            /**
             * Format: date
             * @description End of the fiscal year reported
             */
            periodOfReport?: string | null;
            companyName?: string | null;
            formType?: string | null;
            /** Format: date */
            filingDate?: string | null;
            employeeCount?: number | null;
            /** @description Link to the filing */
            source?: string | null;
        };
        IndustryPay: {
            industryTitle: string;
            year: number;
            averageCompensation?: number | null;
        };
        ExecutivePay: {
            cik?: string | null;
            symbol: string;
            companyName?: string | null;
            /** Format: date */
            filingDate?: string | null;
            acceptedDate?: string | null;
            nameAndPosition?: string | null;
            year?: number | null;
            salary?: number | null;
            bonus?: number | null;
            stockAward?: number | null;
            optionAward?: number | null;
            incentivePlanCompensation?: number | null;
            allOtherCompensation?: number | null;
            /** @description Total pay for the year */
            total?: number | null;
            link?: string | null;
        };
        MarketCap: {
            symbol: string;
            /** Format: date */
            date: string;
            marketCap?: number | null;
        };
        Executive: {
            title?: string | null;
            name?: string | null;
            pay?: number | null;
            currencyPay?: string | null;
            gender?: string | null;
            yearBorn?: number | null;
            /** @description Never seen filled */
            titleSince?: string | null;
            active?: boolean | null;
        };
        Merger: {
            /** @description The acquirer's ticker */
            symbol: string;
            /** @description The acquirer */
            companyName?: string | null;
            cik?: string | null;
            /** @description The company being bought */
            targetedCompanyName?: string | null;
            targetedCik?: string | null;
            targetedSymbol?: string | null;
            /** Format: date */
            transactionDate?: string | null;
            acceptedDate?: string | null;
            link?: string | null;
        };
        CompanyProfile: {
            symbol: string;
            price?: number | null;
            /** @description In the listing's currency */
            marketCap?: number | null;
            /** @description Sensitivity to the market */
            beta?: number | null;
            lastDividend?: number | null;
            /** @description 52-week low and high, as text */
            range?: string | null;
            change?: number | null;
            changePercentage?: number | null;
            volume?: number | null;
            averageVolume?: number | null;
            companyName?: string | null;
            currency?: string | null;
            cik?: string | null;
            isin?: string | null;
            cusip?: string | null;
            exchangeFullName?: string | null;
            exchange?: string | null;
            industry?: string | null;
            website?: string | null;
            description?: string | null;
            ceo?: string | null;
            sector?: string | null;
            country?: string | null;
            fullTimeEmployees?: string | null;
            phone?: string | null;
            address?: string | null;
            city?: string | null;
            state?: string | null;
            zip?: string | null;
            /** @description Link to the logo */
            image?: string | null;
            /** Format: date */
            ipoDate?: string | null;
            /** @description Whether the logo is a placeholder */
            defaultImage?: boolean | null;
            isEtf?: boolean | null;
            isActivelyTrading?: boolean | null;
            /** @description Whether it is an American depositary receipt */
            isAdr?: boolean | null;
            isFund?: boolean | null;
        };
        SourcedShareFloat: components["schemas"]["ShareFloat"] & {
            /** @description Link to the filing */
            source?: string | null;
        };
        ShareFloat: {
            symbol: string;
            date: string;
            /** @description Floating shares as a share of those outstanding */
            freeFloat?: number | null;
            floatShares?: number | null;
            outstandingShares?: number | null;
        };
        Peer: {
            /** @description The peer's ticker */
            symbol: string;
            companyName?: string | null;
            price?: number | null;
            /** @description Market cap */
            mktCap?: number | null;
        };
        CotAnalysis: {
            symbol: string;
            /** @description Report day; the time is a placeholder */
            date: string;
            name?: string | null;
            sector?: string | null;
            exchange?: string | null;
            /** @description Longs' share of speculators' positions */
            currentLongMarketSituation?: number | null;
            /** @description Shorts' share of speculators' positions */
            currentShortMarketSituation?: number | null;
            marketSituation?: string | null;
            previousLongMarketSituation?: number | null;
            previousShortMarketSituation?: number | null;
            previousMarketSituation?: string | null;
            /** @description Speculators' net position: long minus short contracts */
            netPostion?: number | null;
            previousNetPosition?: number | null;
            changeInNetPosition?: number | null;
            marketSentiment?: string | null;
            reversalTrend?: boolean | null;
        };
        CotReport: {
            symbol: string;
            /** @description Report day; the time is a placeholder */
            date: string;
            name?: string | null;
            sector?: string | null;
            marketAndExchangeNames?: string | null;
            cftcContractMarketCode?: string | null;
            cftcMarketCode?: string | null;
            cftcRegionCode?: string | null;
            cftcCommodityCode?: string | null;
            /** @description Contracts open. All is every crop year, Old or Ol the old crop, Other the rest */
            openInterestAll?: number | null;
            /** @description Long contracts of large speculators */
            noncommPositionsLongAll?: number | null;
            noncommPositionsShortAll?: number | null;
            noncommPositionsSpreadAll?: number | null;
            /** @description Long contracts of commercial hedgers */
            commPositionsLongAll?: number | null;
            commPositionsShortAll?: number | null;
            /** @description Long contracts of all reporting traders */
            totReptPositionsLongAll?: number | null;
            totReptPositionsShortAll?: number | null;
            /** @description Long contracts of small traders */
            nonreptPositionsLongAll?: number | null;
            nonreptPositionsShortAll?: number | null;
            openInterestOld?: number | null;
            noncommPositionsLongOld?: number | null;
            noncommPositionsShortOld?: number | null;
            noncommPositionsSpreadOld?: number | null;
            commPositionsLongOld?: number | null;
            commPositionsShortOld?: number | null;
            totReptPositionsLongOld?: number | null;
            totReptPositionsShortOld?: number | null;
            nonreptPositionsLongOld?: number | null;
            nonreptPositionsShortOld?: number | null;
            openInterestOther?: number | null;
            noncommPositionsLongOther?: number | null;
            noncommPositionsShortOther?: number | null;
            noncommPositionsSpreadOther?: number | null;
            commPositionsLongOther?: number | null;
            commPositionsShortOther?: number | null;
            totReptPositionsLongOther?: number | null;
            totReptPositionsShortOther?: number | null;
            nonreptPositionsLongOther?: number | null;
            nonreptPositionsShortOther?: number | null;
            changeInOpenInterestAll?: number | null;
            changeInNoncommLongAll?: number | null;
            changeInNoncommShortAll?: number | null;
            changeInNoncommSpeadAll?: number | null;
            changeInCommLongAll?: number | null;
            changeInCommShortAll?: number | null;
            changeInTotReptLongAll?: number | null;
            changeInTotReptShortAll?: number | null;
            changeInNonreptLongAll?: number | null;
            changeInNonreptShortAll?: number | null;
            pctOfOpenInterestAll?: number | null;
            pctOfOiNoncommLongAll?: number | null;
            pctOfOiNoncommShortAll?: number | null;
            pctOfOiNoncommSpreadAll?: number | null;
            pctOfOiCommLongAll?: number | null;
            pctOfOiCommShortAll?: number | null;
            pctOfOiTotReptLongAll?: number | null;
            pctOfOiTotReptShortAll?: number | null;
            pctOfOiNonreptLongAll?: number | null;
            pctOfOiNonreptShortAll?: number | null;
            pctOfOpenInterestOl?: number | null;
            pctOfOiNoncommLongOl?: number | null;
            pctOfOiNoncommShortOl?: number | null;
            pctOfOiNoncommSpreadOl?: number | null;
            pctOfOiCommLongOl?: number | null;
            pctOfOiCommShortOl?: number | null;
            pctOfOiTotReptLongOl?: number | null;
            pctOfOiTotReptShortOl?: number | null;
            pctOfOiNonreptLongOl?: number | null;
            pctOfOiNonreptShortOl?: number | null;
            pctOfOpenInterestOther?: number | null;
            pctOfOiNoncommLongOther?: number | null;
            pctOfOiNoncommShortOther?: number | null;
            pctOfOiNoncommSpreadOther?: number | null;
            pctOfOiCommLongOther?: number | null;
            pctOfOiCommShortOther?: number | null;
            pctOfOiTotReptLongOther?: number | null;
            pctOfOiTotReptShortOther?: number | null;
            pctOfOiNonreptLongOther?: number | null;
            pctOfOiNonreptShortOther?: number | null;
            tradersTotAll?: number | null;
            tradersNoncommLongAll?: number | null;
            tradersNoncommShortAll?: number | null;
            tradersNoncommSpreadAll?: number | null;
            tradersCommLongAll?: number | null;
            tradersCommShortAll?: number | null;
            tradersTotReptLongAll?: number | null;
            tradersTotReptShortAll?: number | null;
            tradersTotOl?: number | null;
            tradersNoncommLongOl?: number | null;
            tradersNoncommShortOl?: number | null;
            tradersNoncommSpeadOl?: number | null;
            tradersCommLongOl?: number | null;
            tradersCommShortOl?: number | null;
            tradersTotReptLongOl?: number | null;
            tradersTotReptShortOl?: number | null;
            tradersTotOther?: number | null;
            tradersNoncommLongOther?: number | null;
            tradersNoncommShortOther?: number | null;
            tradersNoncommSpreadOther?: number | null;
            tradersCommLongOther?: number | null;
            tradersCommShortOther?: number | null;
            tradersTotReptLongOther?: number | null;
            tradersTotReptShortOther?: number | null;
            /** @description Share of open interest held long by the four largest traders */
            concGrossLe4TdrLongAll?: number | null;
            concGrossLe4TdrShortAll?: number | null;
            concGrossLe8TdrLongAll?: number | null;
            concGrossLe8TdrShortAll?: number | null;
            concNetLe4TdrLongAll?: number | null;
            concNetLe4TdrShortAll?: number | null;
            concNetLe8TdrLongAll?: number | null;
            concNetLe8TdrShortAll?: number | null;
            concGrossLe4TdrLongOl?: number | null;
            concGrossLe4TdrShortOl?: number | null;
            concGrossLe8TdrLongOl?: number | null;
            concGrossLe8TdrShortOl?: number | null;
            concNetLe4TdrLongOl?: number | null;
            concNetLe4TdrShortOl?: number | null;
            concNetLe8TdrLongOl?: number | null;
            concNetLe8TdrShortOl?: number | null;
            concGrossLe4TdrLongOther?: number | null;
            concGrossLe4TdrShortOther?: number | null;
            concGrossLe8TdrLongOther?: number | null;
            concGrossLe8TdrShortOther?: number | null;
            concNetLe4TdrLongOther?: number | null;
            concNetLe4TdrShortOther?: number | null;
            concNetLe8TdrLongOther?: number | null;
            concNetLe8TdrShortOther?: number | null;
            contractUnits?: string | null;
        };
        Cryptocurrency: {
            symbol: string;
            name?: string | null;
            exchange?: string | null;
            /**
             * Format: date
             * @description Day of the initial coin offering
             */
            icoDate?: string | null;
            /** @description Coins; approximate above 2^53 */
            circulatingSupply?: number | null;
            /** @description Coins; approximate above 2^53 */
            totalSupply?: number | null;
        };
        DcfValue: {
            symbol: string;
            /** Format: date */
            date: string;
            /** @description Estimated value per share */
            dcf?: number | null;
            "Stock Price"?: number | null;
        };
        DcfYear: {
            year?: string | null;
            symbol: string;
            revenue?: number | null;
            /** @description Revenue growth */
            revenuePercentage?: number | null;
            ebitda?: number | null;
            ebitdaPercentage?: number | null;
            ebit?: number | null;
            ebitPercentage?: number | null;
            depreciation?: number | null;
            depreciationPercentage?: number | null;
            totalCash?: number | null;
            totalCashPercentage?: number | null;
            receivables?: number | null;
            receivablesPercentage?: number | null;
            inventories?: number | null;
            inventoriesPercentage?: number | null;
            payable?: number | null;
            payablePercentage?: number | null;
            capitalExpenditure?: number | null;
            capitalExpenditurePercentage?: number | null;
            price?: number | null;
            beta?: number | null;
            dilutedSharesOutstanding?: number | null;
            costofDebt?: number | null;
            taxRate?: number | null;
            afterTaxCostOfDebt?: number | null;
            riskFreeRate?: number | null;
            marketRiskPremium?: number | null;
            costOfEquity?: number | null;
            totalDebt?: number | null;
            /** @description Market value of equity */
            totalEquity?: number | null;
            totalCapital?: number | null;
            debtWeighting?: number | null;
            equityWeighting?: number | null;
            /** @description Weighted average cost of capital */
            wacc?: number | null;
            taxRateCash?: number | null;
            /** @description EBIT after tax */
            ebiat?: number | null;
            /** @description Unlevered free cash flow */
            ufcf?: number | null;
            /** @description Present value of the forecast cash flows */
            sumPvUfcf?: number | null;
            longTermGrowthRate?: number | null;
            terminalValue?: number | null;
            presentTerminalValue?: number | null;
            enterpriseValue?: number | null;
            netDebt?: number | null;
            equityValue?: number | null;
            /** @description The resulting value per share */
            equityValuePerShare?: number | null;
            /** @description Free cash flow in the first year after the forecast */
            freeCashFlowT1?: number | null;
        };
        LeveredDcfYear: {
            year?: string | null;
            symbol: string;
            revenue?: number | null;
            /** @description Revenue growth */
            revenuePercentage?: number | null;
            capitalExpenditure?: number | null;
            capitalExpenditurePercentage?: number | null;
            price?: number | null;
            beta?: number | null;
            dilutedSharesOutstanding?: number | null;
            costofDebt?: number | null;
            taxRate?: number | null;
            afterTaxCostOfDebt?: number | null;
            riskFreeRate?: number | null;
            marketRiskPremium?: number | null;
            costOfEquity?: number | null;
            totalDebt?: number | null;
            /** @description Market value of equity */
            totalEquity?: number | null;
            totalCapital?: number | null;
            debtWeighting?: number | null;
            equityWeighting?: number | null;
            /** @description Weighted average cost of capital */
            wacc?: number | null;
            operatingCashFlow?: number | null;
            /** @description Present value of the year's levered free cash flow */
            pvLfcf?: number | null;
            /** @description Present value of the forecast cash flows */
            sumPvLfcf?: number | null;
            longTermGrowthRate?: number | null;
            freeCashFlow?: number | null;
            terminalValue?: number | null;
            presentTerminalValue?: number | null;
            enterpriseValue?: number | null;
            netDebt?: number | null;
            equityValue?: number | null;
            /** @description The resulting value per share */
            equityValuePerShare?: number | null;
            /** @description Free cash flow in the first year after the forecast */
            freeCashFlowT1?: number | null;
            operatingCashFlowPercentage?: number | null;
        };
        NamedSymbol: {
            symbol: string;
            name?: string | null;
        };
        Country: {
            /** @description Two-letter ISO code */
            country: string;
        };
        Exchange: {
            /** @description The short code that filters take */
            exchange: string;
            name?: string | null;
            countryName?: string | null;
            countryCode?: string | null;
            /** @description Ends the tickers listed there; N/A in the US */
            symbolSuffix?: string | null;
            /** @description How late quotes are, in words */
            delay?: string | null;
        };
        Industry: {
            industry: string;
        };
        Sector: {
            sector: string;
        };
        Registrant: {
            cik: string;
            companyName?: string | null;
        };
        TranscriptCoverage: {
            symbol: string;
            companyName?: string | null;
            /** @description Number of transcripts */
            noOfTranscripts?: string | null;
        };
        StatementCoverage: {
            symbol: string;
            companyName?: string | null;
            tradingCurrency?: string | null;
            reportingCurrency?: string | null;
        };
        CompanySymbol: {
            symbol: string;
            companyName?: string | null;
        };
        SymbolChange: {
            /** Format: date */
            date: string;
            companyName?: string | null;
            oldSymbol?: string | null;
            newSymbol?: string | null;
        };
        Transcript: {
            symbol: string;
            /** @description Fiscal quarter */
            period: string;
            /** @description Fiscal year */
            year?: number | null;
            /**
             * Format: date
             * @description Day of the call
             */
            date: string;
            /** @description Everything said on the call */
            content?: string | null;
        };
        TranscriptDate: {
            /** @description Fiscal quarter */
            quarter?: number | null;
            fiscalYear: number;
            /**
             * Format: date
             * @description Day of the call
             */
            date: string;
        };
        TranscriptNotice: {
            symbol: string;
            /** @description Fiscal quarter */
            period: string;
            fiscalYear: number;
            /**
             * Format: date
             * @description Day of the call
             */
            date: string;
        };
        TreasuryCurve: {
            /** Format: date */
            date: string;
            month1?: number | null;
            month2?: number | null;
            /** @description 3-month bill yield */
            month3?: number | null;
            month6?: number | null;
            year1?: number | null;
            /** @description 2-year note yield */
            year2?: number | null;
            year3?: number | null;
            year5?: number | null;
            year7?: number | null;
            /** @description 10-year note yield */
            year10?: number | null;
            year20?: number | null;
            /** @description 30-year bond yield */
            year30?: number | null;
        };
        EconomicObservation: {
            name?: string | null;
            /** Format: date */
            date: string;
            value?: number | null;
        };
        EconomicEvent: {
            date: string;
            country?: string | null;
            event?: string | null;
            currency?: string | null;
            previous?: number | null;
            /** @description Consensus forecast */
            estimate?: number | null;
            actual?: number | null;
            change?: number | null;
            /** @description Expected effect on markets: Low, Medium or High */
            impact?: string | null;
            changePercentage?: number | null;
            /** @description Unit of previous, estimate and actual: %, K, M or B */
            unit?: string | null;
        };
        CountryRiskPremium: {
            country?: string | null;
            continent?: string | null;
            countryRiskPremium?: number | null;
            /** @description Mature-market premium plus countryRiskPremium */
            totalEquityRiskPremium?: number | null;
        };
        EsgBenchmark: {
            fiscalYear: number;
            period?: string | null;
            /** @description An industry name in capitals */
            sector?: string | null;
            environmentalScore?: number | null;
            socialScore?: number | null;
            governanceScore?: number | null;
            ESGScore?: number | null;
        };
        EsgScore: {
            /**
             * Format: date
             * @description End of the period reported
             */
            date: string;
            /** Format: date */
            acceptedDate?: string | null;
            symbol: string;
            cik?: string | null;
            companyName?: string | null;
            formType?: string | null;
            environmentalScore?: number | null;
            socialScore?: number | null;
            governanceScore?: number | null;
            ESGScore?: number | null;
            url?: string | null;
        };
        EsgRating: {
            symbol: string;
            cik?: string | null;
            companyName?: string | null;
            industry?: string | null;
            fiscalYear: number;
            ESGRiskRating?: string | null;
            /** @description Place and field size, in words */
            industryRank?: string | null;
        };
        CurrencyPair: {
            symbol: string;
            /** @description Base currency */
            fromCurrency?: string | null;
            /** @description Currency that the rate is quoted in */
            toCurrency?: string | null;
            fromName?: string | null;
            toName?: string | null;
        };
        Form13FQuarter: {
            /**
             * Format: date
             * @description End of the quarter reported
             */
            date: string;
            year?: number | null;
            quarter?: number | null;
        };
        Form13FPosition: {
            /**
             * Format: date
             * @description End of the quarter reported
             */
            date: string;
            /** Format: date */
            filingDate?: string | null;
            /** Format: date */
            acceptedDate?: string | null;
            cik?: string | null;
            securityCusip?: string | null;
            /** @description Null for about a third of positions */
            symbol?: string | null;
            nameOfIssuer?: string | null;
            shares?: number | null;
            titleOfClass?: string | null;
            /** @description SH for shares, PRN for a principal amount */
            sharesType?: string | null;
            /** @description Meant to mark options, but only ever seen empty */
            putCallShare?: string | null;
            /** @description Market value at the end of the quarter */
            value?: number | null;
            link?: string | null;
            /** @description Link to the table of holdings */
            finalLink?: string | null;
        };
        InstitutionalHolder: {
            /**
             * Format: date
             * @description End of the quarter reported
             */
            date: string;
            /** @description The holder's CIK */
            cik?: string | null;
            /** Format: date */
            filingDate?: string | null;
            investorName?: string | null;
            symbol: string;
            securityName?: string | null;
            typeOfSecurity?: string | null;
            securityCusip?: string | null;
            sharesType?: string | null;
            putCallShare?: string | null;
            investmentDiscretion?: string | null;
            industryTitle?: string | null;
            /** @description Share of the holder's portfolio */
            weight?: number | null;
            lastWeight?: number | null;
            /** @description In percentage points */
            changeInWeight?: number | null;
            changeInWeightPercentage?: number | null;
            marketValue?: number | null;
            lastMarketValue?: number | null;
            changeInMarketValue?: number | null;
            changeInMarketValuePercentage?: number | null;
            sharesNumber?: number | null;
            lastSharesNumber?: number | null;
            changeInSharesNumber?: number | null;
            changeInSharesNumberPercentage?: number | null;
            quarterEndPrice?: number | null;
            avgPricePaid?: number | null;
            isNew?: boolean | null;
            isSoldOut?: boolean | null;
            /** @description Share of the company held */
            ownership?: number | null;
            lastOwnership?: number | null;
            /** @description In percentage points */
            changeInOwnership?: number | null;
            changeInOwnershipPercentage?: number | null;
            holdingPeriod?: number | null;
            /** Format: date */
            firstAdded?: string | null;
            /** @description Gain or loss on the position in the quarter */
            performance?: number | null;
            performancePercentage?: number | null;
            lastPerformance?: number | null;
            changeInPerformance?: number | null;
            isCountedForPerformance?: boolean | null;
        };
        HolderIndustry: {
            /**
             * Format: date
             * @description End of the quarter reported
             */
            date: string;
            cik?: string | null;
            investorName?: string | null;
            industryTitle?: string | null;
            weight?: number | null;
            lastWeight?: number | null;
            /** @description In percentage points */
            changeInWeight?: number | null;
            changeInWeightPercentage?: number | null;
            /** @description Gain or loss in the quarter */
            performance?: number | null;
            performancePercentage?: number | null;
            lastPerformance?: number | null;
            changeInPerformance?: number | null;
        };
        HolderPerformance: {
            /**
             * Format: date
             * @description End of the quarter reported
             */
            date: string;
            cik?: string | null;
            investorName?: string | null;
            /** @description Number of positions */
            portfolioSize?: number | null;
            securitiesAdded?: number | null;
            securitiesRemoved?: number | null;
            marketValue?: number | null;
            previousMarketValue?: number | null;
            changeInMarketValue?: number | null;
            changeInMarketValuePercentage?: number | null;
            averageHoldingPeriod?: number | null;
            averageHoldingPeriodTop10?: number | null;
            averageHoldingPeriodTop20?: number | null;
            /** @description Positions added and removed, over positions held */
            turnover?: number | null;
            /** @description Method and unit are not published */
            turnoverAlternateSell?: number | null;
            /** @description Method and unit are not published */
            turnoverAlternateBuy?: number | null;
            /** @description Gain or loss in the quarter */
            performance?: number | null;
            performancePercentage?: number | null;
            lastPerformance?: number | null;
            changeInPerformance?: number | null;
            performance1year?: number | null;
            performancePercentage1year?: number | null;
            performance3year?: number | null;
            performancePercentage3year?: number | null;
            performance5year?: number | null;
            performancePercentage5year?: number | null;
            performanceSinceInception?: number | null;
            performanceSinceInceptionPercentage?: number | null;
            performanceRelativeToSP500Percentage?: number | null;
            performance1yearRelativeToSP500Percentage?: number | null;
            performance3yearRelativeToSP500Percentage?: number | null;
            performance5yearRelativeToSP500Percentage?: number | null;
            performanceSinceInceptionRelativeToSP500Percentage?: number | null;
        };
        IndustryHolding: {
            industryTitle?: string | null;
            /** @description Value of all 13F positions in the industry */
            industryValue?: number | null;
            /**
             * Format: date
             * @description End of the quarter reported
             */
            date: string;
        };
        Form13FFiling: {
            cik?: string | null;
            name?: string | null;
            /**
             * Format: date
             * @description End of the quarter reported
             */
            date: string;
            filingDate?: string | null;
            acceptedDate?: string | null;
            formType?: string | null;
            link?: string | null;
            finalLink?: string | null;
        };
        InstitutionalOwnership: {
            symbol: string;
            cik?: string | null;
            /**
             * Format: date
             * @description End of the quarter reported
             */
            date: string;
            /** @description Number of institutions that hold it */
            investorsHolding?: number | null;
            lastInvestorsHolding?: number | null;
            investorsHoldingChange?: number | null;
            numberOf13Fshares?: number | null;
            lastNumberOf13Fshares?: number | null;
            numberOf13FsharesChange?: number | null;
            totalInvested?: number | null;
            lastTotalInvested?: number | null;
            totalInvestedChange?: number | null;
            ownershipPercent?: number | null;
            lastOwnershipPercent?: number | null;
            /** @description In percentage points */
            ownershipPercentChange?: number | null;
            newPositions?: number | null;
            lastNewPositions?: number | null;
            newPositionsChange?: number | null;
            increasedPositions?: number | null;
            lastIncreasedPositions?: number | null;
            increasedPositionsChange?: number | null;
            closedPositions?: number | null;
            lastClosedPositions?: number | null;
            closedPositionsChange?: number | null;
            reducedPositions?: number | null;
            lastReducedPositions?: number | null;
            reducedPositionsChange?: number | null;
            totalCalls?: number | null;
            lastTotalCalls?: number | null;
            totalCallsChange?: number | null;
            totalPuts?: number | null;
            lastTotalPuts?: number | null;
            totalPutsChange?: number | null;
            putCallRatio?: number | null;
            lastPutCallRatio?: number | null;
            putCallRatioChange?: number | null;
        };
        FundExposure: {
            symbol: string;
            /** @description The stock asked about */
            asset?: string | null;
            sharesNumber?: number | null;
            weightPercentage?: number | null;
            marketValue?: number | null;
        };
        CountryWeight: {
            country: string;
            /** @description Text that ends in a percent sign */
            weightPercentage?: string | null;
        };
        FundHolding: {
            symbol: string;
            /** @description The holding's ticker; often empty for bonds and cash */
            asset?: string | null;
            name?: string | null;
            isin?: string | null;
            securityCusip?: string | null;
            sharesNumber?: number | null;
            weightPercentage?: number | null;
            marketValue?: number | null;
            updatedAt?: string | null;
        };
        FundInfo: {
            symbol: string;
            name?: string | null;
            description?: string | null;
            isin?: string | null;
            assetClass?: string | null;
            securityCusip?: string | null;
            domicile?: string | null;
            website?: string | null;
            /** @description The issuer */
            etfCompany?: string | null;
            /** @description Yearly fee */
            expenseRatio?: number | null;
            assetsUnderManagement?: number | null;
            avgVolume?: number | null;
            /** Format: date */
            inceptionDate?: string | null;
            /** @description Net asset value per share, in navCurrency */
            nav?: number | null;
            navCurrency?: string | null;
            holdingsCount?: number | null;
            isActivelyTrading?: boolean | null;
            updatedAt?: string | null;
            sectorsList?: {
                industry?: string | null;
                exposure?: number | null;
            }[] | null;
        };
        SectorWeight: {
            symbol: string;
            sector: string;
            weightPercentage?: number | null;
        };
        FundPosition: {
            cik?: string | null;
            /**
             * Format: date
             * @description End of the period reported
             */
            date: string;
            acceptedDate?: string | null;
            /** @description The holding's ticker */
            symbol?: string | null;
            name?: string | null;
            /** @description Legal entity identifier */
            lei?: string | null;
            title?: string | null;
            cusip?: string | null;
            isin?: string | null;
            /** @description Quantity held, counted in units */
            balance?: number | null;
            /** @description NS for shares, PA for principal, NC for contracts */
            units?: string | null;
            /** @description Currency of the holding */
            cur_cd?: string | null;
            /** @description Value in US dollars */
            valUsd?: number | null;
            /** @description Share of net assets */
            pctVal?: number | null;
            /** @description Long or short */
            payoffProfile?: string | null;
            /** @description Asset category code */
            assetCat?: string | null;
            /** @description Issuer category code */
            issuerCat?: string | null;
            /** @description Country of the investment */
            invCountry?: string | null;
            /** @description Y or N */
            isRestrictedSec?: string | null;
            /** @description Fair value level, 1 to 3 */
            fairValLevel?: string | null;
            /** @description Y or N */
            isCashCollateral?: string | null;
            /** @description Y or N */
            isNonCashCollateral?: string | null;
            /** @description Y or N */
            isLoanByFund?: string | null;
        };
        FundQuarter: {
            /** Format: date */
            date: string;
            year?: number | null;
            quarter?: number | null;
        };
        FundHolder: {
            cik?: string | null;
            holder?: string | null;
            securityCusip?: string | null;
            shares?: number | null;
            /** Format: date */
            dateReported?: string | null;
            /** @description Change in shares held */
            change?: number | null;
            weightPercent?: number | null;
        };
        FundShareClass: {
            symbol: string;
            cik?: string | null;
            classId?: string | null;
            seriesId?: string | null;
            entityName?: string | null;
            /** @description SEC code for the type of organization */
            entityOrgType?: string | null;
            seriesName?: string | null;
            className?: string | null;
            reportingFileNumber?: string | null;
            address?: string | null;
            city?: string | null;
            zipCode?: string | null;
            state?: string | null;
        };
        CrowdfundingFiling: {
            cik: string;
            companyName?: string | null;
            date?: string | null;
            filingDate?: string | null;
            acceptedDate?: string | null;
            formType?: string | null;
            /** @description What the form type means */
            formSignification?: string | null;
            nameOfIssuer?: string | null;
            legalStatusForm?: string | null;
            jurisdictionOrganization?: string | null;
            issuerStreet?: string | null;
            issuerCity?: string | null;
            issuerStateOrCountry?: string | null;
            issuerZipCode?: string | null;
            issuerWebsite?: string | null;
            /** @description The funding platform */
            intermediaryCompanyName?: string | null;
            intermediaryCommissionCik?: string | null;
            intermediaryCommissionFileNumber?: string | null;
            /** @description The platform's fee, in prose */
            compensationAmount?: string | null;
            /** @description The platform's stake, in prose */
            financialInterest?: string | null;
            securityOfferedType?: string | null;
            securityOfferedOtherDescription?: string | null;
            numberOfSecurityOffered?: number | null;
            offeringPrice?: number | null;
            /** @description The target to raise */
            offeringAmount?: number | null;
            /** @description Y or N */
            overSubscriptionAccepted?: string | null;
            overSubscriptionAllocationType?: string | null;
            maximumOfferingAmount?: number | null;
            offeringDeadlineDate?: string | null;
            currentNumberOfEmployees?: number | null;
            totalAssetMostRecentFiscalYear?: number | null;
            totalAssetPriorFiscalYear?: number | null;
            cashAndCashEquiValentMostRecentFiscalYear?: number | null;
            cashAndCashEquiValentPriorFiscalYear?: number | null;
            accountsReceivableMostRecentFiscalYear?: number | null;
            accountsReceivablePriorFiscalYear?: number | null;
            shortTermDebtMostRecentFiscalYear?: number | null;
            shortTermDebtPriorFiscalYear?: number | null;
            longTermDebtMostRecentFiscalYear?: number | null;
            longTermDebtPriorFiscalYear?: number | null;
            revenueMostRecentFiscalYear?: number | null;
            revenuePriorFiscalYear?: number | null;
            costGoodsSoldMostRecentFiscalYear?: number | null;
            costGoodsSoldPriorFiscalYear?: number | null;
            taxesPaidMostRecentFiscalYear?: number | null;
            taxesPaidPriorFiscalYear?: number | null;
            netIncomeMostRecentFiscalYear?: number | null;
            netIncomePriorFiscalYear?: number | null;
        };
        CrowdfundingIssuer: {
            cik: string;
            name?: string | null;
            date?: string | null;
        };
        PrivateOffering: {
            cik: string;
            companyName?: string | null;
            /** Format: date */
            date: string;
            filingDate?: string | null;
            acceptedDate?: string | null;
            formType?: string | null;
            /** @description What the form type means */
            formSignification?: string | null;
            entityName?: string | null;
            issuerStreet?: string | null;
            issuerCity?: string | null;
            issuerStateOrCountry?: string | null;
            issuerStateOrCountryDescription?: string | null;
            issuerZipCode?: string | null;
            issuerPhoneNumber?: string | null;
            jurisdictionOfIncorporation?: string | null;
            entityType?: string | null;
            incorporatedWithinFiveYears?: boolean | null;
            /** @description Empty when unknown */
            yearOfIncorporation?: string | null;
            relatedPersonFirstName?: string | null;
            relatedPersonLastName?: string | null;
            relatedPersonStreet?: string | null;
            relatedPersonCity?: string | null;
            relatedPersonStateOrCountry?: string | null;
            relatedPersonStateOrCountryDescription?: string | null;
            relatedPersonZipCode?: string | null;
            relatedPersonRelationship?: string | null;
            industryGroupType?: string | null;
            revenueRange?: string | null;
            /** @description Exemptions claimed; 06b is Rule 506(b) */
            federalExemptionsExclusions?: string | null;
            isAmendment?: boolean | null;
            /** @description YYYY-MM-DD, or empty when unknown */
            dateOfFirstSale?: string | null;
            durationOfOfferingIsMoreThanYear?: boolean | null;
            securitiesOfferedAreOfEquityType?: boolean | null;
            isBusinessCombinationTransaction?: boolean | null;
            minimumInvestmentAccepted?: number | null;
            totalOfferingAmount?: number | null;
            totalAmountSold?: number | null;
            totalAmountRemaining?: number | null;
            hasNonAccreditedInvestors?: boolean | null;
            /** @description Number of investors so far */
            totalNumberAlreadyInvested?: number | null;
            salesCommissions?: number | null;
            findersFees?: number | null;
            grossProceedsUsed?: number | null;
        };
        PrivateIssuer: {
            cik: string;
            name?: string | null;
            date: string;
        };
        CongressTradeWithGains: components["schemas"]["CongressTrade"] & {
            capitalGainsOver200USD?: string | null;
        };
        CongressTrade: {
            /** @description Empty for assets without a ticker */
            symbol: string;
            /** @description The member's Bioguide ID */
            senateID?: string | null;
            /** Format: date */
            disclosureDate?: string | null;
            /** Format: date */
            transactionDate?: string | null;
            firstName?: string | null;
            lastName?: string | null;
            /** @description The member's name */
            office?: string | null;
            district?: string | null;
            /** @description Whose account: the member, spouse, child or joint */
            owner?: string | null;
            assetDescription?: string | null;
            assetType?: string | null;
            /** @description Purchase, sale or exchange */
            type?: string | null;
            amount?: string | null;
            comment?: string | null;
            link?: string | null;
        };
        DisclosedItem: {
            senateID?: string | null;
            formType?: string | null;
            year?: number | null;
            filingDate?: string | null;
            /** @description The part of the report that lists it */
            section?: string | null;
            category?: string | null;
            name?: string | null;
            assetType?: string | null;
            incomeType?: string | null;
            owner?: string | null;
            comment?: string | null;
            debtDetails?: {
                dateIncurred?: string | null;
                source?: string | null;
                points?: string | number | null;
                rate?: string | number | null;
            } | null;
            valueRange?: {
                min?: number | null;
                max?: number | null;
            } | null;
            value?: number | null;
            incomeRange?: string | {
                min?: number | null;
                max?: number | null;
            } | null;
            income?: number | null;
            link?: string | null;
        };
        NetWorth: {
            senateID?: string | null;
            year?: number | null;
            /** @description Net worth: assets less debts */
            total?: number | null;
            cashAndCashEquivalents?: number | null;
            mutualFundsAndETFs?: number | null;
            pensionAndRetirementAssets?: number | null;
            realEstate?: number | null;
            ownershipInterest?: number | null;
            stock?: number | null;
            governmentSecurities?: number | null;
            otherAssets?: number | null;
            trusts?: number | null;
            options?: number | null;
            assetBackedSecurities?: number | null;
            revolvingAndCreditLines?: number | null;
            businessLiabilities?: number | null;
            realEstateLiabilities?: number | null;
            personalLiabilities?: number | null;
            educationLiabilities?: number | null;
            otherLiabilities?: number | null;
            salaryAndWages?: number | null;
            businessAndSelfEmployment?: number | null;
            pensionAndRetirementIncome?: number | null;
            otherIncome?: number | null;
            spousalIncome?: number | null;
            investmentAndCapitalGains?: number | null;
            Other?: number | null;
        };
        CongressTerm: {
            senateID?: string | null;
            congressNumber?: number | null;
            startDate?: string | null;
            endDate?: string | null;
            party?: string | null;
            position?: string | null;
            state?: string | null;
            yearsInTerm?: number | null;
        };
        CongressMember: {
            senateID?: string | null;
            firstName?: string | null;
            lastName?: string | null;
            birthDate?: string | null;
            latestParty?: string | null;
            latestState?: string | null;
            latestPosition?: string | null;
            image?: string | null;
            active?: boolean | null;
            yearsActive?: number | null;
        };
        MarketIndex: {
            symbol: string;
            name?: string | null;
            exchange?: string | null;
            currency?: string | null;
        };
        IndexMember: {
            symbol: string;
            name?: string | null;
            sector?: string | null;
            /** @description Industry */
            subSector?: string | null;
            headQuarter?: string | null;
            /** @description Day it joined the index, where known */
            dateFirstAdded?: string | null;
            cik?: string | null;
            founded?: string | null;
        };
        IndexChange: {
            dateAdded?: string | null;
            addedSecurity?: string | null;
            removedTicker?: string | null;
            removedSecurity?: string | null;
            /** Format: date */
            date: string;
            symbol: string;
            reason?: string | null;
        };
        BeneficialOwner: {
            cik?: string | null;
            symbol: string;
            /** Format: date */
            filingDate?: string | null;
            /** Format: date */
            acceptedDate?: string | null;
            cusip?: string | null;
            nameOfReportingPerson?: string | null;
            citizenshipOrPlaceOfOrganization?: string | null;
            soleVotingPower?: string | null;
            sharedVotingPower?: string | null;
            /** @description Shares that the holder alone may sell */
            soleDispositivePower?: string | null;
            sharedDispositivePower?: string | null;
            /** @description Shares held */
            amountBeneficiallyOwned?: string | null;
            /** @description Stake in the share class */
            percentOfClass?: string | null;
            /** @description SEC codes, such as IA for an investment adviser */
            typeOfReportingPerson?: string | null;
            url?: string | null;
        };
        InsiderTransactionType: {
            transactionType: string;
        };
        InsiderTrade: {
            symbol: string;
            /** Format: date */
            filingDate?: string | null;
            /** Format: date */
            transactionDate?: string | null;
            /** @description The insider's CIK */
            reportingCik?: string | null;
            companyCik?: string | null;
            transactionType?: string | null;
            /** @description Held after the trade */
            securitiesOwned?: number | null;
            reportingName?: string | null;
            /** @description The insider's role */
            typeOfOwner?: string | null;
            /** @description A for acquired, D for disposed of */
            acquisitionOrDisposition?: string | null;
            /** @description D for held directly, I for indirectly */
            directOrIndirect?: string | null;
            formType?: string | null;
            /** @description Shares or units traded */
            securitiesTransacted?: number | null;
            /** @description Per share, as filed */
            price?: number | null;
            securityName?: string | null;
            url?: string | null;
        };
        Insider: {
            reportingCik: string;
            reportingName?: string | null;
        };
        InsiderQuarter: {
            symbol: string;
            cik?: string | null;
            year: number;
            quarter: number;
            acquiredTransactions?: number | null;
            disposedTransactions?: number | null;
            /** @description Acquiring transactions over disposing ones */
            acquiredDisposedRatio?: number | null;
            totalAcquired?: number | null;
            totalDisposed?: number | null;
            /** @description Shares per transaction */
            averageAcquired?: number | null;
            /** @description Shares per transaction */
            averageDisposed?: number | null;
            totalPurchases?: number | null;
            totalSales?: number | null;
        };
        MarketHours: {
            exchange: string;
            name?: string | null;
            /** @description Local time with UTC offset, or CLOSED on a day without trading */
            openingHour?: string | null;
            /** @description Local time with UTC offset, or CLOSED */
            closingHour?: string | null;
            /** @description Start of the afternoon session */
            openingAdditional?: string | null;
            /** @description End of the afternoon session */
            closingAdditional?: string | null;
            timezone?: string | null;
            isMarketOpen?: boolean | null;
        };
        MarketHoliday: {
            exchange?: string | null;
            /** Format: date */
            date: string;
            name?: string | null;
            isClosed?: boolean | null;
            /** @description Late opening time; never seen filled */
            adjOpenTime?: string | null;
            /** @description Time of an early close */
            adjCloseTime?: string | null;
            isFullyClosed?: boolean | null;
        };
        Mover: {
            symbol: string;
            price?: number | null;
            name?: string | null;
            change?: number | null;
            changesPercentage?: number | null;
            exchange?: string | null;
        };
        IndustryPe: {
            /** Format: date */
            date: string;
            industry: string;
            exchange: string;
            /** @description Price-to-earnings ratio */
            pe?: number | null;
        };
        IndustryChange: {
            /** Format: date */
            date: string;
            industry: string;
            exchange: string;
            /** @description Average of the stocks' moves that day */
            averageChange?: number | null;
        };
        SectorPe: {
            /** Format: date */
            date: string;
            sector: string;
            exchange: string;
            /** @description Price-to-earnings ratio */
            pe?: number | null;
        };
        SectorChange: {
            /** Format: date */
            date: string;
            sector: string;
            exchange: string;
            /** @description Average of the stocks' moves that day */
            averageChange?: number | null;
        };
        NewsArticle: {
            /** @description Null when no ticker is tagged; a story repeats for each requested ticker it matches */
            symbol?: string | null;
            publishedDate?: string | null;
            publisher?: string | null;
            title?: string | null;
            image?: string | null;
            site?: string | null;
            /** @description A snippet, not the whole story */
            text?: string | null;
            url?: string | null;
        };
        FmpArticle: {
            title?: string | null;
            date: string;
            content?: string | null;
            tickers?: string | null;
            image?: string | null;
            link?: string | null;
            author?: string | null;
            site?: string | null;
        };
        Quote: {
            symbol: string;
            name?: string | null;
            price?: number | null;
            changePercentage?: number | null;
            /** @description Price minus the previous close */
            change?: number | null;
            volume?: number | null;
            dayLow?: number | null;
            dayHigh?: number | null;
            /** @description 52-week high */
            yearHigh?: number | null;
            /** @description 52-week low */
            yearLow?: number | null;
            /** @description Null for currencies and commodities */
            marketCap?: number | null;
            /** @description 50-day moving average */
            priceAvg50?: number | null;
            /** @description 200-day moving average */
            priceAvg200?: number | null;
            exchange?: string | null;
            open?: number | null;
            previousClose?: number | null;
            timestamp?: number | null;
        };
        ShortQuote: {
            symbol: string;
            price?: number | null;
            /** @description An amount, not a percentage */
            change?: number | null;
            volume?: number | null;
        };
        /** @description Holds only the symbol, price, change and volume unless `short` is false. */
        QuoteOrShortQuote: components["schemas"]["Quote"] & {
            name?: unknown;
            changePercentage?: unknown;
            dayLow?: unknown;
            dayHigh?: unknown;
            yearHigh?: unknown;
            yearLow?: unknown;
            marketCap?: unknown;
            priceAvg50?: unknown;
            priceAvg200?: unknown;
            exchange?: unknown;
            open?: unknown;
            previousClose?: unknown;
            timestamp?: unknown;
        };
        PriceChange: {
            symbol: string;
            "1D"?: number | null;
            "5D"?: number | null;
            "1M"?: number | null;
            "3M"?: number | null;
            "6M"?: number | null;
            /** @description Year to date */
            ytd?: number | null;
            "1Y"?: number | null;
            "3Y"?: number | null;
            "5Y"?: number | null;
            "10Y"?: number | null;
            /** @description Over the whole price history */
            max?: number | null;
        };
        AftermarketQuote: {
            symbol: string;
            bidSize?: number | null;
            bidPrice?: number | null;
            askSize?: number | null;
            askPrice?: number | null;
            volume?: number | null;
            timestamp?: number | null;
        };
        AftermarketTrade: {
            symbol: string;
            price?: number | null;
            /** @description Shares traded */
            tradeSize?: number | null;
            timestamp?: number | null;
        };
        ScreenedStock: {
            symbol: string;
            companyName?: string | null;
            marketCap?: number | null;
            sector?: string | null;
            industry?: string | null;
            beta?: number | null;
            price?: number | null;
            /** @description Dividends per share over a year */
            lastAnnualDividend?: number | null;
            volume?: number | null;
            avgVolume?: number | null;
            exchange?: string | null;
            exchangeShortName?: string | null;
            country?: string | null;
            isEtf?: boolean | null;
            isFund?: boolean | null;
            isActivelyTrading?: boolean | null;
        };
        CikMatch: {
            symbol: string;
            companyName?: string | null;
            cik?: string | null;
            exchangeFullName?: string | null;
            exchange?: string | null;
            currency?: string | null;
        };
        CusipMatch: {
            symbol: string;
            companyName?: string | null;
            cusip?: string | null;
            marketCap?: number | null;
        };
        ExchangeListing: {
            symbol: string;
            price?: number | null;
            beta?: number | null;
            /** @description Average volume */
            volAvg?: number | null;
            /** @description Market cap */
            mktCap?: number | null;
            /** @description Dividends per share over a year */
            lastDiv?: number | null;
            /** @description 52-week low and high, as text */
            range?: string | null;
            /** @description The day's price change */
            changes?: number | null;
            companyName?: string | null;
            currency?: string | null;
            /** @description Usually only on the primary US listing */
            cik?: string | null;
            isin?: string | null;
            cusip?: string | null;
            exchange?: string | null;
            exchangeShortName?: string | null;
            industry?: string | null;
            website?: string | null;
            description?: string | null;
            ceo?: string | null;
            sector?: string | null;
            country?: string | null;
            fullTimeEmployees?: string | null;
            phone?: string | null;
            address?: string | null;
            city?: string | null;
            state?: string | null;
            zip?: string | null;
            dcfDiff?: number | null;
            /** @description Discounted cash flow value per share */
            dcf?: number | null;
            image?: string | null;
            /** Format: date */
            ipoDate?: string | null;
            defaultImage?: boolean | null;
            isEtf?: boolean | null;
            isActivelyTrading?: boolean | null;
            isAdr?: boolean | null;
            isFund?: boolean | null;
        };
        IsinMatch: {
            symbol: string;
            name?: string | null;
            isin?: string | null;
            marketCap?: number | null;
        };
        ListingMatch: {
            symbol: string;
            name?: string | null;
            currency?: string | null;
            exchangeFullName?: string | null;
            exchange?: string | null;
        };
        ClassifiedCompany: {
            symbol: string;
            name?: string | null;
            cik?: string | null;
            /** @description Standard Industrial Classification code */
            sicCode?: string | null;
            industryTitle?: string | null;
            businessAddress?: string | null;
            phoneNumber?: string | null;
        };
        FlaggedFiling: components["schemas"]["Filing"] & {
            /** @description Whether it contains financial data */
            hasFinancials?: boolean | null;
        };
        Filing: {
            symbol: string;
            cik?: string | null;
            filingDate?: string | null;
            /** @description When the SEC accepted it; date ranges test this */
            acceptedDate?: string | null;
            formType?: string | null;
            /** @description Link to the filing's index */
            link?: string | null;
            /** @description Link to the main document */
            finalLink?: string | null;
        };
        SecProfile: {
            symbol: string;
            cik?: string | null;
            registrantName?: string | null;
            sicCode?: string | null;
            sicDescription?: string | null;
            sicGroup?: string | null;
            isin?: string | null;
            businessAddress?: string | null;
            mailingAddress?: string | null;
            phoneNumber?: string | null;
            postalCode?: string | null;
            city?: string | null;
            state?: string | null;
            country?: string | null;
            description?: string | null;
            ceo?: string | null;
            website?: string | null;
            exchange?: string | null;
            stateLocation?: string | null;
            stateOfIncorporation?: string | null;
            fiscalYearEnd?: string | null;
            /** Format: date */
            ipoDate?: string | null;
            employees?: string | null;
            secFilingsUrl?: string | null;
            /** @description Employer identification number (EIN) */
            taxIdentificationNumber?: string | null;
            /** @description Low and high, as text */
            fiftyTwoWeekRange?: string | null;
            isActive?: boolean | null;
            assetType?: string | null;
            /** @description Composite FIGI */
            openFigiComposite?: string | null;
            priceCurrency?: string | null;
            marketSector?: string | null;
            /** @description Never seen filled */
            securityType?: string | null;
            isEtf?: boolean | null;
            isAdr?: boolean | null;
            isFund?: boolean | null;
        };
        SicCode: {
            /** @description The SEC office that reviews the industry */
            office?: string | null;
            sicCode: string;
            industryTitle?: string | null;
        };
        IncomeStatement: {
            /**
             * Format: date
             * @description End of the fiscal period
             */
            date: string;
            symbol: string;
            reportedCurrency?: string | null;
            cik?: string | null;
            /** Format: date */
            filingDate?: string | null;
            /** @description When the SEC accepted the filing */
            acceptedDate?: string | null;
            fiscalYear: string;
            /** @description FY, or the fiscal quarter Q1 to Q4 */
            period: string;
            revenue?: number | null;
            costOfRevenue?: number | null;
            grossProfit?: number | null;
            researchAndDevelopmentExpenses?: number | null;
            generalAndAdministrativeExpenses?: number | null;
            sellingAndMarketingExpenses?: number | null;
            sellingGeneralAndAdministrativeExpenses?: number | null;
            otherExpenses?: number | null;
            operatingExpenses?: number | null;
            /** @description Cost of revenue plus operating expenses */
            costAndExpenses?: number | null;
            netInterestIncome?: number | null;
            interestIncome?: number | null;
            interestExpense?: number | null;
            depreciationAndAmortization?: number | null;
            ebitda?: number | null;
            ebit?: number | null;
            nonOperatingIncomeExcludingInterest?: number | null;
            operatingIncome?: number | null;
            totalOtherIncomeExpensesNet?: number | null;
            incomeBeforeTax?: number | null;
            incomeTaxExpense?: number | null;
            netIncomeFromContinuingOperations?: number | null;
            netIncomeFromDiscontinuedOperations?: number | null;
            otherAdjustmentsToNetIncome?: number | null;
            netIncome?: number | null;
            netIncomeDeductions?: number | null;
            /** @description Net income after netIncomeDeductions */
            bottomLineNetIncome?: number | null;
            /** @description Basic earnings per share */
            eps?: number | null;
            epsDiluted?: number | null;
            /** @description Average basic shares outstanding */
            weightedAverageShsOut?: number | null;
            /** @description Average diluted shares outstanding */
            weightedAverageShsOutDil?: number | null;
        };
        BalanceSheet: {
            /**
             * Format: date
             * @description End of the fiscal period
             */
            date: string;
            symbol: string;
            reportedCurrency?: string | null;
            cik?: string | null;
            /** Format: date */
            filingDate?: string | null;
            acceptedDate?: string | null;
            fiscalYear: string;
            /** @description FY, or the fiscal quarter Q1 to Q4 */
            period: string;
            cashAndCashEquivalents?: number | null;
            shortTermInvestments?: number | null;
            cashAndShortTermInvestments?: number | null;
            netReceivables?: number | null;
            accountsReceivables?: number | null;
            otherReceivables?: number | null;
            inventory?: number | null;
            /** @description Prepaid expenses */
            prepaids?: number | null;
            otherCurrentAssets?: number | null;
            totalCurrentAssets?: number | null;
            propertyPlantEquipmentNet?: number | null;
            goodwill?: number | null;
            intangibleAssets?: number | null;
            goodwillAndIntangibleAssets?: number | null;
            longTermInvestments?: number | null;
            taxAssets?: number | null;
            otherNonCurrentAssets?: number | null;
            totalNonCurrentAssets?: number | null;
            otherAssets?: number | null;
            totalAssets?: number | null;
            totalPayables?: number | null;
            accountPayables?: number | null;
            otherPayables?: number | null;
            accruedExpenses?: number | null;
            shortTermDebt?: number | null;
            capitalLeaseObligationsCurrent?: number | null;
            taxPayables?: number | null;
            deferredRevenue?: number | null;
            otherCurrentLiabilities?: number | null;
            totalCurrentLiabilities?: number | null;
            longTermDebt?: number | null;
            /** @description Absent from trailing twelve-month rows */
            capitalLeaseObligationsNonCurrent?: number | null;
            deferredRevenueNonCurrent?: number | null;
            deferredTaxLiabilitiesNonCurrent?: number | null;
            otherNonCurrentLiabilities?: number | null;
            totalNonCurrentLiabilities?: number | null;
            otherLiabilities?: number | null;
            capitalLeaseObligations?: number | null;
            totalLiabilities?: number | null;
            treasuryStock?: number | null;
            preferredStock?: number | null;
            commonStock?: number | null;
            retainedEarnings?: number | null;
            additionalPaidInCapital?: number | null;
            accumulatedOtherComprehensiveIncomeLoss?: number | null;
            otherTotalStockholdersEquity?: number | null;
            /** @description Book value, without minority interest */
            totalStockholdersEquity?: number | null;
            totalEquity?: number | null;
            minorityInterest?: number | null;
            totalLiabilitiesAndTotalEquity?: number | null;
            totalInvestments?: number | null;
            totalDebt?: number | null;
            /** @description Total debt less cash and equivalents */
            netDebt?: number | null;
        };
        CashFlowStatement: {
            /**
             * Format: date
             * @description End of the fiscal period
             */
            date: string;
            symbol: string;
            reportedCurrency?: string | null;
            cik?: string | null;
            /** Format: date */
            filingDate?: string | null;
            acceptedDate?: string | null;
            fiscalYear: string;
            /** @description FY, or the fiscal quarter Q1 to Q4 */
            period: string;
            netIncome?: number | null;
            depreciationAndAmortization?: number | null;
            deferredIncomeTax?: number | null;
            stockBasedCompensation?: number | null;
            changeInWorkingCapital?: number | null;
            /** @description Cash effect of the change, not the balance */
            accountsReceivables?: number | null;
            /** @description Cash effect of the change, not the balance */
            inventory?: number | null;
            /** @description Cash effect of the change, not the balance */
            accountsPayables?: number | null;
            otherWorkingCapital?: number | null;
            otherNonCashItems?: number | null;
            netCashProvidedByOperatingActivities?: number | null;
            investmentsInPropertyPlantAndEquipment?: number | null;
            acquisitionsNet?: number | null;
            purchasesOfInvestments?: number | null;
            salesMaturitiesOfInvestments?: number | null;
            otherInvestingActivities?: number | null;
            netCashProvidedByInvestingActivities?: number | null;
            netDebtIssuance?: number | null;
            longTermNetDebtIssuance?: number | null;
            shortTermNetDebtIssuance?: number | null;
            netStockIssuance?: number | null;
            netCommonStockIssuance?: number | null;
            commonStockIssuance?: number | null;
            /** @description Share buybacks */
            commonStockRepurchased?: number | null;
            netPreferredStockIssuance?: number | null;
            netDividendsPaid?: number | null;
            commonDividendsPaid?: number | null;
            preferredDividendsPaid?: number | null;
            otherFinancingActivities?: number | null;
            netCashProvidedByFinancingActivities?: number | null;
            effectOfForexChangesOnCash?: number | null;
            netChangeInCash?: number | null;
            cashAtEndOfPeriod?: number | null;
            cashAtBeginningOfPeriod?: number | null;
            operatingCashFlow?: number | null;
            capitalExpenditure?: number | null;
            /** @description Operating cash flow less capital expenditure */
            freeCashFlow?: number | null;
            incomeTaxesPaid?: number | null;
            interestPaid?: number | null;
        };
        Ratios: {
            symbol: string;
            /**
             * Format: date
             * @description End of the fiscal period
             */
            date: string;
            fiscalYear: string;
            period: string;
            reportedCurrency?: string | null;
            grossProfitMargin?: number | null;
            ebitMargin?: number | null;
            ebitdaMargin?: number | null;
            operatingProfitMargin?: number | null;
            pretaxProfitMargin?: number | null;
            continuousOperationsProfitMargin?: number | null;
            netProfitMargin?: number | null;
            bottomLineProfitMargin?: number | null;
            receivablesTurnover?: number | null;
            payablesTurnover?: number | null;
            inventoryTurnover?: number | null;
            fixedAssetTurnover?: number | null;
            assetTurnover?: number | null;
            currentRatio?: number | null;
            quickRatio?: number | null;
            /** @description Net income plus depreciation, over liabilities */
            solvencyRatio?: number | null;
            cashRatio?: number | null;
            /** @description P/E */
            priceToEarningsRatio?: number | null;
            /** @description PEG */
            priceToEarningsGrowthRatio?: number | null;
            forwardPriceToEarningsGrowthRatio?: number | null;
            priceToEarningsDilutedRatio?: number | null;
            priceToEarningsDilutedGrowthRatio?: number | null;
            /** @description P/B */
            priceToBookRatio?: number | null;
            /** @description P/S */
            priceToSalesRatio?: number | null;
            priceToFreeCashFlowRatio?: number | null;
            priceToOperatingCashFlowRatio?: number | null;
            debtToAssetsRatio?: number | null;
            debtToEquityRatio?: number | null;
            debtToCapitalRatio?: number | null;
            longTermDebtToCapitalRatio?: number | null;
            /** @description Assets over equity */
            financialLeverageRatio?: number | null;
            workingCapitalTurnoverRatio?: number | null;
            operatingCashFlowRatio?: number | null;
            operatingCashFlowSalesRatio?: number | null;
            freeCashFlowOperatingCashFlowRatio?: number | null;
            debtServiceCoverageRatio?: number | null;
            /** @description 0 when no interest expense is reported */
            interestCoverageRatio?: number | null;
            shortTermOperatingCashFlowCoverageRatio?: number | null;
            operatingCashFlowCoverageRatio?: number | null;
            capitalExpenditureCoverageRatio?: number | null;
            dividendPaidAndCapexCoverageRatio?: number | null;
            dividendPayoutRatio?: number | null;
            dividendYield?: number | null;
            dividendYieldPercentage?: number | null;
            revenuePerShare?: number | null;
            netIncomePerShare?: number | null;
            interestDebtPerShare?: number | null;
            cashPerShare?: number | null;
            bookValuePerShare?: number | null;
            tangibleBookValuePerShare?: number | null;
            shareholdersEquityPerShare?: number | null;
            operatingCashFlowPerShare?: number | null;
            capexPerShare?: number | null;
            freeCashFlowPerShare?: number | null;
            /** @description Net income over pre-tax income */
            netIncomePerEBT?: number | null;
            /** @description Pre-tax over operating income */
            ebtPerEbit?: number | null;
            priceToFairValue?: number | null;
            debtToMarketCap?: number | null;
            effectiveTaxRate?: number | null;
            /** @description EV/EBITDA */
            enterpriseValueMultiple?: number | null;
            dividendPerShare?: number | null;
        };
        KeyMetrics: {
            symbol: string;
            /**
             * Format: date
             * @description End of the fiscal period
             */
            date: string;
            fiscalYear: string;
            period: string;
            reportedCurrency?: string | null;
            marketCap?: number | null;
            enterpriseValue?: number | null;
            evToSales?: number | null;
            evToOperatingCashFlow?: number | null;
            evToFreeCashFlow?: number | null;
            evToEBITDA?: number | null;
            netDebtToEBITDA?: number | null;
            currentRatio?: number | null;
            /** @description Operating cash flow over net income */
            incomeQuality?: number | null;
            /** @description Graham's price ceiling, from EPS and book value per share */
            grahamNumber?: number | null;
            /** @description Net-net working capital per share */
            grahamNetNet?: number | null;
            /** @description Net income over pre-tax income */
            taxBurden?: number | null;
            /** @description Pre-tax income over EBIT */
            interestBurden?: number | null;
            workingCapital?: number | null;
            investedCapital?: number | null;
            returnOnAssets?: number | null;
            operatingReturnOnAssets?: number | null;
            returnOnTangibleAssets?: number | null;
            returnOnEquity?: number | null;
            returnOnInvestedCapital?: number | null;
            returnOnCapitalEmployed?: number | null;
            earningsYield?: number | null;
            freeCashFlowYield?: number | null;
            capexToOperatingCashFlow?: number | null;
            capexToDepreciation?: number | null;
            capexToRevenue?: number | null;
            salesGeneralAndAdministrativeToRevenue?: number | null;
            /** @description Research and development (R&D) over revenue */
            researchAndDevelopementToRevenue?: number | null;
            stockBasedCompensationToRevenue?: number | null;
            intangiblesToTotalAssets?: number | null;
            averageReceivables?: number | null;
            averagePayables?: number | null;
            averageInventory?: number | null;
            daysOfSalesOutstanding?: number | null;
            daysOfPayablesOutstanding?: number | null;
            daysOfInventoryOutstanding?: number | null;
            /** @description Days */
            operatingCycle?: number | null;
            /** @description Days */
            cashConversionCycle?: number | null;
            freeCashFlowToEquity?: number | null;
            freeCashFlowToFirm?: number | null;
            tangibleAssetValue?: number | null;
            netCurrentAssetValue?: number | null;
        };
        RatiosTtm: {
            symbol: string;
            grossProfitMarginTTM?: number | null;
            ebitMarginTTM?: number | null;
            ebitdaMarginTTM?: number | null;
            operatingProfitMarginTTM?: number | null;
            pretaxProfitMarginTTM?: number | null;
            continuousOperationsProfitMarginTTM?: number | null;
            netProfitMarginTTM?: number | null;
            bottomLineProfitMarginTTM?: number | null;
            receivablesTurnoverTTM?: number | null;
            payablesTurnoverTTM?: number | null;
            inventoryTurnoverTTM?: number | null;
            fixedAssetTurnoverTTM?: number | null;
            assetTurnoverTTM?: number | null;
            currentRatioTTM?: number | null;
            quickRatioTTM?: number | null;
            /** @description Net income plus depreciation, over liabilities */
            solvencyRatioTTM?: number | null;
            cashRatioTTM?: number | null;
            /** @description P/E */
            priceToEarningsRatioTTM?: number | null;
            /** @description PEG */
            priceToEarningsGrowthRatioTTM?: number | null;
            forwardPriceToEarningsGrowthRatioTTM?: number | null;
            priceToEarningsDilutedRatioTTM?: number | null;
            priceToEarningsDilutedGrowthRatioTTM?: number | null;
            /** @description P/B */
            priceToBookRatioTTM?: number | null;
            /** @description P/S */
            priceToSalesRatioTTM?: number | null;
            priceToFreeCashFlowRatioTTM?: number | null;
            priceToOperatingCashFlowRatioTTM?: number | null;
            debtToAssetsRatioTTM?: number | null;
            debtToEquityRatioTTM?: number | null;
            debtToCapitalRatioTTM?: number | null;
            longTermDebtToCapitalRatioTTM?: number | null;
            /** @description Assets over equity */
            financialLeverageRatioTTM?: number | null;
            workingCapitalTurnoverRatioTTM?: number | null;
            operatingCashFlowRatioTTM?: number | null;
            operatingCashFlowSalesRatioTTM?: number | null;
            freeCashFlowOperatingCashFlowRatioTTM?: number | null;
            debtServiceCoverageRatioTTM?: number | null;
            /** @description 0 when no interest expense is reported */
            interestCoverageRatioTTM?: number | null;
            shortTermOperatingCashFlowCoverageRatioTTM?: number | null;
            operatingCashFlowCoverageRatioTTM?: number | null;
            capitalExpenditureCoverageRatioTTM?: number | null;
            dividendPaidAndCapexCoverageRatioTTM?: number | null;
            dividendPayoutRatioTTM?: number | null;
            dividendYieldTTM?: number | null;
            enterpriseValueTTM?: number | null;
            revenuePerShareTTM?: number | null;
            netIncomePerShareTTM?: number | null;
            interestDebtPerShareTTM?: number | null;
            cashPerShareTTM?: number | null;
            bookValuePerShareTTM?: number | null;
            tangibleBookValuePerShareTTM?: number | null;
            shareholdersEquityPerShareTTM?: number | null;
            operatingCashFlowPerShareTTM?: number | null;
            capexPerShareTTM?: number | null;
            freeCashFlowPerShareTTM?: number | null;
            /** @description Net income over pre-tax income */
            netIncomePerEBTTTM?: number | null;
            /** @description Pre-tax over operating income */
            ebtPerEbitTTM?: number | null;
            priceToFairValueTTM?: number | null;
            debtToMarketCapTTM?: number | null;
            effectiveTaxRateTTM?: number | null;
            /** @description EV/EBITDA */
            enterpriseValueMultipleTTM?: number | null;
            dividendPerShareTTM?: number | null;
        };
        KeyMetricsTtm: {
            symbol: string;
            marketCap?: number | null;
            enterpriseValueTTM?: number | null;
            evToSalesTTM?: number | null;
            evToOperatingCashFlowTTM?: number | null;
            evToFreeCashFlowTTM?: number | null;
            evToEBITDATTM?: number | null;
            netDebtToEBITDATTM?: number | null;
            currentRatioTTM?: number | null;
            /** @description Operating cash flow over net income */
            incomeQualityTTM?: number | null;
            /** @description Graham's price ceiling, from EPS and book value per share */
            grahamNumberTTM?: number | null;
            /** @description Net-net working capital per share */
            grahamNetNetTTM?: number | null;
            /** @description Net income over pre-tax income */
            taxBurdenTTM?: number | null;
            /** @description Pre-tax income over EBIT */
            interestBurdenTTM?: number | null;
            workingCapitalTTM?: number | null;
            investedCapitalTTM?: number | null;
            returnOnAssetsTTM?: number | null;
            operatingReturnOnAssetsTTM?: number | null;
            returnOnTangibleAssetsTTM?: number | null;
            returnOnEquityTTM?: number | null;
            returnOnInvestedCapitalTTM?: number | null;
            returnOnCapitalEmployedTTM?: number | null;
            earningsYieldTTM?: number | null;
            freeCashFlowYieldTTM?: number | null;
            capexToOperatingCashFlowTTM?: number | null;
            capexToDepreciationTTM?: number | null;
            capexToRevenueTTM?: number | null;
            salesGeneralAndAdministrativeToRevenueTTM?: number | null;
            /** @description Research and development (R&D) over revenue */
            researchAndDevelopementToRevenueTTM?: number | null;
            stockBasedCompensationToRevenueTTM?: number | null;
            intangiblesToTotalAssetsTTM?: number | null;
            averageReceivablesTTM?: number | null;
            averagePayablesTTM?: number | null;
            averageInventoryTTM?: number | null;
            daysOfSalesOutstandingTTM?: number | null;
            daysOfPayablesOutstandingTTM?: number | null;
            daysOfInventoryOutstandingTTM?: number | null;
            /** @description Days */
            operatingCycleTTM?: number | null;
            /** @description Days */
            cashConversionCycleTTM?: number | null;
            freeCashFlowToEquityTTM?: number | null;
            freeCashFlowToFirmTTM?: number | null;
            tangibleAssetValueTTM?: number | null;
            netCurrentAssetValueTTM?: number | null;
        };
        FinancialScores: {
            symbol: string;
            reportedCurrency?: string | null;
            /** @description Below 1.8 suggests distress, above 3 safety */
            altmanZScore?: number | null;
            /** @description 0 (weak) to 9 (strong) */
            piotroskiScore?: number | null;
            workingCapital?: number | null;
            totalAssets?: number | null;
            retainedEarnings?: number | null;
            ebit?: number | null;
            marketCap?: number | null;
            totalLiabilities?: number | null;
            revenue?: number | null;
        };
        OwnerEarnings: {
            symbol: string;
            reportedCurrency?: string | null;
            fiscalYear: string;
            period: string;
            /**
             * Format: date
             * @description End of the fiscal period
             */
            date: string;
            averagePPE?: number | null;
            maintenanceCapex?: number | null;
            ownersEarnings?: number | null;
            growthCapex?: number | null;
            ownersEarningsPerShare?: number | null;
        };
        EnterpriseValue: {
            symbol: string;
            /**
             * Format: date
             * @description End of the fiscal period
             */
            date: string;
            stockPrice?: number | null;
            numberOfShares?: number | null;
            marketCapitalization?: number | null;
            /** @description Cash, which is subtracted */
            minusCashAndCashEquivalents?: number | null;
            /** @description Debt, which is added */
            addTotalDebt?: number | null;
            enterpriseValue?: number | null;
        };
        FinancialGrowth: {
            symbol: string;
            /**
             * Format: date
             * @description End of the fiscal period
             */
            date: string;
            fiscalYear: string;
            period: string;
            reportedCurrency?: string | null;
            revenueGrowth?: number | null;
            grossProfitGrowth?: number | null;
            /** @description EBIT growth */
            ebitgrowth?: number | null;
            operatingIncomeGrowth?: number | null;
            netIncomeGrowth?: number | null;
            /** @description EPS growth */
            epsgrowth?: number | null;
            /** @description Diluted EPS growth */
            epsdilutedGrowth?: number | null;
            weightedAverageSharesGrowth?: number | null;
            weightedAverageSharesDilutedGrowth?: number | null;
            dividendsPerShareGrowth?: number | null;
            operatingCashFlowGrowth?: number | null;
            receivablesGrowth?: number | null;
            inventoryGrowth?: number | null;
            assetGrowth?: number | null;
            bookValueperShareGrowth?: number | null;
            debtGrowth?: number | null;
            /** @description R&D expense growth */
            rdexpenseGrowth?: number | null;
            /** @description SG&A expense growth */
            sgaexpensesGrowth?: number | null;
            freeCashFlowGrowth?: number | null;
            tenYRevenueGrowthPerShare?: number | null;
            fiveYRevenueGrowthPerShare?: number | null;
            threeYRevenueGrowthPerShare?: number | null;
            tenYOperatingCFGrowthPerShare?: number | null;
            fiveYOperatingCFGrowthPerShare?: number | null;
            threeYOperatingCFGrowthPerShare?: number | null;
            tenYNetIncomeGrowthPerShare?: number | null;
            fiveYNetIncomeGrowthPerShare?: number | null;
            threeYNetIncomeGrowthPerShare?: number | null;
            tenYShareholdersEquityGrowthPerShare?: number | null;
            fiveYShareholdersEquityGrowthPerShare?: number | null;
            threeYShareholdersEquityGrowthPerShare?: number | null;
            tenYDividendperShareGrowthPerShare?: number | null;
            fiveYDividendperShareGrowthPerShare?: number | null;
            threeYDividendperShareGrowthPerShare?: number | null;
            ebitdaGrowth?: number | null;
            growthCapitalExpenditure?: number | null;
            tenYBottomLineNetIncomeGrowthPerShare?: number | null;
            fiveYBottomLineNetIncomeGrowthPerShare?: number | null;
            threeYBottomLineNetIncomeGrowthPerShare?: number | null;
        };
        IncomeGrowth: {
            symbol: string;
            /**
             * Format: date
             * @description End of the fiscal period
             */
            date: string;
            fiscalYear: string;
            period: string;
            reportedCurrency?: string | null;
            growthRevenue?: number | null;
            growthCostOfRevenue?: number | null;
            growthGrossProfit?: number | null;
            growthGrossProfitRatio?: number | null;
            growthResearchAndDevelopmentExpenses?: number | null;
            growthGeneralAndAdministrativeExpenses?: number | null;
            growthSellingAndMarketingExpenses?: number | null;
            growthOtherExpenses?: number | null;
            growthOperatingExpenses?: number | null;
            growthCostAndExpenses?: number | null;
            growthInterestIncome?: number | null;
            growthInterestExpense?: number | null;
            growthDepreciationAndAmortization?: number | null;
            growthEBITDA?: number | null;
            growthOperatingIncome?: number | null;
            growthIncomeBeforeTax?: number | null;
            growthIncomeTaxExpense?: number | null;
            growthNetIncome?: number | null;
            growthEPS?: number | null;
            growthEPSDiluted?: number | null;
            growthWeightedAverageShsOut?: number | null;
            growthWeightedAverageShsOutDil?: number | null;
            growthEBIT?: number | null;
            growthNonOperatingIncomeExcludingInterest?: number | null;
            growthNetInterestIncome?: number | null;
            growthTotalOtherIncomeExpensesNet?: number | null;
            growthNetIncomeFromContinuingOperations?: number | null;
            growthOtherAdjustmentsToNetIncome?: number | null;
            growthNetIncomeDeductions?: number | null;
        };
        BalanceSheetGrowth: {
            symbol: string;
            /**
             * Format: date
             * @description End of the fiscal period
             */
            date: string;
            fiscalYear: string;
            period: string;
            reportedCurrency?: string | null;
            growthCashAndCashEquivalents?: number | null;
            growthShortTermInvestments?: number | null;
            growthCashAndShortTermInvestments?: number | null;
            growthNetReceivables?: number | null;
            growthInventory?: number | null;
            growthOtherCurrentAssets?: number | null;
            growthTotalCurrentAssets?: number | null;
            growthPropertyPlantEquipmentNet?: number | null;
            growthGoodwill?: number | null;
            growthIntangibleAssets?: number | null;
            growthGoodwillAndIntangibleAssets?: number | null;
            growthLongTermInvestments?: number | null;
            growthTaxAssets?: number | null;
            growthOtherNonCurrentAssets?: number | null;
            growthTotalNonCurrentAssets?: number | null;
            growthOtherAssets?: number | null;
            growthTotalAssets?: number | null;
            growthAccountPayables?: number | null;
            growthShortTermDebt?: number | null;
            growthTaxPayables?: number | null;
            growthDeferredRevenue?: number | null;
            growthOtherCurrentLiabilities?: number | null;
            growthTotalCurrentLiabilities?: number | null;
            growthLongTermDebt?: number | null;
            growthDeferredRevenueNonCurrent?: number | null;
            growthDeferredTaxLiabilitiesNonCurrent?: number | null;
            growthOtherNonCurrentLiabilities?: number | null;
            growthTotalNonCurrentLiabilities?: number | null;
            growthOtherLiabilities?: number | null;
            growthTotalLiabilities?: number | null;
            growthPreferredStock?: number | null;
            growthCommonStock?: number | null;
            growthRetainedEarnings?: number | null;
            growthAccumulatedOtherComprehensiveIncomeLoss?: number | null;
            growthOthertotalStockholdersEquity?: number | null;
            growthTotalStockholdersEquity?: number | null;
            growthMinorityInterest?: number | null;
            growthTotalEquity?: number | null;
            growthTotalLiabilitiesAndStockholdersEquity?: number | null;
            growthTotalInvestments?: number | null;
            growthTotalDebt?: number | null;
            growthNetDebt?: number | null;
            growthAccountsReceivables?: number | null;
            growthOtherReceivables?: number | null;
            growthPrepaids?: number | null;
            growthTotalPayables?: number | null;
            growthOtherPayables?: number | null;
            growthAccruedExpenses?: number | null;
            growthCapitalLeaseObligationsCurrent?: number | null;
            growthAdditionalPaidInCapital?: number | null;
            growthTreasuryStock?: number | null;
        };
        CashFlowGrowth: {
            symbol: string;
            /**
             * Format: date
             * @description End of the fiscal period
             */
            date: string;
            fiscalYear: string;
            period: string;
            reportedCurrency?: string | null;
            growthNetIncome?: number | null;
            growthDepreciationAndAmortization?: number | null;
            growthDeferredIncomeTax?: number | null;
            growthStockBasedCompensation?: number | null;
            growthChangeInWorkingCapital?: number | null;
            growthAccountsReceivables?: number | null;
            growthInventory?: number | null;
            growthAccountsPayables?: number | null;
            growthOtherWorkingCapital?: number | null;
            growthOtherNonCashItems?: number | null;
            growthNetCashProvidedByOperatingActivites?: number | null;
            growthInvestmentsInPropertyPlantAndEquipment?: number | null;
            growthAcquisitionsNet?: number | null;
            growthPurchasesOfInvestments?: number | null;
            growthSalesMaturitiesOfInvestments?: number | null;
            growthOtherInvestingActivites?: number | null;
            growthNetCashUsedForInvestingActivites?: number | null;
            growthDebtRepayment?: number | null;
            growthCommonStockIssued?: number | null;
            growthCommonStockRepurchased?: number | null;
            growthDividendsPaid?: number | null;
            growthOtherFinancingActivites?: number | null;
            growthNetCashUsedProvidedByFinancingActivities?: number | null;
            growthEffectOfForexChangesOnCash?: number | null;
            growthNetChangeInCash?: number | null;
            growthCashAtEndOfPeriod?: number | null;
            growthCashAtBeginningOfPeriod?: number | null;
            growthOperatingCashFlow?: number | null;
            growthCapitalExpenditure?: number | null;
            growthFreeCashFlow?: number | null;
            growthNetDebtIssuance?: number | null;
            growthLongTermNetDebtIssuance?: number | null;
            growthShortTermNetDebtIssuance?: number | null;
            growthNetStockIssuance?: number | null;
            growthPreferredDividendsPaid?: number | null;
            growthIncomeTaxesPaid?: number | null;
            growthInterestPaid?: number | null;
        };
        RevenueSegments: {
            symbol: string;
            fiscalYear: number;
            period: string;
            reportedCurrency?: string | null;
            /**
             * Format: date
             * @description End of the fiscal period
             */
            date: string;
            /** @description Revenue under the company's own segment names */
            data?: {
                [key: string]: number | null;
            } | null;
        };
        ReportedStatement: {
            symbol: string;
            fiscalYear: number;
            period: string;
            reportedCurrency?: string | null;
            /** Format: date */
            date: string;
            /** @description Values under lower-case XBRL tags, which differ between filers */
            data?: {
                [key: string]: string | number | null;
            } | null;
        };
        AvailableReport: {
            symbol: string;
            fiscalYear: number;
            period: string;
            linkJson?: string | null;
            linkXlsx?: string | null;
        };
        /** @description Every other key is a section title, cut to about 30 characters, that holds the rows of its table */
        FinancialReport: {
            symbol: string;
            period: string;
            /** @description Fiscal year */
            year?: string | null;
        } & {
            [key: string]: unknown[] | null;
        };
        StatementUpdate: {
            symbol: string;
            calendarYear?: number | null;
            period: string;
            /**
             * Format: date
             * @description End of the fiscal period
             */
            date: string;
            /** @description When FMP loaded the statement */
            dateAdded?: string | null;
        };
        IndicatorBar: {
            /** @description Start of the bar, in New York time for US listings; daily bars carry a dummy 00:00:00 */
            date: string;
            open?: number | null;
            high?: number | null;
            low?: number | null;
            close?: number | null;
            volume?: number | null;
        };
        SmaBar: components["schemas"]["IndicatorBar"] & {
            /** @description Simple moving average */
            sma?: number | null;
        };
        EmaBar: components["schemas"]["IndicatorBar"] & {
            /** @description Exponential moving average */
            ema?: number | null;
        };
        WmaBar: components["schemas"]["IndicatorBar"] & {
            /** @description Weighted moving average */
            wma?: number | null;
        };
        DemaBar: components["schemas"]["IndicatorBar"] & {
            /** @description Double exponential moving average */
            dema?: number | null;
        };
        TemaBar: components["schemas"]["IndicatorBar"] & {
            /** @description Triple exponential moving average */
            tema?: number | null;
        };
        RsiBar: components["schemas"]["IndicatorBar"] & {
            /** @description Relative strength index, 0 to 100 */
            rsi?: number | null;
        };
        AdxBar: components["schemas"]["IndicatorBar"] & {
            /** @description Average directional index, 0 to 100 */
            adx?: number | null;
        };
        WilliamsBar: components["schemas"]["IndicatorBar"] & {
            /** @description Williams %R */
            williams?: number | null;
        };
        StandardDeviationBar: components["schemas"]["IndicatorBar"] & {
            /** @description Standard deviation of the closes */
            standardDeviation?: number | null;
        };
    };
    responses: never;
    parameters: {
        /**
         * @description Ticker(s)
         * @example AAPL
         */
        symbol: string;
        /**
         * @description Ticker(s)
         * @example AAPL
         */
        optionalSymbol: string;
        /**
         * @description Tickers, comma-separated
         * @example AAPL,MSFT
         */
        symbols: string;
        /**
         * @description SEC CIK number
         * @example 320193
         */
        cik: string;
        /**
         * @description YYYY-MM-DD
         * @example 2026-01-05
         */
        from: string;
        /**
         * @description YYYY-MM-DD
         * @example 2026-01-30
         */
        to: string;
        /**
         * @description From 0
         * @example 0
         */
        page: number;
        /**
         * @description YYYY-MM-DD
         * @example 2026-01-05
         */
        localFrom: string;
        /**
         * @description YYYY-MM-DD
         * @example 2026-01-30
         */
        localTo: string;
        /**
         * @description YYYY-MM-DD
         * @example 2026-01-30
         */
        toToday: string;
        /**
         * @description YYYY-MM-DD; default 5 years back
         * @example 2026-01-05
         */
        fromFiveYearsAgo: string;
        /**
         * @description YYYY-MM-DD; default a year back
         * @example 2026-01-05
         */
        fromOneYearAgo: string;
        /**
         * @description YYYY-MM-DD; default 85 days back
         * @example 2026-01-05
         */
        fromThreeMonthsAgo: string;
        /**
         * @description YYYY-MM-DD; default a month back
         * @example 2026-01-05
         */
        fromOneMonthAgo: string;
        /**
         * @description YYYY-MM-DD; default recent bars
         * @example 2026-01-05
         */
        fromOneWindowAgo: string;
        /**
         * @description YYYY-MM-DD; default today
         * @example 2026-01-05
         */
        fromToday: string;
        /**
         * @description YYYY-MM-DD; default a week ahead
         * @example 2026-01-30
         */
        toNextWeek: string;
        /**
         * @description Rows
         * @example 5
         */
        limit5: number;
        /**
         * @description Rows
         * @example 20
         */
        limit20: number;
        /**
         * @description Rows
         * @example 100
         */
        limit100: number;
        /**
         * @description Rows
         * @example 10
         */
        localLimit: number;
        /**
         * @description Fiscal
         * @example annual
         */
        period: "annual" | "quarter" | "FY" | "Q1" | "Q2" | "Q3" | "Q4";
        /**
         * @description TipRanks analyst id
         * @example 3c6eb8cf1347a4e5757e628fccb684a93abee587
         */
        analystExpertUID: string;
        /**
         * @description YYYY-MM-DD; default today
         * @example 2026-06-10
         */
        analystAsOf: string;
        /**
         * @description Keep targets in original currency
         * @example false
         */
        analystNonadjusted: boolean;
        /**
         * @description Fiscal year
         * @example 2025
         */
        bulkYear: number;
        /**
         * @description Fiscal; FY is annual
         * @example FY
         */
        bulkPeriod: "FY" | "Q1" | "Q2" | "Q3" | "Q4";
        /**
         * @description Slice, from 0
         * @example 0
         */
        bulkPart: number;
        /**
         * @description YYYY-MM-DD; default 30 days ahead
         * @example 2026-01-30
         */
        calendarToNextMonth: string;
        /**
         * @description Add time of day, fiscal period
         * @example true
         */
        calendarIncludeReportTimes: boolean;
        /**
         * @description Futures code(s), e.g. GC, NG, ES
         * @example GC
         */
        cotContract: string;
        /**
         * @description Fraction: 0.1 is 10%
         * @example 0.1
         */
        dcfRevenueGrowthPct: number;
        /**
         * @description Fraction of revenue
         * @example 0.03
         */
        dcfCapitalExpenditurePct: number;
        /**
         * @description Fraction
         * @example 0.15
         */
        dcfTaxRate: number;
        /**
         * @description Percent: 3 is 3%; below WACC
         * @example 3
         */
        dcfLongTermGrowthRate: number;
        /**
         * @description Percent
         * @example 4
         */
        dcfCostOfDebt: number;
        /**
         * @description Percent
         * @example 9.5
         */
        dcfCostOfEquity: number;
        /**
         * @description Percent
         * @example 4.7
         */
        dcfMarketRiskPremium: number;
        /**
         * @description Equity beta
         * @example 1.2
         */
        dcfBeta: number;
        /**
         * @description Percent
         * @example 4
         */
        dcfRiskFreeRate: number;
        /**
         * @description The manager's SEC CIK
         * @example 1067983
         */
        form13FFilerCik: string;
        /**
         * @description Calendar
         * @example 2024
         */
        form13FYear: number;
        /**
         * @description Calendar
         * @example 1
         */
        form13FQuarter: number;
        /**
         * @description Fund ticker(s)
         * @example SPY
         */
        fundFund: string;
        /**
         * @description The fund's SEC CIK
         * @example 884394
         */
        fundFundCik: string;
        /**
         * @description Member's Bioguide ID, e.g. W000802
         * @example W000802
         */
        governmentTradingMemberId: string;
        /**
         * @description Member's Bioguide ID, e.g. W000802
         * @example W000802
         */
        governmentTradingOptionalMemberId: string;
        /**
         * @description Short code, e.g. NYSE
         * @example NASDAQ
         */
        marketHoursExchange: string;
        /**
         * @description Unix seconds; default now
         * @example 1769527402
         */
        marketHoursTimestamp: number;
        /**
         * @description NASDAQ, NYSE or AMEX
         * @example NASDAQ
         */
        marketPerformanceExchange: string;
        /**
         * @description YYYY-MM-DD; default last weekday
         * @example 2024-12-31
         */
        marketPerformanceDay: string;
        /**
         * @description e.g. Energy
         * @example Energy
         */
        marketPerformanceSector: string;
        /**
         * @description e.g. Energy
         * @example Energy
         */
        marketPerformanceOptionalSector: string;
        /**
         * @description e.g. Biotechnology
         * @example Biotechnology
         */
        marketPerformanceIndustry: string;
        /**
         * @description e.g. Biotechnology
         * @example Biotechnology
         */
        marketPerformanceOptionalIndustry: string;
        /**
         * @description Filters the top 50
         * @example NASDAQ
         */
        marketPerformanceMoverExchange: string;
        /**
         * @description Rows
         * @example 10
         */
        marketPerformanceMoverLimit: number;
        /**
         * @description false for all quote fields
         * @example true
         */
        quotesShort: boolean;
        /**
         * @description Short code, e.g. NYSE
         * @example NASDAQ
         */
        searchExchange: string;
        /**
         * @description Only this form, e.g. 10-K
         * @example 10-K
         */
        secFilingsLocalFormType: string;
        /**
         * @description SEC CIK number
         * @example 320193
         */
        secFilingsOptionalCik: string;
        /**
         * @description Fiscal
         * @example annual
         */
        statementsSegmentPeriod: "annual" | "quarter";
        /**
         * @description Fiscal year
         * @example 2024
         */
        statementsReportYear: number;
        /**
         * @description Fiscal; FY is the 10-K
         * @example FY
         */
        statementsReportPeriod: "FY" | "Q1" | "Q2" | "Q3" | "Q4";
        /**
         * @description Bars to look back
         * @example 14
         */
        technicalIndicatorsPeriodLength: number;
        /**
         * @description Bar size
         * @example 1day
         */
        technicalIndicatorsTimeframe: "1min" | "5min" | "15min" | "30min" | "1hour" | "4hour" | "1day";
    };
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    getAcquisitionOwnership: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: number;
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
                    "application/json": components["schemas"]["BeneficialOwner"][];
                };
            };
        };
    };
    getActivelyTradingList: {
        parameters: {
            query?: {
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["NamedSymbol"][];
                };
            };
        };
    };
    getAftermarketQuote: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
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
                    "application/json": components["schemas"]["AftermarketQuote"][];
                };
            };
        };
    };
    getAftermarketTrade: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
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
                    "application/json": components["schemas"]["AftermarketTrade"][];
                };
            };
        };
    };
    getAllExchangeMarketHours: {
        parameters: {
            query?: {
                /**
                 * @description Unix seconds; default now
                 * @example 1769527402
                 */
                timestamp?: components["parameters"]["marketHoursTimestamp"];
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
                    "application/json": components["schemas"]["MarketHours"][];
                };
            };
        };
    };
    getAllIndustryClassification: {
        parameters: {
            query?: {
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
                /**
                 * @description Rows
                 * @example 100
                 */
                limit?: components["parameters"]["limit100"];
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
                    "application/json": components["schemas"]["ClassifiedCompany"][];
                };
            };
        };
    };
    getAnalystEstimates: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Fiscal
                 * @example annual
                 */
                period?: "annual" | "quarter";
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
                /**
                 * @description YYYY-MM-DD; default today
                 * @example 2026-01-05
                 */
                from?: string;
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["localTo"];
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
                    "application/json": components["schemas"]["AnalystEstimate"][];
                };
            };
        };
    };
    getAvailableCountries: {
        parameters: {
            query?: never;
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
                    "application/json": components["schemas"]["Country"][];
                };
            };
        };
    };
    getAvailableExchanges: {
        parameters: {
            query?: {
                /**
                 * @description Add further exchanges
                 * @example true
                 */
                extended?: boolean;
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
                    "application/json": components["schemas"]["Exchange"][];
                };
            };
        };
    };
    getAvailableIndustries: {
        parameters: {
            query?: never;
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
                    "application/json": components["schemas"]["Industry"][];
                };
            };
        };
    };
    getAvailableSectors: {
        parameters: {
            query?: never;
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
                    "application/json": components["schemas"]["Sector"][];
                };
            };
        };
    };
    getBalanceSheetStatement: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Fiscal
                 * @example annual
                 */
                period?: components["parameters"]["period"];
                /**
                 * @description Rows
                 * @example 5
                 */
                limit?: components["parameters"]["limit5"];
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
                    "application/json": components["schemas"]["BalanceSheet"][];
                };
            };
        };
    };
    getBalanceSheetStatementAsReported: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Fiscal
                 * @example annual
                 */
                period?: components["parameters"]["period"];
                /**
                 * @description Rows
                 * @example 5
                 */
                limit?: components["parameters"]["limit5"];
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
                    "application/json": components["schemas"]["ReportedStatement"][];
                };
            };
        };
    };
    getBalanceSheetStatementsBulk: {
        parameters: {
            query: {
                /**
                 * @description Fiscal year
                 * @example 2025
                 */
                year: components["parameters"]["bulkYear"];
                /**
                 * @description Fiscal; FY is annual
                 * @example FY
                 */
                period: components["parameters"]["bulkPeriod"];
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
                    "text/csv": components["schemas"]["BalanceSheet"][];
                };
            };
        };
    };
    getBalanceSheetStatementGrowth: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Fiscal
                 * @example annual
                 */
                period?: components["parameters"]["period"];
                /**
                 * @description Rows
                 * @example 5
                 */
                limit?: components["parameters"]["limit5"];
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
                    "application/json": components["schemas"]["BalanceSheetGrowth"][];
                };
            };
        };
    };
    getBalanceSheetGrowthBulk: {
        parameters: {
            query: {
                /**
                 * @description Fiscal year
                 * @example 2025
                 */
                year: components["parameters"]["bulkYear"];
                /**
                 * @description Fiscal; FY is annual
                 * @example FY
                 */
                period: components["parameters"]["bulkPeriod"];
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
                    "text/csv": components["schemas"]["BalanceSheetGrowth"][];
                };
            };
        };
    };
    getBalanceSheetStatementTTM: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Rows
                 * @example 5
                 */
                limit?: components["parameters"]["limit5"];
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
                    "application/json": components["schemas"]["BalanceSheet"][];
                };
            };
        };
    };
    getBatchAftermarketQuote: {
        parameters: {
            query: {
                /**
                 * @description Tickers, comma-separated
                 * @example AAPL,MSFT
                 */
                symbols: components["parameters"]["symbols"];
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
                    "application/json": components["schemas"]["AftermarketQuote"][];
                };
            };
        };
    };
    getBatchAftermarketTrade: {
        parameters: {
            query: {
                /**
                 * @description Tickers, comma-separated
                 * @example AAPL,MSFT
                 */
                symbols: components["parameters"]["symbols"];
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
                    "application/json": components["schemas"]["AftermarketTrade"][];
                };
            };
        };
    };
    getCommodityQuotes: {
        parameters: {
            query?: {
                /**
                 * @description false for all quote fields
                 * @example true
                 */
                short?: components["parameters"]["quotesShort"];
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["QuoteOrShortQuote"][];
                };
            };
        };
    };
    getCryptoQuotes: {
        parameters: {
            query?: {
                /**
                 * @description false for all quote fields
                 * @example true
                 */
                short?: components["parameters"]["quotesShort"];
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["QuoteOrShortQuote"][];
                };
            };
        };
    };
    getETFQuotes: {
        parameters: {
            query?: {
                /**
                 * @description false for all quote fields
                 * @example true
                 */
                short?: components["parameters"]["quotesShort"];
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["QuoteOrShortQuote"][];
                };
            };
        };
    };
    getExchangeQuotes: {
        parameters: {
            query: {
                /**
                 * @description Code, such as NYSE
                 * @example NASDAQ
                 */
                exchange: string;
                /**
                 * @description false for all quote fields
                 * @example true
                 */
                short?: components["parameters"]["quotesShort"];
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["QuoteOrShortQuote"][];
                };
            };
        };
    };
    getForexQuotes: {
        parameters: {
            query?: {
                /**
                 * @description false for all quote fields
                 * @example true
                 */
                short?: components["parameters"]["quotesShort"];
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["QuoteOrShortQuote"][];
                };
            };
        };
    };
    getIndexQuotes: {
        parameters: {
            query?: {
                /**
                 * @description false for all quote fields
                 * @example true
                 */
                short?: components["parameters"]["quotesShort"];
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["QuoteOrShortQuote"][];
                };
            };
        };
    };
    getMutualFundQuotes: {
        parameters: {
            query?: {
                /**
                 * @description false for all quote fields
                 * @example true
                 */
                short?: components["parameters"]["quotesShort"];
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["QuoteOrShortQuote"][];
                };
            };
        };
    };
    getBatchQuotes: {
        parameters: {
            query: {
                /**
                 * @description Tickers, comma-separated
                 * @example AAPL,MSFT
                 */
                symbols: components["parameters"]["symbols"];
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
                    "application/json": components["schemas"]["Quote"][];
                };
            };
        };
    };
    getBatchQuotesShort: {
        parameters: {
            query: {
                /**
                 * @description Tickers, comma-separated
                 * @example AAPL,MSFT
                 */
                symbols: components["parameters"]["symbols"];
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
                    "application/json": components["schemas"]["ShortQuote"][];
                };
            };
        };
    };
    getBiggestGainers: {
        parameters: {
            query?: {
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["marketPerformanceMoverLimit"];
                /**
                 * @description Filters the top 50
                 * @example NASDAQ
                 */
                exchange?: components["parameters"]["marketPerformanceMoverExchange"];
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
                    "application/json": components["schemas"]["Mover"][];
                };
            };
        };
    };
    getBiggestLosers: {
        parameters: {
            query?: {
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["marketPerformanceMoverLimit"];
                /**
                 * @description Filters the top 50
                 * @example NASDAQ
                 */
                exchange?: components["parameters"]["marketPerformanceMoverExchange"];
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
                    "application/json": components["schemas"]["Mover"][];
                };
            };
        };
    };
    getCashFlowStatement: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Fiscal
                 * @example annual
                 */
                period?: components["parameters"]["period"];
                /**
                 * @description Rows
                 * @example 5
                 */
                limit?: components["parameters"]["limit5"];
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
                    "application/json": components["schemas"]["CashFlowStatement"][];
                };
            };
        };
    };
    getCashFlowStatementAsReported: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Fiscal
                 * @example annual
                 */
                period?: components["parameters"]["period"];
                /**
                 * @description Rows
                 * @example 5
                 */
                limit?: components["parameters"]["limit5"];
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
                    "application/json": components["schemas"]["ReportedStatement"][];
                };
            };
        };
    };
    getCashFlowStatementsBulk: {
        parameters: {
            query: {
                /**
                 * @description Fiscal year
                 * @example 2025
                 */
                year: components["parameters"]["bulkYear"];
                /**
                 * @description Fiscal; FY is annual
                 * @example FY
                 */
                period: components["parameters"]["bulkPeriod"];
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
                    "text/csv": components["schemas"]["CashFlowStatement"][];
                };
            };
        };
    };
    getCashFlowStatementGrowth: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Fiscal
                 * @example annual
                 */
                period?: components["parameters"]["period"];
                /**
                 * @description Rows
                 * @example 5
                 */
                limit?: components["parameters"]["limit5"];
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
                    "application/json": components["schemas"]["CashFlowGrowth"][];
                };
            };
        };
    };
    getCashFlowGrowthBulk: {
        parameters: {
            query: {
                /**
                 * @description Fiscal year
                 * @example 2025
                 */
                year: components["parameters"]["bulkYear"];
                /**
                 * @description Fiscal; FY is annual
                 * @example FY
                 */
                period: components["parameters"]["bulkPeriod"];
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
                    "text/csv": components["schemas"]["CashFlowGrowth"][];
                };
            };
        };
    };
    getCashFlowStatementTTM: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Rows
                 * @example 5
                 */
                limit?: components["parameters"]["limit5"];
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
                    "application/json": components["schemas"]["CashFlowStatement"][];
                };
            };
        };
    };
    getCIKList: {
        parameters: {
            query?: {
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
                /**
                 * @description Rows
                 * @example 100
                 */
                limit?: components["parameters"]["limit100"];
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
                    "application/json": components["schemas"]["Registrant"][];
                };
            };
        };
    };
    getCOTAnalysis: {
        parameters: {
            query: {
                /**
                 * @description Futures code(s), e.g. GC, NG, ES
                 * @example GC
                 */
                symbol: components["parameters"]["cotContract"];
                /**
                 * @description YYYY-MM-DD; default 85 days back
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromThreeMonthsAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["toToday"];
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
                    "application/json": components["schemas"]["CotAnalysis"][];
                };
            };
        };
    };
    getCOTList: {
        parameters: {
            query?: never;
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
                    "application/json": components["schemas"]["NamedSymbol"][];
                };
            };
        };
    };
    getCOTReports: {
        parameters: {
            query: {
                /**
                 * @description Futures code(s), e.g. GC, NG, ES
                 * @example GC
                 */
                symbol: components["parameters"]["cotContract"];
                /**
                 * @description YYYY-MM-DD; default 85 days back
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromThreeMonthsAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["toToday"];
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
                    "application/json": components["schemas"]["CotReport"][];
                };
            };
        };
    };
    listCommodities: {
        parameters: {
            query?: {
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["Commodity"][];
                };
            };
        };
    };
    getCompanyNotes: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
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
                    "application/json": components["schemas"]["CompanyNote"][];
                };
            };
        };
    };
    stockScreener: {
        parameters: {
            query?: {
                /**
                 * @description Min market cap
                 * @example 10000000000
                 */
                marketCapMoreThan?: number;
                /**
                 * @description Max market cap
                 * @example 1000000000000
                 */
                marketCapLowerThan?: number;
                /**
                 * @description e.g. Technology
                 * @example Technology
                 */
                sector?: string;
                /**
                 * @description e.g. Semiconductors
                 * @example Semiconductors
                 */
                industry?: string;
                /**
                 * @description Min beta
                 * @example 0.5
                 */
                betaMoreThan?: number;
                /**
                 * @description Max beta
                 * @example 1.5
                 */
                betaLowerThan?: number;
                /**
                 * @description Min price
                 * @example 10
                 */
                priceMoreThan?: number;
                /**
                 * @description Max price
                 * @example 500
                 */
                priceLowerThan?: number;
                /**
                 * @description Min yearly amount per share, not yield
                 * @example 0.5
                 */
                dividendMoreThan?: number;
                /**
                 * @description Max yearly amount per share
                 * @example 2
                 */
                dividendLowerThan?: number;
                /**
                 * @description Min shares traded
                 * @example 1000
                 */
                volumeMoreThan?: number;
                /**
                 * @description Max shares traded
                 * @example 100000000
                 */
                volumeLowerThan?: number;
                /**
                 * @description Min average volume
                 * @example 1000
                 */
                avgVolumeMoreThan?: number;
                /**
                 * @description Max average volume
                 * @example 100000000
                 */
                avgVolumeLowerThan?: number;
                /**
                 * @description Short code, e.g. NYSE
                 * @example NASDAQ
                 */
                exchange?: components["parameters"]["searchExchange"];
                /**
                 * @description Home country, two letters
                 * @example US
                 */
                country?: string;
                /**
                 * @description ETFs only, or none
                 * @example false
                 */
                isEtf?: boolean;
                /**
                 * @description Mutual funds only, or none
                 * @example false
                 */
                isFund?: boolean;
                /**
                 * @description Still trading
                 * @example true
                 */
                isActivelyTrading?: boolean;
                /**
                 * @description Add preferred shares
                 * @example false
                 */
                includeAllShareClasses?: boolean;
                /**
                 * @description Rows
                 * @example 100
                 */
                limit?: components["parameters"]["limit100"];
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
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
                    "application/json": components["schemas"]["ScreenedStock"][];
                };
            };
        };
    };
    getCrowdfundingCampaignsByCIK: {
        parameters: {
            query: {
                /**
                 * @description The issuer's SEC CIK
                 * @example 1916078
                 */
                cik: string;
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["CrowdfundingFiling"][];
                };
            };
        };
    };
    getLatestCrowdfundingCampaigns: {
        parameters: {
            query?: {
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
                /**
                 * @description Rows
                 * @example 100
                 */
                limit?: components["parameters"]["limit100"];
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
                    "application/json": components["schemas"]["CrowdfundingFiling"][];
                };
            };
        };
    };
    searchCrowdfundingCampaigns: {
        parameters: {
            query: {
                /**
                 * @description Company name
                 * @example Enotap
                 */
                name: string;
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["CrowdfundingIssuer"][];
                };
            };
        };
    };
    getCryptocurrencyList: {
        parameters: {
            query?: {
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["Cryptocurrency"][];
                };
            };
        };
    };
    calculateCustomDCF: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Fraction: 0.1 is 10%
                 * @example 0.1
                 */
                revenueGrowthPct?: components["parameters"]["dcfRevenueGrowthPct"];
                /**
                 * @description Fraction of revenue
                 * @example 0.31
                 */
                ebitdaPct?: number;
                /**
                 * @description Fraction of revenue
                 * @example 0.28
                 */
                ebitPct?: number;
                /**
                 * @description Fraction of revenue
                 * @example 0.03
                 */
                depreciationAndAmortizationPct?: number;
                /**
                 * @description Fraction of revenue
                 * @example 0.23
                 */
                cashAndShortTermInvestmentsPct?: number;
                /**
                 * @description Fraction of revenue
                 * @example 0.15
                 */
                receivablesPct?: number;
                /**
                 * @description Fraction of revenue
                 * @example 0.02
                 */
                inventoriesPct?: number;
                /**
                 * @description Fraction of revenue
                 * @example 0.16
                 */
                payablePct?: number;
                /**
                 * @description Fraction of revenue
                 * @example 0.03
                 */
                capitalExpenditurePct?: components["parameters"]["dcfCapitalExpenditurePct"];
                /**
                 * @description Fraction
                 * @example 0.15
                 */
                taxRate?: components["parameters"]["dcfTaxRate"];
                /**
                 * @description Percent: 3 is 3%; below WACC
                 * @example 3
                 */
                longTermGrowthRate?: components["parameters"]["dcfLongTermGrowthRate"];
                /**
                 * @description Percent
                 * @example 4
                 */
                costOfDebt?: components["parameters"]["dcfCostOfDebt"];
                /**
                 * @description Percent
                 * @example 9.5
                 */
                costOfEquity?: components["parameters"]["dcfCostOfEquity"];
                /**
                 * @description Percent
                 * @example 4.7
                 */
                marketRiskPremium?: components["parameters"]["dcfMarketRiskPremium"];
                /**
                 * @description Equity beta
                 * @example 1.2
                 */
                beta?: components["parameters"]["dcfBeta"];
                /**
                 * @description Percent
                 * @example 4
                 */
                riskFreeRate?: components["parameters"]["dcfRiskFreeRate"];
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
                    "application/json": components["schemas"]["DcfYear"][];
                };
            };
        };
    };
    calculateCustomLeveredDCF: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Fraction: 0.1 is 10%
                 * @example 0.1
                 */
                revenueGrowthPct?: components["parameters"]["dcfRevenueGrowthPct"];
                /**
                 * @description Fraction of revenue
                 * @example 0.29
                 */
                operatingCashFlowPct?: number;
                /**
                 * @description Fraction of revenue
                 * @example 0.03
                 */
                capitalExpenditurePct?: components["parameters"]["dcfCapitalExpenditurePct"];
                /**
                 * @description Fraction
                 * @example 0.15
                 */
                taxRate?: components["parameters"]["dcfTaxRate"];
                /**
                 * @description Percent: 3 is 3%; below WACC
                 * @example 3
                 */
                longTermGrowthRate?: components["parameters"]["dcfLongTermGrowthRate"];
                /**
                 * @description Percent
                 * @example 4
                 */
                costOfDebt?: components["parameters"]["dcfCostOfDebt"];
                /**
                 * @description Percent
                 * @example 9.5
                 */
                costOfEquity?: components["parameters"]["dcfCostOfEquity"];
                /**
                 * @description Percent
                 * @example 4.7
                 */
                marketRiskPremium?: components["parameters"]["dcfMarketRiskPremium"];
                /**
                 * @description Equity beta
                 * @example 1.2
                 */
                beta?: components["parameters"]["dcfBeta"];
                /**
                 * @description Percent
                 * @example 4
                 */
                riskFreeRate?: components["parameters"]["dcfRiskFreeRate"];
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
                    "application/json": components["schemas"]["LeveredDcfYear"][];
                };
            };
        };
    };
    getDCFValuationsBulk: {
        parameters: {
            query?: never;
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
                    "text/csv": components["schemas"]["BulkDcfValue"][];
                };
            };
        };
    };
    getDelistedCompanies: {
        parameters: {
            query?: {
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
                /**
                 * @description Rows
                 * @example 100
                 */
                limit?: components["parameters"]["limit100"];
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
                    "application/json": components["schemas"]["DelistedCompany"][];
                };
            };
        };
    };
    getDCFValuation: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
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
                    "application/json": components["schemas"]["DcfValue"][];
                };
            };
        };
    };
    getDividends: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["localFrom"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["localTo"];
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
                    "application/json": components["schemas"]["Dividend"][];
                };
            };
        };
    };
    getDividendsCalendar: {
        parameters: {
            query?: {
                /**
                 * @description YYYY-MM-DD; default today
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromToday"];
                /**
                 * @description YYYY-MM-DD; default a week ahead
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["toNextWeek"];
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
                    "application/json": components["schemas"]["Dividend"][];
                };
            };
        };
    };
    getDowJonesConstituents: {
        parameters: {
            query?: {
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["IndexMember"][];
                };
            };
        };
    };
    getEarningsTranscript: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Fiscal
                 * @example 2024
                 */
                year: number;
                /**
                 * @description Fiscal
                 * @example 1
                 */
                quarter: number;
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
                    "application/json": components["schemas"]["Transcript"][];
                };
            };
        };
    };
    getEarningsTranscriptDates: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["TranscriptDate"][];
                };
            };
        };
    };
    getLatestEarningsTranscripts: {
        parameters: {
            query?: {
                /**
                 * @description Rows
                 * @example 100
                 */
                limit?: components["parameters"]["limit100"];
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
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
                    "application/json": components["schemas"]["TranscriptNotice"][];
                };
            };
        };
    };
    getEarningsReports: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["localFrom"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["localTo"];
                /**
                 * @description Add time of day, fiscal period
                 * @example true
                 */
                includeReportTimes?: components["parameters"]["calendarIncludeReportTimes"];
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
                    "application/json": components["schemas"]["EarningsReport"][];
                };
            };
        };
    };
    getEarningsCalendar: {
        parameters: {
            query?: {
                /**
                 * @description YYYY-MM-DD; default today
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromToday"];
                /**
                 * @description YYYY-MM-DD; default a week ahead
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["toNextWeek"];
                /**
                 * @description Add time of day, fiscal period
                 * @example true
                 */
                includeReportTimes?: components["parameters"]["calendarIncludeReportTimes"];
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
                    "application/json": components["schemas"]["EarningsReport"][];
                };
            };
        };
    };
    getEarningsSurprisesBulk: {
        parameters: {
            query: {
                /**
                 * @description Calendar year of the report
                 * @example 2025
                 */
                year: number;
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
                    "text/csv": components["schemas"]["EarningsSurprise"][];
                };
            };
        };
    };
    getEarningsTranscriptList: {
        parameters: {
            query?: {
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["TranscriptCoverage"][];
                };
            };
        };
    };
    getEconomicCalendar: {
        parameters: {
            query?: {
                /**
                 * @description One code: US, UK, EU
                 * @example US
                 */
                country?: string;
                /**
                 * @description YYYY-MM-DD; default today
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromToday"];
                /**
                 * @description YYYY-MM-DD; default a week ahead
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["toNextWeek"];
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
                    "application/json": components["schemas"]["EconomicEvent"][];
                };
            };
        };
    };
    getEconomicIndicators: {
        parameters: {
            query: {
                /**
                 * @description Series
                 * @example GDP
                 */
                name: "GDP" | "realGDP" | "nominalPotentialGDP" | "realGDPPerCapita" | "federalFunds" | "CPI" | "inflationRate" | "inflation" | "retailSales" | "consumerSentiment" | "durableGoods" | "unemploymentRate" | "totalNonfarmPayroll" | "initialClaims" | "industrialProductionTotalIndex" | "newPrivatelyOwnedHousingUnitsStartedTotalUnits" | "totalVehicleSales" | "retailMoneyFunds" | "smoothedUSRecessionProbabilities" | "3MonthOr90DayRatesAndYieldsCertificatesOfDeposit" | "commercialBankInterestRateOnCreditCardPlansAllAccounts" | "30YearFixedRateMortgageAverage" | "15YearFixedRateMortgageAverage" | "tradeBalanceGoodsAndServices";
                /**
                 * @description YYYY-MM-DD; default a year back
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromOneYearAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["toToday"];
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
                    "application/json": components["schemas"]["EconomicObservation"][];
                };
            };
        };
    };
    getEmployeeCount: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: number;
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
                    "application/json": components["schemas"]["EmployeeCount"][];
                };
            };
        };
    };
    getEnterpriseValues: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Fiscal
                 * @example annual
                 */
                period?: components["parameters"]["period"];
                /**
                 * @description Rows
                 * @example 5
                 */
                limit?: components["parameters"]["limit5"];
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
                    "application/json": components["schemas"]["EnterpriseValue"][];
                };
            };
        };
    };
    getEODDataBulk: {
        parameters: {
            query: {
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                date: string;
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
                    "text/csv": components["schemas"]["BulkDailyBar"][];
                };
            };
        };
    };
    getESGBenchmarks: {
        parameters: {
            query?: {
                /**
                 * @description Fiscal; default last year
                 * @example 2023
                 */
                year?: number;
                /**
                 * @description e.g. APPAREL RETAIL
                 * @example APPAREL RETAIL
                 */
                sector?: string;
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["EsgBenchmark"][];
                };
            };
        };
    };
    getESGDisclosures: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["EsgScore"][];
                };
            };
        };
    };
    getESGRatings: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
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
                    "application/json": components["schemas"]["EsgRating"][];
                };
            };
        };
    };
    getETFHoldersBulk: {
        parameters: {
            query: {
                /**
                 * @description Slice, from 0
                 * @example 0
                 */
                part: components["parameters"]["bulkPart"];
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
                    "text/csv": components["schemas"]["BulkEtfHolding"][];
                };
            };
        };
    };
    getETFList: {
        parameters: {
            query?: {
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["NamedSymbol"][];
                };
            };
        };
    };
    getFundAssetExposure: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["FundExposure"][];
                };
            };
        };
    };
    getFundCountryAllocation: {
        parameters: {
            query: {
                /**
                 * @description Fund ticker(s)
                 * @example SPY
                 */
                symbol: components["parameters"]["fundFund"];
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
                    "application/json": components["schemas"]["CountryWeight"][];
                };
            };
        };
    };
    getFundHoldings: {
        parameters: {
            query: {
                /**
                 * @description Fund ticker(s)
                 * @example SPY
                 */
                symbol: components["parameters"]["fundFund"];
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["FundHolding"][];
                };
            };
        };
    };
    getFundInfo: {
        parameters: {
            query: {
                /**
                 * @description Fund ticker(s)
                 * @example SPY
                 */
                symbol: components["parameters"]["fundFund"];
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
                    "application/json": components["schemas"]["FundInfo"][];
                };
            };
        };
    };
    getFundSectorWeighting: {
        parameters: {
            query: {
                /**
                 * @description Fund ticker(s)
                 * @example SPY
                 */
                symbol: components["parameters"]["fundFund"];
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
                    "application/json": components["schemas"]["SectorWeight"][];
                };
            };
        };
    };
    getExchangeMarketHours: {
        parameters: {
            query: {
                /**
                 * @description Short code, e.g. NYSE
                 * @example NASDAQ
                 */
                exchange: components["parameters"]["marketHoursExchange"];
                /**
                 * @description Unix seconds; default now
                 * @example 1769527402
                 */
                timestamp?: components["parameters"]["marketHoursTimestamp"];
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
                    "application/json": components["schemas"]["MarketHours"][];
                };
            };
        };
    };
    getExecutiveCompensationBenchmark: {
        parameters: {
            query?: {
                /**
                 * @description Default last year
                 * @example 2024
                 */
                year?: number;
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["IndustryPay"][];
                };
            };
        };
    };
    getFinancialStatementGrowth: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Fiscal
                 * @example annual
                 */
                period?: components["parameters"]["period"];
                /**
                 * @description Rows
                 * @example 5
                 */
                limit?: components["parameters"]["limit5"];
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
                    "application/json": components["schemas"]["FinancialGrowth"][];
                };
            };
        };
    };
    getFinancialReportsDates: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["AvailableReport"][];
                };
            };
        };
    };
    getFinancialReportJSON: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Fiscal year
                 * @example 2024
                 */
                year: components["parameters"]["statementsReportYear"];
                /**
                 * @description Fiscal; FY is the 10-K
                 * @example FY
                 */
                period?: components["parameters"]["statementsReportPeriod"];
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
                    "application/json": components["schemas"]["FinancialReport"];
                };
            };
        };
    };
    getFinancialReportXLSX: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Fiscal year
                 * @example 2024
                 */
                year: number;
                /**
                 * @description Fiscal; FY is the 10-K
                 * @example FY
                 */
                period?: components["parameters"]["statementsReportPeriod"];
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
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": string;
                };
            };
        };
    };
    getFinancialScores: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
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
                    "application/json": components["schemas"]["FinancialScores"][];
                };
            };
        };
    };
    getFinancialStatementFullAsReported: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Fiscal
                 * @example annual
                 */
                period?: components["parameters"]["period"];
                /**
                 * @description Rows
                 * @example 5
                 */
                limit?: components["parameters"]["limit5"];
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
                    "application/json": components["schemas"]["ReportedStatement"][];
                };
            };
        };
    };
    getFinancialStatementSymbols: {
        parameters: {
            query?: {
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["StatementCoverage"][];
                };
            };
        };
    };
    getFMPArticles: {
        parameters: {
            query?: {
                /**
                 * @description Rows
                 * @example 5
                 */
                limit?: number;
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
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
                    "application/json": components["schemas"]["FmpArticle"][];
                };
            };
        };
    };
    getForexList: {
        parameters: {
            query?: {
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["CurrencyPair"][];
                };
            };
        };
    };
    getEquityOfferingsByCIK: {
        parameters: {
            query: {
                /**
                 * @description The issuer's SEC CIK
                 * @example 1547416
                 */
                cik: string;
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["PrivateOffering"][];
                };
            };
        };
    };
    getLatestEquityOfferings: {
        parameters: {
            query?: {
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: number;
                /**
                 * @description Only this issuer
                 * @example 2013736
                 */
                cik?: string;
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
                    "application/json": components["schemas"]["PrivateOffering"][];
                };
            };
        };
    };
    searchEquityOfferings: {
        parameters: {
            query: {
                /**
                 * @description Start of the company name
                 * @example NJOY
                 */
                name: string;
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["PrivateIssuer"][];
                };
            };
        };
    };
    getFundDisclosure: {
        parameters: {
            query: {
                /**
                 * @description Fund ticker(s)
                 * @example VWO
                 */
                symbol: string;
                /**
                 * @description Calendar
                 * @example 2023
                 */
                year: number;
                /**
                 * @description Calendar
                 * @example 4
                 */
                quarter: number;
                /**
                 * @description The fund's SEC CIK
                 * @example 857489
                 */
                cik?: string;
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["FundPosition"][];
                };
            };
        };
    };
    getFundDisclosureDates: {
        parameters: {
            query: {
                /**
                 * @description Fund ticker(s)
                 * @example SPY
                 */
                symbol: components["parameters"]["fundFund"];
                /**
                 * @description The fund's SEC CIK
                 * @example 884394
                 */
                cik?: components["parameters"]["fundFundCik"];
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["FundQuarter"][];
                };
            };
        };
    };
    getDisclosure: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["FundHolder"][];
                };
            };
        };
    };
    searchFundDisclosures: {
        parameters: {
            query: {
                /**
                 * @description One whole word of the name
                 * @example Federated
                 */
                name: string;
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["FundShareClass"][];
                };
            };
        };
    };
    getExecutiveCompensation: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Year of pay
                 * @example 2024
                 */
                year?: number;
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["ExecutivePay"][];
                };
            };
        };
    };
    getStockGrades: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["localFrom"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["localTo"];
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
                    "application/json": components["schemas"]["GradeChange"][];
                };
            };
        };
    };
    getStockGradeSummary: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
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
                    "application/json": components["schemas"]["GradeConsensus"][];
                };
            };
        };
    };
    getHistoricalStockGrades: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Rows
                 * @example 100
                 */
                limit?: components["parameters"]["limit100"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["localFrom"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["localTo"];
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
                    "application/json": components["schemas"]["GradeCount"][];
                };
            };
        };
    };
    getStockGradeLatestNews: {
        parameters: {
            query?: {
                /**
                 * @description Rows
                 * @example 20
                 */
                limit?: components["parameters"]["limit20"];
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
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
                    "application/json": components["schemas"]["GradeArticle"][];
                };
            };
        };
    };
    getStockGradeNews: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Rows
                 * @example 20
                 */
                limit?: components["parameters"]["limit20"];
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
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
                    "application/json": components["schemas"]["GradeArticle"][];
                };
            };
        };
    };
    getIntradayChart15Min: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description YYYY-MM-DD; default recent bars
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromOneWindowAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["to"];
                /**
                 * @description Undo split adjustment
                 * @example false
                 */
                nonadjusted?: boolean;
                /**
                 * @description Add pre-market and after-hours
                 * @example false
                 */
                extended?: boolean;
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
                    "application/json": components["schemas"]["IntradayBar"][];
                };
            };
        };
    };
    getIntradayChart1Hour: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description YYYY-MM-DD; default recent bars
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromOneWindowAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["to"];
                /**
                 * @description Undo split adjustment
                 * @example false
                 */
                nonadjusted?: boolean;
                /**
                 * @description Add pre-market and after-hours
                 * @example false
                 */
                extended?: boolean;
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
                    "application/json": components["schemas"]["IntradayBar"][];
                };
            };
        };
    };
    getIntradayChart1Min: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description YYYY-MM-DD; default recent bars
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromOneWindowAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["to"];
                /**
                 * @description Undo split adjustment
                 * @example false
                 */
                nonadjusted?: boolean;
                /**
                 * @description Add pre-market and after-hours
                 * @example false
                 */
                extended?: boolean;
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
                    "application/json": components["schemas"]["IntradayBar"][];
                };
            };
        };
    };
    getIntradayChart30Min: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description YYYY-MM-DD; default recent bars
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromOneWindowAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["to"];
                /**
                 * @description Undo split adjustment
                 * @example false
                 */
                nonadjusted?: boolean;
                /**
                 * @description Add pre-market and after-hours
                 * @example false
                 */
                extended?: boolean;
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
                    "application/json": components["schemas"]["IntradayBar"][];
                };
            };
        };
    };
    getIntradayChart4Hour: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description YYYY-MM-DD; default recent bars
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromOneWindowAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["to"];
                /**
                 * @description Undo split adjustment
                 * @example false
                 */
                nonadjusted?: boolean;
                /**
                 * @description Add pre-market and after-hours
                 * @example false
                 */
                extended?: boolean;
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
                    "application/json": components["schemas"]["IntradayBar"][];
                };
            };
        };
    };
    getIntradayChart5Min: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description YYYY-MM-DD; default recent bars
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromOneWindowAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["to"];
                /**
                 * @description Undo split adjustment
                 * @example false
                 */
                nonadjusted?: boolean;
                /**
                 * @description Add pre-market and after-hours
                 * @example false
                 */
                extended?: boolean;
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
                    "application/json": components["schemas"]["IntradayBar"][];
                };
            };
        };
    };
    getHistoricalDowJonesChanges: {
        parameters: {
            query?: {
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["localFrom"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["localTo"];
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
                    "application/json": components["schemas"]["IndexChange"][];
                };
            };
        };
    };
    getHistoricalEmployeeCount: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: number;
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
                    "application/json": components["schemas"]["EmployeeCount"][];
                };
            };
        };
    };
    getHistoricalIndustryPE: {
        parameters: {
            query: {
                /**
                 * @description e.g. Biotechnology
                 * @example Biotechnology
                 */
                industry: components["parameters"]["marketPerformanceIndustry"];
                /**
                 * @description NASDAQ, NYSE or AMEX
                 * @example NASDAQ
                 */
                exchange?: components["parameters"]["marketPerformanceExchange"];
                /**
                 * @description YYYY-MM-DD; default a month back
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromOneMonthAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["toToday"];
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
                    "application/json": components["schemas"]["IndustryPe"][];
                };
            };
        };
    };
    getHistoricalIndustryPerformance: {
        parameters: {
            query: {
                /**
                 * @description e.g. Biotechnology
                 * @example Biotechnology
                 */
                industry: components["parameters"]["marketPerformanceIndustry"];
                /**
                 * @description NASDAQ, NYSE or AMEX
                 * @example NASDAQ
                 */
                exchange?: components["parameters"]["marketPerformanceExchange"];
                /**
                 * @description YYYY-MM-DD; default a month back
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromOneMonthAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["toToday"];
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
                    "application/json": components["schemas"]["IndustryChange"][];
                };
            };
        };
    };
    getHistoricalMarketCap: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description YYYY-MM-DD; default a year back
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromOneYearAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["to"];
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["MarketCap"][];
                };
            };
        };
    };
    getHistoricalNasdaqChanges: {
        parameters: {
            query?: {
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["localFrom"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["localTo"];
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
                    "application/json": components["schemas"]["IndexChange"][];
                };
            };
        };
    };
    getDividendAdjustedChart: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description YYYY-MM-DD; default 5 years back
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromFiveYearsAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["to"];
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
                    "application/json": components["schemas"]["AdjustedBar"][];
                };
            };
        };
    };
    getFullChart: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description YYYY-MM-DD; default 5 years back
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromFiveYearsAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["to"];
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
                    "application/json": components["schemas"]["DailyBar"][];
                };
            };
        };
    };
    getLightChart: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description YYYY-MM-DD; default 5 years back
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromFiveYearsAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["to"];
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
                    "application/json": components["schemas"]["DailyClose"][];
                };
            };
        };
    };
    getUnadjustedChart: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description YYYY-MM-DD; default 5 years back
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromFiveYearsAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["to"];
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
                    "application/json": components["schemas"]["UnadjustedBar"][];
                };
            };
        };
    };
    getHistoricalSectorPE: {
        parameters: {
            query: {
                /**
                 * @description e.g. Energy
                 * @example Energy
                 */
                sector: components["parameters"]["marketPerformanceSector"];
                /**
                 * @description NASDAQ, NYSE or AMEX
                 * @example NASDAQ
                 */
                exchange?: components["parameters"]["marketPerformanceExchange"];
                /**
                 * @description YYYY-MM-DD; default a month back
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromOneMonthAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["toToday"];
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
                    "application/json": components["schemas"]["SectorPe"][];
                };
            };
        };
    };
    getHistoricalSectorPerformance: {
        parameters: {
            query: {
                /**
                 * @description e.g. Energy
                 * @example Energy
                 */
                sector: components["parameters"]["marketPerformanceSector"];
                /**
                 * @description NASDAQ, NYSE or AMEX
                 * @example NASDAQ
                 */
                exchange?: components["parameters"]["marketPerformanceExchange"];
                /**
                 * @description YYYY-MM-DD; default a month back
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromOneMonthAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["toToday"];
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
                    "application/json": components["schemas"]["SectorChange"][];
                };
            };
        };
    };
    getHistoricalSP500Changes: {
        parameters: {
            query?: {
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["localFrom"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["localTo"];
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
                    "application/json": components["schemas"]["IndexChange"][];
                };
            };
        };
    };
    getHolidaysByExchange: {
        parameters: {
            query: {
                /**
                 * @description Short code, e.g. NYSE
                 * @example NASDAQ
                 */
                exchange: components["parameters"]["marketHoursExchange"];
                /**
                 * @description YYYY-MM-DD; default today
                 * @example 2026-01-01
                 */
                from?: string;
                /**
                 * @description YYYY-MM-DD; default a year ahead
                 * @example 2026-12-31
                 */
                to?: string;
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
                    "application/json": components["schemas"]["MarketHoliday"][];
                };
            };
        };
    };
    getLatestHouseDisclosures: {
        parameters: {
            query?: {
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
                /**
                 * @description Rows
                 * @example 100
                 */
                limit?: components["parameters"]["limit100"];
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
                    "application/json": components["schemas"]["CongressTradeWithGains"][];
                };
            };
        };
    };
    getHouseTrades: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
                /**
                 * @description Rows
                 * @example 100
                 */
                limit?: components["parameters"]["limit100"];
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
                    "application/json": components["schemas"]["CongressTradeWithGains"][];
                };
            };
        };
    };
    getHouseTradesById: {
        parameters: {
            query: {
                /**
                 * @description Member's Bioguide ID, e.g. P000197
                 * @example P000197
                 */
                senateID: string;
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
                /**
                 * @description Rows
                 * @example 100
                 */
                limit?: components["parameters"]["limit100"];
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
                    "application/json": components["schemas"]["CongressTradeWithGains"][];
                };
            };
        };
    };
    getHouseTradesByName: {
        parameters: {
            query: {
                /**
                 * @description Surname or full name
                 * @example Pelosi
                 */
                name: string;
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["CongressTradeWithGains"][];
                };
            };
        };
    };
    getIncomeStatement: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Fiscal
                 * @example annual
                 */
                period?: components["parameters"]["period"];
                /**
                 * @description Rows
                 * @example 5
                 */
                limit?: components["parameters"]["limit5"];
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
                    "application/json": components["schemas"]["IncomeStatement"][];
                };
            };
        };
    };
    getIncomeStatementAsReported: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Fiscal
                 * @example annual
                 */
                period?: components["parameters"]["period"];
                /**
                 * @description Rows
                 * @example 5
                 */
                limit?: components["parameters"]["limit5"];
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
                    "application/json": components["schemas"]["ReportedStatement"][];
                };
            };
        };
    };
    getIncomeStatementsBulk: {
        parameters: {
            query: {
                /**
                 * @description Fiscal year
                 * @example 2025
                 */
                year: components["parameters"]["bulkYear"];
                /**
                 * @description Fiscal; FY is annual
                 * @example FY
                 */
                period: components["parameters"]["bulkPeriod"];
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
                    "text/csv": components["schemas"]["IncomeStatement"][];
                };
            };
        };
    };
    getIncomeStatementGrowth: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Fiscal
                 * @example annual
                 */
                period?: components["parameters"]["period"];
                /**
                 * @description Rows
                 * @example 5
                 */
                limit?: components["parameters"]["limit5"];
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
                    "application/json": components["schemas"]["IncomeGrowth"][];
                };
            };
        };
    };
    getIncomeStatementGrowthBulk: {
        parameters: {
            query: {
                /**
                 * @description Fiscal year
                 * @example 2025
                 */
                year: components["parameters"]["bulkYear"];
                /**
                 * @description Fiscal; FY is annual
                 * @example FY
                 */
                period: components["parameters"]["bulkPeriod"];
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
                    "text/csv": components["schemas"]["IncomeGrowth"][];
                };
            };
        };
    };
    getIncomeStatementTTM: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Rows
                 * @example 5
                 */
                limit?: components["parameters"]["limit5"];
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
                    "application/json": components["schemas"]["IncomeStatement"][];
                };
            };
        };
    };
    getIndexList: {
        parameters: {
            query?: {
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["MarketIndex"][];
                };
            };
        };
    };
    searchIndustryClassification: {
        parameters: {
            query?: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol?: components["parameters"]["optionalSymbol"];
                /**
                 * @description SEC CIK number
                 * @example 320193
                 */
                cik?: components["parameters"]["secFilingsOptionalCik"];
                /**
                 * @description SIC code
                 * @example 7371
                 */
                sicCode?: string;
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
                    "application/json": components["schemas"]["ClassifiedCompany"][];
                };
            };
        };
    };
    getIndustryPESnapshot: {
        parameters: {
            query?: {
                /**
                 * @description YYYY-MM-DD; default last weekday
                 * @example 2024-12-31
                 */
                date?: components["parameters"]["marketPerformanceDay"];
                /**
                 * @description NASDAQ, NYSE or AMEX
                 * @example NASDAQ
                 */
                exchange?: components["parameters"]["marketPerformanceExchange"];
                /**
                 * @description e.g. Biotechnology
                 * @example Biotechnology
                 */
                industry?: components["parameters"]["marketPerformanceOptionalIndustry"];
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
                    "application/json": components["schemas"]["IndustryPe"][];
                };
            };
        };
    };
    getIndustryPerformanceSnapshot: {
        parameters: {
            query?: {
                /**
                 * @description YYYY-MM-DD; default last weekday
                 * @example 2024-12-31
                 */
                date?: components["parameters"]["marketPerformanceDay"];
                /**
                 * @description NASDAQ, NYSE or AMEX
                 * @example NASDAQ
                 */
                exchange?: components["parameters"]["marketPerformanceExchange"];
                /**
                 * @description e.g. Biotechnology
                 * @example Biotechnology
                 */
                industry?: components["parameters"]["marketPerformanceOptionalIndustry"];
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
                    "application/json": components["schemas"]["IndustryChange"][];
                };
            };
        };
    };
    getInsiderTransactionTypes: {
        parameters: {
            query?: never;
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
                    "application/json": components["schemas"]["InsiderTransactionType"][];
                };
            };
        };
    };
    getLatestInsiderTrading: {
        parameters: {
            query?: {
                /**
                 * @description A filing day among the latest 1,000 rows
                 * @example 2026-01-27
                 */
                date?: string;
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
                /**
                 * @description Rows
                 * @example 100
                 */
                limit?: components["parameters"]["limit100"];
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
                    "application/json": components["schemas"]["InsiderTrade"][];
                };
            };
        };
    };
    searchInsiderTradesByReportingName: {
        parameters: {
            query: {
                /**
                 * @description Surname first
                 * @example Zuckerberg
                 */
                name: string;
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["Insider"][];
                };
            };
        };
    };
    searchInsiderTrades: {
        parameters: {
            query?: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol?: components["parameters"]["optionalSymbol"];
                /**
                 * @description The insider's CIK
                 * @example 1214156
                 */
                reportingCik?: string;
                /**
                 * @description The company's CIK
                 * @example 320193
                 */
                companyCik?: string;
                /**
                 * @description e.g. P-Purchase, S-Sale
                 * @example S-Sale
                 */
                transactionType?: string;
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
                /**
                 * @description Rows
                 * @example 100
                 */
                limit?: components["parameters"]["limit100"];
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
                    "application/json": components["schemas"]["InsiderTrade"][];
                };
            };
        };
    };
    getInsiderTradeStatistics: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Calendar
                 * @example 2025
                 */
                year?: number;
                /**
                 * @description Calendar
                 * @example 1
                 */
                quarter?: number;
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["InsiderQuarter"][];
                };
            };
        };
    };
    getForm13FFilingDates: {
        parameters: {
            query: {
                /**
                 * @description The manager's SEC CIK
                 * @example 1067983
                 */
                cik: components["parameters"]["form13FFilerCik"];
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["Form13FQuarter"][];
                };
            };
        };
    };
    getSecFilingExtract: {
        parameters: {
            query: {
                /**
                 * @description The manager's SEC CIK
                 * @example 1067983
                 */
                cik: components["parameters"]["form13FFilerCik"];
                /**
                 * @description Calendar
                 * @example 2024
                 */
                year: components["parameters"]["form13FYear"];
                /**
                 * @description Calendar
                 * @example 1
                 */
                quarter: components["parameters"]["form13FQuarter"];
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["Form13FPosition"][];
                };
            };
        };
    };
    getFilingExtractAnalyticsByHolder: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Calendar
                 * @example 2024
                 */
                year: components["parameters"]["form13FYear"];
                /**
                 * @description Calendar
                 * @example 1
                 */
                quarter: components["parameters"]["form13FQuarter"];
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
                /**
                 * @description Rows
                 * @example 20
                 */
                limit?: components["parameters"]["limit20"];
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
                    "application/json": components["schemas"]["InstitutionalHolder"][];
                };
            };
        };
    };
    getHolderIndustryBreakdown: {
        parameters: {
            query: {
                /**
                 * @description The manager's SEC CIK
                 * @example 1067983
                 */
                cik: components["parameters"]["form13FFilerCik"];
                /**
                 * @description Calendar
                 * @example 2024
                 */
                year: components["parameters"]["form13FYear"];
                /**
                 * @description Calendar
                 * @example 1
                 */
                quarter: components["parameters"]["form13FQuarter"];
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["HolderIndustry"][];
                };
            };
        };
    };
    getHolderPerformanceSummary: {
        parameters: {
            query: {
                /**
                 * @description The manager's SEC CIK
                 * @example 1067983
                 */
                cik: components["parameters"]["form13FFilerCik"];
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["HolderPerformance"][];
                };
            };
        };
    };
    getIndustryPerformanceSummary: {
        parameters: {
            query: {
                /**
                 * @description Calendar
                 * @example 2024
                 */
                year: components["parameters"]["form13FYear"];
                /**
                 * @description Calendar
                 * @example 1
                 */
                quarter: components["parameters"]["form13FQuarter"];
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["IndustryHolding"][];
                };
            };
        };
    };
    getLatestInstitutionalFilings: {
        parameters: {
            query?: {
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
                /**
                 * @description Rows
                 * @example 100
                 */
                limit?: components["parameters"]["limit100"];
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
                    "application/json": components["schemas"]["Form13FFiling"][];
                };
            };
        };
    };
    getPositionsSummary: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Calendar
                 * @example 2024
                 */
                year: components["parameters"]["form13FYear"];
                /**
                 * @description Calendar
                 * @example 1
                 */
                quarter: components["parameters"]["form13FQuarter"];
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
                    "application/json": components["schemas"]["InstitutionalOwnership"][];
                };
            };
        };
    };
    getIPOCalendar: {
        parameters: {
            query?: {
                /**
                 * @description YYYY-MM-DD; default today
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromToday"];
                /**
                 * @description YYYY-MM-DD; default 30 days ahead
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["calendarToNextMonth"];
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
                    "application/json": components["schemas"]["Ipo"][];
                };
            };
        };
    };
    getIPODisclosures: {
        parameters: {
            query?: {
                /**
                 * @description YYYY-MM-DD; default a month back
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromOneMonthAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["toToday"];
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["IpoDisclosure"][];
                };
            };
        };
    };
    getIPOProspectuses: {
        parameters: {
            query?: {
                /**
                 * @description YYYY-MM-DD; default a month back
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromOneMonthAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["toToday"];
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["IpoProspectus"][];
                };
            };
        };
    };
    getCompanyExecutives: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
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
                    "application/json": components["schemas"]["Executive"][];
                };
            };
        };
    };
    getKeyMetrics: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Fiscal
                 * @example annual
                 */
                period?: components["parameters"]["period"];
                /**
                 * @description Rows
                 * @example 5
                 */
                limit?: components["parameters"]["limit5"];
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
                    "application/json": components["schemas"]["KeyMetrics"][];
                };
            };
        };
    };
    getKeyMetricsTTM: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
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
                    "application/json": components["schemas"]["KeyMetricsTtm"][];
                };
            };
        };
    };
    getKeyMetricsTTMBulk: {
        parameters: {
            query?: never;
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
                    "text/csv": components["schemas"]["KeyMetricsTtm"][];
                };
            };
        };
    };
    getLatestFinancialStatements: {
        parameters: {
            query?: {
                /**
                 * @description Rows
                 * @example 100
                 */
                limit?: components["parameters"]["limit100"];
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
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
                    "application/json": components["schemas"]["StatementUpdate"][];
                };
            };
        };
    };
    getLeveredDCFValuation: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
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
                    "application/json": components["schemas"]["DcfValue"][];
                };
            };
        };
    };
    getMarketCap: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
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
                    "application/json": components["schemas"]["MarketCap"][];
                };
            };
        };
    };
    getBatchMarketCap: {
        parameters: {
            query: {
                /**
                 * @description Tickers, comma-separated
                 * @example AAPL,MSFT
                 */
                symbols: components["parameters"]["symbols"];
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
                    "application/json": components["schemas"]["MarketCap"][];
                };
            };
        };
    };
    getMarketRiskPremium: {
        parameters: {
            query?: {
                /**
                 * @description Name, such as Germany
                 * @example Germany
                 */
                country?: string;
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
                    "application/json": components["schemas"]["CountryRiskPremium"][];
                };
            };
        };
    };
    getLatestMergersAcquisitions: {
        parameters: {
            query?: {
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
                /**
                 * @description Rows
                 * @example 100
                 */
                limit?: components["parameters"]["limit100"];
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
                    "application/json": components["schemas"]["Merger"][];
                };
            };
        };
    };
    searchMergersAcquisitions: {
        parameters: {
            query: {
                /**
                 * @description Company name, not ticker
                 * @example Apple
                 */
                name: string;
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["Merger"][];
                };
            };
        };
    };
    getMostActiveStocks: {
        parameters: {
            query?: {
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["marketPerformanceMoverLimit"];
                /**
                 * @description Filters the top 50
                 * @example NASDAQ
                 */
                exchange?: components["parameters"]["marketPerformanceMoverExchange"];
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
                    "application/json": components["schemas"]["Mover"][];
                };
            };
        };
    };
    getNasdaqConstituents: {
        parameters: {
            query?: {
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["IndexMember"][];
                };
            };
        };
    };
    searchCryptoNews: {
        parameters: {
            query: {
                /**
                 * @description Pairs, comma-separated
                 * @example BTCUSD
                 */
                symbols: string;
                /**
                 * @description YYYY-MM-DD; default 85 days back
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromThreeMonthsAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["to"];
                /**
                 * @description Rows
                 * @example 20
                 */
                limit?: components["parameters"]["limit20"];
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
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
                    "application/json": components["schemas"]["NewsArticle"][];
                };
            };
        };
    };
    getCryptoNews: {
        parameters: {
            query?: {
                /**
                 * @description YYYY-MM-DD; default 85 days back
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromThreeMonthsAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["to"];
                /**
                 * @description Rows
                 * @example 20
                 */
                limit?: components["parameters"]["limit20"];
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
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
                    "application/json": components["schemas"]["NewsArticle"][];
                };
            };
        };
    };
    searchForexNews: {
        parameters: {
            query: {
                /**
                 * @description Pairs, comma-separated
                 * @example EURUSD
                 */
                symbols: string;
                /**
                 * @description YYYY-MM-DD; default 85 days back
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromThreeMonthsAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["to"];
                /**
                 * @description Rows
                 * @example 20
                 */
                limit?: components["parameters"]["limit20"];
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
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
                    "application/json": components["schemas"]["NewsArticle"][];
                };
            };
        };
    };
    getForexNews: {
        parameters: {
            query?: {
                /**
                 * @description YYYY-MM-DD; default 85 days back
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromThreeMonthsAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["to"];
                /**
                 * @description Rows
                 * @example 20
                 */
                limit?: components["parameters"]["limit20"];
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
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
                    "application/json": components["schemas"]["NewsArticle"][];
                };
            };
        };
    };
    getGeneralNews: {
        parameters: {
            query?: {
                /**
                 * @description YYYY-MM-DD; default 85 days back
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromThreeMonthsAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["to"];
                /**
                 * @description Rows
                 * @example 20
                 */
                limit?: components["parameters"]["limit20"];
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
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
                    "application/json": components["schemas"]["NewsArticle"][];
                };
            };
        };
    };
    searchPressReleases: {
        parameters: {
            query: {
                /**
                 * @description Tickers, comma-separated
                 * @example AAPL,MSFT
                 */
                symbols: components["parameters"]["symbols"];
                /**
                 * @description YYYY-MM-DD; default 85 days back
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromThreeMonthsAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["to"];
                /**
                 * @description Rows
                 * @example 20
                 */
                limit?: components["parameters"]["limit20"];
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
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
                    "application/json": components["schemas"]["NewsArticle"][];
                };
            };
        };
    };
    getPressReleases: {
        parameters: {
            query?: {
                /**
                 * @description YYYY-MM-DD; default 85 days back
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromThreeMonthsAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["to"];
                /**
                 * @description Rows
                 * @example 20
                 */
                limit?: components["parameters"]["limit20"];
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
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
                    "application/json": components["schemas"]["NewsArticle"][];
                };
            };
        };
    };
    searchStockNews: {
        parameters: {
            query: {
                /**
                 * @description Tickers, comma-separated
                 * @example AAPL,MSFT
                 */
                symbols: components["parameters"]["symbols"];
                /**
                 * @description YYYY-MM-DD; default 85 days back
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromThreeMonthsAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["to"];
                /**
                 * @description Rows
                 * @example 20
                 */
                limit?: components["parameters"]["limit20"];
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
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
                    "application/json": components["schemas"]["NewsArticle"][];
                };
            };
        };
    };
    getStockNews: {
        parameters: {
            query?: {
                /**
                 * @description YYYY-MM-DD; default 85 days back
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromThreeMonthsAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["to"];
                /**
                 * @description Rows
                 * @example 20
                 */
                limit?: components["parameters"]["limit20"];
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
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
                    "application/json": components["schemas"]["NewsArticle"][];
                };
            };
        };
    };
    getOwnerEarnings: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Rows
                 * @example 5
                 */
                limit?: components["parameters"]["limit5"];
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
                    "application/json": components["schemas"]["OwnerEarnings"][];
                };
            };
        };
    };
    getStockPeersBulk: {
        parameters: {
            query?: never;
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
                    "text/csv": components["schemas"]["PeerGroup"][];
                };
            };
        };
    };
    getPriceTargetConsensus: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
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
                    "application/json": components["schemas"]["PriceTargetConsensus"][];
                };
            };
        };
    };
    getPriceTargetLatestNews: {
        parameters: {
            query?: {
                /**
                 * @description Rows
                 * @example 20
                 */
                limit?: components["parameters"]["limit20"];
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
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
                    "application/json": components["schemas"]["PriceTargetChange"][];
                };
            };
        };
    };
    getPriceTargetNews: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Rows
                 * @example 20
                 */
                limit?: components["parameters"]["limit20"];
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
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
                    "application/json": components["schemas"]["PriceTargetChange"][];
                };
            };
        };
    };
    getPriceTargetSummary: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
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
                    "application/json": components["schemas"]["PriceTargetSummary"][];
                };
            };
        };
    };
    getPriceTargetSummariesBulk: {
        parameters: {
            query?: never;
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
                    "text/csv": components["schemas"]["PriceTargetSummary"][];
                };
            };
        };
    };
    getCompanyProfile: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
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
                    "application/json": components["schemas"]["CompanyProfile"][];
                };
            };
        };
    };
    getCompanyProfilesBulk: {
        parameters: {
            query: {
                /**
                 * @description Slice, from 0
                 * @example 0
                 */
                part: components["parameters"]["bulkPart"];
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
                    "text/csv": components["schemas"]["BulkProfile"][];
                };
            };
        };
    };
    getCompanyProfileByCIK: {
        parameters: {
            query: {
                /**
                 * @description SEC CIK number
                 * @example 320193
                 */
                cik: components["parameters"]["cik"];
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
                    "application/json": components["schemas"]["CompanyProfile"][];
                };
            };
        };
    };
    getQuote: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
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
                    "application/json": components["schemas"]["Quote"][];
                };
            };
        };
    };
    getQuoteShort: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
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
                    "application/json": components["schemas"]["ShortQuote"][];
                };
            };
        };
    };
    getStockRatingsBulk: {
        parameters: {
            query?: never;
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
                    "text/csv": components["schemas"]["BulkRating"][];
                };
            };
        };
    };
    getHistoricalRatings: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Rows
                 * @example 100
                 */
                limit?: components["parameters"]["limit100"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["localFrom"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["localTo"];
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
                    "application/json": components["schemas"]["DatedRating"][];
                };
            };
        };
    };
    getRatingsSnapshot: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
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
                    "application/json": components["schemas"]["Rating"][];
                };
            };
        };
    };
    getRatios: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Fiscal
                 * @example annual
                 */
                period?: components["parameters"]["period"];
                /**
                 * @description Rows
                 * @example 5
                 */
                limit?: components["parameters"]["limit5"];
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
                    "application/json": components["schemas"]["Ratios"][];
                };
            };
        };
    };
    getFinancialRatiosTTM: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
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
                    "application/json": components["schemas"]["RatiosTtm"][];
                };
            };
        };
    };
    getRatiosTTMBulk: {
        parameters: {
            query?: never;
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
                    "text/csv": components["schemas"]["RatiosTtm"][];
                };
            };
        };
    };
    getRevenueGeographicSegmentation: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Fiscal
                 * @example annual
                 */
                period?: components["parameters"]["statementsSegmentPeriod"];
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["RevenueSegments"][];
                };
            };
        };
    };
    getRevenueProductSegmentation: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Fiscal
                 * @example annual
                 */
                period?: components["parameters"]["statementsSegmentPeriod"];
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["RevenueSegments"][];
                };
            };
        };
    };
    getFinancialScoresBulk: {
        parameters: {
            query?: never;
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
                    "text/csv": components["schemas"]["FinancialScores"][];
                };
            };
        };
    };
    searchCIK: {
        parameters: {
            query: {
                /**
                 * @description SEC CIK number
                 * @example 320193
                 */
                cik: components["parameters"]["cik"];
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
                    "application/json": components["schemas"]["CikMatch"][];
                };
            };
        };
    };
    searchCUSIP: {
        parameters: {
            query: {
                /**
                 * @description Nine characters
                 * @example 037833100
                 */
                cusip: string;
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
                    "application/json": components["schemas"]["CusipMatch"][];
                };
            };
        };
    };
    searchExchangeVariants: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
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
                    "application/json": components["schemas"]["ExchangeListing"][];
                };
            };
        };
    };
    searchISIN: {
        parameters: {
            query: {
                /**
                 * @description Twelve characters
                 * @example US0378331005
                 */
                isin: string;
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
                    "application/json": components["schemas"]["IsinMatch"][];
                };
            };
        };
    };
    searchName: {
        parameters: {
            query: {
                /**
                 * @description Name or part of one
                 * @example Apple
                 */
                query: string;
                /**
                 * @description Rows
                 * @example 50
                 */
                limit?: number;
                /**
                 * @description Short code, e.g. NYSE
                 * @example NASDAQ
                 */
                exchange?: components["parameters"]["searchExchange"];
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
                    "application/json": components["schemas"]["ListingMatch"][];
                };
            };
        };
    };
    searchSymbol: {
        parameters: {
            query: {
                /**
                 * @description Start of a ticker
                 * @example AAPL
                 */
                query: string;
                /**
                 * @description Rows
                 * @example 50
                 */
                limit?: number;
                /**
                 * @description Short code, e.g. NYSE
                 * @example NASDAQ
                 */
                exchange?: components["parameters"]["searchExchange"];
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
                    "application/json": components["schemas"]["ListingMatch"][];
                };
            };
        };
    };
    getLatest8KFilings: {
        parameters: {
            query?: {
                /**
                 * @description YYYY-MM-DD; default a month back
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromOneMonthAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["toToday"];
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
                /**
                 * @description Rows
                 * @example 100
                 */
                limit?: components["parameters"]["limit100"];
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
                    "application/json": components["schemas"]["FlaggedFiling"][];
                };
            };
        };
    };
    searchCompaniesByCIK: {
        parameters: {
            query: {
                /**
                 * @description SEC CIK number
                 * @example 320193
                 */
                cik: components["parameters"]["cik"];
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
                    "application/json": components["schemas"]["ClassifiedCompany"][];
                };
            };
        };
    };
    searchCompaniesByName: {
        parameters: {
            query: {
                /**
                 * @description Name or part of one
                 * @example Berkshire
                 */
                company: string;
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["ClassifiedCompany"][];
                };
            };
        };
    };
    searchCompaniesBySymbol: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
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
                    "application/json": components["schemas"]["ClassifiedCompany"][];
                };
            };
        };
    };
    getLatestFinancialFilings: {
        parameters: {
            query?: {
                /**
                 * @description YYYY-MM-DD; default a month back
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromOneMonthAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["toToday"];
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
                /**
                 * @description Rows
                 * @example 100
                 */
                limit?: components["parameters"]["limit100"];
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
                    "application/json": components["schemas"]["FlaggedFiling"][];
                };
            };
        };
    };
    getFilingsByCIK: {
        parameters: {
            query: {
                /**
                 * @description SEC CIK number
                 * @example 320193
                 */
                cik: components["parameters"]["cik"];
                /**
                 * @description Only this form, e.g. 10-K
                 * @example 10-K
                 */
                formType?: components["parameters"]["secFilingsLocalFormType"];
                /**
                 * @description YYYY-MM-DD; default a year back
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromOneYearAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["toToday"];
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
                /**
                 * @description Rows
                 * @example 100
                 */
                limit?: components["parameters"]["limit100"];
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
                    "application/json": components["schemas"]["Filing"][];
                };
            };
        };
    };
    getFilingsByFormType: {
        parameters: {
            query: {
                /**
                 * @description e.g. 10-K
                 * @example 8-K
                 */
                formType: string;
                /**
                 * @description YYYY-MM-DD; default a month back
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromOneMonthAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["toToday"];
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
                /**
                 * @description Rows
                 * @example 100
                 */
                limit?: components["parameters"]["limit100"];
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
                    "application/json": components["schemas"]["Filing"][];
                };
            };
        };
    };
    getFilingsBySymbol: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Only this form, e.g. 10-K
                 * @example 10-K
                 */
                formType?: components["parameters"]["secFilingsLocalFormType"];
                /**
                 * @description YYYY-MM-DD; default a year back
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromOneYearAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["toToday"];
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
                /**
                 * @description Rows
                 * @example 100
                 */
                limit?: components["parameters"]["limit100"];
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
                    "application/json": components["schemas"]["Filing"][];
                };
            };
        };
    };
    getCompanySECProfile: {
        parameters: {
            query?: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol?: components["parameters"]["optionalSymbol"];
                /**
                 * @description SEC CIK number
                 * @example 320193
                 */
                cik?: components["parameters"]["secFilingsOptionalCik"];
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
                    "application/json": components["schemas"]["SecProfile"][];
                };
            };
        };
    };
    getSectorPESnapshot: {
        parameters: {
            query?: {
                /**
                 * @description YYYY-MM-DD; default last weekday
                 * @example 2024-12-31
                 */
                date?: components["parameters"]["marketPerformanceDay"];
                /**
                 * @description NASDAQ, NYSE or AMEX
                 * @example NASDAQ
                 */
                exchange?: components["parameters"]["marketPerformanceExchange"];
                /**
                 * @description e.g. Energy
                 * @example Energy
                 */
                sector?: components["parameters"]["marketPerformanceOptionalSector"];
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
                    "application/json": components["schemas"]["SectorPe"][];
                };
            };
        };
    };
    getSectorPerformanceSnapshot: {
        parameters: {
            query?: {
                /**
                 * @description YYYY-MM-DD; default last weekday
                 * @example 2024-12-31
                 */
                date?: components["parameters"]["marketPerformanceDay"];
                /**
                 * @description NASDAQ, NYSE or AMEX
                 * @example NASDAQ
                 */
                exchange?: components["parameters"]["marketPerformanceExchange"];
                /**
                 * @description e.g. Energy
                 * @example Energy
                 */
                sector?: components["parameters"]["marketPerformanceOptionalSector"];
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
                    "application/json": components["schemas"]["SectorChange"][];
                };
            };
        };
    };
    getLatestSenateDisclosures: {
        parameters: {
            query?: {
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
                /**
                 * @description Rows
                 * @example 100
                 */
                limit?: components["parameters"]["limit100"];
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
                    "application/json": components["schemas"]["CongressTrade"][];
                };
            };
        };
    };
    getSenateNetWorth: {
        parameters: {
            query: {
                /**
                 * @description Member's Bioguide ID, e.g. W000802
                 * @example W000802
                 */
                senateID: components["parameters"]["governmentTradingMemberId"];
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["DisclosedItem"][];
                };
            };
        };
    };
    getSenateNetWorthAggregated: {
        parameters: {
            query: {
                /**
                 * @description Member's Bioguide ID, e.g. W000802
                 * @example W000802
                 */
                senateID: components["parameters"]["governmentTradingMemberId"];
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
                    "application/json": components["schemas"]["NetWorth"][];
                };
            };
        };
    };
    getSenatePositions: {
        parameters: {
            query?: {
                /**
                 * @description Member's Bioguide ID, e.g. W000802
                 * @example W000802
                 */
                senateID?: components["parameters"]["governmentTradingOptionalMemberId"];
                /**
                 * @description Democrat, Republican or Independent
                 * @example Republican
                 */
                party?: string;
                /**
                 * @description Senator or Representative
                 * @example Senator
                 */
                position?: string;
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
                /**
                 * @description Rows
                 * @example 300
                 */
                limit?: number;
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
                    "application/json": components["schemas"]["CongressTerm"][];
                };
            };
        };
    };
    getSenateProfile: {
        parameters: {
            query?: {
                /**
                 * @description Sitting members; false for former
                 * @example true
                 */
                active?: boolean;
                /**
                 * @description Member's Bioguide ID, e.g. W000802
                 * @example W000802
                 */
                senateID?: components["parameters"]["governmentTradingOptionalMemberId"];
                /**
                 * @description Democrat, Republican or Independent
                 * @example Republican
                 */
                latestParty?: string;
                /**
                 * @description Senator or Representative
                 * @example Senator
                 */
                latestPosition?: string;
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
                /**
                 * @description Rows
                 * @example 500
                 */
                limit?: number;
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
                    "application/json": components["schemas"]["CongressMember"][];
                };
            };
        };
    };
    getSenateTrades: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
                /**
                 * @description Rows
                 * @example 100
                 */
                limit?: components["parameters"]["limit100"];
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
                    "application/json": components["schemas"]["CongressTradeWithGains"][];
                };
            };
        };
    };
    getSenateTradesById: {
        parameters: {
            query: {
                /**
                 * @description Member's Bioguide ID, e.g. W000802
                 * @example W000802
                 */
                senateID: components["parameters"]["governmentTradingMemberId"];
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
                /**
                 * @description Rows
                 * @example 100
                 */
                limit?: components["parameters"]["limit100"];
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
                    "application/json": components["schemas"]["CongressTradeWithGains"][];
                };
            };
        };
    };
    getSenateTradesByName: {
        parameters: {
            query: {
                /**
                 * @description Surname or full name
                 * @example Tuberville
                 */
                name: string;
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["CongressTradeWithGains"][];
                };
            };
        };
    };
    getShareFloat: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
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
                    "application/json": components["schemas"]["SourcedShareFloat"][];
                };
            };
        };
    };
    getAllShareFloat: {
        parameters: {
            query?: {
                /**
                 * @description Rows
                 * @example 100
                 */
                limit?: components["parameters"]["limit100"];
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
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
                    "application/json": components["schemas"]["ShareFloat"][];
                };
            };
        };
    };
    getSP500Constituents: {
        parameters: {
            query?: {
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["IndexMember"][];
                };
            };
        };
    };
    getStockSplits: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["localFrom"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["localTo"];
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
                    "application/json": components["schemas"]["Split"][];
                };
            };
        };
    };
    getStockSplitCalendar: {
        parameters: {
            query?: {
                /**
                 * @description YYYY-MM-DD; default today
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromToday"];
                /**
                 * @description YYYY-MM-DD; default 30 days ahead
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["calendarToNextMonth"];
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
                    "application/json": components["schemas"]["Split"][];
                };
            };
        };
    };
    getIndustryClassificationList: {
        parameters: {
            query?: {
                /**
                 * @description Words of the title
                 * @example SERVICES
                 */
                industryTitle?: string;
                /**
                 * @description SIC code
                 * @example 7371
                 */
                sicCode?: string;
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["SicCode"][];
                };
            };
        };
    };
    getCompanySymbols: {
        parameters: {
            query?: {
                /**
                 * @description Rows
                 * @example 10
                 */
                limit?: components["parameters"]["localLimit"];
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
                    "application/json": components["schemas"]["CompanySymbol"][];
                };
            };
        };
    };
    getStockPeers: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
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
                    "application/json": components["schemas"]["Peer"][];
                };
            };
        };
    };
    getStockPriceChange: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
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
                    "application/json": components["schemas"]["PriceChange"][];
                };
            };
        };
    };
    getSymbolChanges: {
        parameters: {
            query?: {
                /**
                 * @description List the changes marked invalid instead
                 * @example false
                 */
                invalid?: boolean;
                /**
                 * @description Rows
                 * @example 100
                 */
                limit?: components["parameters"]["limit100"];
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
                    "application/json": components["schemas"]["SymbolChange"][];
                };
            };
        };
    };
    getADX: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Bars to look back
                 * @example 14
                 */
                periodLength: components["parameters"]["technicalIndicatorsPeriodLength"];
                /**
                 * @description Bar size
                 * @example 1day
                 */
                timeframe: components["parameters"]["technicalIndicatorsTimeframe"];
                /**
                 * @description YYYY-MM-DD; default recent bars
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromOneWindowAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["to"];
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
                    "application/json": components["schemas"]["AdxBar"][];
                };
            };
        };
    };
    getDEMA: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Bars to look back
                 * @example 14
                 */
                periodLength: components["parameters"]["technicalIndicatorsPeriodLength"];
                /**
                 * @description Bar size
                 * @example 1day
                 */
                timeframe: components["parameters"]["technicalIndicatorsTimeframe"];
                /**
                 * @description YYYY-MM-DD; default recent bars
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromOneWindowAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["to"];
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
                    "application/json": components["schemas"]["DemaBar"][];
                };
            };
        };
    };
    getEMA: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Bars to look back
                 * @example 14
                 */
                periodLength: components["parameters"]["technicalIndicatorsPeriodLength"];
                /**
                 * @description Bar size
                 * @example 1day
                 */
                timeframe: components["parameters"]["technicalIndicatorsTimeframe"];
                /**
                 * @description YYYY-MM-DD; default recent bars
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromOneWindowAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["to"];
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
                    "application/json": components["schemas"]["EmaBar"][];
                };
            };
        };
    };
    getRSI: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Bars to look back
                 * @example 14
                 */
                periodLength: components["parameters"]["technicalIndicatorsPeriodLength"];
                /**
                 * @description Bar size
                 * @example 1day
                 */
                timeframe: components["parameters"]["technicalIndicatorsTimeframe"];
                /**
                 * @description YYYY-MM-DD; default recent bars
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromOneWindowAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["to"];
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
                    "application/json": components["schemas"]["RsiBar"][];
                };
            };
        };
    };
    getSMA: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Bars to look back
                 * @example 14
                 */
                periodLength: components["parameters"]["technicalIndicatorsPeriodLength"];
                /**
                 * @description Bar size
                 * @example 1day
                 */
                timeframe: components["parameters"]["technicalIndicatorsTimeframe"];
                /**
                 * @description YYYY-MM-DD; default recent bars
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromOneWindowAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["to"];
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
                    "application/json": components["schemas"]["SmaBar"][];
                };
            };
        };
    };
    getStandardDeviation: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Bars to look back
                 * @example 14
                 */
                periodLength: components["parameters"]["technicalIndicatorsPeriodLength"];
                /**
                 * @description Bar size
                 * @example 1day
                 */
                timeframe: components["parameters"]["technicalIndicatorsTimeframe"];
                /**
                 * @description YYYY-MM-DD; default recent bars
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromOneWindowAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["to"];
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
                    "application/json": components["schemas"]["StandardDeviationBar"][];
                };
            };
        };
    };
    getTEMA: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Bars to look back
                 * @example 14
                 */
                periodLength: components["parameters"]["technicalIndicatorsPeriodLength"];
                /**
                 * @description Bar size
                 * @example 1day
                 */
                timeframe: components["parameters"]["technicalIndicatorsTimeframe"];
                /**
                 * @description YYYY-MM-DD; default recent bars
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromOneWindowAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["to"];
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
                    "application/json": components["schemas"]["TemaBar"][];
                };
            };
        };
    };
    getWilliams: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Bars to look back
                 * @example 14
                 */
                periodLength: components["parameters"]["technicalIndicatorsPeriodLength"];
                /**
                 * @description Bar size
                 * @example 1day
                 */
                timeframe: components["parameters"]["technicalIndicatorsTimeframe"];
                /**
                 * @description YYYY-MM-DD; default recent bars
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromOneWindowAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["to"];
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
                    "application/json": components["schemas"]["WilliamsBar"][];
                };
            };
        };
    };
    getWMA: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description Bars to look back
                 * @example 14
                 */
                periodLength: components["parameters"]["technicalIndicatorsPeriodLength"];
                /**
                 * @description Bar size
                 * @example 1day
                 */
                timeframe: components["parameters"]["technicalIndicatorsTimeframe"];
                /**
                 * @description YYYY-MM-DD; default recent bars
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromOneWindowAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["to"];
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
                    "application/json": components["schemas"]["WmaBar"][];
                };
            };
        };
    };
    getTipRanksAnalystSummary: {
        parameters: {
            query: {
                /**
                 * @description TipRanks analyst id
                 * @example 3c6eb8cf1347a4e5757e628fccb684a93abee587
                 */
                expertUID: string;
                /**
                 * @description YYYY-MM-DD; default a year back
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromOneYearAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["toToday"];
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
                    "application/json": components["schemas"]["TipRanksAnalystSummary"][];
                };
            };
        };
    };
    getTipRanksAnalysts: {
        parameters: {
            query?: {
                /**
                 * @description Only this firm
                 * @example Morgan Stanley
                 */
                firmName?: string;
                /**
                 * @description Rows
                 * @example 100
                 */
                limit?: components["parameters"]["limit100"];
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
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
                    "application/json": components["schemas"]["TipRanksAnalyst"][];
                };
            };
        };
    };
    getTipRanksFirmSummary: {
        parameters: {
            query: {
                /**
                 * @description Exact name
                 * @example Morgan Stanley
                 */
                firmName: string;
                /**
                 * @description YYYY-MM-DD; default a year back
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromOneYearAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["toToday"];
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
                    "application/json": components["schemas"]["TipRanksFirmSummary"][];
                };
            };
        };
    };
    getTipRanksRatingsByAnalyst: {
        parameters: {
            query?: {
                /**
                 * @description TipRanks analyst id
                 * @example 3c6eb8cf1347a4e5757e628fccb684a93abee587
                 */
                expertUID?: components["parameters"]["analystExpertUID"];
                /**
                 * @description Full name
                 * @example Keegan Cox
                 */
                analystName?: string;
                /**
                 * @description YYYY-MM-DD; default today
                 * @example 2026-06-10
                 */
                date?: components["parameters"]["analystAsOf"];
                /**
                 * @description Rows
                 * @example 100
                 */
                limit?: components["parameters"]["limit100"];
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
                /**
                 * @description Keep targets in original currency
                 * @example false
                 */
                nonadjusted?: components["parameters"]["analystNonadjusted"];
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
                    "application/json": components["schemas"]["TipRanksStandingRating"][];
                };
            };
        };
    };
    getTipRanksRatingsBySymbol: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description YYYY-MM-DD; default today
                 * @example 2026-06-10
                 */
                date?: components["parameters"]["analystAsOf"];
                /**
                 * @description Rows
                 * @example 100
                 */
                limit?: components["parameters"]["limit100"];
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
                /**
                 * @description Keep targets in original currency
                 * @example false
                 */
                nonadjusted?: components["parameters"]["analystNonadjusted"];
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
                    "application/json": components["schemas"]["TipRanksStandingRating"][];
                };
            };
        };
    };
    searchTipRanksRatings: {
        parameters: {
            query?: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol?: components["parameters"]["optionalSymbol"];
                /**
                 * @description TipRanks analyst id
                 * @example 3c6eb8cf1347a4e5757e628fccb684a93abee587
                 */
                expertUID?: string;
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["from"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["to"];
                /**
                 * @description Rows
                 * @example 100
                 */
                limit?: components["parameters"]["limit100"];
                /**
                 * @description From 0
                 * @example 0
                 */
                page?: components["parameters"]["page"];
                /**
                 * @description Keep targets in original currency
                 * @example false
                 */
                nonadjusted?: components["parameters"]["analystNonadjusted"];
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
                    "application/json": components["schemas"]["TipRanksRating"][];
                };
            };
        };
    };
    getTipRanksSymbolSummary: {
        parameters: {
            query: {
                /**
                 * @description Ticker(s)
                 * @example AAPL
                 */
                symbol: components["parameters"]["symbol"];
                /**
                 * @description YYYY-MM-DD; default a year back
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromOneYearAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["toToday"];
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
                    "application/json": components["schemas"]["TipRanksSymbolSummary"][];
                };
            };
        };
    };
    getTreasuryRates: {
        parameters: {
            query?: {
                /**
                 * @description YYYY-MM-DD; default 85 days back
                 * @example 2026-01-05
                 */
                from?: components["parameters"]["fromThreeMonthsAgo"];
                /**
                 * @description YYYY-MM-DD
                 * @example 2026-01-30
                 */
                to?: components["parameters"]["toToday"];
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
                    "application/json": components["schemas"]["TreasuryCurve"][];
                };
            };
        };
    };
    getUpgradesDowngradesConsensusBulk: {
        parameters: {
            query?: never;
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
                    "text/csv": components["schemas"]["GradeConsensus"][];
                };
            };
        };
    };
}
