- topic: percentages
  weight: 3
  pick:
    g: [students/wear glasses/do not wear glasses, voters/said yes/did not say yes, seeds/sprouted/did not sprout, runners/finished the race/did not finish, guests/ordered fish/did not order fish, houses/have a garage/have no garage, campers/can swim/cannot swim]
  state: |
    whole = 20, 40, 50, 60, 80, 120, 150, 200, 240, 300, 360, 500, 800
    pct = 10%, 15%, 20%, 25%, 30%, 35%, 40%, 45%, 60%, 65%, 70%, 75%, 80%, 90%
    some = whole * pct
    rest = whole - some
  story: |
    1 [Of|Out of] {whole} {g}, {pct} {g.2}.
    1 {A} counted {whole} {g} and found that {pct} of them {g.2}.
    1 {pct} of the {whole} {g} {g.2}.
    1 {some} {g} {g.2}. That is {pct} of all the {g}.
  ask: |
    some: How many [of the|] {g} {g.2}?
    rest: How many {g} {g.3}?
    whole: How many {g} are there [in all|altogether]?
- topic: percentages
  weight: 3
  pick:
    x, y: [coat, bicycle, television, tent, dress, blender, skateboard, desk]
    c: [$, $, $, £, €]
  state: |
    price = 12..300
    pct = 10%, 15%, 20%, 25%, 30%, 40%, 50%, 60%
    cut ~ price * pct
    sale ~ price - cut
    tag = 12..300
  story: |
    1 A {x} [regularly|usually|normally] [costs|sells for] {c}{price}.
    1 A {y} is priced at {c}{tag} and a {x} at {c}{price}.
    1 {A} has been eyeing a {c}{price} {x}.
    2 [Today|This weekend|During a sale] the {x} is {pct} off.
    2 The price of the {x} is [reduced|marked down|discounted] by {pct}.
  ask: |
    cut: [How much is the discount?|How much money is saved on the {x}?|Find the amount of the discount.]
    sale: [What is the sale price of the {x}?|How much does the {x} cost now?|Find the price after the discount.]
- topic: percentages
  weight: 2
  pick:
    x: [headphones, school supplies, sneakers, garden tools, video games]
  state: |
    price = 10..180
    pct = 4%, 5%, 6%, 7%, 8%, 9%, 10%
    tax ~ price * pct
    total ~ price + tax
  shuffle: [[1, 2]]
  story: |
    1 {A} buys {x} [for|that cost] ${price} [before tax|plus tax].
    2 The sales tax [rate|] is {pct}.
    2 The state charges {pct} sales tax.
  ask: |
    tax: How much [sales|] tax does {A} pay?
    total: [What is the total cost with tax|How much does {A} pay in all]?
- topic: percentages
  weight: 2
  state: |
    bill = 20..160
    pct = 10%, 15%, 18%, 20%, 25%
    tip ~ bill * pct
    total ~ bill + tip
    people = 2, 4, 5
    share ~ total / people
  story: |
    1 Our restaurant bill came to ${bill}.
    1 {people} of us had dinner, and the check was ${bill}.
    2 We [left|added] a {pct} tip.
    2 The waiter was kind, so we tipped {pct} of the bill.
  ask: |
    tip: How much [was the tip|did we leave as a tip]?
    total: How much did we pay [in all|including the tip]?
    share: If we split the total equally, how much did each of us pay?
- topic: percentages
  weight: 2
  pick:
    g: [members/A club, students/A school, residents/A village, subscribers/A magazine, employees/A company]
  state: |
    old = 40, 60, 80, 120, 200, 250, 400, 500, 640, 1200
    pct = 5%, 10%, 15%, 20%, 25%, 30%, 50%
    rise = old * pct
    new = old + rise
  story: |
    1 {g.2} had {old} {g} last year. This year the number [rose|increased|grew|went up] by {pct}.
    1 {g.2} has {pct} more {g} than last year, when it had {old}.
    1 {g.2} gained {rise} {g} this year, an increase of {pct}.
  ask: |
    rise: How many {g} were added?
    new: How many {g} does it have [now|this year]?
    old: How many {g} did it have last year?
- topic: percentages
  weight: 3
  pick:
    g: [questions/answered correctly/missed, free throws/made/missed, games/won/lost, matches/won/lost, quizzes/passed/failed]
  state: |
    whole = 10, 20, 25, 40, 50, 60, 80, 200
    good = 2..whole
    bad = whole - good
    pg = good / whole * 100
    pb = bad / whole * 100
  story: |
    1 {A} has {g.2} {good} [out of|of] {whole} {g}.
    1 Out of {whole} {g}, {A} has {g.3} {bad} and {g.2} the rest.
    1 {A} has {g.2} {good} {g} and has {g.3} the other {bad}.
  ask: |
    pg: What [percent|percentage] of the {g} has {A} {g.2}?
    pb: What [percent|percentage] of the {g} has {A} {g.3}?
- topic: percentages
  pick:
    x: [cars, furniture, computers, jewelry]
  state: |
    sales = 400, 800, 1200, 1500, 2000, 3500, 5000, 9000
    pct = 2%, 3%, 4%, 5%, 8%, 10%, 12%
    bonus = sales * pct
    base = 200..700
    pay = base + bonus
  story: |
    1 {A} sells {x} and earns ${base} a week plus a {pct} commission on sales.
    2 This week {A.his} sales totaled ${sales}.
    2 This week {A.his} commission was ${bonus}.
  ask: |
    bonus: How much commission did {A} earn?
    pay: What was {A}'s total pay for the week?
    sales: What was the value of {A}'s sales?
- topic: percentages
  state: |
    put = 100, 200, 300, 450, 500, 800, 1500, 2000
    pct = 2%, 3%, 4%, 5%, 6%
    yearly ~ put * pct
    years = 2..8
    interest ~ yearly * years
    total ~ put + interest
  story: |
    1 {A} [deposits|invests] ${put} in an account that pays {pct} simple interest [per|a] year.
    1 A bank pays simple interest of {pct} a year on {A}'s ${put}.
  ask: |
    yearly: How much interest is earned in one year?
    interest: How much interest will {A} earn in {years} years?
    total: How much will be in the account after {years} years?
- topic: percentages
  pick:
    x, y: [corn, wheat, beans, potatoes, barley]
  state: |
    land = 60, 80, 100, 120, 200, 240, 400, 600
    p = 25%, 30%, 40%, 45%, 50%
    q = 10%, 15%, 20%, 35%
    ax = land * p
    ay = land * q
    rest = land - ax - ay
    gap = ax - ay
  story: |
    1 A farmer has {land} acres.
    2 {p} of the land is planted with {x} and {q} with {y}.
    2 {y} is grown on {ay} acres, and {x} on {p} of the farm.
  ask: |
    ax: How many acres of {x} are there?
    ay: How many acres are used for {y}?
    rest: How many acres are left for other crops?
    gap: How many more acres of {x} than {y} are there?
- topic: percentages
  pick:
    x: [a bus pass, a haircut, a concert ticket, a textbook]
  state: |
    old = 10, 20, 25, 40, 50, 60, 80
    rise = 2..old
    new = old + rise
    pct = rise / old * 100
  story: |
    1 The price of {x} [went up|rose] from ${old} to ${new}.
    1 {x} used to cost ${old}. The price was raised by ${rise}.
  ask: |
    pct: [What was the percent increase|By what percent did the price go up]?
    rise: By how many dollars did the price rise?
    new: What is the new price?
- topic: percentages
  state: |
    pay = 40, 60, 80, 120, 150, 200, 320, 450
    pct = 10%, 20%, 25%, 30%, 40%, 50%
    saved = pay * pct
    spent = pay - saved
    weeks = 2..12
    total = saved * weeks
  story: |
    1 You earn ${pay} a week. You save {pct} of it and spend the rest.
    1 Each week you save ${saved}, which is {pct} of your pay, and spend the rest.
  ask: |
    saved: How much do you save each week?
    spent: How much do you spend each week?
    total: How much will you save in {weeks} weeks?
    pay: What is your weekly pay?
- topic: percentages
  pick:
    t: [tank/liters/full, theater/people/full, parking lot/cars/full, memory card/photos/full]
  state: |
    size = 40, 60, 80, 150, 200, 300, 420, 500
    pct = 20%, 25%, 35%, 40%, 60%, 75%, 85%, 90%
    now = size * pct
    room = size - now
  story: |
    1 A {t} can hold {size} {t.2}. It is {pct} full.
    1 With {now} {t.2} in it, a {t} is {pct} full.
  ask: |
    now: How many {t.2} are in it?
    room: How many more {t.2} can it hold?
    size: How many {t.2} does it hold when it is full?
