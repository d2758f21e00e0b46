:- encoding(utf8).
:- style_check(-discontiguous).

% A rulechunk model of 1,192 weighted rules, learned from 116,243 tokens with 3,197 spans.
% Learned from TimeBank and AQUAINT as released for TempEval-3 (UzZaman et al. 2013),
% and from the model-labelled sentences in facts/timex and facts/sample/train.

rulechunk_format(1).
model_setting(learner, weighted).
model_setting(decoder, viterbi).
model_setting(tokenisation, fine).
model_setting(calibration, [0.288, -0.239]).

%% Rules for outside

% 108549 of 108936 in training: "abortion [rights] .", "run [the] studio"
learned(T, outside, 0.996, 0.57) :- \+ class(T, time_phrase), \+ class(T, time_word).
% 108710 of 109152 in training: "screen [a] television", "to [close] Monday"
learned(T, outside, 0.996, 0.49) :- \+ class(T, time_phrase).
% 108643 of 109946 in training: "/ [Peters] Entertainment", "among [the] first"
learned(T, outside, 0.988, 0.35) :- \+ class(T, time_phrase_first), \+ class(T, time_phrase_last),
    \+ class(T, time_word).
% 3427 of 3533 in training: "[before] Easter", "[in] the"
learned(T, outside, 0.97, 1.15) :- next(T, U), class(U, time_phrase_first).
% 108665 of 110368 in training: "/ [Peters] Entertainment", "first [topics] raised"
learned(T, outside, 0.985, 0.32) :- \+ class(T, time_phrase_first), \+ class(T, time_word).
% 108806 of 110447 in training: "nurse [who] was", "with [Warner] Communications"
learned(T, outside, 0.985, 0.3) :- \+ class(T, time_phrase_first), \+ class(T, time_phrase_last).
% 115 of 327 in training: "level [1999] and", "number [2023] -"
learned(T, outside, 0.352, 0.95) :- class(T, time_phrase_first), shape(T, dddd).
% 144 of 149 in training: "[-] old", "[year] -"
learned(T, outside, 0.966, 3.2) :- next(T, U), class(U, measure).
% 109035 of 112556 in training: "Naral [,] is", "the [dispute] ."
learned(T, outside, 0.969, 0.15) :- \+ class(T, time_phrase_last).
% 145 of 149 in training: "[6] - year", "[year] - old"
learned(T, outside, 0.973, 3.55) :- next(T, U), next(U, V), class(V, measure).
% 108978 of 112556 in training: "Both [sides] are", "the [New] York"
learned(T, outside, 0.968, 0.14) :- \+ class(T, time_phrase_first).
% 89035 of 89265 in training: "Chuck [Schumer] agree", "failed [to] come"
learned(T, outside, 0.997, 0.64) :- \+ class(T, time_related).
% 108925 of 112152 in training: "trimester [abortions] for", "with [Warner] Communications"
learned(T, outside, 0.971, 0.13) :- \+ class(T, time_word).
% 73542 of 73780 in training: "executive [director] of", "may [be] extended"
learned(T, outside, 0.997, 0.27) :- shape(T, x), \+ class(T, time_phrase), \+ class(T, time_word).
% 37 of 70 in training: "[Earlier] Friday", "[Morning] Star"
learned(T, outside, 0.529, 2.25) :- class(T, time_phrase), flag(T, initial_cap), next(T, U),
    shape(U, 'Xx').
% 67 of 197 in training: "[Currently] ,", "[The] spring"
learned(T, outside, 0.34, 1.1) :- class(T, time_phrase), class(T, usually_lower_case),
    shape(T, 'Xx').
% 89021 of 89136 in training: "D'Amato [and] Chuck", "failed [to] come"
learned(T, outside, 0.999, 0.72) :- \+ class(T, time_phrase), \+ class(T, time_related).
% 3496 of 3583 in training: "Thursday ['s]", "morning [.]"
learned(T, outside, 0.976, 1.0) :- prev(T, U), class(U, time_phrase_last).
% 57 of 156 in training: "[Now] ,", "[The] spring"
learned(T, outside, 0.365, 1.16) :- class(T, time_phrase), class(T, usually_lower_case),
    shape(T, 'Xx'), \+ (next(T, U), class(U, modifier)).
% 89031 of 89239 in training: "Chuck [Schumer] agree", "failed [to] come"
learned(T, outside, 0.998, 0.56) :- \+ class(T, time_phrase_first), \+ class(T, time_related).
% 3324 of 3348 in training: "[$] 110", "[150] million"
learned(T, outside, 0.993, 1.03) :- next(T, U), class(U, numeral), \+ class(U, time_phrase).
% 14925 of 15167 in training: ". ['']", "acquisitions [.]"
learned(T, outside, 0.984, 0.82) :- flag(T, punctuation).
% 78244 of 78485 in training: "not [working] for", "realestate [loan] reserves"
learned(T, outside, 0.997, 0.25) :- class(T, usually_lower_case), \+ class(T, time_phrase),
    \+ class(T, time_word).
% 9817 of 10495 in training: "rejoin [those] with", "with [the] company"
learned(T, outside, 0.935, 0.33) :- class(T, determiner).
% 73670 of 73943 in training: "of [shares] to", "she [said] ."
learned(T, outside, 0.996, 0.19) :- shape(T, x), \+ class(T, time_phrase).
% 259 of 511 in training: "modest [annual] rate", "to [march] to"
learned(T, outside, 0.507, 1.09) :- class(T, ambiguous), class(T, time_phrase_last).
% 27 of 72 in training: ", [the] day", "`` [This] day"
learned(T, outside, 0.375, 1.36) :- next(T, U), word(U, day), \+ (prev(T, V), class(V, modifier)).
% 21706 of 25164 in training: "[and] the", "[operations] of"
learned(T, outside, 0.863, 0.13) :- next(T, U), class(U, time_related).
% 78457 of 80509 in training: "Buffalo [suburb] may", "after [these] charges"
learned(T, outside, 0.975, 0.13) :- class(T, usually_lower_case), \+ class(T, time_phrase_last),
    \+ class(T, time_word).
% 240 of 322 in training: "son [sat] with", "that [Sun] 's"
learned(T, outside, 0.745, 1.4) :- class(T, ambiguous), class(T, time_phrase_first).
% 89701 of 89898 in training: "entrance [to] a", "with [Columbia] shareholders"
learned(T, outside, 0.998, 0.31) :- \+ class(T, modifier), \+ class(T, time_phrase).
% 5237 of 5240 in training: "Europe [.]", "earlier [.]"
learned(T, outside, 0.999, 1.32) :- shape(T, '.').
% 237 of 271 in training: "hurt [Sun] 's", "son [sat] with"
learned(T, outside, 0.875, 1.55) :- class(T, ambiguous), class(T, time_phrase_first),
    class(T, time_phrase_last).
% 141 of 503 in training: "room [1015] .", "write [3000] words"
learned(T, outside, 0.28, 0.43) :- shape(T, dddd).
% 6561 of 6581 in training: "Wednesday [in] ruling", "week [by] Cie"
learned(T, outside, 0.997, 1.24) :- class(T, preposition).
% 5213 of 5319 in training: "[in] the", "[which] the"
learned(T, outside, 0.98, 0.82) :- next(T, U), word(U, V), memberchk(V, [day, the]).
% 23161 of 26831 in training: "about [$]", "the [rifle]"
learned(T, outside, 0.863, 0.13) :- prev(T, U), class(U, time_related).
% 1096 of 1148 in training: "[-] year -", "[national] over -"
learned(T, outside, 0.955, 1.48) :- next(T, U), next(U, V), shape(V, -).
% 984 of 1014 in training: "[``] wounded ''", "[net] benefit \""
learned(T, outside, 0.97, 1.46) :- next(T, U), next(U, V), shape(V, '"').
% 79025 of 83042 in training: "45 [banks] and", "Kopp [may] be"
learned(T, outside, 0.952, 0.07) :- class(T, usually_lower_case).
% 78515 of 80855 in training: "'s [shooting] death", "The [thrift] said"
learned(T, outside, 0.971, 0.09) :- class(T, usually_lower_case), \+ class(T, time_word).
% 73601 of 74623 in training: "director [of] the", "during [its] one"
learned(T, outside, 0.986, 0.12) :- shape(T, x), \+ class(T, time_phrase_first),
    \+ class(T, time_word).
% 117 of 666 in training: ", [1150] kg", "level [1999] and"
learned(T, outside, 0.176, 0.27) :- class(T, time_phrase_last), flag(T, all_digits_or_dots).
% 16248 of 16926 in training: "America [name] .", "who [the] suspect"
learned(T, outside, 0.96, 0.23) :- suffix(T, e).
% 10357 of 10602 in training: "[,] New", "[of] Lazaro"
learned(T, outside, 0.977, 0.69) :- next(T, U), shape(U, 'Xx').
% 2252 of 2359 in training: "Every [state]", "tomorrow [,]"
learned(T, outside, 0.955, 0.92) :- prev(T, U), suffix(U, V), memberchk(V, [as, ow, ry]).
% 38 of 70 in training: "[Earlier] Friday", "[Morning] Star"
learned(T, outside, 0.543, 1.07) :- class(T, time_phrase), shape(T, 'Xx'), next(T, U),
    flag(U, initial_cap).
% 98 of 101 in training: "[-] year", "[year] -"
learned(T, outside, 0.97, 1.53) :- class(T, time_phrase), next(T, U), class(U, measure).
% 7024 of 7424 in training: "government [without] it", "impact [the] retirement"
learned(T, outside, 0.946, 0.23) :- suffix(T, U), memberchk(U, [he, ut]).
% 1388 of 1396 in training: "[The] Financial", "[The] tide"
learned(T, outside, 0.994, 1.03) :- form(T, U), memberchk(U, ['The', may]).
% 22 of 24 in training: "2020 [4455]", "37 [3]"
learned(T, outside, 0.917, 1.38) :- flag(T, all_digits), prev(T, U), flag(U, all_digits_or_dots).
% 93 of 95 in training: "[-] year -", "[6] - year"
learned(T, outside, 0.979, 1.41) :- class(T, modifier), next(T, U), next(U, V), class(V, measure).
% 897 of 929 in training: "is [among]", "is [not]"
learned(T, outside, 0.966, 1.07) :- prev(T, U), word(U, V), memberchk(V, ['6', is]).
% 143 of 149 in training: "- [year] -", "year [-] old"
learned(T, outside, 0.96, 1.03) :- class(T, measure).
% 37 of 66 in training: "[Earlier] Friday", "[Morning] Star"
learned(T, outside, 0.561, 1.17) :- class(T, time_phrase), shape(T, 'Xx'), next(T, U),
    shape(U, 'Xx').
% 61767 of 61893 in training: "dramatic [fluctuation] in", "the [likelihood] that"
learned(T, outside, 0.998, 0.38) :- class(T, usually_lower_case), \+ class(T, time_related).
% 10 of 14 in training: "adjusted [quarterly] and", "its [quarterly] dividend"
learned(T, outside, 0.714, 1.84) :- word(T, quarterly).
% 10 of 13 in training: "adjusted [quarterly] and", "its [quarterly] dividend"
learned(T, outside, 0.769, 1.59) :- form(T, quarterly).
% 9 of 22 in training: "at [1600]", "at [1987]"
learned(T, outside, 0.409, 0.99) :- class(T, time_phrase), flag(T, all_digits), prev(T, U),
    word(U, at).
% 96 of 114 in training: "[for] 2:00", "[to] 330pm"
learned(T, outside, 0.842, 1.86) :- next(T, U), class(U, clock).
% 92 of 94 in training: "[-] year -", "[6] - year"
learned(T, outside, 0.979, 1.24) :- class(T, amount_rest), next(T, U), next(U, V),
    class(V, measure).
% 196 of 290 in training: "Friday [of]", "quarter [of]"
learned(T, outside, 0.676, 0.78) :- class(T, modifier), class(T, usually_lower_case), prev(T, U),
    class(U, time_word).
% 1990 of 1997 in training: "\" [criteria]", "'' [a]"
learned(T, outside, 0.996, 1.22) :- prev(T, U), shape(U, V), memberchk(V, ['"', $]).
% 411 of 800 in training: "'s [future] flagship", "coach [sat] him"
learned(T, outside, 0.514, 0.45) :- class(T, ambiguous).
% 2479 of 2519 in training: "[he] wants", "[of] its"
learned(T, outside, 0.984, 1.05) :- next(T, U), suffix(U, V), memberchk(V, [ts, ve]).
% 101 of 111 in training: "a [second]"
learned(T, outside, 0.91, 0.63) :- class(T, ambiguous), prev(T, U), class(U, determiner),
    \+ class(U, time_phrase_first).
% 41 of 46 in training: "systems [Sun] shipped", "we [march] at"
learned(T, outside, 0.891, 1.01) :- form(T, U), memberchk(U, ['Sun', march]).
% 78590 of 80995 in training: "Federal [is] currently", "Kopp [is] wanted"
learned(T, outside, 0.97, 0.06) :- class(T, usually_lower_case), \+ class(T, time_phrase_first).
% 32 of 241 in training: "For [decades]", "for [Sun]"
learned(T, outside, 0.133, 0.47) :- class(T, time_phrase), prev(T, U), suffix(U, or).
% 371 of 393 in training: "[About] 100", "at [about] $"
learned(T, outside, 0.944, 0.83) :- class(T, approximator), suffix(T, t).
% 78 of 93 in training: "- [015] .", "Nasdaq [100] Index"
learned(T, outside, 0.839, 1.48) :- prefix(T, U), memberchk(U, ['01', '10']).
% 5205 of 5344 in training: "Oklahoma [City] ,", "[The] company"
learned(T, outside, 0.974, 0.42) :- class(T, usually_lower_case), shape(T, 'Xx').
% 41 of 47 in training: "Dr. [Winter] is", "to [fall] five"
learned(T, outside, 0.872, 1.48) :- class(T, season), class(T, time_phrase_first).
% 54 of 56 in training: "[year] - old"
learned(T, outside, 0.964, 1.43) :- next(T, U), next(U, V), word(V, old).
% 17 of 53 in training: "[the] day", "[third] day"
learned(T, outside, 0.321, 0.8) :- class(T, time_phrase_first), next(T, U), word(U, day).
% 12292 of 12621 in training: "[,] Castro", "[all] Dunkin"
learned(T, outside, 0.974, 0.37) :- next(T, U), flag(U, initial_cap).
% 15 of 17 in training: "[1800] entries", "[2020] homes"
learned(T, outside, 0.882, 0.85) :- class(T, time_name), next(T, U), suffix(U, es).
% 1014 of 1092 in training: "Elian [over] to", "for [about] $"
learned(T, outside, 0.929, 0.4) :- class(T, approximator).
% 71805 of 74902 in training: "[bullet] bounced off", "[or] 62 cents"
learned(T, outside, 0.959, 0.05) :- next(T, U), next(U, V), class(V, usually_lower_case).
% 86 of 90 in training: "the [second] anti", "to [second] the"
learned(T, outside, 0.956, 0.74) :- class(T, short_unit), \+ (prev(T, U), class(U, time_phrase)),
    \+ (next(T, V), class(V, time_word)).
% 10 of 57 in training: "letter [earlier] this", "public [earlier] this"
learned(T, outside, 0.175, 0.84) :- class(T, time_phrase), form(T, earlier).
% 14095 of 14321 in training: ", [Police] Department", "[The] partners"
learned(T, outside, 0.984, 0.67) :- shape(T, 'Xx'), \+ class(T, time_phrase_first).
% 35 of 41 in training: ", [Sun] 's", "the [sun] went"
learned(T, outside, 0.854, 0.96) :- word(T, sun).
% 10 of 44 in training: "Sunday [night] memorial", "the [night] of"
learned(T, outside, 0.227, 0.8) :- class(T, time_phrase), word(T, night).
% 13 of 88 in training: "at [10]", "at [2012]"
learned(T, outside, 0.148, 0.69) :- class(T, time_phrase), prev(T, U), word(U, at).
% 211 of 253 in training: "are [only] the", "can [only] be"
learned(T, outside, 0.834, 0.98) :- prefix(T, U), memberchk(U, [min, onl]).
% 350 of 405 in training: "a [fall] .", "it [may] feature"
learned(T, outside, 0.864, 0.58) :- class(T, ambiguous), class(T, time_word),
    \+ (prev(T, U), class(U, time_phrase)), \+ (next(T, V), class(V, time_phrase_last)).
% 950 of 1099 in training: "No [suspects] have", "had [substantially] lower"
learned(T, outside, 0.864, 0.37) :- prefix(T, U), memberchk(U, [au, en, su]).
% 6247 of 6636 in training: "[The] dividend", "`` [the] unique"
learned(T, outside, 0.941, 0.16) :- word(T, U), memberchk(U, [after, the]).
% 794 of 825 in training: "527 [–]", "585 [million]"
learned(T, outside, 0.962, 0.73) :- prev(T, U), shape(U, V), memberchk(V, [ddd, dddd]).
% 155 of 180 in training: "sitting [just] north", "the [Holocaust] Museum"
learned(T, outside, 0.861, 0.75) :- suffix(T, ust).
% 3207 of 3635 in training: "2,024.00 [.]", "500 [million]"
learned(T, outside, 0.882, 0.28) :- prev(T, U), flag(U, has_digit).
% 86 of 92 in training: "the [second]", "to [second]"
learned(T, outside, 0.935, 0.69) :- class(T, short_unit), \+ (prev(T, U), class(U, time_phrase)).
% 802 of 817 in training: "1.37 [billion] .", "2.58 [billion] from"
learned(T, outside, 0.982, 0.77) :- class(T, multiplier).
% 1121 of 1178 in training: "[France] 's", "[boy] 's"
learned(T, outside, 0.952, 0.85) :- next(T, U), word(U, '\'s').
% 75536 of 79076 in training: "[,] the", "[presence] to"
learned(T, outside, 0.955, 0.03) :- next(T, U), class(U, usually_lower_case).
% 9255 of 9560 in training: "[Corp.] , New", "[that] urged Americans"
learned(T, outside, 0.968, 0.22) :- next(T, U), next(U, V), shape(V, 'Xx').
% 35 of 40 in training: ", [Sun] 's", "the [sun] went"
learned(T, outside, 0.875, 0.96) :- class(T, time_phrase_first), word(T, sun).
% 32 of 39 in training: "employed [2100] people", "of [1900] nautical"
learned(T, outside, 0.821, 1.01) :- class(T, year), suffix(T, '00').
% 108 of 467 in training: "is [1538] °", "is [2022] and"
learned(T, outside, 0.231, 0.14) :- class(T, year).
% 6567 of 7002 in training: "[The] program ,", "[swift] reunion in"
learned(T, outside, 0.938, 0.29) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [',', in]).
% 8297 of 9122 in training: "[T] -", "[gas] business"
learned(T, outside, 0.91, 0.1) :- next(T, U), class(U, amount_rest).
% 670 of 794 in training: "future [.]", "quarter [from]"
learned(T, outside, 0.844, 0.4) :- prev(T, U), class(U, ambiguous).
% 1416 of 1416 in training: "[10] %", "[37] cents"
learned(T, outside, 1.0, 1.69) :- next(T, U), class(U, currency).
% 66 of 80 in training: "[-] year -", "[are] 8am –"
learned(T, outside, 0.825, 0.76) :- next(T, U), class(U, time_phrase_last), next(U, V),
    shape(V, -).
% 166 of 197 in training: "Your [order]", "four [of]"
learned(T, outside, 0.843, 0.77) :- prev(T, U), suffix(U, ur).
% 42 of 83 in training: ", [August] 13", "to [20] %"
learned(T, outside, 0.506, 0.81) :- word(T, U), memberchk(U, ['20', august]).
% 62 of 195 in training: "calling [1950] 😐", "with [1500] horse"
learned(T, outside, 0.318, 0.34) :- class(T, time_phrase_first), suffix(T, '0').
% 6450 of 6458 in training: "Slepian [is] the", "of [its] new"
learned(T, outside, 0.999, 0.54) :- prefix(T, i).
% 241 of 621 in training: "[The] Daily", "[The] quarterly"
learned(T, outside, 0.388, 0.16) :- class(T, determiner), next(T, U), class(U, time_word).
% 8515 of 8931 in training: "[for] $ 7", "[up] his 6"
learned(T, outside, 0.953, 0.12) :- next(T, U), next(U, V), class(V, amount_rest).
% 55 of 109 in training: "[am] the", "[quarter] of"
learned(T, outside, 0.505, 0.45) :- class(T, ambiguous), class(T, time_word), next(T, U),
    class(U, modifier).
% 7 of 8 in training: "than [1099] .", "to [1010] AM"
learned(T, outside, 0.875, 0.97) :- class(T, year), prefix(T, '10').
% 284 of 567 in training: "because [only] NATO", "next [year] with"
learned(T, outside, 0.501, 0.33) :- form(T, U), memberchk(U, [only, than, year]).
% 14 of 50 in training: "just [minutes] apart", "the [minute] crack"
learned(T, outside, 0.28, 0.91) :- prefix(T, minu).
% 348 of 540 in training: "[future] flagship", "[march] to"
learned(T, outside, 0.644, 0.2) :- class(T, ambiguous), next(T, U), class(U, usually_lower_case).
% 1607 of 1659 in training: "B.V. [of]", "INS [must]"
learned(T, outside, 0.969, 0.5) :- prev(T, U), flag(U, all_caps_or_dots).
% 326 of 326 in training: "[12] %", "[5] %"
learned(T, outside, 1.0, 1.4) :- next(T, U), shape(U, '%').
% 355 of 443 in training: "'s [second]", "Anyone [may]"
learned(T, outside, 0.801, 0.41) :- class(T, ambiguous), class(T, time_word),
    \+ (prev(T, U), class(U, time_phrase)).
% 409 of 413 in training: "[States] are", "[appeals] are"
learned(T, outside, 0.99, 0.59) :- next(T, U), word(U, V), memberchk(V, [are, old]).
% 142 of 198 in training: "bought [only] a", "of [6] -"
learned(T, outside, 0.717, 0.6) :- word(T, U), memberchk(U, ['6', minutes, only]).
% 71082 of 74161 in training: "[Spitz] said in", "[with] requirements that"
learned(T, outside, 0.958, 0.03) :- next(T, U), next(U, V), shape(V, x).
% 143 of 151 in training: "2nd [and] 3rd", "486 [chip] early"
learned(T, outside, 0.947, 0.53) :- prev(T, U), flag(U, has_digit), next(T, V),
    class(V, time_phrase_first).
% 25 of 184 in training: "and for [two]", "troubled for [years]"
learned(T, outside, 0.136, 0.33) :- class(T, time_phrase), prev(T, U), suffix(U, or), prev(U, V),
    shape(V, x).
% 896 of 900 in training: "still [may] show", "the [market] if"
learned(T, outside, 0.996, 0.88) :- prefix(T, ma), shape(T, x).
% 88 of 139 in training: "early [hours]", "to [second]"
learned(T, outside, 0.633, 0.37) :- class(T, short_unit),
    \+ (prev(T, U), class(U, time_phrase_first)).
% 61 of 69 in training: "[/] 4", "[31] 7"
learned(T, outside, 0.884, 0.44) :- class(T, amount_rest), next(T, U), shape(U, d).
% 8254 of 8805 in training: "50.9 million [loss]", "6 - [year]"
learned(T, outside, 0.937, 0.08) :- prev(T, U), prev(U, V), class(V, amount_rest).
% 24 of 33 in training: "his [6] -", "of [6] -"
learned(T, outside, 0.727, 0.79) :- class(T, time_phrase_first), word(T, '6').
% 45 of 135 in training: "[1010] AM for", "[Sun] shipped in"
learned(T, outside, 0.333, 0.33) :- class(T, time_word), next(T, U), next(U, V),
    class(V, preposition).
% 72 of 79 in training: "Trams [run] every", "long [run] are"
learned(T, outside, 0.911, 0.56) :- suffix(T, un).
% 37 of 38 in training: "[the] first time", "[the] same time"
learned(T, outside, 0.974, 0.71) :- class(T, modifier), next(T, U), next(U, V), word(V, time).
% 28 of 179 in training: "doctor [last]", "for [the]"
learned(T, outside, 0.156, 0.21) :- class(T, time_phrase), shape(T, x), prev(T, U), suffix(U, or).
% 16818 of 17621 in training: "Adam [home]", "But [the]"
learned(T, outside, 0.954, 0.1) :- prev(T, U), flag(U, initial_cap).
% 4997 of 5148 in training: ", Gerald [Ratner]", ", try [to]"
learned(T, outside, 0.971, 0.2) :- prev(T, U), prev(U, V), shape(V, ',').
% 7308 of 7555 in training: "a [share] .", "they [stay] on"
learned(T, outside, 0.967, 0.23) :- prefix(T, s).
% 121 of 655 in training: "- [0142] has", "a [1480] on"
learned(T, outside, 0.185, 0.09) :- class(T, time_name), flag(T, has_digit).
% 141 of 180 in training: "its [second] plant", "the [second] anti"
learned(T, outside, 0.783, 0.49) :- class(T, ambiguous), prefix(T, s).
% 114 of 137 in training: "04:45 [on] 1", "5 [/] 8"
learned(T, outside, 0.832, 0.31) :- prev(T, U), class(U, time_related), next(T, V), shape(V, d).
% 4 of 8 in training: "Some [1999] requests", "has [1999] miles"
learned(T, outside, 0.5, 0.98) :- letterless(T, '1999').
% 186 of 188 in training: "[An] august", "indicated [that] Sun"
learned(T, outside, 0.989, 0.5) :- class(T, determiner), next(T, U), class(U, time_phrase_first),
    \+ (prev(T, V), class(V, modifier)).
% 242 of 401 in training: "[Sun]", "she [may]"
learned(T, outside, 0.603, 0.22) :- class(T, ambiguous), class(T, time_phrase_last),
    \+ (prev(T, U), class(U, time_phrase_first)).
% 473 of 536 in training: "[I] pray", "[base] pay"
learned(T, outside, 0.882, 0.26) :- next(T, U), shape(U, x), suffix(U, ay).
% 443 of 457 in training: "1949 [,]", "2020 [for]"
learned(T, outside, 0.969, 0.25) :- prev(T, U), class(U, year).
% 1645 of 2185 in training: "1760 [yards]", "yesterday [exceeded]"
learned(T, outside, 0.753, 0.11) :- prev(T, U), class(U, time_name).
% 12 of 17 in training: "- [1999] ,", "@ [nico_99] 🎈"
learned(T, outside, 0.706, 0.76) :- suffix(T, '99').
% 147 of 199 in training: "and [our] beliefs", "rolling [four] -"
learned(T, outside, 0.739, 0.37) :- suffix(T, ur).
% 9 of 20 in training: "[the] Morning", "[the] eve"
learned(T, outside, 0.45, 0.38) :- suffix(T, e), next(T, U), class(U, day_part).
% 42 of 61 in training: "[1200] metres", "[2080] megawatts"
learned(T, outside, 0.689, 0.19) :- class(T, year), suffix(T, '0'), next(T, U),
    class(U, usually_lower_case).
% 26 of 52 in training: "[Hundred] Years", "[the] SEC"
learned(T, outside, 0.5, 0.45) :- next(T, U), class(U, time_unit), flag(U, initial_cap).
% 1314 of 1441 in training: "Wall [Street] Journal", "described [Slepian] 's"
learned(T, outside, 0.912, 0.15) :- flag(T, initial_cap), prefix(T, s).
% 166 of 167 in training: "39 [after] the", "immediately [after] the"
learned(T, outside, 0.994, 0.56) :- form(T, after).
% 873 of 922 in training: "October is [almost] 148 million", "years old [when] he was"
learned(T, outside, 0.947, 0.16) :- prev(T, U), class(U, usually_lower_case), prev(U, V),
    class(V, time_word), next(T, W), next(W, X), class(X, usually_lower_case).
% 2888 of 2976 in training: "Saturday [demanding] the", "of [softening] sales"
learned(T, outside, 0.97, 0.19) :- suffix(T, g).
% 427 of 430 in training: "1993 , [so] the", "December 1815 [–] 27"
learned(T, outside, 0.993, 0.19) :- prev(T, U), prev(U, V), class(V, time_word), next(T, W),
    class(W, modifier), \+ class(T, time_phrase).
% 1580 of 1612 in training: "Ocean [Drilling]", "Truman ['s]"
learned(T, outside, 0.98, 0.29) :- prev(T, U), suffix(U, an).
% 1406 of 1417 in training: "$ [52.25]", "$ [6.6]"
learned(T, outside, 0.992, 0.25) :- prev(T, U), class(U, currency).
% 41 of 60 in training: "from [20] %", "to [20] %"
learned(T, outside, 0.683, 0.33) :- letterless(T, U), memberchk(U, ['1500', '20']).
% 208 of 213 in training: "[The] march", "[that] third"
learned(T, outside, 0.977, 0.18) :- class(T, determiner), next(T, U), class(U, time_phrase_first).
% 42 of 49 in training: "may [fall]", "the [March]"
learned(T, outside, 0.857, 0.22) :- class(T, ambiguous), class(T, time_phrase_first), prev(T, U),
    class(U, time_related).
% 669 of 683 in training: "[as] Reuters", "[immigration] matters"
learned(T, outside, 0.98, 0.19) :- next(T, U), suffix(U, ers).
% 187 of 188 in training: "adopted [after] the", "even [after] a"
learned(T, outside, 0.995, 0.29) :- suffix(T, fter).
% 1086 of 1094 in training: "20 cases [around] the", "trading , [Kimberly] -"
learned(T, outside, 0.993, 0.08) :- prev(T, U), prev(U, V), class(V, amount_rest),
    class(V, modifier), next(T, W), class(W, time_related), \+ class(T, time_phrase).
% 116 of 125 in training: "about [24,000] shares", "over [5,000] ,"
learned(T, outside, 0.928, 0.15) :- suffix(T, '000').
% 655 of 694 in training: "[was] necessary", "[with] history"
learned(T, outside, 0.944, 0.09) :- next(T, U), suffix(U, ry).
% 1036 of 1043 in training: "Christmas [cost] a fortune", "day [at] steadily dropping"
learned(T, outside, 0.993, 0.06) :- class(T, usually_lower_case), prev(T, U),
    class(U, time_phrase_last), next(T, V), next(V, W), class(W, usually_lower_case),
    \+ class(V, time_phrase_last).
% 37 of 86 in training: "systems [Sun] shipped", "the [sun] went"
learned(T, outside, 0.43, 0.07) :- class(T, weekday), prefix(T, su).
% 30 of 110 in training: "[March] of", "[fall] of"
learned(T, outside, 0.273, 0.05) :- class(T, ambiguous), class(T, time_phrase), next(T, U),
    class(U, modifier).
% 1005 of 1050 in training: "4.5 [million]", "50 [million]"
learned(T, outside, 0.957, 0.03) :- class(T, modifier), prev(T, U), flag(U, all_digits_or_dots).
% 16 of 41 in training: "[Daily] Mirror", "[early] October"
learned(T, outside, 0.39, 0.04) :- class(T, time_phrase), suffix(T, y), next(T, U),
    shape(U, 'Xx').
% 37 of 38 in training: "the first [time]", "the same [time]"
learned(T, outside, 0.974, 0.06) :- class(T, period), suffix(T, me), prev(T, U), prev(U, V),
    class(V, modifier).
% 317 of 334 in training: "day before [the]", "sat on [the]"
learned(T, outside, 0.949, 0.03) :- class(T, determiner), prev(T, U), prev(U, V),
    class(V, time_word).
% 2397 of 2459 in training: "[U.S.] authorities", "[the] reserves"
learned(T, outside, 0.975, 0.02) :- next(T, U), suffix(U, es).
% 245 of 289 in training: "for [33,000] regular", "over [5,000] ."
learned(T, outside, 0.848, 0.03) :- suffix(T, '00').

%% Rules for begin('DATE')

% 1141 of 2109 in training: "at [the] turn", "from [Sept.] 14"
learned(T, begin('DATE'), 0.541, 0.52) :- class(T, time_phrase_first),
    \+ class(T, time_phrase_last).
% 343 of 3677 in training: "[August] 1988", "[the] 4th"
learned(T, begin('DATE'), 0.093, 0.88) :- next(T, U), flag(U, has_digit).
% 16 of 67 in training: "[03] /", "[3] /"
learned(T, begin('DATE'), 0.239, 1.57) :- next(T, U), shape(U, /).
% 1148 of 3687 in training: "at [the] turn", "in [early] September"
learned(T, begin('DATE'), 0.311, 0.42) :- class(T, time_phrase_first).
% 525 of 6580 in training: "in [the]", "through [this]"
learned(T, begin('DATE'), 0.08, 0.45) :- prev(T, U), class(U, preposition).
% 417 of 10495 in training: "for [the] third", "in [the] 1950s"
learned(T, begin('DATE'), 0.04, 0.37) :- class(T, determiner).
% 1176 of 7091 in training: "from [Sept.] 14", "in [the] 1950s"
learned(T, begin('DATE'), 0.166, 0.19) :- class(T, time_phrase).
% 268 of 856 in training: "at [last] year", "mailed [last] Friday"
learned(T, begin('DATE'), 0.313, 0.67) :- class(T, relative).
% 255 of 5156 in training: "during [the] quarter", "from [the] mid"
learned(T, begin('DATE'), 0.049, 0.29) :- form(T, the).
% 109 of 211 in training: "[a] year ago", "[four] days later"
learned(T, begin('DATE'), 0.517, 0.75) :- next(T, U), next(U, V), class(V, shift).
% 170 of 949 in training: "[Third] - quarter", "[early] next week"
learned(T, begin('DATE'), 0.179, 0.64) :- next(T, U), next(U, V), class(V, singular_unit).
% 74 of 473 in training: "[a] year", "[the] year"
learned(T, begin('DATE'), 0.156, 1.06) :- next(T, U), suffix(U, ar),
    \+ class(U, time_phrase_last).
% 19 of 242 in training: "[the] 1989 period", "[the] last half"
learned(T, begin('DATE'), 0.079, 0.86) :- next(T, U), next(U, V), class(V, period).
% 52 of 390 in training: "[year] - earlier", "[year] - end"
learned(T, begin('DATE'), 0.133, 0.81) :- next(T, U), next(U, V), class(V, part).
% 27 of 33 in training: "[the] end", "[the] weekend"
learned(T, begin('DATE'), 0.818, 1.0) :- class(T, determiner), class(T, time_phrase), next(T, U),
    suffix(U, nd).
% 138 of 768 in training: "on [Christmas]", "on [Feb.]"
learned(T, begin('DATE'), 0.18, 0.55) :- prev(T, U), word(U, on).
% 17 of 63 in training: "[August] 5th", "[the] 5th"
learned(T, begin('DATE'), 0.27, 0.92) :- next(T, U), shape(U, dx).
% 8 of 65 in training: "of [Wednesday] evening", "read [Wednesday] night"
learned(T, begin('DATE'), 0.123, 0.97) :- prefix(T, wed).
% 33 of 89 in training: "[last] fall", "[this] winter"
learned(T, begin('DATE'), 0.371, 0.61) :- next(T, U), class(U, season).
% 94 of 4185 in training: "ended [July]", "repealed [half]"
learned(T, begin('DATE'), 0.022, 0.32) :- prev(T, U), suffix(U, ed).
% 225 of 422 in training: "before [Feb] 29", "due [Oct.] 15"
learned(T, begin('DATE'), 0.533, 0.36) :- class(T, time_phrase), prev(T, U),
    class(U, usually_lower_case), next(T, V), class(V, amount).
% 31 of 2665 in training: "[Sept.] 14 to", "[Wednesday] night to"
learned(T, begin('DATE'), 0.012, 0.46) :- next(T, U), next(U, V), word(V, to).
% 11 of 22 in training: "[14] AD", "[7] mya"
learned(T, begin('DATE'), 0.5, 0.82) :- next(T, U), class(U, era).
% 322 of 384 in training: "[Nov.] 17", "[the] 1530s"
learned(T, begin('DATE'), 0.839, 0.19) :- class(T, time_phrase_first), next(T, U),
    flag(U, has_digit).
% 37 of 403 in training: "[the] beginning", "[year] end"
learned(T, begin('DATE'), 0.092, 0.45) :- next(T, U), class(U, part).
% 144 of 666 in training: "and [Feb.] 10", "from [Sept.] 14"
learned(T, begin('DATE'), 0.216, 0.65) :- shape(T, 'Xx.').
% 27 of 87 in training: "until [9]", "until [next]"
learned(T, begin('DATE'), 0.31, 0.68) :- prev(T, U), word(U, until).
% 123 of 201 in training: "a [third] -", "its [third] quarter"
learned(T, begin('DATE'), 0.612, 0.35) :- class(T, time_phrase), prefix(T, thi).
% 71 of 639 in training: "[1] June", "[Last] April"
learned(T, begin('DATE'), 0.111, 0.4) :- next(T, U), class(U, month).
% 70 of 917 in training: "[last] month", "[the] seventh"
learned(T, begin('DATE'), 0.076, 0.23) :- next(T, U), suffix(U, th).
% 33 of 98 in training: "[New] Year", "[next] Easter"
learned(T, begin('DATE'), 0.337, 0.73) :- next(T, U), class(U, holiday).
% 179 of 4916 in training: "[Sept.] 26 ,", "[this] week ,"
learned(T, begin('DATE'), 0.036, 0.25) :- next(T, U), next(U, V), shape(V, ',').
% 250 of 321 in training: "due [Nov.] 17", "on [March] 1"
learned(T, begin('DATE'), 0.779, 0.25) :- class(T, time_phrase), prev(T, U), shape(U, x),
    next(T, V), flag(V, all_digits).
% 32 of 99 in training: "on [New] Year", "on [Yom] Kippur"
learned(T, begin('DATE'), 0.323, 0.91) :- class(T, holiday).
% 55 of 116 in training: "after [Jan.] 1", "in [January] 1856"
learned(T, begin('DATE'), 0.474, 0.62) :- class(T, month), prefix(T, j).
% 15 of 30 in training: "[the] latest"
learned(T, begin('DATE'), 0.5, 0.65) :- next(T, U), word(U, latest).
% 270 of 650 in training: "ended [Aug.] 31", "for [October] 2023"
learned(T, begin('DATE'), 0.415, 0.23) :- class(T, month).
% 266 of 6471 in training: "during [the] quarter", "from [the] mid"
learned(T, begin('DATE'), 0.041, 0.06) :- word(T, U), memberchk(U, [fiscal, the]).
% 7 of 57 in training: "declared [Wednesday] night", "read [Wednesday] night"
learned(T, begin('DATE'), 0.123, 0.5) :- word(T, wednesday).
% 146 of 1154 in training: "from [Sept.] 14", "tube [Nov.] 25"
learned(T, begin('DATE'), 0.127, 0.34) :- suffix(T, '.').
% 19 of 21 in training: "[Last] week"
learned(T, begin('DATE'), 0.905, 0.72) :- form(T, 'Last').
% 35 of 611 in training: "on [Tuesday] 2nd", "read [Wednesday] night"
learned(T, begin('DATE'), 0.057, 0.14) :- suffix(T, day).
% 263 of 273 in training: "[Friday] 19", "[Oct.] 20"
learned(T, begin('DATE'), 0.963, 0.18) :- class(T, time_name), class(T, time_phrase_first),
    next(T, U), flag(U, all_digits_or_dots).
% 222 of 300 in training: "closed [Dec] 24", "from [Oct.] 13"
learned(T, begin('DATE'), 0.74, 0.18) :- class(T, time_phrase_first), prev(T, U),
    class(U, usually_lower_case), next(T, V), class(V, amount).
% 260 of 6615 in training: "by [the] end", "in [the] 9th"
learned(T, begin('DATE'), 0.039, 0.04) :- suffix(T, he).
% 162 of 335 in training: "[a] year", "[last] year"
learned(T, begin('DATE'), 0.484, 0.1) :- next(T, U), word(U, year).
% 247 of 2203 in training: "[January] 1998", "[the] fall"
learned(T, begin('DATE'), 0.112, 0.08) :- next(T, U), class(U, time_name).
% 237 of 240 in training: "by [Nov.] 15th", "until [Dec.] 31"
learned(T, begin('DATE'), 0.988, 0.22) :- class(T, month), prev(T, U), shape(U, x), next(T, V),
    flag(V, has_digit).
% 66 of 75 in training: "[last] April", "[this] winter"
learned(T, begin('DATE'), 0.88, 0.17) :- class(T, relative), next(T, U), class(U, time_name).
% 120 of 166 in training: "[the] third quarter", "[third] - quarter"
learned(T, begin('DATE'), 0.723, 0.11) :- prefix(T, th), next(T, U), next(U, V),
    class(V, singular_unit).
% 55 of 722 in training: "after [Jan.] 1", "in [January] 1856"
learned(T, begin('DATE'), 0.076, 0.16) :- prefix(T, j).
% 29 of 172 in training: "reopens [Jan.] 3", "the [January] 1998"
learned(T, begin('DATE'), 0.169, 0.15) :- prefix(T, ja).
% 283 of 323 in training: "[Feb] 3", "[July] 31"
learned(T, begin('DATE'), 0.876, 0.05) :- class(T, time_phrase_first), next(T, U),
    flag(U, all_digits_or_dots).
% 46 of 874 in training: "[the] 4th .", "[the] summer ."
learned(T, begin('DATE'), 0.053, 0.01) :- suffix(T, e), next(T, U), next(U, V), shape(V, '.').

%% Rules for inside('DATE')

% 765 of 23248 in training: "summer [of]", "the [full]"
learned(T, inside('DATE'), 0.033, 0.38) :- prev(T, U), class(U, time_related),
    \+ class(U, time_phrase_last).
% 264 of 588 in training: "03 [/] 2027 .", "31 [,] 1990 ."
learned(T, inside('DATE'), 0.449, 0.96) :- prev(T, U), class(U, time_related), next(T, V),
    class(V, time_related), next(V, W), shape(W, '.').
% 634 of 22061 in training: "of [the]", "this [past]"
learned(T, inside('DATE'), 0.029, 0.31) :- prev(T, U), class(U, modifier).
% 16 of 67 in training: "03 [/] 2027", "3 [/] 15"
learned(T, inside('DATE'), 0.239, 1.32) :- shape(T, /).
% 266 of 833 in training: "[-] 1800s the", "[period] last year"
learned(T, inside('DATE'), 0.319, 0.51) :- class(T, time_related), next(T, U),
    class(U, time_phrase), next(U, V), class(V, usually_lower_case),
    \+ class(T, time_phrase_first).
% 742 of 6987 in training: "the [turn]", "third [-]"
learned(T, inside('DATE'), 0.106, 0.26) :- prev(T, U), class(U, time_phrase).
% 107 of 169 in training: "[first] quarter", "[third] quarter"
learned(T, inside('DATE'), 0.633, 1.87) :- next(T, U), word(U, quarter).
% 229 of 16033 in training: "nearly two [weeks]", "of the [20th]"
learned(T, inside('DATE'), 0.014, 0.41) :- prev(T, U), prev(U, V), class(V, modifier),
    shape(V, x).
% 792 of 26831 in training: "1994 [or]", "summer [of]"
learned(T, inside('DATE'), 0.03, 0.21) :- prev(T, U), class(U, time_related).
% 678 of 78878 in training: "expand some [13.8]", "the end [of]"
learned(T, inside('DATE'), 0.009, 0.22) :- prev(T, U), prev(U, V), class(V, usually_lower_case).
% 743 of 7091 in training: "45,000 [years] ago", "this [past] spring"
learned(T, inside('DATE'), 0.105, 0.22) :- class(T, time_phrase).
% 51 of 153 in training: "the fiscal [first] quarter", "year 's [third] quarter"
learned(T, inside('DATE'), 0.333, 1.33) :- prev(T, U), prev(U, V), class(V, time_related),
    next(T, W), class(W, ambiguous).
% 221 of 612 in training: "in the [summer] of 1952", "the year [-] ago third"
learned(T, inside('DATE'), 0.361, 0.4) :- prev(T, U), class(U, time_phrase), prev(U, V),
    class(V, usually_lower_case), next(T, W), next(W, X), class(X, time_phrase).
% 206 of 453 in training: "in the [first] century AD", "year - [ago] third quarter"
learned(T, inside('DATE'), 0.455, 0.36) :- class(T, time_related), prev(T, U),
    class(U, time_phrase), prev(U, V), class(V, usually_lower_case), next(T, W), next(W, X),
    class(X, time_phrase).
% 154 of 510 in training: "[,] 1946", "[of] 2019"
learned(T, inside('DATE'), 0.302, 0.53) :- next(T, U), class(U, time_name),
    \+ class(U, time_phrase_first).
% 146 of 586 in training: "[century] later", "[year] ago"
learned(T, inside('DATE'), 0.249, 0.66) :- next(T, U), class(U, offset).
% 716 of 3404 in training: "45,000 [years] ago", "this [past] spring"
learned(T, inside('DATE'), 0.21, 0.18) :- class(T, time_phrase), \+ class(T, time_phrase_last).
% 39 of 212 in training: "Earlier [this] year", "the [new] year"
learned(T, inside('DATE'), 0.184, 1.01) :- class(T, usually_lower_case), prev(T, U),
    class(U, usually_lower_case), next(T, V), word(V, year).
% 92 of 101 in training: "[year] ago", "[years] ago"
learned(T, inside('DATE'), 0.911, 1.42) :- next(T, U), word(U, ago).
% 23 of 386 in training: "[ago] third", "[the] nineteenth"
learned(T, inside('DATE'), 0.06, 1.82) :- next(T, U), class(U, ordinal).
% 743 of 6937 in training: "[3] ,", "[of] 1990"
learned(T, inside('DATE'), 0.107, 0.14) :- next(T, U), class(U, time_phrase).
% 32 of 684 in training: "[-] earlier quarter", "[–] 99 season"
learned(T, inside('DATE'), 0.047, 0.9) :- next(T, U), next(U, V), class(V, ambiguous).
% 107 of 438 in training: "12,000 [years] ago", "a [year] ago"
learned(T, inside('DATE'), 0.244, 1.17) :- prefix(T, y), \+ class(T, time_phrase_last).
% 163 of 15167 in training: "1 [,] 2011", "5 [/] 19"
learned(T, inside('DATE'), 0.011, 0.47) :- flag(T, punctuation).
% 92 of 144 in training: "[year] ago", "[years] ago"
learned(T, inside('DATE'), 0.639, 1.31) :- next(T, U), suffix(U, go).
% 141 of 213 in training: "[year] ago", "[years] ago"
learned(T, inside('DATE'), 0.662, 0.59) :- next(T, U), class(U, shift).
% 252 of 6573 in training: "[15] , 1999", "[the] 20th century"
learned(T, inside('DATE'), 0.038, 0.2) :- next(T, U), next(U, V), class(V, time_phrase).
% 260 of 1504 in training: "later [14th] century .", "the [third] quarter ."
learned(T, inside('DATE'), 0.173, 0.28) :- prev(T, U), class(U, time_related), next(T, V),
    next(V, W), shape(W, '.'), \+ class(V, time_phrase_first).
% 48 of 58 in training: "Sept. [27] ,", "about [66] million"
learned(T, inside('DATE'), 0.828, 0.85) :- class(T, amount), prev(T, U),
    class(U, time_phrase_first), \+ class(T, time_phrase_last),
    \+ (next(T, V), class(V, time_word)).
% 134 of 10459 in training: "the end [of]", "the year [-]"
learned(T, inside('DATE'), 0.013, 0.25) :- prev(T, U), prev(U, V), class(V, determiner).
% 11 of 505 in training: "ninety [-]", "thirty [-]"
learned(T, inside('DATE'), 0.022, 1.32) :- prev(T, U), suffix(U, ty).
% 69 of 510 in training: ", [Feb] 7", "Mother ['s] Day"
learned(T, inside('DATE'), 0.135, 0.61) :- class(T, time_name), \+ class(T, time_phrase_first).
% 268 of 1150 in training: "[century] CE .", "[third] quarter ."
learned(T, inside('DATE'), 0.233, 0.17) :- next(T, U), class(U, time_related), next(U, V),
    shape(V, '.'), \+ class(U, time_phrase_first).
% 50 of 75 in training: "day [of] October", "half [of] 1989"
learned(T, inside('DATE'), 0.667, 0.46) :- class(T, time_phrase), suffix(T, f).
% 84 of 500 in training: "[,] 1898", "[,] 2004"
learned(T, inside('DATE'), 0.168, 0.41) :- next(T, U), shape(U, dddd).
% 173 of 6849 in training: "end [of] the", "turn [of] the"
learned(T, inside('DATE'), 0.025, 0.22) :- prefix(T, U), memberchk(U, [o, y]).
% 26 of 101 in training: "[45,000] years ago", "[year] - ago"
learned(T, inside('DATE'), 0.257, 0.47) :- next(T, U), next(U, V), word(V, ago).
% 9 of 15 in training: "nineteen [ninety] -"
learned(T, inside('DATE'), 0.6, 1.27) :- prefix(T, nine).
% 88 of 525 in training: "Nov. [1]", "St. [Patrick]"
learned(T, inside('DATE'), 0.168, 0.32) :- prev(T, U), class(U, time_name),
    \+ class(U, time_phrase_last).
% 12 of 1288 in training: "Year ['s] Day", "year ['s] third"
learned(T, inside('DATE'), 0.009, 0.64) :- shape(T, '\'x').
% 21 of 37 in training: "nineteen [ninety] -", "the [latest] quarter"
learned(T, inside('DATE'), 0.568, 0.8) :- word(T, U), memberchk(U, [latest, ninety]).
% 15 of 23 in training: "a [week] from", "two [weeks] ago"
learned(T, inside('DATE'), 0.652, 1.09) :- prefix(T, wee), \+ class(T, time_phrase_last).
% 17 of 61 in training: "The [latest] period"
learned(T, inside('DATE'), 0.279, 0.77) :- prefix(T, late), \+ class(T, time_phrase_first).
% 31 of 1183 in training: "[year] -"
learned(T, inside('DATE'), 0.026, 0.4) :- next(T, U), shape(U, -).
% 66 of 217 in training: "[5th] , 2024", "[year] - ago"
learned(T, inside('DATE'), 0.304, 0.22) :- next(T, U), flag(U, punctuation), next(U, V),
    class(V, time_phrase), \+ class(T, time_phrase_first).
% 63 of 98 in training: ", [Feb] 7", "Mother ['s] Day"
learned(T, inside('DATE'), 0.643, 0.3) :- class(T, time_name), \+ class(T, time_phrase_first),
    \+ class(T, time_phrase_last).
% 42 of 87 in training: "end of [the] year", "of the [20th] century"
learned(T, inside('DATE'), 0.483, 0.31) :- prev(T, U), prev(U, V), class(V, time_phrase),
    next(T, W), class(W, singular_unit).
% 168 of 2751 in training: "[third] quarter", "[year] earlier"
learned(T, inside('DATE'), 0.061, 0.16) :- next(T, U), suffix(U, er).
% 69 of 709 in training: "at least [45,000]", "in the [short]"
learned(T, inside('DATE'), 0.097, 0.17) :- class(T, amount_rest), prev(T, U), prev(U, V),
    class(V, preposition).
% 266 of 1585 in training: "31 [,] 1990 .", "October [,] 2020 ."
learned(T, inside('DATE'), 0.168, 0.11) :- prev(T, U), class(U, time_related), next(T, V),
    next(V, W), shape(W, '.').
% 10 of 503 in training: "the [1989] period", "the [1998] –"
learned(T, inside('DATE'), 0.02, 0.31) :- shape(T, dddd).
% 15 of 3077 in training: "the [fiscal] first", "the [fiscal] year"
learned(T, inside('DATE'), 0.005, 0.27) :- suffix(T, l).
% 8 of 22 in training: "[of] 1990"
learned(T, inside('DATE'), 0.364, 0.48) :- next(T, U), word(U, '1990').
% 19 of 745 in training: "recent [weeks] and", "the [week] before"
learned(T, inside('DATE'), 0.026, 0.29) :- prefix(T, we).
% 252 of 4091 in training: "5th [day] of", "a [year] earlier"
learned(T, inside('DATE'), 0.062, 0.06) :- class(T, time_word).
% 17 of 76 in training: "The [latest] period"
learned(T, inside('DATE'), 0.224, 0.35) :- prefix(T, late).
% 34 of 211 in training: "[of] years ago", "[year] - ago"
learned(T, inside('DATE'), 0.161, 0.13) :- next(T, U), next(U, V), class(V, shift).
% 6 of 807 in training: "[13.8] billion", "[two] thousand"
learned(T, inside('DATE'), 0.007, 0.3) :- next(T, U), class(U, multiplier).
% 15 of 794 in training: "around [800] BC", "nineteen [ninety] -"
learned(T, inside('DATE'), 0.019, 0.2) :- suffix(T, U), memberchk(U, ['00', ty]).
% 15 of 30 in training: "the [latest] period", "the [latest] quarter"
learned(T, inside('DATE'), 0.5, 0.36) :- form(T, latest).
% 39 of 242 in training: "[quarter] a year", "[week] in September"
learned(T, inside('DATE'), 0.161, 0.08) :- class(T, time_word), next(T, U), next(U, V),
    class(V, time_word).
% 49 of 244 in training: "Sept. [27] ,", "a [couple] of"
learned(T, inside('DATE'), 0.201, 0.07) :- class(T, amount), prev(T, U),
    class(U, time_phrase_first), \+ (next(T, V), class(V, time_word)).

%% Rules for last('DATE')

% 1161 of 2109 in training: "early [September] .", "nineteenth [century] ."
learned(T, last('DATE'), 0.55, 0.7) :- class(T, time_phrase_last), \+ class(T, time_phrase_first).
% 371 of 556 in training: "Nov. [16] .", "right [now] ."
learned(T, last('DATE'), 0.667, 1.27) :- class(T, time_phrase_last), \+ class(T, time_word).
% 326 of 510 in training: "Independence [Day] .", "early [summer] ,"
learned(T, last('DATE'), 0.639, 0.86) :- class(T, time_name), \+ class(T, time_phrase_first).
% 520 of 5236 in training: "[1990] .", "[Fitr] ."
learned(T, last('DATE'), 0.099, 0.72) :- next(T, U), shape(U, '.').
% 396 of 3693 in training: "of [1984] because", "the [2030s] ."
learned(T, last('DATE'), 0.107, 0.66) :- flag(T, has_digit).
% 15 of 67 in training: "/ [15]", "/ [31]"
learned(T, last('DATE'), 0.224, 1.41) :- prev(T, U), shape(U, /).
% 12 of 17 in training: "/ [15]", "/ [31]"
learned(T, last('DATE'), 0.706, 1.27) :- class(T, day_number), shape(T, dd), prev(T, U),
    shape(U, /).
% 231 of 452 in training: "next [year]", "years [later]"
learned(T, last('DATE'), 0.511, 1.09) :- prev(T, U), word(U, V), memberchk(V, [last, next, years]).
% 1175 of 3687 in training: "early [1915] along", "this [year] alone"
learned(T, last('DATE'), 0.319, 0.28) :- class(T, time_phrase_last).
% 183 of 800 in training: "- [quarter] loan", "- [quarter] net"
learned(T, last('DATE'), 0.229, 0.84) :- class(T, ambiguous).
% 20 of 23 in training: "432 [BCE] .", "446 [BC] ."
learned(T, last('DATE'), 0.87, 2.34) :- class(T, era).
% 245 of 274 in training: "this [year]"
learned(T, last('DATE'), 0.894, 0.73) :- class(T, singular_unit), prev(T, U), class(U, relative).
% 181 of 478 in training: "- [quarter] loan", "third [quarter] narrowed"
learned(T, last('DATE'), 0.379, 0.73) :- class(T, ambiguous), \+ class(T, time_phrase_first).
% 331 of 853 in training: "last [year]", "next [wk]"
learned(T, last('DATE'), 0.388, 0.45) :- prev(T, U), class(U, relative).
% 21 of 243 in training: "the [past] .", "the [present] ."
learned(T, last('DATE'), 0.086, 1.0) :- class(T, vague_time).
% 307 of 677 in training: "- [quarter] net", "the [year] ."
learned(T, last('DATE'), 0.453, 0.39) :- class(T, time_word), suffix(T, r).
% 55 of 96 in training: "next [April]", "next [year]"
learned(T, last('DATE'), 0.573, 0.8) :- prev(T, U), suffix(U, xt).
% 127 of 233 in training: "year [ago] .", "years [ago] ."
learned(T, last('DATE'), 0.545, 0.37) :- class(T, shift).
% 261 of 642 in training: "Dec. [1]", "November [1852]"
learned(T, last('DATE'), 0.407, 0.47) :- prev(T, U), class(U, month).
% 142 of 232 in training: "year [ago] .", "years [ago] ."
learned(T, last('DATE'), 0.612, 0.42) :- word(T, U), memberchk(U, [ago, earlier, period, weekend]).
% 63 of 950 in training: "next [month] ?", "this [month] ,"
learned(T, last('DATE'), 0.066, 0.37) :- suffix(T, th).
% 74 of 650 in training: "early [January] .", "last [May] to"
learned(T, last('DATE'), 0.114, 0.36) :- class(T, month).
% 38 of 151 in training: "holiday [weekend] .", "the [weekend] ,"
learned(T, last('DATE'), 0.252, 0.51) :- suffix(T, U), memberchk(U, [kend, mber]).
% 129 of 169 in training: "- [quarter] loss", "fourth [quarter] ."
learned(T, last('DATE'), 0.763, 0.39) :- word(T, quarter).
% 331 of 401 in training: "last [year]", "next [wk]"
learned(T, last('DATE'), 0.825, 0.19) :- class(T, time_phrase_last), prev(T, U),
    class(U, relative).
% 346 of 3235 in training: "August [1988] .", "November [1918] ."
learned(T, last('DATE'), 0.107, 0.2) :- flag(T, all_digits_or_dots).
% 138 of 467 in training: ", [2004] ,", "December [1972] ."
learned(T, last('DATE'), 0.296, 0.34) :- class(T, year).
% 27 of 552 in training: "week of [May]", "year - [earlier]"
learned(T, last('DATE'), 0.049, 0.37) :- prev(T, U), prev(U, V), class(V, plain_unit).
% 346 of 2464 in training: "August [1988] .", "November [1918] ."
learned(T, last('DATE'), 0.14, 0.18) :- flag(T, all_digits).
% 35 of 206 in training: "Years [later]", "years [ago]"
learned(T, last('DATE'), 0.17, 0.51) :- prev(T, U), suffix(U, ars).
% 133 of 488 in training: "Aug. [26] to", "Dec [20]"
learned(T, last('DATE'), 0.273, 0.25) :- class(T, day_number), shape(T, dd),
    \+ (prev(T, U), class(U, modifier)), \+ (next(T, V), class(V, time_phrase)).
% 211 of 421 in training: "Third - [quarter]", "earlier this [week]"
learned(T, last('DATE'), 0.501, 0.18) :- class(T, singular_unit), shape(T, x), prev(T, U),
    prev(U, V), class(V, modifier), \+ class(T, modifier).
% 338 of 2249 in training: "Yom [Kippur] .", "of [1989] and"
learned(T, last('DATE'), 0.15, 0.11) :- class(T, time_name).
% 211 of 424 in training: "Third - [quarter]", "earlier this [week]"
learned(T, last('DATE'), 0.498, 0.2) :- class(T, singular_unit), shape(T, x), prev(T, U),
    prev(U, V), class(V, modifier).
% 64 of 84 in training: "first [quarter]", "third [quarter]"
learned(T, last('DATE'), 0.762, 0.41) :- class(T, singular_unit), prev(T, U), class(U, ordinal).
% 66 of 376 in training: "earlier this [month]", "early twentieth [century]"
learned(T, last('DATE'), 0.176, 0.22) :- prev(T, U), prev(U, V), class(V, part).
% 40 of 91 in training: "third - [quarter]"
learned(T, last('DATE'), 0.44, 0.55) :- prev(T, U), prev(U, V), word(V, third).
% 52 of 159 in training: "September [2026] .", "early [2026] 💔"
learned(T, last('DATE'), 0.327, 0.28) :- prefix(T, '20').
% 1177 of 6987 in training: "November [1918]", "this [year]"
learned(T, last('DATE'), 0.168, 0.04) :- prev(T, U), class(U, time_phrase).
% 39 of 102 in training: "[year] ,"
learned(T, last('DATE'), 0.382, 0.31) :- prefix(T, y), next(T, U), shape(U, ',').
% 11 of 49 in training: "20th [century]", "21st [century]"
learned(T, last('DATE'), 0.224, 0.49) :- prev(T, U), shape(U, ddx).
% 66 of 78 in training: "first [quarter]", "third [quarter]"
learned(T, last('DATE'), 0.846, 0.27) :- class(T, time_phrase_last), shape(T, x), prev(T, U),
    class(U, ordinal).
% 216 of 657 in training: "- [quarter] loss", "year [ago] ."
learned(T, last('DATE'), 0.329, 0.15) :- prefix(T, U), memberchk(U, [ag, qu]).
% 129 of 625 in training: "year [ago] .", "years [later] ."
learned(T, last('DATE'), 0.206, 0.11) :- class(T, offset).
% 30 of 99 in training: "Boxing [Day] .", "Election [Day] ."
learned(T, last('DATE'), 0.303, 0.43) :- class(T, holiday).
% 14 of 115 in training: "the [weekend] ,", "the [weekend] ."
learned(T, last('DATE'), 0.122, 0.34) :- suffix(T, end).
% 32 of 793 in training: "day before [yesterday]", "year or [so]"
learned(T, last('DATE'), 0.04, 0.12) :- prev(T, U), prev(U, V), class(V, singular_unit).
% 21 of 622 in training: "ago [period]", "earlier [quarter]"
learned(T, last('DATE'), 0.034, 0.18) :- prev(T, U), class(U, offset).
% 137 of 503 in training: ", [2004] ,", "December [1972] ."
learned(T, last('DATE'), 0.272, 0.1) :- shape(T, dddd).
% 69 of 85 in training: "first [day]", "third [quarter]"
learned(T, last('DATE'), 0.812, 0.11) :- class(T, time_phrase_last), prev(T, U),
    class(U, ordinal).
% 464 of 3986 in training: "July [1881]", "June [1989]"
learned(T, last('DATE'), 0.116, 0.03) :- prev(T, U), class(U, time_word).
% 180 of 1437 in training: "last [November]", "last [year]"
learned(T, last('DATE'), 0.125, 0.05) :- prev(T, U), suffix(U, st).
% 57 of 379 in training: "third - [quarter]"
learned(T, last('DATE'), 0.15, 0.06) :- prev(T, U), prev(U, V), class(V, ordinal).
% 146 of 402 in training: "Last [week]", "last [year]"
learned(T, last('DATE'), 0.363, 0.05) :- prev(T, U), suffix(U, ast).
% 127 of 172 in training: "[ago] ."
learned(T, last('DATE'), 0.738, 0.04) :- class(T, shift), \+ (next(T, U), class(U, time_related)).
% 40 of 60 in training: "[month] ."
learned(T, last('DATE'), 0.667, 0.02) :- class(T, time_related), suffix(T, th), next(T, U),
    flag(U, punctuation).

%% Rules for single('DATE')

% 113 of 243 in training: "But [now] we", "`` [now] that"
learned(T, single('DATE'), 0.465, 1.46) :- class(T, vague_time).
% 95 of 140 in training: "are [now] beginning", "between [now] and"
learned(T, single('DATE'), 0.679, 0.99) :- class(T, time_adverb).
% 19 of 29 in training: "the [1987]", "the [1994]"
learned(T, single('DATE'), 0.655, 2.33) :- class(T, year), prev(T, U), class(U, determiner).
% 317 of 367 in training: "on [Friday]", "to [Thursday]"
learned(T, single('DATE'), 0.864, 0.68) :- class(T, time_phrase_last), class(T, weekday),
    \+ (prev(T, U), class(U, time_related)).
% 10 of 23 in training: "his [current] position", "the [current] weakness"
learned(T, single('DATE'), 0.435, 1.21) :- word(T, current).
% 61 of 84 in training: "`` [now] that", "has [now] been"
learned(T, single('DATE'), 0.726, 0.9) :- form(T, now).
% 437 of 461 in training: "Miami [Wednesday] ,", "trading [yesterday] in"
learned(T, single('DATE'), 0.948, 0.67) :- class(T, time_phrase_first),
    class(T, time_phrase_last), suffix(T, day).
% 78 of 339 in training: "has [now] been", "others [now] split"
learned(T, single('DATE'), 0.23, 0.5) :- suffix(T, ow).
% 135 of 175 in training: "bank [tomorrow] at", "said [today] it"
learned(T, single('DATE'), 0.771, 0.31) :- class(T, relative_day).
% 141 of 278 in training: "'s [1989] operating", "the [1960s] ,"
learned(T, single('DATE'), 0.507, 0.3) :- prefix(T, '19').
% 19 of 437 in training: "[1902] - 1906", "[1982] and 1992"
learned(T, single('DATE'), 0.043, 1.07) :- next(T, U), next(U, V), class(V, year).
% 150 of 159 in training: "In [May]", "in [December]"
learned(T, single('DATE'), 0.943, 0.38) :- class(T, time_phrase_last), prev(T, U), word(U, in).
% 84 of 104 in training: "in [1968]", "in [2026]"
learned(T, single('DATE'), 0.808, 0.63) :- flag(T, all_digits), prev(T, U), word(U, in).
% 6 of 33 in training: "a [recent] SEC", "about [recent] declines"
learned(T, single('DATE'), 0.182, 0.59) :- word(T, recent).
% 5 of 8 in training: "from [1996] .", "the [1996] Olympic"
learned(T, single('DATE'), 0.625, 0.72) :- letterless(T, '1996').
% 358 of 570 in training: "government [Saturday] strongly", "to [Thursday] for"
learned(T, single('DATE'), 0.628, 0.13) :- class(T, weekday).
% 65 of 81 in training: "business [Thursday] ,", "government [Thursday] included"
learned(T, single('DATE'), 0.802, 0.51) :- word(T, thursday).
% 153 of 191 in training: "in [1984]", "in [2026]"
learned(T, single('DATE'), 0.801, 0.2) :- class(T, time_name), prev(T, U), word(U, in).
% 7 of 13 in training: "The [Q3] numbers", "the [Q2] target"
learned(T, single('DATE'), 0.538, 0.7) :- class(T, fiscal_period).
% 54 of 87 in training: "1994 and [1997]", "2012 – [2015]"
learned(T, single('DATE'), 0.621, 0.16) :- class(T, time_name), class(T, time_phrase_last),
    prev(T, U), prev(U, V), class(V, time_phrase_last).
% 33 of 107 in training: "since [1997]", "since [August]"
learned(T, single('DATE'), 0.308, 0.64) :- prev(T, U), word(U, since).
% 183 of 241 in training: "has [now] been", "is [now] operating"
learned(T, single('DATE'), 0.759, 0.11) :- word(T, U), memberchk(U, [friday, now]).
% 23 of 469 in training: "Nutritional [currently] has", "which [currently] has"
learned(T, single('DATE'), 0.049, 0.11) :- prefix(T, cu).
% 24 of 301 in training: "1984 – [85]", "1994 , [1995]"
learned(T, single('DATE'), 0.08, 0.14) :- prev(T, U), prev(U, V), class(V, year).
% 24 of 328 in training: "1984 – [85]", "1994 , [1995]"
learned(T, single('DATE'), 0.073, 0.14) :- prev(T, U), prev(U, V), shape(V, dddd).
% 396 of 411 in training: "by [today]", "visa [Thursday]"
learned(T, single('DATE'), 0.964, 0.04) :- class(T, time_phrase_first),
    class(T, time_phrase_last), suffix(T, day), \+ (prev(T, U), class(U, modifier)).
% 18 of 1383 in training: "his [current] position", "the [recent] sale"
learned(T, single('DATE'), 0.013, 0.02) :- suffix(T, nt).

%% Rules for begin('DURATION')

% 421 of 3687 in training: "[Eight] trading", "in [a] decade"
learned(T, begin('DURATION'), 0.114, 0.48) :- class(T, time_phrase_first).
% 149 of 1194 in training: "for [about]", "over [the]"
learned(T, begin('DURATION'), 0.125, 0.76) :- prev(T, U), word(U, V),
    memberchk(V, [for, over]).
% 246 of 6580 in training: "Through [the]", "for [about]"
learned(T, begin('DURATION'), 0.037, 0.34) :- prev(T, U), class(U, preposition).
% 233 of 4289 in training: "a [16] -", "took [30] secs"
learned(T, begin('DURATION'), 0.054, 0.55) :- class(T, numeral).
% 51 of 106 in training: "[nine] - month", "[one] - year"
learned(T, begin('DURATION'), 0.481, 0.9) :- class(T, numeral), next(T, U), class(U, amount_rest),
    next(U, V), class(V, time_unit).
% 52 of 142 in training: "[3] + years", "[two] - year"
learned(T, begin('DURATION'), 0.366, 0.72) :- class(T, numeral), next(T, U), next(U, V),
    class(V, time_unit).
% 72 of 2341 in training: "In [recent]", "in [less]"
learned(T, begin('DURATION'), 0.031, 0.32) :- prev(T, U), word(U, in).
% 126 of 1368 in training: "for [the]", "for [three]"
learned(T, begin('DURATION'), 0.092, 0.27) :- prev(T, U), suffix(U, or).
% 21 of 750 in training: "after [several] quarters", "thursday [all] day"
learned(T, begin('DURATION'), 0.028, 0.46) :- class(T, quantifier).
% 64 of 122 in training: "a [several]", "after [nine]"
learned(T, begin('DURATION'), 0.525, 0.42) :- class(T, amount), class(T, time_phrase_first),
    prev(T, U), class(U, time_related).
% 61 of 702 in training: "[exactly] one year", "[one] - year"
learned(T, begin('DURATION'), 0.087, 0.3) :- next(T, U), next(U, V), class(V, plain_unit).
% 442 of 7091 in training: "in [the] 15", "within [two] to"
learned(T, begin('DURATION'), 0.062, 0.1) :- class(T, time_phrase).
% 69 of 4132 in training: "[the] first two", "[the] next three"
learned(T, begin('DURATION'), 0.017, 0.19) :- next(T, U), next(U, V), class(V, numeral).
% 46 of 66 in training: "For [the] past two", "for [the] past twenty"
learned(T, begin('DURATION'), 0.697, 0.34) :- class(T, time_phrase), prev(T, U),
    class(U, preposition), next(T, V), next(V, W), class(W, numeral).
% 17 of 35 in training: "within [a]"
learned(T, begin('DURATION'), 0.486, 0.39) :- prev(T, U), suffix(U, hin).
% 17 of 33 in training: "within [a]"
learned(T, begin('DURATION'), 0.515, 0.35) :- prev(T, U), word(U, within).
% 41 of 2250 in training: "for [a] while", "in [a] decade"
learned(T, begin('DURATION'), 0.018, 0.15) :- form(T, a).
% 42 of 2914 in training: "after [500]", "over [three]"
learned(T, begin('DURATION'), 0.014, 0.12) :- prev(T, U), suffix(U, er).
% 100 of 2464 in training: "( [45] min", "[6] yrs"
learned(T, begin('DURATION'), 0.041, 0.06) :- flag(T, all_digits).
% 23 of 288 in training: "over [the]"
learned(T, begin('DURATION'), 0.08, 0.15) :- prev(T, U), suffix(U, ver).
% 65 of 949 in training: "[one] - year", "[the] entire month"
learned(T, begin('DURATION'), 0.068, 0.06) :- next(T, U), next(U, V), class(V, singular_unit).
% 72 of 1202 in training: "[3] more", "the [14] -"
learned(T, begin('DURATION'), 0.06, 0.07) :- class(T, day_number).

%% Rules for inside('DURATION')

% 334 of 6987 in training: "a [thousand]", "several [-]"
learned(T, inside('DURATION'), 0.048, 0.57) :- prev(T, U), class(U, time_phrase).
% 351 of 6937 in training: "[nine] months", "[of] the"
learned(T, inside('DURATION'), 0.051, 0.48) :- next(T, U), class(U, time_phrase).
% 325 of 22061 in training: "less [than]", "the [nine]"
learned(T, inside('DURATION'), 0.015, 0.38) :- prev(T, U), class(U, modifier).
% 325 of 22093 in training: "and [39] minutes", "the [nine] months"
learned(T, inside('DURATION'), 0.015, 0.28) :- class(T, modifier).
% 57 of 1183 in training: "2 [-] 3", "one [-] year"
learned(T, inside('DURATION'), 0.048, 1.06) :- shape(T, -).
% 85 of 487 in training: "[first] nine months", "[first] two weeks"
learned(T, inside('DURATION'), 0.175, 0.87) :- next(T, U), next(U, V), class(V, plural_unit).
% 9 of 390 in training: "[and] a half", "[year] - earlier"
learned(T, inside('DURATION'), 0.023, 1.58) :- next(T, U), next(U, V), class(V, part).
% 84 of 106 in training: "5 [business] days", "first [nine] months"
learned(T, inside('DURATION'), 0.792, 0.7) :- prev(T, U), class(U, time_phrase), next(T, V),
    class(V, plural_unit), \+ class(U, time_phrase_first).
% 63 of 122 in training: "27 [-]", "hundreds [of]"
learned(T, inside('DURATION'), 0.516, 0.67) :- class(T, modifier), prev(T, U),
    class(U, amount_rest), class(U, time_phrase_first).
% 67 of 144 in training: "[first] two years", "[least] 72 hours"
learned(T, inside('DURATION'), 0.465, 0.6) :- class(T, usually_lower_case), next(T, U),
    class(U, numeral), next(U, V), class(V, plural_unit), \+ class(U, time_phrase_first).
% 339 of 26831 in training: "a [thousand]", "the [nine]"
learned(T, inside('DURATION'), 0.013, 0.13) :- prev(T, U), class(U, time_related).
% 11 of 242 in training: "[-] year term"
learned(T, inside('DURATION'), 0.045, 0.93) :- next(T, U), next(U, V), class(V, period).
% 57 of 80 in training: "the [first] two years", "the [past] two months"
learned(T, inside('DURATION'), 0.713, 0.52) :- prev(T, U), class(U, determiner), next(T, V),
    next(V, W), class(W, plural_unit).
% 60 of 80 in training: "the next [three] quarters", "the past [four] months"
learned(T, inside('DURATION'), 0.75, 0.46) :- prev(T, U), prev(U, V), class(V, determiner),
    next(T, W), class(W, plural_unit).
% 97 of 1436 in training: "[and] 39 minutes", "[next] three quarters"
learned(T, inside('DURATION'), 0.068, 0.25) :- next(T, U), next(U, V), class(V, time_unit).
% 26 of 1012 in training: "past [20] months", "roughly [90] minutes"
learned(T, inside('DURATION'), 0.026, 0.83) :- shape(T, dd), \+ class(T, time_phrase_first).
% 190 of 597 in training: "next [eleven] years", "next [three] quarters"
learned(T, inside('DURATION'), 0.318, 0.18) :- class(T, amount_rest), prev(T, U),
    class(U, time_phrase), next(T, V), shape(V, x).
% 353 of 25164 in training: "[-] year", "[18th] century"
learned(T, inside('DURATION'), 0.014, 0.06) :- next(T, U), class(U, time_related).
% 47 of 125 in training: "27 [-] year", "six [-] year"
learned(T, inside('DURATION'), 0.376, 0.3) :- prev(T, U), class(U, amount_rest), next(T, V),
    class(V, plain_unit).
% 8 of 1127 in training: "quarter of [an]", "year - [earlier]"
learned(T, inside('DURATION'), 0.007, 0.38) :- prev(T, U), prev(U, V), class(V, time_unit).
% 3 of 149 in training: "- [month] -", "month [-] old"
learned(T, inside('DURATION'), 0.02, 0.26) :- class(T, measure).
% 19 of 1031 in training: "more [than] a", "more [than] sixty"
learned(T, inside('DURATION'), 0.018, 0.18) :- class(T, approximator),
    \+ class(T, time_phrase_first).
% 23 of 725 in training: "next [24] hours", "past [20] years"
learned(T, inside('DURATION'), 0.032, 0.21) :- class(T, day_number), shape(T, dd).
% 7 of 793 in training: "year - [earlier]", "year and [a]"
learned(T, inside('DURATION'), 0.009, 0.14) :- prev(T, U), prev(U, V), class(V, singular_unit).
% 201 of 894 in training: "next [eleven]", "next [three]"
learned(T, inside('DURATION'), 0.225, 0.03) :- class(T, amount_rest), prev(T, U),
    class(U, time_phrase).
% 55 of 224 in training: "the first [nine]", "the past [20]"
learned(T, inside('DURATION'), 0.246, 0.07) :- class(T, numeral), prev(T, U), prev(U, V),
    class(V, determiner).
% 52 of 224 in training: "the [first] nine", "the [past] two"
learned(T, inside('DURATION'), 0.232, 0.03) :- prev(T, U), class(U, determiner), next(T, V),
    class(V, numeral).
% 27 of 1147 in training: "past [18] months", "past [20] months"
learned(T, inside('DURATION'), 0.024, 0.05) :- shape(T, dd).

%% Rules for last('DURATION')

% 442 of 1521 in training: "15 [years] .", "five [days] and"
learned(T, last('DURATION'), 0.291, 0.65) :- class(T, time_unit).
% 304 of 502 in training: "two [hours] a", "two [months] the"
learned(T, last('DURATION'), 0.606, 0.84) :- class(T, plural_unit).
% 309 of 413 in training: "18 [months] .", "five [weeks] ."
learned(T, last('DURATION'), 0.748, 0.82) :- class(T, time_phrase_last), class(T, time_unit),
    prev(T, U), class(U, amount_rest), \+ (next(T, V), class(V, modifier)).
% 444 of 4091 in training: "a [decade] .", "a [week] that"
learned(T, last('DURATION'), 0.109, 0.4) :- class(T, time_word).
% 447 of 3687 in training: "one [day] .", "ten [years] ."
learned(T, last('DURATION'), 0.121, 0.3) :- class(T, time_phrase_last).
% 57 of 74 in training: "27 - [year] Reuters", "nine - [month] siege"
learned(T, last('DURATION'), 0.77, 1.1) :- class(T, time_unit), prev(T, U), prev(U, V),
    class(V, amount), \+ class(U, time_phrase_first), \+ (next(T, W), class(W, modifier)).
% 297 of 4528 in training: "2 [hrs]", "two [months]"
learned(T, last('DURATION'), 0.066, 0.44) :- prev(T, U), class(U, amount).
% 264 of 350 in training: "brb 5 [mins]", "last three [years]"
learned(T, last('DURATION'), 0.754, 0.51) :- class(T, time_unit), prev(T, U), class(U, numeral),
    prev(U, V), shape(V, x).
% 295 of 423 in training: "[days] .", "[months] ."
learned(T, last('DURATION'), 0.697, 0.46) :- class(T, plural_unit),
    \+ (next(T, U), class(U, time_phrase)).
% 37 of 2383 in training: "a [day]", "a [decade]"
learned(T, last('DURATION'), 0.016, 0.58) :- prev(T, U), word(U, a).
% 13 of 278 in training: "a [moment] and", "a [while] ."
learned(T, last('DURATION'), 0.047, 1.0) :- class(T, period).
% 83 of 339 in training: "[minute] walk", "[year] strategy"
learned(T, last('DURATION'), 0.245, 0.37) :- class(T, plain_unit), next(T, U), shape(U, x).
% 280 of 388 in training: "3 [days]", "two [months]"
learned(T, last('DURATION'), 0.722, 0.35) :- class(T, time_unit), prev(T, U), class(U, numeral).
% 294 of 411 in training: "2 [hrs]", "two [months]"
learned(T, last('DURATION'), 0.715, 0.28) :- class(T, time_unit), shape(T, x), prev(T, U),
    class(U, amount).
% 170 of 824 in training: "nine [hours]", "three [years]"
learned(T, last('DURATION'), 0.206, 0.4) :- prev(T, U), class(U, number_word).
% 67 of 131 in training: "- [year]", "one [day]"
learned(T, last('DURATION'), 0.511, 0.42) :- class(T, plain_unit), prev(T, U),
    class(U, amount_rest).
% 94 of 203 in training: "- [minute] call", "20 [mins] for"
learned(T, last('DURATION'), 0.463, 0.52) :- class(T, short_unit), shape(T, x),
    \+ class(T, time_phrase_first).
% 52 of 90 in training: "14 [hour] flight", "five [hours] on"
learned(T, last('DURATION'), 0.578, 0.43) :- class(T, time_phrase), prefix(T, h).
% 281 of 4266 in training: "5 [mins]", "two [months]"
learned(T, last('DURATION'), 0.066, 0.19) :- prev(T, U), class(U, numeral).
% 24 of 37 in training: "- [hour] visit", "14 [hour] flight"
learned(T, last('DURATION'), 0.649, 0.39) :- word(T, U), memberchk(U, [hour, min]).
% 67 of 85 in training: "nine [months] of", "six [months] of"
learned(T, last('DURATION'), 0.788, 0.24) :- form(T, months).
% 121 of 4272 in training: "three [months] to", "two [months] ."
learned(T, last('DURATION'), 0.028, 0.2) :- prefix(T, m).
% 94 of 226 in training: "- [minute] call", "20 [mins] for"
learned(T, last('DURATION'), 0.416, 0.14) :- class(T, short_unit).
% 23 of 38 in training: "nine [months]"
learned(T, last('DURATION'), 0.605, 0.1) :- prev(T, U), word(U, nine).

%% Rules for begin('SET')

% 12 of 129 in training: "tested [once] a", "therapy [once] a"
learned(T, begin('SET'), 0.093, 2.03) :- class(T, time_phrase), \+ class(T, time_related).
% 69 of 141 in training: "comes [every] 30", "held [every] September"
learned(T, begin('SET'), 0.489, 1.09) :- class(T, each), shape(T, x).
% 70 of 158 in training: "episode [every] tues", "held [every] September"
learned(T, begin('SET'), 0.443, 0.86) :- class(T, each).
% 4 of 16 in training: "[Sunday] mornings", "[weekday] evenings"
learned(T, begin('SET'), 0.25, 0.91) :- next(T, U), class(U, recurring_day).
% 68 of 75 in training: "[Every] Saturday", "[every] couple"
learned(T, begin('SET'), 0.907, 0.67) :- class(T, each), next(T, U), class(U, time_phrase).
% 11 of 1037 in training: "cream [twice] daily", "mirrored [once] a"
learned(T, begin('SET'), 0.011, 0.47) :- suffix(T, ce).
% 24 of 2203 in training: "[every] tues", "[most] mornings"
learned(T, begin('SET'), 0.011, 0.23) :- next(T, U), class(U, time_name).
% 6 of 768 in training: "on [Sunday]", "on [the]"
learned(T, begin('SET'), 0.008, 0.04) :- prev(T, U), word(U, on).

%% Rules for inside('SET')

% 64 of 6937 in training: "[8] hours", "[90] minutes"
learned(T, inside('SET'), 0.009, 0.61) :- next(T, U), class(U, time_phrase).
% 62 of 7091 in training: "every [8] hours", "every [90] minutes"
learned(T, inside('SET'), 0.009, 0.6) :- class(T, time_phrase).
% 66 of 25164 in training: "[every] 90", "[every] month"
learned(T, inside('SET'), 0.003, 0.28) :- next(T, U), class(U, time_related).
% 33 of 33 in training: "every [8]", "per [calendar]"
learned(T, inside('SET'), 1.0, 0.96) :- class(T, time_phrase), prev(T, U), class(U, each),
    \+ class(T, time_phrase_last).
% 33 of 158 in training: "every [8]", "per [calendar]"
learned(T, inside('SET'), 0.209, 0.96) :- prev(T, U), class(U, each).
% 4 of 33 in training: "six [times] a", "three [times] a"
learned(T, inside('SET'), 0.121, 1.3) :- word(T, times).
% 4 of 22 in training: "six [times] a", "three [times] a"
learned(T, inside('SET'), 0.182, 1.28) :- form(T, times).
% 32 of 720 in training: "every [8]", "every [90]"
learned(T, inside('SET'), 0.044, 0.62) :- prev(T, U), suffix(U, ry).
% 9 of 1036 in training: "once [a]"
learned(T, inside('SET'), 0.009, 0.89) :- prev(T, U), suffix(U, ce).
% 7 of 38 in training: "once [a]"
learned(T, inside('SET'), 0.184, 1.08) :- prev(T, U), word(U, once).
% 32 of 75 in training: "every [8]", "every [90]"
learned(T, inside('SET'), 0.427, 0.66) :- prev(T, U), word(U, every).
% 33 of 54 in training: "every [8] hours", "per [calendar] month"
learned(T, inside('SET'), 0.611, 0.55) :- prev(T, U), class(U, each), next(T, V),
    class(V, time_related).
% 30 of 50 in training: "every [8]", "every [90]"
learned(T, inside('SET'), 0.6, 0.32) :- class(T, time_related), prev(T, U), class(U, each),
    \+ class(T, time_phrase_last).
% 4 of 181 in training: "six [times] a", "three [times] a"
learned(T, inside('SET'), 0.022, 0.61) :- prefix(T, ti).
% 42 of 5235 in training: "[90] minutes .", "[a] year ."
learned(T, inside('SET'), 0.008, 0.17) :- next(T, U), next(U, V), shape(V, '.').
% 5 of 158 in training: "of [each] month", "of [every] month"
learned(T, inside('SET'), 0.032, 0.39) :- class(T, each).
% 10 of 1073 in training: "[other] day", "[second] day"
learned(T, inside('SET'), 0.009, 0.14) :- next(T, U), suffix(U, ay).

%% Rules for last('SET')

% 104 of 4091 in training: "5 [minutes] istg", "every [Thanksgiving] ."
learned(T, last('SET'), 0.025, 0.9) :- class(T, time_word).
% 73 of 5236 in training: "[week] .", "[weeks] ."
learned(T, last('SET'), 0.014, 0.88) :- next(T, U), shape(U, '.').
% 102 of 3687 in training: "5 [minutes] istg", "every [Thanksgiving] ."
learned(T, last('SET'), 0.028, 0.44) :- class(T, time_phrase_last).
% 4 of 16 in training: "Sunday [mornings] .", "weekday [evenings] ."
learned(T, last('SET'), 0.25, 0.86) :- class(T, recurring_day).
% 72 of 1521 in training: "15 [seconds] .", "every [day] this"
learned(T, last('SET'), 0.047, 0.34) :- class(T, time_unit).
% 17 of 2383 in training: "a [week]", "a [year]"
learned(T, last('SET'), 0.007, 0.29) :- prev(T, U), word(U, a).
% 30 of 74 in training: "every 8 [hours]", "every 90 [minutes]"
learned(T, last('SET'), 0.405, 0.45) :- prev(T, U), prev(U, V), word(V, every).
% 24 of 502 in training: "90 [minutes] .", "ten [years] ."
learned(T, last('SET'), 0.048, 0.45) :- class(T, plural_unit).
% 42 of 46 in training: "each [winter]", "every [summer]"
learned(T, last('SET'), 0.913, 0.58) :- class(T, time_word), prev(T, U), class(U, each),
    \+ class(T, modifier).
% 31 of 152 in training: "every 8 [hours]", "per calendar [month]"
learned(T, last('SET'), 0.204, 0.51) :- prev(T, U), prev(U, V), class(V, each).
% 42 of 158 in training: "each [winter]", "every [summer]"
learned(T, last('SET'), 0.266, 0.42) :- prev(T, U), class(U, each).
% 42 of 50 in training: "each [winter]", "every [summer]"
learned(T, last('SET'), 0.84, 0.2) :- class(T, time_word), prev(T, U), class(U, each).
% 24 of 2249 in training: "every [Thanksgiving] .", "every [sunday] starting"
learned(T, last('SET'), 0.011, 0.02) :- class(T, time_name).

%% Rules for single('SET')

% 32 of 70 in training: "Party [daily] Granma", "a [quarterly] offsite"
learned(T, single('SET'), 0.457, 1.22) :- class(T, frequency).
% 11 of 16 in training: "and [Saturdays] .", "works [weekends] at"
learned(T, single('SET'), 0.688, 1.34) :- class(T, recurring_day).
% 30 of 1178 in training: ", [daily] Gramma", "paid [fortnightly] ."
learned(T, single('SET'), 0.025, 0.11) :- suffix(T, ly).
% 10 of 13 in training: "on [Fridays] .", "on [Tuesdays] and"
learned(T, single('SET'), 0.769, 0.18) :- suffix(T, days).

%% Rules for begin('TIME')

% 168 of 3687 in training: "after [2] a.m", "before [10:30] am"
learned(T, begin('TIME'), 0.046, 0.64) :- class(T, time_phrase_first).
% 30 of 36 in training: "[tomorrow] morning", "[yesterday] morning"
learned(T, begin('TIME'), 0.833, 2.16) :- class(T, time_phrase_first), shape(T, x), next(T, U),
    class(U, day_part).
% 169 of 7091 in training: "by [9] am", "free [3pm] Thursday"
learned(T, begin('TIME'), 0.024, 0.24) :- class(T, time_phrase).
% 50 of 77 in training: "[2:00] PM", "[9:30] a.m."
learned(T, begin('TIME'), 0.649, 1.31) :- next(T, U), class(U, meridiem).
% 15 of 430 in training: "landfall [late] Wednesday", "or [late] Tuesday"
learned(T, begin('TIME'), 0.035, 0.79) :- class(T, part).
% 42 of 600 in training: "at [23:59]", "at [six]"
learned(T, begin('TIME'), 0.07, 0.45) :- prev(T, U), word(U, at).
% 12 of 556 in training: "[late] Tuesday", "[late] Wednesday"
learned(T, begin('TIME'), 0.022, 0.62) :- next(T, U), class(U, weekday).
% 11 of 114 in training: "[2024-05-06] 12:00:03", "[Sat] 8.30am"
learned(T, begin('TIME'), 0.096, 0.68) :- next(T, U), class(U, clock).
% 11 of 19 in training: "[2024-05-06] 12:00:03", "[Sat] 8.30am"
learned(T, begin('TIME'), 0.579, 0.75) :- class(T, time_phrase), next(T, U), class(U, clock).
% 74 of 299 in training: "[3pm] Thursday", "[Wednesday] night"
learned(T, begin('TIME'), 0.247, 0.15) :- class(T, time_word), next(T, U), class(U, time_word).
% 27 of 114 in training: "[COB] Friday .", "[Tuesday] evening ."
learned(T, begin('TIME'), 0.237, 0.32) :- class(T, time_word), next(T, U), class(U, time_word),
    next(U, V), shape(V, '.').
% 9 of 23 in training: "[03:12] GMT", "[9pm] est"
learned(T, begin('TIME'), 0.391, 0.56) :- next(T, U), class(U, zone).
% 29 of 117 in training: "at [4:18] PM", "at [7:30] p.m."
learned(T, begin('TIME'), 0.248, 0.33) :- class(T, clock).
% 13 of 34 in training: "at [21:00] cet", "before [10:30] am"
learned(T, begin('TIME'), 0.382, 0.36) :- shape(T, 'dd:dd').
% 4 of 53 in training: ": [Monday] ,", "resume [Monday] afternoon"
learned(T, begin('TIME'), 0.075, 0.52) :- word(T, monday).
% 14 of 17 in training: "[10] p.m.", "[3] p.m."
learned(T, begin('TIME'), 0.824, 0.32) :- next(T, U), word(U, 'p.m.').
% 30 of 37 in training: "[6:45] a.m.", "[9] p.m."
learned(T, begin('TIME'), 0.811, 0.18) :- next(T, U), shape(U, 'x.x.').
% 30 of 38 in training: "[6:45] a.m.", "[9] p.m."
learned(T, begin('TIME'), 0.789, 0.14) :- next(T, U), suffix(U, 'm.').
% 32 of 634 in training: "2 on [Monday]", "Date : [Tue]"
learned(T, begin('TIME'), 0.05, 0.02) :- class(T, time_phrase_first), prev(T, U), prev(U, V),
    class(V, time_related).
% 31 of 462 in training: "PT / [5:00] PM", "hours on [Friday] night"
learned(T, begin('TIME'), 0.067, 0.02) :- class(T, time_phrase_first), prev(T, U), prev(U, V),
    class(V, time_related), \+ (next(T, W), class(W, modifier)).

%% Rules for inside('TIME')

% 100 of 6987 in training: "Apr [24]", "ten [minutes]"
learned(T, inside('TIME'), 0.014, 1.05) :- prev(T, U), class(U, time_phrase).
% 99 of 6937 in training: "[Tuesday] afternoon", "[and] ten"
learned(T, inside('TIME'), 0.014, 0.82) :- next(T, U), class(U, time_phrase).
% 97 of 7091 in training: "and [ten] minutes", "late [Tuesday] afternoon"
learned(T, inside('TIME'), 0.014, 0.68) :- class(T, time_phrase).
% 53 of 4091 in training: ", [Tue] April", "late [Tuesday] afternoon"
learned(T, inside('TIME'), 0.013, 0.83) :- class(T, time_word).
% 66 of 4031 in training: "[AM] EDT", "[Tuesday] afternoon"
learned(T, inside('TIME'), 0.016, 0.62) :- next(T, U), class(U, time_word).
% 26 of 2038 in training: "[11] , 2024", "[EDT] , Tue"
learned(T, inside('TIME'), 0.013, 1.11) :- next(T, U), next(U, V), class(V, time_name).
% 101 of 25164 in training: "[24] 10:00", "[ten] minutes"
learned(T, inside('TIME'), 0.004, 0.37) :- next(T, U), class(U, time_related).
% 20 of 93 in training: "11 [,] 2024 9:42", "night [of] 20 June"
learned(T, inside('TIME'), 0.215, 0.89) :- class(T, time_phrase), prev(T, U),
    class(U, time_phrase), next(T, V), next(V, W), class(W, time_word),
    \+ class(U, time_phrase_first).
% 14 of 154 in training: "[Tuesday] afternoon", "[the] afternoon"
learned(T, inside('TIME'), 0.091, 1.16) :- next(T, U), class(U, day_part).
% 57 of 575 in training: "2024 [1:00] PM", "EDT [,] Tue"
learned(T, inside('TIME'), 0.099, 0.27) :- prev(T, U), class(U, time_phrase), next(T, V),
    class(V, time_phrase), class(V, time_related), \+ class(T, modifier).
% 52 of 5786 in training: ", 2024 [1:00]", "hour and [ten]"
learned(T, inside('TIME'), 0.009, 0.31) :- prev(T, U), prev(U, V), class(V, time_phrase).
% 7 of 226 in training: "early [hours] of", "ten [minutes] later"
learned(T, inside('TIME'), 0.031, 1.67) :- class(T, short_unit).
% 10 of 586 in training: "[EST] , Nov.", "[of] 20 June"
learned(T, inside('TIME'), 0.017, 0.92) :- next(T, U), next(U, V), class(V, month).
% 9 of 1147 in training: ", [14] Nov", "of [29] June"
learned(T, inside('TIME'), 0.008, 1.02) :- shape(T, dd).
% 15 of 162 in training: "March [11]", "of [18]"
learned(T, inside('TIME'), 0.093, 0.35) :- flag(T, has_digit), prev(T, U), class(U, time_phrase),
    \+ class(U, time_phrase_first).
% 6 of 228 in training: "Apr [24] 10:00", "of [14] November"
learned(T, inside('TIME'), 0.026, 1.01) :- suffix(T, '4').
% 12 of 594 in training: "at 6 [a.m.]", "at 7 [a.m.]"
learned(T, inside('TIME'), 0.02, 0.71) :- prev(T, U), prev(U, V), word(V, at).
% 51 of 6573 in training: "[2024] 1:00 PM", "[hour] and ten"
learned(T, inside('TIME'), 0.008, 0.17) :- next(T, U), next(U, V), class(V, time_phrase).
% 7 of 782 in training: "[past] four", "[to] nine"
learned(T, inside('TIME'), 0.009, 0.61) :- next(T, U), class(U, number_word).
% 7 of 36 in training: "[the] morning", "[this] morning"
learned(T, inside('TIME'), 0.194, 0.52) :- next(T, U), word(U, morning).
% 45 of 906 in training: "Apr [24]", "and [ten]"
learned(T, inside('TIME'), 0.05, 0.1) :- class(T, time_phrase), prev(T, U), class(U, time_phrase),
    \+ class(U, modifier).
% 8 of 38 in training: "Tue [April] 9", "night [of] 14"
learned(T, inside('TIME'), 0.211, 0.32) :- prev(T, U), class(U, time_word), next(T, V),
    class(V, day_number).
% 29 of 5235 in training: "[business] today .", "[minutes] ago ."
learned(T, inside('TIME'), 0.006, 0.14) :- next(T, U), next(U, V), shape(V, '.').
% 7 of 23 in training: "AM [EDT] ,", "p.m. [EST] ,"
learned(T, inside('TIME'), 0.304, 0.31) :- class(T, zone).
% 19 of 546 in training: "Apr [24]", "of [18]"
learned(T, inside('TIME'), 0.035, 0.08) :- flag(T, has_digit), prev(T, U), class(U, time_phrase).
% 39 of 873 in training: "10:42 [AM]", "quarter [past]"
learned(T, inside('TIME'), 0.045, 0.05) :- class(T, time_phrase), class(T, time_related),
    prev(T, U), class(U, time_phrase), \+ class(U, modifier).
% 24 of 2990 in training: "March 11 [,]", "Tue April [9]"
learned(T, inside('TIME'), 0.008, 0.03) :- prev(T, U), prev(U, V), class(V, time_word).
% 8 of 1137 in training: "10 [at]", "14 [Nov]"
learned(T, inside('TIME'), 0.007, 0.04) :- prev(T, U), shape(U, dd).

%% Rules for last('TIME')

% 168 of 3687 in training: "2 [a.m]", "9:42 [AM]"
learned(T, last('TIME'), 0.046, 0.7) :- class(T, time_phrase_last).
% 169 of 7091 in training: "9 [am] fyi", "am [EST] ."
learned(T, last('TIME'), 0.024, 0.52) :- class(T, time_phrase).
% 33 of 47 in training: "[afternoon] .", "[morning] ."
learned(T, last('TIME'), 0.702, 0.87) :- class(T, day_part), class(T, usually_lower_case),
    next(T, U), shape(U, '.').
% 33 of 49 in training: "[afternoon] .", "[morning] ."
learned(T, last('TIME'), 0.673, 0.76) :- class(T, day_part), next(T, U), shape(U, '.').
% 16 of 570 in training: "3pm [Thursday] to", "early [Thursday] ."
learned(T, last('TIME'), 0.028, 1.11) :- class(T, weekday).
% 71 of 5236 in training: "[NIGHT] .", "[tomorrow] ."
learned(T, last('TIME'), 0.014, 0.56) :- next(T, U), shape(U, '.').
% 39 of 253 in training: "PM [ET] .", "a.m. [Monday] ."
learned(T, last('TIME'), 0.154, 0.65) :- prev(T, U), class(U, time_word), next(T, V),
    shape(V, '.'), \+ class(T, modifier).
% 40 of 77 in training: "3 [pm] ?", "6:45 [a.m.] with"
learned(T, last('TIME'), 0.519, 1.08) :- class(T, meridiem).
% 10 of 14 in training: "2023-10-02 [07:14:55]", "about [4.30pm] ."
learned(T, last('TIME'), 0.714, 1.34) :- class(T, clock), \+ class(T, time_phrase_first).
% 6 of 220 in training: "min [ago]", "minutes [later]"
learned(T, last('TIME'), 0.027, 1.61) :- prev(T, U), class(U, short_unit).
% 23 of 35 in training: "Friday [morning] ,", "this [morning] running"
learned(T, last('TIME'), 0.657, 0.55) :- form(T, morning).
% 20 of 1496 in training: "2:47 [am]", "9:42 [AM]"
learned(T, last('TIME'), 0.013, 0.66) :- suffix(T, m).
% 43 of 368 in training: "Friday [night] .", "yesterday [afternoon] ."
learned(T, last('TIME'), 0.117, 0.37) :- prev(T, U), class(U, time_word), next(T, V),
    shape(V, '.').
% 18 of 611 in training: "late [Wednesday] or", "midnight [Friday] ."
learned(T, last('TIME'), 0.029, 0.7) :- suffix(T, day).
% 38 of 54 in training: "[AM] and", "[a.m.] with"
learned(T, last('TIME'), 0.704, 0.5) :- class(T, meridiem),
    \+ (next(T, U), class(U, time_related)).
% 37 of 82 in training: "last [night]", "tomorrow [morning]"
learned(T, last('TIME'), 0.451, 0.38) :- class(T, day_part), prev(T, U), shape(U, x).
% 7 of 625 in training: "3h [ago]", "minutes [later] ."
learned(T, last('TIME'), 0.011, 0.78) :- class(T, offset).
% 11 of 12 in training: "Tuesday [afternoon]", "yesterday [afternoon] ."
learned(T, last('TIME'), 0.917, 0.67) :- word(T, afternoon).
% 11 of 19 in training: "2024-05-06 [12:00:03]", "24 [10:00]"
learned(T, last('TIME'), 0.579, 0.64) :- class(T, clock), prev(T, U), class(U, time_phrase).
% 43 of 365 in training: "Friday [night] .", "yesterday [afternoon] ."
learned(T, last('TIME'), 0.118, 0.17) :- prev(T, U), class(U, time_word), next(T, V),
    shape(V, '.'), \+ class(T, time_phrase_first).
% 12 of 117 in training: "- [0800]", "about [4.30pm] ."
learned(T, last('TIME'), 0.103, 0.34) :- class(T, clock).
% 36 of 5701 in training: "[7]", "[BST]"
learned(T, last('TIME'), 0.006, 0.07) :- ends_sentence(T).
% 12 of 299 in training: "tomorrow [afternoon] .", "yesterday [afternoon] ."
learned(T, last('TIME'), 0.04, 0.32) :- prefix(T, af).
% 23 of 254 in training: "Friday [morning] ,", "this [morning] running"
learned(T, last('TIME'), 0.091, 0.06) :- prefix(T, mor).
% 30 of 2715 in training: "Friday [morning] .", "Tuesday [evening] ."
learned(T, last('TIME'), 0.011, 0.02) :- shape(T, x), suffix(T, g).

%% Rules for single('TIME')

% 14 of 480 in training: "between [1] and", "to [5] is"
learned(T, single('TIME'), 0.029, 0.72) :- shape(T, d).
% 19 of 1202 in training: "blocked [2] -", "to [5] is"
learned(T, single('TIME'), 0.016, 0.29) :- class(T, day_number).
% 62 of 85 in training: "AT [8PM] STAY", "about [1:15] ?"
learned(T, single('TIME'), 0.729, 0.3) :- class(T, clock), class(T, time_phrase_last).
% 28 of 28 in training: "to [2am] on", "to [330pm]"
learned(T, single('TIME'), 1.0, 0.61) :- class(T, time_phrase_first), class(T, time_phrase_last),
    suffix(T, m).
% 37 of 97 in training: "[12:30] Lunch", "at [3am] for"
learned(T, single('TIME'), 0.381, 0.3) :- shape(T, U), memberchk(U, ['dd:dd', dx]).
% 18 of 22 in training: "by [eod]", "til [noon]"
learned(T, single('TIME'), 0.818, 0.54) :- class(T, day_part), prev(T, U), class(U, preposition).
% 7 of 20 in training: "Hanukkah [tonight] .", "game [tonight] ?"
learned(T, single('TIME'), 0.35, 0.28) :- prefix(T, ton).
% 34 of 147 in training: "at [6:15] tomorrow", "or [7:30]"
learned(T, single('TIME'), 0.231, 0.25) :- symbols(T, :).
% 28 of 32 in training: "to [2am] on", "to [330pm]"
learned(T, single('TIME'), 0.875, 0.22) :- class(T, time_phrase_first), suffix(T, m).
% 42 of 600 in training: "at [4:30]", "at [8:20am]"
learned(T, single('TIME'), 0.07, 0.1) :- prev(T, U), word(U, at).
% 7 of 9 in training: "Hanukkah [tonight] .", "game [tonight] ?"
learned(T, single('TIME'), 0.778, 0.05) :- class(T, time_phrase_first), prefix(T, ton).

%% Rules for opens('DATE')

% 2068 of 3687 in training: "in [July] ,", "in [the] 5th"
learned(T, opens('DATE'), 0.561, 0.43) :- class(T, time_phrase_first).
% 258 of 309 in training: "; [last] Monday", "for [next] Wednesday"
learned(T, opens('DATE'), 0.835, 1.34) :- class(T, relative), class(T, time_phrase_first).
% 38 of 1063 in training: "[10] /", "[1902] -"
learned(T, opens('DATE'), 0.036, 1.02) :- next(T, U), class(U, amount_rest), flag(U, punctuation),
    \+ class(U, time_phrase).
% 862 of 1043 in training: "[Friday] 's", "in [Sept.]"
learned(T, opens('DATE'), 0.826, 0.29) :- class(T, time_phrase_first), flag(T, initial_cap).
% 695 of 767 in training: "for [Q4]", "on [Friday]"
learned(T, opens('DATE'), 0.906, 0.38) :- class(T, time_phrase_first), flag(T, initial_cap),
    prev(T, U), shape(U, x).
% 239 of 1143 in training: "in [1994] ,", "predicting [1990] BellSouth"
learned(T, opens('DATE'), 0.209, 0.99) :- prefix(T, U), memberchk(U, ['199', fri, the, wed]).
% 413 of 487 in training: "in [1984] --", "on [NYE] ."
learned(T, opens('DATE'), 0.848, 0.54) :- class(T, time_name), prev(T, U), class(U, preposition),
    \+ (next(T, V), class(V, time_phrase_last)).
% 135 of 175 in training: "bank [tomorrow] at", "said [today] it"
learned(T, opens('DATE'), 0.771, 0.59) :- class(T, relative_day).
% 354 of 2720 in training: "in [early]", "in [the]"
learned(T, opens('DATE'), 0.13, 0.37) :- prev(T, U), word(U, V), memberchk(V, [in, its]).
% 16 of 67 in training: "[03] /", "[3] /"
learned(T, opens('DATE'), 0.239, 0.53) :- next(T, U), shape(U, /).
% 62 of 253 in training: "[early] next week", "[the] latest quarter"
learned(T, opens('DATE'), 0.245, 0.64) :- next(T, U), class(U, relative), next(U, V),
    class(V, singular_unit).
% 398 of 570 in training: "8 [Thursday] amid", "Iran [Saturday] condemned"
learned(T, opens('DATE'), 0.698, 0.24) :- class(T, weekday).
% 550 of 652 in training: "On [Friday]", "on [Christmas]"
learned(T, opens('DATE'), 0.844, 0.28) :- class(T, time_name), prev(T, U), class(U, preposition).
% 79 of 917 in training: "[the] twelfth", "[this] month"
learned(T, opens('DATE'), 0.086, 0.39) :- next(T, U), suffix(U, th).
% 143 of 278 in training: "in [1966] .", "its [1988] recapitalization"
learned(T, opens('DATE'), 0.514, 0.37) :- prefix(T, '19').
% 15 of 1007 in training: "[December] payroll", "[soon] will"
learned(T, opens('DATE'), 0.015, 0.85) :- next(T, U), suffix(U, ll).
% 439 of 461 in training: "Miami [Wednesday] ,", "trading [yesterday] in"
learned(T, opens('DATE'), 0.952, 0.36) :- class(T, time_phrase_first), class(T, time_phrase_last),
    suffix(T, day).
% 33 of 301 in training: "1984 – [85]", "1987 covers [Jan]"
learned(T, opens('DATE'), 0.11, 0.88) :- prev(T, U), prev(U, V), class(V, year).
% 278 of 673 in training: "; [last]", "Florida [last]"
learned(T, opens('DATE'), 0.413, 0.29) :- class(T, relative),
    \+ (prev(T, U), class(U, time_phrase)).
% 37 of 84 in training: "for [Oct] 3rd", "to [Oct.] 20"
learned(T, opens('DATE'), 0.44, 1.01) :- prefix(T, oc).
% 27 of 35 in training: "1977 , [1979]", "1995 and [1997]"
learned(T, opens('DATE'), 0.771, 0.82) :- flag(T, all_digits), prev(T, U), prev(U, V),
    class(V, year).
% 425 of 637 in training: "'s [third] -", "in [the] late"
learned(T, opens('DATE'), 0.667, 0.13) :- class(T, time_phrase_first), prefix(T, th).
% 492 of 649 in training: "began [Tuesday] in", "government [Thursday] included"
learned(T, opens('DATE'), 0.758, 0.16) :- class(T, time_phrase_first), suffix(T, ay).
% 33 of 328 in training: "1984 – [85]", "1987 covers [Jan]"
learned(T, opens('DATE'), 0.101, 0.52) :- prev(T, U), prev(U, V), shape(V, dddd).
% 899 of 6580 in training: "after [the]", "in [Nov.]"
learned(T, opens('DATE'), 0.137, 0.06) :- prev(T, U), class(U, preposition).
% 38 of 403 in training: "[the] beginning"
learned(T, opens('DATE'), 0.094, 0.36) :- next(T, U), class(U, part).
% 45 of 2328 in training: "in Paris [Tuesday]", "in the [days]"
learned(T, opens('DATE'), 0.019, 0.2) :- prev(T, U), prev(U, V), word(V, in).
% 13 of 334 in training: "between [350] and", "in [164] BCE"
learned(T, opens('DATE'), 0.039, 0.34) :- shape(T, ddd).
% 500 of 1002 in training: "closed [yesterday] at", "until [Tuesday] morning"
learned(T, opens('DATE'), 0.499, 0.1) :- suffix(T, U), memberchk(U, [ate, day]).
% 44 of 51 in training: "[1] Dec 2025", "[2] May 1519"
learned(T, opens('DATE'), 0.863, 0.62) :- class(T, time_phrase_first), next(T, U), next(U, V),
    class(V, year).
% 19 of 21 in training: "[Last] week"
learned(T, opens('DATE'), 0.905, 0.7) :- form(T, 'Last').
% 87 of 165 in training: "[third] - quarter"
learned(T, opens('DATE'), 0.527, 0.2) :- next(T, U), next(U, V), word(V, quarter).
% 12 of 782 in training: "[January] nineteen", "[first] two"
learned(T, opens('DATE'), 0.015, 0.22) :- next(T, U), class(U, number_word).
% 477 of 529 in training: "officials [Wednesday] that", "signed [yesterday] ,"
learned(T, opens('DATE'), 0.902, 0.11) :- class(T, time_phrase_first), suffix(T, day).
% 123 of 201 in training: "a [third] -", "its [third] quarter"
learned(T, opens('DATE'), 0.612, 0.15) :- class(T, time_phrase), prefix(T, thi).
% 53 of 471 in training: "conference [yesterday]", "since [mid]"
learned(T, opens('DATE'), 0.113, 0.26) :- prev(T, U), suffix(U, nce).
% 6 of 9 in training: "and [1997] .", "and [1997] _"
learned(T, opens('DATE'), 0.667, 0.53) :- letterless(T, '1997').
% 280 of 339 in training: "announced [Wednesday] that", "trading [Friday] ,"
learned(T, opens('DATE'), 0.826, 0.12) :- suffix(T, U), memberchk(U, [iday, sday]).
% 158 of 4185 in training: "ended [July]", "promised [two]"
learned(T, opens('DATE'), 0.038, 0.11) :- prev(T, U), suffix(U, ed).
% 124 of 144 in training: "on [Friday] ,", "trading [Friday] ,"
learned(T, opens('DATE'), 0.861, 0.15) :- form(T, 'Friday').
% 215 of 265 in training: "in [July] , and", "on [11/28/2023] and should"
learned(T, opens('DATE'), 0.811, 0.09) :- class(T, time_word), prev(T, U), class(U, preposition),
    next(T, V), next(V, W), class(W, usually_lower_case).
% 7 of 158 in training: "( [1939]", "( [551]"
learned(T, opens('DATE'), 0.044, 0.23) :- prev(T, U), word(U, '(').
% 25 of 71 in training: "early [1997]", "the [1987]"
learned(T, opens('DATE'), 0.352, 0.14) :- prefix(T, '19'), prev(T, U), class(U, modifier).
% 125 of 145 in training: "on [Friday] ,", "trading [Friday] ,"
learned(T, opens('DATE'), 0.862, 0.08) :- word(T, friday).
% 149 of 1154 in training: "after [Oct.] 12", "on [Nov.] 25"
learned(T, opens('DATE'), 0.129, 0.06) :- suffix(T, '.').
% 174 of 1085 in training: "on [Friday] morning", "on [Friday] to"
learned(T, opens('DATE'), 0.16, 0.06) :- prefix(T, U), memberchk(U, [fr, ja]).
% 135 of 202 in training: "by [1992]", "early [1997]"
learned(T, opens('DATE'), 0.668, 0.02) :- prefix(T, '19'), prev(T, U),
    class(U, usually_lower_case).
% 115 of 189 in training: "a [third] -", "its [third] quarter"
learned(T, opens('DATE'), 0.608, 0.04) :- class(T, time_phrase), prefix(T, thi), shape(T, x).
% 125 of 151 in training: "on [Friday] ,", "trading [Friday] ,"
learned(T, opens('DATE'), 0.828, 0.03) :- prefix(T, frid).
% 14 of 28 in training: "both [1990] and", "since [1990] for"
learned(T, opens('DATE'), 0.5, 0.02) :- letterless(T, '1990').

%% Rules for closes('DATE')

% 466 of 556 in training: "Aug [12] –", "March [31] ."
learned(T, closes('DATE'), 0.838, 1.28) :- class(T, time_phrase_last), \+ class(T, time_word).
% 19 of 46 in training: "his [current] wife", "of [current] market"
learned(T, closes('DATE'), 0.413, 2.58) :- class(T, vague_time), \+ class(T, time_phrase).
% 2110 of 3687 in training: "432 [BCE] .", "next [year] ."
learned(T, closes('DATE'), 0.572, 0.2) :- class(T, time_phrase_last).
% 144 of 175 in training: "more [today] .", "shift [tmrw] ?"
learned(T, closes('DATE'), 0.823, 1.29) :- class(T, relative_day).
% 1174 of 2249 in training: ", [2022]", "in [1988] ."
learned(T, closes('DATE'), 0.522, 0.29) :- class(T, time_name).
% 22 of 78 in training: "his [current] wife", "the [recent] sale"
learned(T, closes('DATE'), 0.282, 1.5) :- class(T, time_related), suffix(T, ent).
% 339 of 467 in training: "in [1931] .", "through [1990] ."
learned(T, closes('DATE'), 0.726, 0.53) :- class(T, year).
% 245 of 271 in training: "this [year]"
learned(T, closes('DATE'), 0.904, 0.58) :- class(T, singular_unit), shape(T, x), prev(T, U),
    class(U, relative).
% 53 of 213 in training: "Copyright [2021] Larkfield", "Oct. [31] at"
learned(T, closes('DATE'), 0.249, 0.97) :- suffix(T, '1').
% 19 of 225 in training: "( [551]", "/ [15]"
learned(T, closes('DATE'), 0.084, 0.51) :- prev(T, U), shape(U, V),
    memberchk(V, ['(', /]).
% 20 of 23 in training: "432 [BCE] .", "446 [BC] ."
learned(T, closes('DATE'), 0.87, 1.91) :- class(T, era).
% 392 of 5107 in training: "[Friday] ,", "[night] ,"
learned(T, closes('DATE'), 0.077, 0.37) :- next(T, U), shape(U, ','), \+ class(U, time_phrase).
% 14 of 28 in training: "millennium [BC] .", "to [soon] grow"
learned(T, closes('DATE'), 0.5, 1.23) :- word(T, U), memberchk(U, [bc, soon]).
% 155 of 191 in training: "in [1984]", "in [September]"
learned(T, closes('DATE'), 0.812, 0.67) :- class(T, time_name), prev(T, U), word(U, in).
% 22 of 1041 in training: "his [current] wife", "the [recent] sale"
learned(T, closes('DATE'), 0.021, 0.6) :- suffix(T, ent).
% 10 of 13 in training: "for [FY25] is", "the [Q2] target"
learned(T, closes('DATE'), 0.769, 1.43) :- class(T, fiscal_period).
% 24 of 1006 in training: "[month] that only", "[weekend] became more"
learned(T, closes('DATE'), 0.024, 0.92) :- next(T, U), next(U, V), class(V, approximator).
% 10 of 14 in training: "On [3/4/21] 10:02", "due [2024-03-15] ,"
learned(T, closes('DATE'), 0.714, 1.03) :- class(T, numeric_date).
% 152 of 159 in training: "In [May]", "in [1984]"
learned(T, closes('DATE'), 0.956, 0.47) :- class(T, time_phrase_last), prev(T, U), word(U, in).
% 6 of 6 in training: ": [07/14/1961]", "on [11/28/2023] and"
learned(T, closes('DATE'), 1.0, 1.27) :- symbols(T, //).
% 95 of 3264 in training: "[12] to", "[week] to"
learned(T, closes('DATE'), 0.029, 0.33) :- next(T, U), word(U, V), memberchk(V, [at, to]).
% 45 of 1209 in training: "years [ago]", "years [earlier]"
learned(T, closes('DATE'), 0.037, 0.42) :- prev(T, U), suffix(U, rs).
% 125 of 712 in training: "the [1987] crash", "the [time] ,"
learned(T, closes('DATE'), 0.176, 0.2) :- class(T, time_related), prev(T, U), word(U, the),
    \+ (next(T, V), class(V, modifier)).
% 40 of 91 in training: "third - [quarter]"
learned(T, closes('DATE'), 0.44, 0.47) :- prev(T, U), prev(U, V), word(V, third).
% 332 of 853 in training: "last [December]", "last [Thurs.]"
learned(T, closes('DATE'), 0.389, 0.15) :- prev(T, U), class(U, relative).
% 93 of 495 in training: "April [1452] –", "the [1996] Olympic"
learned(T, closes('DATE'), 0.188, 0.61) :- suffix(T, U), memberchk(U, ['2', '6']).
% 221 of 251 in training: "[1988] ,", "[2027] ."
learned(T, closes('DATE'), 0.88, 0.2) :- class(T, year), next(T, U), flag(U, punctuation).
% 439 of 461 in training: "`` [Today] is", "trading [yesterday] in"
learned(T, closes('DATE'), 0.952, 0.23) :- class(T, time_phrase_first),
    class(T, time_phrase_last), suffix(T, day).
% 130 of 625 in training: "year [ago] .", "years [later] ."
learned(T, closes('DATE'), 0.208, 0.14) :- class(T, offset).
% 481 of 526 in training: "Exchange [yesterday] ,", "home [Monday] ."
learned(T, closes('DATE'), 0.914, 0.18) :- class(T, time_phrase_last), suffix(T, day).
% 59 of 63 in training: "expire [yesterday] ,", "trading [yesterday] ."
learned(T, closes('DATE'), 0.937, 0.63) :- word(T, yesterday).
% 135 of 169 in training: "[quarter] .", "[quarter] and"
learned(T, closes('DATE'), 0.799, 0.18) :- class(T, time_phrase), prefix(T, q),
    \+ (next(T, U), class(U, time_related)).
% 103 of 783 in training: "this [week]", "this [year]"
learned(T, closes('DATE'), 0.132, 0.22) :- prev(T, U), suffix(U, is).
% 130 of 358 in training: "[2020] and", "[23] ."
learned(T, closes('DATE'), 0.363, 0.23) :- flag(T, all_digits), prefix(T, '2'),
    \+ (next(T, U), class(U, time_phrase)).
% 19 of 111 in training: ", [Mon] – Fri.", "April [1452] – 2"
learned(T, closes('DATE'), 0.171, 0.28) :- next(T, U), shape(U, -), next(U, V),
    class(V, time_related), \+ (prev(T, W), class(W, modifier)), \+ class(U, time_phrase).
% 178 of 358 in training: "last [Monday]", "years [ago]"
learned(T, closes('DATE'), 0.497, 0.19) :- prev(T, U), word(U, V), memberchk(V, [last, years]).
% 23 of 24 in training: "the [1400s] .", "the [1960s] ,"
learned(T, closes('DATE'), 0.958, 0.47) :- shape(T, ddddx).
% 130 of 169 in training: "- [quarter] loss", "third [quarter] ,"
learned(T, closes('DATE'), 0.769, 0.18) :- form(T, quarter).
% 224 of 278 in training: "in [1961] when", "in [1999] ,"
learned(T, closes('DATE'), 0.806, 0.1) :- prefix(T, '19').
% 22 of 1383 in training: "his [current] wife", "the [recent] sale"
learned(T, closes('DATE'), 0.016, 0.17) :- suffix(T, nt).
% 11 of 33 in training: "Dec [1st] ,", "June [9th] ."
learned(T, closes('DATE'), 0.333, 0.17) :- class(T, modifier), shape(T, dx).
% 49 of 189 in training: "March [1969] .", "in [1989] ,"
learned(T, closes('DATE'), 0.259, 0.2) :- suffix(T, '9').
% 32 of 622 in training: "after [Thursday]", "earlier [quarter]"
learned(T, closes('DATE'), 0.051, 0.21) :- prev(T, U), class(U, offset).
% 545 of 693 in training: "on [Tuesday] they", "opened [Monday] ."
learned(T, closes('DATE'), 0.786, 0.08) :- class(T, time_name), class(T, time_phrase_last),
    suffix(T, y).
% 621 of 5834 in training: "closed [yesterday] at", "quoted [Friday] by"
learned(T, closes('DATE'), 0.106, 0.02) :- suffix(T, y).
% 86 of 412 in training: "1 [September] .", "in [February] for"
learned(T, closes('DATE'), 0.209, 0.07) :- suffix(T, U), memberchk(U, [ary, ber]).
% 59 of 844 in training: "[Thursday] that", "[Wednesday] that"
learned(T, closes('DATE'), 0.07, 0.07) :- next(T, U), word(U, that).
% 59 of 60 in training: "expire [yesterday] ,", "trading [yesterday] ."
learned(T, closes('DATE'), 0.983, 0.1) :- class(T, time_phrase_last), word(T, yesterday).

%% Rules for within('DATE')

% 1600 of 2249 in training: ", [1990] .", ", [2020] ."
learned(T, within('DATE'), 0.711, 0.37) :- class(T, time_name).
% 1004 of 1162 in training: "12 [May] ,", "plan [Aug.] 21"
learned(T, within('DATE'), 0.864, 0.74) :- class(T, time_name), flag(T, initial_cap).
% 44 of 69 in training: "August [5th] ,", "and [11th] centuries"
learned(T, within('DATE'), 0.638, 2.2) :- class(T, ordinal), flag(T, has_digit).
% 143 of 243 in training: "the [future] ,", "they [now] have"
learned(T, within('DATE'), 0.588, 1.22) :- class(T, vague_time).
% 79 of 109 in training: "the [weeks]", "the [year]"
learned(T, within('DATE'), 0.725, 1.62) :- class(T, time_phrase), class(T, time_unit), prev(T, U),
    word(U, the).
% 387 of 856 in training: "expected [next] month", "performance [this] year"
learned(T, within('DATE'), 0.452, 0.77) :- class(T, relative).
% 454 of 6821 in training: "the [rest]", "year [end]"
learned(T, within('DATE'), 0.067, 0.66) :- prev(T, U), word(U, V), memberchk(V, [latest, the,
    year]).
% 1031 of 1266 in training: "lunch [Tuesday] .", "of [July] ,"
learned(T, within('DATE'), 0.814, 0.38) :- class(T, time_word), flag(T, initial_cap).
% 2110 of 3687 in training: "a [recent] SEC", "sea [millions] of"
learned(T, within('DATE'), 0.572, 0.2) :- class(T, time_phrase_first).
% 252 of 271 in training: "last [week]", "this [year]"
learned(T, within('DATE'), 0.93, 1.23) :- class(T, singular_unit), shape(T, x), prev(T, U),
    class(U, relative).
% 399 of 510 in training: "['s] Day", "[January] 1998"
learned(T, within('DATE'), 0.782, 0.49) :- next(T, U), class(U, time_name),
    \+ class(U, time_phrase_first).
% 157 of 398 in training: "reported [third] -", "the [19th] century"
learned(T, within('DATE'), 0.394, 0.79) :- class(T, ordinal).
% 1775 of 3216 in training: "Sept. [26] ,", "to [14] AD"
learned(T, within('DATE'), 0.552, 0.16) :- class(T, time_phrase), \+ class(T, time_word).
% 423 of 510 in training: ", [1998] ,", "al [-] Fitr"
learned(T, within('DATE'), 0.829, 0.5) :- class(T, time_name), \+ class(T, time_phrase_first).
% 4042 of 7091 in training: "November [1918] .", "this [year] alone"
learned(T, within('DATE'), 0.57, 0.08) :- class(T, time_phrase).
% 16 of 67 in training: "03 [/] 2027", "3 [/] 15"
learned(T, within('DATE'), 0.239, 0.96) :- shape(T, /).
% 177 of 586 in training: "[-] earlier", "[years] ago"
learned(T, within('DATE'), 0.302, 0.68) :- next(T, U), class(U, offset).
% 277 of 353 in training: "[of] 1984", "[of] 2019"
learned(T, within('DATE'), 0.785, 0.52) :- next(T, U), class(U, time_name),
    \+ class(T, time_word), \+ class(U, time_phrase_first).
% 562 of 1012 in training: "[next] month", "[the] year"
learned(T, within('DATE'), 0.555, 0.44) :- next(T, U), class(U, singular_unit).
% 29 of 116 in training: "/ [15]", "21st [century]"
learned(T, within('DATE'), 0.25, 0.81) :- prev(T, U), shape(U, V), memberchk(V, [/, ddx]).
% 122 of 220 in training: "['s] third quarter", "[third] - quarter"
learned(T, within('DATE'), 0.555, 1.06) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [loss, quarter]).
% 49 of 62 in training: "billion a [year]", "half a [century]"
learned(T, within('DATE'), 0.79, 1.33) :- class(T, singular_unit), prev(T, U), prev(U, V),
    class(V, time_related), \+ class(T, time_phrase_last).
% 144 of 175 in training: "more [today] .", "shift [tmrw] ?"
learned(T, within('DATE'), 0.823, 1.09) :- class(T, relative_day).
% 5 of 18 in training: "it [soon] will", "may [soon] seek"
learned(T, within('DATE'), 0.278, 2.27) :- word(T, soon).
% 484 of 650 in training: "ended [Oct.] 31", "on [Aug.] 12"
learned(T, within('DATE'), 0.745, 0.66) :- class(T, month).
% 133 of 173 in training: "2nd [April]", "third [-]"
learned(T, within('DATE'), 0.769, 1.01) :- prev(T, U), class(U, ordinal), class(U, time_phrase).
% 146 of 213 in training: "[century] later", "[year] ago"
learned(T, within('DATE'), 0.685, 0.63) :- next(T, U), class(U, shift).
% 132 of 169 in training: "[-] quarter", "[third] quarter"
learned(T, within('DATE'), 0.781, 0.78) :- next(T, U), word(U, quarter).
% 96 of 301 in training: "[century] later", "[the] end"
learned(T, within('DATE'), 0.319, 0.61) :- next(T, U), class(U, part),
    \+ class(U, time_phrase_first).
% 15 of 15 in training: "in [nineteen] ninety", "nineteen [ninety] -"
learned(T, within('DATE'), 1.0, 2.08) :- prefix(T, nine).
% 84 of 163 in training: "early [21st]", "mid [-]"
learned(T, within('DATE'), 0.515, 0.87) :- class(T, time_related), prev(T, U), class(U, part),
    \+ class(T, time_phrase_last).
% 20 of 22 in training: "[432] BCE", "[446] BC"
learned(T, within('DATE'), 0.909, 1.93) :- next(T, U), class(U, era).
% 95 of 99 in training: "Memorial [Day] and", "happy [halloween] 🎃"
learned(T, within('DATE'), 0.96, 1.94) :- class(T, holiday).
% 856 of 951 in training: "Does [Feb]", "Last [Friday]"
learned(T, within('DATE'), 0.9, 0.33) :- class(T, time_name), flag(T, initial_cap), prev(T, U),
    class(U, usually_lower_case).
% 585 of 1019 in training: "next [month] ,", "the [year] ."
learned(T, within('DATE'), 0.574, 0.3) :- class(T, singular_unit).
% 49 of 183 in training: "- [earlier]", "- [nine]"
learned(T, within('DATE'), 0.268, 0.85) :- class(T, time_related), prev(T, U), shape(U, -),
    \+ class(T, time_word).
% 137 of 172 in training: "due [March] 15", "first [week] of"
learned(T, within('DATE'), 0.797, 0.76) :- form(T, U), memberchk(U, ['Last', 'March', week]).
% 291 of 857 in training: "July [1997] ,", "in [1999] ,"
learned(T, within('DATE'), 0.34, 0.63) :- prefix(T, U), memberchk(U, ['19', oc, so]).
% 92 of 101 in training: "[21,000] years ago", "[a] year ago"
learned(T, within('DATE'), 0.911, 1.1) :- next(T, U), next(U, V), word(V, ago).
% 910 of 6580 in training: "in [1988]", "in [Nov.]"
learned(T, within('DATE'), 0.138, 0.17) :- prev(T, U), class(U, preposition).
% 302 of 353 in training: "3 [August]", "the [summer]"
learned(T, within('DATE'), 0.856, 0.42) :- class(T, time_name), \+ class(T, time_phrase_first),
    \+ (prev(T, U), class(U, time_word)).
% 141 of 429 in training: "earlier [third]", "end [of]"
learned(T, within('DATE'), 0.329, 0.67) :- prev(T, U), class(U, part).
% 154 of 187 in training: "[Third] -", "by [mid] -"
learned(T, within('DATE'), 0.824, 0.94) :- class(T, time_phrase), class(T, time_related),
    suffix(T, d).
% 252 of 274 in training: "last [week]", "this [year]"
learned(T, within('DATE'), 0.92, 0.56) :- class(T, singular_unit), prev(T, U), class(U, relative).
% 73 of 92 in training: "third [quarter]"
learned(T, within('DATE'), 0.793, 0.9) :- prev(T, U), word(U, third).
% 107 of 2840 in training: "of Friday [,]", "share for [next]"
learned(T, within('DATE'), 0.038, 0.59) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [of, share]).
% 328 of 864 in training: "last [year] ,", "the [year] -"
learned(T, within('DATE'), 0.38, 0.37) :- prefix(T, y).
% 228 of 1555 in training: "on Memorial [Day]", "year in [December]"
learned(T, within('DATE'), 0.147, 0.59) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [by, on, year]).
% 95 of 426 in training: "year [-]"
learned(T, within('DATE'), 0.223, 0.69) :- prev(T, U), suffix(U, ear).
% 102 of 386 in training: "[the] 9th", "[the] third"
learned(T, within('DATE'), 0.264, 0.32) :- next(T, U), class(U, ordinal).
% 309 of 642 in training: "Nov. [17]", "November [1852]"
learned(T, within('DATE'), 0.481, 0.39) :- prev(T, U), class(U, month).
% 144 of 211 in training: "[a] year ago", "[billion] years ago"
learned(T, within('DATE'), 0.682, 0.43) :- next(T, U), next(U, V), class(V, shift).
% 92 of 144 in training: "[year] ago", "[years] ago"
learned(T, within('DATE'), 0.639, 0.74) :- next(T, U), suffix(U, go).
% 101 of 733 in training: "year [ago]", "year [earlier]"
learned(T, within('DATE'), 0.138, 0.43) :- prev(T, U), suffix(U, ar).
% 223 of 949 in training: "[the] following week", "[third] - quarter"
learned(T, within('DATE'), 0.235, 0.33) :- next(T, U), next(U, V), class(V, singular_unit).
% 140 of 176 in training: "[August] 1988", "[June] 1897"
learned(T, within('DATE'), 0.795, 0.5) :- next(T, U), shape(U, dddd),
    \+ class(U, time_phrase_first).
% 94 of 376 in training: "earlier this [year]", "half a [century]"
learned(T, within('DATE'), 0.25, 0.31) :- prev(T, U), prev(U, V), class(V, part).
% 15 of 17 in training: "June [1989] .", "the [1989] period"
learned(T, within('DATE'), 0.882, 1.28) :- letterless(T, '1989').
% 274 of 1767 in training: "[-] quarter", "[night] that"
learned(T, within('DATE'), 0.155, 0.25) :- next(T, U), suffix(U, V),
    memberchk(V, [ber, hat, ter]).
% 17 of 17 in training: "800 [BC] .", "In [nineteen] ninety"
learned(T, within('DATE'), 1.0, 1.08) :- word(T, U), memberchk(U, [bc, nineteen]).
% 148 of 317 in training: "its [third] -", "the [19th] century"
learned(T, within('DATE'), 0.467, 0.3) :- class(T, ordinal), \+ class(T, time_word).
% 12 of 158 in training: "[1750] )", "[1906] )"
learned(T, within('DATE'), 0.076, 1.01) :- next(T, U), shape(U, ')').
% 13 of 16 in training: "[1990] invasion", "[4.54] billion"
learned(T, within('DATE'), 0.812, 1.32) :- class(T, time_phrase), next(T, U), suffix(U, ion).
% 137 of 398 in training: "5th [,]", "fourth [-]"
learned(T, within('DATE'), 0.344, 0.38) :- prev(T, U), class(U, ordinal).
% 166 of 225 in training: "Eve and [Boxing]", "quarter ended [June]"
learned(T, within('DATE'), 0.738, 0.44) :- class(T, time_word), prev(T, U), prev(U, V),
    class(V, time_word), \+ class(U, time_phrase_first).
% 345 of 383 in training: "government [Friday] condemned", "trading [Friday] ,"
learned(T, within('DATE'), 0.901, 0.39) :- suffix(T, U), memberchk(U, [iday, sday, uary]).
% 192 of 318 in training: "last [Monday]", "since [1923]"
learned(T, within('DATE'), 0.604, 0.34) :- prev(T, U), word(U, V), memberchk(V, [last, since]).
% 66 of 1043 in training: "[Friday] that", "[Wednesday] that"
learned(T, within('DATE'), 0.063, 0.64) :- next(T, U), suffix(U, at).
% 330 of 445 in training: "[1993] ,", "[Friday] ,"
learned(T, within('DATE'), 0.742, 0.25) :- class(T, time_word), next(T, U), shape(U, ',').
% 153 of 303 in training: "for [1990] .", "in [2026] ."
learned(T, within('DATE'), 0.505, 0.25) :- flag(T, has_digit), prev(T, U), class(U, preposition),
    \+ (next(T, V), class(V, time_phrase)).
% 154 of 193 in training: "[Third] -", "by [mid] -"
learned(T, within('DATE'), 0.798, 0.41) :- class(T, time_phrase), suffix(T, d).
% 198 of 241 in training: "day of [October] ,", "mid - [1990s] ."
learned(T, within('DATE'), 0.822, 0.24) :- class(T, time_name), prev(T, U), prev(U, V),
    class(V, time_phrase), \+ class(U, time_phrase_first), \+ (next(T, W), class(W, time_phrase)).
% 17 of 37 in training: "04:45 on [1]", "2024 to [31]"
learned(T, within('DATE'), 0.459, 0.8) :- class(T, day_number), prev(T, U), prev(U, V),
    class(V, time_phrase_last).
% 54 of 230 in training: "ago [third]", "earlier [this]"
learned(T, within('DATE'), 0.235, 0.68) :- prev(T, U), class(U, shift).
% 269 of 2751 in training: "[-] quarter", "[late] November"
learned(T, within('DATE'), 0.098, 0.16) :- next(T, U), suffix(U, er).
% 15 of 505 in training: "Party [daily]", "ninety [-]"
learned(T, within('DATE'), 0.03, 0.81) :- prev(T, U), suffix(U, ty).
% 555 of 652 in training: "before [Easter]", "on [Wednesday]"
learned(T, within('DATE'), 0.851, 0.22) :- class(T, time_name), prev(T, U), class(U, preposition).
% 9 of 21 in training: "ninety [-]", "seventy [-]"
learned(T, within('DATE'), 0.429, 0.64) :- shape(T, -), prev(T, U), suffix(U, ty).
% 2388 of 109306 in training: "[August] .", "[future] ."
learned(T, within('DATE'), 0.022, 0.04) :- \+ (next(T, U), class(U, time_phrase)).
% 234 of 365 in training: "[-] quarter", "[the] quarter"
learned(T, within('DATE'), 0.641, 0.18) :- next(T, U), class(U, time_phrase), suffix(U, er).
% 21 of 23 in training: "2200 [BC] .", "millennium [BC] ."
learned(T, within('DATE'), 0.913, 1.1) :- class(T, era).
% 185 of 191 in training: "in [1984]", "in [March]"
learned(T, within('DATE'), 0.969, 0.35) :- class(T, time_name), prev(T, U), word(U, in).
% 113 of 1586 in training: "1989 [period] also", "the [week] of"
learned(T, within('DATE'), 0.071, 0.24) :- suffix(T, U), memberchk(U, [al, ek, od]).
% 115 of 128 in training: "Garden [Wednesday] .", "said [yesterday] ."
learned(T, within('DATE'), 0.898, 0.54) :- prefix(T, U), memberchk(U, [wed, yes]).
% 92 of 101 in training: "[year] ago", "[years] ago"
learned(T, within('DATE'), 0.911, 0.36) :- next(T, U), word(U, ago).
% 66 of 157 in training: "[,] 1848", "[,] 1999"
learned(T, within('DATE'), 0.42, 0.17) :- flag(T, punctuation), next(T, U), class(U, time_name).
% 217 of 247 in training: "in [1979] .", "the [1988] quarter"
learned(T, within('DATE'), 0.879, 0.19) :- class(T, year), prefix(T, '19').
% 94 of 102 in training: "and [1992] .", "both [1990] and"
learned(T, within('DATE'), 0.922, 0.36) :- prefix(T, '199').
% 85 of 341 in training: "third [-]", "third [quarter]"
learned(T, within('DATE'), 0.249, 0.44) :- prev(T, U), suffix(U, rd).
% 182 of 234 in training: "in [the] quarter", "later [that] year"
learned(T, within('DATE'), 0.778, 0.15) :- prefix(T, th), prev(T, U),
    class(U, usually_lower_case), next(T, V), class(V, singular_unit).
% 354 of 853 in training: "last [Monday]", "last [year]"
learned(T, within('DATE'), 0.415, 0.1) :- prev(T, U), class(U, relative).
% 63 of 844 in training: "[Friday] that", "[month] that"
learned(T, within('DATE'), 0.075, 0.41) :- next(T, U), word(U, that).
% 202 of 1506 in training: "year [-]", "years [ago]"
learned(T, within('DATE'), 0.134, 0.1) :- prev(T, U), class(U, time_unit).
% 53 of 662 in training: "In [nineteen] ninety", "happy [halloween] 🎃"
learned(T, within('DATE'), 0.08, 0.49) :- suffix(T, U), memberchk(U, [ary, een]).
% 367 of 432 in training: "before [Easter] .", "in [1984] --"
learned(T, within('DATE'), 0.85, 0.12) :- class(T, time_name), prev(T, U), class(U, preposition),
    \+ (next(T, V), class(V, time_phrase)).
% 686 of 824 in training: "[1988] .", "[al] -"
learned(T, within('DATE'), 0.833, 0.08) :- class(T, time_name), next(T, U), flag(U, punctuation).
% 306 of 1658 in training: "quoted [Friday] by", "trading [Friday] on"
learned(T, within('DATE'), 0.185, 0.11) :- prefix(T, U), memberchk(U, [fr, we]).
% 168 of 233 in training: "year [ago] .", "years [ago] ."
learned(T, within('DATE'), 0.721, 0.09) :- class(T, shift).
% 634 of 811 in training: "on [Friday] .", "on [Friday] to"
learned(T, within('DATE'), 0.782, 0.07) :- class(T, time_name), suffix(T, y).
% 480 of 529 in training: "began [Tuesday] in", "until [Tuesday] morning"
learned(T, within('DATE'), 0.907, 0.08) :- class(T, time_phrase_first), suffix(T, day).
% 556 of 984 in training: ", [Friday] she", "announcement [yesterday] ,"
learned(T, within('DATE'), 0.565, 0.05) :- suffix(T, U), memberchk(U, [day, est, mer]).
% 22 of 22 in training: "of [1990] ."
learned(T, within('DATE'), 1.0, 0.37) :- word(T, '1990').
% 76 of 379 in training: "second half [of]", "third - [quarter]"
learned(T, within('DATE'), 0.201, 0.11) :- prev(T, U), prev(U, V), class(V, ordinal).
% 515 of 776 in training: "'s [third] -", "until [the] middle"
learned(T, within('DATE'), 0.664, 0.04) :- class(T, time_phrase), prefix(T, th).
% 48 of 52 in training: "of [1989]", "the [1956]"
learned(T, within('DATE'), 0.923, 0.16) :- class(T, year), prefix(T, '19'), prev(T, U),
    class(U, modifier).
% 66 of 71 in training: "of [1990]", "the [1998]"
learned(T, within('DATE'), 0.93, 0.15) :- prefix(T, '19'), prev(T, U), class(U, modifier).
% 230 of 269 in training: "conference [Thursday] to", "said [today] it"
learned(T, within('DATE'), 0.855, 0.07) :- suffix(T, day), next(T, U), shape(U, x),
    \+ (prev(T, V), class(V, time_phrase_first)).
% 239 of 288 in training: "[Thursday] to", "[today] it"
learned(T, within('DATE'), 0.83, 0.06) :- suffix(T, day), next(T, U), shape(U, x).
% 63 of 213 in training: "Oct. [31] at", "of [1791] was"
learned(T, within('DATE'), 0.296, 0.06) :- suffix(T, '1').
% 73 of 1229 in training: "said [Sunday]", "said [late]"
learned(T, within('DATE'), 0.059, 0.08) :- prev(T, U), suffix(U, id).
% 268 of 452 in training: "earlier this [year]", "third - [quarter]"
learned(T, within('DATE'), 0.593, 0.03) :- class(T, singular_unit), shape(T, x), prev(T, U),
    prev(U, V), class(V, time_related).
% 485 of 526 in training: "EST [Tuesday] .", "Exchange [yesterday] ,"
learned(T, within('DATE'), 0.922, 0.04) :- class(T, time_phrase_last), suffix(T, day).
% 23 of 30 in training: "of [1990] ."
learned(T, within('DATE'), 0.767, 0.12) :- suffix(T, '90').
% 143 of 165 in training: "[century] later", "[year] ago"
learned(T, within('DATE'), 0.867, 0.02) :- class(T, time_related), next(T, U), class(U, shift).
% 88 of 1091 in training: "next [week] .", "the [week] ,"
learned(T, within('DATE'), 0.081, 0.03) :- suffix(T, k).
% 27 of 28 in training: "his [1990] Anheuser", "of [1990] ."
learned(T, within('DATE'), 0.964, 0.05) :- letterless(T, '1990').
% 18 of 296 in training: "latest [period]", "latest [quarter]"
learned(T, within('DATE'), 0.061, 0.04) :- prev(T, U), suffix(U, est).

%% Rules for opens('DURATION')

% 95 of 2374 in training: "In [the]", "in [the]"
learned(T, opens('DURATION'), 0.04, 0.73) :- prev(T, U), word(U, V),
    memberchk(V, [in, within]).
% 262 of 6580 in training: "Through [the]", "in [the]"
learned(T, opens('DURATION'), 0.04, 0.34) :- prev(T, U), class(U, preposition).
% 135 of 1368 in training: "FOR [THREE]", "for [the]"
learned(T, opens('DURATION'), 0.099, 0.4) :- prev(T, U), suffix(U, or).
% 20 of 61 in training: "follows [months] of", "for [millennia] ."
learned(T, opens('DURATION'), 0.328, 1.26) :- class(T, plural_unit), class(T, time_phrase_first).
% 16 of 94 in training: "[early] next", "[the] next"
learned(T, opens('DURATION'), 0.17, 1.42) :- next(T, U), suffix(U, xt).
% 135 of 1067 in training: "FOR [THREE]", "for [the]"
learned(T, opens('DURATION'), 0.127, 0.36) :- prev(T, U), word(U, for).
% 443 of 3687 in training: "[Three] days", "in [the] 15"
learned(T, opens('DURATION'), 0.12, 0.14) :- class(T, time_phrase_first).
% 33 of 61 in training: "for [about] 15", "lasting [nearly] an"
learned(T, opens('DURATION'), 0.541, 0.5) :- class(T, approximator), class(T, time_phrase_first).
% 47 of 66 in training: "for [the] past twenty", "in [the] past two"
learned(T, opens('DURATION'), 0.712, 0.59) :- class(T, time_phrase), prev(T, U),
    class(U, preposition), next(T, V), next(V, W), class(W, numeral).
% 16 of 92 in training: "[early] next", "[the] next"
learned(T, opens('DURATION'), 0.174, 0.83) :- next(T, U), word(U, next).
% 36 of 195 in training: "us [20] mins", "what [40] years"
learned(T, opens('DURATION'), 0.185, 0.74) :- class(T, time_phrase_first), suffix(T, '0').
% 38 of 186 in training: "practises [two] hours", "within [two] to"
learned(T, opens('DURATION'), 0.204, 0.45) :- form(T, two).
% 29 of 39 in training: "[nine] - month", "[two] - year"
learned(T, opens('DURATION'), 0.744, 0.62) :- class(T, number_word), next(T, U), next(U, V),
    class(V, time_unit).
% 19 of 35 in training: "within [a]"
learned(T, opens('DURATION'), 0.543, 0.67) :- prev(T, U), suffix(U, hin).
% 21 of 750 in training: "after [several] quarters", "thursday [all] day"
learned(T, opens('DURATION'), 0.028, 0.25) :- class(T, quantifier).
% 23 of 127 in training: "over [the]"
learned(T, opens('DURATION'), 0.181, 0.41) :- prev(T, U), word(U, over).
% 6 of 788 in training: "[a] while"
learned(T, opens('DURATION'), 0.008, 0.38) :- next(T, U), suffix(U, le).
% 18 of 181 in training: "after [14]", "after [three]"
learned(T, opens('DURATION'), 0.099, 0.24) :- prev(T, U), word(U, after).
% 20 of 482 in training: "within [a]"
learned(T, opens('DURATION'), 0.041, 0.18) :- prev(T, U), suffix(U, in).

%% Rules for closes('DURATION')

% 310 of 413 in training: "five [weeks] .", "two [years] ,"
learned(T, closes('DURATION'), 0.751, 0.77) :- class(T, time_phrase_last), class(T, time_unit),
    prev(T, U), class(U, amount_rest), \+ (next(T, V), class(V, modifier)).
% 40 of 66 in training: "[quarters] of", "[years] of"
learned(T, closes('DURATION'), 0.606, 1.24) :- class(T, plural_unit), next(T, U),
    class(U, modifier).
% 36 of 53 in training: "For [weeks] the", "eleven [weeks] ."
learned(T, closes('DURATION'), 0.679, 0.75) :- word(T, weeks).
% 94 of 203 in training: "- [minute] call", "20 [mins] for"
learned(T, closes('DURATION'), 0.463, 0.63) :- class(T, short_unit), shape(T, x),
    \+ class(T, time_phrase_first).
% 311 of 423 in training: "[months] ."
learned(T, closes('DURATION'), 0.735, 0.21) :- class(T, plural_unit),
    \+ (next(T, U), class(U, time_phrase)).
% 60 of 2421 in training: "a [decade]", "nine [months]"
learned(T, closes('DURATION'), 0.025, 0.38) :- prev(T, U), word(U, V),
    memberchk(V, [a, nine]).
% 7 of 13 in training: "a [decade] .", "a [decade] after"
learned(T, closes('DURATION'), 0.538, 1.1) :- word(T, decade).
% 92 of 124 in training: "10 [min]", "twenty [minutes] over"
learned(T, closes('DURATION'), 0.742, 0.3) :- class(T, short_unit), class(T, time_phrase_last).
% 14 of 193 in training: "two - [day]", "two thousand [years]"
learned(T, closes('DURATION'), 0.073, 0.37) :- prev(T, U), prev(U, V), word(V, two).
% 9 of 392 in training: "an [hour]"
learned(T, closes('DURATION'), 0.023, 0.22) :- prev(T, U), word(U, an).

%% Rules for within('DURATION')

% 1264 of 7091 in training: "in [the] past", "next [four] years"
learned(T, within('DURATION'), 0.178, 0.39) :- class(T, time_phrase).
% 483 of 1521 in training: "- [week] trading", "five [years] ."
learned(T, within('DURATION'), 0.318, 0.63) :- class(T, time_unit).
% 88 of 2383 in training: "a [27]", "a [month]"
learned(T, within('DURATION'), 0.037, 1.06) :- prev(T, U), word(U, a).
% 310 of 500 in training: "[30] days", "[five] weeks"
learned(T, within('DURATION'), 0.62, 0.7) :- next(T, U), class(U, plural_unit).
% 92 of 143 in training: "nearly [an] hour", "than [an] hour"
learned(T, within('DURATION'), 0.643, 1.22) :- prev(T, U), class(U, approximator), next(T, V),
    class(V, time_phrase), class(V, usually_lower_case).
% 211 of 3408 in training: "For [the]", "for [45]"
learned(T, within('DURATION'), 0.062, 0.57) :- prev(T, U), word(U, V),
    memberchk(V, [for, in]).
% 460 of 1512 in training: "[40] seconds", "[one] day"
learned(T, within('DURATION'), 0.304, 0.45) :- next(T, U), class(U, time_unit).
% 296 of 398 in training: "18 [months] .", "2 [hrs] for"
learned(T, within('DURATION'), 0.744, 0.84) :- class(T, time_unit), prev(T, U),
    class(U, amount_rest), \+ (next(T, V), class(V, time_related)).
% 330 of 502 in training: "30 [days] before", "two [weeks] after"
learned(T, within('DURATION'), 0.657, 0.71) :- class(T, plural_unit).
% 136 of 737 in training: "[-] year", "[a] week"
learned(T, within('DURATION'), 0.185, 0.63) :- next(T, U), class(U, plain_unit).
% 810 of 6987 in training: "The [next]", "first [nine]"
learned(T, within('DURATION'), 0.116, 0.18) :- prev(T, U), class(U, time_phrase).
% 92 of 339 in training: "[year] and", "[year] with"
learned(T, within('DURATION'), 0.271, 0.55) :- class(T, plain_unit), next(T, U), shape(U, x).
% 100 of 1074 in training: "over the [next]", "than an [hour]"
learned(T, within('DURATION'), 0.093, 0.75) :- prev(T, U), prev(U, V), class(V, approximator).
% 97 of 1089 in training: "nearly [an]", "than [an]"
learned(T, within('DURATION'), 0.089, 0.54) :- prev(T, U), class(U, approximator).
% 141 of 487 in training: "[and] 39 minutes", "[next] three quarters"
learned(T, within('DURATION'), 0.29, 0.4) :- next(T, U), next(U, V), class(V, plural_unit).
% 342 of 564 in training: "[two] weeks", "[two] years"
learned(T, within('DURATION'), 0.606, 0.4) :- class(T, amount_rest), next(T, U),
    class(U, time_phrase_last), shape(U, x).
% 280 of 6538 in training: "In recent [months]", "after nine [hours]"
learned(T, within('DURATION'), 0.043, 0.23) :- prev(T, U), prev(U, V), class(V, preposition).
% 44 of 84 in training: "[first] nine months", "[the] nine months"
learned(T, within('DURATION'), 0.524, 0.76) :- next(T, U), next(U, V), word(V, months).
% 42 of 750 in training: "a [few] days", "in [more] than"
learned(T, within('DURATION'), 0.056, 0.83) :- class(T, quantifier).
% 132 of 1058 in training: "For the [nine]", "for an [hr]"
learned(T, within('DURATION'), 0.125, 0.49) :- prev(T, U), prev(U, V), word(V, for).
% 79 of 228 in training: "two [years]", "within [a]"
learned(T, within('DURATION'), 0.346, 0.92) :- prev(T, U), word(U, V),
    memberchk(V, [two, within]).
% 18 of 278 in training: "in [half] a", "year [term] ."
learned(T, within('DURATION'), 0.065, 0.68) :- class(T, period).
% 48 of 157 in training: "over the [next]", "within one [business]"
learned(T, within('DURATION'), 0.306, 1.23) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [over, within]).
% 82 of 477 in training: "five [months] each", "nine [months] ,"
learned(T, within('DURATION'), 0.172, 0.84) :- word(T, U), memberchk(U, [an, months]).
% 156 of 1850 in training: "for [up]", "within [18]"
learned(T, within('DURATION'), 0.084, 0.36) :- prev(T, U), suffix(U, V),
    memberchk(V, [in, or]).
% 466 of 3687 in training: "[Three] days", "with [40] seconds"
learned(T, within('DURATION'), 0.126, 0.15) :- class(T, time_phrase_first).
% 18 of 258 in training: "[a] moment", "[year] term"
learned(T, within('DURATION'), 0.07, 0.71) :- next(T, U), class(U, period).
% 212 of 828 in training: "The [five] -", "for [six] months"
learned(T, within('DURATION'), 0.256, 0.35) :- class(T, number_word).
% 82 of 145 in training: "five [years] .", "two [years] ago"
learned(T, within('DURATION'), 0.566, 0.56) :- form(T, years).
% 20 of 38 in training: "[first] nine"
learned(T, within('DURATION'), 0.526, 0.98) :- next(T, U), word(U, nine).
% 812 of 6937 in training: "[fiscal] year", "[next] 24"
learned(T, within('DURATION'), 0.117, 0.07) :- next(T, U), class(U, time_phrase).
% 454 of 9213 in training: "for [72] hours", "to [three] weeks"
learned(T, within('DURATION'), 0.049, 0.12) :- class(T, amount_rest).
% 13 of 22 in training: "'s [decades] -", "a [decade] ."
learned(T, within('DURATION'), 0.591, 1.1) :- prefix(T, deca).
% 72 of 131 in training: "- [year]", "one [day]"
learned(T, within('DURATION'), 0.55, 0.51) :- class(T, plain_unit), prev(T, U),
    class(U, amount_rest).
% 52 of 64 in training: "half [years]", "three [years]"
learned(T, within('DURATION'), 0.812, 0.65) :- class(T, time_phrase_last), form(T, years),
    \+ (prev(T, U), class(U, time_phrase_first)).
% 18 of 2752 in training: "[the] following", "[year] ending"
learned(T, within('DURATION'), 0.007, 0.53) :- next(T, U), suffix(U, ng).
% 8 of 11 in training: "spent a [couple]", "spent the [whole]"
learned(T, within('DURATION'), 0.727, 1.18) :- prev(T, U), prev(U, V), word(V, spent).
% 92 of 123 in training: "[10] min", "[twenty] minutes"
learned(T, within('DURATION'), 0.748, 0.52) :- next(T, U), class(U, short_unit),
    class(U, time_phrase_last).
% 97 of 203 in training: "- [minute] call", "an [hr]"
learned(T, within('DURATION'), 0.478, 0.63) :- class(T, short_unit), shape(T, x),
    \+ class(T, time_phrase_first).
% 97 of 223 in training: "[-] minute", "[an] hr"
learned(T, within('DURATION'), 0.435, 0.55) :- next(T, U), class(U, short_unit).
% 20 of 35 in training: "within [a]"
learned(T, within('DURATION'), 0.571, 1.16) :- prev(T, U), suffix(U, hin).
% 13 of 218 in training: "'s [decades] -", "a [decade] ."
learned(T, within('DURATION'), 0.06, 0.7) :- prefix(T, dec).
% 77 of 166 in training: "[the] last 4", "[the] past three"
learned(T, within('DURATION'), 0.464, 0.37) :- class(T, time_phrase), next(T, U),
    class(U, usually_lower_case), next(U, V), class(V, numeral).
% 104 of 1186 in training: "3 [days]", "5 [1]"
learned(T, within('DURATION'), 0.088, 0.29) :- prev(T, U), class(U, day_number).
% 142 of 4272 in training: "three [months] to", "two [months] the"
learned(T, within('DURATION'), 0.033, 0.33) :- prefix(T, m).
% 104 of 1202 in training: "about [5] 1", "in [3] days"
learned(T, within('DURATION'), 0.087, 0.25) :- class(T, day_number).
% 19 of 28 in training: "[an] hour"
learned(T, within('DURATION'), 0.679, 0.5) :- next(T, U), word(U, hour).
% 35 of 196 in training: "[16] - hour", "[of] an hour"
learned(T, within('DURATION'), 0.179, 0.32) :- next(T, U), next(U, V), class(V, short_unit).
% 210 of 824 in training: "five [-]", "six [months]"
learned(T, within('DURATION'), 0.255, 0.17) :- prev(T, U), class(U, number_word).
% 92 of 124 in training: "10 [min]", "twenty [minutes] over"
learned(T, within('DURATION'), 0.742, 0.24) :- class(T, short_unit), class(T, time_phrase_last).
% 57 of 109 in training: "first [nine]", "least [72]"
learned(T, within('DURATION'), 0.523, 0.3) :- class(T, numeral), prev(T, U), suffix(U, st).
% 457 of 3646 in training: "one [day]", "two [-]"
learned(T, within('DURATION'), 0.125, 0.05) :- prev(T, U), class(U, time_phrase_first).
% 11 of 184 in training: "a [decade] after", "the [decade] ."
learned(T, within('DURATION'), 0.06, 0.45) :- prefix(T, dec), \+ class(T, time_phrase_first).
% 133 of 1627 in training: "last [6] months", "past [20] years"
learned(T, within('DURATION'), 0.082, 0.13) :- shape(T, U), memberchk(U, [d, dd]).
% 133 of 1611 in training: "20 [years]", "6 [months]"
learned(T, within('DURATION'), 0.083, 0.13) :- prev(T, U), shape(U, V),
    memberchk(V, [d, dd]).
% 23 of 1047 in training: "[more] than"
learned(T, within('DURATION'), 0.022, 0.22) :- next(T, U), class(U, approximator).
% 90 of 338 in training: "[a] year and", "[additional] year with"
learned(T, within('DURATION'), 0.266, 0.11) :- next(T, U), class(U, plain_unit), next(U, V),
    shape(V, x).
% 76 of 2411 in training: "for [a] while", "in [a] decade"
learned(T, within('DURATION'), 0.032, 0.15) :- word(T, U), memberchk(U, [a, hour]).
% 89 of 2662 in training: "half [a] century", "the [past] two"
learned(T, within('DURATION'), 0.033, 0.14) :- form(T, U), memberchk(U, [a, an, past]).
% 20 of 212 in training: "[first] nine"
learned(T, within('DURATION'), 0.094, 0.25) :- next(T, U), suffix(U, ine).
% 15 of 390 in training: "[Three] days later", "[fifteen] minutes early"
learned(T, within('DURATION'), 0.038, 0.16) :- next(T, U), next(U, V), class(V, part).
% 480 of 3687 in training: "40 [seconds] left", "a [week] that"
learned(T, within('DURATION'), 0.13, 0.03) :- class(T, time_phrase_last).
% 53 of 84 in training: "[3] days", "[few] days"
learned(T, within('DURATION'), 0.631, 0.11) :- next(T, U), word(U, days).
% 63 of 224 in training: "the first [nine]", "the last [five]"
learned(T, within('DURATION'), 0.281, 0.06) :- class(T, numeral), prev(T, U), prev(U, V),
    class(V, determiner).
% 6 of 9 in training: "10 [min]", "20 [min] come"
learned(T, within('DURATION'), 0.667, 0.24) :- word(T, min).
% 58 of 832 in training: "next four [years]", "this century [,]"
learned(T, within('DURATION'), 0.07, 0.03) :- prev(T, U), prev(U, V), class(V, relative).

%% Rules for opens('SET')

% 32 of 70 in training: "Party [daily] Granma", "a [quarterly] offsite"
learned(T, opens('SET'), 0.457, 1.24) :- class(T, frequency).
% 32 of 65 in training: "Party [daily] Granma", "a [quarterly] offsite"
learned(T, opens('SET'), 0.492, 0.61) :- class(T, frequency), shape(T, x).
% 14 of 768 in training: "on [Tuesdays]", "on [weekday]"
learned(T, opens('SET'), 0.018, 1.03) :- prev(T, U), word(U, on).
% 11 of 16 in training: "cream [twice] daily", "mirrored [once] a"
learned(T, opens('SET'), 0.688, 1.21) :- class(T, time_phrase), suffix(T, ce).
% 69 of 141 in training: "comes [every] 30", "held [every] September"
learned(T, opens('SET'), 0.489, 0.57) :- class(T, each), shape(T, x).
% 70 of 158 in training: "episode [every] tues", "held [every] September"
learned(T, opens('SET'), 0.443, 0.54) :- class(T, each).
% 68 of 75 in training: "[Every] Saturday", "[every] couple"
learned(T, opens('SET'), 0.907, 0.08) :- class(T, each), next(T, U), class(U, time_phrase).

%% Rules for closes('SET')

% 35 of 70 in training: "Party [daily] Granma", "a [weekly] review"
learned(T, closes('SET'), 0.5, 1.1) :- class(T, frequency).
% 15 of 16 in training: "and [Saturdays] .", "works [weekends] at"
learned(T, closes('SET'), 0.938, 3.17) :- class(T, recurring_day).
% 126 of 2125 in training: "a [week] .", "held [annually] since"
learned(T, closes('SET'), 0.059, 0.68) :- class(T, time_word), shape(T, x).
% 35 of 65 in training: "Party [daily] Granma", "a [weekly] review"
learned(T, closes('SET'), 0.538, 0.93) :- class(T, frequency), shape(T, x).
% 23 of 2383 in training: "a [daily]", "a [day]"
learned(T, closes('SET'), 0.01, 1.04) :- prev(T, U), word(U, a).
% 87 of 5236 in training: "[quarter] .", "[year] ."
learned(T, closes('SET'), 0.017, 0.16) :- next(T, U), shape(U, '.').
% 42 of 46 in training: "each [winter]", "every [summer]"
learned(T, closes('SET'), 0.913, 0.73) :- class(T, time_word), prev(T, U), class(U, each),
    \+ class(T, modifier).
% 23 of 87 in training: "a [daily]", "a [day]"
learned(T, closes('SET'), 0.264, 0.3) :- class(T, time_phrase_last), prev(T, U), word(U, a).
% 11 of 13 in training: "and [Saturdays] .", "on [Tuesdays] and"
learned(T, closes('SET'), 0.846, 0.57) :- suffix(T, days).
% 31 of 31 in training: "every 8 [hours]", "per calendar [month]"
learned(T, closes('SET'), 1.0, 0.1) :- class(T, time_word), prev(T, U), prev(U, V),
    class(V, each).
% 20 of 882 in training: "every [month] .", "every [morning] ."
learned(T, closes('SET'), 0.023, 0.05) :- prefix(T, mo).
% 16 of 103 in training: "a [day] .", "every [day] this"
learned(T, closes('SET'), 0.155, 0.03) :- word(T, day).

%% Rules for within('SET')

% 300 of 7091 in training: "every [quarter] .", "held [every] September"
learned(T, within('SET'), 0.042, 0.3) :- class(T, time_phrase).
% 253 of 4230 in training: "flashes [every] 15", "members [every] quarter"
learned(T, within('SET'), 0.06, 0.32) :- class(T, time_phrase), shape(T, x).
% 73 of 75 in training: "[every] 30", "[every] couple"
learned(T, within('SET'), 0.973, 1.59) :- class(T, each), next(T, U), class(U, time_phrase).
% 35 of 70 in training: "Party [daily] Granma", "a [weekly] review"
learned(T, within('SET'), 0.5, 0.97) :- class(T, frequency).
% 75 of 158 in training: "every [September]", "every [yr]"
learned(T, within('SET'), 0.475, 1.61) :- prev(T, U), class(U, each).
% 72 of 72 in training: "[every] 30", "[every] couple"
learned(T, within('SET'), 1.0, 1.35) :- class(T, each), shape(T, x), next(T, U),
    class(U, time_phrase).
% 37 of 3151 in training: "on [weekday]", "on [weekdays]"
learned(T, within('SET'), 0.012, 0.67) :- prev(T, U), word(U, V), memberchk(V, [a, on]).
% 84 of 6573 in training: "[every] second day", "[the] first Monday"
learned(T, within('SET'), 0.013, 0.38) :- next(T, U), next(U, V), class(V, time_phrase).
% 15 of 16 in training: "and [Saturdays] .", "works [weekends] at"
learned(T, within('SET'), 0.938, 2.69) :- class(T, recurring_day).
% 59 of 75 in training: "every [15]", "every [tues]"
learned(T, within('SET'), 0.787, 1.07) :- prev(T, U), word(U, every).
% 75 of 158 in training: "held [every] September", "this [every] yr"
learned(T, within('SET'), 0.475, 1.62) :- class(T, each).
% 72 of 72 in training: "every [30]", "every [couple]"
learned(T, within('SET'), 1.0, 0.95) :- class(T, time_phrase), prev(T, U), class(U, each),
    shape(U, x).
% 73 of 75 in training: "every [30]", "every [couple]"
learned(T, within('SET'), 0.973, 1.26) :- class(T, time_phrase), prev(T, U), class(U, each).
% 67 of 3770 in training: "[every] second day", "[the] first Monday"
learned(T, within('SET'), 0.018, 0.55) :- next(T, U), next(U, V), class(V, time_word).
% 11 of 16 in training: "cream [twice] daily", "mirrored [once] a"
learned(T, within('SET'), 0.688, 0.99) :- class(T, time_phrase), suffix(T, ce).
% 31 of 977 in training: "every [Friday] night", "every [Thanksgiving] ."
learned(T, within('SET'), 0.032, 0.66) :- class(T, time_name), shape(T, 'Xx').
% 14 of 1036 in training: "once [a]", "twice [a]"
learned(T, within('SET'), 0.014, 0.83) :- prev(T, U), suffix(U, ce).
% 59 of 154 in training: "every [15]", "every [tues]"
learned(T, within('SET'), 0.383, 0.85) :- prev(T, U), suffix(U, ery).
% 161 of 4091 in training: "each [October] .", "second [year] ."
learned(T, within('SET'), 0.039, 0.12) :- class(T, time_word).
% 66 of 113 in training: "episode [every] tues", "of [every] month"
learned(T, within('SET'), 0.584, 0.44) :- word(T, U), memberchk(U, [every, once]).
% 12 of 2263 in training: "[once] a"
learned(T, within('SET'), 0.005, 0.59) :- next(T, U), word(U, a).
% 66 of 67 in training: "[Every] Saturday", "held [every] September"
learned(T, within('SET'), 0.985, 1.06) :- class(T, each), class(T, time_phrase_first).
% 62 of 3416 in training: "[once] a day", "[twice] a year"
learned(T, within('SET'), 0.018, 0.31) :- next(T, U), next(U, V), class(V, time_phrase_last).
% 23 of 87 in training: "a [daily]", "a [day]"
learned(T, within('SET'), 0.264, 0.43) :- class(T, time_phrase_last), prev(T, U), word(U, a).
% 65 of 65 in training: "episode [every] tues", "held [every] September"
learned(T, within('SET'), 1.0, 0.84) :- class(T, each), class(T, time_phrase_first), shape(T, x).
% 87 of 5236 in training: "[quarter] .", "[year] ."
learned(T, within('SET'), 0.017, 0.21) :- next(T, U), shape(U, '.').
% 32 of 74 in training: "every 8 [hours]", "every 90 [minutes]"
learned(T, within('SET'), 0.432, 0.48) :- prev(T, U), prev(U, V), word(V, every).
% 25 of 500 in training: "[90] minutes", "[ten] years"
learned(T, within('SET'), 0.05, 0.53) :- next(T, U), class(U, plural_unit).
% 4 of 33 in training: "six [times] a", "three [times] a"
learned(T, within('SET'), 0.121, 0.66) :- word(T, times).
% 33 of 152 in training: "every 8 [hours]", "per calendar [month]"
learned(T, within('SET'), 0.217, 0.27) :- prev(T, U), prev(U, V), class(V, each).
% 58 of 68 in training: "comes [every] 15", "episode [every] tues"
learned(T, within('SET'), 0.853, 0.59) :- form(T, every).
% 33 of 54 in training: "every 8 [hours]", "per calendar [month]"
learned(T, within('SET'), 0.611, 0.16) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, each).
% 11 of 13 in training: "and [Saturdays] .", "on [Tuesdays] and"
learned(T, within('SET'), 0.846, 0.5) :- suffix(T, days).
% 33 of 50 in training: "every 8 [hours]", "per calendar [month]"
learned(T, within('SET'), 0.66, 0.11) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, each), \+ class(T, time_phrase_first).
% 77 of 5235 in training: "[each] October .", "[most] mornings ."
learned(T, within('SET'), 0.015, 0.04) :- next(T, U), next(U, V), shape(V, '.').
% 8 of 553 in training: "Friday [night]", "Monday [of]"
learned(T, within('SET'), 0.014, 0.17) :- prev(T, U), class(U, weekday).
% 59 of 154 in training: "comes [every] 15", "episode [every] tues"
learned(T, within('SET'), 0.383, 0.13) :- suffix(T, ery).
% 59 of 103 in training: "comes [every] 15", "episode [every] tues"
learned(T, within('SET'), 0.573, 0.04) :- prefix(T, ever).
% 15 of 232 in training: "four [days] a", "on [Tuesdays] and"
learned(T, within('SET'), 0.065, 0.02) :- suffix(T, ys).

%% Rules for opens('TIME')

% 84 of 600 in training: "at [5]", "at [8:20am]"
learned(T, opens('TIME'), 0.14, 1.27) :- prev(T, U), word(U, at).
% 55 of 154 in training: "[Friday] night", "[Monday] morning"
learned(T, opens('TIME'), 0.357, 0.96) :- next(T, U), class(U, day_part).
% 54 of 1202 in training: "after [2] a.m", "blocked [2] -"
learned(T, opens('TIME'), 0.045, 0.56) :- class(T, day_number).
% 42 of 480 in training: "after [2] a.m", "between [1] and"
learned(T, opens('TIME'), 0.087, 0.61) :- shape(T, d).
% 50 of 77 in training: "[2:00] PM", "[9:30] a.m."
learned(T, opens('TIME'), 0.649, 1.09) :- next(T, U), class(U, meridiem).
% 93 of 117 in training: "about [1:15] ?", "its [4:20] somewhere"
learned(T, opens('TIME'), 0.795, 0.86) :- class(T, clock).
% 254 of 3687 in training: ": [Monday] ,", "by [11ish]"
learned(T, opens('TIME'), 0.069, 0.17) :- class(T, time_phrase_first).
% 15 of 430 in training: "landfall [late] Wednesday", "or [late] Tuesday"
learned(T, opens('TIME'), 0.035, 0.56) :- class(T, part).
% 14 of 119 in training: "landfall [late] Wednesday", "or [late] Tuesday"
learned(T, opens('TIME'), 0.118, 0.58) :- class(T, part), class(T, time_phrase_first).
% 162 of 1438 in training: "at [4:18] PM", "thru [fri] nite"
learned(T, opens('TIME'), 0.113, 0.13) :- class(T, time_word),
    \+ (prev(T, U), class(U, time_related)), \+ (next(T, V), class(V, modifier)).
% 59 of 147 in training: "before [10:30] am", "its [4:20] somewhere"
learned(T, opens('TIME'), 0.401, 0.77) :- symbols(T, :).
% 32 of 34 in training: "at [02:00] .", "starts [16:00] CET"
learned(T, opens('TIME'), 0.941, 1.09) :- shape(T, 'dd:dd').
% 169 of 1797 in training: "since [yesterday]", "to [330pm]"
learned(T, opens('TIME'), 0.094, 0.11) :- class(T, time_word),
    \+ (prev(T, U), class(U, time_related)).
% 22 of 63 in training: "for [8am] on", "to [2am] on"
learned(T, opens('TIME'), 0.349, 1.12) :- shape(T, dx).
% 31 of 32 in training: "AT [8PM] STAY", "is [10pm] to"
learned(T, opens('TIME'), 0.969, 0.75) :- class(T, time_phrase_first), suffix(T, m).
% 160 of 3693 in training: "cya [2morrow] nite", "say [9ish] ?"
learned(T, opens('TIME'), 0.043, 0.09) :- flag(T, has_digit).
% 161 of 1431 in training: "Does [tomorrow] morning", "thru [fri] nite"
learned(T, opens('TIME'), 0.113, 0.09) :- class(T, time_word),
    \+ (prev(T, U), class(U, time_related)), \+ (next(T, V), class(V, modifier)),
    \+ (next(T, W), class(W, time_phrase_first)).
% 157 of 6580 in training: "at [21:00]", "for [7.45pm]"
learned(T, opens('TIME'), 0.024, 0.11) :- prev(T, U), class(U, preposition).
% 11 of 60 in training: "- [5] 🛒", "after [5] PM"
learned(T, opens('TIME'), 0.183, 0.69) :- letterless(T, '5').
% 168 of 1782 in training: "at [4:18] PM", "by [11ish]"
learned(T, opens('TIME'), 0.094, 0.07) :- class(T, time_word),
    \+ (prev(T, U), class(U, time_related)), \+ (next(T, V), class(V, time_phrase_first)).
% 11 of 114 in training: "[2024-05-06] 12:00:03", "[Sat] 8.30am"
learned(T, opens('TIME'), 0.096, 0.45) :- next(T, U), class(U, clock).
% 17 of 175 in training: "food [2nite]", "meeting [yesterday] morning"
learned(T, opens('TIME'), 0.097, 0.23) :- class(T, relative_day).
% 59 of 67 in training: "before [10:30] am", "its [4:20] somewhere"
learned(T, opens('TIME'), 0.881, 0.26) :- class(T, clock), symbols(T, :).
% 27 of 2752 in training: "[Friday] morning", "[Thursday] morning"
learned(T, opens('TIME'), 0.01, 0.18) :- next(T, U), suffix(U, ng).
% 37 of 404 in training: "b4 [midnight]", "– [6pm] ,"
learned(T, opens('TIME'), 0.092, 0.17) :- suffix(T, U), memberchk(U, [ht, pm]).
% 7 of 20 in training: "Hanukkah [tonight] .", "game [tonight] ?"
learned(T, opens('TIME'), 0.35, 0.03) :- prefix(T, ton).

%% Rules for closes('TIME')

% 83 of 143 in training: "Wednesday [night] .", "tomorrow [morning] suit"
learned(T, closes('TIME'), 0.58, 1.04) :- class(T, day_part), shape(T, x).
% 86 of 155 in training: "Wednesday [night] .", "tomorrow [morning] suit"
learned(T, closes('TIME'), 0.555, 0.92) :- class(T, day_part).
% 74 of 85 in training: "about [1:15] ?", "or [7:30]"
learned(T, closes('TIME'), 0.871, 1.67) :- class(T, clock), class(T, time_phrase_last).
% 54 of 65 in training: "fri [nite] we", "this [morning] ."
learned(T, closes('TIME'), 0.831, 1.11) :- class(T, day_part), prev(T, U), shape(U, x),
    \+ (next(T, V), class(V, time_related)).
% 9 of 46 in training: "[7] ?", "[aft] ?"
learned(T, closes('TIME'), 0.196, 2.12) :- next(T, U), shape(U, ?).
% 40 of 77 in training: "3 [pm] ?", "6:45 [a.m.] with"
learned(T, closes('TIME'), 0.519, 0.92) :- class(T, meridiem).
% 9 of 10 in training: "later [tonight] drop", "nine [tonight] ."
learned(T, closes('TIME'), 0.9, 0.95) :- word(T, tonight).
% 44 of 291 in training: "PM [ET] .", "a.m. [Monday] ."
learned(T, closes('TIME'), 0.151, 0.53) :- class(T, time_related), prev(T, U),
    class(U, time_word), next(T, V), shape(V, '.').
% 76 of 117 in training: "about [1:15] ?", "at [6am] to"
learned(T, closes('TIME'), 0.65, 1.01) :- class(T, clock).
% 21 of 853 in training: "past [four]", "this [morning]"
learned(T, closes('TIME'), 0.025, 0.68) :- prev(T, U), class(U, relative).
% 10 of 20 in training: "later [tonight] drop", "nine [tonight] ."
learned(T, closes('TIME'), 0.5, 1.78) :- prefix(T, ton).
% 7 of 828 in training: "at [eight] ,", "to [six] from"
learned(T, closes('TIME'), 0.008, 0.69) :- class(T, number_word).
% 17 of 480 in training: "blocked [2] -", "to [5] is"
learned(T, closes('TIME'), 0.035, 0.51) :- shape(T, d).
% 13 of 518 in training: "by [10]", "by [lunchtime]"
learned(T, closes('TIME'), 0.025, 0.53) :- prev(T, U), word(U, by).
% 33 of 853 in training: "from [9:00] .", "to [1400]"
learned(T, closes('TIME'), 0.039, 0.49) :- suffix(T, '0').
% 38 of 380 in training: "Wednesday [night] .", "at [night] ."
learned(T, closes('TIME'), 0.1, 0.15) :- suffix(T, ht).
% 19 of 22 in training: "at [daybreak]", "by [eod]"
learned(T, closes('TIME'), 0.864, 0.8) :- class(T, day_part), prev(T, U), class(U, preposition).
% 11 of 12 in training: "Tuesday [afternoon]", "yesterday [afternoon] ."
learned(T, closes('TIME'), 0.917, 0.35) :- word(T, afternoon).
% 53 of 147 in training: "[TUESDAY]", "[p.m.]"
learned(T, closes('TIME'), 0.361, 0.06) :- class(T, time_related), ends_sentence(T).
% 23 of 35 in training: "Friday [morning] ,", "this [morning] running"
learned(T, closes('TIME'), 0.657, 0.07) :- form(T, morning).
% 54 of 5701 in training: "[TUESDAY]", "[p.m.]"
learned(T, closes('TIME'), 0.009, 0.02) :- ends_sentence(T).
% 16 of 1903 in training: "[AM] and", "[morning] and"
learned(T, closes('TIME'), 0.008, 0.02) :- next(T, U), word(U, and).

%% Rules for within('TIME')

% 96 of 155 in training: "TUESDAY [NIGHT] .", "than [COB] Friday"
learned(T, within('TIME'), 0.619, 1.63) :- class(T, day_part).
% 85 of 600 in training: "at [5:45]", "at [8:20am]"
learned(T, within('TIME'), 0.142, 1.55) :- prev(T, U), word(U, at).
% 16 of 828 in training: "at [nine] tonight", "past [two] in"
learned(T, within('TIME'), 0.019, 1.39) :- class(T, number_word).
% 65 of 82 in training: "til [noon]", "tomorrow [morning]"
learned(T, within('TIME'), 0.793, 1.74) :- class(T, day_part), prev(T, U), shape(U, x).
% 20 of 23 in training: "PM [PT] /", "a.m. [PT] Jan."
learned(T, within('TIME'), 0.87, 1.58) :- class(T, zone).
% 54 of 77 in training: "9:30 [a.m.] Monday", "9:42 [AM]"
learned(T, within('TIME'), 0.701, 1.27) :- class(T, meridiem).
% 109 of 117 in training: "2024 [9:42] AM", "at [6am] to"
learned(T, within('TIME'), 0.932, 1.89) :- class(T, clock).
% 10 of 12 in training: "afternoon [yesterday]", "morning [of]"
learned(T, within('TIME'), 0.833, 2.08) :- class(T, time_phrase), prev(T, U), class(U, day_part).
% 199 of 3693 in training: "2024 [9:42] AM", "since [11:30pm] any"
learned(T, within('TIME'), 0.054, 0.28) :- flag(T, has_digit).
% 40 of 49 in training: "[morning] ."
learned(T, within('TIME'), 0.816, 0.77) :- class(T, day_part), next(T, U), shape(U, '.').
% 38 of 45 in training: "[morning] ."
learned(T, within('TIME'), 0.844, 0.94) :- class(T, day_part), shape(T, x), next(T, U),
    shape(U, '.').
% 24 of 88 in training: "[AM] and 12", "[Tue] April 9"
learned(T, within('TIME'), 0.273, 1.07) :- class(T, time_word), next(T, U), next(U, V),
    class(V, numeral).
% 10 of 20 in training: "later [tonight] drop", "nine [tonight] ."
learned(T, within('TIME'), 0.5, 1.16) :- prefix(T, ton).
% 98 of 101 in training: "at [4:18]", "its [4:20]"
learned(T, within('TIME'), 0.97, 1.09) :- class(T, clock), \+ (prev(T, U), class(U, modifier)).
% 8 of 220 in training: "hour [and]", "min [ago]"
learned(T, within('TIME'), 0.036, 1.21) :- prev(T, U), class(U, short_unit).
% 33 of 49 in training: "[-] morning .", "[yesterday] afternoon ."
learned(T, within('TIME'), 0.673, 0.45) :- next(T, U), class(U, day_part), next(U, V),
    shape(V, '.').
% 64 of 2203 in training: "[late] Tuesday", "[of] Tuesday"
learned(T, within('TIME'), 0.029, 0.24) :- next(T, U), class(U, time_name).
% 10 of 981 in training: "ten [minutes]", "ten [to]"
learned(T, within('TIME'), 0.01, 0.74) :- prev(T, U), suffix(U, en).
% 67 of 147 in training: "Fri [4:30p]", "or [7:30]"
learned(T, within('TIME'), 0.456, 1.51) :- symbols(T, :).
% 10 of 23 in training: "afternoon [yesterday]", "morning [of]"
learned(T, within('TIME'), 0.435, 1.17) :- class(T, time_related), prev(T, U), class(U, day_part).
% 133 of 6573 in training: "[Apr] 24 10:00", "[an] hour and"
learned(T, within('TIME'), 0.02, 0.12) :- next(T, U), next(U, V), class(V, time_phrase).
% 35 of 4132 in training: "[hour] and ten", "[ten] to six"
learned(T, within('TIME'), 0.008, 0.46) :- next(T, U), next(U, V), class(V, numeral).
% 19 of 20 in training: "[EDT] ,", "[EST] ."
learned(T, within('TIME'), 0.95, 1.03) :- class(T, zone),
    \+ (next(T, U), class(U, time_phrase_last)).
% 32 of 1156 in training: "OUT [LAST] NIGHT", "by [tonight] ."
learned(T, within('TIME'), 0.028, 0.57) :- prefix(T, U), memberchk(U, [la, to]).
% 10 of 147 in training: "afternoon [yesterday]", "morning [of]"
learned(T, within('TIME'), 0.068, 1.11) :- prev(T, U), class(U, day_part).
% 9 of 226 in training: "released [hours] later", "ten [minutes] later"
learned(T, within('TIME'), 0.04, 0.85) :- class(T, short_unit).
% 23 of 175 in training: "7.45pm [tonight] .", "cya [2morrow] nite"
learned(T, within('TIME'), 0.131, 0.71) :- class(T, relative_day).
% 18 of 19 in training: "LAST [NIGHT]", "this [morning]"
learned(T, within('TIME'), 0.947, 0.93) :- class(T, day_part), prev(T, U), class(U, relative).
% 18 of 799 in training: "ETA by [lunchtime]", "UNTIL 6 [AM]"
learned(T, within('TIME'), 0.023, 0.38) :- prev(T, U), prev(U, V), shape(V, 'XX').
% 37 of 45 in training: "[morning] ."
learned(T, within('TIME'), 0.822, 0.46) :- class(T, day_part), next(T, U), shape(U, '.'),
    \+ class(T, time_phrase_first).
% 56 of 79 in training: "2:00 [PM] PT", "at [6am] to"
learned(T, within('TIME'), 0.709, 0.68) :- class(T, time_word), suffix(T, m).
% 9 of 10 in training: "later [tonight] drop", "nine [tonight] ."
learned(T, within('TIME'), 0.9, 0.48) :- word(T, tonight).
% 10 of 116 in training: "landfall [late] Wednesday", "you [later] this"
learned(T, within('TIME'), 0.086, 0.42) :- prefix(T, lat).
% 66 of 71 in training: "10 [p.m.]", "5 [p.m.]"
learned(T, within('TIME'), 0.93, 0.43) :- shape(T, U), memberchk(U, ['dd:dd', 'x.x.']).
% 45 of 594 in training: "at 4:18 [PM]", "at 7:30 [p.m.]"
learned(T, within('TIME'), 0.076, 0.31) :- prev(T, U), prev(U, V), word(V, at).
% 12 of 95 in training: "hour [and] ten", "night [of] 14"
learned(T, within('TIME'), 0.126, 0.45) :- prev(T, U), class(U, time_word), next(T, V),
    class(V, amount).
% 31 of 800 in training: ", [March] 11", "p.m. [ET] Friday"
learned(T, within('TIME'), 0.039, 0.18) :- class(T, ambiguous).
% 24 of 1169 in training: "[AoE] on 1", "[PT] Jan. 14"
learned(T, within('TIME'), 0.021, 0.36) :- next(T, U), next(U, V), class(V, day_number).
% 56 of 1496 in training: "2:00 [PM] PT", "at [6am] to"
learned(T, within('TIME'), 0.037, 0.38) :- suffix(T, m).
% 20 of 430 in training: "or [early] Thursday", "say [half] past"
learned(T, within('TIME'), 0.047, 0.19) :- class(T, part).
% 53 of 147 in training: "[TUESDAY]", "[p.m.]"
learned(T, within('TIME'), 0.361, 0.12) :- class(T, time_related), ends_sentence(T).
% 38 of 38 in training: "AT [8PM] STAY", "is [10pm] to"
learned(T, within('TIME'), 1.0, 0.53) :- class(T, clock), suffix(T, m).
% 75 of 2990 in training: "6:00 a.m. [PT]", "Monday , [March]"
learned(T, within('TIME'), 0.025, 0.1) :- prev(T, U), prev(U, V), class(V, time_word).
% 50 of 104 in training: "[1400]", "[TUESDAY]"
learned(T, within('TIME'), 0.481, 0.14) :- class(T, time_phrase), ends_sentence(T).
% 39 of 312 in training: "slow Mon [AM]", "was released [hours]"
learned(T, within('TIME'), 0.125, 0.12) :- class(T, time_word), class(T, usually_lower_case),
    prev(T, U), prev(U, V), class(V, usually_lower_case), \+ class(T, time_phrase_last).
% 54 of 5701 in training: "[TUESDAY]", "[p.m.]"
learned(T, within('TIME'), 0.009, 0.05) :- ends_sentence(T).
% 23 of 24 in training: "AT [8PM] STAY", "is [10pm] to"
learned(T, within('TIME'), 0.958, 0.25) :- suffix(T, pm).
% 35 of 4349 in training: "[hour] and ten", "[ten] to six"
learned(T, within('TIME'), 0.008, 0.03) :- next(T, U), next(U, V), class(V, amount).
% 6 of 41 in training: "q&a [later] tonight", "you [later] this"
learned(T, within('TIME'), 0.146, 0.03) :- form(T, later).

%% Rules for opens

% 2899 of 3687 in training: "On [Friday] ,", "on [Christmas] Eve"
learned(T, opens, 0.786, 0.82) :- class(T, time_phrase_first).
% 1331 of 6561 in training: "for [the]", "on [the]"
learned(T, opens, 0.203, 0.5) :- prev(T, U), class(U, preposition), \+ class(U, time_phrase).
% 1333 of 6580 in training: "for [the]", "on [the]"
learned(T, opens, 0.203, 0.45) :- prev(T, U), class(U, preposition).
% 1825 of 2109 in training: "in [the] past", "on [Earth] Day"
learned(T, opens, 0.865, 0.5) :- class(T, time_phrase_first), \+ class(T, time_phrase_last).
% 923 of 1043 in training: "be [Fri] 28th", "said [Friday] 's"
learned(T, opens, 0.885, 0.49) :- class(T, time_phrase_first), flag(T, initial_cap).
% 131 of 150 in training: "1985 and [1987]", "nights in [Sept]"
learned(T, opens, 0.873, 1.18) :- class(T, time_name), prev(T, U), prev(U, V),
    class(V, time_phrase_last).
% 2398 of 2929 in training: "for [the]", "in [1919]"
learned(T, opens, 0.819, 0.25) :- class(T, time_phrase_first), prev(T, U), shape(U, x).
% 38 of 806 in training: "out [last]", "throughout [the]"
learned(T, opens, 0.047, 1.51) :- prev(T, U), suffix(U, ut).
% 117 of 605 in training: "by [10]", "until [this]"
learned(T, opens, 0.193, 1.39) :- prev(T, U), word(U, V), memberchk(V, [by, until]).
% 95 of 140 in training: "are [now] beginning", "between [now] and"
learned(T, opens, 0.679, 0.79) :- class(T, time_adverb).
% 118 of 243 in training: "`` [now] that", "mother [now] wants"
learned(T, opens, 0.486, 0.58) :- class(T, vague_time).
% 152 of 175 in training: "exam [tmrw] and", "in [today] 's"
learned(T, opens, 0.869, 0.88) :- class(T, relative_day).
% 676 of 709 in training: "in [1990]", "in [November]"
learned(T, opens, 0.953, 0.49) :- class(T, time_word), prev(T, U), class(U, preposition).
% 254 of 4434 in training: "charged [last]", "until [next]"
learned(T, opens, 0.057, 0.57) :- prev(T, U), suffix(U, V), memberchk(V, [ed, il]).
% 28 of 385 in training: ", [daily] Gramma", "great [day] for"
learned(T, opens, 0.073, 0.86) :- prefix(T, da).
% 25 of 37 in training: "2022 - [23]", "AM and [12]"
learned(T, opens, 0.676, 1.28) :- class(T, day_number), prev(T, U), prev(U, V),
    class(V, time_phrase_last).
% 1896 of 2226 in training: "[Labor] Day", "[Oct.] 13"
learned(T, opens, 0.852, 0.17) :- class(T, time_phrase_first), next(T, U), class(U, time_related).
% 16 of 67 in training: "[03] /", "[3] /"
learned(T, opens, 0.239, 0.64) :- next(T, U), shape(U, /).
% 265 of 768 in training: "On [Friday]", "on [the]"
learned(T, opens, 0.345, 0.52) :- prev(T, U), word(U, on).
% 739 of 914 in training: "in [early] 1915", "interest [every] quarter"
learned(T, opens, 0.809, 0.36) :- class(T, time_phrase_first), suffix(T, y).
% 35 of 74 in training: "; [currently] it", "for [five] years"
learned(T, opens, 0.473, 0.8) :- form(T, U), memberchk(U, [currently, five]).
% 14 of 14 in training: "On [3/4/21] 10:02", "updated [2022/06/30]"
learned(T, opens, 1.0, 1.35) :- class(T, numeric_date).
% 152 of 286 in training: "in [1961] when", "in [1988] ."
learned(T, opens, 0.531, 0.3) :- prefix(T, U), memberchk(U, ['19', tm]).
% 14 of 42 in training: "during [the]"
learned(T, opens, 0.333, 0.72) :- prev(T, U), word(U, during).
% 734 of 767 in training: "from [Oct.]", "or [Feb]"
learned(T, opens, 0.957, 0.19) :- class(T, time_phrase_first), flag(T, initial_cap), prev(T, U),
    shape(U, x).
% 25 of 413 in training: "compounded [monthly] and", "in [late] November"
learned(T, opens, 0.061, 0.45) :- suffix(T, U), memberchk(U, [ate, hly]).
% 17 of 33 in training: "the [1987]", "the [1994]"
learned(T, opens, 0.515, 0.24) :- prefix(T, '19'), prev(T, U), class(U, determiner).
% 85 of 113 in training: "Unisys [this] year", "Until [this] week"
learned(T, opens, 0.752, 0.21) :- class(T, time_phrase), form(T, this).
% 7 of 163 in training: "by [overnight] losses", "rise [overnight] ."
learned(T, opens, 0.043, 0.47) :- prefix(T, ov).
% 435 of 570 in training: "on [Friday] .", "said [Friday] 's"
learned(T, opens, 0.763, 0.08) :- class(T, weekday).
% 38 of 328 in training: "2018 – [Present]", "2024 at [4:18]"
learned(T, opens, 0.116, 0.15) :- prev(T, U), prev(U, V), shape(V, dddd).
% 45 of 1007 in training: "show [8pm] ,", "since [11:30pm] any"
learned(T, opens, 0.045, 0.23) :- suffix(T, U), memberchk(U, [en, pm]).
% 58 of 2328 in training: "in Tokyo [Monday]", "in the [days]"
learned(T, opens, 0.025, 0.08) :- prev(T, U), prev(U, V), word(V, in).
% 56 of 102 in training: "predicting [1990] BellSouth", "the [1992] protests"
learned(T, opens, 0.549, 0.11) :- prefix(T, '199').
% 131 of 149 in training: "said [Friday] that", "trading [Friday] ,"
learned(T, opens, 0.879, 0.1) :- suffix(T, iday).
% 6 of 9 in training: "and [1997] .", "and [1997] _"
learned(T, opens, 0.667, 0.38) :- letterless(T, '1997').
% 91 of 165 in training: "[the] third quarter"
learned(T, opens, 0.552, 0.02) :- next(T, U), next(U, V), word(V, quarter).

%% Rules for closes

% 2980 of 3687 in training: "an [hour] .", "last [week] ."
learned(T, closes, 0.808, 0.68) :- class(T, time_phrase_last).
% 1717 of 14531 in training: "[2] ,", "[Day] ."
learned(T, closes, 0.118, 0.45) :- next(T, U), flag(U, punctuation), \+ class(U, time_phrase).
% 1109 of 5236 in training: "[decade] .", "[yesterday] ."
learned(T, closes, 0.212, 0.71) :- next(T, U), shape(U, '.').
% 1688 of 13584 in training: "[Eve] .", "[September] ,"
learned(T, closes, 0.124, 0.41) :- next(T, U), flag(U, punctuation), \+ class(U, time_related).
% 125 of 2445 in training: "recently last [October]", "sun on [Sun]"
learned(T, closes, 0.051, 0.71) :- prev(T, U), prev(U, V), class(V, time_phrase_last).
% 1105 of 1479 in training: "[May] .", "[yesterday] ."
learned(T, closes, 0.747, 0.38) :- class(T, time_related), next(T, U), shape(U, '.').
% 439 of 477 in training: "on [Monday] .", "until [1974] ."
learned(T, closes, 0.92, 0.64) :- class(T, time_word), prev(T, U), class(U, preposition),
    \+ (next(T, V), class(V, time_phrase)).
% 25 of 111 in training: "April [1452] – 2", "blocked [2] - 4pm"
learned(T, closes, 0.225, 1.0) :- next(T, U), shape(U, -), next(U, V), class(V, time_related),
    \+ (prev(T, W), class(W, modifier)), \+ class(U, time_phrase).
% 452 of 2977 in training: "Feb. [1] .", "the [1830s] but"
learned(T, closes, 0.152, 0.37) :- flag(T, has_digit), \+ class(T, time_phrase_first).
% 2940 of 91079 in training: "[Friday] or", "[year] ,"
learned(T, closes, 0.032, 0.17) :- \+ (next(T, U), class(U, time_related)).
% 46 of 205 in training: "1558 – [1603]", "second - [quarter]"
learned(T, closes, 0.224, 1.0) :- prev(T, U), class(U, amount_rest), prev(U, V),
    class(V, time_phrase_last).
% 2204 of 2585 in training: "far this [year]", "later this [week]"
learned(T, closes, 0.853, 0.18) :- class(T, time_phrase_last), prev(T, U), prev(U, V),
    shape(V, x).
% 442 of 537 in training: "in [April] .", "on [Monday] ."
learned(T, closes, 0.823, 0.51) :- class(T, time_word), prev(T, U), class(U, preposition),
    \+ (next(T, V), class(V, time_phrase_last)).
% 37 of 63 in training: "- [4pm] on", "tmrw [8am] sharp"
learned(T, closes, 0.587, 1.02) :- shape(T, dx).
% 38 of 278 in training: "latest [period] were", "the [moment] ."
learned(T, closes, 0.137, 0.76) :- class(T, period).
% 112 of 1903 in training: "[2018] and", "[Thursday] and"
learned(T, closes, 0.059, 0.87) :- next(T, U), word(U, and).
% 173 of 3260 in training: "[Friday] or Easter", "[quarter] ended Sept."
learned(T, closes, 0.053, 0.74) :- next(T, U), next(U, V), class(V, time_phrase_first).
% 158 of 175 in training: "in [today] 's", "was [yesterday] ,"
learned(T, closes, 0.903, 1.03) :- class(T, relative_day).
% 412 of 479 in training: "announced [Friday] .", "statement [Friday] saying"
learned(T, closes, 0.86, 0.54) :- class(T, time_phrase_last), class(T, weekday).
% 1889 of 2109 in training: "Election [Day] .", "full [year] ."
learned(T, closes, 0.896, 0.15) :- class(T, time_phrase_last), \+ class(T, time_phrase_first).
% 91 of 2695 in training: "[2024] to", "[week] to"
learned(T, closes, 0.034, 0.42) :- next(T, U), word(U, to).
% 90 of 229 in training: "in [August]", "in [March]"
learned(T, closes, 0.393, 0.74) :- class(T, month), prev(T, U), class(U, preposition).
% 438 of 568 in training: "[2] at 12", "[yesterday] , the"
learned(T, closes, 0.771, 0.23) :- class(T, time_phrase_last), next(T, U), next(U, V),
    class(V, modifier).
% 82 of 2210 in training: "Then [yesterday]", "between [1180]"
learned(T, closes, 0.037, 0.53) :- prev(T, U), suffix(U, V), memberchk(V, [en, id]).
% 88 of 100 in training: "[week] the", "[yesterday] that"
learned(T, closes, 0.88, 0.47) :- class(T, time_phrase_last), next(T, U), class(U, determiner).
% 12 of 14 in training: "On [3/4/21] 10:02", "updated [2022/06/30]"
learned(T, closes, 0.857, 0.89) :- class(T, numeric_date).
% 6 of 158 in training: "( [15m]", "( [551]"
learned(T, closes, 0.038, 1.02) :- prev(T, U), shape(U, '(').
% 13 of 27 in training: "In [May] ,", "last [May] to"
learned(T, closes, 0.481, 0.65) :- form(T, 'May').
% 20 of 23 in training: "432 [BCE] .", "446 [BC] ."
learned(T, closes, 0.87, 0.88) :- class(T, era).
% 143 of 625 in training: "days [later] .", "year [ago] ."
learned(T, closes, 0.229, 0.19) :- class(T, offset).
% 15 of 67 in training: "/ [15]", "/ [31]"
learned(T, closes, 0.224, 0.16) :- prev(T, U), shape(U, /).
% 115 of 155 in training: "2morrow [nite]", "Sunday [night] ,"
learned(T, closes, 0.742, 0.25) :- class(T, day_part).
% 125 of 2241 in training: "recently last [October] when", "sun on [Sun] ."
learned(T, closes, 0.056, 0.11) :- prev(T, U), prev(U, V), class(V, time_phrase_last),
    \+ (next(T, W), class(W, time_phrase)).
% 28 of 273 in training: "[quarter] ended", "[year] ended"
learned(T, closes, 0.103, 0.94) :- next(T, U), suffix(U, ded).
% 38 of 569 in training: "[hours] at", "[yesterday] at"
learned(T, closes, 0.067, 0.31) :- next(T, U), word(U, at).
% 35 of 107 in training: "since [2011]", "since [August]"
learned(T, closes, 0.327, 0.31) :- prev(T, U), word(U, since).
% 63 of 844 in training: "[Friday] that", "[Wednesday] that"
learned(T, closes, 0.075, 0.2) :- next(T, U), word(U, that).
% 149 of 179 in training: "- [quarter] loss", "- [quarter] net"
learned(T, closes, 0.832, 0.16) :- word(T, U), memberchk(U, [bc, quarter]).
% 27 of 1006 in training: "[week] , only", "[years] many more"
learned(T, closes, 0.027, 0.16) :- next(T, U), next(U, V), class(V, approximator).
% 41 of 471 in training: "since [11:30pm]", "since [August]"
learned(T, closes, 0.087, 0.2) :- prev(T, U), suffix(U, nce).
% 114 of 5701 in training: "[12]", "[nite]"
learned(T, closes, 0.02, 0.04) :- ends_sentence(T).

%% Rules for within

% 6129 of 7091 in training: "The [next] 24", "the [morning] to"
learned(T, within, 0.864, 0.66) :- class(T, time_phrase).
% 3079 of 3404 in training: "[That] night", "third [-] quarter"
learned(T, within, 0.905, 0.57) :- class(T, time_phrase), \+ class(T, time_phrase_last).
% 2840 of 3216 in training: "arrived [four] days", "during [the] quarter"
learned(T, within, 0.883, 0.57) :- class(T, time_phrase), \+ class(T, time_word).
% 3136 of 3404 in training: "day [of] October", "one [day] ."
learned(T, within, 0.921, 0.67) :- class(T, time_phrase), \+ class(T, time_phrase_first).
% 497 of 1202 in training: "January [2] after", "Sept. [30] ."
learned(T, within, 0.413, 0.96) :- class(T, day_number).
% 3050 of 3687 in training: "last [week] .", "of [2019] ."
learned(T, within, 0.827, 0.54) :- class(T, time_phrase_last).
% 6341 of 26978 in training: "Exchange [last] week", "it [many] years"
learned(T, within, 0.235, 0.18) :- class(T, time_related).
% 4844 of 74033 in training: "in the [latest]", "known on [Election]"
learned(T, within, 0.065, 0.14) :- prev(T, U), prev(U, V), shape(V, x).
% 3344 of 4091 in training: "for [Veterans] Day", "the [year] -"
learned(T, within, 0.817, 0.44) :- class(T, time_word).
% 2993 of 3687 in training: "said [Friday] 's", "twice [late] last"
learned(T, within, 0.812, 0.44) :- class(T, time_phrase_first).
% 1860 of 2249 in training: "'s [Day] drew", "issued [July] 1"
learned(T, within, 0.827, 0.44) :- class(T, time_name).
% 1353 of 6580 in training: "by [10]", "on [Dec.]"
learned(T, within, 0.206, 0.32) :- prev(T, U), class(U, preposition).
% 1160 of 1266 in training: "in [Nov.]", "on [Wednesday] ."
learned(T, within, 0.916, 0.74) :- class(T, time_word), flag(T, initial_cap).
% 485 of 510 in training: "do [Tues] or", "said [Friday] 's"
learned(T, within, 0.951, 1.66) :- class(T, weekday), flag(T, initial_cap).
% 18 of 67 in training: "1 [/] 31", "10 [/] 1"
learned(T, within, 0.269, 1.19) :- shape(T, /).
% 62 of 117 in training: "the [1995] shooting", "the [8th] and"
learned(T, within, 0.53, 1.26) :- flag(T, has_digit), prev(T, U), word(U, the),
    \+ (next(T, V), class(V, modifier)).
% 481 of 856 in training: "said [last] week", "to [next] wk"
learned(T, within, 0.562, 0.79) :- class(T, relative).
% 24 of 68 in training: "1519 – [22]", "second - [quarter]"
learned(T, within, 0.353, 2.17) :- prev(T, U), shape(U, -), prev(U, V),
    class(V, time_phrase_last), \+ class(T, time_phrase_last).
% 99 of 126 in training: "at [7]", "for [3]"
learned(T, within, 0.786, 0.67) :- class(T, day_number), prev(T, U), class(U, preposition).
% 848 of 873 in training: "a [year] earlier", "the [spring] of"
learned(T, within, 0.971, 0.85) :- class(T, time_phrase), \+ class(T, modifier),
    \+ class(T, time_phrase_last).
% 797 of 1019 in training: "a [year] ago", "the [second] half"
learned(T, within, 0.782, 0.5) :- class(T, singular_unit).
% 324 of 410 in training: "at [7] ?", "in [1979] ."
learned(T, within, 0.79, 0.61) :- flag(T, has_digit), prev(T, U), class(U, preposition),
    \+ (next(T, V), class(V, modifier)).
% 332 of 432 in training: "at [7]", "in [1979]"
learned(T, within, 0.769, 0.66) :- flag(T, has_digit), prev(T, U), class(U, preposition).
% 51 of 258 in training: "[1989] period", "[second] half"
learned(T, within, 0.198, 0.95) :- next(T, U), class(U, period).
% 127 of 141 in training: "year [ago] .", "years [ago] ."
learned(T, within, 0.901, 2.06) :- word(T, U), memberchk(U, ['1990', ago, soon]).
% 36 of 82 in training: "1558 – [1603]", "years - [old]"
learned(T, within, 0.439, 1.48) :- prev(T, U), shape(U, -), prev(U, V),
    class(V, time_phrase_last).
% 167 of 175 in training: "[Today] 's", "trading [yesterday] in"
learned(T, within, 0.954, 1.58) :- class(T, relative_day).
% 1112 of 5236 in training: "[decade] .", "[earlier] ."
learned(T, within, 0.212, 0.39) :- next(T, U), shape(U, '.').
% 1460 of 6573 in training: "[1977] , 1979", "[the] next two"
learned(T, within, 0.222, 0.14) :- next(T, U), next(U, V), class(V, time_phrase).
% 1247 of 1521 in training: "a [year] earlier", "many [years] ago"
learned(T, within, 0.82, 0.31) :- class(T, time_unit).
% 1964 of 61839 in training: "happy [halloween] 🎃", "to [time] ."
learned(T, within, 0.032, 0.11) :- shape(T, x), \+ class(T, modifier).
% 249 of 1240 in training: "This [week] ,", "first [week] in"
learned(T, within, 0.201, 1.05) :- prefix(T, U), memberchk(U, [so, we]).
% 824 of 1479 in training: "[-] September .", "[the] quarter ."
learned(T, within, 0.557, 0.24) :- next(T, U), class(U, time_related), next(U, V), shape(V, '.').
% 1000 of 6538 in training: "after Labor [Day]", "until Dec. [31]"
learned(T, within, 0.153, 0.19) :- prev(T, U), prev(U, V), class(V, preposition).
% 68 of 75 in training: "at 4 [in]", "is tested [once]"
learned(T, within, 0.907, 0.93) :- class(T, time_phrase), prev(T, U), prev(U, V),
    class(V, usually_lower_case), \+ class(T, time_related).
% 1502 of 5786 in training: "the late [1st]", "year - [end]"
learned(T, within, 0.26, 0.2) :- prev(T, U), prev(U, V), class(V, time_phrase).
% 115 of 129 in training: "14 [,] 2025", "31 [,] 1990"
learned(T, within, 0.891, 0.71) :- class(T, time_phrase), \+ class(T, time_related).
% 72 of 149 in training: "The [1906]", "the [1959]"
learned(T, within, 0.483, 0.66) :- flag(T, has_digit), prev(T, U), word(U, the).
% 185 of 233 in training: "convened [later] that", "year [ago] ."
learned(T, within, 0.794, 0.44) :- class(T, shift).
% 788 of 960 in training: "on [Good] Friday", "record [Dec.] 21"
learned(T, within, 0.821, 0.46) :- class(T, time_word), \+ class(T, time_phrase_last).
% 97 of 99 in training: "after [Labor] Day", "happy [halloween] 🎃"
learned(T, within, 0.98, 1.55) :- class(T, holiday).
% 498 of 510 in training: "Christmas [Day] 1962", "Thanksgiving [Day] clinging"
learned(T, within, 0.976, 0.87) :- class(T, time_name), class(T, time_word),
    \+ class(T, time_phrase_first).
% 503 of 570 in training: "dashed [Friday] .", "on [Thu] for"
learned(T, within, 0.882, 0.39) :- class(T, weekday).
% 22 of 147 in training: "1989 [period] also", "ago [period] ."
learned(T, within, 0.15, 1.04) :- suffix(T, od).
% 158 of 1159 in training: "weeks [ago] and", "year [ago] ."
learned(T, within, 0.136, 0.72) :- suffix(T, U), memberchk(U, ['90', en, go]).
% 3223 of 6987 in training: "the [5th]", "the [morning]"
learned(T, within, 0.461, 0.09) :- prev(T, U), class(U, time_phrase).
% 210 of 285 in training: "next [month] .", "this [month] ."
learned(T, within, 0.737, 0.55) :- prefix(T, mon).
% 11 of 410 in training: "his [1990]", "his [first]"
learned(T, within, 0.027, 0.88) :- prev(T, U), word(U, his).
% 682 of 709 in training: "by [midweek]", "in [1985]"
learned(T, within, 0.962, 0.24) :- class(T, time_word), prev(T, U), class(U, preposition).
% 20 of 42 in training: "next year ['s] first", "this before [the] weekend"
learned(T, within, 0.476, 0.62) :- prev(T, U), prev(U, V), class(V, relative), next(T, W),
    class(W, time_phrase).
% 595 of 633 in training: "business [Thursday] ,", "on [Friday] ."
learned(T, within, 0.94, 0.43) :- suffix(T, U), memberchk(U, [day, hly]).
% 5 of 44 in training: "a [previously] announced", "the [previous] Friday"
learned(T, within, 0.114, 0.7) :- prefix(T, prev).
% 21 of 135 in training: "[earlier] period", "[latest] period"
learned(T, within, 0.156, 0.55) :- next(T, U), suffix(U, od).
% 485 of 505 in training: "[six] hours", "[two] months"
learned(T, within, 0.96, 0.28) :- class(T, numeral), class(T, time_phrase), next(T, U),
    shape(U, x).
% 267 of 882 in training: "next [month] .", "this [month] ,"
learned(T, within, 0.303, 0.3) :- prefix(T, mo).
% 22 of 23 in training: "19:45 [BST]", "p.m. [ET] Friday"
learned(T, within, 0.957, 0.78) :- class(T, zone).
% 76 of 80 in training: "on [weekday] evenings", "the [weeks] before"
learned(T, within, 0.95, 0.68) :- prefix(T, week).
% 176 of 188 in training: "- [week] trading", "this [week] ."
learned(T, within, 0.936, 0.51) :- prefix(T, wee).
% 120 of 403 in training: "[or] later", "[the] Middle"
learned(T, within, 0.298, 0.25) :- next(T, U), class(U, part).
% 95 of 102 in training: "Since [1993] ,", "both [1990] and"
learned(T, within, 0.931, 0.42) :- prefix(T, '199').
% 14 of 14 in training: "On [3/4/21] 10:02", "updated [2022/06/30]"
learned(T, within, 1.0, 0.9) :- class(T, numeric_date).
% 43 of 126 in training: "Year [-]", "year [-]"
learned(T, within, 0.341, 0.36) :- class(T, amount_rest), prev(T, U), class(U, time_unit).
% 867 of 896 in training: "among [Friday]", "on [February]"
learned(T, within, 0.968, 0.15) :- class(T, time_word), flag(T, initial_cap), prev(T, U),
    shape(U, x).
% 167 of 547 in training: "the 1998 [–] 99 season", "the year [-] earlier period"
learned(T, within, 0.305, 0.15) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, determiner), next(T, W), class(W, time_related), next(W, X), shape(X, x).
% 33 of 33 in training: "the [1950s]", "the [1987]"
learned(T, within, 1.0, 0.4) :- prefix(T, '19'), prev(T, U), class(U, determiner).
% 35 of 1006 in training: "[month] that only", "[recent] months about"
learned(T, within, 0.035, 0.25) :- next(T, U), next(U, V), class(V, approximator).
% 19 of 21 in training: "[Last] week"
learned(T, within, 0.905, 0.53) :- form(T, 'Last').
% 28 of 28 in training: "both [1990] and", "since [1990] for"
learned(T, within, 1.0, 0.49) :- letterless(T, '1990').
% 146 of 169 in training: "- [quarter] loss", "third [quarter] of"
learned(T, within, 0.864, 0.13) :- word(T, quarter).
% 265 of 768 in training: "On [Friday]", "on [the]"
learned(T, within, 0.345, 0.08) :- prev(T, U), word(U, on).
% 201 of 225 in training: "[May] , nine", "[the] next three"
learned(T, within, 0.893, 0.06) :- class(T, time_phrase), next(T, U), next(U, V),
    class(V, numeral).
% 114 of 5701 in training: "[12]", "[nite]"
learned(T, within, 0.02, 0.03) :- ends_sentence(T).
% 247 of 280 in training: "30 [seconds]", "4 [in]"
learned(T, within, 0.882, 0.06) :- class(T, time_phrase), prev(T, U), class(U, day_number).
% 50 of 423 in training: "Monday of [every]", "Thursday , [April]"
learned(T, within, 0.118, 0.07) :- prev(T, U), prev(U, V), class(V, weekday).
% 29 of 1287 in training: "'m [currently]", "'s [first]"
learned(T, within, 0.023, 0.05) :- prev(T, U), shape(U, '\'x').
% 266 of 2650 in training: "on [Palm] Sunday", "payable [Dec.] 7"
learned(T, within, 0.1, 0.04) :- suffix(T, U), memberchk(U, ['.', m]).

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

transition(outside, outside, 2.34).
transition(outside, begin('DATE'), 0.69).
transition(outside, single('DATE'), -1.27).
transition(outside, begin('DURATION'), 0.27).
transition(outside, single('DURATION'), -2.63).
transition(outside, begin('SET'), -0.06).
transition(outside, single('SET'), -2.74).
transition(outside, begin('TIME'), 0.68).
transition(outside, single('TIME'), -2.12).
transition(outside, edge, 1.16).
transition(begin('DATE'), inside('DATE'), -0.67).
transition(begin('DATE'), last('DATE'), -2.85).
transition(inside('DATE'), inside('DATE'), 1.26).
transition(inside('DATE'), last('DATE'), -0.67).
transition(last('DATE'), outside, 0.72).
transition(last('DATE'), begin('DATE'), -1.38).
transition(last('DATE'), single('DATE'), -2.67).
transition(last('DATE'), begin('DURATION'), -1.37).
transition(last('DATE'), single('DURATION'), -1.08).
transition(last('DATE'), begin('SET'), -0.25).
transition(last('DATE'), single('SET'), -0.72).
transition(last('DATE'), begin('TIME'), -1.85).
transition(last('DATE'), single('TIME'), -2.36).
transition(last('DATE'), edge, -0.15).
transition(single('DATE'), outside, -1.55).
transition(single('DATE'), begin('DATE'), -3.07).
transition(single('DATE'), single('DATE'), -4.01).
transition(single('DATE'), begin('DURATION'), -1.08).
transition(single('DATE'), single('DURATION'), -2.66).
transition(single('DATE'), begin('SET'), -1.17).
transition(single('DATE'), single('SET'), -2.39).
transition(single('DATE'), begin('TIME'), -1.25).
transition(single('DATE'), single('TIME'), -2.98).
transition(single('DATE'), edge, -0.83).
transition(begin('DURATION'), inside('DURATION'), -0.45).
transition(begin('DURATION'), last('DURATION'), -2.96).
transition(inside('DURATION'), inside('DURATION'), 2.13).
transition(inside('DURATION'), last('DURATION'), -0.45).
transition(last('DURATION'), outside, 0.22).
transition(last('DURATION'), begin('DATE'), -1.28).
transition(last('DURATION'), single('DATE'), -2.14).
transition(last('DURATION'), begin('DURATION'), -0.94).
transition(last('DURATION'), single('DURATION'), -0.98).
transition(last('DURATION'), begin('SET'), 0.46).
transition(last('DURATION'), single('SET'), -0.95).
transition(last('DURATION'), begin('TIME'), -0.26).
transition(last('DURATION'), single('TIME'), -1.29).
transition(last('DURATION'), edge, -0.04).
transition(single('DURATION'), outside, -3.02).
transition(single('DURATION'), begin('DATE'), -1.24).
transition(single('DURATION'), single('DATE'), -2.24).
transition(single('DURATION'), begin('DURATION'), -1.24).
transition(single('DURATION'), single('DURATION'), -1.76).
transition(single('DURATION'), begin('SET'), -0.67).
transition(single('DURATION'), single('SET'), -1.41).
transition(single('DURATION'), begin('TIME'), -0.42).
transition(single('DURATION'), single('TIME'), -1.45).
transition(single('DURATION'), edge, -0.99).
transition(begin('SET'), inside('SET'), -0.22).
transition(begin('SET'), last('SET'), -2.5).
transition(inside('SET'), inside('SET'), 2.23).
transition(inside('SET'), last('SET'), -0.22).
transition(last('SET'), outside, -0.18).
transition(last('SET'), begin('DATE'), 0.31).
transition(last('SET'), single('DATE'), -1.15).
transition(last('SET'), begin('DURATION'), -0.42).
transition(last('SET'), single('DURATION'), -0.58).
transition(last('SET'), begin('SET'), -0.11).
transition(last('SET'), single('SET'), -0.45).
transition(last('SET'), begin('TIME'), -0.13).
transition(last('SET'), single('TIME'), -0.91).
transition(last('SET'), edge, -1.55).
transition(single('SET'), outside, -2.86).
transition(single('SET'), begin('DATE'), -1.33).
transition(single('SET'), single('DATE'), -2.13).
transition(single('SET'), begin('DURATION'), -1.36).
transition(single('SET'), single('DURATION'), -1.27).
transition(single('SET'), begin('SET'), -1.1).
transition(single('SET'), single('SET'), -1.65).
transition(single('SET'), begin('TIME'), -0.57).
transition(single('SET'), single('TIME'), -1.11).
transition(single('SET'), edge, -1.85).
transition(begin('TIME'), inside('TIME'), -1.01).
transition(begin('TIME'), last('TIME'), -2.03).
transition(inside('TIME'), inside('TIME'), 1.31).
transition(inside('TIME'), last('TIME'), -1.01).
transition(last('TIME'), outside, -0.16).
transition(last('TIME'), begin('DATE'), -1.26).
transition(last('TIME'), single('DATE'), -1.45).
transition(last('TIME'), begin('DURATION'), -0.54).
transition(last('TIME'), single('DURATION'), -0.58).
transition(last('TIME'), begin('SET'), -0.17).
transition(last('TIME'), single('SET'), -0.56).
transition(last('TIME'), begin('TIME'), -0.32).
transition(last('TIME'), single('TIME'), -0.93).
transition(last('TIME'), edge, 1.79).
transition(single('TIME'), outside, -2.6).
transition(single('TIME'), begin('DATE'), -1.82).
transition(single('TIME'), single('DATE'), -2.23).
transition(single('TIME'), begin('DURATION'), -1.05).
transition(single('TIME'), single('DURATION'), -1.89).
transition(single('TIME'), begin('SET'), -0.8).
transition(single('TIME'), single('SET'), -1.68).
transition(single('TIME'), begin('TIME'), -1.5).
transition(single('TIME'), single('TIME'), -2.61).
transition(single('TIME'), edge, -1.03).
transition(edge, outside, 1.87).
transition(edge, begin('DATE'), 0.55).
transition(edge, single('DATE'), -2.27).
transition(edge, begin('DURATION'), -0.02).
transition(edge, single('DURATION'), -1.0).
transition(edge, begin('SET'), -1.28).
transition(edge, single('SET'), -1.79).
transition(edge, begin('TIME'), -0.53).
transition(edge, single('TIME'), -0.92).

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
    counterbid, countered, counterpart, countersigned, counterterrorism, counties, counting,
    countries, country, counts, county, coup, couple, coupled, coupon, courage, courageous,
    course, court, courtesy, courthouse, courts, cousin, cousins, covenants, cover, coverage,
    covered, covering, covers, cowardly, coworker, crack, crackdown, craft, crams, cranes, cranny,
    crash, crashed, crass, crater, craze, cream, create, created, creates, creating, creation,
    creator, creators, credibility, credible, credit, creditor, creditors, creditworthy, crept,
    crew, crime, crimes, criminal, criminals, cripple, crippling, crises, crisis, criteria,
    critic, critical, critically, criticism, criticisms, criticized, critics, cross, crossed,
    crossing, crouch, crowd, crowded, crown, crowned, crucial, crucible, crude, crumbles, crush,
    crushed, cry, crying, cubs, cuckoo, culmination, culprits, cult, cultural, culture, cultures,
    cup, curb, curbed, cure, curious, currencies, currency, current, currently, cushion,
    custodian, custody, custom, customary, customer, customers, customized, customs, cut, cutback,
    cutbacks, cuts, cutthroat, cutting, da, daily, dam, damage, damaged, damages, dancing, danger,
    dangerous, dangled, dare, dark, darkened, dashed, date, dated, dates, dating, daughter, dawn,
    day, daybreak, days, dazzling, de, dead, deadline, deadly, deal, dealer, dealers, dealerships,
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
    guerrilla, guerrillas, guessing, guests, guidance, guided, guidelines, guilders, guilty,
    guitar, gum, gun, gunfire, gunman, gunned, gunning, gunshot, guy, guys, gym, gynecologist,
    habitat, had, hailed, hair, half, hall, halt, halting, halved, hammered, hampered, hand,
    handcuffs, handed, handful, handle, handled, handling, handover, hands, handshake,
    handwriting, hang, hangar, happen, happened, happening, happens, happy, harass, harassing,
    harassment, harbour, hard, hardcore, hardened, harder, hardest, hardware, harm, harness,
    harsh, harshness, has, hasten, hastily, hat, hatch, hatched, hate, hated, hates, hatred, hats,
    haul, haunt, have, havent, having, hay, hazardous, he, head, headcount, headed, header,
    heading, headline, headlining, headquarters, heads, headway, heady, heal, health, healthy,
    hear, heard, hearing, heart, heartened, heartfelt, heartland, heat, heated, heater, heating,
    heatwave, heavily, heavy, heck, hectares, hefty, height, heightened, heightens, held,
    helicopters, hell, hello, helmets, help, helped, helping, helps, hemorrhaging, her, herbicide,
    herbicides, here, heres, hero, heroes, heroism, hers, herself, hid, hiding, high, higher,
    highest, highly, highway, hike, hillside, hilltop, him, himself, hint, hip, hire, hired,
    hiring, his, historic, historical, historically, history, hit, hits, hold, holder, holders,
    holding, holds, hole, holiday, holy, homage, home, homecoming, homeland, homeowners, homes,
    hometown, homicide, homosexuals, honor, honoring, hooks, hope, hoped, hopefuls, hopes, hoping,
    horrible, horrific, horse, horseshoe, hospital, hospitals, host, hostage, hostages, hostile,
    hostilities, hostility, hosts, hot, hotels, hottest, hounded, hour, hourly, hours, housed,
    households, houses, housing, how, however, hr, hrs, hub, huge, hulks, human, humanitarian,
    humanity, humans, humiliating, humiliation, hundred, hundreds, hungry, hunky, hunt, hurled,
    hurried, hurriedly, hurt, hurting, hut, ice, icon, idea, ideal, ident, identical, identified,
    identify, ideological, ideologies, if, ignorance, ignore, ill, illegal, illegally,
    illiquidity, illness, im, images, imagine, immediate, immediately, immigrants, imminent,
    immunity, impact, impassioned, impatience, impede, imperialism, implants, implement,
    implementation, implemented, implementing, implicated, implication, implications, implied,
    implore, imply, importance, important, imports, imposed, impossible, impoverished, impress,
    impressive, imprisoned, imprisonment, improperly, impropriety, improve, improved, improvement,
    improvements, improving, impulsive, in, inaccurate, inactivity, inadequate, inadequately,
    inadvertence, inappropriately, incendiary, incentives, inch, inched, inches, incident,
    incidents, include, included, includes, including, inclusion, income, inconsistent,
    incorporated, incorporates, increase, increased, increases, increasing, increasingly,
    incredibly, incurred, indebtedness, indeed, indefinitely, independent, index, indicate,
    indicated, indicates, indicating, indication, indications, indicator, indicted, indictment,
    indifferent, indirect, indirectly, indiscriminate, individual, individuals, indoors,
    industrial, industrials, industry, industrywide, inevitable, inexpensive, infanticide,
    infantry, infatuated, infighting, infiltrate, inflame, inflammatory, inflation, inflict,
    influence, influences, influential, information, informed, infrastructure, ingredients,
    inhabitants, inheritance, initial, initially, initiative, initiatives, injected, injecting,
    injection, injunction, injured, injuring, injury, injustices, inner, innnn, innocent,
    innovated, input, inquiry, insane, inside, insist, insisted, insisting, insists, inspect,
    inspected, inspection, inspections, inspectors, installations, installer, installing,
    instance, instant, instantly, instead, instigating, instituted, institutional, institutions,
    instructed, instructing, instruction, instructions, instruments, insurance, insurer, insures,
    intangibles, integrate, integration, intelligence, intend, intended, intends, intense,
    intensely, intensified, intensify, intensifying, intensity, intensive, intent, intention,
    intentions, interdict, interdiction, interest, interests, interfaith, interference,
    interfering, interim, internal, international, internationally, interned, interpreter,
    interrogations, interrogators, interrupted, interruption, intersections, intervene, interview,
    interviewed, interviewing, interviews, intimidate, into, intolerant, intraday, intranet,
    intranets, intransigence, intravenous, introduce, introduced, introduction, invade, invaded,
    invalidating, invalids, invaluable, invasion, invasions, inventories, inventory, investigate,
    investigated, investigating, investigation, investigator, investigators, investing,
    investment, investments, investor, investors, invigorate, invincible, invite, invited,
    invoice, involve, involved, involvement, involving, irrelevant, irritation, is, island,
    isolate, isolated, isolation, isotope, issuance, issue, issued, issues, issuing, istg, it,
    item, items, its, itself, jacket, jailed, jargon, jeopardize, jeopardy, jet, jettisoning,
    jeweler, jewelry, ji, job, jobs, jogger, join, joined, joining, joint, jointly, joke, joked,
    journalist, journey, joy, judge, judges, judgment, judgments, judicial, juice, jukebox, jumbo,
    jump, jumped, junk, jurisdiction, jury, just, justified, justify, keen, keep, keeping, keeps,
    kept, kettle, key, keys, kg, kgs, kick, kickoff, kid, kidnapped, kidnappers, kidnapping,
    kidnappings, kids, kill, killed, killer, killing, killings, kilograms, kilometers, kilometres,
    kin, kind, kindergarten, kindly, kinds, kingdom, kingdoms, kinship, kisses, kitchen, kjd, km,
    kms, knew, knight, knit, knock, knocked, knots, know, knowing, knowledge, known, knows, lab,
    label, labels, labor, laboratory, labour, lack, lacked, lackluster, lag, lagged, laid, lake,
    lamb, lambasting, lamented, lamps, land, landed, landfall, landing, landlord, lands,
    landslides, language, languages, lapsed, large, largely, larger, largest, larvae, laser, lash,
    lashed, last, lasted, lasting, lasts, late, lately, later, latest, launch, launched,
    launching, laundromat, laundry, lava, lavished, law, lawmaker, lawmakers, laws, lawsuit,
    lawsuits, lawyer, lawyers, lay, laying, layoffs, lb, lbs, lead, leader, leaders, leadership,
    leading, leads, leaflets, leak, leaked, leaks, leaning, leans, leap, leaped, learn, learned,
    learning, lease, leases, leasing, least, leather, leave, leaves, leavin, leaving, lecture,
    led, left, legal, legendary, legion, legislation, legislators, legislatures, lend, lenders,
    lending, length, lengths, lengthy, lens, less, lesser, lesson, let, letter, letters, level,
    levels, lever, leveraged, liabilities, liaison, liar, liberal, liberties, libre, license, lid,
    lies, life, lifeblood, lifeline, lifestyle, lift, lifted, lifting, light, lighthouse,
    lighting, lightning, lights, like, liked, likelihood, likely, likened, limit, limits, limp,
    line, lineage, lined, lines, lingering, link, linked, linking, links, lip, liquid, liquidate,
    liquidated, liquidation, liquidity, list, listed, listen, listened, listening, listens, lists,
    lit, literally, literature, litigation, little, live, lived, liver, livers, lives, living,
    load, loan, loans, loaves, lobbed, lobby, local, locally, locate, located, location,
    locations, locked, locker, locks, logic, logical, login, lol, long, longer, longest, longhaul,
    look, looked, looking, looks, looming, loose, looting, lose, loser, losers, losing, loss,
    losses, lost, lot, lotteries, lottery, lounge, lousy, love, loved, lovely, loving, low, lower,
    lowered, lowering, lowers, lowest, lows, loyal, loyalist, loyalists, loyalty, luck, lucky,
    lucrative, lunch, lunchtime, lure, luxury, lyrics, m, machine, machinery, machines, made,
    madness, mafia, magazine, magic, magistrate, magnificent, magnified, magnitude, mail, mailed,
    mailing, maimed, maiming, main, mainframe, mainframes, mainland, mainly, mainstay, maintain,
    maintained, maintains, maintenance, majesty, major, majority, make, maker, makers, makes,
    making, male, maliciously, malls, mammoth, man, managed, management, manager, managers,
    managing, mandate, mandated, mandatory, maneuvering, mangled, manhunt, manifest, manipulated,
    manipulator, mansion, manufacturer, manufacturers, manufactures, manufacturing, manuscript,
    manuscripts, many, map, mapped, maps, marathon, marched, marchers, margin, marginal, margins,
    maritime, mark, marked, market, marketed, marketing, marketplace, markets, marking, markkaa,
    marks, married, martyr, mass, massed, masses, massing, massive, master, mastermind,
    masterminding, match, matching, material, materialized, materializes, materials, mathematical,
    mathematician, matter, matters, mattress, maturing, maturity, maximize, maximum, may, maybe,
    mayor, me, meals, mean, meaning, meaningful, means, meant, meantime, meanwhile, measure,
    measured, measures, meat, mechanic, mechanism, medal, media, mediate, mediation, medicine,
    meet, meeting, meetings, meets, megawatts, melting, member, members, membership, mementoes,
    memorandum, memorial, memorials, memories, men, mental, mentality, mention, mentioned,
    merchant, mere, merge, merged, merger, merits, message, messages, met, metallurgy, metaphor,
    meter, method, methods, metres, mg, microprocessor, microprocessors, microscopic, microwaves,
    mid, midday, midnight, midsized, midtown, midweek, might, migrant, migration, mile, miles,
    militant, militaries, militarily, military, militia, milk, mill, millennia, millennial,
    millennium, million, millionaire, millions, min, mind, minded, mine, miners, mini,
    miniaturized, minicomputers, minimal, minimize, minimum, mining, ministers, minor, minority,
    mins, minus, minute, minutes, mirrored, mirroring, miscalculations, miscarriages,
    mischaracterization, misery, mislead, misquoted, miss, missed, misses, missile, missiles,
    missing, mission, mistake, mistreated, mistreatment, mix, mixed, ml, mm, mob, mobile,
    mobilization, mobilized, mobilizing, model, models, moderate, modern, modernization, modest,
    modestly, modified, modify, mollify, mom, moment, momentum, monarch, monarchist, money,
    mongers, monitor, monitored, monitoring, monitors, monks, month, monthly, months, monuments,
    mood, moon, moor, moral, more, morning, mornings, mortar, mortgage, mos, mosque, most, mostly,
    mother, motherless, mothers, motion, motivation, motor, motorists, mounted, mouse, move,
    moved, movement, movements, moves, movie, movies, moving, mph, ms, much, multi, multinational,
    multiparty, multiple, municipality, murder, murdered, murderers, murderous, murders, museum,
    music, must, mutual, my, mya, myself, myths, nagging, nails, name, named, names, nap, narrow,
    narrowed, narrowing, nation, nationalist, nationalistic, nationalization, nations, nationwide,
    native, natural, nautical, naval, nave, near, nearby, nearest, nearly, nears, neatly,
    necessarily, necessary, neck, neckerchiefs, need, needed, needs, needy, negative, negotiated,
    negotiating, negotiations, neighbor, neighborhood, neighboring, neighbors, neighbour, neither,
    nephew, nerve, nerves, nervous, nests, net, network, neutral, never, new, newer, newest,
    newly, news, newsletter, newspaper, newspapers, newsprint, next, niche, nickel, night,
    nightly, nights, nine, nineteen, nineteenth, nineties, ninety, ninth, nipped, nite, no,
    nocturnal, nodes, nomadic, nominations, non, none, nonessential, nonetheless, nonexistent,
    nonrecurring, nonsense, nonsupervisory, noodles, nook, noon, noose, nor, normal,
    normalization, normally, north, northeastern, nose, not, notch, note, noted, notes, nothing,
    notice, notified, notifying, noting, notion, novel, novelist, now, nowhere, nuclear, nullify,
    number, numbered, numbers, numerically, numerous, nun, nurse, nurses, nxt, oat, oats,
    obdurate, object, objected, objections, objective, objectives, objects, obligations,
    observatory, observed, observers, observes, obstacle, obstacles, obstetrician, obtain,
    obtained, obtaining, obvious, occasion, occasionally, occasions, occupation, occupied,
    occupiers, occupies, occupying, occur, occurred, odds, of, off, offended, offending,
    offensive, offer, offered, offering, offerings, offers, office, officer, officers, offices,
    official, officially, officials, offs, offset, offsetting, offshore, offsite, often, oh, oil,
    okay, old, older, oldest, on, once, oncoming, one, ones, ongoing, onion, online, only, onto,
    onward, onwards, oops, open, opened, opening, openly, opens, opera, operate, operated,
    operates, operating, operation, operations, operator, operators, opinion, opinions, opponent,
    opponents, opportune, opportunists, opportunities, opportunity, oppose, opposed, opposite,
    opposition, oppression, oppressive, optimal, optimise, optimism, optimistic, option, optional,
    options, or, orbit, orbits, orchard, orchestrating, ordeal, order, ordered, orders, ordinary,
    organ, organisation, organisations, organised, organist, organization, organizations,
    organize, organized, organizing, organs, oriented, original, originally, originated,
    originating, originations, ostracized, other, others, otherwise, ought, our, oust, ousted,
    out, outage, outages, outbid, outbreak, outcome, outer, outflow, outflows, outgoing,
    outlandish, outlasted, outlay, outlet, outlets, outlined, outlook, outmoded, outnumber,
    outpost, output, outrage, outraged, outrageous, outrages, outright, outs, outside, outsider,
    outsiders, outsmarted, outspoken, outstanding, outstripped, oven, ovens, over, overall,
    overcome, overdue, overhauling, overhead, overheated, overlooking, overly, overnight,
    overproducing, overruled, overseas, oversees, overstate, overtaking, overthrow, overtures,
    overturn, overwhelmingly, owed, owes, own, owned, owner, owners, ownership, owning, owns, p,
    pace, pack, package, packaging, packed, packet, packs, pact, page, pages, paid, pain, painful,
    painfully, pains, paint, painted, painter, paintings, paints, pair, palaces, pallets, palms,
    palpitations, panel, panels, panicked, pants, papal, paper, papers, par, parade, parades,
    paradoxically, parallel, paratroopers, parcel, parent, parental, parents, park, parked, parks,
    parliament, parliaments, parole, part, partial, partially, participant, participants,
    participate, participated, participating, particular, particularly, parties, partly, partner,
    parts, party, pass, passcode, passed, passenger, passengers, passerby, passes, passing,
    passions, password, past, pasta, pastor, pat, patent, paternal, paternity, path, patience,
    patients, patrol, patrolling, pattern, pause, pawn, pawns, pay, payable, paychecks, paying,
    payment, payments, payout, payroll, pays, peace, peaceful, peacefully, peak, peaked, pear,
    pearls, pediatrician, penalize, penalty, pence, pencilled, pending, peninsula, penned, people,
    peoples, per, perceived, percent, percentage, perception, perfect, perform, performance,
    performed, perhaps, period, periodic, periods, perished, permanent, permanently, permission,
    permit, permits, permitted, perpetrator, perpetrators, perpetual, persecution, persevered,
    pershare, persisted, persistence, persistent, person, personal, personally, personification,
    personnel, persons, persuade, pertinent, pessimistic, pet, petition, petitioner, petroleum,
    pfg, pharmaceutical, pharmaceuticals, pharmacy, phase, phased, phases, phasing, phone, phony,
    photo, photocopiers, photofinishing, photographers, photographs, photos, physical, physician,
    physicians, piano, pick, picked, picking, picture, pieces, pigment, piles, pill, pillar,
    pilot, piloted, piloting, pilots, pincer, ping, pink, pinned, pinpointing, pious, pipe,
    pipeline, pistols, pitted, pizza, placate, place, placed, placement, placing, plague, plagued,
    plagues, plain, plaintiff, plan, plane, planes, planet, planned, planners, planning, plans,
    plant, planted, plants, plastic, plastics, plate, plates, platform, play, played, players,
    playfully, playing, playoffs, plead, pleaded, pleading, pleased, pleasing, pleasure, pledge,
    pledged, plight, plot, plotted, ploy, ploys, pls, plucked, plug, plugin, plumber, plummeted,
    plunge, plunged, plunging, plus, poem, poems, poet, poetry, poets, point, pointed, points,
    poised, poison, poisonous, polarized, police, policeman, policies, policy, political,
    politically, politicians, politicize, politicized, politics, poll, polled, polls, polymers,
    polystyrene, pond, pool, poorer, popping, popular, populated, population, porch, port,
    portable, portfolio, portfolios, portion, portrait, portray, ports, pose, posed, position,
    positioned, positions, positive, positively, possess, possession, possessions, possibilities,
    possibility, possible, possibly, post, postcode, posted, poster, posters, posting, postpone,
    postponed, posts, potent, potential, potentially, pottery, pound, pounds, pouring, pours,
    power, powerboat, powered, powerful, powerless, pp, ppl, ppm, practical, practically,
    practice, practiced, practises, praise, praised, pray, prayed, prayer, praying, pre, preach,
    preamble, precarious, precede, precipitous, precisely, predates, predecessor, predicament,
    predict, predicted, predicting, predominantly, prefer, preferable, preference, preferred,
    prefers, pregnant, preliminary, premarket, prematurely, premier, premiere, premium,
    preparation, preparatory, prepare, prepared, preparing, prepayments, presave, prescription,
    presence, present, presented, presenting, presently, preserved, preserves, presidency,
    president, presidential, presidents, pressing, pressure, pressured, pressures, presumed,
    presumption, pretax, pretty, prevailing, prevent, prevented, preventing, prevents, previous,
    previously, price, pricecutting, priced, prices, pricing, pricings, priest, primarily,
    primary, primates, principal, principally, principle, principled, printed, printer, prints,
    prior, priorities, priority, prison, prisoner, prisoners, pristine, private, privately,
    privation, privatization, privatize, privatized, privileges, prize, pro, probability,
    probable, probably, probe, probing, problem, problems, procedures, proceed, proceeding,
    proceedings, proceeds, process, processes, processing, procurement, produce, produced,
    producer, producers, produces, producing, product, production, productive, products,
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
    reopened, reopens, reorganization, reorganized, repaid, repaint, repair, repaired, repairs,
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
    song, songs, sonnet, sons, soon, soonest, sophisticated, sorely, sorrow, sorry, sort, sorts,
    sought, sound, soup, source, sources, sourdough, southern, sovereignty, sp, space, spacecraft,
    spare, sparingly, spark, sparked, sparring, sparse, speak, speaker, speakers, speaking,
    spearhead, spearheaded, spearheading, spec, special, specialists, specialize, specialty,
    species, specific, specifically, specified, specify, specimen, spectacle, spectacular,
    speculated, speculation, speculators, speech, speeches, speed, speedy, spell, spelling, spend,
    spending, spends, spent, spies, spiked, spilling, spin, spinoff, spired, spirit, spirits,
    spiritual, spite, splintered, split, spoke, spoken, spokesman, spokesperson, spokeswoman,
    sponsor, sponsored, sporadic, sport, sporting, sports, spot, spotlight, spotted, sprained,
    spread, spreadsheets, spring, sprint, spurn, spurned, spurred, spy, spying, square, squeeze,
    squeezed, sry, ssa, stabbed, stability, stabilize, stacked, stadium, staff, staffers, stage,
    staged, staging, stagnant, stain, stake, stakes, stalemate, stalled, stamina, stance, stand,
    standard, standards, standby, standing, standoff, stands, standstill, standup, stars, start,
    started, starting, starts, startup, state, stated, statement, statements, station, stationed,
    stations, status, statute, statutes, staunch, staunchly, stay, stayed, staying, steadily,
    steady, steam, steaming, steel, steelmaker, steelmakers, steep, steered, stemmed, stemming,
    stems, step, stepfather, stepmother, stepped, stepping, steppingstone, steps, stereo,
    stereotypes, sterling, sterner, stick, sticking, sticks, stiffer, still, stir, stock,
    stockbrokers, stockholders, stockpile, stocks, stone, stood, stop, stopped, stopping, stops,
    storage, store, stores, stories, storm, storms, story, straightforward, strain, strand,
    stranded, strands, strange, stranger, strangers, strangle, strangled, strategic,
    strategically, strategies, strategist, strategists, strategy, stream, streamed, streaming,
    streets, strength, strengthen, strengthened, strengthening, stressed, stresses, stressing,
    stretch, stretched, strictly, strike, striker, strikes, striking, string, stroke, stroller,
    strong, stronghold, strongly, strongman, struck, structure, structured, struggle, strung,
    stuck, student, students, studied, studies, studio, study, studying, stuffed, stunning, stunt,
    sturdy, style, stymied, subject, subjected, submit, submits, subordinated, subpoena,
    subpoenaed, subscribe, subscribers, subsequent, subsequently, subsidiaries, subsidiary,
    subsidies, substantial, substantially, substantive, suburb, suburban, succeed, succeeded,
    succeeds, success, successes, successful, successive, successor, successors, such, sudden,
    suddenly, sue, suffer, suffered, suffering, sufficient, sugar, suggest, suggested, suggesting,
    suggestion, suggestions, suggests, suit, suitor, suitors, suits, sultanate, summer, summers,
    summit, sundayfunday, sunk, sunniest, sunny, sunrise, super, supercomputer, superior,
    superiority, supervising, supervisors, suplies, supplement, supplier, supplies, supply,
    support, supported, supporter, supporters, supporting, supports, supposed, suppression,
    supremacy, sure, surely, surface, surfaced, surge, surged, surgeons, surplus, surprise,
    surprised, surprising, surprisingly, surrender, surrendered, surrounded, surrounding,
    surveillance, survey, survival, survive, survived, survives, surviving, survivor, survivors,
    suspect, suspected, suspects, suspend, suspended, suspending, suspense, suspension, suspicion,
    suspicious, swabs, swallows, swap, sway, swaying, swear, swede, sweep, sweeping, sweeten,
    sweetened, swell, swelling, swept, swift, swim, swimming, swinging, swings, swirled, swirling,
    switch, symbol, symbolic, symbolism, symbolize, symbolizing, symbols, sympathies, sympathized,
    sympathy, symphony, symptoms, synagogue, syndicate, system, systematically, systems, table,
    tablets, tackling, tactics, tag, tail, tainted, take, taken, takeover, takeovers, takes,
    taking, talk, talked, talking, talks, tall, tally, tangible, tankers, tanks, tantalizing,
    tape, taped, tapes, tapping, tar, target, targeted, targeting, targets, tariff, tarnished,
    task, taught, taunts, tax, taxes, taxi, taxied, tbh, tbt, teacher, teachers, teaches, team,
    teams, tear, tearful, tears, teaspoon, technical, technicality, technically, technologies,
    technology, telecommunications, telegram, telegrams, telegraphed, telephone, televised,
    television, televisions, tell, telling, tells, temp, temperature, temple, temporarily,
    temporary, ten, tenant, tend, tender, tendered, tendering, tens, tense, tent, tentative,
    tentatively, tenure, tepid, term, termed, terminate, terminated, terms, terrible, territory,
    terrorism, terrorist, terrorists, test, tested, testify, testimony, testing, tests, text,
    texted, textile, than, thank, thanks, that, thats, the, theater, theatre, their, them, theme,
    themed, themselves, then, theoretical, theory, therapy, there, thereafter, thereby, therefore,
    these, they, theyre, thick, thin, thing, things, think, thinker, thinking, thinks, third,
    thirds, thirteen, thirty, this, tho, thoroughly, those, though, thought, thousand, thousands,
    threat, threatened, threatening, threats, three, thrift, thrifts, thriving, throne, thronged,
    through, throughout, throwing, thrown, thru, thrust, thugs, thurs, thus, thwart, ticket,
    ticketing, tickets, tide, tie, tied, tier, ties, tiff, tight, tighten, tightened, tightening,
    tightly, til, tile, tiled, tilts, time, timed, timer, times, tinged, tiny, tips, tired,
    tissue, titanium, tix, tmr, tmrw, to, tobacco, today, together, told, tolerate, toll,
    tomorrow, tomoz, tonight, tonite, tonne, tons, too, took, tool, tools, top, topics, topped,
    toppled, toppling, torch, torches, torchlight, tore, torn, torture, total, totaled, totaling,
    totalitarian, totally, touch, touched, tough, tour, toured, touring, tourism, tourists,
    tournament, tours, toward, towards, towel, tower, towering, town, towns, toy, toys, tra,
    traced, track, tracked, tracking, tracts, trade, traded, trader, traders, trades, trading,
    tradition, traditional, traffic, tragedies, tragedy, tragic, trail, trailer, trailing, train,
    trained, training, trains, traitor, traitors, trams, trans, transaction, transactions,
    transfer, transferred, transfers, transform, transistors, transition, translated,
    transmission, transplant, transplants, transportation, transported, trap, trapped, trapping,
    travel, traveled, travelers, traveling, travelled, traveller, travelling, travesty, treachery,
    treasurer, treat, treated, treating, treatment, treaty, tree, trees, tremendous, tremors,
    trend, trends, trial, tribe, tribute, trickle, tried, tries, trigger, triggered, triggering,
    triggers, trim, trimester, trimmed, trip, triple, tripled, trips, triumph, troops, trophy,
    tropical, trouble, troubled, troubles, troublesome, truce, truck, trucking, trucks, trudging,
    true, truly, trumping, trustee, truth, try, trying, tube, tug, tumbled, tumbles, tumbling,
    tumblr, tumult, tumultuous, tuna, tunnel, turbine, turbulence, turf, turmoil, turn,
    turnaround, turned, turning, turnover, turns, twelfth, twelve, twenty, twice, twin, twisted,
    twists, two, type, typed, types, typical, typos, tyranny, tyrant, tyres, tyring, u,
    ubiquitous, ugh, uh, ultimate, ultimately, ultimatum, um, umbrella, unabated, unacceptable,
    unaffected, unaffiliated, unambiguously, unanimously, unassuming, unauthorized, unaware,
    unbelievable, uncertainty, unchanged, unclassified, uncle, unclear, uncles, uncomfortable,
    uncommon, uncompromising, unconditional, unconfirmed, unconsolidated, unconstitutional,
    uncooperative, undeclared, undelivered, under, undercover, undercutting, underdeveloped,
    underestimate, undergoing, undergone, undergound, underground, underlying, undermine,
    undermining, underperforming, underscore, underscores, understand, understands, understood,
    underwriter, underwriters, underwrites, undetermined, undisclosed, undue, unearthed,
    unemployed, unemployment, unending, unethical, uneventful, unexpected, unfair, unfettered,
    unfinished, unfit, unfitness, unfolding, unforgiving, unfortunate, unguarded, unhappy,
    unhindered, unidentified, unification, uniform, uniformly, uniforms, unilateral, unions,
    unique, unit, uniting, units, universe, unjustly, unknown, unleashed, unless, unlike,
    unlikely, unloaded, unlocks, unmarked, unmarried, unmoved, unnamed, unnecessary, unnoticed,
    unofficial, unorthodox, unpaid, unpleasant, unpredictability, unpredictable, unprofitable,
    unreal, unrealistic, unrealized, unreasonably, unrelated, unrelenting, unresolved,
    unrestricted, unsavory, unsecured, unsettled, unsolicited, unsolved, unspecified,
    unsubstantiated, unsuccessful, unsuccessfully, until, untouched, untrue, unused, unusual,
    unusually, unveil, unveiled, unwanted, unwarranted, unwavering, unwed, unwelcome, unwilling,
    up, upbeat, update, updated, upgrade, upheaval, upheld, uphold, upon, upper, uprising,
    uprooted, ups, upset, upstate, upward, ur, urban, urge, urged, urging, usage, use, used,
    useful, user, users, uses, using, usually, utilities, utility, vacation, vaccination, vaccine,
    vacillated, valid, valuable, valuation, value, valued, values, valuing, van, vanish, vanished,
    variant, variety, various, vary, vast, vaunted, vehicle, vehicles, vendor, venture, ventures,
    venue, verbal, verdict, verge, verification, verifying, verse, version, versus, very, vessels,
    vet, veteran, vi, via, vibes, vice, vicious, victim, victims, victory, video, videocassette,
    videotape, videotapes, view, viewed, viewers, views, vigil, vigorous, village, villages,
    villify, vindicated, violate, violated, violates, violating, violation, violations, violence,
    violent, viral, virtual, virtually, virtues, virulent, visa, visas, visibility, visibly,
    vision, visit, visitation, visited, visiting, visitors, visits, visual, vital, vitriol, voice,
    voicemail, voiceover, voices, volatile, volatility, volcano, volley, volume, voluntarily,
    voluntary, vote, voted, votes, voting, vow, vowed, vowels, vowing, voyage, vulnerability,
    vulnerable, w, wage, waged, wagering, wages, wait, waited, waiter, waiting, waive, waivers,
    wake, walk, walked, walks, wallowing, walls, waltz, waning, wanna, want, wanted, wanton,
    wants, war, ward, warded, warm, warmly, warned, warning, warnings, warns, warplanes, warrant,
    warranted, warrants, warranty, wars, wary, was, waste, watch, watched, watchers, watches,
    watching, watchman, water, wave, waved, waves, waving, way, ways, wbu, we, weak, weaken,
    weakened, weakening, weaker, weakness, wealth, wealthy, weaned, weapon, weapons, wear,
    wearing, wears, weather, webs, website, wedding, week, weekday, weekdays, weekend, weekends,
    weekly, weeks, weeping, weighing, weighs, weight, welcome, welcomed, welcomes, welcoming,
    well, wells, went, wept, were, westward, whacked, whale, what, whatever, when, where,
    whereabouts, whereby, wherever, whether, which, while, whirlwind, who, whole, wholesale,
    wholesaler, wholly, whom, whose, why, wide, widely, wider, widespread, widow, widows, wielded,
    wife, wifi, wild, wilderness, wildfire, wildlife, wildly, will, willing, willingly,
    willingness, win, winding, window, windows, wine, wines, wing, wings, winner, winning, wins,
    winter, wintered, wisdom, wish, wishes, with, withdraw, withdrawal, withdrawals, withdrawing,
    withdrawn, withdraws, withdrew, within, without, withstood, witness, witnesses, witnessing,
    wk, wkend, wknd, wks, wo, woke, woman, women, won, wonder, wondered, wondering, wonders, woo,
    wooded, woods, wooed, wooing, wool, word, words, wore, work, worked, worker, workers, working,
    workplace, works, workshop, workstations, world, worldwide, worms, worried, worries,
    worrisome, worry, worrying, worse, worship, worst, worth, worthless, worthy, would, wound,
    wounded, wounding, wounds, wrapped, wrapping, wreath, wreck, write, writers, written, wrong,
    wrongly, wrote, wrought, wtf, x, xx, yacht, yahrtzeit, yanked, yard, yards, yday, year,
    yearly, years, yelled, yen, yes, yesterday, yet, yield, yields, you, young, younger, youngest,
    youngster, your, youth, yr, yrs, zero, zinc, zone]).

end_of_model.
