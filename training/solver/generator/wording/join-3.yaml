- topic: join
  weight: 3
  pick:
    x: "@foods"
  state: |
    start = 20..120
    sold = 5..start
    made = 5..90
    net = sold - made
    end = start - net
    got = start + made
  story: |
    1 [A cook|A caterer|A street vendor] [made|prepared|started the day with] [{start}|{start}|some] {x}.
    2 [{sold} of them were sold|Customers bought {sold} of them|Some were sold].
    3 Then [{made} more were made|another {made} were prepared|a fresh batch of {made} was made|some more were made].
    4 [Now there are|That left] {end} {x}.
    4 -
  ask: |
    end: How many {x} [are there now|are still for sale]?
    net: How many more {x} were sold than were made in the second batch?
    got: How many {x} were made [in all|altogether]?
    made: How many [extra|more] {x} were made later?
    sold: How many {x} were sold?
    start: How many {x} were there at the start?

- topic: join
  weight: 3
  pick:
    x: [erasers, crayons, stickers, marbles, pencils, stamps, beads, cards]
  state: |
    start = 10..90
    a = 3..50
    b = 2..40
    got = a + b
    gave = 2..start
    end = start + got - gave
    gap = a - b
    net = got - gave
  story: |
    1 {A} had [{start}|{start}|some] {x}.
    2 {A.he} bought {a} {x} at a store and got {b} [as a present|for {A.his} birthday].
    2 {A.he} was given {b} {x} and bought {a} more.
    2 {A.he} got {got} more.
    3 Then {A.he} gave {gave} to {A.his} [sister|brother|cousin].
    3 Then {A.he} gave some to a friend and was left with {end}.
    3 After giving away {gave}, {A.he} has {end}.
  ask: |
    end: How many {x} does {A} have [now|left]?
    got: How many new {x} did {A} get [in all|]?
    gave: How many {x} did {A} give away?
    start: How many {x} did {A} have at first?
    gap: How many more {x} did {A} buy than {A.he} was given?
    net: How many more {x} does {A} have now than at the start?

- topic: join
  weight: 2
  pick:
    k: [tadpoles/fish, guppies/snails, goldfish/turtles, minnows/frogs]
  state: |
    x0 = 3..50
    y0 = 2..30
    add = 2..40
    x1 = x0 + add
    all = x1 + y0
  story: |
    1 {A}'s pond has {x0} {k} and {y0} {k.2} in it.
    1 There are {y0} {k.2} and some {k} in {A}'s pond.
    2 {A.he} [wants|would like] to have {x1} {k}.
    2 {A.he} plans to add {add} {k}.
    2 Adding {add} {k} would give {A.him} {x1} {k}.
  ask: |
    add: How many {k} [should|must|will] {A} add?
    x1: How many {k} will there be then?
    x0: How many {k} are in the pond now?
    all: How many {k} and {k.2} will there be then?

- topic: join
  weight: 3
  pick:
    x: [bike, scooter, guitar, camera, telescope, video game, pair of skates]
  state: |
    saved = 5..120
    gift = 5..60
    have = saved + gift
    need = 3..120
    price = have + need
    weeks = 2..12
  shuffle: [[1, 2]]
  story: |
    1 {A} wants a {x} that costs ${price}.
    1 The {x} that {A} wants is [${price}|{price} dollars].
    1 {A} is saving up for a {x}.
    2 {A} has saved ${have} [so far|in {weeks} weeks|].
    2 {A} has ${saved} in savings and ${gift} of birthday money.
    2 {A} had ${saved} and then earned ${gift} more.
    3 {A.he} [still needs|is short by] ${need}.
    3 -
    3 -
  ask: |
    need: How much more [money|] does {A} need [to buy it|to save|]?
    price: How much does the {x} cost?
    have: How much money does {A} have [now|so far]?

- topic: join
  pick:
    k: [a tower/blocks, a necklace/beads, a quilt/squares, a wall/bricks, a mosaic/tiles, a scrapbook/photos]
  state: |
    a = 10..90
    b = 5..80
    c = 5..70
    later = b + c
    total = a + later
    gap = a - c
  story: |
    1 {A} started {k} with [{a}|{a}|some] {k.2}.
    2 {B} came along and added {b} {k.2}. Then {C} added {c}.
    2 {B} added {b} more, and {C} added the last few.
    2 {B} and {C} helped by adding {later} {k.2}.
    3 When it was finished it had {total} {k.2}.
    3 -
  ask: |
    total: How many {k.2} were used [in all|altogether]?
    later: How many {k.2} did {B} and {C} add?
    c: How many {k.2} did {C} add?
    a: How many {k.2} did {A} start with?
    gap: How many fewer {k.2} did {C} use than {A}?

- topic: join
  weight: 2
  pick:
    x: "@things"
  state: |
    a = 3..60
    b = 2..50
    total = a + b
    c = 2..50
  shuffle: [[1, 2]]
  story: |
    1 {A} has {a} {x} [and {C} has {c}|].
    1 {A} has some {x}.
    2 {B} has {b} {x}.
    3 {B} gives all of {B.his} {x} to {A}.
    3 {B} is moving away and lets {A} have all {B.his} {x}.
  ask: |
    total: How many {x} [will {A} have|does {A} have now]?
    a: If {A} ends up with {total} {x}, how many did {A} have before?

- topic: join
  pick:
    x: [shirts, coats, dresses, sweaters, pairs of shoes]
  state: |
    start = 30..300
    sold = 5..start
    back = 2..15
    ship = 10..120
    end = start - sold + ship
    gap = ship - sold
  shuffle: [[2, 3]]
  story: |
    1 A clothing store [had|opened with] [{start}|{start}|some] {x} in stock.
    2 [It sold|Shoppers bought] {sold} {x} [and {back} hats|].
    2 Some of the {x} were sold.
    3 A shipment of {ship} {x} arrived.
    3 The store received [{ship}|some] more {x}.
    4 The stock now stands at {end} {x}.
    4 -
  ask: |
    end: How many {x} are in stock now?
    sold: How many {x} were sold?
    ship: How many {x} were delivered?
    start: How many {x} were in stock at first?
    gap: How many more {x} were delivered than sold?

- topic: join
  state: |
    start = 15..300
    out = 2..14
    new = 2..40
    end = start - out + new
    stay = start - out
    teachers = 2..12
  story: |
    1 In September, the fifth grade had [{start} students|{start} students and {teachers} teachers|some students].
    2 During the year, {out} students [moved away|transferred out] and {new} new ones [enrolled|moved in].
    2 {new} students joined during the year, while {out} of the September students left.
    2 During the year, {out} students left and some new ones came.
    3 In June there were {end} students.
    3 -
  ask: |
    end: How many students were there [in June|at the end of the year]?
    start: How many students were there in September?
    new: How many new students came?
    stay: How many of the September students stayed all year?

- topic: join
  weight: 2
  pick:
    k: [caught/catch/fish/threw back/throw back, picked/pick/berries/ate/eat, made/make/snowballs/threw/throw, blew up/blow up/balloons/popped/pop, took/take/photos/deleted/delete, gathered/gather/eggs/dropped/drop, folded/fold/paper planes/lost/lose]
  state: |
    a = 5..60
    b = 3..50
    got = a + b
    out = 2..a
    left = got - out
    gap = a - b
  story: |
    1 {A} {k} {a} {k.3} in the morning and {b} [more|] in the afternoon.
    1 In the morning {A} {k} {a} {k.3}. In the afternoon {A.he} {k} some more.
    2 {A.he} {k.4} {out} of them.
    2 {A.he} {k.4} {out} and still had {left}.
    2 {A.he} {k.4} a few and still had {left}.
  ask: |
    left: How many {k.3} did {A} have left?
    got: How many {k.3} did {A} {k.2} [in all|that day|]?
    out: How many {k.3} did {A} {k.5}?
    b: How many {k.3} did {A} {k.2} in the afternoon?
    gap: How many more {k.3} did {A} {k.2} in the morning than in the afternoon?

- topic: join
  state: |
    start = 20.25..400.75
    dep = 5.25..150.75
    wd = 2.25..20.25
    end ~ start + dep - wd
    gap ~ dep - wd
  shuffle: [[2, 3]]
  story: |
    1 {A}'s bank balance was ${start}.
    1 {A} had some money in the bank.
    2 {A.he} [deposited|paid in|made a deposit of] ${dep}.
    3 {A.he} [withdrew|took out|wrote a check for] ${wd}.
    3 {A.he} made a withdrawal.
    4 The new balance is ${end}.
    4 -
  ask: |
    end: [What is the balance now|How much is in the account now]?
    start: What was the starting balance?
    wd: How much did {A} take out?
    gap: How much more did {A} put in than take out?
