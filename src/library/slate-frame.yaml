artifacts:
  - name: Slate frame
    game: gurps
    setting: science-fiction
    description: >-
      An empty frame of dull grey stone, two feet square and cold enough to ache. Nothing has ever managed to scratch
      it, though somebody has clearly tried.
    truth: >-
      A rescue crew's portable doorway. It sends a piece of wall a few minutes into the future, and the piece always
      arrives, whatever happens to be in the hole by then.
    primary: >-
      Pressed against any solid surface, it opens a clean hole two feet square and up to two yards deep. The hole
      lasts three minutes; anything still inside then takes 6d crushing and is thrown clear.
    effect: >-
      The victim vanishes, leaving a smell of snow. They come back 1d minutes later on the same spot, in the middle
      of the same word, with 2d injury from the cold and no idea why everyone has moved.
    secondary:
      - Shows warm bodies through as much as five yards of wall or rubble
      - Stretches to six feet square, or shrinks to fit a pocket
      - Locks itself in place as a prop that will bear 50 tons
      - Draws smoke and gas in at one face and blows clean air from the other
    controls:
      - A corner that twists a quarter turn
      - Two thumb-sized hollows that must be touched together
      - A bead that slides along the inner edge
      - A row of six dents, which light up one at a time
    clues:
      - Its back clings to walls and floors but to nothing loose. It is meant to work on part of a building.
      - The lower edge is polished by knees and belt buckles. People have crawled through it in a hurry.
      - A crumb dropped through it lands several seconds late. What goes inside is put off until later.
      - Soot and plaster are ground into every corner. It has been carried into one disaster after another.
      - Its lights go out one by one, and the last flashes urgently. Whatever it does must be finished in time.
    false-theories:
      - Its back has two slots at just the spacing of picture hooks. It is meant to be hung up and looked at.
      - The side edges are polished by years of fingertips. People have sat holding it for hours on end.
      - A face seen through it lingers after its owner has moved. What appears inside is copied and kept.
      - Incense and dried petals are ground into every corner. It has stood at one funeral after another.
      - Its lights come on one by one, and the last stays dark. Whatever it stores has nearly filled it up.
    serendipity: >-
      Dropped over a lit bomb, a runaway reaction or a dying friend, it gives everyone three minutes to think of
      something, and no time passes for whatever is sent.
    only-skills:
      - Forced Entry
      - Electronics Operation
      - Lockpicking
      - Explosives
      - Engineer
      - Masonry
      - Architecture
      - Physics
      - Weird Science
      - Thaumatology
      - Traps
    complexity: -3
    labels: none
    research: false
    invention: amazing
    tl: 12
    indestructible: true
