artifacts:
  - name: Tartan suitcase
    game: gurps
    setting: comic
    description: >-
      A shabby suitcase with seven catches and no visible hinge. It weighs rather more than it should, and now and
      then it clears its throat.
    truth: >-
      An ambassador's emergency banquet. It was designed to stop wars by making everyone sit down to dinner, and it
      has never failed, because nobody is allowed to leave before the cheese.
    primary: >-
      Unfolds a table and seats up to twelve creatures within 10 yards, friend or foe (Dodge at -2 to avoid the
      chair). Five courses take an hour; leaving early takes a Quick Contest against ST 20. Once a day.
    effect: >-
      A chair takes the victim behind the knees, a napkin is knotted round their neck and they are served soup at
      forty miles an hour. 1d crushing, 1 point of burning, and they cannot rise for 1d minutes.
    secondary:
      - Translates any spoken language, leaving out the insults
      - Tastes food and drink for poison, and sighs if it finds any
      - Announces the true name and rank of anyone who comes through a door
      - Cleans and presses an outfit in ten seconds, with the wearer still inside (+1 to reactions)
    controls:
      - A third catch that slides sideways as well as up
      - A luggage tag with a dial on the back, numbered from 2 to 12
      - A tiny brass gong let into the handle
      - One red thread in the tartan that can be plucked
      - A corner cap that twists from a sun to a moon
    clues:
      - A gentle shake gives the chime of a great deal of silver. It holds matching sets of something small.
      - It counts the people present, then counts again when one steps out. It means to provide for everybody.
      - One corner is hot, one is icy, and the vent smells of butter. Something perishable is kept ready.
      - A slip of card pops out, with your names arranged round an oblong. It is deciding who goes where.
      - It tuts whenever a weapon is drawn nearby. Its makers wanted people to settle things politely.
    false-theories:
      - A gentle shake gives the rustle of a great deal of paper. It holds bundles of something printed.
      - It studies each face in turn, then clicks like a shutter. It means to make a likeness of everybody.
      - One corner is stained with inks, and the vent smells of hot wax. Something official is made in there.
      - A slip of card pops out, with your name spelt three different ways. It is deciding who you could be.
      - It goes quite still whenever a uniform is mentioned. Its makers wanted it to get past inspections.
    serendipity: >-
      The tablecloth cannot be stained, cut or pierced, and the case never counts its linen. Worn as a cloak, it
      gives DR 12 until it is recalled for the next dinner.
    only-skills:
      - Savoir-Faire
      - Cooking
      - Housekeeping
      - Diplomacy
      - Carousing
      - Connoisseur
      - Administration
      - Computer Operation
      - Electronics Operation
      - Lockpicking
      - Traps
      - Weird Science
    complexity: 0
    labels: none
    research: true
    invention: average
    tl: 11
    indestructible: false
