- topic: rounding
  weight: 4
  pick:
    who: "@people"
    v: [buses/bus, vans/van, cars/car, boats/boat, canoes/canoe, taxis/taxi, cable cars/cable car, wagons/wagon, rafts/raft, shuttles/shuttle, jeeps/jeep]
    place: "@places"
  state: |
    total = 13..200
    size = 3..12
    need = ceil(total / size)
    full = floor(total / size)
    last = total mod size
    empty = size - last
    junk = 2..30
  shuffle: [[1, 2]]
  story: |
    1 {total} {who} are [going on a trip|going to the {place}|waiting for a ride|setting off on a tour].
    1 A group of {total} {who} [needs a ride|is traveling together].
    1 {A} is arranging rides for {total} {who}.
    2 [Each|One|A] {v.2} [holds|can carry|seats|can take|has room for] [up to|at most|] {size} [{who}|people|passengers].
    2 [Only|No more than] {size} people [fit|can ride|are allowed] in [a|each|one] {v.2}.
    3 -
    3 -
    3 The ride takes {junk} minutes.
  ask: |
    need: How many {v} [are needed|will they need|must be ordered] [to take everyone|so that everyone can go|]?
    need: What is the [least|smallest|minimum] number of {v} that can carry them all?
    need: How many {v} does it take so that nobody is left behind?
    full: How many {v} [will be|can be] completely [full|filled]?
    last: If the {v} are filled one at a time, how many {who} ride in the last {v.2}, which is not full?
    last: After as many {v} as possible are filled, how many {who} are left [over|waiting]?
    empty: If the {v} are filled in turn, how many empty seats will the last one have?

- topic: rounding
  weight: 5
  pick:
    x, y: "@things"
    box: "@containers"
  state: |
    total = 14..500
    size = 3..12
    need = ceil(total / size)
    full = floor(total / size)
    last = total mod size
    short = size - last
    junk = 2..60
  shuffle: [[1, 2]]
  story: |
    1 {A} [has|collected|made|needs to pack] {total} {x}.
    1 A [factory|shop|school] has {total} {x} to [pack|put away|ship].
    1 {A} has {total} {x} and {junk} {y}.
    2 [Each|A|One] {box.2} [holds|can hold|has room for|fits] {size} {x}.
    2 The {x} [go|are packed|are put] [in|into] {box} of {size}.
    2 It takes {size} {x} to fill a {box.2}.
    2 {x} are packed {size} to a {box.2}.
  ask: |
    need: How many {box} are needed to [hold|pack|store] all [of|] the {x}?
    need: What is the fewest {box} that will hold every {x.2}?
    need: How many {box} will be used for the {x}, counting one that is only partly full?
    full: How many [full|complete|whole] {box} of {x} [can be made|will there be]?
    full: How many {box} can be filled [completely|to the top|all the way] with {x}?
    last: How many {x} [will be left over|remain|are extra] after filling as many {box} as possible?
    last: How many {x} will be in the [last, partly filled|unfinished] {box.2}?
    last: How many {x} will not be in a full {box.2}?
    short: How many more {x} are needed to fill the last {box.2}?
    short: How many more {x} would it take for every {box.2} to be full?

- topic: rounding
  weight: 4
  pick:
    x: "@foods"
    who: [friends/friend, children/child, students/student, cousins/cousin, guests/guest, teammates/teammate, neighbors/neighbor]
  state: |
    total = 13..300
    n = 3..12
    each = floor(total / n)
    last = total mod n
    short = n - last
  story: |
    1 {A} [has|bought|made] {total} {x} [to share among|to give to|for] {n} {who}.
    1 {n} {who} [want to share|are splitting] {total} {x}.
    1 {total} {x} are [handed out to|divided among|dealt out to] {n} {who}.
    2 [Each|Every] {who.2} [must get|gets] the same number, and as many as possible.
    2 The shares are equal, and no {x.2} is cut.
    2 They are shared as evenly as possible, and any extras are put aside.
  ask: |
    each: How many [whole|] {x} [does|will] each {who.2} get?
    each: What is the [most|greatest number of|largest number of] {x} each {who.2} can get?
    last: How many {x} [are|will be] left [over|]?
    last: How many {x} [cannot be shared out|are extra|remain]?
    last: What is the remainder?
    short: How many more {x} [are needed|would it take] to share them equally with none left over?

- topic: rounding
  weight: 3
  pick:
    x: "@things"
    c: [dollars, tickets, tokens, points, cents, coins]
  state: |
    total = 13..200
    price = 3..15
    most = floor(total / price)
    last = total mod price
    short = price - last
  shuffle: [[1, 2]]
  story: |
    1 {A} [has|saved|earned] {total} {c} [to spend|].
    2 [Each|One|A] {x.2} costs {price} {c}.
    2 {x} [cost|are|sell for] {price} {c} [each|apiece].
  ask: |
    most: How many {x} can {A} [buy|afford|get]?
    most: What is the [greatest|largest|maximum] number of {x} {A} can buy?
    last: If {A} buys as many {x} as possible, how many {c} will {A.he} have left?
    short: {A} buys all the {x} {A.he} can. How many more {c} does {A.he} need for another one?

- topic: rounding
  weight: 3
  pick:
    m: [necklaces/necklace/beads, pies/pie/apples, omelets/omelet/eggs, birdhouses/birdhouse/nails, bouquets/bouquet/roses, kites/kite/sticks, puppets/puppet/buttons, towers/tower/blocks, robots/robot/bolts, booklets/booklet/sheets, benches/bench/boards, pitchers of lemonade/pitcher of lemonade/lemons]
  state: |
    total = 14..250
    size = 3..12
    most = floor(total / size)
    last = total mod size
    short = size - last
  shuffle: [[1, 2]]
  story: |
    1 {A} has {total} {m.3}.
    1 There are {total} {m.3} in {A}'s [supply|cupboard].
    2 It takes {size} {m.3} to make [a|one] {m.2}.
    2 [Each|Every] {m.2} {A} makes [needs|uses|requires] {size} {m.3}.
  ask: |
    most: How many [whole|complete|] {m} can {A} make?
    most: For how many {m} does {A} have enough {m.3}?
    last: After making as many {m} as {A.he} can, how many {m.3} will {A} have [left|left over|to spare]?
    last: If {A} makes as many {m} as possible, how many {m.3} go unused?
    short: Once {A} has made all the {m} {A.he} can, how many more {m.3} does {A.he} need for one more?

- topic: rounding
  weight: 3
  pick:
    x: [cups, napkins, invitations, hot dog buns, candles, pencils, batteries, party hats, tiles, screws, juice boxes, name tags]
    box: [packs/pack, boxes/box, packages/package, bags/bag, sets/set]
  state: |
    total = 14..200
    size = 4..24
    need = ceil(total / size)
    junk = 2..9
  shuffle: [[1, 2]]
  story: |
    1 {A} [needs|wants|has to get] [at least|] {total} {x} [for a project|for an event|].
    2 {x} [are sold|come|are only available] in {box} of {size}.
    2 There are {size} {x} in [a|each] {box.2} at the store.
    3 -
    3 Each {box.2} costs {junk} dollars.
  ask: |
    need: How many {box} [must|should|will] {A} buy [to have enough|]?
    need: What is the [least|smallest] number of {box} {A} can buy?
    need: How many whole {box} does {A} need to order?
