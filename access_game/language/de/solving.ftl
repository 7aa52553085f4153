## On standard error, when `solve` has waited a second for its search.

solver-preparing = Die Suche wird vorbereitet. Beim ersten Mal dauert das etwa 15 Sekunden. Strg-C bricht ab.
