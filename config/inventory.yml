# A dropped stack goes to the first player who picks it up. After this long, it goes back to its owner.
ground-seconds: 300

# How many stacks one player may have on the ground.
max-dropped: 100
