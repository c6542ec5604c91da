- topic: rates
  weight: 4
  pick:
    w: [bakery/bakes/bake/loaves/pies, factory/makes/make/chairs/tables, farm/ships/ship/crates/barrels, library/lends/lend/books/films, restaurant/serves/serve/salads/pizzas, florist/sells/sell/roses/lilies, post office/handles/handle/letters/parcels]
    per: [days/day, weeks/week, hours/hour, months/month]
  state: |
    a = 5..95
    b = 3..80
    time = 2..15
    ta = a * time
    tb = b * time
    pair = a + b
    both = pair * time
    lead = a - b
    gap = lead * time
  story: |
    1 A {w} {w.2} {a} {w.4} and {b} {w.5} [every|each|per] {per.2}.
    1 Each {per.2}, a {w} {w.2} {b} {w.5}. It also {w.2} {a} {w.4} [a|per] {per.2}.
    1 A [busy|small|local] {w} {w.2} {a} {w.4} [a|per] {per.2}.
  ask: |
    ta: How many {w.4} [does|will] it {w.3} in {time} {per}?
    tb: In {time} {per}, how many {w.5} [does|will] it {w.3}?
    both: How many {w.4} and {w.5} does it {w.3} in {time} {per} [altogether|]?
    gap: How many more {w.4} than {w.5} does it {w.3} in {time} {per}?
    time: How many {per} does it take to {w.3} {ta} {w.4}?
    time: How long will the {w} need to {w.3} {tb} {w.5}?
    lead: How many more {w.4} than {w.5} does it {w.3} each {per.2}?
- topic: rates
  weight: 3
  pick:
    s: [vitamins/takes/take, tea bags/uses/use, dog treats/hands out/hand out, sheets of paper/uses/use, crackers/eats/eat, logs/burns/burn]
    per: [days/day, weeks/week]
  state: |
    rate = 2..12
    time = 2..20
    supply = rate * time
    gone = 2..30
    start = supply + gone
    theirs = 2..12
  story: |
    1 {A} has [a supply of|] {supply} {s}.
    1 {A} had {start} {s} but [gave {B}|lost] {gone} of them.
    2 {A} {s.2} {rate} [of them|{s}] [a|each|every] {per.2}.
    2 {A} {s.2} {rate} {s} a {per.2}, and {B} {s.2} {theirs} a {per.2}.
    2 {A} wants them to last {time} {per}.
  ask: |
    time: How many {per} will {A}'s {s} last?
    time: After how many {per} will {A} run out?
    rate: How many {s} can {A} {s.3} each {per.2}?
- topic: rates
  weight: 3
  pick:
    g: [points/enemy/enemies/defeats/defeat, coins/level/levels/clears/clear, points/treasure/treasures/finds/find, stars/puzzle/puzzles/solves/solve]
  state: |
    each = 2..25
    done = 2..15
    missed = 2..9
    count = done + missed
    won = each * done
    bonus = 5..50
    total = won + bonus
  story: |
    1 In a video game, {A} gets {each} {g} for each {g.2} {A.he} {g.4}.
    2 There are {count} {g.3}, and {A} {g.4} all but {missed} of them.
    2 {A} {g.4} {done} of the {count} {g.3}.
    2 {A} {g.4} {done} {g.3}.
    2 {A} earns {won} {g} that way.
  ask: |
    won: How many {g} does {A} earn?
    total: With a bonus of {bonus} {g}, how many {g} does {A} end up with?
    done: How many {g.3} does {A} {g.5}?
- topic: rates
  weight: 2
  pick:
    a: [frog/jumps/jump/inches, kangaroo/hops/hop/feet, grasshopper/leaps/leap/centimeters, giant/steps/step/yards]
  state: |
    each = 3..30
    count = 2..20
    dist = each * count
    rest = 5..60
    goal = dist + rest
  story: |
    1 A {a} covers {each} {a.4} with every {a.3}.
    1 Each {a.3} takes a {a} {each} {a.4} forward.
    2 It is heading for a stream {goal} {a.4} away.
    2 -
  ask: |
    dist: How far does it go in {count} {a.2}?
    count: How many {a.2} does it take to go {dist} {a.4}?
    rest: After {count} {a.2}, how far from the stream is it?
- topic: rates
  weight: 2
  pick:
    l: [pool/swam/meters, track/ran/meters, rink/skated/yards, pond/walked/yards]
  state: |
    lap = 20, 25, 40, 50, 80, 100, 200
    a = 2..20
    b = 2..20
    da = a * lap
    db = b * lap
    gap = (a - b) * lap
    both = (a + b) * lap
  shuffle: [[1, 2]]
  story: |
    1 One lap of the {l} is {lap} {l.3}.
    2 {A} {l.2} {a} laps and {B} {l.2} {b} laps.
  ask: |
    da: How many {l.3} did {A} cover?
    db: How far did {B} go?
    gap: How many more {l.3} did {A} go than {B}?
    both: How many {l.3} did they cover together?
    both: What is the total distance they covered?
- topic: rates
  weight: 2
  pick:
    v: [plane, helicopter, high-speed train]
  state: |
    speed = 30..480
    time = 2..9
    dist = speed * time
    back = 2..12
    speed2 = dist / back
    people = 8..180
  story: |
    1 A {v} makes a trip in {time} hours at {speed} miles per hour.
    1 Carrying {people} passengers, a {v} travels for {time} hours at {speed} miles an hour.
  ask: |
    dist: How long is the trip in miles?
    back: How many hours would the same trip take at {speed2} miles per hour?
    speed2: The return trip takes {back} hours. What is the speed on the way back?
- topic: rates
  weight: 2
  pick:
    m: [oranges/glasses of juice, apples/pies, lemons/pitchers of lemonade, tomatoes/jars of sauce, balls of yarn/scarves, planks/benches, beads/bracelets]
  state: |
    each = 2..14
    n1 = 2..8
    u1 = each * n1
    n2 = 2..20
    u2 = each * n2
    mins = 10..55
  story: |
    1 It takes {u1} {m} to make {n1} {m.2}.
    1 {A} made {n1} {m.2} from {u1} {m}.
    1 In {mins} minutes, {A} turned {u1} {m} into {n1} {m.2}.
  ask: |
    u2: How many {m} [are needed for|would it take to make] {n2} {m.2}?
    n2: How many {m.2} can be made [with|from] {u2} {m}?
    each: How many {m} go into each one?
- topic: rates
  weight: 2
  pick:
    g: [students/teachers/A school trip needs/teacher, campers/counselors/A camp has/counselor, children/adults/A day care has/adult, players/coaches/A league has/coach]
  state: |
    per = 4..15
    adults = 2..14
    kids = per * adults
    total = kids + adults
    buses = 2..6
  story: |
    1 {g.3} one {g.4} for every {per} {g}.
    2 There are {kids} {g}.
    2 There are {adults} {g.2}.
    3 They use {buses} buses.
    3 -
  ask: |
    adults: How many {g.2} are [there|needed]?
    kids: How many {g} are there?
    total: How many people are there in all?
- topic: rates
  weight: 2
  pick:
    f: [songs/song/minutes, episodes/episode/minutes, lessons/lesson/minutes, video clips/clip/seconds]
  state: |
    each = 3..45
    count = 2..14
    run = each * count
    pause = 5..25
    total = run + pause
  story: |
    1 {A} [played|went through] {count} {f}, each {each} {f.3} long, and took one break of {pause} {f.3}.
    1 Each {f.2} lasts {each} {f.3}. With a break of {pause} {f.3}, {A} needed {total} {f.3} to get through them all.
    1 {count} {f} of equal length run for {run} {f.3} in all.
  ask: |
    total: How many {f.3} did that take, including the break?
    run: How many {f.3} do the {f} themselves last?
    count: How many {f} were there?
    each: How long is each {f.2}?
- topic: rates
  weight: 2
  pick:
    w: [snow/fell/inches, rain/fell/millimeters, sap/dripped/ounces, water/leaked/liters]
  state: |
    rate = 0.2..4.8
    hours = 2..12
    total ~ rate * hours
    temp = 33..60
  story: |
    1 {w} {w.2} at a rate of {rate} {w.3} per hour for {hours} hours.
    1 In {hours} hours, {total} {w.3} of {w} {w.2}.
    1 {w} {w.2} at {rate} {w.3} an hour until there were {total} {w.3}.
    2 It was {temp} degrees outside.
    2 -
  ask: |
    total: How much {w} {w.2} in all?
    rate: On average, how many {w.3} {w.2} each hour?
    hours: How many hours did that take?
- topic: rates
  weight: 2
  pick:
    x: [shells, stamps, postcards, acorns, bottle caps]
    per: [days/day, weeks/week, months/month]
  state: |
    start = 5..90
    rate = 2..15
    time = 2..12
    added = rate * time
    end = start + added
    theirs = 5..90
  story: |
    1 {A} has {start} {x} [in a collection|already|so far].
    1 {A} has {start} {x}, and {B} has {theirs}.
    2 From now on {A} will [add|collect] {rate} [more|{x}] [every|each] {per.2}.
  ask: |
    end: How many {x} will {A} have after {time} {per}?
    added: How many new {x} will {A} collect in {time} {per}?
    time: How many {per} will it take {A} to reach {end} {x}?
- topic: rates
  weight: 2
  pick:
    c: [boxes/carry, chairs/carry, bricks/haul, bags of soil/wheel, plates/carry]
  state: |
    load = 2..12
    trips = 2..15
    total = load * trips
    a = 2..total
    b = total - a
    mins = 2..9
    time = trips * mins
  story: |
    1 {A} can {c.2} {load} {c} at a time.
    2 There are {total} {c} to move.
    2 {A.he} has to move {a} {c} from the garage and {b} from the shed beside it.
    2 {A.he} makes {trips} trips with a full load.
    3 Each trip takes {mins} minutes.
    3 -
  ask: |
    trips: How many trips will {A} make?
    total: How many {c} does {A} move?
    time: How many minutes will the job take?
