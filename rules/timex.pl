:- encoding(utf8).
:- style_check(-discontiguous).

% A rulechunk model of 3,877 weighted rules, learned from 116,243 tokens with 3,197 spans.
% Learned from TimeBank and AQUAINT as released for TempEval-3 (UzZaman et al. 2013),
% and from the model-labelled sentences in facts/timex and facts/sample/train.

rulechunk_format(1).
model_setting(learner, weighted).
model_setting(decoder, viterbi).
model_setting(tokenisation, fine).
model_setting(calibration, [0.19, 0.144]).

%% Rules for outside

% 108512 of 109098 in training: "Saturday [,] 69", "unresolved [is] Sony"
learned(T, outside, 0.995, 0.82) :- \+ class(T, time_phrase), \+ class(T, time_word).
% 108611 of 109322 in training: "and [Peter] Guber", "the [work] for"
learned(T, outside, 0.993, 0.85) :- \+ class(T, time_phrase).
% 89054 of 89289 in training: "a [horrific] crime", "winner [and] filed"
learned(T, outside, 0.997, 1.05) :- \+ class(T, time_related).
% 89049 of 89213 in training: "this [was] a", "winner [and] filed"
learned(T, outside, 0.998, 0.94) :- \+ class(T, time_phrase), \+ class(T, time_related).
% 58854 of 58963 in training: "said [it] would", "woman [who] allegedly"
learned(T, outside, 0.998, 0.77) :- shape(T, x), \+ class(T, time_phrase),
    \+ class(T, time_related).
% 71811 of 74917 in training: "[,] Murray said", "[cents] a share"
learned(T, outside, 0.959, 0.45) :- next(T, U), next(U, V), class(V, usually_lower_case).
% 9817 of 10495 in training: "rejoin [those] with", "with [the] company"
learned(T, outside, 0.935, 0.85) :- class(T, determiner).
% 89683 of 90165 in training: "for [Columbia] Pictures", "of [our] campaign"
learned(T, outside, 0.995, 0.62) :- \+ class(T, modifier), \+ class(T, time_word).
% 75532 of 79074 in training: "[presence] to", "[trimester] abortions"
learned(T, outside, 0.955, 0.33) :- next(T, U), class(U, usually_lower_case).
% 75710 of 79633 in training: "Association [took] an", "was [a] horrific"
learned(T, outside, 0.951, 0.28) :- shape(T, U), memberchk(U, ['"', ?, x, 'x.x.']).
% 89715 of 90042 in training: "99.3 [%] of", "who [had] blocked"
learned(T, outside, 0.996, 0.52) :- \+ class(T, modifier), \+ class(T, time_phrase).
% 79009 of 83026 in training: "First [of] America", "have [been] with"
learned(T, outside, 0.952, 0.25) :- class(T, usually_lower_case).
% 22065 of 24102 in training: "[control] most of", "[the] finding of"
learned(T, outside, 0.915, 0.51) :- next(T, U), next(U, V), class(V, time_related).
% 3499 of 3665 in training: "annual [dividend]", "sat [outside]"
learned(T, outside, 0.955, 0.89) :- prev(T, U), class(U, time_phrase_last).
% 71389 of 74484 in training: "['s] killer as", "[because] of softening"
learned(T, outside, 0.958, 0.3) :- next(T, U), next(U, V), shape(V, W),
    memberchk(W, ['X.X.', x]).
% 74452 of 77955 in training: "[at] least", "[based] specialty"
learned(T, outside, 0.955, 0.21) :- next(T, U), shape(U, x).
% 411 of 800 in training: "'s [future] flagship", "coach [sat] him"
learned(T, outside, 0.514, 1.02) :- class(T, ambiguous).
% 18981 of 20377 in training: "[,] the", "[than] 100,000"
learned(T, outside, 0.931, 0.48) :- next(T, U), class(U, modifier).
% 3354 of 3585 in training: "[its] 1988", "[on] Sat"
learned(T, outside, 0.936, 0.62) :- next(T, U), class(U, time_phrase_first).
% 14925 of 15167 in training: ". ['']", "acquisitions [.]"
learned(T, outside, 0.984, 1.35) :- flag(T, punctuation).
% 86521 of 89424 in training: ", [which]", "are [the]"
learned(T, outside, 0.968, 0.23) :- \+ (prev(T, U), class(U, time_related)).
% 1698 of 1756 in training: "high [for]", "is [finally]"
learned(T, outside, 0.967, 1.88) :- prev(T, U), word(U, V), memberchk(V, [days, first, high, is,
    seats, was]).
% 450 of 875 in training: "Nasdaq [100] Index", "[1204] –"
learned(T, outside, 0.514, 0.8) :- flag(T, all_digits), prefix(T, '1').
% 484 of 524 in training: "days '' [more] or", "holders of [more] than"
learned(T, outside, 0.924, 1.9) :- class(T, approximator), prev(T, U), prev(U, V), shape(V, x),
    next(T, W), class(W, usually_lower_case).
% 319 of 579 in training: "[Sun] ,", "son [sat] with"
learned(T, outside, 0.551, 1.22) :- class(T, ambiguous), class(T, time_phrase_last).
% 238 of 321 in training: "in [Sun] reporting", "son [sat] with"
learned(T, outside, 0.741, 1.8) :- class(T, ambiguous), class(T, time_phrase_first).
% 2991 of 3149 in training: "gain [in] a", "sun [on] Sun"
learned(T, outside, 0.95, 0.62) :- next(T, U), class(U, time_phrase_first),
    \+ (prev(T, V), class(V, modifier)).
% 55 of 72 in training: "cat [sat] on", "that [Sun] 's"
learned(T, outside, 0.764, 2.09) :- class(T, ambiguous), class(T, weekday).
% 139 of 150 in training: "[On] Monday ,", "[to] say ,"
learned(T, outside, 0.927, 2.8) :- next(T, U), suffix(U, ay), next(U, V), shape(V, ',').
% 23094 of 25218 in training: "billion from [$]", "that communism [would]"
learned(T, outside, 0.916, 0.28) :- prev(T, U), prev(U, V), class(V, time_related).
% 37 of 52 in training: "[Earlier] Friday", "[Morning] Star"
learned(T, outside, 0.712, 3.32) :- class(T, time_phrase), shape(T, 'Xx'), next(T, U),
    shape(U, 'Xx').
% 21684 of 25140 in training: "[$] 9", "[antagonize] the"
learned(T, outside, 0.863, 0.2) :- next(T, U), class(U, time_related).
% 6561 of 6581 in training: "Wednesday [in] ruling", "week [by] Cie"
learned(T, outside, 0.997, 1.76) :- class(T, preposition).
% 4146 of 4341 in training: "$ [8.1]", "only [Elian]"
learned(T, outside, 0.955, 1.24) :- prev(T, U), word(U, V), memberchk(V, ['"', $, flight, has,
    hundreds, least, next, no, one, only, said, than, thursday]).
% 2829 of 2863 in training: "[QVC] share", "[Reno] said"
learned(T, outside, 0.988, 2.19) :- next(T, U), suffix(U, V), memberchk(V, [aid, are, ice, int,
    ity, low, ped, res, tes]).
% 9647 of 10493 in training: "a [13]", "the [First]"
learned(T, outside, 0.919, 0.44) :- prev(T, U), class(U, determiner).
% 4964 of 5215 in training: "convertible [into] Heritage", "the [State] Department"
learned(T, outside, 0.952, 1.52) :- prefix(T, U), memberchk(U, ['25', au, do, en, ev, hu, in, li,
    ra, st, to]).
% 1356 of 1406 in training: "[a] state", "[shares] closed"
learned(T, outside, 0.964, 1.39) :- next(T, U), suffix(U, V), memberchk(V, ['1th', ate, his, ime,
    sed, ver]).
% 15756 of 16374 in training: "\" It ['s]", "Behrmann , [said]"
learned(T, outside, 0.962, 0.48) :- prev(T, U), prev(U, V), shape(V, W),
    memberchk(W, ['"', $, 'Xx']).
% 1386 of 1619 in training: "[a] Sun", "[of] 1600"
learned(T, outside, 0.856, 0.79) :- shape(T, x), next(T, U), class(U, time_name).
% 26 of 45 in training: "at [185]", "at [350]"
learned(T, outside, 0.578, 2.23) :- class(T, time_related), flag(T, all_digits), prev(T, U),
    word(U, at).
% 282 of 402 in training: "[during] the quarter", "[to] March 1943"
learned(T, outside, 0.701, 1.56) :- shape(T, x), next(T, U), next(U, V), class(V, time_phrase),
    ahead(T, W), class(W, ambiguous).
% 108 of 331 in training: "is [1538] °", "is [2022] and"
learned(T, outside, 0.326, 0.76) :- class(T, time_phrase_first), class(T, year).
% 209 of 217 in training: "Kopp , [a]", "Kopp , [who]"
learned(T, outside, 0.963, 2.9) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, ['6', her, intel, kopp, redemptions]).
% 3598 of 3662 in training: "Ocean [Drilling]", "was [``]"
learned(T, outside, 0.983, 1.47) :- prev(T, U), suffix(U, V), memberchk(V, [an, as, ow, 'r.', ys]).
% 20 of 51 in training: "[This] day", "[the] day"
learned(T, outside, 0.392, 1.54) :- class(T, time_phrase_first), next(T, U), word(U, day).
% 2927 of 3038 in training: "[Elizabeth] , ''", "[composite] trading on"
learned(T, outside, 0.963, 1.39) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, ['"', '4', before, for, next, on, time]).
% 54 of 55 in training: "- [year] - old"
learned(T, outside, 0.982, 3.41) :- next(T, U), next(U, V), word(V, old),
    \+ (prev(T, W), class(W, time_phrase_first)).
% 5237 of 5240 in training: "Europe [.]", "earlier [.]"
learned(T, outside, 0.999, 1.93) :- shape(T, '.').
% 19 of 37 in training: "The [Saturday]", "the [March]"
learned(T, outside, 0.514, 1.97) :- class(T, time_phrase), shape(T, 'Xx'), prev(T, U),
    class(U, determiner).
% 17 of 21 in training: "four [hundred]", "hour [later]"
learned(T, outside, 0.81, 2.5) :- class(T, modifier), prev(T, U), suffix(U, ur).
% 419 of 639 in training: "for [an]", "for [each]"
learned(T, outside, 0.656, 0.75) :- class(T, time_related), prev(T, U), suffix(U, or).
% 58857 of 58983 in training: "said [it] would", "woman [who] allegedly"
learned(T, outside, 0.998, 0.29) :- shape(T, x), \+ class(T, time_related).
% 318 of 431 in training: "He [sat]", "the [annual]"
learned(T, outside, 0.738, 0.96) :- class(T, ambiguous), \+ (prev(T, U), class(U, time_phrase)).
% 19904 of 21548 in training: "a minority [stake]", "the ones [who]"
learned(T, outside, 0.924, 0.26) :- prev(T, U), prev(U, V), class(V, modifier).
% 8712 of 8896 in training: "[the] lack", "[which] simulates"
learned(T, outside, 0.979, 0.85) :- next(T, U), suffix(U, V), memberchk(V, ['0s', an, ce, ck, ds,
    es, ge, ms, nt, 's.', 't.', ve]).
% 9267 of 9581 in training: "[%] of Williams", "[that] urged Americans"
learned(T, outside, 0.967, 0.64) :- next(T, U), next(U, V), shape(V, 'Xx').
% 96 of 153 in training: "a [second] ending", "this [march] in"
learned(T, outside, 0.627, 1.37) :- class(T, ambiguous), prev(T, U), class(U, determiner),
    next(T, V), class(V, usually_lower_case).
% 4946 of 5308 in training: "by [a] gain from", "led [the] 1992 protests"
learned(T, outside, 0.932, 0.47) :- class(T, determiner), prev(T, U), shape(U, x), next(T, V),
    next(V, W), class(W, usually_lower_case).
% 1309 of 1591 in training: "[On] top", "falls [on] 30th"
learned(T, outside, 0.823, 0.78) :- word(T, U), memberchk(U, ['11th', '1500', '1900', '1973',
    '1995', '2', '2000', four, may, minutes, mo, month, on, one, second, today, trading]).
% 2124 of 2150 in training: "[members] said", "[or] $"
learned(T, outside, 0.988, 1.93) :- next(T, U), word(U, V), memberchk(V, [$, '11th', dividend,
    easter, friday, said, thursday]).
% 113 of 198 in training: "a [quarter]", "that [Sun]"
learned(T, outside, 0.571, 1.32) :- class(T, ambiguous), prev(T, U), class(U, determiner).
% 9421 of 9792 in training: "- [larger]", "- [old]"
learned(T, outside, 0.962, 0.38) :- prev(T, U), flag(U, punctuation).
% 18639 of 19614 in training: "[The] number of", "[in] the latest"
learned(T, outside, 0.95, 0.34) :- next(T, U), next(U, V), class(V, modifier).
% 1502 of 1805 in training: "second [bank]", "spring [from]"
learned(T, outside, 0.832, 0.47) :- shape(T, x), prev(T, U), class(U, time_word).
% 1931 of 1997 in training: "[businesses] . \"", "[case] . ''"
learned(T, outside, 0.967, 1.51) :- next(T, U), next(U, V), shape(V, W),
    memberchk(W, ['"', $, --]).
% 1100 of 1308 in training: "[-] Salaam ,", "[3.55] billion ,"
learned(T, outside, 0.841, 1.17) :- class(T, modifier), next(T, U), next(U, V), shape(V, ',').
% 1966 of 2043 in training: "'' `` [wounded]", "from $ [283.9]"
learned(T, outside, 0.962, 1.13) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, ['"', four, from, held, one, only]).
% 3707 of 4076 in training: "[obligations] as", "[seats] on"
learned(T, outside, 0.909, 0.65) :- next(T, U), word(U, V), memberchk(V, [-, as, be, boy, by,
    century, day, half, hand, no, on, second, several, 'u.s.']).
% 1624 of 3188 in training: "[closed] Wednesday", "[sold] 1995"
learned(T, outside, 0.509, 0.29) :- next(T, U), class(U, time_phrase_last), class(U, time_word).
% 431 of 673 in training: "['s] second", "[pair] may"
learned(T, outside, 0.64, 0.79) :- next(T, U), class(U, ambiguous), class(U, time_word).
% 5387 of 5417 in training: "document [.]", "shares [.]"
learned(T, outside, 0.994, 1.41) :- word(T, U), memberchk(U, ['.', '13', '1999', '20', only, sec]).
% 990 of 1067 in training: "The [battle] of", "current [source] of"
learned(T, outside, 0.928, 1.21) :- prev(T, U), class(U, time_related),
    class(U, usually_lower_case), next(T, V), word(V, of).
% 5419 of 5636 in training: "% [of]", "He ['s]"
learned(T, outside, 0.961, 0.75) :- prev(T, U), word(U, V), memberchk(V, ['%', '52', and, every,
    he, of, were]).
% 6706 of 6786 in training: "360 [.]", "[The] candidate"
learned(T, outside, 0.988, 1.42) :- form(T, U), memberchk(U, ['.', '13', '1999', '20', '30s',
    'Currently', 'Minutes', 'SEC', 'The', 'Today', 'Week', night, only, quarterly]).
% 692 of 725 in training: "only [Elian]", "sections [\"]"
learned(T, outside, 0.954, 1.71) :- prev(T, U), suffix(U, V), memberchk(V, [igh, nly, ons, rst]).
% 489 of 553 in training: "August 1988 [.]", "December 1972 [.]"
learned(T, outside, 0.884, 1.54) :- prev(T, U), prev(U, V), class(V, month).
% 302 of 317 in training: "from the [sale]", "from the [three]"
learned(T, outside, 0.953, 1.68) :- shape(T, x), prev(T, U), prev(U, V), word(V, from).
% 198 of 218 in training: "[-] year -", "[reported] third -"
learned(T, outside, 0.908, 2.02) :- next(T, U), next(U, V), shape(V, -), ahead(T, W),
    class(W, time_unit).
% 12 of 66 in training: "be [seven] days", "the [heady] days"
learned(T, outside, 0.182, 1.74) :- prev(T, U), shape(U, x), next(T, V), word(V, days).
% 3561 of 3957 in training: "7.43 ) [a]", "thousands of [Cuban]"
learned(T, outside, 0.9, 0.59) :- prev(T, U), prev(U, V), class(V, numeral).
% 92 of 312 in training: "[1204]", "calling [1950]"
learned(T, outside, 0.295, 1.2) :- class(T, year), \+ (prev(T, U), class(U, time_related)).
% 157 of 285 in training: "[The] second", "[the] Aug."
learned(T, outside, 0.551, 1.02) :- suffix(T, he), next(T, U), class(U, time_word).
% 6469 of 6898 in training: "Monstrousness [,] ''", "including [$] 11"
learned(T, outside, 0.938, 0.48) :- shape(T, U), memberchk(U, [$, ',', 'X', dddd]).
% 4521 of 4628 in training: "[Some] analysts", "[We] will"
learned(T, outside, 0.977, 1.02) :- class(T, usually_lower_case), shape(T, 'Xx'),
    \+ (next(T, U), class(U, modifier)).
% 5028 of 5140 in training: "[spokesman] for Spitzer", "[which] controls Young"
learned(T, outside, 0.978, 0.8) :- next(T, U), class(U, usually_lower_case), next(U, V),
    shape(V, 'Xx'), \+ class(T, modifier).
% 873 of 908 in training: "[computers] in April", "[goes] out biweekly"
learned(T, outside, 0.961, 1.67) :- shape(T, x), next(T, U), next(U, V),
    class(V, time_phrase_last), class(V, time_word), \+ class(U, modifier).
% 54 of 56 in training: "[year] - old"
learned(T, outside, 0.964, 3.42) :- next(T, U), next(U, V), word(V, old).
% 118 of 143 in training: "$ [100] million", "about [100] exiles"
learned(T, outside, 0.825, 1.88) :- prefix(T, U), memberchk(U, ['10', '12']).
% 443 of 457 in training: "1949 [,]", "2020 [for]"
learned(T, outside, 0.969, 1.42) :- prev(T, U), class(U, year).
% 3400 of 3499 in training: "About [500] people", "of [all] common"
learned(T, outside, 0.972, 0.53) :- class(T, modifier), prev(T, U), class(U, modifier),
    \+ (next(T, V), class(V, time_phrase)).
% 26 of 54 in training: "I [may]", "MATH [2010]"
learned(T, outside, 0.481, 1.78) :- class(T, time_phrase_last), prev(T, U),
    flag(U, all_caps_or_dots).
% 169 of 366 in training: "[that] second goal", "[the] days before"
learned(T, outside, 0.462, 0.74) :- class(T, determiner), next(T, U), class(U, time_word),
    next(U, V), class(V, usually_lower_case).
% 2929 of 3052 in training: "[Corp.] earlier", "[or] may"
learned(T, outside, 0.96, 0.43) :- next(T, U), class(U, time_phrase_first), \+ class(T, modifier).
% 22 of 33 in training: "[quarter] of"
learned(T, outside, 0.667, 1.69) :- class(T, ambiguous), next(T, U), word(U, of).
% 15321 of 15512 in training: "that [three] Canadian", "the [craze] died"
learned(T, outside, 0.988, 0.48) :- class(T, usually_lower_case), suffix(T, e),
    \+ class(T, time_phrase_first).
% 158 of 167 in training: "[attack] on Friday", "[composite] trading Friday"
learned(T, outside, 0.946, 2.25) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, ['8', friday]).
% 1454 of 1546 in training: "told [reporters]", "would [pay]"
learned(T, outside, 0.94, 1.2) :- prev(T, U), suffix(U, V), memberchk(V, [ge, ld, ls, xt]).
% 13 of 67 in training: "in [the]"
learned(T, outside, 0.194, 1.25) :- class(T, time_phrase), prev(T, U), word(U, in), ahead(T, V),
    class(V, plural_unit).
% 323 of 422 in training: ", [after] five", "Wednesday [after] the"
learned(T, outside, 0.765, 1.13) :- word(T, U), memberchk(U, ['30s', '4', after, almost, early,
    night, sun]).
% 1019 of 1019 in training: "less [than] 1", "owns [about] 23"
learned(T, outside, 1.0, 2.01) :- class(T, modifier), ahead(T, U), class(U, currency).
% 1680 of 1736 in training: "he has [been]", "is scheduled [for]"
learned(T, outside, 0.968, 1.22) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [between, have, he, is]).
% 8723 of 9075 in training: "a [share] .", "called [for] Vacco"
learned(T, outside, 0.961, 0.89) :- suffix(T, U), memberchk(U, ['80', '86', an, il, is, or, re,
    ry, ts, ut]).
% 280 of 281 in training: "would accept [Poland]", "would be [the]"
learned(T, outside, 0.996, 2.65) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [republic, would]).
% 30 of 52 in training: "First [of]", "first [-]"
learned(T, outside, 0.577, 2.03) :- class(T, time_related), prev(T, U), word(U, first).
% 1403 of 1771 in training: "adults [was] conducted Jan.", "week [following] last month"
learned(T, outside, 0.792, 0.45) :- shape(T, x), prev(T, U), shape(U, x), next(T, V),
    class(V, usually_lower_case), next(V, W), class(W, time_word).
% 45 of 64 in training: "[least] three", "[over] four"
learned(T, outside, 0.703, 1.75) :- class(T, approximator), next(T, U), class(U, number_word).
% 59887 of 61852 in training: "million [to] realestate", "officials [declined] to"
learned(T, outside, 0.968, 0.13) :- shape(T, x), \+ class(T, modifier).
% 11279 of 11586 in training: "[Kingsbridge] Capital", "[and] Naturalization"
learned(T, outside, 0.974, 0.73) :- next(T, U), shape(U, V), memberchk(V, ['Xx', 'Xx.', ddd,
    'x.x.']).
% 584 of 595 in training: "based [company] reported", "new [company] ,"
learned(T, outside, 0.982, 1.79) :- suffix(T, U), memberchk(U, ['11', '99', ny]).
% 1117 of 1147 in training: "[10] %", "[Cuba] are"
learned(T, outside, 0.974, 1.44) :- next(T, U), word(U, V), memberchk(V, ['%', are, been, last]).
% 2187 of 2299 in training: "[Havana] 's", "[Orkem] 's"
learned(T, outside, 0.951, 0.87) :- next(T, U), word(U, V), memberchk(V, ['\'s', '4', '8', august,
    follow, late, million, over, this]).
% 16833 of 17636 in training: "Patch [dolls]", "Russians [.]"
learned(T, outside, 0.954, 0.37) :- prev(T, U), flag(U, initial_cap).
% 72 of 96 in training: "[hour] after", "[second] four"
learned(T, outside, 0.75, 1.38) :- class(T, short_unit), class(T, singular_unit), next(T, U),
    class(U, usually_lower_case), \+ class(U, time_word).
% 153 of 177 in training: "Your [verification] code", "our [involvement] with"
learned(T, outside, 0.864, 1.42) :- prev(T, U), suffix(U, ur),
    \+ (next(T, V), class(V, modifier)).
% 107 of 146 in training: "at [least] twice", "for [about] $"
learned(T, outside, 0.733, 1.06) :- class(T, approximator), behind(T, U), class(U, preposition).
% 95 of 226 in training: "a [second] opinion", "early [hours] of"
learned(T, outside, 0.42, 0.95) :- class(T, short_unit).
% 137 of 146 in training: "[33] million last", "[in] the last"
learned(T, outside, 0.938, 2.2) :- next(T, U), next(U, V), class(V, relative), ahead(T, W),
    class(W, time_unit).
% 965 of 972 in training: "1.22 [billion]", "27.1 [million]"
learned(T, outside, 0.993, 1.33) :- class(T, modifier), prev(T, U), flag(U, all_digits_or_dots),
    \+ class(T, time_phrase).
% 302 of 317 in training: "224 people [,]", "500 million [a]"
learned(T, outside, 0.953, 2.14) :- prev(T, U), prev(U, V), shape(V, ddd).
% 21 of 73 in training: "in [the] days", "in [the] second"
learned(T, outside, 0.288, 0.94) :- prev(T, U), word(U, in), next(T, V),
    class(V, time_phrase_last), class(V, time_unit).
% 2932 of 3026 in training: "9:00 [.]", "quarter [as] it"
learned(T, outside, 0.969, 0.32) :- prev(T, U), class(U, time_phrase_last),
    \+ class(T, time_phrase_last), \+ (next(T, V), class(V, modifier)).
% 272 of 450 in training: "[said] Friday that", "[to] 1600 –"
learned(T, outside, 0.604, 0.63) :- next(T, U), class(U, time_phrase_last), next(U, V),
    class(V, time_related).
% 2856 of 3206 in training: "110 [people]", "500 [million]"
learned(T, outside, 0.891, 0.51) :- prev(T, U), flag(U, all_digits_or_dots).
% 399 of 425 in training: "[company] 's", "[government] 's"
learned(T, outside, 0.939, 1.02) :- shape(T, x), next(T, U), shape(U, '\'x').
% 108 of 467 in training: "is [1538] °", "is [2022] and"
learned(T, outside, 0.231, 0.6) :- class(T, year).
% 1373 of 1426 in training: "[in] November 2013", "[periods] in 1988"
learned(T, outside, 0.963, 0.79) :- class(T, usually_lower_case), next(T, U), next(U, V),
    class(V, time_name), \+ class(T, time_word).
% 2936 of 3057 in training: "9:00 [.]", "quarter [as] it"
learned(T, outside, 0.96, 0.39) :- prev(T, U), class(U, time_phrase_last),
    \+ (next(T, V), class(V, modifier)).
% 5258 of 5325 in training: "rates [,] the", "renewed [,] a"
learned(T, outside, 0.987, 1.04) :- symbols(T, ',').
% 1867 of 2144 in training: "- [for] -", "In [early] 1997"
learned(T, outside, 0.871, 0.77) :- form(T, U), memberchk(U, ['11th', '24', '60', 'April', 'Now',
    'Sun', after, almost, any, early, for, month, more, one, sun, than, third]).
% 4891 of 5057 in training: "The U.S. [Immigration] and", "the employees [who] leave"
learned(T, outside, 0.967, 0.85) :- prev(T, U), prev(U, V), word(V, the),
    \+ (next(T, W), class(W, modifier)), \+ (next(T, X), class(X, time_phrase)).
% 1001 of 1034 in training: "for [about] $", "worried [about] turning"
learned(T, outside, 0.968, 1.15) :- class(T, approximator), \+ class(T, time_phrase_first).
% 36 of 63 in training: "[Everyday]", "[Sun]"
learned(T, outside, 0.571, 1.12) :- class(T, time_phrase_last), begins_sentence(T).
% 9451 of 9623 in training: ". [''] We", "available [to] Upjohn"
learned(T, outside, 0.982, 0.55) :- word(T, U), memberchk(U, ['"', $, '1985', '1987', and, april,
    conference, late, of, recently, to]).
% 12 of 12 in training: "U.S. [over] the", "better [than] season"
learned(T, outside, 1.0, 2.01) :- class(T, approximator), ahead(T, U), class(U, ambiguous).
% 303 of 317 in training: "from the [hundreds]", "from the [sale]"
learned(T, outside, 0.956, 1.35) :- class(T, usually_lower_case), prev(T, U), prev(U, V),
    word(V, from).
% 5581 of 5680 in training: "[Sorry]", "[Telerate]"
learned(T, outside, 0.983, 0.51) :- begins_sentence(T).
% 461 of 686 in training: "[i] fall asleep", "much [of] the third"
learned(T, outside, 0.672, 0.75) :- next(T, U), next(U, V), shape(V, x), ahead(T, W),
    class(W, ambiguous), \+ (prev(T, X), class(X, time_word)).
% 440 of 824 in training: "million in [assets]", "of the [family]"
learned(T, outside, 0.534, 0.66) :- class(T, usually_lower_case), prev(T, U), prev(U, V),
    class(V, modifier), behind(T, W), class(W, preposition).
% 276 of 349 in training: "4 [pence] a", "of [intransigence] ,"
learned(T, outside, 0.791, 1.2) :- suffix(T, U), memberchk(U, [ence, erly, oday, ster]).
% 2285 of 2323 in training: "\" [said]", "'' [said]"
learned(T, outside, 0.984, 0.88) :- prev(T, U), shape(U, V), memberchk(V, ['"', '%', 'X', dddd]).
% 1643 of 1732 in training: "['s] 1989", "[were] wed"
learned(T, outside, 0.949, 0.38) :- next(T, U), class(U, time_name), \+ class(T, time_phrase).
% 95 of 217 in training: "[hours] of", "[second] opinion"
learned(T, outside, 0.438, 0.75) :- class(T, short_unit), \+ (next(T, U), class(U, time_word)).
% 1033 of 1176 in training: "march [in] step", "may [have] been"
learned(T, outside, 0.878, 0.5) :- class(T, usually_lower_case), behind(T, U),
    class(U, time_phrase_first).
% 217 of 235 in training: "[-] year -", "[a] two -"
learned(T, outside, 0.923, 1.6) :- next(T, U), next(U, V), shape(V, -), ahead(T, W),
    class(W, time_phrase_last).
% 46 of 56 in training: "to [expire] Friday", "to [spot] the"
learned(T, outside, 0.821, 1.57) :- shape(T, x), prev(T, U), shape(U, x), word(U, to), next(T, V),
    class(V, time_phrase).
% 802 of 808 in training: "are [here]", "be [returned]"
learned(T, outside, 0.993, 2.01) :- prev(T, U), word(U, V), memberchk(V, [are, be]).
% 5 of 7 in training: "low [70s]", "the [90s]"
learned(T, outside, 0.714, 1.55) :- class(T, decade), shape(T, ddx), prev(T, U),
    class(U, usually_lower_case).
% 277 of 283 in training: "[$] 1", "[number] 2"
learned(T, outside, 0.979, 1.31) :- next(T, U), shape(U, d), \+ class(U, time_phrase).
% 31 of 32 in training: "3 [/] 4", "6 [/] 8"
learned(T, outside, 0.969, 2.85) :- prev(T, U), shape(U, d), next(T, V), shape(V, d),
    \+ class(V, time_phrase).
% 65 of 70 in training: "[-] old", "[The] old"
learned(T, outside, 0.929, 2.4) :- next(T, U), word(U, V), memberchk(V, ['1997', old]).
% 757 of 778 in training: "10 million [of] the", "five hours [on] the"
learned(T, outside, 0.973, 1.66) :- prev(T, U), prev(U, V), class(V, numeral), next(T, W),
    class(W, modifier), \+ class(T, time_phrase_first).
% 28891 of 29794 in training: ", [the] association", "Just [the] fact"
learned(T, outside, 0.97, 0.2) :- suffix(T, U), memberchk(U, [e, g, n]).
% 65 of 86 in training: "[present] around the", "[second] in the"
learned(T, outside, 0.756, 1.59) :- class(T, ambiguous), next(T, U), next(U, V),
    class(V, determiner).
% 318 of 506 in training: "a year [earlier]", "sat in [the]"
learned(T, outside, 0.628, 0.65) :- class(T, modifier), class(T, usually_lower_case), prev(T, U),
    prev(U, V), class(V, time_phrase_first).
% 19 of 83 in training: "in [the]"
learned(T, outside, 0.229, 0.75) :- prev(T, U), word(U, in), ahead(T, V), class(V, plural_unit).
% 9 of 9 in training: "[months] old", "[years] old"
learned(T, outside, 1.0, 2.47) :- class(T, plural_unit), next(T, U), word(U, old).
% 160 of 170 in training: "[Deseret] ,", "[disingenuous] ,"
learned(T, outside, 0.941, 1.88) :- prefix(T, d), next(T, U), shape(U, ',').
% 37 of 38 in training: "[the] first time", "[the] same time"
learned(T, outside, 0.974, 1.94) :- class(T, modifier), next(T, U), next(U, V), word(V, time).
% 259 of 830 in training: "As [of] Sept. 30", "other [6] - year"
learned(T, outside, 0.312, 0.42) :- class(T, modifier), prev(T, U), class(U, usually_lower_case),
    next(T, V), next(V, W), class(W, time_phrase_last).
% 14494 of 14751 in training: "abortions [in] this", "in [strategy] or"
learned(T, outside, 0.983, 0.64) :- prefix(T, U), memberchk(U, [i, k, s]).
% 1005 of 1050 in training: "4.5 [million]", "50 [million]"
learned(T, outside, 0.957, 1.01) :- class(T, modifier), prev(T, U), flag(U, all_digits_or_dots).
% 99 of 149 in training: "[44] - year", "[500] million a"
learned(T, outside, 0.664, 1.18) :- class(T, numeral), next(T, U), next(U, V),
    class(V, time_related), ahead(T, W), class(W, singular_unit).
% 41 of 45 in training: "[,] 130", "[Type] 1830"
learned(T, outside, 0.911, 2.03) :- next(T, U), suffix(U, V), memberchk(V, ['30', '97']).
% 487 of 774 in training: "[THE] SECOND", "[the] SEC"
learned(T, outside, 0.629, 0.45) :- next(T, U), class(U, ambiguous).
% 16 of 51 in training: "the [day]"
learned(T, outside, 0.314, 1.03) :- prefix(T, d), word(T, day), prev(T, U),
    class(U, time_phrase_first).
% 87 of 104 in training: "[/] 5:00", "[to] 330pm"
learned(T, outside, 0.837, 1.48) :- next(T, U), class(U, clock).
% 87 of 90 in training: "[/] 5:00", "[to] 330pm"
learned(T, outside, 0.967, 1.32) :- next(T, U), class(U, clock), \+ class(T, time_word).
% 910 of 954 in training: "about $ [55] million .", "second - [line] support ."
learned(T, outside, 0.954, 0.6) :- prev(T, U), prev(U, V), class(V, time_related), next(T, W),
    next(W, X), shape(X, '.'), \+ class(W, time_phrase).
% 3281 of 3475 in training: "fell [10]", "from [the]"
learned(T, outside, 0.944, 0.53) :- prev(T, U), suffix(U, V), memberchk(V, ['11', ll, ns, om, ry,
    ur]).
% 4044 of 4296 in training: "[National] Foundation .", "[shares] outstanding ."
learned(T, outside, 0.941, 0.44) :- next(T, U), next(U, V), shape(V, '.'), \+ class(U, time_word).
% 1730 of 1855 in training: "Years later [he]", "week that [saw]"
learned(T, outside, 0.933, 0.48) :- shape(T, x), prev(T, U), prev(U, V), class(V, time_word).
% 5190 of 5285 in training: "[,] interviewed", "[have] trimmed"
learned(T, outside, 0.982, 0.88) :- next(T, U), suffix(U, V), memberchk(V, [ed, ot, se]).
% 2390 of 2492 in training: "[,] and $", "[quiet] tree -"
learned(T, outside, 0.959, 0.83) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [$, -, may, will]).
% 220 of 243 in training: "6 - [year] -", "of New [York] -"
learned(T, outside, 0.905, 1.59) :- prev(T, U), prev(U, V), class(V, modifier), next(T, W),
    shape(W, -).
% 11 of 76 in training: "at [10]", "at [2012]"
learned(T, outside, 0.145, 1.4) :- class(T, time_phrase_first), prev(T, U), word(U, at).
% 63 of 74 in training: "6 [-]", "6 [3]"
learned(T, outside, 0.851, 2.42) :- prev(T, U), word(U, '6').
% 69 of 152 in training: "[dollars] (", "[scars] will"
learned(T, outside, 0.454, 1.78) :- suffix(T, ars), \+ (next(T, U), class(U, time_related)).
% 66 of 72 in training: "April , [the]", "may have [a]"
learned(T, outside, 0.917, 1.74) :- class(T, modifier), prev(T, U), prev(U, V), class(V, month).
% 3200 of 3237 in training: "[Intelogic] Trace", "[United] States"
learned(T, outside, 0.989, 1.04) :- shape(T, 'Xx'), next(T, U), shape(U, 'Xx').
% 2172 of 2207 in training: "[Florida] Straits", "[with] requirements"
learned(T, outside, 0.984, 1.51) :- next(T, U), suffix(U, V), memberchk(V, [ch, ts]).
% 67 of 90 in training: "[million] a year", "[six] - year"
learned(T, outside, 0.744, 1.72) :- class(T, numeral), next(T, U), next(U, V), word(V, year).
% 896 of 900 in training: "still [may] show", "the [market] if"
learned(T, outside, 0.996, 2.37) :- prefix(T, ma), shape(T, x).
% 176 of 194 in training: "[a] share for", "[a] spokesman for"
learned(T, outside, 0.907, 1.45) :- class(T, time_related), next(T, U),
    class(U, usually_lower_case), next(U, V), word(V, for).
% 329 of 355 in training: "by the [company] 's", "say the [boy] 's"
learned(T, outside, 0.927, 0.85) :- class(T, usually_lower_case), prev(T, U), prev(U, V),
    class(V, usually_lower_case), next(T, W), shape(W, '\'x').
% 37 of 38 in training: "the first [time]", "the same [time]"
learned(T, outside, 0.974, 1.53) :- word(T, time), prev(T, U), prev(U, V), class(V, modifier).
% 1180 of 1267 in training: "earlier [loss] of", "the [reputation] of"
learned(T, outside, 0.931, 0.8) :- prev(T, U), class(U, time_related), next(T, V), word(V, of).
% 16355 of 16433 in training: "Valley [Federal] Savings", "killed [Dr.] Barnett"
learned(T, outside, 0.995, 0.61) :- flag(T, initial_cap), \+ class(T, time_word).
% 317 of 345 in training: "counter [trading] ,", "newsprint [business] ,"
learned(T, outside, 0.919, 0.74) :- class(T, period_adjective).
% 1450 of 1523 in training: "Russians [.]", "Telerate [that]"
learned(T, outside, 0.952, 1.07) :- prev(T, U), suffix(U, V), memberchk(V, [ans, ary, ate, ats,
    eds, han, ily, led]).
% 12302 of 12642 in training: "[Donuts] Inc.", "[from] Elian"
learned(T, outside, 0.973, 0.42) :- next(T, U), flag(U, initial_cap).
% 219 of 248 in training: "[of] $ 4", "[the] work for"
learned(T, outside, 0.883, 1.09) :- class(T, time_related), next(T, U), next(U, V), word(V, W),
    memberchk(W, ['4', for]).
% 2961 of 3026 in training: "[extraordinary] charges in", "[many] no longer"
learned(T, outside, 0.979, 0.77) :- class(T, usually_lower_case), suffix(T, y), next(T, U),
    next(U, V), shape(V, x), \+ class(T, time_phrase_first).
% 146 of 159 in training: "[the] way", "[to] stay"
learned(T, outside, 0.918, 1.25) :- prefix(T, t), next(T, U), suffix(U, ay).
% 15431 of 16053 in training: "case [like] this", "the [movie] studio"
learned(T, outside, 0.961, 0.2) :- class(T, usually_lower_case), suffix(T, e).
% 113 of 180 in training: "is [a] 45", "to [a] recent"
learned(T, outside, 0.628, 0.65) :- word(T, a), ahead(T, U), class(U, time_phrase_last).
% 28 of 28 in training: "1977 [,]", "2024 [at]"
learned(T, outside, 1.0, 1.5) :- prev(T, U), class(U, year), ahead(T, V), class(V, time_name).
% 6107 of 6299 in training: ", Ralston [earned]", ", after [the]"
learned(T, outside, 0.97, 0.58) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [$, ',', last, week]).
% 231 of 260 in training: "November [after]", "game [is]"
learned(T, outside, 0.888, 2.06) :- prev(T, U), suffix(U, V), memberchk(V, [ame, ber]).
% 24 of 44 in training: "[1945] shares in", "[quarter] results in"
learned(T, outside, 0.545, 1.24) :- class(T, time_phrase_last), next(T, U), next(U, V),
    word(V, in).
% 2309 of 2378 in training: "['s] family in", "[to] assist in"
learned(T, outside, 0.971, 0.61) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [every, in, 'u.s.']).
% 85 of 141 in training: "A [second] witness", "the [second] anti"
learned(T, outside, 0.603, 0.84) :- class(T, short_unit), class(T, singular_unit).
% 51 of 80 in training: "each [will] thereby", "every [country] ."
learned(T, outside, 0.637, 1.16) :- class(T, usually_lower_case), prev(T, U), class(U, each),
    \+ (next(T, V), class(V, time_related)).
% 1919 of 2071 in training: "its [quarterly] dividend", "led [by] the"
learned(T, outside, 0.927, 1.05) :- word(T, U), memberchk(U, ['24', '6', '60', any, august, by,
    for, quarterly, than, third]).
% 84 of 168 in training: ", [the] second", "on [the] sat"
learned(T, outside, 0.5, 0.73) :- class(T, determiner), ahead(T, U), class(U, ambiguous).
% 1384 of 1542 in training: "After [these]", "of [the]"
learned(T, outside, 0.898, 0.41) :- class(T, determiner), prev(T, U), class(U, time_related).
% 920 of 1025 in training: "[Clinton] Saturday", "[expire] Friday"
learned(T, outside, 0.898, 0.44) :- next(T, U), suffix(U, ay), \+ class(T, time_word).
% 548 of 562 in training: "brother is [the]", "it is [laying]"
learned(T, outside, 0.975, 0.9) :- prev(T, U), word(U, is), prev(U, V), shape(V, x).
% 14104 of 14170 in training: ") [Spectator] quoted", "in [Randolph] ,"
learned(T, outside, 0.995, 0.63) :- shape(T, 'Xx'), \+ class(T, time_word).
% 13 of 38 in training: "is now [the]", "is numbered [1604]"
learned(T, outside, 0.342, 1.09) :- class(T, time_phrase_first), class(T, time_related),
    prev(T, U), prev(U, V), word(V, is).
% 836 of 882 in training: "the [streets] of", "the [withdrawal] of"
learned(T, outside, 0.948, 0.86) :- prev(T, U), class(U, determiner), next(T, V), word(V, of).
% 7 of 10 in training: "government [recently] announced", "was [recently] extended"
learned(T, outside, 0.7, 1.99) :- form(T, recently), prev(T, U), shape(U, x), next(T, V),
    class(V, usually_lower_case).
% 238 of 242 in training: "That [course] would", "of [the] world"
learned(T, outside, 0.983, 1.38) :- prev(T, U), class(U, time_related), next(T, V), suffix(V, ld).
% 47 of 168 in training: "Bus [15]", "Flight [103]"
learned(T, outside, 0.28, 0.95) :- prefix(T, '1'), prev(T, U), flag(U, initial_cap).
% 76 of 115 in training: "nearly [one] -", "the [6] -"
learned(T, outside, 0.661, 1.0) :- class(T, numeral), prev(T, U), class(U, modifier), next(T, V),
    shape(V, -).
% 268 of 430 in training: "[The] fall of", "[said] Friday that"
learned(T, outside, 0.623, 0.41) :- next(T, U), class(U, time_phrase_last), next(U, V),
    class(V, time_related), \+ class(U, modifier).
% 64 of 104 in training: "Each [right] entitles", "Every [state] court"
learned(T, outside, 0.615, 1.08) :- prev(T, U), class(U, each),
    \+ (next(T, V), class(V, time_related)).
% 657 of 711 in training: "[just] been", "[more] important"
learned(T, outside, 0.924, 0.5) :- class(T, approximator), next(T, U),
    class(U, usually_lower_case).
% 30 of 35 in training: "6 [-] year"
learned(T, outside, 0.857, 2.37) :- prev(T, U), word(U, '6'), next(T, V), class(V, time_related).
% 9 of 52 in training: "Reno [earlier] this", "public [earlier] this"
learned(T, outside, 0.173, 0.92) :- class(T, time_phrase), form(T, earlier).
% 9 of 11 in training: "[quarterly] and will", "[quarterly] dividend will"
learned(T, outside, 0.818, 1.56) :- word(T, quarterly), next(T, U), next(U, V),
    class(V, usually_lower_case).
% 880 of 916 in training: "[$] 238.3 million", "[$] 39.5 million"
learned(T, outside, 0.961, 1.12) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [--, after, million, quarters, street]).
% 8560 of 8770 in training: "[,] the", "[in] the"
learned(T, outside, 0.976, 0.32) :- next(T, U), suffix(U, V), memberchk(V, [he, is, ks, re, ry]).
% 2210 of 2257 in training: "$ [52.4] million", "Boeing [747] she"
learned(T, outside, 0.979, 0.37) :- class(T, numeral), next(T, U), shape(U, x),
    \+ class(T, time_phrase), \+ (prev(T, V), class(V, time_word)).
% 3717 of 3762 in training: "[-] rights", "[custody] shifted"
learned(T, outside, 0.988, 0.68) :- next(T, U), suffix(U, V), memberchk(V, [eet, hts, ion, nts,
    ond, ral, ted]).
% 57 of 111 in training: "are [1200] metres", "of [1900] nautical"
learned(T, outside, 0.514, 1.24) :- class(T, year), suffix(T, '0').
% 817 of 1147 in training: "$ [37] a", "the [28] visas"
learned(T, outside, 0.712, 0.21) :- shape(T, dd).
% 414 of 584 in training: "[for] the third", "[seen] 5 min"
learned(T, outside, 0.709, 0.41) :- class(T, usually_lower_case), next(T, U), next(U, V),
    shape(V, x), ahead(T, W), class(W, ambiguous).
% 38 of 53 in training: "[annual] sales", "[fall] five"
learned(T, outside, 0.717, 1.22) :- class(T, time_phrase_first), suffix(T, l), next(T, U),
    class(U, usually_lower_case).
% 22 of 115 in training: "13 [days]", "This [day]"
learned(T, outside, 0.191, 0.63) :- prefix(T, d), prefix(T, da), prev(T, U),
    class(U, time_phrase_first).
% 3635 of 3849 in training: "those [executives]", "wants [Elian]"
learned(T, outside, 0.944, 0.48) :- prev(T, U), suffix(U, V), memberchk(V, [ly, se, ts, wo]).
% 8 of 17 in training: "in [recent] years given", "in [the] weeks before"
learned(T, outside, 0.471, 1.22) :- prev(T, U), word(U, in), next(T, V), class(V, plural_unit),
    next(V, W), class(W, usually_lower_case).
% 2560 of 2802 in training: "[great] -", "[junk] -"
learned(T, outside, 0.914, 0.36) :- next(T, U), shape(U, V), memberchk(V, ['\'x', -, 'X.X.']).
% 159 of 190 in training: "said in [a]", "said it [may]"
learned(T, outside, 0.837, 1.0) :- class(T, time_related), prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [he, said]).
% 131 of 146 in training: "[the] same", "[this] time"
learned(T, outside, 0.897, 0.98) :- class(T, time_related), next(T, U),
    class(U, usually_lower_case), suffix(U, me).
% 12799 of 13064 in training: "20 [cents] a", "some [of] Africa"
learned(T, outside, 0.98, 0.28) :- prefix(T, U), memberchk(U, [c, o, u]).
% 14581 of 15174 in training: "England [and]", "The [poster]"
learned(T, outside, 0.961, 0.27) :- prev(T, U), shape(U, 'Xx').
% 674 of 757 in training: "3 [-] 5 September", "60 [,] down 50"
learned(T, outside, 0.89, 0.72) :- prev(T, U), flag(U, has_digit), next(T, V), next(V, W),
    class(W, time_related).
% 81 of 286 in training: "[March] held the", "[sun] in the"
learned(T, outside, 0.283, 0.55) :- class(T, time_name), next(T, U), next(U, V),
    class(V, time_related), class(V, usually_lower_case).
% 11 of 15 in training: "[the] days", "[the] weeks"
learned(T, outside, 0.733, 1.15) :- class(T, determiner), next(T, U), class(U, plural_unit).
% 9 of 42 in training: "all [day]", "some [1700]"
learned(T, outside, 0.214, 1.02) :- class(T, time_phrase), class(T, time_word), prev(T, U),
    class(U, quantifier).
% 318 of 476 in training: "[U.S.] over the", "[on] 12 May"
learned(T, outside, 0.668, 0.59) :- next(T, U), next(U, V), class(V, time_phrase), ahead(T, W),
    class(W, ambiguous).
% 3689 of 3730 in training: "each injecting [100] million", "the easternmost [end] of"
learned(T, outside, 0.989, 0.43) :- prev(T, U), prev(U, V), class(V, modifier), next(T, W),
    class(W, time_related), \+ class(T, time_phrase), \+ class(U, time_phrase).
% 22454 of 23330 in training: "are [owed] about", "trimester [abortions] for"
learned(T, outside, 0.962, 0.23) :- suffix(T, U), memberchk(U, [d, s]).
% 3675 of 3738 in training: "shares [and] 10,000", "then [,] 427"
learned(T, outside, 0.983, 0.36) :- next(T, U), class(U, numeral), \+ class(T, time_phrase),
    \+ (prev(T, V), class(V, time_word)).
% 522 of 536 in training: "'' [100] pages", "than [160,000] shares"
learned(T, outside, 0.974, 0.59) :- class(T, time_related), suffix(T, '0'),
    \+ class(T, time_phrase).
% 1413 of 1452 in training: "2023 and [would] come", "daily share [turnover] for"
learned(T, outside, 0.973, 0.5) :- shape(T, x), prev(T, U), prev(U, V), class(V, time_word),
    \+ class(U, modifier), \+ (next(T, W), class(W, time_phrase_last)).
% 663 of 677 in training: "future [.]", "quarter [from]"
learned(T, outside, 0.979, 0.76) :- prev(T, U), class(U, ambiguous), \+ class(T, time_phrase).
% 35 of 40 in training: "[Sun] 's", "[sun] went"
learned(T, outside, 0.875, 1.35) :- word(T, sun), \+ (next(T, U), class(U, time_phrase_last)).
% 159 of 578 in training: "off [1900] workers", "the [6] -"
learned(T, outside, 0.275, 0.29) :- class(T, time_phrase_first), flag(T, all_digits).
% 477 of 603 in training: ", [N.C.] ,", "The [U.S.] Embassy"
learned(T, outside, 0.791, 1.02) :- letterless(T, U), memberchk(U, [.., '1900', '1985', '1995',
    '2', '6', '70']).
% 537 of 988 in training: "[8] ;", "[9] -"
learned(T, outside, 0.544, 0.22) :- flag(T, all_digits), next(T, U), flag(U, punctuation).
% 14 of 17 in training: "[Earlier] ,", "[later] ,"
learned(T, outside, 0.824, 1.19) :- class(T, part), next(T, U), shape(U, ',').
% 77 of 275 in training: "[year] -"
learned(T, outside, 0.28, 0.6) :- class(T, time_phrase), suffix(T, r), next(T, U),
    class(U, time_related).
% 5840 of 6025 in training: "the INS [decision] was", "the New [York] Stock"
learned(T, outside, 0.969, 0.44) :- prev(T, U), prev(U, V), word(V, the),
    \+ (next(T, W), class(W, time_phrase)).
% 72 of 79 in training: "Trams [run] every", "long [run] are"
learned(T, outside, 0.911, 1.18) :- suffix(T, un).
% 146 of 176 in training: "one attempt [at] a", "one day [be] the"
learned(T, outside, 0.83, 1.31) :- prev(T, U), prev(U, V), class(V, number_word), next(T, W),
    class(W, time_related).
% 2410 of 2410 in training: "( [US] $", "net [loss] of"
learned(T, outside, 1.0, 1.46) :- ahead(T, U), class(U, currency), \+ class(T, time_word).
% 922 of 935 in training: "halloween 🎃 [stay]", "may be [seized]"
learned(T, outside, 0.986, 0.94) :- class(T, usually_lower_case), prev(T, U), prev(U, V),
    class(V, time_name), \+ class(T, time_phrase).
% 774 of 815 in training: "American [travelers] on", "adverse [financial] impact"
learned(T, outside, 0.95, 1.35) :- prefix(T, U), memberchk(U, ['120', fin, fol, thr, tra]).
% 1480 of 1538 in training: "a move [the] news", "the homes [of] Cuban"
learned(T, outside, 0.962, 0.62) :- class(T, modifier), prev(T, U), prev(U, V),
    class(V, determiner), \+ (next(T, W), class(W, time_phrase)).
% 34 of 37 in training: "The [second] floor", "the [SEC] said"
learned(T, outside, 0.919, 1.32) :- class(T, short_unit), prev(T, U), word(U, the),
    \+ (next(T, V), class(V, time_word)).
% 6574 of 6754 in training: "Assembly [.]", "cents [.]"
learned(T, outside, 0.973, 0.82) :- symbols(T, '.').
% 5287 of 5402 in training: "[house] the", "[to] the"
learned(T, outside, 0.979, 0.46) :- next(T, U), word(U, V), memberchk(V, [conference, country,
    days, quarters, the]).
% 3485 of 3598 in training: "1992 [,]", "quarter [.]"
learned(T, outside, 0.969, 0.22) :- prev(T, U), class(U, time_phrase_last),
    \+ class(T, time_word).
% 1214 of 1217 in training: "[5] %", "[from] $"
learned(T, outside, 0.998, 1.19) :- next(T, U), shape(U, V), memberchk(V, [$, '%', 'd:dd']).
% 1398 of 1425 in training: "[Toure] Drive", "[million] guilders"
learned(T, outside, 0.981, 0.92) :- next(T, U), suffix(U, V), memberchk(V, [een, ers, ive]).
% 13 of 40 in training: "is now [the]", "is numbered [1604]"
learned(T, outside, 0.325, 1.27) :- class(T, time_phrase_first), prev(T, U), prev(U, V),
    word(V, is).
% 73 of 162 in training: "last [-]", "least [for]"
learned(T, outside, 0.451, 0.81) :- prev(T, U), suffix(U, st), behind(T, V),
    class(V, preposition).
% 15 of 20 in training: "[DaPuzzo] ,", "[daughter] ,"
learned(T, outside, 0.75, 1.33) :- prefix(T, da), next(T, U), shape(U, ',').
% 79 of 145 in training: "A [second]", "an [hour]"
learned(T, outside, 0.545, 0.66) :- class(T, short_unit), prev(T, U),
    class(U, usually_lower_case).
% 493 of 495 in training: "Diane [Sawyer]", "gone [out]"
learned(T, outside, 0.996, 1.07) :- prev(T, U), suffix(U, ne), \+ class(T, time_phrase).
% 225 of 325 in training: "Times [100] -", "with [1500] horse"
learned(T, outside, 0.692, 0.72) :- prefix(T, '1'), suffix(T, '0').
% 622 of 657 in training: "['s] suffering more", "[n't] putting any"
learned(T, outside, 0.947, 0.62) :- next(T, U), next(U, V), class(V, quantifier).
% 97 of 99 in training: "['s] top 10", "[,] release 10"
learned(T, outside, 0.98, 1.53) :- next(T, U), next(U, V), word(V, '10').
% 1092 of 1390 in training: "Just [the] fact", "cost [-] cutting"
learned(T, outside, 0.786, 0.53) :- prev(T, U), suffix(U, st),
    \+ (next(T, V), class(V, time_phrase_first)).
% 736 of 847 in training: "Q2 target [by] about", "years , [the] trading"
learned(T, outside, 0.869, 0.39) :- prev(T, U), prev(U, V), class(V, time_phrase), next(T, W),
    class(W, modifier), \+ class(T, time_phrase_first).
% 1206 of 1588 in training: "[492] million ,", "[the] ruling ,"
learned(T, outside, 0.759, 0.35) :- class(T, time_related), next(T, U), next(U, V), shape(V, W),
    memberchk(W, ['"', ',']).
% 1160 of 1199 in training: "If [I] were", "officials [say] there"
learned(T, outside, 0.967, 0.58) :- prev(T, U), class(U, usually_lower_case), next(T, V),
    suffix(V, re), \+ class(V, time_phrase_first).
% 30 of 53 in training: "in [the] Oct. 23", "in [their] possession 48"
learned(T, outside, 0.566, 1.22) :- prev(T, U), word(U, in), next(T, V), next(V, W),
    class(W, numeral).
% 2901 of 2907 in training: "[of] Florida", "[of] Williams"
learned(T, outside, 0.998, 0.97) :- suffix(T, f), \+ (next(T, U), class(U, time_phrase)).
% 464 of 558 in training: "- [the] -", "the [6] -"
learned(T, outside, 0.832, 0.57) :- prev(T, U), class(U, modifier), next(T, V), shape(V, -).
% 1167 of 1207 in training: "officials [say] there", "that [his] departure"
learned(T, outside, 0.967, 0.58) :- prev(T, U), class(U, usually_lower_case), next(T, V),
    suffix(V, re).
% 2385 of 2426 in training: "[for] 72", "[release] third"
learned(T, outside, 0.983, 0.25) :- shape(T, x), next(T, U), class(U, time_phrase),
    \+ class(T, time_phrase), \+ class(T, time_related).
% 118 of 120 in training: "slow [march] and", "they [may] soon"
learned(T, outside, 0.983, 1.76) :- form(T, U), memberchk(U, [march, may]).
% 2147 of 2231 in training: "said the [one]", "that Elian [must]"
learned(T, outside, 0.962, 0.63) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [age, million, said, that]).
% 31 of 39 in training: "[Winter] is confirmed", "[fall] five years"
learned(T, outside, 0.795, 0.75) :- class(T, season), next(T, U), class(U, usually_lower_case),
    next(U, V), class(V, usually_lower_case).
% 1168 of 1202 in training: "a [share]", "a [spokesman]"
learned(T, outside, 0.972, 1.2) :- prefix(T, s), prev(T, U), class(U, determiner).
% 53 of 94 in training: "after [the]", "matter [of]"
learned(T, outside, 0.564, 0.98) :- prev(T, U), suffix(U, ter), ahead(T, V),
    class(V, time_related).
% 1014 of 1092 in training: "Elian [over] to", "for [about] $"
learned(T, outside, 0.929, 0.39) :- class(T, approximator).
% 1878 of 2105 in training: "of [the] contract", "three [times] before"
learned(T, outside, 0.892, 0.56) :- prefix(T, t), prev(T, U), class(U, time_related),
    \+ (next(T, V), class(V, modifier)).
% 2884 of 2902 in training: "motor [home] chassis .", "with [his] father ."
learned(T, outside, 0.994, 0.56) :- prev(T, U), shape(U, x), next(T, V), next(V, W),
    shape(W, '.'), \+ class(V, time_phrase), \+ class(V, time_related).
% 728 of 810 in training: "examined [by] regulators", "on [immigration] matters"
learned(T, outside, 0.899, 0.64) :- next(T, U), suffix(U, rs),
    \+ (prev(T, V), class(V, modifier)).
% 1608 of 1660 in training: "M. [Junius]", "U.S. [Attorney]"
learned(T, outside, 0.969, 0.66) :- prev(T, U), flag(U, all_caps_or_dots).
% 340 of 363 in training: "from [synagogue] on", "from [the] sale"
learned(T, outside, 0.937, 0.88) :- prev(T, U), suffix(U, om), next(T, V),
    class(V, usually_lower_case).
% 315 of 324 in training: "[-] drilling business", "[fray] means near"
learned(T, outside, 0.972, 1.29) :- next(T, U), next(U, V), class(V, period_adjective).
% 5029 of 5197 in training: "[Net] sales for", "[militant] supporters in"
learned(T, outside, 0.968, 0.32) :- next(T, U), shape(U, x), next(U, V), class(V, preposition).
% 303 of 321 in training: "10 [%] from 20", "night [of] Oct. 23"
learned(T, outside, 0.944, 0.97) :- prev(T, U), class(U, time_related), next(T, V), next(V, W),
    shape(W, dd), \+ class(T, time_word).
% 833 of 901 in training: "gone [to]", "nine [other]"
learned(T, outside, 0.925, 0.77) :- prev(T, U), suffix(U, V), memberchk(V, [ne, ot]).
% 613 of 642 in training: ", [his] little half", "is [n't] putting any"
learned(T, outside, 0.955, 0.46) :- next(T, U), next(U, V), class(V, quantifier),
    \+ (prev(T, W), class(W, time_word)).
% 31 of 45 in training: "filed [jointly]", "was [instantly]"
learned(T, outside, 0.689, 1.61) :- suffix(T, ntly), prev(T, U), shape(U, x).
% 1373 of 1407 in training: "[or] 37 cents", "[value] of $"
learned(T, outside, 0.976, 0.97) :- next(T, U), next(U, V), class(V, currency).
% 4 of 5 in training: "[quarter] of its", "[quarters] of its"
learned(T, outside, 0.8, 1.43) :- class(T, ambiguous), next(T, U), next(U, V), word(V, its).
% 2264 of 2301 in training: "its [acquisition] of", "large [demonstration] in"
learned(T, outside, 0.984, 1.07) :- suffix(T, U), memberchk(U, [ion, tes]).
% 179 of 196 in training: "[for] this"
learned(T, outside, 0.913, 0.77) :- shape(T, x), next(T, U), word(U, this).
% 41 of 84 in training: "a [fall] .", "a [fiscal] year"
learned(T, outside, 0.488, 0.88) :- class(T, time_phrase_first), suffix(T, l).
% 1388 of 1401 in training: "And [while] there was", "and [it] was instantly"
learned(T, outside, 0.991, 0.64) :- prev(T, U), word(U, and), next(T, V), next(V, W),
    class(W, usually_lower_case).
% 239 of 254 in training: "said [one] of", "to [one] of"
learned(T, outside, 0.941, 0.69) :- class(T, modifier), prefix(T, on).
% 786 of 810 in training: "Co. [According]", "Force [Base]"
learned(T, outside, 0.97, 1.11) :- class(T, usually_lower_case), shape(T, 'Xx'), prev(T, U),
    flag(U, initial_cap).
% 488 of 492 in training: "[Diane] ?", "a [telephone] interview"
learned(T, outside, 0.992, 0.93) :- suffix(T, ne), \+ class(T, time_phrase).
% 1626 of 1683 in training: "a [food] services", "a [foreign] country"
learned(T, outside, 0.966, 0.86) :- prefix(T, fo).
% 508 of 560 in training: "to make [the] anti", "to run [the] studio"
learned(T, outside, 0.907, 0.43) :- class(T, time_related), prev(T, U), prev(U, V), word(V, to),
    \+ (next(T, W), class(W, modifier)).
% 682 of 749 in training: "another [country]", "several [nationwide]"
learned(T, outside, 0.911, 0.69) :- prev(T, U), class(U, quantifier).
% 24 of 48 in training: "[This] Week", "[Twentieth] Century"
learned(T, outside, 0.5, 1.75) :- next(T, U), shape(U, 'Xx'), ahead(T, V), class(V, time_unit).
% 1377 of 1401 in training: "fill [many] of", "pharmaceutical [company] said"
learned(T, outside, 0.983, 1.03) :- suffix(T, U), memberchk(U, ['000', any, ave, ded, ily]).
% 1188 of 1220 in training: "2020 for [reception]", "quarter earnings [will]"
learned(T, outside, 0.974, 0.47) :- shape(T, x), prev(T, U), class(U, usually_lower_case),
    prev(U, V), class(V, time_phrase_last), \+ class(T, time_phrase_first).
% 81 of 158 in training: "each [of]", "each [will]"
learned(T, outside, 0.513, 0.69) :- prev(T, U), class(U, each).
% 708 of 826 in training: "a [face]", "one [foot]"
learned(T, outside, 0.857, 0.66) :- class(T, usually_lower_case), prefix(T, f), prev(T, U),
    class(U, modifier).
% 46 of 164 in training: "Thursday [night] for violating", "[that] second goal"
learned(T, outside, 0.28, 0.6) :- class(T, time_phrase), suffix(T, t), next(T, U), next(U, V),
    class(V, usually_lower_case), \+ (prev(T, W), class(W, modifier)).
% 25 of 119 in training: "[The] night", "[at] midday"
learned(T, outside, 0.21, 0.53) :- next(T, U), class(U, day_part), class(U, time_phrase).
% 46 of 50 in training: "[a] second", "[the] second"
learned(T, outside, 0.92, 1.06) :- next(T, U), class(U, time_phrase_last), word(U, second).
% 961 of 976 in training: "[of] the"
learned(T, outside, 0.985, 0.78) :- class(T, time_related), next(T, U), suffix(U, he),
    \+ class(T, time_word).
% 3147 of 3187 in training: "12 [for]", "400 [million]"
learned(T, outside, 0.987, 0.25) :- prev(T, U), flag(U, has_digit), \+ class(T, time_phrase),
    \+ class(T, time_word).
% 136 of 147 in training: "night [address]", "night [everyone]"
learned(T, outside, 0.925, 0.95) :- prev(T, U), class(U, day_part).
% 211 of 217 in training: "2.03 a [share]", "one of [the]"
learned(T, outside, 0.972, 1.69) :- suffix(T, e), prev(T, U), class(U, time_related), prev(U, V),
    class(V, numeral).
% 49 of 49 in training: "[,] a time", "[one] - time"
learned(T, outside, 1.0, 1.61) :- next(T, U), class(U, modifier), next(U, V), word(V, time).
% 121 of 130 in training: "[nearly] five", "[the] collective"
learned(T, outside, 0.931, 1.06) :- class(T, modifier), next(T, U), suffix(U, ve).
% 41 of 131 in training: "[sat] on", "[summer] on"
learned(T, outside, 0.313, 0.73) :- class(T, time_name), class(T, time_phrase_first), next(T, U),
    class(U, preposition).
% 652 of 1041 in training: "$ [100]", "August [11]"
learned(T, outside, 0.626, 0.2) :- prefix(T, '1'), \+ (prev(T, U), class(U, modifier)).
% 78 of 223 in training: "[March] held the", "[spring] at the"
learned(T, outside, 0.35, 0.47) :- class(T, time_name), class(T, time_phrase_first), next(T, U),
    next(U, V), class(V, time_related), class(V, usually_lower_case).
% 80 of 149 in training: "[hour] after", "[second] thought"
learned(T, outside, 0.537, 0.55) :- class(T, short_unit), next(T, U),
    class(U, usually_lower_case), \+ class(U, time_word).
% 471 of 709 in training: "[the] march downtown", "[unit] may plead"
learned(T, outside, 0.664, 0.3) :- next(T, U), next(U, V), shape(V, x), ahead(T, W),
    class(W, ambiguous).
% 817 of 1143 in training: "$ [37]", "the [28]"
learned(T, outside, 0.715, 0.16) :- shape(T, dd), \+ (prev(T, U), class(U, time_phrase_last)).
% 72 of 102 in training: "$ [60] million", "about [4] points"
learned(T, outside, 0.706, 0.96) :- letterless(T, U), memberchk(U, ['1973', '24', '4', '60']).
% 116 of 130 in training: "[flight] and", "[later] ,"
learned(T, outside, 0.892, 1.22) :- behind(T, U), class(U, short_unit),
    \+ (next(T, V), class(V, modifier)).
% 75 of 191 in training: "[quarter] of", "[year] -"
learned(T, outside, 0.393, 0.42) :- class(T, time_phrase_last), next(T, U), class(U, modifier),
    \+ class(T, time_phrase_first).
% 1503 of 1735 in training: "[for] that", "[for] the"
learned(T, outside, 0.866, 0.38) :- suffix(T, r), next(T, U), class(U, time_related).
% 1696 of 2208 in training: "be [due] on Nov.", "that [the] cause may"
learned(T, outside, 0.768, 0.16) :- shape(T, x), prev(T, U), shape(U, x), next(T, V), next(V, W),
    class(W, time_word).
% 5 of 8 in training: "The [night]", "the [night]"
learned(T, outside, 0.625, 1.56) :- word(T, night), prev(T, U), word(U, the).
% 33 of 49 in training: "platform [11]", "up [11] %"
learned(T, outside, 0.673, 1.07) :- letterless(T, U), memberchk(U, ['11', '1999']).
% 11 of 26 in training: "Don [Winter]", "question [now]"
learned(T, outside, 0.423, 1.01) :- class(T, time_phrase_last), prev(T, U), suffix(U, on).
% 12398 of 12401 in training: "285 [Toure] Drive", "of [Telerate] 's"
learned(T, outside, 1.0, 1.04) :- shape(T, 'Xx'), \+ class(T, time_related).
% 580 of 691 in training: "was [not] named", "would [not] turn"
learned(T, outside, 0.839, 0.68) :- prefix(T, n), suffix(T, t).
% 2241 of 2358 in training: "[from] Elian 's", "[gas] concern said"
learned(T, outside, 0.95, 0.39) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, ['\'s', /, said, year]).
% 3723 of 3757 in training: "[he] said .", "[to] stay ."
learned(T, outside, 0.991, 0.6) :- next(T, U), next(U, V), shape(V, '.'),
    \+ class(U, time_related).
% 1014 of 1017 in training: "$ [1.1]", "$ [44.875]"
learned(T, outside, 0.997, 1.2) :- prev(T, U), shape(U, V), memberchk(V, [$, 'd.dd']).
% 1157 of 1212 in training: "[at] Prudential -", "[international] tug -"
learned(T, outside, 0.955, 0.5) :- next(T, U), next(U, V), shape(V, W),
    memberchk(W, [-, /]).
% 228 of 327 in training: "and [10] other", "to [10] %"
learned(T, outside, 0.697, 0.56) :- shape(T, dd), suffix(T, '0').
% 9 of 11 in training: "first [quarterly]", "its [quarterly]"
learned(T, outside, 0.818, 1.19) :- form(T, quarterly), prev(T, U), shape(U, x).
% 570 of 571 in training: "[Travelers] estimated", "the [truth] ."
learned(T, outside, 0.998, 1.84) :- prefix(T, tr).
% 3897 of 3897 in training: "[,] a", "[,] which"
learned(T, outside, 1.0, 0.87) :- symbols(T, ','), next(T, U), class(U, usually_lower_case),
    \+ class(U, time_word).
% 629 of 865 in training: "[father] .", "[merger] ,"
learned(T, outside, 0.727, 0.54) :- shape(T, x), suffix(T, r), next(T, U), flag(U, punctuation).
% 88 of 96 in training: "[nearly] five", "[the] offensive"
learned(T, outside, 0.917, 0.79) :- class(T, time_related), next(T, U), suffix(U, ive).
% 5 of 8 in training: "low [70s] .", "the [90s] in"
learned(T, outside, 0.625, 0.57) :- class(T, decade), shape(T, ddx).
% 143 of 166 in training: "largest thus [far] in", "the Communist [takeover] in"
learned(T, outside, 0.861, 0.89) :- suffix(T, r), prev(T, U), prev(U, V), shape(V, x), next(T, W),
    class(W, preposition), \+ class(T, modifier).
% 1775 of 1820 in training: "Stock Exchange [composite] trading", "connection with [the] shooting"
learned(T, outside, 0.975, 0.63) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), suffix(W, ing), \+ class(T, time_word).
% 43 of 160 in training: "[1604] for", "[sat] on"
learned(T, outside, 0.269, 0.52) :- class(T, time_name), next(T, U), class(U, preposition).
% 90 of 134 in training: "[day] on", "[trading] on"
learned(T, outside, 0.672, 0.78) :- class(T, time_related), next(T, U), word(U, V),
    memberchk(V, [as, on]).
% 455 of 459 in training: "10 [-] a", "2 [million] to"
learned(T, outside, 0.991, 0.84) :- class(T, modifier), prev(T, U), flag(U, all_digits),
    \+ (next(T, V), class(V, time_phrase)).
% 164 of 172 in training: "Your [order]", "our [customers]"
learned(T, outside, 0.953, 0.68) :- prev(T, U), suffix(U, ur), \+ class(T, time_word).
% 13 of 22 in training: "[1523] departs", "[1995] tickets"
learned(T, outside, 0.591, 0.99) :- class(T, time_word), next(T, U), class(U, usually_lower_case),
    suffix(U, ts).
% 1175 of 1205 in training: "Fri. [Pipeline] for next", "may [seek] control of"
learned(T, outside, 0.975, 0.51) :- prev(T, U), class(U, time_phrase_last), next(T, V),
    next(V, W), class(W, usually_lower_case), \+ class(V, modifier).
% 8847 of 9094 in training: "America [said] some", "Times [said] in"
learned(T, outside, 0.973, 0.32) :- prefix(T, U), memberchk(U, [ca, co, le, on, sa, se, su, ta,
    wa]).
% 29 of 48 in training: "celebrate [its] 50th", "in [the] 90s"
learned(T, outside, 0.604, 0.67) :- next(T, U), shape(U, ddx),
    \+ (prev(T, V), class(V, time_phrase_first)).
% 350 of 513 in training: "to [39] after", "to [Cuba] before"
learned(T, outside, 0.682, 0.43) :- ahead(T, U), class(U, offset).
% 1468 of 1620 in training: "[Paris] Tuesday", "[is] 1440"
learned(T, outside, 0.906, 0.22) :- next(T, U), class(U, time_name), \+ class(T, modifier),
    \+ class(T, time_phrase_first).
% 3165 of 3255 in training: "[by] protest groups", "[extraordinary] charges in"
learned(T, outside, 0.972, 0.43) :- suffix(T, y), next(T, U), next(U, V), shape(V, x),
    \+ class(T, time_phrase_first).
% 6 of 6 in training: "limits [any]", "units [annually]"
learned(T, outside, 1.0, 1.45) :- suffix(T, y), prev(T, U), suffix(U, its).
% 2128 of 2175 in training: "of [fasteners] also", "of [the] child"
learned(T, outside, 0.978, 0.51) :- prev(T, U), word(U, of),
    \+ (next(T, V), class(V, time_related)).
% 205 of 275 in training: "for [33,000] regular", "was [3.6] %"
learned(T, outside, 0.745, 0.74) :- class(T, time_related), prefix(T, '3').
% 5159 of 5877 in training: "[Inspector] Keith", "stock [for] each"
learned(T, outside, 0.878, 0.21) :- suffix(T, r).
% 2957 of 3116 in training: "to [issue]", "to [problems]"
learned(T, outside, 0.949, 0.2) :- prev(T, U), word(U, V), memberchk(V, ['2', friday, to, two]).
% 80 of 142 in training: "72 hours [after] his son", "an everyday [matter] for the"
learned(T, outside, 0.563, 1.05) :- suffix(T, ter), prev(T, U), prev(U, V), class(V, modifier),
    next(T, W), next(W, X), class(X, usually_lower_case).
% 38 of 38 in training: "[The] day", "[The] night"
learned(T, outside, 1.0, 1.19) :- form(T, 'The'), next(T, U), class(U, time_word).
% 1160 of 1187 in training: "contracts [for] Waertsilae", "his [four] sons"
learned(T, outside, 0.977, 0.81) :- prefix(T, fo), suffix(T, r).
% 9 of 9 in training: "1 / [8]", "3 / [8]"
learned(T, outside, 1.0, 1.4) :- letterless(T, '8'), prev(T, U), prev(U, V), class(V, numeral).
% 34 of 36 in training: "by [a] quarter", "in [a] quarter"
learned(T, outside, 0.944, 1.11) :- word(T, a), ahead(T, U), class(U, ambiguous).
% 13 of 23 in training: "[1523] departs", "[1995] tickets"
learned(T, outside, 0.565, 0.96) :- class(T, time_word), next(T, U), suffix(U, ts).
% 25 of 34 in training: "[11] %", "[11] Americans"
learned(T, outside, 0.735, 1.01) :- letterless(T, '11'), \+ (next(T, U), class(U, modifier)).
% 14 of 21 in training: "Retaliating [13] days", "up [13] %"
learned(T, outside, 0.667, 1.39) :- letterless(T, '13').
% 5 of 13 in training: "on Friday [night]", "on the [night]"
learned(T, outside, 0.385, 1.33) :- word(T, night), prev(T, U), prev(U, V), class(V, preposition).
% 785 of 792 in training: "[Gonzalez] would", "[provision] would"
learned(T, outside, 0.991, 0.55) :- next(T, U), suffix(U, ld).
% 2187 of 2203 in training: "from [a] letter", "in [a] fourth"
learned(T, outside, 0.993, 0.49) :- word(T, a), \+ class(T, time_phrase).
% 218 of 403 in training: "[a] 34", "[least] 74"
learned(T, outside, 0.541, 0.45) :- class(T, time_related), next(T, U), shape(U, dd).
% 491 of 563 in training: "2023 came [in] 6", "Friday more [on] a"
learned(T, outside, 0.872, 0.5) :- prev(T, U), prev(U, V), class(V, time_phrase), next(T, W),
    class(W, modifier), \+ class(T, time_phrase_first), \+ class(U, time_word).
% 93 of 223 in training: "[in] second", "[the] second"
learned(T, outside, 0.417, 0.34) :- next(T, U), class(U, short_unit).
% 401 of 466 in training: "to [the] United", "under [a] fixed"
learned(T, outside, 0.861, 0.5) :- class(T, time_related), prev(T, U),
    class(U, usually_lower_case), next(T, V), suffix(V, ed), \+ class(U, time_word).
% 90 of 109 in training: "hate group [crimes] last", "when Castro [announced] last"
learned(T, outside, 0.826, 0.63) :- prev(T, U), prev(U, V), shape(V, x), next(T, W),
    word(W, last).
% 1223 of 1238 in training: "[chip] may", "[to] June"
learned(T, outside, 0.988, 0.6) :- shape(T, x), next(T, U), class(U, time_name),
    \+ class(T, modifier), \+ class(T, time_phrase_first).
% 836 of 882 in training: "[the] streets of", "[the] withdrawal of"
learned(T, outside, 0.948, 0.41) :- class(T, determiner), next(T, U), next(U, V), word(V, of).
% 5277 of 5282 in training: "\" [an] effective headcount", "`` [proceed] with all"
learned(T, outside, 0.999, 0.43) :- prev(T, U), flag(U, punctuation), next(T, V), next(V, W),
    class(W, usually_lower_case), \+ class(T, time_phrase), \+ class(U, modifier).
% 665 of 853 in training: "$ [15] million", "rose [27] %"
learned(T, outside, 0.78, 0.47) :- suffix(T, U), memberchk(U, ['3', '5', '7']).
% 1410 of 1447 in training: "Day drew [a]", "Nov. 22 [.]"
learned(T, outside, 0.974, 0.26) :- prev(T, U), prev(U, V), class(V, time_name),
    \+ class(T, time_phrase).
% 152 of 152 in training: "one of [only]", "one thing [,]"
learned(T, outside, 1.0, 1.03) :- prev(T, U), prev(U, V), word(V, one), \+ class(T, time_word).
% 9823 of 9937 in training: "[Nationwide] Bank", "[in] Washington"
learned(T, outside, 0.989, 0.25) :- next(T, U), shape(U, 'Xx'), \+ class(U, time_phrase_last).
% 56 of 76 in training: "[The] second", "[an] hour"
learned(T, outside, 0.737, 0.71) :- class(T, determiner), next(T, U), class(U, short_unit).
% 9 of 10 in training: "[group] owns 1,534,600", "[volume] of 3,609,800"
learned(T, outside, 0.9, 1.74) :- next(T, U), next(U, V), shape(V, 'd,ddd,ddd').
% 14515 of 14521 in training: "es [Salaam] since", "in [Toronto] ."
learned(T, outside, 1.0, 0.71) :- flag(T, initial_cap), \+ class(T, time_related).
% 256 of 281 in training: "'s [only] abortion", ", [mainly] to"
learned(T, outside, 0.911, 1.1) :- suffix(T, U), memberchk(U, [nly, ust]).
% 45 of 54 in training: "[He] talks", "[the] talks"
learned(T, outside, 0.833, 0.99) :- suffix(T, e), next(T, U), suffix(U, ks).
% 215 of 242 in training: "[from] the FBI", "[portion] of OTC"
learned(T, outside, 0.888, 1.23) :- next(T, U), class(U, time_related), next(U, V),
    shape(V, 'XX').
% 1406 of 1417 in training: "$ [52.25]", "$ [6.6]"
learned(T, outside, 0.992, 1.38) :- prev(T, U), class(U, currency).
% 18 of 27 in training: "profits [annually]", "seats [1850]"
learned(T, outside, 0.667, 0.75) :- class(T, time_word), prev(T, U), suffix(U, ts).
% 220 of 311 in training: "[1000] seats .", "[370] million ."
learned(T, outside, 0.707, 0.6) :- class(T, time_related), flag(T, has_digit), next(T, U),
    next(U, V), shape(V, '.').
% 65 of 323 in training: "[-] year", "[last] year"
learned(T, outside, 0.201, 0.26) :- class(T, time_phrase), next(T, U), suffix(U, ar).
% 253 of 431 in training: "ground [war] would", "to [hear] arguments"
learned(T, outside, 0.587, 0.46) :- suffix(T, ar), prev(T, U), shape(U, x),
    \+ (next(T, V), class(V, modifier)).
% 712 of 734 in training: "month that [only] Elian 's", "part of [the] company 's"
learned(T, outside, 0.97, 0.46) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), next(W, X), shape(X, '\'x').
% 945 of 958 in training: "% [of] the", "many [of] the"
learned(T, outside, 0.986, 0.54) :- class(T, time_related), next(T, U), suffix(U, he),
    \+ class(T, time_word), \+ (prev(T, V), class(V, time_phrase_first)).
% 191 of 209 in training: "$ [20] million in", "or [23] cents a"
learned(T, outside, 0.914, 0.58) :- flag(T, all_digits_or_dots), prefix(T, '2'), next(T, U),
    next(U, V), class(V, usually_lower_case), \+ (prev(T, W), class(W, time_related)).
% 32 of 39 in training: "employed [2100] people", "of [1900] nautical"
learned(T, outside, 0.821, 0.56) :- class(T, year), suffix(T, '00').
% 800 of 805 in training: "it [would] have", "you [we] believe"
learned(T, outside, 0.994, 0.73) :- next(T, U), suffix(U, ve),
    \+ (prev(T, V), class(V, time_related)).
% 29 of 149 in training: "at [least] several years", "at [least] two more"
learned(T, outside, 0.195, 0.64) :- class(T, time_phrase), suffix(T, t), prev(T, U), shape(U, x),
    next(T, V), next(V, W), class(W, time_related).
% 697 of 697 in training: "production [contract] with", "the [condition] of"
learned(T, outside, 1.0, 1.19) :- prefix(T, U), memberchk(U, [con, end]).
% 2593 of 2813 in training: "[Mobil] Corp. earlier", "[free] from 9:00"
learned(T, outside, 0.922, 0.18) :- next(T, U), next(U, V), class(V, time_phrase_first),
    class(V, time_related), \+ class(U, modifier).
% 235 of 266 in training: "10 % [from] 20", "52 , [and] the"
learned(T, outside, 0.883, 0.52) :- prev(T, U), prev(U, V), shape(V, dd), next(T, W),
    class(W, time_related).
% 9 of 36 in training: "[early] 1990s", "[late] 30s"
learned(T, outside, 0.25, 0.56) :- next(T, U), class(U, decade).
% 57 of 112 in training: "company 's [finest]", "minute to [spot]"
learned(T, outside, 0.509, 0.35) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    ahead(T, W), class(W, short_unit), class(W, singular_unit).
% 212 of 235 in training: "a [stroke] , \"", "more [pristine] . ''"
learned(T, outside, 0.902, 0.56) :- prev(T, U), class(U, time_related), next(T, V), next(V, W),
    shape(W, '"').
% 2411 of 2415 in training: "francs [(] $", "million [Canadian] dollars"
learned(T, outside, 0.998, 0.41) :- ahead(T, U), class(U, currency),
    \+ class(T, time_phrase_first).
% 141 of 157 in training: "[of] prime", "[the] same"
learned(T, outside, 0.898, 0.51) :- class(T, time_related), next(T, U), suffix(U, me).
% 3012 of 3388 in training: "condemnations [that] are", "for [$] 30"
learned(T, outside, 0.889, 0.18) :- form(T, U), memberchk(U, [$, '1500', '1987', '1995', '2',
    '2000', '4', '6', ?, 'August', 'Winter', four, last, least, on, quarters, recently, sat,
    second, that, three, trading]).
% 8 of 19 in training: "[The] night", "[the] eve"
learned(T, outside, 0.421, 0.82) :- word(T, the), next(T, U), class(U, day_part).
% 3051 of 3136 in training: "- reduction [moves]", "and a [belief]"
learned(T, outside, 0.973, 0.35) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [-, and, wait]).
% 380 of 383 in training: ", [and] how many", "sovereignty [and] will of"
learned(T, outside, 0.992, 0.76) :- prefix(T, an), next(T, U), next(U, V), class(V, time_related),
    \+ (prev(T, W), class(W, time_phrase)).
% 760 of 807 in training: "6 - [year] -", "million of [its] 4.9"
learned(T, outside, 0.942, 0.49) :- prev(T, U), prev(U, V), class(V, numeral), next(T, W),
    class(W, modifier).
% 889 of 930 in training: "month [,]", "with [a]"
learned(T, outside, 0.956, 0.58) :- prev(T, U), suffix(U, th), \+ class(U, time_phrase_first).
% 2413 of 2418 in training: "( [US] $", "net [loss] of"
learned(T, outside, 0.998, 0.44) :- ahead(T, U), class(U, currency).
% 32 of 58 in training: "employed [2100] people", "of [1900] nautical"
learned(T, outside, 0.552, 0.58) :- class(T, time_name), suffix(T, '00').
% 244 of 258 in training: "[major] factor in", "[under] duress from"
learned(T, outside, 0.946, 1.48) :- suffix(T, r), next(T, U), next(U, V), class(V, preposition).
% 691 of 710 in training: "is a [Communist]", "is the [parent]"
learned(T, outside, 0.973, 0.55) :- prev(T, U), prev(U, V), word(V, is), \+ class(T, modifier).
% 15 of 27 in training: "[,] 11am", "[late] 30s"
learned(T, outside, 0.556, 0.67) :- next(T, U), class(U, time_phrase), shape(U, ddx).
% 3402 of 4289 in training: "92.2 [million] ,", "least [217] lives"
learned(T, outside, 0.793, 0.07) :- class(T, numeral).
% 165 of 214 in training: "down [37.5]", "down [75]"
learned(T, outside, 0.771, 0.68) :- suffix(T, '5'), prev(T, U), shape(U, x).
% 459 of 497 in training: "around [at] 1400", "of [$] 763"
learned(T, outside, 0.924, 0.21) :- prev(T, U), class(U, time_related), next(T, V),
    flag(V, all_digits), \+ class(T, time_phrase).
% 3559 of 3631 in training: "$ [158,666] ,", "shooting [and] abortion"
learned(T, outside, 0.98, 0.27) :- prefix(T, U), memberchk(U, ['15', an, ch, pa]).
% 1416 of 1416 in training: "[10] %", "[37] cents"
learned(T, outside, 1.0, 1.96) :- next(T, U), class(U, currency).
% 197 of 298 in training: "name [far] and wide", "still [far] too early"
learned(T, outside, 0.661, 0.58) :- suffix(T, ar), prev(T, U), shape(U, x), next(T, V),
    next(V, W), class(W, usually_lower_case).
% 3772 of 3933 in training: "[are] in talks", "[involved] in antiabortion"
learned(T, outside, 0.959, 0.23) :- next(T, U), class(U, preposition), next(U, V),
    class(V, usually_lower_case), \+ class(T, modifier).
% 302 of 399 in training: "at [the]", "at [this]"
learned(T, outside, 0.757, 0.29) :- class(T, time_related), prev(T, U), word(U, at).
% 216 of 286 in training: "year [,] with", "year [-] old"
learned(T, outside, 0.755, 0.4) :- prev(T, U), class(U, time_phrase), suffix(U, ar),
    \+ (next(T, V), class(V, modifier)).
% 592 of 610 in training: "[cutting] his", "[making] his"
learned(T, outside, 0.97, 0.5) :- shape(T, x), next(T, U), suffix(U, is).
% 1159 of 1243 in training: "[,] including 12", "[to] about 12"
learned(T, outside, 0.932, 0.18) :- next(T, U), next(U, V), shape(V, W),
    memberchk(W, ['(', dd]).
% 1041 of 1115 in training: ", [citing] a", "legal [standing] in"
learned(T, outside, 0.934, 0.52) :- suffix(T, U), memberchk(U, [',000', cond, ding, gust, ting,
    utes]).
% 38 of 41 in training: "[a] quarter", "[a] second"
learned(T, outside, 0.927, 0.71) :- word(T, a), next(T, U), class(U, ambiguous).
% 7 of 8 in training: "than [1099] .", "to [1010] AM"
learned(T, outside, 0.875, 1.36) :- class(T, year), prefix(T, '10').
% 9 of 14 in training: "added [1800] entries", "from [1890] to"
learned(T, outside, 0.643, 1.02) :- prefix(T, '18'), suffix(T, '0').
% 356 of 458 in training: "[after] Clinton met", "[after] the spinoff"
learned(T, outside, 0.777, 0.42) :- suffix(T, ter), next(T, U), next(U, V),
    class(V, usually_lower_case).
% 1636 of 1679 in training: "likelihood [that] either", "other [than] the"
learned(T, outside, 0.974, 0.49) :- prefix(T, U), memberchk(U, ['200', sea, sta, tha]).
% 813 of 965 in training: "a [federal]", "million [from]"
learned(T, outside, 0.842, 0.36) :- prefix(T, f), prev(T, U), class(U, modifier).
% 1375 of 1500 in training: "[for] 33,000", "[for] the"
learned(T, outside, 0.917, 0.32) :- suffix(T, r), next(T, U), class(U, modifier).
% 70 of 78 in training: "[-] counter trading", "[-] drilling business"
learned(T, outside, 0.897, 0.66) :- class(T, time_related), next(T, U), next(U, V),
    class(V, period_adjective).
% 450 of 645 in training: "[on] Tuesday 2nd", "[through] Nov. 17"
learned(T, outside, 0.698, 0.18) :- next(T, U), class(U, time_word), next(U, V),
    class(V, modifier).
% 719 of 740 in training: "[textile] company 's", "[the] boy 's"
learned(T, outside, 0.972, 0.32) :- shape(T, x), next(T, U), next(U, V), word(V, '\'s').
% 27 of 28 in training: "10,000 units [annually]", "a protest [rally]"
learned(T, outside, 0.964, 0.9) :- suffix(T, lly), prev(T, U), prev(U, V), class(V, time_related).
% 2416 of 2424 in training: ", [and] it", "Group [and] Cara"
learned(T, outside, 0.997, 0.4) :- prefix(T, an), \+ class(T, time_phrase).
% 3981 of 4161 in training: "[agreed] in principle", "[category] from the"
learned(T, outside, 0.957, 0.18) :- next(T, U), class(U, preposition), next(U, V),
    class(V, usually_lower_case).
% 128 of 128 in training: "[expire] last", "[it] last"
learned(T, outside, 1.0, 1.03) :- next(T, U), word(U, last), \+ class(T, time_related).
% 1119 of 1122 in training: "- waste [cleanup] ,", "- year [-] old"
learned(T, outside, 0.997, 0.58) :- prev(T, U), prev(U, V), shape(V, -), \+ class(T, time_phrase),
    \+ (next(T, W), class(W, time_phrase_last)).
% 315 of 319 in training: "director [of] corporate", "which [will] celebrate"
learned(T, outside, 0.987, 0.6) :- next(T, U), suffix(U, ate),
    \+ (prev(T, V), class(V, modifier)).
% 1280 of 1412 in training: "said [.]", "said [Sergio]"
learned(T, outside, 0.907, 0.37) :- prev(T, U), suffix(U, V), memberchk(V, [aid, ays, ery]).
% 39 of 39 in training: "[-] year -"
learned(T, outside, 1.0, 1.73) :- flag(T, punctuation), next(T, U), word(U, year), next(U, V),
    shape(V, -).
% 70 of 351 in training: "- [year]", "last [year]"
learned(T, outside, 0.199, 0.26) :- class(T, time_phrase_last), prefix(T, yea), prev(T, U),
    class(U, modifier).
% 221 of 231 in training: "[a] 3", "[by] 6"
learned(T, outside, 0.957, 0.52) :- class(T, usually_lower_case), next(T, U), shape(U, d).
% 217 of 218 in training: "nearly [1.8] million", "rose [6.7] %"
learned(T, outside, 0.995, 1.31) :- shape(T, 'd.d').
% 9 of 43 in training: "all [day]", "some [1700]"
learned(T, outside, 0.209, 0.47) :- class(T, time_word), prev(T, U), class(U, quantifier).
% 2095 of 2436 in training: "1000 [seats]", "9 [%]"
learned(T, outside, 0.86, 0.12) :- prev(T, U), flag(U, all_digits).
% 545 of 627 in training: "Zanzibar [.]", "year [had] sales"
learned(T, outside, 0.869, 0.29) :- prev(T, U), suffix(U, ar),
    \+ (next(T, V), class(V, modifier)).
% 37 of 53 in training: "[Winter] is", "[fall] five"
learned(T, outside, 0.698, 0.41) :- class(T, season), next(T, U), class(U, usually_lower_case).
% 947 of 953 in training: "[But] the", "foot [below] the"
learned(T, outside, 0.994, 0.49) :- prefix(T, b), next(T, U), class(U, time_related),
    \+ (prev(T, V), class(V, time_phrase)).
% 30 of 64 in training: "[night] of", "[sat] with"
learned(T, outside, 0.469, 0.6) :- class(T, time_word), suffix(T, t), next(T, U),
    class(U, usually_lower_case).
% 18 of 19 in training: "1980s and [early]", "90s in [Phoenix]"
learned(T, outside, 0.947, 0.71) :- prev(T, U), prev(U, V), class(V, decade).
% 573 of 586 in training: "a [match] between", "be [narrowing] even"
learned(T, outside, 0.978, 0.34) :- class(T, usually_lower_case), prev(T, U),
    class(U, usually_lower_case), next(T, V), suffix(V, en).
% 142 of 236 in training: "invited [everyone] to", "sells [everything] from"
learned(T, outside, 0.602, 0.69) :- prefix(T, U), memberchk(U, ['201', eve]).
% 7 of 17 in training: "[recently] announced", "[recently] extended"
learned(T, outside, 0.412, 0.63) :- form(T, recently), next(T, U), class(U, usually_lower_case).
% 280 of 282 in training: "and [chief] executive", "they [would] give"
learned(T, outside, 0.993, 0.73) :- next(T, U), suffix(U, ive),
    \+ (prev(T, V), class(V, time_related)).
% 331 of 334 in training: "to exploit [the]", "to redeem [the]"
learned(T, outside, 0.991, 0.78) :- prefix(T, th), prev(T, U), prev(U, V), word(V, to).
% 176 of 222 in training: "[Geraldine] Brooks", "[their] hooks"
learned(T, outside, 0.793, 0.85) :- next(T, U), suffix(U, ks), \+ class(U, time_phrase_first).
% 742 of 760 in training: "mere fact [that]", "was reviewing [that]"
learned(T, outside, 0.976, 0.62) :- prefix(T, tha), prev(T, U), prev(U, V), shape(V, x).
% 345 of 445 in training: "[consumer] - products", "[stepmother] , his"
learned(T, outside, 0.775, 0.46) :- suffix(T, r), next(T, U), flag(U, punctuation), next(U, V),
    class(V, usually_lower_case).
% 1031 of 1032 in training: "was [that] they", "week [that] once"
learned(T, outside, 0.999, 1.23) :- prefix(T, tha), \+ class(T, time_phrase).
% 29 of 35 in training: "[6] - year"
learned(T, outside, 0.829, 1.55) :- word(T, '6'), next(T, U), next(U, V), class(V, time_related).
% 82 of 84 in training: "[a] 25", "[a] recent"
learned(T, outside, 0.976, 0.85) :- word(T, a), next(T, U), class(U, time_phrase_first).
% 8 of 30 in training: "agreement [follows] months", "is [6] months"
learned(T, outside, 0.267, 0.5) :- next(T, U), word(U, months),
    \+ (prev(T, V), class(V, time_related)).
% 61 of 115 in training: "that Elian [,]", "the bonds [because]"
learned(T, outside, 0.53, 0.58) :- prev(T, U), prev(U, V), class(V, modifier), ahead(T, W),
    class(W, offset).
% 1787 of 1818 in training: "the car [of] a", "this month [,] a"
learned(T, outside, 0.983, 0.35) :- prev(T, U), prev(U, V), class(V, time_related), next(T, W),
    class(W, determiner).
% 31 of 31 in training: "[million] shares", "[new] shares"
learned(T, outside, 1.0, 1.0) :- next(T, U), suffix(U, res), behind(T, V), class(V, preposition).
% 34 of 175 in training: "[about] 10:35 a.m.", "[august] body of"
learned(T, outside, 0.194, 0.41) :- class(T, time_phrase), suffix(T, t), next(T, U), next(U, V),
    class(V, time_related).
% 18 of 25 in training: "[1600] maps .", "[1998] cc ."
learned(T, outside, 0.72, 0.54) :- class(T, year), next(T, U), next(U, V), shape(V, '.').
% 5702 of 5843 in training: "[On] the Toronto", "[gynecologist] in Buffalo"
learned(T, outside, 0.976, 0.18) :- next(T, U), class(U, usually_lower_case), next(U, V),
    shape(V, 'Xx').
% 948 of 1000 in training: "[events] in", "[marked] by"
learned(T, outside, 0.948, 0.41) :- prefix(T, U), memberchk(U, [ev, ma]), next(T, V),
    class(V, usually_lower_case).
% 151 of 151 in training: "[during] the", "[to] the"
learned(T, outside, 1.0, 0.78) :- next(T, U), class(U, determiner), ahead(T, V),
    class(V, ambiguous).
% 9 of 19 in training: "with [1500]", "with [a]"
learned(T, outside, 0.474, 0.67) :- class(T, time_phrase_first), prev(T, U), suffix(U, th).
% 984 of 1515 in training: "[25] % of", "[million] , or"
learned(T, outside, 0.65, 0.1) :- class(T, time_related), next(T, U), flag(U, punctuation),
    next(U, V), class(V, usually_lower_case).
% 1951 of 1953 in training: "[2.3] billion", "[for] information"
learned(T, outside, 0.999, 0.57) :- next(T, U), suffix(U, ion), \+ class(T, time_phrase).
% 1236 of 1281 in training: "[until] now", "[was] below"
learned(T, outside, 0.965, 0.16) :- next(T, U), suffix(U, V), memberchk(V, ['15', en, ow]).
% 574 of 695 in training: "[10] -", "[10] of"
learned(T, outside, 0.826, 0.16) :- class(T, time_related), suffix(T, '0'),
    \+ (next(T, U), class(U, time_phrase)).
% 200 of 225 in training: "$ [29] a share", "rose [25] cents to"
learned(T, outside, 0.889, 0.41) :- prefix(T, '2'), next(T, U), next(U, V),
    class(V, usually_lower_case), \+ (prev(T, W), class(W, time_related)).
% 2504 of 2571 in training: "quarter earnings [of]", "summer on [record]"
learned(T, outside, 0.974, 0.11) :- shape(T, x), prev(T, U), prev(U, V), class(V, time_phrase),
    \+ class(T, time_phrase), \+ class(T, time_word).
% 617 of 815 in training: "chemical [manufacturer] ,", "his [father] ,"
learned(T, outside, 0.757, 0.33) :- shape(T, x), suffix(T, r), next(T, U), flag(U, punctuation),
    \+ (prev(T, V), class(V, time_word)).
% 547 of 618 in training: "that [his]", "the [hopes]"
learned(T, outside, 0.885, 0.43) :- prefix(T, h), prev(T, U), class(U, time_related).
% 240 of 266 in training: "10 [-] a -", "19 [percent] knew that"
learned(T, outside, 0.902, 0.43) :- prev(T, U), shape(U, dd), next(T, V), next(V, W),
    class(W, time_related).
% 1986 of 1993 in training: "2.3 [billion] in", "the [region] ."
learned(T, outside, 0.996, 0.62) :- suffix(T, ion), \+ class(T, time_word).
% 131 of 147 in training: "after [the]"
learned(T, outside, 0.891, 0.4) :- class(T, usually_lower_case), prev(T, U), word(U, after).
% 96 of 107 in training: "[may] convince the", "[may] slow in"
learned(T, outside, 0.897, 0.69) :- word(T, may), next(T, U), next(U, V),
    class(V, usually_lower_case).
% 88 of 97 in training: "[family] in", "[family] of"
learned(T, outside, 0.907, 0.66) :- suffix(T, ily), next(T, U), class(U, usually_lower_case).
% 92 of 418 in training: "A [16]", "Psalm [23]"
learned(T, outside, 0.22, 0.29) :- flag(T, all_digits), prev(T, U), flag(U, initial_cap).
% 25 of 67 in training: "[about] five hours", "[last] 6 months"
learned(T, outside, 0.373, 0.44) :- class(T, time_phrase_first), shape(T, x), suffix(T, t),
    next(T, U), next(U, V), class(V, time_related).
% 23 of 24 in training: "BC [.]"
learned(T, outside, 0.958, 0.82) :- behind(T, U), class(U, era).
% 2491 of 2650 in training: "by [side] near the", "will [write] off about"
learned(T, outside, 0.94, 0.15) :- suffix(T, e), next(T, U), class(U, usually_lower_case),
    next(U, V), class(V, modifier), \+ (prev(T, W), class(W, time_phrase_first)).
% 404 of 473 in training: "for [each] preferred", "to [the] United"
learned(T, outside, 0.854, 0.29) :- class(T, time_related), prev(T, U),
    class(U, usually_lower_case), next(T, V), suffix(V, ed).
% 75 of 119 in training: "[25] billion of", "[25th] anniversary of"
learned(T, outside, 0.63, 0.84) :- prefix(T, '2'), next(T, U), next(U, V), class(V, time_related).
% 192 of 194 in training: "[-] emissions -", "[-] of -"
learned(T, outside, 0.99, 0.58) :- flag(T, punctuation), next(T, U), next(U, V), shape(V, -).
% 27 of 31 in training: "and [fall] of", "held [all] day"
learned(T, outside, 0.871, 0.59) :- class(T, time_phrase_first), suffix(T, ll).
% 1978 of 2019 in training: "Passport [expires] 17", "shares [and] 10,000"
learned(T, outside, 0.98, 0.14) :- class(T, usually_lower_case), next(T, U), class(U, numeral),
    \+ class(T, time_phrase), \+ (prev(T, V), class(V, time_word)).
% 672 of 681 in training: "is [a] Communist", "is [equal] to"
learned(T, outside, 0.987, 0.26) :- prev(T, U), word(U, is),
    \+ (next(T, V), class(V, time_related)).
% 93 of 256 in training: "[6] -"
learned(T, outside, 0.363, 0.19) :- class(T, time_phrase), next(T, U), shape(U, -).
% 22 of 88 in training: "in [the] days", "in [the] quarter"
learned(T, outside, 0.25, 0.19) :- prev(T, U), word(U, in), next(T, V), class(V, time_unit).
% 4664 of 4846 in training: "Media [Corp.] , New", "at [the] United States"
learned(T, outside, 0.962, 0.14) :- prev(T, U), class(U, usually_lower_case), next(T, V),
    next(V, W), shape(W, 'Xx'), \+ class(V, modifier).
% 215 of 287 in training: "year [-] old", "year [of] $"
learned(T, outside, 0.749, 0.4) :- prev(T, U), word(U, year), \+ (next(T, V), class(V, modifier)).
% 1458 of 1522 in training: "Friday 's [focus]", "year since [the]"
learned(T, outside, 0.958, 0.15) :- shape(T, x), prev(T, U), prev(U, V), class(V, time_word),
    \+ class(U, modifier).
% 816 of 852 in training: "with [Kopp]", "with [the]"
learned(T, outside, 0.958, 0.53) :- prev(T, U), suffix(U, th), \+ class(U, time_phrase_first),
    \+ class(U, time_word).
% 43 of 91 in training: "a [fall] .", "to [fall] back"
learned(T, outside, 0.473, 0.3) :- class(T, season).
% 218 of 225 in training: "quarter of [the]", "week , [the]"
learned(T, outside, 0.969, 0.84) :- word(T, the), prev(T, U), prev(U, V), class(V, time_word).
% 1901 of 1913 in training: "[based] exiles", "[told] employees"
learned(T, outside, 0.994, 0.41) :- next(T, U), suffix(U, es), \+ class(T, modifier).
% 53 of 70 in training: "[quarter] of the", "[year] - old"
learned(T, outside, 0.757, 0.56) :- class(T, time_phrase_last), suffix(T, r), next(T, U),
    class(U, modifier), next(U, V), class(V, usually_lower_case).
% 136 of 143 in training: "[poetry] every", "[which] each"
learned(T, outside, 0.951, 0.19) :- next(T, U), class(U, each).
% 583 of 795 in training: "$ [50] a", "than [250] people"
learned(T, outside, 0.733, 0.17) :- class(T, time_related), suffix(T, '0').
% 135 of 224 in training: "- [quarter] profitability test", "a [matter] of law"
learned(T, outside, 0.603, 0.38) :- suffix(T, ter), prev(T, U), class(U, time_related),
    next(T, V), next(V, W), class(W, usually_lower_case).
% 773 of 818 in training: "in the [boy] 's", "lease Waertsilae [Marine] 's"
learned(T, outside, 0.945, 0.21) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), shape(W, '\'x').
% 3613 of 3734 in training: "[filed] for bankruptcy", "[links] between the"
learned(T, outside, 0.968, 0.18) :- next(T, U), class(U, preposition), next(U, V),
    class(V, usually_lower_case), \+ class(T, modifier), \+ class(U, time_related).
% 1511 of 1550 in training: "of [the] agreement", "of [the] letter"
learned(T, outside, 0.975, 0.21) :- shape(T, x), prev(T, U), word(U, of),
    \+ (next(T, V), class(V, modifier)).
% 148 of 169 in training: "night [.]", "night [to] several"
learned(T, outside, 0.876, 0.38) :- behind(T, U), class(U, day_part).
% 1211 of 1231 in training: "the [Kuwaiti]", "the [Right]"
learned(T, outside, 0.984, 0.42) :- shape(T, 'Xx'), prev(T, U), class(U, determiner).
% 239 of 314 in training: "[25] cents .", "[60] Minutes ."
learned(T, outside, 0.761, 0.26) :- flag(T, all_digits_or_dots), next(T, U), next(U, V),
    shape(V, '.').
% 223 of 491 in training: "[after] - tax", "[after] the upper"
learned(T, outside, 0.454, 0.21) :- class(T, time_related), suffix(T, r), next(T, U), next(U, V),
    class(V, usually_lower_case), \+ class(T, modifier).
% 103 of 117 in training: "I [may] sell", "pressures [may] convince"
learned(T, outside, 0.88, 0.39) :- class(T, time_phrase_last), word(T, may).
% 57 of 59 in training: "prepare for [a] turnaround next", "president serves [a] six -"
learned(T, outside, 0.966, 1.03) :- word(T, a), prev(T, U), prev(U, V), shape(V, x), next(T, W),
    next(W, X), class(X, time_phrase), \+ class(T, time_phrase).
% 416 of 462 in training: "million of [other]", "the day [after]"
learned(T, outside, 0.9, 0.29) :- suffix(T, er), suffix(T, r), prev(T, U), prev(U, V),
    class(V, modifier), \+ class(T, time_word).
% 101 of 107 in training: "[may] hold", "[may] sell"
learned(T, outside, 0.944, 0.44) :- word(T, may), next(T, U), class(U, usually_lower_case).
% 802 of 817 in training: "1.37 [billion] .", "2.58 [billion] from"
learned(T, outside, 0.982, 0.52) :- class(T, multiplier).
% 383 of 386 in training: "have [been]", "have [had]"
learned(T, outside, 0.992, 0.44) :- prev(T, U), suffix(U, ave), \+ class(T, modifier).
% 1316 of 1356 in training: "$ 12.875 [,]", "$ 3 [million]"
learned(T, outside, 0.971, 0.29) :- prev(T, U), prev(U, V), class(V, currency).
% 3824 of 4029 in training: "any other [company] in the", "the assassin ['s] bullet that"
learned(T, outside, 0.949, 0.09) :- prev(T, U), prev(U, V), class(V, modifier), next(T, W),
    next(W, X), class(X, time_related), \+ class(T, time_phrase_last),
    \+ class(U, time_phrase_first).
% 119 of 160 in training: "[SECOND] ONE", "[several] computer"
learned(T, outside, 0.744, 0.35) :- class(T, time_related), prefix(T, se),
    \+ (next(T, U), class(U, time_phrase_last)).
% 73 of 76 in training: "after [the]"
learned(T, outside, 0.961, 0.51) :- class(T, determiner), prev(T, U), word(U, after).
% 143 of 144 in training: "though [some] military", "through [courage] and"
learned(T, outside, 0.993, 0.52) :- class(T, usually_lower_case), prev(T, U), suffix(U, gh),
    \+ (next(T, V), class(V, time_phrase)).
% 719 of 1472 in training: "from $ [1]", "they come [for]"
learned(T, outside, 0.488, 0.05) :- prev(T, U), prev(U, V), shape(V, x), ahead(T, W),
    class(W, singular_unit), \+ class(T, time_word), \+ class(U, time_phrase_last).
% 106 of 112 in training: "# [50] million", "its [50] %"
learned(T, outside, 0.946, 0.57) :- prefix(T, '5'), shape(T, dd).
% 68 of 73 in training: "[at] 4 a.m.", "[at] 6 a.m."
learned(T, outside, 0.932, 0.56) :- next(T, U), next(U, V), class(V, meridiem).
% 815 of 819 in training: "[That] is what", "see [that] edge eroded"
learned(T, outside, 0.995, 0.28) :- suffix(T, at), next(T, U), next(U, V),
    class(V, usually_lower_case), \+ (prev(T, W), class(W, modifier)).
% 29 of 36 in training: "[6] - year"
learned(T, outside, 0.806, 0.93) :- letterless(T, '6'), next(T, U), next(U, V),
    class(V, time_related).
% 2371 of 2428 in training: "[company] this", "[in] the"
learned(T, outside, 0.977, 0.07) :- class(T, usually_lower_case), shape(T, x), next(T, U),
    class(U, time_phrase), \+ class(T, time_related).
% 30 of 35 in training: "for [himself] .", "on [behalf] of"
learned(T, outside, 0.857, 0.52) :- suffix(T, lf), behind(T, U), class(U, preposition).
% 191 of 218 in training: "[offer] from", "[poster] from"
learned(T, outside, 0.876, 0.32) :- suffix(T, r), next(T, U), class(U, preposition),
    \+ class(T, modifier).
% 12 of 220 in training: "to [six] months", "was [twelve] years"
learned(T, outside, 0.055, 0.21) :- class(T, number_word), ahead(T, U), class(U, plural_unit).
% 3393 of 3678 in training: "brother ['s] opinions .", "may [be] replaced ."
learned(T, outside, 0.923, 0.05) :- next(T, U), next(U, V), shape(V, '.'), \+ class(T, time_word),
    \+ (prev(T, W), class(W, modifier)).
% 73 of 210 in training: "for [everything] .", "sells [everything] from"
learned(T, outside, 0.348, 0.35) :- prefix(T, U), memberchk(U, [ever, thir]).
% 30 of 30 in training: "early [,]", "early [trading]"
learned(T, outside, 1.0, 0.44) :- prev(T, U), word(U, early), \+ class(T, time_phrase).
% 25 of 25 in training: "[As] discussed earlier", "[Norton] announced earlier"
learned(T, outside, 1.0, 0.89) :- next(T, U), next(U, V), class(V, offset),
    class(V, time_phrase_first).
% 4195 of 4205 in training: ", [interviewed] and", "division [realized] higher"
learned(T, outside, 0.998, 0.89) :- suffix(T, U), memberchk(U, [ec, ed]).
% 678 of 730 in training: "any [are] appropriate", "some [recklessness] ,"
learned(T, outside, 0.929, 0.15) :- prev(T, U), class(U, quantifier),
    \+ (next(T, V), class(V, time_word)).
% 1626 of 1681 in training: "a [food] services", "a [foreign] country"
learned(T, outside, 0.967, 0.27) :- prefix(T, fo), \+ class(T, time_word).
% 116 of 152 in training: "each other [.]", "every Sun [without]"
learned(T, outside, 0.763, 0.33) :- prev(T, U), prev(U, V), class(V, each).
% 30 of 50 in training: "[its] 50th", "[the] 90s"
learned(T, outside, 0.6, 0.14) :- next(T, U), shape(U, ddx).
% 7 of 8 in training: "initial [quarterly]", "its [quarterly]"
learned(T, outside, 0.875, 0.87) :- form(T, quarterly), \+ (prev(T, U), class(U, modifier)).
% 4792 of 4926 in training: "London [market] , closed", "`` [Eliot] is going"
learned(T, outside, 0.973, 0.09) :- suffix(T, t), next(T, U), next(U, V),
    class(V, usually_lower_case), \+ (prev(T, W), class(W, modifier)).
% 2388 of 2446 in training: "[for] 72", "[release] third"
learned(T, outside, 0.976, 0.07) :- shape(T, x), next(T, U), class(U, time_phrase),
    \+ class(T, time_related).
% 447 of 713 in training: "1440 [KB]", "60 [Minutes]"
learned(T, outside, 0.627, 0.13) :- prev(T, U), class(U, time_phrase_first), flag(U, has_digit).
% 56 of 60 in training: "closes [after] Labor", "home [for] Christmas"
learned(T, outside, 0.933, 0.23) :- ahead(T, U), class(U, holiday), \+ class(T, time_word).
% 21 of 22 in training: "BC [.]", "BCE [.]"
learned(T, outside, 0.955, 0.51) :- prev(T, U), class(U, era).
% 8 of 106 in training: "and [last]", "said [last]"
learned(T, outside, 0.075, 0.39) :- class(T, time_phrase_first), form(T, last), prev(T, U),
    shape(U, x).
% 3888 of 4133 in training: "The bullet [bounced] off a", "of NCNB [Corp.] , of"
learned(T, outside, 0.941, 0.07) :- prev(T, U), prev(U, V), class(V, modifier), next(T, W),
    next(W, X), class(X, time_related), \+ class(T, time_phrase_last).
% 1043 of 1089 in training: "[Tanzania] killed 10", "[by] $ 50"
learned(T, outside, 0.958, 0.11) :- next(T, U), next(U, V), shape(V, dd), \+ class(T, time_word).
% 94 of 169 in training: "- [year] -", "1985 [for] a"
learned(T, outside, 0.556, 0.19) :- suffix(T, r), prev(T, U), class(U, time_phrase), next(T, V),
    class(V, modifier).
% 9 of 131 in training: "january [last] 6", "said [last] month"
learned(T, outside, 0.069, 0.28) :- class(T, time_phrase_first), form(T, last).
% 306 of 544 in training: "a [clear]", "thus [far]"
learned(T, outside, 0.562, 0.14) :- suffix(T, ar), prev(T, U), shape(U, x).
% 138 of 151 in training: "[floods] every", "[sales] every"
learned(T, outside, 0.914, 0.13) :- next(T, U), word(U, V), memberchk(V, [every, time]).
% 584 of 622 in training: "[the] right of", "[the] stock of"
learned(T, outside, 0.939, 0.23) :- word(T, the), next(T, U), next(U, V), word(V, of).
% 14 of 19 in training: "Bach [(] 1685", "which [half] may"
learned(T, outside, 0.737, 0.8) :- prev(T, U), suffix(U, ch), next(T, V), class(V, time_word).
% 1417 of 1417 in training: "10 [%] of", "to [$] 110.6"
learned(T, outside, 1.0, 0.79) :- class(T, currency).
% 1116 of 1216 in training: "[Amherst] police", "[suggest] the"
learned(T, outside, 0.918, 0.19) :- suffix(T, st), \+ (next(T, U), class(U, time_phrase_last)).
% 10 of 44 in training: "Sunday [night] memorial", "the [night] of"
learned(T, outside, 0.227, 0.26) :- class(T, time_phrase), word(T, night).
% 26 of 74 in training: "[about] five hours", "[sat] by the"
learned(T, outside, 0.351, 0.28) :- class(T, time_phrase_first), suffix(T, t), next(T, U),
    next(U, V), class(V, time_related).
% 839 of 843 in training: "[chemical] weapons", "[courageous] physicians"
learned(T, outside, 0.995, 0.3) :- next(T, U), suffix(U, ns), \+ class(T, time_phrase_first).
% 1136 of 1176 in training: "- quarter [net]", "- uncle [Lazaro]"
learned(T, outside, 0.966, 0.22) :- prev(T, U), prev(U, V), shape(V, -).
% 27 of 47 in training: "son [sat] with", "the [night] of"
learned(T, outside, 0.574, 0.28) :- class(T, time_word), suffix(T, t), next(T, U),
    class(U, usually_lower_case), \+ (prev(T, V), class(V, time_word)).
% 5009 of 5010 in training: ", [Calif.]", ", [as]"
learned(T, outside, 1.0, 0.23) :- prev(T, U), shape(U, ','), \+ class(T, time_phrase).
% 1452 of 1464 in training: "[board] today", "[has] 1999"
learned(T, outside, 0.992, 0.1) :- next(T, U), class(U, time_name), \+ class(T, time_phrase),
    \+ class(T, time_related).
% 8866 of 9041 in training: "[facing] a", "[while] the"
learned(T, outside, 0.981, 0.07) :- next(T, U), class(U, determiner).
% 1297 of 1308 in training: "have noted [a]", "share of [a]"
learned(T, outside, 0.992, 0.14) :- word(T, a), prev(T, U), prev(U, V), shape(V, x),
    \+ class(T, time_phrase).
% 5284 of 5296 in training: "talk [on]", "trading [on]"
learned(T, outside, 0.998, 0.08) :- class(T, preposition), prev(T, U),
    class(U, usually_lower_case), \+ class(T, time_phrase).
% 135 of 141 in training: "[happens] once every", "[in] which each"
learned(T, outside, 0.957, 0.34) :- next(T, U), next(U, V), class(V, each).
% 581 of 586 in training: "about the [decision]", "more terrorist [attacks]"
learned(T, outside, 0.991, 0.21) :- class(T, usually_lower_case), prev(T, U), prev(U, V),
    class(V, approximator), \+ class(T, time_phrase).
% 5699 of 5835 in training: "[the] United", "[the] company"
learned(T, outside, 0.977, 0.08) :- class(T, determiner), suffix(T, e),
    \+ (next(T, U), class(U, modifier)).
% 647 of 676 in training: "is on [record] as", "is subject [to] shareholder"
learned(T, outside, 0.957, 0.18) :- prev(T, U), prev(U, V), word(V, is),
    \+ (next(T, W), class(W, modifier)).
% 6 of 26 in training: "days [later] ,", "hour [later] ,"
learned(T, outside, 0.231, 0.27) :- class(T, time_phrase), form(T, later).
% 32 of 32 in training: "[6] -"
learned(T, outside, 1.0, 0.65) :- word(T, '6'), next(T, U), class(U, modifier).
% 94 of 139 in training: "- [year] -", "1985 [for] a"
learned(T, outside, 0.676, 0.25) :- suffix(T, r), prev(T, U), class(U, time_phrase), next(T, V),
    class(V, modifier), \+ class(V, time_phrase_last).
% 16336 of 16639 in training: "Maureen [Connelly] ,", "[About] 30"
learned(T, outside, 0.982, 0.08) :- flag(T, initial_cap), \+ class(T, time_phrase_first).
% 1700 of 1737 in training: "car [near] Slepian", "efforts [have] been"
learned(T, outside, 0.979, 0.08) :- prev(T, U), class(U, usually_lower_case), next(T, V),
    suffix(V, W), memberchk(W, [an, en]).
% 8475 of 8548 in training: "Heritage [common] at", "resolute [in] spelling"
learned(T, outside, 0.991, 0.09) :- suffix(T, n), \+ class(T, modifier).
% 5023 of 5089 in training: ", [thrift]", ", [who]"
learned(T, outside, 0.987, 0.12) :- prev(T, U), shape(U, ','), \+ class(T, time_phrase_last).
% 100 of 174 in training: "$ [500] million", "A [six] -"
learned(T, outside, 0.575, 0.12) :- class(T, numeral), ahead(T, U), class(U, singular_unit).
% 708 of 709 in training: "nickel [cadmium] and", "the [case] ."
learned(T, outside, 0.999, 0.58) :- class(T, usually_lower_case), prefix(T, ca).
% 790 of 790 in training: "$ [1.37] billion", "$ [100] million"
learned(T, outside, 1.0, 0.39) :- next(T, U), class(U, multiplier),
    \+ (prev(T, V), class(V, time_phrase)), \+ class(U, time_phrase).
% 9 of 212 in training: "Thirty [Years]", "five [years]"
learned(T, outside, 0.042, 0.13) :- class(T, plural_unit), prev(T, U), class(U, number_word).
% 260 of 274 in training: "half [share]", "time [respects]"
learned(T, outside, 0.949, 0.18) :- prev(T, U), class(U, period).
% 120 of 122 in training: "[for] each", "[poetry] every"
learned(T, outside, 0.984, 0.1) :- next(T, U), class(U, each), \+ class(T, time_related).
% 75 of 78 in training: "$ [132,000]", "at [1:25,000]"
learned(T, outside, 0.962, 0.31) :- suffix(T, '000'), \+ (prev(T, U), class(U, time_related)).
% 42 of 84 in training: "1980s [and] early", "in [the] 90s"
learned(T, outside, 0.5, 0.12) :- ahead(T, U), class(U, decade).
% 121 of 208 in training: "THE [SECOND] ONE", "per [second] ,"
learned(T, outside, 0.582, 0.17) :- class(T, time_related), prefix(T, se).
% 1997 of 2462 in training: "or [Gingrich] had", "the [three] executives"
learned(T, outside, 0.811, 0.05) :- suffix(T, U), memberchk(U, ['04', '55', '85', ar, ch, ee, gh,
    ne]).
% 5 of 37 in training: "low [70s] .", "the [90s] in"
learned(T, outside, 0.135, 0.1) :- class(T, decade).
% 3251 of 3450 in training: "- [style]", "of [the]"
learned(T, outside, 0.942, 0.04) :- shape(T, x), suffix(T, e), prev(T, U), class(U, time_related).
% 3 of 7 in training: "'s [1987]", "Invoice [1987]"
learned(T, outside, 0.429, 0.42) :- letterless(T, '1987'), \+ (prev(T, U), class(U, modifier)).
% 3440 of 3580 in training: "an [initiative]", "of [the]"
learned(T, outside, 0.961, 0.05) :- suffix(T, e), prev(T, U), class(U, time_related),
    \+ class(T, time_phrase_first).
% 3458 of 3682 in training: "an [initiative]", "the [dispute]"
learned(T, outside, 0.939, 0.04) :- suffix(T, e), prev(T, U), class(U, time_related).
% 318 of 342 in training: "[a] more", "[fuel] more"
learned(T, outside, 0.93, 0.08) :- next(T, U), suffix(U, ore).
% 3885 of 3949 in training: "[``] In all", "potential [bidder] for the"
learned(T, outside, 0.984, 0.08) :- next(T, U), class(U, preposition), next(U, V),
    class(V, usually_lower_case), \+ (prev(T, W), class(W, time_phrase)).
% 147 of 158 in training: "high [of]", "through [courage]"
learned(T, outside, 0.93, 0.16) :- class(T, usually_lower_case), prev(T, U), suffix(U, gh).
% 993 of 1270 in training: "a [cost]", "the [largest]"
learned(T, outside, 0.782, 0.07) :- suffix(T, U), memberchk(U, [st, ur]), prev(T, V),
    class(V, usually_lower_case).
% 1783 of 1797 in training: "[dire] travel", "[share] of"
learned(T, outside, 0.992, 0.09) :- suffix(T, re), \+ (next(T, U), class(U, time_phrase)).
% 70 of 70 in training: "annually [.]", "monthly [and]"
learned(T, outside, 1.0, 0.36) :- prev(T, U), class(U, frequency).
% 4998 of 5149 in training: ", Gerald [Ratner]", ", if [any]"
learned(T, outside, 0.971, 0.06) :- prev(T, U), prev(U, V), shape(V, ',').
% 2146 of 2152 in training: "'s [being]", "shares [outstanding]"
learned(T, outside, 0.997, 0.14) :- suffix(T, ing), \+ class(T, time_phrase_last),
    \+ (prev(T, U), class(U, modifier)).
% 9342 of 9933 in training: "23.5 [million] )", "the [murder] ,"
learned(T, outside, 0.941, 0.03) :- prefix(T, U), memberchk(U, ['3', g, h, m]).
% 858 of 864 in training: "[that] happens in", "[that] unit immediately"
learned(T, outside, 0.993, 0.11) :- suffix(T, at), next(T, U), next(U, V),
    class(V, usually_lower_case).
% 1078 of 1096 in training: "If [that] 's", "consider [that] as"
learned(T, outside, 0.984, 0.07) :- suffix(T, at).
% 326 of 344 in training: "[and] injury .", "[diluted] shares ."
learned(T, outside, 0.948, 0.1) :- suffix(T, d), next(T, U), next(U, V), shape(V, '.').
% 116 of 158 in training: "Catholic [minority] demanded", "ensure [minimal] resistance"
learned(T, outside, 0.734, 0.09) :- prefix(T, min).
% 932 of 950 in training: "completion [of] the", "offices [of] the"
learned(T, outside, 0.981, 0.07) :- class(T, time_related), class(T, usually_lower_case),
    next(T, U), suffix(U, he), \+ (prev(T, V), class(V, time_phrase_first)).
% 540 of 544 in training: "hrs with [the]", "years , [the]"
learned(T, outside, 0.993, 0.09) :- suffix(T, e), prev(T, U), prev(U, V), class(V, time_phrase),
    \+ class(T, time_phrase), \+ class(T, time_word).
% 49 of 98 in training: "[on] Memorial", "[on] Yom"
learned(T, outside, 0.5, 0.08) :- next(T, U), class(U, holiday).
% 12443 of 12455 in training: "Dow [Jones] does", "es [Salaam] is"
learned(T, outside, 0.999, 0.06) :- shape(T, 'Xx'), \+ class(T, modifier), \+ class(T, time_word).
% 536 of 582 in training: "10 [Most] Wanted List", "20 [million] in loan"
learned(T, outside, 0.921, 0.05) :- prev(T, U), shape(U, dd), next(T, V), next(V, W),
    class(W, usually_lower_case), \+ class(V, time_phrase_last).
% 575 of 589 in training: "Iraqi [leader] made several", "dozen [classmates] and some"
learned(T, outside, 0.976, 0.19) :- next(T, U), next(U, V), class(V, quantifier),
    \+ class(T, modifier), \+ (prev(T, W), class(W, time_word)).
% 564 of 568 in training: "about a [half] million", "just been [underdeveloped] for"
learned(T, outside, 0.993, 0.08) :- class(T, usually_lower_case), prev(T, U), prev(U, V),
    class(V, approximator), \+ class(T, time_phrase), \+ (next(T, W), class(W, time_phrase)).
% 173 of 173 in training: "[after] a", "[after] five"
learned(T, outside, 1.0, 0.17) :- word(T, after), \+ (next(T, U), class(U, time_word)).
% 1073 of 1371 in training: "and [waivers] from", "new [members] can"
learned(T, outside, 0.783, 0.03) :- suffix(T, U), memberchk(U, ['010', ars, ers, ery, hts, nth,
    ond]).
% 679 of 711 in training: "[seen] carrying", "[senior] of"
learned(T, outside, 0.955, 0.05) :- prefix(T, se), next(T, U), shape(U, x).
% 54 of 76 in training: "The [second]", "a [second]"
learned(T, outside, 0.711, 0.03) :- class(T, short_unit), prev(T, U), class(U, determiner).
% 676 of 689 in training: "[searched] the", "[seeking] the"
learned(T, outside, 0.981, 0.04) :- prefix(T, se), next(T, U), shape(U, x),
    \+ class(U, time_phrase_last).
% 987 of 1000 in training: "[been] the", "[by] Jan."
learned(T, outside, 0.987, 0.04) :- prefix(T, b), next(T, U), class(U, time_related).
% 227 of 266 in training: "contribute [200] million", "over [1,000] injured"
learned(T, outside, 0.853, 0.03) :- class(T, time_related), suffix(T, '00').
% 54 of 76 in training: "[quarter] of", "[year] -"
learned(T, outside, 0.711, 0.03) :- class(T, time_phrase_last), suffix(T, r), next(T, U),
    class(U, modifier).
% 1136 of 1141 in training: "- quarter [net]", "- uncle [Lazaro]"
learned(T, outside, 0.996, 0.03) :- prev(T, U), prev(U, V), shape(V, -), \+ class(T, time_phrase).
% 239 of 304 in training: "[257] people and", "[26.875] , down"
learned(T, outside, 0.786, 0.04) :- prefix(T, '2'), next(T, U), next(U, V),
    class(V, usually_lower_case).
% 2243 of 2287 in training: "Cuban [Interests] Section", "First [of] America"
learned(T, outside, 0.981, 0.02) :- prev(T, U), shape(U, 'Xx'), next(T, V), shape(V, 'Xx').
% 248 of 329 in training: "[First] of", "[against] the"
learned(T, outside, 0.754, 0.02) :- suffix(T, st), next(T, U), class(U, modifier).

%% Rules for begin('DATE')

% 1098 of 3755 in training: "Unisys [this] year", "goods [two] years"
learned(T, begin('DATE'), 0.292, 0.64) :- class(T, time_phrase_first).
% 16 of 67 in training: "[03] /", "[3] /"
learned(T, begin('DATE'), 0.239, 1.89) :- next(T, U), shape(U, /).
% 264 of 394 in training: "[last] year"
learned(T, begin('DATE'), 0.67, 1.06) :- class(T, relative), next(T, U), class(U, time_word).
% 525 of 6580 in training: "in [the]", "through [this]"
learned(T, begin('DATE'), 0.08, 0.52) :- prev(T, U), class(U, preposition).
% 248 of 304 in training: "for [next] Wednesday", "said [last] week"
learned(T, begin('DATE'), 0.816, 1.42) :- class(T, relative), class(T, time_phrase_first).
% 16 of 67 in training: "[03] /", "[3] /"
learned(T, begin('DATE'), 0.239, 1.3) :- next(T, U), word(U, /).
% 111 of 237 in training: "[Late] last week", "[the] new year"
learned(T, begin('DATE'), 0.468, 0.91) :- next(T, U), class(U, usually_lower_case), next(U, V),
    class(V, singular_unit), \+ class(U, time_phrase_first).
% 1162 of 21568 in training: "[next] year", "[the] 1950s"
learned(T, begin('DATE'), 0.054, 0.21) :- next(T, U), class(U, time_related),
    \+ class(U, time_phrase_first).
% 693 of 3692 in training: "[432] BCE", "[early] September"
learned(T, begin('DATE'), 0.188, 0.38) :- next(T, U), class(U, time_phrase_last).
% 1129 of 6921 in training: "from [last] year", "throughout [the] second"
learned(T, begin('DATE'), 0.163, 0.25) :- class(T, time_phrase).
% 66 of 2737 in training: "[Dec.] 15 to", "[the] quarter to"
learned(T, begin('DATE'), 0.024, 1.18) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [earlier, to]).
% 36 of 220 in training: "[2] May 1519", "[mid] - Feb."
learned(T, begin('DATE'), 0.164, 0.98) :- next(T, U), next(U, V), class(V, time_name),
    ahead(T, W), class(W, month).
% 1129 of 6751 in training: "[the] 1890s", "[the] fourth"
learned(T, begin('DATE'), 0.167, 0.26) :- next(T, U), class(U, time_phrase).
% 42 of 272 in training: "[1] September", "[early] September"
learned(T, begin('DATE'), 0.154, 1.22) :- next(T, U), suffix(U, V),
    memberchk(V, [ber, end]).
% 72 of 430 in training: "Corp. [earlier] this", "in [early] 1915"
learned(T, begin('DATE'), 0.167, 0.75) :- class(T, part).
% 57 of 1202 in training: "on [1] September", "through [3] /"
learned(T, begin('DATE'), 0.047, 0.56) :- class(T, day_number).
% 41 of 456 in training: "on [1] Dec", "on [1] September"
learned(T, begin('DATE'), 0.09, 0.7) :- class(T, day_number), class(T, time_phrase).
% 92 of 1830 in training: "% [four] years", "expires [17] AUG"
learned(T, begin('DATE'), 0.05, 0.54) :- class(T, numeral), \+ (prev(T, U), class(U, modifier)),
    \+ (next(T, V), class(V, modifier)).
% 343 of 3677 in training: "[August] 1988", "[the] 4th"
learned(T, begin('DATE'), 0.093, 0.52) :- next(T, U), flag(U, has_digit).
% 147 of 200 in training: "for [the] third", "until [the] middle"
learned(T, begin('DATE'), 0.735, 0.78) :- form(T, the), prev(T, U), class(U, usually_lower_case),
    ahead(T, V), class(V, singular_unit), \+ (next(T, W), class(W, time_phrase_first)).
% 149 of 228 in training: "for [the] third", "until [the] middle"
learned(T, begin('DATE'), 0.654, 0.87) :- form(T, the), ahead(T, U), class(U, singular_unit).
% 95 of 4137 in training: "for [next]", "to [the]"
learned(T, begin('DATE'), 0.023, 0.65) :- prev(T, U), word(U, V), memberchk(V, [during, for, or,
    to]).
% 49 of 193 in training: "a [third]", "the [third]"
learned(T, begin('DATE'), 0.254, 0.97) :- class(T, ordinal), class(T, time_phrase), prev(T, U),
    class(U, usually_lower_case).
% 161 of 768 in training: "[Earlier] that day", "[Late] last week"
learned(T, begin('DATE'), 0.21, 0.49) :- class(T, usually_lower_case), next(T, U), next(U, V),
    class(V, singular_unit), \+ class(T, time_word).
% 14 of 1682 in training: "for its [fourth] quarter ended", "from home [the] rest of"
learned(T, begin('DATE'), 0.008, 1.39) :- prev(T, U), prev(U, V), class(V, preposition),
    next(T, W), next(W, X), shape(X, x), \+ class(U, time_related).
% 176 of 1625 in training: "[a] year", "[the] year"
learned(T, begin('DATE'), 0.108, 0.54) :- next(T, U), suffix(U, V),
    memberchk(V, [ar, ew, me]).
% 6 of 33 in training: "convened [later]", "delayed [earlier]"
learned(T, begin('DATE'), 0.182, 2.27) :- class(T, offset), prev(T, U), suffix(U, ed).
% 222 of 245 in training: "[February] 26", "[July] 31"
learned(T, begin('DATE'), 0.906, 0.71) :- class(T, time_name), next(T, U), class(U, day_number).
% 25 of 229 in training: "[the] future", "[the] past"
learned(T, begin('DATE'), 0.109, 0.84) :- next(T, U), class(U, vague_time).
% 170 of 371 in training: "[a] year", "[this] year"
learned(T, begin('DATE'), 0.458, 0.6) :- next(T, U), word(U, V), memberchk(V, ['8', year]).
% 306 of 2553 in training: "on [Aug.] 12", "plan [Aug.] 21"
learned(T, begin('DATE'), 0.12, 0.57) :- prev(T, U), shape(U, x), next(T, V), flag(V, has_digit).
% 181 of 1818 in training: "ended [Aug.] 31", "reconvenes [Jan.] 24"
learned(T, begin('DATE'), 0.1, 0.56) :- shape(T, U), memberchk(U, ['Xx.', dd, 'x.']).
% 102 of 2764 in training: "freeze [10]", "on [14]"
learned(T, begin('DATE'), 0.037, 0.37) :- class(T, numeral), \+ (prev(T, U), class(U, modifier)).
% 70 of 5399 in training: ", in [the]", "share on [Oct.]"
learned(T, begin('DATE'), 0.013, 0.91) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [',', share]).
% 84 of 441 in training: "[The] latest", "[the] next"
learned(T, begin('DATE'), 0.19, 0.55) :- next(T, U), class(U, relative), class(U, time_phrase).
% 48 of 131 in training: "154 million [last]", "of passengers [last]"
learned(T, begin('DATE'), 0.366, 1.25) :- class(T, relative), prev(T, U), prev(U, V),
    class(V, time_related).
% 12 of 24 in training: "for [the] quarter", "for [the] second"
learned(T, begin('DATE'), 0.5, 1.07) :- prev(T, U), word(U, for), next(T, V), class(V, ambiguous).
% 310 of 615 in training: "during [the] quarter", "in [the] first"
learned(T, begin('DATE'), 0.504, 0.4) :- prefix(T, th), prev(T, U), shape(U, x), ahead(T, V),
    class(V, time_related), \+ (next(T, W), class(W, time_phrase_first)).
% 50 of 217 in training: "for [the]"
learned(T, begin('DATE'), 0.23, 0.73) :- class(T, time_phrase), prev(T, U), word(U, for).
% 126 of 643 in training: "on [Bastille]", "on [Oct.]"
learned(T, begin('DATE'), 0.196, 0.43) :- prev(T, U), word(U, on), \+ class(T, time_phrase_last).
% 318 of 379 in training: "[Jan.] 1", "[the] 1970s"
learned(T, begin('DATE'), 0.839, 0.4) :- class(T, time_phrase_first), next(T, U),
    flag(U, has_digit).
% 91 of 1154 in training: "[21,000] years ago", "[this] year 's"
learned(T, begin('DATE'), 0.079, 0.69) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, ['\'s', ago]).
% 30 of 58 in training: "from [the] 3rd", "on [Tuesday] 2nd"
learned(T, begin('DATE'), 0.517, 1.31) :- next(T, U), class(U, ordinal), flag(U, has_digit),
    \+ (prev(T, V), class(V, modifier)).
% 266 of 792 in training: "[3] February", "[early] 1991"
learned(T, begin('DATE'), 0.336, 0.31) :- ahead(T, U), class(U, time_name),
    \+ (next(T, V), class(V, time_phrase_first)).
% 17 of 1019 in training: "by [year] 's", "with [year] -"
learned(T, begin('DATE'), 0.017, 0.8) :- class(T, singular_unit).
% 35 of 216 in training: "[the] end", "[the] weekend"
learned(T, begin('DATE'), 0.162, 0.63) :- next(T, U), class(U, time_related), suffix(U, nd).
% 12 of 955 in training: "be [Fri] 28th", "on [Friday] night"
learned(T, begin('DATE'), 0.013, 1.08) :- prefix(T, U), memberchk(U, ['14', fr]).
% 56 of 398 in training: "reported [third] -"
learned(T, begin('DATE'), 0.141, 0.57) :- class(T, ordinal).
% 14 of 336 in training: "[Year] -", "a [year] -"
learned(T, begin('DATE'), 0.042, 1.43) :- word(T, year).
% 89 of 801 in training: "[The] latest", "[earlier] this"
learned(T, begin('DATE'), 0.111, 0.39) :- next(T, U), class(U, relative).
% 30 of 69 in training: "[Tuesday] 2nd", "[the] 3rd"
learned(T, begin('DATE'), 0.435, 0.75) :- next(T, U), class(U, ordinal), flag(U, has_digit).
% 38 of 274 in training: "out [this]", "until [9]"
learned(T, begin('DATE'), 0.139, 0.91) :- prev(T, U), word(U, V), memberchk(V, [closed, out,
    until]).
% 99 of 262 in training: "[the] fourth quarter", "[the] third quarter"
learned(T, begin('DATE'), 0.378, 0.52) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [day, quarter]).
% 265 of 461 in training: "'s [third] -", "legislation [this] month"
learned(T, begin('DATE'), 0.575, 0.35) :- prefix(T, th), ahead(T, U), class(U, singular_unit).
% 345 of 1265 in training: "Through [Oct.] 19", "born [June] 3"
learned(T, begin('DATE'), 0.273, 0.26) :- class(T, time_word), flag(T, initial_cap).
% 62 of 131 in training: "between [the] 8th", "until [this] month"
learned(T, begin('DATE'), 0.473, 0.45) :- prev(T, U), shape(U, x), next(T, V),
    class(V, time_related), suffix(V, th).
% 43 of 114 in training: "[Dec] 1st", "[the] latest"
learned(T, begin('DATE'), 0.377, 0.52) :- class(T, time_phrase), next(T, U), suffix(U, st),
    \+ class(T, time_phrase_last).
% 292 of 395 in training: "Does [Feb] 3", "ended [Oct.] 31"
learned(T, begin('DATE'), 0.739, 0.35) :- class(T, time_name), prev(T, U),
    class(U, usually_lower_case), next(T, V), class(V, time_phrase).
% 13 of 789 in training: "in Bosnia [almost]", "plants spread [around]"
learned(T, begin('DATE'), 0.016, 0.85) :- class(T, approximator), prev(T, U), prev(U, V),
    shape(V, x), \+ class(U, time_phrase).
% 386 of 2044 in training: "[Earlier] this", "[March] 1"
learned(T, begin('DATE'), 0.189, 0.28) :- flag(T, initial_cap), next(T, U),
    class(U, time_related).
% 17 of 1045 in training: "10 million [a]", "24 – [Jan]"
learned(T, begin('DATE'), 0.016, 1.04) :- prev(T, U), prev(U, V), shape(V, dd).
% 11 of 20 in training: "[Wednesday] night"
learned(T, begin('DATE'), 0.55, 0.88) :- suffix(T, sday), next(T, U), class(U, day_part).
% 32 of 1068 in training: "from [27]", "from [the]"
learned(T, begin('DATE'), 0.03, 0.61) :- prev(T, U), word(U, V), memberchk(V, [from, with]).
% 64 of 2328 in training: "until [the]", "until [this]"
learned(T, begin('DATE'), 0.027, 0.5) :- prev(T, U), suffix(U, V), memberchk(V, [il, om, st]).
% 33 of 98 in training: "[New] Year", "[next] Easter"
learned(T, begin('DATE'), 0.337, 1.21) :- next(T, U), class(U, holiday).
% 297 of 2750 in training: "characterized [the] last", "on [Bastille] Day"
learned(T, begin('DATE'), 0.108, 0.24) :- ahead(T, U), class(U, time_name).
% 340 of 5444 in training: "during [the] quarter", "to [this] day"
learned(T, begin('DATE'), 0.062, 0.2) :- form(T, U), memberchk(U, ['Wednesday', the, this]).
% 236 of 302 in training: "[March] 12", "[Nov.] 1"
learned(T, begin('DATE'), 0.781, 0.38) :- class(T, time_phrase_first), next(T, U),
    class(U, numeral).
% 112 of 6714 in training: "buried [circa]", "ended [Aug.]"
learned(T, begin('DATE'), 0.017, 0.52) :- prev(T, U), suffix(U, V),
    memberchk(V, [ed, es]).
% 163 of 419 in training: "[earlier] this year", "[the] third quarter"
learned(T, begin('DATE'), 0.389, 0.26) :- next(T, U), next(U, V), class(V, singular_unit),
    \+ class(U, time_phrase_first).
% 35 of 1788 in training: "[earlier] this", "[end] of"
learned(T, begin('DATE'), 0.02, 0.55) :- prefix(T, e), next(T, U), class(U, usually_lower_case).
% 3 of 805 in training: "painfully [these] days", "the [then] current"
learned(T, begin('DATE'), 0.004, 1.2) :- prefix(T, the).
% 52 of 390 in training: "[year] - earlier", "[year] - end"
learned(T, begin('DATE'), 0.133, 0.4) :- next(T, U), next(U, V), class(V, part).
% 19 of 150 in training: "[Easter] weekend", "[the] weekend"
learned(T, begin('DATE'), 0.127, 0.78) :- next(T, U), word(U, V), memberchk(V, [centuries, may,
    weekend]).
% 32 of 99 in training: "on [New] Year", "on [Yom] Kippur"
learned(T, begin('DATE'), 0.323, 1.14) :- class(T, holiday).
% 9 of 301 in training: "1815 – [27]", "1900 workers [earlier]"
learned(T, begin('DATE'), 0.03, 0.69) :- prev(T, U), prev(U, V), class(V, year).
% 12 of 184 in training: "only [three] years", "until [9] a.m."
learned(T, begin('DATE'), 0.065, 0.92) :- form(T, U), memberchk(U, ['9', 'Easter', these, three]).
% 36 of 2593 in training: "[the] weekend"
learned(T, begin('DATE'), 0.014, 0.38) :- next(T, U), suffix(U, nd).
% 56 of 220 in training: "reported [third] -"
learned(T, begin('DATE'), 0.255, 0.38) :- class(T, ordinal), class(T, time_phrase).
% 10 of 93 in training: "as [Easter] week", "over [Easter] weekend"
learned(T, begin('DATE'), 0.108, 1.03) :- word(T, U), memberchk(U, ['9', easter, these, thirty]).
% 33 of 187 in training: "fall [five] years", "will [one] day"
learned(T, begin('DATE'), 0.176, 0.65) :- class(T, number_word), class(T, time_phrase_first),
    shape(T, x).
% 56 of 934 in training: "[1] June", "[3] /"
learned(T, begin('DATE'), 0.06, 0.21) :- class(T, day_number),
    \+ (next(T, U), class(U, modifier)).
% 6 of 33 in training: "[Year] - earlier", "[year] - earlier"
learned(T, begin('DATE'), 0.182, 0.66) :- next(T, U), next(U, V), word(V, earlier),
    \+ class(U, time_phrase).
% 30 of 247 in training: "[Earlier] this year", "[the] new year"
learned(T, begin('DATE'), 0.121, 0.42) :- next(T, U), class(U, usually_lower_case), next(U, V),
    word(V, year), \+ class(T, time_word).
% 244 of 548 in training: "By [the] mid", "on [fourth] -"
learned(T, begin('DATE'), 0.445, 0.15) :- class(T, time_phrase_first), next(T, U),
    class(U, modifier), \+ (prev(T, V), class(V, time_related)), \+ class(U, time_phrase_last).
% 34 of 191 in training: "will [one] day", "wrapped [nine] weeks"
learned(T, begin('DATE'), 0.178, 0.53) :- class(T, number_word), class(T, time_phrase_first).
% 247 of 2192 in training: "[January] 1998", "[the] fall"
learned(T, begin('DATE'), 0.113, 0.19) :- next(T, U), class(U, time_name).
% 3 of 64 in training: "[10] / 15", "[4] / 15"
learned(T, begin('DATE'), 0.047, 0.69) :- next(T, U), next(U, V), word(V, '15').
% 15 of 1092 in training: "earthquake [nearly] two", "from [around] 800"
learned(T, begin('DATE'), 0.014, 0.51) :- class(T, approximator).
% 5 of 54 in training: "loss for [its]", "loss for [the]"
learned(T, begin('DATE'), 0.093, 0.89) :- prev(T, U), prev(U, V), word(V, loss).
% 262 of 272 in training: "to [Oct.] 20", "until [March] 2026"
learned(T, begin('DATE'), 0.963, 0.7) :- class(T, time_phrase), class(T, time_word), prev(T, U),
    class(U, usually_lower_case), next(T, V), flag(V, has_digit).
% 27 of 87 in training: "until [9]", "until [next]"
learned(T, begin('DATE'), 0.31, 0.73) :- prev(T, U), suffix(U, til).
% 16 of 287 in training: "[the] 1988 third", "[the] late 1st"
learned(T, begin('DATE'), 0.056, 0.57) :- prefix(T, t), next(T, U), next(U, V),
    class(V, time_phrase_first).
% 150 of 6048 in training: "after [Oct.] 12", "rescued [Nov.] 25"
learned(T, begin('DATE'), 0.025, 0.43) :- letterless(T, U), memberchk(U, ['.', '3']).
% 5 of 51 in training: "The [14th] -", "fabled [11th] century"
learned(T, begin('DATE'), 0.098, 1.4) :- shape(T, ddx).
% 122 of 578 in training: "[a] year earlier", "[six] weeks ago"
learned(T, begin('DATE'), 0.211, 0.21) :- next(T, U), next(U, V), class(V, offset).
% 15 of 372 in training: "2024 to [31]", "3rd to [the]"
learned(T, begin('DATE'), 0.04, 0.68) :- prev(T, U), prev(U, V), shape(V, W),
    memberchk(W, [dddd, dx]).
% 33 of 106 in training: "by [next] Easter", "on [New] Year"
learned(T, begin('DATE'), 0.311, 0.77) :- ahead(T, U), class(U, holiday).
% 28 of 1045 in training: "from seven [a] year", "this before [the] weekend"
learned(T, begin('DATE'), 0.027, 0.29) :- class(T, determiner), prev(T, U),
    class(U, time_related), prev(U, V), class(V, usually_lower_case),
    \+ (next(T, W), class(W, modifier)).
% 419 of 729 in training: "In [the] latest", "by [Nov.] 15th"
learned(T, begin('DATE'), 0.575, 0.11) :- class(T, time_phrase_first), next(T, U),
    class(U, modifier), \+ (prev(T, V), class(V, time_related)), \+ class(U, time_word).
% 11 of 22 in training: "[14] AD", "[7] mya"
learned(T, begin('DATE'), 0.5, 0.79) :- next(T, U), class(U, era).
% 156 of 504 in training: "DPC [last] week", "Florida [last] November"
learned(T, begin('DATE'), 0.31, 0.31) :- word(T, U), memberchk(U, [five, last, may, six,
    wednesday]).
% 54 of 464 in training: "after [Jan.] 1", "in [January] 1856"
learned(T, begin('DATE'), 0.116, 0.58) :- flag(T, initial_cap), prefix(T, j).
% 27 of 131 in training: "coast [two] months", "wrapped [nine] weeks"
learned(T, begin('DATE'), 0.206, 0.43) :- class(T, number_word), class(T, time_phrase_first),
    shape(T, x), ahead(T, U), class(U, plural_unit).
% 8 of 30 in training: "arrived [four] days later", "reopened [three] days later"
learned(T, begin('DATE'), 0.267, 0.97) :- prev(T, U), suffix(U, ed), next(T, V), next(V, W),
    class(W, part).
% 149 of 208 in training: "[the] middle", "[the] third"
learned(T, begin('DATE'), 0.716, 0.24) :- form(T, the), ahead(T, U), class(U, singular_unit),
    \+ (next(T, V), class(V, time_phrase_first)).
% 146 of 1154 in training: "from [Sept.] 14", "tube [Nov.] 25"
learned(T, begin('DATE'), 0.127, 0.61) :- suffix(T, '.').
% 258 of 268 in training: "from [Aug.] 26", "or [Feb] 5"
learned(T, begin('DATE'), 0.963, 0.54) :- class(T, time_name), prev(T, U),
    class(U, usually_lower_case), next(T, V), class(V, time_phrase), flag(V, has_digit).
% 8 of 130 in training: "earlier [this]"
learned(T, begin('DATE'), 0.062, 0.27) :- prev(T, U), suffix(U, ier).
% 15 of 1059 in training: "earthquake [nearly]", "from [around]"
learned(T, begin('DATE'), 0.014, 0.39) :- class(T, approximator),
    \+ (prev(T, U), class(U, time_phrase)).
% 147 of 6754 in training: "from [Sept.] 14", "tube [Nov.] 25"
learned(T, begin('DATE'), 0.022, 0.36) :- symbols(T, '.').
% 4 of 447 in training: "[3rd] centuries", "[the] fifties"
learned(T, begin('DATE'), 0.009, 1.33) :- next(T, U), suffix(U, ies).
% 260 of 6455 in training: "by [the] end", "in [the] 9th"
learned(T, begin('DATE'), 0.04, 0.09) :- word(T, the).
% 3 of 36 in training: "until [9] a.m."
learned(T, begin('DATE'), 0.083, 0.74) :- letterless(T, '9').
% 53 of 413 in training: "in [January] 1856", "issued [July] 1"
learned(T, begin('DATE'), 0.128, 0.71) :- flag(T, initial_cap), prefix(T, j),
    \+ class(T, time_phrase_last).
% 301 of 386 in training: "in [the] 1530s", "of [Sept.] 30"
learned(T, begin('DATE'), 0.78, 0.19) :- class(T, time_phrase), prev(T, U),
    class(U, usually_lower_case), next(T, V), flag(V, has_digit).
% 13 of 47 in training: "[Thursday] morning", "[Wednesday] night"
learned(T, begin('DATE'), 0.277, 0.33) :- suffix(T, sday), next(T, U), class(U, time_related).
% 13 of 752 in training: "3 - [5]", "551 – [479]"
learned(T, begin('DATE'), 0.017, 0.42) :- flag(T, has_digit), prev(T, U), prev(U, V),
    class(V, modifier).
% 54 of 454 in training: "[the] present", "[this] past"
learned(T, begin('DATE'), 0.119, 0.17) :- next(T, U), class(U, ambiguous),
    class(U, usually_lower_case), ahead(T, V), class(V, ambiguous).
% 21 of 631 in training: "was read [Wednesday]", "was repaired [last]"
learned(T, begin('DATE'), 0.033, 0.35) :- prev(T, U), prev(U, V), word(V, was).
% 8 of 113 in training: "fall [five] years", "stake [five] years"
learned(T, begin('DATE'), 0.071, 0.54) :- form(T, U), memberchk(U, [end, five, thirty]).
% 151 of 1046 in training: "[Third] - quarter", "in [the] new year"
learned(T, begin('DATE'), 0.144, 0.1) :- next(T, U), next(U, V), class(V, time_unit),
    \+ class(T, time_word), \+ (prev(T, W), class(W, modifier)).
% 55 of 722 in training: "after [Jan.] 1", "in [January] 1856"
learned(T, begin('DATE'), 0.076, 0.44) :- prefix(T, j).
% 516 of 2319 in training: "[Last] week", "of [the] year"
learned(T, begin('DATE'), 0.223, 0.05) :- ahead(T, U), class(U, singular_unit).
% 44 of 320 in training: "returned [a] generation later", "until [1994] or later"
learned(T, begin('DATE'), 0.138, 0.22) :- next(T, U), next(U, V), class(V, part),
    \+ (prev(T, W), class(W, modifier)).
% 183 of 878 in training: "at [last] year", "mailed [last] Friday"
learned(T, begin('DATE'), 0.208, 0.21) :- prefix(T, U), memberchk(U, [ja, la]).
% 170 of 249 in training: "[last] Monday ,", "[this] year ,"
learned(T, begin('DATE'), 0.683, 0.19) :- class(T, time_phrase_first), next(T, U), next(U, V),
    shape(V, ',').
% 28 of 166 in training: "reopens [Jan.] 3", "the [January] 1998"
learned(T, begin('DATE'), 0.169, 0.54) :- flag(T, initial_cap), prefix(T, ja).
% 124 of 445 in training: "a [third] -", "verdict [this] week"
learned(T, begin('DATE'), 0.279, 0.23) :- prefix(T, thi).
% 86 of 109 in training: "[the] fourth quarter", "[third] - quarter"
learned(T, begin('DATE'), 0.789, 0.2) :- class(T, modifier), next(T, U), next(U, V),
    word(V, quarter).
% 25 of 25 in training: "[Aug.] 7", "[August] 7"
learned(T, begin('DATE'), 1.0, 1.01) :- prefix(T, au), next(T, U), shape(U, d).
% 8 of 379 in training: "3rd rewatch [this]", "9th or [Tuesday]"
learned(T, begin('DATE'), 0.021, 0.32) :- prev(T, U), prev(U, V), class(V, ordinal).
% 12 of 36 in training: "from [around] 800", "in [432] BCE"
learned(T, begin('DATE'), 0.333, 0.33) :- ahead(T, U), class(U, era).
% 28 of 168 in training: "[10] years", "[recent] years"
learned(T, begin('DATE'), 0.167, 0.22) :- next(T, U), word(U, V), memberchk(V, [coming, years]).
% 5 of 97 in training: "dawn on [Palm]", "night of [Friday]"
learned(T, begin('DATE'), 0.052, 0.34) :- prev(T, U), prev(U, V), class(V, day_part).
% 61 of 2076 in training: "[a] year"
learned(T, begin('DATE'), 0.029, 0.24) :- form(T, a),
    \+ (next(T, U), class(U, time_phrase_first)), \+ (next(T, V), class(V, time_phrase_last)).
% 24 of 1826 in training: "ago gathered [Wednesday] night to", "bought from [Sept.] 14 to"
learned(T, begin('DATE'), 0.013, 0.17) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), next(W, X), word(X, to), \+ class(T, time_phrase_last).
% 99 of 685 in training: "[first] two quarters", "[third] - quarter"
learned(T, begin('DATE'), 0.145, 0.12) :- next(T, U), next(U, V), class(V, ambiguous).
% 13 of 886 in training: "convened [later]", "with [a]"
learned(T, begin('DATE'), 0.015, 0.42) :- prev(T, U), suffix(U, V),
    memberchk(V, [ith, ned]).
% 12 of 449 in training: "2nd and [3rd] centuries", "3 - [5] September"
learned(T, begin('DATE'), 0.027, 0.4) :- flag(T, has_digit), prev(T, U), prev(U, V),
    class(V, modifier), \+ (next(T, W), class(W, modifier)).
% 24 of 1850 in training: "ago gathered [Wednesday] night to", "bought from [Sept.] 14 to"
learned(T, begin('DATE'), 0.013, 0.14) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), next(W, X), word(X, to).
% 50 of 367 in training: "close [around] year", "its [third] quarter"
learned(T, begin('DATE'), 0.136, 0.21) :- suffix(T, d), prev(T, U), class(U, usually_lower_case),
    next(T, V), class(V, time_phrase).
% 2 of 59 in training: "[Monday] the 9th", "[the] late 1st"
learned(T, begin('DATE'), 0.034, 0.6) :- next(T, U), next(U, V), shape(V, dx).
% 9 of 293 in training: "[the] early 21st", "[the] fiscal first"
learned(T, begin('DATE'), 0.031, 0.23) :- next(T, U), class(U, usually_lower_case), next(U, V),
    class(V, ordinal).
% 343 of 6558 in training: "during [the] 2nd", "during [the] quarter"
learned(T, begin('DATE'), 0.052, 0.04) :- prefix(T, th), prev(T, U), shape(U, x),
    \+ (next(T, V), class(V, time_phrase_first)).
% 316 of 7661 in training: "died [the] previous", "during [the] quarter"
learned(T, begin('DATE'), 0.041, 0.04) :- suffix(T, U), memberchk(U, [he, th, xt]).
% 16 of 911 in training: "gathered [Wednesday] night", "on [Tuesday] 2nd"
learned(T, begin('DATE'), 0.018, 0.16) :- prefix(T, U), memberchk(U, [tu, we]).
% 40 of 5149 in training: ", in [the]", ", on [Aug.]"
learned(T, begin('DATE'), 0.008, 0.09) :- prev(T, U), prev(U, V), shape(V, ',').
% 20 of 538 in training: "from [a]", "from [around]"
learned(T, begin('DATE'), 0.037, 0.12) :- prev(T, U), word(U, from), \+ class(T, time_word).
% 16 of 153 in training: "Earlier [this]", "before [the]"
learned(T, begin('DATE'), 0.105, 0.07) :- class(T, determiner), prev(T, U), class(U, offset).
% 151 of 985 in training: "a [third] -", "in [the] quarter"
learned(T, begin('DATE'), 0.153, 0.05) :- ahead(T, U), class(U, ambiguous),
    \+ class(T, time_word).
% 34 of 257 in training: "[the] new year", "[the] next year"
learned(T, begin('DATE'), 0.132, 0.07) :- next(T, U), class(U, usually_lower_case), next(U, V),
    word(V, year).
% 13 of 489 in training: "Earlier [this] month", "earlier [this] week"
learned(T, begin('DATE'), 0.027, 0.08) :- prev(T, U), class(U, offset),
    \+ class(T, time_phrase_first), \+ (next(T, V), class(V, modifier)).
% 401 of 9306 in training: "at [the] turn", "during [the] quarter"
learned(T, begin('DATE'), 0.043, 0.02) :- prefix(T, th).
% 19 of 358 in training: "By [the]", "by [the]"
learned(T, begin('DATE'), 0.053, 0.17) :- class(T, usually_lower_case), prev(T, U), word(U, by).
% 16 of 130 in training: "[Friday] , Oct.", "[Sunday] 3 August"
learned(T, begin('DATE'), 0.123, 0.1) :- suffix(T, day), next(T, U), next(U, V),
    class(V, time_related).
% 15 of 669 in training: "[Earlier] this", "or [Easter] Monday"
learned(T, begin('DATE'), 0.022, 0.15) :- prefix(T, e), shape(T, 'Xx').
% 28 of 480 in training: "from [5] /", "on [1] September"
learned(T, begin('DATE'), 0.058, 0.06) :- shape(T, d).
% 30 of 801 in training: ", [Tue] 12", "on [Christmas] Eve"
learned(T, begin('DATE'), 0.037, 0.07) :- class(T, time_phrase_last), flag(T, initial_cap).
% 60 of 610 in training: "[fourth] quarter", "[the] present"
learned(T, begin('DATE'), 0.098, 0.03) :- next(T, U), class(U, ambiguous), ahead(T, V),
    class(V, ambiguous).
% 57 of 490 in training: "[around] year", "[third] -"
learned(T, begin('DATE'), 0.116, 0.05) :- suffix(T, d), next(T, U), class(U, time_phrase).
% 40 of 46 in training: "reported [third] -", "the [third] -"
learned(T, begin('DATE'), 0.87, 0.04) :- class(T, time_phrase_first), suffix(T, rd).
% 49 of 278 in training: "close [around] year", "its [third] quarter"
learned(T, begin('DATE'), 0.176, 0.01) :- suffix(T, d), prev(T, U), class(U, usually_lower_case),
    next(T, V), class(V, time_phrase), \+ class(U, time_phrase).
% 28 of 165 in training: "in [early] September", "in [early] spring"
learned(T, begin('DATE'), 0.17, 0.02) :- suffix(T, rly).
% 12 of 626 in training: "Before his [Sunday]", "Madrid in [July]"
learned(T, begin('DATE'), 0.019, 0.01) :- suffix(T, y), prev(T, U), prev(U, V), shape(V, 'Xx').

%% Rules for inside('DATE')

% 693 of 6921 in training: "end [of] the", "third [-] quarter"
learned(T, inside('DATE'), 0.1, 0.88) :- class(T, time_phrase).
% 277 of 5235 in training: "[,] 1990 .", "[/] 2027 ."
learned(T, inside('DATE'), 0.053, 1.16) :- next(T, U), next(U, V), shape(V, '.').
% 293 of 5285 in training: "[14th] century .", "[31] , 1990"
learned(T, inside('DATE'), 0.055, 1.38) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, ['.', '1990', century]).
% 696 of 6751 in training: "[this] month", "[winter] of"
learned(T, inside('DATE'), 0.103, 0.71) :- next(T, U), class(U, time_phrase).
% 792 of 26819 in training: "1994 [or]", "summer [of]"
learned(T, inside('DATE'), 0.03, 0.54) :- prev(T, U), class(U, time_related).
% 759 of 25140 in training: "[or] later", "[summer] of"
learned(T, inside('DATE'), 0.03, 0.47) :- next(T, U), class(U, time_related).
% 728 of 110379 in training: "part [of] 1990", "the [turn] of"
learned(T, inside('DATE'), 0.007, 0.46) :- \+ class(T, time_phrase_first),
    \+ class(T, time_phrase_last).
% 678 of 78870 in training: "expand some [13.8]", "the end [of]"
learned(T, inside('DATE'), 0.009, 0.38) :- prev(T, U), prev(U, V), class(V, usually_lower_case).
% 697 of 6831 in training: "end [of]", "of [the]"
learned(T, inside('DATE'), 0.102, 0.5) :- prev(T, U), class(U, time_phrase).
% 255 of 6538 in training: "by the [autumn]", "by the [end]"
learned(T, inside('DATE'), 0.039, 0.88) :- prev(T, U), prev(U, V), class(V, preposition).
% 226 of 4378 in training: "at the [turn] of the", "in the [year] - ago"
learned(T, inside('DATE'), 0.052, 0.83) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), next(W, X), class(X, time_phrase).
% 645 of 74192 in training: "in the [1988]", "the 4th [of]"
learned(T, inside('DATE'), 0.009, 0.34) :- prev(T, U), prev(U, V), shape(V, W),
    memberchk(W, ['(', x]).
% 16 of 67 in training: "03 [/] 2027", "3 [/] 15"
learned(T, inside('DATE'), 0.239, 1.4) :- shape(T, /).
% 730 of 6173 in training: "the [1988] quarter", "the [first] century"
learned(T, inside('DATE'), 0.118, 0.39) :- prev(T, U), class(U, time_related), next(T, V),
    class(V, time_related).
% 107 of 6563 in training: "the summer [of]", "the year [-]"
learned(T, inside('DATE'), 0.016, 1.06) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [out, the]).
% 634 of 22048 in training: "of [the]", "this [past]"
learned(T, inside('DATE'), 0.029, 0.34) :- prev(T, U), class(U, modifier).
% 120 of 844 in training: "[-] quarter", "[third] quarter"
learned(T, inside('DATE'), 0.142, 1.62) :- next(T, U), word(U, V), memberchk(V, [bc, from, months,
    quarter, thousand]).
% 302 of 1267 in training: "the [5th]", "the [past]"
learned(T, inside('DATE'), 0.238, 0.47) :- prev(T, U), class(U, time_related), ahead(T, V),
    class(V, time_unit).
% 154 of 1323 in training: "some [13.8] billion years", "the [year] - earlier"
learned(T, inside('DATE'), 0.116, 0.75) :- prev(T, U), class(U, modifier), next(T, V), next(V, W),
    class(W, time_phrase).
% 146 of 586 in training: "[century] later", "[year] ago"
learned(T, inside('DATE'), 0.249, 1.11) :- next(T, U), class(U, offset).
% 203 of 607 in training: "beginning [of] 1347 .", "the [third] quarter ."
learned(T, inside('DATE'), 0.334, 0.68) :- class(T, time_related), prev(T, U), class(U, modifier),
    next(T, V), next(V, W), shape(W, '.'), \+ class(U, time_phrase_last).
% 92 of 101 in training: "[year] ago", "[years] ago"
learned(T, inside('DATE'), 0.911, 1.73) :- next(T, U), word(U, ago).
% 72 of 429 in training: "Earlier [this]", "later [that]"
learned(T, inside('DATE'), 0.168, 1.13) :- prev(T, U), class(U, part).
% 195 of 8049 in training: "the [20th]", "the [fourth]"
learned(T, inside('DATE'), 0.024, 0.48) :- prev(T, U), suffix(U, V),
    memberchk(V, [al, ek, he]).
% 232 of 1432 in training: "Dec. 31 [,] 1994", "at least [45,000] years"
learned(T, inside('DATE'), 0.162, 0.57) :- prev(T, U), prev(U, V), class(V, time_phrase),
    next(T, W), class(W, time_related).
% 22 of 146 in training: "['s] Day", "[1988] quarter"
learned(T, inside('DATE'), 0.151, 1.89) :- next(T, U), class(U, time_unit), \+ class(T, modifier).
% 203 of 608 in training: "beginning [of] 1347 .", "the [third] quarter ."
learned(T, inside('DATE'), 0.334, 0.78) :- class(T, time_related), prev(T, U), class(U, modifier),
    next(T, V), next(V, W), shape(W, '.').
% 349 of 25218 in training: "a good [part]", "the first [century]"
learned(T, inside('DATE'), 0.014, 0.35) :- prev(T, U), prev(U, V), class(V, time_related).
% 126 of 210 in training: "comparable [year] -", "six [weeks] ago"
learned(T, inside('DATE'), 0.6, 1.22) :- class(T, time_unit), ahead(T, U), class(U, time_related).
% 131 of 275 in training: "Third [-]", "third [-]"
learned(T, inside('DATE'), 0.476, 1.16) :- prev(T, U), class(U, modifier), ahead(T, V),
    class(V, ambiguous).
% 158 of 1027 in training: "the [fiscal] first", "the [latest] quarter"
learned(T, inside('DATE'), 0.154, 0.89) :- ahead(T, U), class(U, ambiguous).
% 229 of 16020 in training: "nearly two [weeks]", "of the [20th]"
learned(T, inside('DATE'), 0.014, 0.43) :- prev(T, U), prev(U, V), class(V, modifier),
    shape(V, x).
% 131 of 774 in training: "[-] quarter"
learned(T, inside('DATE'), 0.169, 0.85) :- next(T, U), class(U, ambiguous).
% 26 of 430 in training: "the week [of]", "three months [from]"
learned(T, inside('DATE'), 0.06, 1.3) :- prev(T, U), prev(U, V), class(V, modifier), ahead(T, W),
    class(W, time_phrase_first).
% 21 of 63 in training: "Monday [,] Oct.", "Sunday [3] August"
learned(T, inside('DATE'), 0.333, 1.34) :- prev(T, U), suffix(U, ay), next(T, V),
    class(V, time_phrase).
% 24 of 258 in training: "[latest] period"
learned(T, inside('DATE'), 0.093, 1.21) :- next(T, U), class(U, period).
% 125 of 255 in training: "- [ago] quarter", "the [third] quarter"
learned(T, inside('DATE'), 0.49, 1.09) :- prev(T, U), class(U, time_related), next(T, V),
    class(V, ambiguous).
% 38 of 261 in training: "Earlier [this] year", "the [same] year"
learned(T, inside('DATE'), 0.146, 1.67) :- class(T, usually_lower_case), next(T, U),
    word(U, year), \+ (prev(T, V), class(V, time_word)).
% 84 of 464 in training: "[,] 1898", "[,] 2004"
learned(T, inside('DATE'), 0.181, 0.75) :- next(T, U), class(U, year).
% 145 of 4587 in training: "[,] 1999 .", "[,] 2020 ."
learned(T, inside('DATE'), 0.032, 0.4) :- next(T, U), next(U, V), shape(V, '.'),
    \+ class(T, time_phrase_first), \+ class(T, time_word).
% 44 of 139 in training: "- [earlier]", "the [late]"
learned(T, inside('DATE'), 0.317, 1.16) :- class(T, part), prev(T, U), class(U, modifier).
% 34 of 166 in training: "[quarter] of 1990", "[week] from today"
learned(T, inside('DATE'), 0.205, 1.71) :- class(T, time_phrase), next(T, U), next(U, V),
    class(V, time_phrase_last), \+ class(T, modifier).
% 69 of 1784 in training: "15 [April]", "Aug. [10]"
learned(T, inside('DATE'), 0.039, 0.64) :- prev(T, U), shape(U, V),
    memberchk(V, ['Xx.', dd]).
% 25 of 1236 in training: "Friday [Oct.]", "day [of]"
learned(T, inside('DATE'), 0.02, 0.89) :- prev(T, U), suffix(U, V),
    memberchk(V, [ay, od]).
% 94 of 782 in training: "[weeks] ago", "[year] ago"
learned(T, inside('DATE'), 0.12, 1.13) :- next(T, U), suffix(U, V),
    memberchk(V, [go, om]).
% 21 of 122 in training: "1 [/] 31", "22 [/] 11"
learned(T, inside('DATE'), 0.172, 1.12) :- word(T, U), memberchk(U, [/, full, near]).
% 62 of 923 in training: "( 4 [a.m.]", "on St. [Patrick]"
learned(T, inside('DATE'), 0.067, 0.61) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, ['(', on]).
% 61 of 502 in training: "100 [days] ago", "two [months] ago"
learned(T, inside('DATE'), 0.122, 0.95) :- class(T, plural_unit).
% 233 of 2984 in training: "in the [early]", "in the [short]"
learned(T, inside('DATE'), 0.078, 0.34) :- prev(T, U), class(U, time_related), prev(U, V),
    class(V, preposition), \+ class(T, time_phrase_first), \+ class(T, time_phrase_last).
% 475 of 3711 in training: "7 [November]", "the [latest]"
learned(T, inside('DATE'), 0.128, 0.25) :- prev(T, U), class(U, time_phrase_first).
% 129 of 2816 in training: "in the [year] -", "on February [18] ,"
learned(T, inside('DATE'), 0.046, 0.53) :- prev(T, U), class(U, time_related), prev(U, V),
    class(V, preposition), \+ class(T, time_phrase_last),
    \+ (next(T, W), class(W, time_phrase_last)).
% 29 of 7555 in training: "the [second] Tuesday", "the [short] term"
learned(T, inside('DATE'), 0.004, 1.26) :- prefix(T, s).
% 69 of 2646 in training: "[beginning] of", "[quarter] of"
learned(T, inside('DATE'), 0.026, 0.7) :- next(T, U), word(U, V), memberchk(V, [later, of, period]).
% 62 of 1724 in training: "Mother ['s] Day", "year ['s] third"
learned(T, inside('DATE'), 0.036, 1.0) :- form(T, U), memberchk(U, ['\'s', 'July', or, weeks,
    years]).
% 20 of 99 in training: "the [corresponding] period", "the [latest] period"
learned(T, inside('DATE'), 0.202, 0.89) :- prev(T, U), class(U, time_related), next(T, V),
    class(V, period), \+ class(T, time_word).
% 35 of 1743 in training: "past [several] quarters", "the [week] before"
learned(T, inside('DATE'), 0.02, 0.91) :- prefix(T, U), memberchk(U, [se, we]).
% 14 of 114 in training: "ninety [-] four", "spring [of] 2019"
learned(T, inside('DATE'), 0.123, 1.4) :- behind(T, U), class(U, season).
% 18 of 89 in training: "1 [/] 31", "10 [/] 1"
learned(T, inside('DATE'), 0.202, 0.82) :- form(T, U), memberchk(U, [/, full]).
% 23 of 386 in training: "[ago] third", "[the] nineteenth"
learned(T, inside('DATE'), 0.06, 1.53) :- next(T, U), class(U, ordinal).
% 41 of 5210 in training: "Aug. [10] ,", "around [100] million"
learned(T, inside('DATE'), 0.008, 0.98) :- suffix(T, U), memberchk(U, ['0', '9', k, l]).
% 15 of 1128 in training: "ninety [-]", "thirty [-]"
learned(T, inside('DATE'), 0.013, 2.18) :- prev(T, U), suffix(U, V),
    memberchk(V, [me, ty]).
% 15 of 168 in training: "for w [/] c 6", "in nineteen [ninety] - six"
learned(T, inside('DATE'), 0.089, 1.21) :- prev(T, U), prev(U, V), class(V, preposition),
    next(T, W), next(W, X), class(X, numeral).
% 56 of 1010 in training: "year ['s]", "year [-]"
learned(T, inside('DATE'), 0.055, 0.5) :- prev(T, U), class(U, singular_unit).
% 94 of 1703 in training: "the [fiscal] -", "the [later] 14th"
learned(T, inside('DATE'), 0.055, 0.43) :- next(T, U), class(U, time_related), behind(T, V),
    class(V, preposition), \+ class(T, time_phrase_first),
    \+ (prev(T, W), class(W, time_phrase_first)).
% 33 of 357 in training: "[,] 1984 )", "[year] - ago"
learned(T, inside('DATE'), 0.092, 1.02) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [')', ago, back]).
% 9 of 24 in training: "some 13.8 [billion] years ago", "the quarter [a] year ago"
learned(T, inside('DATE'), 0.375, 1.41) :- prev(T, U), prev(U, V), class(V, modifier), next(T, W),
    next(W, X), word(X, ago).
% 5 of 60 in training: "[,] 7 March", "[week] of March"
learned(T, inside('DATE'), 0.083, 2.49) :- next(T, U), next(U, V), word(V, march).
% 176 of 1079 in training: "the end [of]", "the turn [of]"
learned(T, inside('DATE'), 0.163, 0.37) :- class(T, time_phrase), prev(T, U), prev(U, V),
    class(V, time_phrase), \+ class(U, time_word).
% 488 of 3692 in training: "[-] quarter", "[of] 1609"
learned(T, inside('DATE'), 0.132, 0.19) :- next(T, U), class(U, time_phrase_last).
% 21 of 210 in training: "before Eid [al]", "– 27 [November]"
learned(T, inside('DATE'), 0.1, 1.01) :- class(T, time_name), prev(T, U), class(U, time_related),
    prev(U, V), class(V, time_related).
% 21 of 245 in training: "[earlier] third", "[the] 20th"
learned(T, inside('DATE'), 0.086, 1.31) :- next(T, U), class(U, ordinal),
    \+ class(T, time_phrase_first).
% 32 of 154 in training: "1998 [–] 99 season", "year [-] earlier quarter"
learned(T, inside('DATE'), 0.208, 1.15) :- prev(T, U), class(U, time_related), next(T, V),
    next(V, W), class(W, ambiguous).
% 63 of 713 in training: "ago [third] quarter", "later [14th] century"
learned(T, inside('DATE'), 0.088, 0.39) :- next(T, U), class(U, singular_unit),
    \+ (prev(T, V), class(V, time_phrase_first)).
% 188 of 2633 in training: "[-] quarter results", "[–] 99 season"
learned(T, inside('DATE'), 0.071, 0.23) :- next(T, U), next(U, V), class(V, usually_lower_case),
    ahead(T, W), class(W, time_unit).
% 16 of 25 in training: "on Tuesday [2nd] April", "on the [5th] day"
learned(T, inside('DATE'), 0.64, 1.6) :- flag(T, has_digit), prev(T, U), prev(U, V),
    class(V, preposition), next(T, W), class(W, time_word).
% 116 of 5127 in training: "a [year]", "end [of]"
learned(T, inside('DATE'), 0.023, 0.42) :- prev(T, U), word(U, V), memberchk(V, [a, end, of, week]).
% 104 of 342 in training: "Nov. [1] ,", "– [99] season"
learned(T, inside('DATE'), 0.304, 0.47) :- class(T, time_phrase), behind(T, U),
    class(U, time_phrase_first), \+ class(T, time_word).
% 448 of 4198 in training: "- [nine] years", "nearly [two] weeks"
learned(T, inside('DATE'), 0.107, 0.17) :- prev(T, U), class(U, time_phrase),
    \+ class(T, time_phrase_last), \+ class(T, time_word),
    \+ (next(T, V), class(V, time_phrase_first)).
% 8 of 177 in training: "12 [/]", "day [before]"
learned(T, inside('DATE'), 0.045, 1.03) :- prev(T, U), word(U, V), memberchk(V, ['12', day]).
% 134 of 10459 in training: "the end [of]", "the year [-]"
learned(T, inside('DATE'), 0.013, 0.33) :- prev(T, U), prev(U, V), class(V, determiner).
% 64 of 3023 in training: "a [week] from", "quarters [of] 1990"
learned(T, inside('DATE'), 0.021, 0.46) :- word(T, U), memberchk(U, [of, or, week]).
% 23 of 318 in training: "on 1 [June]", "on 15 [March]"
learned(T, inside('DATE'), 0.072, 0.67) :- prev(T, U), flag(U, all_digits), prev(U, V),
    class(V, preposition).
% 53 of 829 in training: "Aug. [7] ,", "many [years] ago"
learned(T, inside('DATE'), 0.064, 1.02) :- word(T, U), memberchk(U, ['7', from, july, weeks,
    years]).
% 8 of 34 in training: "[next] day", "[same] day"
learned(T, inside('DATE'), 0.235, 1.58) :- class(T, relative), next(T, U), suffix(U, ay).
% 42 of 341 in training: "year ['s]", "year [-]"
learned(T, inside('DATE'), 0.123, 0.66) :- prev(T, U), word(U, V), memberchk(V, [ninety, year]).
% 47 of 190 in training: "Earlier [this]", "Friday [19]"
learned(T, inside('DATE'), 0.247, 0.79) :- class(T, modifier), prev(T, U),
    class(U, time_phrase_first), shape(U, 'Xx').
% 45 of 2400 in training: "[October] , 2020", "[in] the year"
learned(T, inside('DATE'), 0.019, 0.52) :- next(T, U), next(U, V), class(V, time_phrase_last),
    \+ class(T, modifier).
% 57 of 437 in training: "[end] of 1994", "[summer] of 1952"
learned(T, inside('DATE'), 0.13, 0.87) :- next(T, U), next(U, V), class(V, year).
% 3 of 33 in training: "the [near] future", "the [near] term"
learned(T, inside('DATE'), 0.091, 1.5) :- form(T, near).
% 17 of 61 in training: "end [of]", "the [second]"
learned(T, inside('DATE'), 0.279, 0.79) :- class(T, time_related), prev(T, U), class(U, modifier),
    ahead(T, V), class(V, time_phrase_first).
% 138 of 5670 in training: "[-] earlier", "[3] ,"
learned(T, inside('DATE'), 0.024, 0.42) :- next(T, U), word(U, V), memberchk(V, [',', day,
    earlier, year]).
% 65 of 671 in training: "30th [September]", "Patrick ['s]"
learned(T, inside('DATE'), 0.097, 0.39) :- class(T, time_name), prev(T, U),
    class(U, time_related).
% 131 of 491 in training: "the [third] quarter", "third [-] quarter"
learned(T, inside('DATE'), 0.267, 0.36) :- ahead(T, U), class(U, ambiguous),
    class(U, singular_unit).
% 24 of 195 in training: "['] Day", "[third] quarter"
learned(T, inside('DATE'), 0.123, 0.67) :- next(T, U), class(U, singular_unit),
    \+ class(U, time_phrase_last).
% 6 of 807 in training: "[13.8] billion", "[two] thousand"
learned(T, inside('DATE'), 0.007, 1.7) :- next(T, U), class(U, multiplier).
% 166 of 2661 in training: "[ago] quarter", "[third] quarter"
learned(T, inside('DATE'), 0.062, 0.3) :- next(T, U), suffix(U, er),
    \+ class(U, time_phrase_first).
% 7 of 274 in training: "half [of]", "time [to]"
learned(T, inside('DATE'), 0.026, 1.28) :- prev(T, U), class(U, period).
% 103 of 139 in training: "15 [,] 1999", "Thursday [,] Sept"
learned(T, inside('DATE'), 0.741, 0.43) :- class(T, time_phrase), behind(T, U),
    class(U, time_phrase_first), \+ class(T, time_phrase_last), \+ class(T, time_word).
% 337 of 112551 in training: "[-] end", "[of] that"
learned(T, inside('DATE'), 0.003, 0.11) :- \+ (next(T, U), class(U, time_phrase_last)).
% 9 of 5304 in training: "[-] March", "[4] ."
learned(T, inside('DATE'), 0.002, 0.86) :- next(T, U), word(U, V), memberchk(V, ['.', march]).
% 60 of 691 in training: "June [3]", "March [1]"
learned(T, inside('DATE'), 0.087, 0.43) :- prev(T, U), class(U, time_phrase_first),
    shape(U, 'Xx'), \+ class(T, time_word).
% 12 of 70 in training: "nineteen [ninety] - seven", "the [year] two thousand"
learned(T, inside('DATE'), 0.171, 0.73) :- prev(T, U), class(U, time_phrase), next(T, V),
    next(V, W), class(W, numeral), \+ class(U, time_word).
% 237 of 6376 in training: "[15] , 1999", "[3] , 1984"
learned(T, inside('DATE'), 0.037, 0.16) :- next(T, U), next(U, V), class(V, time_phrase).
% 23 of 248 in training: "on 1 [June]", "on 15 [March]"
learned(T, inside('DATE'), 0.093, 0.71) :- prev(T, U), flag(U, all_digits), prev(U, V),
    class(V, preposition), \+ class(T, time_phrase_last).
% 54 of 138 in training: "[half] of", "[of] October"
learned(T, inside('DATE'), 0.391, 0.95) :- suffix(T, f), next(T, U), class(U, time_phrase).
% 8 of 115 in training: "for w [/] c 6", "in nineteen [ninety] - six"
learned(T, inside('DATE'), 0.07, 1.14) :- prev(T, U), class(U, usually_lower_case), prev(U, V),
    class(V, preposition), next(T, W), next(W, X), class(X, numeral).
% 29 of 243 in training: "nineteen [ninety] -", "six [weeks] ago"
learned(T, inside('DATE'), 0.119, 0.65) :- prefix(T, U), memberchk(U, [nin, wee]).
% 38 of 578 in training: "[of] years ago", "[year] - ago"
learned(T, inside('DATE'), 0.066, 0.43) :- next(T, U), next(U, V), class(V, offset).
% 18 of 395 in training: "03 [/]", "second [-]"
learned(T, inside('DATE'), 0.046, 1.05) :- flag(T, punctuation), behind(T, U),
    class(U, preposition), \+ (prev(T, V), class(V, time_phrase_first)).
% 57 of 473 in training: "[end] of 1994", "[summer] of 1952"
learned(T, inside('DATE'), 0.121, 0.62) :- next(T, U), next(U, V), shape(V, dddd).
% 4 of 51 in training: "Tuesday [,]", "Tuesday [the]"
learned(T, inside('DATE'), 0.078, 1.19) :- prev(T, U), word(U, tuesday).
% 76 of 4289 in training: "June [3] ,", "March [15] ,"
learned(T, inside('DATE'), 0.018, 0.43) :- class(T, numeral).
% 56 of 478 in training: "in the [1988] quarter", "the later [14th] century"
learned(T, inside('DATE'), 0.117, 0.34) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), class(W, singular_unit), \+ class(U, time_phrase_first).
% 312 of 3601 in training: "of [the] year", "the [5th] century"
learned(T, inside('DATE'), 0.087, 0.1) :- ahead(T, U), class(U, time_unit).
% 134 of 3893 in training: "[end] of the", "[year] - earlier"
learned(T, inside('DATE'), 0.034, 0.2) :- next(T, U), next(U, V), class(V, time_phrase),
    shape(V, x).
% 163 of 15167 in training: "1 [,] 2011", "5 [/] 19"
learned(T, inside('DATE'), 0.011, 0.16) :- flag(T, punctuation).
% 3 of 20 in training: "4 [a.m.] EDT", "9 [a.m.] Tuesday"
learned(T, inside('DATE'), 0.15, 1.8) :- word(T, 'a.m.').
% 59 of 674 in training: "on Jan. [1]", "on St. [Patrick]"
learned(T, inside('DATE'), 0.088, 0.44) :- prev(T, U), prev(U, V), word(V, on),
    \+ class(T, time_phrase_last).
% 66 of 1593 in training: "a [year] ago", "a [year] earlier"
learned(T, inside('DATE'), 0.041, 0.47) :- prev(T, U), shape(U, x), word(U, a), next(T, V),
    class(V, usually_lower_case).
% 8 of 4593 in training: "day [before] yesterday", "week [before] last"
learned(T, inside('DATE'), 0.002, 0.86) :- prefix(T, b).
% 47 of 1718 in training: "the [twenty] -", "two [quarters] of"
learned(T, inside('DATE'), 0.027, 0.77) :- suffix(T, U), memberchk(U, [rs, ty]).
% 39 of 1924 in training: "al [-]", "of [March]"
learned(T, inside('DATE'), 0.02, 0.39) :- class(T, time_name),
    \+ (prev(T, U), class(U, time_phrase_first)).
% 32 of 685 in training: "[-] earlier quarter", "[–] 99 season"
learned(T, inside('DATE'), 0.047, 0.6) :- next(T, U), next(U, V), class(V, ambiguous).
% 51 of 135 in training: "Mar [-]", "Third [-]"
learned(T, inside('DATE'), 0.378, 0.39) :- class(T, time_related), prev(T, U),
    class(U, time_phrase_first), shape(U, 'Xx'), \+ class(T, time_phrase_last).
% 154 of 3760 in training: "[31] , 1990", "[late] 1st century"
learned(T, inside('DATE'), 0.041, 0.23) :- next(T, U), next(U, V), class(V, time_word).
% 93 of 598 in training: "the [last] half", "twenty [-] third"
learned(T, inside('DATE'), 0.156, 0.29) :- class(T, modifier), class(T, time_related),
    ahead(T, U), class(U, time_name).
% 21 of 236 in training: "Sunday [3] August", "day [before] last"
learned(T, inside('DATE'), 0.089, 0.3) :- prev(T, U), suffix(U, ay), next(T, V),
    class(V, time_related).
% 6 of 278 in training: "from [time] to", "second [half] of"
learned(T, inside('DATE'), 0.022, 0.6) :- class(T, period).
% 32 of 283 in training: "['s] third quarter", "[year] 's quarter"
learned(T, inside('DATE'), 0.113, 0.42) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [quarter, results, third]).
% 104 of 513 in training: "3,000 [years] ago", "a [year] ago"
learned(T, inside('DATE'), 0.203, 0.36) :- ahead(T, U), class(U, offset).
% 68 of 4762 in training: "[,] 1946 ,", "[this] year ,"
learned(T, inside('DATE'), 0.014, 0.27) :- next(T, U), next(U, V), shape(V, ','),
    \+ class(T, time_word).
% 55 of 114 in training: "[3] , 1984", "[end] of 1994"
learned(T, inside('DATE'), 0.482, 0.62) :- class(T, time_phrase), next(T, U), next(U, V),
    class(V, year).
% 10 of 750 in training: "past [several] quarters", "second [half] of"
learned(T, inside('DATE'), 0.013, 0.55) :- class(T, quantifier).
% 10 of 517 in training: "after Jan. [1]", "back the [first]"
learned(T, inside('DATE'), 0.019, 0.77) :- prev(T, U), prev(U, V), class(V, offset).
% 17 of 73 in training: "the [1988] third", "the [summer] of"
learned(T, inside('DATE'), 0.233, 0.53) :- class(T, time_name), prev(T, U),
    class(U, time_related), next(T, V), class(V, modifier).
% 45 of 309 in training: "'s [first] quarter", "all [last] week"
learned(T, inside('DATE'), 0.146, 0.39) :- class(T, time_phrase), suffix(T, st).
% 8 of 1224 in training: ", [Feb] 7", "months [from] now"
learned(T, inside('DATE'), 0.007, 0.4) :- prefix(T, U), memberchk(U, [fe, fr]).
% 23 of 837 in training: ", [Feb]", "New [Year]"
learned(T, inside('DATE'), 0.027, 0.31) :- class(T, time_name), shape(T, 'Xx'),
    \+ (prev(T, U), class(U, time_phrase_first)).
% 7 of 289 in training: "about [2200] BC", "around [100] million"
learned(T, inside('DATE'), 0.024, 1.06) :- suffix(T, '00').
% 58 of 1055 in training: "Friday [,]", "year [-]"
learned(T, inside('DATE'), 0.055, 0.25) :- prev(T, U), suffix(U, V),
    memberchk(V, [day, ear, ety]).
% 48 of 55 in training: "1 [,] 1867", "17 [,] 1992"
learned(T, inside('DATE'), 0.873, 0.28) :- class(T, time_phrase), shape(T, ',').
% 53 of 250 in training: "4th [of]", "quarter [of]"
learned(T, inside('DATE'), 0.212, 0.46) :- prefix(T, o), prev(T, U), class(U, time_phrase).
% 2 of 17 in training: "a.m. [EDT]", "a.m. [EST]"
learned(T, inside('DATE'), 0.118, 1.59) :- prev(T, U), word(U, 'a.m.').
% 26 of 156 in training: "The [latest] period", "the [latest] period"
learned(T, inside('DATE'), 0.167, 0.66) :- prefix(T, U), memberchk(U, [late, week]).
% 9 of 21 in training: "ninety [-]", "seventy [-]"
learned(T, inside('DATE'), 0.429, 1.31) :- shape(T, -), prev(T, U), suffix(U, ty).
% 24 of 183 in training: "The [latest] period", "the [latest] period"
learned(T, inside('DATE'), 0.131, 0.77) :- prefix(T, U), memberchk(U, [lat, sev]).
% 17 of 236 in training: "[earlier] period", "[latest] period"
learned(T, inside('DATE'), 0.072, 0.4) :- next(T, U), suffix(U, V),
    memberchk(V, [hs, od]).
% 3 of 5236 in training: "[4] .", "[day] ."
learned(T, inside('DATE'), 0.001, 0.42) :- next(T, U), shape(U, '.').
% 4 of 6580 in training: "at [least]", "in [the]"
learned(T, inside('DATE'), 0.001, 0.54) :- prev(T, U), class(U, preposition).
% 62 of 6340 in training: "17 [,] 1992", "18 [,] 2022"
learned(T, inside('DATE'), 0.01, 0.28) :- word(T, U), memberchk(U, ['\'s', ',']).
% 18 of 20 in training: "Luther [King] Day", "St. [Patrick] 's"
learned(T, inside('DATE'), 0.9, 0.61) :- prev(T, U), class(U, holiday), next(T, V),
    class(V, time_word).
% 43 of 46 in training: "The year [-] ago", "thousands of [years] ago"
learned(T, inside('DATE'), 0.935, 0.4) :- prev(T, U), prev(U, V), class(V, time_related),
    next(T, W), word(W, ago).
% 31 of 424 in training: "mid [-] 1974", "mid [-] November"
learned(T, inside('DATE'), 0.073, 0.36) :- flag(T, punctuation), behind(T, U),
    class(U, preposition).
% 33 of 406 in training: "[of] years ago", "[year] - earlier"
learned(T, inside('DATE'), 0.081, 0.38) :- next(T, U), next(U, V), class(V, offset),
    \+ class(T, time_phrase_first), \+ class(T, time_phrase_last).
% 61 of 495 in training: "[days] ago", "[months] ago"
learned(T, inside('DATE'), 0.123, 0.25) :- class(T, plural_unit),
    \+ (next(T, U), class(U, time_phrase_first)).
% 213 of 1626 in training: "on the [4th] of", "until 1994 [or] later"
learned(T, inside('DATE'), 0.131, 0.08) :- prev(T, U), prev(U, V), class(V, preposition),
    next(T, W), class(W, time_related), \+ class(T, time_phrase_last).
% 108 of 553 in training: "March [1] ,", "Nov. [1] ,"
learned(T, inside('DATE'), 0.195, 0.18) :- class(T, time_phrase), behind(T, U),
    class(U, time_phrase_first).
% 18 of 1613 in training: "Year ['s] Day", "year ['s] end"
learned(T, inside('DATE'), 0.011, 0.39) :- letterless(T, U), memberchk(U, ['\'', '7']).
% 319 of 74175 in training: "['s] third quarter", "[of] years ago"
learned(T, inside('DATE'), 0.004, 0.05) :- next(T, U), next(U, V), shape(V, x).
% 82 of 1088 in training: "February 18 [,]", "Oct. 15 [,]"
learned(T, inside('DATE'), 0.075, 0.2) :- prev(T, U), prev(U, V), class(V, time_related),
    behind(T, W), class(W, time_name).
% 53 of 5325 in training: "3 [,] 1984", "31 [,] 1994"
learned(T, inside('DATE'), 0.01, 0.15) :- symbols(T, ',').
% 59 of 5985 in training: "beginning [of] 1347", "quarter [of] 1984"
learned(T, inside('DATE'), 0.01, 0.29) :- prefix(T, o).
% 32 of 48 in training: "15 [April] 1452", "31 [,] 1994"
learned(T, inside('DATE'), 0.667, 0.23) :- prev(T, U), shape(U, dd), next(T, V),
    class(V, time_name).
% 71 of 1710 in training: "a [year] ago", "a [year] earlier"
learned(T, inside('DATE'), 0.042, 0.25) :- prev(T, U), word(U, a), next(T, V),
    class(V, usually_lower_case).
% 46 of 893 in training: "10 [,]", "17 [,]"
learned(T, inside('DATE'), 0.052, 0.14) :- prev(T, U), shape(U, dd), \+ class(T, modifier).
% 64 of 866 in training: "February [18]", "Late [last]"
learned(T, inside('DATE'), 0.074, 0.16) :- prev(T, U), class(U, time_phrase_first),
    shape(U, 'Xx').
% 76 of 14382 in training: "The 14th [-]", "The year [-]"
learned(T, inside('DATE'), 0.005, 0.12) :- prev(T, U), prev(U, V), shape(V, 'Xx').
% 86 of 4917 in training: "[,] 1998 ,", "[this] year ,"
learned(T, inside('DATE'), 0.017, 0.09) :- next(T, U), next(U, V), shape(V, ',').
% 9 of 278 in training: "the [1989] period", "the [19th] century"
learned(T, inside('DATE'), 0.032, 0.59) :- prefix(T, '19').
% 43 of 271 in training: "[new] year", "[next] year"
learned(T, inside('DATE'), 0.159, 0.14) :- class(T, usually_lower_case), next(T, U),
    word(U, year).
% 9 of 22 in training: "[century] BC"
learned(T, inside('DATE'), 0.409, 0.65) :- next(T, U), class(U, era).
% 74 of 1709 in training: "week [of] March", "year ['s] quarter"
learned(T, inside('DATE'), 0.043, 0.08) :- behind(T, U), class(U, time_unit).
% 9 of 15 in training: "nineteen [ninety] -"
learned(T, inside('DATE'), 0.6, 0.82) :- prefix(T, nine).
% 9 of 3012 in training: ", [Oct.] 23", "year [or] so"
learned(T, inside('DATE'), 0.003, 0.29) :- prefix(T, o), \+ class(T, modifier).
% 57 of 600 in training: "Patrick ['s] Day", "The [following] month"
learned(T, inside('DATE'), 0.095, 0.14) :- prev(T, U), flag(U, initial_cap), next(T, V),
    class(V, time_related), \+ class(V, modifier).
% 238 of 3043 in training: "on the [4th]", "until 1994 [or]"
learned(T, inside('DATE'), 0.078, 0.05) :- prev(T, U), class(U, time_related), prev(U, V),
    class(V, preposition), \+ class(T, time_phrase_last).
% 17 of 102 in training: "[next] day", "[next] year"
learned(T, inside('DATE'), 0.167, 0.24) :- class(T, modifier), prefix(T, ne),
    \+ (next(T, U), class(U, modifier)).
% 80 of 5337 in training: "17 [,] 1992", "Thursday [,] Sept"
learned(T, inside('DATE'), 0.015, 0.2) :- form(T, U), memberchk(U, [',', '7', latest, week]).
% 12 of 1288 in training: "Year ['s] Day", "year ['s] third"
learned(T, inside('DATE'), 0.009, 0.43) :- shape(T, '\'x').
% 45 of 307 in training: "'s [first]", "all [last]"
learned(T, inside('DATE'), 0.147, 0.15) :- class(T, time_phrase), suffix(T, st),
    \+ (prev(T, U), class(U, time_phrase_last)).
% 39 of 161 in training: "12 [,]", "31 [,]"
learned(T, inside('DATE'), 0.242, 0.13) :- class(T, time_phrase), prev(T, U), shape(U, dd),
    \+ class(T, modifier).
% 241 of 5983 in training: "from the [previous]", "on the [4th]"
learned(T, inside('DATE'), 0.04, 0.05) :- prev(T, U), prev(U, V), class(V, preposition),
    \+ class(T, time_phrase_last).
% 26 of 243 in training: "[,] 1999 ,", "[12] Mar ,"
learned(T, inside('DATE'), 0.107, 0.24) :- next(T, U), class(U, time_name), next(U, V),
    shape(V, ',').
% 19 of 907 in training: "the [latest] fiscal", "the [latest] period"
learned(T, inside('DATE'), 0.021, 0.2) :- suffix(T, U), memberchk(U, [day, est]).
% 7 of 550 in training: "a [week] ago", "next [week] ."
learned(T, inside('DATE'), 0.013, 0.2) :- suffix(T, k), prev(T, U), shape(U, x),
    \+ (next(T, V), class(V, modifier)).
% 24 of 371 in training: "- [ago] period", "- [earlier] period"
learned(T, inside('DATE'), 0.065, 0.09) :- ahead(T, U), class(U, period).
% 279 of 24102 in training: "[15] , 1999", "[first] century AD"
learned(T, inside('DATE'), 0.012, 0.03) :- next(T, U), next(U, V), class(V, time_related).
% 5 of 220 in training: "second [Tuesday]", "second [week]"
learned(T, inside('DATE'), 0.023, 0.29) :- prev(T, U), class(U, short_unit).
% 38 of 733 in training: "Year [-]", "year [or]"
learned(T, inside('DATE'), 0.052, 0.12) :- prev(T, U), suffix(U, ar).
% 17 of 427 in training: "Eid al [-]", "The year [-]"
learned(T, inside('DATE'), 0.04, 0.34) :- prev(T, U), class(U, time_word), prev(U, V),
    shape(V, 'Xx').
% 11 of 1050 in training: "[Sunday] ,", "[ninety] -"
learned(T, inside('DATE'), 0.01, 0.31) :- suffix(T, y), next(T, U), flag(U, punctuation).
% 239 of 5814 in training: "Nov. [1] ,", "autumn [of] that"
learned(T, inside('DATE'), 0.041, 0.03) :- behind(T, U), class(U, time_related).
% 67 of 13982 in training: "1 [,] 1990", "3 [,] 1984"
learned(T, inside('DATE'), 0.005, 0.05) :- flag(T, punctuation), \+ class(T, modifier).
% 103 of 434 in training: "a [year] ago", "billion [years] ago"
learned(T, inside('DATE'), 0.237, 0.13) :- prefix(T, y), \+ class(T, time_phrase_last).
% 169 of 1307 in training: "3 [,]", "Nov. [17]"
learned(T, inside('DATE'), 0.129, 0.04) :- behind(T, U), class(U, time_word),
    \+ (prev(T, V), class(V, time_phrase_last)).
% 163 of 682 in training: "Third [-] quarter", "a [year] earlier"
learned(T, inside('DATE'), 0.239, 0.05) :- prev(T, U), class(U, time_related), next(T, V),
    suffix(V, er).
% 64 of 4611 in training: "[the] '80s ,", "[this] month ,"
learned(T, inside('DATE'), 0.014, 0.06) :- next(T, U), next(U, V), shape(V, ','),
    \+ class(T, time_phrase_first), \+ class(T, time_word).
% 49 of 206 in training: "Jan [9]", "Third [-]"
learned(T, inside('DATE'), 0.238, 0.08) :- class(T, modifier), prev(T, U), class(U, time_phrase),
    shape(U, 'Xx').
% 114 of 2214 in training: "1 [,] 2009", "March [1] ,"
learned(T, inside('DATE'), 0.051, 0.04) :- behind(T, U), class(U, time_phrase_first),
    \+ class(T, time_word).
% 9 of 36 in training: "1st [century] BC", "5th [century] BC"
learned(T, inside('DATE'), 0.25, 0.11) :- ahead(T, U), class(U, era).
% 50 of 5162 in training: "17 [,] 1992", "3 [,] 1984"
learned(T, inside('DATE'), 0.01, 0.03) :- shape(T, ',').
% 19 of 732 in training: "[week] before", "[weeks] and"
learned(T, inside('DATE'), 0.026, 0.03) :- prefix(T, we),
    \+ (next(T, U), class(U, time_phrase_first)).
% 36 of 2249 in training: "the [9th] millennium", "the [fiscal] -"
learned(T, inside('DATE'), 0.016, 0.03) :- suffix(T, U), memberchk(U, [al, th]).
% 19 of 714 in training: "[next] day", "[next] year"
learned(T, inside('DATE'), 0.027, 0.02) :- prefix(T, ne), \+ (next(T, U), class(U, modifier)).

%% Rules for last('DATE')

% 1086 of 2109 in training: "14 [AD] .", "next [year] ."
learned(T, last('DATE'), 0.515, 0.74) :- class(T, time_phrase_last),
    \+ class(T, time_phrase_first).
% 331 of 398 in training: "last [year]", "next [wk]"
learned(T, last('DATE'), 0.832, 1.65) :- class(T, time_phrase_last), prev(T, U),
    class(U, relative).
% 432 of 832 in training: "Oct. [31]", "years [ago]"
learned(T, last('DATE'), 0.519, 0.62) :- prev(T, U), class(U, time_word),
    \+ class(U, time_phrase_last).
% 170 of 630 in training: "- [quarter] loss", "the [quarter] ended"
learned(T, last('DATE'), 0.27, 1.31) :- class(T, ambiguous), class(T, usually_lower_case).
% 526 of 5394 in training: "[1988] .", "[Sunday] ."
learned(T, last('DATE'), 0.098, 0.34) :- next(T, U), shape(U, V), memberchk(V, [')', '.']).
% 15 of 42 in training: "1 / [31]", "10 / [15]"
learned(T, last('DATE'), 0.357, 1.32) :- prev(T, U), shape(U, /), prev(U, V),
    class(V, day_number).
% 35 of 320 in training: "day before [yesterday]", "year - [ago]"
learned(T, last('DATE'), 0.109, 1.54) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_unit).
% 142 of 211 in training: "last [Wednesday]", "last [year]"
learned(T, last('DATE'), 0.673, 1.69) :- prev(T, U), word(U, last).
% 1125 of 6831 in training: "next [year]", "years [ago]"
learned(T, last('DATE'), 0.165, 0.28) :- prev(T, U), class(U, time_phrase).
% 300 of 482 in training: "Last [April] ,", "the [fall] ."
learned(T, last('DATE'), 0.622, 0.92) :- class(T, time_name), \+ class(T, time_phrase_first).
% 396 of 3252 in training: "[1984] because", "[2030s] ."
learned(T, last('DATE'), 0.122, 0.49) :- flag(T, has_digit),
    \+ (next(T, U), class(U, time_phrase)).
% 146 of 402 in training: "Last [week]", "last [year]"
learned(T, last('DATE'), 0.363, 1.32) :- prev(T, U), suffix(U, ast).
% 271 of 298 in training: "January [1969] and", "Oct. [19] ,"
learned(T, last('DATE'), 0.909, 0.71) :- flag(T, has_digit), prev(T, U), class(U, time_word),
    \+ (next(T, V), class(V, time_phrase)).
% 271 of 350 in training: "January [1969]", "Oct. [19]"
learned(T, last('DATE'), 0.774, 0.79) :- flag(T, has_digit), prev(T, U), class(U, time_word).
% 778 of 12296 in training: "[month] .", "[years] ,"
learned(T, last('DATE'), 0.063, 0.2) :- next(T, U), word(U, V), memberchk(V, ['\'s', ')', ',',
    '.', from]).
% 396 of 3693 in training: "of [1984] because", "the [2030s] ."
learned(T, last('DATE'), 0.107, 0.37) :- flag(T, has_digit).
% 166 of 494 in training: "[quarter] loss", "[spring] ."
learned(T, last('DATE'), 0.336, 0.86) :- class(T, ambiguous), class(T, usually_lower_case),
    \+ (next(T, U), class(U, time_related)).
% 69 of 398 in training: "first [day]", "third [quarter]"
learned(T, last('DATE'), 0.173, 1.38) :- prev(T, U), class(U, ordinal).
% 17 of 631 in training: "/ [15]", "from [today]"
learned(T, last('DATE'), 0.027, 0.72) :- prev(T, U), word(U, V), memberchk(V, [/, from]).
% 116 of 229 in training: "[month] ,", "[year] ,"
learned(T, last('DATE'), 0.507, 1.14) :- class(T, time_word), shape(T, x), next(T, U),
    shape(U, ',').
% 318 of 645 in training: "Dec. [1]", "Jan. [3]"
learned(T, last('DATE'), 0.493, 0.53) :- class(T, time_phrase_last), prev(T, U),
    flag(U, initial_cap).
% 357 of 510 in training: "Nov. [22]", "of [1952]"
learned(T, last('DATE'), 0.7, 0.49) :- flag(T, has_digit), prev(T, U), class(U, time_phrase).
% 191 of 198 in training: "December [2] (", "Oct. [20] for"
learned(T, last('DATE'), 0.965, 0.69) :- class(T, day_number), class(T, time_phrase_last).
% 59 of 3240 in training: "from Sept. [14]", "of years [ago]"
learned(T, last('DATE'), 0.018, 0.91) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [from, ninety, of, week]).
% 255 of 327 in training: "March [12] to", "the [future] ."
learned(T, last('DATE'), 0.78, 0.51) :- class(T, modifier), class(T, time_phrase_last).
% 14 of 144 in training: "[Tuesday] for the", "[Wednesday] that the"
learned(T, last('DATE'), 0.097, 2.1) :- class(T, time_related), suffix(T, y), next(T, U),
    next(U, V), class(V, determiner).
% 65 of 375 in training: "of [May] .", "this [month] has"
learned(T, last('DATE'), 0.173, 0.99) :- class(T, time_phrase_last), class(T, usually_lower_case),
    prefix(T, m).
% 5 of 77 in training: "near [future]", "near [term]"
learned(T, last('DATE'), 0.065, 1.98) :- prev(T, U), word(U, V), memberchk(V, [near, these]).
% 418 of 561 in training: "Oct. [19]", "years [ago]"
learned(T, last('DATE'), 0.745, 0.24) :- class(T, time_phrase_last), prev(T, U),
    class(U, time_word).
% 15 of 55 in training: "[weekend] ."
learned(T, last('DATE'), 0.273, 1.43) :- suffix(T, nd), next(T, U), shape(U, '.').
% 18 of 153 in training: "More [recently] it", "the [present] ."
learned(T, last('DATE'), 0.118, 1.06) :- class(T, time_phrase_last), class(T, vague_time).
% 36 of 1127 in training: "week of [January]", "year - [ago]"
learned(T, last('DATE'), 0.032, 0.66) :- prev(T, U), prev(U, V), class(V, time_unit).
% 30 of 99 in training: "Boxing [Day] .", "Election [Day] ."
learned(T, last('DATE'), 0.303, 1.1) :- class(T, holiday).
% 55 of 96 in training: "next [April]", "next [year]"
learned(T, last('DATE'), 0.573, 1.06) :- prev(T, U), suffix(U, xt).
% 21 of 243 in training: "the [past] .", "the [present] ."
learned(T, last('DATE'), 0.086, 0.99) :- class(T, vague_time).
% 97 of 275 in training: "this [week]", "this [year]"
learned(T, last('DATE'), 0.353, 0.65) :- prev(T, U), suffix(U, his).
% 29 of 767 in training: "year - [earlier]", "year - [end]"
learned(T, last('DATE'), 0.038, 0.73) :- class(T, usually_lower_case), prev(T, U), prev(U, V),
    class(V, time_unit).
% 3 of 45 in training: "right [now]"
learned(T, last('DATE'), 0.067, 1.26) :- prev(T, U), word(U, right).
% 13 of 2144 in training: "fiscal [1989]", "fiscal [year]"
learned(T, last('DATE'), 0.006, 1.09) :- prev(T, U), suffix(U, V), memberchk(V, [al, se]).
% 237 of 470 in training: "third [quarter] .", "years [ago] ."
learned(T, last('DATE'), 0.504, 0.72) :- form(T, U), memberchk(U, ['1959', 'BC', 'May', ago, back,
    quarter, yesterday]).
% 145 of 6549 in training: "next [year]", "the [17th]"
learned(T, last('DATE'), 0.022, 0.35) :- prev(T, U), word(U, V), memberchk(V, [next, the]).
% 155 of 17698 in training: "- [Fitr] .", "EDT [Thursday] )"
learned(T, last('DATE'), 0.009, 0.49) :- flag(T, initial_cap).
% 52 of 61 in training: "year [ago] .", "year [earlier] ."
learned(T, last('DATE'), 0.852, 1.68) :- prev(T, U), suffix(U, ear), next(T, V),
    flag(V, punctuation), \+ class(U, time_phrase_last).
% 94 of 264 in training: "the [year] .", "this [year] ."
learned(T, last('DATE'), 0.356, 0.9) :- prefix(T, y), prev(T, U), class(U, usually_lower_case),
    next(T, V), flag(V, punctuation).
% 120 of 7565 in training: "14th [century]", "the [year]"
learned(T, last('DATE'), 0.016, 0.33) :- prev(T, U), suffix(U, V), memberchk(V, [he, th]).
% 605 of 5225 in training: "1 , [1867] .", "third - [quarter] earnings"
learned(T, last('DATE'), 0.116, 0.14) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_related), \+ (next(T, W), class(W, time_phrase)).
% 207 of 934 in training: "[15]", "[17] ."
learned(T, last('DATE'), 0.222, 0.31) :- class(T, day_number),
    \+ (next(T, U), class(U, time_phrase)).
% 60 of 281 in training: ", [1990] at", "– [10] ."
learned(T, last('DATE'), 0.214, 0.4) :- flag(T, all_digits), prev(T, U), flag(U, punctuation),
    \+ (next(T, V), class(V, modifier)).
% 129 of 368 in training: "[ago] .", "[later] ."
learned(T, last('DATE'), 0.351, 0.51) :- class(T, offset),
    \+ (next(T, U), class(U, time_related)).
% 327 of 2180 in training: "April [1452]", "Aug. [9]"
learned(T, last('DATE'), 0.15, 0.29) :- prev(T, U), class(U, time_name).
% 75 of 429 in training: "the [1830s]", "the [year]"
learned(T, last('DATE'), 0.175, 0.47) :- prev(T, U), class(U, time_phrase), word(U, the).
% 8 of 11 in training: "early [spring]", "late [yesterday]"
learned(T, last('DATE'), 0.727, 1.17) :- class(T, time_name), class(T, usually_lower_case),
    prev(T, U), class(U, part).
% 40 of 190 in training: "164 [BCE]", "19 [July]"
learned(T, last('DATE'), 0.211, 1.09) :- class(T, time_phrase_last), prev(T, U),
    class(U, time_phrase_first), flag(U, has_digit).
% 55 of 217 in training: ", [1867] .", ", [1988] ,"
learned(T, last('DATE'), 0.253, 0.37) :- flag(T, all_digits), prev(T, U), flag(U, punctuation),
    \+ class(U, modifier), \+ (next(T, V), class(V, modifier)).
% 94 of 172 in training: "million last [year]", "the last [week]"
learned(T, last('DATE'), 0.547, 0.59) :- class(T, time_phrase), prev(T, U), class(U, relative),
    prev(U, V), class(V, modifier).
% 161 of 6446 in training: "- [quarter] earnings", "- [quarter] results"
learned(T, last('DATE'), 0.025, 0.48) :- prefix(T, U), memberchk(U, ['\'', '4', b, q]).
% 97 of 273 in training: "this [week]", "this [year]"
learned(T, last('DATE'), 0.355, 0.52) :- prev(T, U), word(U, this).
% 14 of 685 in training: "[quarter] of $", "[summer] at $"
learned(T, last('DATE'), 0.02, 1.25) :- next(T, U), class(U, usually_lower_case), next(U, V),
    class(V, currency), \+ class(T, modifier).
% 7 of 338 in training: "day before [yesterday]", "week before [last]"
learned(T, last('DATE'), 0.021, 0.92) :- prev(T, U), class(U, preposition), prev(U, V),
    class(V, time_phrase).
% 53 of 6850 in training: "[8th] and", "[week] and"
learned(T, last('DATE'), 0.008, 0.53) :- next(T, U), suffix(U, V), memberchk(V, [es, nd, re]).
% 18 of 45 in training: "early [September] .", "of [1990] ."
learned(T, last('DATE'), 0.4, 1.35) :- form(T, U), memberchk(U, ['1990', 'September']).
% 111 of 386 in training: "January [1998]", "Sept [2023]"
learned(T, last('DATE'), 0.288, 0.39) :- class(T, year), \+ (prev(T, U), class(U, modifier)).
% 14 of 520 in training: "[Tuesday] for the", "[Wednesday] that the"
learned(T, last('DATE'), 0.027, 1.07) :- suffix(T, y), next(T, U), next(U, V),
    class(V, determiner).
% 22 of 79 in training: "[Day] drew a", "[quarter] , a"
learned(T, last('DATE'), 0.278, 0.78) :- class(T, time_word), next(T, U), next(U, V), word(V, a).
% 22 of 1480 in training: "[1990] . \"", "[Day] . ''"
learned(T, last('DATE'), 0.015, 0.66) :- next(T, U), next(U, V), shape(V, W),
    memberchk(W, ['"', d]).
% 38 of 424 in training: "2 , [1956]", "4 July [1934]"
learned(T, last('DATE'), 0.09, 0.51) :- prev(T, U), prev(U, V), shape(V, d).
% 14 of 261 in training: "earlier [quarter]", "early [summer]"
learned(T, last('DATE'), 0.054, 0.57) :- class(T, usually_lower_case), prev(T, U), class(U, part).
% 20 of 23 in training: "432 [BCE] .", "446 [BC] ."
learned(T, last('DATE'), 0.87, 1.94) :- class(T, era).
% 8 of 591 in training: "[day] it", "[year] earlier"
learned(T, last('DATE'), 0.014, 0.92) :- next(T, U), word(U, V), memberchk(V, [earlier, it]).
% 179 of 655 in training: "[quarter] loan", "[quarter] net"
learned(T, last('DATE'), 0.273, 0.24) :- class(T, ambiguous), \+ (next(T, U), class(U, modifier)).
% 20 of 1288 in training: "[quarter] 's", "[week] 's"
learned(T, last('DATE'), 0.016, 0.39) :- next(T, U), shape(U, '\'x').
% 27 of 657 in training: "December [1815] –", "June [1897] ."
learned(T, last('DATE'), 0.041, 0.87) :- prefix(T, U), memberchk(U, ['18', su]).
% 104 of 724 in training: "[1867] , died", "[1989] , it"
learned(T, last('DATE'), 0.144, 0.3) :- class(T, time_name), class(T, time_phrase_last),
    next(T, U), next(U, V), shape(V, x), \+ class(U, time_related).
% 35 of 3233 in training: "5 [June] .", "year [end] ."
learned(T, last('DATE'), 0.011, 0.42) :- suffix(T, U), memberchk(U, [nd, ne]).
% 29 of 76 in training: "[fall] we", "[summer] ,"
learned(T, last('DATE'), 0.382, 0.46) :- class(T, season), \+ (next(T, U), class(U, modifier)).
% 15 of 67 in training: "/ [15]", "/ [31]"
learned(T, last('DATE'), 0.224, 0.32) :- prev(T, U), shape(U, /).
% 27 of 1104 in training: "[ago] results", "[week] that"
learned(T, last('DATE'), 0.024, 0.56) :- next(T, U), suffix(U, V), memberchk(V, [hat, les, lts]).
% 60 of 991 in training: "near [future]", "year [earlier]"
learned(T, last('DATE'), 0.061, 0.46) :- prev(T, U), suffix(U, V), memberchk(V, [ear, rom]).
% 94 of 331 in training: "[year] ."
learned(T, last('DATE'), 0.284, 0.68) :- prefix(T, y), next(T, U), flag(U, punctuation).
% 60 of 626 in training: ", [1990]", "– [10]"
learned(T, last('DATE'), 0.096, 0.21) :- flag(T, all_digits), prev(T, U), flag(U, punctuation).
% 21 of 204 in training: "[past] .", "[present] ."
learned(T, last('DATE'), 0.103, 0.39) :- class(T, vague_time),
    \+ (next(T, U), class(U, time_phrase)).
% 111 of 383 in training: "January [1998] bombing", "Sept [2023] and"
learned(T, last('DATE'), 0.29, 0.26) :- class(T, year), \+ (prev(T, U), class(U, modifier)),
    \+ (next(T, V), class(V, time_phrase)).
% 60 of 2783 in training: "[2nd] and", "[Friday] and"
learned(T, last('DATE'), 0.022, 0.36) :- next(T, U), word(U, V), memberchk(V, [and, results, that]).
% 141 of 3062 in training: "[quarter] ,", "[year] ,"
learned(T, last('DATE'), 0.046, 0.25) :- shape(T, x), next(T, U), shape(U, ',').
% 183 of 800 in training: "- [quarter] loan", "- [quarter] net"
learned(T, last('DATE'), 0.229, 0.17) :- class(T, ambiguous).
% 111 of 1032 in training: "April [22]", "this [year]"
learned(T, last('DATE'), 0.108, 0.24) :- prev(T, U), suffix(U, V), memberchk(V, [il, is]).
% 126 of 1503 in training: "7 , [2024] at", "third - [quarter] loss"
learned(T, last('DATE'), 0.084, 0.2) :- prev(T, U), flag(U, punctuation), prev(U, V),
    class(V, time_related), \+ (next(T, W), class(W, time_related)).
% 22 of 650 in training: "[quarter] net"
learned(T, last('DATE'), 0.034, 0.54) :- next(T, U), suffix(U, V), memberchk(V, [et, ip]).
% 20 of 6055 in training: "4 [.]", "6 [Oct.] Sorry"
learned(T, last('DATE'), 0.003, 0.44) :- letterless(T, U), memberchk(U, ['.', '15', '1959']).
% 29 of 91 in training: "Last [fall] we", "early [summer] ,"
learned(T, last('DATE'), 0.319, 0.34) :- class(T, season).
% 27 of 199 in training: "Black [Friday] rose", "the [weekend] ."
learned(T, last('DATE'), 0.136, 0.41) :- form(T, U), memberchk(U, ['Friday', morning, weekend]).
% 192 of 1370 in training: "September [2026] .", "future [quarters] ."
learned(T, last('DATE'), 0.14, 0.27) :- prefix(T, U), memberchk(U, ['20', fr, qu]).
% 136 of 2801 in training: "[year] ,", "[yesterday] ,"
learned(T, last('DATE'), 0.049, 0.25) :- shape(T, x), next(T, U), shape(U, ','),
    \+ class(T, modifier).
% 4 of 49 in training: "/ [15]", "the [15th] dont"
learned(T, last('DATE'), 0.082, 0.69) :- letterless(T, '15'), \+ class(T, time_phrase).
% 19 of 265 in training: "earlier [period]", "latest [period]"
learned(T, last('DATE'), 0.072, 0.23) :- class(T, period), \+ (prev(T, U), class(U, time_word)).
% 15 of 1014 in training: "[term] . \"", "[year] , \""
learned(T, last('DATE'), 0.015, 0.39) :- next(T, U), next(U, V), word(V, '"').
% 467 of 1551 in training: "4 August [2019] .", "two weeks [ago] ."
learned(T, last('DATE'), 0.301, 0.07) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_phrase), \+ class(T, time_phrase_first), \+ (next(T, W), class(W, time_phrase)).
% 356 of 755 in training: "the second [quarter]", "until April [1640]"
learned(T, last('DATE'), 0.472, 0.15) :- class(T, time_related), prev(T, U), class(U, time_word),
    prev(U, V), shape(V, x), \+ class(T, time_phrase_first).
% 19 of 224 in training: "earlier [period]", "latest [period]"
learned(T, last('DATE'), 0.085, 0.21) :- class(T, period), \+ class(T, modifier),
    \+ (prev(T, U), class(U, time_word)).
% 63 of 950 in training: "next [month] ?", "this [month] ,"
learned(T, last('DATE'), 0.066, 0.62) :- suffix(T, th).
% 18 of 21 in training: "[quarter] included", "[quarter] tied"
learned(T, last('DATE'), 0.857, 0.67) :- word(T, quarter), next(T, U), suffix(U, ed).
% 21 of 5680 in training: "[15]", "[ago]"
learned(T, last('DATE'), 0.004, 0.21) :- ends_sentence(T).
% 51 of 430 in training: "- [earlier] results", "month [end] ."
learned(T, last('DATE'), 0.119, 0.21) :- class(T, part).
% 30 of 58 in training: ", [1990] at", "millennium [BC] ."
learned(T, last('DATE'), 0.517, 1.29) :- word(T, U), memberchk(U, ['1959', '1990', bc, september]).
% 8 of 828 in training: "- [nine] when", "- [seven] ."
learned(T, last('DATE'), 0.01, 0.46) :- class(T, number_word).
% 32 of 793 in training: "day before [yesterday]", "year or [so]"
learned(T, last('DATE'), 0.04, 0.19) :- prev(T, U), prev(U, V), class(V, singular_unit).
% 11 of 1006 in training: "[fall] , just", "[month] that only"
learned(T, last('DATE'), 0.011, 0.59) :- next(T, U), next(U, V), class(V, approximator).
% 3 of 8 in training: "Monday the [9th]", "Tuesday the [10th]"
learned(T, last('DATE'), 0.375, 0.63) :- suffix(T, h), prev(T, U), prev(U, V), class(V, weekday).
% 62 of 156 in training: "third - [quarter]"
learned(T, last('DATE'), 0.397, 0.51) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [earlier, third]).
% 129 of 625 in training: "year [ago] .", "years [later] ."
learned(T, last('DATE'), 0.206, 0.17) :- class(T, offset).
% 11 of 150 in training: "[end] ."
learned(T, last('DATE'), 0.073, 0.33) :- suffix(T, nd), next(T, U), flag(U, punctuation),
    \+ class(T, time_phrase).
% 32 of 2194 in training: "[BC] by a", "[week] launched a"
learned(T, last('DATE'), 0.015, 0.31) :- next(T, U), next(U, V), word(V, a).
% 16 of 1097 in training: "[quarter] of $", "[summer] at $"
learned(T, last('DATE'), 0.015, 0.41) :- next(T, U), next(U, V), class(V, currency),
    \+ class(T, modifier).
% 106 of 458 in training: "year [ago] .", "years [ago] ."
learned(T, last('DATE'), 0.231, 0.23) :- word(T, U), memberchk(U, [ago, back, friday, moment,
    morning, yesterday]).
% 32 of 99 in training: "'s [Eve]", "Yom [Kippur]"
learned(T, last('DATE'), 0.323, 0.69) :- prev(T, U), class(U, holiday).
% 4 of 365 in training: "/ [12] to 5", "Black [Friday] rose 8"
learned(T, last('DATE'), 0.011, 0.61) :- next(T, U), next(U, V), shape(V, d),
    \+ (prev(T, W), class(W, modifier)), \+ (prev(T, X), class(X, time_phrase_first)).
% 12 of 832 in training: "last Oct. [23]", "past several [quarters]"
learned(T, last('DATE'), 0.014, 0.25) :- prev(T, U), prev(U, V), class(V, relative).
% 18 of 163 in training: "[weekend] ,", "[weekend] ."
learned(T, last('DATE'), 0.11, 0.47) :- suffix(T, nd), next(T, U), flag(U, punctuation).
% 152 of 855 in training: "7 , [1998] at", "year - [ago] results"
learned(T, last('DATE'), 0.178, 0.11) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_phrase), next(T, W), shape(W, x), \+ class(W, time_phrase).
% 527 of 21548 in training: "Earlier this [month]", "early twentieth [century]"
learned(T, last('DATE'), 0.024, 0.04) :- prev(T, U), prev(U, V), class(V, modifier).
% 224 of 999 in training: "1st century [BC] .", "31 , [1990] ."
learned(T, last('DATE'), 0.224, 0.07) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_phrase), \+ class(U, modifier), \+ (next(T, W), class(W, time_phrase)).
% 5 of 17 in training: ", [1959] when", "the [1950s] and"
learned(T, last('DATE'), 0.294, 0.99) :- prefix(T, '195').
% 413 of 77955 in training: "[12] in", "[quarter] loss"
learned(T, last('DATE'), 0.005, 0.06) :- next(T, U), shape(U, x).
% 481 of 2093 in training: "the 17th [century]", "the third [quarter]"
learned(T, last('DATE'), 0.23, 0.05) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_phrase).
% 24 of 130 in training: "- [November] .", "last [November] after"
learned(T, last('DATE'), 0.185, 0.5) :- suffix(T, mber).
% 4 of 4 in training: "early [2000s] .", "the [1400s] ."
learned(T, last('DATE'), 1.0, 0.97) :- suffix(T, '00s').
% 131 of 4278 in training: "in 164 [BCE] .", "in the [past] it"
learned(T, last('DATE'), 0.031, 0.08) :- prev(T, U), prev(U, V), class(V, preposition),
    \+ class(U, time_word), \+ (next(T, W), class(W, time_related)).
% 5 of 1573 in training: "Friday ['s] ceremony", "the [1880's] ."
learned(T, last('DATE'), 0.003, 0.4) :- symbols(T, '\'').
% 19 of 430 in training: "[earlier] net", "[quarter] net"
learned(T, last('DATE'), 0.044, 0.26) :- next(T, U), class(U, usually_lower_case), suffix(U, et),
    \+ class(T, time_phrase_first).
% 42 of 251 in training: "February [10]", "Nov. [30]"
learned(T, last('DATE'), 0.167, 0.34) :- suffix(T, '0'), prev(T, U), class(U, time_related).
% 94 of 324 in training: "million last [year]", "the last [week]"
learned(T, last('DATE'), 0.29, 0.13) :- prev(T, U), class(U, relative), prev(U, V),
    class(V, modifier).
% 4 of 5 in training: "Earlier [yesterday] ,", "Later [yesterday] the"
learned(T, last('DATE'), 0.8, 0.66) :- word(T, yesterday), \+ class(T, time_phrase_first).
% 74 of 4106 in training: "the 1988 [quarter]", "week before [last]"
learned(T, last('DATE'), 0.018, 0.06) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_related), \+ class(T, time_phrase).
% 2 of 403 in training: "[year] earlier"
learned(T, last('DATE'), 0.005, 0.45) :- next(T, U), class(U, part).
% 17 of 5291 in training: "a [year] earlier", "new [year] ."
learned(T, last('DATE'), 0.003, 0.34) :- suffix(T, r), \+ class(T, time_phrase_last).
% 105 of 8655 in training: "[month] , a", "[year] in the"
learned(T, last('DATE'), 0.012, 0.1) :- next(T, U), next(U, V), class(V, determiner).
% 14 of 943 in training: "[term] . \"", "[year] , \""
learned(T, last('DATE'), 0.015, 0.18) :- next(T, U), next(U, V), shape(V, '"'),
    \+ class(T, modifier).
% 481 of 1652 in training: "the 17th [century] .", "the third [quarter] showed"
learned(T, last('DATE'), 0.291, 0.04) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_phrase), \+ (next(T, W), class(W, time_phrase)).
% 141 of 791 in training: "last [year] ."
learned(T, last('DATE'), 0.178, 0.1) :- prefix(T, y), \+ class(T, time_phrase_first).
% 473 of 4924 in training: "4 August [2019] .", "fourth - [quarter] results"
learned(T, last('DATE'), 0.096, 0.04) :- prev(T, U), prev(U, V), class(V, time_phrase),
    \+ class(T, time_phrase_first), \+ (next(T, W), class(W, time_phrase)).
% 13 of 273 in training: "[quarter] ended"
learned(T, last('DATE'), 0.048, 0.2) :- next(T, U), suffix(U, ded).
% 66 of 376 in training: "earlier this [month]", "early twentieth [century]"
learned(T, last('DATE'), 0.176, 0.13) :- prev(T, U), prev(U, V), class(V, part).
% 20 of 24 in training: "- [1800s] the", "the [1990s] ."
learned(T, last('DATE'), 0.833, 0.19) :- shape(T, ddddx).
% 12 of 415 in training: "into the [summer]", "until next [summer]"
learned(T, last('DATE'), 0.029, 0.34) :- prefix(T, su), prev(T, U), prev(U, V), shape(V, x).
% 487 of 5025 in training: "spring of [1381] .", "the third [quarter] showed"
learned(T, last('DATE'), 0.097, 0.03) :- prev(T, U), prev(U, V), class(V, time_phrase),
    \+ (next(T, W), class(W, time_phrase)).
% 17 of 429 in training: "2200 [BC] .", "446 [BC] ."
learned(T, last('DATE'), 0.04, 0.24) :- class(T, time_related), prefix(T, b).
% 52 of 3635 in training: "446 [BC]", "H2 [2025]"
learned(T, last('DATE'), 0.014, 0.11) :- prev(T, U), flag(U, has_digit).
% 86 of 4913 in training: "decade [ago] ,", "this [year] ,"
learned(T, last('DATE'), 0.018, 0.07) :- next(T, U), shape(U, ','),
    \+ (prev(T, V), class(V, time_phrase_first)).
% 57 of 80 in training: "third - [quarter]"
learned(T, last('DATE'), 0.713, 0.09) :- class(T, time_word), prev(T, U), prev(U, V),
    class(V, ordinal).
% 81 of 89 in training: "Earlier this [month]", "the last [week]"
learned(T, last('DATE'), 0.91, 0.08) :- class(T, singular_unit), prev(T, U), class(U, relative),
    prev(U, V), class(V, modifier).
% 215 of 260 in training: "since Q1 ['23]", "to Oct. [20]"
learned(T, last('DATE'), 0.827, 0.2) :- flag(T, has_digit), prev(T, U), class(U, time_word),
    prev(U, V), shape(V, x).
% 7 of 254 in training: "Thursday [morning] even", "Tuesday [morning] ,"
learned(T, last('DATE'), 0.028, 0.14) :- prefix(T, mor).
% 123 of 1475 in training: "10 / [15]", "third - [quarter] loss"
learned(T, last('DATE'), 0.083, 0.03) :- prev(T, U), flag(U, punctuation), prev(U, V),
    class(V, time_related), \+ class(T, time_phrase_first),
    \+ (next(T, W), class(W, time_related)).
% 36 of 64 in training: "the [quarter]"
learned(T, last('DATE'), 0.562, 0.09) :- prefix(T, q), prev(T, U), class(U, time_phrase_first).
% 309 of 5694 in training: "third [quarter]", "this [year]"
learned(T, last('DATE'), 0.054, 0.04) :- suffix(T, r), \+ (prev(T, U), class(U, time_word)).
% 10 of 424 in training: "Friday 19 [July]", "Wed 16th [Oct]"
learned(T, last('DATE'), 0.024, 0.1) :- prev(T, U), prev(U, V), class(V, weekday).
% 48 of 255 in training: "2nd [April]", "446 [BC]"
learned(T, last('DATE'), 0.188, 0.04) :- class(T, time_phrase_last), prev(T, U),
    flag(U, has_digit).
% 5 of 115 in training: "after [tomorrow] .", "from [now] ."
learned(T, last('DATE'), 0.043, 0.05) :- class(T, time_related), suffix(T, ow).
% 29 of 309 in training: "April [1452] –", "March [12] in"
learned(T, last('DATE'), 0.094, 0.09) :- suffix(T, '2').
% 133 of 275 in training: "[quarter] ,", "[quarter] loss"
learned(T, last('DATE'), 0.484, 0.03) :- prefix(T, q), \+ (next(T, U), class(U, modifier)).
% 31 of 2094 in training: "- [end]", "/ [19]"
learned(T, last('DATE'), 0.015, 0.01) :- class(T, modifier), prev(T, U), flag(U, punctuation).

%% Rules for single('DATE')

% 135 of 175 in training: "bank [tomorrow] at", "said [today] it"
learned(T, single('DATE'), 0.771, 1.12) :- class(T, relative_day).
% 113 of 243 in training: "But [now] we", "`` [now] that"
learned(T, single('DATE'), 0.465, 0.74) :- class(T, vague_time).
% 105 of 226 in training: "Magna [recently] cut", "`` [now] that"
learned(T, single('DATE'), 0.465, 0.91) :- class(T, vague_time), shape(T, x).
% 358 of 570 in training: "government [Saturday] strongly", "to [Thursday] for"
learned(T, single('DATE'), 0.628, 0.71) :- class(T, weekday).
% 835 of 2238 in training: "of [Friday] 's", "– [1750] )"
learned(T, single('DATE'), 0.373, 0.26) :- class(T, time_name).
% 5 of 12 in training: "early [October] this", "in [April] next"
learned(T, single('DATE'), 0.417, 1.62) :- class(T, time_word), prev(T, U), shape(U, x),
    next(T, V), class(V, relative).
% 11 of 34 in training: "appt on [tues]", "on for [thurs]"
learned(T, single('DATE'), 0.324, 1.08) :- class(T, weekday), shape(T, x), prev(T, U), prev(U, V),
    shape(V, x), \+ class(T, modifier).
% 100 of 426 in training: "Exchange [yesterday] ,", "In [January] ,"
learned(T, single('DATE'), 0.235, 0.55) :- class(T, time_phrase_last), prev(T, U), shape(U, 'Xx'),
    \+ (next(T, V), class(V, modifier)).
% 84 of 104 in training: "in [1968]", "in [2026]"
learned(T, single('DATE'), 0.808, 1.38) :- flag(T, all_digits), prev(T, U), word(U, in).
% 6 of 334 in training: "between [350] and", "reigned [527] –"
learned(T, single('DATE'), 0.018, 1.12) :- shape(T, ddd).
% 153 of 191 in training: "in [1984]", "in [2026]"
learned(T, single('DATE'), 0.801, 0.96) :- class(T, time_name), prev(T, U), word(U, in).
% 18 of 2461 in training: "between [1985]", "between [350]"
learned(T, single('DATE'), 0.007, 1.07) :- prev(T, U), word(U, V), memberchk(V, [a, between, u]).
% 25 of 116 in training: "the [recent] sale", "the [weeks] before"
learned(T, single('DATE'), 0.216, 1.05) :- word(T, U), memberchk(U, ['1988', '1997', recent,
    weeks]).
% 6 of 6 in training: ": [07/14/1961]", "on [11/28/2023] and"
learned(T, single('DATE'), 1.0, 1.51) :- symbols(T, //).
% 18 of 2449 in training: "[now] lives in", "[recently] announced an"
learned(T, single('DATE'), 0.007, 0.63) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [an, in]).
% 19 of 21 in training: "[1902] - 1906", "[1982] and 1992"
learned(T, single('DATE'), 0.905, 1.6) :- class(T, year), next(T, U), next(U, V), class(V, year).
% 15 of 362 in training: "[1902] - 1906", "[Wed] - Fri"
learned(T, single('DATE'), 0.041, 0.95) :- next(T, U), shape(U, -), next(U, V),
    class(V, time_related).
% 396 of 476 in training: "[Wednesday] in", "[yesterday] ,"
learned(T, single('DATE'), 0.832, 0.27) :- class(T, time_name), suffix(T, day),
    \+ (next(T, U), class(U, time_related)).
% 19 of 62639 in training: "a [once] high", "– [Present]"
learned(T, single('DATE'), 0.0, 0.47) :- class(T, usually_lower_case), \+ class(T, modifier),
    \+ class(T, time_phrase).
% 53 of 93 in training: "in [1982] .", "its [1988] recapitalization"
learned(T, single('DATE'), 0.57, 0.73) :- prefix(T, U), memberchk(U, ['196', '198']).
% 18 of 1659 in training: "in the [1960s] , followed", "in the [days] before the"
learned(T, single('DATE'), 0.011, 0.45) :- prev(T, U), class(U, modifier), prev(U, V),
    class(V, preposition), next(T, W), next(W, X), class(X, usually_lower_case).
% 2 of 7 in training: "covers [CY2022]", "covers [Jan]"
learned(T, single('DATE'), 0.286, 1.38) :- prev(T, U), word(U, covers).
% 18 of 1038 in training: "[future] losses at", "[now] split between"
learned(T, single('DATE'), 0.017, 0.54) :- class(T, time_related), class(T, usually_lower_case),
    next(T, U), next(U, V), class(V, preposition), \+ class(U, modifier).
% 2 of 43 in training: "profit [already] is", "they [already] hold"
learned(T, single('DATE'), 0.047, 1.17) :- word(T, already).
% 46 of 60 in training: "business on [Wednesday]", "showed on [Wednesday]"
learned(T, single('DATE'), 0.767, 0.88) :- class(T, time_name), class(T, weekday), prev(T, U),
    word(U, on), prev(U, V), shape(V, x).
% 122 of 1437 in training: "Hussein [now] that", "invite [tomorrow] once"
learned(T, single('DATE'), 0.085, 0.25) :- suffix(T, U), memberchk(U, ['5', '6', w]).
% 52 of 5428 in training: "[Saturday] condemned", "[now] has"
learned(T, single('DATE'), 0.01, 0.64) :- next(T, U), suffix(U, V),
    memberchk(V, [as, ed]).
% 10 of 14 in training: "On [3/4/21] 10:02", "due [2024-03-15] ,"
learned(T, single('DATE'), 0.714, 1.08) :- class(T, numeric_date).
% 8 of 50 in training: "and [1997] _", "profit [already] is"
learned(T, single('DATE'), 0.16, 0.99) :- form(T, U), memberchk(U, ['1997', already]).
% 19 of 1054 in training: "[future] losses at", "[now] split between"
learned(T, single('DATE'), 0.018, 0.5) :- class(T, time_related), class(T, usually_lower_case),
    next(T, U), next(U, V), class(V, preposition).
% 101 of 454 in training: "Late [Monday]", "Magna [recently]"
learned(T, single('DATE'), 0.222, 0.32) :- class(T, time_phrase_last), prev(T, U), shape(U, 'Xx').
% 19 of 437 in training: "[1902] - 1906", "[1982] and 1992"
learned(T, single('DATE'), 0.043, 0.75) :- next(T, U), next(U, V), class(V, year).
% 3 of 749 in training: "all [future]", "more [today]"
learned(T, single('DATE'), 0.004, 0.61) :- prev(T, U), class(U, quantifier).
% 17 of 1396 in training: "between [1985]", "covers [CY2022]"
learned(T, single('DATE'), 0.012, 0.73) :- prev(T, U), suffix(U, V),
    memberchk(V, [een, ers, ich]).
% 64 of 71 in training: "business [Thursday] ,", "on [Thursday] to"
learned(T, single('DATE'), 0.901, 0.73) :- class(T, time_phrase_first), word(T, thursday).
% 34 of 4046 in training: "from [1422] until", "of [current] market"
learned(T, single('DATE'), 0.008, 0.44) :- suffix(T, U), memberchk(U, ['22', '24', '30', nt, on]).
% 9 of 1154 in training: "around the [days] _ in", "spark the [current] weakness in"
learned(T, single('DATE'), 0.008, 0.43) :- class(T, usually_lower_case), prev(T, U), prev(U, V),
    class(V, usually_lower_case), next(T, W), next(W, X), word(X, in), \+ class(W, modifier).
% 23 of 63 in training: "the [1987]", "the [1994]"
learned(T, single('DATE'), 0.365, 0.78) :- prefix(T, '19'), prev(T, U), class(U, modifier),
    class(U, usually_lower_case).
% 15 of 1183 in training: "[1902] -", "[Wed] -"
learned(T, single('DATE'), 0.013, 0.35) :- next(T, U), word(U, -).
% 57 of 1895 in training: "said [Friday]", "said [Monday]"
learned(T, single('DATE'), 0.03, 0.52) :- prev(T, U), suffix(U, V),
    memberchk(V, [ch, id]).
% 175 of 285 in training: "in ['98]", "through [1990]"
learned(T, single('DATE'), 0.614, 0.18) :- class(T, year), prev(T, U), shape(U, x).
% 13 of 56 in training: "- [Fri]", "– [85]"
learned(T, single('DATE'), 0.232, 0.42) :- class(T, time_related), behind(T, U),
    class(U, time_phrase_first), \+ (prev(T, V), class(V, time_phrase)).
% 27 of 27 in training: "[today] is", "[today] stemmed"
learned(T, single('DATE'), 1.0, 1.12) :- form(T, today), next(T, U), class(U, usually_lower_case).
% 8 of 8 in training: "[now] a", "[now] that"
learned(T, single('DATE'), 1.0, 0.72) :- form(T, now), next(T, U), class(U, modifier),
    \+ class(U, time_phrase).
% 18 of 4402 in training: "[future] losses at", "[now] split between"
learned(T, single('DATE'), 0.004, 0.27) :- class(T, usually_lower_case), next(T, U), next(U, V),
    class(V, preposition), \+ class(U, time_related).
% 63 of 65 in training: "[Thursday] included", "[Thursday] into"
learned(T, single('DATE'), 0.969, 0.62) :- class(T, time_phrase_first), word(T, thursday),
    \+ (next(T, U), class(U, time_word)).
% 31 of 6082 in training: "[future] losses at", "[now] lives in"
learned(T, single('DATE'), 0.005, 0.15) :- next(T, U), next(U, V), class(V, preposition).
% 16 of 30 in training: "A [1996] law", "to [2016] when"
learned(T, single('DATE'), 0.533, 0.65) :- class(T, year), suffix(T, '6').
% 19 of 473 in training: "[1902] - 1906", "[1982] and 1992"
learned(T, single('DATE'), 0.04, 0.36) :- next(T, U), next(U, V), shape(V, dddd).
% 6 of 9 in training: "and [1997] .", "and [1997] _"
learned(T, single('DATE'), 0.667, 0.94) :- letterless(T, '1997').
% 7 of 159 in training: "– [22]", "– [Present]"
learned(T, single('DATE'), 0.044, 0.5) :- class(T, time_related), prev(T, U), shape(U, -),
    \+ class(T, time_phrase).
% 12 of 18 in training: "free [tomoz]", "leave [tomorrow]"
learned(T, single('DATE'), 0.667, 0.37) :- prefix(T, tom), \+ (prev(T, U), class(U, modifier)).
% 25 of 71 in training: "early [1997]", "the [1987]"
learned(T, single('DATE'), 0.352, 0.33) :- prefix(T, '19'), prev(T, U), class(U, modifier).
% 5 of 38 in training: "in [1666] destroyed", "– [1603] )"
learned(T, single('DATE'), 0.132, 0.63) :- prefix(T, '16').
% 2 of 223 in training: "[now] second", "[recent] SEC"
learned(T, single('DATE'), 0.009, 0.72) :- next(T, U), class(U, short_unit).
% 19 of 1341 in training: "( [1939]", "– [565]"
learned(T, single('DATE'), 0.014, 0.17) :- prev(T, U), word(U, V), memberchk(V, ['(', -]).
% 40 of 1643 in training: "2018 – [Present]", "Tues or [Weds]"
learned(T, single('DATE'), 0.024, 0.15) :- prev(T, U), prev(U, V), class(V, time_name).
% 10 of 2522 in training: "[1994] Freedom of", "[Now] critics of"
learned(T, single('DATE'), 0.004, 0.22) :- next(T, U), next(U, V), word(V, of).
% 11 of 16 in training: "- [1906] )", "the [1996] Olympic"
learned(T, single('DATE'), 0.688, 0.65) :- prefix(T, '19'), suffix(T, '6').
% 6 of 12 in training: "The [Q3] numbers", "the [Q2] target"
learned(T, single('DATE'), 0.5, 0.35) :- class(T, fiscal_period).
% 10 of 21 in training: "in [1988] .", "the [1988] period"
learned(T, single('DATE'), 0.476, 0.66) :- letterless(T, '1988').
% 5 of 570 in training: "early [October] this", "in [April] next"
learned(T, single('DATE'), 0.009, 0.19) :- prev(T, U), shape(U, x), next(T, V),
    class(V, relative).
% 27 of 3613 in training: "in Tokyo [Monday] , the", "in the [days] before the"
learned(T, single('DATE'), 0.007, 0.09) :- prev(T, U), prev(U, V), class(V, preposition),
    next(T, W), next(W, X), class(X, usually_lower_case).
% 86 of 1360 in training: "since [1990]", "since [March]"
learned(T, single('DATE'), 0.063, 0.24) :- prev(T, U), word(U, V), memberchk(V, [said, since,
    which]).
% 104 of 117 in training: "manufacturer [Friday]", "reported [Friday]"
learned(T, single('DATE'), 0.889, 0.3) :- class(T, time_phrase_first), word(T, friday),
    prev(T, U), class(U, usually_lower_case).
% 10 of 1549 in training: "[current] weakness in", "[now] lives in"
learned(T, single('DATE'), 0.006, 0.18) :- class(T, usually_lower_case), next(T, U), next(U, V),
    word(V, in), \+ class(U, modifier).
% 25 of 3042 in training: "in [800] .", "the [recent] sale"
learned(T, single('DATE'), 0.008, 0.16) :- prefix(T, U), memberchk(U, ['8', r]).
% 2 of 2 in training: "early [1997]", "of [1997]"
learned(T, single('DATE'), 1.0, 0.51) :- letterless(T, '1997'), prev(T, U), class(U, modifier).
% 20 of 3957 in training: "527 – [565]", "million in [1985]"
learned(T, single('DATE'), 0.005, 0.16) :- prev(T, U), prev(U, V), class(V, numeral).
% 55 of 55 in training: "closed [yesterday] at", "on [Saturday] played"
learned(T, single('DATE'), 1.0, 0.35) :- suffix(T, rday), \+ (prev(T, U), class(U, time_related)),
    \+ (next(T, V), class(V, time_phrase)).
% 66 of 96 in training: "[Now] the", "will [now] ``"
learned(T, single('DATE'), 0.688, 0.06) :- word(T, now).
% 15 of 697 in training: "– [85] divided", "– [Fri.] Pipeline"
learned(T, single('DATE'), 0.022, 0.09) :- class(T, time_related), behind(T, U),
    class(U, time_phrase_first).
% 106 of 128 in training: "manufacturer [Friday]", "on [Friday]"
learned(T, single('DATE'), 0.828, 0.19) :- word(T, friday), prev(T, U),
    class(U, usually_lower_case).
% 3 of 4 in training: "and [2022]", "covers [CY2022]"
learned(T, single('DATE'), 0.75, 0.19) :- letterless(T, '2022'), prev(T, U),
    class(U, usually_lower_case).
% 19 of 4849 in training: "[future] losses at", "[now] split between"
learned(T, single('DATE'), 0.004, 0.05) :- class(T, usually_lower_case), next(T, U), next(U, V),
    class(V, preposition).
% 19 of 253 in training: "In [January] ,", "in [January] was"
learned(T, single('DATE'), 0.075, 0.11) :- suffix(T, ary).
% 11 of 1588 in training: "[current] weakness in", "[now] lives in"
learned(T, single('DATE'), 0.007, 0.06) :- class(T, usually_lower_case), next(T, U), next(U, V),
    word(V, in).
% 10 of 21 in training: "in [1988] .", "the [1988] period"
learned(T, single('DATE'), 0.476, 0.2) :- form(T, '1988').
% 18 of 2190 in training: "between [1180]", "customers [Monday]"
learned(T, single('DATE'), 0.008, 0.07) :- prev(T, U), suffix(U, V),
    memberchk(V, [en, rs]).
% 406 of 3410 in training: "is [currently] being", "on [Thursday] to"
learned(T, single('DATE'), 0.119, 0.05) :- suffix(T, y), \+ (prev(T, U), class(U, time_related)),
    \+ (next(T, V), class(V, time_related)).
% 73 of 153 in training: "back [tomorrow] to", "until [1993] ,"
learned(T, single('DATE'), 0.477, 0.03) :- prefix(T, U), memberchk(U, ['199', '200', tom]).
% 15 of 1183 in training: "[1902] -", "[Wed] -"
learned(T, single('DATE'), 0.013, 0.03) :- next(T, U), shape(U, -).
% 124 of 187 in training: "in [1966]", "its [1988]"
learned(T, single('DATE'), 0.663, 0.01) :- prefix(T, '19'), prev(T, U), shape(U, x).
% 8 of 2906 in training: "the [recent] sale", "tired [rn]"
learned(T, single('DATE'), 0.003, 0.04) :- prefix(T, r), \+ class(T, time_phrase_last).

%% Rules for begin('DURATION')

% 390 of 3755 in training: "for [the] year", "in [recent] months"
learned(T, begin('DURATION'), 0.104, 0.54) :- class(T, time_phrase_first).
% 246 of 6580 in training: "Through [the]", "for [about]"
learned(T, begin('DURATION'), 0.037, 0.57) :- prev(T, U), class(U, preposition).
% 6 of 26 in training: "almost [five]", "only [six]"
learned(T, begin('DURATION'), 0.231, 2.12) :- class(T, number_word), prev(T, U),
    class(U, approximator), behind(T, V), class(V, preposition).
% 233 of 4289 in training: "a [16] -", "took [30] secs"
learned(T, begin('DURATION'), 0.054, 0.57) :- class(T, numeral).
% 120 of 1644 in training: "[exactly] one year", "[fourth] - quarter"
learned(T, begin('DURATION'), 0.073, 0.5) :- next(T, U), next(U, V), class(V, usually_lower_case),
    ahead(T, W), class(W, singular_unit).
% 52 of 61 in training: "for [two] hours", "have [five] minutes"
learned(T, begin('DURATION'), 0.852, 1.36) :- class(T, numeral), class(T, time_phrase_first),
    prev(T, U), shape(U, x), next(T, V), class(V, short_unit).
% 179 of 3195 in training: "investors in [the] weeks", "slept in [3] days"
learned(T, begin('DURATION'), 0.056, 0.45) :- prev(T, U), class(U, preposition), prev(U, V),
    shape(V, x), next(T, W), class(W, usually_lower_case), \+ class(W, time_phrase_first).
% 48 of 169 in training: "[the] weeks ahead", "[two] weeks after"
learned(T, begin('DURATION'), 0.284, 0.58) :- class(T, time_phrase_first), next(T, U),
    class(U, time_phrase_last), next(U, V), class(V, time_related).
% 21 of 244 in training: "within [a]", "within [fourteen]"
learned(T, begin('DURATION'), 0.086, 1.37) :- prev(T, U), word(U, V),
    memberchk(V, [last, within]).
% 33 of 4395 in training: "[three] days and", "[three] days of"
learned(T, begin('DURATION'), 0.008, 0.94) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [and, of]).
% 28 of 994 in training: "lowest in [half] a century", "made during [the] next 12"
learned(T, begin('DURATION'), 0.028, 0.64) :- prev(T, U), class(U, preposition), prev(U, V),
    class(V, usually_lower_case), next(T, W), next(W, X), class(X, time_related),
    \+ class(T, time_phrase).
% 16 of 72 in training: "[3] + years", "[about] two years"
learned(T, begin('DURATION'), 0.222, 1.13) :- next(T, U), next(U, V), word(V, years),
    \+ class(U, time_phrase_first).
% 133 of 2748 in training: "for [the]", "for [three]"
learned(T, begin('DURATION'), 0.048, 0.51) :- prev(T, U), suffix(U, V),
    memberchk(V, [nt, or]).
% 71 of 715 in training: "played for [three] hours", "stop for [one] minute"
learned(T, begin('DURATION'), 0.099, 0.88) :- prev(T, U), word(U, for), prev(U, V),
    class(V, usually_lower_case), \+ (next(T, W), class(W, modifier)).
% 26 of 205 in training: "after [14]", "throughout [the]"
learned(T, begin('DURATION'), 0.127, 1.11) :- prev(T, U), word(U, V),
    memberchk(V, [after, spent, throughout]).
% 18 of 300 in training: "[recent] months", "[this] century"
learned(T, begin('DURATION'), 0.06, 0.64) :- class(T, relative), next(T, U), class(U, time_unit).
% 19 of 6407 in training: "'s [two]", "Just [over]"
learned(T, begin('DURATION'), 0.003, 0.89) :- prev(T, U), word(U, V),
    memberchk(V, ['\'s', ',', just]).
% 423 of 2663 in training: "for [45] minutes", "in [the] past"
learned(T, begin('DURATION'), 0.159, 0.23) :- class(T, modifier), ahead(T, U),
    class(U, time_phrase_last).
% 149 of 1194 in training: "for [about]", "over [the]"
learned(T, begin('DURATION'), 0.125, 0.38) :- prev(T, U), word(U, V),
    memberchk(V, [for, over]).
% 41 of 792 in training: "over [hundreds]", "over [three]"
learned(T, begin('DURATION'), 0.052, 0.71) :- prev(T, U), class(U, time_related), suffix(U, er).
% 409 of 6921 in training: "comes [two] weeks", "job [one] day"
learned(T, begin('DURATION'), 0.059, 0.22) :- class(T, time_phrase).
% 52 of 256 in training: "[10] –", "[one] -"
learned(T, begin('DURATION'), 0.203, 0.8) :- class(T, time_phrase), next(T, U), shape(U, -).
% 146 of 2319 in training: "been [exactly] one", "in [fourth] -"
learned(T, begin('DURATION'), 0.063, 0.25) :- ahead(T, U), class(U, singular_unit).
% 12 of 1437 in training: "just [months]", "last [6]"
learned(T, begin('DURATION'), 0.008, 0.84) :- prev(T, U), suffix(U, st).
% 26 of 468 in training: "over [the]"
learned(T, begin('DURATION'), 0.056, 0.79) :- prev(T, U), suffix(U, V),
    memberchk(V, [ust, ver]).
% 12 of 141 in training: "just [months] ago", "last [6] months"
learned(T, begin('DURATION'), 0.085, 0.78) :- prev(T, U), suffix(U, st), next(T, V),
    class(V, time_phrase).
% 36 of 1714 in training: "For [the] nine", "In [the] fiscal"
learned(T, begin('DURATION'), 0.021, 0.57) :- shape(T, x), prev(T, U), shape(U, 'Xx'), next(T, V),
    class(V, time_related).
% 16 of 36 in training: "decline in [the] past five", "risen for [the] last 18,000"
learned(T, begin('DURATION'), 0.444, 1.24) :- prev(T, U), prev(U, V),
    class(V, usually_lower_case), next(T, W), suffix(W, ast), next(W, X), class(X, numeral),
    \+ class(U, time_related).
% 23 of 954 in training: "waited [a]", "within [a]"
learned(T, begin('DURATION'), 0.024, 0.83) :- prev(T, U), suffix(U, V),
    memberchk(V, [hin, ted]).
% 47 of 2405 in training: "for [a] long", "for [a] while"
learned(T, begin('DURATION'), 0.02, 0.43) :- word(T, U), memberchk(U, ['40', a]).
% 56 of 1189 in training: "[20] -", "[fourth] -"
learned(T, begin('DURATION'), 0.047, 0.52) :- next(T, U), word(U, V),
    memberchk(V, [-, seconds]).
% 3 of 47 in training: "[day] - long", "[decades] - long"
learned(T, begin('DURATION'), 0.064, 1.95) :- next(T, U), next(U, V), word(V, long).
% 128 of 828 in training: "a [two] -", "lasted [eleven] weeks"
learned(T, begin('DURATION'), 0.155, 0.43) :- class(T, number_word).
% 65 of 949 in training: "[one] - year", "[the] entire month"
learned(T, begin('DURATION'), 0.068, 0.47) :- next(T, U), next(U, V), class(V, singular_unit).
% 9 of 41 in training: "[almost] two years", "[past] 20 years"
learned(T, begin('DURATION'), 0.22, 1.22) :- suffix(T, t), next(T, U), next(U, V), word(V, years).
% 249 of 934 in training: "after [several] quarters", "in [the] 15"
learned(T, begin('DURATION'), 0.267, 0.21) :- ahead(T, U), class(U, time_unit), behind(T, V),
    class(V, preposition).
% 54 of 66 in training: "[1] hr", "[ten] minutes"
learned(T, begin('DURATION'), 0.818, 0.75) :- class(T, numeral), class(T, time_phrase_first),
    next(T, U), class(U, short_unit).
% 42 of 2914 in training: "after [500]", "over [three]"
learned(T, begin('DURATION'), 0.014, 0.44) :- prev(T, U), suffix(U, er).
% 41 of 1089 in training: "Just [over]", "only [six]"
learned(T, begin('DURATION'), 0.038, 0.3) :- prev(T, U), class(U, approximator).
% 5 of 59 in training: "In [the] third quarter", "in [about] a decade"
learned(T, begin('DURATION'), 0.085, 1.1) :- prev(T, U), word(U, in), next(T, V), next(V, W),
    class(W, singular_unit).
% 10 of 663 in training: "million in [the]", "million through [the]"
learned(T, begin('DURATION'), 0.015, 0.89) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [million, she]).
% 43 of 1710 in training: "imprisoned for [the] next eleven", "spread over [the] next three"
learned(T, begin('DURATION'), 0.025, 0.41) :- class(T, usually_lower_case), prev(T, U),
    prev(U, V), shape(V, x), next(T, W), next(W, X), class(X, numeral).
% 21 of 27 in training: "[the] last five", "[the] past two"
learned(T, begin('DURATION'), 0.778, 0.97) :- word(T, the), next(T, U), suffix(U, ast),
    next(U, V), class(V, number_word).
% 9 of 257 in training: "have [about] two", "take [about] five"
learned(T, begin('DURATION'), 0.035, 1.09) :- word(T, about).
% 9 of 245 in training: "have [about] two", "take [about] five"
learned(T, begin('DURATION'), 0.037, 1.05) :- form(T, about).
% 16 of 6448 in training: ", [about]", ", [nine]"
learned(T, begin('DURATION'), 0.002, 0.42) :- prev(T, U), shape(U, V),
    memberchk(V, ['\'x', ',']).
% 34 of 196 in training: "us [20] mins", "what [40] years"
learned(T, begin('DURATION'), 0.173, 0.75) :- class(T, time_phrase_first), suffix(T, '0').
% 17 of 147 in training: "[3] + years", "[about] two years"
learned(T, begin('DURATION'), 0.116, 0.46) :- next(T, U), next(U, V), word(V, years).
% 7 of 21 in training: "'s [10]", "'s [8]"
learned(T, begin('DURATION'), 0.333, 1.09) :- class(T, time_phrase), prev(T, U), shape(U, '\'x').
% 53 of 1183 in training: "[one] -", "[six] -"
learned(T, begin('DURATION'), 0.045, 0.29) :- next(T, U), shape(U, -).
% 31 of 2383 in training: "a [27]", "a [nine]"
learned(T, begin('DURATION'), 0.013, 0.4) :- prev(T, U), word(U, a).
% 5 of 680 in training: "[40] seconds", "[four] seconds"
learned(T, begin('DURATION'), 0.007, 1.04) :- next(T, U), suffix(U, V),
    memberchk(V, [ds, ht]).
% 18 of 1047 in training: "[less] than", "[more] than"
learned(T, begin('DURATION'), 0.017, 0.48) :- next(T, U), class(U, approximator).
% 30 of 187 in training: "been [a]", "for [a]"
learned(T, begin('DURATION'), 0.16, 0.39) :- form(T, a), ahead(T, U), class(U, time_related),
    \+ (prev(T, V), class(V, time_related)).
% 49 of 450 in training: "[the] weeks ahead", "[two] weeks before"
learned(T, begin('DURATION'), 0.109, 0.15) :- next(T, U), class(U, time_phrase_last), next(U, V),
    class(V, time_related).
% 3 of 36 in training: "a [fourth] -", "in [fourth] -"
learned(T, begin('DURATION'), 0.083, 0.69) :- prefix(T, four).
% 4 of 502 in training: "a [years] -", "just [months] ago"
learned(T, begin('DURATION'), 0.008, 0.73) :- class(T, plural_unit).
% 22 of 56 in training: "For [the] past two", "in [the] past five"
learned(T, begin('DURATION'), 0.393, 0.37) :- next(T, U), suffix(U, ast), next(U, V),
    class(V, numeral), \+ (prev(T, W), class(W, time_related)).
% 61 of 150 in training: "[1] hr", "[three] hours"
learned(T, begin('DURATION'), 0.407, 0.32) :- class(T, time_phrase_first), next(T, U),
    class(U, short_unit).
% 24 of 62 in training: "[THREE] DAYS STRAIGHT", "[three] days of"
learned(T, begin('DURATION'), 0.387, 0.53) :- class(T, number_word), next(T, U), next(U, V),
    class(V, time_related), behind(T, W), class(W, preposition).
% 2 of 398 in training: "second [four]", "third [day]"
learned(T, begin('DURATION'), 0.005, 0.66) :- prev(T, U), class(U, ordinal).
% 25 of 851 in training: "in [3] -", "in [3] days"
learned(T, begin('DURATION'), 0.029, 0.35) :- shape(T, U), memberchk(U, ['X', d]).
% 7 of 84 in training: "Lebanon [last] year", "Tanzania [last] week"
learned(T, begin('DURATION'), 0.083, 0.31) :- prev(T, U), shape(U, 'Xx'), next(T, V),
    class(V, singular_unit).
% 37 of 853 in training: "been [10] yrs", "what [40] years"
learned(T, begin('DURATION'), 0.043, 0.48) :- suffix(T, '0').
% 4 of 374 in training: "[about] an", "[over] an"
learned(T, begin('DURATION'), 0.011, 0.74) :- next(T, U), word(U, an).
% 22 of 7555 in training: "a [several] -", "for [seven] days"
learned(T, begin('DURATION'), 0.003, 0.45) :- prefix(T, s).
% 19 of 721 in training: "[six] year", "[the] year"
learned(T, begin('DURATION'), 0.026, 0.19) :- next(T, U), suffix(U, ar).
% 174 of 231 in training: "after [five]", "in [a]"
learned(T, begin('DURATION'), 0.753, 0.12) :- prev(T, U), class(U, preposition), ahead(T, V),
    class(V, plural_unit).
% 40 of 1262 in training: "during [the] next 12", "for [a] good twenty"
learned(T, begin('DURATION'), 0.032, 0.13) :- prev(T, U), class(U, preposition), next(T, V),
    next(V, W), class(W, time_related), \+ class(T, time_phrase).
% 55 of 236 in training: "[Eight] trading days", "[two] weeks before"
learned(T, begin('DURATION'), 0.233, 0.14) :- class(T, number_word), next(T, U), next(U, V),
    class(V, time_related).
% 52 of 1793 in training: "gained in [each]", "losses in [the]"
learned(T, begin('DURATION'), 0.029, 0.09) :- prev(T, U), word(U, in), prev(U, V), shape(V, x).
% 6 of 82 in training: "[a] month", "[this] month"
learned(T, begin('DURATION'), 0.073, 0.34) :- next(T, U), suffix(U, nth).
% 55 of 14777 in training: "[10] –", "[one] -"
learned(T, begin('DURATION'), 0.004, 0.15) :- next(T, U), flag(U, punctuation).
% 4 of 831 in training: "[at] least the", "[most] of the"
learned(T, begin('DURATION'), 0.005, 0.36) :- suffix(T, t), next(T, U), next(U, V),
    class(V, determiner).
% 5 of 258 in training: "[a] moment", "[a] while"
learned(T, begin('DURATION'), 0.019, 0.26) :- next(T, U), class(U, period).
% 5 of 2151 in training: "a [fourth] -", "for [much] of"
learned(T, begin('DURATION'), 0.002, 0.24) :- suffix(T, h).
% 62 of 223 in training: "[15] minutes", "[three] hours"
learned(T, begin('DURATION'), 0.278, 0.14) :- next(T, U), class(U, short_unit).
% 9 of 36 in training: "[a] year since", "[the] weekend at"
learned(T, begin('DURATION'), 0.25, 0.16) :- class(T, determiner), shape(T, x), next(T, U),
    class(U, singular_unit), next(U, V), class(V, preposition).
% 22 of 856 in training: "in [recent] weeks", "of [this] century"
learned(T, begin('DURATION'), 0.026, 0.07) :- class(T, relative).
% 43 of 858 in training: "During [that] time", "lasts [about] 9"
learned(T, begin('DURATION'), 0.05, 0.09) :- suffix(T, t), ahead(T, U), class(U, time_related).
% 4 of 165 in training: "[fourth] - quarter", "[the] third quarter"
learned(T, begin('DURATION'), 0.024, 0.15) :- next(T, U), next(U, V), word(V, quarter).
% 12 of 1196 in training: "[5] 1", "[the] 15"
learned(T, begin('DURATION'), 0.01, 0.08) :- next(T, U), class(U, day_number).
% 10 of 1401 in training: "last [6]", "least [several]"
learned(T, begin('DURATION'), 0.007, 0.08) :- prev(T, U), suffix(U, st),
    \+ class(T, time_phrase_first).
% 13 of 85 in training: "after [40] minutes", "what [40] years"
learned(T, begin('DURATION'), 0.153, 0.16) :- letterless(T, U), memberchk(U, ['30', '40']).
% 8 of 1086 in training: "least [several]", "least [two]"
learned(T, begin('DURATION'), 0.007, 0.08) :- class(T, usually_lower_case), prev(T, U),
    suffix(U, st), \+ class(T, time_phrase_first).
% 52 of 400 in training: "For [two] centuries", "a [two] -"
learned(T, begin('DURATION'), 0.13, 0.04) :- form(T, U), memberchk(U, ['30', '40', 'A', two]).
% 59 of 110 in training: "a [two] -", "for [three] hours"
learned(T, begin('DURATION'), 0.536, 0.03) :- class(T, number_word), prefix(T, t), ahead(T, U),
    class(U, time_phrase_last).
% 56 of 1929 in training: "in [four] weeks", "within [two] to"
learned(T, begin('DURATION'), 0.029, 0.02) :- prefix(T, U), memberchk(U, [fo, tw]).
% 58 of 330 in training: "a [two] -", "practises [two] hours"
learned(T, begin('DURATION'), 0.176, 0.02) :- word(T, U), memberchk(U, ['6', five, two]).
% 7 of 705 in training: "million in [the]", "million through [the]"
learned(T, begin('DURATION'), 0.01, 0.04) :- prev(T, U), prev(U, V), class(V, multiplier).
% 23 of 71 in training: "[two] - year"
learned(T, begin('DURATION'), 0.324, 0.03) :- prefix(T, tw), next(T, U), next(U, V),
    class(V, time_related).
% 12 of 99 in training: "a [30] -", "the [past] 20"
learned(T, begin('DURATION'), 0.121, 0.02) :- word(T, U), memberchk(U, ['30', past]).
% 7 of 1578 in training: "[four] to", "[fourth] -"
learned(T, begin('DURATION'), 0.004, 0.02) :- prefix(T, fo), \+ (next(T, U), class(U, time_word)).

%% Rules for inside('DURATION')

% 325 of 22048 in training: "less [than]", "the [nine]"
learned(T, inside('DURATION'), 0.015, 0.61) :- prev(T, U), class(U, modifier).
% 332 of 6751 in training: "[18th] century", "[nine] months"
learned(T, inside('DURATION'), 0.049, 0.62) :- next(T, U), class(U, time_phrase).
% 325 of 22080 in training: "and [39] minutes", "the [nine] months"
learned(T, inside('DURATION'), 0.015, 0.52) :- class(T, modifier).
% 22 of 40 in training: "For the [nine]", "for much [of]"
learned(T, inside('DURATION'), 0.55, 3.16) :- prev(T, U), prev(U, V), word(V, for), ahead(T, W),
    class(W, time_unit), \+ class(U, time_phrase).
% 301 of 1147 in training: "four [to]", "the [nine]"
learned(T, inside('DURATION'), 0.262, 0.61) :- prev(T, U), class(U, modifier), ahead(T, V),
    class(V, time_unit).
% 108 of 5681 in training: "a couple [of]", "the past [three]"
learned(T, inside('DURATION'), 0.019, 0.77) :- prev(T, U), prev(U, V), class(V, time_phrase).
% 110 of 10493 in training: "a [day]", "the [nine]"
learned(T, inside('DURATION'), 0.01, 0.95) :- prev(T, U), class(U, determiner).
% 353 of 25140 in training: "[-] year", "[18th] century"
learned(T, inside('DURATION'), 0.014, 0.35) :- next(T, U), class(U, time_related).
% 50 of 3500 in training: "In the [third]", "in less [than]"
learned(T, inside('DURATION'), 0.014, 1.28) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, ['\'s', in]).
% 279 of 6831 in training: "52 [-]", "about [22]"
learned(T, inside('DURATION'), 0.041, 0.43) :- prev(T, U), class(U, time_phrase).
% 317 of 6921 in training: "less [than] an", "several [-] year"
learned(T, inside('DURATION'), 0.046, 0.37) :- class(T, time_phrase).
% 11 of 242 in training: "[-] year term"
learned(T, inside('DURATION'), 0.045, 2.39) :- next(T, U), next(U, V), class(V, period).
% 343 of 26954 in training: "less [than] an", "the [nine] months"
learned(T, inside('DURATION'), 0.013, 0.32) :- class(T, time_related).
% 339 of 26819 in training: "a [thousand]", "the [nine]"
learned(T, inside('DURATION'), 0.013, 0.29) :- prev(T, U), class(U, time_related).
% 331 of 3601 in training: "10 [–] 14", "one [-] year"
learned(T, inside('DURATION'), 0.092, 0.43) :- ahead(T, U), class(U, time_unit).
% 25 of 844 in training: "for an [additional]", "for much [of]"
learned(T, inside('DURATION'), 0.03, 1.39) :- prev(T, U), prev(U, V), word(V, for),
    \+ class(U, time_phrase).
% 32 of 1186 in training: "10 [to]", "27 [-]"
learned(T, inside('DURATION'), 0.027, 1.64) :- prev(T, U), class(U, day_number).
% 8 of 1127 in training: "quarter of [an]", "year - [earlier]"
learned(T, inside('DURATION'), 0.007, 1.47) :- prev(T, U), prev(U, V), class(V, time_unit).
% 119 of 10152 in training: "[18,000] years .", "[nine] months ,"
learned(T, inside('DURATION'), 0.012, 0.72) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [',', '.']).
% 14 of 1506 in training: "day [or]", "years [or]"
learned(T, inside('DURATION'), 0.009, 1.03) :- prev(T, U), class(U, time_unit).
% 235 of 1124 in training: "the [first] nine", "the [next] eleven"
learned(T, inside('DURATION'), 0.209, 0.45) :- ahead(T, U), class(U, plural_unit),
    class(U, time_phrase_last).
% 88 of 5058 in training: "first [nine] months", "year [and] a"
learned(T, inside('DURATION'), 0.017, 0.72) :- word(T, U), memberchk(U, ['18', a, and, five, more,
    next, nine, than, whole, years]).
% 82 of 5235 in training: "[18] months .", "[two] years ."
learned(T, inside('DURATION'), 0.016, 0.61) :- next(T, U), next(U, V), shape(V, '.').
% 120 of 6538 in training: "for an [additional]", "for two [and]"
learned(T, inside('DURATION'), 0.018, 0.55) :- prev(T, U), prev(U, V), class(V, preposition).
% 91 of 2280 in training: "[18] months", "[nine] months"
learned(T, inside('DURATION'), 0.04, 0.9) :- next(T, U), word(U, V),
    memberchk(V, [and, hour, months, nine, past, two]).
% 37 of 2464 in training: "( [14] )", "past [20] months"
learned(T, inside('DURATION'), 0.015, 0.99) :- flag(T, all_digits).
% 191 of 25218 in training: "2 - [3]", "the first [two]"
learned(T, inside('DURATION'), 0.008, 0.29) :- prev(T, U), prev(U, V), class(V, time_related).
% 17 of 2102 in training: "than [a]", "than [two]"
learned(T, inside('DURATION'), 0.008, 1.34) :- prev(T, U), word(U, V),
    memberchk(V, [and, than]).
% 14 of 1301 in training: "( [14] )", "next [14] months"
learned(T, inside('DURATION'), 0.011, 1.16) :- prefix(T, '1').
% 24 of 149 in training: "[-] year strategy", "[-] year tenure"
learned(T, inside('DURATION'), 0.161, 1.73) :- next(T, U), word(U, year), next(U, V),
    class(V, usually_lower_case).
% 52 of 351 in training: "five [-] hour", "quarter [of] an"
learned(T, inside('DURATION'), 0.148, 0.75) :- ahead(T, U), class(U, short_unit).
% 9 of 24 in training: "six [-] year term", "year [-] earlier period"
learned(T, inside('DURATION'), 0.375, 1.63) :- prev(T, U), class(U, time_phrase), next(T, V),
    next(V, W), class(W, period).
% 39 of 3693 in training: "past [20] months", "to [12] minutes"
learned(T, inside('DURATION'), 0.011, 0.69) :- flag(T, has_digit).
% 5 of 32 in training: "past [18] months", "the [18th] century"
learned(T, inside('DURATION'), 0.156, 1.86) :- letterless(T, '18').
% 151 of 423 in training: "approximately [4] hours", "past [three] years"
learned(T, inside('DURATION'), 0.357, 0.44) :- ahead(T, U), class(U, plural_unit), behind(T, V),
    class(V, preposition).
% 79 of 1318 in training: "2 [-] 3", "fourth [-] quarter"
learned(T, inside('DURATION'), 0.06, 0.77) :- form(T, U), memberchk(U, [-, '18', next, whole]).
% 62 of 15167 in training: "10 [–] 14", "one [-] year"
learned(T, inside('DURATION'), 0.004, 0.74) :- flag(T, punctuation).
% 9 of 390 in training: "[and] a half", "[year] - earlier"
learned(T, inside('DURATION'), 0.023, 1.72) :- next(T, U), next(U, V), class(V, part).
% 9 of 345 in training: "the [entire] month", "the [fiscal] year"
learned(T, inside('DURATION'), 0.026, 1.21) :- class(T, period_adjective).
% 93 of 306 in training: "first [nine] months", "least [72] hours"
learned(T, inside('DURATION'), 0.304, 0.71) :- class(T, numeral), next(T, U),
    class(U, plural_unit), \+ (prev(T, V), class(V, time_phrase_first)).
% 81 of 967 in training: "almost [two] years .", "to [18] months ."
learned(T, inside('DURATION'), 0.084, 0.5) :- next(T, U), next(U, V), shape(V, '.'), ahead(T, W),
    class(W, time_related), \+ (prev(T, X), class(X, time_word)).
% 182 of 21548 in training: "the first [nine]", "the first [two]"
learned(T, inside('DURATION'), 0.008, 0.28) :- prev(T, U), prev(U, V), class(V, modifier).
% 48 of 80 in training: "about [15]", "more [than]"
learned(T, inside('DURATION'), 0.6, 0.58) :- prev(T, U), class(U, approximator),
    class(U, time_phrase).
% 42 of 1074 in training: "over the [last]", "than two [thousand]"
learned(T, inside('DURATION'), 0.039, 0.91) :- prev(T, U), prev(U, V), class(V, approximator).
% 47 of 71 in training: "less [than] a", "than [sixty] days"
learned(T, inside('DURATION'), 0.662, 0.56) :- prev(T, U), class(U, approximator),
    class(U, time_phrase), next(T, V), class(V, usually_lower_case).
% 23 of 394 in training: "than [an]", "than [one]"
learned(T, inside('DURATION'), 0.058, 1.09) :- prev(T, U), suffix(U, V),
    memberchk(V, [han, rly, rth]).
% 28 of 546 in training: "[than] a month", "[two] thousand years"
learned(T, inside('DURATION'), 0.051, 0.88) :- prefix(T, t), next(T, U), class(U, time_related),
    next(U, V), class(V, time_phrase).
% 17 of 196 in training: "day [-]", "next [four]"
learned(T, inside('DURATION'), 0.087, 1.17) :- prev(T, U), word(U, V),
    memberchk(V, [day, next]).
% 71 of 350 in training: "the past [three]", "the past [two]"
learned(T, inside('DURATION'), 0.203, 1.07) :- class(T, numeral), prev(T, U), class(U, modifier),
    prev(U, V), class(V, modifier).
% 17 of 271 in training: "for at [least] the past", "for most [of] the decade"
learned(T, inside('DURATION'), 0.063, 0.95) :- prev(T, U), prev(U, V), class(V, preposition),
    next(T, W), next(W, X), class(X, time_phrase), \+ class(T, time_phrase).
% 9 of 288 in training: "hour [and] a half", "the [year] - earlier"
learned(T, inside('DURATION'), 0.031, 1.29) :- prev(T, U), class(U, usually_lower_case),
    next(T, V), next(V, W), class(W, part).
% 71 of 347 in training: "the past [three]", "the past [two]"
learned(T, inside('DURATION'), 0.205, 1.04) :- class(T, numeral), prev(T, U), class(U, modifier),
    prev(U, V), class(V, modifier), \+ class(U, time_phrase_first).
% 57 of 1183 in training: "2 [-] 3", "one [-] year"
learned(T, inside('DURATION'), 0.048, 0.54) :- shape(T, -).
% 79 of 836 in training: "the first [nine]", "the past [four]"
learned(T, inside('DURATION'), 0.094, 0.76) :- class(T, numeral), prev(T, U), prev(U, V),
    class(V, modifier).
% 31 of 1010 in training: "10 [–]", "23 [-]"
learned(T, inside('DURATION'), 0.031, 1.3) :- prev(T, U), class(U, day_number),
    \+ class(T, time_word).
% 30 of 126 in training: "[first] nine months", "[past] 18 months"
learned(T, inside('DURATION'), 0.238, 1.11) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [half, months]).
% 152 of 9228 in training: "the [first]", "the [past]"
learned(T, inside('DURATION'), 0.016, 0.34) :- prev(T, U), suffix(U, V),
    memberchk(V, [he, ly, st]).
% 8 of 32 in training: "within a [few]", "within fourteen [(]"
learned(T, inside('DURATION'), 0.25, 2.27) :- prev(T, U), prev(U, V), word(V, within).
% 58 of 1058 in training: "for more [than]", "for most [of]"
learned(T, inside('DURATION'), 0.055, 0.51) :- prev(T, U), prev(U, V), word(V, for).
% 15 of 196 in training: "[/] 2 hours", "[to] 12 minutes"
learned(T, inside('DURATION'), 0.077, 0.83) :- next(T, U), next(U, V), class(V, short_unit).
% 18 of 25 in training: "the [nine]"
learned(T, inside('DURATION'), 0.72, 1.33) :- class(T, time_related), prev(T, U),
    class(U, determiner), ahead(T, V), class(V, plural_unit), \+ class(U, time_phrase).
% 15 of 5985 in training: "each [of] the", "most [of] the"
learned(T, inside('DURATION'), 0.003, 0.7) :- prefix(T, o).
% 45 of 94163 in training: "an [additional] year", "two [and] a"
learned(T, inside('DURATION'), 0.0, 0.24) :- \+ class(T, modifier).
% 43 of 70 in training: "[nine] months", "[six] months"
learned(T, inside('DURATION'), 0.614, 0.88) :- class(T, numeral), next(T, U), word(U, months).
% 175 of 282 in training: "next [few]", "than [four]"
learned(T, inside('DURATION'), 0.621, 0.29) :- class(T, time_related),
    class(T, usually_lower_case), prev(T, U), class(U, modifier), ahead(T, V),
    class(V, plural_unit).
% 36 of 84 in training: "about [15] years", "about [two] years"
learned(T, inside('DURATION'), 0.429, 0.55) :- prev(T, U), class(U, approximator), next(T, V),
    class(V, time_unit).
% 38 of 337 in training: "matter [of] weeks", "to [three] weeks"
learned(T, inside('DURATION'), 0.113, 0.54) :- next(T, U), class(U, plural_unit),
    \+ (prev(T, V), class(V, time_phrase)).
% 36 of 2371 in training: "a 20 [-]", "a two [-]"
learned(T, inside('DURATION'), 0.015, 0.58) :- prev(T, U), prev(U, V), word(V, a).
% 37 of 2088 in training: "first [nine] months", "hour [and] a"
learned(T, inside('DURATION'), 0.018, 0.84) :- form(T, U), memberchk(U, [and, nine, than]).
% 8 of 403 in training: "[-] earlier", "[a] half"
learned(T, inside('DURATION'), 0.02, 0.83) :- next(T, U), class(U, part).
% 11 of 2220 in training: "about [a] decade", "than [a] decade"
learned(T, inside('DURATION'), 0.005, 1.24) :- word(T, a), \+ class(T, time_phrase_first).
% 231 of 74917 in training: "[additional] year with", "[next] eleven years"
learned(T, inside('DURATION'), 0.003, 0.12) :- next(T, U), next(U, V),
    class(V, usually_lower_case).
% 3 of 12 in training: "[of] the decade", "[than] a decade"
learned(T, inside('DURATION'), 0.25, 1.76) :- next(T, U), next(U, V), word(V, decade).
% 18 of 1709 in training: "day [or] two", "year [-] earlier"
learned(T, inside('DURATION'), 0.011, 0.37) :- behind(T, U), class(U, time_unit).
% 17 of 12424 in training: "a [half] years", "over [an] hour"
learned(T, inside('DURATION'), 0.001, 0.51) :- prefix(T, U), memberchk(U, [a, h]).
% 76 of 5418 in training: "a [good] twenty", "the [nine] months"
learned(T, inside('DURATION'), 0.014, 0.23) :- next(T, U), class(U, time_phrase),
    \+ (prev(T, V), class(V, time_phrase)).
% 18 of 1521 in training: "- [year] term", "an [hour] and"
learned(T, inside('DURATION'), 0.012, 0.34) :- class(T, time_unit).
% 12 of 1019 in training: "- [year] term", "a [day] or"
learned(T, inside('DURATION'), 0.012, 0.39) :- class(T, singular_unit).
% 38 of 15664 in training: "For the [nine]", "In the [first]"
learned(T, inside('DURATION'), 0.002, 0.73) :- prev(T, U), prev(U, V), shape(V, W),
    memberchk(W, ['\'x', 'Xx']).
% 20 of 246 in training: "two [-]", "two [and]"
learned(T, inside('DURATION'), 0.081, 0.95) :- prev(T, U), word(U, V),
    memberchk(V, ['3', two]).
% 232 of 74175 in training: "[-] year term", "[additional] year with"
learned(T, inside('DURATION'), 0.003, 0.11) :- next(T, U), next(U, V), shape(V, x).
% 86 of 6455 in training: "the [next]", "the [past]"
learned(T, inside('DURATION'), 0.013, 0.32) :- prev(T, U), word(U, the).
% 61 of 287 in training: "[nine] months", "[six] months"
learned(T, inside('DURATION'), 0.213, 0.47) :- next(T, U), suffix(U, V),
    memberchk(V, [hs, wo]).
% 99 of 967 in training: "a several [-]", "an hour [and]"
learned(T, inside('DURATION'), 0.102, 0.35) :- prev(T, U), class(U, time_phrase), prev(U, V),
    class(V, determiner).
% 2 of 48 in training: "[-] long"
learned(T, inside('DURATION'), 0.042, 1.4) :- next(T, U), word(U, long).
% 15 of 96 in training: "next [couple]", "next [three]"
learned(T, inside('DURATION'), 0.156, 0.94) :- prev(T, U), suffix(U, xt).
% 28 of 793 in training: "[than] a month", "[two] thousand years"
learned(T, inside('DURATION'), 0.035, 0.46) :- prefix(T, t), next(T, U), next(U, V),
    class(V, time_phrase).
% 29 of 4555 in training: "first [two] years", "past [two] months"
learned(T, inside('DURATION'), 0.006, 0.43) :- suffix(T, o).
% 6 of 2086 in training: "[2] hours in", "[whole] day in"
learned(T, inside('DURATION'), 0.003, 0.62) :- next(T, U), next(U, V), word(V, in).
% 3 of 47 in training: "the [18th] century", "to [180] days"
learned(T, inside('DURATION'), 0.064, 1.15) :- prefix(T, '18').
% 2 of 23 in training: "fourth [-]"
learned(T, inside('DURATION'), 0.087, 0.75) :- prev(T, U), word(U, fourth).
% 53 of 109322 in training: "most [of] the", "years [or] so"
learned(T, inside('DURATION'), 0.0, 0.16) :- \+ class(T, time_phrase).
% 27 of 89289 in training: "10 [to] 12", "an [additional] year"
learned(T, inside('DURATION'), 0.0, 0.2) :- \+ class(T, time_related).
% 20 of 181 in training: "[an] hour", "[last] four"
learned(T, inside('DURATION'), 0.11, 0.46) :- next(T, U), suffix(U, ur).
% 6 of 744 in training: "[day] or two", "[more] than sixty"
learned(T, inside('DURATION'), 0.008, 0.52) :- next(T, U), next(U, V), class(V, number_word).
% 261 of 4808 in training: "52 [-]", "the [next]"
learned(T, inside('DURATION'), 0.054, 0.1) :- prev(T, U), class(U, time_phrase),
    \+ class(T, time_word).
% 7 of 2593 in training: "[hours] and", "[two] thousand"
learned(T, inside('DURATION'), 0.003, 0.91) :- next(T, U), suffix(U, nd).
% 9 of 1010 in training: "day [or]", "year [-]"
learned(T, inside('DURATION'), 0.009, 0.32) :- prev(T, U), class(U, singular_unit).
% 12 of 4132 in training: "[day] or two", "[than] two thousand"
learned(T, inside('DURATION'), 0.003, 0.57) :- next(T, U), next(U, V), class(V, numeral).
% 63 of 2469 in training: "12 [to]", "and [a]"
learned(T, inside('DURATION'), 0.026, 0.17) :- class(T, usually_lower_case), ahead(T, U),
    class(U, time_unit), \+ (prev(T, V), class(V, time_phrase)).
% 45 of 2697 in training: "at least [72] hours after", "the next [several] days for"
learned(T, inside('DURATION'), 0.017, 0.17) :- prev(T, U), prev(U, V), class(V, time_phrase),
    next(T, W), next(W, X), class(X, usually_lower_case), \+ class(T, time_phrase_first).
% 10 of 474 in training: "2 [-]", "8 [-]"
learned(T, inside('DURATION'), 0.021, 0.64) :- prev(T, U), shape(U, d).
% 105 of 10459 in training: "the last [4]", "the next [three]"
learned(T, inside('DURATION'), 0.01, 0.2) :- prev(T, U), prev(U, V), class(V, determiner).
% 19 of 125 in training: "over the [next]", "over the [past]"
learned(T, inside('DURATION'), 0.152, 0.54) :- prev(T, U), prev(U, V), word(V, over).
% 35 of 4197 in training: "the [nine] months"
learned(T, inside('DURATION'), 0.008, 0.59) :- suffix(T, U), memberchk(U, [le, ne, re, th]).
% 36 of 2454 in training: "first [nine] months", "the [nine] months"
learned(T, inside('DURATION'), 0.015, 0.56) :- prefix(T, n).
% 32 of 1646 in training: "a [good] twenty", "year [-] earlier"
learned(T, inside('DURATION'), 0.019, 0.27) :- ahead(T, U), class(U, time_unit),
    \+ class(T, time_phrase).
% 13 of 189 in training: "In the [third]", "in the [three]"
learned(T, inside('DURATION'), 0.069, 0.67) :- prefix(T, th), prev(T, U), prev(U, V),
    class(V, preposition).
% 5 of 17636 in training: "A [few]", "Eight [trading]"
learned(T, inside('DURATION'), 0.0, 0.59) :- prev(T, U), flag(U, initial_cap).
% 11 of 202 in training: "next [five] years", "two [years] ago"
learned(T, inside('DURATION'), 0.054, 0.4) :- form(T, U), memberchk(U, [five, years]).
% 101 of 1765 in training: "an hour [and]", "the next [three]"
learned(T, inside('DURATION'), 0.057, 0.14) :- prev(T, U), class(U, time_related), prev(U, V),
    class(V, determiner).
% 9 of 107 in training: "early [next]", "nearly [two]"
learned(T, inside('DURATION'), 0.084, 0.43) :- class(T, usually_lower_case), prev(T, U),
    suffix(U, rly).
% 37 of 4917 in training: "[nine] months ,"
learned(T, inside('DURATION'), 0.008, 0.24) :- next(T, U), next(U, V), shape(V, ',').
% 240 of 1282 in training: "first [nine] months", "the [next] eleven"
learned(T, inside('DURATION'), 0.187, 0.06) :- ahead(T, U), class(U, plural_unit).
% 12 of 1612 in training: "than [a]", "than [two]"
learned(T, inside('DURATION'), 0.007, 0.36) :- prev(T, U), suffix(U, an).
% 5 of 128 in training: "a [couple] of", "next [couple] of"
learned(T, inside('DURATION'), 0.039, 0.39) :- class(T, time_related), prefix(T, c).
% 20 of 1092 in training: "less [than] a", "more [than] sixty"
learned(T, inside('DURATION'), 0.018, 0.24) :- class(T, approximator).
% 42 of 1784 in training: "at least [72] hours after", "the next [several] days for"
learned(T, inside('DURATION'), 0.024, 0.11) :- prev(T, U), shape(U, x), prev(U, V),
    class(V, time_phrase), next(T, W), next(W, X), class(X, usually_lower_case),
    \+ class(T, time_phrase_first).
% 25 of 2221 in training: "first [nine] months"
learned(T, inside('DURATION'), 0.011, 0.35) :- prefix(T, n), \+ class(T, time_phrase_first).
% 2 of 229 in training: "[the] past"
learned(T, inside('DURATION'), 0.009, 0.4) :- next(T, U), class(U, vague_time).
% 29 of 4513 in training: "first [two] years", "past [two] months"
learned(T, inside('DURATION'), 0.006, 0.12) :- suffix(T, o), \+ class(T, time_phrase_first).
% 22 of 689 in training: "first [nine] months", "the [nine] months"
learned(T, inside('DURATION'), 0.032, 0.29) :- prefix(T, U), memberchk(U, [ho, ni]).
% 53 of 1089 in training: "less [than]", "more [than]"
learned(T, inside('DURATION'), 0.049, 0.07) :- prev(T, U), class(U, approximator).
% 204 of 339 in training: "10 [working]", "the [six]"
learned(T, inside('DURATION'), 0.602, 0.03) :- class(T, time_related), prev(T, U),
    class(U, modifier), ahead(T, V), class(V, plural_unit).
% 11 of 611 in training: "least [30] days", "roughly [90] minutes"
learned(T, inside('DURATION'), 0.018, 0.12) :- flag(T, all_digits), suffix(T, '0').
% 73 of 102 in training: "first [nine] months", "the [nine] months"
learned(T, inside('DURATION'), 0.716, 0.05) :- class(T, number_word), prev(T, U),
    class(U, modifier), next(T, V), class(V, plural_unit).
% 13 of 1139 in training: "- [earlier] period", "day [or] two"
learned(T, inside('DURATION'), 0.011, 0.02) :- behind(T, U), class(U, singular_unit).
% 3 of 2151 in training: "- [month] -", "the [fourth] quarter"
learned(T, inside('DURATION'), 0.001, 0.1) :- suffix(T, h).
% 10 of 213 in training: "[earlier] nine", "[first] nine"
learned(T, inside('DURATION'), 0.047, 0.04) :- next(T, U), suffix(U, ine).

%% Rules for last('DURATION')

% 278 of 335 in training: "5 [mins]", "two [months]"
learned(T, last('DURATION'), 0.83, 1.48) :- class(T, time_phrase_last), shape(T, x), prev(T, U),
    class(U, numeral).
% 280 of 388 in training: "3 [days]", "two [months]"
learned(T, last('DURATION'), 0.722, 1.18) :- class(T, time_unit), prev(T, U), class(U, numeral).
% 442 of 1521 in training: "15 [years] .", "five [days] and"
learned(T, last('DURATION'), 0.291, 0.41) :- class(T, time_unit).
% 14 of 77 in training: "[days] later", "[year] ended"
learned(T, last('DURATION'), 0.182, 1.77) :- next(T, U), word(U, V),
    memberchk(V, [ended, ending, later]).
% 37 of 2250 in training: "a [day]", "a [decade]"
learned(T, last('DURATION'), 0.016, 0.78) :- prev(T, U), shape(U, x), word(U, a).
% 175 of 4249 in training: "130 million [years] .", "next three [quarters] ."
learned(T, last('DURATION'), 0.041, 0.55) :- prev(T, U), prev(U, V), class(V, time_phrase),
    \+ (next(T, W), class(W, time_related)).
% 94 of 226 in training: "- [minute] call", "20 [mins] for"
learned(T, last('DURATION'), 0.416, 0.84) :- class(T, short_unit).
% 10 of 1380 in training: "recent [months]", "recent [quarters]"
learned(T, last('DURATION'), 0.007, 1.05) :- prev(T, U), suffix(U, nt).
% 44 of 141 in training: "recent [weeks] .", "two [weeks] ,"
learned(T, last('DURATION'), 0.312, 1.23) :- word(T, U), memberchk(U, [decade, long, period,
    weeks]).
% 41 of 2405 in training: "a [day]", "a [decade]"
learned(T, last('DURATION'), 0.017, 0.49) :- prev(T, U), word(U, V),
    memberchk(V, ['40', a]).
% 24 of 749 in training: "all [night]", "few [days]"
learned(T, last('DURATION'), 0.032, 1.2) :- prev(T, U), class(U, quantifier).
% 150 of 1049 in training: "[days] .", "[years] ."
learned(T, last('DURATION'), 0.143, 0.39) :- class(T, time_related), next(T, U), shape(U, '.'),
    \+ class(T, modifier).
% 52 of 301 in training: "[quarters] of losses", "[years] of experience"
learned(T, last('DURATION'), 0.173, 0.52) :- class(T, time_phrase_last), next(T, U),
    class(U, time_related), next(U, V), shape(V, x).
% 108 of 3635 in training: "10 [mins]", "6 [yrs]"
learned(T, last('DURATION'), 0.03, 0.47) :- prev(T, U), flag(U, has_digit).
% 10 of 33 in training: "recent [months]", "recent [quarters]"
learned(T, last('DURATION'), 0.303, 0.85) :- prev(T, U), word(U, recent).
% 18 of 2751 in training: "[days] after", "[weeks] after"
learned(T, last('DURATION'), 0.007, 0.81) :- next(T, U), suffix(U, er).
% 244 of 501 in training: "a [decade] .", "several [quarters] of"
learned(T, last('DURATION'), 0.487, 0.37) :- class(T, time_unit), behind(T, U),
    class(U, preposition).
% 15 of 1548 in training: "[hours] on", "[years] we"
learned(T, last('DURATION'), 0.01, 1.1) :- next(T, U), word(U, V), memberchk(V, [on, was, we]).
% 14 of 193 in training: "two - [day]", "two thousand [years]"
learned(T, last('DURATION'), 0.073, 1.36) :- prev(T, U), prev(U, V), word(V, two).
% 13 of 278 in training: "a [moment] and", "a [while] ."
learned(T, last('DURATION'), 0.047, 0.5) :- class(T, period).
% 280 of 2744 in training: "5 [mins]", "two [months]"
learned(T, last('DURATION'), 0.102, 0.36) :- shape(T, x), prev(T, U), class(U, numeral).
% 55 of 232 in training: "20 - [minute] walk", "several - [year] tenure"
learned(T, last('DURATION'), 0.237, 0.54) :- class(T, singular_unit), prev(T, U), prev(U, V),
    class(V, time_phrase_first), \+ (next(T, W), class(W, time_related)).
% 16 of 710 in training: "[days] after"
learned(T, last('DURATION'), 0.023, 0.89) :- next(T, U), suffix(U, ter).
% 3 of 23 in training: "earlier [period] ,", "lengthy [period] ."
learned(T, last('DURATION'), 0.13, 1.05) :- form(T, period).
% 38 of 193 in training: "[year] ending", "[year] in"
learned(T, last('DURATION'), 0.197, 0.57) :- word(T, year),
    \+ (next(T, U), class(U, time_related)).
% 130 of 1627 in training: "a [week] around", "three [weeks] ."
learned(T, last('DURATION'), 0.08, 0.31) :- prefix(T, U), memberchk(U, [mo, we]).
% 11 of 4917 in training: "[days] later ,", "[hour] flight ,"
learned(T, last('DURATION'), 0.002, 0.96) :- next(T, U), next(U, V), shape(V, ',').
% 7 of 24 in training: "[second] I", "[year] Treasury"
learned(T, last('DURATION'), 0.292, 1.22) :- class(T, time_unit), next(T, U),
    flag(U, initial_cap).
% 78 of 2711 in training: "30 [days] before", "a [day] after"
learned(T, last('DURATION'), 0.029, 0.45) :- prefix(T, d).
% 94 of 2406 in training: "fourth - [quarter] earnings", "roughly 90 [minutes] ,"
learned(T, last('DURATION'), 0.039, 0.37) :- prev(T, U), prev(U, V), class(V, time_phrase_first),
    \+ (next(T, W), class(W, time_related)).
% 75 of 385 in training: "the [year] ended", "two [weeks] after"
learned(T, last('DURATION'), 0.195, 0.34) :- form(T, U), memberchk(U, [weeks, year]).
% 151 of 5236 in training: "[weeks] .", "[years] ."
learned(T, last('DURATION'), 0.029, 0.25) :- next(T, U), shape(U, '.').
% 62 of 5254 in training: "[months] ,", "[weeks] ,"
learned(T, last('DURATION'), 0.012, 0.32) :- next(T, U), word(U, V),
    memberchk(V, [',', since]).
% 34 of 241 in training: "eleven [weeks] .", "two [weeks] was"
learned(T, last('DURATION'), 0.141, 0.56) :- suffix(T, ks).
% 9 of 522 in training: "more [weeks] even", "several [days] for"
learned(T, last('DURATION'), 0.017, 0.74) :- prev(T, U), class(U, quantifier), next(T, V),
    class(V, usually_lower_case).
% 13 of 587 in training: "[months] ended Aug.", "[year] ended March"
learned(T, last('DURATION'), 0.022, 0.69) :- next(T, U), next(U, V), class(V, month).
% 50 of 70 in training: "52 - [week] high", "hundreds of [years] ."
learned(T, last('DURATION'), 0.714, 0.44) :- class(T, time_unit), prev(T, U), prev(U, V),
    class(V, numeral), \+ (next(T, W), class(W, time_related)).
% 104 of 3206 in training: "2 [wks]", "30 [min]"
learned(T, last('DURATION'), 0.032, 0.23) :- prev(T, U), flag(U, all_digits_or_dots).
% 454 of 22048 in training: "15 [years]", "five [days]"
learned(T, last('DURATION'), 0.021, 0.09) :- prev(T, U), class(U, modifier).
% 99 of 699 in training: "three [months]", "two [months]"
learned(T, last('DURATION'), 0.142, 0.64) :- prefix(T, m), prev(T, U), class(U, numeral).
% 52 of 3785 in training: "14 [hour] flight", "five [hours] on"
learned(T, last('DURATION'), 0.014, 0.62) :- prefix(T, h), \+ class(T, time_phrase_first).
% 123 of 6437 in training: "90 [minutes] ,", "two [months] ."
learned(T, last('DURATION'), 0.019, 0.28) :- prefix(T, U), memberchk(U, [l, m]).
% 49 of 1183 in training: "- [year]"
learned(T, last('DURATION'), 0.041, 0.3) :- prev(T, U), word(U, -).
% 5 of 421 in training: "[days] later ,", "[hour] later ,"
learned(T, last('DURATION'), 0.012, 0.74) :- next(T, U), class(U, modifier), next(U, V),
    shape(V, ',').
% 4 of 990 in training: "[year] since"
learned(T, last('DURATION'), 0.004, 0.97) :- next(T, U), suffix(U, ce).
% 33 of 592 in training: "[month] to", "[months] a"
learned(T, last('DURATION'), 0.056, 0.36) :- prefix(T, mo), next(T, U),
    class(U, usually_lower_case).
% 11 of 9820 in training: "earlier [period] ,", "the [weekend] ,"
learned(T, last('DURATION'), 0.001, 0.57) :- suffix(T, d).
% 118 of 317 in training: "a [month]", "two [months]"
learned(T, last('DURATION'), 0.372, 0.3) :- prefix(T, m), prev(T, U), class(U, time_phrase).
% 10 of 908 in training: "a [decade] .", "a [decade] after"
learned(T, last('DURATION'), 0.011, 0.72) :- prefix(T, de).
% 77 of 1065 in training: "a [decade] .", "three [quarters] ."
learned(T, last('DURATION'), 0.072, 0.2) :- class(T, time_related), next(T, U), shape(U, '.'),
    \+ (prev(T, V), class(V, time_phrase_first)).
% 9 of 61 in training: "- [long] ideological", "a [decade] ."
learned(T, last('DURATION'), 0.148, 0.69) :- form(T, U), memberchk(U, [decade, long]).
% 18 of 28 in training: "14 [hour] flight", "an [hour] ,"
learned(T, last('DURATION'), 0.643, 0.62) :- word(T, hour).
% 24 of 70 in training: "- [year] tenure"
learned(T, last('DURATION'), 0.343, 0.73) :- word(T, year),
    \+ (prev(T, U), class(U, time_phrase_first)), \+ (next(T, V), class(V, time_related)).
% 37 of 520 in training: "next several [days]", "only 72 [days]"
learned(T, last('DURATION'), 0.071, 0.36) :- prefix(T, d), prev(T, U), prev(U, V),
    class(V, modifier).
% 11 of 4917 in training: "[days] later ,", "[hour] flight ,"
learned(T, last('DURATION'), 0.002, 0.48) :- next(T, U), next(U, V), word(V, ',').
% 49 of 1183 in training: "- [year]"
learned(T, last('DURATION'), 0.041, 0.2) :- prev(T, U), shape(U, -).
% 5 of 52 in training: ") [days] .", "early [years] ,"
learned(T, last('DURATION'), 0.096, 0.51) :- class(T, plural_unit), class(T, time_phrase_first).
% 9 of 15 in training: "[mins]", "[week]"
learned(T, last('DURATION'), 0.6, 0.73) :- class(T, time_unit), ends_sentence(T).
% 9 of 646 in training: "30 [days]", "more [weeks]"
learned(T, last('DURATION'), 0.014, 0.42) :- behind(T, U), class(U, time_phrase_first),
    \+ (prev(T, V), class(V, time_phrase_last)).
% 102 of 2436 in training: "2 [wks]", "3 [nights]"
learned(T, last('DURATION'), 0.042, 0.15) :- prev(T, U), flag(U, all_digits).
% 5 of 237 in training: "40 [seconds] left", "four [seconds] faster"
learned(T, last('DURATION'), 0.021, 0.7) :- prefix(T, sec).
% 7 of 2842 in training: "coming [weeks]", "following [decades]"
learned(T, last('DURATION'), 0.002, 0.28) :- prev(T, U), suffix(U, ng).
% 6 of 2661 in training: "coming [weeks]", "following [decades]"
learned(T, last('DURATION'), 0.002, 0.36) :- prev(T, U), suffix(U, ing).
% 43 of 54 in training: "[days] ''", "[days] send"
learned(T, last('DURATION'), 0.796, 0.14) :- class(T, plural_unit), prefix(T, d),
    \+ class(T, time_phrase_first), \+ (next(T, U), class(U, time_related)).
% 8 of 273 in training: "[quarter] ended", "[year] ended"
learned(T, last('DURATION'), 0.029, 0.2) :- next(T, U), suffix(U, ded).
% 52 of 201 in training: "52 - [week] high", "nine - [month] siege"
learned(T, last('DURATION'), 0.259, 0.13) :- class(T, time_phrase_last), prev(T, U), prev(U, V),
    class(V, numeral), \+ class(T, time_phrase_first), \+ (next(T, W), class(W, time_related)).
% 44 of 59 in training: "[days] on", "[days] til"
learned(T, last('DURATION'), 0.746, 0.14) :- class(T, plural_unit), prefix(T, d),
    \+ (next(T, U), class(U, time_related)).
% 5 of 46 in training: "14 ) [days]", "14 - [day]"
learned(T, last('DURATION'), 0.109, 0.45) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, ['14', spent]).
% 53 of 228 in training: "52 - [week] high", "nine - [month] siege"
learned(T, last('DURATION'), 0.232, 0.08) :- class(T, time_phrase_last), prev(T, U), prev(U, V),
    class(V, numeral), \+ (next(T, W), class(W, time_related)).
% 78 of 285 in training: "22 [months] .", "nine [months] ,"
learned(T, last('DURATION'), 0.274, 0.1) :- prefix(T, mon).
% 7 of 12642 in training: "[second] I", "[year] Treasury"
learned(T, last('DURATION'), 0.001, 0.12) :- next(T, U), flag(U, initial_cap).
% 225 of 74917 in training: "[minute] walk to", "[quarters] , as"
learned(T, last('DURATION'), 0.003, 0.02) :- next(T, U), next(U, V), class(V, usually_lower_case).
% 23 of 24 in training: "nine [months]"
learned(T, last('DURATION'), 0.958, 0.2) :- class(T, time_phrase_last), prev(T, U), word(U, nine).

%% Rules for single('DURATION')

% 3 of 4 in training: "( [2h] )", "in [5h]"
learned(T, single('DURATION'), 0.75, 1.12) :- class(T, joined_duration).
% 4 of 2341 in training: "in [5h]", "in [September]"
learned(T, single('DURATION'), 0.002, 0.5) :- prev(T, U), word(U, in).
% 3 of 63 in training: "( [2h] )", "in [5h]"
learned(T, single('DURATION'), 0.048, 0.6) :- shape(T, dx).
% 12 of 6263 in training: "[day] for", "[weeks] ."
learned(T, single('DURATION'), 0.002, 0.46) :- next(T, U), word(U, V),
    memberchk(V, ['.', for]).
% 9 of 1368 in training: "For [weeks]", "for [millennia]"
learned(T, single('DURATION'), 0.007, 0.14) :- prev(T, U), suffix(U, or).

%% Rules for begin('SET')

% 70 of 158 in training: "episode [every] tues", "held [every] September"
learned(T, begin('SET'), 0.443, 1.06) :- class(T, each).
% 69 of 79 in training: "episode [every] tues", "held [every] September"
learned(T, begin('SET'), 0.873, 1.24) :- class(T, each), ahead(T, U), class(U, time_phrase).
% 6 of 768 in training: "on [Sunday]", "on [the]"
learned(T, begin('SET'), 0.008, 1.21) :- prev(T, U), word(U, on).
% 45 of 48 in training: "[each] winter", "[every] summer"
learned(T, begin('SET'), 0.938, 1.07) :- class(T, each), class(T, time_phrase_first),
    \+ (next(T, U), class(U, modifier)).
% 4 of 115 in training: "[six] times", "[three] times"
learned(T, begin('SET'), 0.035, 1.44) :- next(T, U), suffix(U, mes).
% 11 of 1037 in training: "cream [twice] daily", "mirrored [once] a"
learned(T, begin('SET'), 0.011, 1.72) :- suffix(T, ce).
% 58 of 63 in training: "flashes [every]", "forecast [each]"
learned(T, begin('SET'), 0.921, 1.05) :- class(T, each), class(T, time_phrase),
    \+ (prev(T, U), class(U, modifier)).
% 4 of 33 in training: "[six] times", "[three] times"
learned(T, begin('SET'), 0.121, 1.67) :- next(T, U), word(U, times).
% 11 of 55 in training: "cream [twice] daily", "mirrored [once] a"
learned(T, begin('SET'), 0.2, 1.32) :- word(T, U), memberchk(U, [once, twice]).
% 60 of 5834 in training: "[Every] Saturday", "tablets [every] 8"
learned(T, begin('SET'), 0.01, 0.55) :- suffix(T, y).
% 5 of 2194 in training: "[four] days a", "[six] times a"
learned(T, begin('SET'), 0.002, 1.04) :- next(T, U), next(U, V), word(V, a).
% 42 of 104 in training: "[every] 15 seconds", "[every] 5 minutes"
learned(T, begin('SET'), 0.404, 0.6) :- class(T, each), next(T, U), next(U, V),
    class(V, usually_lower_case).
% 64 of 141 in training: "[Every]", "fence [every]"
learned(T, begin('SET'), 0.454, 0.72) :- class(T, each), \+ (prev(T, U), class(U, modifier)).
% 54 of 68 in training: "comes [every] 15", "nests [every] summer"
learned(T, begin('SET'), 0.794, 0.82) :- form(T, every).
% 4 of 16 in training: "[Sunday] mornings", "[weekday] evenings"
learned(T, begin('SET'), 0.25, 1.01) :- next(T, U), class(U, recurring_day).
% 4 of 335 in training: "cream [twice] daily", "run [twice] a"
learned(T, begin('SET'), 0.012, 1.01) :- suffix(T, ice).
% 55 of 3692 in training: "[every] yr", "[per] month"
learned(T, begin('SET'), 0.015, 0.29) :- next(T, U), class(U, time_phrase_last).
% 4 of 994 in training: "[every] year for", "[twice] daily for"
learned(T, begin('SET'), 0.004, 0.81) :- next(T, U), next(U, V), word(V, for).
% 7 of 30 in training: "mirrored [once] a", "tested [once] a"
learned(T, begin('SET'), 0.233, 0.94) :- form(T, once).
% 14 of 19614 in training: "[every] couple of", "[four] days a"
learned(T, begin('SET'), 0.001, 0.48) :- next(T, U), next(U, V), class(V, modifier).
% 17 of 3585 in training: "[most] mornings", "[once] every"
learned(T, begin('SET'), 0.005, 0.46) :- next(T, U), class(U, time_phrase_first).
% 9 of 1509 in training: "[a] year", "[every] single"
learned(T, begin('SET'), 0.006, 0.57) :- next(T, U), suffix(U, V), memberchk(V, [ar, le]).
% 12 of 71 in training: "path [each] October", "revenue [each] month"
learned(T, begin('SET'), 0.169, 0.59) :- word(T, each).
% 96 of 6751 in training: "[every] September", "[every] sunday"
learned(T, begin('SET'), 0.014, 0.17) :- next(T, U), class(U, time_phrase).
% 24 of 2192 in training: "[every] tues", "[most] mornings"
learned(T, begin('SET'), 0.011, 0.71) :- next(T, U), class(U, time_name).
% 5 of 78 in training: "run [every]"
learned(T, begin('SET'), 0.064, 1.06) :- prev(T, U), suffix(U, un).
% 4 of 17 in training: "cream [twice] daily", "run [twice] a"
learned(T, begin('SET'), 0.235, 1.03) :- form(T, twice).
% 55 of 721 in training: "[Every] Saturday", "comes [every] 15"
learned(T, begin('SET'), 0.076, 0.29) :- suffix(T, ry).
% 8 of 1196 in training: "[every] 30", "[every] 8"
learned(T, begin('SET'), 0.007, 0.51) :- next(T, U), class(U, day_number).
% 7 of 317 in training: "mirrored [once] a", "tested [once] a"
learned(T, begin('SET'), 0.022, 0.56) :- prefix(T, on).
% 3 of 550 in training: "[Tuesday] nights from", "[each] Thursday from"
learned(T, begin('SET'), 0.005, 0.5) :- next(T, U), next(U, V), word(V, from).
% 67 of 2658 in training: "episode [every] tues", "held [every] September"
learned(T, begin('SET'), 0.025, 0.19) :- prefix(T, e).
% 10 of 196 in training: "[every] 5 minutes", "[every] 8 hours"
learned(T, begin('SET'), 0.051, 0.34) :- next(T, U), next(U, V), class(V, short_unit).
% 3 of 1356 in training: "$ 12 [per]", "$ 52,000 [a]"
learned(T, begin('SET'), 0.002, 0.38) :- prev(T, U), prev(U, V), class(V, currency).
% 12 of 62 in training: "path [each] October", "revenue [each] month"
learned(T, begin('SET'), 0.194, 0.44) :- form(T, each).
% 7 of 345 in training: "[each] year", "[every] couple"
learned(T, begin('SET'), 0.02, 0.14) :- next(T, U), word(U, V), memberchk(V, [couple, year]).
% 5 of 426 in training: "[a] year", "[each] year"
learned(T, begin('SET'), 0.012, 0.15) :- next(T, U), suffix(U, ear).
% 60 of 4020 in training: "[each] winter", "[every] tues"
learned(T, begin('SET'), 0.015, 0.07) :- next(T, U), class(U, time_word).
% 4 of 4266 in training: "12 [per]", "850 [per]"
learned(T, begin('SET'), 0.001, 0.11) :- prev(T, U), class(U, numeral).
% 3 of 3635 in training: "12 [per]", "52,000 [a]"
learned(T, begin('SET'), 0.001, 0.05) :- prev(T, U), flag(U, has_digit).
% 7 of 8655 in training: "[every] day this", "[six] times a"
learned(T, begin('SET'), 0.001, 0.02) :- next(T, U), next(U, V), class(V, determiner).

%% Rules for inside('SET')

% 66 of 25140 in training: "[every] 90", "[every] month"
learned(T, inside('SET'), 0.003, 0.84) :- next(T, U), class(U, time_related).
% 5 of 158 in training: "of [each] month", "of [every] month"
learned(T, inside('SET'), 0.032, 1.14) :- class(T, each).
% 58 of 26954 in training: "Monday [of] every", "every [90] minutes"
learned(T, inside('SET'), 0.002, 0.55) :- class(T, time_related).
% 42 of 5235 in training: "[90] minutes .", "[a] year ."
learned(T, inside('SET'), 0.008, 1.2) :- next(T, U), next(U, V), word(V, '.').
% 63 of 6751 in training: "[every] 90", "[every] month"
learned(T, inside('SET'), 0.009, 0.61) :- next(T, U), class(U, time_phrase).
% 4 of 1437 in training: "1st [of]", "last [three]"
learned(T, inside('SET'), 0.003, 1.21) :- prev(T, U), suffix(U, st).
% 20 of 1301 in training: "of [each]", "of [every]"
learned(T, inside('SET'), 0.015, 0.49) :- prev(T, U), class(U, time_related), ahead(T, V),
    class(V, time_word), \+ class(U, time_phrase_first).
% 42 of 5235 in training: "[90] minutes .", "[a] year ."
learned(T, inside('SET'), 0.008, 1.06) :- next(T, U), next(U, V), shape(V, '.').
% 7 of 38 in training: "once [a]"
learned(T, inside('SET'), 0.184, 2.16) :- prev(T, U), word(U, once).
% 60 of 77955 in training: "[a] year", "[second] day"
learned(T, inside('SET'), 0.001, 0.26) :- next(T, U), shape(U, x).
% 63 of 82847 in training: "of [every]", "roughly [every]"
learned(T, inside('SET'), 0.001, 0.46) :- prev(T, U), class(U, usually_lower_case).
% 4 of 33 in training: "times [a]"
learned(T, inside('SET'), 0.121, 1.33) :- prev(T, U), word(U, times).
% 50 of 22048 in training: "every [Friday]", "the [first]"
learned(T, inside('SET'), 0.002, 0.42) :- prev(T, U), class(U, modifier).
% 15 of 6376 in training: "[1st] of each", "[Monday] of every"
learned(T, inside('SET'), 0.002, 0.6) :- next(T, U), next(U, V), class(V, time_phrase).
% 63 of 77994 in training: "of [every]", "roughly [every]"
learned(T, inside('SET'), 0.001, 0.34) :- prev(T, U), shape(U, x).
% 60 of 79074 in training: "[a] year", "[second] day"
learned(T, inside('SET'), 0.001, 0.24) :- next(T, U), class(U, usually_lower_case).
% 17 of 602 in training: "1st of [each]", "the first [Monday]"
learned(T, inside('SET'), 0.028, 0.31) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_related), ahead(T, W), class(W, time_unit).
% 32 of 75 in training: "every [8]", "every [90]"
learned(T, inside('SET'), 0.427, 0.79) :- prev(T, U), word(U, every).
% 2 of 117 in training: "last [three] years", "past [three] summers"
learned(T, inside('SET'), 0.017, 1.1) :- word(T, three).
% 52 of 26819 in training: "first [Monday]", "per [calendar]"
learned(T, inside('SET'), 0.002, 0.21) :- prev(T, U), class(U, time_related).
% 2 of 424 in training: "Monday of [every]", "Sun once [every]"
learned(T, inside('SET'), 0.005, 1.09) :- prev(T, U), prev(U, V), class(V, weekday).
% 42 of 6831 in training: "every [15]", "four [days]"
learned(T, inside('SET'), 0.006, 0.39) :- prev(T, U), class(U, time_phrase).
% 64 of 112256 in training: "every [8]", "roughly [every]"
learned(T, inside('SET'), 0.001, 0.26) :- \+ (prev(T, U), class(U, time_word)).
% 4 of 121 in training: "times [a]"
learned(T, inside('SET'), 0.033, 1.45) :- prev(T, U), suffix(U, mes).
% 33 of 158 in training: "every [8]", "per [calendar]"
learned(T, inside('SET'), 0.209, 0.62) :- prev(T, U), class(U, each).
% 5 of 77 in training: "[a] month"
learned(T, inside('SET'), 0.065, 0.66) :- next(T, U), word(U, month).
% 20 of 2491 in training: "once [a] week", "six [times] a"
learned(T, inside('SET'), 0.008, 0.7) :- word(T, U), memberchk(U, [a, every, times]).
% 32 of 46 in training: "every [8]", "every [90]"
learned(T, inside('SET'), 0.696, 0.78) :- prev(T, U), word(U, every),
    \+ class(T, time_phrase_last).
% 58 of 3601 in training: "every [90] minutes", "of [every] month"
learned(T, inside('SET'), 0.016, 0.15) :- ahead(T, U), class(U, time_unit).
% 2 of 112 in training: "last [three] years", "past [three] summers"
learned(T, inside('SET'), 0.018, 0.99) :- form(T, three).
% 60 of 74034 in training: "shaves every [second]", "tablets every [8]"
learned(T, inside('SET'), 0.001, 0.15) :- prev(T, U), prev(U, V), shape(V, x).
% 17 of 20064 in training: "1st [of]", "every [couple]"
learned(T, inside('SET'), 0.001, 0.18) :- prev(T, U), class(U, time_related),
    \+ class(U, time_phrase).
% 56 of 6921 in training: "every [second] day", "of [every] month"
learned(T, inside('SET'), 0.008, 0.31) :- class(T, time_phrase).
% 34 of 1459 in training: "1st [of]", "the [first]"
learned(T, inside('SET'), 0.023, 0.17) :- class(T, usually_lower_case), prev(T, U),
    class(U, time_related), ahead(T, V), class(V, time_word).
% 64 of 112488 in training: "every [8] hours", "roughly [every] 90"
learned(T, inside('SET'), 0.001, 0.14) :- \+ class(T, time_phrase_last).
% 7 of 828 in training: "every [ten] minutes", "last [three] years"
learned(T, inside('SET'), 0.008, 0.43) :- class(T, number_word).
% 32 of 720 in training: "every [8]", "every [90]"
learned(T, inside('SET'), 0.044, 0.44) :- prev(T, U), suffix(U, ry).
% 15 of 20377 in training: "[1st] of", "[Monday] of"
learned(T, inside('SET'), 0.001, 0.1) :- next(T, U), class(U, modifier).
% 11 of 223 in training: "[8] hours", "[90] minutes"
learned(T, inside('SET'), 0.049, 0.47) :- next(T, U), class(U, short_unit).
% 4 of 570 in training: "every [Saturday] morning", "every [Thursday] evening"
learned(T, inside('SET'), 0.007, 0.35) :- class(T, weekday).
% 16 of 2272 in training: "once [a] week", "times [a] year"
learned(T, inside('SET'), 0.007, 0.48) :- form(T, U), memberchk(U, [a, times]).
% 3 of 1244 in training: "the [first] Monday", "the [past] three"
learned(T, inside('SET'), 0.002, 0.26) :- suffix(T, st), \+ class(T, time_phrase_first).
% 4 of 4225 in training: "[every] 88", "[every] 90"
learned(T, inside('SET'), 0.001, 0.4) :- next(T, U), class(U, numeral).
% 3 of 1439 in training: "the [first] Monday", "the [past] three"
learned(T, inside('SET'), 0.002, 0.13) :- suffix(T, st).
% 59 of 112163 in training: "every [5] min", "of [every] month"
learned(T, inside('SET'), 0.001, 0.04) :- \+ class(T, time_word).
% 65 of 5912 in training: "of [every] month", "roughly [every] 90"
learned(T, inside('SET'), 0.011, 0.02) :- ahead(T, U), class(U, time_phrase_last).
% 60 of 78870 in training: "shaves every [second]", "tablets every [8]"
learned(T, inside('SET'), 0.001, 0.03) :- prev(T, U), prev(U, V), class(V, usually_lower_case).
% 52 of 2039 in training: "first [Monday]", "per [calendar]"
learned(T, inside('SET'), 0.026, 0.02) :- prev(T, U), class(U, time_related), ahead(T, V),
    class(V, time_word).
% 17 of 4107 in training: "1st [of] each", "every [couple] of"
learned(T, inside('SET'), 0.004, 0.01) :- prev(T, U), class(U, time_related), next(T, V),
    class(V, time_related), \+ class(U, time_phrase).

%% Rules for last('SET')

% 104 of 4080 in training: "5 [minutes] istg", "every [Thanksgiving] ."
learned(T, last('SET'), 0.025, 0.98) :- class(T, time_word).
% 103 of 6921 in training: "every [day] this", "of [years] ."
learned(T, last('SET'), 0.015, 0.63) :- class(T, time_phrase).
% 31 of 152 in training: "every 8 [hours]", "per calendar [month]"
learned(T, last('SET'), 0.204, 1.24) :- prev(T, U), prev(U, V), class(V, each).
% 8 of 14 in training: "a [day] .", "a [week] ."
learned(T, last('SET'), 0.571, 1.01) :- class(T, time_word), prev(T, U),
    class(U, time_phrase_first), word(U, a), next(T, V), shape(V, '.').
% 42 of 46 in training: "each [winter]", "every [summer]"
learned(T, last('SET'), 0.913, 1.92) :- class(T, time_word), prev(T, U), class(U, each),
    \+ class(T, modifier).
% 31 of 31 in training: "every 8 [hours]", "per calendar [month]"
learned(T, last('SET'), 1.0, 1.74) :- class(T, time_word), prev(T, U), prev(U, V), class(V, each).
% 73 of 5236 in training: "[week] .", "[weeks] ."
learned(T, last('SET'), 0.014, 0.7) :- next(T, U), shape(U, '.').
% 103 of 3755 in training: "every [day] this", "of [years] ."
learned(T, last('SET'), 0.027, 0.44) :- class(T, time_phrase_last).
% 22 of 406 in training: "a [week] .", "a [year] ."
learned(T, last('SET'), 0.054, 0.93) :- class(T, time_word), behind(T, U), class(U, time_phrase).
% 72 of 1521 in training: "15 [seconds] .", "every [day] this"
learned(T, last('SET'), 0.047, 0.52) :- class(T, time_unit).
% 73 of 5236 in training: "[week] .", "[weeks] ."
learned(T, last('SET'), 0.014, 0.53) :- next(T, U), word(U, '.').
% 42 of 50 in training: "each [winter]", "every [summer]"
learned(T, last('SET'), 0.84, 1.03) :- class(T, time_word), prev(T, U), class(U, each).
% 79 of 14777 in training: "[October] .", "[month] ."
learned(T, last('SET'), 0.005, 0.31) :- next(T, U), flag(U, punctuation).
% 96 of 6831 in training: "a [week]", "every [September]"
learned(T, last('SET'), 0.014, 0.43) :- prev(T, U), class(U, time_phrase).
% 2 of 481 in training: "[quarters] , with", "[year] sold with"
learned(T, last('SET'), 0.004, 1.24) :- next(T, U), next(U, V), word(V, with).
% 4 of 16 in training: "Sunday [mornings] .", "weekday [evenings] ."
learned(T, last('SET'), 0.25, 0.98) :- class(T, recurring_day).
% 30 of 13510 in training: "15 [seconds] .", "90 [minutes] ."
learned(T, last('SET'), 0.002, 0.71) :- suffix(T, s).
% 43 of 3505 in training: "couple of [years]", "once a [day]"
learned(T, last('SET'), 0.012, 0.63) :- prev(T, U), prev(U, V), class(V, time_phrase),
    shape(V, x).
% 42 of 158 in training: "each [winter]", "every [summer]"
learned(T, last('SET'), 0.266, 0.6) :- prev(T, U), class(U, each).
% 16 of 487 in training: "76 [years] .", "few [years] ."
learned(T, last('SET'), 0.033, 0.96) :- prefix(T, yea).
% 34 of 106 in training: "every 90 [minutes]", "every four [years]"
learned(T, last('SET'), 0.321, 1.11) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [every, times]).
% 13 of 13 in training: "each [month]"
learned(T, last('SET'), 1.0, 1.15) :- class(T, time_word), prev(T, U), word(U, each).
% 43 of 5681 in training: "couple of [years]", "once a [day]"
learned(T, last('SET'), 0.008, 0.4) :- prev(T, U), prev(U, V), class(V, time_phrase).
% 3 of 70 in training: "- [annually] .", "twice [daily] for"
learned(T, last('SET'), 0.043, 0.52) :- class(T, frequency).
% 73 of 939 in training: "[week] .", "[weeks] ."
learned(T, last('SET'), 0.078, 0.37) :- class(T, time_word), next(T, U), shape(U, '.').
% 48 of 1019 in training: "a [day] .", "a [week] and"
learned(T, last('SET'), 0.047, 0.22) :- class(T, singular_unit).
% 89 of 1643 in training: "[min] .", "[minutes] istg"
learned(T, last('SET'), 0.054, 0.1) :- class(T, time_word), shape(T, x),
    \+ (next(T, U), class(U, time_related)).
% 12 of 656 in training: "Friday [night]", "Sunday [mornings]"
learned(T, last('SET'), 0.018, 0.31) :- class(T, time_word), class(T, usually_lower_case),
    \+ (prev(T, U), class(U, modifier)).
% 4 of 254 in training: "Sunday [mornings] .", "every [morning] ."
learned(T, last('SET'), 0.016, 0.54) :- prefix(T, mor).
% 20 of 163 in training: "every 15 [seconds]", "every 5 [minutes]"
learned(T, last('SET'), 0.123, 0.2) :- class(T, plural_unit), prev(T, U), prev(U, V),
    class(V, time_phrase).
% 24 of 2238 in training: "every [Thanksgiving] .", "every [sunday] starting"
learned(T, last('SET'), 0.011, 0.19) :- class(T, time_name).
% 102 of 2907 in training: "[quarter] .", "[years] ."
learned(T, last('SET'), 0.035, 0.07) :- class(T, time_word), \+ class(T, modifier),
    \+ (next(T, U), class(U, time_related)).
% 4 of 832 in training: "last three [years]", "this every [year]"
learned(T, last('SET'), 0.005, 0.19) :- prev(T, U), prev(U, V), class(V, relative).
% 2 of 742 in training: "fourth [quarters] ,", "three [summers] ."
learned(T, last('SET'), 0.003, 0.45) :- suffix(T, ers).
% 58 of 3711 in training: "each [winter]", "every [tues]"
learned(T, last('SET'), 0.016, 0.08) :- prev(T, U), class(U, time_phrase_first).
% 8 of 3760 in training: "[minutes] until 11.30pm", "[summer] since 1972"
learned(T, last('SET'), 0.002, 0.1) :- next(T, U), next(U, V), class(V, time_word).
% 14 of 882 in training: "calendar [month] .", "every [month] ."
learned(T, last('SET'), 0.016, 0.05) :- prefix(T, mo).
% 23 of 439 in training: "every [day] because", "second [day] ."
learned(T, last('SET'), 0.052, 0.02) :- word(T, U), memberchk(U, [day, year]).
% 23 of 409 in training: "every [day] because", "second [day] ."
learned(T, last('SET'), 0.056, 0.01) :- form(T, U), memberchk(U, [day, year]).

%% Rules for single('SET')

% 11 of 16 in training: "and [Saturdays] .", "works [weekends] at"
learned(T, single('SET'), 0.688, 1.3) :- class(T, recurring_day).
% 11 of 20 in training: "a [weekly]", "almost [daily]"
learned(T, single('SET'), 0.55, 1.16) :- class(T, frequency), prev(T, U), class(U, modifier),
    class(U, usually_lower_case).
% 30 of 60 in training: "Party [daily] Granma", "a [quarterly] offsite"
learned(T, single('SET'), 0.5, 0.49) :- class(T, frequency), prev(T, U),
    class(U, usually_lower_case), \+ (next(T, V), class(V, modifier)).
% 11 of 21 in training: "a [weekly]", "almost [daily]"
learned(T, single('SET'), 0.524, 0.99) :- class(T, frequency), prev(T, U), class(U, modifier).
% 11 of 15 in training: "and [Saturdays]", "works [weekends]"
learned(T, single('SET'), 0.733, 0.62) :- class(T, recurring_day),
    \+ (prev(T, U), class(U, modifier)).
% 3 of 2328 in training: "in his [daily]", "in the [second]"
learned(T, single('SET'), 0.001, 0.65) :- prev(T, U), prev(U, V), word(V, in).
% 2 of 2 in training: "Average [hourly] earnings", "leave [hourly] from"
learned(T, single('SET'), 1.0, 0.96) :- word(T, hourly).
% 32 of 70 in training: "Party [daily] Granma", "a [quarterly] offsite"
learned(T, single('SET'), 0.457, 0.16) :- class(T, frequency).
% 10 of 13 in training: "on [Fridays] .", "on [Tuesdays] and"
learned(T, single('SET'), 0.769, 0.72) :- suffix(T, days).
% 6 of 188 in training: ": [weekly] until", "a [weekly] review"
learned(T, single('SET'), 0.032, 0.51) :- prefix(T, wee).
% 30 of 61 in training: "Party [daily]", "a [quarterly]"
learned(T, single('SET'), 0.492, 0.11) :- class(T, frequency), prev(T, U),
    class(U, usually_lower_case).
% 8 of 768 in training: "on [Saturdays]", "on [Tuesdays]"
learned(T, single('SET'), 0.01, 0.32) :- prev(T, U), word(U, on).
% 6 of 80 in training: ": [weekly] until", "a [weekly] review"
learned(T, single('SET'), 0.075, 0.56) :- prefix(T, week).
% 10 of 232 in training: "on [Fridays] .", "on [Tuesdays] and"
learned(T, single('SET'), 0.043, 0.3) :- suffix(T, ys).

%% Rules for begin('TIME')

% 80 of 74175 in training: "[last] night and", "[later] tonight drop"
learned(T, begin('TIME'), 0.001, 0.61) :- next(T, U), next(U, V), shape(V, x).
% 69 of 174 in training: "at [4:18] PM", "at [7:30] p.m."
learned(T, begin('TIME'), 0.397, 1.02) :- class(T, time_word), next(T, U), class(U, time_word),
    \+ (prev(T, V), class(V, time_related)).
% 154 of 3755 in training: ": [Monday] ,", "at [4] a.m."
learned(T, begin('TIME'), 0.041, 0.29) :- class(T, time_phrase_first).
% 80 of 74917 in training: "[last] night and", "[tmrw] 8am sharp"
learned(T, begin('TIME'), 0.001, 0.41) :- next(T, U), next(U, V), class(V, usually_lower_case).
% 42 of 600 in training: "at [23:59]", "at [six]"
learned(T, begin('TIME'), 0.07, 1.1) :- prev(T, U), word(U, at).
% 50 of 77 in training: "[2:00] PM", "[9:30] a.m."
learned(T, begin('TIME'), 0.649, 1.42) :- next(T, U), class(U, meridiem).
% 51 of 118 in training: "for [2:00] PM", "until [9:30] a.m."
learned(T, begin('TIME'), 0.432, 1.07) :- ahead(T, U), class(U, meridiem).
% 116 of 2176 in training: "down for [2:00]", "were calm [Thursday]"
learned(T, begin('TIME'), 0.053, 0.26) :- class(T, time_phrase_first), prev(T, U), prev(U, V),
    class(V, usually_lower_case), \+ class(U, modifier).
% 155 of 6921 in training: "at [21:00] cet", "before [10:30] am"
learned(T, begin('TIME'), 0.022, 0.2) :- class(T, time_phrase).
% 42 of 93 in training: "and [3]", "until [9:30]"
learned(T, begin('TIME'), 0.452, 1.07) :- ahead(T, U), class(U, meridiem),
    \+ (prev(T, V), class(V, time_related)).
% 139 of 78870 in training: "later than [COB]", "out by [9]"
learned(T, begin('TIME'), 0.002, 0.17) :- prev(T, U), prev(U, V), class(V, usually_lower_case).
% 73 of 297 in training: "[10:30] am", "[Wednesday] night"
learned(T, begin('TIME'), 0.246, 0.62) :- class(T, time_word), next(T, U), class(U, time_word).
% 15 of 430 in training: "landfall [late] Wednesday", "or [late] Tuesday"
learned(T, begin('TIME'), 0.035, 1.03) :- class(T, part).
% 41 of 78 in training: "and [3] pm", "until [9:30] a.m."
learned(T, begin('TIME'), 0.526, 0.94) :- next(T, U), class(U, time_phrase), ahead(T, V),
    class(V, meridiem), \+ (prev(T, W), class(W, time_related)).
% 12 of 85 in training: "[LAST] NIGHT", "[the] night"
learned(T, begin('TIME'), 0.141, 1.43) :- class(T, modifier), next(T, U), suffix(U, ht).
% 173 of 94195 in training: "by [9]", "since [yesterday]"
learned(T, begin('TIME'), 0.002, 0.11) :- \+ (prev(T, U), class(U, modifier)).
% 83 of 4080 in training: ", [Apr] 24", "SINCE [TUESDAY] NIGHT"
learned(T, begin('TIME'), 0.02, 0.32) :- class(T, time_word).
% 12 of 556 in training: "[late] Tuesday", "[late] Wednesday"
learned(T, begin('TIME'), 0.022, 0.96) :- next(T, U), class(U, weekday).
% 5 of 66 in training: "and [3] pm", "posted [3h] ago"
learned(T, begin('TIME'), 0.076, 1.11) :- letterless(T, '3').
% 31 of 12642 in training: "[19:45] BST", "[early] Monday"
learned(T, begin('TIME'), 0.002, 0.42) :- next(T, U), flag(U, initial_cap).
% 143 of 1818 in training: ": [Monday] ,", "calm [Thursday] morning"
learned(T, begin('TIME'), 0.079, 0.12) :- class(T, time_phrase_first), next(T, U),
    class(U, time_phrase), \+ (prev(T, V), class(V, modifier)).
% 7 of 919 in training: "arrested [Thursday]", "capitulated [the]"
learned(T, begin('TIME'), 0.008, 1.22) :- prev(T, U), suffix(U, ted).
% 177 of 26954 in training: ": [Monday] ,", "thru [fri] nite"
learned(T, begin('TIME'), 0.007, 0.08) :- class(T, time_related).
% 16 of 195 in training: "disclosed [this]", "posted [3h]"
learned(T, begin('TIME'), 0.082, 0.78) :- class(T, time_phrase), prev(T, U), suffix(U, ed).
% 153 of 6751 in training: "[10:30] am", "[4] a.m."
learned(T, begin('TIME'), 0.023, 0.08) :- next(T, U), class(U, time_phrase).
% 13 of 747 in training: "by [9]", "by [close]"
learned(T, begin('TIME'), 0.017, 0.76) :- prev(T, U), word(U, V), memberchk(V, [by, out, since]).
% 12 of 115 in training: ", [Apr] 24", "at [about] 4.30pm"
learned(T, begin('TIME'), 0.104, 0.71) :- ahead(T, U), class(U, clock).
% 142 of 3024 in training: "at [4:18] PM", "calm [Thursday] morning"
learned(T, begin('TIME'), 0.047, 0.1) :- next(T, U), class(U, time_word),
    \+ (prev(T, V), class(V, modifier)).
% 10 of 72 in training: "[later] tonight", "[the] night"
learned(T, begin('TIME'), 0.139, 0.6) :- class(T, modifier), shape(T, x), next(T, U),
    suffix(U, ht).
% 147 of 4020 in training: "[4] a.m.", "[COB] Friday"
learned(T, begin('TIME'), 0.037, 0.1) :- next(T, U), class(U, time_word).
% 42 of 5396 in training: "at [21:00] cet be", "between [8] AM and"
learned(T, begin('TIME'), 0.008, 0.25) :- prev(T, U), shape(U, x), next(T, V), next(V, W),
    shape(W, x), behind(T, X), class(X, preposition).
% 11 of 104 in training: "[2024-05-06] 12:00:03", "[Sat] 8.30am"
learned(T, begin('TIME'), 0.106, 0.86) :- next(T, U), class(U, clock).
% 15 of 973 in training: "[late] Tuesday", "[quarter] past"
learned(T, begin('TIME'), 0.015, 0.67) :- next(T, U), suffix(U, V),
    memberchk(V, [ast, day]).
% 32 of 7030 in training: "cya [2morrow] nite", "for [2:00] PM"
learned(T, begin('TIME'), 0.005, 0.42) :- prefix(T, U), memberchk(U, ['2', l, m]).
% 13 of 34 in training: "at [21:00] cet", "before [10:30] am"
learned(T, begin('TIME'), 0.382, 0.66) :- shape(T, 'dd:dd').
% 9 of 23 in training: "[03:12] GMT", "[9pm] est"
learned(T, begin('TIME'), 0.391, 1.04) :- next(T, U), class(U, zone).
% 177 of 109412 in training: ": [Monday]", "OUT [LAST]"
learned(T, begin('TIME'), 0.002, 0.03) :- \+ (prev(T, U), class(U, time_phrase)).
% 105 of 2038 in training: "on it [last]", "open from [10]"
learned(T, begin('TIME'), 0.052, 0.06) :- class(T, time_phrase_first), prev(T, U), prev(U, V),
    shape(V, x), \+ class(U, modifier).
% 3 of 594 in training: "at about [10:35]", "at the [the]"
learned(T, begin('TIME'), 0.005, 0.82) :- prev(T, U), prev(U, V), word(V, at).
% 3 of 8 in training: "[7.45pm] tonight", "[nine] tonight"
learned(T, begin('TIME'), 0.375, 0.89) :- next(T, U), word(U, tonight),
    \+ class(T, time_phrase_last).
% 9 of 24 in training: "at [03:12] GMT", "at [9pm] est"
learned(T, begin('TIME'), 0.375, 0.48) :- ahead(T, U), class(U, zone).
% 85 of 6580 in training: "at [7:30]", "for [7.45pm]"
learned(T, begin('TIME'), 0.013, 0.05) :- prev(T, U), class(U, preposition).
% 4 of 50 in training: ": [Monday] ,", "resume [Monday] afternoon"
learned(T, begin('TIME'), 0.08, 0.76) :- form(T, 'Monday').
% 4 of 53 in training: ": [Monday] ,", "resume [Monday] afternoon"
learned(T, begin('TIME'), 0.075, 0.72) :- word(T, monday).
% 5 of 2166 in training: "[five] in", "[quarter] past"
learned(T, begin('TIME'), 0.002, 0.71) :- next(T, U), word(U, V), memberchk(V, [in, past]).
% 11 of 4474 in training: "emergency [Friday] evening", "leaders [Friday] morning"
learned(T, begin('TIME'), 0.002, 0.47) :- prefix(T, f).
% 5 of 744 in training: "[half] past two", "[quarter] past four"
learned(T, begin('TIME'), 0.007, 0.45) :- next(T, U), next(U, V), class(V, number_word).
% 13 of 1398 in training: "UNTIL [6]", "out [Sunday]"
learned(T, begin('TIME'), 0.009, 0.3) :- prev(T, U), suffix(U, V), memberchk(V, [ds, il, ut]).
% 6 of 1372 in training: "[12:33] CEST", "[19:45] BST"
learned(T, begin('TIME'), 0.004, 0.49) :- next(T, U), suffix(U, st).
% 3 of 9 in training: "[7.45pm] tonight", "[nine] tonight"
learned(T, begin('TIME'), 0.333, 0.56) :- next(T, U), word(U, tonight).
% 42 of 5801 in training: "[21:00] cet be", "[8] AM and"
learned(T, begin('TIME'), 0.007, 0.09) :- next(T, U), next(U, V), shape(V, x), behind(T, W),
    class(W, preposition).
% 6 of 54 in training: "mine [sat] night", "planned [Saturday] night"
learned(T, begin('TIME'), 0.111, 0.5) :- class(T, time_name), prefix(T, sa).
% 11 of 2608 in training: "mine [sat] night", "service [Sat] 8.30am"
learned(T, begin('TIME'), 0.004, 0.41) :- prefix(T, U), memberchk(U, [mo, sa]).
% 10 of 1131 in training: "at [0830] hrs", "until [9:30] a.m."
learned(T, begin('TIME'), 0.009, 0.92) :- suffix(T, U), memberchk(U, ['30', at]).
% 4 of 6209 in training: "[3] in", "[five] in"
learned(T, begin('TIME'), 0.001, 0.35) :- next(T, U), class(U, preposition).
% 74 of 78173 in training: "leaving [tmrw] morning", "say [half] past"
learned(T, begin('TIME'), 0.001, 0.03) :- shape(T, x).
% 28 of 107 in training: "for [2:00] PM", "until [9:30] a.m."
learned(T, begin('TIME'), 0.262, 0.14) :- class(T, clock).
% 12 of 1073 in training: "[late] Tuesday", "[late] Wednesday"
learned(T, begin('TIME'), 0.011, 0.16) :- next(T, U), suffix(U, ay).
% 163 of 89424 in training: ": [Monday]", "UNTIL [6]"
learned(T, begin('TIME'), 0.002, 0.01) :- \+ (prev(T, U), class(U, time_related)).
% 6 of 67 in training: "until [10]", "until [5]"
learned(T, begin('TIME'), 0.09, 0.26) :- class(T, modifier), prev(T, U), suffix(U, il).
% 2 of 229 in training: "[half] past", "[quarter] past"
learned(T, begin('TIME'), 0.009, 0.6) :- next(T, U), class(U, vague_time).
% 12 of 659 in training: "landfall [late] Wednesday", "or [late] Tuesday"
learned(T, begin('TIME'), 0.018, 0.1) :- ahead(T, U), class(U, weekday).
% 28 of 1133 in training: "[5] min ago", "[Apr] 24 10:00"
learned(T, begin('TIME'), 0.025, 0.07) :- class(T, time_related), next(T, U), next(U, V),
    class(V, time_phrase_last), \+ class(T, time_phrase_last).
% 9 of 9892 in training: "after [seven] thirty", "at [ten] to"
learned(T, begin('TIME'), 0.001, 0.11) :- suffix(T, n).
% 15 of 2993 in training: "PT / [5:00]", "hours on [Friday]"
learned(T, begin('TIME'), 0.005, 0.05) :- prev(T, U), prev(U, V), class(V, time_word).

%% Rules for inside('TIME')

% 86 of 6751 in training: "[,] Tue", "[1:00] PM"
learned(T, inside('TIME'), 0.013, 1.1) :- next(T, U), class(U, time_phrase).
% 97 of 26819 in training: "10:30 [am]", "a.m. [local]"
learned(T, inside('TIME'), 0.004, 0.88) :- prev(T, U), class(U, time_related).
% 100 of 25140 in training: "[24] 10:00", "[minutes] ago"
learned(T, inside('TIME'), 0.004, 0.86) :- next(T, U), class(U, time_related).
% 79 of 6831 in training: "10:42 [AM]", "late [Tuesday]"
learned(T, inside('TIME'), 0.012, 0.61) :- prev(T, U), class(U, time_phrase).
% 49 of 6376 in training: "[2024] 1:00 PM", "[and] ten minutes"
learned(T, inside('TIME'), 0.008, 0.81) :- next(T, U), next(U, V), class(V, time_phrase).
% 42 of 3987 in training: "10:30 [am]", "EDT [,]"
learned(T, inside('TIME'), 0.011, 0.84) :- prev(T, U), class(U, time_word).
% 48 of 77955 in training: "[11] this", "[hour] and"
learned(T, inside('TIME'), 0.001, 0.36) :- next(T, U), shape(U, x).
% 49 of 79074 in training: "[last] night", "[past] two"
learned(T, inside('TIME'), 0.001, 0.36) :- next(T, U), class(U, usually_lower_case).
% 26 of 2130 in training: "2024 [1:00]", "a.m. [local]"
learned(T, inside('TIME'), 0.012, 1.01) :- prev(T, U), class(U, time_word),
    \+ class(U, time_phrase_first).
% 49 of 2023 in training: "10:30 [am]", "AM [EDT]"
learned(T, inside('TIME'), 0.024, 0.56) :- class(T, time_word), prev(T, U), class(U, time_phrase).
% 50 of 83026 in training: "an [hour] and", "close [of] business"
learned(T, inside('TIME'), 0.001, 0.27) :- class(T, usually_lower_case).
% 43 of 5681 in training: "7 , [2024]", "hour and [ten]"
learned(T, inside('TIME'), 0.008, 0.5) :- prev(T, U), prev(U, V), class(V, time_phrase).
% 29 of 5235 in training: "[business] today .", "[minutes] ago ."
learned(T, inside('TIME'), 0.006, 0.63) :- next(T, U), next(U, V), shape(V, '.').
% 29 of 5235 in training: "[business] today .", "[minutes] ago ."
learned(T, inside('TIME'), 0.006, 0.55) :- next(T, U), next(U, V), word(V, '.').
% 7 of 226 in training: "early [hours] of", "ten [minutes] later"
learned(T, inside('TIME'), 0.031, 1.76) :- class(T, short_unit).
% 47 of 495 in training: ", [2024] 1:00", "9 [,] 2024"
learned(T, inside('TIME'), 0.095, 0.51) :- prev(T, U), class(U, time_phrase), next(T, V),
    class(V, time_phrase), \+ class(T, modifier).
% 53 of 4080 in training: ", [Tue] April", "late [Tuesday] afternoon"
learned(T, inside('TIME'), 0.013, 0.4) :- class(T, time_word).
% 91 of 26954 in training: "7 [a.m.] local", "Apr [24] 10:00"
learned(T, inside('TIME'), 0.003, 0.21) :- class(T, time_related).
% 12 of 594 in training: "at 6 [a.m.]", "at 7 [a.m.]"
learned(T, inside('TIME'), 0.02, 1.7) :- prev(T, U), prev(U, V), word(V, at).
% 18 of 4225 in training: "[past] four", "[to] nine"
learned(T, inside('TIME'), 0.004, 0.78) :- next(T, U), class(U, numeral).
% 80 of 6921 in training: ", [Tue] April", "late [Tuesday] afternoon"
learned(T, inside('TIME'), 0.012, 0.16) :- class(T, time_phrase).
% 10 of 429 in training: "late [last]", "mid [-]"
learned(T, inside('TIME'), 0.023, 1.61) :- prev(T, U), class(U, part).
% 25 of 963 in training: "close of [business]", "until 10 [at]"
learned(T, inside('TIME'), 0.026, 0.6) :- prev(T, U), class(U, time_related), prev(U, V),
    class(V, usually_lower_case), ahead(T, W), class(W, time_word),
    \+ class(U, time_phrase_first).
% 21 of 335 in training: "[29] June 1613", "[Nov] 2023 16:05:31"
learned(T, inside('TIME'), 0.063, 0.59) :- class(T, time_related), next(T, U), next(U, V),
    class(V, time_related), ahead(T, W), class(W, time_name).
% 24 of 18130 in training: "in [the] afternoon", "quarter [past] four"
learned(T, inside('TIME'), 0.001, 1.05) :- prefix(T, U), memberchk(U, [p, t]).
% 56 of 1108 in training: "6 [p.m.] ET", "7 [,] 2024"
learned(T, inside('TIME'), 0.051, 0.27) :- class(T, time_phrase), prev(T, U),
    class(U, time_phrase), next(T, V), class(V, time_phrase).
% 25 of 2028 in training: "[11] , 2024", "[EDT] , Tue"
learned(T, inside('TIME'), 0.012, 0.46) :- next(T, U), next(U, V), class(V, time_name).
% 10 of 36 in training: "14 [November] 1940", "29 [June] 1613"
learned(T, inside('TIME'), 0.278, 1.36) :- class(T, time_related), behind(T, U),
    class(U, day_part).
% 12 of 6029 in training: ", [June]", "EDT [,]"
learned(T, inside('TIME'), 0.002, 0.93) :- prev(T, U), shape(U, V),
    memberchk(V, [',', 'XX']).
% 9 of 5162 in training: "7 [,] 2024", "EDT [,] Tue"
learned(T, inside('TIME'), 0.002, 1.18) :- shape(T, ',').
% 19 of 249 in training: "3 [in]", "6 [a.m.]"
learned(T, inside('TIME'), 0.076, 0.69) :- prev(T, U), flag(U, all_digits), ahead(T, V),
    class(V, time_phrase_last).
% 6 of 62 in training: "ten [minutes]", "ten [to]"
learned(T, inside('TIME'), 0.097, 1.78) :- prev(T, U), word(U, V), memberchk(V, [around, ten]).
% 22 of 841 in training: "Monday [,] March", "of [29] June"
learned(T, inside('TIME'), 0.026, 0.53) :- ahead(T, U), class(U, month).
% 42 of 4450 in training: "2024 [9:42] AM", "late [last] night"
learned(T, inside('TIME'), 0.009, 0.24) :- prev(T, U), class(U, time_related), next(T, V),
    class(V, time_related), class(V, usually_lower_case).
% 55 of 22048 in training: "late [Tuesday]", "late [last]"
learned(T, inside('TIME'), 0.002, 0.19) :- prev(T, U), class(U, modifier).
% 21 of 297 in training: "2024 [9:42]", "p.m. [ET]"
learned(T, inside('TIME'), 0.071, 0.82) :- class(T, time_word), prev(T, U), class(U, time_word).
% 9 of 5553 in training: ", [2024]", "an [hour]"
learned(T, inside('TIME'), 0.002, 0.86) :- prev(T, U), word(U, V), memberchk(V, [',', an]).
% 23 of 2436 in training: "7 [,]", "7 [a.m.]"
learned(T, inside('TIME'), 0.009, 0.42) :- prev(T, U), flag(U, all_digits).
% 18 of 213 in training: "3 [in] the", "late [Tuesday] afternoon"
learned(T, inside('TIME'), 0.085, 0.98) :- ahead(T, U), class(U, day_part).
% 5 of 2660 in training: "and [ten]", "end [of]"
learned(T, inside('TIME'), 0.002, 1.09) :- prev(T, U), suffix(U, nd).
% 21 of 171 in training: ", [June] 7 ,", "EDT [,] Tue April"
learned(T, inside('TIME'), 0.123, 0.54) :- prev(T, U), class(U, time_phrase), next(T, V),
    class(V, time_phrase), next(V, W), class(W, time_phrase), \+ class(T, modifier).
% 32 of 20377 in training: "[March] 11", "[minutes] later"
learned(T, inside('TIME'), 0.002, 0.23) :- next(T, U), class(U, modifier).
% 12 of 479 in training: "10:30 [am] EST", "a.m. [PT] Jan."
learned(T, inside('TIME'), 0.025, 0.78) :- class(T, ambiguous), \+ class(T, time_phrase_first).
% 12 of 5327 in training: "April [9] ,", "night [of] 14"
learned(T, inside('TIME'), 0.002, 0.79) :- word(T, U), memberchk(U, ['9', of, to]).
% 18 of 243 in training: "the [night] of"
learned(T, inside('TIME'), 0.074, 0.44) :- class(T, time_related), ahead(T, U), class(U, month).
% 9 of 1147 in training: ", [14] Nov", "of [29] June"
learned(T, inside('TIME'), 0.008, 1.01) :- shape(T, dd).
% 14 of 5286 in training: "5 [p.m.] EST", "quarter [to] nine"
learned(T, inside('TIME'), 0.003, 0.72) :- form(T, U), memberchk(U, [of, 'p.m.', to]).
% 8 of 91 in training: "10 [at] night", "14 [Nov] 2023"
learned(T, inside('TIME'), 0.088, 0.72) :- prev(T, U), shape(U, dd), next(T, V),
    class(V, time_word).
% 23 of 15082 in training: "10:30 [am] EST", "early [hours] of"
learned(T, inside('TIME'), 0.002, 0.43) :- prefix(T, U), memberchk(U, [a, e, h]).
% 29 of 6538 in training: "at 7 [a.m.]", "before 10:30 [am]"
learned(T, inside('TIME'), 0.004, 0.26) :- prev(T, U), prev(U, V), class(V, preposition).
% 10 of 169 in training: "14 [November] 1940", "29 [June] 1613"
learned(T, inside('TIME'), 0.059, 0.65) :- behind(T, U), class(U, day_part).
% 57 of 78210 in training: "half [past] two", "hour [and] ten"
learned(T, inside('TIME'), 0.001, 0.08) :- shape(T, U), memberchk(U, [x, 'x.x.']).
% 22 of 6307 in training: "[a.m.] ten", "[in] the"
learned(T, inside('TIME'), 0.003, 0.31) :- next(T, U), class(U, usually_lower_case), behind(T, V),
    class(V, preposition).
% 60 of 5912 in training: "10:42 [AM] EDT", "Apr [24] 10:00"
learned(T, inside('TIME'), 0.01, 0.11) :- ahead(T, U), class(U, time_phrase_last).
% 22 of 2180 in training: "Monday [,]", "Tue [April]"
learned(T, inside('TIME'), 0.01, 0.35) :- prev(T, U), class(U, time_name).
% 3 of 14 in training: "EDT , [Tue]", "EST , [Nov.]"
learned(T, inside('TIME'), 0.214, 1.64) :- prev(T, U), prev(U, V), class(V, zone).
% 90 of 112578 in training: "7 [a.m.]", "late [Tuesday]"
learned(T, inside('TIME'), 0.001, 0.07) :- \+ (prev(T, U), class(U, time_phrase_last)).
% 8 of 473 in training: "AM [EDT]", "quarter [past]"
learned(T, inside('TIME'), 0.017, 0.7) :- prev(T, U), class(U, ambiguous),
    \+ class(U, time_phrase_first).
% 14 of 154 in training: "[Tuesday] afternoon", "[the] afternoon"
learned(T, inside('TIME'), 0.091, 1.01) :- next(T, U), class(U, day_part).
% 91 of 112488 in training: "late [Tuesday] afternoon", "ten [minutes] ago"
learned(T, inside('TIME'), 0.001, 0.05) :- \+ class(T, time_phrase_last).
% 27 of 262 in training: "Monday [,] March", "Tue [April] 9"
learned(T, inside('TIME'), 0.103, 0.33) :- next(T, U), class(U, time_related), behind(T, V),
    class(V, time_word), \+ (prev(T, W), class(W, time_phrase_last)).
% 12 of 4132 in training: "[,] March 11", "[hour] and ten"
learned(T, inside('TIME'), 0.003, 0.55) :- next(T, U), next(U, V), class(V, numeral).
% 63 of 112532 in training: "2024 [1:00]", "3 [in]"
learned(T, inside('TIME'), 0.001, 0.07) :- \+ (prev(T, U), class(U, time_phrase_first)).
% 9 of 88 in training: "5 [p.m.] EST", "an [hour] and"
learned(T, inside('TIME'), 0.102, 0.72) :- word(T, U), memberchk(U, ['14', hour, 'p.m.']).
% 12 of 1202 in training: ", [14] Nov", "April [9] ,"
learned(T, inside('TIME'), 0.01, 0.55) :- class(T, day_number).
% 13 of 210 in training: "Tue , [14]", "evening of [29]"
learned(T, inside('TIME'), 0.062, 0.47) :- prev(T, U), prev(U, V), class(V, time_related),
    ahead(T, W), class(W, month), \+ class(T, time_phrase_last).
% 6 of 228 in training: "Apr [24] 10:00", "of [14] November"
learned(T, inside('TIME'), 0.026, 0.99) :- suffix(T, '4').
% 5 of 531 in training: "[18] June", "[20] June"
learned(T, inside('TIME'), 0.009, 0.83) :- next(T, U), suffix(U, ne).
% 15 of 3318 in training: "[,] 2024 1:00", "[night] of 20"
learned(T, inside('TIME'), 0.005, 0.27) :- next(T, U), next(U, V), class(V, time_phrase_first).
% 7 of 782 in training: "[past] four", "[to] nine"
learned(T, inside('TIME'), 0.009, 0.68) :- next(T, U), class(U, number_word).
% 12 of 639 in training: "[,] June", "[20] June"
learned(T, inside('TIME'), 0.019, 0.34) :- next(T, U), class(U, month).
% 7 of 23 in training: "AM [EDT] ,", "p.m. [EST] ,"
learned(T, inside('TIME'), 0.304, 0.69) :- class(T, zone).
% 32 of 3635 in training: "11 [,]", "6 [p.m.]"
learned(T, inside('TIME'), 0.009, 0.14) :- prev(T, U), flag(U, has_digit).
% 5 of 84 in training: "Jan. [14] ,", "of [14] November"
learned(T, inside('TIME'), 0.06, 0.69) :- letterless(T, U), memberchk(U, ['14', '9']).
% 70 of 2650 in training: "10:30 [am] EST", "10:42 [AM] EDT"
learned(T, inside('TIME'), 0.026, 0.07) :- class(T, time_related), prev(T, U),
    class(U, time_related), next(T, V), class(V, time_related).
% 85 of 112658 in training: "[am] EST", "[local] time"
learned(T, inside('TIME'), 0.001, 0.04) :- \+ (next(T, U), class(U, time_phrase_first)).
% 3 of 163 in training: "around [11]", "around [7:15]"
learned(T, inside('TIME'), 0.018, 1.27) :- prev(T, U), suffix(U, und).
% 28 of 4172 in training: "by 3 [in]", "close of [business]"
learned(T, inside('TIME'), 0.007, 0.09) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    ahead(T, W), class(W, time_word), \+ class(U, time_phrase_first).
% 89 of 112488 in training: "7 [a.m.] local", "Apr [24] 10:00"
learned(T, inside('TIME'), 0.001, 0.04) :- \+ class(T, time_phrase_first).
% 5 of 155 in training: "the [evening] of", "the [night] of"
learned(T, inside('TIME'), 0.032, 0.57) :- class(T, day_part).
% 7 of 9892 in training: "3 [in] the", "4 [in] the"
learned(T, inside('TIME'), 0.001, 0.53) :- suffix(T, n).
% 65 of 1333 in training: ", [2024] 1:00", "April [9] ,"
learned(T, inside('TIME'), 0.049, 0.06) :- prev(T, U), class(U, time_phrase), next(T, V),
    class(V, time_phrase).
% 4 of 6581 in training: "3 [in] the", "five [in] the"
learned(T, inside('TIME'), 0.001, 0.37) :- class(T, preposition).
% 3 of 1437 in training: "EST [,]", "EST [Nov.]"
learned(T, inside('TIME'), 0.002, 0.65) :- prev(T, U), suffix(U, st).
% 10 of 287 in training: "Apr [24] 10:00", "of [20] June"
learned(T, inside('TIME'), 0.035, 0.39) :- class(T, numeral), behind(T, U), class(U, time_word).
% 25 of 3460 in training: "[7] , 2024", "[in] the morning"
learned(T, inside('TIME'), 0.007, 0.09) :- next(T, U), next(U, V), class(V, time_phrase_last).
% 14 of 4289 in training: "March [11] ,", "and [ten] minutes"
learned(T, inside('TIME'), 0.003, 0.18) :- class(T, numeral).
% 2 of 430 in training: "the [early] hours", "the [end] of"
learned(T, inside('TIME'), 0.005, 0.44) :- class(T, part).
% 12 of 800 in training: "10:30 [am] EST", "a.m. [PT] Jan."
learned(T, inside('TIME'), 0.015, 0.36) :- class(T, ambiguous).
% 4 of 21 in training: "EST [,]", "PT [Jan.]"
learned(T, inside('TIME'), 0.19, 1.03) :- prev(T, U), class(U, zone).
% 19 of 3693 in training: "Apr [24] 10:00", "of [18] June"
learned(T, inside('TIME'), 0.005, 0.14) :- flag(T, has_digit).
% 4 of 34 in training: "[18] June", "[20] June"
learned(T, inside('TIME'), 0.118, 0.67) :- next(T, U), word(U, june).
% 11 of 23 in training: "[am] EST", "[local] time"
learned(T, inside('TIME'), 0.478, 0.43) :- next(T, U), class(U, zone).
% 4 of 36 in training: "[18] June", "[20] June"
learned(T, inside('TIME'), 0.111, 0.69) :- next(T, U), suffix(U, une).
% 6 of 593 in training: "Apr [24] 10:00", "of [29] June"
learned(T, inside('TIME'), 0.01, 0.67) :- prefix(T, '2').
% 67 of 112256 in training: "in [the]", "ten [to]"
learned(T, inside('TIME'), 0.001, 0.03) :- \+ (prev(T, U), class(U, time_word)).
% 16 of 4130 in training: ", [Nov.] 6", "6:00 [a.m.] PT"
learned(T, inside('TIME'), 0.004, 0.26) :- suffix(T, U), memberchk(U, ['.', g]).
% 2 of 376 in training: "early hours [of]", "mid - [afternoon]"
learned(T, inside('TIME'), 0.005, 0.5) :- prev(T, U), prev(U, V), class(V, part).
% 6 of 87 in training: "UNTIL 6 [AM]", "until 5 [p.m.]"
learned(T, inside('TIME'), 0.069, 0.62) :- prev(T, U), prev(U, V), word(V, until).
% 3 of 165 in training: "[afternoon] yesterday", "[business] today"
learned(T, inside('TIME'), 0.018, 0.36) :- next(T, U), class(U, relative_day).
% 33 of 1307 in training: "April [9]", "Monday [,]"
learned(T, inside('TIME'), 0.025, 0.09) :- behind(T, U), class(U, time_word),
    \+ (prev(T, V), class(V, time_phrase_last)).
% 11 of 1196 in training: "[June] 7", "[of] 29"
learned(T, inside('TIME'), 0.009, 0.17) :- next(T, U), class(U, day_number).
% 88 of 6173 in training: "10:30 [am] EST", "a.m. [local] time"
learned(T, inside('TIME'), 0.014, 0.03) :- prev(T, U), class(U, time_related), next(T, V),
    class(V, time_related).
% 20 of 1186 in training: "6 [p.m.]", "7 [,]"
learned(T, inside('TIME'), 0.017, 0.14) :- prev(T, U), class(U, day_number).
% 4 of 97 in training: "morning of [18]", "night of [20]"
learned(T, inside('TIME'), 0.041, 0.41) :- prev(T, U), prev(U, V), class(V, day_part).
% 4 of 199 in training: "close [of] business", "first [thing] tomorrow"
learned(T, inside('TIME'), 0.02, 0.38) :- ahead(T, U), class(U, relative_day).
% 10 of 587 in training: "[EST] , Nov.", "[of] 20 June"
learned(T, inside('TIME'), 0.017, 0.18) :- next(T, U), next(U, V), class(V, month).
% 3 of 65 in training: ", [Nov.] 6", "EST [Nov.] 9"
learned(T, inside('TIME'), 0.046, 0.61) :- prefix(T, nov).
% 4 of 622 in training: ", [Nov.] 6", "14 [November] 1940"
learned(T, inside('TIME'), 0.006, 0.61) :- prefix(T, no).
% 18 of 3755 in training: "Apr [24] 10:00", "an [hour] and"
learned(T, inside('TIME'), 0.005, 0.06) :- class(T, time_phrase_last).
% 5 of 71 in training: "an [hour] ago", "an [hour] and"
learned(T, inside('TIME'), 0.07, 0.39) :- form(T, U), memberchk(U, ['14', hour]).
% 14 of 485 in training: "evening of [29]", "the night [of]"
learned(T, inside('TIME'), 0.029, 0.14) :- prev(T, U), class(U, usually_lower_case), prev(U, V),
    class(V, usually_lower_case), ahead(T, W), class(W, month).
% 33 of 2192 in training: "[24] 10:00", "[Tue] April"
learned(T, inside('TIME'), 0.015, 0.04) :- next(T, U), class(U, time_name).
% 15 of 2464 in training: "March [11] ,", "of [29] June"
learned(T, inside('TIME'), 0.006, 0.08) :- flag(T, all_digits).
% 6 of 107 in training: "5 [min] ago", "ten [minutes] later"
learned(T, inside('TIME'), 0.056, 0.22) :- class(T, short_unit), prev(T, U),
    class(U, time_phrase_first), next(T, V), class(V, usually_lower_case).
% 27 of 688 in training: "2024 [1:00]", "April [9]"
learned(T, inside('TIME'), 0.039, 0.06) :- class(T, time_phrase), prev(T, U), class(U, time_word).
% 54 of 4798 in training: "AM [EDT] ,", "Monday [,] March"
learned(T, inside('TIME'), 0.011, 0.02) :- behind(T, U), class(U, time_phrase).
% 14 of 608 in training: "night [of]", "of [29]"
learned(T, inside('TIME'), 0.023, 0.08) :- prev(T, U), class(U, usually_lower_case), ahead(T, V),
    class(V, month).
% 5 of 1439 in training: "half [past] two", "p.m. [EST] ,"
learned(T, inside('TIME'), 0.003, 0.34) :- suffix(T, st).
% 35 of 844 in training: ", [14] Nov", "night [of] 20"
learned(T, inside('TIME'), 0.041, 0.02) :- class(T, time_related), ahead(T, U),
    class(U, time_name).
% 15 of 220 in training: "evening of [29]", "p.m. EST [,]"
learned(T, inside('TIME'), 0.068, 0.06) :- prev(T, U), prev(U, V), class(V, time_related),
    ahead(T, W), class(W, month).
% 5 of 43 in training: "5 [min] ago", "ten [minutes] later"
learned(T, inside('TIME'), 0.116, 0.28) :- class(T, short_unit), \+ class(T, time_phrase_last).
% 4 of 1019 in training: "5 [min] ago", "a [quarter] to"
learned(T, inside('TIME'), 0.004, 0.09) :- class(T, singular_unit).
% 4 of 60 in training: "a.m. PT [Jan.]", "p.m. EST [,]"
learned(T, inside('TIME'), 0.067, 0.16) :- prev(T, U), prev(U, V), class(V, meridiem).
% 12 of 829 in training: "April [9]", "Nov [2023]"
learned(T, inside('TIME'), 0.014, 0.03) :- flag(T, all_digits), prev(T, U),
    class(U, time_related).
% 5 of 445 in training: "11 [this] morning", "later [this] afternoon"
learned(T, inside('TIME'), 0.011, 0.1) :- prefix(T, thi).

%% Rules for last('TIME')

% 128 of 3711 in training: "9:42 [AM]", "Wednesday [night]"
learned(T, last('TIME'), 0.034, 0.59) :- prev(T, U), class(U, time_phrase_first).
% 43 of 367 in training: "Friday [night] .", "yesterday [afternoon] ."
learned(T, last('TIME'), 0.117, 1.04) :- prev(T, U), class(U, time_word), next(T, V),
    shape(V, '.').
% 71 of 5236 in training: "[NIGHT] .", "[tomorrow] ."
learned(T, last('TIME'), 0.014, 0.36) :- next(T, U), shape(U, '.').
% 158 of 3755 in training: "21:00 [cet] be", "am [EST] ."
learned(T, last('TIME'), 0.042, 0.24) :- class(T, time_phrase_last).
% 173 of 91103 in training: "[afternoon] .", "[nite] we"
learned(T, last('TIME'), 0.002, 0.15) :- \+ (next(T, U), class(U, time_related)).
% 40 of 77 in training: "3 [pm] ?", "6:45 [a.m.] with"
learned(T, last('TIME'), 0.519, 1.55) :- class(T, meridiem).
% 69 of 950 in training: "7.45pm [tonight] .", "hours [later] ."
learned(T, last('TIME'), 0.073, 0.29) :- class(T, time_related), prev(T, U),
    class(U, time_related), next(T, V), shape(V, '.').
% 62 of 610 in training: "7.45pm [tonight] .", "Wednesday [night] ."
learned(T, last('TIME'), 0.102, 0.32) :- class(T, time_word), prev(T, U), class(U, time_related),
    next(T, V), shape(V, '.').
% 55 of 645 in training: "1:00 [PM] -", "hours [later] ."
learned(T, last('TIME'), 0.085, 0.36) :- prev(T, U), class(U, time_word), next(T, V),
    flag(V, punctuation).
% 21 of 853 in training: "past [four]", "this [morning]"
learned(T, last('TIME'), 0.025, 0.74) :- prev(T, U), class(U, relative).
% 54 of 12313 in training: "8 [p.m.] Counting", "PM [PT] /"
learned(T, last('TIME'), 0.004, 0.66) :- prefix(T, U), memberchk(U, [a, p]).
% 77 of 7931 in training: "[morning] .", "[today] ."
learned(T, last('TIME'), 0.01, 0.16) :- next(T, U), word(U, V), memberchk(V, ['.', to]).
% 16 of 570 in training: "3pm [Thursday] to", "early [Thursday] ."
learned(T, last('TIME'), 0.028, 0.99) :- class(T, weekday).
% 10 of 218 in training: "late [Tuesday] .", "thing [tomorrow] ."
learned(T, last('TIME'), 0.046, 1.16) :- prefix(T, t), prev(T, U), class(U, usually_lower_case),
    next(T, V), shape(V, '.').
% 18 of 19 in training: "LAST [NIGHT]", "this [morning]"
learned(T, last('TIME'), 0.947, 2.1) :- class(T, day_part), prev(T, U), class(U, relative).
% 6 of 162 in training: "quarter to [five]", "ten to [six]"
learned(T, last('TIME'), 0.037, 1.59) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [quarter, ten]).
% 22 of 893 in training: "19:45 [BST]", "about [4.30pm] ."
learned(T, last('TIME'), 0.025, 0.8) :- shape(T, U), memberchk(U, ['XX', 'd.ddx']).
% 122 of 1358 in training: "7:30 [p.m.]", "yesterday [afternoon]"
learned(T, last('TIME'), 0.09, 0.19) :- class(T, time_word), prev(T, U),
    class(U, time_phrase_first).
% 155 of 3431 in training: "[AM]", "[cet] be"
learned(T, last('TIME'), 0.045, 0.13) :- class(T, time_phrase_last),
    \+ (next(T, U), class(U, modifier)).
% 6 of 828 in training: "seven [thirty] .", "to [six] from"
learned(T, last('TIME'), 0.007, 1.01) :- class(T, number_word).
% 94 of 3987 in training: "Fri [4:30p]", "TUESDAY [NIGHT]"
learned(T, last('TIME'), 0.024, 0.17) :- prev(T, U), class(U, time_word).
% 23 of 35 in training: "Friday [morning] ,", "this [morning] running"
learned(T, last('TIME'), 0.657, 1.19) :- form(T, morning).
% 75 of 2448 in training: "21:00 [cet] be", "Fri [4:30p]"
learned(T, last('TIME'), 0.031, 0.38) :- behind(T, U), class(U, time_phrase_first).
% 9 of 2832 in training: "early [Thursday]", "nearly [midnight]"
learned(T, last('TIME'), 0.003, 0.64) :- prev(T, U), suffix(U, V), memberchk(V, [at, ly, ne]).
% 109 of 5814 in training: "19:45 [BST]", "TUESDAY [NIGHT] ."
learned(T, last('TIME'), 0.019, 0.13) :- behind(T, U), class(U, time_related).
% 159 of 6921 in training: "3pm [Thursday] to", "TUESDAY [NIGHT] ."
learned(T, last('TIME'), 0.023, 0.09) :- class(T, time_phrase).
% 11 of 19 in training: "2024-05-06 [12:00:03]", "24 [10:00]"
learned(T, last('TIME'), 0.579, 1.16) :- class(T, clock), prev(T, U), class(U, time_phrase).
% 7 of 429 in training: "early [Thursday]", "late [Tuesday]"
learned(T, last('TIME'), 0.016, 0.72) :- prev(T, U), class(U, part).
% 9 of 4979 in training: "[days] before the", "[midnight] when the"
learned(T, last('TIME'), 0.002, 1.04) :- next(T, U), next(U, V), word(V, the).
% 18 of 611 in training: "late [Wednesday] or", "midnight [Friday] ."
learned(T, last('TIME'), 0.029, 0.46) :- suffix(T, day).
% 33 of 4266 in training: "12 [PM]", "5 [p.m.]"
learned(T, last('TIME'), 0.008, 0.38) :- prev(T, U), class(U, numeral).
% 64 of 939 in training: "[night] .", "[tonight] ."
learned(T, last('TIME'), 0.068, 0.12) :- class(T, time_word), next(T, U), shape(U, '.').
% 19 of 776 in training: "[Wednesday] or early", "[morning] ( 4"
learned(T, last('TIME'), 0.024, 0.63) :- class(T, time_phrase), next(T, U), next(U, V),
    class(V, modifier), \+ class(U, modifier).
% 153 of 2968 in training: "[NIGHT] .", "[afternoon] ."
learned(T, last('TIME'), 0.052, 0.08) :- class(T, time_word),
    \+ (next(T, U), class(U, time_related)).
% 9 of 402 in training: "LAST [NIGHT]", "past [two]"
learned(T, last('TIME'), 0.022, 0.79) :- prev(T, U), suffix(U, ast).
% 30 of 5680 in training: "[4:30p]", "[TUESDAY]"
learned(T, last('TIME'), 0.005, 0.22) :- ends_sentence(T).
% 6 of 11 in training: "min [ago]", "minutes [later]"
learned(T, last('TIME'), 0.545, 1.28) :- class(T, offset), prev(T, U), class(U, short_unit).
% 23 of 92 in training: "19:45 [BST]", "21:00 [cet]"
learned(T, last('TIME'), 0.25, 0.66) :- prev(T, U), class(U, clock).
% 6 of 7 in training: "min [ago]", "minutes [later]"
learned(T, last('TIME'), 0.857, 1.4) :- class(T, offset), class(T, time_phrase), prev(T, U),
    class(U, short_unit).
% 156 of 6831 in training: "4 [a.m.]", "am [EST]"
learned(T, last('TIME'), 0.023, 0.06) :- prev(T, U), class(U, time_phrase).
% 71 of 1478 in training: "[NIGHT] .", "[tomorrow] ."
learned(T, last('TIME'), 0.048, 0.07) :- class(T, time_related), next(T, U), shape(U, '.').
% 10 of 15 in training: "2024-05-06 [12:00:03]", "24 [10:00]"
learned(T, last('TIME'), 0.667, 1.11) :- class(T, clock), prev(T, U), class(U, time_phrase_last).
% 12 of 299 in training: "tomorrow [afternoon] .", "yesterday [afternoon] ."
learned(T, last('TIME'), 0.04, 1.33) :- prefix(T, af).
% 81 of 1000 in training: "COB [Friday] .", "Thursday [night] ."
learned(T, last('TIME'), 0.081, 0.08) :- class(T, time_word), prev(T, U), class(U, time_related),
    next(T, V), flag(V, punctuation).
% 161 of 5333 in training: "TUESDAY [NIGHT] .", "yesterday [afternoon] ."
learned(T, last('TIME'), 0.03, 0.06) :- class(T, time_related), prev(T, U),
    class(U, time_related), \+ (next(T, V), class(V, time_related)).
% 7 of 625 in training: "3h [ago]", "minutes [later] ."
learned(T, last('TIME'), 0.011, 0.64) :- class(T, offset).
% 74 of 77994 in training: "tmrw [morning]", "tomorrow [morning]"
learned(T, last('TIME'), 0.001, 0.06) :- prev(T, U), shape(U, x).
% 3 of 2703 in training: "to [nine]", "to [six]"
learned(T, last('TIME'), 0.001, 0.86) :- prev(T, U), word(U, to).
% 13 of 23 in training: "12:33 [CEST] .", "PM [PT] /"
learned(T, last('TIME'), 0.565, 0.53) :- class(T, zone).
% 6 of 220 in training: "min [ago]", "minutes [later]"
learned(T, last('TIME'), 0.027, 0.82) :- prev(T, U), class(U, short_unit).
% 11 of 250 in training: "[time] .", "[tomorrow] ."
learned(T, last('TIME'), 0.044, 0.44) :- prefix(T, t), next(T, U), shape(U, '.').
% 159 of 4080 in training: "2 [a.m]", "am [EST] ."
learned(T, last('TIME'), 0.039, 0.05) :- class(T, time_word).
% 20 of 1496 in training: "2:47 [am]", "9:42 [AM]"
learned(T, last('TIME'), 0.013, 0.86) :- suffix(T, m).
% 25 of 882 in training: "Monday [morning] or", "Thursday [morning] ."
learned(T, last('TIME'), 0.028, 0.4) :- prefix(T, mo).
% 7 of 156 in training: "hours [later] without", "minutes [later] ."
learned(T, last('TIME'), 0.045, 0.49) :- behind(T, U), class(U, short_unit).
% 22 of 19614 in training: "[Wednesday] or early", "[morning] ( 4"
learned(T, last('TIME'), 0.001, 0.3) :- next(T, U), next(U, V), class(V, modifier).
% 25 of 138 in training: "Tuesday [evening] .", "yesterday [afternoon] ."
learned(T, last('TIME'), 0.181, 0.58) :- word(T, U), memberchk(U, [afternoon, ago, evening,
    tonight]).
% 20 of 1053 in training: "[a.m.] and the", "[morning] ( 4"
learned(T, last('TIME'), 0.019, 0.31) :- class(T, time_phrase), next(T, U), next(U, V),
    class(V, modifier).
% 5 of 147 in training: "Fri [4:30p]", "Saturday [02:00] -"
learned(T, last('TIME'), 0.034, 0.82) :- symbols(T, :).
% 69 of 1924 in training: "7.45pm [tonight] .", "hours [later] ."
learned(T, last('TIME'), 0.036, 0.04) :- prev(T, U), class(U, time_related), next(T, V),
    shape(V, '.').
% 22 of 127 in training: "Tuesday [afternoon]", "yesterday [afternoon] ."
learned(T, last('TIME'), 0.173, 0.47) :- form(T, U), memberchk(U, [afternoon, ago, evening]).
% 15 of 14438 in training: "business [today] .", "late [Tuesday] ."
learned(T, last('TIME'), 0.001, 0.25) :- prefix(T, t).
% 83 of 1577 in training: "[Friday] ."
learned(T, last('TIME'), 0.053, 0.04) :- class(T, time_word), next(T, U), flag(U, punctuation).
% 10 of 8655 in training: "[a.m.] and the", "[days] before the"
learned(T, last('TIME'), 0.001, 0.33) :- next(T, U), next(U, V), class(V, determiner).
% 9 of 169 in training: "tmrw [morning]", "yesterday [afternoon]"
learned(T, last('TIME'), 0.053, 0.81) :- prev(T, U), class(U, relative_day).
% 154 of 2285 in training: "21:00 [cet]", "am [EST]"
learned(T, last('TIME'), 0.067, 0.03) :- class(T, time_word), prev(T, U), class(U, time_related).
% 155 of 3366 in training: "[AM]", "[cet] be"
learned(T, last('TIME'), 0.046, 0.02) :- class(T, time_phrase_last),
    \+ (next(T, U), class(U, modifier)), \+ (next(T, V), class(V, time_word)).
% 18 of 3755 in training: "2024-05-06 [12:00:03] worker", "24 [10:00]"
learned(T, last('TIME'), 0.005, 0.09) :- class(T, time_phrase_first).
% 92 of 14777 in training: "[Friday] .", "[afternoon] ."
learned(T, last('TIME'), 0.006, 0.02) :- next(T, U), flag(U, punctuation).
% 175 of 26954 in training: "am [EST] .", "fri [nite] we"
learned(T, last('TIME'), 0.006, 0.02) :- class(T, time_related).
% 7 of 30 in training: "hours [later] without", "minutes [later] ."
learned(T, last('TIME'), 0.233, 0.44) :- class(T, time_related), behind(T, U),
    class(U, short_unit).
% 3 of 9 in training: "7.45pm [tonight]", "nine [tonight]"
learned(T, last('TIME'), 0.333, 0.51) :- word(T, tonight),
    \+ (prev(T, U), class(U, time_phrase_last)).
% 4 of 466 in training: "[AoE] on 1", "[a.m.] to 5"
learned(T, last('TIME'), 0.009, 0.48) :- next(T, U), next(U, V), shape(V, d).
% 99 of 4798 in training: "19:45 [BST]", "fri [nite] we"
learned(T, last('TIME'), 0.021, 0.02) :- behind(T, U), class(U, time_phrase).
% 40 of 2238 in training: "COB [Friday] .", "ET [Friday] ."
learned(T, last('TIME'), 0.018, 0.03) :- class(T, time_name).
% 3 of 793 in training: "quarter past [four]", "quarter to [nine]"
learned(T, last('TIME'), 0.004, 0.3) :- prev(T, U), prev(U, V), class(V, singular_unit).
% 6 of 1169 in training: "[12:00:03] worker 7", "[AoE] on 1"
learned(T, last('TIME'), 0.005, 0.22) :- next(T, U), next(U, V), class(V, day_number).
% 102 of 4665 in training: "Fri [4:30p]", "fri [nite] we"
learned(T, last('TIME'), 0.022, 0.02) :- behind(T, U), class(U, time_word).
% 5 of 4555 in training: "3h [ago]", "hour [ago] ."
learned(T, last('TIME'), 0.001, 0.09) :- suffix(T, o).
% 11 of 107 in training: "2024-05-06 [12:00:03] worker", "24 [10:00]"
learned(T, last('TIME'), 0.103, 0.03) :- class(T, clock).

%% Rules for single('TIME')

% 59 of 63 in training: "AT [8PM]", "say [9ish]"
learned(T, single('TIME'), 0.937, 1.34) :- class(T, clock), class(T, time_phrase_last),
    \+ (prev(T, U), class(U, time_phrase_last)).
% 63 of 107 in training: "AT [8PM] STAY", "about [1:15] ?"
learned(T, single('TIME'), 0.589, 1.09) :- class(T, clock).
% 61 of 92 in training: "say [9ish]", "since [11:30pm]"
learned(T, single('TIME'), 0.663, 0.82) :- class(T, clock),
    \+ (prev(T, U), class(U, time_phrase_last)).
% 34 of 147 in training: "at [6:15] tomorrow", "or [7:30]"
learned(T, single('TIME'), 0.231, 0.56) :- symbols(T, :).
% 54 of 601 in training: "by [eod] if", "for [8am] on"
learned(T, single('TIME'), 0.09, 0.46) :- class(T, time_word), prev(T, U), class(U, preposition),
    \+ (next(T, V), class(V, time_word)).
% 42 of 600 in training: "at [4:30]", "at [8:20am]"
learned(T, single('TIME'), 0.07, 0.34) :- prev(T, U), word(U, at).
% 31 of 1301 in training: ", [11am] no", "until [11.30pm] ."
learned(T, single('TIME'), 0.024, 0.61) :- prefix(T, '1').
% 11 of 140 in training: "[10pm] to 2am", "[8am] – 6pm"
learned(T, single('TIME'), 0.079, 0.37) :- flag(T, has_digit), next(T, U), next(U, V),
    class(V, time_name).
% 6 of 6 in training: "By [dusk]", "by [EOD]"
learned(T, single('TIME'), 1.0, 1.18) :- class(T, day_part), prev(T, U), word(U, by).
% 5 of 46 in training: "[9ish] ?", "[tonight] ?"
learned(T, single('TIME'), 0.109, 0.5) :- next(T, U), word(U, ?).
% 72 of 6580 in training: "by [11ish]", "from [15:00]"
learned(T, single('TIME'), 0.011, 0.07) :- prev(T, U), class(U, preposition).
% 18 of 6209 in training: "[12.30pm] on", "[3am] for"
learned(T, single('TIME'), 0.003, 0.16) :- next(T, U), class(U, preposition).
% 15 of 240 in training: "at [night] .", "b4 [midnight]"
learned(T, single('TIME'), 0.062, 0.07) :- suffix(T, ht), \+ (prev(T, U), class(U, modifier)),
    \+ (next(T, V), class(V, time_related)).

%% Rules for opens('DATE')

% 115 of 243 in training: "'s [future] away", "But [now] we"
learned(T, opens('DATE'), 0.473, 1.06) :- class(T, vague_time).
% 2012 of 3755 in training: "The [14th] -", "in [the] fourth"
learned(T, opens('DATE'), 0.536, 0.33) :- class(T, time_phrase_first).
% 1187 of 2238 in training: "due [Nov.] 1", "of [September] 1783"
learned(T, opens('DATE'), 0.53, 0.34) :- class(T, time_name).
% 16 of 464 in training: "[4] / 15", "[as] soon as"
learned(T, opens('DATE'), 0.034, 2.12) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, ['15', as]).
% 684 of 1198 in training: "aides [Wednesday] in the", "slumped [recently] , closing"
learned(T, opens('DATE'), 0.571, 0.6) :- class(T, time_phrase_first), next(T, U), next(U, V),
    shape(V, x), \+ (prev(T, W), class(W, time_related)), \+ class(U, time_phrase_last).
% 100 of 2238 in training: "[the] full", "[the] seventh"
learned(T, opens('DATE'), 0.045, 1.07) :- next(T, U), suffix(U, V),
    memberchk(V, [ew, ll, th]).
% 135 of 175 in training: "bank [tomorrow] at", "said [today] it"
learned(T, opens('DATE'), 0.771, 0.81) :- class(T, relative_day).
% 29 of 94 in training: "The [Q3] numbers", "the [summer] ,"
learned(T, opens('DATE'), 0.309, 1.04) :- class(T, time_name), prev(T, U), class(U, determiner),
    \+ (next(T, V), class(V, time_related)).
% 275 of 690 in training: "fishermen [last]", "said [last]"
learned(T, opens('DATE'), 0.399, 0.61) :- class(T, relative),
    \+ (prev(T, U), class(U, time_phrase_first)).
% 699 of 1519 in training: "[Thursday] as two", "[the] year of"
learned(T, opens('DATE'), 0.46, 0.53) :- class(T, time_phrase_first), next(T, U),
    class(U, usually_lower_case), next(U, V), shape(V, x), \+ class(U, time_phrase_first).
% 44 of 894 in training: "[1993] after", "[Easter] weekend"
learned(T, opens('DATE'), 0.049, 0.94) :- next(T, U), word(U, V), memberchk(V, [/, after,
    centuries, was, weekend]).
% 398 of 570 in training: "8 [Thursday] amid", "Iran [Saturday] condemned"
learned(T, opens('DATE'), 0.698, 0.63) :- class(T, weekday).
% 52 of 196 in training: "closed [this] coming", "in [the] latest"
learned(T, opens('DATE'), 0.265, 1.21) :- class(T, determiner), next(T, U), class(U, relative),
    \+ (prev(T, V), class(V, time_related)).
% 19 of 257 in training: "date to [ca.]", "now to [Election]"
learned(T, opens('DATE'), 0.074, 1.57) :- prev(T, U), word(U, to), prev(U, V),
    class(V, time_related).
% 710 of 6185 in training: "from [Oct.]", "or [Tuesday]"
learned(T, opens('DATE'), 0.115, 0.62) :- flag(T, initial_cap), prev(T, U), shape(U, x).
% 352 of 2643 in training: "Since [1983]", "on [Independence]"
learned(T, opens('DATE'), 0.133, 0.58) :- prev(T, U), word(U, V), memberchk(V, ['%', but, by, it,
    on, since]).
% 98 of 963 in training: "[the] fourth quarter", "[the] third quarter"
learned(T, opens('DATE'), 0.102, 0.81) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, ['22', is, quarter]).
% 30 of 80 in training: "closed [a] few yrs", "delayed [earlier] in the"
learned(T, opens('DATE'), 0.375, 1.37) :- class(T, modifier), class(T, usually_lower_case),
    prev(T, U), suffix(U, ed), next(T, V), next(V, W), class(W, time_phrase).
% 16 of 67 in training: "[03] /", "[3] /"
learned(T, opens('DATE'), 0.239, 0.96) :- next(T, U), shape(U, /).
% 194 of 475 in training: "in [June] 1989", "on [Sunday] 3"
learned(T, opens('DATE'), 0.408, 1.1) :- prev(T, U), class(U, preposition), next(T, V),
    flag(V, has_digit), \+ class(U, time_phrase).
% 455 of 725 in training: "announcement [Friday] of", "in [the] spring"
learned(T, opens('DATE'), 0.628, 0.32) :- class(T, time_phrase_first), next(T, U),
    class(U, time_related), \+ (prev(T, V), class(V, time_related)),
    \+ class(U, time_phrase_last).
% 72 of 216 in training: "the [Oct.] 23", "the [third] -"
learned(T, opens('DATE'), 0.333, 0.65) :- class(T, time_phrase_first), prev(T, U),
    class(U, determiner), \+ (next(T, V), class(V, time_phrase_first)).
% 10 of 1972 in training: "[1990] invasion", "[4.54] billion"
learned(T, opens('DATE'), 0.005, 1.35) :- next(T, U), suffix(U, ion).
% 73 of 807 in training: "[last] week", "[this] week"
learned(T, opens('DATE'), 0.09, 0.86) :- next(T, U), suffix(U, V), memberchk(V, [ek, ut]).
% 35 of 91 in training: "estimated [third] - quarter", "married [10] years ago"
learned(T, opens('DATE'), 0.385, 1.13) :- class(T, modifier), prev(T, U), suffix(U, ed),
    next(T, V), next(V, W), class(W, time_phrase).
% 19 of 792 in training: "set [Friday]", "set [Nov.]"
learned(T, opens('DATE'), 0.024, 1.48) :- prev(T, U), suffix(U, V),
    memberchk(V, [et, to]).
% 72 of 219 in training: "the [Oct.]", "the [third]"
learned(T, opens('DATE'), 0.329, 0.7) :- class(T, time_phrase_first), prev(T, U),
    class(U, determiner).
% 64 of 3328 in training: "( [1902]", "earlier [this]"
learned(T, opens('DATE'), 0.019, 0.41) :- prev(T, U), word(U, V), memberchk(V, ['(', earlier, its,
    to]).
% 702 of 6055 in training: "lower [Friday]", "on [Friday]"
learned(T, opens('DATE'), 0.116, 0.44) :- flag(T, initial_cap), prev(T, U), shape(U, x),
    \+ class(U, time_phrase).
% 60 of 286 in training: "Since [1993] ,", "Until [recently] ,"
learned(T, opens('DATE'), 0.21, 0.7) :- prev(T, U), class(U, preposition), shape(U, 'Xx'),
    \+ (next(T, V), class(V, modifier)).
% 52 of 142 in training: "the [1960s]", "the [summer]"
learned(T, opens('DATE'), 0.366, 0.53) :- class(T, time_name), prev(T, U), class(U, determiner).
% 13 of 334 in training: "between [350] and", "in [164] BCE"
learned(T, opens('DATE'), 0.039, 0.97) :- shape(T, ddd).
% 111 of 426 in training: "[Last] week", "[next] month"
learned(T, opens('DATE'), 0.261, 0.57) :- next(T, U), word(U, V), memberchk(V, [')', month, now,
    week]).
% 48 of 630 in training: "[A] year earlier", "[year] - earlier"
learned(T, opens('DATE'), 0.076, 0.89) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [bc, earlier, from]).
% 70 of 1301 in training: "due [Nov.]", "since [the]"
learned(T, opens('DATE'), 0.054, 0.72) :- prev(T, U), suffix(U, V),
    memberchk(V, [ce, ue]).
% 194 of 479 in training: "in [June] 1989", "on [Sunday] 3"
learned(T, opens('DATE'), 0.405, 0.88) :- prev(T, U), class(U, preposition), next(T, V),
    flag(V, has_digit).
% 20 of 533 in training: "his [current]", "into [last]"
learned(T, opens('DATE'), 0.038, 1.33) :- prev(T, U), word(U, V), memberchk(V, [conference, his,
    into]).
% 37 of 257 in training: "[April] next year", "[early] next year"
learned(T, opens('DATE'), 0.144, 0.68) :- next(T, U), class(U, usually_lower_case), next(U, V),
    word(V, year).
% 154 of 12642 in training: "[New] Year", "[early] December"
learned(T, opens('DATE'), 0.012, 0.27) :- next(T, U), flag(U, initial_cap).
% 85 of 938 in training: "due [Oct.] 15", "in [1961] ,"
learned(T, opens('DATE'), 0.091, 0.97) :- prefix(T, U), memberchk(U, ['196', jan, oct, the]).
% 72 of 464 in training: "[a] week ago", "[a] year ago"
learned(T, opens('DATE'), 0.155, 0.92) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [ago, an]).
% 87 of 477 in training: "[Jan] 2", "[Nov.] 9"
learned(T, opens('DATE'), 0.182, 0.68) :- next(T, U), shape(U, d).
% 62 of 68 in training: "[2] weeks ago", "[a] year ago"
learned(T, opens('DATE'), 0.912, 1.2) :- class(T, modifier), class(T, time_phrase_first),
    next(T, U), next(U, V), word(V, ago).
% 23 of 189 in training: ", for [the]", ", on [March]"
learned(T, opens('DATE'), 0.122, 1.11) :- prev(T, U), class(U, preposition), prev(U, V),
    shape(V, ',').
% 62 of 745 in training: "announced [Wednesday] by", "on [Wednesday] ."
learned(T, opens('DATE'), 0.083, 0.8) :- prefix(T, we).
% 13 of 36 in training: "in [432] BCE", "in [46] B.C."
learned(T, opens('DATE'), 0.361, 1.04) :- ahead(T, U), class(U, era).
% 32 of 157 in training: "[11] November", "[late] September"
learned(T, opens('DATE'), 0.204, 0.82) :- next(T, U), suffix(U, ber).
% 17 of 117 in training: "due [4]", "due [March]"
learned(T, opens('DATE'), 0.145, 1.95) :- prev(T, U), word(U, V), memberchk(V, [due, home]).
% 19 of 1748 in training: "[currently] has", "[yesterday] was"
learned(T, opens('DATE'), 0.011, 0.58) :- next(T, U), suffix(U, V),
    memberchk(V, [as, nk, ow]).
% 94 of 801 in training: "[October] this", "[early] next"
learned(T, opens('DATE'), 0.117, 0.38) :- next(T, U), class(U, relative).
% 2 of 135 in training: "[1988] period", "[a] good"
learned(T, opens('DATE'), 0.015, 1.44) :- next(T, U), suffix(U, od).
% 14 of 157 in training: "close [around] year", "spread [around] 100"
learned(T, opens('DATE'), 0.089, 0.78) :- form(T, U), memberchk(U, ['Previously', around, right,
    summer, then]).
% 56 of 220 in training: "reported [third] -"
learned(T, opens('DATE'), 0.255, 0.44) :- class(T, ordinal), class(T, time_phrase).
% 47 of 457 in training: "share , [a]"
learned(T, opens('DATE'), 0.103, 1.49) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [miami, reported, share]).
% 20 of 614 in training: "[Tomorrow] the", "their [Halloween] costumes"
learned(T, opens('DATE'), 0.033, 0.66) :- suffix(T, U), memberchk(U, [een, ely, row]).
% 37 of 67 in training: "[Last] week", "[Last] year"
learned(T, opens('DATE'), 0.552, 0.94) :- form(T, U), memberchk(U, ['1997', 'Earlier', 'Last',
    daily]).
% 11 of 81 in training: "[Earlier] this", "[The] following"
learned(T, opens('DATE'), 0.136, 0.87) :- begins_sentence(T), next(T, U), class(U, relative).
% 100 of 1268 in training: "are [now] beginning", "for [next] quarter"
learned(T, opens('DATE'), 0.079, 0.39) :- prefix(T, n), next(T, U), class(U, usually_lower_case),
    \+ (prev(T, V), class(V, time_related)), \+ class(U, time_phrase_first).
% 24 of 711 in training: "more [a]", "over [the]"
learned(T, opens('DATE'), 0.034, 0.42) :- class(T, usually_lower_case), prev(T, U),
    class(U, approximator).
% 8 of 1254 in training: "[1990] invasion", "[March] accession"
learned(T, opens('DATE'), 0.006, 0.91) :- next(T, U), suffix(U, ion), \+ class(U, modifier).
% 48 of 461 in training: "the [1960s]", "the [week]"
learned(T, opens('DATE'), 0.104, 0.18) :- class(T, time_phrase_last), prev(T, U),
    class(U, determiner), \+ class(T, modifier).
% 30 of 247 in training: "[Earlier] this year", "[the] new year"
learned(T, opens('DATE'), 0.121, 0.45) :- next(T, U), class(U, usually_lower_case), next(U, V),
    word(V, year), \+ class(T, time_word).
% 7 of 813 in training: "[Earlier] staff -", "[the] 1998 –"
learned(T, opens('DATE'), 0.009, 0.6) :- class(T, usually_lower_case), next(T, U), next(U, V),
    shape(V, -), \+ class(T, time_phrase_first).
% 49 of 193 in training: "a [third]", "the [third]"
learned(T, opens('DATE'), 0.254, 0.39) :- class(T, ordinal), class(T, time_phrase), prev(T, U),
    class(U, usually_lower_case).
% 124 of 144 in training: "on [Friday] ,", "trading [Friday] ,"
learned(T, opens('DATE'), 0.861, 0.44) :- form(T, 'Friday').
% 134 of 235 in training: "of [Friday] ,", "trading [Friday] ,"
learned(T, opens('DATE'), 0.57, 0.4) :- word(T, U), memberchk(U, [around, daily, friday,
    previously]).
% 11 of 130 in training: "earlier [this]"
learned(T, opens('DATE'), 0.085, 0.35) :- prev(T, U), suffix(U, ier).
% 16 of 830 in training: "said here [Friday]", "said they [already]"
learned(T, opens('DATE'), 0.019, 0.54) :- prev(T, U), prev(U, V), word(V, said).
% 14 of 160 in training: "enough [soon]", "through [1990]"
learned(T, opens('DATE'), 0.087, 0.95) :- prev(T, U), suffix(U, ugh).
% 98 of 976 in training: "The [year]", "the [1994]"
learned(T, opens('DATE'), 0.1, 0.12) :- class(T, time_phrase), prev(T, U), class(U, determiner).
% 5 of 180 in training: "just [a]", "robust [third]"
learned(T, opens('DATE'), 0.028, 1.32) :- prev(T, U), suffix(U, ust).
% 42 of 171 in training: "[last] June", "[last] October"
learned(T, opens('DATE'), 0.246, 0.93) :- class(T, modifier), suffix(T, t), next(T, U),
    shape(U, 'Xx').
% 47 of 99 in training: "on [Memorial] Day", "on [Yom] Kippur"
learned(T, opens('DATE'), 0.475, 0.36) :- class(T, holiday).
% 100 of 1278 in training: "are [now] beginning", "for [next] quarter"
learned(T, opens('DATE'), 0.078, 0.28) :- prefix(T, n), next(T, U), class(U, usually_lower_case),
    \+ (prev(T, V), class(V, time_related)).
% 152 of 160 in training: "[Tuesday] .", "[Wednesday] ."
learned(T, opens('DATE'), 0.95, 0.66) :- class(T, time_phrase_first), suffix(T, sday),
    \+ (next(T, U), class(U, time_phrase_first)).
% 25 of 45 in training: "A [1996] law", "both [1990] and"
learned(T, opens('DATE'), 0.556, 0.81) :- letterless(T, U), memberchk(U, ['1990', '1996', '1997']).
% 172 of 699 in training: "[the] year"
learned(T, opens('DATE'), 0.246, 0.15) :- next(T, U), suffix(U, V),
    memberchk(V, [ded, ear]).
% 18 of 1158 in training: "in Baghdad [today] .", "in Miami [Wednesday] ,"
learned(T, opens('DATE'), 0.016, 0.39) :- prev(T, U), prev(U, V), word(V, in),
    \+ class(U, time_related), \+ (next(T, W), class(W, time_word)).
% 6 of 32 in training: "[Two] months ago", "[five] months ago"
learned(T, opens('DATE'), 0.188, 0.51) :- class(T, time_phrase), next(T, U), word(U, months),
    next(U, V), class(V, usually_lower_case).
% 162 of 335 in training: "[a] year", "[last] year"
learned(T, opens('DATE'), 0.484, 0.15) :- next(T, U), word(U, year).
% 4 of 6 in training: "May to [August]", "November to [March]"
learned(T, opens('DATE'), 0.667, 0.88) :- class(T, month), prev(T, U), prev(U, V),
    class(V, month).
% 21 of 1183 in training: "- [Fri]", "– [565]"
learned(T, opens('DATE'), 0.018, 0.26) :- prev(T, U), word(U, -).
% 9 of 35 in training: "for [Q4] 2023", "the [1960s] ,"
learned(T, opens('DATE'), 0.257, 0.48) :- shape(T, U), memberchk(U, ['Xd', ddddx]).
% 144 of 152 in training: "and [Feb.] 10", "from [Sept.] 14"
learned(T, opens('DATE'), 0.947, 0.51) :- letterless(T, '.'), next(T, U), flag(U, all_digits),
    \+ (prev(T, V), class(V, time_word)).
% 18 of 106 in training: "SCHOOL [TMRW] LETS", "and [1997] ."
learned(T, opens('DATE'), 0.17, 0.66) :- word(T, U), memberchk(U, ['1997', already, halloween,
    right, tmrw]).
% 17 of 901 in training: "[nineteen] seventy -", "[the] mid -"
learned(T, opens('DATE'), 0.019, 0.39) :- next(T, U), next(U, V), shape(V, -),
    \+ class(U, time_phrase_first), \+ class(U, time_word).
% 37 of 337 in training: "closed [a] few yrs", "reported [third] - quarter"
learned(T, opens('DATE'), 0.11, 0.35) :- prev(T, U), suffix(U, ed), next(T, V), next(V, W),
    class(W, time_phrase).
% 398 of 1525 in training: "on [Dec.]", "on [January]"
learned(T, opens('DATE'), 0.261, 0.22) :- flag(T, initial_cap), prev(T, U), class(U, preposition).
% 40 of 4142 in training: "[Friday] tried", "[Thursday] included"
learned(T, opens('DATE'), 0.01, 0.37) :- next(T, U), suffix(U, ed).
% 28 of 1121 in training: "[next] week 's", "[this] year 's"
learned(T, opens('DATE'), 0.025, 0.25) :- next(T, U), next(U, V), shape(V, '\'x').
% 28 of 1010 in training: "[1519] –", "[year] -"
learned(T, opens('DATE'), 0.028, 0.23) :- next(T, U), shape(U, -), \+ class(U, time_phrase).
% 25 of 229 in training: "[the] future", "[the] past"
learned(T, opens('DATE'), 0.109, 0.21) :- next(T, U), class(U, vague_time).
% 15 of 353 in training: "[Hanukkah] tonight .", "[Q1] '23 ."
learned(T, opens('DATE'), 0.042, 0.43) :- next(T, U), class(U, time_phrase_first), next(U, V),
    shape(V, '.').
% 10 of 44 in training: "3rd to [the]", "4pm on [Thu]"
learned(T, opens('DATE'), 0.227, 0.73) :- prev(T, U), prev(U, V), shape(V, dx).
% 11 of 481 in training: "early as [Tuesday]", "early as [next]"
learned(T, opens('DATE'), 0.023, 0.41) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [early, his]).
% 86 of 264 in training: "From [January] to", "to [Oct.] 20"
learned(T, opens('DATE'), 0.326, 0.43) :- prefix(T, U), memberchk(U, [ja, oc, tm]).
% 10 of 14 in training: "On [3/4/21] 10:02", "due [2024-03-15] ,"
learned(T, opens('DATE'), 0.714, 0.81) :- class(T, numeric_date).
% 26 of 1053 in training: "[next] week 's", "[this] year 's"
learned(T, opens('DATE'), 0.025, 0.24) :- next(T, U), next(U, V), word(V, '\'s').
% 74 of 327 in training: "Unisys [this] year", "for [Christmas] cost"
learned(T, opens('DATE'), 0.226, 0.25) :- class(T, time_related), suffix(T, s), next(T, U),
    class(U, usually_lower_case), \+ (prev(T, V), class(V, time_related)).
% 9 of 12 in training: "for [FY25] is", "the [Q2] target"
learned(T, opens('DATE'), 0.75, 0.57) :- class(T, fiscal_period).
% 154 of 164 in training: "as [Tuesday] ,", "on [Wednesday] ."
learned(T, opens('DATE'), 0.939, 0.28) :- class(T, time_phrase_first), suffix(T, sday).
% 66 of 1643 in training: "2am on [Sat]", "Friday or [Easter]"
learned(T, opens('DATE'), 0.04, 0.16) :- prev(T, U), prev(U, V), class(V, time_name).
% 23 of 469 in training: "Nutritional [currently] has", "which [currently] has"
learned(T, opens('DATE'), 0.049, 0.25) :- prefix(T, cu).
% 168 of 1340 in training: "due [Nov.] 1", "the [Oct.] 23"
learned(T, opens('DATE'), 0.125, 0.35) :- suffix(T, U), memberchk(U, ['.', '6']).
% 33 of 40 in training: "and [1991] and by", "in [1992] intended to"
learned(T, opens('DATE'), 0.825, 0.46) :- prefix(T, '199'), prev(T, U),
    class(U, usually_lower_case), next(T, V), next(V, W), class(W, usually_lower_case).
% 23 of 221 in training: "[565] )", "[the] 3rd"
learned(T, opens('DATE'), 0.104, 0.16) :- next(T, U), shape(U, V), memberchk(V, [')', dx]).
% 117 of 736 in training: "on [Friday]"
learned(T, opens('DATE'), 0.159, 0.24) :- prefix(T, fr), prev(T, U), class(U, usually_lower_case).
% 24 of 104 in training: "[Thursday] morning", "[the] spring"
learned(T, opens('DATE'), 0.231, 0.21) :- next(T, U), shape(U, x), suffix(U, ing), ahead(T, V),
    class(V, time_phrase).
% 53 of 69 in training: "and [1991] and", "early [1990s] remains"
learned(T, opens('DATE'), 0.768, 0.25) :- prefix(T, '199'), prev(T, U), shape(U, x),
    \+ (next(T, V), class(V, modifier)).
% 18 of 76 in training: "by [the] autumn", "by [the] end"
learned(T, opens('DATE'), 0.237, 0.44) :- class(T, usually_lower_case), prev(T, U), word(U, by),
    next(T, V), class(V, time_related).
% 81 of 690 in training: "Bush [yesterday] ,", "Garden [Wednesday] ."
learned(T, opens('DATE'), 0.117, 0.28) :- suffix(T, y), prev(T, U), shape(U, 'Xx'),
    \+ (next(T, V), class(V, time_phrase_last)).
% 332 of 798 in training: "during [the] quarter", "in [the] 5th"
learned(T, opens('DATE'), 0.416, 0.07) :- prefix(T, th), ahead(T, U), class(U, time_phrase_last).
% 20 of 1353 in training: "in the [days] before", "in the [third] -"
learned(T, opens('DATE'), 0.015, 0.12) :- class(T, usually_lower_case), prev(T, U), prev(U, V),
    word(V, in), \+ (next(T, W), class(W, time_word)).
% 5 of 806 in training: "said that [last]", "said they [already]"
learned(T, opens('DATE'), 0.006, 0.42) :- prev(T, U), prev(U, V), word(V, said),
    \+ class(T, time_phrase_last).
% 160 of 4408 in training: "[today] ,", "[yesterday] in"
learned(T, opens('DATE'), 0.036, 0.07) :- shape(T, x), suffix(T, y),
    \+ (next(T, U), class(U, time_word)).
% 5 of 146 in training: "Creek [right] now", "to [the] present"
learned(T, opens('DATE'), 0.034, 0.15) :- ahead(T, U), class(U, vague_time).
% 80 of 1183 in training: "[Third] -", "[year] -"
learned(T, opens('DATE'), 0.068, 0.08) :- next(T, U), shape(U, -).
% 65 of 887 in training: "[the] seventh", "[this] month"
learned(T, opens('DATE'), 0.073, 0.07) :- next(T, U), suffix(U, th), \+ class(T, time_word).
% 12 of 484 in training: "% [last]", "( [1902]"
learned(T, opens('DATE'), 0.025, 0.15) :- prev(T, U), shape(U, V), memberchk(V, ['%', '(']).
% 3 of 56 in training: "- [12] .", "on [12] -"
learned(T, opens('DATE'), 0.054, 0.42) :- letterless(T, '12'), \+ class(T, time_phrase).
% 274 of 5237 in training: "from [the] mid", "in [the] quarter"
learned(T, opens('DATE'), 0.052, 0.03) :- form(T, U), memberchk(U, ['11th', currently, five, the]).
% 19 of 35 in training: "[1931] .", "[1961] ,"
learned(T, opens('DATE'), 0.543, 0.18) :- class(T, time_name), suffix(T, '1'),
    \+ (next(T, U), class(U, time_related)).
% 338 of 681 in training: "at [the] end", "by [the] end"
learned(T, opens('DATE'), 0.496, 0.03) :- prefix(T, th), prev(T, U), class(U, usually_lower_case),
    ahead(T, V), class(V, time_related), \+ (next(T, W), class(W, time_phrase_first)).
% 33 of 56 in training: "[1991] and by", "[1992] intended to"
learned(T, opens('DATE'), 0.589, 0.19) :- prefix(T, '199'), next(T, U), next(U, V),
    class(V, usually_lower_case).
% 103 of 142 in training: "in [1979] .", "in [1988] ."
learned(T, opens('DATE'), 0.725, 0.07) :- prefix(T, '19'), behind(T, U), class(U, preposition).
% 24 of 806 in training: "about [future]", "throughout [the]"
learned(T, opens('DATE'), 0.03, 0.06) :- prev(T, U), suffix(U, ut).
% 86 of 109 in training: "[the] fourth quarter", "[third] - quarter"
learned(T, opens('DATE'), 0.789, 0.06) :- class(T, modifier), next(T, U), next(U, V),
    word(V, quarter).
% 190 of 367 in training: "and [1861] .", "in [1987] ,"
learned(T, opens('DATE'), 0.518, 0.06) :- class(T, time_phrase_first), prefix(T, '1').
% 307 of 572 in training: "during [the] quarter", "in [the] summer"
learned(T, opens('DATE'), 0.537, 0.04) :- prefix(T, th), prev(T, U), shape(U, x), ahead(T, V),
    class(V, time_phrase), \+ (next(T, W), class(W, time_phrase_first)).
% 41 of 255 in training: "[1994] or later", "[a] generation later"
learned(T, opens('DATE'), 0.161, 0.06) :- next(T, U), next(U, V), class(V, part),
    \+ class(U, modifier).
% 54 of 1271 in training: "a [third]", "trading [this]"
learned(T, opens('DATE'), 0.042, 0.05) :- prefix(T, th), prev(T, U), class(U, modifier),
    shape(U, x).
% 151 of 260 in training: "in [1994] ,", "predicting [1990] BellSouth"
learned(T, opens('DATE'), 0.581, 0.04) :- prefix(T, U), memberchk(U, ['198', '199', tom, tue]).
% 246 of 286 in training: "announcement [yesterday] , closing", "said [Wednesday] that they"
learned(T, opens('DATE'), 0.86, 0.04) :- suffix(T, day), next(T, U), next(U, V), shape(V, x),
    \+ (prev(T, W), class(W, time_word)).
% 64 of 1448 in training: "[a] year ago", "[a] year earlier"
learned(T, opens('DATE'), 0.044, 0.06) :- form(T, a), next(T, U), class(U, usually_lower_case),
    next(U, V), class(V, usually_lower_case).
% 121 of 170 in training: "and [1997] _", "in [1988] ."
learned(T, opens('DATE'), 0.712, 0.04) :- prefix(T, '19'), prev(T, U), shape(U, x),
    \+ (next(T, V), class(V, time_related)).
% 154 of 663 in training: "in [1979] .", "in [1988] ."
learned(T, opens('DATE'), 0.232, 0.02) :- prefix(T, U), memberchk(U, ['19', da]).
% 184 of 194 in training: "in [1984]", "in [1985]"
learned(T, opens('DATE'), 0.948, 0.04) :- class(T, time_word), prev(T, U), word(U, in).
% 53 of 70 in training: "and [1991]", "early [1990s]"
learned(T, opens('DATE'), 0.757, 0.05) :- prefix(T, '199'), prev(T, U), shape(U, x).
% 147 of 666 in training: "from [Sept.] 14", "tube [Nov.] 25"
learned(T, opens('DATE'), 0.221, 0.05) :- shape(T, 'Xx.').
% 396 of 417 in training: "[Today] ,", "said [Monday] they"
learned(T, opens('DATE'), 0.95, 0.04) :- suffix(T, day), \+ (prev(T, U), class(U, time_related)),
    \+ (next(T, V), class(V, time_phrase)).
% 46 of 65 in training: "both [1990]", "in [1992]"
learned(T, opens('DATE'), 0.708, 0.05) :- prefix(T, '199'),
    \+ (prev(T, U), class(U, time_related)).
% 9 of 237 in training: "[daily] outside", "[days] after"
learned(T, opens('DATE'), 0.038, 0.03) :- prefix(T, da), next(T, U), class(U, usually_lower_case).
% 190 of 365 in training: "[1861] .", "[1987] ,"
learned(T, opens('DATE'), 0.521, 0.02) :- class(T, time_phrase_first), prefix(T, '1'),
    \+ (next(T, U), class(U, time_phrase_first)).
% 6 of 78 in training: "[Two] months", "[five] months"
learned(T, opens('DATE'), 0.077, 0.03) :- class(T, time_phrase), next(T, U), word(U, months).
% 12 of 18 in training: "free [tomoz]", "leave [tomorrow]"
learned(T, opens('DATE'), 0.667, 0.06) :- prefix(T, tom), \+ (prev(T, U), class(U, modifier)).
% 510 of 4067 in training: "Iran [Saturday] condemned", "profit [already] is"
learned(T, opens('DATE'), 0.125, 0.02) :- suffix(T, y), \+ (prev(T, U), class(U, time_related)),
    \+ (next(T, V), class(V, time_word)).

%% Rules for closes('DATE')

% 134 of 243 in training: "it [now] ,", "the [past] that"
learned(T, closes('DATE'), 0.551, 1.53) :- class(T, vague_time).
% 126 of 226 in training: "it [now] ,", "mother [now] wants"
learned(T, closes('DATE'), 0.558, 1.22) :- class(T, vague_time), shape(T, x).
% 2063 of 3755 in training: "( [1685] –", "this [month] ,"
learned(T, closes('DATE'), 0.549, 0.23) :- class(T, time_phrase_last).
% 1173 of 2238 in training: ", [2022]", "in [1988] ."
learned(T, closes('DATE'), 0.524, 0.4) :- class(T, time_name).
% 262 of 646 in training: "Dec. [1]", "November [1852]"
learned(T, closes('DATE'), 0.406, 0.82) :- prev(T, U), class(U, month).
% 245 of 274 in training: "this [year]"
learned(T, closes('DATE'), 0.894, 1.01) :- class(T, singular_unit), prev(T, U),
    class(U, relative).
% 18 of 115 in training: "/ [15] through", "– [85] divided"
learned(T, closes('DATE'), 0.157, 1.36) :- shape(T, dd), prev(T, U), flag(U, punctuation),
    \+ (next(T, V), class(V, time_related)).
% 669 of 822 in training: "[1990] .", "[Day] ."
learned(T, closes('DATE'), 0.814, 0.5) :- class(T, time_name), next(T, U), flag(U, punctuation).
% 332 of 398 in training: "last [December]", "last [Thurs.]"
learned(T, closes('DATE'), 0.834, 0.7) :- class(T, time_phrase_last), prev(T, U),
    class(U, relative).
% 144 of 175 in training: "more [today] .", "shift [tmrw] ?"
learned(T, closes('DATE'), 0.823, 0.93) :- class(T, relative_day).
% 40 of 75 in training: "In the [quarter] ended", "in 44 [BC] by"
learned(T, closes('DATE'), 0.533, 1.15) :- class(T, time_phrase_last), prev(T, U), prev(U, V),
    word(V, in), next(T, W), shape(W, x).
% 2075 of 6921 in training: "a [recent] SEC", "twentieth [century] ."
learned(T, closes('DATE'), 0.3, 0.12) :- class(T, time_phrase).
% 339 of 467 in training: "in [1931] .", "through [1990] ."
learned(T, closes('DATE'), 0.726, 0.52) :- class(T, year).
% 155 of 191 in training: "in [1984]", "in [September]"
learned(T, closes('DATE'), 0.812, 1.28) :- class(T, time_name), prev(T, U), word(U, in).
% 341 of 507 in training: "in [1800] .", "until [1974] ."
learned(T, closes('DATE'), 0.673, 0.34) :- shape(T, U), memberchk(U, ['dd/dd/dddd', dddd]).
% 39 of 2094 in training: "- [earlier]", "/ [31]"
learned(T, closes('DATE'), 0.019, 0.48) :- class(T, modifier), prev(T, U), flag(U, punctuation).
% 53 of 213 in training: "Copyright [2021] Larkfield", "Oct. [31] at"
learned(T, closes('DATE'), 0.249, 0.98) :- suffix(T, '1').
% 155 of 223 in training: "last [week] ,", "last [week] after"
learned(T, closes('DATE'), 0.695, 0.55) :- form(T, U), memberchk(U, ['1996', 'BC', summer, term,
    today, week]).
% 391 of 570 in training: "announced [Friday] .", "on [Monday] to"
learned(T, closes('DATE'), 0.686, 0.34) :- class(T, weekday).
% 94 of 620 in training: "next [month]", "next [year]"
learned(T, closes('DATE'), 0.152, 0.72) :- prev(T, U), word(U, V), memberchk(V, [its, next, years]).
% 109 of 131 in training: "Phoenix [yesterday] .", "conference [yesterday] in"
learned(T, closes('DATE'), 0.832, 0.97) :- prefix(T, U), memberchk(U, ['179', '202', yes]).
% 89 of 159 in training: "March [2026] .", "believe [2020] was"
learned(T, closes('DATE'), 0.56, 0.59) :- prefix(T, '20').
% 27 of 431 in training: "/ [15]", "/ [2]"
learned(T, closes('DATE'), 0.063, 0.52) :- prev(T, U), word(U, V), memberchk(V, [/, may, which]).
% 147 of 2501 in training: "next [week]", "said [Friday]"
learned(T, closes('DATE'), 0.059, 0.6) :- prev(T, U), suffix(U, V),
    memberchk(V, [id, ly, xt]).
% 386 of 608 in training: "[1989] ,", "[fall] ."
learned(T, closes('DATE'), 0.635, 0.3) :- class(T, time_phrase_last), next(T, U),
    flag(U, punctuation), behind(T, V), class(V, preposition), \+ class(U, modifier).
% 347 of 5600 in training: "happy [halloween] 🎃", "in [1988] ."
learned(T, closes('DATE'), 0.062, 0.47) :- prev(T, U), shape(U, x), next(T, V),
    flag(V, punctuation), \+ class(T, modifier), \+ class(U, time_related).
% 33 of 856 in training: "[quarter] were $", "[summer] at $"
learned(T, closes('DATE'), 0.039, 1.11) :- next(T, U), next(U, V), word(V, $).
% 366 of 19614 in training: "[now] become a", "[yesterday] , the"
learned(T, closes('DATE'), 0.019, 0.2) :- next(T, U), next(U, V), class(V, modifier).
% 23 of 30 in training: "[fall] , just", "[week] , only"
learned(T, closes('DATE'), 0.767, 0.96) :- class(T, time_phrase_last), next(T, U), next(U, V),
    class(V, approximator).
% 134 of 2641 in training: "third - [quarter]"
learned(T, closes('DATE'), 0.051, 0.49) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, ['3', a, ninety, over, third]).
% 105 of 182 in training: "quarter of [1990]", "the early [2000s]"
learned(T, closes('DATE'), 0.577, 0.33) :- class(T, time_related), flag(T, has_digit), prev(T, U),
    prev(U, V), class(V, time_phrase), \+ class(T, time_phrase_first).
% 15 of 55 in training: "[weekend] ."
learned(T, closes('DATE'), 0.273, 0.91) :- suffix(T, nd), next(T, U), shape(U, '.').
% 87 of 2654 in training: "[1968] , when", "[yesterday] , a"
learned(T, closes('DATE'), 0.033, 0.58) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [a, its, when]).
% 45 of 1209 in training: "years [ago]", "years [earlier]"
learned(T, closes('DATE'), 0.037, 0.89) :- prev(T, U), suffix(U, rs).
% 44 of 47 in training: "[Day] and", "[Kippur] ."
learned(T, closes('DATE'), 0.936, 1.22) :- class(T, holiday),
    \+ (next(T, U), class(U, time_word)).
% 20 of 23 in training: "432 [BCE] .", "446 [BC] ."
learned(T, closes('DATE'), 0.87, 1.35) :- class(T, era).
% 63 of 616 in training: "from [1991]", "– [565]"
learned(T, closes('DATE'), 0.102, 0.44) :- suffix(T, U), memberchk(U, ['1', '5']),
    \+ (prev(T, V), class(V, time_phrase_first)).
% 144 of 7911 in training: "the [2030s]", "the [quarter]"
learned(T, closes('DATE'), 0.018, 0.23) :- prev(T, U), suffix(U, V),
    memberchk(V, [al, he]).
% 87 of 429 in training: "the [2030s]", "the [quarter]"
learned(T, closes('DATE'), 0.203, 0.34) :- prev(T, U), class(U, time_phrase), word(U, the).
% 13 of 1095 in training: "that [year]"
learned(T, closes('DATE'), 0.012, 0.73) :- prev(T, U), suffix(U, at).
% 24 of 1006 in training: "[month] that only", "[weekend] became more"
learned(T, closes('DATE'), 0.024, 0.71) :- next(T, U), next(U, V), class(V, approximator).
% 6 of 6 in training: ": [07/14/1961]", "on [11/28/2023] and"
learned(T, closes('DATE'), 1.0, 1.32) :- symbols(T, //).
% 24 of 100 in training: "800 [BC] .", "Oct. [23] sniper"
learned(T, closes('DATE'), 0.24, 0.77) :- word(T, U), memberchk(U, ['23', already, bc, term]).
% 29 of 107 in training: "earlier this [month]", "earlier this [week]"
learned(T, closes('DATE'), 0.271, 1.29) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [during, earlier]).
% 15 of 67 in training: "/ [15]", "/ [31]"
learned(T, closes('DATE'), 0.224, 0.37) :- prev(T, U), shape(U, /).
% 47 of 1066 in training: "in [February] for", "twelfth [century] ."
learned(T, closes('DATE'), 0.044, 0.65) :- suffix(T, U), memberchk(U, [ds, ry]).
% 58 of 429 in training: "early [Q2]", "early [September]"
learned(T, closes('DATE'), 0.135, 0.47) :- prev(T, U), class(U, part).
% 42 of 1963 in training: "Oct. [12]", "Oct. [23]"
learned(T, closes('DATE'), 0.021, 0.65) :- prev(T, U), suffix(U, V),
    memberchk(V, ['ct.', ers, hat, ich]).
% 11 of 40 in training: "from [1422] until", "in [2022] -"
learned(T, closes('DATE'), 0.275, 1.25) :- suffix(T, U), memberchk(U, ['10', '22']).
% 149 of 169 in training: "as [Tuesday]", "on [Thursday]"
learned(T, closes('DATE'), 0.882, 0.6) :- prefix(T, t), suffix(T, ay),
    \+ (prev(T, U), class(U, modifier)), \+ (prev(T, V), class(V, time_phrase_first)).
% 14 of 848 in training: "[thousand] has", "[year] has"
learned(T, closes('DATE'), 0.017, 0.88) :- next(T, U), word(U, V), memberchk(V, [has, he]).
% 13 of 23 in training: "4 [today]", "6 [Oct.]"
learned(T, closes('DATE'), 0.565, 1.22) :- class(T, time_name), prev(T, U), shape(U, d).
% 33 of 856 in training: "[quarter] were $", "[summer] at $"
learned(T, closes('DATE'), 0.039, 0.76) :- next(T, U), next(U, V), shape(V, $).
% 42 of 2590 in training: "of Sept. [30]", "of the [week]"
learned(T, closes('DATE'), 0.016, 0.53) :- prev(T, U), prev(U, V), word(V, of).
% 31 of 910 in training: "Oct. [13]", "Oct. [23]"
learned(T, closes('DATE'), 0.034, 0.56) :- prev(T, U), word(U, V), memberchk(V, ['oct.', that]).
% 29 of 35 in training: ", [Q1] results", "the [1830s] but"
learned(T, closes('DATE'), 0.829, 0.8) :- shape(T, U), memberchk(U, ['Xd', ddddx]).
% 539 of 1626 in training: "11 November [1918] .", "third - [quarter] earnings"
learned(T, closes('DATE'), 0.331, 0.09) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_phrase), \+ class(U, time_phrase_first), \+ (next(T, W), class(W, time_phrase)).
% 28 of 1048 in training: "about [recent] advances", "its [current] site"
learned(T, closes('DATE'), 0.027, 0.52) :- suffix(T, U), memberchk(U, ['022', ent]).
% 15 of 832 in training: "Last updated [2022/06/30]", "past several [quarters]"
learned(T, closes('DATE'), 0.018, 0.49) :- prev(T, U), prev(U, V), class(V, relative).
% 1247 of 14777 in training: "[1923] .", "[end] ."
learned(T, closes('DATE'), 0.084, 0.04) :- next(T, U), flag(U, punctuation).
% 64 of 1313 in training: "[Thursday] that", "[month] that"
learned(T, closes('DATE'), 0.049, 0.72) :- next(T, U), suffix(U, V),
    memberchk(V, [at, ls]).
% 7 of 29 in training: "of [1791] was", "– [1750] )"
learned(T, closes('DATE'), 0.241, 0.74) :- prefix(T, '17').
% 22 of 1383 in training: "his [current] wife", "the [recent] sale"
learned(T, closes('DATE'), 0.016, 0.61) :- suffix(T, nt).
% 45 of 99 in training: "Memorial [Day] and", "for [Christmas] cost"
learned(T, closes('DATE'), 0.455, 0.55) :- class(T, holiday).
% 86 of 127 in training: "But this [year] ,", "turnaround next [year] ."
learned(T, closes('DATE'), 0.677, 1.07) :- suffix(T, r), prev(T, U), class(U, time_phrase_first),
    prev(U, V), class(V, usually_lower_case), next(T, W), flag(W, punctuation).
% 14 of 657 in training: "[1980] to more", "[yesterday] that some"
learned(T, closes('DATE'), 0.021, 0.97) :- next(T, U), next(U, V), class(V, quantifier).
% 153 of 1582 in training: "[1] to", "[3rd] and"
learned(T, closes('DATE'), 0.097, 0.22) :- next(T, U), shape(U, x), behind(T, V),
    class(V, time_phrase), \+ class(U, time_related).
% 20 of 106 in training: "[1996] Olympic", "[TOMORROW] AT"
learned(T, closes('DATE'), 0.189, 0.29) :- class(T, time_name), next(T, U), flag(U, initial_cap).
% 105 of 772 in training: "April [1912] .", "Nov. [25] by"
learned(T, closes('DATE'), 0.136, 0.47) :- suffix(T, U), memberchk(U, ['2', '5']).
% 30 of 163 in training: ": [07/14/1961]", ": [2025-01-31]"
learned(T, closes('DATE'), 0.184, 0.58) :- class(T, time_related), suffix(T, '1'),
    \+ (prev(T, U), class(U, time_phrase_first)).
% 138 of 377 in training: "[24] .", "[2moro]"
learned(T, closes('DATE'), 0.366, 0.42) :- prefix(T, '2'),
    \+ (next(T, U), class(U, time_related)).
% 165 of 400 in training: "last [year]", "the [year]"
learned(T, closes('DATE'), 0.412, 0.35) :- suffix(T, r), prev(T, U), class(U, time_phrase_first).
% 392 of 5107 in training: "[Friday] ,", "[night] ,"
learned(T, closes('DATE'), 0.077, 0.21) :- next(T, U), shape(U, ','), \+ class(U, time_phrase).
% 9 of 12 in training: "early [Q2] .", "for [FY25] is"
learned(T, closes('DATE'), 0.75, 1.0) :- class(T, fiscal_period).
% 72 of 1364 in training: "[month] that", "[recently] it"
learned(T, closes('DATE'), 0.053, 0.51) :- next(T, U), word(U, V), memberchk(V, [it, that]).
% 7 of 64 in training: "the [days]", "these [days]"
learned(T, closes('DATE'), 0.109, 0.88) :- word(T, days), prev(T, U), class(U, time_phrase_first).
% 27 of 253 in training: "early [January] .", "in [January] ."
learned(T, closes('DATE'), 0.107, 0.96) :- suffix(T, ary).
% 471 of 514 in training: "government [Thursday] included", "the [Tuesday] deadline"
learned(T, closes('DATE'), 0.916, 0.16) :- class(T, time_name), suffix(T, day),
    \+ (prev(T, U), class(U, time_word)), \+ (next(T, V), class(V, time_word)).
% 9 of 1047 in training: "[CY2022] only", "[Friday] more"
learned(T, closes('DATE'), 0.009, 0.63) :- next(T, U), class(U, approximator).
% 59 of 3635 in training: "164 [BCE]", "16th [Oct]"
learned(T, closes('DATE'), 0.016, 0.29) :- prev(T, U), flag(U, has_digit).
% 7 of 56 in training: "Wednesday [night]"
learned(T, closes('DATE'), 0.125, 0.59) :- prev(T, U), word(U, wednesday).
% 8 of 74 in training: "about [recent] declines", "the [recent] closing"
learned(T, closes('DATE'), 0.108, 0.53) :- form(T, U), memberchk(U, [already, recent]).
% 134 of 269 in training: "12 , [1898]", "of the ['80s]"
learned(T, closes('DATE'), 0.498, 0.14) :- flag(T, has_digit), prev(T, U), prev(U, V),
    class(V, time_phrase).
% 10 of 14 in training: "On [3/4/21] 10:02", "due [2024-03-15] ,"
learned(T, closes('DATE'), 0.714, 1.03) :- class(T, numeric_date).
% 170 of 171 in training: "of March [6]", "on Dec. [7]"
learned(T, closes('DATE'), 0.994, 0.62) :- class(T, numeral), class(T, time_phrase_last),
    prev(T, U), prev(U, V), shape(V, x).
% 6 of 7 in training: "covers [CY2022] only", "in [2022] -"
learned(T, closes('DATE'), 0.857, 0.76) :- letterless(T, '2022').
% 69 of 398 in training: "first [day]", "third [quarter]"
learned(T, closes('DATE'), 0.173, 0.26) :- prev(T, U), class(U, ordinal).
% 41 of 746 in training: "[today] , the", "[today] is the"
learned(T, closes('DATE'), 0.055, 0.45) :- shape(T, x), suffix(T, y), next(T, U), next(U, V),
    class(V, modifier).
% 92 of 638 in training: "1985 and [1987] .", "2012 – [2015]"
learned(T, closes('DATE'), 0.144, 0.22) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_phrase), \+ class(U, time_phrase), \+ (next(T, W), class(W, time_phrase)).
% 9 of 1089 in training: "about [recent]", "around [Wednesday]"
learned(T, closes('DATE'), 0.008, 0.31) :- prev(T, U), class(U, approximator).
% 24 of 2929 in training: "a [recent] SEC", "a [recently] announced"
learned(T, closes('DATE'), 0.008, 0.35) :- prefix(T, r).
% 139 of 317 in training: "coming [quarters] ,", "third [quarter] ."
learned(T, closes('DATE'), 0.438, 0.21) :- prefix(T, q).
% 65 of 81 in training: "[now] ,", "[now] located"
learned(T, closes('DATE'), 0.802, 0.27) :- form(T, now), \+ (next(T, U), class(U, time_phrase)).
% 92 of 782 in training: "1985 and [1987]", "2012 – [2015]"
learned(T, closes('DATE'), 0.118, 0.12) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_phrase), \+ class(U, time_phrase).
% 77 of 91 in training: "closed [yesterday] at", "rally [Saturday] demanding"
learned(T, closes('DATE'), 0.846, 0.34) :- suffix(T, rday).
% 18 of 163 in training: "[weekend] ,", "[weekend] ."
learned(T, closes('DATE'), 0.11, 0.34) :- suffix(T, nd), next(T, U), flag(U, punctuation).
% 2 of 223 in training: "[now] second", "[recent] SEC"
learned(T, closes('DATE'), 0.009, 0.82) :- next(T, U), class(U, short_unit).
% 64 of 85 in training: "[2019] .", "[2026] ."
learned(T, closes('DATE'), 0.753, 0.49) :- prefix(T, '2'), next(T, U), shape(U, '.').
% 549 of 1652 in training: "11 November [1918] .", "this past [spring] ,"
learned(T, closes('DATE'), 0.332, 0.03) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_phrase), \+ (next(T, W), class(W, time_phrase)).
% 13 of 60 in training: "a later [date]", "the latest [period]"
learned(T, closes('DATE'), 0.217, 0.19) :- class(T, period), prev(T, U), prev(U, V),
    class(V, determiner).
% 586 of 3744 in training: "the 17th [century] .", "third - [quarter] earnings"
learned(T, closes('DATE'), 0.157, 0.04) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_related), \+ class(T, time_phrase_first),
    \+ (next(T, W), class(W, time_related)).
% 7 of 706 in training: "[MONDAY] FOR", "[quarter] GNP"
learned(T, closes('DATE'), 0.01, 0.43) :- next(T, U), shape(U, 'XX').
% 65 of 73 in training: "business [Thursday]", "government [Thursday]"
learned(T, closes('DATE'), 0.89, 0.37) :- word(T, thursday),
    \+ (prev(T, U), class(U, time_phrase_first)).
% 64 of 67 in training: "business [Thursday] ,", "on [Thursday] to"
learned(T, closes('DATE'), 0.955, 0.81) :- word(T, thursday),
    \+ (prev(T, U), class(U, time_phrase_first)), \+ (next(T, V), class(V, time_word)).
% 23 of 151 in training: "in [1931]", "in [1961]"
learned(T, closes('DATE'), 0.152, 0.32) :- suffix(T, '1'),
    \+ (prev(T, U), class(U, time_related)).
% 123 of 380 in training: "Earlier [yesterday] ,", "Oct. [23] ."
learned(T, closes('DATE'), 0.324, 0.18) :- form(T, U), memberchk(U, ['1990', '2011', '23', back,
    daily, days, end, weekend, yesterday]).
% 47 of 5637 in training: "eighteenth [century] .", "the [current] weakness"
learned(T, closes('DATE'), 0.008, 0.21) :- prefix(T, c).
% 221 of 8655 in training: "[Friday] , the", "[so] , a"
learned(T, closes('DATE'), 0.026, 0.07) :- next(T, U), next(U, V), class(V, determiner).
% 35 of 62 in training: "coming [quarters]", "first [quarter]"
learned(T, closes('DATE'), 0.565, 0.18) :- prefix(T, qu), prev(T, U), class(U, time_phrase_first).
% 130 of 331 in training: "[year] ,", "[year] ."
learned(T, closes('DATE'), 0.393, 0.18) :- prefix(T, y), next(T, U), flag(U, punctuation).
% 15 of 828 in training: "[Feb.] Lunch is", "[quarter] net loss"
learned(T, closes('DATE'), 0.018, 0.21) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [is, loss]).
% 33 of 2658 in training: "[month] has", "[yesterday] was"
learned(T, closes('DATE'), 0.012, 0.23) :- next(T, U), suffix(U, V),
    memberchk(V, [as, st]).
% 29 of 35 in training: "- [1990s] .", "early [1990s] ,"
learned(T, closes('DATE'), 0.829, 0.21) :- suffix(T, '0s').
% 8 of 35 in training: "[earlier] net income", "[earlier] net loss"
learned(T, closes('DATE'), 0.229, 0.37) :- word(T, earlier), next(T, U),
    class(U, usually_lower_case), next(U, V), class(V, usually_lower_case).
% 5 of 143 in training: "his [daily] life", "the [10th] is"
learned(T, closes('DATE'), 0.035, 0.33) :- suffix(T, U), memberchk(U, ['0th', ily]).
% 116 of 135 in training: "last [year]", "this [year]"
learned(T, closes('DATE'), 0.859, 0.11) :- prefix(T, y), prev(T, U), class(U, relative).
% 72 of 1584 in training: "[Now] critics", "[night] during"
learned(T, closes('DATE'), 0.045, 0.08) :- prefix(T, n), next(T, U), class(U, usually_lower_case),
    \+ class(U, time_phrase).
% 40 of 453 in training: "19th [century] ,", "3 [August] ."
learned(T, closes('DATE'), 0.088, 0.12) :- class(T, time_related), prev(T, U), flag(U, has_digit),
    next(T, V), flag(V, punctuation).
% 387 of 616 in training: "[1989] ,", "[fall] ."
learned(T, closes('DATE'), 0.628, 0.03) :- class(T, time_phrase_last), next(T, U),
    flag(U, punctuation), behind(T, V), class(V, preposition).
% 5 of 711 in training: "about [future]", "more [today]"
learned(T, closes('DATE'), 0.007, 0.12) :- class(T, usually_lower_case), prev(T, U),
    class(U, approximator).
% 59 of 900 in training: "[Thursday] that", "[Wednesday] that"
learned(T, closes('DATE'), 0.066, 0.1) :- next(T, U), suffix(U, hat).
% 64 of 2695 in training: "[tomorrow] to", "[week] to"
learned(T, closes('DATE'), 0.024, 0.06) :- next(T, U), word(U, to).
% 376 of 504 in training: "This [quarter] 's", "on [Monday] arguing"
learned(T, closes('DATE'), 0.746, 0.03) :- word(T, U), memberchk(U, [end, friday, monday, quarter,
    today, weekend]).
% 38 of 186 in training: "Sept. [26] ,", "the [1966] tournament"
learned(T, closes('DATE'), 0.204, 0.28) :- suffix(T, '6').
% 140 of 592 in training: "- [quarter] profit", "third [quarter] ."
learned(T, closes('DATE'), 0.236, 0.04) :- prefix(T, U), memberchk(U, [en, qu]).
% 22 of 36 in training: "Feb. [23] accord", "Oct. [23] at"
learned(T, closes('DATE'), 0.611, 0.15) :- letterless(T, U), memberchk(U, ['1996', '2011', '23']).
% 99 of 233 in training: "Exchange [yesterday] ,", "the [1996] Olympic"
learned(T, closes('DATE'), 0.425, 0.04) :- word(T, U), memberchk(U, ['1996', '2011', daily, days,
    recent, summer, yesterday]).
% 14 of 1287 in training: "'s [1989]", "'s [Day]"
learned(T, closes('DATE'), 0.011, 0.06) :- prev(T, U), shape(U, '\'x').
% 113 of 128 in training: "its [Friday]", "trading [Friday]"
learned(T, closes('DATE'), 0.883, 0.08) :- word(T, friday), prev(T, U),
    class(U, usually_lower_case).
% 21 of 181 in training: "Roy [recently] fended", "share [recently] ."
learned(T, closes('DATE'), 0.116, 0.03) :- prefix(T, rec).
% 78 of 92 in training: "[quarter] profit", "[quarter] were"
learned(T, closes('DATE'), 0.848, 0.04) :- word(T, quarter), next(T, U),
    class(U, usually_lower_case), \+ class(U, modifier).
% 70 of 376 in training: "earlier this [year]", "mid - [1800s]"
learned(T, closes('DATE'), 0.186, 0.02) :- prev(T, U), prev(U, V), class(V, part).
% 137 of 271 in training: "[quarter] .", "[quarter] and"
learned(T, closes('DATE'), 0.506, 0.02) :- prefix(T, q), \+ (next(T, U), class(U, time_related)).
% 11 of 42 in training: "[earlier] , net", "[earlier] results included"
learned(T, closes('DATE'), 0.262, 0.04) :- word(T, earlier), next(T, U), next(U, V),
    class(V, usually_lower_case).
% 22 of 398 in training: "Dec [1st] ,", "the [17th] ."
learned(T, closes('DATE'), 0.055, 0.01) :- class(T, ordinal).

%% Rules for within('DATE')

% 3897 of 6921 in training: "March [1] ,", "trading [Friday] ,"
learned(T, within('DATE'), 0.563, 0.35) :- class(T, time_phrase).
% 1003 of 1161 in training: "after [Jan.] 1", "until [April] 1640"
learned(T, within('DATE'), 0.864, 0.83) :- class(T, time_name), flag(T, initial_cap).
% 1030 of 1265 in training: "lunch [Tuesday] .", "on [Palm] Sunday"
learned(T, within('DATE'), 0.814, 0.73) :- class(T, time_word), flag(T, initial_cap).
% 460 of 792 in training: "[al] -", "[the] last"
learned(T, within('DATE'), 0.581, 0.85) :- ahead(T, U), class(U, time_name),
    \+ (next(T, V), class(V, time_phrase_first)).
% 1092 of 3177 in training: "ended [July] 2", "on [Palm] Sunday"
learned(T, within('DATE'), 0.344, 0.56) :- class(T, time_related), flag(T, initial_cap).
% 387 of 856 in training: "expected [next] month", "performance [this] year"
learned(T, within('DATE'), 0.452, 0.87) :- class(T, relative).
% 1599 of 2238 in training: "of [October] ,", "on [Dec.] 31"
learned(T, within('DATE'), 0.714, 0.42) :- class(T, time_name).
% 143 of 243 in training: "the [future] ,", "they [now] have"
learned(T, within('DATE'), 0.588, 0.98) :- class(T, vague_time).
% 2154 of 3755 in training: "since [1947] .", "through [January] ,"
learned(T, within('DATE'), 0.574, 0.28) :- class(T, time_phrase_last).
% 585 of 1019 in training: "next [month] ,", "the [year] ."
learned(T, within('DATE'), 0.574, 0.66) :- class(T, singular_unit).
% 65 of 149 in training: "the [1400s]", "the [1995]"
learned(T, within('DATE'), 0.436, 1.96) :- flag(T, has_digit), prev(T, U), word(U, the).
% 1097 of 17698 in training: "an [Aug.] 10", "on [Palm] Sunday"
learned(T, within('DATE'), 0.062, 0.46) :- flag(T, initial_cap).
% 1888 of 6831 in training: "1 [,]", "Earlier [this]"
learned(T, within('DATE'), 0.276, 0.14) :- prev(T, U), class(U, time_phrase).
% 26 of 670 in training: "[a] week from", "[already] hold 15"
learned(T, within('DATE'), 0.039, 1.98) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, ['15', from, just]).
% 2297 of 4080 in training: "- [1906] )", "since [year] -"
learned(T, within('DATE'), 0.563, 0.15) :- class(T, time_word).
% 364 of 7039 in training: "the [nineteenth]", "the [weekend]"
learned(T, within('DATE'), 0.052, 0.43) :- prev(T, U), word(U, V), memberchk(V, ['(', as, the]).
% 347 of 6615 in training: "the [end]", "the [recent]"
learned(T, within('DATE'), 0.052, 0.43) :- prev(T, U), suffix(U, he).
% 177 of 561 in training: "[-] earlier", "[years] ago"
learned(T, within('DATE'), 0.316, 1.02) :- next(T, U), class(U, offset),
    \+ class(U, time_phrase_first).
% 282 of 739 in training: "Mar - [2022] and", "third - [quarter] net"
learned(T, within('DATE'), 0.382, 0.51) :- class(T, time_related), prev(T, U),
    class(U, time_related), prev(U, V), class(V, time_phrase), next(T, W),
    class(W, usually_lower_case).
% 562 of 1012 in training: "[next] month", "[the] year"
learned(T, within('DATE'), 0.555, 0.48) :- next(T, U), class(U, singular_unit).
% 149 of 1427 in training: "third [this]", "years [ago]"
learned(T, within('DATE'), 0.104, 0.87) :- prev(T, U), word(U, V), memberchk(V, [his, it,
    nineteen, sunday, these, third, wednesday, years]).
% 128 of 359 in training: "[end] of", "[half] a"
learned(T, within('DATE'), 0.357, 0.79) :- class(T, part), \+ (next(T, U), class(U, time_word)).
% 19 of 210 in training: "[1906] )", "[EST] Tuesday"
learned(T, within('DATE'), 0.09, 1.4) :- next(T, U), word(U, V), memberchk(V, [')', tuesday]).
% 101 of 4366 in training: "the [new]", "the [year]"
learned(T, within('DATE'), 0.023, 0.7) :- shape(T, x), prev(T, U), word(U, the),
    \+ class(T, modifier), \+ class(T, time_phrase_first).
% 698 of 812 in training: "on [NYE] .", "on [Nov.] 1"
learned(T, within('DATE'), 0.86, 0.78) :- class(T, time_name), behind(T, U),
    class(U, preposition).
% 350 of 503 in training: "June [1989] .", "ca. [3100] BC"
learned(T, within('DATE'), 0.696, 0.52) :- shape(T, dddd).
% 16 of 67 in training: "03 [/] 2027", "3 [/] 15"
learned(T, within('DATE'), 0.239, 0.94) :- shape(T, /).
% 185 of 275 in training: "in [the]", "on [Thanksgiving]"
learned(T, within('DATE'), 0.673, 0.87) :- prev(T, U), class(U, preposition), ahead(T, V),
    class(V, time_name).
% 10 of 119 in training: "the corresponding [period] last", "the middle [of] next"
learned(T, within('DATE'), 0.084, 2.13) :- prev(T, U), prev(U, V), class(V, time_related),
    next(T, W), class(W, relative), \+ class(T, time_phrase_first).
% 5 of 18 in training: "it [soon] will", "may [soon] seek"
learned(T, within('DATE'), 0.278, 2.37) :- form(T, soon).
% 117 of 362 in training: "[12] - Mar", "[third] - quarter"
learned(T, within('DATE'), 0.323, 0.98) :- next(T, U), shape(U, -), next(U, V),
    class(V, time_related).
% 350 of 467 in training: "June [1989] .", "The [1906] earthquake"
learned(T, within('DATE'), 0.749, 0.44) :- class(T, year).
% 182 of 2489 in training: "[before] yesterday", "[year] -"
learned(T, within('DATE'), 0.073, 0.66) :- next(T, U), word(U, V), memberchk(V, [-, has, it,
    months, net, weekend, yesterday]).
% 77 of 498 in training: "early [December] ,", "the [1989] period"
learned(T, within('DATE'), 0.155, 1.44) :- word(T, U), memberchk(U, ['1989', '1990', december, or,
    so, summer]).
% 83 of 3000 in training: "of its [current]", "of next [week]"
learned(T, within('DATE'), 0.028, 0.93) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [his, of]).
% 103 of 180 in training: "[second] of", "[the] summer"
learned(T, within('DATE'), 0.572, 0.66) :- class(T, modifier), next(T, U),
    class(U, usually_lower_case), ahead(T, V), class(V, time_name).
% 134 of 339 in training: "2nd [April]", "third [-]"
learned(T, within('DATE'), 0.395, 0.87) :- prev(T, U), class(U, ordinal),
    \+ class(U, time_phrase_last).
% 13 of 37 in training: "[the] previous Friday", "[this] coming Monday"
learned(T, within('DATE'), 0.351, 1.89) :- class(T, time_related), next(T, U), class(U, relative),
    next(U, V), class(V, time_phrase), \+ class(T, time_phrase_first).
% 96 of 316 in training: "[century] later", "[the] end"
learned(T, within('DATE'), 0.304, 0.82) :- next(T, U), class(U, part),
    \+ class(U, time_phrase_first).
% 484 of 650 in training: "ended [Oct.] 31", "on [Aug.] 12"
learned(T, within('DATE'), 0.745, 0.43) :- class(T, month).
% 319 of 1027 in training: "in [the] quarter", "slow [third] quarter"
learned(T, within('DATE'), 0.311, 0.43) :- ahead(T, U), class(U, ambiguous).
% 5 of 18 in training: "it [soon] will", "may [soon] seek"
learned(T, within('DATE'), 0.278, 2.12) :- word(T, soon).
% 248 of 1289 in training: "from [last]", "third [quarter]"
learned(T, within('DATE'), 0.192, 0.64) :- prev(T, U), suffix(U, V),
    memberchk(V, [ars, ear, ird, rom]).
% 298 of 1582 in training: "[3] at", "[last] week"
learned(T, within('DATE'), 0.188, 0.49) :- next(T, U), word(U, V), memberchk(V, ['15', ago, at,
    campaign, earlier, end, from, later, week]).
% 103 of 1887 in training: "since year [-] end", "the bank [holiday] weekend"
learned(T, within('DATE'), 0.055, 0.65) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), suffix(W, nd).
% 29 of 453 in training: "[22] was", "[period] ,"
learned(T, within('DATE'), 0.064, 0.75) :- behind(T, U), class(U, year),
    \+ (next(T, V), class(V, time_phrase_first)).
% 156 of 777 in training: "800 [BC] .", "announcement [yesterday] ,"
learned(T, within('DATE'), 0.201, 1.17) :- form(T, U), memberchk(U, ['25', 'BC', 'December',
    'Last', 'May', 'Previously', 'a.m.', from, summer, yesterday]).
% 7 of 495 in training: "it [soon] will", "market [sometime] next"
learned(T, within('DATE'), 0.014, 1.34) :- prefix(T, so).
% 42 of 124 in training: "billion [a] year", "seven [a] year"
learned(T, within('DATE'), 0.339, 1.49) :- prev(T, U), shape(U, x), next(T, V), suffix(V, ear),
    \+ class(V, time_phrase_last).
% 1413 of 14777 in training: "[1880's] .", "[Friday] ,"
learned(T, within('DATE'), 0.096, 0.08) :- next(T, U), flag(U, punctuation).
% 354 of 853 in training: "last [Monday]", "last [year]"
learned(T, within('DATE'), 0.415, 0.37) :- prev(T, U), class(U, relative).
% 140 of 235 in training: "earlier [third]", "early [1915]"
learned(T, within('DATE'), 0.596, 0.52) :- class(T, time_related), prev(T, U), class(U, part).
% 803 of 2319 in training: "billion [a] year", "travelling [all] last"
learned(T, within('DATE'), 0.346, 0.17) :- ahead(T, U), class(U, singular_unit).
% 107 of 156 in training: "[45,000] years ago", "[year] - ago"
learned(T, within('DATE'), 0.686, 1.12) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [ago, loss]).
% 413 of 2894 in training: "- [quarter]", "on [1]"
learned(T, within('DATE'), 0.143, 0.33) :- prev(T, U), word(U, V), memberchk(V, [-, from, its, on]).
% 24 of 109 in training: "into [1990] .", "of [1990] ."
learned(T, within('DATE'), 0.22, 1.71) :- form(T, U), memberchk(U, ['1990', so]).
% 144 of 175 in training: "more [today] .", "shift [tmrw] ?"
learned(T, within('DATE'), 0.823, 0.64) :- class(T, relative_day).
% 38 of 247 in training: "[Earlier] this year", "[the] same year"
learned(T, within('DATE'), 0.154, 0.78) :- next(T, U), class(U, usually_lower_case), next(U, V),
    word(V, year), \+ class(T, time_word).
% 31 of 197 in training: "year - [earlier]", "year through [Oct.]"
learned(T, within('DATE'), 0.157, 1.0) :- prev(T, U), prev(U, V), word(V, year),
    \+ class(T, time_phrase_last), \+ class(U, time_phrase).
% 346 of 1141 in training: "in [1977]", "in [recent]"
learned(T, within('DATE'), 0.303, 0.37) :- class(T, time_related), prev(T, U), word(U, in).
% 6 of 97 in training: "Creek [right] now", "months [from] now"
learned(T, within('DATE'), 0.062, 0.93) :- class(T, usually_lower_case), next(T, U),
    class(U, vague_time), \+ (prev(T, V), class(V, modifier)), \+ class(U, modifier).
% 179 of 558 in training: "in [July] 1881", "quarter [of] 1984"
learned(T, within('DATE'), 0.321, 0.5) :- ahead(T, U), class(U, year).
% 237 of 2024 in training: "third [-]", "year [ago]"
learned(T, within('DATE'), 0.117, 0.44) :- prev(T, U), suffix(U, V),
    memberchk(V, [ar, rd, th]).
% 170 of 281 in training: "[year] ago", "[years] ago"
learned(T, within('DATE'), 0.605, 0.52) :- next(T, U), suffix(U, V),
    memberchk(V, [ek, go]).
% 25 of 810 in training: "decide [right]", "ninety [-]"
learned(T, within('DATE'), 0.031, 1.49) :- prev(T, U), suffix(U, V),
    memberchk(V, [de, ty]).
% 529 of 2569 in training: "12 [May] ,", "this [month] ,"
learned(T, within('DATE'), 0.206, 0.13) :- class(T, time_related), next(T, U),
    flag(U, punctuation), \+ class(T, time_phrase_first), \+ (prev(T, V), class(V, time_word)).
% 285 of 450 in training: "01 [Jan] 2024", "by [1992] it"
learned(T, within('DATE'), 0.633, 0.71) :- prefix(T, U), memberchk(U, ['19', ja]).
% 167 of 2845 in training: "- [end] .", "close [around] year"
learned(T, within('DATE'), 0.059, 0.4) :- suffix(T, U), memberchk(U, ['90', '96', ek, nd]).
% 20 of 249 in training: "nineteen ninety [-]", "were buried [circa]"
learned(T, within('DATE'), 0.08, 2.11) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [nineteen, were]).
% 269 of 2751 in training: "[-] quarter", "[late] November"
learned(T, within('DATE'), 0.098, 0.44) :- next(T, U), suffix(U, er).
% 51 of 206 in training: "1519 – [22]", "the year [two]"
learned(T, within('DATE'), 0.248, 0.42) :- class(T, numeral), prev(T, U), prev(U, V),
    class(V, time_phrase).
% 3 of 90 in training: "[or] so"
learned(T, within('DATE'), 0.033, 2.19) :- next(T, U), word(U, so).
% 30 of 269 in training: "earthquake nearly [two] weeks ago", "sea millions [of] years ago"
learned(T, within('DATE'), 0.112, 0.82) :- prev(T, U), prev(U, V), shape(V, x), next(T, W),
    next(W, X), class(X, offset), \+ class(T, time_phrase_first), \+ class(T, time_phrase_last).
% 523 of 2621 in training: "July [1881] .", "Oct. [31] at"
learned(T, within('DATE'), 0.2, 0.16) :- behind(T, U), class(U, time_name).
% 21 of 657 in training: "[Tuesday] morning any", "[weekend] became more"
learned(T, within('DATE'), 0.032, 1.05) :- next(T, U), next(U, V), class(V, quantifier).
% 157 of 398 in training: "reported [third] -", "the [19th] century"
learned(T, within('DATE'), 0.394, 0.45) :- class(T, ordinal).
% 75 of 178 in training: "[a] year", "[the] year"
learned(T, within('DATE'), 0.421, 0.89) :- next(T, U), suffix(U, ear),
    \+ class(U, time_phrase_last).
% 45 of 239 in training: "on Election [Day]", "to Election [Day]"
learned(T, within('DATE'), 0.188, 0.67) :- prefix(T, da), prev(T, U), prev(U, V), shape(V, x).
% 22 of 36 in training: "9th [millennium] BC", "in [432] BCE"
learned(T, within('DATE'), 0.611, 1.6) :- ahead(T, U), class(U, era).
% 64 of 281 in training: "or [later] .", "repealed [half] a"
learned(T, within('DATE'), 0.228, 0.39) :- class(T, part), \+ class(T, time_phrase_first),
    \+ class(T, time_phrase_last).
% 71 of 501 in training: "[new] year", "[now] been"
learned(T, within('DATE'), 0.142, 0.61) :- suffix(T, w), next(T, U), class(U, usually_lower_case),
    \+ class(U, time_phrase_first).
% 110 of 369 in training: "were here [the] week before", "with earnings [a] year earlier"
learned(T, within('DATE'), 0.298, 0.7) :- prev(T, U), prev(U, V), shape(V, x), next(T, W),
    next(W, X), class(X, offset), \+ class(T, time_phrase_last).
% 12 of 12 in training: "against [FY24] .", "the [Q2] target"
learned(T, within('DATE'), 1.0, 1.59) :- class(T, fiscal_period).
% 260 of 2194 in training: "[before] yesterday", "[earlier] quarter"
learned(T, within('DATE'), 0.119, 0.21) :- next(T, U), class(U, usually_lower_case), behind(T, V),
    class(V, time_word).
% 154 of 1226 in training: "Lunar [New] Year", "line [next] year"
learned(T, within('DATE'), 0.126, 0.91) :- prefix(T, U), memberchk(U, [fe, ne, oc]).
% 416 of 2483 in training: "in [December]", "in [recent]"
learned(T, within('DATE'), 0.168, 0.3) :- prev(T, U), word(U, V), memberchk(V, [end, in, next]).
% 174 of 256 in training: "[-] earlier", "[years] ago"
learned(T, within('DATE'), 0.68, 0.41) :- class(T, time_related), next(T, U), class(U, offset).
% 87 of 844 in training: "by Oct. [31]", "year 's [third]"
learned(T, within('DATE'), 0.103, 0.63) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [by, loss, year]).
% 9 of 22 in training: "[of] 1990"
learned(T, within('DATE'), 0.409, 1.51) :- next(T, U), word(U, '1990').
% 75 of 183 in training: "in [the] 9th", "until [this] month"
learned(T, within('DATE'), 0.41, 0.72) :- class(T, time_related), next(T, U), suffix(U, th),
    \+ (prev(T, V), class(V, modifier)).
% 26 of 44 in training: "and [1991] and", "and [60s] ."
learned(T, within('DATE'), 0.591, 1.43) :- class(T, time_word), prev(T, U), suffix(U, nd),
    \+ (next(T, V), class(V, time_phrase)).
% 487 of 537 in training: "[Monday] ,", "[yesterday] ,"
learned(T, within('DATE'), 0.907, 0.37) :- suffix(T, day), \+ (next(T, U), class(U, time_phrase)).
% 237 of 482 in training: "accord signed [yesterday] , the", "registration the [first] week of"
learned(T, within('DATE'), 0.492, 0.29) :- class(T, time_phrase), class(T, usually_lower_case),
    prev(T, U), prev(U, V), shape(V, x), next(T, W), next(W, X), class(X, modifier).
% 371 of 430 in training: ", [1867]", "Aug. [10]"
learned(T, within('DATE'), 0.863, 0.23) :- flag(T, all_digits), prev(T, U), class(U, time_phrase).
% 55 of 189 in training: "in [1989] ,", "of [1519] –"
learned(T, within('DATE'), 0.291, 1.16) :- suffix(T, '9').
% 175 of 1381 in training: "since [the]", "until [this]"
learned(T, within('DATE'), 0.127, 0.3) :- prev(T, U), suffix(U, V),
    memberchk(V, [ce, il, xt]).
% 20 of 22 in training: "[432] BCE", "[446] BC"
learned(T, within('DATE'), 0.909, 2.21) :- next(T, U), class(U, era).
% 12 of 158 in training: "[1750] )", "[1906] )"
learned(T, within('DATE'), 0.076, 0.98) :- next(T, U), shape(U, ')').
% 39 of 148 in training: "year [-] ago period", "year [earlier] UniFirst earned"
learned(T, within('DATE'), 0.264, 0.85) :- prev(T, U), class(U, time_word), suffix(U, ar),
    next(T, V), next(V, W), class(W, usually_lower_case).
% 251 of 1458 in training: "here [Friday] .", "trading [Friday] ,"
learned(T, within('DATE'), 0.172, 0.36) :- prefix(T, U), memberchk(U, [ag, fr, fu]).
% 55 of 347 in training: "2 [May]", "9 [a.m.]"
learned(T, within('DATE'), 0.159, 0.4) :- prev(T, U), shape(U, d), \+ class(T, modifier).
% 88 of 1091 in training: "next [week] .", "the [week] ,"
learned(T, within('DATE'), 0.081, 0.81) :- suffix(T, k).
% 39 of 301 in training: "1977 , [1979]", "1982 and [1992]"
learned(T, within('DATE'), 0.13, 0.66) :- prev(T, U), prev(U, V), class(V, year).
% 46 of 257 in training: "[period] last year", "[the] new year"
learned(T, within('DATE'), 0.179, 0.64) :- next(T, U), class(U, usually_lower_case), next(U, V),
    word(V, year).
% 95 of 99 in training: "Memorial [Day] and", "happy [halloween] 🎃"
learned(T, within('DATE'), 0.96, 1.65) :- class(T, holiday).
% 234 of 567 in training: "for last [year]", "indicted last [year]"
learned(T, within('DATE'), 0.413, 0.49) :- prefix(T, y), prev(T, U), prev(U, V), shape(V, x).
% 39 of 43 in training: "a flat [second] quarter", "fiscal - [first] quarter"
learned(T, within('DATE'), 0.907, 1.13) :- prev(T, U), prev(U, V), class(V, time_related),
    class(V, usually_lower_case), next(T, W), word(W, quarter).
% 20 of 83 in training: "1519 – [22] was the", "the year [two] thousand has"
learned(T, within('DATE'), 0.241, 0.77) :- class(T, numeral), prev(T, U), prev(U, V),
    class(V, time_phrase), next(T, W), next(W, X), class(X, usually_lower_case).
% 118 of 385 in training: "this kettle [six] weeks ago", "with earnings [a] year earlier"
learned(T, within('DATE'), 0.306, 0.53) :- prev(T, U), prev(U, V), shape(V, x), next(T, W),
    next(W, X), class(X, offset).
% 20 of 207 in training: "21st [century]", "30th [September]"
learned(T, within('DATE'), 0.097, 0.62) :- prev(T, U), shape(U, V),
    memberchk(V, ['(', ddx]).
% 31 of 60 in training: "'s [first] quarter", "For [the] quarter"
learned(T, within('DATE'), 0.517, 0.71) :- next(T, U), word(U, quarter),
    \+ (prev(T, V), class(V, time_phrase)).
% 2 of 5 in training: "from [c.] 1350", "to [ca.] 3100"
learned(T, within('DATE'), 0.4, 1.61) :- shape(T, 'x.').
% 37 of 784 in training: "closed [yesterday]", "imposed [nearly]"
learned(T, within('DATE'), 0.047, 0.89) :- prev(T, U), suffix(U, V),
    memberchk(V, [ety, ned, sed]).
% 309 of 646 in training: "Nov. [17]", "November [1852]"
learned(T, within('DATE'), 0.478, 0.2) :- prev(T, U), class(U, month).
% 3 of 51 in training: "[2000] Olympics", "[Now] critics"
learned(T, within('DATE'), 0.059, 1.5) :- next(T, U), suffix(U, cs).
% 226 of 257 in training: "for [October] is", "the [October] slaying"
learned(T, within('DATE'), 0.879, 0.61) :- prefix(T, U), memberchk(U, ['198', oct, wed, yes]).
% 4 of 6 in training: "Sunday [night]"
learned(T, within('DATE'), 0.667, 1.34) :- word(T, night), prev(T, U), word(U, sunday).
% 137 of 398 in training: "5th [,]", "fourth [-]"
learned(T, within('DATE'), 0.344, 0.3) :- prev(T, U), class(U, ordinal).
% 232 of 642 in training: "this [week] .", "year [or] so"
learned(T, within('DATE'), 0.361, 0.52) :- form(T, U), memberchk(U, ['1996', fiscal, last, or,
    week]).
% 46 of 291 in training: "quarters [of] 1990", "the [second] Tuesday"
learned(T, within('DATE'), 0.158, 0.37) :- class(T, time_related), class(T, usually_lower_case),
    ahead(T, U), class(U, time_phrase_first), \+ class(T, time_phrase_first).
% 21 of 23 in training: "2200 [BC] .", "millennium [BC] ."
learned(T, within('DATE'), 0.913, 1.32) :- class(T, era).
% 7 of 8 in training: "[14th] .", "[30th] ."
learned(T, within('DATE'), 0.875, 1.34) :- class(T, modifier), shape(T, ddx), next(T, U),
    flag(U, punctuation).
% 29 of 49 in training: "and [1220]", "around [Nov.]"
learned(T, within('DATE'), 0.592, 0.95) :- class(T, time_word), prev(T, U), suffix(U, nd).
% 35 of 202 in training: "year - [earlier]", "year through [Oct.]"
learned(T, within('DATE'), 0.173, 0.71) :- prev(T, U), prev(U, V), word(V, year),
    \+ class(U, time_phrase).
% 23 of 149 in training: "The Netherlands [early] this", "that in [the] past"
learned(T, within('DATE'), 0.154, 0.65) :- prev(T, U), prev(U, V), class(V, time_related),
    next(T, W), class(W, relative).
% 44 of 46 in training: "third [-]"
learned(T, within('DATE'), 0.957, 1.11) :- prev(T, U), class(U, time_phrase_first), suffix(U, rd).
% 26 of 346 in training: "[-] ago third", "[2nd] and 3rd"
learned(T, within('DATE'), 0.075, 0.71) :- next(T, U), next(U, V), class(V, ordinal).
% 145 of 159 in training: "Last [week]", "last [year]"
learned(T, within('DATE'), 0.912, 0.57) :- class(T, time_word), prev(T, U), word(U, last).
% 102 of 386 in training: "[the] 9th", "[the] third"
learned(T, within('DATE'), 0.264, 0.26) :- next(T, U), class(U, ordinal).
% 18 of 113 in training: "on Monday [,] Oct.", "on Sunday [3] August"
learned(T, within('DATE'), 0.159, 0.55) :- prev(T, U), suffix(U, day), prev(U, V),
    class(V, usually_lower_case), next(T, W), class(W, time_related).
% 21 of 224 in training: "latest [period]"
learned(T, within('DATE'), 0.094, 0.38) :- class(T, period), \+ class(T, modifier),
    \+ (prev(T, U), class(U, time_word)).
% 7 of 52 in training: "4 [August]", "4 [a.m.]"
learned(T, within('DATE'), 0.135, 1.35) :- prev(T, U), word(U, '4').
% 376 of 737 in training: "In fiscal [1989] ,", "there in [2000] ."
learned(T, within('DATE'), 0.51, 0.14) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, usually_lower_case), next(T, W), flag(W, punctuation), behind(T, X),
    class(X, preposition).
% 316 of 5610 in training: "from [c.]", "reported [last]"
learned(T, within('DATE'), 0.056, 0.24) :- prev(T, U), suffix(U, V),
    memberchk(V, [ed, is, om]).
% 7 of 73 in training: "in the [weeks] before"
learned(T, within('DATE'), 0.096, 0.75) :- prev(T, U), prev(U, V), class(V, preposition),
    next(T, W), suffix(W, re).
% 235 of 245 in training: "[Aug.] 31", "[February] 10"
learned(T, within('DATE'), 0.959, 0.32) :- class(T, time_name), next(T, U), class(U, day_number).
% 3 of 18 in training: "a [week] or", "a [year] or"
learned(T, within('DATE'), 0.167, 1.0) :- prev(T, U), class(U, determiner), next(T, V),
    word(V, or).
% 205 of 2773 in training: "['s] first quarter", "[third] - quarter"
learned(T, within('DATE'), 0.074, 0.24) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [net, of, quarter]).
% 177 of 586 in training: "[-] earlier", "[years] ago"
learned(T, within('DATE'), 0.302, 0.24) :- next(T, U), class(U, offset).
% 20 of 26 in training: "six [weeks] ago", "this [week] after"
learned(T, within('DATE'), 0.769, 0.58) :- prefix(T, wee), ahead(T, U), class(U, time_related).
% 30 of 43 in training: "by [1992]", "by [year]"
learned(T, within('DATE'), 0.698, 0.96) :- class(T, time_word), prev(T, U), word(U, by).
% 43 of 91 in training: "love [fall] sm", "the [summer] ,"
learned(T, within('DATE'), 0.473, 0.52) :- class(T, season).
% 82 of 104 in training: "[ago] .", "[later] ."
learned(T, within('DATE'), 0.788, 0.43) :- class(T, offset), next(T, U), shape(U, '.').
% 115 of 715 in training: "last [Friday]", "said [Friday]"
learned(T, within('DATE'), 0.161, 0.48) :- prefix(T, fr), prev(T, U), shape(U, x).
% 11 of 8439 in training: "it [soon] will", "to [soon] grow"
learned(T, within('DATE'), 0.001, 0.59) :- suffix(T, n), \+ class(T, time_related).
% 51 of 269 in training: "Mar - [2022] and", "a year [-] earlier"
learned(T, within('DATE'), 0.19, 0.44) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_phrase), next(T, W), class(W, usually_lower_case), behind(T, X),
    class(X, time_phrase_last).
% 10 of 817 in training: "300 [million] years", "66 [million] years"
learned(T, within('DATE'), 0.012, 0.91) :- class(T, multiplier).
% 2 of 5 in training: "c. [1350]", "ca. [3100]"
learned(T, within('DATE'), 0.4, 1.22) :- prev(T, U), shape(U, 'x.').
% 217 of 247 in training: "in [1979] .", "the [1988] quarter"
learned(T, within('DATE'), 0.879, 0.35) :- class(T, year), prefix(T, '19').
% 29 of 828 in training: "[the] year -"
learned(T, within('DATE'), 0.035, 0.41) :- class(T, usually_lower_case), next(T, U), next(U, V),
    shape(V, -), \+ class(U, time_phrase_last).
% 61 of 65 in training: "[next] month", "[next] year"
learned(T, within('DATE'), 0.938, 0.93) :- prefix(T, ne), next(T, U), class(U, time_word).
% 12 of 383 in training: "[night] address", "[quarter] loss"
learned(T, within('DATE'), 0.031, 1.06) :- next(T, U), suffix(U, ss).
% 172 of 1657 in training: "- [quarter]", "– [99]"
learned(T, within('DATE'), 0.104, 0.19) :- prev(T, U), shape(U, V),
    memberchk(V, [-, d]).
% 9 of 111 in training: "comment [late] yesterday", "day [before] yesterday"
learned(T, within('DATE'), 0.081, 0.54) :- class(T, usually_lower_case), next(T, U),
    class(U, relative_day), \+ (prev(T, V), class(V, modifier)).
% 113 of 122 in training: "[Last] year", "[last] year"
learned(T, within('DATE'), 0.926, 0.3) :- class(T, relative), next(T, U), suffix(U, ear).
% 6 of 6 in training: ": [07/14/1961]", "on [11/28/2023] and"
learned(T, within('DATE'), 1.0, 0.86) :- symbols(T, //).
% 20 of 97 in training: "a [later] date", "the [1988] period"
learned(T, within('DATE'), 0.206, 0.27) :- ahead(T, U), class(U, period), behind(T, V),
    class(V, preposition).
% 23 of 487 in training: "[May] that it", "[night] that it"
learned(T, within('DATE'), 0.047, 0.72) :- next(T, U), next(U, V), word(V, it).
% 237 of 5152 in training: "[1991] and", "[year] end"
learned(T, within('DATE'), 0.046, 0.18) :- next(T, U), suffix(U, V),
    memberchk(V, [at, ew, nd, ne, ut]).
% 5 of 7 in training: "[Earlier] yesterday", "[Later] yesterday"
learned(T, within('DATE'), 0.714, 0.52) :- class(T, part), next(T, U), class(U, relative_day).
% 22 of 35 in training: "later [14th] century", "the [14th] ."
learned(T, within('DATE'), 0.629, 0.67) :- class(T, modifier), shape(T, ddx).
% 7 of 47 in training: "in the [weeks] before"
learned(T, within('DATE'), 0.149, 0.91) :- class(T, usually_lower_case), prev(T, U), prev(U, V),
    class(V, preposition), next(T, W), suffix(W, re).
% 141 of 429 in training: "earlier [third]", "end [of]"
learned(T, within('DATE'), 0.329, 0.19) :- prev(T, U), class(U, part).
% 28 of 229 in training: "[right] now", "[the] past"
learned(T, within('DATE'), 0.122, 0.3) :- next(T, U), class(U, vague_time).
% 104 of 801 in training: "[early] next", "[period] last"
learned(T, within('DATE'), 0.13, 0.18) :- next(T, U), class(U, relative).
% 163 of 399 in training: "the [3rd] of", "until [mid] -"
learned(T, within('DATE'), 0.409, 0.26) :- class(T, time_related), suffix(T, d).
% 83 of 158 in training: "earlier this [year]", "mid - [eighteenth]"
learned(T, within('DATE'), 0.525, 0.33) :- prev(T, U), class(U, modifier), prev(U, V),
    class(V, part).
% 71 of 1029 in training: "[-] earlier", "[year] earlier"
learned(T, within('DATE'), 0.069, 0.31) :- next(T, U), suffix(U, V),
    memberchk(V, [end, ial, ier, rom]).
% 41 of 47 in training: "a third [-] quarter", "fiscal - [first] quarter"
learned(T, within('DATE'), 0.872, 0.6) :- prev(T, U), prev(U, V), class(V, time_related),
    next(T, W), word(W, quarter).
% 70 of 182 in training: "conference [Wed]", "reported [third]"
learned(T, within('DATE'), 0.385, 0.47) :- class(T, time_related), suffix(T, d),
    \+ (prev(T, U), class(U, modifier)).
% 26 of 60 in training: "Cuba [later] that", "or [later] ."
learned(T, within('DATE'), 0.433, 0.76) :- prefix(T, late), \+ class(T, time_phrase_last).
% 910 of 6580 in training: "in [1988]", "in [Nov.]"
learned(T, within('DATE'), 0.138, 0.06) :- prev(T, U), class(U, preposition).
% 503 of 1499 in training: "by month [end] .", "has slumped [recently] ,"
learned(T, within('DATE'), 0.336, 0.06) :- class(T, time_related), shape(T, x), prev(T, U),
    prev(U, V), class(V, usually_lower_case), next(T, W), flag(W, punctuation).
% 34 of 93 in training: "fiscal [1989] ,", "on [12] -"
learned(T, within('DATE'), 0.366, 0.95) :- letterless(T, U), memberchk(U, ['12', '1989']).
% 48 of 705 in training: "million in [1985]", "million verdict [this]"
learned(T, within('DATE'), 0.068, 0.43) :- prev(T, U), prev(U, V), class(V, multiplier).
% 213 of 6088 in training: "predicting [1990] BellSouth", "the [Aug.] 7"
learned(T, within('DATE'), 0.035, 0.44) :- letterless(T, U), memberchk(U, ['.', '15', '1990',
    '1996']).
% 31 of 457 in training: "1 [/]", "third [quarter]"
learned(T, within('DATE'), 0.068, 0.46) :- behind(T, U), class(U, offset), \+ class(T, modifier),
    \+ (prev(T, V), class(V, time_phrase_first)).
% 11 of 17 in training: "[the] 5th", "[the] 8th"
learned(T, within('DATE'), 0.647, 0.84) :- shape(T, x), suffix(T, e), next(T, U), shape(U, dx).
% 100 of 327 in training: "the [early] 21st", "the [end] of"
learned(T, within('DATE'), 0.306, 0.16) :- class(T, part), \+ class(T, time_phrase_first).
% 17 of 36 in training: "due [Nov.]", "ninety [-]"
learned(T, within('DATE'), 0.472, 1.45) :- prev(T, U), word(U, V), memberchk(V, [due, ninety]).
% 166 of 356 in training: "due [March] 1 ,", "later [that] year ,"
learned(T, within('DATE'), 0.466, 0.21) :- prev(T, U), class(U, usually_lower_case), next(T, V),
    next(V, W), shape(W, ','), ahead(T, X), class(X, time_phrase).
% 40 of 388 in training: "year [-] earlier period", "year [ago] , were"
learned(T, within('DATE'), 0.103, 0.45) :- prev(T, U), suffix(U, ar), next(T, V), next(V, W),
    class(W, usually_lower_case).
% 133 of 221 in training: "[year] -", "[years] ago"
learned(T, within('DATE'), 0.602, 0.44) :- prefix(T, y), next(T, U), class(U, time_related),
    \+ class(U, time_phrase_first).
% 399 of 417 in training: "[Today] ,", "as [Tuesday] ."
learned(T, within('DATE'), 0.957, 0.36) :- suffix(T, day),
    \+ (prev(T, U), class(U, time_related)), \+ (next(T, V), class(V, time_phrase)).
% 70 of 1058 in training: "for Oct [3rd]", "for next [year]"
learned(T, within('DATE'), 0.066, 0.21) :- prev(T, U), prev(U, V), word(V, for).
% 7 of 248 in training: "his speech [Wednesday] night", "his unsuccessful [1996] campaign"
learned(T, within('DATE'), 0.028, 0.71) :- prev(T, U), prev(U, V), word(V, his), next(T, W),
    class(W, usually_lower_case).
% 165 of 578 in training: "[a] century later", "[a] year ago"
learned(T, within('DATE'), 0.285, 0.19) :- next(T, U), next(U, V), class(V, offset).
% 133 of 232 in training: "[year] -", "[years] ago"
learned(T, within('DATE'), 0.573, 0.38) :- prefix(T, y), next(T, U), class(U, time_related).
% 39 of 371 in training: "The [latest] period", "year [-] earlier"
learned(T, within('DATE'), 0.105, 0.14) :- ahead(T, U), class(U, period).
% 118 of 1254 in training: "[15] April", "[last] April"
learned(T, within('DATE'), 0.094, 0.18) :- next(T, U), suffix(U, V),
    memberchk(V, [gn, il, th]).
% 19 of 60 in training: "the [last] half", "the [latest] period"
learned(T, within('DATE'), 0.317, 0.34) :- prev(T, U), class(U, determiner), next(T, V),
    class(V, period).
% 19 of 20 in training: "in [May]", "on [May]"
learned(T, within('DATE'), 0.95, 0.81) :- form(T, 'May'), prev(T, U),
    class(U, usually_lower_case).
% 8 of 807 in training: "[13.8] billion", "[66] million"
learned(T, within('DATE'), 0.01, 0.75) :- next(T, U), class(U, multiplier).
% 17 of 30 in training: "that [year]"
learned(T, within('DATE'), 0.567, 0.56) :- class(T, time_phrase), prev(T, U), suffix(U, at).
% 63 of 271 in training: "or [later]", "the [mid]"
learned(T, within('DATE'), 0.232, 0.15) :- class(T, part), \+ class(T, time_phrase_first),
    \+ class(T, time_phrase_last), \+ (prev(T, U), class(U, time_phrase_last)).
% 16 of 180 in training: "[before] last", "[the] previous"
learned(T, within('DATE'), 0.089, 0.3) :- class(T, time_related), next(T, U), class(U, relative),
    \+ class(T, time_phrase_first).
% 24 of 162 in training: "Nov. [15] .", "on [15] March"
learned(T, within('DATE'), 0.148, 0.53) :- shape(T, dd), suffix(T, '5').
% 27 of 3700 in training: "his [current] wife", "the [corresponding] period"
learned(T, within('DATE'), 0.007, 0.39) :- prefix(T, c), prev(T, U), shape(U, x),
    \+ class(T, time_word), \+ (next(T, V), class(V, time_phrase_last)).
% 508 of 923 in training: "closed [yesterday] at", "on [Tuesday] they"
learned(T, within('DATE'), 0.55, 0.12) :- suffix(T, ay),
    \+ (prev(T, U), class(U, time_phrase_first)), \+ (next(T, V), class(V, time_phrase_last)).
% 10 of 13 in training: "[the] 5th"
learned(T, within('DATE'), 0.769, 0.67) :- class(T, determiner), next(T, U), shape(U, dx).
% 329 of 3111 in training: "end [of] 1994", "the [late] 1st"
learned(T, within('DATE'), 0.106, 0.05) :- class(T, time_related), behind(T, U),
    class(U, preposition), \+ class(T, time_phrase_first), \+ class(T, time_phrase_last).
% 23 of 23 in training: "the [1989]", "the [1995]"
learned(T, within('DATE'), 1.0, 0.84) :- class(T, year), prefix(T, '19'), prev(T, U),
    class(U, determiner).
% 501 of 553 in training: "[Thursday] 's", "[yesterday] at"
learned(T, within('DATE'), 0.906, 0.14) :- suffix(T, day),
    \+ (next(T, U), class(U, time_phrase_last)).
% 198 of 279 in training: "announcement [Friday] of", "here [Friday] that"
learned(T, within('DATE'), 0.71, 0.33) :- suffix(T, U), memberchk(U, [iday, mber]).
% 672 of 1521 in training: "by [year] -", "last [week] that"
learned(T, within('DATE'), 0.442, 0.05) :- class(T, time_unit).
% 644 of 1796 in training: "the 5th [century] BC", "the past [several] quarters"
learned(T, within('DATE'), 0.359, 0.04) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_phrase), \+ class(T, time_phrase_first),
    \+ (next(T, W), class(W, time_phrase_first)).
% 98 of 403 in training: "[the] end", "[the] mid"
learned(T, within('DATE'), 0.243, 0.14) :- next(T, U), class(U, part).
% 234 of 562 in training: "for last [year] 's", "indicted last [year] in"
learned(T, within('DATE'), 0.416, 0.25) :- prefix(T, y), prev(T, U), prev(U, V), shape(V, x),
    \+ (next(T, W), class(W, time_phrase_first)).
% 12 of 74 in training: "[11] that", "[of] that"
learned(T, within('DATE'), 0.162, 0.56) :- class(T, time_related), next(T, U), suffix(U, at),
    \+ class(T, time_word).
% 53 of 120 in training: "Feb. [1] .", "after [1] /"
learned(T, within('DATE'), 0.442, 0.35) :- letterless(T, U), memberchk(U, ['1', '7']).
% 10 of 14 in training: "On [3/4/21] 10:02", "due [2024-03-15] ,"
learned(T, within('DATE'), 0.714, 0.57) :- class(T, numeric_date).
% 42 of 5680 in training: "[Wednesday]", "[wkend]"
learned(T, within('DATE'), 0.007, 0.12) :- ends_sentence(T).
% 24 of 114 in training: "of [1381] .", "spring [2020] ."
learned(T, within('DATE'), 0.211, 0.51) :- behind(T, U), class(U, season).
% 89 of 170 in training: "in [September] ,", "of [October] ,"
learned(T, within('DATE'), 0.524, 0.38) :- suffix(T, U), memberchk(U, ['0th', ber]).
% 146 of 176 in training: "in [1983] ,", "in [1999] ,"
learned(T, within('DATE'), 0.83, 0.17) :- class(T, time_phrase_first), prefix(T, '19').
% 15 of 15 in training: "in [nineteen] ninety", "nineteen [ninety] -"
learned(T, within('DATE'), 1.0, 1.01) :- prefix(T, nine).
% 144 of 1431 in training: "Hussein [now]", "sometime [next]"
learned(T, within('DATE'), 0.101, 0.17) :- prefix(T, n), shape(T, x), \+ class(T, time_word),
    \+ (prev(T, U), class(U, time_word)).
% 3 of 11 in training: "4 [a.m.]", "9 [a.m.]"
learned(T, within('DATE'), 0.273, 0.78) :- word(T, 'a.m.'), prev(T, U), class(U, day_number).
% 283 of 318 in training: "end of [1994]", "in AD [476]"
learned(T, within('DATE'), 0.89, 0.33) :- flag(T, all_digits), prev(T, U), class(U, time_phrase),
    prev(U, V), class(V, usually_lower_case).
% 29 of 278 in training: "ago [period] .", "latest [period] had"
learned(T, within('DATE'), 0.104, 0.12) :- class(T, period).
% 68 of 739 in training: "Last [summer] was", "in [nineteen] seventy"
learned(T, within('DATE'), 0.092, 0.5) :- suffix(T, U), memberchk(U, [ary, een, mer]).
% 30 of 488 in training: "1988 [period] ,", "– [22] was"
learned(T, within('DATE'), 0.061, 0.12) :- behind(T, U), class(U, year).
% 411 of 431 in training: "[Yesterday] New", "on [Thursday] to"
learned(T, within('DATE'), 0.954, 0.22) :- suffix(T, day), suffix(T, y),
    \+ (prev(T, U), class(U, time_related)), \+ (next(T, V), class(V, time_phrase_last)).
% 52 of 702 in training: ", [Oct.] 23", "due [Oct.] 15"
learned(T, within('DATE'), 0.074, 0.34) :- suffix(T, U), memberchk(U, [om, 't.']).
% 1054 of 2603 in training: "earlier this [month] .", "strike of [1984] –"
learned(T, within('DATE'), 0.405, 0.02) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, usually_lower_case), next(T, W), flag(W, punctuation).
% 32 of 33 in training: "the [1970s]", "the [1987]"
learned(T, within('DATE'), 0.97, 0.38) :- prefix(T, '19'), prev(T, U), class(U, determiner).
% 96 of 260 in training: "3,000 years [ago]", "year - [ago]"
learned(T, within('DATE'), 0.369, 0.25) :- suffix(T, o), prev(T, U), prev(U, V),
    class(V, time_phrase).
% 76 of 773 in training: "between [the] 8th", "charged [last] month"
learned(T, within('DATE'), 0.098, 0.13) :- next(T, U), suffix(U, th),
    \+ (prev(T, V), class(V, modifier)).
% 168 of 430 in training: "in [late] October", "the [end] of"
learned(T, within('DATE'), 0.391, 0.06) :- class(T, part).
% 313 of 1043 in training: "- [earlier] results", "first [week] of"
learned(T, within('DATE'), 0.3, 0.12) :- word(T, U), memberchk(U, ['1996', '23', '25', '7',
    'a.m.', ago, bc, earlier, end, from, week]).
% 89 of 96 in training: "June [1994] for", "to [1997] ."
learned(T, within('DATE'), 0.927, 0.25) :- class(T, year), prefix(T, '199').
% 166 of 5736 in training: "the [1987]", "the [Q2]"
learned(T, within('DATE'), 0.029, 0.06) :- prev(T, U), word(U, the), \+ class(T, modifier).
% 51 of 59 in training: "[the] quarter", "[third] quarter"
learned(T, within('DATE'), 0.864, 0.37) :- prefix(T, t), next(T, U), word(U, quarter).
% 361 of 933 in training: "Aug. [26] to", "December [1815] –"
learned(T, within('DATE'), 0.387, 0.05) :- behind(T, U), class(U, month).
% 313 of 1143 in training: "middle of [next] week", "third - [quarter] loss"
learned(T, within('DATE'), 0.274, 0.04) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_phrase), next(T, W), class(W, usually_lower_case).
% 94 of 1574 in training: "on [Friday] were", "the [full] year"
learned(T, within('DATE'), 0.06, 0.11) :- prefix(T, f), prev(T, U), shape(U, x), next(T, V),
    class(V, usually_lower_case), \+ class(V, modifier).
% 159 of 371 in training: "early [next] week", "they [now] have"
learned(T, within('DATE'), 0.429, 0.11) :- class(T, time_related), prefix(T, n), shape(T, x).
% 122 of 5658 in training: "the [1530s]", "the [quarter]"
learned(T, within('DATE'), 0.022, 0.05) :- prev(T, U), word(U, the), \+ class(T, modifier),
    \+ class(T, time_phrase_first).
% 66 of 135 in training: "[Friday] that", "[Wednesday] that"
learned(T, within('DATE'), 0.489, 0.21) :- class(T, time_related), next(T, U), suffix(U, at).
% 248 of 1039 in training: "The [Q3] numbers", "future [quarters] ."
learned(T, within('DATE'), 0.239, 0.11) :- prefix(T, U), memberchk(U, [j, q]).
% 48 of 98 in training: "[Election] Day", "[Labor] Day"
learned(T, within('DATE'), 0.49, 0.24) :- next(T, U), class(U, holiday).
% 4 of 17 in training: "end [of] Q2", "or [early] Q2"
learned(T, within('DATE'), 0.235, 0.55) :- ahead(T, U), class(U, fiscal_period).
% 73 of 106 in training: "than [a] year", "the [current] year"
learned(T, within('DATE'), 0.689, 0.12) :- class(T, usually_lower_case), prev(T, U),
    class(U, time_related), next(T, V), suffix(V, ear).
% 27 of 87 in training: "until 9 [a.m.]", "until next [April]"
learned(T, within('DATE'), 0.31, 0.18) :- prev(T, U), prev(U, V), word(V, until).
% 443 of 5162 in training: "[now] ,", "[then] ,"
learned(T, within('DATE'), 0.086, 0.04) :- next(T, U), word(U, ',').
% 241 of 473 in training: "by [Jan.] 14", "of [1990] ."
learned(T, within('DATE'), 0.51, 0.12) :- prefix(T, U), memberchk(U, ['199', ear, jan, sum]).
% 6 of 136 in training: "[from] now", "[right] now"
learned(T, within('DATE'), 0.044, 0.13) :- next(T, U), class(U, vague_time),
    \+ class(U, modifier).
% 684 of 1367 in training: "[Tuesday] 2nd", "[recently] ,"
learned(T, within('DATE'), 0.5, 0.04) :- class(T, time_related), suffix(T, y),
    \+ (next(T, U), class(U, time_word)).
% 186 of 194 in training: "in [1984]", "in [March]"
learned(T, within('DATE'), 0.959, 0.12) :- class(T, time_word), prev(T, U), word(U, in).
% 612 of 1236 in training: "address [Friday] ,", "slumped [recently] ,"
learned(T, within('DATE'), 0.495, 0.04) :- class(T, time_related), suffix(T, y),
    \+ (prev(T, U), class(U, time_phrase_first)), \+ (next(T, V), class(V, time_word)).
% 30 of 258 in training: "[1989] period", "[ago] period"
learned(T, within('DATE'), 0.116, 0.06) :- next(T, U), class(U, period).
% 117 of 1183 in training: "[12] -", "[third] -"
learned(T, within('DATE'), 0.099, 0.06) :- next(T, U), shape(U, -).
% 147 of 1404 in training: ", [2024] at", "- [quarter] loan"
learned(T, within('DATE'), 0.105, 0.03) :- class(T, time_related), prev(T, U),
    flag(U, punctuation), \+ class(T, time_phrase_first), \+ (next(T, V), class(V, modifier)).
% 331 of 461 in training: "'s [third] -", "But [this] year"
learned(T, within('DATE'), 0.718, 0.04) :- prefix(T, th), ahead(T, U), class(U, singular_unit).
% 183 of 1273 in training: "emperor in [800] .", "the 1988 [quarter] ."
learned(T, within('DATE'), 0.144, 0.02) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, usually_lower_case), next(T, W), flag(W, punctuation), \+ class(T, time_phrase_last).
% 176 of 260 in training: "mid [-] November", "the [latest] quarter"
learned(T, within('DATE'), 0.677, 0.05) :- prev(T, U), class(U, time_phrase), next(T, V),
    suffix(V, er).
% 15 of 23 in training: "[quarter] ended Sept.", "[quarters] of 1990"
learned(T, within('DATE'), 0.652, 0.14) :- prefix(T, q), next(T, U), next(U, V),
    class(V, time_word).
% 6 of 276 in training: "his [daily] life", "his [first] day"
learned(T, within('DATE'), 0.022, 0.12) :- prev(T, U), word(U, his), next(T, V),
    class(V, usually_lower_case).
% 410 of 6455 in training: "during [the] quarter", "in [the] summer"
learned(T, within('DATE'), 0.064, 0.02) :- prefix(T, th), prev(T, U), shape(U, x),
    \+ class(U, time_phrase_first), \+ (next(T, V), class(V, time_phrase_first)).
% 25 of 375 in training: "[all] last", "[the] past"
learned(T, within('DATE'), 0.067, 0.04) :- next(T, U), suffix(U, ast).
% 358 of 1649 in training: "- [quarter] net", "speech [Wednesday] night"
learned(T, within('DATE'), 0.217, 0.02) :- prefix(T, U), memberchk(U, [cu, ni, qu, we]).
% 6 of 109 in training: "[from] now", "[right] now"
learned(T, within('DATE'), 0.055, 0.06) :- class(T, usually_lower_case), next(T, U),
    class(U, vague_time), \+ class(U, modifier).
% 653 of 1315 in training: "Earlier [yesterday] ,", "here [Friday] ."
learned(T, within('DATE'), 0.497, 0.02) :- class(T, time_related), suffix(T, y),
    \+ (prev(T, U), class(U, time_word)), \+ (next(T, V), class(V, time_word)).
% 11 of 21 in training: "Oct. [23] .", "Oct. [23] sniper"
learned(T, within('DATE'), 0.524, 0.18) :- letterless(T, '23'), \+ class(T, time_phrase_first).
% 41 of 46 in training: "[100] days ago", "[41] years ago"
learned(T, within('DATE'), 0.891, 0.04) :- class(T, numeral), next(T, U), next(U, V),
    word(V, ago).
% 10 of 165 in training: "[from] today", "[late] yesterday"
learned(T, within('DATE'), 0.061, 0.03) :- next(T, U), class(U, relative_day).
% 22 of 358 in training: "By the [mid]", "by the [end]"
learned(T, within('DATE'), 0.061, 0.06) :- prev(T, U), class(U, usually_lower_case), prev(U, V),
    word(V, by).
% 35 of 156 in training: "9 [/] 18", "Tuesday [morning] ,"
learned(T, within('DATE'), 0.224, 0.01) :- word(T, U), memberchk(U, [/, morning, weeks]).
% 63 of 900 in training: "[Friday] that", "[month] that"
learned(T, within('DATE'), 0.07, 0.04) :- next(T, U), suffix(U, hat).
% 223 of 240 in training: "`` [Today] is a", "in [today] 's editions"
learned(T, within('DATE'), 0.929, 0.02) :- suffix(T, day), next(T, U), next(U, V), shape(V, x),
    \+ (prev(T, W), class(W, time_related)).
% 12 of 350 in training: "attributed its [fourth]", "for its [third]"
learned(T, within('DATE'), 0.034, 0.02) :- prev(T, U), word(U, its), prev(U, V),
    class(V, usually_lower_case).
% 12 of 135 in training: "before [03] /", "for [9] /"
learned(T, within('DATE'), 0.089, 0.02) :- flag(T, all_digits), behind(T, U),
    class(U, preposition), \+ class(T, time_phrase).

%% Rules for opens('DURATION')

% 225 of 3596 in training: "In [the]", "in [3]"
learned(T, opens('DURATION'), 0.063, 0.82) :- prev(T, U), word(U, V),
    memberchk(V, ['(', for, in, spent, takes]).
% 29 of 284 in training: "paid for [the]", "us for [a]"
learned(T, opens('DURATION'), 0.102, 1.52) :- class(T, determiner), prev(T, U), word(U, for),
    prev(U, V), shape(V, x).
% 37 of 314 in training: "investors in [the] weeks ahead", "turned up [three] hours late"
learned(T, opens('DURATION'), 0.118, 0.84) :- prev(T, U), prev(U, V),
    class(V, usually_lower_case), next(T, W), class(W, time_phrase_last), next(W, X),
    class(X, time_related).
% 52 of 256 in training: "[10] –", "[one] -"
learned(T, opens('DURATION'), 0.203, 1.2) :- class(T, time_phrase), next(T, U), shape(U, -).
% 7 of 495 in training: "been [10]", "been [exactly]"
learned(T, opens('DURATION'), 0.014, 1.67) :- prev(T, U), word(U, V),
    memberchk(V, [been, last]).
% 201 of 1508 in training: "its been [10] yrs", "spent about [five] hours"
learned(T, opens('DURATION'), 0.133, 0.41) :- prev(T, U), prev(U, V),
    class(V, usually_lower_case), next(T, W), class(W, time_phrase_last),
    class(W, usually_lower_case).
% 77 of 170 in training: "In [the] first nine", "after [10] – 14"
learned(T, opens('DURATION'), 0.453, 0.63) :- prev(T, U), class(U, preposition), next(T, V),
    next(V, W), class(W, modifier), ahead(T, X), class(X, time_unit).
% 20 of 502 in training: "follows [months] of", "for [millennia] ."
learned(T, opens('DURATION'), 0.04, 0.88) :- class(T, plural_unit).
% 83 of 922 in training: "In [the] first nine", "for [two] and a"
learned(T, opens('DURATION'), 0.09, 0.56) :- class(T, usually_lower_case), prev(T, U),
    class(U, preposition), next(T, V), next(V, W), class(W, modifier).
% 12 of 141 in training: "just [months] ago", "last [6] months"
learned(T, opens('DURATION'), 0.085, 1.07) :- prev(T, U), suffix(U, st), next(T, V),
    class(V, time_phrase).
% 90 of 647 in training: "for [a]", "for [the]"
learned(T, opens('DURATION'), 0.139, 0.47) :- class(T, time_phrase_first), ahead(T, U),
    class(U, singular_unit), \+ (prev(T, V), class(V, time_related)).
% 8 of 344 in training: "[the] fiscal", "[the] whole"
learned(T, opens('DURATION'), 0.023, 1.43) :- next(T, U), class(U, period_adjective).
% 147 of 2805 in training: "For [the]", "last [6]"
learned(T, opens('DURATION'), 0.052, 0.37) :- prev(T, U), suffix(U, V),
    memberchk(V, [or, st]).
% 65 of 949 in training: "[one] - year", "[the] entire month"
learned(T, opens('DURATION'), 0.068, 0.63) :- next(T, U), next(U, V), class(V, singular_unit).
% 234 of 4289 in training: ", [one] year", "took [30] secs"
learned(T, opens('DURATION'), 0.055, 0.35) :- class(T, numeral).
% 6 of 777 in training: "was sunny [all]", "was thursday [all]"
learned(T, opens('DURATION'), 0.008, 1.43) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [she, was]).
% 16 of 94 in training: "[early] next", "[the] next"
learned(T, opens('DURATION'), 0.17, 1.57) :- next(T, U), suffix(U, xt).
% 3 of 158 in training: "( [2h]", "( [45]"
learned(T, opens('DURATION'), 0.019, 0.96) :- prev(T, U), shape(U, '(').
% 13 of 48 in training: "[130] million years", "[about] two years"
learned(T, opens('DURATION'), 0.271, 1.08) :- next(T, U), class(U, numeral), next(U, V),
    word(V, years), \+ class(U, time_phrase_first).
% 17 of 147 in training: "[3] + years", "[about] two years"
learned(T, opens('DURATION'), 0.116, 0.8) :- next(T, U), next(U, V), word(V, years).
% 73 of 236 in training: "for [one] minute", "in [ten] minutes"
learned(T, opens('DURATION'), 0.309, 0.73) :- class(T, number_word), behind(T, U),
    class(U, preposition).
% 21 of 750 in training: "after [several] quarters", "thursday [all] day"
learned(T, opens('DURATION'), 0.028, 0.72) :- class(T, quantifier).
% 30 of 993 in training: "waited [five]", "within [two]"
learned(T, opens('DURATION'), 0.03, 0.86) :- prev(T, U), suffix(U, V),
    memberchk(V, [hin, kes, ted]).
% 21 of 2522 in training: "[800,000] years of", "[several] quarters of"
learned(T, opens('DURATION'), 0.008, 0.63) :- next(T, U), next(U, V), word(V, of).
% 55 of 1793 in training: "gained in [each]", "losses in [the]"
learned(T, opens('DURATION'), 0.031, 0.36) :- prev(T, U), word(U, in), prev(U, V), shape(V, x).
% 16 of 92 in training: "[early] next", "[the] next"
learned(T, opens('DURATION'), 0.174, 1.11) :- next(T, U), word(U, next).
% 2 of 13 in training: "throughout [the]"
learned(T, opens('DURATION'), 0.154, 1.76) :- prev(T, U), word(U, throughout).
% 410 of 3755 in training: ", [a] day", "[Three] days"
learned(T, opens('DURATION'), 0.109, 0.13) :- class(T, time_phrase_first).
% 9 of 63 in training: "for [four] days", "past [four] years"
learned(T, opens('DURATION'), 0.143, 1.1) :- prefix(T, fo), behind(T, U), class(U, preposition).
% 9 of 151 in training: ", [21]", ", [less]"
learned(T, opens('DURATION'), 0.06, 0.71) :- class(T, time_phrase), prev(T, U), shape(U, ',').
% 44 of 365 in training: "for [an]", "for [the]"
learned(T, opens('DURATION'), 0.121, 0.45) :- class(T, determiner), prev(T, U), word(U, for).
% 32 of 5288 in training: "over [the]"
learned(T, opens('DURATION'), 0.006, 0.39) :- prev(T, U), word(U, V),
    memberchk(V, [',', over]).
% 120 of 1646 in training: "[exactly] one year", "[fourth] - quarter"
learned(T, opens('DURATION'), 0.073, 0.2) :- next(T, U), next(U, V), shape(V, x), ahead(T, W),
    class(W, singular_unit).
% 49 of 224 in training: "[the] first nine", "[the] past two"
learned(T, opens('DURATION'), 0.219, 0.42) :- class(T, determiner), next(T, U), next(U, V),
    class(V, numeral).
% 53 of 1183 in training: "[one] -", "[six] -"
learned(T, opens('DURATION'), 0.045, 0.37) :- next(T, U), shape(U, -).
% 108 of 3693 in training: "[6] yrs", "a [45] -"
learned(T, opens('DURATION'), 0.029, 0.19) :- flag(T, has_digit).
% 24 of 506 in training: "[a] year", "[the] year"
learned(T, opens('DURATION'), 0.047, 0.3) :- next(T, U), word(U, V),
    memberchk(V, [')', decade, year]).
% 174 of 231 in training: "after [five]", "in [a]"
learned(T, opens('DURATION'), 0.753, 0.23) :- prev(T, U), class(U, preposition), ahead(T, V),
    class(V, plural_unit).
% 42 of 2914 in training: "after [500]", "over [three]"
learned(T, opens('DURATION'), 0.014, 0.31) :- prev(T, U), suffix(U, er).
% 70 of 1410 in training: "[nine] -", "[one] -"
learned(T, opens('DURATION'), 0.05, 0.32) :- next(T, U), word(U, V),
    memberchk(V, [-, month, than]).
% 7 of 52 in training: "[days] of", "[weeks] the"
learned(T, opens('DURATION'), 0.135, 0.46) :- class(T, time_phrase_last), suffix(T, s),
    next(T, U), class(U, modifier).
% 61 of 141 in training: "[1] hr", "[three] hours"
learned(T, opens('DURATION'), 0.433, 0.33) :- class(T, time_phrase_first), next(T, U),
    class(U, short_unit), shape(U, x).
% 19 of 33 in training: "within [a]"
learned(T, opens('DURATION'), 0.576, 0.59) :- prev(T, U), word(U, within).
% 20 of 482 in training: "within [a]"
learned(T, opens('DURATION'), 0.041, 0.48) :- prev(T, U), suffix(U, in).
% 37 of 853 in training: "been [10] yrs", "what [40] years"
learned(T, opens('DURATION'), 0.043, 0.45) :- suffix(T, '0').
% 11 of 531 in training: "[the] nine"
learned(T, opens('DURATION'), 0.021, 0.86) :- next(T, U), suffix(U, ne).
% 2 of 158 in training: "[15m] )", "[2h] )"
learned(T, opens('DURATION'), 0.013, 0.91) :- next(T, U), shape(U, ')').
% 3 of 4 in training: "( [2h] )", "in [5h]"
learned(T, opens('DURATION'), 0.75, 1.3) :- class(T, joined_duration).
% 14 of 244 in training: "a [45] -", "was [45] mins"
learned(T, opens('DURATION'), 0.057, 1.16) :- prefix(T, '4').
% 13 of 55 in training: "for [45] minutes", "least [several] years"
learned(T, opens('DURATION'), 0.236, 0.57) :- word(T, U), memberchk(U, ['45', several]).
% 9 of 528 in training: "million in [the]", "million through [the]"
learned(T, opens('DURATION'), 0.017, 0.76) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [decline, million]).
% 146 of 2319 in training: "been [exactly] one", "in [fourth] -"
learned(T, opens('DURATION'), 0.063, 0.08) :- ahead(T, U), class(U, singular_unit).
% 30 of 272 in training: "For [weeks] the", "In [the] fiscal"
learned(T, opens('DURATION'), 0.11, 0.32) :- class(T, time_related), prev(T, U), shape(U, 'Xx'),
    next(T, V), class(V, modifier).
% 3 of 63 in training: "( [2h] )", "in [5h]"
learned(T, opens('DURATION'), 0.048, 0.79) :- shape(T, dx).
% 62 of 223 in training: "[15] minutes", "[three] hours"
learned(T, opens('DURATION'), 0.278, 0.28) :- next(T, U), class(U, short_unit).
% 68 of 14777 in training: "[fourth] -", "[nine] -"
learned(T, opens('DURATION'), 0.005, 0.16) :- next(T, U), flag(U, punctuation).
% 9 of 5161 in training: ", [21]", ", [less]"
learned(T, opens('DURATION'), 0.002, 0.35) :- prev(T, U), shape(U, ',').
% 43 of 2271 in training: "for [a] long", "for [a] while"
learned(T, opens('DURATION'), 0.019, 0.14) :- form(T, U), memberchk(U, [a, fourth]).
% 13 of 52 in training: "for [45] minutes", "least [several] years"
learned(T, opens('DURATION'), 0.25, 0.46) :- form(T, U), memberchk(U, ['45', several]).
% 12 of 99 in training: "a [30] -", "the [past] 20"
learned(T, opens('DURATION'), 0.121, 0.3) :- form(T, U), memberchk(U, ['30', past]).
% 3 of 299 in training: "[a] decade", "[past] decade"
learned(T, opens('DURATION'), 0.01, 0.36) :- next(T, U), suffix(U, de).
% 41 of 1089 in training: "Just [over]", "only [six]"
learned(T, opens('DURATION'), 0.038, 0.12) :- prev(T, U), class(U, approximator).
% 20 of 570 in training: "and Tanzania [last]", "spent his [last]"
learned(T, opens('DURATION'), 0.035, 0.11) :- class(T, relative), prev(T, U), prev(U, V),
    shape(V, x).
% 3 of 36 in training: "a [fourth] -", "in [fourth] -"
learned(T, opens('DURATION'), 0.083, 0.44) :- prefix(T, four).
% 12 of 998 in training: "for [seven] days", "least [several] years"
learned(T, opens('DURATION'), 0.012, 0.75) :- prefix(T, se).
% 61 of 150 in training: "[1] hr", "[three] hours"
learned(T, opens('DURATION'), 0.407, 0.13) :- class(T, time_phrase_first), next(T, U),
    class(U, short_unit).
% 6 of 19 in training: "a [45] -", "was [45] mins"
learned(T, opens('DURATION'), 0.316, 0.69) :- letterless(T, '45').
% 28 of 13510 in training: "for [weeks] .", "in [years] ."
learned(T, opens('DURATION'), 0.002, 0.12) :- suffix(T, s).
% 11 of 157 in training: "[less] than", "[more] than"
learned(T, opens('DURATION'), 0.07, 0.29) :- next(T, U), suffix(U, han).
% 66 of 22526 in training: "[Eight] trading", "up [all] night"
learned(T, opens('DURATION'), 0.003, 0.14) :- prefix(T, U), memberchk(U, [a, e, p, s]).
% 52 of 310 in training: "[ten] minutes", "[three] days"
learned(T, opens('DURATION'), 0.168, 0.15) :- class(T, number_word), prefix(T, t), next(T, U),
    class(U, usually_lower_case).
% 12 of 1196 in training: "[5] 1", "[the] 15"
learned(T, opens('DURATION'), 0.01, 0.12) :- next(T, U), class(U, day_number).
% 13 of 174 in training: "in [four] weeks", "in [fourth] -"
learned(T, opens('DURATION'), 0.075, 0.09) :- prefix(T, fou).
% 20 of 100 in training: "about [five] hours", "for [five] nights"
learned(T, opens('DURATION'), 0.2, 0.06) :- word(T, U), memberchk(U, [five, past]).
% 27 of 3755 in training: "( [2h] )", "follows [months] of"
learned(T, opens('DURATION'), 0.007, 0.03) :- class(T, time_phrase_last).
% 7 of 705 in training: "million in [the]", "million through [the]"
learned(T, opens('DURATION'), 0.01, 0.19) :- prev(T, U), prev(U, V), class(V, multiplier).
% 14 of 1683 in training: "in [four] weeks", "in [fourth] -"
learned(T, opens('DURATION'), 0.008, 0.04) :- prefix(T, fo).
% 9 of 2529 in training: "practises [two]", "takes [90]"
learned(T, opens('DURATION'), 0.004, 0.03) :- prev(T, U), suffix(U, es).

%% Rules for closes('DURATION')

% 460 of 1521 in training: "five [days] and", "ten [years] ."
learned(T, closes('DURATION'), 0.302, 0.46) :- class(T, time_unit).
% 278 of 335 in training: "5 [mins]", "two [months]"
learned(T, closes('DURATION'), 0.83, 1.2) :- class(T, time_phrase_last), shape(T, x), prev(T, U),
    class(U, numeral).
% 58 of 436 in training: "- [year] war", "a [year] the"
learned(T, closes('DURATION'), 0.133, 0.74) :- form(T, U), memberchk(U, [week, year]).
% 320 of 502 in training: "five [weeks] .", "two [months] ."
learned(T, closes('DURATION'), 0.637, 0.49) :- class(T, plural_unit).
% 467 of 4080 in training: "a [week] that", "ten [years] ."
learned(T, closes('DURATION'), 0.114, 0.25) :- class(T, time_word).
% 55 of 745 in training: "a [week] that", "five [weeks] ."
learned(T, closes('DURATION'), 0.074, 0.71) :- prefix(T, we).
% 14 of 587 in training: "[months] ended Aug.", "[year] ended March"
learned(T, closes('DURATION'), 0.024, 1.32) :- next(T, U), next(U, V), class(V, month).
% 140 of 1019 in training: "- [year] plan", "third [quarter] ,"
learned(T, closes('DURATION'), 0.137, 0.39) :- class(T, singular_unit).
% 16 of 2695 in training: "[days] to", "[months] to"
learned(T, closes('DURATION'), 0.006, 1.14) :- next(T, U), word(U, to).
% 468 of 3755 in training: "five [days] and", "ten [years] ."
learned(T, closes('DURATION'), 0.125, 0.21) :- class(T, time_phrase_last).
% 47 of 324 in training: "[months] a", "[years] of"
learned(T, closes('DURATION'), 0.145, 0.55) :- class(T, time_phrase_last), next(T, U),
    class(U, modifier).
% 55 of 188 in training: "a [week] that", "five [weeks] ."
learned(T, closes('DURATION'), 0.293, 0.68) :- prefix(T, wee).
% 53 of 9792 in training: "- [month]", "- [quarter]"
learned(T, closes('DURATION'), 0.005, 0.79) :- prev(T, U), flag(U, punctuation).
% 14 of 278 in training: "a [half] .", "a [while] ."
learned(T, closes('DURATION'), 0.05, 0.64) :- class(T, period).
% 94 of 102 in training: "[months] .", "[weeks] ."
learned(T, closes('DURATION'), 0.922, 0.85) :- class(T, plural_unit), next(T, U), shape(U, '.'),
    behind(T, V), class(V, preposition).
% 9 of 71 in training: "[period] .", "[while] ."
learned(T, closes('DURATION'), 0.127, 0.64) :- class(T, period), next(T, U), flag(U, punctuation).
% 87 of 1065 in training: "a [decade] .", "three [quarters] ."
learned(T, closes('DURATION'), 0.082, 0.52) :- class(T, time_related), next(T, U), shape(U, '.'),
    \+ (prev(T, V), class(V, time_phrase_first)).
% 35 of 122 in training: "several [quarters] of", "three [hours] late"
learned(T, closes('DURATION'), 0.287, 0.71) :- class(T, time_phrase_last), prev(T, U),
    class(U, time_phrase_first), next(T, V), class(V, modifier).
% 45 of 767 in training: "- [minute] call", "- [year] Reuters"
learned(T, closes('DURATION'), 0.059, 0.61) :- shape(T, x), prev(T, U), shape(U, -),
    \+ (next(T, V), class(V, time_related)).
% 38 of 114 in training: "recent [weeks] .", "two [weeks] ,"
learned(T, closes('DURATION'), 0.333, 0.78) :- word(T, U), memberchk(U, [old, weeks]).
% 14 of 196 in training: "a [half]", "a [while]"
learned(T, closes('DURATION'), 0.071, 0.64) :- class(T, period), prev(T, U),
    class(U, usually_lower_case).
% 160 of 1049 in training: "[weeks] .", "[years] ."
learned(T, closes('DURATION'), 0.153, 0.29) :- class(T, time_related), next(T, U), shape(U, '.'),
    \+ class(T, modifier).
% 257 of 501 in training: "several [quarters] of", "ten [years] ."
learned(T, closes('DURATION'), 0.513, 0.25) :- class(T, time_unit), behind(T, U),
    class(U, preposition).
% 32 of 129 in training: "the 18th [century]", "the third [quarter]"
learned(T, closes('DURATION'), 0.248, 0.82) :- class(T, time_unit), prev(T, U), prev(U, V),
    word(V, the).
% 14 of 195 in training: "a [half]", "a [while]"
learned(T, closes('DURATION'), 0.072, 0.51) :- class(T, period), prev(T, U),
    class(U, usually_lower_case), \+ class(U, time_phrase_first).
% 33 of 811 in training: "six - [year]", "two - [year]"
learned(T, closes('DURATION'), 0.041, 0.65) :- prev(T, U), prev(U, V), class(V, number_word).
% 24 of 476 in training: "all [night]", "few [days]"
learned(T, closes('DURATION'), 0.05, 0.76) :- prev(T, U), class(U, quantifier), shape(U, x),
    \+ class(T, modifier).
% 23 of 1436 in training: "+ [years]", "[Quarterly]"
learned(T, closes('DURATION'), 0.016, 0.51) :- class(T, time_phrase_last),
    \+ (prev(T, U), class(U, time_related)).
% 37 of 2383 in training: "a [day]", "a [decade]"
learned(T, closes('DURATION'), 0.016, 0.28) :- prev(T, U), word(U, a).
% 53 of 1074 in training: "over three [years]", "than a [decade]"
learned(T, closes('DURATION'), 0.049, 0.41) :- prev(T, U), prev(U, V), class(V, approximator).
% 91 of 532 in training: "[minute] walk", "[year] cost"
learned(T, closes('DURATION'), 0.171, 0.22) :- class(T, singular_unit), next(T, U),
    class(U, usually_lower_case).
% 280 of 2744 in training: "5 [mins]", "two [months]"
learned(T, closes('DURATION'), 0.102, 0.23) :- shape(T, x), prev(T, U), class(U, numeral).
% 281 of 4266 in training: "5 [mins]", "two [months]"
learned(T, closes('DURATION'), 0.066, 0.21) :- prev(T, U), class(U, numeral).
% 78 of 354 in training: "27 - [year] Reuters", "of an [hour] ."
learned(T, closes('DURATION'), 0.22, 0.29) :- class(T, singular_unit), prev(T, U), prev(U, V),
    class(V, time_related), \+ (next(T, W), class(W, time_related)).
% 94 of 226 in training: "- [minute] call", "20 [mins] for"
learned(T, closes('DURATION'), 0.416, 0.36) :- class(T, short_unit).
% 8 of 27 in training: "[quarter] ended", "[year] ended"
learned(T, closes('DURATION'), 0.296, 0.69) :- next(T, U), word(U, ended).
% 170 of 531 in training: "seven [days]", "two [months]"
learned(T, closes('DURATION'), 0.32, 0.34) :- prev(T, U), class(U, numeral), behind(T, V),
    class(V, preposition).
% 18 of 2751 in training: "[days] after", "[weeks] after"
learned(T, closes('DURATION'), 0.007, 0.32) :- next(T, U), suffix(U, er).
% 7 of 456 in training: "fifteen [minutes]", "twenty [years]"
learned(T, closes('DURATION'), 0.015, 0.67) :- prev(T, U), suffix(U, V),
    memberchk(V, [een, nty]).
% 22 of 2028 in training: "[weeks] before Easter", "[year] ended Jan."
learned(T, closes('DURATION'), 0.011, 0.3) :- next(T, U), next(U, V), class(V, time_name).
% 40 of 59 in training: "20 - [minute] walk", "27 - [year] Reuters"
learned(T, closes('DURATION'), 0.678, 0.36) :- class(T, singular_unit), prev(T, U), prev(U, V),
    class(V, numeral), \+ (next(T, W), class(W, time_related)).
% 4 of 41 in training: "[days] later", "[hour] later"
learned(T, closes('DURATION'), 0.098, 0.77) :- next(T, U), word(U, later).
% 20 of 1045 in training: "14 ) [days]", "52 - [week]"
learned(T, closes('DURATION'), 0.019, 0.43) :- prev(T, U), prev(U, V), shape(V, dd).
% 11 of 2755 in training: "[day] waiting", "[year] ending"
learned(T, closes('DURATION'), 0.004, 0.36) :- next(T, U), suffix(U, ng).
% 99 of 699 in training: "three [months]", "two [months]"
learned(T, closes('DURATION'), 0.142, 0.28) :- prefix(T, m), prev(T, U), class(U, numeral).
% 6 of 998 in training: "a [second] I", "four [seconds] faster"
learned(T, closes('DURATION'), 0.006, 0.42) :- prefix(T, se).
% 6 of 625 in training: "weeks [ahead] .", "years [ago] ."
learned(T, closes('DURATION'), 0.01, 0.37) :- class(T, offset).
% 72 of 218 in training: "- [week] trading", "seven [days] ."
learned(T, closes('DURATION'), 0.33, 0.19) :- word(T, U), memberchk(U, [century, days, week]).
% 61 of 6209 in training: "[day] in", "[decade] after"
learned(T, closes('DURATION'), 0.01, 0.11) :- next(T, U), class(U, preposition).
% 205 of 3575 in training: "fiscal [year] ended", "two [years] ."
learned(T, closes('DURATION'), 0.057, 0.08) :- prefix(T, U), memberchk(U, [d, y]).
% 125 of 160 in training: "[days] .", "[months] ."
learned(T, closes('DURATION'), 0.781, 0.16) :- class(T, plural_unit), next(T, U), shape(U, '.').
% 10 of 2586 in training: "[day] waiting", "[year] ending"
learned(T, closes('DURATION'), 0.004, 0.18) :- next(T, U), suffix(U, ing).
% 7 of 4555 in training: "between [two] to", "or [so] ,"
learned(T, closes('DURATION'), 0.002, 0.16) :- suffix(T, o).
% 70 of 385 in training: "five [days] and", "seven [days] ."
learned(T, closes('DURATION'), 0.182, 0.09) :- prefix(T, da).
% 40 of 94195 in training: ") [days]", "years [ago]"
learned(T, closes('DURATION'), 0.0, 0.04) :- \+ (prev(T, U), class(U, modifier)).
% 58 of 1218 in training: "- [year]", "twenty [minutes]"
learned(T, closes('DURATION'), 0.048, 0.05) :- prev(T, U), word(U, V),
    memberchk(V, [-, '40', twenty]).
% 62 of 142 in training: "[day] bankers", "[days] send"
learned(T, closes('DURATION'), 0.437, 0.06) :- class(T, time_unit), prefix(T, d),
    \+ class(T, time_phrase_first), \+ (next(T, U), class(U, time_related)).
% 122 of 475 in training: "a [month] .", "two [months] ."
learned(T, closes('DURATION'), 0.257, 0.06) :- class(T, time_phrase_last), prefix(T, m).
% 129 of 906 in training: "- [year] tenure", "of [years] ."
learned(T, closes('DURATION'), 0.142, 0.03) :- prefix(T, U), memberchk(U, [ce, ye]).

%% Rules for within('DURATION')

% 1197 of 6921 in training: "for [almost] two", "the [next] four"
learned(T, within('DURATION'), 0.173, 0.38) :- class(T, time_phrase).
% 261 of 394 in training: "first [nine]", "the [first]"
learned(T, within('DURATION'), 0.662, 1.21) :- prev(T, U), class(U, modifier), ahead(T, V),
    class(V, plural_unit).
% 131 of 180 in training: "[14] hour", "for [one] minute"
learned(T, within('DURATION'), 0.728, 1.65) :- class(T, time_phrase), ahead(T, U),
    class(U, short_unit).
% 340 of 548 in training: "a [two] -", "comes [two] weeks"
learned(T, within('DURATION'), 0.62, 1.07) :- class(T, numeral), ahead(T, U),
    class(U, time_phrase_last).
% 36 of 9041 in training: "[about] a", "[than] a"
learned(T, within('DURATION'), 0.004, 1.31) :- next(T, U), class(U, determiner).
% 180 of 389 in training: "back after [4]", "computers for [the]"
learned(T, within('DURATION'), 0.463, 0.74) :- prev(T, U), class(U, preposition), prev(U, V),
    shape(V, x), ahead(T, W), class(W, time_unit).
% 533 of 1282 in training: "3 [+] years", "the [first] nine"
learned(T, within('DURATION'), 0.416, 0.41) :- ahead(T, U), class(U, plural_unit).
% 483 of 1521 in training: "- [week] trading", "five [years] ."
learned(T, within('DURATION'), 0.318, 0.39) :- class(T, time_unit).
% 485 of 3755 in training: "21 [days] apart", "five [days] and"
learned(T, within('DURATION'), 0.129, 0.39) :- class(T, time_phrase_last).
% 750 of 6831 in training: "all [weekend]", "six [months]"
learned(T, within('DURATION'), 0.11, 0.28) :- prev(T, U), class(U, time_phrase).
% 773 of 3601 in training: "paint [48] hrs", "the [first] nine"
learned(T, within('DURATION'), 0.215, 0.25) :- ahead(T, U), class(U, time_unit).
% 55 of 765 in training: "it up [a]", "over the [next]"
learned(T, within('DURATION'), 0.072, 1.73) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [it, over, within]).
% 223 of 3450 in training: "a [decade]", "a [two]"
learned(T, within('DURATION'), 0.065, 0.41) :- prev(T, U), word(U, V),
    memberchk(V, [a, for]).
% 330 of 502 in training: "30 [days] before", "two [weeks] after"
learned(T, within('DURATION'), 0.657, 0.47) :- class(T, plural_unit).
% 26 of 176 in training: "[the] nine"
learned(T, within('DURATION'), 0.148, 1.95) :- next(T, U), word(U, V),
    memberchk(V, [long, nine, so]).
% 7 of 177 in training: "up [a]", "up [to]"
learned(T, within('DURATION'), 0.04, 2.44) :- prev(T, U), word(U, up).
% 552 of 94163 in training: "coming [days] .", "two [to] three"
learned(T, within('DURATION'), 0.006, 0.18) :- \+ class(T, modifier).
% 387 of 3279 in training: "doses , [21]", "of the [30]"
learned(T, within('DURATION'), 0.118, 0.28) :- prev(T, U), prev(U, V),
    class(V, usually_lower_case), ahead(T, W), class(W, time_phrase_last),
    \+ class(U, time_phrase).
% 100 of 1074 in training: "over the [next]", "than an [hour]"
learned(T, within('DURATION'), 0.093, 0.83) :- prev(T, U), prev(U, V), class(V, approximator).
% 24 of 769 in training: "[-] long meeting", "[ago] was hemorrhaging"
learned(T, within('DURATION'), 0.031, 0.67) :- next(T, U), next(U, V),
    class(V, usually_lower_case), behind(T, W), class(W, time_unit).
% 156 of 5407 in training: "almost [two] years", "next [two] years"
learned(T, within('DURATION'), 0.029, 0.46) :- word(T, U), memberchk(U, [an, and, century, half,
    past, to, two, weeks]).
% 18 of 258 in training: "[a] moment", "[year] term"
learned(T, within('DURATION'), 0.07, 0.95) :- next(T, U), class(U, period).
% 188 of 5405 in training: "in [the]", "two [weeks]"
learned(T, within('DURATION'), 0.035, 0.39) :- prev(T, U), word(U, V),
    memberchk(V, [in, of, over, than, two]).
% 337 of 423 in training: "for [six] months", "in [6] weeks"
learned(T, within('DURATION'), 0.797, 0.34) :- ahead(T, U), class(U, plural_unit), behind(T, V),
    class(V, preposition).
% 97 of 1089 in training: "nearly [an]", "than [an]"
learned(T, within('DURATION'), 0.089, 0.77) :- prev(T, U), class(U, approximator).
% 40 of 589 in training: "[first] nine", "[minutes] long"
learned(T, within('DURATION'), 0.068, 1.35) :- next(T, U), suffix(U, V),
    memberchk(V, [des, han, ine, ong]).
% 310 of 500 in training: "[30] days", "[five] weeks"
learned(T, within('DURATION'), 0.62, 0.43) :- next(T, U), class(U, plural_unit).
% 29 of 188 in training: "[months] each", "[months] of"
learned(T, within('DURATION'), 0.154, 1.48) :- prefix(T, mo), next(T, U), class(U, time_related).
% 59 of 2923 in training: "[four] to five", "[the] next two"
learned(T, within('DURATION'), 0.02, 0.77) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [five, hour, to, two]).
% 37 of 107 in training: "14 [)]", "14 [months]"
learned(T, within('DURATION'), 0.346, 1.8) :- prev(T, U), word(U, V),
    memberchk(V, ['14', '45', throughout, within]).
% 104 of 1202 in training: "about [5] 1", "in [3] days"
learned(T, within('DURATION'), 0.087, 0.61) :- class(T, day_number).
% 202 of 239 in training: "for [six] months", "the [three] months"
learned(T, within('DURATION'), 0.845, 0.69) :- class(T, number_word), ahead(T, U),
    class(U, time_phrase_last).
% 151 of 7351 in training: "first [two] years", "more [than] a"
learned(T, within('DURATION'), 0.021, 0.26) :- form(T, U), memberchk(U, [a, and, more, than, to,
    two]).
% 104 of 5369 in training: "- [day] bankers", "21 [days] apart"
learned(T, within('DURATION'), 0.019, 0.44) :- prefix(T, U), memberchk(U, [d, e]).
% 141 of 487 in training: "[and] 39 minutes", "[next] three quarters"
learned(T, within('DURATION'), 0.29, 0.43) :- next(T, U), next(U, V), class(V, plural_unit).
% 97 of 226 in training: "- [minute] call", "an [hr]"
learned(T, within('DURATION'), 0.429, 0.73) :- class(T, short_unit).
% 19 of 396 in training: "[(] 14", "[to] 18"
learned(T, within('DURATION'), 0.048, 1.33) :- next(T, U), flag(U, all_digits), behind(T, V),
    class(V, preposition).
% 267 of 358 in training: "first [nine]", "first [two]"
learned(T, within('DURATION'), 0.746, 0.36) :- class(T, modifier), prev(T, U),
    class(U, time_related), ahead(T, V), class(V, plural_unit).
% 460 of 3711 in training: "one [day]", "two [-]"
learned(T, within('DURATION'), 0.124, 0.24) :- prev(T, U), class(U, time_phrase_first).
% 64 of 547 in training: "[nine] months ,", "[two] weeks ,"
learned(T, within('DURATION'), 0.117, 0.67) :- class(T, time_related), next(T, U),
    class(U, time_related), next(U, V), shape(V, ',').
% 46 of 8621 in training: "like [an] hour", "wait [at] least"
learned(T, within('DURATION'), 0.005, 0.69) :- prefix(T, a).
% 30 of 49 in training: "[-] hour", "[a] decade"
learned(T, within('DURATION'), 0.612, 0.91) :- next(T, U), word(U, V),
    memberchk(V, [decade, decades, hour]).
% 57 of 2383 in training: "for [a] while", "than [a] month"
learned(T, within('DURATION'), 0.024, 0.47) :- word(T, a).
% 62 of 235 in training: "a [two] -"
learned(T, within('DURATION'), 0.264, 0.45) :- class(T, time_related),
    class(T, usually_lower_case), prev(T, U), word(U, a),
    \+ (next(T, V), class(V, time_phrase_last)).
% 18 of 185 in training: "- [year] term", "waited [a] moment"
learned(T, within('DURATION'), 0.097, 0.74) :- class(T, usually_lower_case), next(T, U),
    class(U, period), \+ (prev(T, V), class(V, time_phrase_first)).
% 18 of 2755 in training: "[the] following", "[year] ending"
learned(T, within('DURATION'), 0.007, 0.97) :- next(T, U), suffix(U, ng).
% 63 of 216 in training: "- [day] bankers", "a [day] after"
learned(T, within('DURATION'), 0.292, 0.76) :- form(T, U), memberchk(U, [century, day, old, weeks]).
% 115 of 2674 in training: "been waiting [2]", "youth what [40]"
learned(T, within('DURATION'), 0.043, 0.52) :- flag(T, has_digit), prev(T, U), prev(U, V),
    class(V, usually_lower_case).
% 14 of 1010 in training: "day [or]", "year [term]"
learned(T, within('DURATION'), 0.014, 0.56) :- prev(T, U), class(U, singular_unit).
% 97 of 728 in training: "over in [less]", "over the [next]"
learned(T, within('DURATION'), 0.133, 0.52) :- class(T, usually_lower_case), prev(T, U),
    prev(U, V), class(V, approximator).
% 252 of 339 in training: "another [six] months", "past [three] years"
learned(T, within('DURATION'), 0.743, 0.34) :- class(T, modifier), prev(T, U),
    class(U, time_related), next(T, V), class(V, usually_lower_case), ahead(T, W),
    class(W, plural_unit).
% 104 of 1186 in training: "3 [days]", "5 [1]"
learned(T, within('DURATION'), 0.088, 0.56) :- prev(T, U), class(U, day_number).
% 141 of 351 in training: "for [one] minute", "was [45] mins"
learned(T, within('DURATION'), 0.402, 0.41) :- ahead(T, U), class(U, short_unit).
% 97 of 223 in training: "[-] minute", "[an] hr"
learned(T, within('DURATION'), 0.435, 0.8) :- next(T, U), class(U, short_unit).
% 42 of 750 in training: "a [few] days", "in [more] than"
learned(T, within('DURATION'), 0.056, 0.85) :- class(T, quantifier).
% 13 of 1044 in training: "bombings this [month] of", "of the [18th] century"
learned(T, within('DURATION'), 0.012, 1.2) :- suffix(T, h), prev(T, U), prev(U, V),
    class(V, usually_lower_case), next(T, W), class(W, usually_lower_case),
    \+ class(T, time_phrase_first).
% 43 of 52 in training: "extra [seven] -", "fruitless [eight] -"
learned(T, within('DURATION'), 0.827, 1.14) :- class(T, number_word), ahead(T, U),
    class(U, singular_unit).
% 730 of 2663 in training: "for [a] week", "the [first] nine"
learned(T, within('DURATION'), 0.274, 0.12) :- class(T, modifier), ahead(T, U),
    class(U, time_phrase_last).
% 36 of 136 in training: "five [hours] on", "two [hours] on"
learned(T, within('DURATION'), 0.265, 0.55) :- prev(T, U), class(U, time_phrase_first),
    shape(U, x), next(T, V), class(V, preposition).
% 14 of 36 in training: "million through [the]", "over in [less]"
learned(T, within('DURATION'), 0.389, 0.98) :- prev(T, U), class(U, preposition), prev(U, V),
    class(V, modifier), ahead(T, W), class(W, time_unit), \+ class(U, time_related).
% 14 of 242 in training: "[-] earlier period", "[and] a half"
learned(T, within('DURATION'), 0.058, 0.73) :- next(T, U), next(U, V), class(V, period).
% 9 of 37 in training: "of [the]", "of [this]"
learned(T, within('DURATION'), 0.243, 0.76) :- class(T, modifier), class(T, time_phrase_first),
    prev(T, U), word(U, of).
% 8 of 11 in training: "spent a [couple]", "spent the [whole]"
learned(T, within('DURATION'), 0.727, 2.2) :- prev(T, U), prev(U, V), word(V, spent).
% 466 of 3755 in training: "after [nine] hours", "to [three] weeks"
learned(T, within('DURATION'), 0.124, 0.13) :- class(T, time_phrase_first).
% 21 of 92 in training: "[about] a", "[than] a"
learned(T, within('DURATION'), 0.228, 0.71) :- class(T, time_related), next(T, U),
    class(U, determiner), behind(T, V), class(V, preposition).
% 24 of 1506 in training: "hour [and]", "years [ago]"
learned(T, within('DURATION'), 0.016, 0.39) :- prev(T, U), class(U, time_unit).
% 15 of 390 in training: "[Three] days later", "[fifteen] minutes early"
learned(T, within('DURATION'), 0.038, 1.03) :- next(T, U), next(U, V), class(V, part).
% 39 of 749 in training: "few [days]", "more [than]"
learned(T, within('DURATION'), 0.052, 0.66) :- prev(T, U), class(U, quantifier).
% 9 of 47 in training: "for [most] of", "nine [months] of"
learned(T, within('DURATION'), 0.191, 1.16) :- prev(T, U), shape(U, x), next(T, V), word(V, of),
    ahead(T, W), class(W, time_unit), \+ class(T, time_phrase_first).
% 27 of 217 in training: "within [a]"
learned(T, within('DURATION'), 0.124, 1.17) :- prev(T, U), suffix(U, V),
    memberchk(V, [hin, ost]).
% 14 of 1090 in training: "for at [least] 20 more", "official said [last] week that"
learned(T, within('DURATION'), 0.013, 0.64) :- suffix(T, t), prev(T, U), prev(U, V),
    class(V, usually_lower_case), next(T, W), next(W, X), class(X, modifier).
% 11 of 344 in training: "[the] entire", "[week] trading"
learned(T, within('DURATION'), 0.032, 1.06) :- next(T, U), class(U, period_adjective).
% 23 of 187 in training: "[a] couple", "[months] ended"
learned(T, within('DURATION'), 0.123, 0.74) :- next(T, U), word(U, V),
    memberchk(V, [couple, ended, than]).
% 71 of 4917 in training: "[hour] flight ,", "[nine] months ,"
learned(T, within('DURATION'), 0.014, 0.5) :- next(T, U), next(U, V), shape(V, ',').
% 40 of 67 in training: "bicycles for [70]", "exercised until [90]"
learned(T, within('DURATION'), 0.597, 0.76) :- suffix(T, '0'), prev(T, U), prev(U, V),
    class(V, usually_lower_case), ahead(T, W), class(W, time_unit).
% 6 of 501 in training: "for [up] to", "weeks [or] months"
learned(T, within('DURATION'), 0.012, 1.0) :- form(T, U), memberchk(U, [or, up]).
% 460 of 1512 in training: "[40] seconds", "[one] day"
learned(T, within('DURATION'), 0.304, 0.13) :- next(T, U), class(U, time_unit).
% 20 of 1993 in training: "fruitless [eight] -", "more [than] a"
learned(T, within('DURATION'), 0.01, 1.08) :- suffix(T, U), memberchk(U, [an, ht]).
% 34 of 412 in training: "than [an] hour", "the [past] two"
learned(T, within('DURATION'), 0.083, 0.96) :- form(T, U), memberchk(U, [an, past]).
% 6 of 100 in training: "year [-] earlier", "years [-] old"
learned(T, within('DURATION'), 0.06, 0.97) :- shape(T, -), behind(T, U), class(U, time_phrase).
% 26 of 170 in training: "[two] and a", "[two] to six"
learned(T, within('DURATION'), 0.153, 0.65) :- suffix(T, o), next(T, U), next(U, V),
    class(V, time_phrase).
% 22 of 454 in training: "[the] next"
learned(T, within('DURATION'), 0.048, 0.86) :- next(T, U), suffix(U, V),
    memberchk(V, [ht, xt]).
% 93 of 109 in training: "past two [months]", "the four [days]"
learned(T, within('DURATION'), 0.853, 0.64) :- class(T, time_word), prev(T, U),
    class(U, number_word), prev(U, V), class(V, modifier).
% 243 of 18521 in training: "a [nine] -", "the [nine] months"
learned(T, within('DURATION'), 0.013, 0.23) :- suffix(T, U), memberchk(U, ['5', a, e]).
% 32 of 480 in training: "brb [5] mins", "in [3] -"
learned(T, within('DURATION'), 0.067, 0.6) :- shape(T, d).
% 259 of 11553 in training: "18 [months] .", "nine [months] ,"
learned(T, within('DURATION'), 0.022, 0.25) :- prefix(T, U), memberchk(U, [m, n, w]).
% 3 of 325 in training: "weeks [or] months", "years [or] so"
learned(T, within('DURATION'), 0.009, 1.33) :- word(T, or).
% 185 of 215 in training: "for [six]", "next [five]"
learned(T, within('DURATION'), 0.86, 0.45) :- class(T, number_word), ahead(T, U),
    class(U, time_phrase_last), \+ (prev(T, V), class(V, time_phrase_first)).
% 53 of 65 in training: "130 million [years]", "first two [years]"
learned(T, within('DURATION'), 0.815, 1.07) :- class(T, time_phrase_last), word(T, years),
    prev(T, U), prev(U, V), class(V, time_related).
% 75 of 1506 in training: "about [two] years", "for [two] and"
learned(T, within('DURATION'), 0.05, 0.52) :- suffix(T, U), memberchk(U, [in, le, wo]).
% 110 of 297 in training: "past four [years] .", "past three [years] ,"
learned(T, within('DURATION'), 0.37, 0.53) :- prev(T, U), class(U, number_word), prev(U, V),
    class(V, modifier), \+ (next(T, W), class(W, modifier)).
% 5 of 33 in training: ", about [two]", ", after [ten]"
learned(T, within('DURATION'), 0.152, 0.97) :- class(T, number_word), prev(T, U), prev(U, V),
    shape(V, ',').
% 17 of 917 in training: "[entire] month", "[this] month"
learned(T, within('DURATION'), 0.019, 0.59) :- next(T, U), suffix(U, th).
% 4 of 36 in training: "a [fourth] -", "within [fourteen] ("
learned(T, within('DURATION'), 0.111, 1.0) :- prefix(T, four).
% 64 of 916 in training: "[nine] months ,", "[two] weeks ,"
learned(T, within('DURATION'), 0.07, 0.31) :- next(T, U), class(U, time_related), next(U, V),
    shape(V, ',').
% 4 of 28 in training: "up [to]", "up [two]"
learned(T, within('DURATION'), 0.143, 0.99) :- suffix(T, o), prev(T, U), word(U, up).
% 7 of 29 in training: "a [month] after Qantas", "the [year] ended March"
learned(T, within('DURATION'), 0.241, 0.81) :- class(T, singular_unit), prev(T, U),
    class(U, time_phrase_first), next(T, V), next(V, W), shape(W, 'Xx'), \+ class(V, modifier).
% 21 of 482 in training: "within [a]"
learned(T, within('DURATION'), 0.044, 0.85) :- prev(T, U), suffix(U, in).
% 9 of 433 in training: "export for [much] of", "profit in [each] of"
learned(T, within('DURATION'), 0.021, 0.52) :- suffix(T, h), prev(T, U), prev(U, V),
    class(V, usually_lower_case), next(T, W), class(W, time_related).
% 9 of 66 in training: "for [3] wks", "in [3] days"
learned(T, within('DURATION'), 0.136, 0.93) :- letterless(T, '3').
% 12 of 372 in training: "over [the] following decades", "the [year] ending tomorrow"
learned(T, within('DURATION'), 0.032, 0.61) :- prev(T, U), class(U, time_related), next(T, V),
    suffix(V, ng), next(V, W), class(W, usually_lower_case).
% 110 of 129 in training: "past four [years] .", "past three [years] ,"
learned(T, within('DURATION'), 0.853, 0.5) :- class(T, time_phrase), prev(T, U),
    class(U, number_word), prev(U, V), class(V, modifier), \+ (next(T, W), class(W, modifier)).
% 26 of 288 in training: "over [an]", "over [the]"
learned(T, within('DURATION'), 0.09, 0.49) :- prev(T, U), suffix(U, ver).
% 3 of 146 in training: "She practises [two]", "She waited [a]"
learned(T, within('DURATION'), 0.021, 0.99) :- prev(T, U), prev(U, V), word(V, she).
% 36 of 106 in training: "[first] two years", "[last] 18,000 years"
learned(T, within('DURATION'), 0.34, 0.64) :- next(T, U), class(U, numeral), next(U, V),
    word(V, years).
% 7 of 90 in training: "[a] while", "[the] whole"
learned(T, within('DURATION'), 0.078, 0.88) :- next(T, U), class(U, time_related), suffix(U, le).
% 22 of 39 in training: "the [past] 20", "the [past] two"
learned(T, within('DURATION'), 0.564, 0.57) :- word(T, past), \+ class(T, time_phrase_first).
% 8 of 49 in training: "[year] ended July", "[year] ending June"
learned(T, within('DURATION'), 0.163, 0.54) :- class(T, singular_unit), next(T, U), next(U, V),
    shape(V, 'Xx'), \+ class(U, modifier).
% 87 of 143 in training: "over [the]"
learned(T, within('DURATION'), 0.608, 0.27) :- prev(T, U), class(U, approximator), ahead(T, V),
    class(V, time_phrase_last).
% 10 of 79 in training: "of [the]", "of [this]"
learned(T, within('DURATION'), 0.127, 0.46) :- class(T, time_phrase_first), prev(T, U),
    word(U, of).
% 26 of 46 in training: "nine [months]"
learned(T, within('DURATION'), 0.565, 0.83) :- prev(T, U), word(U, V),
    memberchk(V, [decades, nine]).
% 12 of 319 in training: "[months] ended", "[year] ended"
learned(T, within('DURATION'), 0.038, 0.59) :- next(T, U), suffix(U, V),
    memberchk(V, [ded, nty]).
% 95 of 105 in training: "only [five]", "the [four]"
learned(T, within('DURATION'), 0.905, 0.48) :- class(T, number_word), prev(T, U),
    class(U, modifier), ahead(T, V), class(V, time_phrase_last), \+ class(U, time_phrase_first).
% 55 of 84 in training: "of thirty [years]", "past three [years]"
learned(T, within('DURATION'), 0.655, 0.62) :- word(T, years), prev(T, U), prev(U, V),
    class(V, time_related).
% 9 of 133 in training: "[the] 18th", "[this] month"
learned(T, within('DURATION'), 0.068, 0.45) :- class(T, determiner), next(T, U), suffix(U, th).
% 95 of 6706 in training: "for [two] and", "its [two] -"
learned(T, within('DURATION'), 0.014, 0.23) :- suffix(T, U), memberchk(U, [h, o]).
% 463 of 3692 in training: "[-] week", "[a] month"
learned(T, within('DURATION'), 0.125, 0.08) :- next(T, U), class(U, time_phrase_last).
% 36 of 6090 in training: "in [about] a", "more [than] a"
learned(T, within('DURATION'), 0.006, 0.23) :- class(T, usually_lower_case), prev(T, U),
    class(U, usually_lower_case), next(T, V), class(V, determiner).
% 10 of 146 in training: "fairly [lengthy] period", "waited [a] moment"
learned(T, within('DURATION'), 0.068, 0.39) :- next(T, U), class(U, period),
    \+ (prev(T, V), class(V, time_related)).
% 154 of 1371 in training: "capability throughout [the] 1990s .", "it for [four] days ."
learned(T, within('DURATION'), 0.112, 0.22) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, usually_lower_case), next(T, W), next(W, X), shape(X, '.'), \+ class(W, modifier).
% 212 of 828 in training: "The [five] -", "for [six] months"
learned(T, within('DURATION'), 0.256, 0.2) :- class(T, number_word).
% 7 of 29 in training: "a [half] later", "a [half] to"
learned(T, within('DURATION'), 0.241, 0.85) :- class(T, quantifier), prev(T, U), word(U, a),
    \+ (next(T, V), class(V, time_phrase_last)).
% 32 of 52 in training: "five [-]"
learned(T, within('DURATION'), 0.615, 0.43) :- class(T, time_phrase), prev(T, U), suffix(U, ve).
% 22 of 1139 in training: "hour [and] a", "year [-] earlier"
learned(T, within('DURATION'), 0.019, 0.14) :- behind(T, U), class(U, singular_unit).
% 15 of 1590 in training: "[least] 20 more", "[least] the past"
learned(T, within('DURATION'), 0.009, 0.34) :- suffix(T, t), next(T, U), next(U, V),
    class(V, modifier).
% 197 of 5379 in training: "for about [15]", "for nearly [three]"
learned(T, within('DURATION'), 0.037, 0.13) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [a, and, for]).
% 55 of 1773 in training: "gained in [each]", "losses in [the]"
learned(T, within('DURATION'), 0.031, 0.17) :- prev(T, U), word(U, in), prev(U, V),
    class(V, usually_lower_case), shape(V, x).
% 10 of 5217 in training: "[least] the", "[of] the"
learned(T, within('DURATION'), 0.002, 0.35) :- next(T, U), word(U, the).
% 20 of 1504 in training: "bombings this [month]", "than a [month]"
learned(T, within('DURATION'), 0.013, 0.41) :- suffix(T, h), prev(T, U), prev(U, V),
    class(V, usually_lower_case).
% 15 of 327 in training: "for [up] to", "more [than] sixty"
learned(T, within('DURATION'), 0.046, 0.44) :- word(T, U), memberchk(U, [than, up]).
% 166 of 3539 in training: "tripled in [a]", "yen for [the]"
learned(T, within('DURATION'), 0.047, 0.09) :- class(T, usually_lower_case), prev(T, U),
    class(U, preposition), prev(U, V), shape(V, x).
% 17 of 274 in training: "in [half] a", "year [term] ."
learned(T, within('DURATION'), 0.062, 0.24) :- class(T, period), \+ class(T, time_phrase_first).
% 26 of 30 in training: "The [five]", "a [three]"
learned(T, within('DURATION'), 0.867, 0.46) :- class(T, number_word), prev(T, U),
    class(U, modifier), ahead(T, V), class(V, singular_unit).
% 88 of 4132 in training: "[2] - 3", "[the] first two"
learned(T, within('DURATION'), 0.021, 0.18) :- next(T, U), next(U, V), class(V, numeral).
% 15 of 29 in training: "five [months]", "five [weeks]"
learned(T, within('DURATION'), 0.517, 0.66) :- class(T, time_phrase), prev(T, U), suffix(U, ve),
    \+ class(U, time_phrase_first).
% 29 of 590 in training: "30 [days]", "least [two]"
learned(T, within('DURATION'), 0.049, 0.19) :- behind(T, U), class(U, time_phrase),
    \+ (prev(T, V), class(V, time_phrase_last)), \+ (prev(T, W), class(W, time_word)).
% 82 of 179 in training: "22 [months] .", "nine [months] ,"
learned(T, within('DURATION'), 0.458, 0.2) :- prefix(T, mont).
% 8 of 68 in training: "[century] ,", "[century] ."
learned(T, within('DURATION'), 0.118, 0.57) :- prefix(T, ce), next(T, U), flag(U, punctuation).
% 90 of 2792 in training: "[five] years", "[two] years"
learned(T, within('DURATION'), 0.032, 0.15) :- next(T, U), suffix(U, V),
    memberchk(V, [ars, ing]).
% 48 of 205 in training: "the [weekend] at", "three [hours] on"
learned(T, within('DURATION'), 0.234, 0.16) :- prev(T, U), class(U, time_phrase_first),
    next(T, V), class(V, preposition).
% 17 of 2053 in training: "entire [month] .", "this [month] of"
learned(T, within('DURATION'), 0.008, 0.36) :- suffix(T, h), \+ class(T, time_phrase_first).
% 34 of 93 in training: "[first] two years", "[last] 18,000 years"
learned(T, within('DURATION'), 0.366, 0.37) :- class(T, usually_lower_case), next(T, U),
    class(U, numeral), next(U, V), word(V, years).
% 30 of 40 in training: "five [-]", "two [-]"
learned(T, within('DURATION'), 0.75, 0.4) :- prev(T, U), class(U, number_word), ahead(T, V),
    class(V, singular_unit).
% 35 of 1058 in training: "10 to [12]", "27 - [year]"
learned(T, within('DURATION'), 0.033, 0.2) :- prev(T, U), prev(U, V), class(V, day_number).
% 14 of 124 in training: "a couple [of] hours", "a quarter [of] an"
learned(T, within('DURATION'), 0.113, 0.29) :- suffix(T, f), prev(T, U), prev(U, V),
    class(V, usually_lower_case), next(T, W), class(W, time_phrase).
% 17 of 1127 in training: "day or [two]", "years or [so]"
learned(T, within('DURATION'), 0.015, 0.16) :- prev(T, U), prev(U, V), class(V, time_unit).
% 14 of 375 in training: "[Three] days later", "[an] extra half"
learned(T, within('DURATION'), 0.037, 0.2) :- next(T, U), next(U, V), class(V, part),
    \+ class(T, time_phrase_last).
% 71 of 4917 in training: "[hour] flight ,", "[nine] months ,"
learned(T, within('DURATION'), 0.014, 0.12) :- next(T, U), next(U, V), word(V, ',').
% 12 of 82 in training: "[a] month"
learned(T, within('DURATION'), 0.146, 0.31) :- next(T, U), suffix(U, nth).
% 47 of 79 in training: "been [10] yrs", "past [20] months"
learned(T, within('DURATION'), 0.595, 0.28) :- suffix(T, '0'), ahead(T, U), class(U, time_unit).
% 22 of 247 in training: "[about] a", "[than] a"
learned(T, within('DURATION'), 0.089, 0.16) :- next(T, U), class(U, determiner), behind(T, V),
    class(V, preposition).
% 55 of 2292 in training: "him [a] week", "than [a] month"
learned(T, within('DURATION'), 0.024, 0.08) :- word(T, a), \+ (prev(T, U), class(U, time_word)),
    \+ (next(T, V), class(V, time_phrase_first)).
% 14 of 2661 in training: "following [decades]", "trading [days]"
learned(T, within('DURATION'), 0.005, 0.18) :- prev(T, U), suffix(U, ing).
% 135 of 1368 in training: "FOR [THREE]", "for [the]"
learned(T, within('DURATION'), 0.099, 0.06) :- prev(T, U), suffix(U, or).
% 14 of 138 in training: "[of] an", "[of] hours"
learned(T, within('DURATION'), 0.101, 0.21) :- suffix(T, f), next(T, U), class(U, time_phrase).
% 153 of 18710 in training: "the [first] nine", "within [fourteen] ("
learned(T, within('DURATION'), 0.008, 0.08) :- suffix(T, U), memberchk(U, [n, t]).
% 15 of 505 in training: "a [week] around", "a [week] that"
learned(T, within('DURATION'), 0.03, 0.14) :- prev(T, U), word(U, a), next(T, V),
    class(V, time_related), \+ class(T, modifier).
% 37 of 447 in training: "18th [century] .", "first [nine] months"
learned(T, within('DURATION'), 0.083, 0.3) :- prefix(T, U), memberchk(U, [ce, ni]).
% 27 of 2594 in training: "[a] decade", "[next] couple"
learned(T, within('DURATION'), 0.01, 0.15) :- next(T, U), suffix(U, V),
    memberchk(V, [an, de, le]).
% 40 of 5759 in training: "must wait [at] least", "was up [all] night"
learned(T, within('DURATION'), 0.007, 0.11) :- prefix(T, a), prev(T, U), prev(U, V),
    class(V, usually_lower_case), \+ (next(T, W), class(W, time_phrase_first)).
% 82 of 711 in training: "just [a]", "nearly [three]"
learned(T, within('DURATION'), 0.115, 0.07) :- class(T, usually_lower_case), prev(T, U),
    class(U, approximator).
% 82 of 285 in training: "22 [months] .", "nine [months] ,"
learned(T, within('DURATION'), 0.288, 0.1) :- prefix(T, mon).
% 210 of 824 in training: "five [-]", "six [months]"
learned(T, within('DURATION'), 0.255, 0.07) :- prev(T, U), class(U, number_word).
% 32 of 1666 in training: "- [long] meeting", "months [ago] was"
learned(T, within('DURATION'), 0.019, 0.05) :- behind(T, U), class(U, time_unit),
    \+ class(T, time_word).
% 14 of 505 in training: "- [year] restructuring", "52 [minutes] long"
learned(T, within('DURATION'), 0.028, 0.16) :- prev(T, U), class(U, time_related), next(T, V),
    suffix(V, ng).
% 22 of 174 in training: "for [four] days", "last [four] months"
learned(T, within('DURATION'), 0.126, 0.19) :- prefix(T, fou).
% 12 of 424 in training: "3 + [years]", "5 1 [/]"
learned(T, within('DURATION'), 0.028, 0.17) :- prev(T, U), prev(U, V), shape(V, d).
% 6 of 70 in training: "for [15] minutes", "running [15] min"
learned(T, within('DURATION'), 0.086, 0.29) :- letterless(T, '15').
% 12 of 88 in training: "In [the]", "in [the]"
learned(T, within('DURATION'), 0.136, 0.15) :- prev(T, U), word(U, in), ahead(T, V),
    class(V, time_related), \+ class(T, time_phrase).
% 25 of 809 in training: "14 ) [days]", "23 - [year]"
learned(T, within('DURATION'), 0.031, 0.15) :- prev(T, U), prev(U, V), class(V, day_number),
    \+ class(T, modifier).
% 57 of 621 in training: "a [few] days", "a [quarter] of"
learned(T, within('DURATION'), 0.092, 0.05) :- prev(T, U), word(U, a), next(T, V),
    class(V, time_related).
% 28 of 1962 in training: "a [matter] of", "in [each] of"
learned(T, within('DURATION'), 0.014, 0.05) :- prev(T, U), shape(U, x), next(T, V), word(V, of).
% 58 of 712 in training: "- [year] break", "16 [-] hour"
learned(T, within('DURATION'), 0.081, 0.04) :- behind(T, U), class(U, offset).
% 144 of 3178 in training: "by [forty] years", "nine [months] of"
learned(T, within('DURATION'), 0.045, 0.03) :- prefix(T, U), memberchk(U, [fo, mo, pa]).
% 23 of 1047 in training: "[more] than"
learned(T, within('DURATION'), 0.022, 0.04) :- next(T, U), class(U, approximator).
% 24 of 2763 in training: "of a [two]", "of an [hour]"
learned(T, within('DURATION'), 0.009, 0.03) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [of, up]).
% 76 of 147 in training: "[18,000] years", "[two] years"
learned(T, within('DURATION'), 0.517, 0.02) :- next(T, U), word(U, years).

%% Rules for opens('SET')

% 32 of 70 in training: "Party [daily] Granma", "a [quarterly] offsite"
learned(T, opens('SET'), 0.457, 0.85) :- class(T, frequency).
% 32 of 65 in training: "Party [daily] Granma", "a [quarterly] offsite"
learned(T, opens('SET'), 0.492, 0.78) :- class(T, frequency), shape(T, x).
% 70 of 158 in training: "episode [every] tues", "held [every] September"
learned(T, opens('SET'), 0.443, 1.07) :- class(T, each).
% 6 of 35 in training: "[3] times", "[Sunday] mornings"
learned(T, opens('SET'), 0.171, 1.53) :- next(T, U), word(U, V), memberchk(V, [mornings, times]).
% 17 of 791 in training: "on [Fridays]", "on [the]"
learned(T, opens('SET'), 0.021, 1.1) :- prev(T, U), word(U, V), memberchk(V, [almost, on]).
% 11 of 16 in training: "and [Saturdays] .", "works [weekends] at"
learned(T, opens('SET'), 0.688, 1.43) :- class(T, recurring_day).
% 4 of 115 in training: "[six] times", "[three] times"
learned(T, opens('SET'), 0.035, 1.1) :- next(T, U), suffix(U, mes).
% 30 of 60 in training: "Party [daily] Granma", "a [quarterly] offsite"
learned(T, opens('SET'), 0.5, 0.37) :- class(T, frequency), prev(T, U),
    class(U, usually_lower_case), \+ (next(T, V), class(V, modifier)).
% 4 of 16 in training: "[Sunday] mornings", "[weekday] evenings"
learned(T, opens('SET'), 0.25, 1.05) :- next(T, U), class(U, recurring_day).
% 12 of 1197 in training: "a [daily] public", "this [every] yr"
learned(T, opens('SET'), 0.01, 0.44) :- class(T, time_related), prev(T, U), class(U, determiner),
    next(T, V), class(V, usually_lower_case).
% 4 of 240 in training: "[most] mornings", "[weekday] evenings"
learned(T, opens('SET'), 0.017, 1.34) :- next(T, U), suffix(U, gs).
% 11 of 1037 in training: "cream [twice] daily", "mirrored [once] a"
learned(T, opens('SET'), 0.011, 0.93) :- suffix(T, ce).
% 10 of 774 in training: "[every] second", "[fourth] quarters"
learned(T, opens('SET'), 0.013, 0.69) :- next(T, U), class(U, ambiguous).
% 30 of 61 in training: "Party [daily]", "a [quarterly]"
learned(T, opens('SET'), 0.492, 0.21) :- class(T, frequency), prev(T, U),
    class(U, usually_lower_case).
% 11 of 805 in training: "a [weekly] review", "the [last] three"
learned(T, opens('SET'), 0.014, 0.37) :- class(T, time_phrase), prev(T, U), class(U, determiner),
    \+ (next(T, V), class(V, time_word)).
% 56 of 76 in training: "changed [every] six", "tablets [every] 8"
learned(T, opens('SET'), 0.737, 0.47) :- form(T, U), memberchk(U, [annual, every]).
% 8 of 7555 in training: "and [Saturdays] .", "email [several] times"
learned(T, opens('SET'), 0.001, 0.58) :- prefix(T, s).
% 10 of 13 in training: "on [Fridays] .", "on [Tuesdays] and"
learned(T, opens('SET'), 0.769, 0.75) :- suffix(T, days).
% 13 of 976 in training: "The [annual]", "a [daily]"
learned(T, opens('SET'), 0.013, 0.32) :- class(T, time_phrase), prev(T, U), class(U, determiner).
% 4 of 17 in training: "on [Sunday] mornings", "on [weekday] evenings"
learned(T, opens('SET'), 0.235, 0.87) :- ahead(T, U), class(U, recurring_day).
% 5 of 78 in training: "run [every]"
learned(T, opens('SET'), 0.064, 1.07) :- prev(T, U), suffix(U, un).
% 14 of 80 in training: "path [each] October", "revenue [each] month"
learned(T, opens('SET'), 0.175, 0.47) :- word(T, U), memberchk(U, [annual, each]).
% 11 of 71 in training: "cream [twice] daily", "mirrored [once] a"
learned(T, opens('SET'), 0.155, 0.52) :- suffix(T, ce), next(T, U), class(U, time_phrase),
    \+ (prev(T, V), class(V, modifier)).
% 2 of 46 in training: "5 km [every]", "5 ml [3]"
learned(T, opens('SET'), 0.043, 0.72) :- prev(T, U), prev(U, V), word(V, '5').
% 4 of 399 in training: "[semi] - annually", "[several] times a"
learned(T, opens('SET'), 0.01, 0.29) :- prefix(T, s), next(T, U), next(U, V),
    class(V, time_phrase).
% 12 of 2028 in training: "[annually] since 1947", "[every] other Tues"
learned(T, opens('SET'), 0.006, 0.11) :- next(T, U), next(U, V), class(V, time_name).
% 17 of 3318 in training: "[Fridays] and Saturdays", "[quarterly] since 1923"
learned(T, opens('SET'), 0.005, 0.08) :- next(T, U), next(U, V), class(V, time_phrase_first).
% 19 of 18232 in training: "the Sun [once]", "two hours [a]"
learned(T, opens('SET'), 0.001, 0.11) :- prev(T, U), prev(U, V), class(V, time_related),
    shape(V, x).

%% Rules for closes('SET')

% 35 of 70 in training: "Party [daily] Granma", "a [weekly] review"
learned(T, closes('SET'), 0.5, 1.2) :- class(T, frequency).
% 35 of 65 in training: "Party [daily] Granma", "a [weekly] review"
learned(T, closes('SET'), 0.538, 1.07) :- class(T, frequency), shape(T, x).
% 15 of 16 in training: "and [Saturdays] .", "works [weekends] at"
learned(T, closes('SET'), 0.938, 2.5) :- class(T, recurring_day).
% 31 of 31 in training: "every 8 [hours]", "per calendar [month]"
learned(T, closes('SET'), 1.0, 1.8) :- class(T, time_word), prev(T, U), prev(U, V),
    class(V, each).
% 23 of 2383 in training: "a [daily]", "a [day]"
learned(T, closes('SET'), 0.01, 1.26) :- prev(T, U), word(U, a).
% 41 of 71 in training: "each [winter]", "every [summer]"
learned(T, closes('SET'), 0.577, 1.47) :- prev(T, U), class(U, each), class(U, time_phrase).
% 150 of 4080 in training: "88 [days] .", "a [week] ."
learned(T, closes('SET'), 0.037, 0.22) :- class(T, time_word).
% 41 of 48 in training: "each [winter]", "every [summer]"
learned(T, closes('SET'), 0.854, 1.51) :- prev(T, U), class(U, each), class(U, time_phrase),
    \+ class(T, modifier).
% 43 of 2092 in training: "every 90 [minutes]", "every four [years]"
learned(T, closes('SET'), 0.021, 1.22) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [and, every, once, times]).
% 27 of 10493 in training: "The [annual]", "a [daily]"
learned(T, closes('SET'), 0.003, 0.41) :- prev(T, U), class(U, determiner).
% 87 of 939 in training: "[quarter] .", "[year] ."
learned(T, closes('SET'), 0.093, 0.27) :- class(T, time_word), next(T, U), shape(U, '.').
% 2 of 481 in training: "[quarters] , with", "[year] sold with"
learned(T, closes('SET'), 0.004, 1.14) :- next(T, U), next(U, V), word(V, with).
% 8 of 41 in training: "out [biweekly] .", "your [monthly] figures"
learned(T, closes('SET'), 0.195, 1.14) :- suffix(T, U), memberchk(U, [hly, kly]).
% 21 of 115 in training: "Its [annual] open", "compounded [monthly] and"
learned(T, closes('SET'), 0.183, 0.57) :- word(T, U), memberchk(U, [annual, day, monthly]).
% 11 of 13 in training: "and [Saturdays] .", "on [Tuesdays] and"
learned(T, closes('SET'), 0.846, 1.21) :- suffix(T, days).
% 31 of 152 in training: "every 8 [hours]", "per calendar [month]"
learned(T, closes('SET'), 0.204, 0.92) :- prev(T, U), prev(U, V), class(V, each).
% 149 of 3755 in training: "88 [days] .", "a [week] ."
learned(T, closes('SET'), 0.04, 0.11) :- class(T, time_phrase_last).
% 15 of 2465 in training: "[July] from", "[monthly] and"
learned(T, closes('SET'), 0.006, 0.54) :- next(T, U), word(U, V), memberchk(V, [and, from]).
% 19 of 80 in training: "a [day] .", "every [day] this"
learned(T, closes('SET'), 0.237, 0.61) :- form(T, U), memberchk(U, [day, monthly]).
% 10 of 479 in training: "5 [min] .", "fourth [quarters] ,"
learned(T, closes('SET'), 0.021, 0.41) :- class(T, ambiguous), \+ class(T, time_phrase_first).
% 34 of 1178 in training: ", [daily] Gramma", "- [annually] ."
learned(T, closes('SET'), 0.029, 0.17) :- suffix(T, ly).
% 29 of 2482 in training: "5 [min] .", "ten [years] ."
learned(T, closes('SET'), 0.012, 0.34) :- prefix(T, U), memberchk(U, [mi, su, ye]).
% 42 of 158 in training: "each [winter]", "every [summer]"
learned(T, closes('SET'), 0.266, 0.35) :- prev(T, U), class(U, each).
% 10 of 1213 in training: "four [years] .", "three [years] ,"
learned(T, closes('SET'), 0.008, 0.38) :- suffix(T, rs).
% 13 of 15174 in training: "Every [Saturday]", "Yoga [Mondays]"
learned(T, closes('SET'), 0.001, 0.17) :- prev(T, U), shape(U, 'Xx').
% 18 of 3318 in training: "[Fridays] and Saturdays", "[second] and fourth"
learned(T, closes('SET'), 0.005, 0.16) :- next(T, U), next(U, V), class(V, time_phrase_first).
% 13 of 71 in training: "each [month]"
learned(T, closes('SET'), 0.183, 0.45) :- prev(T, U), word(U, each).
% 23 of 1863 in training: "a [daily] flight", "a [day] ."
learned(T, closes('SET'), 0.012, 0.08) :- prev(T, U), word(U, a),
    \+ (next(T, V), class(V, modifier)).
% 2 of 8 in training: "Its [annual] open", "The [annual] report"
learned(T, closes('SET'), 0.25, 0.04) :- form(T, annual).

%% Rules for within('SET')

% 287 of 6921 in training: "every [quarter] .", "hill [each] spring"
learned(T, within('SET'), 0.041, 0.52) :- class(T, time_phrase).
% 35 of 70 in training: "Party [daily] Granma", "a [weekly] review"
learned(T, within('SET'), 0.5, 1.14) :- class(T, frequency).
% 75 of 158 in training: "every [September]", "every [yr]"
learned(T, within('SET'), 0.475, 1.99) :- prev(T, U), class(U, each).
% 75 of 158 in training: "held [every] September", "this [every] yr"
learned(T, within('SET'), 0.475, 2.12) :- class(T, each).
% 17 of 885 in training: "on [weekday]", "on [weekdays]"
learned(T, within('SET'), 0.019, 1.61) :- prev(T, U), word(U, V), memberchk(V, [on, three]).
% 72 of 232 in training: "episode [every] tues", "of [every] month"
learned(T, within('SET'), 0.31, 1.43) :- form(T, U), memberchk(U, [every, once, three, times]).
% 154 of 3755 in training: "88 [days] .", "four [days] a"
learned(T, within('SET'), 0.041, 0.4) :- class(T, time_phrase_last).
% 15 of 16 in training: "and [Saturdays] .", "works [weekends] at"
learned(T, within('SET'), 0.938, 1.95) :- class(T, recurring_day).
% 83 of 6376 in training: "[every] 15 min", "[every] 90 minutes"
learned(T, within('SET'), 0.013, 0.58) :- next(T, U), next(U, V), class(V, time_phrase).
% 5 of 143 in training: "[of] each", "[of] every"
learned(T, within('SET'), 0.035, 0.99) :- next(T, U), class(U, each).
% 67 of 3760 in training: "[every] second day", "[the] first Monday"
learned(T, within('SET'), 0.018, 0.61) :- next(T, U), next(U, V), class(V, time_word).
% 160 of 5662 in training: "every [15] min", "four [days] a"
learned(T, within('SET'), 0.028, 0.23) :- ahead(T, U), class(U, time_phrase_last),
    class(U, time_word).
% 50 of 2825 in training: "every Friday [night]", "on the [first]"
learned(T, within('SET'), 0.018, 0.95) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [and, every, on, once]).
% 32 of 61 in training: "his [daily]", "twice [yearly]"
learned(T, within('SET'), 0.525, 0.58) :- class(T, frequency), prev(T, U),
    class(U, usually_lower_case).
% 65 of 1231 in training: "comes [every] 15", "episode [every] tues"
learned(T, within('SET'), 0.053, 1.03) :- suffix(T, U), memberchk(U, [ers, ery, ice]).
% 77 of 280 in training: "episode [every] tues", "tablets [every] 8"
learned(T, within('SET'), 0.275, 1.16) :- word(T, U), memberchk(U, [every, once, three, times,
    twice]).
% 24 of 2473 in training: "once [every]", "twice [yearly]"
learned(T, within('SET'), 0.01, 0.81) :- prev(T, U), suffix(U, V), memberchk(V, [ce, st]).
% 76 of 389 in training: "nests [every] summer", "on [weekdays] from"
learned(T, within('SET'), 0.195, 0.88) :- prefix(T, U), memberchk(U, [eve, wee]).
% 58 of 5681 in training: "every ten [years]", "four days [a]"
learned(T, within('SET'), 0.01, 0.45) :- prev(T, U), prev(U, V), class(V, time_phrase).
% 151 of 3755 in training: "go [four] days", "months [each] winter"
learned(T, within('SET'), 0.04, 0.24) :- class(T, time_phrase_first).
% 161 of 4080 in training: "each [October] .", "second [year] ."
learned(T, within('SET'), 0.039, 0.21) :- class(T, time_word).
% 62 of 3460 in training: "[every] 8 hours", "[once] a day"
learned(T, within('SET'), 0.018, 0.39) :- next(T, U), next(U, V), class(V, time_phrase_last).
% 52 of 1034 in training: "[every] 90", "[ten] years"
learned(T, within('SET'), 0.05, 0.5) :- next(T, U), class(U, time_phrase), ahead(T, V),
    class(V, plural_unit), class(V, time_phrase_last).
% 13 of 479 in training: "5 [min] .", "fourth [quarters] ,"
learned(T, within('SET'), 0.027, 1.14) :- class(T, ambiguous), \+ class(T, time_phrase_first).
% 14 of 64 in training: "a [week] and", "other [day] ."
learned(T, within('SET'), 0.219, 1.4) :- class(T, time_unit), behind(T, U), class(U, time_phrase).
% 59 of 75 in training: "every [15]", "every [tues]"
learned(T, within('SET'), 0.787, 1.94) :- prev(T, U), word(U, every).
% 149 of 7985 in training: "pasta [every] day", "returns [every] 76"
learned(T, within('SET'), 0.019, 0.3) :- suffix(T, U), memberchk(U, [h, y]).
% 27 of 2416 in training: "a [day]"
learned(T, within('SET'), 0.011, 0.76) :- prev(T, U), word(U, V), memberchk(V, [a, times]).
% 2 of 683 in training: "[fourth] quarters", "[three] summers"
learned(T, within('SET'), 0.003, 1.12) :- next(T, U), suffix(U, ers).
% 160 of 5912 in training: "every [15] min", "four [days] a"
learned(T, within('SET'), 0.027, 0.17) :- ahead(T, U), class(U, time_phrase_last).
% 8 of 655 in training: "The [annual] report lists", "the [second] and fourth"
learned(T, within('SET'), 0.012, 0.58) :- class(T, time_related), prev(T, U), word(U, the),
    next(T, V), next(V, W), class(W, usually_lower_case).
% 4 of 115 in training: "[six] times", "[three] times"
learned(T, within('SET'), 0.035, 1.2) :- next(T, U), suffix(U, mes).
% 59 of 154 in training: "every [15]", "every [tues]"
learned(T, within('SET'), 0.383, 1.78) :- prev(T, U), suffix(U, ery).
% 12 of 2263 in training: "[once] a"
learned(T, within('SET'), 0.005, 0.59) :- next(T, U), word(U, a).
% 23 of 2273 in training: "once [a] day", "twice [a] year"
learned(T, within('SET'), 0.01, 0.8) :- form(T, U), memberchk(U, [a, nights, twice]).
% 16 of 2476 in training: "mirrored [once] a", "swim [most] mornings"
learned(T, within('SET'), 0.006, 0.61) :- suffix(T, U), memberchk(U, [ce, st]).
% 23 of 949 in training: "[once] a day", "[times] a day"
learned(T, within('SET'), 0.024, 0.52) :- next(T, U), next(U, V), class(V, singular_unit).
% 74 of 78 in training: "every [30]", "every [September]"
learned(T, within('SET'), 0.949, 0.74) :- class(T, time_phrase), prev(T, U), class(U, each).
% 3 of 481 in training: "[quarters] , with", "[year] sold with"
learned(T, within('SET'), 0.006, 1.07) :- next(T, U), next(U, V), word(V, with).
% 32 of 60 in training: "his [daily] life", "twice [yearly] ."
learned(T, within('SET'), 0.533, 0.25) :- class(T, frequency), prev(T, U),
    class(U, usually_lower_case), \+ (next(T, V), class(V, modifier)).
% 22 of 882 in training: "first [Monday] of", "six [months] ."
learned(T, within('SET'), 0.025, 0.96) :- prefix(T, mo).
% 6 of 398 in training: "1st [of]", "second [year]"
learned(T, within('SET'), 0.015, 0.57) :- prev(T, U), class(U, ordinal).
% 42 of 2936 in training: "90 [minutes] .", "of [years] ."
learned(T, within('SET'), 0.014, 0.45) :- prefix(T, U), memberchk(U, [mi, ni, on, su, ye]).
% 124 of 3601 in training: "comes [every] 15", "four [days] a"
learned(T, within('SET'), 0.034, 0.17) :- ahead(T, U), class(U, time_unit).
% 161 of 6751 in training: "[days] a", "[every] 15"
learned(T, within('SET'), 0.024, 0.15) :- next(T, U), class(U, time_phrase).
% 8 of 554 in training: "Friday [night]", "Monday [of]"
learned(T, within('SET'), 0.014, 0.65) :- prev(T, U), class(U, weekday).
% 33 of 152 in training: "every 8 [hours]", "per calendar [month]"
learned(T, within('SET'), 0.217, 0.95) :- prev(T, U), prev(U, V), class(V, each).
% 87 of 939 in training: "[quarter] .", "[year] ."
learned(T, within('SET'), 0.093, 0.31) :- class(T, time_word), next(T, U), shape(U, '.').
% 7 of 2522 in training: "[first] Monday of", "[hourly] earnings of"
learned(T, within('SET'), 0.003, 0.69) :- next(T, U), next(U, V), word(V, of).
% 60 of 720 in training: "Every [Saturday]", "every [month]"
learned(T, within('SET'), 0.083, 0.6) :- prev(T, U), suffix(U, ry).
% 4 of 240 in training: "[most] mornings", "[weekday] evenings"
learned(T, within('SET'), 0.017, 1.15) :- next(T, U), suffix(U, gs).
% 50 of 3302 in training: "couple of [years]", "once a [day]"
learned(T, within('SET'), 0.015, 0.37) :- prev(T, U), prev(U, V), class(V, time_phrase_first).
% 107 of 15856 in training: "[month] .", "[week] ."
learned(T, within('SET'), 0.007, 0.2) :- next(T, U), shape(U, V), memberchk(V, ['.', 'Xx']).
% 4 of 33 in training: "[six] times", "[three] times"
learned(T, within('SET'), 0.121, 1.06) :- next(T, U), word(U, times).
% 19 of 2389 in training: "once [a] day", "twice [a] year"
learned(T, within('SET'), 0.008, 0.54) :- word(T, U), memberchk(U, [a, nights]).
% 52 of 1186 in training: "[every] 90", "[ten] years"
learned(T, within('SET'), 0.044, 0.25) :- next(T, U), class(U, time_phrase), ahead(T, V),
    class(V, plural_unit).
% 34 of 714 in training: "850 per [calendar]", "the hill [each]"
learned(T, within('SET'), 0.048, 0.23) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, modifier), ahead(T, W), class(W, time_word).
% 54 of 56 in training: "[every] 15", "[every] summer"
learned(T, within('SET'), 0.964, 0.75) :- form(T, every), next(T, U), class(U, time_related).
% 4 of 16 in training: "[Sunday] mornings", "[weekday] evenings"
learned(T, within('SET'), 0.25, 0.74) :- next(T, U), class(U, recurring_day).
% 4 of 56 in training: "Yoga [Mondays] 6pm", "on [Mondays] ."
learned(T, within('SET'), 0.071, 0.63) :- prefix(T, mond).
% 29 of 4266 in training: "90 [minutes]", "ten [years]"
learned(T, within('SET'), 0.007, 0.26) :- prev(T, U), class(U, numeral).
% 13 of 413 in training: "the hill [each]", "the path [each]"
learned(T, within('SET'), 0.031, 0.41) :- prev(T, U), prev(U, V), word(V, the), ahead(T, W),
    class(W, time_phrase_last).
% 14 of 2562 in training: "Sun once [every]", "days a [week]"
learned(T, within('SET'), 0.005, 0.53) :- prev(T, U), prev(U, V), class(V, time_phrase_last).
% 6 of 121 in training: "comes [every]", "times [a]"
learned(T, within('SET'), 0.05, 0.8) :- prev(T, U), suffix(U, mes).
% 11 of 13 in training: "and [Saturdays] .", "on [Tuesdays] and"
learned(T, within('SET'), 0.846, 0.79) :- suffix(T, days).
% 28 of 3585 in training: "[most] mornings", "[twice] yearly"
learned(T, within('SET'), 0.008, 0.25) :- next(T, U), class(U, time_phrase_first).
% 5 of 794 in training: "march [each]", "second [year]"
learned(T, within('SET'), 0.006, 0.68) :- prev(T, U), class(U, ambiguous).
% 59 of 85 in training: "every [15]", "every [tues]"
learned(T, within('SET'), 0.694, 0.62) :- class(T, time_phrase), prev(T, U), suffix(U, ry).
% 94 of 24102 in training: "[couple] of years", "[roughly] every 90"
learned(T, within('SET'), 0.004, 0.08) :- next(T, U), next(U, V), class(V, time_related).
% 4 of 17 in training: "on [Sunday] mornings", "on [weekday] evenings"
learned(T, within('SET'), 0.235, 0.53) :- ahead(T, U), class(U, recurring_day).
% 22 of 1176 in training: "every [month] .", "once [a] week"
learned(T, within('SET'), 0.019, 0.24) :- class(T, usually_lower_case), behind(T, U),
    class(U, time_phrase_first).
% 59 of 85 in training: "comes [every] 15", "episode [every] tues"
learned(T, within('SET'), 0.694, 0.28) :- suffix(T, very).
% 12 of 1256 in training: "[a] week", "[per] week"
learned(T, within('SET'), 0.01, 0.54) :- next(T, U), suffix(U, V), memberchk(V, [ek, ly]).
% 53 of 2709 in training: ": [weekly] until", "twice [yearly] ."
learned(T, within('SET'), 0.02, 0.17) :- suffix(T, U), memberchk(U, [al, ly, ys]).
% 69 of 4940 in training: "850 [per] calendar", "Monday [of] every"
learned(T, within('SET'), 0.014, 0.05) :- ahead(T, U), class(U, time_word),
    \+ class(T, time_phrase_first).
% 52 of 11827 in training: "every [month] .", "every [sunday] starting"
learned(T, within('SET'), 0.004, 0.29) :- prefix(T, U), memberchk(U, [m, s]).
% 52 of 1282 in training: "every [ten] years", "roughly [every] 90"
learned(T, within('SET'), 0.041, 0.09) :- ahead(T, U), class(U, plural_unit).
% 28 of 3318 in training: "[four] days a", "[quarterly] since 1923"
learned(T, within('SET'), 0.008, 0.13) :- next(T, U), next(U, V), class(V, time_phrase_first).
% 36 of 1354 in training: "once [a] week", "twice [a] year"
learned(T, within('SET'), 0.027, 0.17) :- class(T, time_related), behind(T, U),
    class(U, time_phrase).
% 2 of 188 in training: "[-] annually", "[daily] tally"
learned(T, within('SET'), 0.011, 0.29) :- next(T, U), suffix(U, lly).
% 24 of 1909 in training: "meets on [the] first Monday", "to go [four] days a"
learned(T, within('SET'), 0.013, 0.04) :- prev(T, U), prev(U, V), shape(V, x), next(T, W),
    next(W, X), class(X, time_phrase_first).
% 8 of 606 in training: "Sunday [mornings]", "weekday [evenings]"
learned(T, within('SET'), 0.013, 0.1) :- prev(T, U), suffix(U, day).
% 9 of 1134 in training: "a [year]", "per [week]"
learned(T, within('SET'), 0.008, 0.1) :- prev(T, U), class(U, usually_lower_case), behind(T, V),
    class(V, currency).
% 13 of 580 in training: "850 per [calendar] month", "six times [a] year"
learned(T, within('SET'), 0.022, 0.03) :- class(T, modifier), prev(T, U), prev(U, V),
    class(V, numeral), \+ (next(T, W), class(W, modifier)).

%% Rules for opens('TIME')

% 238 of 3755 in training: "at [4:18] PM", "by [9] am"
learned(T, opens('TIME'), 0.063, 0.27) :- class(T, time_phrase_first).
% 62 of 100 in training: "on [Wednesday]", "slot [Monday]"
learned(T, opens('TIME'), 0.62, 1.25) :- class(T, time_related), ahead(T, U), class(U, day_part),
    \+ (prev(T, V), class(V, time_related)).
% 103 of 1118 in training: "at [half]", "by [lunchtime]"
learned(T, opens('TIME'), 0.092, 1.12) :- prev(T, U), word(U, V), memberchk(V, [at, by]).
% 64 of 543 in training: "- [4pm] on", "for [8am] on"
learned(T, opens('TIME'), 0.118, 0.8) :- shape(T, U), memberchk(U, [d, dx]).
% 91 of 107 in training: "at [4:18] PM", "its [4:20] somewhere"
learned(T, opens('TIME'), 0.85, 1.74) :- class(T, clock).
% 54 of 1202 in training: "after [2] a.m", "blocked [2] -"
learned(T, opens('TIME'), 0.045, 0.61) :- class(T, day_number).
% 42 of 251 in training: "home by [6]", "today at [4]"
learned(T, opens('TIME'), 0.167, 0.71) :- class(T, numeral), prev(T, U), class(U, preposition),
    prev(U, V), class(V, usually_lower_case).
% 47 of 306 in training: "between [1]", "by [9]"
learned(T, opens('TIME'), 0.154, 0.61) :- class(T, numeral), prev(T, U), class(U, preposition).
% 50 of 77 in training: "[2:00] PM", "[9:30] a.m."
learned(T, opens('TIME'), 0.649, 0.81) :- next(T, U), class(U, meridiem).
% 22 of 424 in training: "city at [daybreak]", "you at [10]"
learned(T, opens('TIME'), 0.052, 0.9) :- prev(T, U), word(U, at), prev(U, V),
    class(V, usually_lower_case), \+ class(T, time_phrase).
% 7 of 20 in training: "Hanukkah [tonight] .", "game [tonight] ?"
learned(T, opens('TIME'), 0.35, 1.47) :- prefix(T, ton).
% 44 of 5310 in training: "by [close]", "since [the]"
learned(T, opens('TIME'), 0.008, 0.49) :- prev(T, U), class(U, preposition),
    \+ class(T, time_phrase).
% 70 of 1065 in training: "at [10]", "by [6]"
learned(T, opens('TIME'), 0.066, 0.44) :- prev(T, U), word(U, V), memberchk(V, [at, by]),
    \+ class(T, time_phrase_last).
% 7 of 11 in training: "[LAST] NIGHT", "[last] night"
learned(T, opens('TIME'), 0.636, 1.48) :- suffix(T, t), next(T, U), word(U, night).
% 51 of 118 in training: "for [2:00] PM", "until [9:30] a.m."
learned(T, opens('TIME'), 0.432, 0.6) :- ahead(T, U), class(U, meridiem).
% 6 of 700 in training: "food [2nite]", "twice [late] last"
learned(T, opens('TIME'), 0.009, 1.05) :- suffix(T, te).
% 15 of 430 in training: "landfall [late] Wednesday", "or [late] Tuesday"
learned(T, opens('TIME'), 0.035, 0.58) :- class(T, part).
% 88 of 342 in training: "call between [8]", "hungry at [1am]"
learned(T, opens('TIME'), 0.257, 0.36) :- flag(T, has_digit), prev(T, U), class(U, preposition),
    prev(U, V), class(V, usually_lower_case).
% 32 of 34 in training: "at [02:00] .", "starts [16:00] CET"
learned(T, opens('TIME'), 0.941, 1.4) :- shape(T, 'dd:dd').
% 71 of 493 in training: "effect at [11:00]", "hungry at [1am]"
learned(T, opens('TIME'), 0.144, 0.37) :- prev(T, U), word(U, at), prev(U, V),
    class(V, usually_lower_case).
% 2 of 127 in training: "blocked [2]", "picked [Saturday]"
learned(T, opens('TIME'), 0.016, 1.29) :- prev(T, U), suffix(U, ked).
% 62 of 169 in training: "on [Wednesday]", "slot [Monday]"
learned(T, opens('TIME'), 0.367, 0.38) :- ahead(T, U), class(U, day_part),
    \+ (prev(T, V), class(V, time_related)).
% 19 of 9792 in training: "- [4pm]", ": [2024-09-03T08:30:00Z]"
learned(T, opens('TIME'), 0.002, 0.37) :- prev(T, U), flag(U, punctuation).
% 27 of 155 in training: "struck [overnight] ,", "than [COB] Friday"
learned(T, opens('TIME'), 0.174, 0.71) :- class(T, day_part).
% 122 of 74917 in training: "[last] night and", "[tmrw] 8am sharp"
learned(T, opens('TIME'), 0.002, 0.07) :- next(T, U), next(U, V), class(V, usually_lower_case).
% 4 of 122 in training: "out [tonite]", "out [two]"
learned(T, opens('TIME'), 0.033, 0.81) :- prev(T, U), word(U, out).
% 9 of 11 in training: "OUT [LAST] NIGHT", "it [last] night"
learned(T, opens('TIME'), 0.818, 0.79) :- prefix(T, l), ahead(T, U), class(U, day_part).
% 22 of 6209 in training: "[12.30pm] on", "[7am] on"
learned(T, opens('TIME'), 0.004, 0.4) :- next(T, U), class(U, preposition).
% 39 of 63 in training: "at [03:12]", "at [six]"
learned(T, opens('TIME'), 0.619, 0.37) :- prev(T, U), word(U, at), ahead(T, V),
    class(V, time_word).
% 48 of 853 in training: "its [4:20] somewhere", "to [1400]"
learned(T, opens('TIME'), 0.056, 0.66) :- suffix(T, '0').
% 8 of 15 in training: "[Friday] evening", "[Sunday] evening"
learned(T, opens('TIME'), 0.533, 0.91) :- next(T, U), word(U, evening).
% 7 of 919 in training: "arrested [Thursday]", "capitulated [the]"
learned(T, opens('TIME'), 0.008, 0.56) :- prev(T, U), suffix(U, ted).
% 7 of 424 in training: "2 - [4pm]", "8 to [6]"
learned(T, opens('TIME'), 0.017, 0.35) :- prev(T, U), prev(U, V), shape(V, d).
% 8 of 1058 in training: "1 and [3]", "11 - [5]"
learned(T, opens('TIME'), 0.008, 0.32) :- prev(T, U), prev(U, V), class(V, day_number).
% 3 of 4 in training: "by [overnight] losses", "rise [overnight] ."
learned(T, opens('TIME'), 0.75, 0.71) :- form(T, overnight).
% 8 of 2703 in training: "to [2am]", "to [330pm]"
learned(T, opens('TIME'), 0.003, 0.46) :- prev(T, U), word(U, to).
% 16 of 255 in training: "at [midnight]", "until [midnight]"
learned(T, opens('TIME'), 0.063, 0.5) :- suffix(T, ht), \+ (prev(T, U), class(U, time_related)).
% 6 of 806 in training: "OUT [LAST]", "out [Sunday]"
learned(T, opens('TIME'), 0.007, 0.41) :- prev(T, U), suffix(U, ut).
% 3 of 4 in training: "by [overnight] losses", "rise [overnight] ."
learned(T, opens('TIME'), 0.75, 0.66) :- word(T, overnight).
% 6 of 223 in training: "[5] min", "[an] hour"
learned(T, opens('TIME'), 0.027, 0.32) :- next(T, U), class(U, short_unit).
% 9 of 10 in training: "OUT [LAST] NIGHT", "it [last] night"
learned(T, opens('TIME'), 0.9, 0.92) :- class(T, time_phrase), prefix(T, l), ahead(T, U),
    class(U, day_part).
% 59 of 147 in training: "before [10:30] am", "its [4:20] somewhere"
learned(T, opens('TIME'), 0.401, 0.26) :- symbols(T, :).
% 37 of 404 in training: "b4 [midnight]", "– [6pm] ,"
learned(T, opens('TIME'), 0.092, 0.32) :- suffix(T, U), memberchk(U, [ht, pm]).
% 4 of 74 in training: "2 - [4pm]", "2 on [Monday]"
learned(T, opens('TIME'), 0.054, 0.98) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, ['2', ran]).
% 46 of 2485 in training: "by [11:00] .", "by [11ish]"
learned(T, opens('TIME'), 0.019, 0.18) :- prefix(T, U), memberchk(U, ['11', la, mi, to]).
% 160 of 5160 in training: "at [4:18]", "at [4]"
learned(T, opens('TIME'), 0.031, 0.02) :- ahead(T, U), class(U, time_word),
    \+ (prev(T, V), class(V, modifier)).
% 63 of 213 in training: "on [Wednesday] night", "slot [Monday] morning"
learned(T, opens('TIME'), 0.296, 0.08) :- ahead(T, U), class(U, day_part).
% 101 of 432 in training: "at [1am]", "for [7.45pm]"
learned(T, opens('TIME'), 0.234, 0.09) :- flag(T, has_digit), prev(T, U), class(U, preposition).
% 2 of 40 in training: "[half] past", "[quarter] past"
learned(T, opens('TIME'), 0.05, 0.64) :- next(T, U), word(U, past).
% 17 of 4185 in training: "disclosed [this]", "showed [this]"
learned(T, opens('TIME'), 0.004, 0.11) :- prev(T, U), suffix(U, ed).
% 2 of 229 in training: "[half] past", "[quarter] past"
learned(T, opens('TIME'), 0.009, 0.59) :- next(T, U), class(U, vague_time).
% 33 of 2562 in training: "PT / [5:00]", "TOMORROW AT [5PM]"
learned(T, opens('TIME'), 0.013, 0.09) :- prev(T, U), prev(U, V), class(V, time_phrase_last).
% 139 of 5912 in training: "at [4] a.m.", "since [yesterday] afternoon"
learned(T, opens('TIME'), 0.024, 0.02) :- ahead(T, U), class(U, time_phrase_last).
% 3 of 375 in training: "[half] past", "[quarter] past"
learned(T, opens('TIME'), 0.008, 0.34) :- next(T, U), suffix(U, ast).
% 5 of 744 in training: "[half] past two", "[quarter] past four"
learned(T, opens('TIME'), 0.007, 0.16) :- next(T, U), next(U, V), class(V, number_word).
% 10 of 144 in training: "[late] Tuesday afternoon", "[late] last night"
learned(T, opens('TIME'), 0.069, 0.08) :- next(T, U), next(U, V), class(V, day_part).
% 4 of 27 in training: "hours from [7am]", "hours on [Tuesday]"
learned(T, opens('TIME'), 0.148, 0.02) :- prev(T, U), prev(U, V), word(V, hours).

%% Rules for closes('TIME')

% 48 of 403 in training: "[Monday] .", "[tonight] ."
learned(T, closes('TIME'), 0.119, 0.78) :- next(T, U), shape(U, '.'), behind(T, V),
    class(V, time_word).
% 74 of 107 in training: "about [1:15] ?", "at [6am] to"
learned(T, closes('TIME'), 0.692, 1.31) :- class(T, clock).
% 40 of 77 in training: "3 [pm] ?", "6:45 [a.m.] with"
learned(T, closes('TIME'), 0.519, 1.34) :- class(T, meridiem).
% 48 of 320 in training: "[Monday] .", "[tonight] ."
learned(T, closes('TIME'), 0.15, 0.63) :- class(T, time_related), next(T, U), shape(U, '.'),
    behind(T, V), class(V, time_word).
% 21 of 300 in training: "9 , [2024]", "than COB [Friday]"
learned(T, closes('TIME'), 0.07, 0.89) :- class(T, time_name), prev(T, U), prev(U, V),
    class(V, modifier).
% 40 of 516 in training: ": [2024-09-03T08:30:00Z]", "since [6] ugh"
learned(T, closes('TIME'), 0.078, 0.79) :- shape(T, U), memberchk(U, [d, 'dd:dd',
    'dddd-dd-ddXdd:dd:ddX']).
% 86 of 155 in training: "Wednesday [night] .", "tomorrow [morning] suit"
learned(T, closes('TIME'), 0.555, 0.89) :- class(T, day_part).
% 56 of 72 in training: "LAST [NIGHT]", "this [morning] ."
learned(T, closes('TIME'), 0.778, 1.24) :- class(T, day_part), prev(T, U),
    class(U, usually_lower_case), \+ (next(T, V), class(V, time_related)).
% 9 of 2703 in training: "to [2am]", "to [6]"
learned(T, closes('TIME'), 0.003, 1.38) :- prev(T, U), word(U, to).
% 39 of 147 in training: "at [02:00] .", "at [6:15] tomorrow"
learned(T, closes('TIME'), 0.265, 1.18) :- symbols(T, :).
% 96 of 5236 in training: "[6] .", "[tonight] ."
learned(T, closes('TIME'), 0.018, 0.16) :- next(T, U), shape(U, '.').
% 110 of 3693 in training: ", [11am] no", "or [7:30]"
learned(T, closes('TIME'), 0.03, 0.26) :- flag(T, has_digit).
% 55 of 232 in training: "2023-10-02 [07:14:55]", "7:30 [p.m.] Attendance"
learned(T, closes('TIME'), 0.237, 0.75) :- class(T, time_word), prev(T, U), flag(U, has_digit),
    \+ (next(T, V), class(V, time_related)).
% 244 of 2968 in training: "[9ish] ?", "[TUESDAY]"
learned(T, closes('TIME'), 0.082, 0.13) :- class(T, time_word),
    \+ (next(T, U), class(U, time_related)).
% 20 of 677 in training: "LAST [NIGHT]", "past [four]"
learned(T, closes('TIME'), 0.03, 0.69) :- prev(T, U), suffix(U, V),
    memberchk(V, [ast, his]).
% 59 of 91 in training: "Is [noon]", "this [morning]"
learned(T, closes('TIME'), 0.648, 1.24) :- class(T, day_part), prev(T, U),
    class(U, usually_lower_case).
% 13 of 1128 in training: "this [morning]"
learned(T, closes('TIME'), 0.012, 0.81) :- prev(T, U), word(U, V), memberchk(V, [is, this]).
% 16 of 738 in training: "[12.30pm] on", "[8am] on"
learned(T, closes('TIME'), 0.022, 1.69) :- next(T, U), word(U, on).
% 31 of 3132 in training: "[11] -", "[2] -"
learned(T, closes('TIME'), 0.01, 0.61) :- next(T, U), word(U, V), memberchk(V, [-, ?, and]).
% 15 of 1229 in training: "[9ish] ?", "[five] ?"
learned(T, closes('TIME'), 0.012, 0.7) :- next(T, U), shape(U, V), memberchk(V, [-, ?]).
% 21 of 853 in training: "past [four]", "this [morning]"
learned(T, closes('TIME'), 0.025, 0.61) :- prev(T, U), class(U, relative).
% 40 of 382 in training: "Wednesday [night] .", "at [midnight] for"
learned(T, closes('TIME'), 0.105, 0.71) :- suffix(T, U), memberchk(U, ['0z', ht]).
% 40 of 49 in training: "[morning] ."
learned(T, closes('TIME'), 0.816, 0.89) :- class(T, day_part), next(T, U), shape(U, '.').
% 22 of 1202 in training: "at [10] .", "at [10] then"
learned(T, closes('TIME'), 0.018, 0.26) :- class(T, day_number).
% 7 of 625 in training: "3h [ago]", "minutes [later] ."
learned(T, closes('TIME'), 0.011, 0.74) :- class(T, offset).
% 13 of 85 in training: "later [tonight] drop", "nine [tonight] ."
learned(T, closes('TIME'), 0.153, 0.79) :- word(T, U), memberchk(U, ['6', tonight]).
% 4 of 57 in training: "2morrow [nite]", "9pm [est]"
learned(T, closes('TIME'), 0.07, 0.84) :- prev(T, U), shape(U, dx).
% 54 of 65 in training: "fri [nite] we", "this [morning] ."
learned(T, closes('TIME'), 0.831, 0.7) :- class(T, day_part), prev(T, U), shape(U, x),
    \+ (next(T, V), class(V, time_related)).
% 43 of 600 in training: "at [7pm]", "at [8:20am]"
learned(T, closes('TIME'), 0.072, 0.4) :- prev(T, U), word(U, at).
% 8 of 13 in training: "18 [June] .", "afternoon [yesterday] ,"
learned(T, closes('TIME'), 0.615, 1.42) :- class(T, time_name), behind(T, U), class(U, day_part).
% 17 of 289 in training: "at [1400] for", "to [1400]"
learned(T, closes('TIME'), 0.059, 1.42) :- suffix(T, '00').
% 10 of 20 in training: "later [tonight] drop", "nine [tonight] ."
learned(T, closes('TIME'), 0.5, 1.17) :- prefix(T, ton).
% 17 of 59 in training: "TUESDAY [NIGHT] .", "rise [overnight] ."
learned(T, closes('TIME'), 0.288, 0.53) :- suffix(T, ht), next(T, U), flag(U, punctuation),
    \+ (prev(T, V), class(V, modifier)).
% 46 of 48 in training: "AT [8PM] STAY", "by [9.30am] ."
learned(T, closes('TIME'), 0.958, 1.49) :- class(T, time_phrase_last), suffix(T, m).
% 7 of 30 in training: "hours [later] without", "minutes [later] ."
learned(T, closes('TIME'), 0.233, 0.53) :- class(T, time_related), behind(T, U),
    class(U, short_unit).
% 20 of 73 in training: "[NIGHT] .", "[eight] ,"
learned(T, closes('TIME'), 0.274, 0.5) :- suffix(T, ht), next(T, U), flag(U, punctuation).
% 35 of 1085 in training: "Standup [9:30] (", "by [10] ."
learned(T, closes('TIME'), 0.032, 0.64) :- suffix(T, U), memberchk(U, ['0', z]).
% 96 of 5236 in training: "[6] .", "[tonight] ."
learned(T, closes('TIME'), 0.018, 0.06) :- next(T, U), word(U, '.').
% 40 of 432 in training: "at [1400] for", "at [7pm] like"
learned(T, closes('TIME'), 0.093, 0.37) :- prev(T, U), word(U, at),
    \+ (next(T, V), class(V, time_related)).
% 11 of 89 in training: "Friday [evening] .", "by [6] i"
learned(T, closes('TIME'), 0.124, 0.52) :- form(T, U), memberchk(U, ['6', evening]).
% 27 of 2562 in training: "Oct from [4.30pm]", "hours of [Tuesday]"
learned(T, closes('TIME'), 0.011, 0.23) :- prev(T, U), prev(U, V), class(V, time_phrase_last).
% 7 of 828 in training: "at [eight] ,", "to [six] from"
learned(T, closes('TIME'), 0.008, 0.4) :- class(T, number_word).
% 7 of 429 in training: "early [Thursday]", "late [Tuesday]"
learned(T, closes('TIME'), 0.016, 0.48) :- prev(T, U), class(U, part).
% 5 of 11 in training: "[Tuesday] .", "[later] ."
learned(T, closes('TIME'), 0.455, 0.63) :- next(T, U), shape(U, '.'), behind(T, V),
    class(V, short_unit).
% 38 of 45 in training: "[morning] ."
learned(T, closes('TIME'), 0.844, 0.63) :- class(T, day_part), shape(T, x), next(T, U),
    shape(U, '.').
% 4 of 17 in training: "2:10 a.m. [Sunday]", "5:00 PM [ET]"
learned(T, closes('TIME'), 0.235, 0.83) :- prev(T, U), prev(U, V), shape(V, 'd:dd').
% 13 of 121 in training: "AT [8PM] STAY", "are [8am] –"
learned(T, closes('TIME'), 0.107, 0.36) :- letterless(T, U), memberchk(U, ['6', '8']).
% 20 of 63 in training: "- [4pm] on", "at [7pm] like"
learned(T, closes('TIME'), 0.317, 0.41) :- shape(T, dx).
% 48 of 5680 in training: "[12]", "[330pm]"
learned(T, closes('TIME'), 0.008, 0.12) :- ends_sentence(T).
% 56 of 82 in training: "last [night]", "this [morning]"
learned(T, closes('TIME'), 0.683, 0.33) :- class(T, day_part), prev(T, U), shape(U, x).
% 7 of 96 in training: "[2] - 4pm", "[PM] - 1:30"
learned(T, closes('TIME'), 0.073, 0.6) :- next(T, U), next(U, V), class(V, clock).
% 4 of 33 in training: "early [Thursday]", "of [Tuesday]"
learned(T, closes('TIME'), 0.121, 0.54) :- suffix(T, sday), prev(T, U), class(U, modifier).
% 27 of 97 in training: "19:45 [BST]", "9pm [est] dont"
learned(T, closes('TIME'), 0.278, 0.29) :- behind(T, U), class(U, clock).
% 30 of 221 in training: "Friday [morning] .", "Tuesday [evening] ."
learned(T, closes('TIME'), 0.136, 0.39) :- suffix(T, ning).
% 13 of 23 in training: "12:33 [CEST] .", "PM [PT] /"
learned(T, closes('TIME'), 0.565, 0.43) :- class(T, zone).
% 6 of 220 in training: "min [ago]", "minutes [later]"
learned(T, closes('TIME'), 0.027, 0.35) :- prev(T, U), class(U, short_unit).
% 15 of 40 in training: "yesterday [afternoon] ."
learned(T, closes('TIME'), 0.375, 0.46) :- suffix(T, oon).
% 8 of 169 in training: "18 [June] .", "afternoon [yesterday] ,"
learned(T, closes('TIME'), 0.047, 0.44) :- behind(T, U), class(U, day_part).
% 10 of 43 in training: "- [04:00] .", ": [0600] to"
learned(T, closes('TIME'), 0.233, 0.51) :- prefix(T, '0').
% 84 of 939 in training: "[11.30pm] .", "[11:00] ."
learned(T, closes('TIME'), 0.089, 0.05) :- class(T, time_word), next(T, U), shape(U, '.').
% 6 of 147 in training: "COB [Friday]", "noon [Saturday]"
learned(T, closes('TIME'), 0.041, 0.4) :- prev(T, U), class(U, day_part).
% 6 of 193 in training: "after seven [thirty]", "ten to [six]"
learned(T, closes('TIME'), 0.031, 0.34) :- class(T, number_word), prev(T, U), prev(U, V),
    class(V, time_related).
% 17 of 4132 in training: "[1] and 3", "[9] to 5"
learned(T, closes('TIME'), 0.004, 0.18) :- next(T, U), next(U, V), class(V, numeral).
% 7 of 156 in training: "hours [later] without", "minutes [later] ."
learned(T, closes('TIME'), 0.045, 0.2) :- behind(T, U), class(U, short_unit).
% 27 of 4599 in training: "finishes at [12.30pm] on", "meeting for [8am] on"
learned(T, closes('TIME'), 0.006, 0.09) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), class(W, preposition).
% 4 of 13 in training: "min [ago]", "minutes [ago] ."
learned(T, closes('TIME'), 0.308, 0.23) :- class(T, time_related), behind(T, U),
    class(U, short_unit), \+ class(T, modifier).
% 2 of 14 in training: ": [2024-09-03T08:30:00Z]", ": [2024-09-03T09:15:00Z]"
learned(T, closes('TIME'), 0.143, 0.33) :- class(T, numeric_date).
% 73 of 6580 in training: "at [10]", "from [15:00]"
learned(T, closes('TIME'), 0.011, 0.06) :- prev(T, U), class(U, preposition).
% 11 of 53 in training: ", [11:30]", "by [11:00] ."
learned(T, closes('TIME'), 0.208, 0.27) :- prefix(T, '11').
% 45 of 524 in training: "3pm [Thursday]", "late [Tuesday]"
learned(T, closes('TIME'), 0.086, 0.02) :- class(T, time_name), class(T, time_phrase_last),
    prev(T, U), class(U, time_related).
% 11 of 783 in training: "this [morning]"
learned(T, closes('TIME'), 0.014, 0.02) :- prev(T, U), suffix(U, is).
% 12 of 450 in training: "by [tonight] .", "later [tonight] drop"
learned(T, closes('TIME'), 0.027, 0.01) :- prefix(T, to).

%% Rules for within('TIME')

% 392 of 4080 in training: ": [Monday] ,", "b4 [midnight]"
learned(T, within('TIME'), 0.096, 0.42) :- class(T, time_word).
% 479 of 6921 in training: "10:30 [am] EST", "open [tmrw] 8am"
learned(T, within('TIME'), 0.069, 0.2) :- class(T, time_phrase).
% 57 of 5642 in training: "Monday [,] March", "UNTIL [6] AM"
learned(T, within('TIME'), 0.01, 0.75) :- shape(T, U), memberchk(U, [',', d]).
% 32 of 300 in training: "60,000 early [Monday]", "than COB [Friday]"
learned(T, within('TIME'), 0.107, 0.92) :- class(T, time_name), prev(T, U), prev(U, V),
    class(V, modifier).
% 96 of 155 in training: "TUESDAY [NIGHT] .", "than [COB] Friday"
learned(T, within('TIME'), 0.619, 1.31) :- class(T, day_part).
% 28 of 3452 in training: "OUT [LAST]", "Thurs [9:15am]"
learned(T, within('TIME'), 0.008, 0.71) :- prev(T, U), suffix(U, V),
    memberchk(V, [rs, st, ut]).
% 18 of 169 in training: "COB [Friday] .", "of [29] June"
learned(T, within('TIME'), 0.107, 1.59) :- behind(T, U), class(U, day_part).
% 199 of 3693 in training: "2024 [9:42] AM", "since [11:30pm] any"
learned(T, within('TIME'), 0.054, 0.3) :- flag(T, has_digit).
% 30 of 5432 in training: ", [11:30]", "out [Sunday]"
learned(T, within('TIME'), 0.006, 0.84) :- prev(T, U), word(U, V), memberchk(V, [',', hour, out,
    'p.m.', since]).
% 29 of 3692 in training: "5 [PM] today", "7:30 [p.m.] Attendance"
learned(T, within('TIME'), 0.008, 1.34) :- prefix(T, p).
% 175 of 25218 in training: "March 11 [,]", "p.m. ET [Friday]"
learned(T, within('TIME'), 0.007, 0.14) :- prev(T, U), prev(U, V), class(V, time_related).
% 106 of 107 in training: ", [11am] no", "AT [8PM] STAY"
learned(T, within('TIME'), 0.991, 2.95) :- class(T, clock).
% 69 of 154 in training: "[Tuesday] afternoon", "[Wednesday] night"
learned(T, within('TIME'), 0.448, 1.03) :- next(T, U), class(U, day_part).
% 31 of 46 in training: "5 [this] morning", "in [the] morning"
learned(T, within('TIME'), 0.674, 1.3) :- ahead(T, U), class(U, day_part), behind(T, V),
    class(V, preposition).
% 81 of 213 in training: "late [Tuesday] afternoon", "thru [fri] nite"
learned(T, within('TIME'), 0.38, 1.01) :- ahead(T, U), class(U, day_part).
% 51 of 134 in training: "Does [tomorrow] morning", "mine [sat] night"
learned(T, within('TIME'), 0.381, 1.01) :- shape(T, x), ahead(T, U), class(U, day_part).
% 58 of 834 in training: "at 21:00 [cet]", "at 4:18 [PM]"
learned(T, within('TIME'), 0.07, 1.24) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [at, quarter, ten, you]).
% 92 of 671 in training: "at [10]", "at [1am]"
learned(T, within('TIME'), 0.137, 1.2) :- prev(T, U), word(U, V), memberchk(V, [:, at]).
% 21 of 115 in training: "do [Tues] 2pm", "service [Sat] 8.30am"
learned(T, within('TIME'), 0.183, 1.31) :- ahead(T, U), class(U, clock).
% 54 of 77 in training: "9:30 [a.m.] Monday", "9:42 [AM]"
learned(T, within('TIME'), 0.701, 1.22) :- class(T, meridiem).
% 35 of 4132 in training: "[hour] and ten", "[ten] to six"
learned(T, within('TIME'), 0.008, 0.58) :- next(T, U), next(U, V), class(V, numeral).
% 15 of 104 in training: "[Sat] 8.30am", "[Sun] 11:55pm"
learned(T, within('TIME'), 0.144, 1.19) :- next(T, U), class(U, clock).
% 65 of 82 in training: "til [noon]", "tomorrow [morning]"
learned(T, within('TIME'), 0.793, 1.27) :- class(T, day_part), prev(T, U), shape(U, x).
% 16 of 828 in training: "at [nine] tonight", "past [two] in"
learned(T, within('TIME'), 0.019, 0.9) :- class(T, number_word).
% 17 of 19 in training: "do [Tues] 2pm", "service [Sat] 8.30am"
learned(T, within('TIME'), 0.895, 1.84) :- class(T, time_phrase_last), ahead(T, U),
    class(U, clock).
% 24 of 35 in training: "since 5 [this]", "until mid [-]"
learned(T, within('TIME'), 0.686, 0.99) :- prev(T, U), prev(U, V), shape(V, x), ahead(T, W),
    class(W, day_part), behind(T, X), class(X, preposition).
% 56 of 3318 in training: "[3] in the", "[PT] / 5:00"
learned(T, within('TIME'), 0.017, 0.4) :- next(T, U), next(U, V), class(V, time_phrase_first).
% 17 of 429 in training: "late [Tuesday]", "late [Wednesday]"
learned(T, within('TIME'), 0.04, 0.66) :- prev(T, U), class(U, part).
% 10 of 270 in training: "[early] hours", "[ten] minutes"
learned(T, within('TIME'), 0.037, 0.73) :- next(T, U), class(U, usually_lower_case), ahead(T, V),
    class(V, short_unit).
% 26 of 384 in training: ": [Monday] ,", "released [hours] later"
learned(T, within('TIME'), 0.068, 0.91) :- word(T, U), memberchk(U, [et, five, fri, hours, monday,
    past, quarter, ten]).
% 6 of 43 in training: ", [Fri]", ": [Tue]"
learned(T, within('TIME'), 0.14, 1.58) :- class(T, time_phrase_first), shape(T, 'Xx'), prev(T, U),
    flag(U, punctuation).
% 25 of 165 in training: "[,] 2024 9:42", "[EDT] , Tue"
learned(T, within('TIME'), 0.152, 0.66) :- next(T, U), next(U, V), class(V, time_name),
    behind(T, W), class(W, time_related).
% 89 of 11388 in training: "fri [10am]", "yesterday [afternoon] ."
learned(T, within('TIME'), 0.008, 0.48) :- suffix(T, U), memberchk(U, [m, n]).
% 10 of 234 in training: "back [ten] minutes", "the [early] hours"
learned(T, within('TIME'), 0.043, 0.69) :- prev(T, U), class(U, usually_lower_case), next(T, V),
    class(V, usually_lower_case), ahead(T, W), class(W, short_unit).
% 20 of 23 in training: "PM [PT] /", "a.m. [PT] Jan."
learned(T, within('TIME'), 0.87, 1.23) :- class(T, zone).
% 7 of 157 in training: "by [close] of", "first [thing] tomorrow"
learned(T, within('TIME'), 0.045, 1.09) :- shape(T, x), ahead(T, U), class(U, relative_day).
% 4 of 18 in training: "ten [minutes]", "ten [to]"
learned(T, within('TIME'), 0.222, 1.44) :- prev(T, U), word(U, ten).
% 9 of 226 in training: "released [hours] later", "ten [minutes] later"
learned(T, within('TIME'), 0.04, 0.96) :- class(T, short_unit).
% 40 of 42 in training: "[3] pm", "[6:45] a.m."
learned(T, within('TIME'), 0.952, 1.08) :- next(T, U), class(U, meridiem),
    class(U, time_phrase_last).
% 20 of 430 in training: "or [early] Thursday", "say [half] past"
learned(T, within('TIME'), 0.047, 0.84) :- class(T, part).
% 16 of 157 in training: "[aft] ?", "[tonight] ?"
learned(T, within('TIME'), 0.102, 0.78) :- next(T, U), word(U, V), memberchk(V, ['2024', ?, ago]).
% 32 of 39 in training: "[-] morning .", "[tomorrow] morning ."
learned(T, within('TIME'), 0.821, 1.23) :- class(T, time_related), next(T, U), next(U, V),
    shape(V, '.'), ahead(T, W), class(W, day_part).
% 275 of 3755 in training: "about [1:15] ?", "min [ago]"
learned(T, within('TIME'), 0.073, 0.09) :- class(T, time_phrase_last).
% 67 of 147 in training: "Fri [4:30p]", "or [7:30]"
learned(T, within('TIME'), 0.456, 1.44) :- symbols(T, :).
% 54 of 77 in training: "[9:30] a.m.", "[9:42] AM"
learned(T, within('TIME'), 0.701, 0.69) :- next(T, U), class(U, meridiem).
% 9 of 156 in training: "hour [and] ten", "hours [later] without"
learned(T, within('TIME'), 0.058, 0.59) :- behind(T, U), class(U, short_unit).
% 242 of 78173 in training: "Is [noon] your", "sale [fri] 10am"
learned(T, within('TIME'), 0.003, 0.04) :- shape(T, x).
% 17 of 17 in training: "AM [EDT] ,", "PM [PT] /"
learned(T, within('TIME'), 1.0, 1.19) :- class(T, zone), prev(T, U), class(U, time_related),
    \+ (next(T, V), class(V, time_phrase)).
% 27 of 102 in training: "[10:00]", "[29] June"
learned(T, within('TIME'), 0.265, 0.73) :- class(T, time_phrase_first), behind(T, U),
    class(U, time_related), \+ (next(T, V), class(V, time_phrase_last)).
% 60 of 71 in training: "fri [nite] we", "tomorrow [morning] suit"
learned(T, within('TIME'), 0.845, 1.03) :- class(T, day_part), prev(T, U), shape(U, x),
    \+ (next(T, V), class(V, modifier)).
% 15 of 473 in training: "AM [EDT]", "past [four]"
learned(T, within('TIME'), 0.032, 0.58) :- prev(T, U), class(U, ambiguous),
    \+ class(U, time_phrase_first).
% 22 of 283 in training: ": [Monday] ,", "game [tonight] ?"
learned(T, within('TIME'), 0.078, 0.58) :- form(T, U), memberchk(U, ['Monday', past, quarter, ten,
    tonight]).
% 18 of 36 in training: "COB [Friday] .", "of [29] June"
learned(T, within('TIME'), 0.5, 0.78) :- class(T, time_related), behind(T, U), class(U, day_part).
% 17 of 140 in training: "14 Nov [2023]", "9 , [2024]"
learned(T, within('TIME'), 0.121, 0.29) :- class(T, time_name), prev(T, U), class(U, time_phrase),
    prev(U, V), class(V, modifier).
% 10 of 20 in training: "later [tonight] drop", "nine [tonight] ."
learned(T, within('TIME'), 0.5, 1.54) :- prefix(T, ton).
% 20 of 794 in training: "am [EST]", "sat [night]"
learned(T, within('TIME'), 0.025, 0.46) :- prev(T, U), class(U, ambiguous).
% 11 of 96 in training: "[10pm] to 2am", "[PM] - 1:30"
learned(T, within('TIME'), 0.115, 0.73) :- next(T, U), next(U, V), class(V, clock).
% 9 of 744 in training: "[6] a.m. ten", "[quarter] to nine"
learned(T, within('TIME'), 0.012, 0.84) :- next(T, U), next(U, V), class(V, number_word).
% 8 of 220 in training: "hour [and]", "min [ago]"
learned(T, within('TIME'), 0.036, 0.47) :- prev(T, U), class(U, short_unit).
% 161 of 6580 in training: "at [4:30]", "for [7.45pm]"
learned(T, within('TIME'), 0.024, 0.14) :- prev(T, U), class(U, preposition).
% 8 of 207 in training: "hours [later]", "quarter [past]"
learned(T, within('TIME'), 0.039, 0.77) :- prev(T, U), word(U, V), memberchk(V, [est, hours,
    quarter]).
% 14 of 5161 in training: ", [2024]", ", [Tue]"
learned(T, within('TIME'), 0.003, 0.36) :- prev(T, U), shape(U, ',').
% 9 of 193 in training: "after seven [thirty]", "ten to [six]"
learned(T, within('TIME'), 0.047, 0.64) :- class(T, number_word), prev(T, U), prev(U, V),
    class(V, time_related).
% 17 of 18 in training: "[EDT] ,", "[PT] /"
learned(T, within('TIME'), 0.944, 1.1) :- class(T, zone), \+ (next(T, U), class(U, time_phrase)).
% 7 of 54 in training: ": [2024-09-03T08:30:00Z]", ": [Monday]"
learned(T, within('TIME'), 0.13, 0.96) :- prev(T, U), shape(U, :), \+ class(T, modifier).
% 10 of 351 in training: "back [ten] minutes", "the [early] hours"
learned(T, within('TIME'), 0.028, 0.47) :- ahead(T, U), class(U, short_unit).
% 48 of 5411 in training: "7 [,] 2024", "since [5] this"
learned(T, within('TIME'), 0.009, 0.29) :- form(T, U), memberchk(U, [',', '5', '6', 'ET', 'June',
    'Nov.', dawn, evening, hours]).
% 28 of 479 in training: "9:42 [AM]", "a.m. [PT] Jan."
learned(T, within('TIME'), 0.058, 0.32) :- class(T, ambiguous), \+ class(T, time_phrase_first).
% 7 of 71 in training: ": [2024-09-03T08:30:00Z]", ": [Monday]"
learned(T, within('TIME'), 0.099, 1.05) :- prev(T, U), shape(U, :).
% 34 of 1259 in training: "12:33 [CEST] .", "by [EOD] ."
learned(T, within('TIME'), 0.027, 0.54) :- flag(T, all_caps).
% 209 of 2238 in training: "at [6am] to", "before [10:30] am"
learned(T, within('TIME'), 0.093, 0.08) :- class(T, time_name).
% 8 of 223 in training: "[5] min", "[ten] minutes"
learned(T, within('TIME'), 0.036, 0.54) :- next(T, U), class(U, short_unit).
% 8 of 782 in training: "[to] five", "[to] six"
learned(T, within('TIME'), 0.01, 0.46) :- next(T, U), class(U, number_word).
% 21 of 868 in training: "AM [TUESDAY]", "PM [PT]"
learned(T, within('TIME'), 0.024, 0.73) :- prev(T, U), shape(U, 'XX').
% 32 of 37 in training: "3 [p.m.]", "9 [p.m.] ,"
learned(T, within('TIME'), 0.865, 0.52) :- shape(T, 'x.x.').
% 45 of 3081 in training: "[3h] ago", "[tomorrow] morning"
learned(T, within('TIME'), 0.015, 0.38) :- next(T, U), suffix(U, V),
    memberchk(V, [go, ng, ur]).
% 26 of 135 in training: "Friday at [7:30] p.m.", "Tue , [14] Nov"
learned(T, within('TIME'), 0.193, 0.26) :- prev(T, U), prev(U, V), class(V, time_word),
    next(T, W), class(W, time_word), \+ class(W, time_phrase_first).
% 14 of 625 in training: "14 [November] 1940", "EST [Nov.] 9"
learned(T, within('TIME'), 0.022, 0.7) :- prefix(T, U), memberchk(U, ['08', no]).
% 13 of 558 in training: "1 and [3]", "5 this [morning]"
learned(T, within('TIME'), 0.023, 0.52) :- prev(T, U), class(U, usually_lower_case), prev(U, V),
    class(V, day_number).
% 6 of 45 in training: "[3] pm ?", "[to] five ?"
learned(T, within('TIME'), 0.133, 0.73) :- next(T, U), next(U, V), shape(V, ?).
% 281 of 25140 in training: "[24] 10:00", "[this] morning"
learned(T, within('TIME'), 0.011, 0.02) :- next(T, U), class(U, time_related).
% 12 of 49 in training: "[7] ?", "[aft] ?"
learned(T, within('TIME'), 0.245, 0.51) :- next(T, U), shape(U, V),
    memberchk(V, [?, 'dd:dd:dd']).
% 40 of 49 in training: "[morning] ."
learned(T, within('TIME'), 0.816, 0.68) :- class(T, day_part), next(T, U), shape(U, '.').
% 10 of 981 in training: "ten [minutes]", "ten [to]"
learned(T, within('TIME'), 0.01, 0.78) :- prev(T, U), suffix(U, en).
% 23 of 175 in training: "7.45pm [tonight] .", "cya [2morrow] nite"
learned(T, within('TIME'), 0.131, 0.49) :- class(T, relative_day).
% 12 of 199 in training: "by [close] of", "q&a [later] tonight"
learned(T, within('TIME'), 0.06, 0.45) :- ahead(T, U), class(U, relative_day).
% 114 of 5681 in training: "6 p.m. [ET]", "Apr 24 [10:00]"
learned(T, within('TIME'), 0.02, 0.05) :- prev(T, U), prev(U, V), class(V, time_phrase).
% 9 of 10 in training: "later [tonight] drop", "nine [tonight] ."
learned(T, within('TIME'), 0.9, 1.47) :- word(T, tonight).
% 8 of 154 in training: "an [hour] ago", "at [half] 7"
learned(T, within('TIME'), 0.052, 0.76) :- class(T, time_related), prefix(T, h).
% 33 of 49 in training: "[-] morning .", "[yesterday] afternoon ."
learned(T, within('TIME'), 0.673, 0.5) :- next(T, U), next(U, V), shape(V, '.'), ahead(T, W),
    class(W, day_part).
% 6 of 43 in training: "5 [min] ago", "ten [minutes] later"
learned(T, within('TIME'), 0.14, 1.03) :- class(T, short_unit), \+ class(T, time_phrase_last).
% 13 of 210 in training: "Tue , [14]", "evening of [29]"
learned(T, within('TIME'), 0.062, 0.27) :- prev(T, U), prev(U, V), class(V, time_related),
    ahead(T, W), class(W, month), \+ class(T, time_phrase_last).
% 26 of 8277 in training: "past [four]", "released [hours] later"
learned(T, within('TIME'), 0.003, 0.43) :- prefix(T, U), memberchk(U, [f, h]).
% 236 of 3574 in training: "5 [this] morning", "before [10:30] am"
learned(T, within('TIME'), 0.066, 0.03) :- class(T, time_related), ahead(T, U),
    class(U, time_phrase).
% 24 of 30 in training: "- [4pm] on", "for [8am] on"
learned(T, within('TIME'), 0.8, 0.98) :- class(T, time_name), shape(T, dx).
% 243 of 6751 in training: "[19:45] BST", "[tmrw] morning"
learned(T, within('TIME'), 0.036, 0.02) :- next(T, U), class(U, time_phrase).
% 48 of 5680 in training: "[12]", "[330pm]"
learned(T, within('TIME'), 0.008, 0.2) :- ends_sentence(T).
% 38 of 45 in training: "[morning] ."
learned(T, within('TIME'), 0.844, 0.64) :- class(T, day_part), shape(T, x), next(T, U),
    shape(U, '.').
% 6 of 11 in training: "min [ago]", "minutes [later]"
learned(T, within('TIME'), 0.545, 1.21) :- class(T, offset), prev(T, U), class(U, short_unit).
% 31 of 800 in training: ", [March] 11", "p.m. [ET] Friday"
learned(T, within('TIME'), 0.039, 0.16) :- class(T, ambiguous).
% 119 of 6376 in training: "[10:42] AM EDT", "[late] Tuesday afternoon"
learned(T, within('TIME'), 0.019, 0.04) :- next(T, U), next(U, V), class(V, time_phrase).
% 33 of 4701 in training: "stay until [5:45]", "up at [3am]"
learned(T, within('TIME'), 0.007, 0.27) :- prev(T, U), prev(U, V), shape(V, x), ahead(T, W),
    class(W, preposition).
% 14 of 690 in training: "PT Jan. [14]", "quarter past [four]"
learned(T, within('TIME'), 0.02, 0.28) :- prev(T, U), prev(U, V), class(V, ambiguous).
% 8 of 565 in training: "at quarter [to] five", "at ten [to] six"
learned(T, within('TIME'), 0.014, 0.3) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), class(W, number_word).
% 6 of 45 in training: "[3] pm ?", "[to] five ?"
learned(T, within('TIME'), 0.133, 0.52) :- next(T, U), next(U, V), word(V, ?).
% 168 of 24102 in training: "[,] Tue April", "[late] Tuesday afternoon"
learned(T, within('TIME'), 0.007, 0.03) :- next(T, U), next(U, V), class(V, time_related).
% 55 of 118 in training: "2024 [9:42] AM", "until [9:30] a.m."
learned(T, within('TIME'), 0.466, 0.21) :- ahead(T, U), class(U, meridiem).
% 346 of 109412 in training: "Does [tomorrow]", "til [noon]"
learned(T, within('TIME'), 0.003, 0.02) :- \+ (prev(T, U), class(U, time_phrase)).
% 9 of 341 in training: "early [Thursday] .", "late [Tuesday] ."
learned(T, within('TIME'), 0.026, 0.25) :- prev(T, U), class(U, part),
    \+ (next(T, V), class(V, time_word)).
% 201 of 5912 in training: "10:30 [am] EST", "q&a [later] tonight"
learned(T, within('TIME'), 0.034, 0.03) :- ahead(T, U), class(U, time_phrase_last).
% 16 of 192 in training: "disclosed [this]", "posted [3h]"
learned(T, within('TIME'), 0.083, 0.36) :- class(T, time_phrase_first), prev(T, U), suffix(U, ed).
% 8 of 231 in training: "[5] min ago", "[and] ten minutes"
learned(T, within('TIME'), 0.035, 0.22) :- next(T, U), next(U, V), class(V, time_related),
    ahead(T, W), class(W, short_unit).
% 19 of 4425 in training: "say [half] past two", "until [10] at night"
learned(T, within('TIME'), 0.004, 0.26) :- next(T, U), next(U, V), class(V, usually_lower_case),
    ahead(T, W), class(W, preposition), \+ (prev(T, X), class(X, time_phrase)).
% 15 of 220 in training: "evening of [29]", "p.m. EST [,]"
learned(T, within('TIME'), 0.068, 0.13) :- prev(T, U), prev(U, V), class(V, time_related),
    ahead(T, W), class(W, month).
% 15 of 142 in training: "on the [night]", "the evening [of]"
learned(T, within('TIME'), 0.106, 0.2) :- prev(T, U), class(U, time_related),
    class(U, usually_lower_case), prev(U, V), class(V, usually_lower_case), ahead(T, W),
    class(W, month).
% 24 of 6845 in training: "disclosed [this]", "showed [this]"
learned(T, within('TIME'), 0.004, 0.13) :- prev(T, U), suffix(U, V),
    memberchk(V, [ed, nd]).
% 8 of 145 in training: "[half] 7", "[hour] ago"
learned(T, within('TIME'), 0.055, 0.56) :- class(T, time_related), prefix(T, h),
    \+ (next(T, U), class(U, time_phrase_first)).
% 23 of 4225 in training: "[seven] thirty", "[to] six"
learned(T, within('TIME'), 0.005, 0.08) :- next(T, U), class(U, numeral).
% 179 of 2993 in training: "2024 [9:42]", "its [4:20]"
learned(T, within('TIME'), 0.06, 0.05) :- flag(T, has_digit), \+ (prev(T, U), class(U, modifier)).
% 22 of 1285 in training: "by [tonight] .", "later [tonight] drop"
learned(T, within('TIME'), 0.017, 0.24) :- prefix(T, U), memberchk(U, [ap, ho, to]).
% 10 of 147 in training: "afternoon [yesterday]", "morning [of]"
learned(T, within('TIME'), 0.068, 0.36) :- prev(T, U), class(U, day_part).
% 166 of 6173 in training: "11 , [2024]", "6:00 a.m. [PT]"
learned(T, within('TIME'), 0.027, 0.02) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_related).
% 22 of 2806 in training: "- [5] 🛒", "until [5] p.m."
learned(T, within('TIME'), 0.008, 0.34) :- word(T, U), memberchk(U, ['5', evening, 'nov.', to]).
% 9 of 700 in training: "48 [late] Tuesday", "out [tonite] who"
learned(T, within('TIME'), 0.013, 0.32) :- suffix(T, te).
% 39 of 1422 in training: "- off [19:45]", "the early [hours]"
learned(T, within('TIME'), 0.027, 0.05) :- prev(T, U), prev(U, V), class(V, modifier),
    ahead(T, W), class(W, time_phrase).
% 20 of 192 in training: "[12:30] Lunch", "[late] Tuesday"
learned(T, within('TIME'), 0.104, 0.09) :- class(T, time_phrase_first), next(T, U),
    shape(U, 'Xx').
% 17 of 5237 in training: "14 [,] 2025", "7 [,] 2024"
learned(T, within('TIME'), 0.003, 0.18) :- word(T, U), memberchk(U, [',', '6']).
% 5 of 116 in training: "out by [9]", "out since [6]"
learned(T, within('TIME'), 0.043, 0.39) :- prev(T, U), prev(U, V), word(V, out).
% 9 of 66 in training: ": [2024-09-03T09:15:00Z]", "[2024-05-06] 12:00:03"
learned(T, within('TIME'), 0.136, 0.56) :- prefix(T, '202').
% 4 of 34 in training: "[18] June", "[20] June"
learned(T, within('TIME'), 0.118, 0.25) :- next(T, U), word(U, june).
% 2 of 243 in training: "half [past] two", "quarter [past] four"
learned(T, within('TIME'), 0.008, 0.74) :- class(T, vague_time).
% 8 of 13 in training: "hours from [7am]", "hours on [Tuesday]"
learned(T, within('TIME'), 0.615, 0.62) :- class(T, time_phrase_first), prev(T, U), prev(U, V),
    class(V, short_unit).
% 48 of 5595 in training: "OUT LAST [NIGHT]", "for 7.45pm [tonight] ."
learned(T, within('TIME'), 0.009, 0.13) :- suffix(T, t), prev(T, U), prev(U, V),
    class(V, usually_lower_case), \+ (next(T, W), class(W, time_phrase)).
% 8 of 228 in training: "seen [5] min", "ten [to] six"
learned(T, within('TIME'), 0.035, 0.5) :- prev(T, U), suffix(U, en), next(T, V),
    class(V, time_related).
% 4 of 36 in training: "[18] June", "[20] June"
learned(T, within('TIME'), 0.111, 0.18) :- next(T, U), suffix(U, une).
% 28 of 441 in training: "[9] , 2024", "[Apr] 24 10:00"
learned(T, within('TIME'), 0.063, 0.06) :- next(T, U), class(U, time_phrase), next(U, V),
    class(V, time_name).
% 15 of 721 in training: "- [afternoon] yesterday", "3 [in] the"
learned(T, within('TIME'), 0.021, 0.25) :- suffix(T, n), behind(T, U), class(U, preposition).
% 180 of 3692 in training: "[3pm] Thursday", "[9] am"
learned(T, within('TIME'), 0.049, 0.01) :- next(T, U), class(U, time_phrase_last).
% 87 of 4289 in training: "past [two] in", "since [5] this"
learned(T, within('TIME'), 0.02, 0.02) :- class(T, numeral).
% 12 of 43 in training: "- [04:00] .", "at [0830] hrs"
learned(T, within('TIME'), 0.279, 0.63) :- prefix(T, '0').
% 72 of 844 in training: ", [Apr] 24", "at [about] 4.30pm"
learned(T, within('TIME'), 0.085, 0.02) :- class(T, time_related), ahead(T, U),
    class(U, time_name).
% 15 of 167 in training: "evening [of]", "the [night]"
learned(T, within('TIME'), 0.09, 0.1) :- prev(T, U), class(U, time_related),
    class(U, usually_lower_case), ahead(T, V), class(V, month).
% 3 of 116 in training: "4 [in]", "five [in]"
learned(T, within('TIME'), 0.026, 0.39) :- word(T, in), prev(T, U), class(U, modifier).
% 15 of 76 in training: "EDT , [Tue]", "hours on [Friday]"
learned(T, within('TIME'), 0.197, 0.08) :- class(T, time_name), class(T, weekday), shape(T, 'Xx'),
    prev(T, U), prev(U, V), class(V, time_related).
% 18 of 149 in training: "Friday [,] June 7", "evening [of] 29 June"
learned(T, within('TIME'), 0.121, 0.05) :- prev(T, U), class(U, time_related), next(T, V),
    next(V, W), class(W, time_related), ahead(T, X), class(X, month).
% 28 of 4972 in training: "from [7am]", "to [2am]"
learned(T, within('TIME'), 0.006, 0.08) :- prev(T, U), shape(U, x), ahead(T, V),
    class(V, preposition).
% 59 of 977 in training: "ET [Friday] .", "service [Sat] 8.30am"
learned(T, within('TIME'), 0.06, 0.02) :- class(T, time_name), shape(T, 'Xx').
% 28 of 6414 in training: "by [3]", "to [2am]"
learned(T, within('TIME'), 0.004, 0.06) :- ahead(T, U), class(U, preposition),
    \+ (prev(T, V), class(V, time_phrase)).
% 21 of 228 in training: "Friday [,]", "evening [of]"
learned(T, within('TIME'), 0.092, 0.03) :- prev(T, U), class(U, time_related), ahead(T, V),
    class(V, month).
% 83 of 2750 in training: "EDT [,] Tue", "or [late] Tuesday"
learned(T, within('TIME'), 0.03, 0.01) :- ahead(T, U), class(U, time_name).
% 36 of 97 in training: "21:00 [cet] be", "9:42 [AM]"
learned(T, within('TIME'), 0.371, 0.05) :- behind(T, U), class(U, clock).
% 8 of 331 in training: "late [Tuesday] .", "later [tonight] drop"
learned(T, within('TIME'), 0.024, 0.05) :- prev(T, U), class(U, part),
    \+ class(T, time_phrase_first), \+ (next(T, V), class(V, time_word)).
% 13 of 913 in training: "leaders [Friday] morning", "sale [fri] 10am"
learned(T, within('TIME'), 0.014, 0.07) :- prefix(T, fr).
% 22 of 139 in training: "UNTIL [6] AM", "after [5] PM"
learned(T, within('TIME'), 0.158, 0.05) :- letterless(T, U), memberchk(U, ['5', '6']).
% 13 of 474 in training: "back [ten] minutes", "past [two] in"
learned(T, within('TIME'), 0.027, 0.02) :- class(T, number_word), prev(T, U), shape(U, x),
    \+ (next(T, V), class(V, time_phrase_last)).

%% Rules for opens

% 2785 of 3755 in training: "LIN [now] plans", "paint [48] hrs"
learned(T, opens, 0.742, 0.45) :- class(T, time_phrase_first).
% 2424 of 3096 in training: "In [May]", "again [Friday]"
learned(T, opens, 0.783, 0.54) :- class(T, time_phrase_first),
    \+ (prev(T, U), class(U, time_related)).
% 2768 of 3685 in training: "[Friday]", "is [June]"
learned(T, opens, 0.751, 0.49) :- class(T, time_phrase_first),
    \+ (prev(T, U), class(U, time_word)).
% 1680 of 2109 in training: "The [five] -", "after [five] years"
learned(T, opens, 0.797, 0.68) :- class(T, time_phrase_first), \+ class(T, time_phrase_last).
% 152 of 175 in training: "exam [tmrw] and", "in [today] 's"
learned(T, opens, 0.869, 1.38) :- class(T, relative_day).
% 295 of 394 in training: "[last] year", "[next] wk"
learned(T, opens, 0.749, 1.41) :- class(T, relative), next(T, U), class(U, time_word).
% 118 of 243 in training: "`` [now] that", "mother [now] wants"
learned(T, opens, 0.486, 0.88) :- class(T, vague_time).
% 675 of 708 in training: "between [2018]", "in [years]"
learned(T, opens, 0.953, 1.14) :- class(T, time_word), prev(T, U), class(U, preposition).
% 49 of 1149 in training: "funds [now]", "goods [two]"
learned(T, opens, 0.043, 1.39) :- prev(T, U), suffix(U, V), memberchk(V, [ds, ut]).
% 2301 of 2954 in training: "in [2000]", "of [a]"
learned(T, opens, 0.779, 0.36) :- class(T, time_phrase_first), prev(T, U), shape(U, x).
% 181 of 5310 in training: "For [the]", "on [Good]"
learned(T, opens, 0.034, 0.59) :- prev(T, U), class(U, preposition), \+ class(T, time_phrase).
% 262 of 351 in training: "for [45]", "in [1980]"
learned(T, opens, 0.746, 1.45) :- flag(T, all_digits_or_dots), prev(T, U), class(U, preposition).
% 170 of 254 in training: "Since [1949] ,", "in [1919] ."
learned(T, opens, 0.669, 1.52) :- flag(T, all_digits_or_dots), prev(T, U), class(U, preposition),
    \+ (next(T, V), class(V, time_phrase)).
% 73 of 197 in training: "between [now] and Feb.", "for [the] second Tuesday"
learned(T, opens, 0.371, 1.05) :- prev(T, U), class(U, preposition), next(T, V), next(V, W),
    class(W, time_phrase_first).
% 127 of 134 in training: "DROPS [TOMORROW]", "by [today]"
learned(T, opens, 0.948, 1.2) :- class(T, relative_day), \+ (prev(T, U), class(U, time_related)).
% 14 of 204 in training: "erupts [roughly] every", "the [post] -"
learned(T, opens, 0.069, 2.16) :- suffix(T, U), memberchk(U, [hly, ost]).
% 45 of 401 in training: "[Aug.] 7", "[Lunar] New"
learned(T, opens, 0.112, 1.38) :- next(T, U), word(U, V), memberchk(V, ['17th', '1998', '7', four,
    new, seconds, sunday]).
% 101 of 645 in training: "by [1992]", "over [the]"
learned(T, opens, 0.157, 0.96) :- prev(T, U), word(U, V), memberchk(V, [by, over]).
% 31 of 232 in training: "[week] after", "[year] -"
learned(T, opens, 0.134, 0.8) :- class(T, time_unit), next(T, U), class(U, time_related),
    \+ class(U, time_phrase).
% 325 of 856 in training: "[Last] year", "of [this] century"
learned(T, opens, 0.38, 0.42) :- class(T, relative).
% 83 of 367 in training: "In [late] September", "replaced [twice] a"
learned(T, opens, 0.226, 1.16) :- form(T, U), memberchk(U, ['March', 'October', approximately,
    around, late, once, twice, up]).
% 7 of 495 in training: "enough [soon] to", "market [sometime] next"
learned(T, opens, 0.014, 1.49) :- prefix(T, so).
% 191 of 429 in training: "[a] year", "[the] near"
learned(T, opens, 0.445, 0.61) :- next(T, U), suffix(U, V), memberchk(V, ['7th', ear]).
% 371 of 527 in training: "Unisys [this]", "on [the]"
learned(T, opens, 0.704, 0.52) :- prefix(T, th), shape(T, x), ahead(T, U),
    class(U, time_phrase_last), \+ (prev(T, V), class(V, modifier)).
% 34 of 273 in training: "for later [today] in", "go back [the] first"
learned(T, opens, 0.125, 1.36) :- prev(T, U), class(U, offset), prev(U, V),
    class(V, usually_lower_case), next(T, W), class(W, usually_lower_case).
% 62 of 168 in training: "In [the]", "on [Black]"
learned(T, opens, 0.369, 0.76) :- prev(T, U), class(U, preposition), ahead(T, V),
    class(V, time_phrase_last), \+ class(T, time_phrase).
% 59 of 410 in training: "Creek [right] now", "nap [right] now"
learned(T, opens, 0.144, 0.97) :- word(T, U), memberchk(U, ['5', around, eight, hourly, october,
    right, rn, soon, twice, up]).
% 107 of 362 in training: "In [the]", "On [Friday]"
learned(T, opens, 0.296, 0.76) :- prev(T, U), class(U, preposition), shape(U, 'Xx'),
    \+ class(U, time_related).
% 414 of 418 in training: "Through [Oct.]", "on [Christmas]"
learned(T, opens, 0.99, 1.7) :- class(T, time_word), flag(T, initial_cap), prev(T, U),
    class(U, preposition).
% 28 of 833 in training: "[The] next 24", "due [4] / 15"
learned(T, opens, 0.034, 0.67) :- next(T, U), next(U, V), shape(V, dd),
    \+ class(T, time_phrase_last), \+ (prev(T, W), class(W, modifier)).
% 29 of 135 in training: "[the] quarter"
learned(T, opens, 0.215, 1.14) :- class(T, determiner), next(T, U), suffix(U, ter).
% 70 of 75 in training: "[TOMORROW] AT", "[yesterday] at"
learned(T, opens, 0.933, 0.88) :- class(T, relative_day), next(T, U),
    class(U, usually_lower_case).
% 4 of 81 in training: "at [23.40] .", "from [c.] 1350"
learned(T, opens, 0.049, 1.27) :- shape(T, U), memberchk(U, ['dd.dd', 'x.']).
% 205 of 1509 in training: "[a] year", "[last] year"
learned(T, opens, 0.136, 0.39) :- next(T, U), suffix(U, V), memberchk(V, [ar, le]).
% 38 of 328 in training: "2018 – [Present]", "2024 at [4:18]"
learned(T, opens, 0.116, 1.02) :- prev(T, U), prev(U, V), shape(V, dddd).
% 42 of 43 in training: "by [1992]", "by [tonight]"
learned(T, opens, 0.977, 1.54) :- class(T, time_word), prev(T, U), word(U, by).
% 15 of 70 in training: "at [the] moment", "in [the] latest"
learned(T, opens, 0.214, 0.85) :- class(T, determiner), ahead(T, U), class(U, period).
% 20 of 70 in training: "for [approximately] 4", "open [tmrw] 8am"
learned(T, opens, 0.286, 1.48) :- word(T, U), memberchk(U, [approximately, once, previously, tmrw]).
% 19 of 47 in training: "during [the]"
learned(T, opens, 0.404, 1.84) :- prev(T, U), word(U, V), memberchk(V, [during, lasts]).
% 16 of 221 in training: "12 – [16]", "5 km [every] single"
learned(T, opens, 0.072, 1.07) :- class(T, modifier), prev(T, U), prev(U, V),
    class(V, day_number), \+ (next(T, W), class(W, time_phrase_last)).
% 96 of 1643 in training: "10pm to [2am]", "Wednesday or [early]"
learned(T, opens, 0.058, 0.52) :- prev(T, U), prev(U, V), class(V, time_name).
% 194 of 382 in training: "said [Friday] that", "statement [Friday] saying"
learned(T, opens, 0.508, 0.8) :- word(T, U), memberchk(U, ['10', '3', friday, recent, then]).
% 83 of 236 in training: "a [five] -", "for [twenty] minutes"
learned(T, opens, 0.352, 1.02) :- class(T, number_word), behind(T, U), class(U, preposition).
% 10 of 41 in training: "the [day]", "the [year]"
learned(T, opens, 0.244, 1.03) :- prev(T, U), word(U, the), ahead(T, V), class(V, offset).
% 67 of 68 in training: "York [today] trying", "exam [tmrw] and"
learned(T, opens, 0.985, 1.13) :- class(T, relative_day), next(T, U),
    class(U, usually_lower_case), \+ (prev(T, V), class(V, modifier)).
% 75 of 6029 in training: "early trading [yesterday] in London", "finishes at [12.30pm] on Friday"
learned(T, opens, 0.012, 0.52) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), next(W, X), shape(X, 'Xx'), \+ class(W, time_phrase).
% 19 of 39 in training: "out [the] day", "throughout [the] 1990s"
learned(T, opens, 0.487, 1.27) :- prev(T, U), suffix(U, ut), next(T, V),
    class(V, time_phrase_last).
% 3 of 5 in training: "dates from [c.]", "dates from [the]"
learned(T, opens, 0.6, 1.73) :- prev(T, U), prev(U, V), word(V, dates).
% 59 of 2765 in training: "for its [fourth] quarter", "in court [the] next"
learned(T, opens, 0.021, 0.39) :- class(T, usually_lower_case), prev(T, U), prev(U, V),
    class(V, preposition), next(T, W), shape(W, x).
% 304 of 690 in training: "; [last]", "it [last]"
learned(T, opens, 0.441, 0.31) :- class(T, relative),
    \+ (prev(T, U), class(U, time_phrase_first)).
% 64 of 725 in training: "million through [the] first", "risen for [the] last"
learned(T, opens, 0.088, 0.59) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), suffix(W, st), \+ class(U, modifier).
% 33 of 787 in training: "about [recent]", "out [biweekly]"
learned(T, opens, 0.042, 0.87) :- prev(T, U), suffix(U, ut), \+ class(U, time_phrase).
% 52 of 132 in training: "since [1990]", "since [2011]"
learned(T, opens, 0.394, 1.03) :- prev(T, U), word(U, V), memberchk(V, [place, since]).
% 4 of 35 in training: "after [500] ms", "reigned [527] –"
learned(T, opens, 0.114, 1.0) :- prefix(T, '5'), shape(T, ddd).
% 49 of 2195 in training: "[1999] , was", "[thirty] years was"
learned(T, opens, 0.022, 0.85) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [at, is, or, was]).
% 11 of 15 in training: "[Earlier] this year", "[earlier] this year"
learned(T, opens, 0.733, 1.75) :- suffix(T, er), next(T, U), next(U, V), word(V, year).
% 75 of 2586 in training: "[every] Thanksgiving", "[this] morning"
learned(T, opens, 0.029, 0.61) :- next(T, U), suffix(U, ing).
% 3 of 33 in training: "[the] near"
learned(T, opens, 0.091, 1.55) :- next(T, U), word(U, near).
% 148 of 408 in training: "[the] third quarter"
learned(T, opens, 0.363, 0.63) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [earlier, quarter, two]).
% 394 of 592 in training: "Unisys [this]", "in [the]"
learned(T, opens, 0.666, 0.25) :- prefix(T, th), ahead(T, U), class(U, time_phrase_last),
    \+ (prev(T, V), class(V, modifier)).
% 4 of 18 in training: "it [soon] will", "to [soon] grow"
learned(T, opens, 0.222, 1.33) :- form(T, soon).
% 13 of 314 in training: "[Yesterday] New", "[every] few"
learned(T, opens, 0.041, 1.02) :- next(T, U), suffix(U, ew).
% 17 of 56 in training: "24 and [25]", "second increase [this]"
learned(T, opens, 0.304, 1.07) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, modifier), class(V, time_phrase_last).
% 44 of 374 in training: "after [nine] hours", "earlier [this] month"
learned(T, opens, 0.118, 0.43) :- prev(T, U), class(U, offset), next(T, V),
    class(V, usually_lower_case).
% 20 of 25 in training: "SAT + [SUN]", "Thursday and [the]"
learned(T, opens, 0.8, 0.9) :- class(T, time_phrase_first), prev(T, U), prev(U, V),
    class(V, weekday).
% 162 of 741 in training: "from [Oct.] 13", "on [Aug.] 13"
learned(T, opens, 0.219, 0.57) :- shape(T, U), memberchk(U, ['Xx.', ddddx, ddx]).
% 14 of 1037 in training: "mirrored [once] a", "on [Independence] Day"
learned(T, opens, 0.014, 1.23) :- suffix(T, ce).
% 26 of 442 in training: "Netherlands [early]", "lands [Sun]"
learned(T, opens, 0.059, 0.44) :- prev(T, U), suffix(U, V), memberchk(V, [ack, ier, nds]).
% 4 of 119 in training: "follows [months]", "renews [annually]"
learned(T, opens, 0.034, 1.18) :- prev(T, U), suffix(U, ws).
% 33 of 307 in training: "about [recent]", "out [biweekly]"
learned(T, opens, 0.107, 0.64) :- class(T, time_related), prev(T, U), suffix(U, ut),
    \+ class(U, time_phrase).
% 19 of 845 in training: "of the [Aug.]", "of the [third]"
learned(T, opens, 0.022, 0.41) :- prev(T, U), word(U, the), prev(U, V), class(V, modifier).
% 47 of 385 in training: "back [the]", "but [now]"
learned(T, opens, 0.122, 0.48) :- class(T, time_related), prev(T, U), suffix(U, V),
    memberchk(V, [ck, ut]).
% 1333 of 6580 in training: "for [the]", "on [the]"
learned(T, opens, 0.203, 0.08) :- prev(T, U), class(U, preposition).
% 22 of 66 in training: "in [3] days", "through [3] /"
learned(T, opens, 0.333, 0.78) :- letterless(T, '3').
% 12 of 14 in training: "year ended [March]", "year through [August]"
learned(T, opens, 0.857, 1.47) :- class(T, time_name), prev(T, U), prev(U, V), word(V, year).
% 3 of 36 in training: "[Previously] the", "a [previously] announced"
learned(T, opens, 0.083, 0.87) :- suffix(T, sly).
% 22 of 801 in training: "it in [the]", "it reported [last]"
learned(T, opens, 0.027, 0.96) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [it, two]).
% 248 of 1196 in training: "[Sept.] 30", "[around] 11"
learned(T, opens, 0.207, 0.43) :- next(T, U), class(U, day_number).
% 102 of 6188 in training: "died at [dawn] on Palm", "of business [Thursday] , Ciba"
learned(T, opens, 0.016, 0.27) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), next(W, X), shape(X, 'Xx').
% 36 of 288 in training: "over [the]"
learned(T, opens, 0.125, 0.52) :- prev(T, U), suffix(U, ver).
% 30 of 45 in training: "in [5h]", "to [2am] on"
learned(T, opens, 0.667, 0.68) :- class(T, time_phrase), shape(T, dx).
% 22 of 48 in training: "for [over] a thousand", "for [the] last four"
learned(T, opens, 0.458, 0.86) :- prev(T, U), class(U, preposition), word(U, for), next(T, V),
    next(V, W), class(W, numeral).
% 6 of 27 in training: "from [the] previous", "is [this] Sunday"
learned(T, opens, 0.222, 1.23) :- prefix(T, th), ahead(T, U), class(U, weekday).
% 15 of 599 in training: "[every] couple", "[recent] sale"
learned(T, opens, 0.025, 0.65) :- class(T, usually_lower_case), next(T, U), suffix(U, le).
% 33 of 108 in training: "at [eight] ,", "the [recent] sale"
learned(T, opens, 0.306, 0.68) :- form(T, U), memberchk(U, [eight, recent, right, rn]).
% 31 of 344 in training: "business [yesterday]", "trading [yesterday]"
learned(T, opens, 0.09, 0.68) :- prev(T, U), class(U, period_adjective).
% 26 of 512 in training: "[Tues] or Weds", "[every] third Thursday"
learned(T, opens, 0.051, 0.83) :- next(T, U), next(U, V), class(V, weekday).
% 306 of 1378 in training: "on [Aug.]", "on [the]"
learned(T, opens, 0.222, 0.31) :- prev(T, U), word(U, V), memberchk(V, [back, but, earlier, on,
    out]).
% 12 of 237 in training: "date back [130]", "date in [January]"
learned(T, opens, 0.051, 0.7) :- prev(T, U), prev(U, V), class(V, period).
% 152 of 2161 in training: "Data [recently] announced", "agency [currently] has"
learned(T, opens, 0.07, 0.23) :- suffix(T, U), memberchk(U, [en, ly]).
% 83 of 231 in training: "on [1]", "since [6]"
learned(T, opens, 0.359, 0.25) :- shape(T, d), prev(T, U), class(U, usually_lower_case).
% 29 of 705 in training: "million in [1985]", "million in [the]"
learned(T, opens, 0.041, 1.13) :- prev(T, U), prev(U, V), class(V, multiplier).
% 173 of 298 in training: "ago gathered [Wednesday] night", "or did [january] last"
learned(T, opens, 0.581, 0.45) :- suffix(T, y), prev(T, U), prev(U, V),
    class(V, usually_lower_case), next(T, W), class(W, time_phrase).
% 54 of 161 in training: "exam [tmrw] and", "to [Oct.] 20"
learned(T, opens, 0.335, 0.9) :- prefix(T, U), memberchk(U, [ei, oc, tm]).
% 62 of 2594 in training: "[Sunday] , a", "[recent] months a"
learned(T, opens, 0.024, 0.32) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [a, as]).
% 126 of 6209 in training: "[1422] until", "[day] for"
learned(T, opens, 0.02, 0.15) :- next(T, U), class(U, preposition).
% 194 of 264 in training: "in [July]", "in [Oct]"
learned(T, opens, 0.735, 0.23) :- prev(T, U), class(U, preposition), ahead(T, V),
    class(V, time_name), \+ class(U, time_related).
% 61 of 250 in training: "a [two] -", "renovated [two] summers"
learned(T, opens, 0.244, 0.59) :- prefix(T, U), memberchk(U, [eo, tw]).
% 95 of 480 in training: "from [5] /", "since [6] ugh"
learned(T, opens, 0.198, 0.24) :- shape(T, d).
% 20 of 162 in training: "[every] 5", "[from] time"
learned(T, opens, 0.123, 0.41) :- next(T, U), word(U, V), memberchk(V, ['5', future, time]).
% 14 of 128 in training: "instead of [the] four", "me like [an] hour"
learned(T, opens, 0.109, 0.63) :- prev(T, U), prev(U, V), shape(V, x), next(T, W), suffix(W, ur).
% 17 of 207 in training: "24 and [25]", "second increase [this]"
learned(T, opens, 0.082, 0.8) :- prev(T, U), prev(U, V), class(V, modifier),
    class(V, time_phrase_last).
% 2 of 239 in training: "[current] financial", "[this] crucial"
learned(T, opens, 0.008, 0.94) :- next(T, U), suffix(U, ial).
% 28 of 30 in training: "trading [this]", "trading [yesterday]"
learned(T, opens, 0.933, 0.86) :- class(T, time_phrase_first), prev(T, U),
    class(U, period_adjective).
% 80 of 282 in training: "arrived [four] days later", "through [the] first nine"
learned(T, opens, 0.284, 0.29) :- next(T, U), next(U, V), class(V, modifier), ahead(T, W),
    class(W, plural_unit), \+ (prev(T, X), class(X, modifier)), \+ class(U, time_phrase_last).
% 5 of 313 in training: "[right] now", "[soon] grow"
learned(T, opens, 0.016, 0.38) :- next(T, U), suffix(U, ow).
% 9 of 30 in training: "couple separated [several]", "profitability after [several]"
learned(T, opens, 0.3, 0.9) :- word(T, several), prev(T, U), prev(U, V),
    class(V, usually_lower_case).
% 19 of 880 in training: "in [nineteen] seventy", "tested [once] a"
learned(T, opens, 0.022, 0.67) :- suffix(T, U), memberchk(U, [een, nce]).
% 53 of 69 in training: "and [1991] and", "early [1990s] remains"
learned(T, opens, 0.768, 0.48) :- prefix(T, '199'), prev(T, U), shape(U, x),
    \+ (next(T, V), class(V, modifier)).
% 30 of 153 in training: "in [3]", "last [6]"
learned(T, opens, 0.196, 0.25) :- shape(T, d), prev(T, U), class(U, usually_lower_case),
    \+ class(T, time_phrase_first).
% 20 of 271 in training: "[3] / 22", "[fourteen] ( 14"
learned(T, opens, 0.074, 0.27) :- next(T, U), flag(U, punctuation), next(U, V), shape(V, dd).
% 38 of 89 in training: "[last] fall", "[the] spring"
learned(T, opens, 0.427, 0.38) :- next(T, U), class(U, season).
% 13 of 23 in training: "economy in [the] 1950s", "sharply in [the] 1990s"
learned(T, opens, 0.565, 0.5) :- prev(T, U), prev(U, V), class(V, usually_lower_case), next(T, W),
    shape(W, ddddx).
% 17 of 155 in training: "nearly [five] months", "within [fourteen] ("
learned(T, opens, 0.11, 0.36) :- class(T, number_word), behind(T, U), class(U, preposition),
    \+ class(T, time_phrase_first).
% 69 of 1367 in training: "comment [late] yesterday", "over [each] autumn"
learned(T, opens, 0.05, 0.39) :- suffix(T, U), memberchk(U, [ch, te]).
% 5 of 133 in training: "has been [exactly] one year", "has characterized [the] last half"
learned(T, opens, 0.038, 0.97) :- prev(T, U), prev(U, V), word(V, has), next(T, W), next(W, X),
    class(X, time_related).
% 85 of 2982 in training: "[now] plans to", "[ten] years to"
learned(T, opens, 0.029, 0.25) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [about, month, to]).
% 196 of 4185 in training: "Updated [10:42]", "charged [last]"
learned(T, opens, 0.047, 0.28) :- prev(T, U), suffix(U, ed).
% 9 of 595 in training: "- [Fri] but", "sale [fri] 10am"
learned(T, opens, 0.015, 0.68) :- suffix(T, i).
% 3 of 61 in training: "for [approximately] 4", "place [approximately] 3,000"
learned(T, opens, 0.049, 1.31) :- suffix(T, tely).
% 27 of 930 in training: "stake [five]", "struck [overnight]"
learned(T, opens, 0.029, 0.62) :- prev(T, U), suffix(U, V), memberchk(V, [ck, ia, ke]).
% 34 of 98 in training: "[New] Year", "[every] Thanksgiving"
learned(T, opens, 0.347, 0.62) :- next(T, U), class(U, holiday).
% 13 of 36 in training: "in [432] BCE", "in [46] B.C."
learned(T, opens, 0.361, 0.59) :- ahead(T, U), class(U, era).
% 137 of 237 in training: "ate pasta [every] day", "was read [Wednesday] night"
learned(T, opens, 0.578, 0.31) :- suffix(T, y), prev(T, U), prev(U, V),
    class(V, usually_lower_case), next(T, W), class(W, time_phrase), ahead(T, X),
    class(X, time_phrase_last).
% 88 of 107 in training: "Clinton [Saturday] vowed", "expire [yesterday] ,"
learned(T, opens, 0.822, 0.57) :- suffix(T, U), memberchk(U, [rday, teen]).
% 19 of 371 in training: "rescued [Nov.] 25", "the [1988] period"
learned(T, opens, 0.051, 0.23) :- ahead(T, U), class(U, period).
% 35 of 128 in training: ", [3] nights", "brb [5] mins"
learned(T, opens, 0.273, 0.32) :- form(T, U), memberchk(U, ['22', '3', '5']).
% 22 of 39 in training: "[the] quarter"
learned(T, opens, 0.564, 0.34) :- class(T, determiner), next(T, U), word(U, quarter).
% 6 of 6 in training: "a [daily]", "almost [daily]"
learned(T, opens, 1.0, 0.92) :- form(T, daily), prev(T, U), class(U, modifier).
% 37 of 301 in training: "1987 covers [Jan]", "2018 – [Present]"
learned(T, opens, 0.123, 0.27) :- prev(T, U), prev(U, V), class(V, year).
% 22 of 87 in training: "by [10]", "freeze [10]"
learned(T, opens, 0.253, 0.65) :- word(T, '10'), \+ (prev(T, U), class(U, modifier)).
% 162 of 164 in training: "issued [Thursday] 's", "on [Wednesday] ."
learned(T, opens, 0.988, 0.64) :- class(T, time_phrase_first), suffix(T, sday).
% 42 of 1465 in training: "the [second] quarter", "third [day] -"
learned(T, opens, 0.029, 0.13) :- class(T, time_unit), \+ class(T, time_phrase_first).
% 3 of 44 in training: "[Previously] the", "a [previously] announced"
learned(T, opens, 0.068, 0.58) :- prefix(T, prev).
% 29 of 621 in training: "[8PM] STAY IN", "[Wednesday] by INS"
learned(T, opens, 0.047, 0.46) :- next(T, U), next(U, V), shape(V, 'XX').
% 45 of 59 in training: "SFO [07:05] ,", "for [2.5] hours"
learned(T, opens, 0.763, 0.28) :- class(T, time_phrase_first), suffix(T, '5').
% 26 of 107 in training: "'s [10] -", "until [10] at"
learned(T, opens, 0.243, 0.42) :- form(T, U), memberchk(U, ['10', 'Previously']).
% 40 of 41 in training: "a [two] -"
learned(T, opens, 0.976, 0.56) :- class(T, time_phrase_first), word(T, two).
% 424 of 596 in training: "from [the]", "in [the]"
learned(T, opens, 0.711, 0.08) :- prefix(T, th), prev(T, U), class(U, usually_lower_case),
    ahead(T, V), class(V, time_phrase_last), \+ class(U, time_phrase).
% 8 of 1757 in training: "painfully [these] days", "the [coming] years"
learned(T, opens, 0.005, 0.3) :- prefix(T, U), memberchk(U, [com, the]).
% 4 of 26 in training: ", [22] /", "for [22] years"
learned(T, opens, 0.154, 0.5) :- letterless(T, '22').
% 17 of 824 in training: "of the [Aug.] 7", "past the [Nov.] 1"
learned(T, opens, 0.021, 0.2) :- prev(T, U), word(U, the), prev(U, V), class(V, modifier),
    \+ (next(T, W), class(W, time_word)).
% 11 of 258 in training: "[a] while", "[the] time"
learned(T, opens, 0.043, 0.2) :- next(T, U), class(U, period).
% 19 of 89 in training: "lab [10] working", "of [the] near"
learned(T, opens, 0.213, 0.26) :- class(T, modifier), next(T, U), class(U, period_adjective),
    \+ (prev(T, V), class(V, time_phrase)).
% 13 of 16 in training: "both [1990]", "his [1990]"
learned(T, opens, 0.812, 0.75) :- letterless(T, '1990'), prefix(T, '199'),
    \+ (prev(T, U), class(U, time_related)).
% 58 of 3502 in training: "of a [two]", "of others [now]"
learned(T, opens, 0.017, 0.15) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [after, has, i, of]).
% 5 of 18 in training: "[January] 1998", "[June] 1998"
learned(T, opens, 0.278, 0.76) :- next(T, U), suffix(U, '98').
% 18 of 276 in training: "For [the]", "In [the]"
learned(T, opens, 0.065, 0.16) :- prev(T, U), class(U, preposition), shape(U, 'Xx'),
    \+ class(T, time_phrase).
% 48 of 340 in training: "[Earlier] this", "at [quarter] to"
learned(T, opens, 0.141, 0.19) :- class(T, time_related), suffix(T, er), next(T, U), shape(U, x),
    \+ (prev(T, V), class(V, time_phrase)).
% 11 of 194 in training: "[less] than one", "[over] a thousand"
learned(T, opens, 0.057, 0.26) :- class(T, approximator), next(T, U), next(U, V),
    class(V, numeral).
% 151 of 3068 in training: "was conducted [Jan.] 8", "year ended [Aug.] 31"
learned(T, opens, 0.049, 0.15) :- prev(T, U), suffix(U, ed), prev(U, V),
    class(V, usually_lower_case), \+ (next(T, W), class(W, time_phrase_first)).
% 28 of 2554 in training: "on [Christmas]", "outstanding [currently]"
learned(T, opens, 0.011, 0.22) :- prefix(T, c), prev(T, U), shape(U, x), \+ class(U, modifier).
% 143 of 6000 in training: "Magna [recently]", "Republic [today]"
learned(T, opens, 0.024, 0.07) :- shape(T, x), prev(T, U), shape(U, 'Xx'),
    \+ class(U, time_related).
% 20 of 490 in training: "[March] 1943 the", "[March] for health"
learned(T, opens, 0.041, 0.24) :- suffix(T, ch), next(T, U), next(U, V),
    class(V, usually_lower_case).
% 59 of 156 in training: "anniversary is [June] 9th", "was charged [last] month"
learned(T, opens, 0.378, 0.1) :- class(T, time_related), prev(T, U), prev(U, V), shape(V, x),
    next(T, W), suffix(W, th).
% 3 of 34 in training: "Battle Creek [right]", "not decide [right]"
learned(T, opens, 0.088, 0.68) :- word(T, right), prev(T, U), prev(U, V),
    class(V, usually_lower_case).
% 98 of 1092 in training: "agency [currently] has", "in [July] ,"
learned(T, opens, 0.09, 0.09) :- suffix(T, ly), \+ (prev(T, U), class(U, time_phrase)),
    \+ (next(T, V), class(V, time_phrase_first)), \+ (next(T, W), class(W, time_word)).
% 13 of 614 in training: "Just [over]", "over [Easter]"
learned(T, opens, 0.021, 0.34) :- suffix(T, er), prev(T, U), class(U, time_related),
    \+ class(U, time_phrase).
% 94 of 859 in training: "goes out [biweekly]", "year ended [July]"
learned(T, opens, 0.109, 0.09) :- suffix(T, ly), prev(T, U), prev(U, V),
    class(V, usually_lower_case).
% 50 of 503 in training: "[Earlier] this", "[later] that"
learned(T, opens, 0.099, 0.13) :- class(T, time_related), suffix(T, er), next(T, U), shape(U, x).
% 34 of 3770 in training: "the [current]", "to [ca.]"
learned(T, opens, 0.009, 0.12) :- prefix(T, c), prev(T, U), shape(U, x).
% 133 of 805 in training: "a [Jan.] 14", "a [two] -"
learned(T, opens, 0.165, 0.04) :- class(T, time_phrase), prev(T, U), class(U, determiner),
    \+ (next(T, V), class(V, time_word)).
% 48 of 99 in training: "after [Labor] Day", "on [NYE] ."
learned(T, opens, 0.485, 0.15) :- class(T, holiday).
% 8 of 41 in training: "for [eight]", "fruitless [eight]"
learned(T, opens, 0.195, 0.42) :- prefix(T, ei), prev(T, U), class(U, usually_lower_case).
% 212 of 378 in training: "[early] December", "[weekday] evenings"
learned(T, opens, 0.561, 0.11) :- suffix(T, y), next(T, U), class(U, time_phrase).
% 78 of 1037 in training: "fired [Sunday] , a", "reported [Friday] that the"
learned(T, opens, 0.075, 0.14) :- prev(T, U), suffix(U, ed), next(T, V), next(V, W),
    class(W, time_related).
% 286 of 1191 in training: "For [1988] ,", "in [1961] ,"
learned(T, opens, 0.24, 0.06) :- prefix(T, U), memberchk(U, ['19', fr]).
% 11 of 713 in training: "a great [day]", "watches that [now]"
learned(T, opens, 0.015, 0.19) :- class(T, usually_lower_case), prev(T, U), suffix(U, at),
    prev(U, V), class(V, usually_lower_case).
% 466 of 876 in training: "before [Friday] 's", "issued [Thursday] 's"
learned(T, opens, 0.532, 0.07) :- prefix(T, U), memberchk(U, ['199', fri, las, mon, thu]).
% 42 of 95 in training: "Since [1949] ,", "since [1997] ."
learned(T, opens, 0.442, 0.3) :- prev(T, U), word(U, since), \+ (next(T, V), class(V, modifier)).
% 126 of 1154 in training: "Data [recently]", "until [July]"
learned(T, opens, 0.109, 0.05) :- suffix(T, ly), \+ (prev(T, U), class(U, time_phrase)).
% 60 of 659 in training: "for [next] Wednesday", "her [last] sat"
learned(T, opens, 0.091, 0.11) :- ahead(T, U), class(U, weekday).
% 94 of 1127 in training: "for [the] first", "registration [the] first"
learned(T, opens, 0.083, 0.07) :- next(T, U), suffix(U, st), \+ (prev(T, V), class(V, modifier)).
% 20 of 56 in training: "[07/14/1961]", "[1961] when"
learned(T, opens, 0.357, 0.13) :- class(T, time_phrase), suffix(T, '1'),
    \+ (next(T, U), class(U, time_related)).
% 19 of 93 in training: "[10] working", "[the] near"
learned(T, opens, 0.204, 0.08) :- class(T, modifier), next(T, U), class(U, period_adjective).
% 193 of 3925 in training: "Updated [10:42] AM", "charged [last] month"
learned(T, opens, 0.049, 0.06) :- prev(T, U), suffix(U, ed),
    \+ (next(T, V), class(V, time_phrase_first)).
% 124 of 2415 in training: "left at [five]", "to expire [Friday]"
learned(T, opens, 0.051, 0.09) :- prefix(T, f), prev(T, U), prev(U, V), shape(V, x),
    \+ class(U, modifier).
% 41 of 141 in training: "bullet [last] fall", "in [the] summer"
learned(T, opens, 0.291, 0.07) :- ahead(T, U), class(U, season).
% 752 of 5547 in training: "in [January]", "interest [every]"
learned(T, opens, 0.136, 0.03) :- suffix(T, y), \+ (prev(T, U), class(U, time_phrase)),
    \+ (prev(T, V), class(V, time_word)).
% 13 of 24 in training: "[the] 1950s", "[the] 1990s"
learned(T, opens, 0.542, 0.11) :- next(T, U), shape(U, ddddx).
% 53 of 197 in training: "for [Father] 's", "in [September] ,"
learned(T, opens, 0.269, 0.1) :- class(T, time_word), suffix(T, er), prev(T, U),
    class(U, usually_lower_case), \+ (next(T, V), class(V, modifier)).
% 198 of 275 in training: "in [July]", "in [Oct]"
learned(T, opens, 0.72, 0.02) :- prev(T, U), class(U, preposition), ahead(T, V),
    class(V, time_name).
% 127 of 583 in training: "[two] - week", "[two] summers ago"
learned(T, opens, 0.218, 0.02) :- class(T, number_word), next(T, U), next(U, V),
    class(V, usually_lower_case).
% 74 of 285 in training: "for [four] to five", "for [the] first nine"
learned(T, opens, 0.26, 0.02) :- prev(T, U), class(U, preposition), next(T, V), next(V, W),
    class(W, numeral).
% 99 of 125 in training: "[1983] ,", "[1988] ."
learned(T, opens, 0.792, 0.03) :- prefix(T, '19'), behind(T, U), class(U, preposition),
    \+ (next(T, V), class(V, time_related)).
% 46 of 65 in training: "both [1990]", "in [1992]"
learned(T, opens, 0.708, 0.03) :- prefix(T, '199'), \+ (prev(T, U), class(U, time_related)).
% 28 of 302 in training: "By [dusk] the road", "by [1992] ; currently"
learned(T, opens, 0.093, 0.03) :- prev(T, U), word(U, by), next(T, V), next(V, W),
    class(W, usually_lower_case).
% 48 of 730 in training: "[last] June", "[last] October"
learned(T, opens, 0.066, 0.02) :- suffix(T, t), next(T, U), flag(U, initial_cap).

%% Rules for closes

% 2921 of 3755 in training: "five [days] and", "week [ago] ."
learned(T, closes, 0.778, 0.54) :- class(T, time_phrase_last).
% 134 of 243 in training: "it [now] ,", "the [past] that"
learned(T, closes, 0.551, 1.01) :- class(T, vague_time).
% 85 of 125 in training: "in the [past] .", "it 's [now] become"
learned(T, closes, 0.68, 0.76) :- class(T, vague_time), prev(T, U), prev(U, V),
    class(V, usually_lower_case), \+ (next(T, W), class(W, time_phrase)).
% 91 of 119 in training: "at [12]", "in [5h]"
learned(T, closes, 0.765, 0.94) :- class(T, time_related), ends_sentence(T),
    \+ (prev(T, U), class(U, time_phrase_last)), \+ (next(T, V), class(V, time_related)).
% 66 of 258 in training: "1995 and [1997] _", "months to [June] ."
learned(T, closes, 0.256, 1.53) :- prev(T, U), prev(U, V), class(V, time_phrase_last), next(T, W),
    flag(W, punctuation), \+ class(U, modifier).
% 316 of 469 in training: "[quarter] ended Aug.", "[tomorrow] at 9"
learned(T, closes, 0.674, 0.67) :- class(T, time_phrase_last), class(T, usually_lower_case),
    next(T, U), next(U, V), class(V, time_related).
% 45 of 266 in training: "15 , [2007] ,", "17 , [1904] ."
learned(T, closes, 0.169, 1.0) :- prev(T, U), flag(U, punctuation), prev(U, V), shape(V, dd),
    \+ class(T, time_phrase_first), \+ (next(T, W), class(W, time_related)).
% 96 of 413 in training: "[weekend] .", "[year] ."
learned(T, closes, 0.232, 0.85) :- class(T, time_related), next(T, U), shape(U, '.'),
    \+ class(T, time_phrase).
% 174 of 689 in training: "Mar - [2022] and", "third - [quarter] net"
learned(T, closes, 0.253, 1.29) :- prev(T, U), flag(U, punctuation), prev(U, V),
    class(V, time_phrase), \+ (next(T, W), class(W, time_related)).
% 578 of 817 in training: "[1815] – 27", "[Monday] , the"
learned(T, closes, 0.707, 0.39) :- class(T, time_phrase_last), next(T, U), next(U, V),
    class(V, time_related).
% 17 of 394 in training: "or [later]", "or [two]"
learned(T, closes, 0.043, 1.75) :- prev(T, U), word(U, V), memberchk(V, [between, or]).
% 26 of 856 in training: "[1990s] , with", "[hour] meeting with"
learned(T, closes, 0.03, 1.68) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [his, with]).
% 130 of 144 in training: "Hanukkah [tonight]", "[Today]"
learned(T, closes, 0.903, 1.16) :- class(T, relative_day), \+ (prev(T, U), class(U, modifier)).
% 20 of 46 in training: "1685 – [1750] ) spent", "year - [earlier] net loss"
learned(T, closes, 0.435, 1.81) :- prev(T, U), shape(U, -), prev(U, V),
    class(V, time_phrase_last), next(T, W), next(W, X), class(X, usually_lower_case).
% 47 of 269 in training: "15 , [2007] ,", "18 , [2022]"
learned(T, closes, 0.175, 0.85) :- prev(T, U), flag(U, punctuation), prev(U, V), shape(V, dd),
    \+ (next(T, W), class(W, time_related)).
% 91 of 2695 in training: "[2024] to", "[week] to"
learned(T, closes, 0.034, 0.98) :- next(T, U), word(U, to).
% 104 of 2631 in training: "1:00 [PM] - 1:30", "between [2018] and 2022"
learned(T, closes, 0.04, 0.54) :- next(T, U), next(U, V), class(V, time_phrase_first),
    \+ (prev(T, W), class(W, modifier)).
% 1105 of 1478 in training: "[May] .", "[yesterday] ."
learned(T, closes, 0.748, 0.38) :- class(T, time_related), next(T, U), shape(U, '.').
% 52 of 66 in training: "fiscal [1989] ,", "of [1952] ."
learned(T, closes, 0.788, 0.85) :- class(T, year), prev(T, U), class(U, modifier),
    \+ (next(T, V), class(V, time_related)).
% 157 of 166 in training: "in [1988] .", "in [2026] ."
learned(T, closes, 0.946, 0.99) :- class(T, time_word), prev(T, U), word(U, in),
    \+ (next(T, V), class(V, time_phrase_last)).
% 27 of 2710 in training: "to [1997]", "to [June]"
learned(T, closes, 0.01, 0.93) :- prev(T, U), word(U, V), memberchk(V, [covers, to]).
% 66 of 119 in training: "earlier this [week] that", "reported last [night] that"
learned(T, closes, 0.555, 1.36) :- class(T, time_phrase), prev(T, U), prev(U, V),
    class(V, usually_lower_case), next(T, W), class(W, determiner).
% 8 of 9 in training: "[02:00] - 04:00", "[PM] - 1:30"
learned(T, closes, 0.889, 1.52) :- next(T, U), flag(U, punctuation), next(U, V), class(V, clock).
% 21 of 51 in training: "the [17th]", "the [9th]"
learned(T, closes, 0.412, 1.35) :- class(T, ordinal), flag(T, has_digit), prev(T, U),
    class(U, time_related).
% 22 of 371 in training: "30 [seconds] .", "from [1422] until"
learned(T, closes, 0.059, 1.54) :- suffix(T, U), memberchk(U, ['22', '27', ds]).
% 158 of 194 in training: "in [1988]", "in [2026]"
learned(T, closes, 0.814, 1.03) :- class(T, time_word), prev(T, U), word(U, in).
% 158 of 175 in training: "in [today] 's", "was [yesterday] ,"
learned(T, closes, 0.903, 0.6) :- class(T, relative_day).
% 74 of 107 in training: "about [1:15] ?", "at [6am] to"
learned(T, closes, 0.692, 0.65) :- class(T, clock).
% 391 of 440 in training: "on [Monday] to", "trading [Friday] ,"
learned(T, closes, 0.889, 0.55) :- class(T, time_phrase_last), class(T, weekday), shape(T, 'Xx').
% 30 of 83 in training: "1558 – [1603]", "decades - [long]"
learned(T, closes, 0.361, 1.03) :- prev(T, U), shape(U, -), prev(U, V),
    class(V, time_phrase_last).
% 131 of 202 in training: "month [ago] would", "week [ago] ."
learned(T, closes, 0.649, 1.15) :- form(T, U), memberchk(U, ['Previously', ago, already, morning,
    soon]).
% 34 of 180 in training: "latest [period]", "the [moment]"
learned(T, closes, 0.189, 0.54) :- class(T, period), prev(T, U), shape(U, x).
% 148 of 283 in training: "27.3 [days] .", "five [days] and"
learned(T, closes, 0.523, 0.79) :- word(T, U), memberchk(U, ['1989', '26', centuries, days,
    earlier, long, october, tues]).
% 98 of 142 in training: "year [ago] .", "years [ago] ."
learned(T, closes, 0.69, 1.23) :- word(T, U), memberchk(U, [ago, previously, soon]).
% 98 of 135 in training: "[Tue]", "[nite]"
learned(T, closes, 0.726, 0.42) :- class(T, time_related), ends_sentence(T),
    \+ (next(T, U), class(U, time_related)).
% 139 of 152 in training: "York [today] trying", "after [tomorrow] ."
learned(T, closes, 0.914, 0.91) :- class(T, relative_day), shape(T, x).
% 39 of 73 in training: "[Weds] ?", "[quarter] ended"
learned(T, closes, 0.534, 1.54) :- next(T, U), word(U, V), memberchk(V, [?, ended]).
% 26 of 37 in training: "[month] that only", "[years] many more"
learned(T, closes, 0.703, 0.89) :- class(T, time_phrase), next(T, U), next(U, V),
    class(V, approximator).
% 139 of 145 in training: "York [today] trying", "after [tomorrow] ."
learned(T, closes, 0.959, 0.85) :- class(T, relative_day), class(T, time_phrase_last),
    shape(T, x).
% 160 of 517 in training: "[weeks] after", "[year] through"
learned(T, closes, 0.309, 0.26) :- class(T, time_related), class(T, usually_lower_case),
    next(T, U), class(U, preposition).
% 70 of 429 in training: "early [September]", "late [October]"
learned(T, closes, 0.163, 0.96) :- prev(T, U), class(U, part).
% 14 of 215 in training: "a [second]", "the [9th]"
learned(T, closes, 0.065, 0.73) :- class(T, ordinal), prev(T, U), class(U, determiner).
% 7 of 204 in training: "[once] high", "[year] through"
learned(T, closes, 0.034, 1.09) :- next(T, U), suffix(U, gh).
% 133 of 309 in training: "nine [hours] at", "third [quarter] by"
learned(T, closes, 0.43, 0.36) :- class(T, time_related), class(T, usually_lower_case),
    prev(T, U), shape(U, x), next(T, V), class(V, preposition).
% 29 of 981 in training: "between [2018]", "between [now]"
learned(T, closes, 0.03, 0.86) :- prev(T, U), suffix(U, en).
% 618 of 1751 in training: "Since [Tuesday] ,", "by [2050] ."
learned(T, closes, 0.353, 0.24) :- next(T, U), flag(U, punctuation), behind(T, V),
    class(V, preposition), \+ (prev(T, W), class(W, time_word)), \+ class(U, modifier).
% 412 of 497 in training: "announced [Friday] .", "statement [Friday] saying"
learned(T, closes, 0.829, 0.33) :- class(T, time_phrase_last), class(T, weekday).
% 31 of 140 in training: "ago [period]", "latest [period]"
learned(T, closes, 0.221, 0.35) :- class(T, period), prev(T, U), shape(U, x),
    \+ class(T, modifier).
% 19 of 96 in training: "[2024] at 4:18", "[nightly] at 02:00"
learned(T, closes, 0.198, 1.36) :- next(T, U), next(U, V), class(V, clock).
% 28 of 273 in training: "[quarter] ended", "[year] ended"
learned(T, closes, 0.103, 1.53) :- next(T, U), suffix(U, ded).
% 72 of 557 in training: "nine [months]", "since [2015]"
learned(T, closes, 0.129, 0.75) :- prev(T, U), word(U, V), memberchk(V, [months, near, nine,
    since, they]).
% 110 of 3292 in training: "[August] and a", "[nine] and it"
learned(T, closes, 0.033, 0.57) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [a, by, it, we]).
% 20 of 26 in training: "[quarter] ended"
learned(T, closes, 0.769, 1.02) :- class(T, ambiguous), next(T, U), suffix(U, ed).
% 618 of 1759 in training: "[2050] .", "[Tuesday] ,"
learned(T, closes, 0.351, 0.23) :- next(T, U), flag(U, punctuation), behind(T, V),
    class(V, preposition), \+ class(U, modifier).
% 74 of 84 in training: "[year] ,", "[yesterday] ,"
learned(T, closes, 0.881, 1.2) :- prefix(T, ye), next(T, U), shape(U, ',').
% 37 of 50 in training: "[4pm] on", "[8am] sharp"
learned(T, closes, 0.74, 0.85) :- shape(T, dx), \+ (next(T, U), class(U, time_phrase)).
% 143 of 625 in training: "days [later] .", "year [ago] ."
learned(T, closes, 0.229, 0.37) :- class(T, offset).
% 77 of 1351 in training: "[years] that", "[yesterday] that"
learned(T, closes, 0.057, 0.73) :- next(T, U), word(U, V), memberchk(V, [have, operating, since,
    that]).
% 83 of 133 in training: "last [Thursday] ,", "said [Thursday] that"
learned(T, closes, 0.624, 0.9) :- word(T, U), memberchk(U, [already, min, thursday]).
% 271 of 283 in training: "[19] ,", "[3] at"
learned(T, closes, 0.958, 1.02) :- flag(T, has_digit), behind(T, U), class(U, time_phrase_first),
    \+ (next(T, V), class(V, time_phrase)).
% 79 of 812 in training: "his [current]", "year [ago]"
learned(T, closes, 0.097, 0.31) :- prev(T, U), word(U, V), memberchk(V, [/, his, year]).
% 63 of 102 in training: "Father 's [Day]", "least 30 [days]"
learned(T, closes, 0.618, 0.62) :- prefix(T, da), prev(T, U), prev(U, V), class(V, time_related).
% 18 of 46 in training: "[Eve] ?", "[weekend] ?"
learned(T, closes, 0.391, 1.12) :- next(T, U), shape(U, ?).
% 11 of 199 in training: "a [half] to", "the [quarter] to"
learned(T, closes, 0.055, 0.85) :- prev(T, U), class(U, determiner), next(T, V), word(V, to).
% 378 of 3410 in training: "[1] .", "[3] or"
learned(T, closes, 0.111, 0.27) :- behind(T, U), class(U, time_phrase), \+ class(T, time_word),
    \+ (next(T, V), class(V, time_related)).
% 115 of 155 in training: "2morrow [nite]", "Sunday [night] ,"
learned(T, closes, 0.742, 0.83) :- class(T, day_part).
% 8 of 42 in training: "during the [2nd]", "during the [quarter]"
learned(T, closes, 0.19, 1.44) :- prev(T, U), prev(U, V), word(V, during).
% 11 of 363 in training: "[Sunday] issued an", "[day] of an"
learned(T, closes, 0.03, 1.21) :- next(T, U), next(U, V), word(V, an).
% 66 of 195 in training: "last [December] .", "the [December] payroll"
learned(T, closes, 0.338, 1.1) :- suffix(T, U), memberchk(U, [ber, sly]).
% 53 of 344 in training: "near [future]", "trading [yesterday]"
learned(T, closes, 0.154, 0.46) :- prev(T, U), class(U, period_adjective).
% 174 of 3318 in training: "[quarter] ended Sept.", "[weeks] before Easter"
learned(T, closes, 0.052, 0.22) :- next(T, U), next(U, V), class(V, time_phrase_first).
% 787 of 2596 in training: "beginning of [1347] .", "year ending [tomorrow] and"
learned(T, closes, 0.303, 0.17) :- prev(T, U), prev(U, V), class(V, time_phrase),
    \+ class(U, time_phrase_last), \+ (next(T, W), class(W, time_related)).
% 6 of 200 in training: "[15] through", "[once] high"
learned(T, closes, 0.03, 1.1) :- next(T, U), suffix(U, gh), \+ class(T, time_phrase_first).
% 93 of 359 in training: "year [ago] .", "years [ago] ."
learned(T, closes, 0.259, 0.81) :- prefix(T, ag).
% 125 of 205 in training: "a [day] after", "the [year] by"
learned(T, closes, 0.61, 0.4) :- prev(T, U), class(U, time_phrase_first), next(T, V),
    class(V, preposition).
% 27 of 1006 in training: "[week] , only", "[years] many more"
learned(T, closes, 0.027, 0.55) :- next(T, U), next(U, V), class(V, approximator).
% 23 of 297 in training: "[8pm] ,", "[AM] ."
learned(T, closes, 0.077, 0.77) :- suffix(T, m), next(T, U), flag(U, punctuation).
% 189 of 290 in training: "- [quarter] loan", "- [quarter] net"
learned(T, closes, 0.652, 0.43) :- form(T, U), memberchk(U, ['26', 'May', 'October', centuries,
    long, min, quarter]).
% 21 of 69 in training: "the [17th] .", "the [9th] or"
learned(T, closes, 0.304, 0.6) :- class(T, ordinal), flag(T, has_digit).
% 59 of 474 in training: "2 [Feb.]", "6 [yrs]"
learned(T, closes, 0.124, 0.46) :- prev(T, U), shape(U, d).
% 43 of 45 in training: "14 [months] in", "the [weeks] before"
learned(T, closes, 0.956, 0.71) :- class(T, plural_unit), prev(T, U), class(U, time_phrase_first),
    next(T, V), class(V, preposition).
% 1056 of 58804 in training: "[1204] and", "[ago] was"
learned(T, closes, 0.018, 0.06) :- next(T, U), shape(U, x), \+ class(U, time_related).
% 26 of 43 in training: "by [midday]", "by [overnight]"
learned(T, closes, 0.605, 0.69) :- class(T, time_word), prev(T, U), word(U, by).
% 57 of 82 in training: "30 - [day]", "every other [day]"
learned(T, closes, 0.695, 0.48) :- prefix(T, da), shape(T, x), prev(T, U), prev(U, V),
    class(V, time_related).
% 30 of 31 in training: "the [weeks] before", "two [hours] on"
learned(T, closes, 0.968, 1.06) :- class(T, plural_unit), prev(T, U), class(U, time_phrase_first),
    class(U, usually_lower_case), next(T, V), class(V, preposition).
% 505 of 587 in training: "a share [recently] .", "ten minutes [ago] ."
learned(T, closes, 0.86, 0.17) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_related), next(T, W), shape(W, '.').
% 10 of 403 in training: "[mins] late", "[year] earlier"
learned(T, closes, 0.025, 0.57) :- next(T, U), class(U, part).
% 45 of 150 in training: "at [6am] to", "to [2am] on"
learned(T, closes, 0.3, 0.41) :- shape(T, U), memberchk(U, ['Xd', 'dd.dd', dx]).
% 12 of 1047 in training: "[2nd] just", "[Friday] more"
learned(T, closes, 0.011, 0.79) :- next(T, U), class(U, approximator).
% 35 of 43 in training: "five [hours]", "three [hours]"
learned(T, closes, 0.814, 0.5) :- class(T, time_phrase_last), prefix(T, h), prev(T, U),
    class(U, usually_lower_case).
% 68 of 85 in training: "six [hours] at", "this [year] through"
learned(T, closes, 0.8, 0.33) :- class(T, time_unit), prev(T, U), class(U, time_phrase_first),
    shape(U, x), next(T, V), class(V, preposition).
% 47 of 389 in training: "15 , [2007]", "18 , [2022]"
learned(T, closes, 0.121, 0.22) :- prev(T, U), flag(U, punctuation), prev(U, V), shape(V, dd).
% 24 of 94 in training: "a [recent] SEC", "a [recently] announced"
learned(T, closes, 0.255, 0.59) :- class(T, time_related), prefix(T, r).
% 4 of 127 in training: "at [10:00] yesterday", "of [Hanukkah] tonight"
learned(T, closes, 0.031, 0.67) :- prev(T, U), class(U, usually_lower_case), next(T, V),
    class(V, relative_day).
% 271 of 335 in training: "Jan. [3] at", "Oct. [19] ,"
learned(T, closes, 0.809, 0.75) :- flag(T, has_digit), behind(T, U), class(U, time_phrase_first).
% 1109 of 5236 in training: "[decade] .", "[yesterday] ."
learned(T, closes, 0.212, 0.11) :- next(T, U), word(U, '.').
% 83 of 103 in training: "a [day] after", "this [week] after"
learned(T, closes, 0.806, 0.25) :- class(T, time_unit), prev(T, U), class(U, time_phrase_first),
    next(T, V), class(V, preposition).
% 173 of 194 in training: "[Monday] .", "[month] ."
learned(T, closes, 0.892, 0.44) :- class(T, time_phrase), prefix(T, mon),
    \+ (next(T, U), class(U, modifier)).
% 82 of 1714 in training: "[Friday] that", "[Tuesday] that"
learned(T, closes, 0.048, 0.49) :- next(T, U), suffix(U, V), memberchk(V, [at, ut]).
% 86 of 1802 in training: "[Wednesday] that", "[yesterday] that"
learned(T, closes, 0.048, 0.5) :- next(T, U), suffix(U, V), memberchk(V, [ere, hat, nce]).
% 139 of 817 in training: "1994 and [1997]", "week in [September]"
learned(T, closes, 0.17, 0.13) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_phrase_last).
% 7 of 690 in training: "More [recently]", "any [yet]"
learned(T, closes, 0.01, 0.45) :- prev(T, U), class(U, quantifier), \+ class(U, time_phrase).
% 62 of 613 in training: "- [earlier] results", "at [11:00] on"
learned(T, closes, 0.101, 0.31) :- suffix(T, U), memberchk(U, ['022', ':00', ier, ies]).
% 370 of 398 in training: "Last [year]", "last [Fri]"
learned(T, closes, 0.93, 0.12) :- class(T, time_phrase_last), prev(T, U), class(U, relative).
% 36 of 270 in training: "earlier [period]", "the [time]"
learned(T, closes, 0.133, 0.13) :- class(T, period), \+ (prev(T, U), class(U, time_phrase_last)).
% 20 of 23 in training: "432 [BCE] .", "446 [BC] ."
learned(T, closes, 0.87, 1.03) :- class(T, era).
% 15 of 16 in training: "and [Saturdays] .", "works [weekends] at"
learned(T, closes, 0.938, 0.52) :- class(T, recurring_day).
% 516 of 927 in training: "business [Thursday] ,", "here [Friday] ."
learned(T, closes, 0.557, 0.12) :- class(T, time_related), suffix(T, y),
    \+ (prev(T, U), class(U, time_phrase)), \+ (next(T, V), class(V, time_related)).
% 49 of 219 in training: "Mar - [2022]", "past two [months]"
learned(T, closes, 0.224, 0.34) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, ambiguous).
% 129 of 2755 in training: "[Sat] and", "[second] and"
learned(T, closes, 0.047, 0.19) :- next(T, U), word(U, V), memberchk(V, [and, is]).
% 10 of 66 in training: "are [8am]", "tmrw [8am]"
learned(T, closes, 0.152, 0.56) :- prefix(T, '8'), prev(T, U), class(U, usually_lower_case).
% 8 of 13 in training: "By [dusk]", "by [EOW]"
learned(T, closes, 0.615, 0.86) :- class(T, time_word), prev(T, U), word(U, by),
    \+ class(T, time_phrase).
% 34 of 99 in training: "'s [Eve]", "Easter [weekend]"
learned(T, closes, 0.343, 0.58) :- prev(T, U), class(U, holiday).
% 43 of 110 in training: "between [1] and", "fiscal [1989] ,"
learned(T, closes, 0.391, 0.47) :- letterless(T, U), memberchk(U, ['1', '1989', '2022', '26']).
% 23 of 80 in training: "his [current] wife", "the [recent] sale"
learned(T, closes, 0.287, 0.23) :- class(T, time_related), suffix(T, nt).
% 11 of 11 in training: "rallies almost [daily]", "who gather [daily]"
learned(T, closes, 1.0, 0.73) :- form(T, daily), prev(T, U), class(U, usually_lower_case),
    prev(U, V), shape(V, x).
% 84 of 376 in training: "Earlier this [month]", "early twentieth [century]"
learned(T, closes, 0.223, 0.35) :- prev(T, U), prev(U, V), class(V, part).
% 17 of 125 in training: "Over the [weekend]"
learned(T, closes, 0.136, 0.57) :- prev(T, U), prev(U, V), word(V, over).
% 43 of 46 in training: "Since [1983]", "since [11:30pm]"
learned(T, closes, 0.935, 0.71) :- class(T, time_phrase_last), prev(T, U), suffix(U, ce).
% 54 of 1496 in training: "9:42 [AM]", "talk [atm] in"
learned(T, closes, 0.036, 0.41) :- suffix(T, m).
% 10 of 136 in training: "- [quarter] GNP", "2 [days] AAAAA"
learned(T, closes, 0.074, 0.45) :- prev(T, U), class(U, time_related), next(T, V),
    flag(V, all_caps).
% 7 of 521 in training: "More [recently] it", "any [yet] ,"
learned(T, closes, 0.013, 0.32) :- prev(T, U), class(U, quantifier), \+ class(U, time_phrase),
    \+ (next(T, V), class(V, modifier)).
% 18 of 22 in training: "the [quarter]"
learned(T, closes, 0.818, 0.47) :- word(T, quarter), prev(T, U), word(U, the).
% 16 of 71 in training: "in [1499] .", "in [1758] ."
learned(T, closes, 0.225, 0.55) :- prefix(T, U), memberchk(U, ['14', '17']).
% 10 of 411 in training: "/ [22] with", "[Now] with"
learned(T, closes, 0.024, 0.41) :- next(T, U), word(U, with),
    \+ (prev(T, V), class(V, time_related)).
% 9 of 12 in training: "early [Q2] .", "for [FY25] is"
learned(T, closes, 0.75, 0.46) :- class(T, fiscal_period).
% 12 of 13 in training: "on [Fridays] .", "on [Tuesdays] and"
learned(T, closes, 0.923, 0.51) :- suffix(T, days).
% 3 of 438 in training: "they [now]"
learned(T, closes, 0.007, 0.38) :- prev(T, U), suffix(U, ey).
% 15 of 67 in training: "/ [15]", "/ [31]"
learned(T, closes, 0.224, 0.11) :- prev(T, U), shape(U, /).
% 378 of 3368 in training: "[1] .", "[3] or"
learned(T, closes, 0.112, 0.07) :- behind(T, U), class(U, time_phrase), \+ class(T, time_word),
    \+ (next(T, V), class(V, time_phrase)), \+ (next(T, W), class(W, time_related)).
% 109 of 275 in training: "this [morning]", "this [year]"
learned(T, closes, 0.396, 0.16) :- prev(T, U), suffix(U, his).
% 158 of 196 in training: "2 [days] ,", "five [days] and"
learned(T, closes, 0.806, 0.13) :- form(T, U), memberchk(U, ['Saturday', days, months]).
% 13 of 419 in training: "[1990s] , with", "[quarter] compared with"
learned(T, closes, 0.031, 0.22) :- next(T, U), next(U, V), word(V, with), \+ class(T, modifier).
% 62 of 77 in training: "are [now] beginning", "is [now] operating"
learned(T, closes, 0.805, 0.19) :- form(T, now), \+ (prev(T, U), class(U, modifier)),
    \+ (next(T, V), class(V, time_phrase)).
% 210 of 1908 in training: "for [Lent] .", "these [days] ."
learned(T, closes, 0.11, 0.12) :- suffix(T, U), memberchk(U, [go, nt, od, ys]).
% 46 of 99 in training: "Memorial [Day] and", "for [Christmas] cost"
learned(T, closes, 0.465, 0.18) :- class(T, holiday).
% 102 of 1467 in training: "share [recently] .", "this [July] after"
learned(T, closes, 0.07, 0.08) :- suffix(T, U), memberchk(U, ['00', ly]).
% 75 of 149 in training: "[year] in", "[year] strategy"
learned(T, closes, 0.503, 0.12) :- word(T, year), next(T, U), class(U, usually_lower_case).
% 64 of 2620 in training: "27 [BC] to", "Aug. [26] to"
learned(T, closes, 0.024, 0.16) :- next(T, U), word(U, to), \+ class(T, time_phrase_first),
    \+ (prev(T, V), class(V, time_phrase_last)).
% 173 of 254 in training: "[Monday] .", "[month] ."
learned(T, closes, 0.681, 0.16) :- prefix(T, mon), \+ (next(T, U), class(U, modifier)).
% 448 of 1149 in training: "first [quarter] .", "late [November] ."
learned(T, closes, 0.39, 0.08) :- class(T, time_related), suffix(T, r),
    \+ class(T, time_phrase_first).
% 49 of 690 in training: "Mar - [2022]", "past two [months]"
learned(T, closes, 0.071, 0.12) :- prev(T, U), prev(U, V), class(V, ambiguous).
% 14 of 1287 in training: "'s [1989]", "'s [Day]"
learned(T, closes, 0.011, 0.17) :- prev(T, U), shape(U, '\'x').
% 119 of 2593 in training: "[Thursday] and", "[monthly] and"
learned(T, closes, 0.046, 0.07) :- next(T, U), suffix(U, nd).
% 65 of 81 in training: "[now] ,", "[now] located"
learned(T, closes, 0.802, 0.15) :- form(T, now), \+ (next(T, U), class(U, time_phrase)).
% 51 of 880 in training: "since [2015]", "since [August]"
learned(T, closes, 0.058, 0.18) :- prev(T, U), suffix(U, V), memberchk(V, [een, nce]).
% 35 of 216 in training: "earlier [period] ,", "the [moment] ."
learned(T, closes, 0.162, 0.07) :- class(T, period), \+ (prev(T, U), class(U, time_phrase_last)),
    \+ (next(T, V), class(V, modifier)).
% 83 of 100 in training: "[Thursday] launched", "[quarter] ended"
learned(T, closes, 0.83, 0.09) :- class(T, time_phrase), next(T, U), class(U, usually_lower_case),
    suffix(U, ed).
% 8 of 403 in training: "couple of [hours] on", "several - [year] tenure"
learned(T, closes, 0.02, 0.25) :- class(T, usually_lower_case), prev(T, U), prev(U, V),
    class(V, quantifier), next(T, W), class(W, usually_lower_case).
% 65 of 1127 in training: "day for [November]", "week before [last]"
learned(T, closes, 0.058, 0.06) :- prev(T, U), prev(U, V), class(V, time_unit).
% 26 of 212 in training: "Bastille [Day] .", "great [day] for"
learned(T, closes, 0.123, 0.2) :- prefix(T, da), \+ class(T, time_phrase).
% 13 of 43 in training: "- [04:00] .", "at [08:47] ,"
learned(T, closes, 0.302, 0.24) :- prefix(T, '0').
% 118 of 638 in training: "1994 and [1997] .", "week in [September] ."
learned(T, closes, 0.185, 0.05) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_phrase_last), \+ class(U, time_phrase), \+ (next(T, W), class(W, time_phrase)).
% 109 of 273 in training: "this [morning]", "this [year]"
learned(T, closes, 0.399, 0.08) :- prev(T, U), word(U, this).
% 45 of 793 in training: "day before [yesterday]", "year 's [quarter]"
learned(T, closes, 0.057, 0.06) :- prev(T, U), prev(U, V), class(V, singular_unit).
% 158 of 593 in training: "on [Friday]", "quoted [Friday]"
learned(T, closes, 0.266, 0.09) :- class(T, time_related), prefix(T, f), prev(T, U),
    class(U, usually_lower_case).
% 119 of 10129 in training: "1988 [period] ,", "April [1452] –"
learned(T, closes, 0.012, 0.05) :- suffix(T, U), memberchk(U, ['2', d]).
% 507 of 1584 in training: "past two [quarters] .", "second of [April] ."
learned(T, closes, 0.32, 0.02) :- prev(T, U), prev(U, V), class(V, time_related), next(T, W),
    shape(W, '.').
% 139 of 664 in training: "1994 and [1997] .", "week in [September] ."
learned(T, closes, 0.209, 0.04) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_phrase_last), \+ (next(T, W), class(W, time_phrase)).
% 619 of 1945 in training: "[2050] .", "[Tuesday] ,"
learned(T, closes, 0.318, 0.02) :- next(T, U), flag(U, punctuation), behind(T, V),
    class(V, preposition).
% 642 of 1080 in training: "[Friday] ,", "[Sunday] ."
learned(T, closes, 0.594, 0.03) :- class(T, time_related), suffix(T, y),
    \+ (next(T, U), class(U, time_related)).
% 22 of 715 in training: "- [1800s] the", "the [1830s] but"
learned(T, closes, 0.031, 0.16) :- prefix(T, U), memberchk(U, ['18', al]).
% 15 of 885 in training: "[Apr.] I", "[days] AAAAA"
learned(T, closes, 0.017, 0.07) :- next(T, U), flag(U, all_caps).
% 338 of 804 in training: "by [1992] it", "on [Wednesday] ."
learned(T, closes, 0.42, 0.03) :- prefix(T, U), memberchk(U, ['199', mon, pre, wed]).
% 186 of 2739 in training: "as much [yesterday] when", "said on [Tuesday] that"
learned(T, closes, 0.068, 0.03) :- suffix(T, y), prev(T, U), prev(U, V),
    class(V, usually_lower_case), next(T, W), shape(W, x), \+ class(U, time_phrase_first).
% 481 of 3512 in training: "great [day] for", "slumped [recently] ,"
learned(T, closes, 0.137, 0.03) :- suffix(T, y), \+ (prev(T, U), class(U, modifier)),
    \+ (next(T, V), class(V, time_related)).
% 11 of 12 in training: "rallies almost [daily]", "who gather [daily]"
learned(T, closes, 0.917, 0.12) :- form(T, daily), prev(T, U), prev(U, V), shape(V, x).
% 38 of 118 in training: "Sept. [26] ,", "the [1966] tournament"
learned(T, closes, 0.322, 0.08) :- flag(T, all_digits), suffix(T, '6').
% 17 of 397 in training: "[one] Charles", "[two] ?"
learned(T, closes, 0.043, 0.02) :- class(T, number_word), \+ (next(T, U), class(U, time_related)).
% 40 of 135 in training: "between [1982] and", "in [1582] ."
learned(T, closes, 0.296, 0.01) :- prefix(T, '1'), suffix(T, '2').

%% Rules for within

% 5860 of 6921 in training: "- [minute] walk", "and [the] week"
learned(T, within, 0.847, 0.61) :- class(T, time_phrase).
% 3340 of 4080 in training: "Veterans [Day] .", "third [quarter] by"
learned(T, within, 0.819, 0.67) :- class(T, time_word).
% 3068 of 3755 in training: "of [May] .", "this [year] ,"
learned(T, within, 0.817, 0.47) :- class(T, time_phrase_last).
% 1856 of 2238 in training: "said [Monday] that", "that [Mother] 's"
learned(T, within, 0.829, 0.62) :- class(T, time_name).
% 461 of 934 in training: "[12] .", "[18] months"
learned(T, within, 0.494, 0.6) :- class(T, day_number), class(T, time_related),
    \+ (next(T, U), class(U, modifier)).
% 87 of 125 in training: "in the [past] .", "to quarter [past] four"
learned(T, within, 0.696, 1.19) :- class(T, vague_time), prev(T, U), prev(U, V),
    class(V, usually_lower_case), \+ (next(T, W), class(W, time_phrase)).
% 3002 of 3755 in training: "of [a] week", "since [Xmas] ."
learned(T, within, 0.799, 0.39) :- class(T, time_phrase_first).
% 497 of 1202 in training: "January [2] after", "Sept. [30] ."
learned(T, within, 0.413, 0.61) :- class(T, day_number).
% 684 of 1198 in training: "daily for [seven] days .", "million a [year] earlier ."
learned(T, within, 0.571, 0.74) :- prev(T, U), prev(U, V), shape(V, x), next(T, W),
    class(W, time_related), next(W, X), shape(X, '.').
% 1951 of 3711 in training: "couple [of]", "the [full]"
learned(T, within, 0.526, 0.39) :- prev(T, U), class(U, time_phrase_first).
% 125 of 954 in training: "out since [early]", "out this [wknd]"
learned(T, within, 0.131, 1.54) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, ['12', an, moved, out, second, two, until]).
% 1247 of 1521 in training: "a [year] earlier", "many [years] ago"
learned(T, within, 0.82, 0.46) :- class(T, time_unit).
% 797 of 1019 in training: "a [year] ago", "the [second] half"
learned(T, within, 0.782, 0.55) :- class(T, singular_unit).
% 396 of 437 in training: "again [Friday]", "out [Sunday]"
learned(T, within, 0.906, 1.39) :- class(T, weekday), \+ (prev(T, U), class(U, time_related)).
% 145 of 359 in training: "[day] of October", "[weeks] and months"
learned(T, within, 0.404, 1.1) :- next(T, U), next(U, V), class(V, time_phrase_first),
    behind(T, W), class(W, preposition).
% 345 of 437 in training: "California earthquake [nearly]", "Hotel , [3]"
learned(T, within, 0.789, 0.9) :- class(T, time_phrase), prev(T, U), prev(U, V), shape(V, 'Xx'),
    \+ class(U, modifier), \+ class(U, time_related).
% 913 of 1118 in training: "a share [yesterday]", "abruptly on [Monday]"
learned(T, within, 0.817, 0.69) :- class(T, time_word), prev(T, U), prev(U, V), shape(V, x),
    \+ class(U, modifier), \+ class(U, time_phrase_first).
% 119 of 161 in training: "of the [past]", "over the [past]"
learned(T, within, 0.739, 0.71) :- class(T, vague_time), prev(T, U), prev(U, V),
    class(V, usually_lower_case).
% 414 of 471 in training: "April [1452] – 2", "nine [months] , the"
learned(T, within, 0.879, 1.29) :- class(T, time_word), prev(T, U), class(U, time_related),
    next(T, V), next(V, W), class(W, time_related).
% 222 of 348 in training: "[41] years ago", "[a] year ago"
learned(T, within, 0.638, 1.31) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [ago, quarter, so]).
% 145 of 643 in training: "[night] of 20", "[the] last half"
learned(T, within, 0.226, 0.72) :- next(T, U), next(U, V), class(V, time_related), ahead(T, W),
    class(W, time_name), class(W, time_phrase_last).
% 58 of 250 in training: "12 [minutes]", "during [the]"
learned(T, within, 0.232, 1.43) :- prev(T, U), word(U, V), memberchk(V, ['12', due, during,
    monday, tuesday]).
% 75 of 220 in training: "for the [corresponding] period last", "for the [last] 18,000 years"
learned(T, within, 0.341, 1.09) :- prev(T, U), prev(U, V), word(V, for), next(T, W), next(W, X),
    class(X, time_related).
% 71 of 76 in training: "10 [,] 1988", "October [,] 2020"
learned(T, within, 0.934, 1.23) :- class(T, time_phrase), \+ class(T, time_related).
% 139 of 218 in training: "[-] year cost", "[a] year earlier"
learned(T, within, 0.638, 1.41) :- next(T, U), suffix(U, ear), next(U, V),
    class(V, usually_lower_case).
% 503 of 570 in training: "dashed [Friday] .", "on [Thu] for"
learned(T, within, 0.882, 0.84) :- class(T, weekday).
% 824 of 1478 in training: "[-] September .", "[the] quarter ."
learned(T, within, 0.558, 0.41) :- next(T, U), class(U, time_related), next(U, V), shape(V, '.').
% 244 of 1506 in training: "months [ago]", "weeks [ago]"
learned(T, within, 0.162, 0.63) :- prev(T, U), class(U, time_unit).
% 45 of 180 in training: "[corresponding] period", "[year] term"
learned(T, within, 0.25, 0.83) :- shape(T, x), next(T, U), class(U, period).
% 57 of 1968 in training: "a matter [of]", "a third [-]"
learned(T, within, 0.029, 0.96) :- prev(T, U), shape(U, x), prev(U, V), word(V, a),
    \+ class(T, time_phrase_first), \+ class(T, time_phrase_last).
% 53 of 171 in training: "[Mar] , 14:00", "[mid] - eighteenth"
learned(T, within, 0.31, 1.92) :- next(T, U), flag(U, punctuation), next(U, V),
    class(V, time_phrase_first).
% 51 of 146 in training: "[Easter] weekend", "[ago] quarter"
learned(T, within, 0.349, 1.63) :- next(T, U), class(U, time_unit), \+ class(T, modifier).
% 481 of 856 in training: "said [last] week", "to [next] wk"
learned(T, within, 0.562, 0.5) :- class(T, relative).
% 378 of 1289 in training: "by the [end]", "half of [the]"
learned(T, within, 0.293, 0.33) :- prev(T, U), prev(U, V), shape(V, x), ahead(T, W),
    class(W, time_name), class(W, time_phrase_last).
% 105 of 195 in training: "- [ago] results", "years [ago] ."
learned(T, within, 0.538, 1.28) :- form(T, U), memberchk(U, ['Previously', ago, so]).
% 187 of 198 in training: "5 [business] days", "9pm [est] dont"
learned(T, within, 0.944, 0.94) :- class(T, time_phrase), shape(T, x), prev(T, U),
    flag(U, has_digit), \+ (next(T, V), class(V, modifier)).
% 303 of 307 in training: "1 June [1897]", "quarter of [1990]"
learned(T, within, 0.987, 1.34) :- class(T, time_name), prev(T, U), prev(U, V),
    class(V, time_phrase).
% 51 of 258 in training: "[1989] period", "[second] half"
learned(T, within, 0.198, 0.62) :- next(T, U), class(U, period).
% 125 of 155 in training: "Sunday [night] with", "this [morning] running"
learned(T, within, 0.806, 0.98) :- class(T, day_part).
% 18 of 158 in training: "for a [good] part of", "for most [of] the decade"
learned(T, within, 0.114, 1.31) :- prev(T, U), prev(U, V), word(V, for), next(T, W), next(W, X),
    class(X, time_related), \+ class(T, time_phrase).
% 60 of 69 in training: "[the] 5th", "[the] fourth"
learned(T, within, 0.87, 1.59) :- next(T, U), class(U, ordinal), ahead(T, V),
    class(V, singular_unit), behind(T, W), class(W, preposition).
% 298 of 828 in training: "almost [two] years", "in [five] years"
learned(T, within, 0.36, 0.69) :- class(T, number_word).
% 10 of 177 in training: "up [all]", "up [three]"
learned(T, within, 0.056, 1.86) :- prev(T, U), word(U, up).
% 59 of 564 in training: "Sales in [the] latest", "from home [the] rest"
learned(T, within, 0.105, 0.9) :- shape(T, x), prev(T, U), prev(U, V),
    class(V, usually_lower_case), next(T, W), suffix(W, st), \+ class(U, time_related).
% 155 of 2649 in training: "[quarter] and", "[sunrise] and"
learned(T, within, 0.059, 0.75) :- next(T, U), word(U, V), memberchk(V, ['1st', and, april, have,
    or]).
% 360 of 386 in training: "do [Tues]", "shares [Thursday]"
learned(T, within, 0.933, 1.14) :- class(T, weekday), prev(T, U), class(U, usually_lower_case),
    \+ class(U, time_related).
% 6 of 110 in training: "[future] if", "[sun] if"
learned(T, within, 0.055, 1.95) :- next(T, U), word(U, if).
% 38 of 179 in training: "[an] extra half", "[the] near term"
learned(T, within, 0.212, 0.67) :- next(T, U), shape(U, x), next(U, V), class(V, period).
% 453 of 499 in training: "million [Thursday]", "or [Tuesday]"
learned(T, within, 0.908, 0.47) :- class(T, weekday), prev(T, U), class(U, usually_lower_case).
% 39 of 70 in training: "- [annually] .", "Party [daily] Granma"
learned(T, within, 0.557, 0.55) :- class(T, frequency).
% 169 of 850 in training: "the 14 [-] day waiting", "the year [-] ago quarter"
learned(T, within, 0.199, 0.75) :- class(T, time_related), prev(T, U), prev(U, V), word(V, the),
    next(T, W), next(W, X), shape(X, x).
% 39 of 69 in training: "[the] 5th", "[the] 9th"
learned(T, within, 0.565, 1.39) :- next(T, U), class(U, ordinal), flag(U, has_digit).
% 65 of 681 in training: "the continent [at] least", "the corresponding [period] last"
learned(T, within, 0.095, 0.72) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), suffix(W, st), \+ class(U, time_related).
% 298 of 652 in training: "back in [a]", "bonds within [five]"
learned(T, within, 0.457, 0.42) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    ahead(T, W), class(W, plural_unit), \+ class(U, modifier).
% 50 of 188 in training: "[EOD] .", "[thirty] ."
learned(T, within, 0.266, 0.81) :- class(T, time_related), next(T, U), flag(U, punctuation),
    behind(T, V), class(V, preposition), \+ class(T, time_phrase).
% 3 of 4 in training: "[/] 15"
learned(T, within, 0.75, 1.28) :- shape(T, /), next(T, U), word(U, '15').
% 450 of 502 in training: "seven [days] .", "two [months] have"
learned(T, within, 0.896, 0.39) :- class(T, plural_unit).
% 3020 of 6751 in training: "[That] night", "[the] 1988"
learned(T, within, 0.447, 0.08) :- next(T, U), class(U, time_phrase).
% 51 of 625 in training: "[September] , it", "[year] since we"
learned(T, within, 0.082, 1.09) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [it, minutes, we]).
% 116 of 213 in training: "in [the] morning", "up [all] night"
learned(T, within, 0.545, 0.63) :- ahead(T, U), class(U, day_part).
% 109 of 145 in training: "[week] ago", "[year] ago"
learned(T, within, 0.752, 1.35) :- next(T, U), word(U, V), memberchk(V, [ago, sunday]).
% 36 of 137 in training: "[10] / 1", "[weekdays] from 8"
learned(T, within, 0.263, 0.63) :- class(T, time_related), next(T, U), next(U, V), shape(V, d).
% 23 of 70 in training: "3 [-]", "45 [minutes]"
learned(T, within, 0.329, 0.88) :- prev(T, U), word(U, V), memberchk(V, ['3', '45']).
% 206 of 1058 in training: "for a [good]", "for the [Fourth]"
learned(T, within, 0.195, 0.39) :- prev(T, U), prev(U, V), word(V, for).
% 291 of 803 in training: "an acquisition [from]", "the early [21st]"
learned(T, within, 0.362, 0.46) :- prev(T, U), prev(U, V), class(V, determiner), ahead(T, W),
    class(W, time_related).
% 52 of 278 in training: "Middle [Ages] .", "corresponding [period] last"
learned(T, within, 0.187, 0.36) :- class(T, period).
% 98 of 1342 in training: "in June [1998] and", "is compounded [monthly] and"
learned(T, within, 0.073, 0.51) :- prev(T, U), prev(U, V), shape(V, x), next(T, W), word(W, and).
% 106 of 291 in training: "began early [Friday]", "pizza every [Friday]"
learned(T, within, 0.364, 0.8) :- suffix(T, ay), prev(T, U), prev(U, V), shape(V, x),
    \+ class(T, time_phrase_first).
% 4 of 49 in training: "[8] to 6", "[of] March 6"
learned(T, within, 0.082, 1.43) :- next(T, U), next(U, V), word(V, '6'), \+ class(T, time_phrase),
    \+ class(U, modifier).
% 133 of 188 in training: "a [year]", "an [hour]"
learned(T, within, 0.707, 0.83) :- class(T, time_related), suffix(T, r), prev(T, U),
    class(U, modifier), \+ class(T, time_phrase_last).
% 24 of 32 in training: "[the] 17th", "[the] 30th"
learned(T, within, 0.75, 1.12) :- word(T, the), next(T, U), class(U, ordinal), flag(U, has_digit).
% 11 of 135 in training: "like [once] a", "or [so] ,"
learned(T, within, 0.081, 1.15) :- word(T, U), memberchk(U, [once, so]).
% 167 of 175 in training: "[Today] 's", "trading [yesterday] in"
learned(T, within, 0.954, 0.47) :- class(T, relative_day).
% 43 of 466 in training: "[,] June 7", "[Friday] rose 8"
learned(T, within, 0.092, 0.56) :- next(T, U), next(U, V), shape(V, d).
% 10 of 27 in training: "[early] hours of", "[last] half of"
learned(T, within, 0.37, 1.21) :- next(T, U), class(U, time_phrase_first), next(U, V),
    word(V, of).
% 74 of 75 in training: "the [17th] century", "the [third] quarter"
learned(T, within, 0.987, 1.79) :- class(T, ordinal), prev(T, U), shape(U, x), next(T, V),
    class(V, singular_unit).
% 3 of 5 in training: "dates from [c.]", "dates from [the]"
learned(T, within, 0.6, 1.47) :- prev(T, U), prev(U, V), word(V, dates).
% 22 of 147 in training: "1989 [period] also", "ago [period] ."
learned(T, within, 0.15, 1.07) :- suffix(T, od).
% 29 of 119 in training: "'m [currently]", "'s [first]"
learned(T, within, 0.244, 0.87) :- class(T, time_related), prev(T, U), shape(U, '\'x').
% 105 of 362 in training: "year [ago] .", "years [ago] ."
learned(T, within, 0.29, 1.05) :- prefix(T, U), memberchk(U, ['08', ag]).
% 200 of 638 in training: "[31] at a", "[week] from today"
learned(T, within, 0.313, 0.33) :- class(T, time_related), next(T, U), next(U, V), shape(V, x),
    ahead(T, W), class(W, preposition).
% 79 of 445 in training: ", [Jun] 2018 –", "characterized [the] last half"
learned(T, within, 0.178, 0.62) :- next(T, U), next(U, V), class(V, modifier), ahead(T, W),
    class(W, time_name), \+ (prev(T, X), class(X, time_phrase_last)).
% 21 of 223 in training: "[8] to 6", "[AoE] on 1"
learned(T, within, 0.094, 1.19) :- next(T, U), shape(U, x), next(U, V), shape(V, d).
% 20 of 302 in training: "[May] that it", "[week] and it"
learned(T, within, 0.066, 1.02) :- class(T, usually_lower_case), next(T, U), next(U, V),
    word(V, it).
% 3 of 25 in training: "[/] 11", "[around] 11"
learned(T, within, 0.12, 1.31) :- next(T, U), word(U, '11'), \+ class(U, time_phrase).
% 158 of 193 in training: "[-] quarter", "[third] quarter"
learned(T, within, 0.819, 0.68) :- next(T, U), word(U, V), memberchk(V, ['31', quarter]).
% 82 of 494 in training: "[Jun] 2018 –", "[the] last half"
learned(T, within, 0.166, 0.42) :- next(T, U), next(U, V), class(V, modifier), ahead(T, W),
    class(W, time_name).
% 192 of 1020 in training: "In [the] third", "Is [noon] your"
learned(T, within, 0.188, 0.37) :- class(T, time_related), shape(T, x), prev(T, U),
    shape(U, 'Xx'), \+ (next(T, V), class(V, time_phrase_last)).
% 11 of 375 in training: "an acquisition [from]", "an hour [and]"
learned(T, within, 0.029, 1.08) :- prev(T, U), prev(U, V), word(V, an),
    \+ class(T, time_phrase_last), \+ class(U, modifier).
% 107 of 193 in training: "half past [two]", "seventy - [nine]"
learned(T, within, 0.554, 1.03) :- class(T, number_word), prev(T, U), prev(U, V),
    class(V, time_related).
% 165 of 347 in training: "at [five] in the", "this [week] after one"
learned(T, within, 0.476, 0.36) :- class(T, time_related), prev(T, U),
    class(U, usually_lower_case), next(T, V), next(V, W), shape(W, x), ahead(T, X),
    class(X, preposition).
% 49 of 198 in training: "2 [weeks] ago still", "8 [Jan] and will"
learned(T, within, 0.247, 0.66) :- prev(T, U), shape(U, d), next(T, V), next(V, W),
    class(W, usually_lower_case).
% 28 of 168 in training: "[an] extra half", "[time] to time"
learned(T, within, 0.167, 0.44) :- next(T, U), shape(U, x), next(U, V), class(V, period),
    \+ class(T, time_phrase_first).
% 1353 of 6580 in training: "by [10]", "on [Dec.]"
learned(T, within, 0.206, 0.09) :- prev(T, U), class(U, preposition).
% 296 of 649 in training: "bonds within [five]", "queue was [45]"
learned(T, within, 0.456, 0.23) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    ahead(T, W), class(W, plural_unit), \+ class(T, time_word), \+ class(U, modifier).
% 110 of 2078 in training: "for [almost] two", "the [nine] months"
learned(T, within, 0.053, 0.44) :- prefix(T, U), memberchk(U, [al, ni, pr]).
% 678 of 846 in training: "[1977] , 1979", "[October] is almost"
learned(T, within, 0.801, 0.25) :- class(T, time_word), next(T, U), next(U, V),
    class(V, time_related).
% 5 of 45 in training: "happens [once]", "reopens [Jan.]"
learned(T, within, 0.111, 1.54) :- prev(T, U), suffix(U, ens).
% 159 of 1623 in training: "[Juneteenth] with", "[last] April"
learned(T, within, 0.098, 0.34) :- next(T, U), suffix(U, V), memberchk(V, [il, in, th]).
% 13 of 40 in training: "from [1422] until", "me [2010] was"
learned(T, within, 0.325, 0.8) :- suffix(T, U), memberchk(U, ['10', '22']).
% 43 of 111 in training: "[Last] week", "the [mid] -"
learned(T, within, 0.387, 0.98) :- form(T, U), memberchk(U, ['Last', mid, once, then]).
% 57 of 206 in training: "FOR [THREE] DAYS", "surviving [two] days"
learned(T, within, 0.277, 0.72) :- next(T, U), suffix(U, ys),
    \+ (prev(T, V), class(V, time_phrase)).
% 94 of 594 in training: "more [than] four", "the [year] two"
learned(T, within, 0.158, 0.36) :- prev(T, U), class(U, usually_lower_case), next(T, V),
    class(V, number_word), \+ class(T, time_phrase_first).
% 107 of 156 in training: "- [earlier] quarter", "floods [every] few"
learned(T, within, 0.686, 0.67) :- prefix(T, e), next(T, U), shape(U, x), ahead(T, V),
    class(V, time_word), \+ (prev(T, W), class(W, time_word)).
% 86 of 120 in training: "In [the] nine", "The [next] 24"
learned(T, within, 0.717, 0.66) :- class(T, time_related), prev(T, U), shape(U, 'Xx'),
    ahead(T, V), class(V, time_related), \+ (next(T, W), class(W, time_phrase_last)).
% 81 of 84 in training: "[third] quarter", "[twentieth] century"
learned(T, within, 0.964, 1.21) :- class(T, ordinal), next(T, U), class(U, singular_unit).
% 25 of 80 in training: "a [fourth] -", "the [fourth] quarter"
learned(T, within, 0.312, 0.93) :- prefix(T, U), memberchk(U, [four, prev]).
% 538 of 3049 in training: "five [hours]", "seven [days]"
learned(T, within, 0.176, 0.21) :- prev(T, U), class(U, numeral), \+ class(T, modifier).
% 63 of 155 in training: "Nov. [22] ,", "– [22] was"
learned(T, within, 0.406, 1.03) :- letterless(T, U), memberchk(U, ['10', '1519', '22', '23']).
% 52 of 89 in training: "1 [/] 2", "3 [+] years"
learned(T, within, 0.584, 0.77) :- prev(T, U), shape(U, d), next(T, V), class(V, time_phrase).
% 401 of 791 in training: "Feb [5] work", "Oct. [13] ,"
learned(T, within, 0.507, 0.29) :- behind(T, U), class(U, time_word), \+ class(T, time_word),
    \+ (prev(T, V), class(V, time_phrase_last)), \+ (next(T, W), class(W, time_related)).
% 729 of 1296 in training: "17 , [1904] .", "past several [quarters] ."
learned(T, within, 0.562, 0.19) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_phrase), \+ class(T, time_phrase_first),
    \+ (next(T, W), class(W, time_related)).
% 49 of 270 in training: "Middle [Ages]", "corresponding [period]"
learned(T, within, 0.181, 0.28) :- class(T, period), \+ (prev(T, U), class(U, time_phrase_last)).
% 38 of 180 in training: "[an] extra half", "[the] near term"
learned(T, within, 0.211, 0.34) :- next(T, U), class(U, usually_lower_case), next(U, V),
    class(V, period).
% 151 of 1761 in training: "'s [decades]", "3 [February]"
learned(T, within, 0.086, 0.32) :- prev(T, U), shape(U, V), memberchk(V, ['\'x', d]).
% 766 of 1012 in training: "[every] second", "[third] quarter"
learned(T, within, 0.757, 0.13) :- next(T, U), class(U, singular_unit).
% 52 of 79 in training: "[last] week that", "[the] week of"
learned(T, within, 0.658, 0.52) :- next(T, U), suffix(U, ek), next(U, V),
    class(V, usually_lower_case).
% 261 of 6051 in training: "a [two] -", "almost [two] years"
learned(T, within, 0.043, 0.23) :- suffix(T, U), memberchk(U, [m, o]).
% 3026 of 6831 in training: "- [month]", "last [year]"
learned(T, within, 0.443, 0.05) :- prev(T, U), class(U, time_phrase).
% 39 of 44 in training: "the [quarter] ended", "the [quarter] to"
learned(T, within, 0.886, 0.77) :- word(T, quarter), prev(T, U), class(U, time_phrase_first),
    \+ (next(T, V), class(V, modifier)).
% 75 of 135 in training: "[the] 5th", "[the] fourth"
learned(T, within, 0.556, 0.41) :- next(T, U), class(U, ordinal), ahead(T, V),
    class(V, singular_unit).
% 936 of 4917 in training: "of a [two]", "of the [twelfth]"
learned(T, within, 0.19, 0.07) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_related), \+ class(T, time_phrase_last).
% 116 of 168 in training: "year [ago] .", "years [ago] ."
learned(T, within, 0.69, 0.95) :- word(T, U), memberchk(U, [ago, mid, then]).
% 114 of 347 in training: "2 [hrs]", "5 [PM]"
learned(T, within, 0.329, 0.39) :- prev(T, U), shape(U, d), \+ class(T, modifier).
% 4 of 33 in training: "[6:15] tomorrow", "[thing] tomorrow"
learned(T, within, 0.121, 1.14) :- next(T, U), suffix(U, row).
% 42 of 1056 in training: "years [ago]"
learned(T, within, 0.04, 0.45) :- prev(T, U), suffix(U, rs), \+ class(T, modifier),
    \+ class(T, time_word).
% 858 of 5235 in training: "[30] October .", "[year] earlier ."
learned(T, within, 0.164, 0.1) :- next(T, U), next(U, V), word(V, '.').
% 140 of 145 in training: "in recent [weeks]", "last five [weeks]"
learned(T, within, 0.966, 0.53) :- prefix(T, wee), prev(T, U), prev(U, V), shape(V, x).
% 267 of 882 in training: "next [month] .", "this [month] ,"
learned(T, within, 0.303, 0.49) :- prefix(T, mo).
% 21 of 127 in training: "Monday [of]", "say [half]"
learned(T, within, 0.165, 0.46) :- class(T, modifier), prev(T, U), suffix(U, ay).
% 91 of 170 in training: "Nov. [22] .", "for [22] years"
learned(T, within, 0.535, 0.36) :- form(T, U), memberchk(U, ['22', '5', earlier, times]).
% 83 of 205 in training: "Aug. [7] ,", "until [10] at"
learned(T, within, 0.405, 0.75) :- word(T, U), memberchk(U, ['10', '22', '7', hrs, times]).
% 50 of 155 in training: "closed Dec [24] –", "the twenty [-] third"
learned(T, within, 0.323, 0.32) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), class(W, modifier), ahead(T, X), class(X, month).
% 404 of 1517 in training: "happened at [about]", "since the [January]"
learned(T, within, 0.266, 0.12) :- prev(T, U), prev(U, V), shape(V, x), ahead(T, W),
    class(W, time_name), \+ class(U, time_word).
% 32 of 129 in training: "latest [period] had", "the [time] ,"
learned(T, within, 0.248, 0.21) :- class(T, period), prev(T, U), shape(U, x),
    \+ class(U, time_phrase_last), \+ (next(T, V), class(V, time_related)).
% 1824 of 3601 in training: "about [9] hrs", "end [of] the"
learned(T, within, 0.507, 0.05) :- ahead(T, U), class(U, time_unit).
% 222 of 269 in training: ", Oct. [26]", "17 , [1904]"
learned(T, within, 0.825, 0.37) :- flag(T, has_digit), prev(T, U), prev(U, V),
    class(V, time_phrase).
% 116 of 468 in training: "company in [1999] , was", "reigned from [1422] until his"
learned(T, within, 0.248, 0.68) :- prefix(T, '1'), prev(T, U), prev(U, V), shape(V, x),
    next(T, W), next(W, X), class(X, usually_lower_case), \+ class(W, time_word).
% 92 of 1483 in training: "[Feb.] Lunch is", "[the] year ended"
learned(T, within, 0.062, 0.37) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [ended, from, income, is, march, results]).
% 3 of 36 in training: "[Previously] the", "a [previously] announced"
learned(T, within, 0.083, 0.71) :- suffix(T, sly).
% 887 of 4289 in training: "January [2] after", "a [three] -"
learned(T, within, 0.207, 0.06) :- class(T, numeral).
% 2 of 76 in training: "at [11.00] on", "at [23.40] ."
learned(T, within, 0.026, 0.93) :- shape(T, 'dd.dd').
% 204 of 1142 in training: "[Nov.] 17", "[–] 10"
learned(T, within, 0.179, 0.15) :- next(T, U), shape(U, dd).
% 1374 of 6376 in training: "[3,000] years ago", "[next] two years"
learned(T, within, 0.215, 0.06) :- next(T, U), next(U, V), class(V, time_phrase).
% 94 of 2661 in training: "during [the]", "following [morning]"
learned(T, within, 0.035, 0.2) :- prev(T, U), suffix(U, ing).
% 18 of 43 in training: "at [08:47] ,", "from [01] Jan"
learned(T, within, 0.419, 0.74) :- prefix(T, '0').
% 300 of 494 in training: "for last [year] 's", "six - [year] term"
learned(T, within, 0.607, 0.2) :- prefix(T, y), prev(T, U), prev(U, V), shape(V, x),
    \+ (next(T, W), class(W, time_phrase)).
% 120 of 403 in training: "[or] later", "[the] Middle"
learned(T, within, 0.298, 0.2) :- next(T, U), class(U, part).
% 361 of 1463 in training: "characterized the [last]", "the end [of]"
learned(T, within, 0.247, 0.09) :- prev(T, U), prev(U, V), shape(V, x), ahead(T, W),
    class(W, time_name), \+ class(T, time_phrase_last), \+ class(U, time_word).
% 192 of 625 in training: "weeks [ago] .", "years [ago] ."
learned(T, within, 0.307, 0.16) :- class(T, offset).
% 3 of 25 in training: "fail [today]", "voicemail [around]"
learned(T, within, 0.12, 0.79) :- prev(T, U), suffix(U, ail).
% 46 of 185 in training: "SCHOOL [TMRW]", "by [EOD]"
learned(T, within, 0.249, 0.36) :- class(T, time_related), flag(T, all_caps),
    \+ (prev(T, U), class(U, time_phrase_first)).
% 30 of 523 in training: "[day] or two", "[ninety] - seven"
learned(T, within, 0.057, 0.27) :- shape(T, x), next(T, U), next(U, V), class(V, number_word),
    \+ class(T, time_phrase_first).
% 593 of 732 in training: "business [Thursday] ,", "here [Friday] ."
learned(T, within, 0.81, 0.2) :- suffix(T, U), memberchk(U, [day, mes]).
% 952 of 3238 in training: "2 [May] 1519", "trading [Friday] ,"
learned(T, within, 0.294, 0.13) :- suffix(T, U), memberchk(U, [ay, ek, le, ly]).
% 49 of 296 in training: "4th [of]", "fourth [quarter]"
learned(T, within, 0.166, 0.65) :- class(T, time_related), prev(T, U), suffix(U, th),
    \+ class(T, time_phrase_first).
% 486 of 496 in training: "14 to [Thursday] for", "9th millennium [BC] ."
learned(T, within, 0.98, 0.19) :- class(T, time_word), prev(T, U), prev(U, V), class(V, modifier),
    class(V, time_phrase), \+ (next(T, W), class(W, time_related)).
% 153 of 325 in training: "next eleven [years] .", "of business [yesterday] ,"
learned(T, within, 0.471, 0.34) :- prefix(T, y), prev(T, U), prev(U, V), shape(V, x),
    \+ class(U, time_phrase_first), \+ (next(T, W), class(W, time_phrase)).
% 96 of 743 in training: "[past] four", "[year] two"
learned(T, within, 0.129, 0.17) :- next(T, U), class(U, number_word),
    \+ class(T, time_phrase_first).
% 101 of 440 in training: "During [that] time", "The [next] 24"
learned(T, within, 0.23, 0.32) :- prev(T, U), shape(U, 'Xx'), ahead(T, V), class(V, time_related),
    \+ (next(T, W), class(W, time_phrase_last)).
% 83 of 165 in training: "- [earlier] results", "[Earlier] staff"
learned(T, within, 0.503, 0.28) :- word(T, U), memberchk(U, [earlier, nearly, several]).
% 68 of 2282 in training: "and [ten] minutes", "the [fiscal] year"
learned(T, within, 0.03, 0.39) :- suffix(T, U), memberchk(U, [al, en]).
% 139 of 149 in training: "[quarter] .", "[quarter] net"
learned(T, within, 0.933, 0.49) :- word(T, quarter), \+ (next(T, U), class(U, modifier)).
% 289 of 590 in training: "closed [yesterday] at", "on [Tuesday] they"
learned(T, within, 0.49, 0.26) :- suffix(T, ay), next(T, U), class(U, usually_lower_case),
    \+ (prev(T, V), class(V, time_phrase_first)).
% 59 of 64 in training: "coming [Monday]", "trading [Friday]"
learned(T, within, 0.922, 0.72) :- class(T, time_word), prev(T, U), suffix(U, ing).
% 305 of 387 in training: "a [month] to", "both [1990] and"
learned(T, within, 0.788, 0.21) :- prefix(T, U), memberchk(U, ['199', mon]).
% 31 of 224 in training: "of next [week]", "of the [week]"
learned(T, within, 0.138, 0.45) :- suffix(T, k), prev(T, U), prev(U, V), class(V, modifier).
% 45 of 262 in training: "[24] –", "[matter] of"
learned(T, within, 0.172, 0.18) :- next(T, U), class(U, modifier), ahead(T, V),
    class(V, time_phrase_first).
% 32 of 127 in training: "of [the] near term", "throughout [the] second half"
learned(T, within, 0.252, 0.15) :- prev(T, U), shape(U, x), next(T, V),
    class(V, usually_lower_case), next(V, W), class(W, period).
% 284 of 331 in training: "last [week] from", "third [quarter] declined"
learned(T, within, 0.858, 0.22) :- form(T, U), memberchk(U, ['7', 'Earlier', quarter, week]).
% 107 of 113 in training: "the early [2000s]", "the past [18]"
learned(T, within, 0.947, 0.37) :- flag(T, has_digit), prev(T, U), prev(U, V), class(V, modifier),
    class(V, time_phrase).
% 2019 of 6173 in training: "every 15 [seconds]", "third - [quarter]"
learned(T, within, 0.327, 0.03) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_related).
% 44 of 3709 in training: "every [couple]", "the [current]"
learned(T, within, 0.012, 0.25) :- prefix(T, c), prev(T, U), shape(U, x),
    \+ class(U, time_phrase).
% 85 of 390 in training: "[1994] or later", "[an] extra half"
learned(T, within, 0.218, 0.2) :- next(T, U), next(U, V), class(V, part).
% 238 of 903 in training: "2 - [3]", "EST , [Nov.]"
learned(T, within, 0.264, 0.14) :- prev(T, U), flag(U, punctuation), prev(U, V),
    class(V, time_phrase).
% 213 of 742 in training: "1815 – [27] November", "mid - [November] to"
learned(T, within, 0.287, 0.16) :- prev(T, U), flag(U, punctuation), prev(U, V),
    class(V, time_phrase), \+ (next(T, W), class(W, modifier)).
% 295 of 3318 in training: "[the] 1988 third", "[third] of May"
learned(T, within, 0.089, 0.06) :- next(T, U), next(U, V), class(V, time_phrase_first).
% 250 of 282 in training: "court [Thursday] refused", "million [Thursday] and"
learned(T, within, 0.887, 0.26) :- suffix(T, U), memberchk(U, [lier, sday]).
% 4 of 34 in training: "all [last]", "all [night]"
learned(T, within, 0.118, 0.55) :- suffix(T, t), prev(T, U), class(U, quantifier).
% 215 of 586 in training: "[century] later", "[year] earlier"
learned(T, within, 0.367, 0.15) :- next(T, U), class(U, offset).
% 97 of 99 in training: "after [Labor] Day", "happy [halloween] 🎃"
learned(T, within, 0.98, 0.49) :- class(T, holiday).
% 615 of 636 in training: "1 , [2009] ,", "seventh century [CE] ."
learned(T, within, 0.967, 0.13) :- class(T, time_word), prev(T, U), prev(U, V),
    class(V, time_phrase), \+ (next(T, W), class(W, time_related)).
% 368 of 567 in training: "every second [year]", "seven a [year]"
learned(T, within, 0.649, 0.17) :- prefix(T, y), prev(T, U), prev(U, V), shape(V, x).
% 35 of 343 in training: "around [11]", "around [Nov.]"
learned(T, within, 0.102, 0.23) :- prev(T, U), suffix(U, V), memberchk(V, [und, ust]).
% 36 of 677 in training: "[May] , nine", "[ninety] - one"
learned(T, within, 0.053, 0.17) :- next(T, U), next(U, V), class(V, number_word),
    \+ class(T, time_phrase_first).
% 11 of 387 in training: "an acquisition [from]", "an hour [and]"
learned(T, within, 0.028, 0.33) :- prev(T, U), prev(U, V), word(V, an),
    \+ class(T, time_phrase_last).
% 22 of 23 in training: "19:45 [BST]", "p.m. [ET] Friday"
learned(T, within, 0.957, 0.24) :- class(T, zone).
% 31 of 97 in training: "[10] ,", "[10] –"
learned(T, within, 0.32, 0.28) :- letterless(T, '10'),
    \+ (next(T, U), class(U, time_phrase_last)).
% 76 of 80 in training: "on [weekday] evenings", "the [weeks] before"
learned(T, within, 0.95, 0.22) :- prefix(T, week).
% 783 of 852 in training: "2 May [1519]", "31 , [1994]"
learned(T, within, 0.919, 0.08) :- class(T, time_word), prev(T, U), prev(U, V),
    class(V, time_phrase).
% 28 of 74 in training: "after [5] PM", "may [5]"
learned(T, within, 0.378, 0.19) :- word(T, U), memberchk(U, ['5', previously]).
% 48 of 1069 in training: "years [ago]"
learned(T, within, 0.045, 0.21) :- prev(T, U), suffix(U, rs), \+ class(T, modifier).
% 4 of 4 in training: "[times] a"
learned(T, within, 1.0, 0.77) :- word(T, times), next(T, U), class(U, time_phrase).
% 117 of 7890 in training: "each [autumn] .", "units [within] 18"
learned(T, within, 0.015, 0.09) :- class(T, usually_lower_case), suffix(T, n).
% 177 of 659 in training: "[1422] until his", "[1988] , stock"
learned(T, within, 0.269, 0.14) :- prefix(T, '1'), next(T, U), next(U, V),
    class(V, usually_lower_case), \+ class(U, time_word).
% 88 of 149 in training: "the first [two] weeks", "year or [two] ,"
learned(T, within, 0.591, 0.26) :- class(T, number_word), prev(T, U), prev(U, V),
    class(V, time_related), \+ (next(T, W), class(W, modifier)).
% 401 of 1658 in training: "last [Fri] ,", "the [week] 's"
learned(T, within, 0.242, 0.11) :- prefix(T, U), memberchk(U, [fr, we]).
% 167 of 344 in training: "early next [year]", "millions of [years]"
learned(T, within, 0.485, 0.19) :- prefix(T, y), prev(T, U), prev(U, V), shape(V, x),
    \+ class(U, time_phrase_first).
% 18 of 1272 in training: "an [additional] year", "the [fiscal] first"
learned(T, within, 0.014, 0.38) :- suffix(T, al), \+ class(T, time_phrase_first).
% 233 of 289 in training: "on [Thursday] ,", "trading [Friday] ,"
learned(T, within, 0.806, 0.31) :- suffix(T, ay), prev(T, U), shape(U, x), next(T, V),
    flag(V, punctuation).
% 596 of 984 in training: "out [Sunday]", "said [Friday]"
learned(T, within, 0.606, 0.11) :- suffix(T, ay), \+ (prev(T, U), class(U, time_phrase_first)).
% 1030 of 3238 in training: "July , [1848] .", "the end [of] 1990"
learned(T, within, 0.318, 0.05) :- prev(T, U), prev(U, V), class(V, time_phrase),
    \+ class(U, time_phrase_last), \+ class(U, time_word),
    \+ (next(T, W), class(W, time_phrase_first)).
% 255 of 675 in training: "the first [nine]", "the following [morning]"
learned(T, within, 0.378, 0.08) :- prev(T, U), class(U, modifier), prev(U, V), word(V, the),
    \+ class(U, time_phrase_last).
% 47 of 51 in training: "more [days] til", "ten [days] before"
learned(T, within, 0.922, 0.24) :- suffix(T, ys), prev(T, U), class(U, time_phrase_first),
    \+ (next(T, V), class(V, modifier)).
% 300 of 1709 in training: "earlier [quarter] ,", "millennium [BC] ."
learned(T, within, 0.176, 0.04) :- behind(T, U), class(U, time_unit).
% 138 of 1065 in training: "a [year]", "past [four]"
learned(T, within, 0.13, 0.14) :- suffix(T, r), prev(T, U), class(U, modifier),
    \+ class(T, time_phrase_last).
% 50 of 1091 in training: "at five [in] the", "for at [least] the"
learned(T, within, 0.046, 0.08) :- prev(T, U), prev(U, V), class(V, preposition), next(T, W),
    class(W, modifier), \+ class(T, time_phrase).
% 36 of 208 in training: "1989 [period] also", "the [time] ,"
learned(T, within, 0.173, 0.06) :- class(T, period), \+ (prev(T, U), class(U, time_phrase_last)),
    \+ (next(T, V), class(V, time_related)).
% 312 of 379 in training: "[Friday] .", "[Monday] ."
learned(T, within, 0.823, 0.19) :- suffix(T, ay), next(T, U), flag(U, punctuation).
% 253 of 2124 in training: "in interest [every] quarter", "on Good [Friday] or"
learned(T, within, 0.119, 0.11) :- suffix(T, y), prev(T, U), prev(U, V),
    class(V, usually_lower_case), next(T, W), shape(W, x), \+ class(U, modifier).
% 242 of 598 in training: "- [week] trading", "for [Presidents] '"
learned(T, within, 0.405, 0.1) :- prefix(T, U), memberchk(U, [pre, tue, wee]).
% 255 of 262 in training: "on [Friday] outside", "trading [yesterday] in"
learned(T, within, 0.973, 0.32) :- suffix(T, day), prev(T, U), class(U, usually_lower_case),
    next(T, V), class(V, usually_lower_case).
% 425 of 3885 in training: "From [January] to", "closed [yesterday] at"
learned(T, within, 0.109, 0.04) :- suffix(T, y), next(T, U), shape(U, x),
    \+ (prev(T, V), class(V, time_phrase_first)).
% 34 of 362 in training: "between [two] to", "for [two] and"
learned(T, within, 0.094, 0.07) :- class(T, number_word), \+ (prev(T, U), class(U, modifier)),
    \+ (next(T, V), class(V, time_word)).
% 15 of 24 in training: "Saturday [02:00] -", "at [0830] hrs"
learned(T, within, 0.625, 0.27) :- prefix(T, '0'), \+ class(T, modifier).
% 17 of 265 in training: "due [2024-03-15]", "due [March]"
learned(T, within, 0.064, 0.23) :- prev(T, U), suffix(U, ue).
% 293 of 2739 in training: "Mother 's [Day] is", "to expire [Friday] evening"
learned(T, within, 0.107, 0.09) :- suffix(T, y), prev(T, U), prev(U, V),
    class(V, usually_lower_case), next(T, W), shape(W, x), \+ class(U, time_phrase_first).
% 471 of 3999 in training: "[Wednesday] that", "[century] later"
learned(T, within, 0.118, 0.04) :- suffix(T, y), next(T, U), class(U, usually_lower_case).
% 96 of 164 in training: "in [early] November", "of [early] December"
learned(T, within, 0.585, 0.07) :- prefix(T, earl).
% 95 of 1076 in training: "for [the] first", "say [half] past"
learned(T, within, 0.088, 0.05) :- next(T, U), suffix(U, st),
    \+ (prev(T, V), class(V, time_related)).
% 378 of 3047 in training: "; [currently] it", "held [annually] since"
learned(T, within, 0.124, 0.04) :- suffix(T, y), next(T, U), class(U, usually_lower_case),
    \+ (prev(T, V), class(V, modifier)).
% 376 of 3015 in training: "awarded [every] second", "unchanged [Friday] at"
learned(T, within, 0.125, 0.06) :- suffix(T, y), next(T, U), shape(U, x),
    \+ (prev(T, V), class(V, modifier)).
% 85 of 2513 in training: "during [the]", "following [morning]"
learned(T, within, 0.034, 0.07) :- prev(T, U), shape(U, x), suffix(U, ing).
% 1103 of 6925 in training: "Good [Friday] or", "it [recently] achieved"
learned(T, within, 0.159, 0.03) :- suffix(T, U), memberchk(U, [k, y]).
% 59 of 315 in training: "18th [century]", "fourth [-]"
learned(T, within, 0.187, 0.11) :- class(T, time_related), prev(T, U), suffix(U, th).
% 201 of 430 in training: "[Earlier] this", "the [late] 1st"
learned(T, within, 0.467, 0.03) :- class(T, part).
% 56 of 371 in training: "- [earlier] period", "rescued [Nov.] 25"
learned(T, within, 0.151, 0.03) :- ahead(T, U), class(U, period).
% 205 of 1139 in training: "quarter [past] four", "year [ago] ."
learned(T, within, 0.18, 0.02) :- behind(T, U), class(U, singular_unit).
% 166 of 680 in training: "week around [Lunar] New", "year through [Oct.] 19"
learned(T, within, 0.244, 0.04) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_phrase_last), \+ class(T, time_phrase_last),
    \+ (next(T, W), class(W, time_phrase_first)).
% 49 of 224 in training: "twenty [-]", "week [of]"
learned(T, within, 0.219, 0.02) :- class(T, modifier), prev(T, U), class(U, usually_lower_case),
    ahead(T, V), class(V, time_phrase_first).
% 401 of 1182 in training: "in [1204]", "of [1990]"
learned(T, within, 0.339, 0.02) :- prefix(T, '1'), \+ (prev(T, U), class(U, time_word)).
% 275 of 799 in training: "Midsummer 's [Eve] .", "quarters of [1990] ,"
learned(T, within, 0.344, 0.02) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_phrase_last), \+ (next(T, W), class(W, time_phrase_first)).
% 794 of 962 in training: "[Friday] ,", "[century] ."
learned(T, within, 0.825, 0.03) :- class(T, time_phrase), class(T, time_related), suffix(T, y),
    \+ (next(T, U), class(U, time_word)).
% 366 of 3999 in training: "[earlier] this", "[quarter] were"
learned(T, within, 0.092, 0.02) :- suffix(T, r), next(T, U), class(U, usually_lower_case).
% 36 of 55 in training: "during [the] quarter", "slow [third] quarter"
learned(T, within, 0.655, 0.04) :- next(T, U), word(U, quarter),
    \+ (prev(T, V), class(V, time_related)).
% 125 of 224 in training: "cream twice [daily] for", "one - [day] trip"
learned(T, within, 0.558, 0.02) :- prefix(T, da), prev(T, U), prev(U, V), shape(V, x),
    \+ (next(T, W), class(W, time_phrase)).
% 63 of 105 in training: "Aug. [7] ,", "at [7] ?"
learned(T, within, 0.6, 0.03) :- letterless(T, U), memberchk(U, ['5', '7']).

%% The tags, and names for groups of them

tags([outside, begin('DATE'), inside('DATE'), last('DATE'), single('DATE'), begin('DURATION'),
    inside('DURATION'), last('DURATION'), single('DURATION'), begin('SET'), inside('SET'),
    last('SET'), single('SET'), begin('TIME'), inside('TIME'), last('TIME'), single('TIME')]).
tag_group(opens('DATE'), [begin('DATE'), single('DATE')]).
tag_group(closes('DATE'), [last('DATE'), single('DATE')]).
tag_group(within('DATE'), [begin('DATE'), inside('DATE'), last('DATE'), single('DATE')]).
tag_group(opens('DURATION'), [begin('DURATION'), single('DURATION')]).
tag_group(closes('DURATION'), [last('DURATION'), single('DURATION')]).
tag_group(within('DURATION'), [begin('DURATION'), inside('DURATION'), last('DURATION'),
    single('DURATION')]).
tag_group(opens('SET'), [begin('SET'), single('SET')]).
tag_group(closes('SET'), [last('SET'), single('SET')]).
tag_group(within('SET'), [begin('SET'), inside('SET'), last('SET'), single('SET')]).
tag_group(opens('TIME'), [begin('TIME'), single('TIME')]).
tag_group(closes('TIME'), [last('TIME'), single('TIME')]).
tag_group(within('TIME'), [begin('TIME'), inside('TIME'), last('TIME'), single('TIME')]).
tag_group(opens, [begin('DATE'), single('DATE'), begin('DURATION'), single('DURATION'),
    begin('SET'), single('SET'), begin('TIME'), single('TIME')]).
tag_group(closes, [last('DATE'), single('DATE'), last('DURATION'), single('DURATION'),
    last('SET'), single('SET'), last('TIME'), single('TIME')]).
tag_group(within, [begin('DATE'), inside('DATE'), last('DATE'), single('DATE'), begin('DURATION'),
    inside('DURATION'), last('DURATION'), single('DURATION'), begin('SET'), inside('SET'),
    last('SET'), single('SET'), begin('TIME'), inside('TIME'), last('TIME'), single('TIME')]).

%% Which tag may follow which, and with what weight

transition(outside, outside, 2.77).
transition(outside, begin('DATE'), 0.59).
transition(outside, single('DATE'), -1.69).
transition(outside, begin('DURATION'), -0.05).
transition(outside, single('DURATION'), -2.99).
transition(outside, begin('SET'), -0.39).
transition(outside, single('SET'), -2.61).
transition(outside, begin('TIME'), -0.15).
transition(outside, single('TIME'), -2.61).
transition(outside, edge, 1.63).
transition(begin('DATE'), inside('DATE'), -1.4).
transition(begin('DATE'), last('DATE'), -2.55).
transition(inside('DATE'), inside('DATE'), 0.57).
transition(inside('DATE'), last('DATE'), -1.4).
transition(last('DATE'), outside, 0.64).
transition(last('DATE'), begin('DATE'), -0.91).
transition(last('DATE'), single('DATE'), -2.19).
transition(last('DATE'), begin('DURATION'), -0.77).
transition(last('DATE'), single('DURATION'), -0.65).
transition(last('DATE'), begin('SET'), -0.39).
transition(last('DATE'), single('SET'), -0.4).
transition(last('DATE'), begin('TIME'), -0.71).
transition(last('DATE'), single('TIME'), -1.29).
transition(last('DATE'), edge, -0.68).
transition(single('DATE'), outside, -1.65).
transition(single('DATE'), begin('DATE'), -3.24).
transition(single('DATE'), single('DATE'), -3.25).
transition(single('DATE'), begin('DURATION'), -0.86).
transition(single('DATE'), single('DURATION'), -2.01).
transition(single('DATE'), begin('SET'), -0.8).
transition(single('DATE'), single('SET'), -2.21).
transition(single('DATE'), begin('TIME'), -0.79).
transition(single('DATE'), single('TIME'), -1.28).
transition(single('DATE'), edge, -0.84).
transition(begin('DURATION'), inside('DURATION'), -0.83).
transition(begin('DURATION'), last('DURATION'), -2.46).
transition(inside('DURATION'), inside('DURATION'), 0.6).
transition(inside('DURATION'), last('DURATION'), -0.83).
transition(last('DURATION'), outside, -0.26).
transition(last('DURATION'), begin('DATE'), -0.69).
transition(last('DURATION'), single('DATE'), -0.84).
transition(last('DURATION'), begin('DURATION'), -0.23).
transition(last('DURATION'), single('DURATION'), -0.69).
transition(last('DURATION'), begin('SET'), 0.06).
transition(last('DURATION'), single('SET'), -0.32).
transition(last('DURATION'), begin('TIME'), -0.23).
transition(last('DURATION'), single('TIME'), -1.04).
transition(last('DURATION'), edge, 0.1).
transition(single('DURATION'), outside, -3.09).
transition(single('DURATION'), begin('DATE'), -1.23).
transition(single('DURATION'), single('DATE'), -1.97).
transition(single('DURATION'), begin('DURATION'), -0.76).
transition(single('DURATION'), single('DURATION'), -1.54).
transition(single('DURATION'), begin('SET'), -0.47).
transition(single('DURATION'), single('SET'), -0.94).
transition(single('DURATION'), begin('TIME'), -0.31).
transition(single('DURATION'), single('TIME'), -1.09).
transition(single('DURATION'), edge, -0.81).
transition(begin('SET'), inside('SET'), -0.64).
transition(begin('SET'), last('SET'), -2.23).
transition(inside('SET'), inside('SET'), 1.17).
transition(inside('SET'), last('SET'), -0.64).
transition(last('SET'), outside, -0.53).
transition(last('SET'), begin('DATE'), 0.15).
transition(last('SET'), single('DATE'), -0.43).
transition(last('SET'), begin('DURATION'), -0.12).
transition(last('SET'), single('DURATION'), -0.39).
transition(last('SET'), begin('SET'), -0.05).
transition(last('SET'), single('SET'), -0.66).
transition(last('SET'), begin('TIME'), -0.05).
transition(last('SET'), single('TIME'), -0.43).
transition(last('SET'), edge, -1.82).
transition(single('SET'), outside, -2.7).
transition(single('SET'), begin('DATE'), -0.88).
transition(single('SET'), single('DATE'), -1.53).
transition(single('SET'), begin('DURATION'), -0.66).
transition(single('SET'), single('DURATION'), -0.91).
transition(single('SET'), begin('SET'), -1.18).
transition(single('SET'), single('SET'), -1.24).
transition(single('SET'), begin('TIME'), -0.46).
transition(single('SET'), single('TIME'), -0.46).
transition(single('SET'), edge, -1.52).
transition(begin('TIME'), inside('TIME'), -1.81).
transition(begin('TIME'), last('TIME'), -2.12).
transition(inside('TIME'), inside('TIME'), 0.22).
transition(inside('TIME'), last('TIME'), -1.81).
transition(last('TIME'), outside, -0.86).
transition(last('TIME'), begin('DATE'), -0.72).
transition(last('TIME'), single('DATE'), -0.89).
transition(last('TIME'), begin('DURATION'), -0.22).
transition(last('TIME'), single('DURATION'), -0.26).
transition(last('TIME'), begin('SET'), -0.15).
transition(last('TIME'), single('SET'), -0.48).
transition(last('TIME'), begin('TIME'), -0.83).
transition(last('TIME'), single('TIME'), -1.71).
transition(last('TIME'), edge, 0.88).
transition(single('TIME'), outside, -2.74).
transition(single('TIME'), begin('DATE'), -1.19).
transition(single('TIME'), single('DATE'), -1.51).
transition(single('TIME'), begin('DURATION'), -0.46).
transition(single('TIME'), single('DURATION'), -1.41).
transition(single('TIME'), begin('SET'), -0.43).
transition(single('TIME'), single('SET'), -1.18).
transition(single('TIME'), begin('TIME'), -1.85).
transition(single('TIME'), single('TIME'), -2.6).
transition(single('TIME'), edge, -1.23).
transition(edge, outside, 1.65).
transition(edge, begin('DATE'), 0.07).
transition(edge, single('DATE'), -1.52).
transition(edge, begin('DURATION'), 0.32).
transition(edge, single('DURATION'), -0.5).
transition(edge, begin('SET'), -1.46).
transition(edge, single('SET'), -1.04).
transition(edge, begin('TIME'), -0.83).
transition(edge, single('TIME'), -0.29).

%% The lexicon

word_class(month, [january, february, march, april, may, june, july, august, september, october,
    november, december, jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec, 'jan.',
    'feb.', 'mar.', 'apr.', 'jun.', 'jul.', 'aug.', 'sep.', 'sept.', 'oct.', 'nov.', 'dec.']).
word_class(weekday, [monday, tuesday, wednesday, thursday, friday, saturday, sunday, mon, tue,
    tues, wed, weds, thu, thur, thurs, fri, sat, sun, 'mon.', 'tue.', 'tues.', 'wed.', 'thu.',
    'thur.', 'thurs.', 'fri.', 'sat.', 'sun.']).
word_class(season, [spring, summer, autumn, fall, winter, springtime, summertime, wintertime,
    midsummer, midwinter]).
word_class(day_part, [morning, afternoon, evening, night, noon, midday, midnight, midmorning,
    midafternoon, dawn, daybreak, sunrise, sunup, dusk, sunset, sundown, nightfall, twilight,
    daytime, nighttime, lunchtime, dinnertime, teatime, bedtime, overnight, noontime, eve, morn,
    nite, arvo, eod, cob]).
word_class(short_unit, [second, minute, hour, sec, min, hr, millisecond, microsecond, nanosecond,
    seconds, minutes, hours, secs, mins, hrs, milliseconds, microseconds, nanoseconds]).
word_class(singular_unit, [second, minute, hour, day, week, weekend, weekday, workday, weeknight,
    fortnight, month, quarter, semester, trimester, season, year, decade, century, millennium,
    millisecond, microsecond, nanosecond, sec, min, hr, wk, wknd, wkend, mo, mth, qtr, yr,
    yearend, midyear, midweek, midmonth, eow, eom, eoq, eoy]).
word_class(plural_unit, [seconds, minutes, hours, days, nights, weeks, weekends, workdays,
    fortnights, months, quarters, semesters, trimesters, seasons, years, decades, centuries,
    millennia, millenniums, summers, winters, milliseconds, microseconds, nanoseconds, secs, mins,
    hrs, wks, mos, mths, qtrs, yrs]).
word_class(time_unit, ['@singular_unit', '@plural_unit']).
word_class(period, [time, period, moment, moments, era, age, ages, epoch, term, span, date, while,
    half]).
word_class(relative_day, [today, yesterday, tomorrow, tonight, tonite, '2day', '2nite', '2night',
    '2moro', '2morrow', '2mrw', tmrw, tmr, tmw, tomoz, tomoro, tomorow, tommorow, tommorrow, yday,
    yesturday, tdy]).
word_class(vague_time, [now, currently, recently, presently, nowadays, lately, rn, atm, past,
    present, future, current]).
word_class(frequency, [hourly, daily, nightly, weekly, biweekly, fortnightly, monthly, bimonthly,
    quarterly, yearly, annually, annual, semiannual, semiannually, biannual, biannually, biennial,
    biennially, everyday]).
word_class(recurring_day, [mondays, tuesdays, wednesdays, thursdays, fridays, saturdays, sundays,
    weekdays, weekends, weeknights, mornings, afternoons, evenings]).
word_class(holiday, [christmas, xmas, easter, thanksgiving, halloween, hanukkah, chanukah,
    passover, purim, ramadan, eid, diwali, holi, kwanzaa, lent, advent, pentecost, epiphany,
    juneteenth, hogmanay, nowruz, nye, michaelmas, whitsun, 'christmas eve', 'christmas day',
    'boxing day', 'new year\'s', 'new year\'s day', 'new year\'s eve', 'new years',
    'new years day', 'new years eve', 'lunar new year', 'chinese new year', 'good friday',
    'palm sunday', 'easter sunday', 'easter monday', 'ash wednesday', 'mardi gras',
    'black friday', 'cyber monday', 'thanksgiving day', 'independence day', 'labor day',
    'labour day', 'memorial day', 'veterans day', 'columbus day', 'presidents day',
    'presidents\' day', 'election day', 'mother\'s day', 'mothers day', 'father\'s day',
    'fathers day', 'valentine\'s day', 'valentines day', 'st. patrick\'s day', 'may day',
    'bastille day', 'canada day', 'australia day', 'anzac day', 'remembrance day',
    'armistice day', 'groundhog day', 'earth day', 'mlk day', 'martin luther king day',
    'yom kippur', 'rosh hashanah', 'eid al-fitr', 'eid al-adha', 'cinco de mayo', 'bonfire night']).
word_class(meridiem, [am, pm, 'a.m.', 'p.m.', 'a.m', 'p.m', 'o\'clock', oclock]).
word_class(zone, [gmt, utc, est, edt, cst, cdt, mst, mdt, pst, pdt, et, ct, pt, bst, cet, cest,
    eet, eest, msk, ist, jst, kst, sgt, hkt, aest, aedt, awst, nzst, nzdt, akst, hst, zulu,
    'local time', 'eastern time', 'central time', 'mountain time', 'pacific time',
    'standard time', 'daylight time', 'greenwich mean time']).
word_class(era, [bc, ad, bce, ce, 'b.c.', 'a.d.', 'b.c.e.', 'c.e.', bp, mya]).
word_class(year, ['1###', '20##', '21##', '\'##']).
word_class(decade, ['###0s', '###0\'s', '\'#0s', '#0s', twenties, thirties, forties, fifties,
    sixties, seventies, eighties, nineties, noughties]).
word_class(fiscal_period, [q1, q2, q3, q4, h1, h2, '1q', '2q', '3q', '4q', 'fy##', 'fy####',
    '#q##', ytd]).
word_class(clock, [#:##, ##:##, #:##:##, ##:##:##, '#am', '##am', '#pm', '##pm', '#:##am',
    '##:##am', '#:##pm', '##:##pm', '#.##am', '##.##am', '#.##pm', '##.##pm', '#a.m.', '##a.m.',
    '#p.m.', '##p.m.', '#:##a.m.', '##:##a.m.', '#:##p.m.', '##:##p.m.', '###am', '####am',
    '###pm', '####pm', '#ish', '##ish', '#:##ish', '##h##', '####z', '##:##z', '####hrs']).
word_class(numeric_date, [####-##-##, ####-#-#, ####-#-##, ####-##-#, ####/##/##, ####/#/#,
    ####/#/##, ####/##/#, ####.##.##, ##.##.####, #.##.####, ##.#.####, #.#.####, ##.##.##,
    #/#/##, #/##/##, ##/#/##, ##/##/##, #/#/####, #/##/####, ##/#/####, ##/##/####, #-#-##,
    #-##-##, ##-#-##, ##-##-##, #-#-####, #-##-####, ##-#-####, ##-##-####, '####-##-##T##:##',
    '####-##-##T##:##Z', '####-##-##T##:##:##', '####-##-##T##:##:##Z',
    '####-##-##T##:##:##.###Z', '####-##-##T##:##:##+##:##', '####-##-##T##:##:##-##:##']).
word_class(joined_duration, ['#h', '##h', '#hr', '##hr', '#hrs', '##hrs', '#min', '##min',
    '#mins', '##mins', '#sec', '##sec', '#secs', '##secs', '#wk', '#wks', '#mo', '##mo', '#mos',
    '#yr', '##yr', '#yrs', '##yrs', '#days', '##days', daylong, weeklong, monthlong, yearlong,
    hourlong, nightlong]).
word_class(day_number, ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0#', '1#', '2#', '30', '31']).
word_class(number_word, [one, two, three, four, five, six, seven, eight, nine, ten, eleven,
    twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty, thirty,
    forty, fifty, sixty, seventy, eighty, ninety]).
word_class(multiplier, [hundred, thousand, million, billion, trillion, dozen, tens, hundreds,
    thousands, millions, billions, dozens]).
word_class(numeral, ['@number_word', '@multiplier', '@day_number', ##, ###, #.#, #.##, ##.#,
    '#,###', '##,###', '###,###']).
word_class(ordinal, [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth,
    eleventh, twelfth, thirteenth, fourteenth, fifteenth, sixteenth, seventeenth, eighteenth,
    nineteenth, twentieth, thirtieth, '#st', '#nd', '#rd', '#th', '##st', '##nd', '##rd', '##th']).
word_class(determiner, [the, a, an, this, that, these, those]).
word_class(each, [every, each, per]).
word_class(quantifier, [few, several, many, some, couple, half, more, all, another, any,
    countless, numerous]).
word_class(relative, [last, next, nxt, this, past, previous, prior, preceding, following, coming,
    upcoming, ensuing, subsequent, current, recent, latest, same, final, remaining, future]).
word_class(part, [early, late, mid, middle, beginning, start, end, earlier, later, turn, rest,
    half]).
word_class(period_adjective, [fiscal, calendar, financial, academic, school, business, working,
    trading, full, whole, entire, straight, consecutive, successive, near, foreseeable, distant]).
word_class(approximator, [about, around, almost, nearly, roughly, approximately, approx,
    'approx.', just, only, barely, over, more, less, fewer, than, least, circa, 'c.', 'ca.']).
word_class(offset, [ago, earlier, later, hence, before, after, back, ahead]).
word_class(preposition, [in, on, at, by, for, since, until, till, til, from, through, thru,
    during, within, before, after, between]).
word_class(currency, [$, £, €, ¥, '%', dollar, dollars, euro, euros, pounds, yen, cents, percent]).
word_class(ambiguous, [may, march, mar, jan, sat, sun, wed, fall, spring, second, min, sec, mo,
    eve, dawn, am, ad, et, ct, pt, sgt, bp, ce, ist, est, cob, atm, lent, advent, epiphany,
    quarter, quarters, season, seasons, present, past, current, future, annual, everyday]).
word_class(time_name, ['@month', '@weekday', '@season', '@relative_day', '@holiday', '@year',
    '@decade', '@fiscal_period', '@clock', '@numeric_date', '@joined_duration', '@recurring_day']).
word_class(time_word, ['@time_name', '@time_unit', '@day_part', '@meridiem', '@zone', '@era',
    '@frequency']).
word_class(modifier, ['@numeral', '@ordinal', '@determiner', '@each', '@quantifier', '@relative',
    '@part', '@period_adjective', '@approximator', of, -]).
word_class(time_related, ['@time_word', '@modifier', '@offset', '@period', '@vague_time']).
word_class(time_phrase, ['@weekday ,? @month @day_number/@ordinal ,? @year',
    '@weekday ,? @month @day_number/@ordinal',
    'early/late/mid? -? @month @day_number/@ordinal ,? @year', '@month the? @day_number/@ordinal',
    'the @ordinal of @month @year?', '@day_number/@ordinal @month ,? @year',
    '@day_number/@ordinal @month',
    '@approximator? @clock/@numeral @meridiem @zone* @weekday/@relative_day?',
    '@approximator? @clock @zone* @weekday/@relative_day?',
    'noon/midday/midnight @weekday/@relative_day?', '@year/@numeral @era', '@era @year/@numeral',
    'the? @part of the/this/that? @relative/@ordinal* @time_unit/@season/@month/@year/@decade',
    'early/late/mid/earlier/later -? this/last/next? @weekday/@relative_day @day_part?',
    'early/late/earlier/later this/last/next/that @singular_unit/@season/@day_part',
    '@each other? @numeral/@ordinal? @time_unit/@weekday/@day_part/@season/@month @day_part?',
    'once/twice a/an/per @singular_unit', 'last/next/this? @weekday/@relative_day @day_part',
    'last/next/this @weekday/@month/@season/@day_part', 'the early/late/mid -? @decade',
    'early/late/mid/fiscal -? @year/@decade/@month/@fiscal_period @year?', '@month ,/of? @year',
    '@month this/last/next year', 'the @decade',
    'the/that/this? @relative/@part? @season of @year',
    'the/that/this @relative/@part? @season/@day_part @year?',
    'the? @ordinal/@relative -? quarter/half of @year',
    'the? year - ago/earlier @ordinal? quarter/period',
    'more/less/fewer than a/an? @numeral/@quantifier/-* @time_unit ago/earlier/later?',
    'at least a/an? @numeral/@quantifier/-* @time_unit ago/earlier/later?',
    'about/around/almost/nearly/roughly a/an? @numeral/@quantifier/-* @time_unit ago/earlier/later?',
    'a? couple/@multiplier of @plural_unit ago/earlier/later?',
    'a/an? @numeral/@quantifier/-* @time_unit ago/earlier/later',
    'the/this/that/these/those/a? @relative/@ordinal/@period_adjective+ @numeral/@quantifier/-* @plural_unit',
    'the/this/that? @relative/@ordinal/@period_adjective+ @singular_unit',
    '@ordinal - @singular_unit', 'the @relative/@year period', 'a few/half @time_unit',
    '@numeral/@quantifier @numeral/-* @time_unit', '@determiner @time_unit',
    'the @relative? past/future/present', 'nineteen @number_word -? @number_word?', 'right now',
    '@time_name/@frequency/@plural_unit/now/currently/recently']).
word_class(usually_lower_case, [a, aa, abandoned, abandoning, abbey, abducted, abduction, ability,
    able, abnormal, aboard, abolished, aborted, abortion, abortionists, abortions, about, above,
    abrasives, abroad, abruptly, absolute, absolutely, absorb, abstentions, abuse, abused,
    abusing, academic, academy, accede, accelerated, accept, acceptable, acceptance, acceptances,
    accepted, accepting, accepts, access, accession, accessories, accident, accommodate,
    accommodations, accompanied, accompany, accompanying, accomplices, accord, according, accords,
    account, accounted, accounting, accounts, accrue, accumulate, accurately, accusations,
    accused, accusing, achieve, achieved, achieving, acknowledge, acknowledged, acknowledges,
    acknowledging, acquire, acquired, acquirer, acquirers, acquires, acquiring, acquisition,
    acquisitions, acre, acres, across, acted, acting, action, actions, active, actively, activist,
    activists, activities, activity, actor, acts, actual, actually, add, added, adding, addition,
    additional, additions, address, addresses, addressing, adds, adequate, adequately, adjacent,
    adjourned, adjust, adjusted, adjustments, administration, administrative, administrator,
    admiration, admission, admit, admitted, adopt, adopted, ads, adult, adults, advance, advanced,
    advances, advantage, adventure, adversaries, adverse, advertised, advertisement,
    advertisements, advertising, advisable, adviser, advisers, advocate, advocating, aerial,
    aerospace, affair, affairs, affect, affected, affection, affectionate, affects, affidavits,
    affiliate, affiliated, affirm, affirmation, affirmative, affirmed, affluent, afford,
    affordable, afforded, affording, afield, afire, afraid, aft, after, aftermath, afternoon,
    afterwards, again, against, age, aged, agencies, agency, agent, agents, aggregate, aggression,
    aggressive, aggressively, ago, agree, agreed, agreeing, agreement, agreements, agrees, ah,
    ahead, aid, aide, aided, aides, aim, aimed, aiming, aims, air, aircraft, airing, airline,
    airport, aisle, alarm, alarmed, album, alcohol, alert, aliases, alienated, aligned, alive,
    all, allegations, allege, alleged, allegedly, alleging, alliance, alliances, allied, allies,
    allocated, allow, allowances, allowed, allowing, allows, ally, almighty, almost, aloft, alone,
    along, alongside, already, also, altered, alternate, alternative, alternatives, although,
    always, am, amass, amassed, amateurs, ambassador, ambassadors, ambitions, ambitious,
    ambulance, amended, amends, ami, amicable, amid, ammunition, among, amongst, amortization,
    amount, amounted, amounts, amp, amphibious, amplified, amplifiers, an, analysis, analyst,
    analysts, analytical, analyzed, ancient, and, anew, angered, angle, angry, animosity, ankle,
    annexed, anniversary, announce, announced, announcement, announcements, announcer, announcing,
    annual, annualized, annually, anonymity, another, answer, answered, answering, answers,
    antagonize, anti, antiabortion, anticipate, anticipated, anticipates, anticipation, antitrust,
    anxiety, anxious, any, anybody, anymore, anyone, anything, anywhere, apace, apart, apartment,
    aperture, apiece, apocalyptical, apologised, apostle, app, apparent, apparently, appeal,
    appealed, appealing, appeals, appear, appearance, appeared, appears, appellate, applauded,
    applause, appliances, applicants, application, applications, applied, applies, apply,
    applying, appoint, appointed, appointment, appreciates, apprehended, apprehension, apprentice,
    approach, approached, approaches, approaching, appropriate, appropriately, approval,
    approvals, approve, approved, approves, approximately, appt, arap, arbitrage, arbitrarily,
    archipelago, architect, archive, are, area, areas, arena, argue, argued, arguing, argument,
    arguments, arm, armada, armed, armies, armistice, armored, arms, army, around, aroused,
    arranged, arrangements, arranging, arrest, arrested, arresting, arrests, arrival, arrive,
    arrived, arrives, arriving, arsenal, art, article, articles, articulate, artillery, as,
    ascent, ashore, aside, ask, asked, asking, asks, asleep, aspect, asphyxiated, assailant,
    assailed, assassin, assassinated, assassination, assault, assaults, assemble, assembled,
    assembling, asserted, assertion, assess, assessment, assessments, asset, assets, assigned,
    assist, assistance, assistant, assisted, assisting, associate, associated, assortment, assume,
    assumed, assuming, assumption, assumptions, assurance, assurances, assure, assured, assuring,
    astronaut, astronauts, astute, asylum, at, ate, atlas, atm, atop, atrocious, atrocities,
    attache, attached, attachment, attack, attacked, attacking, attacks, attempt, attempted,
    attempting, attempts, attend, attended, attention, attic, attitudes, attorneys, attracted,
    attraction, attractive, attributable, attributed, attrition, auction, audience, audio,
    audiophiles, audit, auditorium, auditors, aunt, authorities, authority, authorize, authorized,
    auto, automatically, automobile, automotive, autonomy, autumn, availability, available,
    average, averages, averaging, avert, avian, avoid, await, awaiting, awaits, award, awarded,
    aware, awareness, away, awful, baby, back, backed, backers, backing, backlash, backlog, backs,
    backup, backyard, bad, badge, badly, bags, bailout, bakery, balance, balanced, balancing,
    balcony, balk, ball, ballot, ballyhooed, ban, band, bands, bank, banker, bankers, banking,
    bankrupt, bankruptcy, banks, banned, banner, banning, bar, bare, barely, bargaining, barn,
    barometer, barracks, barred, barrel, barricade, barrier, barriers, barroom, bars, base, based,
    basement, bases, basic, basically, basin, basis, bastions, batch, bathroom, batteries,
    battery, battle, battling, bday, be, beach, beaches, beans, bearded, bearing, beat, beaten,
    beatup, beauty, became, because, become, becomes, becoming, bed, bedeviled, bedrooms, beefing,
    been, beer, beetles, before, began, begin, beginning, beginnings, begins, begun, behalf,
    behind, being, belief, beliefs, believe, believed, believes, believing, belonged, belongs,
    beloved, below, belts, benchmark, beneath, benefactors, beneficiaries, beneficiary, benefit,
    benefited, benefiting, benefits, berms, beside, besides, best, beta, betrayal, betrayed,
    better, betting, between, beyond, bicycles, bid, bidder, bidders, bidding, bids, big, bigger,
    biggest, bigotry, bilateral, billed, billing, billion, bills, binding, bio, biological,
    biomedical, bioresearch, birth, birthday, birthplace, bit, bits, bitter, bitterly, bitterness,
    biweekly, black, blackout, blame, blamed, blanket, blast, blasts, blaze, blazer, blender,
    bless, blessed, blessing, blew, bloc, block, blockade, blocked, blocking, blood, bloodletting,
    bloodshed, bloodthirsty, bloody, blow, blowing, blown, blue, bluster, board, boards, boast,
    boasts, boat, boating, bode, body, bogged, bogus, boil, boiler, bolder, bolstered, bolstering,
    bomb, bombed, bombers, bombing, bombings, bombs, bond, bonds, bone, bonus, book, booked,
    books, boom, booming, boost, boosted, boosting, boosts, boot, boots, border, bordering,
    borderless, borders, born, borrow, borrowed, borrowers, borrowing, borrowings, boss, both,
    bottom, bought, bounced, bound, boundaries, bow, box, boxes, boy, boyfriend, boys, brain,
    brains, bran, branch, branches, brand, brands, brash, brave, brawl, breach, breached, bread,
    break, breakdown, breakfast, breaking, breakthrough, breakup, breathing, breaths, brewer,
    bridge, brief, briefing, briefly, brigadier, bright, brimmed, bring, bringing, brings, broad,
    broadcast, broadcaster, broadens, broadly, broke, broken, broker, brokerage, brokerages,
    brood, brother, brought, bruising, brunch, bucking, bucks, budget, buds, buffer, bug, bugless,
    bugs, build, building, buildings, buildup, built, bulk, bull, bullet, bulletin, bullets,
    bunch, buoyant, burdens, bureau, burials, buried, burned, burning, burnt, burst, bus, buses,
    busiest, business, businesses, businessman, busy, but, butter, buy, buyer, buyers, buying,
    buzzed, by, ca, cabin, cabling, cache, cadmium, cafecito, café, cake, calculate, calculated,
    calculating, calculations, calendar, call, called, callers, calling, calls, callup, calm,
    calmer, came, camera, camp, campaign, campaigns, camped, camping, camps, campus, can, canal,
    cancel, canceled, cancellation, cancellations, cancelled, cancer, candidacy, candidate,
    candidates, candle, candles, candor, candy, candybar, canning, cannot, cans, cant, canvas,
    cap, capabilities, capability, capable, capacity, capital, capitalism, capitalization,
    capitalize, capitalized, capitalizing, capitals, capitulated, caps, capsized, captain,
    capture, captured, car, carbon, card, cards, care, cared, career, careful, carefully, cargo,
    caring, carmaker, carnage, carol, carpet, carried, carrier, carriers, carries, carry,
    carrying, cars, cartel, cartoons, cascaded, case, cases, cash, casino, cassette, cast, castle,
    casualties, casualty, cat, catalog, catalogue, catapulted, catastrophe, catches, catching,
    categorically, categories, category, cater, caught, cause, caused, causes, causing, caution,
    cautioned, cautioning, cautious, caves, cc, cease, ceasefire, ceded, ceding, ceiling,
    celebrate, celebrated, celebrates, celebrations, cellular, cement, cemetery, census, cent,
    center, centers, central, centralized, centre, cents, centuries, century, cereal, ceremonial,
    ceremonies, ceremony, certain, certificate, certificates, certify, chain, chains, chaired,
    chairman, chairmen, chairs, chairwoman, challenge, challenged, challenges, challenging,
    chamber, champion, chance, chances, change, changed, changes, changing, channels, chanted,
    chanting, chaotic, chapel, chapter, chapters, characterization, characterize, characterized,
    characters, charge, charged, charges, charity, charred, chart, charter, charts, chased,
    chassis, chat, chatting, cheap, check, checked, checking, cheered, cheers, cheese, chemical,
    chemicals, chest, chewing, chief, child, children, chilling, chip, chipmaker, chips,
    chocolate, choice, choices, choir, chokehold, choose, chooses, choosing, chorus, chose,
    chosen, chromatography, chunks, church, cigars, circa, circle, circles, circuitry, circuits,
    circular, circumstances, circumstantial, circumvent, cited, cites, cities, citing, citizen,
    citizens, citizenship, city, civics, civil, civilian, civilians, claim, claimed, claiming,
    claims, clamp, clan, clash, clashed, clashes, classes, classic, classifications, classified,
    classmates, clause, cleaned, cleaning, cleanly, cleanup, clear, clearance, cleared, clearest,
    clearing, clearly, clears, clerk, cliche, clicked, client, clients, cliff, climate, climb,
    climbed, clinging, clings, clinic, clinics, clobbered, clock, clocks, close, closed, closely,
    closer, closes, closing, clothes, clothing, clouded, club, clues, clung, cm, co, coach,
    coaches, coal, coalition, coast, coat, code, codified, coerced, coffee, coffins, coin, coins,
    cola, collaboration, collapse, collapsed, collar, collateral, collected, collection,
    collective, college, collision, colony, color, columns, combatants, combination, combine,
    combined, come, comes, comet, coming, commandant, commander, commanders, commando,
    commemorates, commemorations, commencing, comment, commenting, comments, commerce, commercial,
    commercially, commit, commitment, commitments, committed, committee, committing, commmon,
    common, commonly, communique, communism, communist, communista, communities, community,
    commuters, compact, companies, company, comparable, compare, compared, comparison, compassion,
    compatible, compel, compelled, compensate, compensation, compete, competes, competing,
    competition, competitive, competitiveness, competitor, competitors, compile, compiled,
    complain, complained, complaints, complementary, complete, completed, completes, completing,
    completion, complex, compliance, complied, complies, comply, component, components, composed,
    composite, compounded, comprise, compromise, comptroller, computer, computers, computing,
    conceded, concentrate, concept, conceptual, concern, concerned, concerning, concerns, concert,
    concession, conclude, concluded, conclusion, conclusions, conclusively, concrete,
    condemnation, condemnations, condemned, condemning, condemns, condition, conditional,
    conditions, condolence, condolences, condominiums, condos, conduct, conducted, conducting,
    conference, conferred, confessions, confidence, confident, configuration, confined, confirm,
    confirmation, confirmed, confiscated, conflict, conflicting, conflicts, confluence, confront,
    confrontation, congestion, conglomerate, congressional, congressmen, connect, connection,
    connections, conquest, consecutive, consent, consequences, consequently, consider,
    considerable, considerably, consideration, considered, considering, considers, consisted,
    consisting, consolidate, consolidates, consolidating, consolidation, conspiracy, constant,
    constituency, constitute, constitution, constitutional, constitutionality, constitutionally,
    constrained, constraints, construction, constructive, consular, consulate, consulates,
    consult, consultant, consultants, consultation, consultations, consultative, consulted,
    consulting, consumer, consummated, contact, contacts, contain, contained, contains, contempt,
    contested, continent, contingencies, contingent, continue, continued, continues, continuing,
    continuous, contract, contractor, contracts, contradict, contrary, contrast, contribute,
    contributed, contributing, contribution, contributions, control, controlled, controller,
    controllers, controlling, controls, controversial, controversy, convened, convening,
    convention, conventionally, convergence, conversation, conversations, conversion, convert,
    converted, convertible, converts, convicted, conviction, convictions, convince, convinced,
    convincing, cook, cooked, cooled, cooling, coolly, cooperate, cooperates, cooperation,
    coordinated, coordinates, coordination, cope, copier, copiers, copies, copy, cord, core,
    corner, cornered, cornerstone, corporate, corporation, correct, corrected, correction,
    correctly, correspondent, corresponding, cosmetic, cosponsor, cost, costly, costs, costumes,
    cotton, cough, could, counsel, counseled, counted, countenance, counter, counterbalanced,
    counterbid, countered, counterpart, countersigned, counterterrorism, counties, countries,
    country, counts, county, coup, couple, coupled, coupon, courage, courageous, course, court,
    courtesy, courthouse, courts, cousin, cousins, covenants, cover, coverage, covered, covering,
    covers, cowardly, coworker, crack, crackdown, craft, crams, cranes, cranny, crash, crashed,
    crass, crater, craze, cream, create, created, creates, creating, creation, creator, creators,
    credibility, credible, credit, creditor, creditors, creditworthy, crept, crew, crime, crimes,
    criminal, criminals, cripple, crippling, crises, crisis, criteria, critic, critical,
    critically, criticism, criticisms, criticized, critics, cross, crossed, crossing, crouch,
    crowd, crowded, crown, crowned, crucial, crucible, crude, crumbles, crush, crushed, cry,
    crying, cubs, cuckoo, culmination, culprits, cult, cultural, culture, cultures, cup, curb,
    curbed, cure, curious, currencies, currency, current, currently, cushion, custodian, custody,
    custom, customary, customer, customers, customized, customs, cut, cutback, cutbacks, cuts,
    cutthroat, cutting, da, daily, dam, damage, damaged, damages, dancing, danger, dangerous,
    dangled, dare, dark, darkened, dashed, date, dated, dates, dating, daughter, dawn, day,
    daybreak, days, dazzling, de, dead, deadline, deadly, deal, dealer, dealers, dealerships,
    dealing, deals, dealt, death, deaths, debate, debated, debenture, debentures, debt, debts,
    decade, decades, decapitated, decide, decided, decides, deciding, deciphered, decision,
    decisions, deck, declaration, declare, declared, declares, declaring, decline, declined,
    declines, declining, decrease, decreased, decree, decried, decrying, dedicated, deep,
    deepening, deeper, deeply, defeat, defect, defection, defections, defects, defend, defendant,
    defendants, defended, defense, defenses, defensive, defiant, deficit, defined, definite,
    definitely, definition, definitive, definitively, deflect, defraud, defy, degree, degrees,
    delay, delayed, delaying, delays, delegate, delegates, delegation, deliberately, delisted,
    deliver, delivered, delivery, delusional, delving, demagogic, demand, demanded, demanding,
    demarcation, demeanors, demise, demo, democracies, democracy, demolished, demonstrate,
    demonstrating, demonstration, demonstrations, demonstrators, denationalized, denied, denies,
    denounce, denounced, deny, denying, departing, departments, departs, departure, dependent,
    depending, deplored, deplores, deploy, deployed, deploying, deployment, deported, depositary,
    depository, deposits, depot, depraved, depressed, depression, deprived, deputy, derivatives,
    derived, derives, des, descend, descendant, descent, describe, described, deserved, deserves,
    design, designed, designees, designs, desire, desk, desperate, despicable, despite, dessert,
    destination, destinations, destined, destiny, destroy, destroyed, destroying, destruction,
    destructive, detail, detailed, details, detective, detectives, detention, deter,
    deteriorating, determination, determine, determined, deterrents, detonating, detour,
    detrimental, develop, developed, developing, development, developments, devices, devout,
    dialect, dialled, diametrically, diapers, dictating, dictator, dictatorship, did, die, died,
    dies, difference, differences, different, differently, differing, difficult, difficulties,
    digging, digit, dignify, dignitaries, dilute, diluted, dilution, diminishes, dimmed, dinner,
    dinosaurs, dioxide, diplomacy, diplomat, diplomatic, diplomats, dire, direct, directed,
    direction, directions, directly, director, directors, directorship, dis, disagreement,
    disagreements, disappointed, disappointing, disappointingly, disappointment, disappointments,
    disapproves, disaster, disasters, disastrous, disavow, discharged, disclose, disclosed,
    discloses, disclosing, disclosure, discontinuation, discontinued, discount, discounting,
    discounts, discouraging, discovered, discoveries, discovery, discrepancies, discretion,
    discrimination, discriminatory, discuss, discussed, discussing, discussion, discussions,
    dishwasher, disingenuous, disinterested, disk, disks, dismantle, dismantling, dismayed,
    dismembered, dismiss, dismissed, disobedience, disparaging, disparit, disparities, dispatched,
    dispatching, dispel, dispense, disperse, displaces, display, displays, displeasure,
    disposable, disposal, dispose, disposing, disposition, dispositions, disproportionate,
    disproportionately, dispute, disputed, disputes, disqualify, disquieting, disregarded,
    disrupt, disruptions, dissent, dissident, dissolved, dissuade, distance, distances, distant,
    distinction, distinguish, distort, distract, distraught, distribute, distributed, distributes,
    distribution, distributor, districts, ditch, dived, diverse, diversifed, diversifying,
    diverted, divest, divested, divestiture, divided, dividend, dividends, divine, diving,
    division, divisions, divorced, divulge, dizzy, dj, dlrs, dms, do, doctor, doctorate, doctors,
    document, documents, does, doing, dole, dollar, dollars, dolls, domain, domestic,
    domesticated, dominant, dominate, dominated, dominating, domination, donated, donates,
    donation, done, donor, dont, door, doorbell, doors, dory, dose, doses, double, doubled,
    doubling, doubt, doubtless, doubts, dough, down, downgrade, downgraded, downplayed, downs,
    downsizing, downtown, downturn, downward, dozen, dozens, draft, drafted, drafting, drag,
    dragged, drags, drain, drains, drama, dramatic, dramatically, draped, drastic, drastically,
    draw, drawing, drawings, drawn, draws, dreamed, dreaming, dreams, dredging, dress, dressed,
    drift, drill, drinking, dripping, drive, driven, driver, driving, drop, dropped, dropping,
    drove, drowned, drug, drugs, drunks, dry, drying, dual, dubbed, duchy, ducked, due, dug, dump,
    dumplings, duress, during, dusk, dust, duties, duty, dwarfed, dwindled, dynamics, dynasty, e,
    each, eager, earlier, earliest, early, earn, earned, earning, earnings, earns, earthquake,
    ease, eased, easier, easiest, easily, easternmost, eastward, easy, eat, eaten, eating, echoed,
    echoing, economic, economical, economically, economics, economies, economist, economists,
    economy, edge, edged, edgy, edict, edition, editions, editor, editorial, edits, education,
    effect, effective, effectively, effectiveness, effects, efficient, effort, efforts, egg, eggs,
    eight, eighteen, eighteenth, eighth, either, ejecting, elaborate, elbow, elder, elderly,
    elected, election, elections, electorate, electricity, electro, electronic, electronics,
    element, eleven, eligible, eliminate, eliminated, eliminating, elimination, elite, elliptical,
    else, elsewhere, eluded, email, embargo, embarked, embassies, embassy, embattled, embrace,
    embraced, embroiled, emerge, emerged, emergency, emigration, emigre, emissions, eml,
    emotional, emperor, emphasis, emphasized, employed, employee, employees, employers,
    employment, employs, emptied, empty, en, enable, enabled, enclave, enclose, encounter,
    encountering, encouragement, encouraging, encroachment, encryption, end, ended, ending, ends,
    endure, endures, enemies, enemy, energize, energy, enforce, enforced, enforcement, enforcing,
    engage, engaged, engaging, engine, engineer, engineered, engineering, engineers, enhance,
    enhanced, enjoy, enjoyed, enlarged, enlargement, enormous, enough, enrollment, ensure, enter,
    entered, entering, enterprise, enterprises, enters, enthusiastic, entice, entire, entirely,
    entities, entitle, entitled, entitles, entity, entourage, entrance, entrenched, entrepreneur,
    entries, entry, ents, envelop, environment, environments, envoy, envoys, ep, episode,
    episodes, equal, equaling, equalised, equally, equipment, equipped, equity, equivalent, era,
    erase, erasing, erode, eroded, eroding, erosion, errata, error, erupt, erupted, eruption,
    erupts, es, escalate, escape, escort, escorted, escorts, esoteric, especially, essence,
    essential, essentially, establish, established, establishing, establishment, estate, estimate,
    estimated, estimates, estrangement, eternal, ethical, ethnic, ethnically, eucalyptus, euros,
    evacuation, evacuees, evading, evaluate, evaluating, evaluation, evangelical, even, evening,
    evenings, event, events, eventual, eventually, ever, every, everybody, everyday, everyone,
    everything, evidence, evil, evolved, exacerbated, exact, exactly, examine, examined, example,
    exceed, exceeded, excellent, except, exception, exceptional, exceptionally, excess, excessive,
    exchanges, exchanging, exclaimed, exclude, excluding, exclusion, exclusive, excuse, executes,
    executive, executives, exempt, exercise, exercised, exercises, exhaust, exhaustive, exhibit,
    exhibition, exhorted, exile, exiled, exiles, existed, existence, existent, existing, exists,
    exit, exited, exodus, exotic, expand, expanded, expansion, expansionism, expect, expectations,
    expected, expecting, expects, expel, expelled, expenditure, expense, expenses, expensive,
    experience, experienced, experiencing, expert, experts, expiration, expire, expired, expires,
    explain, explaining, explicit, exploded, explodes, exploit, exploitation, exploration,
    explore, exploring, explosion, explosions, explosive, explosives, export, exports, express,
    expressed, expresses, expressing, expression, expulsion, expulsions, extend, extended,
    extending, extension, extensions, extensive, extensively, extent, external, extinction,
    extolled, extra, extradition, extranet, extranets, extraordinary, extreme, extremely,
    extremist, extremists, extrusion, extrusions, eye, eyeglasses, eyes, eyesight, f, fabled,
    fabric, face, faced, faces, facilitate, facilities, facility, facing, facsimile, fact,
    faction, factor, factories, factors, factory, facts, factual, fail, failed, failing, fails,
    failure, fair, fairly, fairness, fall, fallacy, fallen, falling, fallout, falls, false, famed,
    familiar, families, family, famous, fan, fanatical, fanatics, fantasies, far, farmed, farmers,
    farther, fashion, fashioning, fast, fasteners, faster, fastest, fat, fatal, fatality, fate,
    fated, father, fathers, fault, faulty, fav, favor, favorable, favored, favorite, favors,
    favourite, fax, fear, feared, fearing, fears, feasible, feature, featured, featuring, federal,
    fee, feed, feeds, feel, feeling, feelings, feels, fees, feet, fell, fellow, fellowship,
    felony, felt, female, feminine, fence, fend, fended, fens, ferry, fertilizer, festival,
    fetuses, fever, few, fewer, fiasco, fibers, fictional, field, fields, fiercely, fifteen,
    fifth, fifties, fifty, fight, fighter, fighters, fighting, figs, figure, figures, file, filed,
    filing, fill, fills, final, finale, finalized, finally, finals, finance, financed, financial,
    financially, financier, financing, find, finding, finds, fine, fined, finest, fingerprints,
    finish, finished, finishes, finishing, fire, firearm, firearms, fireballs, fired,
    firefighters, firewalls, fireworks, firing, firm, firmed, firms, first, fiscal, fishermen,
    fists, fit, fitness, five, fixed, fixes, fl, flag, flags, flagship, flanked, flaring, flashes,
    flat, flattery, flawed, flaws, fled, fledged, flee, fleeing, fleet, fleeting, fleets, flew,
    flexibility, fliers, flies, flight, flights, flimsy, flip, floating, flock, flood, flooded,
    floods, floor, flop, flourish, flow, flowed, flowers, flown, flows, fluctuated, fluctuation,
    flurry, flush, fly, flying, foam, focus, foe, foes, folded, follow, followed, followers,
    following, follows, fond, food, foodstuffs, foolhardy, foot, footage, football, footsteps,
    for, foray, forays, forbidden, force, forced, forces, forcibly, forcing, forecast,
    forecasting, forecasts, foregone, foreign, foreigner, foreigners, foremost, forensics,
    foresee, foreseeable, foresees, forest, forestalled, forests, forever, forfeiture, forget,
    forgive, forgot, forgotten, form, formal, formalities, formalized, formally, format, formed,
    former, formerly, forming, forms, formula, forth, fortnight, fortnightly, fortune, fortunes,
    forty, forum, forward, forwards, fought, foul, found, foundations, founded, founder, founding,
    four, fourteen, fourth, fr, fraction, fractionally, fragile, fragmented, framework, franchise,
    franchises, francs, frankly, fraternal, fraud, fray, free, freed, freedom, freedoms, frees,
    freeze, freezes, freezing, frens, frenzy, frequent, frequently, frescoes, fresh, fridge,
    friend, friendly, friends, friendship, fries, frightened, from, fronds, front, frontier,
    fronts, frowned, frozen, fruit, fruitless, frustrated, frustrating, fuel, fueled, fugitive,
    fugitives, fulfill, full, fully, fumes, fun, functions, fund, fundamental, fundamentalist,
    fundamentals, funded, funding, funds, funeral, furnace, furniture, further, future, futures,
    fyi, g, gain, gained, gainers, gains, galaxy, galleries, gallon, game, games, gap, gaps,
    garage, garbage, garment, garner, garrison, garrisoned, gas, gasoline, gate, gather, gathered,
    gathering, gatherings, gathers, gaunt, gave, gay, gear, geese, gender, generalities,
    generally, generated, generates, generation, generations, genocide, gentler, genus, geography,
    get, gets, getting, geyser, giant, giants, gift, gig, girl, girls, give, given, gives, giving,
    glacier, glaciers, glad, glare, glass, glitch, glitches, global, globe, gloom, gloomy, glory,
    glossed, glue, glut, go, goal, goals, goats, goes, going, golden, gone, gonna, good, goods,
    goodwill, got, gotta, gotten, government, governments, governor, grab, grace, grade, graders,
    gradual, gradually, graduates, graf, grains, grammatical, grams, grandfather, grandma,
    grandmother, grandmothers, grandparents, grandson, grandstanding, grant, granted, grass,
    grassroots, grave, gravel, graves, great, greater, greatest, greatly, green, grenade, grew,
    grey, grief, grim, grip, gripes, groceries, grocery, gross, ground, group, groups, grow,
    growing, grown, growth, guarantee, guarantees, guarded, guardian, guardianship, guards,
    guerrilla, guerrillas, guessing, guests, guided, guidelines, guilders, guilty, guitar, gum,
    gun, gunfire, gunman, gunned, gunning, gunshot, guy, guys, gym, gynecologist, habitat, had,
    hailed, hair, half, hall, halt, halting, halved, hammered, hampered, hand, handcuffs, handed,
    handful, handle, handled, handling, handover, hands, handshake, handwriting, hang, hangar,
    happen, happened, happening, happens, happy, harass, harassing, harassment, harbour, hard,
    hardcore, hardened, harder, hardest, hardware, harm, harness, harsh, harshness, has, hasten,
    hastily, hat, hatch, hatched, hate, hated, hates, hatred, hats, haul, haunt, have, havent,
    having, hay, hazardous, he, head, headcount, headed, header, heading, headline, headlining,
    headquarters, heads, headway, heady, heal, health, healthy, hear, heard, hearing, heart,
    heartened, heartfelt, heartland, heat, heated, heater, heating, heatwave, heavily, heavy,
    heck, hectares, hefty, height, heightened, heightens, held, helicopters, hell, hello, helmets,
    help, helped, helping, helps, hemorrhaging, her, herbicide, herbicides, here, heres, hero,
    heroes, heroism, hers, herself, hid, hiding, high, higher, highest, highly, highway, hike,
    hillside, hilltop, him, himself, hint, hip, hire, hired, hiring, his, historic, historical,
    historically, history, hit, hits, hold, holder, holders, holding, holds, hole, holiday, holy,
    homage, home, homecoming, homeland, homeowners, homes, hometown, homicide, homosexuals, honor,
    honoring, hooks, hope, hoped, hopefuls, hopes, hoping, horrible, horrific, horse, horseshoe,
    hospital, hospitals, host, hostage, hostages, hostile, hostilities, hostility, hosts, hot,
    hotels, hottest, hounded, hour, hourly, hours, housed, households, houses, housing, how,
    however, hr, hrs, hub, huge, hulks, human, humanitarian, humanity, humans, humiliating,
    humiliation, hundred, hundreds, hungry, hunky, hunt, hurled, hurried, hurriedly, hurt,
    hurting, hut, ice, icon, idea, ideal, ident, identical, identified, identify, ideological,
    ideologies, if, ignorance, ignore, ill, illegal, illegally, illiquidity, illness, im, images,
    imagine, immediate, immediately, immigrants, imminent, immunity, impact, impassioned,
    impatience, impede, imperialism, implants, implement, implementation, implemented,
    implementing, implicated, implication, implications, implied, implore, imply, importance,
    important, imports, imposed, impossible, impoverished, impress, impressive, imprisoned,
    imprisonment, improperly, impropriety, improve, improved, improvement, improvements,
    improving, impulsive, in, inaccurate, inactivity, inadequate, inadequately, inadvertence,
    inappropriately, incendiary, incentives, inch, inched, inches, incident, incidents, include,
    included, includes, including, inclusion, income, inconsistent, incorporated, incorporates,
    increase, increased, increases, increasing, increasingly, incredibly, incurred, indebtedness,
    indeed, indefinitely, independent, index, indicate, indicated, indicates, indicating,
    indication, indications, indicator, indicted, indictment, indifferent, indirect, indirectly,
    indiscriminate, individual, individuals, indoors, industrial, industrials, industry,
    industrywide, inevitable, inexpensive, infanticide, infantry, infatuated, infighting,
    infiltrate, inflame, inflammatory, inflation, inflict, influence, influences, influential,
    information, informed, infrastructure, ingredients, inhabitants, inheritance, initial,
    initially, initiative, initiatives, injected, injecting, injection, injunction, injured,
    injuring, injury, injustices, inner, innnn, innocent, innovated, input, inquiry, insane,
    inside, insist, insisted, insisting, insists, inspect, inspected, inspection, inspections,
    inspectors, installations, installer, installing, instance, instant, instantly, instead,
    instigating, instituted, institutional, institutions, instructed, instructing, instruction,
    instructions, instruments, insurance, insurer, insures, intangibles, integrate, integration,
    intelligence, intend, intended, intends, intense, intensely, intensified, intensify,
    intensifying, intensity, intensive, intent, intention, intentions, interdict, interdiction,
    interest, interests, interfaith, interference, interfering, interim, internal, international,
    internationally, interned, interpreter, interrogations, interrogators, interrupted,
    interruption, intersections, intervene, interview, interviewed, interviewing, interviews,
    intimidate, into, intolerant, intraday, intranet, intranets, intransigence, intravenous,
    introduce, introduced, introduction, invade, invaded, invalidating, invalids, invaluable,
    invasion, invasions, inventories, inventory, investigate, investigated, investigating,
    investigation, investigator, investigators, investing, investment, investments, investor,
    investors, invigorate, invincible, invite, invited, invoice, involve, involved, involvement,
    involving, irrelevant, irritation, is, island, isolate, isolated, isolation, isotope,
    issuance, issue, issued, issues, issuing, istg, it, item, items, its, itself, jacket, jailed,
    jargon, jeopardize, jeopardy, jet, jettisoning, jeweler, jewelry, ji, job, jobs, jogger, join,
    joined, joining, joint, jointly, joke, joked, journalist, journey, joy, judge, judges,
    judgment, judgments, judicial, juice, jukebox, jumbo, jump, jumped, junk, jurisdiction, jury,
    just, justified, justify, keen, keep, keeping, keeps, kept, kettle, key, keys, kg, kgs, kick,
    kickoff, kid, kidnapped, kidnappers, kidnapping, kidnappings, kids, kill, killed, killer,
    killing, killings, kilograms, kilometers, kilometres, kin, kind, kindergarten, kindly, kinds,
    kingdom, kingdoms, kinship, kisses, kitchen, kjd, km, kms, knew, knight, knit, knock, knocked,
    knots, know, knowing, knowledge, known, knows, lab, label, labels, labor, laboratory, labour,
    lack, lacked, lackluster, lag, lagged, laid, lake, lamb, lambasting, lamented, lamps, land,
    landed, landfall, landing, landlord, lands, landslides, language, languages, lapsed, large,
    largely, larger, largest, larvae, laser, lash, lashed, last, lasted, lasting, lasts, late,
    lately, later, latest, launch, launched, launching, laundromat, laundry, lava, lavished, law,
    lawmaker, lawmakers, laws, lawsuit, lawsuits, lawyer, lawyers, lay, laying, layoffs, lb, lbs,
    lead, leader, leaders, leadership, leading, leads, leaflets, leak, leaked, leaks, leaning,
    leans, leap, leaped, learn, learned, learning, lease, leases, leasing, least, leather, leave,
    leaves, leavin, leaving, lecture, led, left, legal, legendary, legion, legislation,
    legislators, legislatures, lend, lenders, lending, length, lengths, lengthy, lens, less,
    lesser, lesson, let, letter, letters, level, levels, lever, leveraged, liabilities, liaison,
    liar, liberal, liberties, libre, license, lid, lies, life, lifeblood, lifeline, lifestyle,
    lift, lifted, lifting, light, lighthouse, lighting, lightning, lights, like, liked,
    likelihood, likely, likened, limit, limits, limp, line, lineage, lined, lines, lingering,
    link, linked, linking, links, lip, liquid, liquidate, liquidated, liquidation, liquidity,
    list, listed, listen, listened, listening, listens, lists, lit, literally, literature,
    litigation, little, live, lived, liver, livers, lives, living, load, loan, loans, loaves,
    lobbed, lobby, local, locally, locate, located, location, locations, locked, locker, locks,
    logic, logical, login, lol, long, longer, longest, longhaul, look, looked, looking, looks,
    looming, loose, looting, lose, loser, losers, losing, loss, losses, lost, lot, lotteries,
    lottery, lounge, lousy, love, loved, lovely, loving, low, lower, lowered, lowering, lowers,
    lowest, lows, loyal, loyalist, loyalists, loyalty, luck, lucky, lucrative, lunchtime, lure,
    luxury, lyrics, m, machine, machinery, machines, made, madness, mafia, magazine, magic,
    magistrate, magnificent, magnified, magnitude, mail, mailed, mailing, maimed, maiming, main,
    mainframe, mainframes, mainland, mainly, mainstay, maintain, maintained, maintains,
    maintenance, majesty, major, majority, make, maker, makers, makes, making, male, maliciously,
    malls, mammoth, man, managed, management, manager, managers, managing, mandate, mandated,
    mandatory, maneuvering, mangled, manhunt, manifest, manipulated, manipulator, mansion,
    manufacturer, manufacturers, manufactures, manufacturing, manuscript, manuscripts, many, map,
    mapped, maps, marathon, marched, marchers, margin, marginal, margins, maritime, mark, marked,
    market, marketed, marketing, marketplace, markets, marking, markkaa, marks, married, martyr,
    mass, massed, masses, massing, massive, master, mastermind, masterminding, match, matching,
    material, materialized, materializes, materials, mathematical, mathematician, matter, matters,
    mattress, maturing, maturity, maximize, maximum, may, maybe, mayor, me, meals, mean, meaning,
    meaningful, means, meant, meantime, meanwhile, measure, measured, measures, meat, mechanic,
    mechanism, medal, media, mediate, mediation, medicine, meet, meeting, meetings, meets,
    megawatts, melting, member, members, membership, mementoes, memorandum, memorial, memorials,
    memories, men, mental, mentality, mention, mentioned, merchant, mere, merge, merged, merger,
    merits, message, messages, met, metallurgy, metaphor, meter, method, methods, metres, mg,
    microprocessor, microprocessors, microscopic, microwaves, mid, midday, midnight, midsized,
    midtown, midweek, might, migrant, migration, mile, miles, militant, militaries, militarily,
    military, militia, milk, mill, millennia, millennial, millennium, million, millionaire,
    millions, min, mind, minded, mine, miners, mini, miniaturized, minicomputers, minimal,
    minimize, minimum, mining, ministers, minor, minority, mins, minus, minute, minutes, mirrored,
    mirroring, miscalculations, miscarriages, mischaracterization, misery, mislead, misquoted,
    miss, missed, misses, missile, missiles, missing, mission, mistake, mistreated, mistreatment,
    mix, mixed, ml, mm, mob, mobile, mobilization, mobilized, mobilizing, model, models, moderate,
    modern, modernization, modest, modestly, modified, modify, mollify, mom, moment, momentum,
    monarch, monarchist, money, mongers, monitor, monitored, monitoring, monitors, monks, month,
    monthly, months, monuments, mood, moon, moor, moral, more, morning, mornings, mortar,
    mortgage, mos, mosque, most, mostly, mother, motherless, mothers, motion, motivation, motor,
    motorists, mounted, mouse, move, moved, movement, movements, moves, movie, movies, moving,
    mph, ms, much, multi, multinational, multiparty, multiple, municipality, murder, murdered,
    murderers, murderous, murders, museum, music, must, mutual, my, mya, myself, myths, nagging,
    nails, name, named, names, nap, narrow, narrowed, narrowing, nation, nationalist,
    nationalistic, nationalization, nations, nationwide, native, natural, nautical, naval, nave,
    near, nearby, nearest, nearly, nears, neatly, necessarily, necessary, neck, neckerchiefs,
    need, needed, needs, needy, negative, negotiated, negotiating, negotiations, neighbor,
    neighborhood, neighboring, neighbors, neighbour, neither, nephew, nerve, nerves, nervous,
    nests, net, network, neutral, never, new, newer, newest, newly, news, newsletter, newspaper,
    newspapers, newsprint, next, niche, nickel, night, nightly, nights, nine, nineteen,
    nineteenth, nineties, ninety, ninth, nipped, nite, no, nocturnal, nodes, nomadic, nominations,
    non, none, nonessential, nonetheless, nonexistent, nonrecurring, nonsense, nonsupervisory,
    noodles, nook, noon, noose, nor, normal, normalization, normally, north, northeastern, nose,
    not, notch, note, noted, notes, nothing, notice, notified, notifying, noting, notion, novel,
    novelist, now, nowhere, nuclear, nullify, number, numbered, numbers, numerically, numerous,
    nun, nurse, nurses, nxt, oat, oats, obdurate, object, objected, objections, objective,
    objectives, objects, obligations, observatory, observed, observers, observes, obstacle,
    obstacles, obstetrician, obtain, obtained, obtaining, obvious, occasion, occasionally,
    occasions, occupation, occupied, occupiers, occupies, occupying, occur, occurred, odds, of,
    off, offended, offending, offensive, offer, offered, offering, offerings, offers, office,
    officer, officers, offices, official, officially, officials, offs, offset, offsetting,
    offshore, offsite, often, oh, oil, okay, old, older, oldest, on, once, oncoming, one, ones,
    ongoing, onion, online, only, onto, onward, onwards, oops, open, opened, opening, openly,
    opens, opera, operate, operated, operates, operating, operation, operations, operator,
    operators, opinion, opinions, opponent, opponents, opportune, opportunists, opportunities,
    opportunity, oppose, opposed, opposite, opposition, oppression, oppressive, optimal, optimise,
    optimism, optimistic, option, optional, options, or, orbit, orbits, orchard, orchestrating,
    ordeal, order, ordered, orders, ordinary, organ, organisation, organisations, organised,
    organist, organization, organizations, organize, organized, organizing, organs, oriented,
    original, originally, originated, originating, originations, ostracized, other, others,
    otherwise, ought, our, oust, ousted, out, outage, outages, outbid, outbreak, outcome, outer,
    outflow, outflows, outgoing, outlandish, outlasted, outlay, outlet, outlets, outlined,
    outlook, outmoded, outnumber, outpost, output, outrage, outraged, outrageous, outrages,
    outright, outs, outside, outsider, outsiders, outsmarted, outspoken, outstanding, outstripped,
    oven, ovens, over, overall, overcome, overdue, overhauling, overhead, overheated, overlooking,
    overly, overnight, overproducing, overruled, overseas, oversees, overstate, overtaking,
    overthrow, overtures, overturn, overwhelmingly, owed, owes, own, owned, owner, owners,
    ownership, owning, owns, p, pace, pack, package, packaging, packed, packet, packs, pact, page,
    pages, paid, pain, painful, painfully, pains, paint, painted, painter, paintings, paints,
    pair, palaces, pallets, palms, palpitations, panel, panels, panicked, pants, papal, paper,
    papers, par, parade, parades, paradoxically, parallel, paratroopers, parcel, parent, parental,
    parents, park, parked, parks, parliament, parliaments, parole, part, partial, partially,
    participant, participants, participate, participated, participating, particular, particularly,
    parties, partly, partner, parts, party, pass, passcode, passed, passenger, passengers,
    passerby, passes, passing, passions, password, past, pasta, pastor, pat, patent, paternal,
    paternity, path, patience, patients, patrol, patrolling, pattern, pause, pawn, pawns, pay,
    payable, paychecks, paying, payment, payments, payout, payroll, pays, peace, peaceful,
    peacefully, peak, peaked, pear, pearls, pediatrician, penalize, penalty, pence, pencilled,
    pending, peninsula, penned, people, peoples, per, perceived, percent, percentage, perception,
    perfect, perform, performance, performed, perhaps, period, periodic, periods, perished,
    permanent, permanently, permission, permit, permits, permitted, perpetrator, perpetrators,
    perpetual, persecution, persevered, pershare, persisted, persistence, persistent, person,
    personal, personally, personification, personnel, persons, persuade, pertinent, pessimistic,
    pet, petition, petitioner, petroleum, pfg, pharmaceutical, pharmaceuticals, pharmacy, phase,
    phased, phases, phasing, phone, phony, photo, photocopiers, photofinishing, photographers,
    photographs, photos, physical, physician, physicians, piano, pick, picked, picking, picture,
    pieces, pigment, piles, pill, pillar, pilot, piloted, piloting, pilots, pincer, ping, pink,
    pinned, pinpointing, pious, pipe, pipeline, pistols, pitted, pizza, placate, place, placed,
    placement, placing, plague, plagued, plagues, plain, plaintiff, plan, plane, planes, planet,
    planned, planners, planning, plans, plant, planted, plants, plastic, plastics, plate, plates,
    platform, play, played, players, playfully, playing, playoffs, plead, pleaded, pleading,
    pleased, pleasing, pleasure, pledge, pledged, plight, plot, plotted, ploy, ploys, pls,
    plucked, plug, plugin, plumber, plummeted, plunge, plunged, plunging, plus, poem, poems, poet,
    poetry, poets, point, pointed, points, poised, poison, poisonous, polarized, police,
    policeman, policies, policy, political, politically, politicians, politicize, politicized,
    politics, poll, polled, polls, polymers, polystyrene, pond, pool, poorer, popping, popular,
    populated, population, porch, port, portable, portfolio, portfolios, portion, portrait,
    portray, ports, pose, posed, position, positioned, positions, positive, positively, possess,
    possession, possessions, possibilities, possibility, possible, possibly, post, postcode,
    posted, poster, posters, posting, postpone, postponed, posts, potent, potential, potentially,
    pottery, pound, pounds, pouring, pours, power, powerboat, powered, powerful, powerless, pp,
    ppl, ppm, practical, practically, practice, practiced, practises, praise, praised, pray,
    prayed, prayer, praying, pre, preach, preamble, precarious, precede, precipitous, precisely,
    predates, predecessor, predicament, predict, predicted, predicting, predominantly, prefer,
    preferable, preference, preferred, prefers, pregnant, preliminary, premarket, prematurely,
    premier, premiere, premium, preparation, preparatory, prepare, prepared, preparing,
    prepayments, presave, prescription, presence, present, presented, presenting, presently,
    preserved, preserves, presidency, president, presidential, presidents, pressing, pressure,
    pressured, pressures, presumed, presumption, pretax, pretty, prevailing, prevent, prevented,
    preventing, prevents, previous, previously, price, pricecutting, priced, prices, pricing,
    pricings, priest, primarily, primary, primates, principal, principally, principle, principled,
    printed, printer, prints, prior, priorities, priority, prison, prisoner, prisoners, pristine,
    private, privately, privation, privatization, privatize, privatized, privileges, prize, pro,
    probability, probable, probably, probe, probing, problem, problems, procedures, proceed,
    proceeding, proceedings, proceeds, process, processes, processing, procurement, produce,
    produced, producer, producers, produces, producing, product, production, productive, products,
    professional, professor, profile, profit, profitability, profitable, profiting, profits,
    profittaking, profound, program, programme, programs, progress, progressing, progression,
    prohibit, prohibited, prohibitively, project, projected, projection, projections, prologue,
    prolonged, promise, promised, promises, promising, promote, promoted, promotion, promotional,
    prompt, prompted, prompting, promptly, pronounced, proof, prop, proper, properties, property,
    proponents, proposal, proposals, proposed, proposition, prosecute, prosecuting, prosecution,
    prosecutor, prosecutors, prospect, prospective, prospects, prospectus, prosperity, prosperous,
    prostitutes, protect, protected, protecting, protection, protest, protester, protesters,
    protesting, protests, proud, prove, proved, proves, provide, provided, provider, providers,
    provides, providing, province, provinces, provision, provisions, provoke, provoked,
    psychiatric, psychiatrist, psychiatrists, psychological, psychologically, psychologist,
    psychologists, pub, public, publication, publicity, publicized, publicly, publish, published,
    publisher, publishers, publishes, publishing, pull, pulled, pulp, pulse, pump, pumps, punch,
    punched, punished, punishing, punishment, punitive, pupate, pupils, puppy, purchase,
    purchased, purchasers, purchases, purchasing, purports, purpose, purposes, pursuant, pursue,
    pursued, pursuing, pursuit, push, pushed, pushes, pushing, put, puts, puttable, putting, pvs,
    q, quad, quake, qualify, quality, qualms, quantities, quarantine, quarry, quarter, quarterly,
    quarters, quatrain, question, questioned, questioning, questions, queue, queued, quick,
    quicker, quickly, quiet, quilt, quit, quite, quiz, quote, quoted, quotes, quoting, rabbi,
    race, racial, racially, racist, racketeering, radar, radical, radio, rafter, rafters, raid,
    raided, raiders, rail, rain, rained, rains, raise, raised, raises, raising, rallied, rallies,
    rally, rallying, ramifications, rampage, rampaging, ran, rang, range, ranged, ranks, ransom,
    rapid, rapidly, rare, rash, rate, rates, rather, ratification, ratified, ratify, rating,
    ratio, rational, rationed, raw, razed, re, reach, reached, reaches, reaching, reaction,
    reactions, read, readers, readily, reading, ready, real, realestate, realistic, realities,
    reality, realize, realized, really, reap, rear, reason, reasonable, reasonably, reasoned,
    reasons, reassigned, reassure, reassuring, reassuringly, rebellion, rebounded, rebounding,
    rebuild, rebuilding, rebuilt, reburied, reburying, rebut, recall, recalled, recapitalization,
    receipt, receipts, receive, received, receivers, receiving, recent, recently, reception,
    receptive, recession, rechargeable, recipe, recited, recklessness, reclaiming, recognition,
    recognize, recognized, recognizes, recollection, recollections, recommend, recommendation,
    recommendations, recommended, recommending, reconciliation, reconnect, reconsideration,
    reconstruction, reconvene, reconvenes, record, recorded, recorders, recording, records,
    recover, recovered, recovering, recriminations, recruiting, recurring, recycling, red,
    rededicated, redeem, redeemable, redeemed, redeeming, redemption, redemptions, reduce,
    reduced, reducing, reduction, reeling, reemerged, reenergize, refer, reference, referendum,
    referred, referring, refinancing, reflect, reflected, reflecting, reflects, reformed, reforms,
    refrain, refreshes, refrigeration, refugee, refugees, refunded, refurbishing, refurbishment,
    refused, refusing, regain, regarding, regardless, regards, regime, regiment, region, regional,
    registered, registration, regretted, regular, regularly, regulations, regulator, regulators,
    regulatory, rehearing, rehearses, reigned, reignited, reimburse, reimbursed, reinforcing,
    reinserting, reinstated, reinsurance, reject, rejected, rejecting, rejection, rejects, rejoin,
    related, relations, relationship, relationships, relative, relatively, relatives, relax,
    relaxed, release, released, reliability, relied, relies, religion, religious, religiously,
    relinquish, relinquished, relocate, relocation, reluctant, relying, remain, remained,
    remaining, remains, remarkable, remarks, remember, remembered, remembers, remittances,
    remodeling, remote, removal, remove, removed, removing, renamed, rendered, rendezvous,
    renegotiated, renew, renewal, renewed, renews, renounce, renovated, rented, rents, reopen,
    reopened, reopens, reorganization, reorganized, repaid, repaint, repair, repaired,
    reparations, repatriate, repatriated, repatriation, repay, repayment, repealed, repeat,
    repeated, repeatedly, repel, repelled, replace, replaced, replacement, replaces, replacing,
    replied, reply, report, reported, reportedly, reporters, reporting, reports, reposition,
    represent, representation, representative, representatives, represented, representing,
    represents, repressive, reproductive, republics, repurchase, repurchased, repurchasing,
    reputation, reputations, request, requested, requesting, requests, require, required,
    requirements, requires, requiring, rescue, rescued, rescuers, rescues, rescuing, research,
    researchers, resembles, resend, reserve, reserved, reserves, reservists, residence, residents,
    residues, resign, resignation, resigned, resilience, resistance, resisted, resisting,
    resolute, resolution, resolutions, resolve, resolved, resolving, resonance, resonate, resort,
    resorts, resources, respect, respected, respecting, respective, respectively, respects,
    respond, responded, responds, response, responsibilities, responsibility, responsible,
    responsive, rest, restarted, restated, restaurants, restoration, restore, restored,
    restricted, restrictees, restricting, restriction, restrictions, restructure, restructuring,
    restructurings, rests, result, resulted, resulting, results, resume, resumed, resumes,
    resuming, resurfaced, resurgent, retail, retailer, retailers, retain, retained, retaining,
    retaken, retaliate, retaliation, retention, reticent, retire, retired, retirement,
    retractable, retreat, retreated, retreats, retried, retrieve, return, returned, returning,
    returns, reunification, reunion, reunions, reunite, reunited, reveal, revealed, revenue,
    revenues, reversal, reverse, reverting, review, reviewed, reviewing, reviews, revise, revised,
    revision, revisions, revisit, revitalize, revive, revived, revoke, revoking, revolt,
    revolution, revolutionary, revolving, reward, rewards, rewatch, rhetoric, rice, rich,
    ricocheted, ridge, ridicule, rifle, right, rightful, rights, rimmed, ring, rings, riot,
    rioting, rip, ripped, ripping, ripple, rise, risen, rises, rising, risk, risked, risks, rival,
    rivals, river, rn, road, roads, rob, robbers, robust, rock, rocketed, rocks, roiling, role,
    roles, roll, rolled, rolling, rolls, roof, room, roommate, rooms, roost, roots, rose, rough,
    roughly, round, rounded, roundup, route, routes, routine, routinely, rover, row, rowing, rt,
    ruffian, ruin, ruinous, ruins, rule, ruled, rules, ruling, rulings, rumored, run, running,
    runs, runway, rural, rush, rushed, rusted, ruthless, sabotage, sacked, sacrificed, sad,
    safari, safaris, safe, safeguards, safely, safety, saga, sagging, said, sake, salad, salaries,
    salary, sale, sales, salon, salt, salvo, same, samples, sanctioned, sanctions, sand, sang,
    sank, sat, satellite, satisfaction, satisfactorily, satisfactory, satisfied, saturated, sauce,
    save, saving, savvy, saw, say, saying, says, scale, scaled, scam, scan, scandal, scanned,
    scant, scare, scared, scarf, scars, scarves, scary, scattered, scenarios, scene, schedule,
    scheduled, schedules, scheme, scholar, scholars, school, schools, science, sciences,
    scientific, scientist, scientists, scope, score, scored, scores, scrape, scrapped, screen,
    script, scripture, scrubbed, scruffily, sea, seafood, search, searched, searches, searching,
    seaside, season, seasonally, seat, seats, second, seconds, secret, secretly, secrets, secs,
    sections, sector, sectors, secure, secured, security, see, seedlings, seeing, seek, seeking,
    seeks, seem, seemed, seemingly, seems, seen, seeped, sees, segment, segments, seize, seized,
    seizing, seizure, seizures, seldom, selected, self, selfish, sell, seller, sellers, selling,
    selloffs, sells, semantics, semblance, semi, semiconductor, seminar, semitism, senators, send,
    sending, sends, senior, sense, senseless, sensible, sensitive, sensitivities, sensor, sent,
    sentence, sentenced, sentiment, separate, separated, separately, separation, separations,
    sequel, serial, serialised, series, serious, seriously, sermon, serve, served, server,
    servers, serves, service, serviced, services, servicing, serving, session, set, setback, sets,
    setting, settle, settled, settlement, settles, setup, seven, seventh, seventy, several,
    severance, severe, severely, severest, sex, sexual, shade, shake, shakeup, shaking, shall,
    shallow, shape, shaped, share, shared, shareholder, shareholders, shareholdings, shares,
    sharing, sharp, sharpening, sharper, sharply, shattered, shattering, shaves, she, shed,
    shedding, sheep, sheer, sheet, shelf, shells, shepherds, shields, shift, shifted, shifting,
    shillings, ship, shipbuilding, shipment, shipments, shipped, shipping, ships, shipwreck,
    shipyard, shipyards, shirts, shock, shocked, shocks, shoe, shoes, shook, shooting, shootings,
    shop, shopped, shore, shores, short, shortest, shortly, shorts, shot, shots, should, shouting,
    show, showdown, showed, showing, shown, showroom, shows, shrank, shrink, shuffle, shut,
    shutdown, shuts, shying, sick, sickest, side, sidelined, sidelines, sides, siege, sight,
    sights, sign, signal, signals, signed, significance, significant, significantly, signifies,
    signing, signs, silent, silicon, silted, silver, similar, similarities, similarity, simple,
    simplified, simply, simulates, simultaneous, simultaneously, since, sincere, sincerity,
    singer, singers, single, sings, sinister, sipping, sister, sisters, sit, site, sites, sitting,
    situation, six, sixteen, sixty, size, sized, skeet, skeptical, sketched, skidded, skill,
    skilled, skittishness, sky, skyline, skyrocketed, slab, slabs, slain, slammed, slapped, slash,
    slashed, slashing, slated, slaughtered, slaying, slayings, sleep, sleeping, sleeps, slept,
    slide, slides, slight, slightest, slightly, slim, slipped, slipping, sliver, slot, slow,
    slowdown, slower, slowing, slowly, sluggish, slump, slumped, slumping, sm, small, smaller,
    smallest, smashed, smattering, smell, smelling, smelter, smh, smoke, smoking, smooth,
    smothered, smuggle, smuggling, snacks, snafu, snapping, sniper, snow, snowed, so, soared,
    soccer, social, socialising, society, socks, soft, soften, softening, softer, software, soil,
    solar, sold, soldiers, sole, solely, solicit, solid, solo, solution, solutions, solve, solved,
    some, someday, somehow, someone, something, sometime, sometimes, somewhat, somewhere, son,
    song, songs, sonnet, sons, soon, soonest, sophisticated, sorely, sorrow, sort, sorts, sought,
    sound, soup, source, sources, sourdough, southern, sovereignty, sp, space, spacecraft, spare,
    sparingly, spark, sparked, sparring, sparse, speak, speaker, speakers, speaking, spearhead,
    spearheaded, spearheading, spec, special, specialists, specialize, specialty, species,
    specific, specifically, specified, specify, specimen, spectacle, spectacular, speculated,
    speculation, speculators, speech, speeches, speed, speedy, spell, spelling, spend, spending,
    spends, spent, spies, spiked, spilling, spin, spinoff, spired, spirit, spirits, spiritual,
    spite, splintered, split, spoke, spoken, spokesman, spokesperson, spokeswoman, sponsor,
    sponsored, sporadic, sport, sporting, sports, spot, spotlight, spotted, sprained, spread,
    spreadsheets, spring, sprint, spurn, spurned, spurred, spy, spying, square, squeeze, squeezed,
    sry, ssa, stabbed, stability, stabilize, stacked, stadium, staff, staffers, stage, staged,
    staging, stagnant, stain, stake, stakes, stalemate, stalled, stamina, stance, stand, standard,
    standards, standby, standing, standoff, stands, standstill, standup, stars, start, started,
    starting, starts, startup, state, stated, statement, statements, station, stationed, stations,
    status, statute, statutes, staunch, staunchly, stay, stayed, staying, steadily, steady, steam,
    steaming, steel, steelmaker, steelmakers, steep, steered, stemmed, stemming, stems, step,
    stepfather, stepmother, stepped, stepping, steppingstone, steps, stereo, stereotypes,
    sterling, sterner, stick, sticking, sticks, stiffer, still, stir, stock, stockbrokers,
    stockholders, stockpile, stocks, stone, stood, stop, stopped, stopping, stops, storage, store,
    stores, stories, storm, storms, story, straightforward, strain, strand, stranded, strands,
    strange, stranger, strangers, strangle, strangled, strategic, strategically, strategies,
    strategist, strategists, strategy, stream, streamed, streaming, streets, strength, strengthen,
    strengthened, strengthening, stressed, stresses, stressing, stretch, stretched, strictly,
    strike, striker, strikes, striking, string, stroke, stroller, strong, stronghold, strongly,
    strongman, struck, structure, structured, struggle, strung, stuck, student, students, studied,
    studies, studio, study, studying, stuffed, stunning, stunt, sturdy, style, stymied, subject,
    subjected, submit, submits, subordinated, subpoena, subpoenaed, subscribe, subscribers,
    subsequent, subsequently, subsidiaries, subsidiary, subsidies, substantial, substantially,
    substantive, suburb, suburban, succeed, succeeded, succeeds, success, successes, successful,
    successive, successor, successors, such, sudden, suddenly, sue, suffer, suffered, suffering,
    sufficient, sugar, suggest, suggested, suggesting, suggestion, suggestions, suggests, suit,
    suitor, suitors, suits, sultanate, summer, summers, summit, sundayfunday, sunk, sunniest,
    sunny, sunrise, super, supercomputer, superior, superiority, supervising, supervisors,
    suplies, supplement, supplier, supplies, supply, support, supported, supporter, supporters,
    supporting, supports, supposed, suppression, supremacy, sure, surely, surface, surfaced,
    surge, surged, surgeons, surplus, surprise, surprised, surprising, surprisingly, surrender,
    surrendered, surrounded, surrounding, surveillance, survey, survival, survive, survived,
    survives, surviving, survivor, survivors, suspect, suspected, suspects, suspend, suspended,
    suspending, suspense, suspension, suspicion, suspicious, swabs, swallows, swap, sway, swaying,
    swear, swede, sweep, sweeping, sweeten, sweetened, swell, swelling, swept, swift, swim,
    swimming, swinging, swings, swirled, swirling, switch, symbol, symbolic, symbolism, symbolize,
    symbolizing, symbols, sympathies, sympathized, sympathy, symphony, symptoms, synagogue,
    syndicate, system, systematically, systems, table, tablets, tackling, tactics, tag, tail,
    tainted, take, taken, takeover, takeovers, takes, taking, talk, talked, talking, talks, tall,
    tally, tangible, tankers, tanks, tantalizing, tape, taped, tapes, tapping, tar, target,
    targeted, targeting, targets, tariff, tarnished, task, taught, taunts, tax, taxes, taxi,
    taxied, tbh, tbt, teacher, teachers, teaches, team, teams, tear, tearful, tears, teaspoon,
    technical, technicality, technically, technologies, technology, telecommunications, telegram,
    telegrams, telegraphed, telephone, televised, television, televisions, tell, telling, tells,
    temp, temperature, temple, temporarily, temporary, ten, tenant, tend, tender, tendered,
    tendering, tens, tense, tent, tentative, tentatively, tenure, tepid, term, termed, terminate,
    terminated, terms, terrible, territory, terrorism, terrorist, terrorists, test, tested,
    testify, testimony, testing, tests, text, texted, textile, than, thank, thanks, that, thats,
    the, theater, theatre, their, them, theme, themed, themselves, then, theoretical, theory,
    therapy, there, thereafter, thereby, therefore, these, they, theyre, thick, thin, thing,
    things, think, thinker, thinking, thinks, third, thirds, thirteen, thirty, this, tho,
    thoroughly, those, though, thought, thousand, thousands, threat, threatened, threatening,
    threats, three, thrift, thrifts, thriving, throne, thronged, through, throughout, throwing,
    thrown, thru, thrust, thugs, thurs, thus, thwart, ticket, ticketing, tickets, tide, tie, tied,
    tier, ties, tiff, tight, tighten, tightened, tightening, tightly, til, tile, tiled, tilts,
    time, timed, timer, times, tinged, tiny, tips, tired, tissue, titanium, tix, tmr, tmrw, to,
    tobacco, today, together, told, tolerate, toll, tomorrow, tomoz, tonight, tonite, tonne, tons,
    too, took, tool, tools, top, topics, topped, toppled, toppling, torch, torches, torchlight,
    tore, torn, torture, total, totaled, totaling, totalitarian, totally, touch, touched, tough,
    tour, toured, touring, tourism, tourists, tournament, tours, toward, towards, towel, tower,
    towering, town, towns, toy, toys, tra, traced, track, tracked, tracking, tracts, trade,
    traded, trader, traders, trades, trading, tradition, traditional, traffic, tragedies, tragedy,
    tragic, trail, trailer, trailing, train, trained, training, trains, traitor, traitors, trams,
    trans, transaction, transactions, transfer, transferred, transfers, transform, transistors,
    transition, translated, transmission, transplant, transplants, transportation, transported,
    trap, trapped, trapping, travel, traveled, travelers, traveling, travelled, traveller,
    travelling, travesty, treachery, treasurer, treat, treated, treating, treatment, treaty, tree,
    trees, tremendous, tremors, trend, trends, trial, tribe, tribute, trickle, tried, tries,
    trigger, triggered, triggering, triggers, trim, trimester, trimmed, trip, triple, tripled,
    trips, triumph, troops, trophy, tropical, trouble, troubled, troubles, troublesome, truce,
    truck, trucking, trucks, trudging, true, truly, trumping, trustee, truth, try, trying, tube,
    tug, tumbled, tumbles, tumbling, tumblr, tumult, tumultuous, tuna, tunnel, turbine,
    turbulence, turf, turmoil, turn, turnaround, turned, turning, turnover, turns, twelfth,
    twelve, twenty, twice, twin, twisted, twists, two, type, typed, types, typical, typos,
    tyranny, tyrant, tyres, tyring, u, ubiquitous, ugh, uh, ultimate, ultimately, ultimatum, um,
    umbrella, unabated, unacceptable, unaffected, unaffiliated, unambiguously, unanimously,
    unassuming, unauthorized, unaware, unbelievable, uncertainty, unchanged, unclassified, uncle,
    unclear, uncles, uncomfortable, uncommon, uncompromising, unconditional, unconfirmed,
    unconsolidated, unconstitutional, uncooperative, undeclared, undelivered, under, undercover,
    undercutting, underdeveloped, underestimate, undergoing, undergone, undergound, underground,
    underlying, undermine, undermining, underperforming, underscore, underscores, understand,
    understands, understood, underwriter, underwriters, underwrites, undetermined, undisclosed,
    undue, unearthed, unemployed, unemployment, unending, unethical, uneventful, unexpected,
    unfair, unfettered, unfinished, unfit, unfitness, unfolding, unforgiving, unfortunate,
    unguarded, unhappy, unhindered, unidentified, unification, uniform, uniformly, uniforms,
    unilateral, unions, unique, unit, uniting, units, universe, unjustly, unknown, unleashed,
    unless, unlike, unlikely, unloaded, unlocks, unmarked, unmarried, unmoved, unnamed,
    unnecessary, unnoticed, unofficial, unorthodox, unpaid, unpleasant, unpredictability,
    unpredictable, unprofitable, unreal, unrealistic, unrealized, unreasonably, unrelated,
    unrelenting, unresolved, unrestricted, unsavory, unsecured, unsettled, unsolicited, unsolved,
    unspecified, unsubstantiated, unsuccessful, unsuccessfully, until, untouched, untrue, unused,
    unusual, unusually, unveil, unveiled, unwanted, unwarranted, unwavering, unwed, unwelcome,
    unwilling, up, upbeat, update, updated, upgrade, upheaval, upheld, uphold, upon, upper,
    uprising, uprooted, ups, upset, upstate, upward, ur, urban, urge, urged, urging, usage, use,
    used, useful, user, users, uses, using, usually, utilities, utility, vacation, vaccination,
    vaccine, vacillated, valid, valuable, valuation, value, valued, values, valuing, van, vanish,
    vanished, variant, variety, various, vary, vast, vaunted, vehicle, vehicles, vendor, venture,
    ventures, venue, verbal, verdict, verge, verification, verifying, verse, version, versus,
    very, vessels, vet, veteran, vi, via, vibes, vice, vicious, victim, victims, victory, video,
    videocassette, videotape, videotapes, view, viewed, viewers, views, vigil, vigorous, village,
    villages, villify, vindicated, violate, violated, violates, violating, violation, violations,
    violence, violent, viral, virtual, virtually, virtues, virulent, visa, visas, visibility,
    visibly, vision, visit, visitation, visited, visiting, visitors, visits, visual, vital,
    vitriol, voice, voicemail, voiceover, voices, volatile, volatility, volcano, volley, volume,
    voluntarily, voluntary, vote, voted, votes, voting, vow, vowed, vowels, vowing, voyage,
    vulnerability, vulnerable, w, wage, waged, wagering, wages, wait, waited, waiter, waiting,
    waive, waivers, wake, walk, walked, walks, wallowing, walls, waltz, waning, wanna, want,
    wanted, wanton, wants, war, ward, warded, warm, warmly, warned, warning, warnings, warns,
    warplanes, warrant, warranted, warrants, warranty, wars, wary, was, waste, watch, watched,
    watchers, watches, watching, watchman, water, wave, waved, waves, waving, way, ways, wbu, we,
    weak, weaken, weakened, weakening, weaker, weakness, wealth, wealthy, weaned, weapon, weapons,
    wear, wearing, wears, weather, webs, website, wedding, week, weekday, weekdays, weekend,
    weekends, weekly, weeks, weeping, weighing, weighs, weight, welcome, welcomed, welcomes,
    welcoming, well, wells, went, wept, were, westward, whacked, whale, what, whatever, when,
    where, whereabouts, whereby, wherever, whether, which, while, whirlwind, who, whole,
    wholesale, wholesaler, wholly, whom, whose, why, wide, widely, wider, widespread, widow,
    widows, wielded, wife, wifi, wild, wilderness, wildfire, wildlife, wildly, will, willing,
    willingly, willingness, win, winding, window, windows, wine, wines, wing, wings, winner,
    winning, wins, winter, wintered, wisdom, wish, wishes, with, withdraw, withdrawal,
    withdrawals, withdrawing, withdrawn, withdraws, withdrew, within, without, withstood, witness,
    witnesses, witnessing, wk, wkend, wknd, wks, wo, woke, woman, women, won, wonder, wondered,
    wondering, wonders, woo, wooded, woods, wooed, wooing, wool, word, words, wore, work, worked,
    worker, workers, working, workplace, works, workshop, workstations, world, worldwide, worms,
    worried, worries, worrisome, worry, worrying, worse, worship, worst, worth, worthless, worthy,
    would, wound, wounded, wounding, wounds, wrapped, wrapping, wreath, wreck, write, writers,
    written, wrong, wrongly, wrote, wrought, wtf, x, xx, yacht, yahrtzeit, yanked, yard, yards,
    yday, year, yearly, years, yelled, yen, yes, yesterday, yet, yield, yields, you, young,
    younger, youngest, youngster, your, youth, yr, yrs, zero, zinc, zone]).

end_of_model.
