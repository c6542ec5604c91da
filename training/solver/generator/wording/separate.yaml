- topic: separate
  weight: 4
  pick:
    x, y: "@things"
    lost, sold: [lost/lose, sold/sell, gave away/give away, donated/donate, threw away/throw away, used/use, traded away/trade away, returned/return, misplaced/misplace, got rid of/get rid of]
  state: |
    gone = 2..80
    left = 2..80
    start = gone + left
    gap = gone - left
    other = 2..70
    ygone = 2..other
    yleft = other - ygone
  story: |
    1 {A} [had|owned|started with|bought|collected] {start} {x}.
    1 [At first|Last month|Yesterday|Originally], {A} had {start} {x}.
    1 {A} had {start} {x} and {other} {y}.
    1 {A} [had|bought] {other} {y} and {start} {x}.
    1 {A} had [some|a lot of|a box of|a bag of] {x}.
    1 {A} was cleaning {A.his} room. {A.he} counted {other} {y} and some {x}.
    2 [Then|Later|Today|] {A.he} {lost} {gone} [{x}|of the {x}|of {A.his} {x}].
    2 {A.he} {lost} {gone} {x} and {sold} {ygone} {y}.
    2 {A.he} {sold} {ygone} {y} and {lost} {gone} {x}.
    2 {A.he} {lost} [some|a few|several] [of the|] {x}.
    2 After {A.he} {lost} some {x}, {A.he} had {left} {x} left.
    2 {A.he} {lost} all but {left} of the {x}.
    2 {A.he} kept {left} of the {x} and {lost} the rest.
    3 Now {A.he} has [only|] {left} {x} [left|].
    3 {left} {x} [remain|are left|were left over].
    3 {A.he} still has {left} {x}.
    3 -
    3 -
    3 -
    3 -
  ask: |
    left: How many {x} does {A} [have left|still have|have now]?
    left: How many {x} [remain|are left|are remaining]?
    left: Find the number of {x} {A} has left.
    gone: How many {x} did {A} {lost.2}?
    gone: If {A.he} has {left} {x} left, how many did {A.he} {lost.2}?
    gone: How many fewer {x} does {A} have now than before?
    start: How many {x} did {A} have [at first|to start with|in the beginning|originally|before that]?
    start: If {left} {x} are left, how many were there [at first|to begin with]?
    gap: How many more {x} did {A} {lost.2} than {A.he} has left?
    none: Why did {A} want so many {x}?

- topic: separate
  weight: 4
  pick:
    x: "@foods"
    p, q: [ate/eat, sold/sell, gave away/give away, dropped/drop, threw out/throw out, handed out/hand out, served/serve, donated/donate]
    made: [made/make, bought/buy, had/have, prepared/prepare, brought/bring, ordered/order]
  state: |
    a = 3..60
    b = 2..a
    used = a + b
    left = 2..60
    start = used + left
    gap = a - b
    other = 2..40
  shuffle: [[2, 3]]
  story: |
    1 {A} {made} {start} {x} [for a party|for the picnic|on Saturday||].
    1 {A} {made} [some|a tray of|lots of] {x}.
    1 {A} {made} {start} {x} and {other} [drinks|napkins|paper plates].
    1 It was the day of the [school fair|class picnic|street party]. {A} {made} {start} {x}.
    2 {A.he} {p} {a} [{x}|of them|of the {x}].
    2 {A.he} {p} {a} {x} [at lunch|during the day|that day].
    2 {A.he} {p} some [of them|{x}].
    3 {A.he} {q} {b} [{x}|of the {x}].
    3 There were {b} {x} that {A.he} {q}.
    3 {A.he} {q} [a few|some] {x}.
    4 [In the end|Afterward|By evening], {A.he} had {left} {x} left.
    4 [Only|] {left} {x} [remained|were left].
    4 {B} {made} {other} {x} of {B.his} own.
    4 -
    4 -
  ask: |
    left: How many {x} [does {A} have left|did {A} have in the end|does {A} still have]?
    start: How many {x} did {A} [{made.2} at first|start with|have to begin with]?
    a: How many {x} did {A} {p.2}?
    b: How many {x} did {A} {q.2}?
    used: How many {x} did {A} {p.2} [or|and] {q.2} [in all|altogether]?
    used: How many of {A}'s {x} are gone?
    gap: How many more {x} did {A} {p.2} than {q.2}?
    gap: How many fewer {x} did {A} {q.2} than {p.2}?
    gap: What is the difference between the number {A} {p} and the number {A.he} {q}?

- topic: separate
  weight: 4
  pick:
    x: "@things"
    got: [bought/buy, found/find, won/win, received/receive, collected/collect, got/get, picked up/pick up]
    lost: [lost/lose, sold/sell, gave away/give away, used/use, threw away/throw away, donated/donate]
  state: |
    start = 20..150
    loss = 3..start
    gain = 2..loss
    net = loss - gain
    end = start - net
  shuffle: [[2, 3]]
  story: |
    1 {A} [had|started the week with|began with|owned] {start} {x}.
    1 [Last year|On Monday|At first] {A} had {start} {x} [in {A.his} collection|].
    1 {A} had [some|a collection of|a number of] {x}.
    2 {A.he} {lost} {loss} [{x}|of them|old ones].
    2 {A.he} {lost} {loss} {x} [one day|at school|over the weekend].
    2 {A.he} {lost} some {x}.
    3 {A.he} {got} {gain} [new ones|more|new {x}|{x}].
    3 {A.he} {got} another {gain} {x}.
    3 {A.he} {got} some new {x}.
    4 Now {A.he} has {end} [{x}|].
    4 {A.he} [ended up with|was left with|finished with] {end} {x}.
    4 -
    4 -
  ask: |
    end: How many {x} does {A} have [now|at the end|after that]?
    end: How many {x} [is {A} left with|did {A} end up with]?
    start: How many {x} did {A} have [at first|initially|at the start|before all this]?
    start: If {A.he} has {end} now, how many did {A.he} start with?
    loss: How many {x} did {A} {lost.2}?
    gain: How many {x} did {A} {got.2}?
    net: How many more {x} did {A} {lost.2} than {got.2}?
    net: How many fewer {x} does {A} have now than at first?
    net: By how many did the number of {x} [go down|decrease|drop] overall?

- topic: separate
  weight: 4
  pick:
    x: "@things"
    gave: [gave/give, handed/hand, lent/lend, sold/sell, passed/pass, sent/send, mailed/mail]
  state: |
    a0 = 10..99
    b0 = 2..70
    moved = 2..a0
    a1 = a0 - moved
    b1 = b0 + moved
    both = a0 + b0
    gap = a1 - b1
    c = 2..60
  shuffle: [[1, 2]]
  story: |
    1 {A} [had|owned|started with] {a0} {x}.
    1 {A} had {a0} {x} [in a bag|at first|on {A.his} desk].
    1 {A} had some {x}.
    2 {B} [had|started with] {b0} {x}.
    2 {B} had {b0} {x}, and {C} had {c}.
    2 {B} had a few {x}.
    3 [Then|] {A} {gave} {moved} [{x}|of {A.his} {x}] to {B}.
    3 {A} {gave} {B} {moved} {x}.
    3 {B} [got|received|took|borrowed|won] {moved} {x} from {A}.
    3 {B} was given {moved} {x} by {A}.
    3 {A} {gave} some {x} to {B}.
    3 {B} [took|got] some of {A}'s {x}.
    4 Now {A} has {a1} {x} [left|].
    4 Now {B} has {b1} {x}.
    4 -
    4 -
  ask: |
    a1: How many {x} does {A} have [now|left]?
    a1: How many {x} [remain with {A}|does {A} end with]?
    b1: How many {x} does {B} [have now|end with|have after that]?
    moved: How many {x} did {A} {gave.2} [to|] {B}?
    moved: How many {x} did {B} get from {A}?
    a0: How many {x} did {A} have [at first|before|to start with]?
    b0: How many {x} did {B} have [at first|before|originally]?
    both: How many {x} did {A} and {B} have together at the start?
    gap: How many more {x} does {A} have than {B} now?

- topic: join
  weight: 4
  pick:
    ride: [bus, train, tram, ferry, subway car, trolley, shuttle, school bus]
    who: [people, passengers, children, riders, students, tourists]
  state: |
    start = 15..90
    out = 2..start
    net = 2..30
    came = out + net
    end = start + net
  shuffle: [[2, 3]]
  story: |
    1 [There were {start} {who}|{start} {who} were riding] on a {ride}.
    1 A {ride} [left the station|set off|started its trip] with {start} {who} [on board|].
    1 Some {who} were [riding|] on a {ride}.
    2 [At the stop,|At the next stop,|When it stopped,|] {out} {who} [got off|stepped off|left the {ride}].
    2 The driver [let off|dropped off] {out} {who}.
    2 Some {who} got off.
    3 {came} [more|new|] {who} [got on|boarded|climbed aboard].
    3 The {ride} picked up {came} {who}.
    3 Some [more|other] {who} got on.
    4 [Now there are|Then there were] {end} {who} on the {ride}.
    4 The {ride} went on its way with {end} {who}.
    4 -
    4 -
  ask: |
    end: How many {who} are on the {ride} now?
    end: How many {who} were on board after the stop?
    start: How many {who} were on the {ride} [before the stop|at first|in the beginning]?
    out: How many {who} got off [the {ride}|]?
    came: How many {who} [got on|boarded] [the {ride}|]?
    net: How many more {who} got on than got off?
    net: How many more {who} are on the {ride} now than before the stop?
    net: How many fewer {who} got off than got on?
