artifacts:
  - name: Ivory parasol
    game: gurps
    setting: science-fiction
    description: >-
      An exquisite parasol of something like ivory, with nineteen ribs and a silver lining. However it is put down,
      by morning it has rolled over to face the same patch of sky.
    truth: >-
      An empress's last argument. It calls down sunlight from a mirror forty miles wide that is still in orbit and
      still loyal. The only safe place is in its shade.
    primary: >-
      Three seconds after the signal, all within 30 yards takes 6d×3 burning, except in the one-yard circle under the
      canopy. It works once an hour, and burns through any ordinary roof.
    effect: >-
      A ranging shot. A thread of white light drops from above, through whatever is in the way, and rests on the
      victim for one second. 5d burning, and roll HT or be blind for 1d minutes.
    secondary:
      - Gives DR 60 against heat and lasers to whoever stands beneath it
      - Shows the country for five miles around, seen from above, on its lining
      - Turns night into soft daylight over one square mile, for ten minutes
      - Burns off cloud and fog overhead within a quarter of an hour
    controls:
      - A pearl in the handle that sinks under steady pressure
      - A runner that slides one notch beyond fully open
      - A tassel whose cord pulls out a hand's length
      - A ring of nineteen tiny keys at the root of the ribs
      - A ferrule that unscrews to bare a red crystal
    clues:
      - The outside is glazed by tremendous heat and the inside is untouched. The danger comes from above.
      - The carving shows one lady standing in a ring of fallen soldiers. She used this to end a battle.
      - A star brightens whenever the canopy opens. Something up there is getting ready to act.
      - It will do nothing until both your feet are inside its shadow. Where you stand matters very much.
      - The handle wants two separate grips at once, like a safety catch. It was made to be hard to set off.
    false-theories:
      - The lining gathers the faintest whisper to a point beside your ear. The dish is there for listening.
      - The carving shows two ladies on far shores with the same parasol. They used these to keep in touch.
      - The ribs shiver in short, repeating bursts. Something far away is trying to get a message through.
      - It warms when you speak and cools when you stop speaking. What you say matters very much.
      - The handle has a grille just where your lips would come, like a mouthpiece. It was made for private talk.
    serendipity: >-
      Barely opened, it draws down a beam no wider than a pencil, which will cut a lock, boil a kettle or write a
      message on a hillside ten miles away.
    only-skills:
      - Forward Observer
      - Artillery
      - Gunner
      - Beam Weapons
      - Electronics Operation
      - Armoury
      - Astronomy
      - Computer Operation
      - Explosives
      - Weird Science
    complexity: -4
    labels: labels
    language: High Imperial
    research: false
    invention: amazing
    tl: 12
    indestructible: true
