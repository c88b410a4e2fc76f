skills: [Tactics, Strategy, Soldier]

purposes:
  - id: barrow-levy
    line: Raises the dead to slay an army, but costs a year of life
    yes: price dead war harm
    no: beast water fire night road learn heal shape green stone far hide house sleep
    use: A way to raise troops.
    truth: >-
      Those who fell at Carrow Edge were owed a season's wages, and will still turn out for anyone who pays. They have
      no use for coin, so they take a year of the captain's life and share it round, a few warm days each. The boy
      king who won eleven wars with them died at thirty, and is now third from the left.
    primary: >-
      Forty dead spearmen (skill 12, DR 2, HP 12, fearless) serve until one battle is decided. A year comes off the
      end of the user's life, and the first grey hairs show it.
    statistics: >-
      Forty dead spearmen, each with 12 Hit Points and a 1d8 attack, fight one battle. The persona loses a year of
      life.
    effect: The victim is taken for the paymaster. They age a month, lose 1d FP and make a Fright Check at -2.
    activation: >-
      The earth heaves in straight lines. Ranks of brown helmets rise as far as the eyebrows, and stop there to hear
      terms.
    secondary:
      - Counts the fallen of any field, and says which side each was on
      - Posts a single dead sentry for an hour, free
      - Releases one walking corpse from its service, and lays it to rest
    serendipity: The levy spend their warm days in the nearest town, and come back with all its news.
    clues:
      - Old soldiers straighten their backs near it, and cannot say why.
      - From well below your feet comes the sound of men being numbered off.
      - A hair falls on your sleeve while you study it, and the hair is white.
      - It seems to weigh you up as a moneylender would, by how long you are likely to last.
    skills: [Leadership, Heraldry, Spear, Exorcism, Accounting]
    class: mercenary

  - id: standing-wood
    line: Hides an army as trees until someone speaks
    yes: war green hide words
    no: price dead beast water fire night learn heal stone far harm house sleep
    use: A means of laying an ambush.
    truth: >-
      Under its spell a spear is a sapling and a cloak is moss, to every eye and hand, until one of the company says a
      word. It won three wars for a people who had no cavalry. In the fourth, the captain who was to give the word died
      on his feet, and his men were too well sworn to speak before him. That wood is still there, and is not cut.
    primary: >-
      Once a day, up to 500 people who stand still seem to be old woodland. Only Per-8 sees through it. One spoken
      word from any of them ends it for all.
    statistics: >-
      Up to 500 motionless personas pass for trees, and win any ambush. The first word spoken ends the illusion.
    effect: Bark closes over the victim's mouth, and they stand rooted for 2d minutes. Will-3 resists.
    activation: >-
      The light turns green and dappled. Where each companion stood there is a tree, with something familiar about its
      posture.
    secondary:
      - Lets the bearer stand motionless for a day without cramp
      - Stops harness and mail from clinking within 20 yards
      - Shows whether any tree in sight is really a tree
    serendipity: Trees do not feel the winter. A company with no food or shelter can stand until the spring.
    clues:
      - Leaves rustle in every pause of the conversation, and stop at the next word.
      - Your shadow has more branches than you do.
      - A friend standing quietly by it is surprisingly hard to find again.
      - Any spear propped near it looks, from the corner of the eye, to be in bud.
    skills: [Camouflage, Naturalist, Stealth, Disguise, Leadership]

  - id: forge-memory
    line: Burns foes in war with their iron's old fire
    yes: fire war harm stone
    no: price beast water night words road learn heal shape green far hide house sleep
    use: A weapon against armed men.
    truth: >-
      Iron never forgets the forge, and needs only to be reminded. A smith made this after soldiers came to her
      village carrying blades with her own mark on them. She followed that company for six years, and got every one
      back.
    primary: >-
      Three times a day, one foe's iron within 30 yards returns to forging heat for ten seconds. A weapon does 1d
      burning each second that it is held; armour does 2d a second, ignoring its own DR.
    statistics: >-
      Three times a day, does 3d8 damage to a target within 15 hexes that carries iron. The target must drop any metal
      weapon.
    effect: Every buckle and nail on the victim glows red, for 2d burning. Their blades need tempering again.
    activation: >-
      A hammer rings three times on an anvil that is not there. All the iron in sight blushes dull red, then orange.
    secondary:
      - Shows the face of the smith who made any blade
      - Heats one nail enough to light tinder
      - Lets the bearer pick up hot metal unharmed
    serendipity: With a flat rock for an anvil, it is a whole smithy that needs no charcoal.
    clues:
      - Your knife is warm in its sheath, and warmer when you lose your temper.
      - Mail brought close to it ticks, like something just out of the coals.
      - It has no quarrel with wood, wool or leather. Show it a sword, and the air shakes.
      - There are palm-shaped scorches on a hilt that lay nearby, from the inside out.
    skills: [Smith, Armoury, Metallurgy, Innate Attack, Broadsword]
    weapon: 3d8

  - id: gate-warden
    line: Turns you to stone to hold a castle in war
    yes: stone shape war house
    no: dead beast water fire night words road learn heal green far hide sleep
    use: A last defence for a doorway.
    truth: >-
      It was handed down among the porters of a border keep, with the keys. Whoever plants their feet in a gateway
      becomes granite from jamb to jamb, until the attackers give up and go. One porter stood through a siege of
      nineteen years, and came to with a chipped ear and a daughter old enough to relieve him.
    primary: >-
      In a gate or doorway up to 4 yards wide, the user swells into a granite plug with DR 20 and 200 HP. They see and
      hear, need nothing, and turn back when they choose. Each 20 HP lost is then 1 HP of injury.
    statistics: >-
      The persona blocks an opening up to 2 hexes wide, as stone with 400 Hit Points. They can do nothing else until
      they turn back.
    effect: The victim is rock from the knees down for 2d minutes, and cannot be shifted.
    activation: >-
      A grey stillness climbs from the ground, with a noise like a millstone stopping. Whoever is nearest grows very
      broad, and stops blinking.
    secondary:
      - Gives +4 to resist being knocked down or pushed back
      - Grows heavy when armed men approach a door that it has touched
      - Makes one fist granite for a single blow each day
    serendipity: Stone does not bleed, starve or sicken, so a poisoned user can wait in a doorway for the antidote.
    clues:
      - You find that you have stopped in the narrowest place about, with your feet apart.
      - Your knuckles click together like pebbles after you have held it.
      - Someone jostles the person carrying it, and comes off much the worse.
      - A great patience comes over you, and a wish that everybody else would get behind you.
    skills: [Masonry, Immovable Stance, Shield, Architecture, Geology]

  - id: quarry-song
    line: Sings a besieged castle back to a far quarry
    yes: words stone far house war
    no: price dead beast water fire night learn heal shape green hide sleep
    use: A siege engine.
    truth: >-
      Every dressed stone is homesick. This knows the song that quarrymen sing when the light fails, and a wall that
      hears it through goes home, block by block, over any number of hills. The great pit at Elvermere has been filled
      to the brim in this way, and still has arrow slits in places.
    primary: >-
      Once a week, ten minutes of unbroken song empties 10 yards of masonry within earshot. The blocks fly to wherever
      they were cut. Brick, timber and living rock pay no attention.
    statistics: Once a week, removes 5 hexes of stone wall after ten minutes of song. Any interruption wastes the use.
    effect: Every flint, whetstone and gem on the victim leaves for home by the shortest way, doing 1d+1 crushing.
    activation: >-
      A slow, tired tune rises, in many men's voices. Mortar trickles, and the paving lifts at one end to listen.
    secondary:
      - Names the place where any stone was cut
      - Eases one block out of a wall without a sound
      - Finds the hollow places in masonry, which hum a different note
    serendipity: A person can ride on a departing block, and a jewel will lead the way to its mine.
    clues:
      - You have a tune in your head that makes you long for a place where you have never been.
      - Cut stones near it have all shifted an inch the same way. Rough ones have stayed put.
      - Old mortar turns to flour wherever it has rested.
      - It dislikes battlements, and drones at them through the side of your pack.
    skills: [Masonry, Singing, Engineer, Architecture, Artillery, Prospecting]

  - id: crows-muster
    line: Makes crows say who will die in a battle
    yes: beast words learn dead war
    no: price water fire night road heal shape green stone hide harm house sleep
    use: An oracle for soldiers.
    truth: >-
      Crows always know beforehand, since they have young to feed. A captain who had spared their nesting wood was
      given this in return, and before each fight he sent to the rear the men whom they named. On the morning that they
      named only him, he shared out his horses and took his usual place.
    primary: >-
      Before a fight, a crow answers for up to twelve people with "meat" or "not yet", as things now stand. A changed
      plan may change the answer. Anyone called "not yet" has +2 to Fright Checks that day.
    statistics: >-
      Before a combat, the referee says which of up to twelve personas is in most danger. That persona may reroll one
      attack made on them.
    effect: >-
      A crow alights and calls the victim by name, in a pleased voice. They are at -2 to all active defences for 1d
      hours.
    activation: >-
      Black birds drop out of the sky by dozens and settle in a ring. They look the party over, and begin to confer in
      plain speech.
    secondary:
      - Shows where the nearest fighting is, by the way that the birds fly
      - Keeps scavengers off one body for three days
      - Has a crow repeat the last words of anyone that it has fed on
    serendipity: If the crows are gathering for a peaceful wedding, somebody has planned an ambush.
    clues:
      - There is a crow watching you. There has been, you realise, ever since you picked it up.
      - All the cawing hereabouts has begun to sound like a roll being called.
      - It is keenest among armed men, and pays some of them a horrible attention.
      - You look at your friends and feel that you could find out something that you would rather not.
    skills: [Fortune-Telling, Animal Handling, Falconry, Mimicry, Intelligence Analysis]

  - id: shadow-wage
    line: Sells your shadow to a wolf that mauls foes, by night only
    yes: price beast harm night
    no: water fire words road learn heal shape green stone hide house sleep
    use: A weapon for the hours of darkness.
    truth: >-
      The wolf that will one day eat the moon is still a cub, and has to be fed on something. Shepherds who had lost
      everything to raiders found that it would run for them in return for a bite of shadow. They were known
      afterwards at any noon market, by the ragged little scraps that followed them about.
    primary: >-
      After dark, a black wolf (ST 16, DX 14, bite 2d cutting) attacks one foe in sight for a minute. Only magic hurts
      it. Each call costs a fifth of the user's shadow, which never grows back.
    statistics: >-
      At night, a wolf attacks one target for 30 units, doing 2d10 damage on a hit. Each call eats a fifth of the
      persona's shadow.
    effect: Something worries the victim's shadow by the leg. The leg itself takes 1d+2 cutting, ignoring armour.
    activation: >-
      The dark in the corners runs together and gets up on four feet. It sniffs along the ground behind each person,
      choosing.
    secondary:
      - Lends the bearer Night Vision 5
      - Sends ordinary dogs and wolves slinking away
      - Growls when anyone steps on the bearer's shadow
    serendipity: Somebody with no shadow left has +2 to Stealth, and cannot be found by any spell that seeks them.
    clues:
      - The edge of your shadow is wet, and has tooth marks in it.
      - Dogs roll over and show it their throats.
      - By day it might be any old thing. After sunset you can feel it panting.
      - Glare at someone, and a weight leans eagerly against your leg.
    skills: [Animal Handling, Intimidation, Tracking, Naturalist, Brawling]
    weapon: 2d10
