"""`minecake balance`: its report, tables and chart."""
