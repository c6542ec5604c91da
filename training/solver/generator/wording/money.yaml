- topic: money
  weight: 4
  pick:
    item, other: "@things"
    shop: "@shops"
    c: [$, $, $, $, $, $, £, €]
  state: |
    count = 2..15
    price = 2..18
    cost = count * price
    left = 2..70
    start = cost + left
    tag = 2..25
  shuffle: [[2, 3, 4, 5]]
  story: |
    1 {A} [went|walked|rode a bike|took the bus] to the {shop} [after school|on Saturday|with {B}|].
    1 {A} [loves|collects|needed some new] {item}.
    1 -
    2 {A} [had|started the day with|left home with|brought] {c}{start}.
    2 [At first|Before shopping,] there was {c}{start} in {A}'s [wallet|purse|pocket].
    2 -
    3 {A} [bought|purchased|picked out and paid for] {count} {item}.
    3 {A} [bought|purchased] {count} {item} [and nothing else|at the {shop}].
    3 {A} spent {c}{cost} on [some|several|] {item}.
    3 {A} paid {c}{cost} for {count} [identical|] {item}.
    4 [Each|One|A] {item.2} [cost|was priced at|sold for] {c}{price}.
    4 The {item} [were|cost] {c}{price} [each|apiece|a piece].
    4 The price [of each|per] {item.2} was {c}{price}.
    4 All the {item} were the same price.
    5 {B} [bought|looked at|wanted] a {other.2} [that cost|priced at] {c}{tag}.
    5 The {shop} also sold {other} for {c}{tag} each.
    5 -
    5 -
    6 [After paying,|Afterwards|In the end] {A} had {c}{left} [left|left over|remaining].
    6 -
    6 -
  ask: |
    cost: How much [money|] did {A} [spend on|pay for] the {item} [in all|altogether|]?
    cost: [Find|Work out|Calculate] the total cost of the {item} {A} bought.
    left: How much [money|] [does {A} have left|does {A} have now|did {A} have after buying the {item}]?
    start: How much [money|] did {A} have [at first|to begin with|before buying the {item}]?
    price: [How much did each {item.2} cost|What was the price of one {item.2}|How much did {A} pay per {item.2}]?
    count: How many {item} did {A} [buy|get|pay for]?
- topic: money
  weight: 4
  pick:
    x, y, z: "@things"
    shop: "@shops"
    c: [$, $, $, $, $, £]
  state: |
    px = 2..20
    py = 2..20
    pz = 2..20
    nx = 2..9
    ny = 2..9
    cx = nx * px
    cy = ny * py
    total = cx + cy
    gap = cx - cy
    change = 2..30
    paid = total + change
  shuffle: [[1, 2]]
  story: |
    1 At the {shop}, {x} cost {c}{px} each, {y} cost {c}{py} each and {z} cost {c}{pz} each.
    1 A {shop} sells {z} for {c}{pz}, {y} for {c}{py} and {x} for {c}{px} apiece.
    1 A {y.2} costs {c}{py}. A {z.2} costs {c}{pz}. A {x.2} costs {c}{px}.
    1 The price of a {x.2} is {c}{px} and the price of a {y.2} is {c}{py}.
    1 [Each|One] {y.2} [costs|sells for] {c}{py}[,|] while [each|one] {x.2} [costs|sells for] {c}{px}.
    2 {A} [buys|orders|gets] {nx} {x} and {ny} {y}.
    2 {A} [buys|picks out|is buying] {ny} {y} and {nx} {x} [for a party|for the class|as gifts|].
    2 {A} buys {nx} {x} for {B} and {ny} {y} for {C}.
    3 {A} [hands the cashier|pays with|gives the clerk] {c}{paid}.
    3 {A} gets {c}{change} [in change|back from the cashier].
    3 -
    3 -
  ask: |
    total: How much [money|] does {A} spend [in all|altogether|in total]?
    total: [What is the total cost of {A}'s purchase?|Find {A}'s total bill.|How much do all of {A}'s things cost together?]
    cx: How much does {A} [spend on|pay for] [the|just the] {x}?
    cy: What is the cost of the {y} [that {A} buys|alone]?
    gap: How much more does {A} spend on {x} than on {y}?
    gap: How much less does {A} pay for the {y} than for the {x}?
    change: How much change [does|should|will] {A} [get|receive|get back]?
    paid: How much [money|] did {A} give the cashier?
- topic: money
  weight: 4
  pick:
    x, y, z: [sandwich, salad, smoothie, hot dog, burger, taco, milkshake, pretzel, muffin, bowl of soup, slice of pizza, lemonade, bagel, fruit cup]
    spot: [cafeteria, snack bar, food truck, diner, concession stand, corner cafe]
  state: |
    px = 1.25..6.95
    py = 0.50..4.95
    pz = 0.75..5.95
    both ~ px + py
    gap ~ px - py
    paid = 10, 15, 20
    change ~ paid - both
  story: |
    1 It was [lunchtime|the end of a long practice] and {A} was hungry.
    1 {A} stopped at the {spot}.
    1 -
    2 The {spot} charges ${px} for a {x}, ${pz} for a {z} and ${py} for a {y}. {A} [ordered|bought] a {x} and a {y}.
    2 {A} bought a {x} for ${px} and a {y} for ${py}.
    2 {A} paid ${py} for a {y} and ${px} for a {x}. {B} paid ${pz} for a {z}.
    2 On the menu, a {z} is ${pz}, a {y} is ${py} and a {x} is ${px}. {A} chose the {y} and the {x}.
    2 {A} spent ${both} on a {x} and a {y}. The {x} [cost|was] ${px}.
    2 Together, a {x} and a {y} cost {A} ${both}. The price of the {y} was ${py}.
    2 {A} bought a {x} and a {y}. The {y} cost ${py}, and the {x} cost ${gap} more than the {y}.
    2 {A} bought a {x} for ${px} and a {y} that cost ${gap} less.
    3 {A} [paid with|handed over|gave the cashier] ${paid}.
    3 {A} [got|received] ${change} in change.
    3 -
  ask: |
    both: [How much did {A} spend [in all|altogether|]|What was the total cost of {A}'s order]?
    gap: How much [more did the {x} cost than the {y}|cheaper was the {y} than the {x}]?
    change: [How much change did {A} [get|receive]|How much money should {A} get back|What was {A}'s change]?
    paid: How much money did {A} hand to the cashier?
    px: [How much did the {x} cost|What was the price of the {x}]?
    py: How much [was the {y}|did {A} pay for the {y}]?
- topic: money
  weight: 4
  pick:
    goal: [bicycle, skateboard, guitar, video game, telescope, tablet, tent, camera, scooter, winter coat, puppy, keyboard]
    per: [weeks/week, months/month, days/day]
  state: |
    each = 2..25
    time = 2..14
    saved = each * time
    start = 5..90
    now = start + saved
    short = 3..80
    price = now + short
    theirs = 2..25
  shuffle: [[2, 3]]
  story: |
    1 {A} [wants to buy|is saving up for|has been dreaming of] a {goal} that costs [${price}|{price} dollars].
    1 A new {goal} costs ${price}, and {A} would love to have one.
    1 {A} is saving [money|up] for a {goal}.
    2 {A} started with ${start} in [a piggy bank|the bank|a jar] and added ${each} [every|each|a] {per.2} for {time} {per}.
    2 {A} had ${start} to begin with. For the next {time} {per}, {A.he} [saved|put away|set aside] ${each} [per|each] {per.2}.
    2 {A} already had ${start}. Then {A.he} saved ${each} a {per.2} until {A.he} had ${now}.
    2 By saving the same amount each {per.2} for {time} {per}, {A} went from ${start} to ${now}.
    2 After saving ${each} a {per.2} for {time} {per} on top of what {A.he} had before, {A} has ${now}.
    3 {B} saves ${theirs} [each|every] {per.2} [too|for a trip|].
    3 -
    3 -
    4 {A} still needs ${short} [more|] for the {goal}.
    4 -
    4 -
  ask: |
    now: How much money does {A} have [now|in all|altogether now]?
    saved: How much did {A} add to {A.his} savings [during|over] those {per}?
    short: How much more [money|] does {A} need [to buy the {goal}|to save|]?
    price: [How much does the {goal} cost|What is the price of the {goal}]?
    time: [For how many {per} did {A} save|How many {per} did that take {A}]?
    each: How much did {A} [save|put away] [each|per] {per.2}?
    start: How much money did {A} [start with|have at first]?
- topic: money
  weight: 4
  pick:
    item, other: "@things"
  state: |
    price = 2..15
    count = 2..14
    rest = price * count
    spent = 3..60
    start = rest + spent
    owned = 2..30
  story: |
    1 {A} [had|earned|saved up|was given] [${start}|{start} dollars] [for the school fair|over the summer|last month|] and spent [${spent}|{spent} dollars] of it on [lunch|a shirt|{other}|a gift for {B}].
    1 {A} had ${start}. {A.he} [lost|lent {B}|donated|gave {B}] ${spent}.
    1 After spending ${spent} on {other}, {A} has ${rest} left.
    1 {A} [has|now has] [${rest}|{rest} dollars] left to spend.
    1 Of {A}'s ${start}, ${spent} went to pay for {other}.
    2 {A.he} already owns {owned} {other}.
    2 {B} has {owned} {item} at home.
    2 -
    2 -
  ask: |
    count: [If|Given that] {item} cost [${price}|{price} dollars] each, how many can {A} buy with the [money that is left|remaining money|rest]?
    count: How many {item} can {A} buy with what is left if each one costs ${price}?
    count: Each {item.2} costs ${price}. How many {item} can {A} [still|] afford?
    price: With the remaining money {A} can buy exactly {count} {item}. [How much does each {item.2} cost|What is the price of one]?
    rest: How much money does {A} have left?
    start: How much money did {A} have at first?
- topic: money
  weight: 3
  pick:
    job, chore: [babysitting, mowing lawns, walking dogs, tutoring, washing cars, raking leaves, painting fences, stocking shelves, shoveling snow]
    d, e: "@days"
  state: |
    wage = 5..22
    first = 2..9
    second = 2..9
    hours = first + second
    pay = hours * wage
    spent = 3..40
    kept = pay - spent
    theirs = 5..22
  shuffle: [[1, 2, 3]]
  story: |
    1 {A} [earns|makes|is paid|charges] [${wage}|{wage} dollars] [an|per|for each] hour of {job}.
    1 For every hour of {job}, {A} gets ${wage}.
    1 {A} was paid ${pay} in all for {job}, at a fixed hourly rate.
    2 {A} worked {first} hours on {d} and {second} hours on {e}.
    2 [This week|Last week] {A} [spent {hours} hours {job}|worked for {hours} hours].
    3 {B} earns ${theirs} an hour {chore}.
    3 -
    3 -
    4 {A} spent ${spent} of the pay on [a book|snacks|a movie|bus fare].
    4 -
    4 -
  ask: |
    pay: How much [money|] did {A} [earn|make] [in all|altogether|]?
    kept: How much of the pay does {A} have left?
    wage: [How much does {A} earn per hour?|What is {A}'s hourly wage?|Find {A}'s pay for one hour.]
    hours: How many hours did {A} work [in all|altogether]?
- topic: money
  weight: 2
  pick:
    venue: [zoo, aquarium, museum, circus, water park, planetarium, school play, county fair, cinema]
  state: |
    adult = 8..30
    child = 3..adult
    adults = 2..6
    kids = 2..12
    big = adults * adult
    small = kids * child
    total = big + small
    people = adults + kids
    gap = adult - child
  shuffle: [[1, 2]]
  story: |
    1 Tickets to the {venue} [cost|are] ${adult} for adults and ${child} for children.
    1 A child's ticket to the {venue} is ${child}, and an adult ticket is ${adult}.
    1 Admission to the {venue} is ${child} per child. An adult pays ${gap} more than a child.
    2 A [family|group] of {adults} adults and {kids} children [is going|will visit|buys tickets].
    2 {A} [orders|is buying] {kids} children's tickets and {adults} adult tickets.
    2 A group of {people} people is going, and {kids} of them are children.
  ask: |
    total: [How much will the tickets cost in all|What is the total cost of admission|How much must be paid for everyone]?
    big: How much will the adults' tickets cost [together|in all]?
    small: What is the total cost for the children?
    gap: How much more is an adult ticket than a child's ticket?
    people: How many tickets are needed?
- topic: money
  weight: 2
  pick:
    meal: [dinner, lunch, pizza, brunch, sushi, barbecue]
    who: [friends/friend, coworkers/coworker, cousins/cousin, teammates/teammate, roommates/roommate]
  state: |
    people = 2..9
    share = 6..30
    bill = people * share
    tip = 2..18
    food = bill - tip
    dishes = 3..12
  story: |
    1 {people} {who} went out for {meal} and split the [bill|total cost] [equally|evenly].
    1 A group of {people} {who} agreed to share the cost of {meal} equally.
    1 Some {who} had {meal} together, and each one paid ${share}.
    2 They ordered {dishes} dishes.
    2 -
    3 The [total|whole bill] came to ${bill}.
    3 The food cost ${food}, and they [added|left] a ${tip} tip.
    3 With a tip of ${tip}, they paid ${bill} altogether.
    3 Everything was delicious.
  ask: |
    share: [How much did each {who.2} pay|What was each person's share|How much did it cost per person]?
    people: How many {who} [were there|shared the bill]?
    bill: How much did they pay [in all|altogether]?
    bill: If each {who.2} paid ${share}, what was the total?
    food: How much did the food cost without the tip?
- topic: money
  weight: 2
  pick:
    gear: [canoe, bike, paddle boat, pair of skates, carpet cleaner, kayak, party room, trailer]
    unit: [hours/hour, days/day]
  state: |
    fee = 3..40
    rate = 2..18
    time = 2..9
    use = rate * time
    total = fee + use
    late = 5..25
  story: |
    1 Renting a {gear} costs ${fee} plus ${rate} [per|for each|for every] {unit.2}.
    1 A shop rents out a {gear} for ${rate} a {unit.2}, with a one-time fee of ${fee}.
    1 To rent a {gear}, you pay a flat fee of ${fee} and then ${rate} each {unit.2}.
    2 The fine for a late return is ${late}, but {A} is always on time.
    2 -
    2 -
    3 {A} [rents|keeps|needs] the {gear} for {time} {unit}.
    3 {A}'s bill [is|comes to] ${total}.
  ask: |
    total: [How much does {A} pay in all?|What is {A}'s total cost?|Find the amount {A} owes.]
    time: For how many {unit} did {A} [rent|have] the {gear}?
    use: How much does {A} pay, not counting the fee?
- topic: money
  state: |
    base = 2.00..4.50
    rate = 1.10..2.90
    miles = 2..16
    ride ~ rate * miles
    fare ~ base + ride
    paid = 40, 50, 60
    change ~ paid - fare
    mins = 8..45
  story: |
    1 A taxi charges ${base} to start and ${rate} for [each|every] mile.
    1 Cab rides in our town cost ${rate} per mile plus a ${base} pickup charge.
    2 I rode {miles} miles to the [airport|station|dentist].
    2 My {miles}-mile ride took {mins} minutes.
    2 My fare was ${fare}.
    3 I gave the driver ${paid}.
    3 -
  ask: |
    fare: [What was my fare|How much did my ride cost]?
    miles: How many miles did I [ride|travel]?
    change: How much change should I get?
- topic: money
  weight: 2
  pick:
    item: [jackets/jacket, lamps/lamp, backpacks/backpack, board games/board game, DVDs/DVD, sweaters/sweater, helmets/helmet]
  state: |
    usual = 12..90
    cut = 2..20
    sale = usual - cut
    count = 2..9
    total = sale * count
    stock = 12..80
  shuffle: [[1, 2]]
  story: |
    1 A {item.2} [normally|usually|regularly] costs ${usual}. [Today|This week] there is a discount of ${cut} on each one.
    1 Every ${usual} {item.2} is marked ${cut} off.
    1 The price of a {item.2} [dropped|was reduced|was cut] from ${usual} to ${sale}.
    1 After a ${cut} discount, a {item.2} costs ${sale}.
    2 The store has {stock} {item} in stock.
    2 A big sale is on at the mall.
    2 -
  ask: |
    sale: [What is the sale price of a {item.2}|How much does one {item.2} cost now|How much do you pay for a {item.2} after the discount]?
    cut: [How much is the discount on each {item.2}|How much do you save on one {item.2}]?
    usual: What was the [original|regular] price of a {item.2}?
    total: How much [will|would] [you|{A}] pay for {count} {item} [at the sale price|after the discount]?
    count: How many {item} can be bought on sale for ${total}?
- topic: money
  weight: 2
  pick:
    good: [candles/candle, bracelets/bracelet, birdhouses/birdhouse, scarves/scarf, mugs/mug, pies/pie, kites/kite]
  state: |
    count = 5..40
    price = 3..20
    sales = count * price
    costs = 10..120
    profit = sales - costs
    unsold = 2..15
  shuffle: [[2, 3]]
  story: |
    1 {A} makes {good} to sell at the [market|craft fair].
    2 {A.he} spent ${costs} on [supplies|materials].
    2 {A.his} expenses were ${costs}.
    3 {A.he} sold {count} {good} [for|at] ${price} each.
    3 {A.he} took in ${sales} by selling {count} {good}.
    3 Customers paid ${price} per {good.2}, and after expenses {A}'s profit was ${profit}.
    4 {unsold} {good} were not sold.
    4 -
  ask: |
    profit: [What was {A}'s profit|How much profit did {A} make|How much did {A} have left after covering the costs]?
    sales: How much money did {A} collect from customers?
    count: How many {good} did {A} sell?
    price: How much did {A} charge for each {good.2}?
- topic: money
  pick:
    good: [umbrellas/umbrella, watches/watch, chairs/chair, radios/radio, melons/melon]
    c: [$, $, £, €]
  state: |
    buy = 2..40
    gain = 2..15
    sell = buy + gain
    count = 4..50
    profit = gain * count
  story: |
    1 A [shopkeeper|trader|dealer] buys {good} for {c}{buy} each and sells them for {c}{sell} each.
    1 {good} that cost a shop {c}{buy} apiece are sold at a profit of {c}{gain} apiece.
    1 By selling a {good.2} for {c}{sell}, a merchant gains {c}{gain}.
  ask: |
    gain: What is the profit on [one|each] {good.2}?
    profit: [Find the total profit on {count} {good}.|If {count} {good} are sold, how much profit is made?]
    sell: [Find the selling price of a {good.2}.|How much does a customer pay for one?]
    buy: What did each {good.2} cost the seller?
    count: How many {good} must be sold to make a profit of {c}{profit}?
- topic: money
  weight: 3
  pick:
    x, y: [erasers/eraser, gumballs/gumball, stickers/sticker, lollipops/lollipop, pencils/pencil, stamps/stamp, balloons/balloon, whistles/whistle]
  state: |
    price = 3..35
    count = 2..9
    cost = price * count
    single = 5..75
    total = cost + single
    left = 2..60
    start = total + left
  story: |
    1 {A} [has|brings] {start} cents [to the school store|in a coin purse|].
    1 -
    2 {A} buys {count} {x} [for|at] [{price} cents|{price}¢] each and a {y.2} for {single} cents.
    2 A {y.2} costs {single} cents and a {x.2} costs {price} cents. {A} buys one {y.2} and {count} {x}.
    2 {A} spends {total} cents on a {y.2} and {count} {x}. The {y.2} costs {single} cents.
    2 {A} pays {single} cents for a {y.2} and {cost} cents for {count} {x}.
  ask: |
    total: How many cents does {A} spend [in all|altogether]?
    cost: How many cents do the {x} cost [together|in all]?
    left: How [many cents|much money] [does|will] {A} have left?
    price: How [many cents|much] does [each|one] {x.2} cost?
    start: If {A} has {left} cents left, how many cents did {A.he} start with?
- topic: money
  pick:
    fun: [comic books, arcade games, snacks, trading cards, art supplies]
  state: |
    allowance = 5..25
    spend = 2..allowance
    keep = allowance - spend
    weeks = 2..12
    saved = keep * weeks
    age = 7..14
  story: |
    1 {A} is {age} years old.
    1 -
    2 {A} gets [an allowance of ${allowance}|${allowance} in pocket money] [every|each] week.
    3 Each week {A.he} spends ${spend} on {fun} and saves the rest.
    3 {A.he} puts ${keep} of it in the bank and uses the rest for {fun}.
  ask: |
    saved: How much [will {A} save in|does {A} save over] {weeks} weeks?
    weeks: How many weeks will it take {A} to save ${saved}?
    keep: How much does {A} save each week?
    spend: How much does {A} spend on {fun} each week?
- topic: money
  weight: 2
  pick:
    x, y: "@fruits"
    unit: [pounds/pound, kilograms/kilogram, bags/bag, baskets/basket]
  state: |
    px = 0.60..4.80
    py = 0.60..4.80
    nx = 2..8
    ny = 2..8
    cx ~ px * nx
    cy ~ py * ny
    total ~ cx + cy
  shuffle: [[1, 2]]
  story: |
    1 [At the farm stand,|This week|] {x} [cost|sell for|are] ${px} [per|a] {unit.2}.
    2 The price of {y} is ${py} [per|a] {unit.2}.
  ask: |
    cx: [How much do {nx} {unit} of {x} cost?|What will you pay for {nx} {unit} of {x}?]
    cy: [Find the cost of {ny} {unit} of {y}.|If {A} buys {ny} {unit} of {y}, how much does {A.he} spend?]
    total: [What is the total cost of|How much would you pay for] [{nx} {unit} of {x} and {ny} {unit} of {y}|{ny} {unit} of {y} and {nx} {unit} of {x}]?
    nx: {A} spent ${cx} on {x}. How many {unit} did {A.he} buy?
    ny: How many {unit} of {y} can be bought for ${cy}?
- topic: money
  weight: 2
  pick:
    x, y, z: [shirt, hat, belt, scarf, tie, jacket, skirt, raincoat, wallet, sweater]
  state: |
    px = 5.25..39.95
    py = 5.25..29.95
    pz = 5.25..29.95
    total ~ px + py + pz
    gap ~ px - py
    shops = 2..5
    tag = 20.00..59.95
  story: |
    1 {A} [went to the mall|needed new clothes for school|went shopping] [on Friday|last weekend|].
    2 {A.he} spent ${px} on a {x}, ${py} on a {y} and ${pz} on a {z}.
    2 {A.he} bought a {x}, a {y} and a {z} for a total of ${total}. The {x} was ${px} and the {y} was ${py}.
    2 {A.he} paid ${py} for a {y} and ${pz} for a {z}, and also got a {x}. The receipt showed ${total} in all.
    3 {A.he} went to {shops} different stores.
    3 {A.he} tried on some ${tag} boots but did not buy them.
    3 -
  ask: |
    total: [How much did {A} spend on clothes|What was the total cost|How much money was spent in all]?
    pz: How much [was the {z}|did the {z} cost]?
    px: What was the price of the {x}?
    gap: How much more did the {x} cost than the {y}?
- topic: money
  pick:
    big: [sofa, laptop, washing machine, piano, refrigerator, motorbike]
  state: |
    down = 50..400
    monthly = 20..120
    months = 3..24
    owed = monthly * months
    price = down + owed
  story: |
    1 {A} bought a {big} [for|priced at] ${price}.
    1 {A} is buying a {big} on a payment plan.
    2 {A.he} [made a down payment of|paid a deposit of] ${down}.
    2 {A.he} paid ${down} right away.
    3 The rest will be paid in {months} equal monthly [payments|installments].
    3 {A.he} will pay off the balance at ${monthly} a month.
    3 {A.he} will cover the rest with {months} payments of ${monthly}.
  ask: |
    monthly: How much is each payment?
    months: How many months will it take to pay the rest?
    price: What is the [full|total] price of the {big}?
    owed: How much does {A} still owe after the first payment up front?
- topic: money
  weight: 2
  pick:
    club: [band, chess club, soccer team, drama club, scout troop, choir]
    good: [raffle tickets/raffle ticket, calendars/calendar, cookbooks/cookbook, wreaths/wreath, boxes of popcorn/box of popcorn]
  state: |
    price = 2..15
    sold = 10..90
    raised = price * sold
    more = 3..40
    short = price * more
    goal = raised + short
    members = 8..40
  story: |
    1 The {club} [needs|hopes to raise] ${goal} for [a trip|new uniforms|equipment].
    1 Our {club} has {members} members and a fundraising goal of ${goal}.
    2 They are selling {good} for ${price} each.
    2 Each {good.2} they sell brings in ${price}.
    3 So far {sold} {good} have been sold.
    3 They have [collected|raised] ${raised} from sales so far.
  ask: |
    raised: How much money has been raised so far?
    short: How much more money [do they need|must be raised] [to reach the goal|]?
    more: How many more {good} must they sell [to reach the goal|]?
    sold: How many {good} have they sold [already|so far]?
- topic: money
  state: |
    start = 80..900
    put = 20..300
    took = 15..200
    now = start + put - took
    theirs = 50..900
  story: |
    1 {A} had ${start} in a [savings|bank|checking] account.
    1 {A} had ${start} in the bank, and {B} had ${theirs}.
    2 {A} deposited ${put} and later withdrew ${took}.
    2 {A} wrote a check for ${took}. Then a paycheck of ${put} was added to {A}'s account.
    2 {A} deposited ${put} and then took some money out, leaving a balance of ${now}.
    2 After a withdrawal of ${took} and one deposit, {A}'s balance was ${now}.
  ask: |
    now: [What is {A}'s new balance|How much is in {A}'s account now]?
    took: How much did {A} withdraw?
    put: How much did {A} deposit?
- topic: money
  weight: 2
  pick:
    r, s: [grandmother, uncle, aunt, grandpa, neighbor, godmother]
    toy: [robot, dollhouse, puzzle, baseball glove, paint set, train set]
  state: |
    first = 5..50
    second = 5..50
    gifts = first + second
    price = 4..gifts
    left = gifts - price
    gap = first - second
  story: |
    1 {A} just had a birthday.
    1 -
    2 {A} got [${first}|{first} dollars] from {A.his} {r} and [${second}|{second} dollars] from {A.his} {s}.
    2 {A}'s {s} sent ${second}, and {A.his} {r} sent ${first}.
    2 {A}'s {r} and {s} gave {A.him} ${gifts} in all. Of that, ${second} came from the {s}.
    3 {A.he} used ${price} of it to buy a {toy}.
    3 After buying a {toy} with the money, {A.he} had ${left} left.
  ask: |
    gifts: How much money did {A} receive [in all|altogether]?
    left: How much of the gift money is left?
    price: How much did the {toy} cost?
    gap: How much more did {A} get from {A.his} {r} than from {A.his} {s}?
    first: How much did the {r} give?
- topic: money
  weight: 2
  pick:
    item: [notebooks/notebook, light bulbs/light bulb, batteries/battery, yogurts/yogurt, juice boxes/juice box, tennis balls/tennis ball]
  state: |
    each = 0.30..1.95
    size = 3..12
    pack ~ each * size
    extra = 0.05..0.60
    single ~ each + extra
    packs = 2..6
    total ~ pack * packs
  story: |
    1 A pack of {size} {item} costs ${pack}.
    1 {item} are sold in packs of {size} for ${pack} a pack.
    2 A single {item.2} bought on its own costs ${single}.
    2 -
  ask: |
    each: What is the [unit price of a|cost per] {item.2} in the pack?
    extra: How much do you save on each {item.2} by buying the pack?
    total: How much do {packs} packs cost?
    packs: How many packs can you buy for ${total}?
- topic: money
  weight: 2
  pick:
    x, y: "@things"
  state: |
    price = 2..12
    mine = 2..12
    yours = 2..12
    count = mine + yours
    total = count * price
    others = 2..12
  shuffle: [[1, 2]]
  story: |
    1 {A} bought {mine} {x} and {B} bought {yours}.
    1 {A} bought {mine} {x}, {B} bought {yours} {x}, and {C} bought {others} {y}.
    1 {A} bought {mine} {x} in the morning and {yours} more in the afternoon.
    2 [Each|Every] {x.2} cost [${price}|{price} dollars].
    2 The {x}, all the same price, came to ${total} altogether.
  ask: |
    total: How much was spent on {x} [in all|altogether]?
    price: How much did each {x.2} cost?
    count: How many {x} were bought?
- topic: money
  weight: 2
  pick:
    patch: [lawns/lawn/mow/mowed/mowing, cars/car/wash/washed/washing, driveways/driveway/shovel/shoveled/shoveling, bikes/bike/repair/repaired/repairing, windows/window/clean/cleaned/cleaning]
  state: |
    pay = 3..20
    done = 2..14
    missed = 2..9
    planned = done + missed
    earned = pay * done
    lost = pay * missed
  shuffle: [[1, 2]]
  story: |
    1 {A} [earns|gets|charges] [${pay}|{pay} dollars] for each {patch.2} {A.he} agrees to {patch.3}.
    2 {A} had {planned} {patch} to {patch.3} but [forgot|skipped|ran out of time for] {missed} of them.
    2 Of the {planned} {patch} on the list, {A} {patch.4} only {done}.
    2 {A} {patch.4} {done} {patch} and still has {missed} to do.
  ask: |
    earned: How much money did {A} [actually|] earn?
    lost: How much more would {A} earn by {patch.5} the remaining {patch}?
    done: How many {patch} did {A} {patch.3}?
- topic: money
  pick:
    x, y: [phone, printer, desk, rug, watch, microwave, suitcase, drum]
  state: |
    cheap = 12..90
    times = 2..6
    dear = cheap * times
    both = cheap + dear
    gap = dear - cheap
  story: |
    1 A {y} costs ${cheap}. A {x} costs {times} times as much.
    1 A {x} costs {times} times as much as a {y}. The {x} is ${dear}.
    1 A {x} is priced at ${dear} and a {y} at ${cheap}.
  ask: |
    both: [How much do the {x} and the {y} cost together?|Find the cost of buying both.]
    gap: How much more [expensive is the {x} than|does the {x} cost than] the {y}?
    cheap: What does the {y} cost?
    dear: What is the price of the {x}?
    times: The {x} costs how many times as much as the {y}?
- topic: money
  pick:
    toy: "@things"
  state: |
    price = 3..14
    have = 20..99
    most = floor(have / price)
    change = have mod price
    theirs = 10..99
  shuffle: [[1, 2]]
  story: |
    1 {A} has [${have}|{have} dollars] to spend.
    1 {A} has ${have} and {B} has ${theirs}.
    2 {toy} cost ${price} each.
    2 The price of one {toy.2} is ${price}.
  ask: |
    most: What is the [greatest|largest] number of {toy} {A} can buy?
    most: How many {toy} can {A} [afford|buy]?
    change: If {A} buys as many {toy} as possible, how much money will {A.he} have left?
- topic: money
  pick:
    note: [bills, notes]
  state: |
    big = 10, 20, 50
    small = 2, 5
    nb = 2..9
    ns = 2..9
    vb = big * nb
    vs = small * ns
    total = vb + vs
    count = nb + ns
  story: |
    1 [A cash box holds|{A}'s wallet contains|In the register there are] {nb} {note} worth ${big} each and {ns} {note} worth ${small} each.
    1 [{A} counts|A cashier has] {ns} {note} of ${small} and {nb} {note} of ${big}.
    1 A drawer holds ${total}. There are {nb} {note} worth ${big} each, and the rest is in ${small} {note}.
  ask: |
    total: [How much money is that in all|What is the total value of the {note}]?
    count: How many {note} are there altogether?
    ns: How many of the smaller {note} are there?
    vb: How much are the larger {note} worth together?
- topic: money
  pick:
    x: [roses/rose, tulips/tulip, lilies/lily, sunflowers/sunflower]
  state: |
    price = 2..9
    count = 4..24
    cost = price * count
    coupon = 2..10
    paid = cost - coupon
    vase = 6..25
  story: |
    1 You are buying flowers for [your mother|a wedding|a sick friend].
    1 -
    2 The florist charges ${price} for each {x.2}.
    2 {x} are ${price} each, and vases are ${vase} each.
    3 You buy {count} {x} and use a coupon for ${coupon} off the total.
    3 You buy only {x}, and after using a ${coupon} coupon you pay ${paid}.
    3 You pick {count} {x}, hand over a coupon and pay just ${paid}.
  ask: |
    paid: How much do you [have to|] pay?
    count: How many {x} do you buy?
    coupon: How much is the coupon worth?
    cost: What do the {x} cost before the coupon?
- topic: money
  pick:
    item: [books/book, T-shirts/T-shirt, posters/poster, phone cases/phone case, seed packets/seed packet]
  state: |
    price = 2.25..14.95
    count = 2..8
    goods ~ price * count
    ship = 2.50..8.95
    total ~ goods + ship
    days = 2..9
  story: |
    1 {A} ordered {count} {item} online at ${price} each.
    1 {A} ordered {count} {item} from a catalog, all at one price, and the bill with shipping was ${total}.
    1 {A} ordered some ${price} {item} and was charged ${total}, shipping included.
    2 Shipping [for the whole order|] [was|added] ${ship}.
    3 The package arrived in {days} days.
    3 -
  ask: |
    total: What was the total cost of the order, including shipping?
    price: How much did each {item.2} cost?
    count: How many {item} were ordered?
    goods: How much did the {item} cost without shipping?
- topic: money
  pick:
    place: [gym, swimming pool, skating rink, climbing wall]
  state: |
    visit = 3..12
    visits = 6..25
    singles = visit * visits
    card = 15..120
    saving = singles - card
  shuffle: [[1, 2, 3]]
  story: |
    1 One visit to the {place} costs ${visit}.
    2 A monthly pass for the {place} is ${card}.
    3 {A} goes to the {place} {visits} times a month.
    3 {A} plans to make {visits} visits this month.
  ask: |
    singles: How much would {A} pay for the month without a pass?
    saving: How much [money|] [would|does] {A} save in the month by buying the pass?
    saving: How much cheaper is the pass than paying for each of {A}'s visits?
- topic: money
  state: |
    income = 1800..4200
    rent = 500..1200
    food = 150..600
    bus = 40..200
    spent = rent + food + bus
    left = income - spent
    gap = rent - food
  shuffle: [[1, 2]]
  story: |
    1 {A} [earns|takes home] ${income} a month.
    1 {A}'s monthly salary is ${income}.
    2 Each month {A} pays ${rent} for rent, ${food} for groceries and ${bus} for transport.
    2 {A}'s only monthly expenses are ${food} for groceries, ${bus} for transport and ${rent} for rent.
  ask: |
    spent: [What are {A}'s total monthly expenses|How much does {A} spend each month]?
    left: How much [is left over|can {A} save] each month?
    gap: How much more goes to rent than to groceries?
- topic: money
  pick:
    can: [cans/can, bottles/bottle, jars/jar]
  state: |
    cents = 2..15
    first = 5..60
    second = 5..60
    count = first + second
    total = count * cents
    papers = 5..40
  story: |
    1 The recycling center pays {cents} cents [for each|per] {can.2}.
    2 {A} turned in {first} {can} last week and {second} this week.
    2 {A} brought {count} {can} there, along with {papers} old newspapers that earn nothing.
    2 {A} was paid {total} cents for two loads of {can}. The first load had {first} {can}.
  ask: |
    total: How many cents did {A} [earn|receive]?
    count: How many {can} did {A} recycle in all?
    second: How many {can} did {A} turn in the second time?
- topic: money
  weight: 2
  pick:
    gift: [kite, present for their mother, pizza, board game, soccer ball, cake]
  state: |
    a = 1.25..14.75
    b = 1.25..14.75
    both ~ a + b
    gap ~ a - b
    short = 0.50..9.50
    price ~ both + short
  shuffle: [[1, 2]]
  story: |
    1 {A} has ${a} and {B} has ${b}.
    1 {B} has ${b}. {A} has ${gap} more than {B}.
    1 {A} has ${a}, which is ${gap} more than {B} has.
    2 {A} and {B} want to buy a {gift} that costs ${price}.
    2 {A} and {B} are ${short} short of the price of a {gift}.
  ask: |
    both: How much money do they have [together|between them|in all]?
    short: How much more money do they need?
    price: How much does the {gift} cost?
    gap: How much [more money does {A} have than {B}|less money does {B} have than {A}]?
    b: How much money does {B} have?
- topic: money
  pick:
    old: [comic books/comic book, video games/video game, toy trucks/toy truck, records/record]
  state: |
    sold = 3..20
    kept = 2..15
    owned = sold + kept
    price = 2..12
    made = sold * price
    buy = 5..made
    left = made - buy
  story: |
    1 {A} held a [yard|garage] sale.
    2 {A.he} had {owned} {old} and sold all but {kept} of them for ${price} each.
    2 {A.he} sold {sold} of {A.his} {owned} {old} at ${price} apiece.
    2 {A.he} made ${made} by selling {old} at ${price} each, and {kept} of them did not sell.
    3 With the money {A.he} bought a ${buy} [lamp|basketball|ticket].
    3 -
  ask: |
    made: How much money did {A} make from the {old}?
    left: How much of that money does {A} still have?
    sold: How many {old} were sold?
    owned: How many {old} did {A} have before the sale?
    kept: How many {old} does {A} still have?
- topic: money
  pick:
    ride: [roller coaster, Ferris wheel, bumper cars, log flume]
  state: |
    rides = 2..9
    per = 2..6
    tokens = rides * per
    price = 0.25, 0.50, 0.75, 1.25, 1.50
    cost ~ tokens * price
    wait = 5..40
  shuffle: [[1, 2, 3]]
  story: |
    1 A turn on the {ride} takes {per} tokens.
    2 Tokens at the [carnival|fair] cost ${price} each.
    3 {A} wants to ride the {ride} {rides} times.
    4 The wait in line is {wait} minutes.
    4 -
  ask: |
    tokens: How many tokens [does|will] {A} need?
    cost: How much [money will {A} spend|will the rides cost {A}]?
