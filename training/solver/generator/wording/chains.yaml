- topic: money
  weight: 2
  pick:
    f: [cupcakes/cupcake, brownies/brownie, granola bars/granola bar]
  state: |
    trays = 2..8
    each = 6..24
    made = trays * each
    ate = 2..10
    sold = made - ate
    price = 2..5
    money = sold * price
    costs = 5..40
    profit = money - costs
  story: |
    1 For the bake sale, {A} made {trays} trays of {f} with {each} on each tray.
    2 {A.his} family ate {ate}, and {A.he} sold the rest for ${price} each.
    2 {ate} {f} were burnt and thrown out. All the others were sold at ${price} apiece.
    3 The ingredients had cost ${costs}.
    3 -
  ask: |
    money: How much money did {A} take in?
    profit: What was {A}'s profit?
    sold: How many {f} were sold?
- topic: money
  weight: 2
  state: |
    kids = 12..60
    ticket = 3..14
    lunch = 2..9
    person = ticket + lunch
    fees = kids * person
    bus = 60..300
    total = fees + bus
    raised = 40..total
    short = total - raised
  shuffle: [[2, 3]]
  story: |
    1 {kids} students are going on a field trip to the [science center|zoo|aquarium].
    2 Each student needs a ${ticket} ticket and a ${lunch} lunch.
    3 The bus costs ${bus} for the day.
    4 The class has already raised ${raised}.
    4 -
  ask: |
    total: What is the total cost of the trip?
    fees: How much will all the tickets and lunches cost?
    short: How much more money does the class need?
    person: How much do a ticket and a lunch cost for one student?
- topic: rates
  weight: 2
  state: |
    mpg = 18..40
    gallons = 3..20
    miles = mpg * gallons
    first = 20..miles
    second = miles - first
    price = 3..5
    cost = gallons * price
    friends = 2..4
    share ~ cost / friends
  shuffle: [[2, 3]]
  story: |
    1 On a road trip we drove {first} miles the first day and {second} miles the second day.
    1 Our road trip was {miles} miles long.
    2 The car goes {mpg} miles on a gallon of gas.
    3 Gas costs ${price} a gallon.
  ask: |
    gallons: How many gallons did we use?
    cost: How much did the gas for the trip cost?
    share: If {friends} of us share the cost of the gas equally, how much does each pay?
- topic: money
  weight: 2
  state: |
    hours = 2..8
    days = 2..6
    weekly = hours * days
    wage = 8..25
    pay = weekly * wage
    weeks = 2..8
    total = pay * weeks
  shuffle: [[1, 2]]
  story: |
    1 {A} works at a [cafe|library|garden center|pet shop] {hours} hours a day, {days} days a week.
    2 {A} is paid ${wage} [an|per] hour.
    2 {A}'s weekly pay is ${pay}.
  ask: |
    pay: How much does {A} earn in a week?
    total: How much will {A} earn in {weeks} weeks?
    weekly: How many hours does {A} work each week?
    wage: How much does {A} make per hour?
    weeks: How many weeks must {A} work to earn ${total}?
- topic: money
  state: |
    normal = 30..40
    extra = 2..12
    hours = normal + extra
    wage = 10..22
    high = 23..35
    a = normal * wage
    b = extra * high
    pay = a + b
  story: |
    1 A [mechanic|nurse|cook] earns ${wage} an hour for the first {normal} hours of the week and ${high} for each hour after that.
    2 Last week there were {extra} hours of overtime on top of the regular hours.
    2 Last week's time sheet showed {hours} hours.
  ask: |
    pay: What was the total pay for the week?
    b: How much was earned for the overtime hours?
    extra: How many hours of overtime were worked?
- topic: equal groups
  weight: 2
  state: |
    slices = 6, 8, 10, 12
    pizzas = 2..9
    need = slices * pizzas
    each = 2..4
    guests = need / each
    boys = 2..guests
    girls = guests - boys
    price = 7..18
    cost = pizzas * price
  shuffle: [[2, 3]]
  story: |
    1 {guests} children will be at {A}'s party.
    1 There will be {boys} boys and {girls} girls at a class party.
    2 Each child will eat {each} slices of pizza.
    3 A pizza has {slices} slices and costs ${price}.
    3 Every pizza is cut into {slices} slices.
  ask: |
    pizzas: How many pizzas should be ordered?
    cost: How much will the pizzas cost?
    need: How many slices are needed?
- topic: times as many
  weight: 2
  state: |
    a = 5..40
    b = a * 2
    more = 2..15
    c = b + more
    total = a + b + c
  story: |
    1 {A}, {B} and {C} are collecting money for [charity|an animal shelter].
    1 -
    2 {A} raised ${a}.
    3 {B} raised twice as much as {A}.
    4 {C} raised ${more} more than {B}.
    4 {C} raised ${c}.
  ask: |
    c: How much did {C} raise?
    b: How much did {B} raise?
    total: How much did they raise [together|in all]?
    more: How much more did {C} raise than {B}?
- topic: sharing
  weight: 2
  pick:
    f: "@fruits"
  state: |
    bags = 3..15
    size = 3..12
    good = bags * size
    bad = 2..15
    picked = good + bad
    a = 5..picked
    b = picked - a
    price = 2..9
    money = bags * price
  story: |
    1 {A} picked {a} {f} and {B} picked {b}.
    1 {A} and {B} picked {picked} {f} together.
    2 They threw away {bad} [rotten|bruised] ones and packed the rest in bags of {size}.
    3 They sold every bag for ${price}.
    3 -
  ask: |
    bags: How many bags did they fill?
    money: How much money did they make?
    good: How many {f} were packed?
- topic: money
  state: |
    nights = 2..9
    room = 60..180
    hotel = nights * room
    people = 2..5
    fare = 80..400
    flights = people * fare
    total = hotel + flights
    budget = 1500, 2000, 2500, 3000
    left = budget - total
  shuffle: [[2, 3]]
  story: |
    1 A family has saved ${budget} for a vacation.
    1 A family is planning a vacation.
    2 They will buy {people} plane tickets at ${fare} each.
    3 The hotel charges ${room} a night, and they will stay {nights} nights.
  ask: |
    total: How much will the flights and the hotel cost together?
    hotel: What will the hotel bill be?
    flights: How much will they spend on plane tickets?
    left: How much of their savings will be left?
- topic: rates
  state: |
    weekday = 2..9
    weekend = 4..15
    a = weekday * 5
    b = weekend * 2
    week = a + b
    weeks = 2..8
    total = week * weeks
  story: |
    1 {A} is training for a [marathon|triathlon].
    1 -
    2 {A} runs {weekday} miles every weekday and {weekend} miles on each day of the weekend.
    2 From Monday to Friday {A} runs {weekday} miles a day. On Saturday and Sunday {A.he} runs {weekend} miles a day.
  ask: |
    week: How many miles does {A} run in a week?
    a: How many miles does {A} run from Monday through Friday?
    b: How far does {A} run over a whole weekend?
    total: How far will {A} run in {weeks} weeks?
- topic: percentages
  pick:
    x: [shirts/shirt, towels/towel, plates/plate, plants/plant]
  state: |
    count = 2..9
    price = 4..30
    full = count * price
    pct = 10%, 20%, 25%, 30%, 50%
    cut ~ full * pct
    due ~ full - cut
  story: |
    1 {A} takes {count} {x} marked ${price} each to the checkout.
    2 The store takes {pct} off the whole purchase.
    2 {A.he} has a coupon for {pct} off everything.
  ask: |
    due: How much does {A} pay?
    cut: How much does {A} save?
    full: What would the {x} cost without the discount?
- topic: fractions
  state: |
    rows = 4..20
    each = 6..24
    seats = rows * each
    part = 1/2, 2/3, 3/4, 4/5, 5/6
    sold = seats * part
    empty = seats - sold
    price = 4..15
    money = sold * price
  story: |
    1 A [theater|school hall] has {rows} rows of {each} seats.
    2 For tonight's show, {part} of the seats were sold.
    3 Tickets cost ${price} each.
    3 -
  ask: |
    sold: How many seats were sold?
    empty: How many seats were not sold?
    money: How much money did the ticket sales bring in?
- topic: money
  state: |
    lawns = 2..9
    a = 8..25
    cars = 2..9
    b = 4..15
    first = lawns * a
    second = cars * b
    total = first + second
    short = 5..90
    price = total + short
  story: |
    1 {A} wants a [game console|mountain bike|drum kit] that costs ${price}.
    1 {A} does odd jobs around the neighborhood.
    2 {A.he} gets ${a} for mowing a lawn and ${b} for washing a car.
    3 So far {A.he} has mowed {lawns} lawns and washed {cars} cars.
    3 {A.he} has washed {cars} cars and mowed some lawns, earning ${total} in all.
  ask: |
    total: How much has {A} earned?
    short: How much more does {A} need to earn?
    lawns: How many lawns did {A} mow?
    second: How much did {A} make from washing cars?
- topic: rates
  state: |
    rate = 2..9
    daily = 2..6
    per = rate * daily
    days = 3..20
    need = per * days
    size = 10, 12, 20, 24, 30
    bags = need / size
    price = 8..30
    cost = bags * price
  story: |
    1 A shelter looks after {rate} dogs. Each dog eats {daily} cups of food a day.
    1 The dogs at a shelter eat {per} cups of food a day in all.
    2 A bag holds {size} cups of food and costs ${price}.
  ask: |
    need: How many cups are needed for {days} days?
    bags: How many bags are needed for {days} days?
    cost: What does it cost to feed the dogs for {days} days?
    days: How many days will {bags} bags last?
- topic: equal groups
  state: |
    right = 8..25
    wrong = 2..8
    count = right + wrong
    plus = 3..10
    minus = 2..3
    won = right * plus
    lost = wrong * minus
    score = won - lost
  story: |
    1 In a quiz, a right answer earns {plus} points and a wrong answer loses {minus} points.
    2 {A} got {right} right and {wrong} wrong.
    2 {A} answered {count} questions and got {wrong} of them wrong.
  ask: |
    score: What was {A}'s final score?
    lost: How many points did {A} lose for wrong answers?
    won: How many points did {A}'s right answers earn?
- topic: unit conversions
  state: |
    hours = 2..4
    mins = hours * 60
    a = 15..45
    tasks = 2..5
    each = 5..20
    b = tasks * each
    busy = a + b
    free = mins - busy
  story: |
    1 {A} has {hours} hours before [bedtime|dinner|the game].
    1 {A} has {mins} minutes before [bedtime|the bus comes].
    2 {A.he} spends {a} minutes on homework and does {tasks} chores that take {each} minutes each.
  ask: |
    free: How many minutes does {A} have left?
    busy: How many minutes do the homework and chores take together?
    b: How long do all the chores take?
- topic: money
  pick:
    x: [water bottles/bottle, candy bars/bar, glow sticks/stick]
  state: |
    boxes = 2..9
    size = 10..36
    count = boxes * size
    box = 5..20
    outlay = boxes * box
    price = 2..4
    sales = count * price
    profit = sales - outlay
  story: |
    1 The student council buys {boxes} cases of {x} at ${box} a case.
    2 There are {size} {x} in a case.
    3 All of them are sold at a game for ${price} per {x.2}.
  ask: |
    profit: How much profit is made?
    sales: How much money is collected at the game?
    outlay: How much did the council pay for the cases?
    count: How many {x} are sold?
- topic: money
  state: |
    players = 6..18
    shirt = 8..25
    shorts = 6..20
    socks = 2..8
    kit = shirt + shorts + socks
    total = kit * players
    ball = 10..30
  story: |
    1 A coach is ordering uniforms for {players} players.
    1 A coach spends ${total} on uniforms for the team.
    2 Each player gets a ${shirt} jersey, ${shorts} shorts and ${socks} socks.
    3 The shop also sells balls for ${ball}, but the team has enough.
    3 -
  ask: |
    total: How much do all the uniforms cost?
    kit: What does one full uniform cost?
    players: How many players are on the team?
- topic: fractions
  pick:
    item: "@things"
  state: |
    friends = 2..6
    each = 2..12
    rest = friends * each
    given = 2..15
    half = rest + given
    start = half * 2
  story: |
    1 {A} had {start} {item} and put half of them away in a closet.
    2 From the other half, {A.he} gave {given} to {B}.
    3 {A.he} shared what remained of that half equally among {friends} friends.
    3 The rest of that half went to some friends, who got {each} each.
  ask: |
    each: How many {item} did each friend get?
    friends: How many friends shared the rest?
    rest: How many {item} did the friends get in all?
- topic: rates
  state: |
    speed = 40..70
    t = 2..5
    done = speed * t
    speed2 = 30..65
    t2 = 2..5
    rest = speed2 * t2
    trip = done + rest
    stop = 15..50
  story: |
    1 {A} is driving {trip} miles to visit [{A.his} grandparents|a friend|the coast].
    2 {A.he} drives at {speed} miles per hour for {t} hours and then stops [for lunch|for gas].
    2 After {t} hours at {speed} mph, {A.he} takes a {stop}-minute break.
  ask: |
    rest: How many miles are left [after the stop|to drive]?
    t2: At {speed2} miles per hour, how many hours will the rest of the drive take?
    speed2: How fast must {A} drive to cover the rest in {t2} hours?
    done: How far did {A} drive before stopping?
