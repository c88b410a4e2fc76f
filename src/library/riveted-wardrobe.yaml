artifacts:
  - name: Riveted wardrobe
    game: gurps
    setting: comic
    description: >-
      An iron cupboard nine feet tall, standing on a fluted skirt. Inside are four buttoned leather seats, a great
      many levers and somebody's hat.
    truth: >-
      Lady Ashgrove's Subterranean Brougham, a carriage that screws itself through the earth. It came home from its
      last outing on its own, and the return ticket in the hatband has been bitten in half.
    primary: >-
      Carries four people through soil at Move 3 or rock at Move 1, closing the tunnel behind it. It has DR 25, and
      runs for eight hours on a hundredweight of coal.
    effect: >-
      The skirt screams up to speed and the whole thing lurches a yard, taking the ground from under the victim.
      3d crushing, and they are buried to the waist until they make a ST-2 roll.
    secondary:
      - Sounds out caves and cellars within 100 yards, and draws them on a paper roll
      - Raises a periscope through as much as 20 feet of ground
      - Keeps its air fresh for a day with the door sealed
      - Retraces its last journey with nobody at the levers
    controls:
      - A tiller that folds out from between the seats
      - A pedal under the carpet, worn bright on one side
      - A coat hook that turns out to be a three-position lever
      - A red chain behind a pane of glass
      - A brass pointer on a dial that is numbered downwards
    clues:
      - The flutes of the skirt are edged with chipped diamonds. It was built to bite into something hard.
      - Clay, chalk and coal are packed in layers behind the hinges. It has been a long way underground.
      - The seats swing on gimbals and have stout lap straps. Its passengers expect to travel at steep angles.
      - The door pocket holds a chart of rock beds, with a route pencilled in. Someone steered by geology.
      - Every plate is scored with one long spiral scratch. It turns as it goes, and the fit is tight.
    false-theories:
      - The door closes on three rings of greased rubber. It was built to hold back a great weight of water.
      - Salt, sand and bits of shell are packed behind the rivets. It has been a long way under the sea.
      - The roof has the stump of a massive lifting eye. Its passengers expect to be lowered on a chain.
      - The door pocket holds a list of lost ships, with three ticked off. Someone was hunting for wrecks.
      - The floor is lined with lead slabs on a quick release. It sinks by weight, and bobs up without them.
    serendipity: >-
      Whatever it digs through is sifted by the cooling vanes. After each journey the ash pan holds 1d×$50 in gold
      dust, garnets and lost coins.
    only-skills:
      - Driving
      - Mechanic
      - Submarine
      - Engineer
      - Piloting
      - Submariner
      - Machinist
      - Prospecting
      - Geology
      - Navigation
      - Weird Science
    complexity: -2
    labels: manual
    language: English
    research: true
    invention: complex
    tl: 6
    indestructible: false
