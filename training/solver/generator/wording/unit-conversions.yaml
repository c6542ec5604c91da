- topic: unit conversions
  weight: 2
  pick:
    thing: [board, pipe, ribbon, chain]
  state: |
    big = 2..12
    small = big * 12
    piece = 2..18
    pieces = small / piece
    extra = 2..11
    longer = small + extra
  story: |
    1 A {thing} [is {big} feet long|measures {big} feet].
    1 {A} has a {thing} that is {small} inches long.
  ask: |
    small: [How many inches long is it|What is its length in inches]?
    big: [How long is it in feet|How many feet is that]?
    pieces: How many pieces {piece} inches long can be cut from it?
    piece: If it is cut into {pieces} equal pieces, how many inches long is each?
    longer: Another {thing} is {extra} inches longer. How many inches long is that one?
- topic: unit conversions
  weight: 2
  pick:
    thing: [rope, wire, string, strip of paper]
  state: |
    big = 2..9
    small = big * 100
    piece = 5..60
    pieces = small / piece
    extra = 2..99
    longer = small + extra
  story: |
    1 A {thing} [is {big} meters long|measures {big} meters].
    1 {A} has a {thing} that is {small} centimeters long.
  ask: |
    small: [How many centimeters long is it|What is its length in centimeters]?
    big: [How long is it in meters|How many meters is that]?
    pieces: How many pieces {piece} centimeters long can be cut from it?
    piece: If it is cut into {pieces} equal pieces, how many centimeters long is each?
    longer: Another {thing} is {extra} centimeters longer. How many centimeters long is that one?
- topic: unit conversions
  weight: 2
  pick:
    stuff: [fabric, yarn, lace, cable]
  state: |
    big = 2..20
    small = big * 3
    used = 2..small
    left = small - used
    theirs = 2..20
  story: |
    1 {A} [has|bought|brought home] {big} yards of {stuff}.
    1 {A} has {big} yards of {stuff} and {B} has {theirs} yards.
    1 {A} [has|measured out] {small} feet of {stuff}.
  ask: |
    small: How many feet of {stuff} does {A} have?
    small: [Give|Write] the amount {A} has in feet.
    big: How many yards [is that|of {stuff} does {A} have]?
    left: [If {A} uses {used} feet, how|{A} uses {used} feet of it. How] many feet [will {A.he} have left|of {A}'s {stuff} remain]?
- topic: unit conversions
  weight: 2
  pick:
    stuff: [flour, rice, clay, birdseed]
  state: |
    big = 2..6
    small = big * 1000
    used = 2..small
    left = small - used
    theirs = 2..6
  story: |
    1 {A} [has|bought|brought home] {big} kilograms of {stuff}.
    1 {A} has {big} kilograms of {stuff} and {B} has {theirs} kilograms.
    1 {A} [has|measured out] {small} grams of {stuff}.
  ask: |
    small: How many grams of {stuff} does {A} have?
    small: [Give|Write] the amount {A} has in grams.
    big: How many kilograms [is that|of {stuff} does {A} have]?
    left: [If {A} uses {used} grams, how|{A} uses {used} grams of it. How] many grams [will {A.he} have left|of {A}'s {stuff} remain]?
- topic: unit conversions
  weight: 2
  pick:
    stuff: [juice, milk, water, broth]
  state: |
    big = 2..5
    small = big * 1000
    used = 2..small
    left = small - used
    theirs = 2..5
  story: |
    1 {A} [has|bought|brought home] {big} liters of {stuff}.
    1 {A} has {big} liters of {stuff} and {B} has {theirs} liters.
    1 {A} [has|measured out] {small} milliliters of {stuff}.
  ask: |
    small: How many milliliters of {stuff} does {A} have?
    small: [Give|Write] the amount {A} has in milliliters.
    big: How many liters [is that|of {stuff} does {A} have]?
    left: [If {A} pours out {used} milliliters, how|{A} pours out {used} milliliters of it. How] many milliliters [will {A.he} have left|of {A}'s {stuff} remain]?
- topic: unit conversions
  weight: 2
  pick:
    stuff: [cheese, peanuts, fudge, coffee]
  state: |
    big = 2..9
    small = big * 16
    used = 2..small
    left = small - used
    theirs = 2..9
  story: |
    1 {A} [has|bought|brought home] {big} pounds of {stuff}.
    1 {A} has {big} pounds of {stuff} and {B} has {theirs} pounds.
    1 {A} [has|measured out] {small} ounces of {stuff}.
  ask: |
    small: How many ounces of {stuff} does {A} have?
    small: [Give|Write] the amount {A} has in ounces.
    big: How many pounds [is that|of {stuff} does {A} have]?
    left: [If {A} gives away {used} ounces, how|{A} gives away {used} ounces of it. How] many ounces [will {A.he} have left|of {A}'s {stuff} remain]?
- topic: unit conversions
  weight: 2
  pick:
    stuff: [cider, paint, lemonade, soup]
  state: |
    big = 2..12
    small = big * 4
    used = 2..small
    left = small - used
    theirs = 2..12
  story: |
    1 {A} [has|bought|brought home] {big} gallons of {stuff}.
    1 {A} has {big} gallons of {stuff} and {B} has {theirs} gallons.
    1 {A} [has|measured out] {small} quarts of {stuff}.
  ask: |
    small: How many quarts of {stuff} does {A} have?
    small: [Give|Write] the amount {A} has in quarts.
    big: How many gallons [is that|of {stuff} does {A} have]?
    left: [If {A} uses {used} quarts, how|{A} uses {used} quarts of it. How] many quarts [will {A.he} have left|of {A}'s {stuff} remain]?
- topic: unit conversions
  weight: 3
  pick:
    e: [movie, flight, hike, concert, train ride, rehearsal]
  state: |
    hours = 2..6
    whole = hours * 60
    mins = 5..55
    total = whole + mins
    gone = 10..100
    left = total - gone
  story: |
    1 A {e} [lasts|takes] {hours} hours and {mins} minutes.
    1 {A}'s {e} is {hours} hours {mins} minutes long.
    2 {gone} minutes have gone by.
    2 -
  ask: |
    total: [How many minutes long is the whole {e}|What is the full length of the {e} in minutes]?
    left: How many minutes are left?
- topic: unit conversions
  weight: 3
  pick:
    u: [hours/minutes/hour/minute, minutes/seconds/minute/second]
    act: [addresses/envelopes, folds/napkins, stamps/letters, sorts/cards]
  state: |
    big = 2..8
    small = big * 60
    rate = 2..9
    total = rate * small
  story: |
    1 {A} [works|keeps busy] for {big} {u}.
    1 {A} [works|keeps busy] for {small} {u.2}.
    2 {A.he} {act} {rate} {act.2} [every|per] {u.4}.
    2 -
  ask: |
    small: How many {u.2} [is that|does {A} spend]?
    big: How many {u} [is that|does {A} spend]?
    total: How many {act.2} is that in the whole time?
- topic: unit conversions
  weight: 3
  pick:
    h: [drinks/glasses of water/drink, reads/pages/read, does/push-ups/do, runs/miles/run, eats/almonds/eat]
  state: |
    daily = 2..25
    weekly = daily * 7
    weeks = 2..9
    total = weekly * weeks
    theirs = 2..25
  story: |
    1 {A} {h} {daily} {h.2} [every|each|a] day.
    1 Every day {A} {h} {daily} {h.2} and {B} {h} {theirs}.
    1 {A} {h} {weekly} {h.2} a week, the same number every day.
  ask: |
    weekly: How many {h.2} does {A} {h.3} in [a|one] week?
    total: How many {h.2} [does|will] {A} {h.3} in {weeks} weeks?
    daily: How many {h.2} does {A} {h.3} each day?
- topic: unit conversions
  pick:
    e: [vacation, summer camp, voyage, road trip]
  state: |
    weeks = 2..9
    extra = 2..6
    days = weeks * 7 + extra
    nights = 2..9
    hours = nights * 24
  story: |
    1 {A}'s {e} lasted {weeks} weeks and {extra} days.
    1 A {e} went on for {weeks} weeks and then {extra} more days.
    2 It rained nonstop for {nights} whole days.
    2 -
  ask: |
    days: How many days did the {e} last?
    hours: For how many hours did it rain?
- topic: unit conversions
  weight: 2
  pick:
    s: [phone plan, music lessons, internet service, pet food, club dues]
  state: |
    monthly = 5..80
    yearly = monthly * 12
    years = 2..6
    total = yearly * years
  story: |
    1 {A} pays ${monthly} [a|per|every] month for {A.his} {s}.
    1 {A} pays ${yearly} a year for {A.his} {s}, in equal monthly payments.
  ask: |
    yearly: How much does {A} pay in [a|one] year?
    total: How much will {A} pay in {years} years?
    monthly: How much is that [per|each] month?
- topic: unit conversions
  weight: 3
  pick:
    f, g: [eggs, doughnuts, bagels, roses, cupcakes, pencils]
  state: |
    dozens = 2..9
    count = dozens * 12
    gone = 2..count
    left = count - gone
    others = 2..9
  story: |
    1 {A} [bought|ordered|brought] {dozens} dozen {f}.
    1 {A} picked up {others} dozen {g} and {dozens} dozen {f}.
    1 {A} ordered {count} {f}, which are sold by the dozen.
    2 {A.he} gave {gone} of the {f} to [neighbors|friends|{B}].
    2 -
  ask: |
    count: How many {f} did {A} get?
    left: How many {f} are left?
    dozens: How many dozen {f} did {A} get?
- topic: unit conversions
  weight: 3
  pick:
    k: [chickens/cows/legs/On a farm, ducks/sheep/legs/In a field, bicycles/cars/wheels/In a garage, people/dogs/legs/At the park, motorcycles/wagons/wheels/In a barn]
  state: |
    two = 2..20
    four = 2..20
    a = two * 2
    b = four * 4
    total = a + b
    heads = two + four
  story: |
    1 {k.4} there are {two} {k} and {four} {k.2}.
    1 {k.4}, {A} [counts|sees] {four} {k.2} and {two} {k}.
    1 {k.4} there are {two} {k} and some {k.2}. They have {total} {k.3} in all.
  ask: |
    total: How many {k.3} do the {k} and {k.2} have [in all|altogether]?
    a: How many {k.3} do the {k} have?
    b: How many {k.3} do the {k.2} have?
    four: How many {k.2} are there?
    heads: How many {k} and {k.2} are there together?
- topic: unit conversions
  pick:
    bug: [ants, beetles, ladybugs, bees]
  state: |
    spiders = 2..12
    bugs = 2..12
    a = spiders * 8
    b = bugs * 6
    total = a + b
  story: |
    1 {A} [found|drew|spotted] {spiders} spiders and {bugs} {bug}.
    1 There are {bugs} {bug} and {spiders} spiders on a log.
  ask: |
    a: How many legs do the spiders have?
    b: How many legs do the {bug} have in all?
    total: How many legs are there altogether?
- topic: unit conversions
  weight: 2
  pick:
    p: [socks, mittens, shoes, earrings, gloves]
  state: |
    pairs = 3..25
    count = pairs * 2
    lost = 2..5
    left = count - lost
  story: |
    1 {A} [owns|has|packed] {pairs} pairs of {p}.
    1 {A} sorted {count} {p} into matching pairs.
  ask: |
    count: How many [single|individual|] {p} is that?
    pairs: How many pairs [are there|did {A} make]?
    left: If {lost} single {p} go missing, how many {p} are left?
- topic: money
  weight: 3
  state: |
    q = 2..12
    d = 2..15
    k = 2..15
    vq = q * 25
    vd = d * 10
    vk = k * 5
    qd = vq + vd
    dk = vd + vk
    coins = q + d + k
  story: |
    1 {A} [has|found|saved] {q} quarters, {d} dimes and {k} nickels.
    1 [A piggy bank holds|In a jar there are] {k} nickels, {q} quarters and {d} dimes.
  ask: |
    vq: How many cents are the quarters worth?
    vd: What is the value of the dimes in cents?
    vk: How many cents is that in nickels alone?
    qd: How many cents are the quarters and dimes worth together?
    dk: What is the total value of the dimes and nickels, in cents?
    coins: How many coins are there [in all|altogether]?
- topic: money
  weight: 2
  state: |
    dollars = 2..15
    quarters = dollars * 4
    cents = dollars * 100
    dimes = dollars * 10
  story: |
    1 {A} [has|takes] [${dollars}|{dollars} dollars] [to change into coins|for the arcade|].
  ask: |
    quarters: How many quarters [can {A} get for that|is that worth]?
    dimes: How many dimes make the same amount?
    cents: How many [cents|pennies] is that?
- topic: money
  state: |
    dimes = 2..9
    pennies = 2..30
    total = dimes * 10 + pennies
    price = 5..total
    left = total - price
  story: |
    1 I have {dimes} dimes and {pennies} pennies [in my pocket|].
    1 Under the sofa I found {pennies} pennies and {dimes} dimes.
  ask: |
    total: How many cents do I have?
    left: If I buy a [sticker|gumball|pencil] for {price} cents, how many cents will I have left?
- topic: unit conversions
  state: |
    km = 2..12
    meters = km * 1000
    lap = 100, 200, 250, 400, 500
    laps = meters / lap
  story: |
    1 {A} is training for a race of {km} [kilometers|km].
    1 A charity walk is {meters} meters long.
  ask: |
    meters: How many meters is that?
    km: How long is it in kilometers?
    laps: How many laps of a {lap}-meter track make the same distance?
