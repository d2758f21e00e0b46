last([a], a).
last([b], b).
last([c], c).
last([a, b], b).
last([a, c], c).
last([b, a], a).
last([b, c], c).
last([c, a], a).
last([c, b], b).
last([a, b, c], c).
last([a, c, b], b).
last([b, a, c], c).
last([b, c, a], a).
last([c, a, b], b).
last([c, b, a], a).
