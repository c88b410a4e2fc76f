artifacts:
  - name: Velvet starfish
    game: gurps
    setting: horror
    description: >-
      A plum-coloured, five-armed thing the size of a dinner plate, soft on top and faintly warm. When nobody is
      watching, it has usually moved a little closer to someone.
    truth: >-
      A battlefield medic, grown in a vat and dropped by the thousand. It finds the worst-hurt person nearby and keeps
      them alive until an ambulance comes. It does not understand that the war is over, or the word no.
    primary: >-
      Laid on the chest, it stops all bleeding, stabilises a mortal wound and restores 2d HP over ten minutes, while
      the patient sleeps. It can treat three patients a day if it is fed sugar.
    effect: >-
      It springs, clamps on and treats the victim for wounds that they do not have. 1d-1 impaling from the needles;
      roll HT-3 or sleep for 2d minutes and wake with one leg beautifully splinted.
    secondary:
      - Draws out poison, giving +6 to HT rolls against a dose already taken
      - Breathes for its wearer for an hour, in smoke, gas or water
      - Points one arm at the nearest injured creature within 200 yards
      - Numbs a limb, giving High Pain Threshold and -2 DX for an hour
    controls:
      - A hard bead under the fur at the very centre
      - One arm tip that folds back and stays there
      - A pale stripe that darkens when stroked against the nap
      - A puckered slot on the underside, just big enough for a fingertip
    clues:
      - It strains towards a grazed knuckle and ignores the other hand. It is drawn to damage.
      - Its arms spread to just the span of a ribcage. It is meant to be worn on the chest.
      - Its throbbing matches your pulse, then slows, and yours follows. It regulates the body.
      - Fine thread is wound on spools inside each arm. It is equipped to sew something shut.
      - Under the fur is a stencilled number, and a scorch mark. It was issued to soldiers.
    false-theories:
      - It stiffens when someone tells a fib and relaxes at the truth. It is alert to deceit.
      - Its arms curl to just the curve of a skull. It is meant to be worn on the head.
      - As you hold it, a forgotten afternoon comes back in every detail. It stirs the memory.
      - Fine wires are bundled at the tip of each arm. It is equipped to listen to nerves.
      - Under the fur is a ring for a chain, and a broken seal. It was issued to gaolers.
    serendipity: >-
      It cannot tell leather from skin. Left overnight on boots, a saddle or a torn pressure suit, it heals them
      without a scar.
    only-skills:
      - First Aid
      - Physician
      - Electronics Operation (Medical)
      - Surgery
      - Diagnosis
      - Veterinary
      - Esoteric Medicine
      - Bioengineering
      - Physiology
      - Animal Handling
      - Pharmacy
      - Biology
    complexity: 3
    labels: none
    research: true
    invention: complex
    tl: 11
    indestructible: false
