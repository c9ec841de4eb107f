"""`minecake drill` causes faults under load, and checks that each one cost nothing."""
