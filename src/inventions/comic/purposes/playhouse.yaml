skills: [Performance, Group Performance, Carousing, Games, Acting, Electronics Operation]

purposes:
  - id: claque
    line: Forces a whole audience to clap and cheer
    yes: people sound crowd obey stage
    no: things moves harm outdoors user far nature weather body hard show air fight doctor travel law sleep home
    use: A performer's aid, for managing an audience.
    truth: >-
      A guaranteed ovation, commissioned by an emperor who wrote his own operas. It gets into the hands of an audience
      and claps them. The record is nine hours, for a piece that he had only been tuning up for.
    primary: >-
      Everyone within 20 yards must roll Will-2 or drop what they hold and applaud the user for 1d×10 seconds.
      Afterwards they react at +2, supposing that they must have liked it.
    statistics: >-
      Everyone within 10 hexes must make a hard MSTR roll, or drop what they hold and clap for 3d10 units. The user's
      next CHA roll with them is one step easier.
    effect: >-
      The victim claps and shouts "Bravo!" for 1d minutes, and can do nothing else with their hands. They take 1 point
      of injury, and throw their purse.
    activation: >-
      Somebody coughs, and it brings the house down. Everyone is on their feet, weeping and clapping, and roses are
      arriving from somewhere.
    secondary:
      - Supplies a laugh, a gasp or a hiss from about forty people
      - Makes a heckler's next remark come out as a compliment
      - Keeps a flattering light on the user, wherever they go
    serendipity: Nobody can clap and stay hidden. One bow to an empty room will find every ambusher in it.
    clues:
      - Your palms tingle, and keep drifting together. It has designs on people's hands.
      - You make a feeble remark, and it feels like the best thing ever said. It improves how things are received.
      - It makes a sound like distant rain whenever somebody bends at the waist. It is waiting for a bow.
      - A rose drops at your feet, quite fresh. It was made for someone who needed a lot of praise.
    skills: [Performance, Public Speaking, Singing, Propaganda, Politics, Musical Influence, Sway Emotions]

  - id: death-scene
    line: Turns you into a convincing corpse, for the end of a play
    yes: people fools user body sleep stage
    no: things moves sound outdoors crowd far nature weather obey hard air fight doctor travel law home
    use: A theatrical effect, for tragedies.
    truth: >-
      A tragedian's death, good for eight performances a week. It kills its user beautifully, with time for a speech,
      and brings them round at the sound of applause. Its last owner used it on a wet Tuesday, to a very thin house.
    primary: >-
      The user dies convincingly of any cause that they choose; seeing through it takes Diagnosis-8. They need no air,
      hear everything, and rise unharmed when somebody claps.
    statistics: >-
      The user is dead to anything short of an impossible AWE roll, and needs no air. She gets up with all her Hit
      Points as they were when somebody claps.
    effect: >-
      The victim staggers about for a full minute, forgives everyone in verse and drops dead. They stay so until
      applauded, and then lose 1d FP.
    activation: >-
      The light turns red. One by one, the party clutch their chests and sink down in graceful attitudes, each trying to
      have the last word.
    secondary:
      - Supplies up to a gallon of blood, which washes out
      - Gives one person a hideous but painless wound for an evening
      - Prompts the user with last words, worth +3 to Public Speaking
    serendipity: >-
      Poison and bleeding wait while a person is dead. A casualty will keep all the way to the surgeon, if nobody claps.
    clues:
      - While you hold it, you cannot find your pulse, though you feel very well. It hides the signs of life.
      - A beetle near it reels, waves one leg and keels over, then peeps. It makes a show of the worst.
      - A red stain spreads on your shirt, and tastes of raspberry. Its injuries are not real.
      - You have an urge to tell everyone to go on without you. It was made for the last act.
    skills: [Acting, Stage Combat, Makeup, Poetry, Disguise, Body Control, Physician]

  - id: grand-finale
    line: Conjures fireworks that fly sky-high and go bang, for fun
    yes: sound outdoors show air stage
    no: people things harm fools user nature weather obey body hard fight doctor travel law sleep home
    use: A firework display, and as good as artillery.
    truth: >-
      A whole coronation's fireworks, endlessly renewed. It paints the sky with whatever its holder describes, in fire,
      with bangs. It was designed to be enjoyed from the far side of a lake, and the holder was supposed to have a boat.
    primary: >-
      Fills the sky with any display for ten minutes a night, visible for 20 miles. Fired level, it does 3d burning to
      everything in a 4-yard radius, at up to 200 yards. It has five displays left in it.
    statistics: >-
      Fills the night sky for ten minutes, and is seen 30 km away. Fired level, it does 3d8 damage to all within 2 hexes
      of a point up to 100 hexes off.
    charges: 5
    effect: >-
      The victim is briefly the centre of a Catherine wheel. 2d burning, and roll HT or see nothing but green stars for
      1d minutes.
    activation: >-
      There is a fizz and a pause, just long enough for someone to go and look. Then a forty-foot portrait of a queen
      goes off at ground level.
    secondary:
      - Hangs a white star overhead that lights 100 yards for five minutes
      - Writes up to ten words on the sky in coloured smoke
      - Lights every candle in a room at once, with a small bang
    serendipity: >-
      It can be set to go off silently and very small, and makes a campfire that burns in any downpour and spells out
      the time.
    clues:
      - It smells of gunpowder and toffee apples. It goes off on happy occasions.
      - A green spark floats up from it and bursts into three pink ones. It makes fire for looking at.
      - Everyone near it says "Ooh", and a little later "Aah". It is meant for a crowd.
      - It is sluggish in the light, and fidgets when you shade it. It is waiting for dark and an open sky.
    skills: [Explosives, Artillery, Artist, Chemistry, Fire Eating, Gunner, Guns]
    weapon: 3d8

  - id: dancing-master
    line: Takes control of your legs and makes you dance, for fun
    yes: people user obey stage
    no: things harm fools outdoors crowd far nature weather hard show air fight doctor travel law sleep home
    use: An aid to dancing.
    truth: >-
      A dancing master for a prince with two left feet. It takes charge of everything below the neck, and leads. It
      knows four hundred dances, most of them long since banned, and does not believe in sitting one out.
    primary: >-
      Gives the user and a partner Dancing-18 for up to an hour, at 1 FP for every ten minutes. An unwilling partner
      within 3 yards resists with Will-2.
    statistics: >-
      For up to an hour, the user and a partner dance as though their DEX and CHA were 20. An unwilling partner within 2
      hexes resists with a hard MSTR roll.
    effect: >-
      The victim is swept into a tango with nobody for 1d minutes, losing 1d FP. It ends in a deep dip, with no one
      there to hold them up.
    activation: >-
      A voice counts three. Everyone seizes the nearest person and whirls off round the scenery, perfectly in time and
      shouting for help.
    secondary:
      - Lays glowing footprints to show the steps of any dance or ceremony
      - Gives the user perfect posture, worth +2 to Savoir-Faire
      - Takes the weight off the user's feet, so that they cross mud or snow on tiptoe
    serendipity: >-
      It never lets its pupil be bumped. Someone who waltzes through a battle has +3 to Dodge, so long as they keep
      smiling.
    clues:
      - Your feet have turned out at the toes without being asked. It corrects how people stand.
      - It counts in threes under its breath, leaning on the one. It keeps time for something.
      - You feel a firm hand in the small of your back. It means to steer you about.
      - It nudges people into pairs, and frets when one is left over. It is for something done with a partner.
    skills: [Dancing, Acrobatics, Musical Instrument, Savoir-Faire, Teaching, Judo]

  - id: scene-painter
    line: Tricks the eye into seeing a palace on a bare stage
    yes: fools show stage
    no: moves harm sound outdoors user far nature weather obey body hard air fight doctor travel law sleep home
    use: A theatrical effect, for changing the scenery.
    truth: >-
      A touring company's entire stock of scenery. It makes any barn into a palace, a forest or a storm at sea, as long
      as nobody leans on it. From behind, everything that it makes is bare canvas with "Act Two" on it.
    primary: >-
      Covers an area 15 yards across with any setting that the user describes, for three hours. From the front it takes
      Vision-4 to doubt; a touch gives it away.
    statistics: >-
      Disguises an area 8 hexes across as any place that the user describes, for three hours. Doubting it takes a tough
      AWE roll, or a touch.
    effect: >-
      The victim alone is in a shipwreck for 1d minutes. They are at -5 to everything, blind to real obstacles, and must
      roll HT or be seasick.
    activation: >-
      With a rumble of pulleys, the surroundings slide off to the left and are replaced by a moonlit balcony. The moon
      has a patch on it.
    secondary:
      - Makes it dawn, dusk or midnight within 10 yards
      - Supplies thunder, hoofbeats or a light fall of paper snow
      - Drops a red velvet curtain across any opening up to 10 yards wide
    serendipity: >-
      It gets every detail of a place right, even those that the user has forgotten, such as what was lying on the desk.
    clues:
      - The view behind it looks rather flat, and ripples in the draught. It tampers with the background.
      - You mention a forest, and there is a brief smell of green paint. It takes requests for places.
      - A doorway appears nearby, and from the side it is not there. Its work is seen from one direction.
      - It dims the light, and you hear men in soft shoes moving furniture. It changes things between acts.
    skills: [Artist, Camouflage, Architecture, Photography, Carpentry, Literature]

  - id: dolls-house
    line: Shrinks you to three inches tall, for fun
    yes: people user body stage
    no: things moves harm sound fools outdoors crowd far nature weather
      obey hard show air fight doctor travel law sleep home
    use: A toy for the very rich.
    truth: >-
      A toy for a child who had a wonderful dolls' house and wanted to get in. It makes people three inches tall until
      teatime. It was put away after an incident with the cat, which the family never discussed.
    primary: >-
      Shrinks up to six willing people and their gear to 3 inches (SM -8, with ST and Move to match) for up to four
      hours. They grow back whether or not there is room.
    statistics: >-
      Shrinks up to six willing personas and their gear to 8 cm, for up to four hours. Each has 1 PSTR and moves a hex a
      unit, until she grows back.
    effect: >-
      The victim is 3 inches tall for 2d minutes. Their clothes are not, and it takes the first minute to find the way
      out.
    activation: >-
      The world shoots upwards on all sides. The party is standing among boulders that were lately grit, and an ant has
      stopped to look.
    secondary:
      - Shrinks one object of up to 200 lbs. to pocket size for a day
      - Makes a doll or a toy soldier walk about and obey simple orders
      - Enlarges one cake to the size of a cartwheel
    serendipity: >-
      One biscuit is a banquet to the very small, and they are still full when they grow back. A week's rations will
      last a year.
    clues:
      - Your sleeves seem longer than they were a moment ago. It has an effect on size.
      - Beside it lies a real chair, with real woodworm, half an inch high. It makes miniatures.
      - Your voice goes up to a squeak when you lean close. It works on people too.
      - Tiny scratches on it, very low down, read "Mind the cat". Its users had to beware of pets.
    skills: [Games, Hobby Skill, Weird Science, Physics, Jeweler, Escape, Teaching]
