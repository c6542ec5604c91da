- topic: money
  weight: 4
  pick:
    x, y, z: [candy bar, cookie, notebook, toy car, kite, magazine, puzzle, cap, water bottle, keychain, yo-yo, box of crayons]
  state: |
    px = 2..25
    py = 2..25
    pz = 2..25
    both = px + py
    gap = px - py
    left = 2..40
    start = both + left
  story: |
    1 {A} [had|went shopping with|set out with] ${start}.
    1 {A} had ${start} [saved up|in an envelope|to spend].
    1 -
    2 {A} bought a {x} for ${px} and a {y} for ${py}.
    2 {A} paid ${py} for a {y}. Then {A.he} spent ${px} on a {x}.
    2 {A} bought a {y} for ${py} and a {x} for ${px}, while {B} bought a {z} for ${pz}.
    2 A {z} cost ${pz}, a {x} cost ${px} and a {y} cost ${py}. {A} bought everything except the {z}.
    2 {A} bought a {x} and a {y} for ${both} altogether. The {y} was ${py}.
    2 {A} bought a {x} for ${px} and a {y}. The {x} cost ${gap} more than the {y}.
    3 {A} [came home with|ended up with|was left with] ${left}.
    3 -
    3 -
  ask: |
    both: How much [money|] did {A} spend [in all|on the two things|altogether]?
    both: How much did the {x} and the {y} cost together?
    gap: How much more [money|] did {A} [spend on|pay for] the {x} than the {y}?
    gap: How much less did the {y} cost than the {x}?
    left: How much money [does {A} have left|is left|does {A} have now]?
    start: How much money did {A} have [at the start|before shopping|originally]?
    px: What did the {x} cost?
    py: What was the price of the {y}?
- topic: money
  weight: 4
  pick:
    x, y: [books/book, games/game, plants/plant, towels/towel, candles/candle, puzzles/puzzle, posters/poster, hats/hat]
  state: |
    count = 2..12
    price = 2..15
    cost = count * price
    single = 3..40
    total = cost + single
    gap = cost - single
    left = 2..50
    start = total + left
  story: |
    1 {A} [had|took] ${start} to spend at the [flea market|book fair|mall].
    1 {A} went shopping [for presents|on the weekend|with {B}].
    1 -
    2 {A} bought a {y.2} for ${single} and {count} {x} [for|at] ${price} each.
    2 {A} bought {count} {x} that cost ${price} apiece, plus one ${single} {y.2}.
    2 {A} spent ${total} on one {y.2} and {count} {x}. The {y.2} cost ${single}, and the {x} were all the same price.
    2 {A} paid ${total} in all for a ${single} {y.2} and some {x} costing ${price} each.
    2 {A}'s bill for {count} {x} and a {y.2} was ${total}. Each {x.2} was ${price}.
  ask: |
    total: [How much did {A} spend in all|What was the total|How much did everything cost]?
    cost: How much did {A} spend on {x}?
    gap: How much more did {A} spend on the {x} than on the {y.2}?
    price: [How much was each {x.2}|What did one {x.2} cost]?
    count: How many {x} did {A} buy?
    single: How much did the {y.2} cost?
    left: How much money did {A} have left?
- topic: money
  weight: 3
  pick:
    s: [lemonade stand/cups of lemonade/cup, hot cocoa booth/mugs of cocoa/mug, fruit cart/melons/melon, taco truck/tacos/taco, flower stall/bouquets/bouquet]
    d, e: "@days"
  state: |
    price = 2..9
    a = 5..60
    b = 5..60
    ma = a * price
    mb = b * price
    count = a + b
    total = count * price
    more = a - b
    gap = more * price
  shuffle: [[2, 3]]
  story: |
    1 {A} [runs|helps out at] a {s}.
    2 [The {s.2} sell for ${price} each|Each {s.3} costs ${price}].
    3 On {d} {A} sold {a} {s.2}, and on {e} {A.he} sold {b}.
    3 {b} {s.2} were sold on {e} and {a} were sold on {d}.
  ask: |
    ma: How much money did {A} make on {d}?
    mb: How much did {e}'s sales bring in?
    total: How much money did {A} make [on both days together|in all]?
    gap: How much more money did {A} make on {d} than on {e}?
    count: How many {s.2} were sold altogether?
    more: How many fewer {s.2} were sold on {e} than on {d}?
- topic: money
  weight: 3
  pick:
    x: [cards/card, markers/marker, stickers/sticker, batteries/battery, buns/bun, balloons/balloon]
    p: [packs/pack, boxes/box, bags/bag, cartons/carton]
  state: |
    packs = 2..12
    size = 4..24
    price = 2..12
    count = packs * size
    cost = packs * price
  shuffle: [[1, 2]]
  story: |
    1 {x} come in {p} of {size}, and each {p.2} costs ${price}.
    1 A {p.2} of {size} {x} [costs|sells for] ${price}.
    1 For ${price} you get a {p.2} with {size} {x} in it.
    2 {A} [buys|orders] {packs} {p} of {x}.
    2 {A} [needs|wants] {count} {x}.
    2 {A} spends ${cost} on {x}.
  ask: |
    cost: How much [money|] [will|does] {A} [spend|have to pay]?
    count: How many {x} [does|will] {A} get?
    packs: How many {p} [does|will] {A} buy?
- topic: money
  weight: 3
  pick:
    x: [skateboard, jersey, microscope, doll, model plane, pair of boots, ukulele]
  state: |
    have = 5..80
    gift = 3..40
    now = have + gift
    short = 2..50
    price = now + short
    theirs = 5..80
  shuffle: [[1, 2]]
  story: |
    1 {A} would like a {x} that [costs|sells for] [${price}|{price} dollars].
    1 {A} has been saving for a {x}.
    2 {A} has saved ${have}, and {A.his} [dad|mom|aunt] chips in ${gift}.
    2 {A} had ${have} and then earned ${gift} more doing chores.
    2 {A} has ${now} and {B} has ${theirs}.
    3 {A} is still ${short} short.
    3 -
    3 -
  ask: |
    short: How much more [money|] does {A} need [to buy it|]?
    price: How much does the {x} cost?
    now: How much money does {A} have now?
- topic: money
  weight: 2
  pick:
    x: [paperback, plant, mug, scarf, toy, calendar]
  state: |
    price = 1.15..9.85
    paid = 10, 20
    change ~ paid - price
    other = 1.15..9.85
  story: |
    1 [I bought|I picked out] a {x} for ${price} and paid with a ${paid} bill.
    1 I handed the cashier ${paid} for a {x} and got ${change} back.
    1 After paying for a ${price} {x}, I received ${change} in change.
    2 My friend spent ${other} in the same shop.
    2 -
  ask: |
    change: How much change [did|should] I get?
    price: How much did the {x} cost?
    paid: How much did I give the cashier?
- topic: money
  weight: 3
  pick:
    x, y: [pens/pen, folders/folder, rulers/ruler, glue sticks/glue stick, postcards/postcard, magnets/magnet, bookmarks/bookmark]
  state: |
    px = 0.35..3.95
    py = 0.35..3.95
    nx = 2..9
    ny = 2..9
    cx ~ px * nx
    cy ~ py * ny
    total ~ cx + cy
    paid = 20, 30, 40, 50
    change ~ paid - total
  story: |
    1 {A} bought {nx} {x} at ${px} each and {ny} {y} at ${py} each.
    1 {x} are ${px} each and {y} are ${py} each. {A} [gets|needs] {ny} {y} and {nx} {x}.
    1 {A} paid ${cx} for {nx} {x} and ${cy} for {ny} {y}.
    2 {A.he} gave the clerk ${paid}.
    2 -
    2 -
  ask: |
    cx: What was the cost of all the {x}?
    cy: How much did {A} pay for the {y}?
    total: [What was {A}'s total|How much did {A} spend altogether]?
    change: How much change did {A} receive?
    px: How much did each {x.2} cost?
    py: Find the price of one {y.2}.
- topic: money
  weight: 3
  pick:
    who: [children/child, grandchildren/grandchild, helpers/helper, winners/winner, nephews/nephew]
  state: |
    people = 2..9
    each = 3..40
    shared = people * each
    kept = 5..60
    start = shared + kept
    age = 30..75
  story: |
    1 {A} had [${start}|{start} dollars], kept ${kept} and divided the rest equally among {people} {who}.
    1 {A} gave ${each} to each of {people} {who} and had ${kept} left.
    1 Out of ${start}, {A} paid {people} {who} ${each} apiece.
    1 {A}, who is {age}, split ${shared} evenly among {people} {who}.
    1 {A} handed out ${shared}, giving ${each} to every {who.2}.
  ask: |
    each: How much did each {who.2} [get|receive]?
    shared: How much did the {who} get in all?
    start: How much money did {A} have at first?
    kept: How much did {A} have left?
    people: How many {who} were there?
- topic: money
  weight: 2
  pick:
    a, b: [spring, summer, fall, winter]
    job, task: [mowing lawns, pulling weeds, pet sitting, delivering papers, selling eggs]
  state: |
    x = 6..90
    y = 6..90
    total = x + y
    weekly = 2..12
    weeks = total / weekly
  story: |
    1 {A} made ${x} {job} and ${y} {task}.
    1 In the {a} {A} earned ${x}, and in the {b} {A.he} earned another ${y}.
  ask: |
    weeks: If {A.he} spends ${weekly} a week, how many weeks will the money last?
    weekly: The money lasted {weeks} weeks. How much did {A} spend per week, on average?
    total: How much did {A} earn altogether?
- topic: money
  weight: 2
  pick:
    x: [tires/tire, chairs/chair, lamps/lamp, shelves/shelf, speakers/speaker]
  state: |
    low = 8..60
    gap = 2..15
    high = low + gap
    count = 2..8
    saving = gap * count
    cheap = low * count
    dear = high * count
  story: |
    1 {x} cost ${high} each at the mall and ${low} each online.
    1 An online shop sells {x} for ${low} each. At the mall the same {x} are ${gap} more apiece.
    2 {A} needs {count} {x}.
  ask: |
    saving: How much will {A} save [in all|] by buying them online?
    cheap: How much would {A} pay online?
    dear: What would {A}'s {x} cost at the mall?
    gap: How much cheaper is one {x.2} online?
- topic: money
  weight: 2
  pick:
    u: [text messages/message, minutes/minute, photos/photo, songs/song]
  state: |
    fee = 5..30
    rate = 0.05, 0.10, 0.15, 0.20, 0.25, 0.40
    count = 10..120
    use ~ rate * count
    bill ~ fee + use
  story: |
    1 A plan costs ${fee} a month plus ${rate} per {u.2}.
    1 {A} pays ${rate} for each {u.2} on top of a monthly charge of ${fee}.
    2 In [March|June|October] {A} was billed for {count} {u}.
    2 Last month {A}'s bill was ${bill}.
  ask: |
    bill: What was the total bill that month?
    count: How many {u} was {A} charged for?
    use: How much of the bill was for the {u} alone?
- topic: money
  weight: 2
  pick:
    x: [school play, talent show, pancake breakfast, puppet show, basketball game]
  state: |
    pa = 5..15
    ps = 2..pa
    na = 10..120
    ns = 10..150
    ma = pa * na
    ms = ps * ns
    total = ma + ms
    count = na + ns
  story: |
    1 Tickets for the {x} were ${pa} for adults and ${ps} for students.
    2 {na} adult tickets and {ns} student tickets were sold.
    2 The {x} was attended by {ns} students and {na} adults.
    2 Ticket sales came to ${total}, and {na} adults attended.
  ask: |
    total: How much money was collected [in all|from tickets]?
    ma: How much money came from adult tickets?
    ms: How much did the students pay altogether?
    ns: How many student tickets were sold?
    count: How many tickets were sold?
- topic: money
  weight: 2
  pick:
    x: [milk, coffee, lunch, bus fare, parking, a newspaper]
    y: [a haircut, a movie, a new umbrella]
  state: |
    daily = 1.25..7.75
    days = 2..20
    total ~ daily * days
    once = 8.00..19.50
  story: |
    1 {A} spends ${daily} on {x} [every|each] day.
    1 {x} costs {A} ${daily} a day.
    2 Yesterday {A.he} also paid ${once} for {y}.
    2 -
  ask: |
    total: How much does {A} spend on {x} in {days} days?
    days: In how many days will {A} spend ${total} on {x}?
- topic: money
  weight: 2
  pick:
    x: [shovels, nails, lumber, paint, bulbs]
  state: |
    start = 200..900
    sales = 80..700
    wages = 50..300
    stock = 30..250
    out = wages + stock
    end = start + sales - out
  story: |
    1 A hardware store opened with ${start} in the till.
    2 During the day customers paid ${sales}.
    3 The owner took out ${wages} for wages and ${stock} to buy {x}.
    3 The owner paid ${out} in bills from the till.
  ask: |
    end: How much was in the till at closing time?
    out: How much money was taken out of the till?
- topic: money
  weight: 2
  pick:
    x: "@things"
  state: |
    price = 2..9
    have = 2..20
    need = 2..20
    goal = have + need
    cost = need * price
    theirs = 2..30
  shuffle: [[1, 2]]
  story: |
    1 {A} has {have} {x} and wants to have {goal}.
    1 {A} needs {goal} {x} for a project but has only {have}.
    1 {A} owns {have} {x} and plans to buy {need} more. {B} owns {theirs}.
    2 {x} cost ${price} each.
  ask: |
    cost: How much will {A} have to spend [on the extra {x}|to get the rest]?
    need: How many more {x} must {A} buy?
- topic: money
  weight: 2
  state: |
    a = 10..90
    b = 5..80
    loan = 2..a
    a2 = a - loan
    b2 = b + loan
    both = a + b
  story: |
    1 {A} had ${a} and {B} had ${b}.
    2 {A} [lent|gave|paid] {B} ${loan}.
    2 {B} [borrowed|received] ${loan} from {A}.
    2 After {A} gave {B} some money, {B} had ${b2}.
  ask: |
    a2: How much money does {A} have now?
    b2: How much money does {B} have now?
    loan: How much did {A} give {B}?
    both: How much did they have together at the start?
- topic: money
  pick:
    x: [ounces/ounce/ham, pounds/pound/salmon, yards/yard/silk, gallons/gallon/gasoline, meters/meter/cable]
  state: |
    amount = 1.5, 2.5, 3.5, 4.5, 6.5, 2.25, 3.75, 10.5
    price = 2..12
    cost ~ amount * price
    paid = 50, 60, 100
    change ~ paid - cost
  story: |
    1 {A} buys {amount} {x} of {x.3} at ${price} [per|a] {x.2}.
    1 {amount} {x} of {x.3} cost {A} ${cost}.
    1 {x.3} is ${price} a {x.2}, and {A} buys ${cost} worth.
    2 {A.he} pays with ${paid}.
    2 -
  ask: |
    cost: What is the total cost?
    price: What is the price per {x.2}?
    amount: How many {x} does {A} buy?
    change: How much change is due?
- topic: money
  weight: 2
  pick:
    x: [movie, concert, ball game, magic show]
  state: |
    friends = 2..8
    people = friends + 1
    ticket = 4..18
    total = people * ticket
    hours = 2..4
  story: |
    1 {A} and {friends} friends went to a {x}.
    1 {A} took {friends} cousins along to a {x}, and they all needed tickets.
    2 [Each ticket cost|Admission for each person was] ${ticket}.
    2 Their tickets cost ${total} altogether.
    3 It lasted {hours} hours.
    3 -
  ask: |
    total: How much did the tickets cost for the whole group?
    ticket: How much did one ticket cost?
- topic: money
  weight: 2
  pick:
    x, y: [dolls/doll, robots/robot, trucks/truck, teddy bears/teddy bear]
  state: |
    nx = 2..12
    px = 2..20
    money = nx * px
    py = 2..20
    ny = money / py
  story: |
    1 {A} has exactly enough money for {nx} {x} at ${px} each.
    1 {A} sold {nx} old {x} for ${px} each.
  ask: |
    ny: How many {y} can {A.he} buy with that money if they cost ${py} each?
    py: That money would pay for exactly {ny} {y}. What does one {y.2} cost?
    money: How much money is that?
- topic: money
  pick:
    x: [tickets/ticket/win, tokens/token/earn, points/point/score]
    y: [prizes/prize, candies/candy, toys/toy]
  state: |
    a = 4..60
    b = 4..60
    total = a + b
    price = 2..12
    count = total / price
  story: |
    1 At the arcade {A} got {a} {x} playing air hockey and {b} playing pinball.
    1 {A} had {a} {x} from last time and got {b} more today.
  ask: |
    count: If each {y.2} costs {price} {x}, how many {y} can {A} get?
    price: {A.he} traded them all for {count} {y} of equal value. How many {x} did each cost?
    total: How many {x} does {A} have to spend?
