- topic: join
  weight: 4
  pick:
    x, y: "@things"
    got: [found/find, bought/buy, got/get, received/receive, collected/collect, won/win, picked up/pick up, ordered/order, was given/get, brought home/bring home]
    kin: [aunt, uncle, grandmother, cousin, neighbor, teacher, brother, sister, dad, mom, best friend]
  state: |
    start = 2..90
    gain = 2..70
    end = start + gain
    more = start - gain
    other = 2..60
    pal = 2..80
  shuffle: [[3, 4]]
  story: |
    1 {A} [likes|loves|collects|saves] {x}. [|{A.he} keeps them in a [drawer|shoe box|basket].]
    1 -
    1 -
    2 {A} [had|owned|started with|began with|already had|started out with] {start} {x}.
    2 [At first|Initially|To begin with|Last week|This morning], {A} had {start} {x}.
    2 There were {start} {x} in {A}'s [collection|bag|room|box].
    2 {A} had [some|a few|a number of|a pile of] {x}.
    2 {A} had {start} {x} and {other} {y}.
    2 {A} had {other} {y} and {start} {x}.
    3 [Then|Later|Today|After school|] {A} {got} {gain} [more|new|additional|] {x}.
    3 {A}'s {kin} [gave|sent|handed|brought|bought] {A.him} [another {gain}|{gain} more|{gain}] {x}.
    3 For {A.his} birthday, {A} got {gain} more {x} from {A.his} {kin}.
    3 [Then|Later|] {A} {got} [some|several|a few] more {x}.
    3 {A} added {gain} {x} to the ones {A.he} had.
    4 {B} [has|had] {pal} {x} [of {B.his} own|at home|].
    4 -
    4 -
    4 -
    5 Now {A} has {end} {x}.
    5 {A} [ended up with|now has|has a total of|finished with] {end} {x}.
    5 When {A} counted {A.his} {x} afterward, there were {end}.
    5 That [brought {A}'s total to|left {A} with] {end} {x}.
    5 -
    5 -
    5 -
  ask: |
    end: How many {x} does {A} have [now|in all|altogether|in total]?
    end: Find the total number of {x} {A} has now.
    end: How many {x} did {A} end up with?
    start: How many {x} did {A} have [at first|to begin with|at the start|before|originally|initially]?
    start: If {A} has {end} {x} now, how many did {A.he} [start|begin] with?
    gain: How many [more|new|] {x} did {A} get?
    gain: If {A} now has {end} {x}, how many were added?
    gain: By how many did the number of {A}'s {x} [increase|grow|go up]?
    more: How many more {x} did {A} have at first than {A.he} got later?
    none: Which {x.2} does {A} like best?

- topic: join
  weight: 4
  pick:
    who: "@people"
    where: [in the gym, in the hall, at the park, in the library, at the pool, on the beach, in the cafeteria, at the museum, in the waiting room, on the field, in line, at the party]
    came, also: [arrived/arrive, came/come, showed up/show up, joined them/join them, walked over/walk over, turned up/turn up]
    beast: [dogs, pigeons, benches, balloons, chairs]
  state: |
    start = 3..80
    a = 4..50
    b = 2..a
    new = a + b
    end = start + new
    gap = a - b
    over = start - new
    other = 2..30
  story: |
    1 [There were {start} {who}|{start} {who} were] {where}.
    1 [At first|At noon|Early in the day], [there were {start} {who}|{start} {who} were] {where}.
    1 [Some|A few|Several] {who} were {where}.
    1 {start} {who} and {other} {beast} were {where}.
    1 {A} counted {other} {beast} and {start} {who} {where}.
    2 [Then|Soon|After a while,] {a} more {who} {came}. [Later|After that,|Finally] {b} [more|others] {also}.
    2 A group of {a} {who} {came}, followed by a second group of {b}.
    2 Two more groups of {who} {came}. The second group had {b} {who} and the first had {a}.
    2 A group of {a} {who} {came}. Then a second group {also}.
    2 One group of {who} {came}, and then a second group of {b} {also}.
    2 {a} more {who} {came} in one group. A second group had {gap} fewer {who} than the first.
    3 Now there are {end} {who} {where}.
    3 That made {end} {who} [in all|altogether].
    3 -
    3 -
    3 -
  ask: |
    end: How many {who} are {where} now?
    end: How many {who} were there [in the end|altogether after that]?
    end: Find the number of {who} {where} now.
    start: How many {who} were {where} [at first|to begin with|before the others came]?
    new: How many {who} {came} [in all|in the two groups|altogether]?
    new: How many more {who} are there now than at first?
    a: How many {who} were in the first group that {came}?
    b: How many {who} were in the second group that {came}?
    gap: How many more {who} {came} the first time than the second time?
    over: How many more {who} were there at first than {came} later?

- topic: join
  weight: 4
  pick:
    x, y: "@things"
    box: [box, basket, drawer, bag, jar, bin, crate, chest, bucket, cabinet]
    put: [puts/put, places/place, drops/drop, tosses/toss, packs/pack]
  state: |
    x0 = 3..70
    y0 = 2..60
    x1 = 2..40
    y1 = 2..40
    xs = x0 + x1
    ys = y0 + y1
    added = x1 + y1
    before = x0 + y0
    gap = xs - ys
    gap0 = x0 - y0
  shuffle: [[2, 3]]
  story: |
    1 There are {x0} {x} and {y0} {y} in [a|the] {box}.
    1 A {box} [holds|contains|has] {y0} {y} and {x0} {x}.
    1 There are {x0} {x} and some {y} in a {box}.
    1 Some {x} and {y0} {y} are in a {box}.
    1 {A} keeps {x0} {x} in a {box}, along with some {y}.
    2 {A} {put} {x1} [more|] {x} in the {box}.
    2 [Another {x1}|{x1} more] {x} are [added|put in].
    2 {A} adds {x1} {x}.
    2 {A} {put} some more {x} inside, and now there are {xs} {x}.
    3 {B} {put} {y1} [more|] {y} in the {box}.
    3 {y1} more {y} [are added|go in].
    3 {B} adds [some|a few] {y}, bringing the number of {y} to {ys}.
  ask: |
    xs: How many {x} are [in the {box}|there] now?
    ys: How many {y} are [in the {box}|there] now?
    ys: What is the total number of {y} in the {box} now?
    x1: How many {x} [were added|did {A} {put.2} in the {box}]?
    y1: How many {y} [were added|did {B} {put.2} in the {box}]?
    added: How many {x} and {y} were [added|put in] [altogether|in total]?
    before: How many {x} and {y} were in the {box} [at first|before any were added]?
    gap: How many more {x} than {y} are in the {box} now?
    gap0: How many more {x} than {y} were there [at first|to start with]?
    x0: If there are {xs} {x} now, how many {x} were there at first?
    y0: There are now {ys} {y}. How many {y} were there to begin with?

- topic: join
  weight: 4
  pick:
    x: "@things"
    get: [buy/bought, find/found, collect/collected, get/got, win/won, gather/gathered]
    why: [for a project, for a game, to fill a display case, to finish a collection, for the school fair, to win a prize, for a party]
    d, e: "@days"
  state: |
    a = 3..90
    b = 2..60
    have = a + b
    need = 2..80
    goal = have + need
    gap = a - b
  story: |
    1 {A} [needs|wants|would like|hopes to have|must have] {goal} {x} {why}.
    1 {A}'s goal is to {get} {goal} {x}.
    1 It takes {goal} {x} for {A} to have enough {why}.
    1 {A} is trying to {get} [enough|some] {x} {why}.
    2 {A.he} {get.2} {a} [{x}|] on {d} and {b} on {e}.
    2 On {e} {A.he} {get.2} {b} {x}, and on {d} {A.he} {get.2} {a}.
    2 [So far|Up to now], {A.he} has {have} [{x}|of them].
    2 {A.he} [already|only] has {have}.
    2 {A.he} {get.2} {a} {x} on {d} and some more on {e}.
    2 {A.he} already has some.
    3 {A.he} [still needs {need} more|is still {need} short|has {need} to go|needs {need} more to have enough].
    3 -
    3 -
  ask: |
    need: How many more {x} does {A} [need|have to {get}|need to {get}]?
    need: How many {x} [are still needed|is {A} short|does {A} still need]?
    need: How many more must {A.he} {get} to reach {A.his} goal?
    goal: How many {x} does {A} [need|want] [in all|altogether], counting those {A.he} has?
    goal: What is {A}'s goal for the total number of {x}?
    have: How many {x} does {A} [already have|have so far]?
    b: How many {x} did {A} {get} on {e}?
    gap: How many more {x} did {A} {get} on {d} than on {e}?
