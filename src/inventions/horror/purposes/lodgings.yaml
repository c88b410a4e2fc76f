skills: [Architecture, Carpentry, Masonry, Housekeeping, Occultism]

purposes:
  - id: spare-room
    line: Adds a secret room where you can hide safely
    yes: house guard fool
    no: dead sound night water beast far learn harm body write moves crowd glass fire
    use: A refuge for the hunted.
    truth: >-
      In any house, it finds a room that the builder did not leave space for, and it is always the same room. Two
      printers sat out an occupation there, while the soldiers walked past daily, and they left it tidy. Each time it is
      opened, the bed is warm and there is one more chair.
    primary: >-
      Opens a door in any inside wall, to a room that holds eight. Once shut, it cannot be found or forced from outside.
      Roll a Fright Check for each night spent there.
    effect: >-
      The victim steps back through a door that is not there, and is gone for 1d minutes. They return with their hair
      combed.
    activation: >-
      There is a door where there was none, standing a little open. Someone behind it has just stopped moving furniture.
    secondary:
      - Tells whether a building is bigger inside than it should be
      - Keeps one trunkful of goods where no search will find them
      - Lets those in hiding hear everything that is said in the house
    serendipity: Since it is always the same room, a parcel left there in one city can be collected in another.
    clues:
      - You count the doors twice, and get two answers.
      - A draught comes from the solid wall behind it, smelling of lavender and old blankets.
      - It makes you want to take off your shoes and keep very quiet. People have hidden with this.
      - Pacing out the floor, you are left with four yards that you cannot account for.
    skills: [Camouflage, Smuggling, Holdout, Stealth, Cartography]
    statistics: >-
      Opens a room 2 hexes square in any indoor wall. It holds eight, and cannot be detected or attacked while shut.

  - id: head-count
    line: Says aloud how many are in a dark house
    yes: sound night house learn
    no: dead user water beast far harm fool body write moves glass fire
    use: A watchman's instrument.
    truth: >-
      Lodgers will smuggle in friends, and this was one landlady's answer. When the lamps are out, it says how many are
      in the house, and then in which rooms. It has been tested in prisons and barracks and has never been wrong. In her
      own house it always said one too many, and she came to lay a place.
    primary: >-
      In an unlit building, states the number of thinking beings inside and the room that each is in. Invisibility and
      concealment are no defence.
    effect: For 1d hours, a calm voice announces where the victim is, once a minute. Stealth is impossible.
    activation: The lights go down, and a level voice counts the party. It pauses, and adds one.
    secondary:
      - Says "someone has come in" when someone has
      - Gives the number of ways out, less those that are being watched
      - Tells how many in the house are only pretending to be asleep
    serendipity: >-
      It does not count anything that merely looks like a person. Two in the room and a count of one is worth knowing.
    clues:
      - It clicks once for each of you, and then once more.
      - Shade it with your coat and it draws breath to speak.
      - When somebody leaves, it makes a small correction. It is keeping a total.
      - You have a strong wish to answer "Here".
    skills: [Accounting, Tactics, Shadowing, Administration, Mathematics]
    statistics: >-
      Counts and places every thinking creature in one unlit building of up to 100 hexes across. No ambush there can
      succeed.
    class: spie

  - id: cellar-way
    line: Takes you miles between two dark cellars
    yes: user night house far moves
    no: dead sound water beast learn guard harm fool body write crowd glass fire
    use: A short cut, for those who do not mind the way.
    truth: >-
      Brandy runners discovered that with the light out there is only one cellar. Go down in one town, walk forty steps
      with a hand on the wall, and come up in another. They handed on three pieces of advice. Do not strike a match, do
      not stop, and when the wall feels like a coat, say "Excuse me".
    primary: >-
      In a lightless cellar, the user and up to five others holding hands walk to any cellar that the user has visited
      within 200 miles. It takes a minute. Showing a light means a Fright Check at -5 and a random exit.
    effect: >-
      The victim drops one step that is not there, and climbs out of the nearest cellar 2d minutes later, with 1d-2
      injury and somebody else's glove.
    activation: >-
      The light fails, and the ground underfoot becomes a flight of steps going down. There is a smell of coal and
      apples.
    secondary:
      - Points to the nearest way underground
      - Lets the user keep a straight line in total darkness
      - Carries a knock to any cellar that the user knows
    serendipity: Tombs, bank vaults and the holds of ships all count as cellars, if they are dark enough.
    clues:
      - Your foot keeps feeling for one more stair.
      - In its shadow you can smell the damp of a different town.
      - There is a cobweb across your face, and you have not moved from the spot.
      - It gets lighter the lower you hold it, and would like to be taken below ground.
    skills: [Smuggling, Navigation, Blind Fighting, Area Knowledge, Body Sense, Urban Survival]
    statistics: Moves up to six personas between unlit cellars up to 300 kilometres apart, in 30 units.

  - id: rising-damp
    line: Floods an enemy's house from miles away
    yes: house water far harm
    no: dead user sound night beast learn guard fool body write moves crowd glass fire
    use: A weapon against property.
    truth: >-
      Its maker's village lies under a reservoir. He visited each of the water commissioners once, and admired their
      homes. The water rises a stair a day, green and very cold, and does not run out when the door is opened. Those who
      waded in for the silver reported a street down there, with the lamps lit.
    primary: >-
      A building that the user has entered, within 100 miles, fills at eight inches a day until the user relents. No
      pump lowers it. Only one building can be filling at a time.
    effect: >-
      The victim is up to the neck in water that nobody else can see. For 1d minutes they move at Move 1, and lose 1 FP
      a minute to cold.
    activation: A brown tide mark appears on everything at ankle height. While the party looks at it, it is at the knee.
    secondary:
      - Fills any vessel with cold, drinkable water that tastes of slate
      - Swells a wooden door so that it cannot be opened
      - Tells the user which rooms of the marked house are still in use
    serendipity: No fire can take hold in a house that it has begun on. One inch has saved a library.
    clues:
      - Wallpaper lifts near it, from the bottom up.
      - Your socks are wet, and the floor is dry.
      - Think of someone you dislike, and you find that you are picturing their staircase.
      - Something in it drips about once a minute. It is prepared to take weeks.
    skills: [Swimming, Scuba, Geology, Intimidation, Meteorology]
    statistics: Floods one known building within 150 kilometres by 20 cm a day. Most structures fall in 3d10 days.

  - id: old-faithful
    line: Sets a dead dog to guard a house by night
    yes: dead night house beast guard
    no: user water far learn fool body write moves crowd glass fire
    use: A guard for a dwelling.
    truth: >-
      She was a lighthouse keeper's mastiff, and he could not do without her. From dusk she walks whatever house she is
      brought to, heard on the boards and felt against the leg, and nothing has ever got past her. She has seen out nine
      owners. A week or so before each goes, she starts sleeping on the bed.
    primary: >-
      From dusk to dawn, an unseen dog with ST 16, Per 15 and Brawling-14 guards one building. She bites for 1d+1
      cutting, can seize spirits, and cannot be hurt.
    effect: >-
      Something heavy knocks the victim flat and stands on their chest for 1d minutes, for 1d-2 crushing. It has no
      breath.
    activation: >-
      Claws click across the ground. A cold nose is pushed into each hand in turn, and held rather long in the last.
    secondary:
      - Growls at anyone who means the user harm
      - Keeps one sleeper from freezing, though she is not warm
      - Fetches any small thing that was lost in the house
    serendipity: She knows who is close to death. A physician who watches where she lies down gets +3 to Diagnosis.
    clues:
      - There are coarse grey hairs on your sleeve, and more each time that you brush it.
      - Something leans against your knee when you stand still.
      - It always ends up between you and the door. You are being looked after.
      - A cat has looked at the empty floor beside it, and left.
    skills: [Animal Handling, Veterinary, Exorcism, Tactics, Hidden Lore]
    statistics: >-
      An invisible guardian holds one building from dusk to dawn. It attacks once a unit for 2d6, and cannot be damaged.

  - id: lit-window
    line: Disguises a ruin as a warm, firelit house
    yes: house fool fire
    no: dead user sound night water beast far learn harm body write moves crowd glass
    use: A way of keeping up appearances.
    truth: >-
      After the shelling, nobody could bear to tell the old lady at number six. Any ruin gets back its roof, its
      curtains and a good fire in the grate, so far as anyone can tell. She lived there happily for nine winters. From
      across the street, where it did not reach, the neighbours watched her climb the empty air to bed.
    primary: >-
      For a night and a day, a ruin seems whole and lived in to anyone who comes within 10 yards. Disbelieving takes a
      Will-4 roll. Floors bear the weight of those who believe.
    effect: >-
      For 1d hours, the victim is sure of being safe at home. They put down their weapons, take off their boots and are
      at -4 to notice danger.
    activation: >-
      There is carpet underfoot and a hearth crackling. A voice from the kitchen asks whether they are all staying.
    secondary:
      - Makes a scrap of food look and taste like a hot dinner
      - Sends up chimney smoke from a cold hearth
      - Shows how a wrecked room was furnished, down to the papers on the desk
    serendipity: >-
      A fallen stair is whole again for anyone who has not been told about it. Send up the one who was not listening.
    clues:
      - Cracks are harder to see when it is near, though your finger still finds them.
      - You feel a hearth on your face while your back stays cold.
      - For a moment the place looked as if somebody loved it. It is a kind liar.
      - There is a smell of toast, with wet soot underneath.
    skills: [Camouflage, Artist, Acting, Psychology, Savoir-Faire]
    statistics: One ruin seems whole for a day. Visitors need a tough AWE roll to see it as it is.
