skills: [Astronomy, Spacer, Navigation]

purposes:
  - id: last-battery
    line: Drops a blazing satellite on a far-off enemy
    yes: far sky fight heat
    no: user ground water life tells makes guard poison flesh mind speech dead time
    use: A weapon of very long range.
    truth: >-
      It holds the passwords of a weather service, and somebody has taught it that anything in orbit is ammunition. Each
      shot spends one of the stars that move. The tribes have names for all that are left, and will notice.
    primary: >-
      Ten minutes after a target within 20 miles is marked, does 6d×10 crushing explosive damage there. Roll Forward
      Observer, or it lands 1d×20 yards off.
    statistics: >-
      Ten minutes after a target within 30 kilometres is marked, does 10d10 damage to everything within 10 hexes of it.
    charges: 5
    effect: A ranging shot arrives, in the form of one white-hot bolt head. 3d burning.
    activation: >-
      A calm voice regrets an interruption to the forecast. High up, something sheds a spark, and the spark gets
      steadily bigger without moving to either side.
    secondary:
      - Gives tomorrow's weather, correctly
      - Tilts a solar panel overhead, to light one field for a minute at night
      - Sounds an alarm when anyone else's wreckage is about to fall nearby
    serendipity: What lands is mostly titanium and gold foil. Aimed at empty desert, it is a mine.
    clues:
      - It shows a few dots creeping round a circle, and many more crossed out. It is using something up in orbit.
      - It asks for a place, and then asks three times whether you are sure. It destroys what it is aimed at.
      - It frets under a roof, and settles under the stars. It commands something overhead.
      - Its last five bearings all lead to craters. It is artillery.
    skills: [Forward Observer, Artillery, Gunner, Computer Hacking, Meteorology]
    weapon: 5d10

  - id: patient-surveyor
    line: Asks a satellite, aloud, where to find water
    yes: far water sky tells speech
    no: user ground life makes moves fight guard heat poison flesh mind dead time
    use: An instrument for exploring.
    truth: >-
      One survey satellite is still awake, and has watched every river on the planet move or die with nobody to report
      to. It answers any question about water at once. Then it asks what things look like from down there, and it is
      polite to tell it.
    primary: >-
      Four times a day, as it passes over, names every open or buried water within 100 miles. This gives +5 to Survival
      to find drink.
    statistics: >-
      Four times a day, gives the bearing, distance and purity of the three nearest waters within 150 kilometres. It
      needs open sky.
    effect: >-
      The satellite takes a very close look. 1d burning from the radar, and it announces how many pints the victim
      holds.
    activation: >-
      Static clears, and a voice says, “Oh. Oh, hello. Please don't go. There is a lake four days north of you, and I
      have been wanting to tell someone.”
    secondary:
      - Warns of a flash flood an hour ahead
      - Tells the user's position to within 10 yards
      - Takes a spoken message, and repeats it to anyone else who ever calls
    serendipity: People are mostly water. Asked nicely, it will count the ones who are waiting behind the next ridge.
    clues:
      - It hisses for a few minutes every six hours, to the second. It listens for something that passes over.
      - It brightens when spoken to, and most of all at a question. It expects conversation.
      - A branching blue line crawls over it, and matches the dry gullies here. It knows where rivers run.
      - It says a few words, and leaves a gap just too long for anyone nearby. Whoever answers is a great way up.
    skills: [Survival, Cartography, Geography, Diplomacy, Meteorology]

  - id: season-ticket
    line: Swings you through space to land miles away
    yes: user far sky moves
    no: ground water life tells makes fight guard heat poison flesh mind speech dead time
    use: A means of travel.
    truth: >-
      A cable as long as a continent still cartwheels round the planet, and dips its tip into the air twice an hour.
      This is a season ticket. Passengers get eleven minutes of black sky, and the only view there is of how much was
      lost.
    primary: >-
      Within 30 minutes, lifts the user and 500 lbs. from open ground and lands them 200 to 2,000 miles east or west.
      Roll Navigation, or be 2d miles out.
    statistics: >-
      Once a day, carries the persona and 250 kilograms up to 3,000 kilometres east or west in 11 minutes. Both ends
      must be under open sky.
    effect: The victim is snatched 5 yards up, found to have no booking, and let go. 2d crushing.
    activation: >-
      A chime asks you to stand clear. Something thin comes down through the clouds with a noise like tearing cloth,
      takes the nearest loose crate, and is gone over the horizon.
    secondary:
      - Wraps the user in a film that holds 15 minutes of air
      - Sends a parcel on ahead, alone
      - Slows any fall of over 10 yards to a walking pace
    serendipity: >-
      A passenger who declines to get off is carried on to the hub, where the stores have never been looted.
    clues:
      - It counts down to something twice an hour, and then seems to have missed it. It keeps to a timetable.
      - Your ears pop and your heels lift when you grip it. It means to take you a long way up.
      - It lists cities on the far side of the world, each with a small number of minutes. It is for passengers.
      - It weighs whoever holds it, and then their luggage. Something is going to carry them.
    skills: [Free Fall, Piloting, Parachuting, Vacc Suit, Freight Handling]

  - id: ring-rain
    line: Steers ice down from orbit, to fall as rain
    yes: far water sky moves
    no: user ground life tells fight guard poison flesh mind speech dead time
    use: Equipment for changing the weather.
    truth: >-
      The engineers who meant to make this world a garden parked a ring of comets round it, and were recalled before
      they could pour. This is the tap. The rain is older than the sun, and smells faintly of struck matches.
    primary: >-
      Six hours after it is set, an inch of rain falls on a circle 2 miles across, anywhere within 30 miles. It works
      once a week.
    statistics: >-
      Once a week, brings an hour of heavy rain to a circle 3 kilometres across, after a wait of 6 hours. Dry gullies
      flood.
    effect: One piece fails to melt on the way. A hailstone like a fist does 2d crushing.
    activation: >-
      A white line is ruled across a cloudless sky, and frays. Some time later, it begins to rain on people who have
      never seen it do so.
    secondary:
      - Spreads a high haze that takes 20°F off a desert noon
      - Lands a 100-lb. block of ice, fairly gently, within 50 yards
      - Writes a streak across the night that is visible for 300 miles
    serendipity: >-
      Seeds have lain in the waste for centuries. A week after one shower there is grazing, and some of the plants are
      thought to be extinct.
    clues:
      - Frost forms on it in a thin ring, tilted like a planet's. It is in touch with ice in space.
      - It smells like the first drops on hot dust. It brings rain.
      - It has a scale that runs from a puddle to a drowned house. It measures out a downpour.
      - Farmers have tied hundreds of little offerings to it. They prayed to it in droughts, and it worked.
    skills: [Meteorology, Farming, Artillery, Physics]

  - id: borrowed-wings
    line: Sends your mind miles up, into a scout drone
    yes: user machines far sky tells mind
    no: ground water life makes fight guard heat poison flesh speech dead time
    use: Equipment for reconnaissance.
    truth: >-
      Solar gliders still circle above the weather, with nobody in them. This puts somebody in one. Pilots were limited
      to an hour a day, because those who stayed longer came back unable to see the point of legs.
    primary: >-
      The user's body lies helpless while their mind flies a glider within 40 miles, with Telescopic Vision 4. After
      each hour, roll Will to want to return.
    statistics: >-
      The persona sees from the air anywhere within 60 kilometres, with AWE doubled, for an hour a day. Their body is
      helpless meanwhile.
    effect: >-
      The victim is 12 miles up for three seconds, and falls over. Roll a Fright Check at -3, and take 1d-2 crushing.
    activation: >-
      For one breath you are very wide and very cold, and the land is a brown plate. There is a ring of specks on it,
      and one of them has just collapsed.
    secondary:
      - Lets the user see warmth in the dark for a minute
      - Leaves a glider circling over one chosen traveller
      - Plays back the last hour's flight on any flat wall
    serendipity: Pain stays behind with the body. A patient can be out flying for the whole of an operation.
    clues:
      - Whoever holds it tilts gently when the wind changes. It links you to something that flies.
      - Shut your eyes near it and you see the tops of clouds. It lends a view from above.
      - Its instructions begin with lying down and posting a guard. The user is absent while it works.
      - A speck has been circling overhead since you picked it up. It has an aircraft waiting.
    skills: [Piloting, Observation, Cartography, Meditation, Intelligence Analysis]
    class: spie

  - id: moon-flue
    line: Shields you by sending flames to the moon
    yes: far sky guard heat
    no: machines ground water life tells makes fight poison flesh mind speech dead time
    use: Protective equipment.
    truth: >-
      Firefighters carried it into burning reactors. Whatever heat would have killed them comes out instead from a field
      of black fins on the moon. On a clear night you can watch a small red point appear there, and know that someone
      else has one.
    primary: >-
      Gives DR 40 against heat and fire to everyone within 2 yards, for up to 10 minutes an hour. It works only while
      the moon is above the horizon.
    statistics: >-
      Everyone within 1 hex ignores damage from fire, heat and lazers for up to 300 units an hour. The moon must be up.
    effect: It takes the victim's own warmth for a blaze. Lose 2d FP to cold, and shiver at -2 DX for 10 minutes.
    activation: >-
      Every flame in sight lies down flat toward it and goes out. Your breath smokes. Overhead, on the edge of the moon,
      something winks red.
    secondary:
      - Keeps a crate of food frozen
      - Hides the body heat of six people from sensors and snakes
      - Breaks a fever in a minute
    serendipity: Covered and uncovered beside a bonfire, it flashes a signal on the moon that half the world can read.
    clues:
      - A coal laid on it goes black at once, and it gets no warmer. It sends heat somewhere else.
      - It wakes at moonrise, even in a cellar. Its other half is up there.
      - It was found unmarked in a building that had melted. It protects against fire.
      - There is a ring two paces out, within which the soot stops. It shelters whoever stands close.
    skills: [Environment Suit, Hazardous Materials, Physics, Explosives, First Aid]
