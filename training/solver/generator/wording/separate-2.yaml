- topic: separate
  weight: 2
  pick:
    x: [rope, ribbon, wire, string, board, pipe, strip of cloth]
    u: [inches, feet, centimeters, meters]
  state: |
    a = 3..50
    b = 2..40
    cut = a + b
    left = 2..70
    start = cut + left
    gap = left - cut
  story: |
    1 {A} had a {x} [{start} {u} long|that measured {start} {u}|for a project].
    2 {A.he} [cut off|trimmed off|used] {cut} {u} [of it|].
    2 {A.he} cut off a piece {a} {u} long, and then another piece {b} {u} long.
    2 {A.he} shortened it by {cut} {u}.
    2 {A.he} cut off {a} {u}, and then cut off a second piece.
    2 {A.he} cut part of it off.
    3 [Now it is {left} {u} long|{left} {u} were left|The remaining piece measures {left} {u}].
    3 -
  ask: |
    left: How [long is the {x} now|much of the {x} is left|many {u} remain]?
    cut: How [much|many {u}] did {A} cut off [in all|]?
    start: How long was the {x} [at first|before it was cut]?
    b: How long was the second piece that was cut off?
    gap: How much longer is the part that is left than what was cut off?

- topic: separate
  state: |
    start = 10..24
    cut = 2..9
    mid = start - cut
    grew = 2..8
    end = mid + grew
  story: |
    1 {A}'s hair was {start} inches long.
    1 {A} had long hair.
    2 {A.he} [had {cut} inches cut off|cut off {cut} inches|donated {cut} inches of it].
    2 After a haircut it was {mid} inches long.
    3 Since then it has grown {grew} inches.
    3 It has since grown out to {end} inches.
    3 It has since grown {grew} inches and is now {end} inches long.
  ask: |
    end: How long is {A.his} hair now?
    cut: How [much|many inches] did {A.he} have cut off?
    start: How long was it before the haircut?
    mid: How long was it right after the haircut?
    grew: How much has it grown since the haircut?

- topic: separate
  weight: 3
  pick:
    x, y: [a book, a kite, lunch, a hat, a game, snacks, a movie ticket, a gift, a shirt, flowers, a toy car]
  state: |
    a = 3..45
    b = 2..35
    spent = a + b
    left = 2..60
    start = spent + left
    gap = a - b
  story: |
    1 {A} [had|took|went to the mall with|left home with|was given] [${start}|{start} dollars|some money].
    2 {A.he} spent ${a} on {x} and ${b} on {y}.
    2 {A.he} bought {y} for ${b}. Then {A.he} paid ${a} for {x}.
    2 {A.he} paid {a} dollars for {x} and also bought {y}.
    2 {A.he} [spent|paid] ${spent} [at the store|in all].
    2 {A.he} did some shopping.
    3 [Now {A.he} has|{A.he} came home with|That left {A.him} with] [${left}|{left} dollars].
    3 -
  ask: |
    left: How much [money|] does {A} [have left|still have]?
    spent: How much [money|] did {A} spend [in all|]?
    start: How much money did {A} have [at first|before shopping|to start with]?
    b: How much did {A} spend on {y}?
    gap: How much more did {A} spend on {x} than on {y}?

- topic: separate
  weight: 3
  pick:
    x, y: [cakes, pastries, pies, loaves, bagels, cupcakes, pretzels, tarts]
  state: |
    x0 = 20..180
    y0 = 20..180
    xs = 5..x0
    ys = 5..y0
    xl = x0 - xs
    yl = y0 - ys
    sold = xs + ys
    gap = xs - ys
    made = y0 - x0
    left = xl + yl
  story: |
    1 [A bakery|{A}|A cook] [made|baked] {x0} {x} and {y0} {y}.
    1 There were {y0} {y} and {x0} {x} at a bake sale.
    2 Customers bought {xs} {x} and {ys} {y}.
    2 {ys} of the {y} and {xs} of the {x} were sold.
    2 At closing time, {xl} {x} and {yl} {y} were [left|unsold].
    2 {xs} {x} were sold. All but {yl} of the {y} were sold.
  ask: |
    xl: How many {x} [were left|were not sold|are still for sale]?
    yl: How many {y} [were left over|remained]?
    xs: How many {x} were sold?
    ys: How many {y} were sold?
    sold: How many {x} and {y} were sold [in all|]?
    gap: How many more {x} than {y} were sold?
    made: How many more {y} than {x} were there before any were sold?
    left: How many items were left altogether?

- topic: separate
  weight: 3
  pick:
    book: [book, novel, mystery, comic book, biography, workbook]
  state: |
    a = 5..90
    b = 5..80
    done = a + b
    left = 5..200
    total = done + left
    gap = left - done
    diff = a - b
    ch = 3..20
  story: |
    1 {A} is reading a {book} [with|that has] {total} pages [in {ch} chapters|].
    1 {A}'s {book} is {total} pages long.
    1 {A} [borrowed|started] a {book} [with {ch} chapters|].
    2 {A.he} read {a} pages yesterday and {b} [pages|] today.
    2 {A.he} has [already read|finished|gotten through] {done} pages.
    2 Yesterday {A.he} read {a} pages, and today {A.he} read some more.
    3 {A.he} [still has {left} pages to read|has {left} pages to go].
    3 -
    3 -
  ask: |
    left: How many [more pages does {A} need to read to finish|pages are left to read|pages has {A} not read yet]?
    done: How many pages has {A} read [so far|]?
    total: How many pages [are in the {book}|does the {book} have]?
    b: How many pages did {A} read today?
    gap: How many more pages does {A} have left than {A.he} has read?
    diff: How many fewer pages did {A} read today than yesterday?

- topic: separate
  weight: 3
  pick:
    x, y: [flour, sugar, oats, milk, rice, water, cocoa, raisins]
    dish: [bread, muffins, a cake, pudding, granola, pancakes]
  state: |
    xn = 4..16
    yn = 2..14
    xd = 2..xn
    xl = xn - xd
    gap = xn - yn
    now = xl - yn
    both = xn + yn
    eggs = 2..6
  story: |
    1 {A} is making {dish}.
    2 The recipe [needs|asks for|takes|lists] {xn} cups of {x} and {yn} cups of {y}.
    2 {A.he} needs {yn} cups of {y}, {eggs} eggs and {xn} cups of {x}.
    2 {A.he} has to use {xn} cups of {x}.
    2 The recipe uses {yn} cups of {y} and some {x}.
    3 {A.he} has [already|] [poured in|added|mixed in] {xd} cups of {x}.
    3 So far, only {xd} cups of {x} have gone into the bowl.
    3 {A.he} has added some of the {x} and needs {xl} more cups of it.
    3 {A.he} has added {xd} cups of {x} and still has to add {xl} more.
  ask: |
    xl: How many more cups of {x} [does {A} need|must {A} add|are needed]?
    xd: How many cups of {x} has {A} added so far?
    xn: How many cups of {x} does the whole recipe take?
    gap: How many more cups of {x} than {y} does the whole recipe take?
    now: How many more cups of {x} than {y} does {A} still have to add?
    both: How many cups of {x} and {y} does the recipe take in all?

- topic: separate
  weight: 2
  pick:
    k: [hiking a trail/hiked/hike, driving to the coast/driven/drive, biking to a lake/biked/bike, rowing down a river/rowed/row, running a race/run/run, sailing to an island/sailed/sail]
    u: [miles, kilometers]
  state: |
    a = 3..40
    b = 2..30
    done = a + b
    left = 2..50
    total = done + left
  story: |
    1 {A} is {k}. [The whole way is {total} {u}.|The distance is {total} {u}.|It is {total} {u} from start to finish.|]
    2 {A.he} has {k.2} {done} {u} [so far|already].
    2 {A.he} covered {a} {u} before taking a break and {b} {u} after it.
    2 {A.he} went {a} {u}, took a break, and then went farther.
    3 {A.he} is now {left} {u} from the end.
    3 There are {left} {u} to go.
    3 -
    3 -
  ask: |
    left: How [much farther|many more {u}] does {A} have to {k.3}?
    left: What distance remains?
    done: How far has {A} {k.2} [so far|]?
    total: [How long is the whole route|What is the total distance]?
    b: How far did {A} go after the break?

- topic: separate
  pick:
    x: [balloons/popped, bubbles/burst, icicles/melted, candles/burned out, eggs/hatched, flowers/wilted, leaves/blew away, glasses/broke, peaches/spoiled, snowballs/melted]
  weight: 2
  state: |
    a = 2..30
    b = 2..25
    gone = a + b
    left = 2..40
    start = gone + left
    gap = a - b
  story: |
    1 [There were|{A} counted|{A} had] [{start}|{start}|some] {x}.
    2 {gone} [of them|{x}] {x.2}.
    2 First {a} {x.2}, and later {b} more {x.2}.
    2 {a} {x.2} in the morning. In the afternoon {b} {x.2}.
    2 Some of them {x.2}.
    3 {left} {x} [were left|remained].
    3 -
  ask: |
    left: How many {x} [were left|remained]?
    gone: How many {x} {x.2} [in all|]?
    start: How many {x} were there before any {x.2}?
    gap: How many more {x.2} the first time than the second time?

- topic: separate
  weight: 2
  pick:
    x, y: "@things"
  state: |
    b = 3..45
    c = 2..40
    gave = b + c
    left = 2..60
    start = gave + left
    gap = b - c
    other = 2..50
  story: |
    1 {A} had {start} {x} [and {other} {y}|].
    1 {A} decided to share {A.his} {x} [with two friends|].
    2 {A} gave {b} {x} to {B} and {c} to {C}.
    2 {C} got {c} {x} from {A}, and {B} got {b}.
    2 {A} gave {B} {b} {x} and gave {C} some too.
    2 {A} gave {gave} {x} to {B} and {C}.
    3 {A} kept the [other|remaining|last] {left} {x}.
    3 -
  ask: |
    left: How many {x} [did {A} keep|does {A} have left]?
    gave: How many {x} did {A} give away [in all|]?
    start: How many {x} did {A} have [at first|before sharing]?
    c: How many {x} did {C} [get|receive]?
    gap: How many more {x} did {A} give to {B} than to {C}?

- topic: separate
  pick:
    liq: [juice, milk, lemonade, water, iced tea]
    u: [liters, quarts, cups]
  state: |
    a = 0.2..3.5
    b = 0.1..1.9
    gone ~ a + b
    left = 0.2..6.5
    start ~ gone + left
  story: |
    1 A [jug|cooler|pitcher] held [{start} {u} of|some] {liq}.
    2 The children drank {a} {u} and spilled {b} {u}.
    2 {A} poured out {gone} {u}.
    2 {b} {u} spilled, and the children drank some too.
    3 Now it holds {left} {u}.
    3 -
  ask: |
    left: How much {liq} [is left|remains]?
    start: How much {liq} was there at first?
    gone: How many {u} of {liq} are gone?
    a: How much {liq} did the children drink?

- topic: separate
  pick:
    x: [bricks, tiles, boards, nails, bolts, shingles]
  state: |
    a = 100..3000
    b = 100..2000
    used = a + b
    left = 50..4000
    start = used + left
    gap = a - b
  story: |
    1 [A builder ordered|A crew was sent|A warehouse stocked] [{start}|{start}|a load of] {x}.
    2 {a} were used for a house and {b} for a garage.
    2 A garage took {b} of them, and a house took {a}.
    2 {a} went into a house, and some went into a garage.
    3 There were {left} {x} [left over|to spare|unused].
    3 -
  ask: |
    left: How many {x} [were not used|were left over]?
    used: How many {x} were used?
    start: How many {x} were there to begin with?
    b: How many {x} did the garage take?
    gap: How many more {x} were used for the house than for the garage?

- topic: separate
  weight: 2
  pick:
    x, y: [tomatoes, potatoes, carrots, cucumbers, peppers, turnips, pumpkins, melons]
  state: |
    x0 = 20..190
    y0 = 10..150
    a = 5..x0
    b = 2..40
    picked = a + b
    left = x0 - picked
    both = left + y0
    gap = a - b
  story: |
    1 {A}'s garden had {x0} {x} and {y0} {y}.
    1 A field had [{y0} {y} and|] {x0} {x} ready to pick.
    2 {A} picked {a} {x} yesterday and {b} today.
    2 {A} [picked|harvested] {picked} of the {x}.
    2 [Rabbits|Deer] ate {picked} {x}.
    2 After the harvest, only {left} {x} were left.
  ask: |
    left: How many {x} are [left|still there]?
    picked: How many {x} [are gone|were taken]?
    both: If none of the {y} were touched, how many {x} and {y} are left?
    gap: How many more {x} were picked yesterday than today?

- topic: separate
  pick:
    x: [roses, daisies, tulips, lilies]
    y: [orchids, carnations, irises]
  state: |
    x0 = 8..30
    y0 = 2..20
    out = 2..x0
    x1 = x0 - out
    add = 2..25
    y1 = y0 + add
    gap = y1 - x1
  story: |
    1 A vase held [{x0} {x} and {y0} {y}|{y0} {y} and {x0} {x}].
    2 {A} threw out {out} wilted {x} and put in {add} fresh {y}.
    2 {A} took out some {x} and added some {y}. Now the vase has [{x1} {x} and {y1} {y}|{y1} {y} and {x1} {x}].
  ask: |
    out: How many {x} did {A} [take out|remove]?
    add: How many {y} did {A} [add|put in]?
    x1: How many {x} are in the vase now?
    y1: How many {y} are in the vase now?
    gap: How many more {y} than {x} are in the vase now?

- topic: separate
  weight: 2
  pick:
    k: [wash/washed/dishes, grade/graded/tests, wrap/wrapped/presents, paint/painted/fence posts, iron/ironed/shirts, deliver/delivered/packages, solve/solved/problems, mow/mowed/lawns, address/addressed/envelopes, fix/fixed/bikes, learn/learned/spelling words, water/watered/plants]
  state: |
    a = 2..40
    b = 2..30
    done = a + b
    left = 2..40
    total = done + left
    gap = done - left
    mins = 10..55
  story: |
    1 {A} [had|needed|was asked] to {k} [{total}|{total}|some] {k.3}.
    2 {A.he} {k.2} {done} of them [before lunch|in {mins} minutes|right away].
    2 {A.he} {k.2} {a} in the morning and {b} in the afternoon.
    2 {A.he} has {k.2} some of them.
    3 {A.he} still has {left} to {k}.
    3 -
  ask: |
    left: How many [more|] {k.3} does {A} [still|] have to {k}?
    left: How many {k.3} have not been {k.2} yet?
    done: How many {k.3} has {A} [already|] {k.2}?
    total: How many {k.3} did {A} have to {k} [in all|at the start]?
    gap: How many more {k.3} has {A} {k.2} than {A.he} has left to {k}?

- topic: separate
  pick:
    x: [lives, coins, gems, tokens, stars]
  state: |
    start = 10..90
    lost = 2..start
    mid = start - lost
    won = 2..50
    end = mid + won
    gap = won - lost
  story: |
    1 {A} began a video game with [{start}|{start}|some] {x}.
    2 [On a tricky level|In a battle] {A.he} lost [{lost}|{lost}|some] of them.
    3 On the next level {A.he} [won|gained|earned] {won} {x}.
    3 A bonus round brought {A.him} up to {end} {x}.
    3 Then {A.he} won {won} and finished with {end}.
  ask: |
    end: How many {x} does {A} have now?
    lost: How many {x} did {A} lose?
    won: How many {x} did {A} win?
    start: How many {x} did {A} begin with?
    gap: How many more {x} did {A} win than lose?

- topic: separate
  pick:
    r, s: [roller coaster, Ferris wheel, bumper cars, carousel, log ride]
  state: |
    had = 10..60
    more = 5..40
    a = 3..15
    b = 2..12
    used = a + b
    got = had + more
    left = got - used
  story: |
    1 At the fair, {A} [bought|won] {had} tickets and later [bought|won] {more} more.
    1 {A} had {got} ride tickets.
    2 {A.he} used {a} on the {r} and {b} on the {s}.
    2 {A.he} spent {used} tickets on the {r}.
    2 After riding the {r}, {A.he} had {left} tickets.
  ask: |
    left: How many tickets does {A} have left?
    used: How many tickets did {A} [use|spend]?
    got: How many tickets did {A} get in all?

- topic: separate
  pick:
    x: [jacket, bike, lamp, skateboard, tent, guitar, backpack]
  state: |
    sale = 10..200
    cut = 3..50
    price = sale + cut
    days = 2..9
  story: |
    1 A {x} [usually costs|was priced at|normally sells for] ${price}.
    1 A {x} is on sale [for {days} days|this week].
    2 The price [was lowered by|dropped by|was marked down by] ${cut}.
    2 The price [was lowered to|dropped to|was marked down to] ${sale}.
    2 {A} paid ${sale} for it after a discount of ${cut}.
  ask: |
    sale: What [is the sale price|does the {x} cost now]?
    cut: [How much was taken off the price|How much does a buyer save|By how much did the price fall]?
    price: What was the [original|regular] price?

- topic: separate
  pick:
    who: [campers, guests, players, students, dancers]
  state: |
    g = 10..60
    b = 10..60
    go = 2..g
    bo = 2..b
    gl = g - go
    bl = b - bo
    out = go + bo
    start = g + b
    end = start - out
  story: |
    1 [Among the {who} there were|The {who} at a camp were] {g} girls and {b} boys.
    2 {go} girls and {bo} boys [went home early|left|dropped out].
    2 {bo} of the boys left. Later {go} of the girls left too.
  ask: |
    gl: How many girls [stayed|remained|are still there]?
    bl: How many boys [stayed|are left|did not leave]?
    out: How many {who} left?
    start: How many {who} were there at first?
    end: How many {who} are left?

- topic: separate
  pick:
    x: "@foods"
    pet: [dog, puppy, goat, little brother]
  state: |
    ate = 2..25
    left = 2..40
    start = ate + left
    mins = 5..45
  story: |
    1 {A} [set|left|put] [{start}|{start}|a plate of] {x} on the table and went outside [for {mins} minutes|].
    2 [Oh no!|] {A.his} {pet} [gobbled up|snatched|ate|ran off with] [{ate}|{ate}|some] of them.
    3 When {A} came back, [only {left} were there|{A.he} found just {left} {x}].
    3 -
  ask: |
    ate: How many {x} [did the {pet} get|were missing|had disappeared]?
    left: How many {x} were still on the table?
    start: How many {x} had {A} put on the table?

- topic: separate
  pick:
    x: [pie, pizza, cake, pan of brownies, watermelon]
  state: |
    start = 7/8, 3/4, 5/6, 9/10, 2/3, 5/8
    ate = 1/8, 1/4, 1/2, 1/6, 3/8, 1/3
    left ~ start - ate
  story: |
    1 [There was|{A} had] {start} of a {x} [left after a party|in the fridge].
    2 {B} [ate|took] {ate} of the whole {x}.
  ask: |
    left: [How much|What fraction] of the {x} [is left now|remains]?

- topic: separate
  pick:
    x, y: [pennies, nickels, dimes, quarters]
    kin: [sister, brother, dad, mom]
  state: |
    x0 = 8..90
    y0 = 5..80
    out = 2..x0
    add = 2..40
    x1 = x0 - out
    y1 = y0 + add
    coins = x1 + y1
  shuffle: [[2, 3]]
  story: |
    1 {A} had [{x0} {x} and {y0} {y}|{y0} {y} and {x0} {x}] in a jar.
    2 {A.his} {kin} [borrowed|took] {out} of the {x}.
    2 {A.he} spent {out} {x}.
    3 {A.his} uncle gave {A.him} {add} {y}.
    3 {A.he} found {add} {y} under the couch.
  ask: |
    x1: How many {x} does {A} have [now|left]?
    y1: How many {y} does {A} have now?
    coins: How many coins does {A} have now?

- topic: separate
  pick:
    x: [gasoline, diesel, heating oil, fuel]
    u: [gallons, liters]
  state: |
    start = 40..900
    used = 10..start
    mid = start - used
    add = 10..400
    end = mid + add
  story: |
    1 A storage tank held [{start} {u} of|some] {x} on the first of the month.
    2 During the month {used} {u} were [used|pumped out|drained].
    2 By the end of the month it was down to {mid} {u}.
    3 Then a truck [delivered|pumped in] {add} {u}.
    3 Then a delivery raised the amount to {end} {u}.
    3 Then a delivery of {add} {u} brought the amount to {end} {u}.
  ask: |
    end: How much {x} is in the tank now?
    used: How many {u} were used during the month?
    add: How many {u} were delivered?
    start: How much {x} was in the tank on the first of the month?
    mid: How much was in the tank just before the delivery?

- topic: separate
  pick:
    x: "@things"
  state: |
    a = 5..60
    b = 5..60
    pool = a + b
    lost = 2..pool
    left = pool - lost
    gap = a - b
  story: |
    1 {A} had {a} {x} and {B} had {b}. They put them all in one bag.
    1 {A} brought {a} {x} to school. {B} brought {b}.
    1 {A} had {a} {x}, and {B} had some too.
    2 They [lost|gave away|used|sold] {lost} of them.
    2 After giving some away, they had {left} left between them.
    2 They gave away {lost} and kept the other {left}.
  ask: |
    left: How many {x} do they have left?
    lost: How many {x} did they give away or lose?
    pool: How many {x} did they have together at first?
    b: How many {x} did {B} have at first?
    gap: How many more {x} did {A} have than {B} at the start?

- topic: separate
  pick:
    k: [elevator/floors, hot-air balloon/feet, kite/feet, drone/meters, climber/meters]
  state: |
    start = 20..90
    down = 2..start
    up = 2..50
    mid = start - down
    end = mid + up
    moved = down + up
  story: |
    1 A {k} was {start} {k.2} above the ground.
    2 The {k} [went down|descended|dropped] {down} {k.2}.
    3 Then the {k} [rose|went up|climbed] {up} {k.2}.
    3 Then the {k} rose to {end} {k.2} above the ground.
  ask: |
    end: How many {k.2} above the ground is the {k} now?
    up: How many {k.2} did the {k} rise?
    mid: How high was the {k} after going down?
    moved: How many {k.2} did the {k} move in all?
