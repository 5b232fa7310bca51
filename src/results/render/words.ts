/** Frequent words of field names and prose. Each is one token, with or without a capital or a space before it. */
export const ONE_TOKEN_WORDS = `
about accounts action activities added address adj after again all also amount an and any are around as asset assets at
average avg back be because been before being beta better between book both business but buy by call can cap capital
cash change city class close code com come common company continue cost could count country coverage currency current
customer customers date days description did do does down during each employees end enterprise ev even every exchange
expect expense expenses false few firm first five flow for form forward free from full fund general get give go going
good great gross growth had has have he here high holding how http if image in including income industry interest into
inventory is it its just know last let like line link little long look looking lot low made make many margin market may
me month more most much my name need net new news next no non not now null number of old on one only open operations or
other our out over ownership paid people per percent percentage performance period person phone please point position
positions preferred previous price prior product products profit provide provided put quarter question range rate
ratings ratio really recent related relative results return right risk row rows sales say score sector security see sell
service services share shares short should so some spread state still stock strong such symbol take target tax team term
than thank thanks that the their them then there these they thing things think this those three through time title to
today total transaction true two type up updated url us value very volume want was way we website weight weighted well
were what when where which while who will with work working world would year years yield you your`;
