artifacts:
  - name: Bronze heron
    game: gurps
    setting: fantasy
    description: >-
      A life-sized wading bird, green with age, with a jointed neck and an expression of deep contempt. Something
      sloshes when it is tilted.
    truth: >-
      A temple's defence against pirates. Pumping the wings charges a tank of naphtha and quicklime, and a flint in
      the tongue does the rest. The priests let people think that it was the goddess.
    primary: >-
      Spits clinging fire up to 15 yards for 3d burning, then 1d a second for ten seconds; water only spreads it.
      The belly holds six shots.
    charges: 6
    effect: >-
      The heron turns its head and coughs. The victim takes 2d burning, then 1d-1 a second until the flames are
      smothered with sand, a cloak or three seconds of rolling.
    secondary:
      - Pours out black smoke that fills a 10-yard radius for five minutes
      - Shrieks through a reed in its throat, loudly enough to be heard two miles off
      - Keeps a small, stormproof light burning behind its eyes for a month
      - Sets itself off when a cord tied to its leg is tugged
    controls:
      - A left wing that lifts, and resists being pushed down
      - A crest feather that draws back and catches
      - A glass eye that turns in its socket
      - A plug beneath the tail, sealed with wax
    clues:
      - The inside of the beak is black and slightly melted. Whatever comes out of it is very hot.
      - A notch in the crest lines up with the tip of the beak. It is meant to be aimed at something.
      - A drop from the neck joint smells of pitch and stings the skin. It was filled with fuel.
      - The base shows ships turning away from a harbour. It stood where enemies might land.
      - The breast is three times as thick as the back. Its keeper crouched behind it for safety.
    false-theories:
      - The inside of the beak is drilled with one very fine hole. Whatever comes out of it is measured.
      - Twelve notches run at even spaces down the neck. It is meant to mark the passing hours.
      - A float in the belly bobs and taps against a row of pins. It was filled to a set level.
      - The base shows speakers waiting before a judge. It stood where speeches had to be timed.
      - The head sinks a finger's width each time you look. Its keeper reset it every morning.
    serendipity: >-
      With the beak tied almost shut, it gives a steady blue needle of flame that brazes metal, or cuts an iron bar
      in a minute. One shot's fuel lasts an hour.
    only-skills:
      - Liquid Projector
      - Artillery
      - Gunner
      - Guns
      - Crossbow
      - Armoury
      - Explosives
      - Traps
      - Alchemy
      - Mechanic
      - Engineer
      - Fire Eating
    complexity: 1
    labels: labels
    language: Ancient Greek
    research: true
    invention: simple
    tl: 2
    indestructible: false
