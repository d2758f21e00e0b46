% Learning from positive examples alone. Random atoms are drawn from the
% type predicates, animal/1 and kind/1.

:- set(evalfn, posonly).
:- set(clauselength, 2).
:- modeh(1, class(+animal, #kind)).
:- modeb(*, has(+animal, #feature)).
:- determination(class/2, has/2).

animal(Animal) :- features(Animal, _).
kind(mammal).
kind(bird).
kind(fish).

has(Animal, Feature) :- features(Animal, Features), member(Feature, Features).

features(cat, [fur, milk, legs]).
features(bat, [fur, milk, wings, legs]).
features(whale, [milk, fins]).
features(otter, [fur, milk, legs]).
features(seal, [fur, milk, fins]).
features(owl, [feathers, wings, legs]).
features(swan, [feathers, wings, legs]).
features(kiwi, [feathers, legs]).
features(wren, [feathers, wings, legs]).
features(cod, [gills, fins]).
features(ray, [gills, fins]).
features(pike, [gills, fins]).
features(eel, [gills]).
