:- encoding(utf8).
:- style_check(-discontiguous).

% A rulechunk model of 1,154 weighted rules, learned from 116,243 tokens with 3,197 spans.
% Learned from TimeBank and AQUAINT as released for TempEval-3 (UzZaman et al. 2013),
% and from the model-labelled sentences in facts/timex and facts/sample/train.

rulechunk_format(1).
model_setting(learner, weighted).
model_setting(decoder, viterbi).
model_setting(tokenisation, fine).
model_setting(calibration, [0.3, -0.215]).

%% Rules for outside

% 108549 of 108936 in training: "abortion [rights] .", "run [the] studio"
learned(T, outside, 0.996, 0.9) :- \+ class(T, time_phrase), \+ class(T, time_word).
% 108710 of 109152 in training: "screen [a] television", "to [close] Monday"
learned(T, outside, 0.996, 0.8) :- \+ class(T, time_phrase).
% 19329 of 22093 in training: "[The] U.S.", "been [the] target"
learned(T, outside, 0.875, 0.4) :- class(T, modifier).
% 115 of 327 in training: "level [1999] and", "number [2023] -"
learned(T, outside, 0.352, 1.1) :- class(T, time_phrase_first), shape(T, dddd).
% 145 of 149 in training: "[6] - year", "[year] - old"
learned(T, outside, 0.973, 4.0) :- next(T, U), next(U, V), class(V, measure).
% 9817 of 10495 in training: "rejoin [those] with", "with [the] company"
learned(T, outside, 0.935, 0.6) :- class(T, determiner).
% 3427 of 3533 in training: "[before] Easter", "[in] the"
learned(T, outside, 0.97, 1.2) :- next(T, U), class(U, time_phrase_first).
% 89035 of 89265 in training: "Chuck [Schumer] agree", "failed [to] come"
learned(T, outside, 0.997, 0.9) :- \+ class(T, time_related).
% 37 of 66 in training: "[Earlier] Friday", "[Morning] Star"
learned(T, outside, 0.561, 2.9) :- class(T, time_phrase), shape(T, 'Xx'), next(T, U),
    shape(U, 'Xx').
% 65 of 193 in training: "Thirty [Years] '", "[Currently] ,"
learned(T, outside, 0.337, 1.5) :- class(T, time_phrase), class(T, usually_lower_case),
    shape(T, 'Xx').
% 89021 of 89136 in training: "D'Amato [and] Chuck", "failed [to] come"
learned(T, outside, 0.999, 1.1) :- \+ class(T, time_phrase), \+ class(T, time_related).
% 237 of 271 in training: "hurt [Sun] 's", "son [sat] with"
learned(T, outside, 0.875, 2.1) :- class(T, ambiguous), class(T, time_phrase_first),
    class(T, time_phrase_last).
% 58845 of 58970 in training: ", [or] $", "allegedly [traveled] with"
learned(T, outside, 0.998, 0.9) :- shape(T, x), \+ class(T, time_related).
% 915 of 1450 in training: "attitudes [about] Cuban", "charged [about] $"
learned(T, outside, 0.631, 0.8) :- form(T, U), memberchk(U, ['August', 'Currently', 'Now', 'SEC',
    'Week', 'Years', about, day, earlier, first, future, half, last, march, may, more, recently,
    sat, second, time, years]).
% 144 of 149 in training: "[-] old", "[year] -"
learned(T, outside, 0.966, 3.5) :- next(T, U), class(U, measure).
% 89701 of 89898 in training: "entrance [to] a", "with [Columbia] shareholders"
learned(T, outside, 0.998, 0.6) :- \+ class(T, modifier), \+ class(T, time_phrase).
% 72368 of 73737 in training: "[loss] of", "[the] issue"
learned(T, outside, 0.981, 0.2) :- next(T, U), shape(U, x), \+ class(U, time_phrase).
% 327 of 407 in training: ", [after] five", "the [6] -"
learned(T, outside, 0.803, 1.3) :- word(T, U), memberchk(U, ['20', '6', after, later, quarterly,
    sun]).
% 75439 of 79409 in training: "a [share] .", "abortion [protesters] who"
learned(T, outside, 0.95, 0.1) :- class(T, usually_lower_case).
% 232 of 347 in training: "it [may] feature", "jury [sat] in"
learned(T, outside, 0.669, 1.1) :- class(T, ambiguous), class(T, time_name).
% 3496 of 3583 in training: "Thursday ['s]", "morning [.]"
learned(T, outside, 0.976, 1.0) :- prev(T, U), class(U, time_phrase_last).
% 240 of 322 in training: "son [sat] with", "that [Sun] 's"
learned(T, outside, 0.745, 1.5) :- class(T, ambiguous), class(T, time_phrase_first).
% 74293 of 79275 in training: "Everyone [else]", "which [the]"
learned(T, outside, 0.937, 0.1) :- prev(T, U), class(U, usually_lower_case).
% 259 of 511 in training: "modest [annual] rate", "to [march] to"
learned(T, outside, 0.507, 0.8) :- class(T, ambiguous), class(T, time_phrase_last).
% 8254 of 8805 in training: "50.9 million [loss]", "6 - [year]"
learned(T, outside, 0.937, 0.4) :- prev(T, U), prev(U, V), class(V, amount_rest).
% 38 of 70 in training: "[Earlier] Friday", "[Morning] Star"
learned(T, outside, 0.543, 1.5) :- class(T, time_phrase), shape(T, 'Xx'), next(T, U),
    flag(U, initial_cap).
% 984 of 1014 in training: "[``] wounded ''", "[net] benefit \""
learned(T, outside, 0.97, 1.8) :- next(T, U), next(U, V), shape(V, '"').
% 20 of 57 in training: "During [the] day", "`` [This] day"
learned(T, outside, 0.351, 1.5) :- next(T, U), class(U, time_phrase_last), word(U, day),
    \+ (prev(T, V), class(V, modifier)).
% 141 of 503 in training: "room [1015] .", "write [3000] words"
learned(T, outside, 0.28, 0.4) :- shape(T, dddd).
% 13404 of 14438 in training: "rose [to] $", "were [turned] away"
learned(T, outside, 0.928, 0.3) :- prefix(T, t).
% 411 of 800 in training: "'s [future] flagship", "coach [sat] him"
learned(T, outside, 0.514, 0.5) :- class(T, ambiguous).
% 21706 of 25164 in training: "[and] the", "[operations] of"
learned(T, outside, 0.863, 0.1) :- next(T, U), class(U, time_related).
% 87966 of 91079 in training: "[Financial] parent", "[Right] to"
learned(T, outside, 0.966, 0.1) :- \+ (next(T, U), class(U, time_related)).
% 220 of 411 in training: "[First] of", "the [only] person"
learned(T, outside, 0.535, 0.9) :- word(T, U), memberchk(U, ['30s', first, foreseeable, night,
    only, years]).
% 14104 of 14170 in training: ") [Spectator] quoted", "in [Randolph] ,"
learned(T, outside, 0.995, 0.7) :- shape(T, 'Xx'), \+ class(T, time_word).
% 98 of 101 in training: "[-] year", "[year] -"
learned(T, outside, 0.97, 1.9) :- class(T, time_phrase), next(T, U), class(U, measure).
% 1014 of 1092 in training: "Elian [over] to", "for [about] $"
learned(T, outside, 0.929, 0.7) :- class(T, approximator).
% 3324 of 3348 in training: "[$] 110", "[150] million"
learned(T, outside, 0.993, 0.6) :- next(T, U), class(U, numeral), \+ class(U, time_phrase).
% 113 of 335 in training: ", [1150]", "level [1999]"
learned(T, outside, 0.337, 0.4) :- shape(T, dddd), \+ (prev(T, U), class(U, time_related)).
% 18993 of 20390 in training: "[and] a", "[from] fewer"
learned(T, outside, 0.931, 0.1) :- next(T, U), class(U, modifier).
% 74285 of 78173 in training: "another [concern] said", "to [use] it"
learned(T, outside, 0.95, 0.1) :- shape(T, x).
% 1557 of 1614 in training: "[5] %", "[Elian] 's"
learned(T, outside, 0.965, 1.2) :- next(T, U), shape(U, V), memberchk(V, ['%', '\'x']).
% 3399 of 3547 in training: "by [a] restructuring", "of [a] Cuban"
learned(T, outside, 0.958, 0.7) :- form(T, U), memberchk(U, ['The', a]).
% 12292 of 12621 in training: "[,] Castro", "[all] Dunkin"
learned(T, outside, 0.974, 0.6) :- next(T, U), flag(U, initial_cap).
% 14925 of 15167 in training: ". ['']", "acquisitions [.]"
learned(T, outside, 0.984, 0.5) :- flag(T, punctuation).
% 1096 of 1148 in training: "[-] year -", "[national] over -"
learned(T, outside, 0.955, 1.4) :- next(T, U), next(U, V), shape(V, -).
% 10357 of 10602 in training: "[,] New", "[of] Lazaro"
learned(T, outside, 0.977, 0.5) :- next(T, U), shape(U, 'Xx').
% 68622 of 71640 in training: "[The] other concern", "[least] imposed by"
learned(T, outside, 0.958, 0.1) :- next(T, U), next(U, V), class(V, usually_lower_case).
% 5180 of 5217 in training: "[in] the", "[said] the"
learned(T, outside, 0.993, 0.8) :- next(T, U), word(U, the).
% 92 of 94 in training: "[-] year -", "[6] - year"
learned(T, outside, 0.979, 1.5) :- class(T, amount_rest), next(T, U), next(U, V),
    class(V, measure).
% 32 of 39 in training: "employed [2100] people", "of [1900] nautical"
learned(T, outside, 0.821, 1.7) :- class(T, year), suffix(T, '00').
% 2248 of 2486 in training: "and [a] swift", "be [a] second"
learned(T, outside, 0.904, 0.5) :- word(T, U), memberchk(U, [a, minutes, today]).
% 79 of 149 in training: "6 [%]", "6 [-]"
learned(T, outside, 0.53, 1.3) :- prev(T, U), word(U, V), memberchk(V, ['6', every]).
% 96 of 114 in training: "[for] 2:00", "[to] 330pm"
learned(T, outside, 0.842, 1.6) :- next(T, U), class(U, clock).
% 5237 of 5240 in training: "Europe [.]", "earlier [.]"
learned(T, outside, 0.999, 1.2) :- shape(T, '.').
% 1128 of 1135 in training: "\" [he]", "`` [an]"
learned(T, outside, 0.994, 1.4) :- prev(T, U), shape(U, '"').
% 35 of 155 in training: "[Annual] leave", "for [at] least"
learned(T, outside, 0.226, 0.7) :- class(T, time_phrase_first), prefix(T, a).
% 2479 of 2519 in training: "[he] wants", "[of] its"
learned(T, outside, 0.984, 1.0) :- next(T, U), suffix(U, V), memberchk(V, [ts, ve]).
% 153 of 281 in training: "[The] Saturday", "[the] second"
learned(T, outside, 0.544, 0.6) :- word(T, the), next(T, U), class(U, time_word).
% 10 of 13 in training: "adjusted [quarterly] and", "its [quarterly] dividend"
learned(T, outside, 0.769, 1.5) :- form(T, quarterly).
% 2856 of 3206 in training: "110 [people]", "500 [million]"
learned(T, outside, 0.891, 0.3) :- prev(T, U), flag(U, all_digits_or_dots).
% 13758 of 14013 in training: "Acquisition [said] the", "es [Salaam] is"
learned(T, outside, 0.982, 0.5) :- prefix(T, U), memberchk(U, [i, s]).
% 16818 of 17621 in training: "Adam [home]", "But [the]"
learned(T, outside, 0.954, 0.2) :- prev(T, U), flag(U, initial_cap).
% 7 of 10 in training: "496 [0000] .", "555 [0134] ,"
learned(T, outside, 0.7, 1.1) :- prefix(T, '0'), shape(T, dddd).
% 66 of 125 in training: "Windows [2000] and", "is [2010] ."
learned(T, outside, 0.528, 0.9) :- shape(T, dddd), suffix(T, '0').
% 3207 of 3635 in training: "2,024.00 [.]", "500 [million]"
learned(T, outside, 0.882, 0.3) :- prev(T, U), flag(U, has_digit).
% 831 of 893 in training: "rate [of]", "your [answer]"
learned(T, outside, 0.931, 1.2) :- prev(T, U), suffix(U, V), memberchk(V, [te, ur]).
% 8866 of 9041 in training: "[facing] a", "[while] the"
learned(T, outside, 0.981, 0.3) :- next(T, U), class(U, determiner).
% 179 of 215 in training: "immediately [after] the", "trading [after] Chancellor"
learned(T, outside, 0.833, 1.0) :- form(T, U), memberchk(U, [after, night]).
% 141 of 180 in training: "its [second] plant", "the [second] anti"
learned(T, outside, 0.783, 0.5) :- class(T, ambiguous), prefix(T, s).
% 2119 of 2370 in training: "785 CE [on]", "years based [on]"
learned(T, outside, 0.894, 0.3) :- class(T, usually_lower_case), prev(T, U), prev(U, V),
    class(V, time_phrase), \+ class(T, time_word), \+ class(U, modifier).
% 6619 of 7197 in training: ", [the] INS", "for [the] split"
learned(T, outside, 0.92, 0.2) :- word(T, U), memberchk(U, ['10', about, currently, days, may,
    recently, sat, term, the, time]).
% 1416 of 1416 in training: "[10] %", "[37] cents"
learned(T, outside, 1.0, 2.0) :- next(T, U), class(U, currency).
% 41 of 47 in training: "Dr. [Winter] is", "to [fall] five"
learned(T, outside, 0.872, 1.0) :- class(T, season), class(T, time_phrase_first).
% 997 of 1021 in training: "[10] others", "[million] guilders"
learned(T, outside, 0.976, 0.9) :- next(T, U), suffix(U, V), memberchk(V, [ers, ive]).
% 3719 of 3846 in training: ", [operating] results", "can [give] him"
learned(T, outside, 0.967, 0.6) :- suffix(T, U), memberchk(U, ['99', ng, ve]).
% 9255 of 9560 in training: "[Corp.] , New", "[that] urged Americans"
learned(T, outside, 0.968, 0.3) :- next(T, U), next(U, V), shape(V, 'Xx').
% 66 of 80 in training: "[-] year -", "[are] 8am –"
learned(T, outside, 0.825, 1.1) :- next(T, U), class(U, time_phrase_last), next(U, V),
    shape(V, -).
% 78 of 135 in training: "On [second] thought", "a [second] betrayal"
learned(T, outside, 0.578, 0.5) :- class(T, short_unit), prev(T, U), class(U, usually_lower_case),
    \+ (next(T, V), class(V, time_word)).
% 9 of 22 in training: "at [1600]", "at [1987]"
learned(T, outside, 0.409, 1.0) :- class(T, time_phrase), flag(T, all_digits), prev(T, U),
    word(U, at).
% 3760 of 4225 in training: "[$] 3.7", "[the] 12"
learned(T, outside, 0.89, 0.2) :- next(T, U), class(U, numeral).
% 122 of 130 in training: "Antar [may] be", "slow [march] and"
learned(T, outside, 0.938, 1.3) :- class(T, month), shape(T, x).
% 33 of 75 in training: "a [great] day", "in [the] day"
learned(T, outside, 0.44, 0.7) :- next(T, U), word(U, day),
    \+ (prev(T, V), class(V, time_phrase_first)).
% 473 of 536 in training: "[I] pray", "[base] pay"
learned(T, outside, 0.882, 0.5) :- next(T, U), shape(U, x), suffix(U, ay).
% 17 of 131 in training: "a [day]", "a [year]"
learned(T, outside, 0.13, 0.7) :- prev(T, U), class(U, time_phrase_first), word(U, a).
% 22 of 29 in training: "Russell [2000]", "SN [2021]"
learned(T, outside, 0.759, 0.9) :- class(T, year), prev(T, U), flag(U, initial_cap),
    \+ class(U, time_related).
% 3770 of 4045 in training: "path [for] the", "scheduled [for] completion"
learned(T, outside, 0.932, 0.4) :- prefix(T, U), memberchk(U, [au, fo, ma, se]).
% 51 of 154 in training: "[Saturday] Evening", "[struck] overnight"
learned(T, outside, 0.331, 0.7) :- next(T, U), class(U, day_part).
% 44 of 58 in training: "[mon] ami", "in [Sun] reporting"
learned(T, outside, 0.759, 1.0) :- class(T, time_phrase_first), class(T, time_phrase_last),
    suffix(T, n).
% 25 of 124 in training: "Dr. [Winter]", "Theresa [Summers]"
learned(T, outside, 0.202, 0.4) :- class(T, time_phrase), shape(T, 'Xx'), prev(T, U),
    flag(U, initial_cap).
% 51 of 87 in training: "$ [6] billion", "the [6] -"
learned(T, outside, 0.586, 0.9) :- letterless(T, U), memberchk(U, ['1999', '6']).
% 136 of 147 in training: "night [address]", "night [everyone]"
learned(T, outside, 0.925, 1.4) :- prev(T, U), class(U, day_part).
% 27 of 72 in training: ", [the] day", "`` [This] day"
learned(T, outside, 0.375, 0.5) :- next(T, U), word(U, day), \+ (prev(T, V), class(V, modifier)).
% 86 of 92 in training: "the [second]", "to [second]"
learned(T, outside, 0.935, 0.5) :- class(T, short_unit), \+ (prev(T, U), class(U, time_phrase)).
% 834 of 855 in training: "is [the]", "is [to]"
learned(T, outside, 0.975, 0.6) :- prev(T, U), word(U, is).
% 20 of 24 in training: "adjusted [quarterly] and", "and [quarterly] dividend"
learned(T, outside, 0.833, 0.7) :- suffix(T, erly).
% 350 of 387 in training: "Hunter [Environmental] Services", "affluent [enclave] in"
learned(T, outside, 0.904, 1.6) :- prefix(T, U), memberchk(U, ['01', '10', en]).
% 86 of 90 in training: "the [second] anti", "to [second] the"
learned(T, outside, 0.956, 0.6) :- class(T, short_unit), \+ (prev(T, U), class(U, time_phrase)),
    \+ (next(T, V), class(V, time_word)).
% 6561 of 6581 in training: "Wednesday [in] ruling", "week [by] Cie"
learned(T, outside, 0.997, 0.6) :- class(T, preposition).
% 3880 of 4741 in training: "Miami [-] based", "first [-] graders"
learned(T, outside, 0.818, 0.1) :- word(T, U), memberchk(U, [-, '1987', '1995', '24', early, half,
    least, march, now, of, quarter, quarters, second, year]).
% 4541 of 4916 in training: "[Ill] . ,", "[can] go ,"
learned(T, outside, 0.924, 0.3) :- next(T, U), next(U, V), shape(V, ',').
% 1337 of 1354 in training: "$ [50]", "1955 [and]"
learned(T, outside, 0.987, 0.7) :- prev(T, U), shape(U, V), memberchk(V, [$, dddd]).
% 1121 of 1131 in training: "\" he [asked]", "`` an [act]"
learned(T, outside, 0.991, 0.6) :- prev(T, U), prev(U, V), shape(V, '"').
% 235 of 311 in training: "battery [facility]", "than [a]"
learned(T, outside, 0.756, 0.6) :- prev(T, U), suffix(U, V), memberchk(V, [ery, han]).
% 19907 of 21551 in training: "a minority [stake]", "the National [Abortion]"
learned(T, outside, 0.924, 0.1) :- prev(T, U), prev(U, V), class(V, modifier).
% 54 of 56 in training: "[year] - old"
learned(T, outside, 0.964, 1.0) :- next(T, U), next(U, V), word(V, old).
% 35 of 40 in training: ", [Sun] 's", "the [sun] went"
learned(T, outside, 0.875, 0.8) :- class(T, time_phrase_last), word(T, sun).
% 1618 of 1639 in training: "has [been]", "has [sought]"
learned(T, outside, 0.987, 1.0) :- prev(T, U), suffix(U, V), memberchk(V, [as, ow]).
% 17 of 53 in training: "[the] day", "[third] day"
learned(T, outside, 0.321, 0.8) :- class(T, time_phrase_first), next(T, U), word(U, day).
% 7 of 21 in training: "496 [0000] .", "555 [0134] ,"
learned(T, outside, 0.333, 0.6) :- class(T, time_phrase_first), prefix(T, '0').
% 8297 of 9122 in training: "[T] -", "[gas] business"
learned(T, outside, 0.91, 0.1) :- next(T, U), class(U, amount_rest).
% 1006 of 1316 in training: "'' [60] Minutes", "to [25] %"
learned(T, outside, 0.764, 0.2) :- suffix(T, U), memberchk(U, ['0', '5']).
% 20 of 22 in training: "The [SEC]", "are [minute]"
learned(T, outside, 0.909, 0.8) :- class(T, short_unit), \+ class(T, modifier),
    \+ (prev(T, U), class(U, time_phrase)).
% 65 of 147 in training: "February [.]", "century [.]"
learned(T, outside, 0.442, 0.5) :- prev(T, U), class(U, time_related), suffix(U, ry).
% 38 of 38 in training: "[The] day", "[The] night"
learned(T, outside, 1.0, 0.6) :- form(T, 'The'), next(T, U), class(U, time_word).
% 143 of 149 in training: "- [year] -", "year [-] old"
learned(T, outside, 0.96, 0.4) :- class(T, measure).
% 670 of 794 in training: "future [.]", "quarter [from]"
learned(T, outside, 0.844, 0.4) :- prev(T, U), class(U, ambiguous).
% 155 of 180 in training: "sitting [just] north", "the [Holocaust] Museum"
learned(T, outside, 0.861, 0.9) :- suffix(T, ust).
% 62 of 195 in training: "calling [1950] 😐", "with [1500] horse"
learned(T, outside, 0.318, 0.3) :- class(T, time_phrase_first), suffix(T, '0').
% 2397 of 2459 in training: "[U.S.] authorities", "[the] reserves"
learned(T, outside, 0.975, 0.3) :- next(T, U), suffix(U, es).
% 2582 of 2609 in training: "[Soldiers] march", "[public] earlier"
learned(T, outside, 0.99, 0.2) :- class(T, usually_lower_case), next(T, U),
    class(U, time_phrase_first), \+ class(T, modifier).
% 72 of 79 in training: "Trams [run] every", "long [run] are"
learned(T, outside, 0.911, 0.6) :- suffix(T, un).
% 7 of 8 in training: "than [1099] .", "to [1010] AM"
learned(T, outside, 0.875, 0.8) :- class(T, year), prefix(T, '10').
% 1121 of 1178 in training: "[France] 's", "[boy] 's"
learned(T, outside, 0.952, 0.4) :- next(T, U), word(U, '\'s').
% 921 of 1074 in training: "only about [his]", "than 50 [%]"
learned(T, outside, 0.858, 0.3) :- prev(T, U), prev(U, V), class(V, approximator).
% 2601 of 2648 in training: "plan [to]", "than [of]"
learned(T, outside, 0.982, 0.4) :- prev(T, U), suffix(U, V), memberchk(V, [an, ll]).
% 2717 of 2737 in training: "89.9 [million] charge", "court [action] ."
learned(T, outside, 0.993, 0.5) :- suffix(T, U), memberchk(U, [ers, ion]).
% 5273 of 5316 in training: "[Just] the", "[said] the"
learned(T, outside, 0.992, 0.2) :- next(T, U), suffix(U, he).
% 4997 of 5148 in training: ", Gerald [Ratner]", ", try [to]"
learned(T, outside, 0.971, 0.2) :- prev(T, U), prev(U, V), shape(V, ',').
% 2991 of 3045 in training: "[share] last", "[spot] the"
learned(T, outside, 0.982, 0.1) :- next(T, U), class(U, time_phrase_first), \+ class(T, modifier).
% 9602 of 9629 in training: "[by] Manfred", "[to] Cuba"
learned(T, outside, 0.997, 0.2) :- next(T, U), shape(U, 'Xx'), \+ class(U, time_word).
% 483 of 542 in training: "became [more] open", "had [one] cancellation"
learned(T, outside, 0.891, 0.4) :- class(T, amount_rest), suffix(T, e),
    \+ class(T, time_phrase_first).
% 1607 of 1659 in training: "B.V. [of]", "INS [must]"
learned(T, outside, 0.969, 0.3) :- prev(T, U), flag(U, all_caps_or_dots).
% 9421 of 9792 in training: "- [larger]", "- [old]"
learned(T, outside, 0.962, 0.1) :- prev(T, U), flag(U, punctuation).
% 9869 of 10459 in training: "the Soviet [Union]", "the introduction [of]"
learned(T, outside, 0.944, 0.1) :- prev(T, U), prev(U, V), class(V, determiner).
% 14581 of 15174 in training: "England [and]", "The [poster]"
learned(T, outside, 0.961, 0.1) :- prev(T, U), shape(U, 'Xx').
% 186 of 188 in training: "[An] august", "indicated [that] Sun"
learned(T, outside, 0.989, 0.3) :- class(T, determiner), next(T, U), class(U, time_phrase_first),
    \+ (prev(T, V), class(V, modifier)).
% 242 of 401 in training: "[Sun]", "she [may]"
learned(T, outside, 0.603, 0.1) :- class(T, ambiguous), class(T, time_phrase_last),
    \+ (prev(T, U), class(U, time_phrase_first)).
% 5258 of 5325 in training: "rates [,] the", "renewed [,] a"
learned(T, outside, 0.987, 0.2) :- symbols(T, ',').
% 141 of 169 in training: "[second] anti", "[second] plant"
learned(T, outside, 0.834, 0.2) :- class(T, ambiguous), prefix(T, s),
    \+ (next(T, U), class(U, time_phrase_last)).
% 34 of 35 in training: "[higher] dividend", "[quarterly] dividend"
learned(T, outside, 0.971, 0.4) :- next(T, U), word(U, dividend).
% 313 of 456 in training: "[may] feature", "[second] witness"
learned(T, outside, 0.686, 0.1) :- class(T, ambiguous), class(T, time_word), next(T, U),
    shape(U, x).
% 802 of 817 in training: "1.37 [billion] .", "2.58 [billion] from"
learned(T, outside, 0.982, 0.5) :- class(T, multiplier).
% 443 of 457 in training: "1949 [,]", "2020 [for]"
learned(T, outside, 0.969, 0.3) :- prev(T, U), class(U, year).
% 802 of 815 in training: "1.37 [billion] .", "2.58 [billion] from"
learned(T, outside, 0.984, 0.3) :- class(T, multiplier), \+ class(T, time_phrase_last).
% 365 of 438 in training: "$ [35] and", "down [75] cents"
learned(T, outside, 0.833, 0.1) :- flag(T, all_digits_or_dots), suffix(T, '5').
% 134 of 150 in training: "than [25]", "than [a]"
learned(T, outside, 0.893, 0.3) :- prev(T, U), word(U, than).
% 1583 of 1619 in training: "2016 [ends]", "days [after]"
learned(T, outside, 0.978, 0.1) :- shape(T, x), prev(T, U), class(U, time_phrase_last),
    \+ class(T, time_word).
% 1185 of 1190 in training: "% [.]", "% [of]"
learned(T, outside, 0.996, 0.4) :- prev(T, U), class(U, currency), flag(U, punctuation).
% 316 of 321 in training: "1996 [law]", "1999 [miles]"
learned(T, outside, 0.984, 0.2) :- prev(T, U), class(U, time_phrase_first), shape(U, dddd).
% 44 of 86 in training: "[mon] ami", "in [Sun] reporting"
learned(T, outside, 0.512, 0.2) :- class(T, time_phrase_last), suffix(T, n).
% 485 of 497 in training: "a week [that]", "the minute [crack]"
learned(T, outside, 0.976, 0.2) :- shape(T, x), prev(T, U), class(U, time_phrase_last),
    prev(U, V), class(V, time_phrase_first).
% 1406 of 1417 in training: "$ [52.25]", "$ [6.6]"
learned(T, outside, 0.992, 0.3) :- prev(T, U), class(U, currency).
% 2269 of 2407 in training: "[Havel] said in", "[Navigation] Mixte in"
learned(T, outside, 0.943, 0.1) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [in, year]).
% 3713 of 3737 in training: "[Hadson] Corp.", "with [his] wife"
learned(T, outside, 0.994, 0.1) :- prefix(T, h), \+ class(T, time_phrase_last).
% 8 of 60 in training: "hour [later] ,", "year [earlier] of"
learned(T, outside, 0.133, 0.1) :- class(T, part), class(T, time_phrase_last).
% 18 of 26 in training: "[second] aircraft .", "[second] stage ."
learned(T, outside, 0.692, 0.1) :- class(T, short_unit), next(T, U), next(U, V), shape(V, '.').

%% Rules for begin('DATE')

% 1141 of 2109 in training: "at [the] turn", "from [Sept.] 14"
learned(T, begin('DATE'), 0.541, 0.7) :- class(T, time_phrase_first),
    \+ class(T, time_phrase_last).
% 16 of 67 in training: "[03] /", "[3] /"
learned(T, begin('DATE'), 0.239, 2.9) :- next(T, U), shape(U, /).
% 1148 of 3687 in training: "at [the] turn", "in [early] September"
learned(T, begin('DATE'), 0.311, 0.4) :- class(T, time_phrase_first).
% 525 of 6580 in training: "in [the]", "through [this]"
learned(T, begin('DATE'), 0.08, 0.6) :- prev(T, U), class(U, preposition).
% 310 of 407 in training: "in [Fall]", "payable [Dec.]"
learned(T, begin('DATE'), 0.762, 1.1) :- class(T, time_name), prev(T, U), shape(U, x),
    \+ class(T, time_phrase_last).
% 255 of 5156 in training: "during [the] quarter", "from [the] mid"
learned(T, begin('DATE'), 0.049, 0.5) :- form(T, the).
% 268 of 856 in training: "at [last] year", "mailed [last] Friday"
learned(T, begin('DATE'), 0.313, 0.6) :- class(T, relative).
% 343 of 3677 in training: "[August] 1988", "[the] 4th"
learned(T, begin('DATE'), 0.093, 0.6) :- next(T, U), flag(U, has_digit).
% 417 of 10495 in training: "for [the] third", "in [the] 1950s"
learned(T, begin('DATE'), 0.04, 0.3) :- class(T, determiner).
% 109 of 211 in training: "[a] year ago", "[four] days later"
learned(T, begin('DATE'), 0.517, 0.7) :- next(T, U), next(U, V), class(V, shift).
% 6 of 584 in training: "a [year] -"
learned(T, begin('DATE'), 0.01, 1.4) :- class(T, plain_unit), class(T, time_phrase_last).
% 105 of 1144 in training: "Netherlands [early] this", "in [early] spring"
learned(T, begin('DATE'), 0.092, 0.3) :- class(T, time_phrase), suffix(T, y).
% 401 of 9306 in training: "at [the] turn", "during [the] quarter"
learned(T, begin('DATE'), 0.043, 0.2) :- prefix(T, th).
% 114 of 133 in training: "a [third] -", "performance [this] year"
learned(T, begin('DATE'), 0.857, 0.7) :- class(T, time_phrase_first), prefix(T, thi).
% 138 of 768 in training: "on [Christmas]", "on [Feb.]"
learned(T, begin('DATE'), 0.18, 0.6) :- prev(T, U), word(U, on).
% 7 of 57 in training: "declared [Wednesday] night", "read [Wednesday] night"
learned(T, begin('DATE'), 0.123, 1.1) :- word(T, wednesday).
% 35 of 216 in training: "[the] end", "[the] weekend"
learned(T, begin('DATE'), 0.162, 0.6) :- next(T, U), class(U, time_related), suffix(U, nd).
% 56 of 398 in training: "reported [third] -"
learned(T, begin('DATE'), 0.141, 0.5) :- class(T, ordinal).
% 170 of 949 in training: "[Third] - quarter", "[early] next week"
learned(T, begin('DATE'), 0.179, 0.3) :- next(T, U), next(U, V), class(V, singular_unit).
% 59 of 96 in training: "As of [Sept.] 30", "Madrid in [July] 1997"
learned(T, begin('DATE'), 0.615, 0.6) :- class(T, time_phrase_first), prev(T, U), shape(U, x),
    prev(U, V), shape(V, 'Xx'), next(T, W), class(W, time_phrase_last).
% 179 of 4916 in training: "[Sept.] 26 ,", "[this] week ,"
learned(T, begin('DATE'), 0.036, 0.4) :- next(T, U), next(U, V), shape(V, ',').
% 270 of 650 in training: "ended [Aug.] 31", "for [October] 2023"
learned(T, begin('DATE'), 0.415, 0.5) :- class(T, month).
% 186 of 402 in training: "[a] year", "[the] year"
learned(T, begin('DATE'), 0.463, 0.3) :- next(T, U), word(U, V), memberchk(V, [end, weekend, year]).
% 391 of 16907 in training: "ended [Oct.] 31", "of [September] 1783"
learned(T, begin('DATE'), 0.023, 0.2) :- flag(T, initial_cap), \+ class(T, time_phrase_last).
% 309 of 737 in training: "[Easter] week", "[a] year"
learned(T, begin('DATE'), 0.419, 0.2) :- next(T, U), class(U, plain_unit).
% 87 of 477 in training: "[Jan] 2", "[Nov.] 9"
learned(T, begin('DATE'), 0.182, 0.5) :- next(T, U), shape(U, d).
% 8 of 65 in training: "of [Wednesday] evening", "read [Wednesday] night"
learned(T, begin('DATE'), 0.123, 0.8) :- prefix(T, wed).
% 56 of 215 in training: "[earlier] this month", "[the] following week"
learned(T, begin('DATE'), 0.26, 0.3) :- class(T, usually_lower_case), next(T, U),
    class(U, relative), next(U, V), class(V, singular_unit).
% 260 of 6615 in training: "by [the] end", "in [the] 9th"
learned(T, begin('DATE'), 0.039, 0.1) :- suffix(T, he).
% 223 of 414 in training: "from [Oct.] 13", "on [Jul] 2"
learned(T, begin('DATE'), 0.539, 0.3) :- class(T, time_phrase), prev(T, U),
    class(U, usually_lower_case), next(T, V), class(V, amount).
% 122 of 578 in training: "[a] year earlier", "[six] weeks ago"
learned(T, begin('DATE'), 0.211, 0.2) :- next(T, U), next(U, V), class(V, offset).
% 144 of 666 in training: "and [Feb.] 10", "from [Sept.] 14"
learned(T, begin('DATE'), 0.216, 0.6) :- shape(T, 'Xx.').
% 39 of 560 in training: "by [Nov.]", "during [the]"
learned(T, begin('DATE'), 0.07, 0.3) :- prev(T, U), word(U, V), memberchk(V, [by, during]).
% 101 of 113 in training: "[a] year earlier", "[many] years ago"
learned(T, begin('DATE'), 0.894, 0.3) :- class(T, time_phrase_first), next(T, U), next(U, V),
    class(V, shift).
% 33 of 98 in training: "[New] Year", "[next] Easter"
learned(T, begin('DATE'), 0.337, 0.7) :- next(T, U), class(U, holiday).
% 35 of 611 in training: "on [Tuesday] 2nd", "read [Wednesday] night"
learned(T, begin('DATE'), 0.057, 0.2) :- suffix(T, day).
% 37 of 403 in training: "[the] beginning", "[year] end"
learned(T, begin('DATE'), 0.092, 0.2) :- next(T, U), class(U, part).
% 10 of 745 in training: "evening [Wed] 16th", "read [Wednesday] night"
learned(T, begin('DATE'), 0.013, 0.4) :- prefix(T, we).
% 30 of 250 in training: "share , [a]"
learned(T, begin('DATE'), 0.12, 0.7) :- prev(T, U), prev(U, V), word(V, share).
% 94 of 4185 in training: "ended [July]", "repealed [half]"
learned(T, begin('DATE'), 0.022, 0.1) :- prev(T, U), suffix(U, ed).
% 17 of 63 in training: "[August] 5th", "[the] 5th"
learned(T, begin('DATE'), 0.27, 0.3) :- next(T, U), shape(U, dx).
% 11 of 22 in training: "[14] AD", "[7] mya"
learned(T, begin('DATE'), 0.5, 0.6) :- next(T, U), class(U, era).
% 66 of 101 in training: "[a] year ago", "[several] years ago"
learned(T, begin('DATE'), 0.653, 0.2) :- next(T, U), next(U, V), word(V, ago).
% 12 of 115 in training: "[the] weekend", "[the] wkend"
learned(T, begin('DATE'), 0.104, 0.3) :- next(T, U), suffix(U, end).
% 146 of 1154 in training: "from [Sept.] 14", "tube [Nov.] 25"
learned(T, begin('DATE'), 0.127, 0.3) :- suffix(T, '.').
% 386 of 1043 in training: "[Earlier] this", "reopens [Jan.] 3"
learned(T, begin('DATE'), 0.37, 0.1) :- class(T, time_phrase_first), flag(T, initial_cap).
% 33 of 89 in training: "[last] fall", "[this] winter"
learned(T, begin('DATE'), 0.371, 0.2) :- next(T, U), class(U, season).
% 55 of 116 in training: "after [Jan.] 1", "in [January] 1856"
learned(T, begin('DATE'), 0.474, 0.4) :- class(T, month), prefix(T, j).
% 247 of 2203 in training: "[January] 1998", "[the] fall"
learned(T, begin('DATE'), 0.112, 0.1) :- next(T, U), class(U, time_name).
% 133 of 225 in training: "States [last] November", "stakes [last] year"
learned(T, begin('DATE'), 0.591, 0.1) :- prefix(T, las).
% 54 of 86 in training: "after [Jan.] 1", "in [July] 1881"
learned(T, begin('DATE'), 0.628, 0.4) :- class(T, time_phrase_first), prefix(T, j).
% 59 of 253 in training: "[Late] last week", "[early] next week"
learned(T, begin('DATE'), 0.233, 0.1) :- next(T, U), class(U, relative), next(U, V),
    class(V, singular_unit).
% 241 of 333 in training: "[Dec] 20", "[Nov.] 1"
learned(T, begin('DATE'), 0.724, 0.1) :- class(T, time_phrase_first), next(T, U),
    class(U, amount).
% 29 of 1301 in training: "due [1st] Nov", "in [164] BCE"
learned(T, begin('DATE'), 0.022, 0.2) :- prefix(T, '1').
% 283 of 323 in training: "[Feb] 3", "[July] 31"
learned(T, begin('DATE'), 0.876, 0.1) :- class(T, time_phrase_first), next(T, U),
    flag(U, all_digits_or_dots).
% 32 of 99 in training: "on [New] Year", "on [Yom] Kippur"
learned(T, begin('DATE'), 0.323, 0.1) :- class(T, holiday).
% 264 of 289 in training: "due [Nov.] 17", "in [AD] 476"
learned(T, begin('DATE'), 0.913, 0.1) :- class(T, time_phrase_first), prev(T, U),
    class(U, usually_lower_case), next(T, V), flag(V, all_digits_or_dots).

%% Rules for inside('DATE')

% 742 of 6987 in training: "the [turn]", "third [-]"
learned(T, inside('DATE'), 0.106, 0.5) :- prev(T, U), class(U, time_phrase).
% 743 of 7091 in training: "45,000 [years] ago", "this [past] spring"
learned(T, inside('DATE'), 0.105, 0.3) :- class(T, time_phrase).
% 743 of 6937 in training: "[3] ,", "[of] 1990"
learned(T, inside('DATE'), 0.107, 0.3) :- next(T, U), class(U, time_phrase).
% 634 of 22061 in training: "of [the]", "this [past]"
learned(T, inside('DATE'), 0.029, 0.3) :- prev(T, U), class(U, modifier).
% 792 of 26831 in training: "1994 [or]", "summer [of]"
learned(T, inside('DATE'), 0.03, 0.2) :- prev(T, U), class(U, time_related).
% 16 of 67 in training: "03 [/] 2027", "3 [/] 15"
learned(T, inside('DATE'), 0.239, 1.4) :- shape(T, /).
% 642 of 74033 in training: "its third [-]", "the 4th [of]"
learned(T, inside('DATE'), 0.009, 0.2) :- prev(T, U), prev(U, V), shape(V, x).
% 107 of 169 in training: "[first] quarter", "[third] quarter"
learned(T, inside('DATE'), 0.633, 1.7) :- next(T, U), word(U, quarter).
% 765 of 23248 in training: "summer [of]", "the [full]"
learned(T, inside('DATE'), 0.033, 0.3) :- prev(T, U), class(U, time_related),
    \+ class(U, time_phrase_last).
% 23 of 386 in training: "[ago] third", "[the] nineteenth"
learned(T, inside('DATE'), 0.06, 1.4) :- next(T, U), class(U, ordinal).
% 258 of 507 in training: "later [14th] century .", "mid [-] November ."
learned(T, inside('DATE'), 0.509, 0.5) :- prev(T, U), class(U, time_related), next(T, V),
    class(V, time_related), next(V, W), shape(W, '.'), \+ class(V, time_phrase_first).
% 51 of 153 in training: "the fiscal [first] quarter", "year 's [third] quarter"
learned(T, inside('DATE'), 0.333, 1.3) :- prev(T, U), prev(U, V), class(V, time_related),
    next(T, W), class(W, ambiguous).
% 141 of 213 in training: "[year] ago", "[years] ago"
learned(T, inside('DATE'), 0.662, 0.8) :- next(T, U), class(U, shift).
% 162 of 389 in training: "after the [end] of 1994", "some 13.8 [billion] years ago"
learned(T, inside('DATE'), 0.416, 0.5) :- prev(T, U), class(U, time_phrase),
    class(U, time_related), prev(U, V), class(V, usually_lower_case), next(T, W), next(W, X),
    class(X, time_phrase_last).
% 146 of 586 in training: "[century] later", "[year] ago"
learned(T, inside('DATE'), 0.249, 0.7) :- next(T, U), class(U, offset).
% 163 of 15167 in training: "1 [,] 2011", "5 [/] 19"
learned(T, inside('DATE'), 0.011, 0.5) :- flag(T, punctuation).
% 123 of 334 in training: "3,000 [years] ago .", "a [later] date ."
learned(T, inside('DATE'), 0.368, 0.5) :- prev(T, U), class(U, time_related), next(T, V),
    class(V, time_related), next(V, W), shape(W, '.'), \+ class(U, time_phrase_first).
% 12 of 21 in training: "[/] 15", "[/] 31"
learned(T, inside('DATE'), 0.571, 0.8) :- shape(T, /), next(T, U), shape(U, dd).
% 252 of 6573 in training: "[15] , 1999", "[the] 20th century"
learned(T, inside('DATE'), 0.038, 0.2) :- next(T, U), next(U, V), class(V, time_phrase).
% 29 of 270 in training: "['s] Day", "[-] quarter"
learned(T, inside('DATE'), 0.107, 1.0) :- next(T, U), class(U, singular_unit),
    \+ class(U, time_phrase_last).
% 264 of 588 in training: "03 [/] 2027 .", "31 [,] 1990 ."
learned(T, inside('DATE'), 0.449, 0.2) :- prev(T, U), class(U, time_related), next(T, V),
    class(V, time_related), next(V, W), shape(W, '.').
% 162 of 400 in training: "after the [end] of 1994", "some 13.8 [billion] years ago"
learned(T, inside('DATE'), 0.405, 0.4) :- prev(T, U), class(U, time_phrase), prev(U, V),
    class(V, usually_lower_case), next(T, W), next(W, X), class(X, time_phrase_last).
% 31 of 1183 in training: "[year] -"
learned(T, inside('DATE'), 0.026, 0.6) :- next(T, U), shape(U, -).
% 26 of 308 in training: "past [several] quarters", "the [spring] of"
learned(T, inside('DATE'), 0.084, 0.9) :- class(T, time_phrase), prefix(T, s).
% 36 of 47 in training: "year 's [third] quarter", "year - [ago] quarter"
learned(T, inside('DATE'), 0.766, 0.9) :- prev(T, U), prev(U, V), class(V, time_related),
    next(T, W), word(W, quarter).
% 666 of 75626 in training: "by the [end]", "on 2 [March]"
learned(T, inside('DATE'), 0.009, 0.1) :- prev(T, U), prev(U, V), class(V, usually_lower_case).
% 759 of 25164 in training: "[or] later", "[summer] of"
learned(T, inside('DATE'), 0.03, 0.1) :- next(T, U), class(U, time_related).
% 67 of 84 in training: "[fourth] quarter", "[twentieth] century"
learned(T, inside('DATE'), 0.798, 0.5) :- class(T, ordinal), next(T, U), class(U, singular_unit).
% 12 of 346 in training: "[-] ago third", "[of] the 20th"
learned(T, inside('DATE'), 0.035, 0.6) :- next(T, U), next(U, V), class(V, ordinal).
% 13 of 432 in training: "ninety [-]"
learned(T, inside('DATE'), 0.03, 0.5) :- prev(T, U), suffix(U, V), memberchk(V, [een, ety]).
% 19 of 188 in training: "recent [weeks] and", "the [week] before"
learned(T, inside('DATE'), 0.101, 0.7) :- prefix(T, wee).
% 266 of 1585 in training: "31 [,] 1990 .", "October [,] 2020 ."
learned(T, inside('DATE'), 0.168, 0.1) :- prev(T, U), class(U, time_related), next(T, V),
    next(V, W), shape(W, '.').
% 45 of 2582 in training: "[day] of", "[quarters] of"
learned(T, inside('DATE'), 0.017, 0.3) :- next(T, U), word(U, of).
% 7 of 7 in training: "nineteen ninety [-]"
learned(T, inside('DATE'), 1.0, 0.7) :- prev(T, U), prev(U, V), word(V, nineteen).
% 59 of 5930 in training: "beginning [of] 1347", "quarter [of] 1984"
learned(T, inside('DATE'), 0.01, 0.3) :- prefix(T, o), \+ class(T, time_phrase_first).
% 259 of 5786 in training: "300 million [years]", "Dec. 31 [,]"
learned(T, inside('DATE'), 0.045, 0.1) :- prev(T, U), prev(U, V), class(V, time_phrase).
% 134 of 1219 in training: "end [of] 1990 .", "later [14th] century ."
learned(T, inside('DATE'), 0.11, 0.1) :- next(T, U), class(U, time_related), next(U, V),
    shape(V, '.'), \+ (prev(T, W), class(W, time_phrase_first)).
% 12 of 1288 in training: "Year ['s] Day", "year ['s] third"
learned(T, inside('DATE'), 0.009, 0.5) :- shape(T, '\'x').
% 83 of 1148 in training: "Jan. [1]", "Year ['s]"
learned(T, inside('DATE'), 0.072, 0.2) :- prev(T, U), class(U, time_name), flag(U, initial_cap).
% 11 of 505 in training: "ninety [-]", "thirty [-]"
learned(T, inside('DATE'), 0.022, 0.7) :- prev(T, U), suffix(U, ty).
% 7 of 289 in training: "about [2200] BC", "around [100] million"
learned(T, inside('DATE'), 0.024, 0.3) :- suffix(T, '00').
% 18 of 22 in training: "- [earlier] third", "of [the] nineteenth"
learned(T, inside('DATE'), 0.818, 0.4) :- prev(T, U), class(U, time_phrase), next(T, V),
    class(V, ordinal).
% 27 of 154 in training: "end of [the] nineteenth century", "next year ['s] first quarter"
learned(T, inside('DATE'), 0.175, 0.3) :- prev(T, U), prev(U, V), class(V, modifier), next(T, W),
    next(W, X), class(X, singular_unit), \+ class(T, time_phrase_first).
% 168 of 2751 in training: "[third] quarter", "[year] earlier"
learned(T, inside('DATE'), 0.061, 0.1) :- next(T, U), suffix(U, er).
% 18 of 1184 in training: "Patrick ['s] Day", "nineteen [ninety] -"
learned(T, inside('DATE'), 0.015, 0.4) :- word(T, U), memberchk(U, ['\'s', ninety]).
% 17 of 76 in training: "The [latest] period"
learned(T, inside('DATE'), 0.224, 0.7) :- prefix(T, late).
% 26 of 101 in training: "[45,000] years ago", "[year] - ago"
learned(T, inside('DATE'), 0.257, 0.2) :- next(T, U), next(U, V), word(V, ago).
% 9 of 15 in training: "nineteen [ninety] -"
learned(T, inside('DATE'), 0.6, 0.6) :- prefix(T, nine).
% 21 of 116 in training: "The [latest] period", "the [latest] quarter"
learned(T, inside('DATE'), 0.181, 0.5) :- prefix(T, lat).
% 17 of 103 in training: "next year ['s] first quarter", "the fiscal [second] - quarter"
learned(T, inside('DATE'), 0.165, 0.2) :- prev(T, U), prev(U, V), class(V, modifier), next(T, W),
    next(W, X), class(X, ambiguous).
% 22 of 156 in training: "before 03 [/] 2027 .", "since year [-] end ."
learned(T, inside('DATE'), 0.141, 0.1) :- flag(T, punctuation), prev(T, U), prev(U, V),
    class(V, usually_lower_case), next(T, W), next(W, X), shape(X, '.').
% 7 of 7 in training: "nineteen [ninety]"
learned(T, inside('DATE'), 1.0, 0.9) :- prev(T, U), word(U, nineteen).
% 54 of 3045 in training: "day [of] October", "last [half] of"
learned(T, inside('DATE'), 0.018, 0.1) :- suffix(T, f).
% 7 of 91 in training: "the [autumn] of", "the [spring] of"
learned(T, inside('DATE'), 0.077, 0.3) :- class(T, season).
% 34 of 211 in training: "[of] years ago", "[year] - ago"
learned(T, inside('DATE'), 0.161, 0.1) :- next(T, U), next(U, V), class(V, shift).
% 15 of 30 in training: "the [latest] period", "the [latest] quarter"
learned(T, inside('DATE'), 0.5, 0.4) :- form(T, latest).
% 50 of 2592 in training: "day [of] October", "quarter [of] 1990"
learned(T, inside('DATE'), 0.019, 0.1) :- word(T, of).
% 27 of 194 in training: "end of [the] nineteenth century", "next year ['s] first quarter"
learned(T, inside('DATE'), 0.139, 0.1) :- prev(T, U), prev(U, V), class(V, modifier), next(T, W),
    next(W, X), class(X, singular_unit).
% 6 of 6 in training: "ninety [-]"
learned(T, inside('DATE'), 1.0, 0.1) :- prev(T, U), word(U, ninety).

%% Rules for last('DATE')

% 1161 of 2109 in training: "early [September] .", "nineteenth [century] ."
learned(T, last('DATE'), 0.55, 0.4) :- class(T, time_phrase_last), \+ class(T, time_phrase_first).
% 371 of 556 in training: "Nov. [16] .", "right [now] ."
learned(T, last('DATE'), 0.667, 1.4) :- class(T, time_phrase_last), \+ class(T, time_word).
% 326 of 510 in training: "Independence [Day] .", "early [summer] ,"
learned(T, last('DATE'), 0.639, 1.0) :- class(T, time_name), \+ class(T, time_phrase_first).
% 1175 of 3687 in training: "early [1915] along", "this [year] alone"
learned(T, last('DATE'), 0.319, 0.3) :- class(T, time_phrase_last).
% 170 of 627 in training: "- [quarter] loss", "the [quarter] ended"
learned(T, last('DATE'), 0.271, 1.1) :- class(T, ambiguous), class(T, usually_lower_case).
% 331 of 853 in training: "last [year]", "next [wk]"
learned(T, last('DATE'), 0.388, 0.8) :- prev(T, U), class(U, relative).
% 520 of 5236 in training: "[1990] .", "[Fitr] ."
learned(T, last('DATE'), 0.099, 0.5) :- next(T, U), shape(U, '.').
% 142 of 211 in training: "last [Wednesday]", "last [year]"
learned(T, last('DATE'), 0.673, 0.9) :- prev(T, U), word(U, last).
% 326 of 450 in training: "[Day] .", "[summer] ,"
learned(T, last('DATE'), 0.724, 0.5) :- class(T, time_name), \+ class(T, time_phrase_first),
    \+ (next(T, U), class(U, time_word)).
% 15 of 67 in training: "/ [15]", "/ [31]"
learned(T, last('DATE'), 0.224, 0.8) :- prev(T, U), shape(U, /).
% 20 of 23 in training: "432 [BCE] .", "446 [BC] ."
learned(T, last('DATE'), 0.87, 2.3) :- class(T, era).
% 396 of 3693 in training: "of [1984] because", "the [2030s] ."
learned(T, last('DATE'), 0.107, 0.4) :- flag(T, has_digit).
% 65 of 141 in training: "early [September] .", "millennium [BC] ."
learned(T, last('DATE'), 0.461, 1.2) :- word(T, U), memberchk(U, [bc, earlier, september, weekend]).
% 682 of 3646 in training: "Last [week]", "the [1530s]"
learned(T, last('DATE'), 0.187, 0.2) :- prev(T, U), class(U, time_phrase_first).
% 183 of 800 in training: "- [quarter] loan", "- [quarter] net"
learned(T, last('DATE'), 0.229, 0.6) :- class(T, ambiguous).
% 261 of 642 in training: "Dec. [1]", "November [1852]"
learned(T, last('DATE'), 0.407, 0.8) :- prev(T, U), class(U, month).
% 245 of 271 in training: "this [year]"
learned(T, last('DATE'), 0.904, 0.8) :- class(T, singular_unit), shape(T, x), prev(T, U),
    class(U, relative).
% 127 of 233 in training: "year [ago] .", "years [ago] ."
learned(T, last('DATE'), 0.545, 0.4) :- class(T, shift).
% 21 of 243 in training: "the [past] .", "the [present] ."
learned(T, last('DATE'), 0.086, 0.9) :- class(T, vague_time).
% 346 of 3235 in training: "August [1988] .", "November [1918] ."
learned(T, last('DATE'), 0.107, 0.3) :- flag(T, all_digits_or_dots).
% 245 of 274 in training: "this [year]"
learned(T, last('DATE'), 0.894, 0.6) :- class(T, singular_unit), prev(T, U), class(U, relative).
% 218 of 2646 in training: "last [Friday]", "years [ago]"
learned(T, last('DATE'), 0.082, 0.3) :- prev(T, U), suffix(U, V), memberchk(V, [rs, st]).
% 69 of 398 in training: "first [day]", "third [quarter]"
learned(T, last('DATE'), 0.173, 0.4) :- prev(T, U), class(U, ordinal).
% 346 of 2464 in training: "August [1988] .", "November [1918] ."
learned(T, last('DATE'), 0.14, 0.3) :- flag(T, all_digits).
% 34 of 376 in training: "[2] .", "[back] ."
learned(T, last('DATE'), 0.09, 0.4) :- class(T, time_related), next(T, U), shape(U, '.'),
    \+ class(T, time_phrase).
% 331 of 401 in training: "last [year]", "next [wk]"
learned(T, last('DATE'), 0.825, 0.3) :- class(T, time_phrase_last), prev(T, U),
    class(U, relative).
% 66 of 376 in training: "earlier this [month]", "early twentieth [century]"
learned(T, last('DATE'), 0.176, 0.5) :- prev(T, U), prev(U, V), class(V, part).
% 327 of 2185 in training: "April [1452]", "Aug. [9]"
learned(T, last('DATE'), 0.15, 0.2) :- prev(T, U), class(U, time_name).
% 34 of 2590 in training: "of Sept. [30]", "of years [ago]"
learned(T, last('DATE'), 0.013, 0.7) :- prev(T, U), prev(U, V), word(V, of).
% 63 of 950 in training: "next [month] ?", "this [month] ,"
learned(T, last('DATE'), 0.066, 0.4) :- suffix(T, th).
% 157 of 258 in training: "Earlier this [month] ,", "the next [year] ."
learned(T, last('DATE'), 0.609, 0.3) :- class(T, plain_unit), prev(T, U), prev(U, V),
    class(V, usually_lower_case), next(T, W), flag(W, punctuation).
% 212 of 270 in training: "- [quarter] loss"
learned(T, last('DATE'), 0.785, 0.4) :- word(T, U), memberchk(U, [ago, quarter]).
% 113 of 227 in training: "Aug. [9] pending", "October [2023] is"
learned(T, last('DATE'), 0.498, 0.4) :- class(T, time_related), prev(T, U), class(U, time_name),
    next(T, V), shape(V, x).
% 35 of 147 in training: "Years [later]", "years [ago]"
learned(T, last('DATE'), 0.238, 0.6) :- prev(T, U), word(U, years).
% 11 of 33 in training: "Dec [1st] ,", "June [9th] ."
learned(T, last('DATE'), 0.333, 0.7) :- class(T, modifier), shape(T, dx).
% 338 of 2249 in training: "Yom [Kippur] .", "of [1989] and"
learned(T, last('DATE'), 0.15, 0.2) :- class(T, time_name).
% 35 of 206 in training: "Years [later]", "years [ago]"
learned(T, last('DATE'), 0.17, 0.5) :- prev(T, U), suffix(U, ars).
% 151 of 367 in training: "next [day]", "this [month]"
learned(T, last('DATE'), 0.411, 0.3) :- prev(T, U), word(U, V), memberchk(V, [next, this]).
% 40 of 91 in training: "third - [quarter]"
learned(T, last('DATE'), 0.44, 0.7) :- prev(T, U), prev(U, V), word(V, third).
% 55 of 96 in training: "next [April]", "next [year]"
learned(T, last('DATE'), 0.573, 0.7) :- prev(T, U), suffix(U, xt).
% 216 of 657 in training: "- [quarter] loss", "year [ago] ."
learned(T, last('DATE'), 0.329, 0.3) :- prefix(T, U), memberchk(U, [ag, qu]).
% 58 of 496 in training: "years [ago]", "yrs [back]"
learned(T, last('DATE'), 0.117, 0.2) :- prev(T, U), class(U, plural_unit).
% 27 of 552 in training: "week of [May]", "year - [earlier]"
learned(T, last('DATE'), 0.049, 0.3) :- prev(T, U), prev(U, V), class(V, plain_unit).
% 14 of 115 in training: "the [weekend] ,", "the [weekend] ."
learned(T, last('DATE'), 0.122, 0.5) :- suffix(T, end).
% 135 of 317 in training: "- [quarter] loss", "third [quarter] ,"
learned(T, last('DATE'), 0.426, 0.2) :- prefix(T, q).
% 11 of 63 in training: "Dec [1st] ,", "June [9th] ."
learned(T, last('DATE'), 0.175, 0.8) :- shape(T, dx).
% 32 of 793 in training: "day before [yesterday]", "year or [so]"
learned(T, last('DATE'), 0.04, 0.1) :- prev(T, U), prev(U, V), class(V, singular_unit).
% 22 of 398 in training: "Dec [1st] ,", "the [17th] ."
learned(T, last('DATE'), 0.055, 0.1) :- class(T, ordinal).
% 40 of 58 in training: "Oct. [13]", "Oct. [23]"
learned(T, last('DATE'), 0.69, 0.3) :- prev(T, U), suffix(U, 't.').
% 32 of 99 in training: "'s [Eve]", "Yom [Kippur]"
learned(T, last('DATE'), 0.323, 0.2) :- prev(T, U), class(U, holiday).
% 74 of 650 in training: "early [January] .", "last [May] to"
learned(T, last('DATE'), 0.114, 0.1) :- class(T, month).
% 38 of 2695 in training: "[14] to", "[night] to"
learned(T, last('DATE'), 0.014, 0.1) :- next(T, U), word(U, to).

%% Rules for single('DATE')

% 113 of 243 in training: "But [now] we", "`` [now] that"
learned(T, single('DATE'), 0.465, 1.6) :- class(T, vague_time).
% 135 of 175 in training: "bank [tomorrow] at", "said [today] it"
learned(T, single('DATE'), 0.771, 0.8) :- class(T, relative_day).
% 358 of 570 in training: "government [Saturday] strongly", "to [Thursday] for"
learned(T, single('DATE'), 0.628, 0.5) :- class(T, weekday).
% 61 of 84 in training: "`` [now] that", "has [now] been"
learned(T, single('DATE'), 0.726, 1.1) :- form(T, now).
% 95 of 140 in training: "are [now] beginning", "between [now] and"
learned(T, single('DATE'), 0.679, 0.9) :- class(T, time_adverb).
% 14 of 18 in training: "[current] site in", "[future] losses at"
learned(T, single('DATE'), 0.778, 1.1) :- class(T, vague_time), next(T, U), next(U, V),
    class(V, preposition).
% 141 of 278 in training: "'s [1989] operating", "the [1960s] ,"
learned(T, single('DATE'), 0.507, 0.3) :- prefix(T, '19').
% 14 of 17 in training: "[current] site in", "[future] losses at"
learned(T, single('DATE'), 0.824, 1.1) :- class(T, usually_lower_case), class(T, vague_time),
    next(T, U), next(U, V), class(V, preposition).
% 75 of 104 in training: "business [Thursday] ,", "visa [Thursday] for"
learned(T, single('DATE'), 0.721, 0.8) :- word(T, U), memberchk(U, [current, thursday]).
% 10 of 14 in training: "On [3/4/21] 10:02", "due [2024-03-15] ,"
learned(T, single('DATE'), 0.714, 1.2) :- class(T, numeric_date).
% 153 of 191 in training: "in [1984]", "in [2026]"
learned(T, single('DATE'), 0.801, 0.4) :- class(T, time_name), prev(T, U), word(U, in).
% 135 of 170 in training: "'s [1989] operating", "in [1979] ."
learned(T, single('DATE'), 0.794, 0.2) :- class(T, time_phrase_first), prefix(T, '19').
% 96 of 1722 in training: "but [tomorrow] 's", "others [now] split"
learned(T, single('DATE'), 0.056, 0.2) :- suffix(T, U), memberchk(U, [nt, ow]).
% 17 of 33 in training: "the [1987]", "the [1994]"
learned(T, single('DATE'), 0.515, 0.8) :- prefix(T, '19'), prev(T, U), class(U, determiner).
% 445 of 526 in training: "`` [Today] is", "trading [yesterday] ,"
learned(T, single('DATE'), 0.846, 0.2) :- class(T, time_phrase_last), suffix(T, day).
% 183 of 241 in training: "has [now] been", "is [now] operating"
learned(T, single('DATE'), 0.759, 0.2) :- word(T, U), memberchk(U, [friday, now]).
% 16 of 1357 in training: "his [current] position", "the [current] weakness"
learned(T, single('DATE'), 0.012, 0.3) :- suffix(T, nt), \+ class(T, time_phrase).
% 6 of 6 in training: ": [07/14/1961]", "on [11/28/2023] and"
learned(T, single('DATE'), 1.0, 1.1) :- symbols(T, //).
% 19 of 437 in training: "[1902] - 1906", "[1982] and 1992"
learned(T, single('DATE'), 0.043, 0.5) :- next(T, U), next(U, V), class(V, year).
% 13 of 586 in training: "[1993] after", "[weeks] before"
learned(T, single('DATE'), 0.022, 0.3) :- next(T, U), class(U, offset).
% 19 of 33 in training: "[1902] - 1906", "[1982] and 1992"
learned(T, single('DATE'), 0.576, 0.4) :- class(T, time_name), next(T, U), next(U, V),
    class(V, year).
% 24 of 301 in training: "1984 – [85]", "1994 , [1995]"
learned(T, single('DATE'), 0.08, 0.3) :- prev(T, U), prev(U, V), class(V, year).
% 15 of 1183 in training: "[1902] -", "[Wed] -"
learned(T, single('DATE'), 0.013, 0.2) :- next(T, U), shape(U, -).
% 131 of 158 in training: "[Today]", "`` [Today]"
learned(T, single('DATE'), 0.829, 0.1) :- class(T, relative_day),
    \+ (prev(T, U), class(U, time_phrase)).
% 443 of 529 in training: "ruled [Wednesday] .", "trading [yesterday] ."
learned(T, single('DATE'), 0.837, 0.1) :- class(T, time_phrase_first), suffix(T, day).
% 321 of 437 in training: "Iran [Saturday]", "announced [Friday]"
learned(T, single('DATE'), 0.735, 0.1) :- class(T, weekday),
    \+ (prev(T, U), class(U, time_related)).
% 33 of 107 in training: "since [1997]", "since [August]"
learned(T, single('DATE'), 0.308, 0.2) :- prev(T, U), word(U, since).
% 7 of 13 in training: "The [Q3] numbers", "the [Q2] target"
learned(T, single('DATE'), 0.538, 0.2) :- class(T, fiscal_period).
% 22 of 2711 in training: "gather [daily] outside", "in [December] ."
learned(T, single('DATE'), 0.008, 0.1) :- prefix(T, d).

%% Rules for begin('DURATION')

% 107 of 2555 in training: "In [recent]", "in [less]"
learned(T, begin('DURATION'), 0.042, 0.7) :- prev(T, U), word(U, V),
    memberchk(V, [after, in, within]).
% 421 of 3687 in training: "[Eight] trading", "in [a] decade"
learned(T, begin('DURATION'), 0.114, 0.4) :- class(T, time_phrase_first).
% 144 of 1850 in training: "FOR [THREE]", "within [18]"
learned(T, begin('DURATION'), 0.078, 0.5) :- prev(T, U), suffix(U, V),
    memberchk(V, [in, or]).
% 126 of 1067 in training: "for [the]", "for [three]"
learned(T, begin('DURATION'), 0.118, 0.5) :- prev(T, U), word(U, for).
% 241 of 4551 in training: "[14] hour", "a [five] -"
learned(T, begin('DURATION'), 0.053, 0.4) :- class(T, amount).
% 21 of 750 in training: "after [several] quarters", "thursday [all] day"
learned(T, begin('DURATION'), 0.028, 0.8) :- class(T, quantifier).
% 53 of 1183 in training: "[one] -", "[six] -"
learned(T, begin('DURATION'), 0.045, 0.7) :- next(T, U), shape(U, -).
% 246 of 6580 in training: "Through [the]", "for [about]"
learned(T, begin('DURATION'), 0.037, 0.2) :- prev(T, U), class(U, preposition).
% 36 of 195 in training: "us [20] mins", "what [40] years"
learned(T, begin('DURATION'), 0.185, 0.6) :- class(T, time_phrase_first), suffix(T, '0').
% 46 of 120 in training: "[27] - year", "[nine] - month"
learned(T, begin('DURATION'), 0.383, 0.6) :- class(T, amount), next(T, U), next(U, V),
    class(V, plain_unit).
% 51 of 97 in training: "[nine] - month", "[several] - year"
learned(T, begin('DURATION'), 0.526, 0.4) :- class(T, amount), class(T, time_phrase_first),
    next(T, U), class(U, amount_rest), next(U, V), class(V, time_unit).
% 51 of 100 in training: "[hundreds] of years", "[one] - year"
learned(T, begin('DURATION'), 0.51, 0.4) :- class(T, numeral), class(T, time_phrase_first),
    next(T, U), next(U, V), class(V, time_unit).
% 233 of 4289 in training: "a [16] -", "took [30] secs"
learned(T, begin('DURATION'), 0.054, 0.2) :- class(T, numeral).
% 23 of 127 in training: "over [the]"
learned(T, begin('DURATION'), 0.181, 0.4) :- prev(T, U), word(U, over).
% 52 of 142 in training: "[3] + years", "[two] - year"
learned(T, begin('DURATION'), 0.366, 0.3) :- class(T, numeral), next(T, U), next(U, V),
    class(V, time_unit).
% 17 of 35 in training: "within [a]"
learned(T, begin('DURATION'), 0.486, 0.4) :- prev(T, U), suffix(U, hin).
% 18 of 1047 in training: "[less] than", "[more] than"
learned(T, begin('DURATION'), 0.017, 0.3) :- next(T, U), class(U, approximator).
% 100 of 2464 in training: "( [45] min", "[6] yrs"
learned(T, begin('DURATION'), 0.041, 0.1) :- flag(T, all_digits).
% 61 of 702 in training: "[exactly] one year", "[one] - year"
learned(T, begin('DURATION'), 0.087, 0.1) :- next(T, U), next(U, V), class(V, plain_unit).
% 121 of 1436 in training: "[20] - minute", "[fourth] - quarter"
learned(T, begin('DURATION'), 0.084, 0.1) :- next(T, U), next(U, V), class(V, time_unit).
% 72 of 1202 in training: "[3] more", "the [14] -"
learned(T, begin('DURATION'), 0.06, 0.1) :- class(T, day_number).

%% Rules for inside('DURATION')

% 334 of 6987 in training: "a [thousand]", "several [-]"
learned(T, inside('DURATION'), 0.048, 0.7) :- prev(T, U), class(U, time_phrase).
% 85 of 487 in training: "[first] nine months", "[first] two weeks"
learned(T, inside('DURATION'), 0.175, 1.0) :- next(T, U), next(U, V), class(V, plural_unit).
% 182 of 780 in training: "next [eleven] years", "next [three] quarters"
learned(T, inside('DURATION'), 0.233, 0.6) :- class(T, amount_rest), prev(T, U),
    class(U, time_phrase), \+ (next(T, V), class(V, modifier)).
% 325 of 22093 in training: "and [39] minutes", "the [nine] months"
learned(T, inside('DURATION'), 0.015, 0.3) :- class(T, modifier).
% 325 of 22061 in training: "less [than]", "the [nine]"
learned(T, inside('DURATION'), 0.015, 0.2) :- prev(T, U), class(U, modifier).
% 97 of 1436 in training: "[and] 39 minutes", "[next] three quarters"
learned(T, inside('DURATION'), 0.068, 0.4) :- next(T, U), next(U, V), class(V, time_unit).
% 210 of 9213 in training: "first [nine] months", "six [-] year"
learned(T, inside('DURATION'), 0.023, 0.3) :- class(T, amount_rest).
% 21 of 155 in training: "least [the]", "than [a]"
learned(T, inside('DURATION'), 0.135, 0.5) :- class(T, determiner), class(T, time_phrase),
    prev(T, U), class(U, modifier).
% 23 of 725 in training: "next [24] hours", "past [20] years"
learned(T, inside('DURATION'), 0.032, 0.8) :- class(T, day_number), shape(T, dd).
% 26 of 84 in training: "[first] nine months", "[latest] nine months"
learned(T, inside('DURATION'), 0.31, 0.9) :- next(T, U), next(U, V), word(V, months).
% 182 of 21551 in training: "the first [nine]", "the first [two]"
learned(T, inside('DURATION'), 0.008, 0.1) :- prev(T, U), prev(U, V), class(V, modifier).
% 32 of 200 in training: "For the [past] few", "for two [and] a"
learned(T, inside('DURATION'), 0.16, 0.4) :- prev(T, U), prev(U, V), word(V, for), next(T, W),
    class(W, modifier).
% 11 of 740 in training: "- [month] -", "this [century] ,"
learned(T, inside('DURATION'), 0.015, 0.5) :- class(T, plain_unit).
% 15 of 196 in training: "[/] 2 hours", "[to] 12 minutes"
learned(T, inside('DURATION'), 0.077, 0.7) :- next(T, U), next(U, V), class(V, short_unit).
% 120 of 6538 in training: "for an [additional]", "for two [and]"
learned(T, inside('DURATION'), 0.018, 0.2) :- prev(T, U), prev(U, V), class(V, preposition).
% 93 of 193 in training: "the last [4] years", "the next [three] quarters"
learned(T, inside('DURATION'), 0.482, 0.2) :- prev(T, U), prev(U, V), class(V, determiner),
    next(T, W), class(W, time_unit).
% 31 of 474 in training: "about [9] hrs", "past [20] years"
learned(T, inside('DURATION'), 0.065, 0.3) :- class(T, day_number), class(T, time_phrase).
% 32 of 1202 in training: "( [14] )", "past [20] months"
learned(T, inside('DURATION'), 0.027, 0.2) :- class(T, day_number).
% 5 of 32 in training: "past [18] months", "the [18th] century"
learned(T, inside('DURATION'), 0.156, 0.3) :- letterless(T, '18').
% 12 of 1019 in training: "- [year] term", "a [day] or"
learned(T, inside('DURATION'), 0.012, 0.1) :- class(T, singular_unit).

%% Rules for last('DURATION')

% 304 of 502 in training: "two [hours] a", "two [months] the"
learned(T, last('DURATION'), 0.606, 0.9) :- class(T, plural_unit).
% 442 of 1521 in training: "15 [years] .", "five [days] and"
learned(T, last('DURATION'), 0.291, 0.7) :- class(T, time_unit).
% 338 of 564 in training: "- [year]", "six [hours]"
learned(T, last('DURATION'), 0.599, 0.9) :- class(T, time_phrase_last), shape(T, x), prev(T, U),
    class(U, amount_rest).
% 297 of 4528 in training: "2 [hrs]", "two [months]"
learned(T, last('DURATION'), 0.066, 0.6) :- prev(T, U), class(U, amount).
% 37 of 2383 in training: "a [day]", "a [decade]"
learned(T, last('DURATION'), 0.016, 0.7) :- prev(T, U), word(U, a).
% 447 of 3687 in training: "one [day] .", "ten [years] ."
learned(T, last('DURATION'), 0.121, 0.3) :- class(T, time_phrase_last).
% 92 of 114 in training: "10 [min]", "twenty [minutes] over"
learned(T, last('DURATION'), 0.807, 1.1) :- class(T, short_unit), class(T, time_phrase_last),
    \+ class(T, time_phrase_first).
% 170 of 824 in training: "nine [hours]", "three [years]"
learned(T, last('DURATION'), 0.206, 0.7) :- prev(T, U), class(U, number_word).
% 281 of 4266 in training: "5 [mins]", "two [months]"
learned(T, last('DURATION'), 0.066, 0.3) :- prev(T, U), class(U, numeral).
% 50 of 57 in training: "14 [hour] flight", "five [hours] on"
learned(T, last('DURATION'), 0.877, 0.9) :- class(T, time_phrase_last), prefix(T, h),
    \+ class(T, time_phrase_first).
% 94 of 226 in training: "- [minute] call", "20 [mins] for"
learned(T, last('DURATION'), 0.416, 0.5) :- class(T, short_unit).
% 51 of 61 in training: "130 million [years] .", "52 - [week] high"
learned(T, last('DURATION'), 0.836, 0.4) :- class(T, time_unit), prev(T, U),
    class(U, amount_rest), prev(U, V), class(V, numeral), \+ (next(T, W), class(W, modifier)).
% 50 of 66 in training: "14 [hour] flight", "five [hours] on"
learned(T, last('DURATION'), 0.758, 0.5) :- class(T, time_phrase_last), prefix(T, h).
% 444 of 4091 in training: "a [decade] .", "a [week] that"
learned(T, last('DURATION'), 0.109, 0.1) :- class(T, time_word).
% 51 of 832 in training: "next four [years]", "this century [,]"
learned(T, last('DURATION'), 0.061, 0.2) :- prev(T, U), prev(U, V), class(V, relative).
% 61 of 85 in training: "five [minutes]", "three [hours]"
learned(T, last('DURATION'), 0.718, 0.3) :- class(T, short_unit), shape(T, x), prev(T, U),
    class(U, time_phrase_first).
% 54 of 93 in training: "27 - [year] Reuters", "hundreds of [years] ."
learned(T, last('DURATION'), 0.581, 0.2) :- class(T, time_unit), prev(T, U), prev(U, V),
    class(V, numeral), \+ (next(T, W), class(W, modifier)).
% 67 of 85 in training: "nine [months] of", "six [months] of"
learned(T, last('DURATION'), 0.788, 0.3) :- word(T, months).
% 49 of 1183 in training: "- [year]"
learned(T, last('DURATION'), 0.041, 0.2) :- prev(T, U), shape(U, -).
% 78 of 285 in training: "22 [months] .", "nine [months] ,"
learned(T, last('DURATION'), 0.274, 0.2) :- prefix(T, mon).
% 78 of 2711 in training: "30 [days] before", "a [day] after"
learned(T, last('DURATION'), 0.029, 0.1) :- prefix(T, d).
% 61 of 87 in training: "five [minutes]", "three [hours]"
learned(T, last('DURATION'), 0.701, 0.1) :- class(T, short_unit), prev(T, U),
    class(U, time_phrase_first).

%% Rules for begin('SET')

% 69 of 141 in training: "comes [every] 30", "held [every] September"
learned(T, begin('SET'), 0.489, 1.3) :- class(T, each), shape(T, x).
% 15 of 2062 in training: "on [Sunday] mornings", "place [twice] yearly"
learned(T, begin('SET'), 0.007, 1.4) :- class(T, time_phrase_first), \+ class(T, modifier).
% 12 of 26 in training: "tested [once] a", "therapy [once] a"
learned(T, begin('SET'), 0.462, 1.3) :- class(T, time_phrase_first), \+ class(T, time_related).
% 68 of 75 in training: "[Every] Saturday", "[every] couple"
learned(T, begin('SET'), 0.907, 0.9) :- class(T, each), next(T, U), class(U, time_phrase).
% 70 of 158 in training: "episode [every] tues", "held [every] September"
learned(T, begin('SET'), 0.443, 0.9) :- class(T, each).
% 11 of 1037 in training: "cream [twice] daily", "mirrored [once] a"
learned(T, begin('SET'), 0.011, 1.0) :- suffix(T, ce).
% 63 of 67 in training: "[Every] Saturday", "flashes [every] 15"
learned(T, begin('SET'), 0.94, 1.5) :- class(T, each), class(T, time_phrase_first).
% 4 of 16 in training: "[Sunday] mornings", "[weekday] evenings"
learned(T, begin('SET'), 0.25, 0.7) :- next(T, U), class(U, recurring_day).
% 7 of 38 in training: "mirrored [once] a", "tested [once] a"
learned(T, begin('SET'), 0.184, 0.8) :- word(T, once).
% 24 of 2203 in training: "[every] tues", "[most] mornings"
learned(T, begin('SET'), 0.011, 0.3) :- next(T, U), class(U, time_name).
% 59 of 60 in training: "[Every]", "flashes [every]"
learned(T, begin('SET'), 0.983, 0.5) :- class(T, each), class(T, time_phrase_first),
    \+ (prev(T, U), class(U, modifier)).
% 7 of 30 in training: "mirrored [once] a", "tested [once] a"
learned(T, begin('SET'), 0.233, 0.6) :- form(T, once).
% 4 of 17 in training: "cream [twice] daily", "run [twice] a"
learned(T, begin('SET'), 0.235, 0.3) :- word(T, twice).
% 45 of 50 in training: "[each] winter", "[every] summer"
learned(T, begin('SET'), 0.9, 0.1) :- class(T, each), next(T, U), class(U, time_word).

%% Rules for inside('SET')

% 64 of 6937 in training: "[8] hours", "[90] minutes"
learned(T, inside('SET'), 0.009, 0.5) :- next(T, U), class(U, time_phrase).
% 62 of 7091 in training: "every [8] hours", "every [90] minutes"
learned(T, inside('SET'), 0.009, 0.5) :- class(T, time_phrase).
% 66 of 25164 in training: "[every] 90", "[every] month"
learned(T, inside('SET'), 0.003, 0.4) :- next(T, U), class(U, time_related).
% 33 of 33 in training: "every [8]", "per [calendar]"
learned(T, inside('SET'), 1.0, 1.0) :- class(T, time_phrase), prev(T, U), class(U, each),
    \+ class(T, time_phrase_last).
% 33 of 158 in training: "every [8]", "per [calendar]"
learned(T, inside('SET'), 0.209, 1.0) :- prev(T, U), class(U, each).
% 5 of 158 in training: "of [each] month", "of [every] month"
learned(T, inside('SET'), 0.032, 1.1) :- class(T, each).
% 42 of 5235 in training: "[90] minutes .", "[a] year ."
learned(T, inside('SET'), 0.008, 0.5) :- next(T, U), next(U, V), shape(V, '.').
% 32 of 75 in training: "every [8]", "every [90]"
learned(T, inside('SET'), 0.427, 0.8) :- prev(T, U), word(U, every).
% 16 of 2458 in training: "once [a] week", "times [a] year"
learned(T, inside('SET'), 0.007, 0.4) :- word(T, U), memberchk(U, [a, every]).
% 12 of 2250 in training: "once [a] month", "once [a] week"
learned(T, inside('SET'), 0.005, 0.2) :- form(T, a).
% 59 of 26978 in training: "Monday [of] every", "roughly [every] 90"
learned(T, inside('SET'), 0.002, 0.1) :- class(T, time_related).
% 9 of 3687 in training: "of [every] month", "per [calendar] month"
learned(T, inside('SET'), 0.002, 0.1) :- class(T, time_phrase_first).
% 26 of 29 in training: "every [15]", "every [90]"
learned(T, inside('SET'), 0.897, 0.2) :- class(T, modifier), prev(T, U), word(U, every).

%% Rules for last('SET')

% 104 of 4091 in training: "5 [minutes] istg", "every [Thanksgiving] ."
learned(T, last('SET'), 0.025, 0.9) :- class(T, time_word).
% 73 of 5236 in training: "[week] .", "[weeks] ."
learned(T, last('SET'), 0.014, 0.8) :- next(T, U), shape(U, '.').
% 102 of 3687 in training: "5 [minutes] istg", "every [Thanksgiving] ."
learned(T, last('SET'), 0.028, 0.6) :- class(T, time_phrase_last).
% 17 of 2383 in training: "a [week]", "a [year]"
learned(T, last('SET'), 0.007, 0.6) :- prev(T, U), word(U, a).
% 4 of 16 in training: "Sunday [mornings] .", "weekday [evenings] ."
learned(T, last('SET'), 0.25, 0.6) :- class(T, recurring_day).
% 42 of 158 in training: "each [winter]", "every [summer]"
learned(T, last('SET'), 0.266, 0.5) :- prev(T, U), class(U, each).
% 72 of 1521 in training: "15 [seconds] .", "every [day] this"
learned(T, last('SET'), 0.047, 0.2) :- class(T, time_unit).
% 79 of 14777 in training: "[October] .", "[month] ."
learned(T, last('SET'), 0.005, 0.1) :- next(T, U), flag(U, punctuation).
% 31 of 152 in training: "every 8 [hours]", "per calendar [month]"
learned(T, last('SET'), 0.204, 0.4) :- prev(T, U), prev(U, V), class(V, each).
% 30 of 74 in training: "every 8 [hours]", "every 90 [minutes]"
learned(T, last('SET'), 0.405, 0.3) :- prev(T, U), prev(U, V), word(V, every).

%% Rules for single('SET')

% 11 of 21 in training: "a [weekly]", "almost [daily]"
learned(T, single('SET'), 0.524, 0.8) :- class(T, frequency), prev(T, U), class(U, modifier).
% 11 of 16 in training: "and [Saturdays] .", "works [weekends] at"
learned(T, single('SET'), 0.688, 1.3) :- class(T, recurring_day).
% 10 of 13 in training: "on [Fridays] .", "on [Tuesdays] and"
learned(T, single('SET'), 0.769, 0.6) :- suffix(T, days).

%% Rules for begin('TIME')

% 168 of 3687 in training: "after [2] a.m", "before [10:30] am"
learned(T, begin('TIME'), 0.046, 0.7) :- class(T, time_phrase_first).
% 50 of 77 in training: "[2:00] PM", "[9:30] a.m."
learned(T, begin('TIME'), 0.649, 1.2) :- next(T, U), class(U, meridiem).
% 84 of 4091 in training: ", [Apr] 24", "at [21:00] cet"
learned(T, begin('TIME'), 0.021, 0.3) :- class(T, time_word).
% 169 of 7091 in training: "by [9] am", "free [3pm] Thursday"
learned(T, begin('TIME'), 0.024, 0.2) :- class(T, time_phrase).
% 42 of 600 in training: "at [23:59]", "at [six]"
learned(T, begin('TIME'), 0.07, 0.4) :- prev(T, U), word(U, at).
% 15 of 430 in training: "landfall [late] Wednesday", "or [late] Tuesday"
learned(T, begin('TIME'), 0.035, 0.7) :- class(T, part).
% 13 of 34 in training: "at [21:00] cet", "before [10:30] am"
learned(T, begin('TIME'), 0.382, 0.6) :- shape(T, 'dd:dd').
% 30 of 37 in training: "[6:45] a.m.", "[9] p.m."
learned(T, begin('TIME'), 0.811, 0.3) :- next(T, U), shape(U, 'x.x.').
% 5 of 38 in training: "at [noon] Saturday", "than [COB] Friday"
learned(T, begin('TIME'), 0.132, 0.7) :- class(T, day_part), \+ class(T, time_phrase_last).
% 12 of 556 in training: "[late] Tuesday", "[late] Wednesday"
learned(T, begin('TIME'), 0.022, 0.4) :- next(T, U), class(U, weekday).
% 39 of 82 in training: "at [23:59]", "at [six]"
learned(T, begin('TIME'), 0.476, 0.2) :- class(T, time_phrase_first), prev(T, U), word(U, at).
% 12 of 598 in training: "[late] Tuesday", "[late] Wednesday"
learned(T, begin('TIME'), 0.02, 0.2) :- next(T, U), suffix(U, day).
% 29 of 117 in training: "at [4:18] PM", "at [7:30] p.m."
learned(T, begin('TIME'), 0.248, 0.3) :- class(T, clock).
% 14 of 17 in training: "[10] p.m.", "[3] p.m."
learned(T, begin('TIME'), 0.824, 0.1) :- next(T, U), word(U, 'p.m.').
% 5 of 155 in training: "at [noon] Saturday", "than [COB] Friday"
learned(T, begin('TIME'), 0.032, 0.1) :- class(T, day_part).

%% Rules for inside('TIME')

% 99 of 6937 in training: "[Tuesday] afternoon", "[and] ten"
learned(T, inside('TIME'), 0.014, 0.8) :- next(T, U), class(U, time_phrase).
% 97 of 7091 in training: "and [ten] minutes", "late [Tuesday] afternoon"
learned(T, inside('TIME'), 0.014, 0.7) :- class(T, time_phrase).
% 100 of 6987 in training: "Apr [24]", "ten [minutes]"
learned(T, inside('TIME'), 0.014, 0.7) :- prev(T, U), class(U, time_phrase).
% 17 of 55 in training: "11 [,] 2024 9:42", "of [29] June 1613"
learned(T, inside('TIME'), 0.309, 1.2) :- class(T, time_phrase), prev(T, U),
    class(U, time_phrase), next(T, V), next(V, W), class(W, time_name),
    \+ class(U, time_phrase_first).
% 101 of 25164 in training: "[24] 10:00", "[ten] minutes"
learned(T, inside('TIME'), 0.004, 0.4) :- next(T, U), class(U, time_related).
% 53 of 4091 in training: ", [Tue] April", "late [Tuesday] afternoon"
learned(T, inside('TIME'), 0.013, 0.7) :- class(T, time_word).
% 18 of 82 in training: "11 [,] 2024 9:42", "night [of] 20 June"
learned(T, inside('TIME'), 0.22, 1.0) :- prev(T, U), class(U, time_phrase), next(T, V),
    next(V, W), class(W, time_name), \+ class(U, time_phrase_first).
% 10 of 586 in training: "[EST] , Nov.", "[of] 20 June"
learned(T, inside('TIME'), 0.017, 1.2) :- next(T, U), next(U, V), class(V, month).
% 6 of 228 in training: "Apr [24] 10:00", "of [14] November"
learned(T, inside('TIME'), 0.026, 1.0) :- suffix(T, '4').
% 7 of 226 in training: "early [hours] of", "ten [minutes] later"
learned(T, inside('TIME'), 0.031, 1.4) :- class(T, short_unit).
% 7 of 145 in training: "early [hours] of", "ten [minutes] later"
learned(T, inside('TIME'), 0.048, 1.0) :- class(T, short_unit), \+ class(T, modifier).
% 52 of 5786 in training: ", 2024 [1:00]", "hour and [ten]"
learned(T, inside('TIME'), 0.009, 0.2) :- prev(T, U), prev(U, V), class(V, time_phrase).
% 12 of 1202 in training: ", [14] Nov", "April [9] ,"
learned(T, inside('TIME'), 0.01, 0.5) :- class(T, day_number).
% 9 of 639 in training: ", [14] Nov", "of [29] June"
learned(T, inside('TIME'), 0.014, 0.6) :- class(T, day_number), shape(T, dd),
    \+ class(T, time_phrase_first).
% 14 of 154 in training: "[Tuesday] afternoon", "[the] afternoon"
learned(T, inside('TIME'), 0.091, 0.6) :- next(T, U), class(U, day_part).
% 7 of 23 in training: "AM [EDT] ,", "p.m. [EST] ,"
learned(T, inside('TIME'), 0.304, 0.8) :- class(T, zone).
% 12 of 594 in training: "at 6 [a.m.]", "at 7 [a.m.]"
learned(T, inside('TIME'), 0.02, 0.7) :- prev(T, U), prev(U, V), word(V, at).
% 97 of 26831 in training: "10:30 [am]", "a.m. [local]"
learned(T, inside('TIME'), 0.004, 0.1) :- prev(T, U), class(U, time_related).
% 42 of 3986 in training: "10:30 [am]", "EDT [,]"
learned(T, inside('TIME'), 0.011, 0.2) :- prev(T, U), class(U, time_word).
% 12 of 1176 in training: "March [11] ,", "of [29] June"
learned(T, inside('TIME'), 0.01, 0.5) :- shape(T, U), memberchk(U, ['d:dd', dd]).
% 6 of 138 in training: ", [Nov.] 6", "14 [November] 1940"
learned(T, inside('TIME'), 0.043, 0.5) :- class(T, time_word), prefix(T, n).
% 5 of 155 in training: "the [evening] of", "the [night] of"
learned(T, inside('TIME'), 0.032, 0.5) :- class(T, day_part).
% 12 of 95 in training: "hour [and] ten", "night [of] 14"
learned(T, inside('TIME'), 0.126, 0.4) :- prev(T, U), class(U, time_word), next(T, V),
    class(V, amount).
% 13 of 831 in training: "in [the] afternoon", "late [Tuesday] afternoon"
learned(T, inside('TIME'), 0.016, 0.3) :- class(T, time_phrase), prefix(T, t),
    \+ class(T, time_phrase_last).
% 4 of 622 in training: ", [Nov.] 6", "14 [November] 1940"
learned(T, inside('TIME'), 0.006, 0.3) :- prefix(T, no).
% 9 of 1012 in training: ", [14] Nov", "of [29] June"
learned(T, inside('TIME'), 0.009, 0.2) :- shape(T, dd), \+ class(T, time_phrase_first).
% 24 of 2990 in training: "March 11 [,]", "Tue April [9]"
learned(T, inside('TIME'), 0.008, 0.1) :- prev(T, U), prev(U, V), class(V, time_word).
% 17 of 448 in training: "10:42 AM [EDT] , Tue", "Tue , [14] Nov 2023"
learned(T, inside('TIME'), 0.038, 0.1) :- prev(T, U), prev(U, V), class(V, time_related),
    next(T, W), next(W, X), class(X, time_name).
% 14 of 77 in training: "6 [a.m.] ten", "6:00 [a.m.] PT"
learned(T, inside('TIME'), 0.182, 0.1) :- class(T, meridiem).

%% Rules for last('TIME')

% 71 of 5236 in training: "[NIGHT] .", "[tomorrow] ."
learned(T, last('TIME'), 0.014, 0.9) :- next(T, U), shape(U, '.').
% 168 of 3687 in training: "2 [a.m]", "9:42 [AM]"
learned(T, last('TIME'), 0.046, 0.4) :- class(T, time_phrase_last).
% 16 of 570 in training: "3pm [Thursday] to", "early [Thursday] ."
learned(T, last('TIME'), 0.028, 1.2) :- class(T, weekday).
% 169 of 7091 in training: "9 [am] fyi", "am [EST] ."
learned(T, last('TIME'), 0.024, 0.3) :- class(T, time_phrase).
% 33 of 45 in training: "[afternoon] .", "[morning] ."
learned(T, last('TIME'), 0.733, 1.0) :- class(T, day_part), class(T, usually_lower_case),
    next(T, U), shape(U, '.').
% 64 of 155 in training: "Friday [night] .", "Tuesday [afternoon]"
learned(T, last('TIME'), 0.413, 0.4) :- class(T, day_part).
% 43 of 291 in training: "Friday [night] .", "yesterday [afternoon] ."
learned(T, last('TIME'), 0.148, 0.6) :- class(T, time_related), prev(T, U), class(U, time_word),
    next(T, V), shape(V, '.').
% 40 of 77 in training: "3 [pm] ?", "6:45 [a.m.] with"
learned(T, last('TIME'), 0.519, 1.0) :- class(T, meridiem).
% 18 of 611 in training: "late [Wednesday] or", "midnight [Friday] ."
learned(T, last('TIME'), 0.029, 0.9) :- suffix(T, day).
% 38 of 54 in training: "[AM] and", "[a.m.] with"
learned(T, last('TIME'), 0.704, 0.8) :- class(T, meridiem),
    \+ (next(T, U), class(U, time_related)).
% 6 of 220 in training: "min [ago]", "minutes [later]"
learned(T, last('TIME'), 0.027, 1.6) :- prev(T, U), class(U, short_unit).
% 33 of 49 in training: "[afternoon] .", "[morning] ."
learned(T, last('TIME'), 0.673, 0.5) :- class(T, day_part), next(T, U), shape(U, '.').
% 10 of 14 in training: "2023-10-02 [07:14:55]", "about [4.30pm] ."
learned(T, last('TIME'), 0.714, 1.3) :- class(T, clock), \+ class(T, time_phrase_first).
% 30 of 221 in training: "Friday [morning] .", "Tuesday [evening] ."
learned(T, last('TIME'), 0.136, 0.5) :- suffix(T, ning).
% 13 of 23 in training: "12:33 [CEST] .", "PM [PT] /"
learned(T, last('TIME'), 0.565, 0.9) :- class(T, zone).
% 43 of 368 in training: "Friday [night] .", "yesterday [afternoon] ."
learned(T, last('TIME'), 0.117, 0.3) :- prev(T, U), class(U, time_word), next(T, V),
    shape(V, '.').
% 23 of 35 in training: "Friday [morning] ,", "this [morning] running"
learned(T, last('TIME'), 0.657, 0.3) :- form(T, morning).
% 34 of 48 in training: "Monday [morning] or", "yesterday [morning] ."
learned(T, last('TIME'), 0.708, 0.3) :- word(T, U), memberchk(U, [afternoon, morning]).
% 41 of 2249 in training: "COB [Friday] .", "early [Monday] ."
learned(T, last('TIME'), 0.018, 0.2) :- class(T, time_name).
% 12 of 117 in training: "- [0800]", "about [4.30pm] ."
learned(T, last('TIME'), 0.103, 0.5) :- class(T, clock).
% 95 of 3986 in training: "Tuesday [afternoon]", "fri [nite]"
learned(T, last('TIME'), 0.024, 0.1) :- prev(T, U), class(U, time_word).
% 32 of 63 in training: "[BST]", "[p.m.]"
learned(T, last('TIME'), 0.508, 0.1) :- class(T, time_phrase), ends_sentence(T),
    \+ class(T, time_phrase_first).
% 20 of 1496 in training: "2:47 [am]", "9:42 [AM]"
learned(T, last('TIME'), 0.013, 0.1) :- suffix(T, m).
% 11 of 273 in training: "this [morning]"
learned(T, last('TIME'), 0.04, 0.1) :- prev(T, U), word(U, this).

%% Rules for single('TIME')

% 19 of 728 in training: "blocked [2] -", "to [5] is"
learned(T, single('TIME'), 0.026, 0.5) :- class(T, day_number), \+ class(T, time_phrase).
% 18 of 19 in training: "by [eod] if", "til [noon]"
learned(T, single('TIME'), 0.947, 0.9) :- class(T, day_part), prev(T, U), class(U, preposition),
    \+ (next(T, V), class(V, time_word)).
% 13 of 518 in training: "by [10]", "by [lunchtime]"
learned(T, single('TIME'), 0.025, 0.5) :- prev(T, U), word(U, by).
% 14 of 480 in training: "between [1] and", "to [5] is"
learned(T, single('TIME'), 0.029, 0.3) :- shape(T, d).
% 18 of 22 in training: "by [eod]", "til [noon]"
learned(T, single('TIME'), 0.818, 0.4) :- class(T, day_part), prev(T, U), class(U, preposition).
% 6 of 10 in training: "Hanukkah [tonight] .", "[Tonight] I"
learned(T, single('TIME'), 0.6, 0.3) :- word(T, tonight).
% 18 of 32 in training: "at [7pm] like", "to [2am] on"
learned(T, single('TIME'), 0.562, 0.5) :- class(T, time_phrase_last), shape(T, dx).
% 19 of 1202 in training: "blocked [2] -", "to [5] is"
learned(T, single('TIME'), 0.016, 0.1) :- class(T, day_number).
% 22 of 48 in training: "by [eod]", "til [noon]"
learned(T, single('TIME'), 0.458, 0.2) :- class(T, day_part),
    \+ (prev(T, U), class(U, time_phrase)).
% 20 of 3630 in training: "at [10] then", "between [1] and"
learned(T, single('TIME'), 0.006, 0.1) :- class(T, amount), \+ class(T, time_phrase).

%% Rules for opens('DATE')

% 2068 of 3687 in training: "in [July] ,", "in [the] 5th"
learned(T, opens('DATE'), 0.561, 0.4) :- class(T, time_phrase_first).
% 862 of 1043 in training: "[Friday] 's", "in [Sept.]"
learned(T, opens('DATE'), 0.826, 0.7) :- class(T, time_phrase_first), flag(T, initial_cap).
% 258 of 309 in training: "; [last] Monday", "for [next] Wednesday"
learned(T, opens('DATE'), 0.835, 1.2) :- class(T, relative), class(T, time_phrase_first).
% 425 of 637 in training: "'s [third] -", "in [the] late"
learned(T, opens('DATE'), 0.667, 0.7) :- class(T, time_phrase_first), prefix(T, th).
% 398 of 570 in training: "8 [Thursday] amid", "Iran [Saturday] condemned"
learned(T, opens('DATE'), 0.698, 0.5) :- class(T, weekday).
% 180 of 362 in training: "'s [1989] operating", "in [1983] ,"
learned(T, opens('DATE'), 0.497, 0.6) :- prefix(T, U), memberchk(U, ['19', oc]).
% 173 of 321 in training: "in [1955]", "in [1985]"
learned(T, opens('DATE'), 0.539, 0.5) :- flag(T, all_digits), prev(T, U), class(U, preposition).
% 394 of 2543 in training: "In [September]", "in [December]"
learned(T, opens('DATE'), 0.155, 0.3) :- prev(T, U), word(U, V), memberchk(V, [in, into, since]).
% 20 of 83 in training: "its [current] site", "the [current] weakness"
learned(T, opens('DATE'), 0.241, 1.0) :- class(T, vague_time), \+ class(T, time_phrase_last).
% 166 of 4410 in training: "ended [July]", "promised [two]"
learned(T, opens('DATE'), 0.038, 0.4) :- prev(T, U), suffix(U, V), memberchk(V, [ed, to]).
% 137 of 170 in training: "'s [1989] operating", "in [1979] ."
learned(T, opens('DATE'), 0.806, 0.3) :- class(T, time_phrase_first), prefix(T, '19').
% 550 of 652 in training: "On [Friday]", "on [Christmas]"
learned(T, opens('DATE'), 0.844, 0.4) :- class(T, time_name), prev(T, U), class(U, preposition).
% 56 of 102 in training: "predicting [1990] BellSouth", "the [1992] protests"
learned(T, opens('DATE'), 0.549, 0.6) :- prefix(T, '199').
% 477 of 529 in training: "officials [Wednesday] that", "signed [yesterday] ,"
learned(T, opens('DATE'), 0.902, 0.3) :- class(T, time_phrase_first), suffix(T, day).
% 285 of 1286 in training: "by [Oct.]", "by [next]"
learned(T, opens('DATE'), 0.222, 0.4) :- prev(T, U), word(U, V), memberchk(V, [by, on]).
% 36 of 216 in training: "[the] end", "[the] weekend"
learned(T, opens('DATE'), 0.167, 0.5) :- next(T, U), class(U, time_related), suffix(U, nd).
% 154 of 164 in training: "as [Tuesday] ,", "on [Wednesday] ."
learned(T, opens('DATE'), 0.939, 0.7) :- class(T, time_phrase_first), suffix(T, sday).
% 62 of 253 in training: "[early] next week", "[the] latest quarter"
learned(T, opens('DATE'), 0.245, 0.3) :- next(T, U), class(U, relative), next(U, V),
    class(V, singular_unit).
% 33 of 301 in training: "1984 – [85]", "1987 covers [Jan]"
learned(T, opens('DATE'), 0.11, 0.7) :- prev(T, U), prev(U, V), class(V, year).
% 86 of 117 in training: "announced [Wednesday] that", "by [Oct.] 31"
learned(T, opens('DATE'), 0.735, 0.6) :- prefix(T, U), memberchk(U, [oct, wed]).
% 13 of 334 in training: "between [350] and", "in [164] BCE"
learned(T, opens('DATE'), 0.039, 0.4) :- shape(T, ddd).
% 323 of 390 in training: "by [Nov.]", "in [July]"
learned(T, opens('DATE'), 0.828, 0.2) :- class(T, month), flag(T, initial_cap), prev(T, U),
    shape(U, x).
% 125 of 145 in training: "on [Friday] ,", "trading [Friday] ,"
learned(T, opens('DATE'), 0.862, 0.4) :- word(T, friday).
% 33 of 328 in training: "1984 – [85]", "1987 covers [Jan]"
learned(T, opens('DATE'), 0.101, 0.5) :- prev(T, U), prev(U, V), shape(V, dddd).
% 52 of 54 in training: "aides [Wednesday] in", "around [Wednesday] 's"
learned(T, opens('DATE'), 0.963, 0.7) :- class(T, time_phrase_first), prefix(T, wed).
% 8 of 410 in training: "his [1990]", "his [first]"
learned(T, opens('DATE'), 0.02, 0.4) :- prev(T, U), word(U, his).
% 41 of 89 in training: "12 – [16]", "1979 and [1984]"
learned(T, opens('DATE'), 0.461, 0.3) :- flag(T, all_digits), prev(T, U), prev(U, V),
    class(V, time_phrase_last).
% 125 of 149 in training: "on [Friday] ,", "trading [Friday] ,"
learned(T, opens('DATE'), 0.839, 0.3) :- suffix(T, iday).
% 15 of 30 in training: "[the] latest"
learned(T, opens('DATE'), 0.5, 0.7) :- next(T, U), word(U, latest).
% 331 of 479 in training: "from [May]", "in [June]"
learned(T, opens('DATE'), 0.691, 0.1) :- class(T, month), prev(T, U), shape(U, x).
% 40 of 82 in training: "[next] month", "[this] month"
learned(T, opens('DATE'), 0.488, 0.2) :- next(T, U), suffix(U, nth).
% 10 of 19 in training: "his [current] position", "the [current] weakness"
learned(T, opens('DATE'), 0.526, 0.2) :- word(T, current), \+ class(T, time_phrase).
% 41 of 43 in training: "debentures [next] year", "gym [next] week"
learned(T, opens('DATE'), 0.953, 0.2) :- class(T, time_phrase_first), word(T, next).
% 223 of 414 in training: "from [Oct.] 13", "on [Jul] 2"
learned(T, opens('DATE'), 0.539, 0.1) :- class(T, time_phrase), prev(T, U),
    class(U, usually_lower_case), next(T, V), class(V, amount).
% 10 of 13 in training: "for [3Q24] is", "for [FY25] is"
learned(T, opens('DATE'), 0.769, 0.2) :- class(T, fiscal_period).
% 184 of 194 in training: "in [1984]", "in [1985]"
learned(T, opens('DATE'), 0.948, 0.1) :- class(T, time_word), prev(T, U), word(U, in).
% 53 of 471 in training: "conference [yesterday]", "since [mid]"
learned(T, opens('DATE'), 0.113, 0.1) :- prev(T, U), suffix(U, nce).
% 33 of 155 in training: "[1977] , 1979", "[Thursday] , Jan."
learned(T, opens('DATE'), 0.213, 0.1) :- next(T, U), flag(U, punctuation), next(U, V),
    class(V, time_name).
% 33 of 89 in training: "[last] fall", "[this] winter"
learned(T, opens('DATE'), 0.371, 0.1) :- next(T, U), class(U, season).

%% Rules for closes('DATE')

% 2110 of 3687 in training: "432 [BCE] .", "next [year] ."
learned(T, closes('DATE'), 0.572, 0.3) :- class(T, time_phrase_last).
% 466 of 556 in training: "Aug [12] –", "March [31] ."
learned(T, closes('DATE'), 0.838, 0.9) :- class(T, time_phrase_last), \+ class(T, time_word).
% 19 of 46 in training: "his [current] wife", "of [current] market"
learned(T, closes('DATE'), 0.413, 1.8) :- class(T, vague_time), \+ class(T, time_phrase).
% 144 of 175 in training: "more [today] .", "shift [tmrw] ?"
learned(T, closes('DATE'), 0.823, 1.1) :- class(T, relative_day).
% 46 of 102 in training: "the ['70s] fills", "the [1956] uprising"
learned(T, closes('DATE'), 0.451, 1.4) :- flag(T, has_digit), prev(T, U), word(U, the),
    \+ (next(T, V), class(V, time_related)).
% 1174 of 2249 in training: ", [2022]", "in [1988] ."
learned(T, closes('DATE'), 0.522, 0.3) :- class(T, time_name).
% 126 of 5156 in training: "the [2030s]", "the [recent]"
learned(T, closes('DATE'), 0.024, 0.7) :- prev(T, U), shape(U, x), word(U, the).
% 318 of 367 in training: "on [Tuesday]", "to [Thursday]"
learned(T, closes('DATE'), 0.866, 0.7) :- class(T, time_phrase_last), class(T, weekday),
    \+ (prev(T, U), class(U, time_related)).
% 392 of 5107 in training: "[Friday] ,", "[night] ,"
learned(T, closes('DATE'), 0.077, 0.6) :- next(T, U), shape(U, ','), \+ class(U, time_phrase).
% 192 of 2488 in training: "in [April]", "in [September]"
learned(T, closes('DATE'), 0.077, 0.6) :- prev(T, U), word(U, V), memberchk(V, [in, years]).
% 140 of 179 in training: "ago [quarter] .", "third [quarter] declined"
learned(T, closes('DATE'), 0.782, 0.8) :- word(T, U), memberchk(U, [bc, quarter]).
% 171 of 205 in training: "in [August] .", "in [September] ,"
learned(T, closes('DATE'), 0.834, 0.6) :- class(T, month), class(T, time_phrase_last),
    flag(T, initial_cap).
% 439 of 461 in training: "`` [Today] is", "trading [yesterday] in"
learned(T, closes('DATE'), 0.952, 0.6) :- class(T, time_phrase_first), class(T, time_phrase_last),
    suffix(T, day).
% 24 of 1006 in training: "[month] that only", "[weekend] became more"
learned(T, closes('DATE'), 0.024, 1.1) :- next(T, U), next(U, V), class(V, approximator).
% 155 of 191 in training: "in [1984]", "in [September]"
learned(T, closes('DATE'), 0.812, 0.8) :- class(T, time_name), prev(T, U), word(U, in).
% 53 of 213 in training: "Copyright [2021] Larkfield", "Oct. [31] at"
learned(T, closes('DATE'), 0.249, 0.6) :- suffix(T, '1').
% 144 of 166 in training: "more [today] .", "shift [tmrw] ?"
learned(T, closes('DATE'), 0.867, 0.3) :- class(T, relative_day), class(T, time_phrase_last).
% 20 of 23 in training: "432 [BCE] .", "446 [BC] ."
learned(T, closes('DATE'), 0.87, 1.5) :- class(T, era).
% 391 of 570 in training: "announced [Friday] .", "on [Monday] to"
learned(T, closes('DATE'), 0.686, 0.2) :- class(T, weekday).
% 366 of 19625 in training: "[now] become a", "[yesterday] , the"
learned(T, closes('DATE'), 0.019, 0.1) :- next(T, U), next(U, V), class(V, modifier).
% 197 of 305 in training: "last [December]", "next [month]"
learned(T, closes('DATE'), 0.646, 0.4) :- prev(T, U), word(U, V), memberchk(V, [last, next]).
% 245 of 271 in training: "this [year]"
learned(T, closes('DATE'), 0.904, 0.3) :- class(T, singular_unit), shape(T, x), prev(T, U),
    class(U, relative).
% 40 of 376 in training: "[Fitr] .", "[back] ."
learned(T, closes('DATE'), 0.106, 0.3) :- class(T, time_related), next(T, U), shape(U, '.'),
    \+ class(T, time_phrase).
% 10 of 13 in training: "for [FY25] is", "the [Q2] target"
learned(T, closes('DATE'), 0.769, 1.4) :- class(T, fiscal_period).
% 228 of 284 in training: "In [January] ,", "announcement [yesterday] ,"
learned(T, closes('DATE'), 0.803, 0.5) :- suffix(T, U), memberchk(U, [iday, rday, uary]).
% 55 of 309 in training: "April [1452] –", "and [1992] ."
learned(T, closes('DATE'), 0.178, 0.4) :- suffix(T, '2').
% 332 of 853 in training: "last [December]", "last [Thurs.]"
learned(T, closes('DATE'), 0.389, 0.2) :- prev(T, U), class(U, relative).
% 158 of 879 in training: "next [century]", "next [year]"
learned(T, closes('DATE'), 0.18, 0.3) :- prev(T, U), suffix(U, V), memberchk(V, [is, xt]).
% 53 of 193 in training: "Copyright [2021] Larkfield", "Oct. [31] at"
learned(T, closes('DATE'), 0.275, 0.3) :- class(T, time_related), suffix(T, '1').
% 669 of 824 in training: "[1990] .", "[Day] ."
learned(T, closes('DATE'), 0.812, 0.1) :- class(T, time_name), next(T, U), flag(U, punctuation).
% 44 of 1413 in training: "his [1990] Anheuser", "of [1990] ."
learned(T, closes('DATE'), 0.031, 0.3) :- suffix(T, U), memberchk(U, ['90', nt]).
% 21 of 1171 in training: "the [recent] sale", "then [current] market"
learned(T, closes('DATE'), 0.018, 0.3) :- class(T, usually_lower_case), suffix(T, nt).
% 635 of 3693 in training: "the [1830s] but", "through [1990] ."
learned(T, closes('DATE'), 0.172, 0.1) :- flag(T, has_digit).
% 10 of 14 in training: "On [3/4/21] 10:02", "due [2024-03-15] ,"
learned(T, closes('DATE'), 0.714, 0.6) :- class(T, numeric_date).
% 12 of 158 in training: "[1750] )", "[1906] )"
learned(T, closes('DATE'), 0.076, 0.5) :- next(T, U), shape(U, ')').
% 23 of 24 in training: "the [1400s] .", "the [1960s] ,"
learned(T, closes('DATE'), 0.958, 0.4) :- shape(T, ddddx).
% 123 of 3539 in training: "[today] to", "[week] that"
learned(T, closes('DATE'), 0.035, 0.2) :- next(T, U), word(U, V), memberchk(V, [that, to]).
% 6 of 33 in training: "a [recent] SEC", "about [recent] declines"
learned(T, closes('DATE'), 0.182, 0.5) :- word(T, recent).
% 31 of 569 in training: "[06/04/2025] at", "[1990] at"
learned(T, closes('DATE'), 0.054, 0.4) :- next(T, U), word(U, at).
% 487 of 611 in training: "Late [Monday] ,", "signed [yesterday] ,"
learned(T, closes('DATE'), 0.797, 0.1) :- suffix(T, day).
% 173 of 520 in training: "- [November] .", "in [August] ."
learned(T, closes('DATE'), 0.333, 0.1) :- class(T, month), flag(T, initial_cap).
% 91 of 148 in training: "Nov. [25] while", "Oct. [24] for"
learned(T, closes('DATE'), 0.615, 0.2) :- prefix(T, '2'), prev(T, U), class(U, time_related),
    \+ (next(T, V), class(V, time_phrase)).
% 481 of 526 in training: "Exchange [yesterday] ,", "home [Monday] ."
learned(T, closes('DATE'), 0.914, 0.1) :- class(T, time_phrase_last), suffix(T, day).
% 143 of 163 in training: "PM [today]", "[Yesterday]"
learned(T, closes('DATE'), 0.877, 0.1) :- class(T, relative_day), class(T, time_phrase_last),
    \+ (prev(T, U), class(U, time_phrase_last)).
% 40 of 91 in training: "third - [quarter]"
learned(T, closes('DATE'), 0.44, 0.2) :- prev(T, U), prev(U, V), word(V, third).
% 6 of 6 in training: ": [07/14/1961]", "on [11/28/2023] and"
learned(T, closes('DATE'), 1.0, 0.3) :- symbols(T, //).
% 154 of 234 in training: "in [February] for", "reported [Friday] ."
learned(T, closes('DATE'), 0.658, 0.1) :- class(T, time_name), prefix(T, f).
% 37 of 856 in training: "meet [future] medical", "the [recent] closing"
learned(T, closes('DATE'), 0.043, 0.1) :- class(T, relative).
% 69 of 104 in training: "last [week] launched", "next [week] 's"
learned(T, closes('DATE'), 0.663, 0.1) :- form(T, week).
% 59 of 900 in training: "[Thursday] that", "[Wednesday] that"
learned(T, closes('DATE'), 0.066, 0.1) :- next(T, U), suffix(U, hat).
% 15 of 26 in training: "from [1989]", "from [2007]"
learned(T, closes('DATE'), 0.577, 0.1) :- class(T, time_name), prev(T, U), word(U, from).

%% Rules for within('DATE')

% 1600 of 2249 in training: ", [1990] .", ", [2020] ."
learned(T, within('DATE'), 0.711, 0.6) :- class(T, time_name).
% 4042 of 7091 in training: "November [1918] .", "this [year] alone"
learned(T, within('DATE'), 0.57, 0.2) :- class(T, time_phrase).
% 2110 of 3687 in training: "a [recent] SEC", "sea [millions] of"
learned(T, within('DATE'), 0.572, 0.3) :- class(T, time_phrase_first).
% 1031 of 1266 in training: "lunch [Tuesday] .", "of [July] ,"
learned(T, within('DATE'), 0.814, 0.6) :- class(T, time_word), flag(T, initial_cap).
% 399 of 510 in training: "['s] Day", "[January] 1998"
learned(T, within('DATE'), 0.782, 0.9) :- next(T, U), class(U, time_name),
    \+ class(U, time_phrase_first).
% 16 of 67 in training: "03 [/] 2027", "3 [/] 15"
learned(T, within('DATE'), 0.239, 1.8) :- shape(T, /).
% 143 of 243 in training: "the [future] ,", "they [now] have"
learned(T, within('DATE'), 0.588, 1.1) :- class(T, vague_time).
% 44 of 69 in training: "August [5th] ,", "and [11th] centuries"
learned(T, within('DATE'), 0.638, 2.0) :- class(T, ordinal), flag(T, has_digit).
% 133 of 173 in training: "2nd [April]", "third [-]"
learned(T, within('DATE'), 0.769, 1.4) :- prev(T, U), class(U, ordinal), class(U, time_phrase).
% 443 of 1978 in training: "- [earlier] results", "century [BC] ."
learned(T, within('DATE'), 0.224, 0.8) :- word(T, U), memberchk(U, ['\'s', '10', '12', '1519',
    '1988', '1996', ago, bc, earlier, full, month, nearly, next, then, tmrw, tomorrow, weekend,
    yesterday]).
% 350 of 467 in training: "June [1989] .", "The [1906] earthquake"
learned(T, within('DATE'), 0.749, 0.6) :- class(T, year).
% 95 of 99 in training: "Memorial [Day] and", "happy [halloween] 🎃"
learned(T, within('DATE'), 0.96, 2.2) :- class(T, holiday).
% 146 of 184 in training: "[century] later", "[year] ago"
learned(T, within('DATE'), 0.793, 1.1) :- next(T, U), class(U, shift),
    \+ class(U, time_phrase_first).
% 144 of 175 in training: "more [today] .", "shift [tmrw] ?"
learned(T, within('DATE'), 0.823, 0.8) :- class(T, relative_day).
% 284 of 362 in training: ", [1992] ,", "for [Oct] 3rd"
learned(T, within('DATE'), 0.785, 0.9) :- prefix(T, U), memberchk(U, ['19', oc]).
% 141 of 429 in training: "earlier [third]", "end [of]"
learned(T, within('DATE'), 0.329, 0.9) :- prev(T, U), class(U, part).
% 177 of 557 in training: "[-] earlier", "[years] ago"
learned(T, within('DATE'), 0.318, 0.9) :- next(T, U), class(U, offset),
    \+ class(U, time_phrase_first).
% 387 of 856 in training: "expected [next] month", "performance [this] year"
learned(T, within('DATE'), 0.452, 0.6) :- class(T, relative).
% 92 of 101 in training: "[21,000] years ago", "[a] year ago"
learned(T, within('DATE'), 0.911, 1.6) :- next(T, U), next(U, V), word(V, ago).
% 476 of 520 in training: "- [November] .", "12 [May] ,"
learned(T, within('DATE'), 0.915, 1.1) :- class(T, month), flag(T, initial_cap).
% 585 of 1019 in training: "next [month] ,", "the [year] ."
learned(T, within('DATE'), 0.574, 0.5) :- class(T, singular_unit).
% 14 of 23 in training: "the [current] weakness", "the [current] year"
learned(T, within('DATE'), 0.609, 1.6) :- word(T, current).
% 157 of 398 in training: "reported [third] -", "the [19th] century"
learned(T, within('DATE'), 0.394, 0.7) :- class(T, ordinal).
% 5 of 18 in training: "it [soon] will", "may [soon] seek"
learned(T, within('DATE'), 0.278, 3.1) :- word(T, soon).
% 12 of 21 in training: "[/] 15", "[/] 31"
learned(T, within('DATE'), 0.571, 1.1) :- shape(T, /), next(T, U), shape(U, dd).
% 562 of 1012 in training: "[next] month", "[the] year"
learned(T, within('DATE'), 0.555, 0.4) :- next(T, U), class(U, singular_unit).
% 529 of 1193 in training: "in [1582] .", "on [Dec.] 31"
learned(T, within('DATE'), 0.443, 0.4) :- shape(T, U), memberchk(U, ['Xx.', dddd, ddddx]).
% 29 of 133 in training: "into [the]", "nineteen [seventy]"
learned(T, within('DATE'), 0.218, 1.8) :- prev(T, U), word(U, V), memberchk(V, [into, latest,
    nineteen]).
% 13 of 16 in training: "[1990] invasion", "[4.54] billion"
learned(T, within('DATE'), 0.812, 1.7) :- class(T, time_phrase), next(T, U), suffix(U, ion).
% 484 of 650 in training: "ended [Oct.] 31", "on [Aug.] 12"
learned(T, within('DATE'), 0.745, 0.6) :- class(T, month).
% 142 of 179 in training: "[-] quarter", "[third] quarter"
learned(T, within('DATE'), 0.793, 0.9) :- next(T, U), word(U, V), memberchk(V, [bc, quarter]).
% 106 of 229 in training: "6:15 [tomorrow]", "Dec. [15] ."
learned(T, within('DATE'), 0.463, 0.6) :- form(T, U), memberchk(U, ['15', '23', nearly, now, rn,
    tomorrow]).
% 144 of 166 in training: "more [today] .", "shift [tmrw] ?"
learned(T, within('DATE'), 0.867, 0.6) :- class(T, relative_day), class(T, time_phrase_last).
% 163 of 399 in training: "the [3rd] of", "until [mid] -"
learned(T, within('DATE'), 0.409, 0.8) :- class(T, time_related), suffix(T, d).
% 98 of 403 in training: "[the] end", "[the] mid"
learned(T, within('DATE'), 0.243, 0.5) :- next(T, U), class(U, part).
% 127 of 145 in training: "[-] quarter", "[fourth] quarter"
learned(T, within('DATE'), 0.876, 1.1) :- next(T, U), class(U, time_phrase_last),
    word(U, quarter).
% 93 of 713 in training: "by [Nov.]", "years [ago]"
learned(T, within('DATE'), 0.13, 0.5) :- prev(T, U), word(U, V), memberchk(V, [by, end, years]).
% 107 of 165 in training: "['s] first quarter", "[the] third quarter"
learned(T, within('DATE'), 0.648, 0.9) :- next(T, U), next(U, V), word(V, quarter).
% 15 of 17 in training: "June [1989] .", "the [1989] period"
learned(T, within('DATE'), 0.882, 1.8) :- letterless(T, '1989').
% 117 of 1183 in training: "- [Mar]", "- [quarter]"
learned(T, within('DATE'), 0.099, 0.8) :- prev(T, U), shape(U, -).
% 15 of 36 in training: "the [fiscal] first", "the [fiscal] year"
learned(T, within('DATE'), 0.417, 1.2) :- word(T, U), memberchk(U, ['a.m.', fiscal]).
% 247 of 265 in training: "far [this] year", "made [last] week"
learned(T, within('DATE'), 0.932, 0.7) :- class(T, relative), next(T, U), class(U, singular_unit),
    \+ (prev(T, V), class(V, time_word)).
% 79 of 109 in training: "the [weeks]", "the [year]"
learned(T, within('DATE'), 0.725, 0.6) :- class(T, time_phrase), class(T, time_unit), prev(T, U),
    word(U, the).
% 512 of 796 in training: "a [week] after", "period [last] year"
learned(T, within('DATE'), 0.643, 0.3) :- word(T, U), memberchk(U, [already, end, last, tuesday,
    week, year]).
% 161 of 951 in training: "[Tuesday] that", "[year] ago"
learned(T, within('DATE'), 0.169, 0.7) :- next(T, U), word(U, V), memberchk(V, [ago, ninety, that]).
% 32 of 33 in training: "at the [beginning]", "until the [beginning]"
learned(T, within('DATE'), 0.97, 0.8) :- class(T, part), prev(T, U), class(U, time_phrase),
    prev(U, V), class(V, preposition).
% 94 of 376 in training: "earlier this [year]", "half a [century]"
learned(T, within('DATE'), 0.25, 0.4) :- prev(T, U), prev(U, V), class(V, part).
% 66 of 93 in training: "earlier [this] year", "early [next] year"
learned(T, within('DATE'), 0.71, 0.9) :- class(T, usually_lower_case), prev(T, U),
    class(U, modifier), next(T, V), suffix(V, ear).
% 34 of 82 in training: "ago [period] .", "in [nineteen] seventy"
learned(T, within('DATE'), 0.415, 1.3) :- word(T, U), memberchk(U, ['17th', '22', nineteen,
    period, previously]).
% 65 of 149 in training: "the [1400s]", "the [1995]"
learned(T, within('DATE'), 0.436, 0.6) :- flag(T, has_digit), prev(T, U), word(U, the).
% 94 of 102 in training: "and [1992] .", "both [1990] and"
learned(T, within('DATE'), 0.922, 0.9) :- prefix(T, '199').
% 20 of 22 in training: "[432] BCE", "[446] BC"
learned(T, within('DATE'), 0.909, 1.7) :- next(T, U), class(U, era).
% 95 of 426 in training: "year [-]"
learned(T, within('DATE'), 0.223, 0.6) :- prev(T, U), suffix(U, ear).
% 120 of 152 in training: "[Last] week", "following [week] ."
learned(T, within('DATE'), 0.789, 1.0) :- form(T, U), memberchk(U, ['Last', 'May', week]).
% 92 of 144 in training: "[year] ago", "[years] ago"
learned(T, within('DATE'), 0.639, 0.8) :- next(T, U), suffix(U, go).
% 144 of 211 in training: "[a] year ago", "[billion] years ago"
learned(T, within('DATE'), 0.682, 0.5) :- next(T, U), next(U, V), class(V, shift).
% 103 of 6063 in training: "the [2011]", "the [then]"
learned(T, within('DATE'), 0.017, 0.4) :- prev(T, U), word(U, the),
    \+ class(U, time_phrase_first).
% 186 of 1074 in training: "third [-]", "year ['s]"
learned(T, within('DATE'), 0.173, 0.6) :- prev(T, U), suffix(U, V),
    memberchk(V, [ar, rd]).
% 37 of 44 in training: "last [spring] .", "the [spring] ."
learned(T, within('DATE'), 0.841, 1.6) :- class(T, season), \+ class(T, time_phrase_first).
% 309 of 642 in training: "Nov. [17]", "November [1852]"
learned(T, within('DATE'), 0.481, 0.5) :- prev(T, U), class(U, month).
% 37 of 69 in training: "[the] 5th", "[the] 9th"
learned(T, within('DATE'), 0.536, 0.6) :- next(T, U), class(U, ordinal), flag(U, has_digit).
% 22 of 22 in training: "of [1990] ."
learned(T, within('DATE'), 1.0, 2.2) :- word(T, '1990').
% 48 of 56 in training: "In [March]", "on [Sun]"
learned(T, within('DATE'), 0.857, 0.9) :- class(T, ambiguous), prev(T, U), class(U, preposition).
% 140 of 176 in training: "[August] 1988", "[June] 1897"
learned(T, within('DATE'), 0.795, 1.0) :- next(T, U), shape(U, dddd),
    \+ class(U, time_phrase_first).
% 137 of 398 in training: "5th [,]", "fourth [-]"
learned(T, within('DATE'), 0.344, 0.4) :- prev(T, U), class(U, ordinal).
% 223 of 949 in training: "[the] following week", "[third] - quarter"
learned(T, within('DATE'), 0.235, 0.3) :- next(T, U), next(U, V), class(V, singular_unit).
% 168 of 430 in training: "in [late] October", "the [end] of"
learned(T, within('DATE'), 0.391, 0.2) :- class(T, part).
% 21 of 137 in training: "/ [15]", "– [22]"
learned(T, within('DATE'), 0.153, 0.5) :- class(T, day_number), shape(T, dd), prev(T, U),
    flag(U, punctuation).
% 910 of 6580 in training: "in [1988]", "in [Nov.]"
learned(T, within('DATE'), 0.138, 0.1) :- prev(T, U), class(U, preposition).
% 103 of 437 in training: "[15] April 1912", "[quarters] of 1990"
learned(T, within('DATE'), 0.236, 0.6) :- next(T, U), next(U, V), class(V, year).
% 539 of 726 in training: "announcement [yesterday] ,", "court [Thursday] refused"
learned(T, within('DATE'), 0.742, 0.2) :- suffix(T, U), memberchk(U, [day, end]).
% 177 of 586 in training: "[-] earlier", "[years] ago"
learned(T, within('DATE'), 0.302, 0.3) :- next(T, U), class(U, offset).
% 35 of 115 in training: "the [1966]", "the [1995]"
learned(T, within('DATE'), 0.304, 0.5) :- flag(T, has_digit), prev(T, U), word(U, the),
    \+ class(U, time_phrase_first).
% 246 of 262 in training: "earlier [this] year", "far [this] year"
learned(T, within('DATE'), 0.939, 0.5) :- class(T, relative), next(T, U), class(U, singular_unit),
    shape(U, x), \+ (prev(T, V), class(V, time_word)).
% 269 of 2751 in training: "[-] quarter", "[late] November"
learned(T, within('DATE'), 0.098, 0.3) :- next(T, U), suffix(U, er).
% 50 of 273 in training: "year 's [third]", "year - [earlier]"
learned(T, within('DATE'), 0.183, 0.6) :- prev(T, U), prev(U, V), word(V, year).
% 145 of 190 in training: "century [later] .", "year [ago] ."
learned(T, within('DATE'), 0.763, 0.3) :- class(T, shift), \+ class(T, time_phrase_first).
% 24 of 306 in training: "[the] latest"
learned(T, within('DATE'), 0.078, 0.9) :- next(T, U), suffix(U, V),
    memberchk(V, [est, ety]).
% 73 of 92 in training: "third [quarter]"
learned(T, within('DATE'), 0.793, 0.8) :- prev(T, U), word(U, third).
% 321 of 596 in training: "business [yesterday] ,", "trading [yesterday] ."
learned(T, within('DATE'), 0.539, 0.3) :- prefix(T, ye).
% 149 of 233 in training: "[Tuesday] for the", "[daily] outside the"
learned(T, within('DATE'), 0.639, 0.5) :- class(T, time_phrase), suffix(T, y), next(T, U),
    next(U, V), class(V, time_related), shape(V, x).
% 172 of 8055 in training: "or [later]", "– [22]"
learned(T, within('DATE'), 0.021, 0.1) :- prev(T, U), class(U, amount_rest),
    \+ class(U, time_phrase).
% 80 of 622 in training: "before [the]", "earlier [this]"
learned(T, within('DATE'), 0.129, 0.6) :- prev(T, U), class(U, offset).
% 192 of 318 in training: "last [Monday]", "since [1923]"
learned(T, within('DATE'), 0.604, 0.3) :- prev(T, U), word(U, V), memberchk(V, [last, since]).
% 66 of 1043 in training: "[Friday] that", "[Wednesday] that"
learned(T, within('DATE'), 0.063, 0.6) :- next(T, U), suffix(U, at).
% 140 of 235 in training: "earlier [third]", "early [1915]"
learned(T, within('DATE'), 0.596, 0.3) :- class(T, time_related), prev(T, U), class(U, part).
% 12 of 158 in training: "[1750] )", "[1906] )"
learned(T, within('DATE'), 0.076, 0.8) :- next(T, U), shape(U, ')').
% 15 of 15 in training: "in [nineteen] ninety", "nineteen [ninety] -"
learned(T, within('DATE'), 1.0, 1.3) :- prefix(T, nine).
% 20 of 21 in training: "432 [BCE] .", "446 [BC] ."
learned(T, within('DATE'), 0.952, 1.1) :- class(T, era), \+ class(T, time_phrase_first).
% 9 of 17 in training: "[Earlier] this", "[Earlier] yesterday"
learned(T, within('DATE'), 0.529, 0.6) :- form(T, 'Earlier').
% 15 of 505 in training: "Party [daily]", "ninety [-]"
learned(T, within('DATE'), 0.03, 0.9) :- prev(T, U), suffix(U, ty).
% 104 of 1057 in training: "[Wednesday] that", "[year] that"
learned(T, within('DATE'), 0.098, 0.4) :- next(T, U), suffix(U, V),
    memberchk(V, [ber, hat]).
% 102 of 386 in training: "[the] 9th", "[the] third"
learned(T, within('DATE'), 0.264, 0.2) :- next(T, U), class(U, ordinal).
% 302 of 751 in training: "the [year] -", "this [year] in"
learned(T, within('DATE'), 0.402, 0.2) :- prefix(T, U), memberchk(U, [cen, nin, yea]).
% 49 of 183 in training: "- [earlier]", "- [nine]"
learned(T, within('DATE'), 0.268, 0.5) :- class(T, time_related), prev(T, U), shape(U, -),
    \+ class(T, time_word).
% 43 of 118 in training: "Nov. [16] its", "in [446] BC"
learned(T, within('DATE'), 0.364, 0.7) :- flag(T, all_digits), suffix(T, '6').
% 37 of 51 in training: "[the] 5th", "[the] 9th"
learned(T, within('DATE'), 0.725, 0.3) :- class(T, time_related), next(T, U), class(U, ordinal),
    flag(U, has_digit).
% 54 of 230 in training: "ago [third]", "earlier [this]"
learned(T, within('DATE'), 0.235, 0.4) :- prev(T, U), class(U, shift).
% 5 of 642 in training: "by [EOM] ,", "months [from] now"
learned(T, within('DATE'), 0.008, 0.5) :- suffix(T, om).
% 40 of 376 in training: "[Fitr] .", "[back] ."
learned(T, within('DATE'), 0.106, 0.2) :- class(T, time_related), next(T, U), shape(U, '.'),
    \+ class(T, time_phrase_last).
% 7 of 158 in training: "( [1939]", "( [551]"
learned(T, within('DATE'), 0.044, 0.5) :- prev(T, U), shape(U, '(').
% 26 of 346 in training: "[-] ago third", "[2nd] and 3rd"
learned(T, within('DATE'), 0.075, 0.2) :- next(T, U), next(U, V), class(V, ordinal).
% 335 of 432 in training: "in [1977]", "in [early]"
learned(T, within('DATE'), 0.775, 0.1) :- class(T, time_phrase_first), prev(T, U), word(U, in).
% 146 of 213 in training: "[century] later", "[year] ago"
learned(T, within('DATE'), 0.685, 0.2) :- next(T, U), class(U, shift).
% 149 of 260 in training: "million [last] year", "the [current] year"
learned(T, within('DATE'), 0.573, 0.2) :- class(T, usually_lower_case), prev(T, U), shape(U, x),
    next(T, V), suffix(V, ear).
% 107 of 130 in training: "[-] November", "[of] July"
learned(T, within('DATE'), 0.823, 0.2) :- next(T, U), class(U, month),
    \+ class(U, time_phrase_first).
% 71 of 880 in training: "since [early]", "since [year]"
learned(T, within('DATE'), 0.081, 0.4) :- prev(T, U), suffix(U, V),
    memberchk(V, [een, nce]).
% 149 of 236 in training: "for [last] year", "into [last] Friday"
learned(T, within('DATE'), 0.631, 0.2) :- form(T, U), memberchk(U, [end, last]).
% 13 of 987 in training: "months [back] .", "on [Black] Friday"
learned(T, within('DATE'), 0.013, 0.4) :- suffix(T, k), \+ class(T, time_phrase_last).
% 42 of 91 in training: "third - [quarter]"
learned(T, within('DATE'), 0.462, 0.4) :- prev(T, U), prev(U, V), word(V, third).
% 21 of 23 in training: "2200 [BC] .", "millennium [BC] ."
learned(T, within('DATE'), 0.913, 0.9) :- class(T, era).
% 125 of 732 in training: "day [before]", "year [ago]"
learned(T, within('DATE'), 0.171, 0.2) :- prev(T, U), class(U, plain_unit).
% 319 of 501 in training: "The [year] -", "last [year] in"
learned(T, within('DATE'), 0.637, 0.1) :- form(T, U), memberchk(U, ['Sunday', next, recent, year]).
% 106 of 950 in training: "its [fourth] quarter", "that [month] ."
learned(T, within('DATE'), 0.112, 0.2) :- suffix(T, th).
% 37 of 57 in training: "half [of] 1989", "start [of] next"
learned(T, within('DATE'), 0.649, 0.4) :- suffix(T, f), prev(T, U), class(U, modifier),
    next(T, V), class(V, time_phrase).
% 185 of 191 in training: "in [1984]", "in [March]"
learned(T, within('DATE'), 0.969, 0.2) :- class(T, time_name), prev(T, U), word(U, in).
% 174 of 625 in training: "- [earlier] results", "years [ago] ."
learned(T, within('DATE'), 0.278, 0.1) :- class(T, offset).
% 196 of 295 in training: "[the] year", "[this] week"
learned(T, within('DATE'), 0.664, 0.1) :- prefix(T, th), shape(T, x), next(T, U),
    class(U, time_unit).
% 138 of 429 in training: "[17] .", "[later] ."
learned(T, within('DATE'), 0.322, 0.1) :- class(T, modifier), next(T, U), shape(U, '.').
% 29 of 33 in training: "[Mar] - 2022", "[October] , 2020"
learned(T, within('DATE'), 0.879, 0.2) :- class(T, time_name), next(T, U), next(U, V),
    class(V, year).
% 59 of 101 in training: "site [the] week", "through [this] week"
learned(T, within('DATE'), 0.584, 0.2) :- prev(T, U), class(U, usually_lower_case), next(T, V),
    suffix(V, ek).
% 32 of 143 in training: "[following] month", "[later] 14th"
learned(T, within('DATE'), 0.224, 0.1) :- class(T, modifier), next(T, U), suffix(U, th),
    \+ class(T, time_phrase_first), \+ class(T, time_word).
% 53 of 218 in training: "holiday [weekend] .", "the [end] of"
learned(T, within('DATE'), 0.243, 0.1) :- class(T, time_related), suffix(T, nd).
% 63 of 213 in training: "Oct. [31] at", "of [1791] was"
learned(T, within('DATE'), 0.296, 0.1) :- suffix(T, '1').
% 146 of 582 in training: "[29]", "[31] ,"
learned(T, within('DATE'), 0.251, 0.1) :- class(T, day_number), shape(T, dd),
    \+ (next(T, U), class(U, time_phrase)).
% 168 of 233 in training: "year [ago] .", "years [ago] ."
learned(T, within('DATE'), 0.721, 0.1) :- class(T, shift).
% 186 of 194 in training: "in [1984]", "in [March]"
learned(T, within('DATE'), 0.959, 0.1) :- class(T, time_word), prev(T, U), word(U, in).
% 13 of 1288 in training: "Mother ['s] Day", "year ['s] third"
learned(T, within('DATE'), 0.01, 0.1) :- shape(T, '\'x').
% 18 of 20 in training: "[The] latest", "[the] latest"
learned(T, within('DATE'), 0.9, 0.1) :- class(T, time_phrase), next(T, U), suffix(U, est).

%% Rules for opens('DURATION')

% 211 of 3408 in training: "For [the]", "for [45]"
learned(T, opens('DURATION'), 0.062, 0.6) :- prev(T, U), word(U, V),
    memberchk(V, [for, in]).
% 443 of 3687 in training: "[Three] days", "in [the] 15"
learned(T, opens('DURATION'), 0.12, 0.5) :- class(T, time_phrase_first).
% 16 of 94 in training: "[early] next", "[the] next"
learned(T, opens('DURATION'), 0.17, 1.1) :- next(T, U), suffix(U, xt).
% 262 of 6580 in training: "Through [the]", "in [the]"
learned(T, opens('DURATION'), 0.04, 0.3) :- prev(T, U), class(U, preposition).
% 60 of 341 in training: "over [hundreds]", "over [the]"
learned(T, opens('DURATION'), 0.176, 0.6) :- prev(T, U), word(U, V),
    memberchk(V, [after, over, within]).
% 16 of 92 in training: "[early] next", "[the] next"
learned(T, opens('DURATION'), 0.174, 0.8) :- next(T, U), word(U, next).
% 135 of 1368 in training: "FOR [THREE]", "for [the]"
learned(T, opens('DURATION'), 0.099, 0.2) :- prev(T, U), suffix(U, or).
% 53 of 1183 in training: "[one] -", "[six] -"
learned(T, opens('DURATION'), 0.045, 0.4) :- next(T, U), shape(U, -).
% 21 of 30 in training: "[30] min", "[one] day"
learned(T, opens('DURATION'), 0.7, 0.3) :- class(T, amount), next(T, U), class(U, singular_unit).
% 19 of 35 in training: "within [a]"
learned(T, opens('DURATION'), 0.543, 0.5) :- prev(T, U), suffix(U, hin).
% 52 of 142 in training: "[3] + years", "[two] - year"
learned(T, opens('DURATION'), 0.366, 0.2) :- class(T, numeral), next(T, U), next(U, V),
    class(V, time_unit).
% 38 of 195 in training: "practises [two] hours", "within [two] to"
learned(T, opens('DURATION'), 0.195, 0.1) :- word(T, two).

%% Rules for closes('DURATION')

% 85 of 339 in training: "[minute] walk", "[year] strategy"
learned(T, closes('DURATION'), 0.251, 0.3) :- class(T, plain_unit), next(T, U), shape(U, x).
% 63 of 75 in training: "130 million [years] .", "52 - [week] high"
learned(T, closes('DURATION'), 0.84, 0.6) :- class(T, time_unit), prev(T, U),
    class(U, amount_rest), prev(U, V), class(V, amount_rest), \+ (next(T, W), class(W, modifier)).
% 14 of 278 in training: "a [half] .", "a [while] ."
learned(T, closes('DURATION'), 0.05, 0.6) :- class(T, period).
% 311 of 423 in training: "[months] ."
learned(T, closes('DURATION'), 0.735, 0.2) :- class(T, plural_unit),
    \+ (next(T, U), class(U, time_phrase)).
% 91 of 201 in training: "eight [months] .", "recent [months] a"
learned(T, closes('DURATION'), 0.453, 0.4) :- prefix(T, U), memberchk(U, [deca, mont]).
% 37 of 2383 in training: "a [day]", "a [decade]"
learned(T, closes('DURATION'), 0.016, 0.3) :- prev(T, U), word(U, a).
% 125 of 159 in training: "[days] .", "[months] ."
learned(T, closes('DURATION'), 0.786, 0.3) :- class(T, plural_unit), shape(T, x), next(T, U),
    shape(U, '.').
% 51 of 61 in training: "130 million [years] .", "52 - [week] high"
learned(T, closes('DURATION'), 0.836, 0.5) :- class(T, time_unit), prev(T, U),
    class(U, amount_rest), prev(U, V), class(V, numeral), \+ (next(T, W), class(W, modifier)).
% 92 of 124 in training: "10 [min]", "twenty [minutes] over"
learned(T, closes('DURATION'), 0.742, 0.4) :- class(T, short_unit), class(T, time_phrase_last).
% 7 of 13 in training: "a [decade] .", "a [decade] after"
learned(T, closes('DURATION'), 0.538, 0.6) :- word(T, decade).
% 14 of 193 in training: "two - [day]", "two thousand [years]"
learned(T, closes('DURATION'), 0.073, 0.5) :- prev(T, U), prev(U, V), word(V, two).
% 80 of 285 in training: "five [months] each", "nine [months] ,"
learned(T, closes('DURATION'), 0.281, 0.2) :- prefix(T, mon).
% 125 of 160 in training: "[days] .", "[months] ."
learned(T, closes('DURATION'), 0.781, 0.1) :- class(T, plural_unit), next(T, U), shape(U, '.').
% 20 of 22 in training: "20 - [minute] walk", "27 - [year] Reuters"
learned(T, closes('DURATION'), 0.909, 0.1) :- class(T, time_unit), prev(T, U), prev(U, V),
    class(V, day_number), \+ (next(T, W), class(W, modifier)).
% 67 of 123 in training: "27 - [year] Reuters", "nine - [month] siege"
learned(T, closes('DURATION'), 0.545, 0.1) :- class(T, time_unit), prev(T, U), prev(U, V),
    class(V, amount_rest), \+ (next(T, W), class(W, modifier)).
% 69 of 85 in training: "nine [months] ,", "three [months] to"
learned(T, closes('DURATION'), 0.812, 0.1) :- word(T, months).

%% Rules for within('DURATION')

% 1264 of 7091 in training: "in [the] past", "next [four] years"
learned(T, within('DURATION'), 0.178, 0.3) :- class(T, time_phrase).
% 330 of 502 in training: "30 [days] before", "two [weeks] after"
learned(T, within('DURATION'), 0.657, 1.0) :- class(T, plural_unit).
% 108 of 2416 in training: "a [century]", "a [week]"
learned(T, within('DURATION'), 0.045, 1.2) :- prev(T, U), word(U, V),
    memberchk(V, [a, within]).
% 97 of 1089 in training: "nearly [an]", "than [an]"
learned(T, within('DURATION'), 0.089, 1.2) :- prev(T, U), class(U, approximator).
% 483 of 1521 in training: "- [week] trading", "five [years] ."
learned(T, within('DURATION'), 0.318, 0.7) :- class(T, time_unit).
% 338 of 493 in training: "- [day] bankers", "two [weeks] after"
learned(T, within('DURATION'), 0.686, 0.8) :- class(T, time_unit), prev(T, U),
    class(U, amount_rest), \+ (next(T, V), class(V, time_phrase)).
% 810 of 6987 in training: "The [next]", "first [nine]"
learned(T, within('DURATION'), 0.116, 0.2) :- prev(T, U), class(U, time_phrase).
% 100 of 1074 in training: "over the [next]", "than an [hour]"
learned(T, within('DURATION'), 0.093, 0.9) :- prev(T, U), prev(U, V), class(V, approximator).
% 336 of 3491 in training: "nearly [three] years", "year [and] a"
learned(T, within('DURATION'), 0.096, 0.4) :- word(T, U), memberchk(U, ['14', '30', and, day,
    days, decades, each, hour, long, next, nine, or, recent, three, year, years]).
% 211 of 3408 in training: "For [the]", "for [45]"
learned(T, within('DURATION'), 0.062, 0.5) :- prev(T, U), word(U, V),
    memberchk(V, [for, in]).
% 308 of 457 in training: "last [five] weeks", "next [two] years"
learned(T, within('DURATION'), 0.674, 0.7) :- class(T, amount_rest), prev(T, U), shape(U, x),
    next(T, V), class(V, time_unit).
% 460 of 1512 in training: "[40] seconds", "[one] day"
learned(T, within('DURATION'), 0.304, 0.4) :- next(T, U), class(U, time_unit).
% 310 of 500 in training: "[30] days", "[five] weeks"
learned(T, within('DURATION'), 0.62, 0.4) :- next(T, U), class(U, plural_unit).
% 18 of 258 in training: "[a] moment", "[year] term"
learned(T, within('DURATION'), 0.07, 1.1) :- next(T, U), class(U, period).
% 95 of 329 in training: "the [coming] days", "the [past] 20"
learned(T, within('DURATION'), 0.289, 0.8) :- word(T, U), memberchk(U, [coming, decade, half, min,
    past, than, weeks]).
% 72 of 2483 in training: "a [fourth] -", "than [a] month"
learned(T, within('DURATION'), 0.029, 0.6) :- word(T, U), memberchk(U, [a, fourth, month]).
% 54 of 171 in training: "for a [year] and a", "for the [first] nine months"
learned(T, within('DURATION'), 0.316, 0.9) :- class(T, usually_lower_case), prev(T, U),
    prev(U, V), word(V, for), next(T, W), next(W, X), class(X, time_related).
% 89 of 187 in training: "18,000 [years] .", "three [years] for"
learned(T, within('DURATION'), 0.476, 0.9) :- form(T, U), memberchk(U, [half, years]).
% 812 of 6937 in training: "[fiscal] year", "[next] 24"
learned(T, within('DURATION'), 0.117, 0.1) :- next(T, U), class(U, time_phrase).
% 30 of 125 in training: "over an [hour]", "over the [next]"
learned(T, within('DURATION'), 0.24, 1.5) :- prev(T, U), prev(U, V), word(V, over).
% 55 of 2250 in training: "for [a] while", "than [a] month"
learned(T, within('DURATION'), 0.024, 0.6) :- form(T, a).
% 141 of 487 in training: "[and] 39 minutes", "[next] three quarters"
learned(T, within('DURATION'), 0.29, 0.5) :- next(T, U), next(U, V), class(V, plural_unit).
% 131 of 173 in training: "next several [days]", "two more [weeks]"
learned(T, within('DURATION'), 0.757, 0.7) :- class(T, plural_unit), class(T, usually_lower_case),
    prev(T, U), shape(U, x), prev(U, V), class(V, time_related).
% 57 of 744 in training: "[the] past two", "[two] to six"
learned(T, within('DURATION'), 0.077, 0.7) :- next(T, U), next(U, V), class(V, number_word).
% 96 of 882 in training: "- [month] siege", "nine [months] ,"
learned(T, within('DURATION'), 0.109, 0.8) :- prefix(T, mo).
% 136 of 737 in training: "[-] year", "[a] week"
learned(T, within('DURATION'), 0.185, 0.4) :- next(T, U), class(U, plain_unit).
% 97 of 223 in training: "[-] minute", "[an] hr"
learned(T, within('DURATION'), 0.435, 0.7) :- next(T, U), class(U, short_unit).
% 220 of 1436 in training: "[first] nine months", "[last] 18,000 years"
learned(T, within('DURATION'), 0.153, 0.3) :- next(T, U), next(U, V), class(V, time_unit).
% 40 of 47 in training: "recent [weeks] .", "two [weeks] ,"
learned(T, within('DURATION'), 0.851, 0.9) :- class(T, time_phrase_last), suffix(T, ks).
% 13 of 22 in training: "'s [decades] -", "a [decade] ."
learned(T, within('DURATION'), 0.591, 1.2) :- prefix(T, deca).
% 156 of 1850 in training: "for [up]", "within [18]"
learned(T, within('DURATION'), 0.084, 0.3) :- prev(T, U), suffix(U, V),
    memberchk(V, [in, or]).
% 250 of 290 in training: "4 [months] 💀", "nine [months] was"
learned(T, within('DURATION'), 0.862, 0.4) :- class(T, plural_unit), prev(T, U),
    class(U, numeral), \+ (next(T, V), class(V, time_phrase)).
% 454 of 9213 in training: "for [72] hours", "to [three] weeks"
learned(T, within('DURATION'), 0.049, 0.2) :- class(T, amount_rest).
% 12 of 392 in training: "an [hour]"
learned(T, within('DURATION'), 0.031, 1.1) :- prev(T, U), word(U, an).
% 466 of 3687 in training: "[Three] days", "with [40] seconds"
learned(T, within('DURATION'), 0.126, 0.1) :- class(T, time_phrase_first).
% 280 of 6538 in training: "In recent [months]", "after nine [hours]"
learned(T, within('DURATION'), 0.043, 0.2) :- prev(T, U), prev(U, V), class(V, preposition).
% 44 of 47 in training: "- [minute] walk", "- [year] tenure"
learned(T, within('DURATION'), 0.936, 0.8) :- class(T, plain_unit), class(T, time_phrase),
    prev(T, U), shape(U, -), \+ (next(T, V), class(V, modifier)).
% 235 of 990 in training: "a [fourth] -", "first [two] weeks"
learned(T, within('DURATION'), 0.237, 0.2) :- form(T, U), memberchk(U, [century, day, few, fourth,
    months, next, over, period, two, year]).
% 18 of 278 in training: "in [half] a", "year [term] ."
learned(T, within('DURATION'), 0.065, 0.5) :- class(T, period).
% 480 of 3687 in training: "40 [seconds] left", "a [week] that"
learned(T, within('DURATION'), 0.13, 0.2) :- class(T, time_phrase_last).
% 104 of 1186 in training: "3 [days]", "5 [1]"
learned(T, within('DURATION'), 0.088, 0.4) :- prev(T, U), class(U, day_number).
% 20 of 38 in training: "[first] nine"
learned(T, within('DURATION'), 0.526, 1.0) :- next(T, U), word(U, nine).
% 3 of 4 in training: "( [2h] )", "in [5h]"
learned(T, within('DURATION'), 0.75, 0.6) :- class(T, joined_duration).
% 18 of 32 in training: "within a [few]", "within a [matter]"
learned(T, within('DURATION'), 0.562, 0.9) :- prev(T, U), prev(U, V), word(V, within).
% 35 of 196 in training: "[16] - hour", "[of] an hour"
learned(T, within('DURATION'), 0.179, 0.5) :- next(T, U), next(U, V), class(V, short_unit).
% 97 of 226 in training: "- [minute] call", "an [hr]"
learned(T, within('DURATION'), 0.429, 0.3) :- class(T, short_unit).
% 125 of 160 in training: "[days] .", "[months] ."
learned(T, within('DURATION'), 0.781, 0.3) :- class(T, plural_unit), next(T, U), shape(U, '.').
% 59 of 195 in training: "two [-]", "two [days]"
learned(T, within('DURATION'), 0.303, 0.5) :- prev(T, U), word(U, two).
% 137 of 247 in training: "[and] 39 minutes", "[the] nine months"
learned(T, within('DURATION'), 0.555, 0.2) :- next(T, U), next(U, V), class(V, plural_unit),
    \+ class(U, time_phrase_first).
% 44 of 70 in training: "[first] nine months", "[the] nine months"
learned(T, within('DURATION'), 0.629, 0.4) :- next(T, U), class(U, amount_rest), next(U, V),
    word(V, months).
% 28 of 181 in training: "[an] hour", "[last] four"
learned(T, within('DURATION'), 0.155, 0.5) :- next(T, U), suffix(U, ur).
% 212 of 828 in training: "The [five] -", "for [six] months"
learned(T, within('DURATION'), 0.256, 0.2) :- class(T, number_word).
% 101 of 1137 in training: "14 [hour]", "40 [years]"
learned(T, within('DURATION'), 0.089, 0.2) :- prev(T, U), shape(U, dd).
% 44 of 50 in training: "- [minute] walk", "- [year] tenure"
learned(T, within('DURATION'), 0.88, 0.5) :- class(T, plain_unit), prev(T, U), shape(U, -),
    \+ (next(T, V), class(V, modifier)).
% 12 of 150 in training: "[more] than"
learned(T, within('DURATION'), 0.08, 0.6) :- next(T, U), word(U, than).
% 71 of 4916 in training: "[hour] flight ,", "[nine] months ,"
learned(T, within('DURATION'), 0.014, 0.2) :- next(T, U), next(U, V), shape(V, ',').
% 20 of 35 in training: "within [a]"
learned(T, within('DURATION'), 0.571, 0.7) :- prev(T, U), suffix(U, hin).
% 210 of 824 in training: "five [-]", "six [months]"
learned(T, within('DURATION'), 0.255, 0.1) :- prev(T, U), class(U, number_word).
% 55 of 220 in training: "for 10 [to] 12 minutes", "for the [first] two years"
learned(T, within('DURATION'), 0.25, 0.2) :- prev(T, U), prev(U, V), word(V, for), next(T, W),
    next(W, X), class(X, time_related).
% 267 of 6580 in training: "Through [the]", "for [a]"
learned(T, within('DURATION'), 0.041, 0.1) :- prev(T, U), class(U, preposition).
% 92 of 339 in training: "[year] and", "[year] with"
learned(T, within('DURATION'), 0.271, 0.1) :- class(T, plain_unit), next(T, U), shape(U, x).
% 38 of 68 in training: "[an] hour", "[the] past"
learned(T, within('DURATION'), 0.559, 0.2) :- next(T, U), word(U, V),
    memberchk(V, [hour, past]).
% 45 of 552 in training: "- [hour] flight", "14 [hour] flight"
learned(T, within('DURATION'), 0.082, 0.4) :- prefix(T, ho).
% 125 of 159 in training: "[days] .", "[months] ."
learned(T, within('DURATION'), 0.786, 0.1) :- class(T, plural_unit), shape(T, x), next(T, U),
    shape(U, '.').
% 90 of 338 in training: "[a] year and", "[additional] year with"
learned(T, within('DURATION'), 0.266, 0.1) :- next(T, U), class(U, plain_unit), next(U, V),
    shape(V, x).
% 104 of 1202 in training: "about [5] 1", "in [3] days"
learned(T, within('DURATION'), 0.087, 0.1) :- class(T, day_number).
% 112 of 5260 in training: "for [the] first", "last [week] claimed"
learned(T, within('DURATION'), 0.021, 0.1) :- form(T, U), memberchk(U, [the, week]).
% 44 of 84 in training: "[first] nine months", "[the] nine months"
learned(T, within('DURATION'), 0.524, 0.2) :- next(T, U), next(U, V), word(V, months).
% 20 of 212 in training: "[first] nine"
learned(T, within('DURATION'), 0.094, 0.2) :- next(T, U), suffix(U, ine).
% 101 of 1147 in training: "[14] hour", "what [40] years"
learned(T, within('DURATION'), 0.088, 0.1) :- shape(T, dd).
% 92 of 123 in training: "[10] min", "[twenty] minutes"
learned(T, within('DURATION'), 0.748, 0.1) :- next(T, U), class(U, short_unit),
    class(U, time_phrase_last).

%% Rules for opens('SET')

% 32 of 70 in training: "Party [daily] Granma", "a [quarterly] offsite"
learned(T, opens('SET'), 0.457, 1.7) :- class(T, frequency).
% 14 of 768 in training: "on [Tuesdays]", "on [weekday]"
learned(T, opens('SET'), 0.018, 1.1) :- prev(T, U), word(U, on).
% 69 of 141 in training: "comes [every] 30", "held [every] September"
learned(T, opens('SET'), 0.489, 0.9) :- class(T, each), shape(T, x).
% 70 of 158 in training: "episode [every] tues", "held [every] September"
learned(T, opens('SET'), 0.443, 0.8) :- class(T, each).
% 11 of 16 in training: "and [Saturdays] .", "works [weekends] at"
learned(T, opens('SET'), 0.688, 0.8) :- class(T, recurring_day).
% 42 of 2215 in training: "a [daily] basis", "place [twice] yearly"
learned(T, opens('SET'), 0.019, 0.2) :- suffix(T, U), memberchk(U, [ce, ly]).
% 85 of 914 in training: "comes [every] 30", "renews [annually] unless"
learned(T, opens('SET'), 0.093, 0.2) :- class(T, time_phrase_first), suffix(T, y).

%% Rules for closes('SET')

% 35 of 70 in training: "Party [daily] Granma", "a [weekly] review"
learned(T, closes('SET'), 0.5, 2.3) :- class(T, frequency).
% 126 of 2125 in training: "a [week] .", "held [annually] since"
learned(T, closes('SET'), 0.059, 0.7) :- class(T, time_word), shape(T, x).
% 23 of 2383 in training: "a [daily]", "a [day]"
learned(T, closes('SET'), 0.01, 1.6) :- prev(T, U), word(U, a).
% 150 of 4091 in training: "88 [days] .", "a [week] ."
learned(T, closes('SET'), 0.037, 0.4) :- class(T, time_word).
% 15 of 16 in training: "and [Saturdays] .", "works [weekends] at"
learned(T, closes('SET'), 0.938, 2.7) :- class(T, recurring_day).
% 42 of 46 in training: "each [winter]", "every [summer]"
learned(T, closes('SET'), 0.913, 0.9) :- class(T, time_word), prev(T, U), class(U, each),
    \+ class(T, modifier).
% 87 of 5236 in training: "[quarter] .", "[year] ."
learned(T, closes('SET'), 0.017, 0.3) :- next(T, U), shape(U, '.').
% 42 of 50 in training: "each [winter]", "every [summer]"
learned(T, closes('SET'), 0.84, 0.5) :- class(T, time_word), prev(T, U), class(U, each).
% 16 of 285 in training: "every [month] .", "per [month] ."
learned(T, closes('SET'), 0.056, 0.4) :- prefix(T, mon).
% 31 of 152 in training: "every 8 [hours]", "per calendar [month]"
learned(T, closes('SET'), 0.204, 0.4) :- prev(T, U), prev(U, V), class(V, each).
% 34 of 1178 in training: ", [daily] Gramma", "- [annually] ."
learned(T, closes('SET'), 0.029, 0.1) :- suffix(T, ly).
% 20 of 882 in training: "every [month] .", "every [morning] ."
learned(T, closes('SET'), 0.023, 0.3) :- prefix(T, mo).
% 11 of 13 in training: "and [Saturdays] .", "on [Tuesdays] and"
learned(T, closes('SET'), 0.846, 0.4) :- suffix(T, days).
% 30 of 74 in training: "every 8 [hours]", "every 90 [minutes]"
learned(T, closes('SET'), 0.405, 0.2) :- prev(T, U), prev(U, V), word(V, every).
% 15 of 2038 in training: "[Fridays] and Saturdays", "[weekly] until Dec"
learned(T, closes('SET'), 0.007, 0.1) :- next(T, U), next(U, V), class(V, time_name).

%% Rules for within('SET')

% 300 of 7091 in training: "every [quarter] .", "held [every] September"
learned(T, within('SET'), 0.042, 0.4) :- class(T, time_phrase).
% 253 of 4230 in training: "flashes [every] 15", "members [every] quarter"
learned(T, within('SET'), 0.06, 0.3) :- class(T, time_phrase), shape(T, x).
% 75 of 158 in training: "held [every] September", "this [every] yr"
learned(T, within('SET'), 0.475, 1.7) :- class(T, each).
% 73 of 75 in training: "[every] 30", "[every] couple"
learned(T, within('SET'), 0.973, 1.5) :- class(T, each), next(T, U), class(U, time_phrase).
% 126 of 1530 in training: "back [every] sunday", "once [every] 88"
learned(T, within('SET'), 0.082, 0.4) :- class(T, time_related), suffix(T, y).
% 75 of 158 in training: "every [September]", "every [yr]"
learned(T, within('SET'), 0.475, 1.7) :- prev(T, U), class(U, each).
% 84 of 6573 in training: "[every] second day", "[the] first Monday"
learned(T, within('SET'), 0.013, 0.4) :- next(T, U), next(U, V), class(V, time_phrase).
% 34 of 2627 in training: "held [annually] since", "once [a] week"
learned(T, within('SET'), 0.013, 0.5) :- word(T, U), memberchk(U, [a, annually, per, three, week]).
% 67 of 3770 in training: "[every] second day", "[the] first Monday"
learned(T, within('SET'), 0.018, 0.5) :- next(T, U), next(U, V), class(V, time_word).
% 59 of 154 in training: "every [15]", "every [tues]"
learned(T, within('SET'), 0.383, 1.2) :- prev(T, U), suffix(U, ery).
% 15 of 16 in training: "and [Saturdays] .", "works [weekends] at"
learned(T, within('SET'), 0.938, 2.5) :- class(T, recurring_day).
% 81 of 232 in training: "awarded [every] second", "therapy [once] a"
learned(T, within('SET'), 0.349, 0.8) :- form(T, U), memberchk(U, [daily, every, hourly, once,
    three]).
% 19 of 129 in training: "cream [twice] daily", "place [twice] yearly"
learned(T, within('SET'), 0.147, 1.2) :- class(T, time_phrase), \+ class(T, time_related).
% 66 of 113 in training: "episode [every] tues", "of [every] month"
learned(T, within('SET'), 0.584, 1.0) :- word(T, U), memberchk(U, [every, once]).
% 12 of 2263 in training: "[once] a"
learned(T, within('SET'), 0.005, 0.9) :- next(T, U), word(U, a).
% 73 of 75 in training: "every [30]", "every [couple]"
learned(T, within('SET'), 0.973, 1.0) :- class(T, time_phrase), prev(T, U), class(U, each).
% 4 of 33 in training: "six [times] a", "three [times] a"
learned(T, within('SET'), 0.121, 1.3) :- word(T, times).
% 59 of 75 in training: "every [15]", "every [tues]"
learned(T, within('SET'), 0.787, 1.5) :- prev(T, U), word(U, every).
% 14 of 1036 in training: "once [a]", "twice [a]"
learned(T, within('SET'), 0.014, 1.0) :- prev(T, U), suffix(U, ce).
% 126 of 5834 in training: "back [every] sunday", "once [every] 88"
learned(T, within('SET'), 0.022, 0.2) :- suffix(T, y).
% 25 of 500 in training: "[90] minutes", "[ten] years"
learned(T, within('SET'), 0.05, 0.8) :- next(T, U), class(U, plural_unit).
% 87 of 5236 in training: "[quarter] .", "[year] ."
learned(T, within('SET'), 0.017, 0.2) :- next(T, U), shape(U, '.').
% 14 of 768 in training: "on [Tuesdays]", "on [weekday]"
learned(T, within('SET'), 0.018, 0.6) :- prev(T, U), word(U, on).
% 4 of 22 in training: "six [times] a", "three [times] a"
learned(T, within('SET'), 0.182, 0.9) :- form(T, times).
% 33 of 152 in training: "every 8 [hours]", "per calendar [month]"
learned(T, within('SET'), 0.217, 0.7) :- prev(T, U), prev(U, V), class(V, each).
% 33 of 4528 in training: "15 [seconds]", "850 [per]"
learned(T, within('SET'), 0.007, 0.3) :- prev(T, U), class(U, amount).
% 32 of 74 in training: "every 8 [hours]", "every 90 [minutes]"
learned(T, within('SET'), 0.432, 0.6) :- prev(T, U), prev(U, V), word(V, every).
% 33 of 37 in training: "every 8 [hours]", "per calendar [month]"
learned(T, within('SET'), 0.892, 0.5) :- class(T, time_phrase), prev(T, U), prev(U, V),
    class(V, each).
% 62 of 3416 in training: "[once] a day", "[twice] a year"
learned(T, within('SET'), 0.018, 0.1) :- next(T, U), next(U, V), class(V, time_phrase_last).
% 45 of 46 in training: "each [spring]", "every [summer]"
learned(T, within('SET'), 0.978, 0.2) :- class(T, time_word), prev(T, U), class(U, each),
    \+ class(T, modifier).
% 11 of 1037 in training: "cream [twice] daily", "mirrored [once] a"
learned(T, within('SET'), 0.011, 0.3) :- suffix(T, ce).
% 5 of 143 in training: "[of] each", "[of] every"
learned(T, within('SET'), 0.035, 0.4) :- next(T, U), class(U, each).
% 34 of 34 in training: "every [8] hours", "every [second] day"
learned(T, within('SET'), 1.0, 0.2) :- prev(T, U), word(U, every), next(T, V),
    class(V, time_related).

%% Rules for opens('TIME')

% 84 of 600 in training: "at [5]", "at [8:20am]"
learned(T, opens('TIME'), 0.14, 1.5) :- prev(T, U), word(U, at).
% 254 of 3687 in training: ": [Monday] ,", "by [11ish]"
learned(T, opens('TIME'), 0.069, 0.4) :- class(T, time_phrase_first).
% 55 of 154 in training: "[Friday] night", "[Monday] morning"
learned(T, opens('TIME'), 0.357, 0.7) :- next(T, U), class(U, day_part).
% 42 of 480 in training: "after [2] a.m", "between [1] and"
learned(T, opens('TIME'), 0.087, 0.6) :- shape(T, d).
% 157 of 6580 in training: "at [21:00]", "for [7.45pm]"
learned(T, opens('TIME'), 0.024, 0.2) :- prev(T, U), class(U, preposition).
% 93 of 117 in training: "about [1:15] ?", "its [4:20] somewhere"
learned(T, opens('TIME'), 0.795, 0.7) :- class(T, clock).
% 59 of 147 in training: "before [10:30] am", "its [4:20] somewhere"
learned(T, opens('TIME'), 0.401, 0.9) :- symbols(T, :).
% 19 of 518 in training: "by [6]", "by [close]"
learned(T, opens('TIME'), 0.037, 1.2) :- prev(T, U), word(U, by).
% 15 of 430 in training: "landfall [late] Wednesday", "or [late] Tuesday"
learned(T, opens('TIME'), 0.035, 0.7) :- class(T, part).
% 54 of 1202 in training: "after [2] a.m", "blocked [2] -"
learned(T, opens('TIME'), 0.045, 0.2) :- class(T, day_number).
% 50 of 77 in training: "[2:00] PM", "[9:30] a.m."
learned(T, opens('TIME'), 0.649, 0.5) :- next(T, U), class(U, meridiem).
% 48 of 853 in training: "its [4:20] somewhere", "to [1400]"
learned(T, opens('TIME'), 0.056, 0.4) :- suffix(T, '0').
% 32 of 34 in training: "at [02:00] .", "starts [16:00] CET"
learned(T, opens('TIME'), 0.941, 1.2) :- shape(T, 'dd:dd').
% 9 of 14 in training: "[2023-10-02] 07:14:55", "[2024-05-06] 12:00:03"
learned(T, opens('TIME'), 0.643, 0.9) :- class(T, time_name), next(T, U), class(U, clock).
% 22 of 63 in training: "for [8am] on", "to [2am] on"
learned(T, opens('TIME'), 0.349, 0.9) :- shape(T, dx).
% 75 of 80 in training: "at [7pm]", "to [2am]"
learned(T, opens('TIME'), 0.938, 0.3) :- class(T, clock), prev(T, U),
    class(U, usually_lower_case).
% 27 of 155 in training: "struck [overnight] ,", "than [COB] Friday"
learned(T, opens('TIME'), 0.174, 0.3) :- class(T, day_part).
% 11 of 114 in training: "[2024-05-06] 12:00:03", "[Sat] 8.30am"
learned(T, opens('TIME'), 0.096, 0.4) :- next(T, U), class(U, clock).
% 6 of 10 in training: "Hanukkah [tonight] .", "[Tonight] I"
learned(T, opens('TIME'), 0.6, 0.3) :- word(T, tonight).
% 41 of 221 in training: "between [1]", "by [9]"
learned(T, opens('TIME'), 0.186, 0.1) :- shape(T, d), prev(T, U), class(U, usually_lower_case).
% 7 of 20 in training: "Hanukkah [tonight] .", "game [tonight] ?"
learned(T, opens('TIME'), 0.35, 0.2) :- prefix(T, ton).

%% Rules for closes('TIME')

% 86 of 155 in training: "Wednesday [night] .", "tomorrow [morning] suit"
learned(T, closes('TIME'), 0.555, 0.8) :- class(T, day_part).
% 74 of 85 in training: "about [1:15] ?", "or [7:30]"
learned(T, closes('TIME'), 0.871, 1.7) :- class(T, clock), class(T, time_phrase_last).
% 83 of 143 in training: "Wednesday [night] .", "tomorrow [morning] suit"
learned(T, closes('TIME'), 0.58, 0.8) :- class(T, day_part), shape(T, x).
% 76 of 117 in training: "about [1:15] ?", "at [6am] to"
learned(T, closes('TIME'), 0.65, 1.4) :- class(T, clock).
% 46 of 47 in training: "AT [8PM] STAY", "by [9.30am] ."
learned(T, closes('TIME'), 0.979, 1.6) :- class(T, time_phrase_last), suffix(T, m).
% 38 of 380 in training: "Wednesday [night] .", "at [night] ."
learned(T, closes('TIME'), 0.1, 0.7) :- suffix(T, ht).
% 9 of 46 in training: "[7] ?", "[aft] ?"
learned(T, closes('TIME'), 0.196, 1.5) :- next(T, U), shape(U, ?).
% 9 of 10 in training: "later [tonight] drop", "nine [tonight] ."
learned(T, closes('TIME'), 0.9, 1.3) :- word(T, tonight).
% 254 of 3687 in training: "about [1:15] ?", "to [330pm]"
learned(T, closes('TIME'), 0.069, 0.2) :- class(T, time_phrase_last).
% 10 of 20 in training: "later [tonight] drop", "nine [tonight] ."
learned(T, closes('TIME'), 0.5, 1.6) :- prefix(T, ton).
% 81 of 2349 in training: ", [11am] no", "2:47 [am]"
learned(T, closes('TIME'), 0.034, 0.4) :- suffix(T, U), memberchk(U, ['0', m]).
% 96 of 5236 in training: "[6] .", "[tonight] ."
learned(T, closes('TIME'), 0.018, 0.4) :- next(T, U), shape(U, '.').
% 40 of 77 in training: "3 [pm] ?", "6:45 [a.m.] with"
learned(T, closes('TIME'), 0.519, 0.8) :- class(T, meridiem).
% 59 of 91 in training: "Is [noon]", "this [morning]"
learned(T, closes('TIME'), 0.648, 0.5) :- class(T, day_part), prev(T, U),
    class(U, usually_lower_case).
% 56 of 82 in training: "last [night]", "this [morning]"
learned(T, closes('TIME'), 0.683, 0.6) :- class(T, day_part), prev(T, U), shape(U, x).
% 39 of 147 in training: "at [02:00] .", "at [6:15] tomorrow"
learned(T, closes('TIME'), 0.265, 0.6) :- symbols(T, :).
% 44 of 291 in training: "PM [ET] .", "a.m. [Monday] ."
learned(T, closes('TIME'), 0.151, 0.3) :- class(T, time_related), prev(T, U), class(U, time_word),
    next(T, V), shape(V, '.').
% 9 of 2703 in training: "to [2am]", "to [6]"
learned(T, closes('TIME'), 0.003, 0.5) :- prev(T, U), word(U, to).
% 7 of 8 in training: "by [tonight] .", "game [tonight] ?"
learned(T, closes('TIME'), 0.875, 0.5) :- form(T, tonight).
% 14 of 175 in training: "7.45pm [tonight] .", "game [tonight] ?"
learned(T, closes('TIME'), 0.08, 0.1) :- class(T, relative_day).
% 6 of 147 in training: "COB [Friday]", "noon [Saturday]"
learned(T, closes('TIME'), 0.041, 0.3) :- prev(T, U), class(U, day_part).
% 16 of 1903 in training: "[AM] and", "[morning] and"
learned(T, closes('TIME'), 0.008, 0.2) :- next(T, U), word(U, and).
% 13 of 23 in training: "12:33 [CEST] .", "PM [PT] /"
learned(T, closes('TIME'), 0.565, 0.2) :- class(T, zone).
% 21 of 853 in training: "past [four]", "this [morning]"
learned(T, closes('TIME'), 0.025, 0.2) :- prev(T, U), class(U, relative).
% 70 of 77 in training: "[1:15] ?", "[7:30]"
learned(T, closes('TIME'), 0.909, 0.1) :- class(T, clock),
    \+ (next(T, U), class(U, time_related)).
% 7 of 79 in training: "Mondays [6pm]", "since [6] ugh"
learned(T, closes('TIME'), 0.089, 0.1) :- letterless(T, '6').
% 21 of 34 in training: "[10:45] Keynote", "at [04:45] on"
learned(T, closes('TIME'), 0.618, 0.1) :- shape(T, 'dd:dd').

%% Rules for within('TIME')

% 85 of 600 in training: "at [5:45]", "at [8:20am]"
learned(T, within('TIME'), 0.142, 1.5) :- prev(T, U), word(U, at).
% 96 of 155 in training: "TUESDAY [NIGHT] .", "than [COB] Friday"
learned(T, within('TIME'), 0.619, 1.2) :- class(T, day_part).
% 65 of 82 in training: "til [noon]", "tomorrow [morning]"
learned(T, within('TIME'), 0.793, 2.1) :- class(T, day_part), prev(T, U), shape(U, x).
% 139 of 960 in training: "before [10:30] am", "sale [fri] 10am"
learned(T, within('TIME'), 0.145, 0.7) :- class(T, time_word), \+ class(T, time_phrase_last).
% 109 of 117 in training: "2024 [9:42] AM", "at [6am] to"
learned(T, within('TIME'), 0.932, 1.7) :- class(T, clock).
% 86 of 627 in training: "min [ago]", "slot [Monday] morning"
learned(T, within('TIME'), 0.137, 0.9) :- form(T, U), memberchk(U, ['1400', '6', '7', 'AM',
    'Monday', 'November', ago, evening, later, morning, overnight, this]).
% 29 of 45 in training: "7.45pm [tonight] .", "[Tonight] I"
learned(T, within('TIME'), 0.644, 1.9) :- word(T, U), memberchk(U, ['p.m.', ten, tonight]).
% 7 of 71 in training: ": [2024-09-03T08:30:00Z]", ": [Monday]"
learned(T, within('TIME'), 0.099, 1.7) :- prev(T, U), shape(U, :).
% 16 of 828 in training: "at [nine] tonight", "past [two] in"
learned(T, within('TIME'), 0.019, 1.5) :- class(T, number_word).
% 32 of 822 in training: "blocked [2] -", "to [5] is"
learned(T, within('TIME'), 0.039, 0.6) :- class(T, day_number), \+ class(T, time_phrase_first),
    \+ class(T, time_phrase_last).
% 54 of 77 in training: "9:30 [a.m.] Monday", "9:42 [AM]"
learned(T, within('TIME'), 0.701, 1.2) :- class(T, meridiem).
% 69 of 154 in training: "[Tuesday] afternoon", "[Wednesday] night"
learned(T, within('TIME'), 0.448, 0.6) :- next(T, U), class(U, day_part).
% 33 of 45 in training: "[-] morning .", "[yesterday] afternoon ."
learned(T, within('TIME'), 0.733, 0.8) :- next(T, U), class(U, day_part),
    class(U, usually_lower_case), next(U, V), shape(V, '.').
% 199 of 3693 in training: "2024 [9:42] AM", "since [11:30pm] any"
learned(T, within('TIME'), 0.054, 0.2) :- flag(T, has_digit).
% 23 of 175 in training: "7.45pm [tonight] .", "cya [2morrow] nite"
learned(T, within('TIME'), 0.131, 1.1) :- class(T, relative_day).
% 10 of 147 in training: "afternoon [yesterday]", "morning [of]"
learned(T, within('TIME'), 0.068, 1.5) :- prev(T, U), class(U, day_part).
% 92 of 985 in training: "am [EST] .", "at [6am] to"
learned(T, within('TIME'), 0.093, 1.0) :- shape(T, U), memberchk(U, ['XX', 'dd:dd', dx]).
% 24 of 88 in training: "[AM] and 12", "[Tue] April 9"
learned(T, within('TIME'), 0.273, 1.0) :- class(T, time_word), next(T, U), next(U, V),
    class(V, numeral).
% 10 of 20 in training: "later [tonight] drop", "nine [tonight] ."
learned(T, within('TIME'), 0.5, 1.3) :- prefix(T, ton).
% 33 of 49 in training: "[-] morning .", "[yesterday] afternoon ."
learned(T, within('TIME'), 0.673, 0.5) :- next(T, U), class(U, day_part), next(U, V),
    shape(V, '.').
% 20 of 23 in training: "PM [PT] /", "a.m. [PT] Jan."
learned(T, within('TIME'), 0.87, 1.5) :- class(T, zone).
% 87 of 932 in training: ", [June] 7", "OUT [LAST] NIGHT"
learned(T, within('TIME'), 0.093, 0.5) :- word(T, U), memberchk(U, ['10', around, evening, hours,
    june, last, later, monday, morning, saturday, this, wednesday]).
% 8 of 220 in training: "hour [and]", "min [ago]"
learned(T, within('TIME'), 0.036, 0.9) :- prev(T, U), class(U, short_unit).
% 41 of 82 in training: "[fri] nite", "[last] night"
learned(T, within('TIME'), 0.5, 0.6) :- shape(T, x), next(T, U), class(U, day_part).
% 67 of 147 in training: "Fri [4:30p]", "or [7:30]"
learned(T, within('TIME'), 0.456, 1.0) :- symbols(T, :).
% 9 of 226 in training: "released [hours] later", "ten [minutes] later"
learned(T, within('TIME'), 0.04, 0.7) :- class(T, short_unit).
% 54 of 77 in training: "[9:30] a.m.", "[9:42] AM"
learned(T, within('TIME'), 0.701, 0.7) :- next(T, U), class(U, meridiem).
% 20 of 1002 in training: "an [hour] ago", "two [hours] later"
learned(T, within('TIME'), 0.02, 0.5) :- prefix(T, U), memberchk(U, [ho, to]).
% 16 of 93 in training: "- [5] 🛒", "March [11] ,"
learned(T, within('TIME'), 0.172, 0.6) :- word(T, U), memberchk(U, ['11', '2024', '5']).
% 24 of 36 in training: "[Monday] morning", "[Thursday] morning"
learned(T, within('TIME'), 0.667, 0.5) :- next(T, U), word(U, morning).
% 35 of 4132 in training: "[hour] and ten", "[ten] to six"
learned(T, within('TIME'), 0.008, 0.3) :- next(T, U), next(U, V), class(V, numeral).
% 35 of 1020 in training: ", [14] Nov", "at [7] ?"
learned(T, within('TIME'), 0.034, 0.2) :- class(T, day_number), \+ class(T, time_phrase_first).
% 28 of 1050 in training: "11 , [2024]", "8 to [6]"
learned(T, within('TIME'), 0.027, 0.3) :- prev(T, U), prev(U, V), class(V, day_number).
% 20 of 430 in training: "or [early] Thursday", "say [half] past"
learned(T, within('TIME'), 0.047, 0.4) :- class(T, part).
% 15 of 91 in training: "18 [June] .", "food [2nite]"
learned(T, within('TIME'), 0.165, 0.8) :- class(T, time_word), suffix(T, e).
% 9 of 46 in training: "[7] ?", "[aft] ?"
learned(T, within('TIME'), 0.196, 0.8) :- next(T, U), shape(U, ?).
% 12 of 12 in training: "[Tuesday] afternoon", "[tomorrow] afternoon"
learned(T, within('TIME'), 1.0, 1.2) :- next(T, U), word(U, afternoon).
% 98 of 101 in training: "at [4:18]", "its [4:20]"
learned(T, within('TIME'), 0.97, 0.4) :- class(T, clock), \+ (prev(T, U), class(U, modifier)).
% 16 of 114 in training: "[2024-05-06] 12:00:03", "[24] 10:00"
learned(T, within('TIME'), 0.14, 0.4) :- next(T, U), class(U, clock).
% 15 of 57 in training: "7.45pm [tonight] .", "Hanukkah [tonight] ."
learned(T, within('TIME'), 0.263, 1.0) :- form(T, U), memberchk(U, ['June', ten, tonight]).
% 32 of 302 in training: "60,000 early [Monday]", "than COB [Friday]"
learned(T, within('TIME'), 0.106, 0.2) :- class(T, time_name), prev(T, U), prev(U, V),
    class(V, modifier).
% 17 of 706 in training: "q&a [later] tonight", "you [later] this"
learned(T, within('TIME'), 0.024, 0.3) :- prefix(T, la).
% 56 of 1496 in training: "2:00 [PM] PT", "at [6am] to"
learned(T, within('TIME'), 0.037, 0.4) :- suffix(T, m).
% 12 of 40 in training: "[Tuesday] afternoon", "[tomorrow] afternoon"
learned(T, within('TIME'), 0.3, 0.6) :- next(T, U), suffix(U, oon).
% 14 of 466 in training: "[,] June 7", "[9] to 5"
learned(T, within('TIME'), 0.03, 0.2) :- next(T, U), next(U, V), shape(V, d).
% 87 of 4551 in training: "past [two] in", "since [5] this"
learned(T, within('TIME'), 0.019, 0.1) :- class(T, amount).
% 16 of 738 in training: "[12.30pm] on", "[8am] on"
learned(T, within('TIME'), 0.022, 0.3) :- next(T, U), word(U, on).
% 8 of 223 in training: "[5] min", "[ten] minutes"
learned(T, within('TIME'), 0.036, 0.2) :- next(T, U), class(U, short_unit).
% 14 of 690 in training: "PT Jan. [14]", "quarter past [four]"
learned(T, within('TIME'), 0.02, 0.2) :- prev(T, U), prev(U, V), class(V, ambiguous).
% 32 of 37 in training: "3 [p.m.]", "9 [p.m.] ,"
learned(T, within('TIME'), 0.865, 0.2) :- shape(T, 'x.x.').
% 45 of 594 in training: "at 4:18 [PM]", "at 7:30 [p.m.]"
learned(T, within('TIME'), 0.076, 0.1) :- prev(T, U), prev(U, V), word(V, at).
% 44 of 368 in training: "PM [ET] .", "a.m. [Monday] ."
learned(T, within('TIME'), 0.12, 0.1) :- prev(T, U), class(U, time_word), next(T, V),
    shape(V, '.').
% 14 of 144 in training: "[in] the afternoon", "[late] Tuesday afternoon"
learned(T, within('TIME'), 0.097, 0.2) :- next(T, U), next(U, V), class(V, day_part).
% 33 of 9892 in training: "Sunday [afternoon] ,", "Tuesday [afternoon]"
learned(T, within('TIME'), 0.003, 0.2) :- suffix(T, n).
% 10 of 116 in training: "landfall [late] Wednesday", "you [later] this"
learned(T, within('TIME'), 0.086, 0.1) :- prefix(T, lat).

%% Rules for opens

% 2899 of 3687 in training: "On [Friday] ,", "on [Christmas] Eve"
learned(T, opens, 0.786, 0.8) :- class(T, time_phrase_first).
% 1331 of 6561 in training: "for [the]", "on [the]"
learned(T, opens, 0.203, 0.5) :- prev(T, U), class(U, preposition), \+ class(U, time_phrase).
% 1825 of 2109 in training: "in [the] past", "on [Earth] Day"
learned(T, opens, 0.865, 0.6) :- class(T, time_phrase_first), \+ class(T, time_phrase_last).
% 1477 of 1784 in training: "from [last] year", "on [3] February"
learned(T, opens, 0.828, 0.6) :- class(T, time_phrase_first), \+ class(T, time_word).
% 1333 of 6580 in training: "for [the]", "on [the]"
learned(T, opens, 0.203, 0.5) :- prev(T, U), class(U, preposition).
% 204 of 286 in training: "at [02:00] .", "from [1991] to"
learned(T, opens, 0.713, 1.2) :- flag(T, has_digit), prev(T, U), class(U, preposition),
    \+ (next(T, V), class(V, time_related)).
% 2398 of 2929 in training: "for [the]", "in [1919]"
learned(T, opens, 0.819, 0.2) :- class(T, time_phrase_first), prev(T, U), shape(U, x).
% 330 of 1286 in training: "On [Aug.]", "by [10]"
learned(T, opens, 0.257, 0.7) :- prev(T, U), word(U, V), memberchk(V, [by, on]).
% 152 of 175 in training: "exam [tmrw] and", "in [today] 's"
learned(T, opens, 0.869, 1.0) :- class(T, relative_day).
% 331 of 432 in training: "in [1979]", "since [6]"
learned(T, opens, 0.766, 0.5) :- flag(T, has_digit), prev(T, U), class(U, preposition).
% 118 of 243 in training: "`` [now] that", "mother [now] wants"
learned(T, opens, 0.486, 0.6) :- class(T, vague_time).
% 435 of 570 in training: "on [Friday] .", "said [Friday] 's"
learned(T, opens, 0.763, 0.5) :- class(T, weekday).
% 292 of 5240 in training: "out [Friday]", "until [next]"
learned(T, opens, 0.056, 0.6) :- prev(T, U), suffix(U, V), memberchk(V, [ed, il, ut]).
% 52 of 87 in training: "until [10am]", "until [1974]"
learned(T, opens, 0.598, 1.4) :- prev(T, U), word(U, until).
% 16 of 67 in training: "[03] /", "[3] /"
learned(T, opens, 0.239, 0.6) :- next(T, U), shape(U, /).
% 73 of 126 in training: "0600 to [1400]", "2018 and [2022]"
learned(T, opens, 0.579, 0.6) :- flag(T, has_digit), prev(T, U), prev(U, V),
    class(V, time_phrase_last).
% 25 of 37 in training: "2022 - [23]", "AM and [12]"
learned(T, opens, 0.676, 1.2) :- class(T, day_number), prev(T, U), prev(U, V),
    class(V, time_phrase_last).
% 95 of 140 in training: "are [now] beginning", "between [now] and"
learned(T, opens, 0.679, 0.4) :- class(T, time_adverb).
% 4 of 18 in training: "it [soon] will", "to [soon] grow"
learned(T, opens, 0.222, 1.5) :- word(T, soon).
% 32 of 34 in training: "at [02:00] .", "starts [16:00] CET"
learned(T, opens, 0.941, 1.2) :- shape(T, 'dd:dd').
% 32 of 114 in training: "by [10] .", "communism [10] years"
learned(T, opens, 0.281, 0.5) :- letterless(T, U), memberchk(U, ['10', '1997']).
% 95 of 480 in training: "from [5] /", "since [6] ugh"
learned(T, opens, 0.198, 0.2) :- shape(T, d).
% 14 of 42 in training: "during [the]"
learned(T, opens, 0.333, 1.0) :- prev(T, U), word(U, during).
% 38 of 328 in training: "2018 – [Present]", "2024 at [4:18]"
learned(T, opens, 0.116, 0.6) :- prev(T, U), prev(U, V), shape(V, dddd).
% 50 of 107 in training: "Since [1949]", "since [2011]"
learned(T, opens, 0.467, 0.7) :- prev(T, U), word(U, since).
% 11 of 410 in training: "his [1990]", "his [first]"
learned(T, opens, 0.027, 0.7) :- prev(T, U), word(U, his).
% 16 of 409 in training: "between [2018]", "between [now]"
learned(T, opens, 0.039, 0.5) :- prev(T, U), suffix(U, een).
% 49 of 173 in training: "for [the] second Tuesday", "from [1991] to 1997"
learned(T, opens, 0.283, 0.2) :- prev(T, U), class(U, preposition), next(T, V), next(V, W),
    class(W, time_phrase_first), \+ class(V, time_phrase).
% 37 of 301 in training: "1987 covers [Jan]", "2018 – [Present]"
learned(T, opens, 0.123, 0.3) :- prev(T, U), prev(U, V), class(V, year).
% 21 of 63 in training: "[August] 5th", "[June] 9th"
learned(T, opens, 0.333, 0.3) :- next(T, U), shape(U, dx).
% 49 of 205 in training: "1984 – [85]", "Tues or [Weds]"
learned(T, opens, 0.239, 0.2) :- prev(T, U), class(U, amount_rest), prev(U, V),
    class(V, time_phrase_last).
% 23 of 469 in training: "Nutritional [currently] has", "which [currently] has"
learned(T, opens, 0.049, 0.2) :- prefix(T, cu).
% 31 of 357 in training: "business [yesterday]", "trading [yesterday]"
learned(T, opens, 0.087, 0.4) :- prev(T, U), class(U, period_adjective).
% 127 of 570 in training: "for [over] a thousand", "in [the] quarter to"
learned(T, opens, 0.223, 0.1) :- prev(T, U), class(U, preposition), next(T, V), next(V, W),
    class(W, amount_rest).
% 52 of 179 in training: "from [1991] to 1997", "from [7am] on Wednesday"
learned(T, opens, 0.291, 0.1) :- prev(T, U), class(U, preposition), next(T, V), next(V, W),
    class(W, time_phrase_first).

%% Rules for closes

% 2980 of 3687 in training: "an [hour] .", "last [week] ."
learned(T, closes, 0.808, 0.7) :- class(T, time_phrase_last).
% 1889 of 2109 in training: "Election [Day] .", "full [year] ."
learned(T, closes, 0.896, 0.5) :- class(T, time_phrase_last), \+ class(T, time_phrase_first).
% 1717 of 14531 in training: "[2] ,", "[Day] ."
learned(T, closes, 0.118, 0.4) :- next(T, U), flag(U, punctuation), \+ class(U, time_phrase).
% 112 of 1903 in training: "[2018] and", "[Thursday] and"
learned(T, closes, 0.059, 1.0) :- next(T, U), word(U, and).
% 1688 of 13584 in training: "[Eve] .", "[September] ,"
learned(T, closes, 0.124, 0.3) :- next(T, U), flag(U, punctuation), \+ class(U, time_related).
% 1109 of 5236 in training: "[decade] .", "[yesterday] ."
learned(T, closes, 0.212, 0.4) :- next(T, U), shape(U, '.').
% 38 of 152 in training: "( [1902] - 1906", "Monday [morning] or late"
learned(T, closes, 0.25, 0.9) :- next(T, U), class(U, amount_rest), next(U, V),
    class(V, time_phrase_first), \+ (prev(T, W), class(W, modifier)).
% 125 of 2445 in training: "recently last [October]", "sun on [Sun]"
learned(T, closes, 0.051, 0.7) :- prev(T, U), prev(U, V), class(V, time_phrase_last).
% 439 of 477 in training: "on [Monday] .", "until [1974] ."
learned(T, closes, 0.92, 0.6) :- class(T, time_word), prev(T, U), class(U, preposition),
    \+ (next(T, V), class(V, time_phrase)).
% 38 of 278 in training: "latest [period] were", "the [moment] ."
learned(T, closes, 0.137, 0.7) :- class(T, period).
% 607 of 820 in training: "until [July] .", "year [earlier] ."
learned(T, closes, 0.74, 0.3) :- class(T, time_related), next(T, U), shape(U, '.'),
    \+ (prev(T, V), class(V, modifier)).
% 1105 of 1479 in training: "[May] .", "[yesterday] ."
learned(T, closes, 0.747, 0.2) :- class(T, time_related), next(T, U), shape(U, '.').
% 1246 of 73737 in training: "[350] and", "[year] to"
learned(T, closes, 0.017, 0.1) :- next(T, U), shape(U, x), \+ class(U, time_phrase).
% 173 of 3260 in training: "[Friday] or Easter", "[quarter] ended Sept."
learned(T, closes, 0.053, 0.5) :- next(T, U), next(U, V), class(V, time_phrase_first).
% 45 of 180 in training: "[January] to March", "[Tues] or Weds"
learned(T, closes, 0.25, 0.5) :- next(T, U), class(U, amount_rest), next(U, V),
    class(V, time_phrase_first).
% 15 of 67 in training: "/ [15]", "/ [31]"
learned(T, closes, 0.224, 0.4) :- prev(T, U), shape(U, /).
% 539 of 695 in training: "Exchange [yesterday] ,", "issued [Thursday] 's"
learned(T, closes, 0.776, 0.4) :- class(T, time_phrase_first), class(T, time_phrase_last),
    suffix(T, y).
% 447 of 709 in training: "in [April]", "until [July]"
learned(T, closes, 0.63, 0.2) :- class(T, time_word), prev(T, U), class(U, preposition).
% 91 of 2695 in training: "[2024] to", "[week] to"
learned(T, closes, 0.034, 0.6) :- next(T, U), word(U, to).
% 108 of 136 in training: "for [thurs]", "to [1400]"
learned(T, closes, 0.794, 0.3) :- class(T, time_related), ends_sentence(T),
    \+ (prev(T, U), class(U, time_phrase_last)).
% 24 of 466 in training: "[15] through 3", "[january] last 6"
learned(T, closes, 0.052, 0.6) :- next(T, U), next(U, V), shape(V, d).
% 6 of 33 in training: "a [recent] SEC", "about [recent] declines"
learned(T, closes, 0.182, 0.8) :- word(T, recent).
% 9 of 69 in training: "between [1180]", "between [1994]"
learned(T, closes, 0.13, 1.2) :- prev(T, U), word(U, between).
% 225 of 257 in training: ", [1992] ,", "in [1961] when"
learned(T, closes, 0.875, 0.2) :- class(T, time_phrase_last), prefix(T, '19').
% 56 of 161 in training: ", [1898] .", ", [1990] ."
learned(T, closes, 0.348, 0.2) :- flag(T, all_digits), prev(T, U), flag(U, punctuation),
    next(T, V), flag(V, punctuation).
% 130 of 167 in training: "17 , [1904] .", "1994 and [1997] ."
learned(T, closes, 0.778, 0.3) :- flag(T, all_digits), prev(T, U), prev(U, V),
    class(V, time_phrase), \+ (next(T, W), class(W, time_related)).
% 37 of 63 in training: "- [4pm] on", "tmrw [8am] sharp"
learned(T, closes, 0.587, 0.4) :- shape(T, dx).
% 80 of 101 in training: "[Wednesday] that", "[year] that"
learned(T, closes, 0.792, 0.4) :- class(T, time_word), next(T, U), class(U, determiner).
% 209 of 216 in training: "April [24] and", "Sept. [14] to"
learned(T, closes, 0.968, 0.2) :- class(T, amount), class(T, time_phrase_last).
% 240 of 241 in training: "business [Thursday] ,", "issued [Thursday] 's"
learned(T, closes, 0.996, 0.5) :- class(T, time_phrase_last), suffix(T, U),
    memberchk(U, [rday, sday]).
% 154 of 188 in training: "for [weeks] .", "the [week] 's"
learned(T, closes, 0.819, 0.2) :- prefix(T, wee).
% 274 of 6209 in training: "[am] on", "[days] before"
learned(T, closes, 0.044, 0.1) :- next(T, U), class(U, preposition).
% 13 of 27 in training: "In [May] ,", "last [May] to"
learned(T, closes, 0.481, 0.5) :- form(T, 'May').
% 130 of 166 in training: "17 , [1904] .", "1994 and [1997] ."
learned(T, closes, 0.783, 0.1) :- class(T, time_related), flag(T, all_digits), prev(T, U),
    prev(U, V), class(V, time_phrase), \+ (next(T, W), class(W, time_related)).
% 115 of 155 in training: "2morrow [nite]", "Sunday [night] ,"
learned(T, closes, 0.742, 0.1) :- class(T, day_part).
% 23 of 1383 in training: "his [current] wife", "the [recent] sale"
learned(T, closes, 0.017, 0.1) :- suffix(T, nt).
% 64 of 80 in training: "each [weekend] .", "the [weeks] before"
learned(T, closes, 0.8, 0.1) :- prefix(T, week).
% 35 of 107 in training: "since [2011]", "since [August]"
learned(T, closes, 0.327, 0.1) :- prev(T, U), word(U, since).
% 53 of 1229 in training: "said [Friday]", "said [Saturday]"
learned(T, closes, 0.043, 0.1) :- prev(T, U), suffix(U, id).

%% Rules for within

% 6129 of 7091 in training: "The [next] 24", "the [morning] to"
learned(T, within, 0.864, 0.7) :- class(T, time_phrase).
% 3344 of 4091 in training: "for [Veterans] Day", "the [year] -"
learned(T, within, 0.817, 0.8) :- class(T, time_word).
% 3050 of 3687 in training: "last [week] .", "of [2019] ."
learned(T, within, 0.827, 0.8) :- class(T, time_phrase_last).
% 2993 of 3687 in training: "said [Friday] 's", "twice [late] last"
learned(T, within, 0.812, 0.7) :- class(T, time_phrase_first).
% 3136 of 3404 in training: "day [of] October", "one [day] ."
learned(T, within, 0.921, 0.8) :- class(T, time_phrase), \+ class(T, time_phrase_first).
% 2840 of 3216 in training: "arrived [four] days", "during [the] quarter"
learned(T, within, 0.883, 0.5) :- class(T, time_phrase), \+ class(T, time_word).
% 3079 of 3404 in training: "[That] night", "third [-] quarter"
learned(T, within, 0.905, 0.5) :- class(T, time_phrase), \+ class(T, time_phrase_last).
% 1101 of 1162 in training: "payable [Dec.] 7", "second [Tuesday] in"
learned(T, within, 0.948, 1.8) :- class(T, time_name), flag(T, initial_cap).
% 1860 of 2249 in training: "'s [Day] drew", "issued [July] 1"
learned(T, within, 0.827, 0.6) :- class(T, time_name).
% 497 of 1202 in training: "January [2] after", "Sept. [30] ."
learned(T, within, 0.413, 0.5) :- class(T, day_number).
% 6341 of 26978 in training: "Exchange [last] week", "it [many] years"
learned(T, within, 0.235, 0.1) :- class(T, time_related).
% 70 of 205 in training: "1902 - [1906]", "1991 to [1997]"
learned(T, within, 0.341, 1.6) :- prev(T, U), class(U, amount_rest), prev(U, V),
    class(V, time_phrase_last).
% 503 of 570 in training: "dashed [Friday] .", "on [Thu] for"
learned(T, within, 0.882, 1.0) :- class(T, weekday).
% 1247 of 1521 in training: "a [year] earlier", "many [years] ago"
learned(T, within, 0.82, 0.4) :- class(T, time_unit).
% 115 of 129 in training: "14 [,] 2025", "31 [,] 1990"
learned(T, within, 0.891, 1.1) :- class(T, time_phrase), \+ class(T, time_related).
% 797 of 1019 in training: "a [year] ago", "the [second] half"
learned(T, within, 0.782, 0.7) :- class(T, singular_unit).
% 1112 of 5236 in training: "[decade] .", "[earlier] ."
learned(T, within, 0.212, 0.3) :- next(T, U), shape(U, '.').
% 843 of 921 in training: "January [2] after", "a [two] -"
learned(T, within, 0.915, 0.7) :- class(T, amount), class(T, time_phrase).
% 97 of 99 in training: "after [Labor] Day", "happy [halloween] 🎃"
learned(T, within, 0.98, 1.5) :- class(T, holiday).
% 51 of 258 in training: "[1989] period", "[second] half"
learned(T, within, 0.198, 0.9) :- next(T, U), class(U, period).
% 167 of 175 in training: "[Today] 's", "trading [yesterday] in"
learned(T, within, 0.954, 1.8) :- class(T, relative_day).
% 1460 of 6573 in training: "[1977] , 1979", "[the] next two"
learned(T, within, 0.222, 0.1) :- next(T, U), next(U, V), class(V, time_phrase).
% 4844 of 74033 in training: "in the [latest]", "known on [Election]"
learned(T, within, 0.065, 0.1) :- prev(T, U), prev(U, V), shape(V, x).
% 410 of 769 in training: "Sept. [30] to", "Sunday [3] August"
learned(T, within, 0.533, 0.2) :- class(T, day_number), \+ (prev(T, U), class(U, modifier)),
    \+ (next(T, V), class(V, modifier)).
% 185 of 233 in training: "convened [later] that", "year [ago] ."
learned(T, within, 0.794, 0.7) :- class(T, shift).
% 481 of 856 in training: "said [last] week", "to [next] wk"
learned(T, within, 0.562, 0.5) :- class(T, relative).
% 233 of 254 in training: "The [2024] campaign", "the [week] following"
learned(T, within, 0.917, 0.8) :- prefix(T, U), memberchk(U, ['202', wee]).
% 4515 of 5056 in training: "close on [Bastille]", "which closed [Friday]"
learned(T, within, 0.893, 0.1) :- class(T, time_phrase), prev(T, U), prev(U, V), shape(V, x).
% 97 of 832 in training: "last 4 [years]", "next year ['s]"
learned(T, within, 0.117, 0.8) :- prev(T, U), prev(U, V), class(V, relative).
% 1109 of 5227 in training: "[decade] .", "[yesterday] ."
learned(T, within, 0.212, 0.2) :- next(T, U), shape(U, '.'), \+ class(U, time_related).
% 682 of 709 in training: "by [midweek]", "in [1985]"
learned(T, within, 0.962, 0.4) :- class(T, time_word), prev(T, U), class(U, preposition).
% 108 of 136 in training: "for [thurs]", "to [1400]"
learned(T, within, 0.794, 0.4) :- class(T, time_related), ends_sentence(T),
    \+ (prev(T, U), class(U, time_phrase_last)).
% 855 of 876 in training: "in [December]", "points [Friday]"
learned(T, within, 0.976, 0.4) :- class(T, time_name), flag(T, initial_cap), prev(T, U),
    shape(U, x).
% 267 of 882 in training: "next [month] .", "this [month] ,"
learned(T, within, 0.303, 0.4) :- prefix(T, mo).
% 52 of 63 in training: "- [4pm] on", "work [2moro]"
learned(T, within, 0.825, 0.8) :- shape(T, dx).
% 22 of 23 in training: "19:45 [BST]", "p.m. [ET] Friday"
learned(T, within, 0.957, 1.1) :- class(T, zone).
% 692 of 722 in training: "For [now]", "in [1990]"
learned(T, within, 0.958, 0.2) :- class(T, time_related), prev(T, U), class(U, preposition),
    \+ class(T, modifier).
% 1353 of 6580 in training: "by [10]", "on [Dec.]"
learned(T, within, 0.206, 0.1) :- prev(T, U), class(U, preposition).
% 49 of 173 in training: "for [the] second Tuesday", "from [1991] to 1997"
learned(T, within, 0.283, 0.3) :- prev(T, U), class(U, preposition), next(T, V), next(V, W),
    class(W, time_phrase_first), \+ class(V, time_phrase).
% 380 of 448 in training: "week in [September]", "year through [Oct.]"
learned(T, within, 0.848, 0.3) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_phrase), \+ class(T, modifier), \+ class(U, modifier).
% 107 of 1787 in training: "about [4.30pm]", "then [current]"
learned(T, within, 0.06, 0.4) :- prev(T, U), suffix(U, V), memberchk(V, [en, ut]).
% 3223 of 6987 in training: "the [5th]", "the [morning]"
learned(T, within, 0.461, 0.1) :- prev(T, U), class(U, time_phrase).
% 241 of 745 in training: "holiday [weekend] .", "the [weeks] ahead"
learned(T, within, 0.323, 0.5) :- prefix(T, we).
% 63 of 70 in training: "appears six [times]", "on Monday [,]"
learned(T, within, 0.9, 0.4) :- class(T, time_phrase), prev(T, U), prev(U, V), shape(V, x),
    \+ class(T, time_related).
% 5 of 44 in training: "a [previously] announced", "the [previous] Friday"
learned(T, within, 0.114, 1.0) :- prefix(T, prev).
% 752 of 914 in training: "on [February] 17", "trading [Friday] on"
learned(T, within, 0.823, 0.3) :- class(T, time_phrase_first), suffix(T, y).
% 34 of 172 in training: "5 [PM]", "5 [minutes]"
learned(T, within, 0.198, 0.7) :- prev(T, U), word(U, V), memberchk(V, ['5', out]).
% 29 of 487 in training: "[May] that it", "[ago] and it"
learned(T, within, 0.06, 1.0) :- next(T, U), next(U, V), word(V, it).
% 824 of 1479 in training: "[-] September .", "[the] quarter ."
learned(T, within, 0.557, 0.1) :- next(T, U), class(U, time_related), next(U, V), shape(V, '.').
% 25 of 409 in training: "between [the]", "nineteen [seventy]"
learned(T, within, 0.061, 0.5) :- prev(T, U), suffix(U, een).
% 33 of 786 in training: "about [recent]", "out [biweekly]"
learned(T, within, 0.042, 0.4) :- prev(T, U), suffix(U, ut), \+ class(U, time_phrase).
% 327 of 333 in training: "October , [2020]", "quarter ended [Sept.]"
learned(T, within, 0.982, 0.2) :- class(T, time_name), prev(T, U), prev(U, V),
    class(V, time_phrase).
% 14 of 14 in training: "On [3/4/21] 10:02", "updated [2022/06/30]"
learned(T, within, 1.0, 0.8) :- class(T, numeric_date).
% 515 of 652 in training: "close [Monday] .", "deplored [Friday] the"
learned(T, within, 0.79, 0.2) :- class(T, time_phrase_first), class(T, time_phrase_last),
    class(T, time_word), suffix(T, y).
% 66 of 1209 in training: "hours [later]", "years [ago]"
learned(T, within, 0.055, 0.3) :- prev(T, U), suffix(U, rs).
% 100 of 101 in training: "weeks [ago] and", "year [ago] ."
learned(T, within, 0.99, 1.1) :- word(T, ago).
% 183 of 704 in training: "9 , [2025] at", "year - [ago] results"
learned(T, within, 0.26, 0.2) :- prev(T, U), flag(U, punctuation), prev(U, V),
    class(V, time_phrase), \+ (next(T, W), class(W, time_related)).
% 589 of 611 in training: "business [Thursday] ,", "on [Wednesday] ."
learned(T, within, 0.964, 0.2) :- suffix(T, day).
% 608 of 820 in training: "Friday [evening] .", "Nov. [15] ."
learned(T, within, 0.741, 0.1) :- class(T, time_related), next(T, U), shape(U, '.'),
    \+ (prev(T, V), class(V, modifier)).
% 19 of 21 in training: "[Last] week"
learned(T, within, 0.905, 0.5) :- form(T, 'Last').
% 4 of 149 in training: "- [old]"
learned(T, within, 0.027, 0.4) :- prev(T, U), class(U, measure).
% 517 of 540 in training: "[7] to", "[two] weeks"
learned(T, within, 0.957, 0.1) :- class(T, amount), class(T, time_phrase), next(T, U),
    shape(U, x).
% 688 of 1095 in training: "before [yesterday] .", "said [Friday] that"
learned(T, within, 0.628, 0.1) :- suffix(T, ay).
% 35 of 983 in training: "and [ten] minutes", "in [nineteen] ninety"
learned(T, within, 0.036, 0.3) :- suffix(T, en).
% 38 of 105 in training: "Feb. [10] ,", "until [10] at"
learned(T, within, 0.362, 0.1) :- letterless(T, '10').
% 29 of 1287 in training: "'m [currently]", "'s [first]"
learned(T, within, 0.023, 0.2) :- prev(T, U), shape(U, '\'x').
% 50 of 423 in training: "Monday of [every]", "Thursday , [April]"
learned(T, within, 0.118, 0.1) :- prev(T, U), prev(U, V), class(V, weekday).
% 100 of 146 in training: "weeks [ago] and", "year [ago] ."
learned(T, within, 0.685, 0.6) :- suffix(T, go).
% 7 of 143 in training: "[months] each", "[of] each"
learned(T, within, 0.049, 0.1) :- next(T, U), class(U, each).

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

transition(outside, outside, 2.5).
transition(outside, begin('DATE'), 0.7).
transition(outside, single('DATE'), -1.2).
transition(outside, begin('DURATION'), 0.3).
transition(outside, single('DURATION'), -2.6).
transition(outside, begin('SET'), -0.3).
transition(outside, single('SET'), -2.6).
transition(outside, begin('TIME'), 0.7).
transition(outside, single('TIME'), -2.2).
transition(outside, edge, 1.6).
transition(begin('DATE'), inside('DATE'), -0.5).
transition(begin('DATE'), last('DATE'), -3.2).
transition(inside('DATE'), inside('DATE'), 1.6).
transition(inside('DATE'), last('DATE'), -0.5).
transition(last('DATE'), outside, 0.7).
transition(last('DATE'), begin('DATE'), -1.6).
transition(last('DATE'), single('DATE'), -2.7).
transition(last('DATE'), begin('DURATION'), -1.2).
transition(last('DATE'), single('DURATION'), -1.4).
transition(last('DATE'), begin('SET'), -0.4).
transition(last('DATE'), single('SET'), -0.9).
transition(last('DATE'), begin('TIME'), -1.8).
transition(last('DATE'), single('TIME'), -2.3).
transition(last('DATE'), edge, 0.0).
transition(single('DATE'), outside, -1.5).
transition(single('DATE'), begin('DATE'), -3.2).
transition(single('DATE'), single('DATE'), -3.9).
transition(single('DATE'), begin('DURATION'), -1.5).
transition(single('DATE'), single('DURATION'), -2.6).
transition(single('DATE'), begin('SET'), -1.3).
transition(single('DATE'), single('SET'), -2.5).
transition(single('DATE'), begin('TIME'), -1.4).
transition(single('DATE'), single('TIME'), -2.9).
transition(single('DATE'), edge, -1.2).
transition(begin('DURATION'), inside('DURATION'), -0.5).
transition(begin('DURATION'), last('DURATION'), -3.0).
transition(inside('DURATION'), inside('DURATION'), 2.2).
transition(inside('DURATION'), last('DURATION'), -0.5).
transition(last('DURATION'), outside, 0.2).
transition(last('DURATION'), begin('DATE'), -1.2).
transition(last('DURATION'), single('DATE'), -2.3).
transition(last('DURATION'), begin('DURATION'), -1.0).
transition(last('DURATION'), single('DURATION'), -1.2).
transition(last('DURATION'), begin('SET'), 0.3).
transition(last('DURATION'), single('SET'), -1.0).
transition(last('DURATION'), begin('TIME'), -0.2).
transition(last('DURATION'), single('TIME'), -1.2).
transition(last('DURATION'), edge, -0.5).
transition(single('DURATION'), outside, -3.0).
transition(single('DURATION'), begin('DATE'), -1.5).
transition(single('DURATION'), single('DATE'), -2.3).
transition(single('DURATION'), begin('DURATION'), -1.5).
transition(single('DURATION'), single('DURATION'), -1.9).
transition(single('DURATION'), begin('SET'), -0.6).
transition(single('DURATION'), single('SET'), -1.5).
transition(single('DURATION'), begin('TIME'), -0.5).
transition(single('DURATION'), single('TIME'), -1.5).
transition(single('DURATION'), edge, -1.1).
transition(begin('SET'), inside('SET'), -0.5).
transition(begin('SET'), last('SET'), -2.8).
transition(inside('SET'), inside('SET'), 1.6).
transition(inside('SET'), last('SET'), -0.5).
transition(last('SET'), outside, -0.4).
transition(last('SET'), begin('DATE'), 0.1).
transition(last('SET'), single('DATE'), -1.1).
transition(last('SET'), begin('DURATION'), -0.6).
transition(last('SET'), single('DURATION'), -1.0).
transition(last('SET'), begin('SET'), -0.4).
transition(last('SET'), single('SET'), -0.7).
transition(last('SET'), begin('TIME'), -0.2).
transition(last('SET'), single('TIME'), -0.6).
transition(last('SET'), edge, -1.8).
transition(single('SET'), outside, -2.8).
transition(single('SET'), begin('DATE'), -1.4).
transition(single('SET'), single('DATE'), -2.3).
transition(single('SET'), begin('DURATION'), -1.3).
transition(single('SET'), single('DURATION'), -1.3).
transition(single('SET'), begin('SET'), -1.4).
transition(single('SET'), single('SET'), -1.7).
transition(single('SET'), begin('TIME'), -0.7).
transition(single('SET'), single('TIME'), -1.1).
transition(single('SET'), edge, -1.9).
transition(begin('TIME'), inside('TIME'), -0.9).
transition(begin('TIME'), last('TIME'), -2.2).
transition(inside('TIME'), inside('TIME'), 1.8).
transition(inside('TIME'), last('TIME'), -0.9).
transition(last('TIME'), outside, -0.3).
transition(last('TIME'), begin('DATE'), -1.3).
transition(last('TIME'), single('DATE'), -1.3).
transition(last('TIME'), begin('DURATION'), -0.8).
transition(last('TIME'), single('DURATION'), -0.5).
transition(last('TIME'), begin('SET'), -0.1).
transition(last('TIME'), single('SET'), -0.6).
transition(last('TIME'), begin('TIME'), -0.2).
transition(last('TIME'), single('TIME'), -0.9).
transition(last('TIME'), edge, 1.4).
transition(single('TIME'), outside, -2.6).
transition(single('TIME'), begin('DATE'), -1.8).
transition(single('TIME'), single('DATE'), -2.2).
transition(single('TIME'), begin('DURATION'), -1.0).
transition(single('TIME'), single('DURATION'), -1.8).
transition(single('TIME'), begin('SET'), -0.7).
transition(single('TIME'), single('SET'), -1.8).
transition(single('TIME'), begin('TIME'), -1.6).
transition(single('TIME'), single('TIME'), -2.9).
transition(single('TIME'), edge, -1.2).
transition(edge, outside, 2.2).
transition(edge, begin('DATE'), 0.3).
transition(edge, single('DATE'), -2.5).
transition(edge, begin('DURATION'), 0.1).
transition(edge, single('DURATION'), -0.9).
transition(edge, begin('SET'), -1.5).
transition(edge, single('SET'), -1.8).
transition(edge, begin('TIME'), -0.7).
transition(edge, single('TIME'), -1.0).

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
word_class(plain_unit, [minute, hour, day, week, weekend, weekday, workday, weeknight, fortnight,
    month, semester, year, decade, century, millennium, hr, wk, wknd, wkend, mth, yr]).
word_class(singular_unit, ['@plain_unit', second, quarter, trimester, season, millisecond,
    microsecond, nanosecond, sec, min, mo, qtr, yearend, midyear, midweek, midmonth, eow, eom,
    eoq, eoy]).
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
word_class(time_adverb, [now, currently, recently, presently, nowadays, lately]).
word_class(vague_time, ['@time_adverb', rn, atm, past, present, future, current]).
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
word_class(day_name, [christmas, xmas, boxing, thanksgiving, independence, labor, labour,
    memorial, veterans, columbus, presidents, election, mother, mothers, father, fathers,
    valentine, valentines, bastille, canada, australia, anzac, remembrance, armistice, groundhog,
    earth, mlk, inauguration, midsummer, may]).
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
    'cy####', '#q##', ytd]).
word_class(clock, [#:##, ##:##, #:##:##, ##:##:##, '0###', '#am', '##am', '#pm', '##pm', '#:##am',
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
word_class(amount, ['@numeral', few, several, many, some, couple, countless, numerous]).
word_class(amount_rest, ['@numeral', -, /, +, to, or, more, additional, extra, short, long,
    '@period_adjective']).
word_class(ordinal, [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth,
    eleventh, twelfth, thirteenth, fourteenth, fifteenth, sixteenth, seventeenth, eighteenth,
    nineteenth, twentieth, thirtieth, '#st', '#nd', '#rd', '#th', '##st', '##nd', '##rd', '##th']).
word_class(determiner, [the, a, an, this, that, these, those]).
word_class(each, [every, each, per]).
word_class(quantifier, [few, several, many, some, couple, half, more, all, another, any,
    countless, numerous]).
word_class(relative, [last, next, nxt, this, past, previous, prior, preceding, following, coming,
    upcoming, ensuing, subsequent, current, recent, latest, same, final, remaining, future,
    intervening, latter]).
word_class(part, [early, late, mid, middle, beginning, start, end, earlier, later, turn, rest,
    half, remainder]).
word_class(period_adjective, [fiscal, calendar, financial, academic, school, business, working,
    trading, full, whole, entire, single, straight, consecutive, successive, near, foreseeable,
    distant]).
word_class(hedge, [about, around, almost, nearly, roughly, approximately, approx, 'approx.',
    circa, 'c.', 'ca.']).
word_class(approximator, ['@hedge', just, only, barely, over, more, less, fewer, than, least]).
word_class(shift, [ago, earlier, later, hence]).
word_class(offset, ['@shift', before, after, back, ahead]).
word_class(preposition, [in, on, at, by, for, since, until, till, til, from, through, thru,
    during, within, before, after, between]).
word_class(currency, [$, £, €, ¥, '%', dollar, dollars, euro, euros, pounds, yen, cents, percent]).
word_class(measure, ['year-old', 'years-old', 'year old', 'years old', 'years of age',
    'month-old', 'months old', 'week-old', 'weeks old', 'day-old', 'days old', 'year-olds',
    'year olds', 'yr old', 'yrs old', 'miles an hour', 'miles per hour', 'kilometres per hour',
    'kilometers per hour', 'per second']).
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
word_class(time_phrase, ['@hedge? @clock/@numeral/@year @meridiem/@zone @zone* ,? @month @day_number , @year',
    '@hedge? @clock/@numeral @meridiem @zone* @month @day_number',
    '@hedge? @clock/@numeral/@year @meridiem/@zone @zone* @weekday/@relative_day? @day_part?',
    '@hedge? @clock/@day_number/@number_word this/@relative_day @day_part',
    '@hedge? @clock/@day_number/@number_word in the morning/afternoon/evening',
    '@hedge? @clock @weekday/@relative_day?', 'a? half/quarter past/to @number_word',
    'noon/midday/midnight/eod/cob @zone? @weekday/@relative_day?',
    '@weekday/@relative_day/@numeric_date @clock @meridiem? @zone?',
    '@weekday ,? @month @day_number/@ordinal ,? @year', '@weekday ,? @month @day_number/@ordinal',
    '@weekday ,? the? @day_number/@ordinal of? @month @year?', '@weekday the @ordinal',
    'the @day_part/week/weekend of @day_number @month @year?',
    'the @day_part/week/weekend of @month @day_number , @year',
    'the @day_part/week/weekend of @month @day_number',
    '@month @day_number/@ordinal of this/last/next/that year', 'the @season of @numeral @era',
    'early/late? @month/@season of? @numeral @era', '@month @day_number/@ordinal ,/of? @year',
    '@month @day_number/@ordinal', '@month the @ordinal', 'the @ordinal of @month @year?',
    '@day_number/@ordinal -? @month ,/-? @year', '@day_number/@ordinal @month',
    '@hedge/early/late? @year/@numeral @era', '@era @year/@numeral',
    'the year @year/@numeral @multiplier? @era?', 'the day before/after @relative_day',
    'last/next/this? @day_name \'s/\'? day/eve @year?',
    'new year/years \'s? day/eve/@day_part @year?', 'good/black/palm/easter/ash/cyber @weekday',
    'last/next/this? @holiday @day_part/week/weekend/@year?',
    'the? @part of the @ordinal quarter/half of @year',
    'the? @part of the/this/last/next/that? @relative/@ordinal* @plain_unit/quarter/@season @era?',
    'the? @part of the? @month/@year/@decade/@fiscal_period @year?',
    'the @ordinal/@relative/early @numeral? @time_unit/half/part of the/this/next/last/that @plain_unit',
    'the @ordinal/@relative/early half/part of the @ordinal/@relative @plain_unit @era?',
    'the @ordinal/@relative/early @numeral? @time_unit/half/part of fiscal? @month/@year/@decade @year?',
    'earlier/later/early/late in the @plain_unit/@day_part/@season',
    'early/late in @year/@month/@season',
    'early/late/earlier/later this/last/next/that @singular_unit/@season/@day_part/@month',
    'early/late/earlier/later @weekday/@relative_day @day_part?', 'the early/late/mid -? @decade',
    'the? early/late/mid -? @ordinal -? century/millennium @era?',
    'early/late/mid/fiscal -? @year/@decade/@month/@season/@day_part/@fiscal_period @year?',
    'quarter/@plain_unit -/\'s? end', 'once/twice a/an/per/every @numeral? @time_unit',
    '@numeral/several times a/an/per @singular_unit', 'once/twice/semi -? @frequency',
    'each/every other/@amount/@ordinal? @weekday/@day_part/@season/@month @day_part?',
    'each/every other/@amount/@ordinal/@period_adjective? @time_unit',
    'last/next/this? @weekday/@relative_day @day_part/mornings/afternoons/evenings/nights',
    'this coming/past @weekday/@season/@singular_unit',
    'early/late? last/next/this @weekday/@month/@season/@day_part',
    'the previous/following/next/same @weekday/@month/@season/@day_part',
    '@month/@season of? this/last/next/that year', 'the @season of this/last/next/that year',
    '@month/@season/@fiscal_period ,/of? @year', 'the @decade',
    'the? early/late? @season of @year', 'the @year @ordinal? quarter/period',
    'that/the summer/winter/spring/autumn/morning/afternoon/evening/night/@recurring_day',
    '@ordinal -? quarter/half of? @year', 'the year - @shift @ordinal? quarter/period',
    'year - @shift', 'more/less/fewer than a/an/@amount @amount_rest/few* @time_unit @shift?',
    'at least a/an/@amount @amount_rest/few* @time_unit @shift?',
    'up to a/an/@amount @amount_rest* @time_unit',
    '@hedge a/an/@amount/half @amount_rest/few/a/an* @time_unit @shift?',
    'a/an/@numeral @time_unit and a half @shift?',
    'a/an/@numeral hour/hours/minute/minutes and @numeral @short_unit @shift?',
    'a/an/@numeral @time_unit or so/two @shift?', 'a/an/@numeral @time_unit from now/today',
    '@numeral -? and -? a? -? half -? @time_unit @shift?',
    'a? couple/@multiplier of? @plural_unit @shift?',
    'a few/@multiplier more? @time_unit @shift?', 'half a/an/-? @plain_unit @shift?',
    'the/this/these/those? @relative/@ordinal @amount/@amount_rest* of? @plural_unit',
    'the @numeral+ @relative? @plural_unit', '@amount @amount_rest* @time_unit/night @shift?',
    'a/an/another @period_adjective/half/additional/extra? @plain_unit @shift?',
    'the/this/that? same @plain_unit/@day_part',
    'the/this? @relative/@ordinal @period_adjective/@ordinal* @singular_unit @era?',
    'the/this? fiscal/calendar/full/whole/entire @ordinal? @singular_unit @year?',
    '@ordinal - @singular_unit', 'the @relative period', 'a long/short time/while @shift?',
    'some time @shift?', 'the/this/that/all @plain_unit/quarter', 'these/those @plural_unit',
    '@plural_unit/@joined_duration @shift', 'the recent/@period_adjective? past/future/present',
    'nineteen @number_word -? @number_word?', 'right @time_adverb',
    '@time_name/@frequency/@plural_unit/@time_adverb']).
word_class(usually_lower_case, [a, abandoned, ability, able, aboard, abortion, abortions, about,
    above, abrasives, abroad, absolutely, abuse, academy, accept, acceptable, acceptances,
    accepted, accepting, access, accession, accessories, accident, accommodate, accompanied,
    accomplices, accord, according, account, accounted, accounting, accounts, accusations,
    accused, achieve, achieved, acknowledged, acquire, acquired, acquiring, acquisition,
    acquisitions, acre, acres, across, action, actions, active, activist, activities, activity,
    acts, actual, actually, add, added, adding, addition, additional, address, addresses, adds,
    adequately, adjust, adjusted, adjustments, administration, administrative, admission, admit,
    admitted, adopted, adult, adults, advance, advanced, advances, advantage, adventure, adverse,
    advertised, advertisement, advertisements, advertising, adviser, advisers, affair, affect,
    affected, affiliate, affluent, afraid, after, aftermath, afternoon, afterwards, again,
    against, age, aged, agency, agent, agents, aggression, aggressive, ago, agree, agreed,
    agreeing, agreement, agreements, agrees, ah, ahead, aid, aided, aides, aim, aimed, air,
    aircraft, airing, airline, airport, alarm, alarmed, album, alcohol, aliases, alive, all,
    allegations, alleged, allegedly, alleging, alliance, alliances, allied, allies, allow,
    allowed, allows, ally, almost, aloft, alone, along, alongside, already, also, alternative,
    alternatives, although, always, am, amassed, ambassador, ambassadors, ambitious, amended,
    amicable, amid, among, amongst, amount, amounted, amounts, amp, an, analyst, analysts,
    analyzed, and, anew, angered, angry, annexed, anniversary, announce, announced, announcement,
    announcing, annual, annually, anonymity, another, answer, anti, antiabortion, anticipated,
    anticipation, antitrust, anxious, any, anyone, anything, anywhere, apart, apartment, apiece,
    app, apparent, apparently, appeal, appealed, appeals, appear, appearance, appeared, appears,
    appellate, applauded, application, applications, applied, applies, apply, appointed,
    appointment, approach, approached, approaches, approaching, appropriate, appropriately,
    approval, approve, approved, approximately, appt, arap, arbitrage, arbitrarily, archive, are,
    area, areas, argue, argued, arguing, argument, arguments, armed, armies, armored, arms, army,
    around, arrangements, arrest, arrested, arrests, arrival, arrive, arrived, arrives, arriving,
    art, article, as, aside, ask, asked, asking, asleep, assailed, assassin, assassination,
    assault, assemble, asserted, asset, assets, assigned, assist, assistance, assistant, assisted,
    assisting, assume, assumed, assuming, assumption, assurance, assurances, assured, astronaut,
    astronauts, asylum, at, ate, atrocious, attached, attack, attacked, attacking, attacks,
    attempt, attempted, attempts, attend, attended, attention, attorneys, attracted, attributed,
    attrition, auction, audio, audit, auditorium, aunt, authorities, authority, authorize,
    authorized, auto, automatically, automotive, autumn, available, average, avert, avoid,
    awaiting, awaits, award, aware, away, baby, back, backed, backing, backlog, backyard, bad,
    badly, bags, bakery, balance, band, bank, bankers, banking, bankrupt, bankruptcy, banks, bar,
    bare, barely, bargaining, barn, barrel, barricade, barriers, bars, based, bases, basic, basis,
    batch, battery, battle, be, beaches, bearing, beauty, became, because, become, becomes,
    becoming, bed, bedrooms, been, beer, before, began, begin, beginning, begins, begun, behalf,
    behind, being, belief, believe, believed, believes, belonged, belongs, below, benchmark,
    benefit, benefited, benefits, best, better, betting, between, beyond, bicycles, bid, bidder,
    bidders, bidding, bids, big, biggest, billion, bioresearch, birth, bit, bits, bitter, black,
    blame, blamed, blast, blasts, blew, bloc, block, blockade, blocked, blocking, blood,
    bloodshed, bloody, blow, blowing, blue, board, boat, boating, body, bogus, boil, boiler,
    bolstered, bomb, bombed, bombers, bombing, bombings, bombs, bond, bonds, book, booked, books,
    boom, boost, boosted, boosting, boosts, border, borders, born, borrow, borrowed, both, bottom,
    bought, bounced, bound, box, boxes, boy, boys, bran, branch, branches, brands, bread, break,
    breakdown, breakthrough, breakup, bridge, brief, briefly, bring, bringing, brings, broad,
    broadcast, broke, broken, brokerage, brother, brought, budget, bug, bugs, build, building,
    buildings, buildup, built, bullet, bullets, buoyant, burdens, bureau, buried, burned, bus,
    buses, business, businesses, busy, but, butter, buy, buyer, buyers, buying, by, ca, cache,
    cake, calculate, calculated, calculating, calculations, calendar, call, called, calling,
    calls, calm, came, camera, campaign, campaigns, camps, can, canal, cancel, canceled,
    cancellation, cancelled, candidacy, candidate, candle, candy, cannot, capability, capable,
    capacity, capital, capitalization, capitalized, capitalizing, capitals, capsized, captain,
    capture, captured, car, card, cards, care, career, carefully, cargo, carpet, carried, carrier,
    carriers, carries, carry, carrying, cars, case, cases, cash, castle, casualty, cat, catalogue,
    catastrophe, categorically, caught, cause, caused, caution, cautious, celebrates,
    celebrations, cellular, cement, census, center, centers, central, centre, cents, centuries,
    century, cereal, ceremony, certain, certificate, certificates, chain, chairman, chairs,
    challenge, challenges, chance, chances, change, changed, changes, changing, chanted, chanting,
    chaotic, chapter, chapters, charge, charged, charges, charter, chased, chassis, chatting,
    check, cheered, chemical, chemicals, chest, chief, child, children, chip, chips, chocolate,
    choice, choices, choir, choose, chosen, church, circle, circles, circumstances, cited, cities,
    citing, citizen, citizens, citizenship, city, civil, civilians, claim, claimed, claiming,
    claims, clash, clashed, classmates, clear, clearance, cleared, clearest, clearing, clearly,
    client, clients, climb, climbed, clinging, clinic, clinics, clobbered, clock, close, closed,
    closely, closer, closes, closing, clothes, club, co, coach, coal, coalition, coast, code,
    coerced, coffee, coffins, collapse, collapsed, collected, collection, collective, combine,
    combined, come, comes, coming, commander, commanders, commemorations, comment, commenting,
    comments, commerce, commercial, commit, commitment, committed, committee, committing, common,
    communism, communist, communities, community, companies, company, comparable, compared,
    comparison, compete, competing, competition, competitive, competitor, competitors, complained,
    complaints, complete, completed, completion, compliance, component, components, composite,
    computer, computers, computing, concentrate, concept, concern, concerned, concerning,
    concerns, concert, conclude, concluded, conclusion, conclusions, concrete, condemned,
    condemns, condition, conditional, conditions, condolences, conduct, conducted, conference,
    confidence, confident, confirm, confirmation, confirmed, conflict, confrontation,
    conglomerate, congressional, connection, conquest, consent, consider, considered, considering,
    considers, consolidate, consolidating, consolidation, constitution, constitutional,
    construction, consultant, consultants, consulting, consumer, contact, contained, contains,
    continent, contingent, continue, continued, continues, continuing, contract, contractor,
    contracts, contrast, contributed, control, controlled, controller, controllers, controlling,
    controls, controversial, convened, convention, conversations, conversion, converted,
    convertible, convicted, conviction, convictions, convince, cooked, cooperate, cooperation,
    copier, copies, core, corner, corporate, correctly, cosmetic, cost, costly, costs, could,
    counter, counterpart, counties, countries, country, counts, county, coup, couple, coupled,
    coupon, courage, courageous, course, court, courthouse, courts, cousin, cousins, cover,
    covered, covering, covers, crash, crashed, crater, craze, cream, create, created, creating,
    creation, credibility, credit, creditors, crew, crime, crimes, criminal, criminals, crisis,
    criteria, critical, criticism, criticized, critics, cross, crossed, crossing, crowd, crowded,
    crowned, crucial, crude, cry, crying, cultural, culture, cultures, cup, curious, currencies,
    currency, current, currently, custody, custom, customary, customer, customers, cut, cuts,
    cutting, daily, damage, damaged, damages, dangerous, dark, date, dated, dates, daughter, dawn,
    day, days, de, dead, deadline, deadly, deal, dealer, deals, death, deaths, debate, debentures,
    debt, decade, decades, decide, decided, decides, deciding, decision, decisions, declaration,
    declared, declaring, decline, declined, declines, declining, deep, deeper, deeply, defeat,
    defend, defendant, defendants, defense, defined, definitely, degree, degrees, delay, delayed,
    delaying, delays, delegates, delegation, deliver, delivered, delivery, demand, demanded,
    demanding, demarcation, demise, democracies, democracy, demolished, demonstrate,
    demonstrating, demonstration, demonstrations, demonstrators, denied, denounced, deny,
    departing, departments, departure, depending, deployment, deported, deposits, depressed,
    deputy, derives, described, design, designed, designs, desire, desk, desperate, despite,
    destined, destiny, destroy, destroyed, destruction, detail, details, determination, determine,
    develop, developed, developing, development, developments, devout, dictator, did, die, died,
    differences, different, difficult, diluted, dilution, diplomacy, diplomat, diplomatic,
    diplomats, direct, direction, directly, director, directors, disappointed, disappointing,
    disappointment, disaster, disasters, disclose, disclosed, disclosure, discontinued, discount,
    discounting, discounts, discovered, discovery, discuss, discussed, discussions, disk, disks,
    dismiss, dismissed, dispatched, dispense, disposal, dispose, dispute, disputes, dissident,
    distance, distant, distort, distraught, distributed, distributes, distribution, districts,
    ditch, divestiture, divided, dividend, dividends, division, divisions, divorced, divulge,
    dlrs, do, doctor, doctors, document, documents, does, doing, dollar, dollars, domain,
    dominant, dominated, done, donor, dont, door, doors, double, doubling, doubt, down, downgrade,
    downplayed, downs, downtown, downturn, downward, dozen, dozens, draft, drags, drain, dramatic,
    dramatically, draw, drawings, drawn, dreaming, drive, driving, drop, dropped, dropping,
    drowned, drug, drugs, dry, due, during, dust, duties, duty, dwindled, each, eager, earlier,
    earliest, early, earn, earned, earning, earnings, earthquake, ease, eased, easier, echoed,
    economic, economies, economists, economy, edge, edged, edition, editor, editorial, edits,
    education, effect, effective, effectively, effectiveness, effects, efficient, effort, efforts,
    eggs, eight, eighteen, eighth, either, elaborate, elected, election, electricity, electronic,
    element, eleven, eligible, eliminate, eliminated, else, elsewhere, email, embargo, embassies,
    embassy, embrace, embraced, emerge, emerged, emergency, emigration, emotional, emperor,
    emphasized, employed, employee, employees, employment, empty, en, enable, encounter, end,
    ended, ending, ends, enemies, energy, enforce, enforcement, engaged, engine, engineer,
    engineering, enhance, enhanced, enlargement, enormous, enough, ensure, enter, entered,
    enterprises, enthusiastic, entire, entitle, entitled, entitles, entity, entourage, entry,
    envoys, equal, equipment, equipped, equity, equivalent, era, erosion, erupted, eruption, es,
    escort, especially, essential, essentially, establish, established, establishing,
    establishment, estate, estimate, estimated, estimates, ethnic, euros, evacuation, evaluate,
    evaluating, even, evening, event, events, eventual, eventually, ever, every, everybody,
    everyone, everything, evidence, evil, exacerbated, exactly, example, exceed, excellent,
    except, excess, excessive, exclaimed, excuse, executive, executives, exercise, exercised,
    exhorted, exile, exiles, existing, exists, exit, exodus, exotic, expand, expanded, expansion,
    expect, expectations, expected, expects, expelled, expense, expenses, expensive, experience,
    experiencing, expert, experts, expire, expired, expires, explain, explaining, exploded,
    exploration, explore, explosion, explosions, export, exports, express, expressed, expressing,
    extend, extended, extending, extension, extent, extra, extradition, extraordinary, extreme,
    extremely, extremists, extrusion, eyes, eyesight, face, faced, faces, facilities, facility,
    facing, facsimile, fact, faction, factor, factories, factors, factory, facts, fail, failed,
    fails, failure, fair, fairly, fall, fallen, falling, false, familiar, families, family,
    famous, far, fast, faster, fatal, fate, fated, father, fathers, fav, favor, favorite, fear,
    fearing, fears, feature, federal, fee, feeds, feel, feeling, feelings, feels, fees, feet,
    fell, fellow, felt, female, fend, festival, fever, few, fewer, fibers, field, fields, fifty,
    fight, fighters, fighting, figure, figures, file, filed, filing, fill, final, finally,
    finance, financed, financial, financier, financing, find, finding, finds, fine, finish,
    finished, fire, fired, firing, firm, firms, first, fiscal, fishermen, fit, five, fixed, flag,
    flags, flagship, flanked, flat, flawed, flaws, fled, flee, fleeing, flew, flies, flight,
    flights, flimsy, floating, flood, flooded, floor, flow, flowers, flown, fly, flying, focus,
    follow, followed, following, follows, food, foot, footage, for, force, forced, forces,
    forcibly, forecast, forecasts, foreign, foreigners, foreseeable, forever, forfeiture, forget,
    forgot, form, formal, formally, formed, former, forms, formula, forty, forward, fought, found,
    founded, founder, founding, four, fourteen, fourth, framework, francs, frankly, fraud, free,
    freedom, freeze, frequently, fresh, friend, friendly, friends, from, front, frontier, frozen,
    fruit, fruitless, frustrating, fuel, fueled, fugitive, fugitives, fulfill, full, fully, fumes,
    functions, fund, fundamental, funded, funding, funds, funeral, furniture, further, future,
    futures, gain, gained, gains, game, gap, garbage, garrison, gas, gasoline, gate, gather,
    gathered, gathering, gave, gear, gender, generation, generations, genocide, get, gets,
    getting, giant, gift, girls, give, given, gives, giving, glad, glare, glass, global, globe,
    go, goal, goals, goes, going, golden, gone, gonna, good, goods, goodwill, got, gotten,
    government, governments, governor, grab, grade, graduates, graf, grandfather, grandmother,
    grandmothers, grandparents, grant, granted, grave, great, greater, greatly, grew, grey,
    grocery, ground, group, groups, grow, growing, grown, growth, guarantee, guarantees, guardian,
    guards, guerrilla, guerrillas, guided, guidelines, guilders, guilty, guitar, gun, gunned,
    gunshot, guy, gym, gynecologist, habitat, had, hailed, hair, half, hall, halt, hampered, hand,
    handed, handle, handled, handling, hands, hang, happened, happening, happens, happy,
    harassing, harassment, harbour, hard, harder, hardware, harm, has, hate, have, havent, having,
    hazardous, he, head, headed, heading, headline, headquarters, heads, heal, health, healthy,
    hear, heard, hearing, heart, heartened, heat, heavily, heavy, heck, heightened, held, help,
    helped, helping, helps, her, here, hero, herself, hiding, high, higher, highest, highly,
    highway, hillside, him, himself, hint, hired, his, historic, historically, history, hit, hold,
    holder, holders, holding, holds, holiday, holy, home, homeland, homes, hometown, homicide,
    honor, hope, hoped, hopes, hoping, hospital, host, hostages, hostile, hostilities, hosts,
    hotels, hottest, hour, hourly, hours, houses, housing, how, however, hr, hrs, huge, human,
    humiliating, hundred, hundreds, hungry, hunt, hurt, hurting, ice, icon, idea, ideal,
    identified, identify, ideologies, if, ignore, ill, illegal, illegally, im, images, immediate,
    immediately, imminent, immunity, impact, impede, implementation, implementing, implication,
    implications, importance, important, imports, imposed, imprisoned, improperly, improve,
    improved, improvement, in, inadequate, inched, incidents, include, included, includes,
    including, income, increase, increased, increases, increasing, increasingly, incurred, indeed,
    indefinitely, independent, index, indicate, indicated, indicating, indication, indicted,
    indictment, individual, individuals, industrial, industry, industrywide, inevitable,
    inflation, influence, influences, information, informed, infrastructure, ingredients, initial,
    initially, initiative, initiatives, injunction, injured, injury, inner, innocent, inquiry,
    inside, insist, insisted, insists, inspected, inspection, inspections, inspectors, installing,
    instantly, instead, institutional, institutions, insurance, insurer, integration,
    intelligence, intend, intended, intends, intense, intensive, intent, intention, intentions,
    interdiction, interest, interests, interim, internal, international, interpreter, interrupted,
    intersections, interview, interviewed, interviews, into, intranet, introduce, introduced,
    introduction, invaded, invalids, invasion, invasions, inventories, inventory, investigate,
    investigated, investigating, investigation, investigator, investigators, investing,
    investment, investments, investor, investors, invincible, invite, invited, involve, involved,
    involvement, irritation, is, island, issuance, issue, issued, issues, issuing, it, item,
    items, its, itself, jacket, jet, jeweler, jewelry, ji, job, jobs, jogger, join, joined,
    joining, joint, jointly, journalist, journey, joy, judge, judges, judgment, judicial, jumped,
    junk, jurisdiction, jury, just, justified, justify, keep, keeping, keeps, kept, key, keys, kg,
    kick, kidnapped, kidnappers, kidnapping, kids, kill, killed, killer, killing, killings,
    kilograms, kilometers, kin, kind, kindergarten, kingdom, kitchen, km, kms, knocked, know,
    known, knows, lab, lack, lackluster, laid, land, landed, language, large, largely, larger,
    largest, lash, last, lasted, lasts, late, later, latest, launch, launched, launching, law,
    lawmakers, laws, lawsuit, lawsuits, lawyer, lawyers, layoffs, lead, leader, leaders,
    leadership, leading, leads, leaks, leap, learned, learning, lease, leases, least, leave,
    leaves, leaving, lecture, led, left, legal, legislation, lenders, lending, length, lengthy,
    lens, less, lesser, lesson, let, letter, letters, level, levels, leveraged, liabilities, liar,
    license, lid, lies, life, lifestyle, lift, lifted, lifting, light, lighting, lightning,
    lights, like, likelihood, likely, limit, limits, line, lines, link, linked, linking, liquid,
    liquidation, liquidity, list, listed, listen, lists, lit, literally, litigation, little, live,
    lived, liver, lives, living, load, loan, loans, lobby, local, located, location, locations,
    locked, logical, long, longer, look, looked, looking, looks, loose, lose, losing, loss,
    losses, lost, lot, love, loved, low, lower, lowered, lowest, loyalists, luck, lure, luxury, m,
    machine, machines, made, mafia, magazine, magistrate, magnificent, mail, maimed, main,
    mainframe, mainly, mainstay, maintain, maintained, maintains, maintenance, major, majority,
    make, maker, makers, makes, making, male, man, managed, management, manager, managers,
    managing, mandate, mandated, manhunt, manifest, manipulated, manufacturer, manufacturing,
    manuscript, manuscripts, many, marched, margin, margins, marked, market, marketed, marketing,
    marketplace, markets, marking, markkaa, marks, married, massed, massive, masterminding, match,
    matching, material, materials, matter, matters, maturity, maximize, may, mayor, me, mean,
    meaning, means, meant, meanwhile, measure, measures, mechanism, media, mediate, meet, meeting,
    meets, member, members, membership, memorial, men, mentioned, merchant, merge, merger,
    message, messages, met, metres, microprocessor, microprocessors, mid, midday, midnight, might,
    mile, miles, militant, military, mill, millennium, million, millionaire, min, mine, mini,
    minimal, minimum, ministers, minority, mins, minus, minute, minutes, miss, missed, missile,
    missiles, missing, mission, mistake, mixed, mobilizing, model, models, moderate, modern,
    modest, modestly, moment, momentum, monarch, monarchist, money, monitor, monitoring, monitors,
    month, monthly, months, moral, more, morning, mornings, mortgage, mosque, most, mostly,
    mother, motion, move, moved, movement, moves, movie, moving, much, multi, multinational,
    municipality, murder, murdered, murderers, museum, music, must, mutual, my, myself, name,
    named, names, nap, narrow, narrowing, nation, nations, nationwide, native, natural, naval,
    near, nearby, nearly, necessary, need, needed, needs, negative, negotiated, negotiating,
    negotiations, neighborhood, neighboring, neighbors, neither, nervous, net, neutral, never,
    new, newest, newly, news, newsletter, newspaper, newspapers, newsprint, next, nickel, night,
    nights, nine, nineteen, ninety, nite, no, non, none, noon, noose, nor, normal, normally,
    north, nose, not, notch, note, noted, notes, nothing, notice, notified, novel, now, nowhere,
    nuclear, nullify, number, numbered, numbers, numerous, nun, nurse, oat, oats, object,
    objected, objections, objectives, objects, observatory, observers, obstetrician, obtain,
    obtained, obvious, occupation, occupied, occur, occurred, odds, of, off, offensive, offer,
    offered, offering, offerings, offers, office, officer, officers, offices, official,
    officially, officials, offs, offset, offshore, offsite, often, oil, old, older, oldest, on,
    once, one, ones, ongoing, online, only, onto, open, opened, opening, opens, operated,
    operates, operating, operation, operations, operator, opinion, opinions, opponent, opponents,
    opportunities, opportunity, oppose, opposed, opposition, optimism, optimistic, option,
    options, or, orbit, order, ordered, orders, ordinary, organ, organisations, organizations,
    organize, organized, organizing, organs, original, originally, other, others, otherwise,
    ought, our, ousted, out, outage, outcome, outflow, outflows, outlet, outlook, outrage,
    outrageous, outside, outstanding, over, overall, overcome, overhead, overnight, overseas,
    oversees, overtures, owed, own, owned, owner, owners, ownership, owning, owns, pace, pack,
    package, packaging, packed, pact, page, pages, paid, painfully, paint, painted, paintings,
    pair, palaces, panel, paper, papers, parcel, parent, parental, parents, park, parks,
    parliament, parole, part, partial, partially, participant, participate, participating,
    particular, particularly, parties, partly, partner, parts, party, passed, passenger,
    passengers, passes, passions, past, paternal, paternity, path, patients, patrolling, pattern,
    pawn, pay, payable, paying, payment, payments, payout, peace, peacefully, peak, peaked,
    pediatrician, penalty, pence, pending, people, peoples, per, percent, percentage, perfect,
    perform, performance, performed, perhaps, period, periods, perished, permanently, permission,
    permit, permitted, perpetrators, persecution, person, personal, personnel, persuade,
    pertinent, pessimistic, pet, petition, pharmaceutical, pharmaceuticals, pharmacy, phase,
    phone, phony, photo, photographs, physical, physician, pick, picked, picture, pieces, pigment,
    pill, pillar, pilot, pilots, pipeline, pitted, pizza, place, placed, placing, plain,
    plaintiff, plan, plane, planes, planet, planned, planning, plans, plant, plants, plastic,
    plates, platform, play, played, players, playing, pleased, pledged, plight, plumber, plunge,
    plunged, plus, poem, poet, point, points, poison, police, policies, policy, political,
    politicians, politics, poll, polls, polystyrene, pool, popular, population, port, portfolio,
    portion, portrait, position, positioned, positions, positive, positively, possibility,
    possible, possibly, post, posted, poster, posters, postponed, potential, pottery, pound,
    pounds, power, powerful, powerless, pp, practice, praised, pray, prayed, prayer, pre,
    predicted, predicting, predominantly, preferred, prefers, preliminary, premium, prepare,
    prepared, presence, present, presented, presenting, presidency, president, presidential,
    presidents, pressure, pressured, pressures, pretax, pretty, prevent, prevented, previous,
    previously, price, priced, prices, pricing, primary, principal, principle, principled,
    printed, printer, prior, priority, prison, prisoner, prisoners, private, privately, pro,
    probable, probably, probe, problem, problems, procedures, proceed, proceedings, proceeds,
    process, processing, procurement, produce, produced, producers, produces, product, production,
    productive, products, professional, professor, profile, profit, profitability, profitable,
    profiting, profits, program, programme, programs, progress, prohibit, prohibited, project,
    projection, projections, prolonged, promise, promised, promising, promote, promotion,
    prompted, prompting, promptly, proof, proper, properties, property, proposal, proposals,
    proposed, prosecute, prosecutors, prospect, prospective, prospectus, prosperity, protect,
    protected, protecting, protection, protest, protester, protesters, protesting, protests,
    prove, proved, proves, provide, provided, provider, providers, provides, providing, province,
    provision, psychologists, public, publicly, publish, published, publisher, publishes,
    publishing, pulled, pump, punishment, purchase, purchased, purchases, purports, purpose,
    purposes, pursue, pursuit, push, pushed, pushing, put, puts, putting, pvs, quality,
    quarantine, quarter, quarterly, quarters, question, questioned, questioning, questions, quick,
    quickly, quiet, quit, quite, quiz, quoted, rabbi, race, racist, racketeering, radical, radio,
    rafter, raid, raided, rain, rains, raise, raised, raises, raising, rallied, rallies, rally,
    rallying, ran, rang, range, rapid, rapidly, rare, rate, rates, rather, ratification, ratified,
    rating, ratio, rational, raw, re, reach, reached, reaches, reaching, reaction, read, readily,
    reading, ready, real, realistic, realize, realized, really, reap, reason, reasonable,
    reasonably, reasons, rebuild, rebuilt, recalled, recapitalization, receive, received,
    receivers, receiving, recent, recently, recognition, recognize, recognizes, recommending,
    reconciliation, record, recorded, records, recover, recovered, recruiting, recurring,
    recycling, red, redeem, redemption, redemptions, reduce, reduced, reducing, reduction,
    reeling, refer, reference, referendum, referring, reflect, reflected, reflecting, reflects,
    refugee, refused, regain, regarding, regardless, regime, region, regional, registered,
    regular, regularly, regulations, regulators, regulatory, rehearing, reigned, reinstated,
    rejected, rejection, rejoin, related, relations, relationship, relationships, relative,
    relatively, relatives, relax, release, released, relied, religious, religiously, relocation,
    reluctant, remain, remained, remaining, remains, remarks, remember, remembered, remodeling,
    removal, remove, removed, renew, renewed, reopen, reopened, repair, repaired, repatriate,
    repatriated, repatriation, repay, repayment, repeated, repeatedly, replace, replaced,
    replacement, replacing, replied, reply, report, reported, reportedly, reporters, reporting,
    reports, represent, representatives, represented, representing, represents, reputation,
    request, requested, requests, require, required, requirements, requires, requiring, rescue,
    rescued, rescuers, research, reserve, reserves, residence, residents, resignation, resigned,
    resistance, resisting, resolution, resolutions, resolve, resolved, resort, resorts, resources,
    respectively, respects, respond, responded, response, responsibilities, responsibility,
    responsible, rest, restated, restore, restrictees, restriction, restrictions, restructuring,
    result, resulted, resulting, results, resume, resumed, resuming, retail, retained, retaining,
    retire, retired, retirement, retreat, retreated, retrieve, return, returned, returning,
    returns, reunion, reunite, reunited, revenue, revenues, reversal, review, reviewed, reviewing,
    revised, revisions, revive, revoke, revolutionary, reward, rewards, rhetoric, rich, rifle,
    right, rightful, rights, riot, ripped, rise, risen, rising, risk, risks, rival, rivals, river,
    rn, road, robbers, robust, rock, role, roles, rolled, rolling, rolls, roof, room, rooms, rose,
    rough, roughly, round, rounded, route, routine, row, ruins, rule, ruled, rules, ruling,
    rumored, run, running, runs, rural, rush, sabotage, sad, safari, safe, safety, saga, said,
    sale, sales, same, sanctions, sand, sang, sank, sat, satisfied, save, saving, saw, say,
    saying, says, scale, scaled, scam, scared, scattered, scene, schedule, scheduled, schedules,
    scholars, school, science, scientists, scope, score, scored, scores, screen, script, sea,
    search, searched, searching, seaside, season, seat, seats, second, seconds, secret, sector,
    sectors, secure, security, see, seeing, seek, seeking, seem, seemed, seemingly, seems, seen,
    sees, segment, segments, seize, seized, seizing, seizure, selected, self, sell, seller,
    selling, sells, semiconductor, semitism, send, sending, senior, sense, senseless, sensitive,
    sent, sentence, sentiment, separate, separated, separately, serial, series, serious, serve,
    served, server, serves, service, services, serving, session, set, setback, sets, setting,
    settle, settled, settlement, seven, seventy, several, sex, shake, shaking, share, shared,
    shareholder, shareholders, shares, sharp, sharper, sharply, she, shed, sheet, shells, shields,
    shift, shifted, ship, shipbuilding, shipment, shipments, shipped, shipping, ships, shipyard,
    shirts, shock, shooting, shootings, shop, shores, short, shortly, shot, shots, should, show,
    showed, shown, showroom, shows, shut, sickest, side, sides, siege, sight, sign, signals,
    signed, significant, signing, signs, similar, simple, simply, simultaneous, simultaneously,
    since, singer, single, sinister, sister, sisters, sit, site, sites, sitting, situation, six,
    sixty, size, sized, skidded, skill, sky, slain, slashing, slaying, slayings, sleep, sleeping,
    slept, slight, slightest, slightly, slim, slow, slowdown, slower, slowing, slowly, slump,
    small, smaller, smallest, smell, smoke, smoking, smooth, snacks, sniper, snowed, so, soared,
    social, society, softening, softer, software, soil, sold, soldiers, sole, solely, solid,
    solution, solutions, solve, solved, some, somehow, someone, something, sometime, somewhat,
    somewhere, son, song, sons, soon, sorrow, sought, source, sources, southern, sovereignty,
    space, speak, speaking, special, specialists, specialty, specific, specifically, specify,
    speculated, speculation, speculators, speech, speeches, speed, spend, spending, spent, spies,
    spin, spinoff, spirits, spite, split, spoke, spoken, spokesman, spokeswoman, sponsor,
    sponsored, spot, spotlight, spotted, spread, spring, square, squeeze, stability, stabilize,
    staff, staffers, stage, staged, staging, stake, stakes, stalled, stance, stand, standard,
    standards, standing, standoff, stands, standstill, stars, start, started, starting, starts,
    state, statement, statements, station, stationed, stations, status, statute, staunchly, stay,
    stayed, staying, steadily, steel, steelmaker, steelmakers, steep, steered, stemmed, stems,
    step, stepfather, stepmother, stepped, steps, stereotypes, sterling, still, stir, stock,
    stocks, stood, stop, stopped, storage, store, stores, storm, storms, story, strand, stranded,
    strands, strategic, strategy, streamed, streets, strength, strengthen, strengthened,
    strengthening, strike, strikes, striking, string, strong, strongly, struck, structure,
    struggle, stuck, students, studio, study, style, subject, subjected, submit, subordinated,
    subpoena, subpoenaed, subscribe, subsequent, subsequently, subsidiaries, subsidiary,
    substantial, substantially, suburb, suburban, succeed, succeeded, succeeds, success,
    successful, successor, such, suffer, suffered, suffering, sugar, suggest, suggested,
    suggesting, suggestion, suit, suitor, suitors, summer, summit, supercomputer, supervisors,
    supplement, supplier, supplies, supply, support, supported, supporter, supporters, supporting,
    supposed, supremacy, sure, surface, surge, surged, surprised, surprising, surprisingly,
    surrender, surrendered, surrounded, surrounding, survey, survival, survive, survived,
    survives, surviving, survivor, suspect, suspected, suspects, suspend, suspended, suspending,
    suspicion, swap, sweeping, sweetened, swelling, swift, switch, symbol, symbolic, sympathy,
    synagogue, system, systems, table, take, taken, takeover, takes, taking, talk, talking, talks,
    tall, tangible, tapes, target, targeted, targets, tariff, task, tax, taxes, teacher, teachers,
    teaches, team, teams, tear, technical, technology, telecommunications, telephone, televised,
    television, tell, telling, tells, temple, temporary, ten, tend, tender, tendered, tendering,
    tens, tentative, tentatively, tenure, term, termed, terms, territory, terrorism, terrorist,
    terrorists, test, tested, testify, testimony, testing, tests, textile, than, thank, that,
    thats, the, theatre, their, them, theme, themselves, then, there, therefore, these, they,
    thing, things, think, thinks, third, thirds, thirty, this, thoroughly, those, though, thought,
    thousand, thousands, threat, threatened, threatening, threats, three, thrift, thrifts,
    through, throughout, thrust, thus, thwart, ticket, tickets, tied, ties, tight, tighten,
    tightening, til, time, times, tmrw, to, tobacco, today, together, told, toll, tomorrow,
    tonight, too, took, tool, top, topped, tore, total, totaled, totaling, totalitarian, totally,
    touch, touched, tough, tour, toured, tourism, tournament, toward, towards, town, towns, toy,
    toys, track, tracking, trade, traded, traders, trades, trading, tradition, traditional,
    traffic, tragedy, trail, train, training, traitor, transaction, transactions, transfer,
    transferred, transfers, transform, transition, transplant, transplants, transportation,
    transported, trapped, travel, traveled, travelers, traveling, treasurer, treated, treating,
    treatment, tree, tremors, trend, trial, tribute, tried, triggered, trimmed, trip, tripled,
    troops, trophy, trouble, troubled, troubles, truce, trucking, trucks, true, truth, try,
    trying, tube, tug, tumbled, tunnel, turbine, turbulence, turn, turnaround, turned, turning,
    turnover, turns, twelve, twenty, twice, twin, two, types, typical, u, uh, ultimate, ultimatum,
    um, umbrella, unaffiliated, unambiguously, unanimously, unauthorized, uncertainty, unchanged,
    uncle, unclear, uncles, unconstitutional, undeclared, under, undermine, undermining,
    understand, understands, underwriter, underwriters, unearthed, unemployment, unfair,
    unfinished, unfit, unidentified, uniforms, unique, unit, units, unknown, unless, unlike,
    unlikely, unmarried, unnecessary, unpredictable, unprofitable, unrelated, unresolved,
    unsecured, unsolicited, unsolved, unspecified, unsuccessful, until, untrue, unusual,
    unusually, unwed, unwelcome, unwilling, up, update, updated, upheld, upper, ur, urge, urged,
    urging, use, used, users, uses, using, usually, utility, vacation, vaccine, value, valued,
    values, variety, various, vary, vehicle, vendor, venture, ventures, venue, version, very,
    vessels, via, vice, victim, victims, victory, video, view, viewed, views, vigil, village,
    villages, violating, violations, violence, violent, virtual, virtually, visa, visas,
    visibility, vision, visit, visited, visiting, visitors, visits, vital, voiceover, volatile,
    volatility, volume, vote, voted, votes, voting, vowed, voyage, vulnerable, wages, wait,
    waited, waiting, wake, walk, walked, walls, want, wanted, wanton, wants, war, warned, warning,
    warnings, warplanes, warrant, warrants, warranty, wars, was, waste, watch, watched, watches,
    watching, water, waving, way, ways, we, weak, weakness, wealth, weapon, weapons, wearing,
    weather, wedding, week, weekend, weekly, weeks, weighing, weighs, weight, welcome, welcomed,
    welcoming, well, went, were, westward, what, when, where, whereabouts, wherever, whether,
    which, while, who, whole, wholesale, wholesaler, whom, whose, why, wide, widely, wife, wildly,
    will, willing, willingness, win, window, wing, wings, winner, winter, wish, with, withdraw,
    withdrawal, withdrawals, within, without, witness, witnesses, wk, wks, wo, woman, women, won,
    wonder, woo, wooded, wool, word, words, wore, work, worked, worker, workers, working, works,
    workstations, world, worldwide, worms, worried, worries, worry, worse, worst, worth, would,
    wound, wounded, wounding, wounds, wrapped, wreath, wreck, write, written, wrong, wrote, xx,
    yard, yards, year, yearly, years, yen, yes, yesterday, yet, yield, you, young, younger, your,
    youth, yr, yrs, zero, zone]).

end_of_model.
