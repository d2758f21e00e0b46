% Invented trains, in the manner of Michalski's. A train goes east if it has
% a short car that is not open. Trains 21 to 30 are in trains-test.f and .n.

:- set(clauselength, 4).
:- modeh(1, eastbound(+train)).
:- modeb(*, has_car(+train, -car)).
:- modeb(1, short(+car)).
:- modeb(1, long(+car)).
:- modeb(1, not(open_top(+car))).
:- modeb(1, load(+car, #goods, #count)).
:- determination(eastbound/1, has_car/2).
:- determination(eastbound/1, short/1).
:- determination(eastbound/1, long/1).
:- determination(eastbound/1, not/1).
:- determination(eastbound/1, load/3).

has_car(Train, Car) :- car(Train, Car, _, _, _, _).
short(Car) :- car(_, Car, short, _, _, _).
long(Car) :- car(_, Car, long, _, _, _).
open_top(Car) :- car(_, Car, _, open, _, _).
load(Car, Goods, Count) :- car(_, Car, _, _, Goods, Count).

car(t1, t1_1, long, open, timber, 4).
car(t1, t1_2, long, open, coal, 1).
car(t2, t2_1, long, closed, grain, 1).
car(t2, t2_2, short, closed, timber, 3).
car(t3, t3_1, short, open, grain, 2).
car(t3, t3_2, short, closed, grain, 3).
car(t3, t3_3, short, open, grain, 3).
car(t4, t4_1, long, open, timber, 3).
car(t4, t4_2, long, closed, coal, 2).
car(t4, t4_3, short, open, grain, 1).
car(t4, t4_4, long, open, grain, 3).
car(t5, t5_1, short, open, grain, 3).
car(t5, t5_2, long, open, coal, 2).
car(t5, t5_3, long, open, coal, 1).
car(t5, t5_4, short, open, timber, 3).
car(t6, t6_1, long, closed, grain, 2).
car(t6, t6_2, short, open, grain, 2).
car(t6, t6_3, long, open, coal, 3).
car(t6, t6_4, long, closed, timber, 3).
car(t7, t7_1, short, open, coal, 1).
car(t7, t7_2, short, open, timber, 2).
car(t7, t7_3, short, open, coal, 3).
car(t7, t7_4, long, open, coal, 3).
car(t8, t8_1, short, open, timber, 3).
car(t8, t8_2, short, open, grain, 3).
car(t8, t8_3, short, closed, grain, 1).
car(t8, t8_4, long, closed, coal, 4).
car(t9, t9_1, short, open, grain, 2).
car(t9, t9_2, long, closed, coal, 3).
car(t9, t9_3, short, open, coal, 3).
car(t10, t10_1, long, closed, coal, 4).
car(t10, t10_2, short, open, coal, 1).
car(t10, t10_3, short, open, coal, 2).
car(t11, t11_1, short, closed, coal, 4).
car(t11, t11_2, short, open, coal, 1).
car(t11, t11_3, long, open, timber, 2).
car(t11, t11_4, long, open, coal, 4).
car(t12, t12_1, long, open, coal, 4).
car(t12, t12_2, long, open, timber, 4).
car(t12, t12_3, short, open, coal, 1).
car(t13, t13_1, long, open, coal, 2).
car(t13, t13_2, short, open, grain, 2).
car(t14, t14_1, short, open, timber, 1).
car(t14, t14_2, long, closed, timber, 1).
car(t14, t14_3, long, open, coal, 4).
car(t15, t15_1, short, open, grain, 4).
car(t15, t15_2, long, open, timber, 2).
car(t16, t16_1, long, open, grain, 4).
car(t16, t16_2, short, open, timber, 2).
car(t16, t16_3, short, open, timber, 2).
car(t16, t16_4, long, closed, coal, 2).
car(t17, t17_1, long, closed, grain, 4).
car(t17, t17_2, long, open, coal, 2).
car(t17, t17_3, short, open, timber, 3).
car(t17, t17_4, short, open, grain, 2).
car(t18, t18_1, short, open, coal, 3).
car(t18, t18_2, long, closed, grain, 1).
car(t18, t18_3, short, open, timber, 1).
car(t18, t18_4, long, closed, grain, 2).
car(t19, t19_1, long, open, timber, 1).
car(t19, t19_2, long, open, coal, 1).
car(t20, t20_1, long, open, coal, 3).
car(t20, t20_2, long, open, grain, 4).
car(t20, t20_3, short, open, coal, 3).
car(t20, t20_4, long, open, timber, 4).
car(t21, t21_1, short, closed, grain, 4).
car(t21, t21_2, long, open, timber, 2).
car(t22, t22_1, short, open, timber, 2).
car(t22, t22_2, long, open, grain, 3).
car(t22, t22_3, short, closed, coal, 1).
car(t23, t23_1, long, open, timber, 1).
car(t23, t23_2, long, closed, timber, 4).
car(t23, t23_3, short, closed, coal, 4).
car(t23, t23_4, long, open, coal, 2).
car(t24, t24_1, short, closed, coal, 3).
car(t24, t24_2, long, closed, grain, 4).
car(t24, t24_3, long, open, coal, 3).
car(t24, t24_4, long, closed, grain, 2).
car(t25, t25_1, short, closed, coal, 2).
car(t25, t25_2, long, open, coal, 3).
car(t25, t25_3, short, open, grain, 2).
car(t26, t26_1, long, open, coal, 3).
car(t26, t26_2, short, closed, coal, 1).
car(t26, t26_3, long, open, coal, 2).
car(t27, t27_1, long, closed, timber, 1).
car(t27, t27_2, short, open, timber, 4).
car(t27, t27_3, short, closed, timber, 3).
car(t27, t27_4, long, closed, coal, 4).
car(t28, t28_1, short, open, grain, 2).
car(t28, t28_2, long, closed, timber, 4).
car(t28, t28_3, long, closed, grain, 3).
car(t28, t28_4, long, open, grain, 1).
car(t29, t29_1, short, closed, grain, 3).
car(t29, t29_2, long, open, timber, 1).
car(t29, t29_3, short, closed, coal, 4).
car(t30, t30_1, long, closed, grain, 1).
car(t30, t30_2, long, open, coal, 4).
car(t30, t30_3, short, open, coal, 1).
car(t30, t30_4, long, open, coal, 2).
