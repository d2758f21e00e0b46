:- encoding(utf8).
:- style_check(-discontiguous).

% A rulechunk model of 2,126 weighted rules, learned from 130,904 tokens with 4,574 spans.
% Learned from TimeBank and AQUAINT as released for TempEval-3 (UzZaman et al. 2013),
% and from the model-labelled sentences in facts/timex and facts/sample/train.

rulechunk_format(1).
model_setting(learner, weighted).
model_setting(decoder, viterbi).
model_setting(tokenisation, fine).
model_setting(calibration, [0.422, -1.055]).

%% Rules for outside

% 119809 of 120433 in training: "Orkem [said] it", "security [agents] who"
learned(T, outside, 0.995, 0.8) :- \+ class(T, time_phrase), \+ class(T, time_word).
% 120069 of 120795 in training: "apparently [to] help", "with [all] those"
learned(T, outside, 0.994, 0.8) :- \+ class(T, time_phrase).
% 98256 of 98610 in training: "its [U.K.] business", "people [.]"
learned(T, outside, 0.996, 1.1) :- \+ class(T, time_related).
% 98241 of 98413 in training: "he [comes] with", "in [its] U.K."
learned(T, outside, 0.998, 1.0) :- \+ class(T, time_phrase), \+ class(T, time_related).
% 172 of 177 in training: "[-] year", "[30] miles"
learned(T, outside, 0.972, 3.5) :- next(T, U), class(U, measure).
% 4890 of 5062 in training: "[,] 1150", "[by] year"
learned(T, outside, 0.966, 1.0) :- next(T, U), class(U, time_phrase_first).
% 507 of 642 in training: "/ [4] %", "[1204] –"
learned(T, outside, 0.79, 2.1) :- word(T, U), memberchk(U, ['1204', '1211', '150', '24', '312',
    '4', '60', after, almost, foreseeable, night, quarterly, than]).
% 58 of 107 in training: "[Century] Limited", "[Jan] Kavan"
learned(T, outside, 0.542, 3.0) :- class(T, time_phrase), shape(T, 'Xx'), next(T, U),
    shape(U, 'Xx').
% 80587 of 85499 in training: "[''] said", "[and] gas"
learned(T, outside, 0.943, 0.3) :- next(T, U), class(U, usually_lower_case).
% 81937 of 87417 in training: "at [the] residence", "stock [or] make"
learned(T, outside, 0.937, 0.2) :- shape(T, x).
% 14638 of 14906 in training: ", [the] company", "to [retrieve] his"
learned(T, outside, 0.982, 0.8) :- shape(T, x), suffix(T, e), \+ class(T, time_phrase_first).
% 10979 of 11912 in training: "`` [The] court", "acquire [the] environmental"
learned(T, outside, 0.922, 0.5) :- class(T, determiner).
% 65227 of 65417 in training: "federal [judge] ruled", "includes [removing] $"
learned(T, outside, 0.997, 0.9) :- shape(T, x), \+ class(T, time_related).
% 1355 of 1437 in training: "is a [major]", "is drawn [at]"
learned(T, outside, 0.943, 1.9) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [is, kopp, we]).
% 83611 of 88497 in training: "[and] others", "[carriers] in"
learned(T, outside, 0.945, 0.2) :- next(T, U), shape(U, V), memberchk(V, [$, 'Xx.', x]).
% 75862 of 79975 in training: "[back] to their", "[to] shareholder and"
learned(T, outside, 0.949, 0.3) :- next(T, U), next(U, V), class(V, usually_lower_case).
% 173 of 177 in training: "[6] - year", "[year] - old"
learned(T, outside, 0.977, 3.8) :- next(T, U), next(U, V), class(V, measure).
% 6302 of 6518 in training: "[The] coach", "[To] sweeten"
learned(T, outside, 0.967, 1.0) :- class(T, usually_lower_case), shape(T, 'Xx').
% 21023 of 22965 in training: "[)] a", "[would] turn"
learned(T, outside, 0.915, 0.3) :- next(T, U), class(U, modifier).
% 85090 of 90758 in training: "also [retained] attorney", "flags [fly] from"
learned(T, outside, 0.938, 0.1) :- class(T, usually_lower_case).
% 23 of 85 in training: "During [the] day", "in [the] day"
learned(T, outside, 0.271, 2.0) :- next(T, U), class(U, time_phrase_last), word(U, day),
    \+ (prev(T, V), class(V, modifier)).
% 16722 of 17047 in training: "computing [-] services", "injury [.]"
learned(T, outside, 0.981, 0.8) :- flag(T, punctuation).
% 25495 of 28410 in training: "[33] % of", "[We] need 12"
learned(T, outside, 0.897, 0.2) :- next(T, U), next(U, V), class(V, time_related).
% 55 of 61 in training: "1 [/] 4", "3 [-] 2"
learned(T, outside, 0.902, 2.4) :- prev(T, U), shape(U, d), next(T, V), shape(V, d).
% 86 of 191 in training: "that [Sun] 's", "to [Autumn] for"
learned(T, outside, 0.45, 1.9) :- class(T, time_phrase_last), class(T, usually_lower_case),
    flag(T, initial_cap).
% 4946 of 5075 in training: "2026 [.]", "ago [,]"
learned(T, outside, 0.975, 1.0) :- prev(T, U), class(U, time_phrase_last).
% 224 of 535 in training: "About [2000] people", "unit [2016] ends"
learned(T, outside, 0.419, 0.7) :- class(T, time_phrase_first), shape(T, dddd).
% 454 of 673 in training: "or [about] $", "the [Sun] once"
learned(T, outside, 0.675, 1.3) :- word(T, U), memberchk(U, ['0098', '1500', '2', '3:16', about,
    august, b4, currently, four, hour, quarters, sun]).
% 374 of 433 in training: "Elian [may] suffer", "toll [may] rise"
learned(T, outside, 0.864, 1.3) :- class(T, ambiguous), class(T, time_phrase_first),
    class(T, time_phrase_last).
% 39 of 72 in training: "at [1000] seats", "at [50] %"
learned(T, outside, 0.542, 1.3) :- flag(T, all_digits), prev(T, U), word(U, at),
    \+ (next(T, V), class(V, time_phrase_first)).
% 379 of 513 in training: "Cats [spring] from", "and [may] finally"
learned(T, outside, 0.739, 0.9) :- class(T, ambiguous), class(T, time_phrase_first).
% 13031 of 13700 in training: "11 [to] close", "[The] FBI"
learned(T, outside, 0.951, 0.4) :- word(T, U), memberchk(U, ['1010', '1800', '1911', '25th', '8',
    and, each, half, on, recently, seven, the, to]).
% 988 of 1018 in training: "[as] a ``", "[they] are \""
learned(T, outside, 0.971, 2.3) :- next(T, U), next(U, V), shape(V, '"').
% 3370 of 3451 in training: "[how] much", "[to] remove"
learned(T, outside, 0.977, 1.2) :- next(T, U), suffix(U, V), memberchk(V, ['30', an, ch, ve]).
% 24750 of 29766 in training: "[non] -", "[of] the"
learned(T, outside, 0.831, 0.1) :- next(T, U), class(U, time_related).
% 7597 of 7628 in training: "be [at] the", "holiday [for] the"
learned(T, outside, 0.996, 1.5) :- class(T, preposition).
% 6730 of 7071 in training: "[Check] - in", "[net] income by"
learned(T, outside, 0.952, 0.9) :- next(T, U), next(U, V), class(V, preposition).
% 9641 of 10051 in training: "[,] The Hamilton", "[for] all Dunkin"
learned(T, outside, 0.959, 0.8) :- next(T, U), next(U, V), shape(V, 'Xx').
% 60 of 114 in training: "[Century] Limited", "[Jan] Kavan"
learned(T, outside, 0.526, 1.3) :- class(T, time_phrase), shape(T, 'Xx'), next(T, U),
    flag(U, initial_cap).
% 190 of 225 in training: "[at] 11:00", "[at] 2:20"
learned(T, outside, 0.844, 1.9) :- next(T, U), class(U, clock).
% 633 of 1164 in training: "The [current] is", "still [may] show"
learned(T, outside, 0.544, 0.8) :- class(T, ambiguous).
% 402 of 735 in training: "[March] to", "suburb [may] have"
learned(T, outside, 0.547, 0.7) :- class(T, ambiguous), class(T, time_phrase_last).
% 111 of 117 in training: "[Sales] fell 8", "[year] - old"
learned(T, outside, 0.949, 1.9) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, ['8', old]).
% 14909 of 16316 in training: ", [this] purchase", "for [the] war"
learned(T, outside, 0.914, 0.3) :- prefix(T, t).
% 5930 of 6789 in training: "America [,] Brazil", "said [,] and"
learned(T, outside, 0.873, 0.6) :- word(T, U), memberchk(U, [',', '0142', '2.8', '2017', '2023',
    '6', am, april, later, least, minute, months, near, next, now, only, second, those, time,
    today, years]).
% 3276 of 3524 in training: "angry [crowd]", "complete [the]"
learned(T, outside, 0.93, 1.3) :- prev(T, U), suffix(U, V), memberchk(V, [an, 'r.', ry, te]).
% 50 of 85 in training: "[The] sun barely", "[the] weeks before"
learned(T, outside, 0.588, 1.1) :- class(T, determiner), next(T, U), class(U, time_phrase_last),
    next(U, V), class(V, time_related).
% 9114 of 9934 in training: "more valuable [than]", "trading on [the]"
learned(T, outside, 0.917, 0.4) :- prev(T, U), prev(U, V), class(V, amount_rest).
% 171 of 177 in training: "- [old] boy", "- [old] brother"
learned(T, outside, 0.966, 1.4) :- class(T, measure).
% 2411 of 2634 in training: ", [a] former", "2.14 [a] share"
learned(T, outside, 0.915, 0.7) :- form(T, U), memberchk(U, ['Currently', 'SEC', 'Week', a,
    second]).
% 127 of 130 in training: "- [year] -", "is [6] months"
learned(T, outside, 0.977, 1.1) :- next(T, U), class(U, measure),
    \+ (prev(T, V), class(V, time_word)).
% 9 of 12 in training: "[quarter] -", "[quarter] of"
learned(T, outside, 0.75, 1.6) :- class(T, time_phrase_last), prefix(T, qu), next(T, U),
    class(U, modifier).
% 33 of 110 in training: "[Doris] Day", "without [his] day"
learned(T, outside, 0.3, 1.1) :- next(T, U), word(U, day), \+ (prev(T, V), class(V, modifier)).
% 50 of 75 in training: "August [13] (", "than [13] %"
learned(T, outside, 0.667, 2.0) :- word(T, U), memberchk(U, ['11', '11th', '13', '1890']).
% 9622 of 9857 in training: "[,] the", "[have] a"
learned(T, outside, 0.976, 0.7) :- next(T, U), class(U, determiner).
% 12831 of 13391 in training: "[In] Sunday", "[New] York"
learned(T, outside, 0.958, 0.5) :- next(T, U), flag(U, initial_cap).
% 118 of 121 in training: "[6] months", "[year] -"
learned(T, outside, 0.975, 1.7) :- class(T, time_phrase), next(T, U), class(U, measure).
% 77655 of 81774 in training: "[and] not the", "[of] a tyrant"
learned(T, outside, 0.95, 0.1) :- next(T, U), next(U, V), shape(V, x).
% 18691 of 19789 in training: "Juanita [Castro]", "New [York]"
learned(T, outside, 0.945, 0.4) :- prev(T, U), flag(U, initial_cap).
% 3865 of 3909 in training: "[On] Sept.", "[displaces] 1998"
learned(T, outside, 0.989, 0.7) :- class(T, usually_lower_case), next(T, U),
    class(U, time_phrase_first), \+ class(T, modifier).
% 10789 of 11201 in training: "[''] Berhrmann", "[a] Reuters"
learned(T, outside, 0.963, 0.6) :- next(T, U), shape(U, V), memberchk(V, ['Xx', 'd:dd']).
% 1190 of 1260 in training: "[a] forward -", "[by] state -"
learned(T, outside, 0.944, 1.2) :- next(T, U), next(U, V), shape(V, -).
% 10 of 48 in training: "[Later] Thursday", "studio [later] this"
learned(T, outside, 0.208, 1.3) :- class(T, time_phrase), word(T, later).
% 3300 of 3693 in training: ", [a] media", "10 [million] of"
learned(T, outside, 0.894, 0.4) :- word(T, U), memberchk(U, ['1700', '18', '360', '50', '70s', a,
    day, first, million, sec, trimester]).
% 1692 of 1764 in training: "[Connaught] 's", "[He] 's"
learned(T, outside, 0.959, 1.3) :- next(T, U), shape(U, V), memberchk(V, ['%', '\'x', 'dd:dd']).
% 6634 of 6890 in training: "Composite [Index] to", "YOU [HAVE] TO"
learned(T, outside, 0.963, 0.5) :- class(T, usually_lower_case), flag(T, initial_cap).
% 289 of 401 in training: "headline [after] headline", "weeks [after] the"
learned(T, outside, 0.721, 1.0) :- form(T, U), memberchk(U, ['Sun', 'Today', after, four, night]).
% 1830 of 1845 in training: "[The] temple", "first [quarterly] loss"
learned(T, outside, 0.992, 1.2) :- form(T, U), memberchk(U, ['The', quarterly]).
% 21 of 26 in training: "Our [fiscal]", "four [thousand]"
learned(T, outside, 0.808, 2.1) :- class(T, modifier), prev(T, U), suffix(U, ur).
% 16 of 39 in training: "at [1911]", "at [2012]"
learned(T, outside, 0.41, 1.3) :- class(T, time_phrase_first), flag(T, all_digits), prev(T, U),
    word(U, at).
% 6538 of 6541 in training: "follow [.]", "illiquidity [.]"
learned(T, outside, 1.0, 1.6) :- shape(T, '.').
% 583 of 595 in training: "[political] points", "[significant] events"
learned(T, outside, 0.98, 1.3) :- next(T, U), suffix(U, V), memberchk(V, [eet, nts, ute]).
% 1038 of 1056 in training: "[disposable] diapers", "[government] lawyers"
learned(T, outside, 0.983, 1.3) :- next(T, U), suffix(U, V), memberchk(V, [ers, res]).
% 1132 of 1139 in training: "\" [the]", "`` [I]"
learned(T, outside, 0.994, 1.5) :- prev(T, U), shape(U, '"').
% 873 of 1031 in training: "'ll [try] to", "composite [trading] ."
learned(T, outside, 0.847, 1.1) :- prefix(T, U), memberchk(U, ['12', ev, tr]).
% 43 of 51 in training: "Windows [2000]"
learned(T, outside, 0.843, 1.0) :- class(T, year), prev(T, U), flag(U, initial_cap),
    \+ class(U, time_related).
% 969 of 1152 in training: "Sun ['s]", "second [movement]"
learned(T, outside, 0.841, 0.8) :- prev(T, U), class(U, ambiguous).
% 146 of 225 in training: "[Minutes] from", "the [second] such"
learned(T, outside, 0.649, 0.9) :- class(T, short_unit),
    \+ (prev(T, U), class(U, time_phrase_first)), \+ (next(T, V), class(V, time_word)).
% 343 of 467 in training: "Don [Winter] chaired the", "said [that] in the"
learned(T, outside, 0.734, 0.5) :- class(T, time_related), next(T, U), next(U, V), word(V, the),
    \+ (prev(T, W), class(W, modifier)).
% 83 of 249 in training: "[after] noon", "[by] EOD"
learned(T, outside, 0.333, 0.8) :- next(T, U), class(U, day_part).
% 610 of 646 in training: "[,] are", "[sides] are"
learned(T, outside, 0.944, 1.9) :- next(T, U), word(U, V), memberchk(V, ['1997', '4', are, friday]).
% 29 of 240 in training: "doctor [last]", "for [the]"
learned(T, outside, 0.121, 0.7) :- class(T, time_phrase), shape(T, x), prev(T, U), suffix(U, or).
% 31 of 73 in training: "[March] of", "[hours] of"
learned(T, outside, 0.425, 0.8) :- class(T, time_phrase_last), next(T, U), word(U, of).
% 13 of 19 in training: "call [0161] 496"
learned(T, outside, 0.684, 2.0) :- class(T, clock), shape(T, dddd).
% 45 of 69 in training: "'s [20] million", "/ [20] on"
learned(T, outside, 0.652, 1.7) :- word(T, U), memberchk(U, ['20', '30s']).
% 6051 of 6233 in training: ", [including] a", "heard [nothing] \""
learned(T, outside, 0.971, 0.7) :- suffix(T, U), memberchk(U, [ers, ing, ion, nly, out]).
% 1482 of 1542 in training: "is [1920]", "is [fair]"
learned(T, outside, 0.961, 1.0) :- prev(T, U), word(U, V), memberchk(V, ['6', are, is]).
% 15 of 151 in training: "[now] the second", "[the] foreseeable future"
learned(T, outside, 0.099, 0.8) :- class(T, time_phrase), next(T, U), next(U, V),
    class(V, ambiguous), \+ class(T, time_word).
% 34 of 350 in training: "for [6]", "for [Sun]"
learned(T, outside, 0.097, 0.6) :- class(T, time_phrase), prev(T, U), suffix(U, or).
% 350 of 376 in training: "110 million [)]", "785 CE [on]"
learned(T, outside, 0.931, 1.5) :- prev(T, U), prev(U, V), shape(V, ddd).
% 15331 of 16135 in training: "Francaises was [told]", "Juanita Castro [is]"
learned(T, outside, 0.95, 0.3) :- prev(T, U), prev(U, V), shape(V, W),
    memberchk(W, [:, 'Xx']).
% 8818 of 10500 in training: "Inc. [to] act", "be [more] destructive"
learned(T, outside, 0.84, 0.1) :- class(T, amount_rest).
% 222 of 233 in training: "[1] / 2", "[for] - 2"
learned(T, outside, 0.953, 1.4) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, ['10', '2']).
% 4060 of 4816 in training: "35378.44 [.]", "72 [-]"
learned(T, outside, 0.843, 0.3) :- prev(T, U), flag(U, has_digit).
% 283 of 935 in training: ", [1150] kg", "about [1500] people"
learned(T, outside, 0.303, 0.3) :- class(T, time_phrase_first), flag(T, all_digits).
% 1011 of 1065 in training: "['s] been on", "[trading] Friday on"
learned(T, outside, 0.949, 1.5) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [friday, on]).
% 334 of 436 in training: "a [first] date", "the [first] in"
learned(T, outside, 0.766, 0.6) :- form(T, U), memberchk(U, ['Late', earlier, first, march, only,
    time]).
% 339 of 576 in training: "We [may] have", "just [sat] there"
learned(T, outside, 0.589, 0.5) :- class(T, ambiguous), class(T, time_phrase_last), shape(T, x).
% 2811 of 2877 in training: "10 [and]", "500 [million]"
learned(T, outside, 0.977, 0.4) :- prev(T, U), flag(U, has_digit), \+ class(U, time_phrase).
% 3248 of 3373 in training: "[he] does", "[preferred] stock"
learned(T, outside, 0.963, 0.7) :- next(T, U), suffix(U, V), memberchk(V, [ck, es, ms]).
% 39 of 76 in training: "at [1000]", "at [50]"
learned(T, outside, 0.513, 0.7) :- flag(T, all_digits), prev(T, U), word(U, at).
% 59 of 292 in training: "My [last] day", "said [last] month"
learned(T, outside, 0.202, 0.9) :- form(T, U), memberchk(U, ['April', last]).
% 167 of 167 in training: "[in] the second", "[in] the spring"
learned(T, outside, 1.0, 1.2) :- next(T, U), class(U, determiner), next(U, V),
    class(V, ambiguous), class(V, time_word).
% 4656 of 5323 in training: "[801.2] million", "[subject] twenty"
learned(T, outside, 0.875, 0.3) :- next(T, U), class(U, amount).
% 3533 of 4192 in training: "Immigration [and] Naturalization", "company [and] former"
learned(T, outside, 0.843, 0.4) :- form(T, U), memberchk(U, ['\'s', '1985', '21', '5th', 'GMT',
    'Now', ad, and, day, each, fiscal, mon, next, recently, three, year]).
% 35 of 41 in training: "1 [415]", "6 [3]"
learned(T, outside, 0.854, 1.3) :- flag(T, all_digits_or_dots), prev(T, U), flag(U, has_digit).
% 1886 of 1924 in training: "has [1,514]", "has [already]"
learned(T, outside, 0.98, 1.3) :- prev(T, U), suffix(U, V), memberchk(V, [as, ow]).
% 1661 of 1690 in training: "[87.5] cents", "[public] announcements"
learned(T, outside, 0.983, 1.2) :- next(T, U), suffix(U, ts).
% 9725 of 9759 in training: "[1st] Nationwide", "[Cuban] Interests"
learned(T, outside, 0.997, 0.6) :- next(T, U), shape(U, 'Xx'), \+ class(U, time_word).
% 148 of 317 in training: "a Type [1830]", "lives at [2012]"
learned(T, outside, 0.467, 0.5) :- shape(T, dddd), prev(T, U), prev(U, V),
    class(V, usually_lower_case), \+ class(U, time_related).
% 320 of 450 in training: "[may]", "relatives [may]"
learned(T, outside, 0.711, 0.6) :- class(T, ambiguous), class(T, time_phrase_last), shape(T, x),
    \+ (prev(T, U), class(U, time_phrase_first)).
% 79 of 124 in training: "Rev [3.11] of", "at [1911] before"
learned(T, outside, 0.637, 1.2) :- suffix(T, U), memberchk(U, ['04', '11', '80', '98', '99']).
% 1475 of 1475 in training: "[34] cents", "[8.5] %"
learned(T, outside, 1.0, 2.2) :- next(T, U), class(U, currency).
% 123 of 171 in training: "[second] coffee", "[second] stage"
learned(T, outside, 0.719, 0.9) :- class(T, short_unit), class(T, singular_unit), next(T, U),
    class(U, usually_lower_case).
% 535 of 915 in training: "fall by [45] %", "which fell [1.4] %"
learned(T, outside, 0.585, 0.5) :- flag(T, all_digits_or_dots), prev(T, U), prev(U, V),
    class(V, usually_lower_case), shape(V, x), next(T, W), flag(W, punctuation).
% 98 of 127 in training: "Building [100] ,", "is [10.0.12.24] ."
learned(T, outside, 0.772, 1.6) :- prefix(T, U), memberchk(U, ['00', '01', '10']).
% 178 of 212 in training: "Notice [must] be", "wonder [just] how"
learned(T, outside, 0.84, 0.8) :- suffix(T, ust).
% 4994 of 5719 in training: "of $ [27.1] million", "the office [on] the"
learned(T, outside, 0.873, 0.3) :- prev(T, U), prev(U, V), class(V, time_related), next(T, W),
    class(W, time_related), \+ class(T, time_phrase_first), \+ class(U, time_word).
% 351 of 871 in training: "[A] 1996", "[The] 1906"
learned(T, outside, 0.403, 0.3) :- class(T, determiner), next(T, U), class(U, time_word).
% 23 of 136 in training: "Every [student]", "every [abortion]"
learned(T, outside, 0.169, 1.2) :- prev(T, U), word(U, every).
% 4026 of 4898 in training: "[of] 6", "[to] 312"
learned(T, outside, 0.822, 0.2) :- next(T, U), flag(U, has_digit).
% 62 of 149 in training: "[Century] Limited", "[Jan] Kavan"
learned(T, outside, 0.416, 0.6) :- class(T, time_phrase), flag(T, initial_cap), next(T, U),
    flag(U, initial_cap).
% 68 of 104 in training: "He [sat] by", "coach [sat] him"
learned(T, outside, 0.654, 0.6) :- class(T, weekday), shape(T, x).
% 1212 of 1405 in training: "Cuban [-] American", "business [:] It"
learned(T, outside, 0.863, 0.4) :- shape(T, U), memberchk(U, [-, :]).
% 575 of 624 in training: "from Waertsilae [Marine]", "from another [state]"
learned(T, outside, 0.921, 0.8) :- prev(T, U), prev(U, V), word(V, from).
% 549 of 631 in training: "would be [turned]", "would sell [the]"
learned(T, outside, 0.87, 1.4) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, ['6', every, one, would]).
% 16554 of 17414 in training: "Price [Stern]", "She [said]"
learned(T, outside, 0.951, 0.2) :- prev(T, U), shape(U, V), memberchk(V, ['Xx', ddd]).
% 1580 of 1608 in training: "not [be]", "pill [plan]"
learned(T, outside, 0.983, 0.8) :- prev(T, U), suffix(U, V), memberchk(V, [ll, ot]).
% 2609 of 2687 in training: "and [elsewhere]", "some [of]"
learned(T, outside, 0.971, 0.5) :- prev(T, U), word(U, V), memberchk(V, [and, one, some, were]).
% 161 of 394 in training: "at [2012]", "to [1010]"
learned(T, outside, 0.409, 0.3) :- shape(T, dddd), prev(T, U), class(U, usually_lower_case),
    \+ class(U, time_related).
% 410 of 905 in training: "[Sun] Valley", "suburb [may] have"
learned(T, outside, 0.453, 0.3) :- class(T, ambiguous), class(T, time_phrase).
% 887 of 887 in training: "$ [241.9]", "$ [283.8]"
learned(T, outside, 1.0, 1.6) :- prev(T, U), shape(U, $).
% 108 of 222 in training: "battery [plant]", "pottery [is]"
learned(T, outside, 0.486, 1.1) :- prev(T, U), suffix(U, ery).
% 7230 of 7267 in training: "has [issued] a", "million [in] 1985"
learned(T, outside, 0.995, 0.8) :- prefix(T, U), memberchk(U, ['7', i]).
% 3470 of 4168 in training: "[-] 2", "[of] 11"
learned(T, outside, 0.833, 0.3) :- next(T, U), flag(U, all_digits_or_dots).
% 54 of 56 in training: "fall early [in]", "fall sm [🍂]"
learned(T, outside, 0.964, 1.1) :- prev(T, U), prev(U, V), word(V, fall).
% 2560 of 2588 in training: "[42] cities", "[the] authorities"
learned(T, outside, 0.989, 0.7) :- next(T, U), suffix(U, es), \+ class(U, time_related).
% 29 of 32 in training: "[2000] batteries"
learned(T, outside, 0.906, 1.0) :- class(T, time_name), next(T, U), suffix(U, es).
% 74 of 86 in training: "Don [Winter] chaired", "i [fall] asleep"
learned(T, outside, 0.86, 0.9) :- class(T, season), class(T, time_phrase_first).
% 670 of 794 in training: "they [determine] which", "theyre [fine]"
learned(T, outside, 0.844, 0.5) :- suffix(T, U), memberchk(U, [ne, un]).
% 42 of 47 in training: "is [1760]", "is [2010]"
learned(T, outside, 0.894, 1.1) :- flag(T, all_digits), prev(T, U), word(U, is).
% 150 of 230 in training: "- [minute] Soviet", "the [minute] crack"
learned(T, outside, 0.652, 0.9) :- prefix(T, U), memberchk(U, ['101', '120', min]).
% 5153 of 5334 in training: ", on [revenue]", ", who [have]"
learned(T, outside, 0.966, 0.3) :- prev(T, U), prev(U, V), shape(V, ',').
% 44 of 44 in training: "'s [20] million", "is [20] /"
learned(T, outside, 1.0, 1.2) :- letterless(T, '20'), \+ class(T, time_phrase).
% 7 of 13 in training: "The [night]", "the [night]"
learned(T, outside, 0.538, 1.1) :- word(T, night), prev(T, U), word(U, the).
% 144 of 151 in training: "A [second] suspect", "The [Second] World"
learned(T, outside, 0.954, 0.6) :- class(T, short_unit), \+ (prev(T, U), class(U, time_phrase)),
    \+ (next(T, V), class(V, time_word)).
% 140 of 232 in training: "bought [1945] shares", "to [1010] AM"
learned(T, outside, 0.603, 0.3) :- shape(T, dddd), next(T, U), class(U, usually_lower_case),
    \+ (prev(T, V), class(V, time_related)).
% 90 of 90 in training: "Each [box] holds", "each [$] 1,000"
learned(T, outside, 1.0, 1.1) :- prev(T, U), class(U, each), \+ class(T, time_word),
    \+ (next(T, V), class(V, time_phrase)).
% 31 of 43 in training: "the [sun]"
learned(T, outside, 0.721, 0.9) :- class(T, time_name), prefix(T, s), prev(T, U), word(U, the).
% 16 of 80 in training: "After a [weekend]", "Your first [day]"
learned(T, outside, 0.2, 0.7) :- class(T, plain_unit), prev(T, U), prev(U, V), shape(V, 'Xx').
% 63 of 104 in training: ", [Sun] faces", "the [sun] set"
learned(T, outside, 0.606, 0.9) :- class(T, time_phrase_first), class(T, time_phrase_last),
    prefix(T, su).
% 4670 of 5100 in training: "['s] estimates ,", "[Cuban] territory ,"
learned(T, outside, 0.916, 0.3) :- next(T, U), next(U, V), shape(V, ',').
% 8 of 12 in training: "level [1999] and"
learned(T, outside, 0.667, 2.5) :- letterless(T, '1999').
% 75 of 168 in training: "the [past]", "the [sun]"
learned(T, outside, 0.446, 0.5) :- class(T, ambiguous), class(T, time_phrase), prev(T, U),
    class(U, determiner).
% 64 of 64 in training: "[The] Saturday", "[The] second"
learned(T, outside, 1.0, 1.5) :- form(T, 'The'), next(T, U), class(U, time_word).
% 3780 of 3991 in training: "that [Juan] Miguel", "year [ended] March"
learned(T, outside, 0.947, 0.5) :- prefix(T, U), memberchk(U, ['70', en, fo, ju, st]).
% 12 of 43 in training: "[2000] yen for", "[day] and for"
learned(T, outside, 0.279, 0.9) :- class(T, time_phrase), class(T, time_related), next(T, U),
    next(U, V), word(V, for).
% 2700 of 3084 in training: "acquisition [of] 87", "one [of] the"
learned(T, outside, 0.875, 0.2) :- form(T, U), memberchk(U, ['1987', 'About', 'Earlier', early,
    of, years]).
% 3527 of 4133 in training: "20 [amount]", "31 [rt]"
learned(T, outside, 0.853, 0.2) :- prev(T, U), flag(U, all_digits_or_dots).
% 20 of 21 in training: "[March]"
learned(T, outside, 0.952, 0.7) :- class(T, month), begins_sentence(T).
% 669 of 676 in training: "18 [.]", "earlier [of]"
learned(T, outside, 0.99, 1.0) :- prev(T, U), class(U, time_phrase_last), \+ class(U, time_word).
% 8869 of 8946 in training: "and [unsubstantiated] claims", "the [announced] intent"
learned(T, outside, 0.991, 0.4) :- suffix(T, U), memberchk(U, ['50', an, ed, or, ut]).
% 765 of 791 in training: "1969 [.]", "2019 [-]"
learned(T, outside, 0.967, 0.5) :- prev(T, U), shape(U, dddd).
% 22263 of 24558 in training: "the businesses [to]", "this situation [is]"
learned(T, outside, 0.907, 0.1) :- prev(T, U), prev(U, V), class(V, modifier).
% 113 of 193 in training: "to [1010] AM"
learned(T, outside, 0.585, 0.8) :- class(T, year), suffix(T, '0').
% 1320 of 1440 in training: "[Poor] 's", "[Slepian] 's"
learned(T, outside, 0.917, 0.5) :- next(T, U), word(U, V), memberchk(V, ['\'s', '8', fourth, half,
    minute, old]).
% 22 of 88 in training: "[Minutes] from", "only [minutes] apart"
learned(T, outside, 0.25, 1.0) :- prefix(T, minu).
% 19 of 130 in training: "first [day] is", "the [day] before"
learned(T, outside, 0.146, 0.5) :- class(T, time_phrase), word(T, day).
% 117 of 147 in training: "first [candle]", "first [early]"
learned(T, outside, 0.796, 0.7) :- prev(T, U), word(U, first).
% 143 of 160 in training: "some [6000] miles", "than [21,000] jobs"
learned(T, outside, 0.894, 1.1) :- suffix(T, '000').
% 489 of 569 in training: "30 , [the]", "sat in [the]"
learned(T, outside, 0.859, 0.5) :- class(T, determiner), prev(T, U), prev(U, V),
    class(V, time_phrase).
% 138 of 170 in training: "$ [48] million", "the [28] visas"
learned(T, outside, 0.812, 0.9) :- class(T, amount), suffix(T, '8').
% 50 of 51 in training: "[-] year -"
learned(T, outside, 0.98, 0.9) :- next(T, U), class(U, time_phrase_last), word(U, year),
    next(U, V), shape(V, -).
% 13 of 20 in training: "[18] / 20", "[earlier] $ 20"
learned(T, outside, 0.65, 0.9) :- class(T, time_related), next(T, U), next(U, V), word(V, '20').
% 29 of 30 in training: "is 02 [9555]", "is a [24]"
learned(T, outside, 0.967, 0.9) :- flag(T, all_digits), prev(T, U), prev(U, V), word(V, is).
% 1463 of 1476 in training: "% [of]", "% [to]"
learned(T, outside, 0.991, 0.8) :- prev(T, U), class(U, currency).
% 1367 of 1468 in training: "march on [the] capital", "week in [favor] of"
learned(T, outside, 0.931, 0.3) :- prev(T, U), class(U, usually_lower_case), prev(U, V),
    class(V, time_word), next(T, W), class(W, usually_lower_case).
% 15524 of 15532 in training: "Waertsilae [Marine] 's", "Western [District] of"
learned(T, outside, 0.999, 0.6) :- flag(T, initial_cap), \+ class(T, time_related).
% 88 of 100 in training: "[-] 1", "[-] 2"
learned(T, outside, 0.88, 0.6) :- class(T, amount_rest), next(T, U), shape(U, d).
% 102 of 169 in training: "[Such] risk", "the [Sun] ."
learned(T, outside, 0.604, 0.7) :- prefix(T, su), shape(T, 'Xx').
% 64 of 94 in training: "/ [20] .", "from [20] %"
learned(T, outside, 0.681, 0.9) :- letterless(T, U), memberchk(U, ['1900', '20', '70']).
% 106 of 149 in training: "Its [second] movement", "that [second] goal"
learned(T, outside, 0.711, 0.5) :- class(T, short_unit), prev(T, U), class(U, usually_lower_case),
    next(T, V), shape(V, x), \+ class(V, modifier).
% 79 of 82 in training: "[American] relatives time", "[one] - time"
learned(T, outside, 0.963, 0.7) :- next(T, U), next(U, V), word(V, time), \+ class(T, time_word).
% 1073 of 1118 in training: "at [least] on", "taken [over] by"
learned(T, outside, 0.96, 0.3) :- class(T, approximator), \+ class(T, time_phrase_first).
% 16 of 18 in training: "a [fall]", "a [quarter]"
learned(T, outside, 0.889, 0.8) :- class(T, ambiguous), class(T, time_phrase), prev(T, U),
    word(U, a).
% 5251 of 5435 in training: "and assuming [no]", "to do [the]"
learned(T, outside, 0.966, 0.3) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [and, are, republic, to]).
% 74 of 147 in training: "[Today] and The", "[sat] by the"
learned(T, outside, 0.503, 0.3) :- class(T, time_name), class(T, time_phrase_first), next(T, U),
    next(U, V), word(V, the).
% 4082 of 4086 in training: "for [him] ,", "utility [holding] company"
learned(T, outside, 0.999, 0.8) :- prefix(T, h), \+ class(T, time_phrase).
% 25 of 184 in training: "a [quarterly] cash", "and [quarterly] dividend"
learned(T, outside, 0.136, 0.4) :- class(T, time_phrase_last), prefix(T, qu).
% 17996 of 18096 in training: ", [N.C.]", "- [Cuban] Americans"
learned(T, outside, 0.994, 0.2) :- flag(T, initial_cap), \+ class(T, time_word).
% 18 of 149 in training: "at [1600]", "at [1911]"
learned(T, outside, 0.121, 0.4) :- class(T, time_phrase_first), prev(T, U), word(U, at).
% 274 of 293 in training: "Unisys [must]", "days [.]"
learned(T, outside, 0.935, 0.7) :- prev(T, U), suffix(U, ys).
% 11 of 38 in training: "[Minutes] . ''", "[spring] . ''"
learned(T, outside, 0.289, 0.5) :- class(T, time_phrase), next(T, U), next(U, V), shape(V, '"').
% 9 of 14 in training: "[$] 297", "[and] 1997"
learned(T, outside, 0.643, 1.1) :- next(T, U), suffix(U, '97').
% 34 of 36 in training: "a [half] dozen", "second [half] ."
learned(T, outside, 0.944, 0.9) :- word(T, half), \+ class(T, time_phrase).
% 7923 of 8145 in training: "days [.]", "efforts [.]"
learned(T, outside, 0.973, 0.5) :- symbols(T, '.').
% 49 of 55 in training: "equaling [100] .", "x [1080] ."
learned(T, outside, 0.891, 1.2) :- flag(T, all_digits), prefix(T, '10').
% 113 of 160 in training: "fell [50] cents", "to [18] ."
learned(T, outside, 0.706, 0.6) :- letterless(T, U), memberchk(U, ['18', '24', '50', '60']).
% 185 of 201 in training: "still [may] show", "toll [may] rise"
learned(T, outside, 0.92, 0.9) :- class(T, month), shape(T, x).
% 140 of 172 in training: "UniFirst [reported]", "first [printed]"
learned(T, outside, 0.814, 0.7) :- prev(T, U), suffix(U, rst).
% 373 of 382 in training: "118 [a]", "388 [households]"
learned(T, outside, 0.976, 0.5) :- prev(T, U), shape(U, ddd), \+ class(U, time_phrase_first).
% 1004 of 1012 in training: "of [market] leaders", "raised [maliciously] by"
learned(T, outside, 0.992, 0.8) :- prefix(T, ma), shape(T, x).
% 13 of 77 in training: "The [night] watchman", "dark [nights] ."
learned(T, outside, 0.169, 0.5) :- class(T, time_phrase), prefix(T, nig).
% 1431 of 1466 in training: "[or] 67 cents", "[rise] 8.5 %"
learned(T, outside, 0.976, 0.6) :- next(T, U), next(U, V), class(V, currency).
% 542 of 930 in training: "eased to [3.1] %", "lost about [1] %"
learned(T, outside, 0.583, 0.2) :- flag(T, all_digits_or_dots), prev(T, U), prev(U, V),
    shape(V, x), next(T, W), flag(W, punctuation).
% 28 of 79 in training: "I [may]", "SN [2021]"
learned(T, outside, 0.354, 0.5) :- class(T, time_phrase_last), prev(T, U),
    flag(U, all_caps_or_dots).
% 341 of 486 in training: "[may] be", "[may] never"
learned(T, outside, 0.702, 0.1) :- class(T, ambiguous), class(T, time_phrase_last), next(T, U),
    class(U, usually_lower_case).
% 260 of 260 in training: "reflect [one] -", "the [only] person"
learned(T, outside, 1.0, 0.8) :- class(T, modifier), prefix(T, on), \+ class(T, time_phrase).
% 10625 of 10897 in training: "he [had] told", "privately [negotiated] transactions"
learned(T, outside, 0.975, 0.2) :- suffix(T, d).
% 711 of 731 in training: "1902 [-]", "2011 [1930]"
learned(T, outside, 0.973, 0.6) :- prev(T, U), class(U, year).
% 2194 of 2248 in training: "Q1 [or]", "quarter [ended]"
learned(T, outside, 0.976, 0.2) :- shape(T, x), prev(T, U), class(U, time_phrase_last),
    \+ class(T, time_word).
% 792 of 1152 in training: "/ [90] .", "including [254,200] bought"
learned(T, outside, 0.688, 0.2) :- suffix(T, '0').
% 134 of 267 in training: "[minute] hand", "[sec] is"
learned(T, outside, 0.502, 0.3) :- class(T, short_unit), next(T, U), class(U, usually_lower_case).
% 833 of 869 in training: "[in] the last", "[share] for this"
learned(T, outside, 0.959, 0.5) :- next(T, U), next(U, V), class(V, relative).
% 10778 of 11908 in training: "The [ruling]", "the [decrease]"
learned(T, outside, 0.905, 0.1) :- prev(T, U), class(U, determiner).
% 7236 of 7371 in training: "[In]", "[The]"
learned(T, outside, 0.982, 0.1) :- begins_sentence(T).
% 991 of 1056 in training: "North [America]", "both [the]"
learned(T, outside, 0.938, 0.5) :- prev(T, U), suffix(U, th), \+ class(U, time_phrase_first).
% 144 of 154 in training: "A [second]", "The [Second]"
learned(T, outside, 0.935, 0.3) :- class(T, short_unit), \+ (prev(T, U), class(U, time_phrase)).
% 33 of 61 in training: "First [of]", "first [-]"
learned(T, outside, 0.541, 0.4) :- class(T, time_related), prev(T, U), word(U, first).
% 9 of 19 in training: "[earlier] this"
learned(T, outside, 0.474, 0.5) :- form(T, earlier), next(T, U), class(U, modifier).
% 217 of 235 in training: "afternoon [.]", "morning [,]"
learned(T, outside, 0.923, 1.0) :- prev(T, U), class(U, day_part).
% 234 of 236 in training: "issued [2.5] million", "its [4.9] million"
learned(T, outside, 0.992, 1.0) :- shape(T, 'd.d').
% 94 of 98 in training: "[6] 3 /", "[from] 5 /"
learned(T, outside, 0.959, 0.6) :- next(T, U), next(U, V), shape(V, /).
% 84 of 113 in training: "[1760] yards"
learned(T, outside, 0.743, 0.3) :- class(T, year), suffix(T, '0'), next(T, U),
    class(U, usually_lower_case).
% 1133 of 1149 in training: "[7.03] billion .", "[a] waltz ."
learned(T, outside, 0.986, 0.2) :- class(T, modifier), next(T, U), shape(U, x), next(U, V),
    shape(V, '.'), \+ class(T, time_phrase).
% 102 of 184 in training: "USA [Today] and The", "We [sat] on the"
learned(T, outside, 0.554, 0.2) :- class(T, time_word), next(T, U), next(U, V), word(V, the),
    \+ (prev(T, W), class(W, time_phrase)).
% 26 of 131 in training: "[I] am", "[why] am"
learned(T, outside, 0.198, 0.5) :- next(T, U), class(U, meridiem).
% 45 of 129 in training: "During [the] day", "Your [first] day"
learned(T, outside, 0.349, 0.3) :- prev(T, U), flag(U, initial_cap), next(T, V),
    class(V, time_unit), \+ class(V, modifier).
% 1069 of 1087 in training: "at [least] on", "trimmed [about] 300"
learned(T, outside, 0.983, 0.2) :- class(T, approximator), \+ class(T, time_phrase).
% 4 of 4 in training: "be [1973] ."
learned(T, outside, 1.0, 1.3) :- letterless(T, '1973').
% 3124 of 3863 in training: "hundreds [of] interviews", "president [of] Oy"
learned(T, outside, 0.809, 0.1) :- word(T, U), memberchk(U, [/, '10', '12', century, daily,
    earlier, last, of, this]).
% 191 of 326 in training: "[110] million .", "[1967] inhabitants ."
learned(T, outside, 0.586, 0.3) :- flag(T, all_digits), next(T, U), next(U, V), shape(V, '.').
% 10 of 10 in training: "[1200] metres"
learned(T, outside, 1.0, 0.6) :- class(T, time_name), next(T, U), suffix(U, res).
% 190 of 197 in training: "[at] 11:00", "[at] 2:20"
learned(T, outside, 0.964, 0.3) :- next(T, U), class(U, clock), \+ class(T, time_word).
% 23 of 53 in training: "No. [1863] is", "PR [1842] is"
learned(T, outside, 0.434, 0.3) :- flag(T, all_digits), prefix(T, '18').
% 187 of 268 in training: "[He] may", "[were] wed"
learned(T, outside, 0.698, 0.2) :- suffix(T, e), next(T, U), class(U, ambiguous).
% 36 of 47 in training: "had [21.8] million", "number [2023] -"
learned(T, outside, 0.766, 0.3) :- prefix(T, '2'), prev(T, U), class(U, usually_lower_case),
    next(T, V), class(V, amount_rest).
% 540 of 721 in training: "a [44] - year", "the [33] % of"
learned(T, outside, 0.749, 0.2) :- class(T, amount_rest), prev(T, U), class(U, modifier),
    next(T, V), next(V, W), class(W, time_related), \+ class(T, time_phrase_last).
% 127 of 129 in training: "[15] comes", "[Sir] James"
learned(T, outside, 0.984, 0.8) :- next(T, U), suffix(U, mes), \+ class(U, time_phrase).
% 22 of 108 in training: "a [day]", "the [day]"
learned(T, outside, 0.204, 0.2) :- prefix(T, da), prev(T, U), class(U, time_phrase_first),
    class(U, usually_lower_case).
% 763 of 854 in training: "to $ [101.7] million", "to $ [33] million"
learned(T, outside, 0.893, 0.1) :- flag(T, all_digits_or_dots), prev(T, U), prev(U, V),
    shape(V, x), next(T, W), class(W, amount_rest).
% 408 of 505 in training: "a [7.25]", "the [three]"
learned(T, outside, 0.808, 0.2) :- class(T, amount_rest), prev(T, U), class(U, determiner).
% 54 of 173 in training: "at [1.3]", "at [3]"
learned(T, outside, 0.312, 0.1) :- flag(T, has_digit), prev(T, U), word(U, at).
% 11071 of 11849 in training: "an inadequately [priced]", "the child [by]"
learned(T, outside, 0.934, 0.1) :- prev(T, U), prev(U, V), class(V, determiner).
% 223 of 495 in training: ", [Jan] Kavan", "could [mar] the"
learned(T, outside, 0.451, 0.1) :- class(T, month), class(T, time_phrase_last).
% 1896 of 2082 in training: "18 [million] .", "that [one] of"
learned(T, outside, 0.911, 0.1) :- class(T, amount_rest), prev(T, U), class(U, modifier),
    \+ (next(T, V), class(V, time_word)).
% 30 of 57 in training: "- [1999]"
learned(T, outside, 0.526, 0.3) :- shape(T, dddd), prev(T, U), class(U, amount_rest),
    \+ class(U, time_phrase).
% 935 of 965 in training: "133.1 [million]", "278.4 [million]"
learned(T, outside, 0.969, 0.1) :- class(T, amount_rest), prev(T, U), flag(U, all_digits_or_dots),
    \+ class(T, time_phrase), \+ class(U, time_word).
% 91 of 172 in training: "[a] fiscal year", "[billion] a year"
learned(T, outside, 0.529, 0.2) :- class(T, modifier), next(T, U), class(U, modifier), next(U, V),
    word(V, year).
% 815 of 841 in training: "283.9 [million] ,", "930.2 [million] ."
learned(T, outside, 0.969, 0.3) :- class(T, multiplier).
% 15497 of 15581 in training: "Al [Gore] ,", "[Ocean] Drilling"
learned(T, outside, 0.995, 0.1) :- shape(T, 'Xx'), \+ class(T, time_word).
% 204 of 281 in training: "[march] against", "[may] suffer"
learned(T, outside, 0.726, 0.1) :- class(T, month), next(T, U), class(U, usually_lower_case).
% 116 of 125 in training: "[and] 3 pm", "[at] 12 o'clock"
learned(T, outside, 0.928, 0.3) :- next(T, U), next(U, V), class(V, meridiem).
% 31 of 31 in training: "285 [-] 1999", "845 [2011] 1930"
learned(T, outside, 1.0, 0.3) :- prev(T, U), shape(U, ddd), next(T, V), flag(V, all_digits).
% 88 of 142 in training: "[286] on", "[day] on"
learned(T, outside, 0.62, 0.2) :- class(T, time_related), next(T, U), word(U, on).
% 3867 of 3910 in training: "16 [cents] a", "1997 [.]"
learned(T, outside, 0.989, 0.1) :- prev(T, U), flag(U, has_digit), \+ class(T, time_phrase),
    \+ class(T, time_word), \+ (next(T, V), class(V, time_word)).
% 32 of 63 in training: "$ [118] a", "with [1100] m"
learned(T, outside, 0.508, 0.5) :- class(T, time_related), prefix(T, '11').
% 4306 of 4392 in training: "[after] 3.00", "[and] fourth"
learned(T, outside, 0.98, 0.1) :- next(T, U), class(U, time_phrase_first), \+ class(T, modifier).
% 14 of 16 in training: "x [1080] ."
learned(T, outside, 0.875, 0.9) :- class(T, year), prefix(T, '10').
% 81 of 455 in training: "[Mar] and Sunil", "[night] of Friday"
learned(T, outside, 0.178, 0.1) :- class(T, time_phrase), next(T, U), next(U, V), shape(V, 'Xx').
% 119 of 318 in training: "[Sun] Valley", "a [spring] ."
learned(T, outside, 0.374, 0.1) :- class(T, time_phrase_first), prefix(T, s).
% 329 of 330 in training: "The [only] thing", "a [one] -"
learned(T, outside, 0.997, 0.3) :- prefix(T, on), \+ class(T, time_phrase).
% 234 of 252 in training: "Saturdays [.]", "says [,]"
learned(T, outside, 0.929, 0.2) :- prev(T, U), suffix(U, ays).
% 93 of 104 in training: "abortion [protester] who", "prime [minister] Tariq"
learned(T, outside, 0.894, 0.5) :- suffix(T, ster).
% 1012 of 1029 in training: ", [only] 50", "can [only] fuel"
learned(T, outside, 0.983, 0.1) :- class(T, approximator), shape(T, x), \+ class(T, time_phrase).
% 2099 of 2101 in training: ", [and] how", "released [and] appeared"
learned(T, outside, 0.999, 0.3) :- word(T, and), \+ class(T, time_phrase).
% 18 of 53 in training: "No. [1863] is", "Resolution [1973] was"
learned(T, outside, 0.34, 0.3) :- class(T, time_phrase_first), suffix(T, '3').
% 450 of 462 in training: "that [soon] became", "them [,] Home"
learned(T, outside, 0.974, 0.1) :- prev(T, U), shape(U, x), next(T, V), suffix(V, me).
% 144 of 166 in training: "[23.5] million", "[238.3] million"
learned(T, outside, 0.867, 0.2) :- prefix(T, '2'), next(T, U), class(U, amount_rest).
% 1379 of 1394 in training: "annually [through] the next", "minutes [early] and bring"
learned(T, outside, 0.989, 0.1) :- class(T, usually_lower_case), prev(T, U),
    class(U, time_phrase_last), next(T, V), next(V, W), class(W, usually_lower_case).
% 10782 of 11492 in training: "Coates [said] last", "he [said] ."
learned(T, outside, 0.938, 0.1) :- prefix(T, U), memberchk(U, [d, s]).
% 2155 of 2356 in training: "A [list] of 31", "that [final] guidelines to"
learned(T, outside, 0.915, 0.1) :- prev(T, U), class(U, time_related), next(T, V), next(V, W),
    class(W, amount_rest), \+ class(T, time_phrase_first).
% 564 of 624 in training: "10 [-] 6", "3 [/] 4"
learned(T, outside, 0.904, 0.1) :- prev(T, U), flag(U, all_digits_or_dots), next(T, V),
    class(V, modifier), \+ class(T, time_phrase_first), \+ class(U, time_word).
% 81 of 451 in training: "[Mar] and Sunil", "[night] of Friday"
learned(T, outside, 0.18, 0.1) :- class(T, time_phrase), class(T, time_related), next(T, U),
    next(U, V), shape(V, 'Xx').
% 94 of 154 in training: "is [1440]"
learned(T, outside, 0.61, 0.1) :- class(T, year), suffix(T, '0'), prev(T, U),
    class(U, usually_lower_case).
% 15519 of 16058 in training: "[The] New", "at [Disney] World"
learned(T, outside, 0.966, 0.1) :- shape(T, 'Xx'), \+ class(T, time_phrase_last).
% 20 of 62 in training: "[1911] before", "[days] before"
learned(T, outside, 0.323, 0.2) :- class(T, time_phrase_last), next(T, U), suffix(U, re).
% 126 of 196 in training: "The [Second] World", "the [second] such"
learned(T, outside, 0.643, 0.1) :- class(T, short_unit),
    \+ (prev(T, U), class(U, time_phrase_first)), \+ (next(T, V), class(V, time_related)).
% 354 of 455 in training: "a [44] -", "about [12.3] million"
learned(T, outside, 0.778, 0.1) :- class(T, amount_rest), class(T, modifier), prev(T, U),
    class(U, modifier), next(T, V), class(V, modifier).
% 23 of 25 in training: "[Sun] Microsystems", "[Sun] also"
learned(T, outside, 0.92, 0.2) :- form(T, 'Sun'), \+ (next(T, U), class(U, time_related)).
% 74 of 167 in training: "[Today] and The", "[sat] by the"
learned(T, outside, 0.443, 0.1) :- class(T, time_name), next(T, U), next(U, V), word(V, the).
% 277 of 386 in training: "about 50 [%] of", "around $ [24.5] million"
learned(T, outside, 0.718, 0.1) :- prev(T, U), prev(U, V), class(V, approximator), next(T, W),
    class(W, time_related).
% 1201 of 1223 in training: "[3.2] million", "[4] million"
learned(T, outside, 0.982, 0.1) :- class(T, amount), next(T, U), class(U, time_related),
    \+ class(T, time_phrase).
% 49 of 135 in training: "Fulton [,] Mo", "The [old] quarter"
learned(T, outside, 0.363, 0.1) :- prev(T, U), flag(U, initial_cap), next(T, V),
    class(V, time_unit).
% 247 of 286 in training: "[at] 4 ET", "[unit] of DPC"
learned(T, outside, 0.864, 0.1) :- next(T, U), class(U, time_related), next(U, V), shape(V, 'XX'),
    \+ class(U, time_phrase_last).
% 375 of 466 in training: "a [20]", "the [three]"
learned(T, outside, 0.805, 0.1) :- class(T, amount_rest), class(T, modifier), prev(T, U),
    class(U, determiner).
% 654 of 656 in training: "12 square [metres] at", "63 % [rise] in"
learned(T, outside, 0.997, 0.1) :- prev(T, U), prev(U, V), shape(V, dd), next(T, W), shape(W, x),
    \+ class(T, time_phrase).
% 786 of 794 in training: "[3.8] million gain", "[one] of the"
learned(T, outside, 0.99, 0.1) :- class(T, amount), next(T, U), class(U, time_related),
    next(U, V), class(V, usually_lower_case), \+ class(T, time_phrase).
% 26 of 96 in training: ", [Nigel] Lawson", "good [night] everyone"
learned(T, outside, 0.271, 0.1) :- prefix(T, nig).
% 13 of 33 in training: "[rise] overnight", "[the] night"
learned(T, outside, 0.394, 0.1) :- suffix(T, e), next(T, U), class(U, day_part).
% 8 of 8 in training: "[Minutes] from", "the [minutes] ."
learned(T, outside, 1.0, 0.2) :- class(T, time_phrase_first), word(T, minutes).

%% Rules for begin('DATE')

% 1538 of 3001 in training: "announced [earlier] this", "to [next] wk"
learned(T, begin('DATE'), 0.512, 0.9) :- class(T, time_phrase_first),
    \+ class(T, time_phrase_last).
% 32 of 102 in training: "[09] /"
learned(T, begin('DATE'), 0.314, 2.6) :- next(T, U), shape(U, /).
% 763 of 7626 in training: "during [the]", "for [its]"
learned(T, begin('DATE'), 0.1, 0.7) :- prev(T, U), class(U, preposition).
% 322 of 392 in training: "homes [last] year", "third [this] year"
learned(T, begin('DATE'), 0.821, 1.3) :- class(T, relative), class(T, time_phrase_first).
% 1548 of 5283 in training: "from [last] Thurs.", "payable [Dec.] 1"
learned(T, begin('DATE'), 0.293, 0.3) :- class(T, time_phrase_first).
% 30 of 54 in training: "to [5] /"
learned(T, begin('DATE'), 0.556, 1.3) :- class(T, day_number), next(T, U), shape(U, /),
    \+ (prev(T, V), class(V, modifier)).
% 361 of 5635 in training: "during [the] 19th", "for [the] third"
learned(T, begin('DATE'), 0.064, 0.4) :- form(T, the).
% 432 of 947 in training: "be [Fri] 28th", "of [Sept.] 30"
learned(T, begin('DATE'), 0.456, 0.6) :- class(T, time_related), prev(T, U), shape(U, x),
    next(T, V), flag(V, has_digit), \+ class(V, time_phrase_first).
% 32 of 82 in training: "expires [09] /"
learned(T, begin('DATE'), 0.39, 0.8) :- next(T, U), shape(U, /),
    \+ (prev(T, V), class(V, modifier)).
% 431 of 530 in training: "closed [Dec]", "of [Sept.]"
learned(T, begin('DATE'), 0.813, 0.9) :- class(T, time_word), flag(T, initial_cap), prev(T, U),
    class(U, usually_lower_case), \+ class(T, time_phrase_last).
% 484 of 4898 in training: "[Sept.] 30", "[late] Q1"
learned(T, begin('DATE'), 0.099, 0.4) :- next(T, U), flag(U, has_digit).
% 367 of 7674 in training: "for [the] third", "to [the] following"
learned(T, begin('DATE'), 0.048, 0.3) :- suffix(T, he).
% 639 of 17127 in training: "earlier [this] month", "on [the] 14th"
learned(T, begin('DATE'), 0.037, 0.3) :- prefix(T, U), memberchk(U, [j, t]).
% 33 of 2905 in training: "[the] 2nd"
learned(T, begin('DATE'), 0.011, 0.6) :- next(T, U), flag(U, has_digit), \+ class(U, time_phrase).
% 48 of 2942 in training: "to [14]", "to [next]"
learned(T, begin('DATE'), 0.016, 0.7) :- prev(T, U), word(U, V), memberchk(V, [during, to]).
% 73 of 2924 in training: "[Wednesday] night to", "[next] year to"
learned(T, begin('DATE'), 0.025, 1.1) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [earlier, to]).
% 9 of 84 in training: "of [Wednesday] evening", "read [Wednesday] night"
learned(T, begin('DATE'), 0.107, 1.4) :- prefix(T, wed).
% 9 of 345 in training: "[a] few"
learned(T, begin('DATE'), 0.026, 1.6) :- next(T, U), suffix(U, ew).
% 1583 of 9888 in training: "[17] AUG", "[Dec.] 1"
learned(T, begin('DATE'), 0.16, 0.2) :- next(T, U), class(U, time_phrase).
% 1577 of 10109 in training: "- [5] September", "In [the] year"
learned(T, begin('DATE'), 0.156, 0.1) :- class(T, time_phrase).
% 6 of 356 in training: "completed [around] Nov.", "in [about] 2200"
learned(T, begin('DATE'), 0.017, 1.1) :- class(T, hedge), \+ class(T, time_phrase).
% 4 of 8 in training: "to [ca.] 3100"
learned(T, begin('DATE'), 0.5, 1.8) :- shape(T, 'x.').
% 41 of 48 in training: "[the] end"
learned(T, begin('DATE'), 0.854, 1.2) :- class(T, determiner), class(T, time_phrase), next(T, U),
    suffix(U, nd).
% 13 of 613 in training: "gathered [Wednesday] night", "on [Wed.] 5"
learned(T, begin('DATE'), 0.021, 1.0) :- prefix(T, we), \+ class(T, time_phrase_last).
% 56 of 2883 in training: "[fiscal] second", "[the] 2nd"
learned(T, begin('DATE'), 0.019, 0.6) :- next(T, U), suffix(U, nd).
% 60 of 411 in training: "a [third] -", "reported [third] -"
learned(T, begin('DATE'), 0.146, 0.5) :- class(T, ordinal), \+ class(T, time_word).
% 434 of 1059 in training: "be [Fri] 28th", "of [Sept.] 30"
learned(T, begin('DATE'), 0.41, 0.2) :- class(T, time_related), prev(T, U), shape(U, x),
    next(T, V), flag(V, has_digit).
% 30 of 940 in training: "due [1st]", "due [Oct.]"
learned(T, begin('DATE'), 0.032, 1.1) :- prev(T, U), suffix(U, V), memberchk(V, [ds, to, ue]).
% 101 of 149 in training: "[This] year", "companies [this] year"
learned(T, begin('DATE'), 0.678, 0.5) :- class(T, time_phrase), word(T, this).
% 55 of 155 in training: "[the] fall", "[the] summer"
learned(T, begin('DATE'), 0.355, 0.9) :- next(T, U), class(U, season).
% 103 of 1047 in training: "[the] 30th", "[the] fourth"
learned(T, begin('DATE'), 0.098, 0.3) :- next(T, U), suffix(U, th).
% 34 of 1387 in training: "26 to [Oct.]", "3rd and [Oct]"
learned(T, begin('DATE'), 0.025, 0.7) :- prev(T, U), prev(U, V), shape(V, W),
    memberchk(W, [dd, dx]).
% 367 of 7467 in training: "for [the] third", "to [the] following"
learned(T, begin('DATE'), 0.049, 0.1) :- word(T, the).
% 918 of 5186 in training: "[last] June", "[the] winter"
learned(T, begin('DATE'), 0.177, 0.1) :- next(T, U), class(U, time_phrase_last).
% 25 of 1141 in training: "The [year] -", "on [Yom] Kippur"
learned(T, begin('DATE'), 0.022, 0.7) :- prefix(T, U), memberchk(U, ['0', y]).
% 55 of 73 in training: "[the] fall", "[the] summer"
learned(T, begin('DATE'), 0.753, 0.9) :- next(T, U), class(U, season),
    \+ class(U, time_phrase_first).
% 52 of 1107 in training: "by [Jan.] 14", "evening [Wed] 16th"
learned(T, begin('DATE'), 0.047, 0.5) :- prefix(T, U), memberchk(U, [ja, we]).
% 65 of 498 in training: "[90] days earlier", "[year] - end"
learned(T, begin('DATE'), 0.131, 0.4) :- next(T, U), next(U, V), class(V, part).
% 54 of 552 in training: "[the] 1400s .", "[the] 1530s ."
learned(T, begin('DATE'), 0.098, 0.3) :- prefix(T, th), suffix(T, e), next(T, U), next(U, V),
    shape(V, '.').
% 70 of 98 in training: "its [third] -", "on [Good] Friday"
learned(T, begin('DATE'), 0.714, 0.6) :- class(T, time_phrase_first), suffix(T, d).
% 82 of 2397 in training: "[sometime] next year", "[the] same year"
learned(T, begin('DATE'), 0.034, 0.3) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [and, year]).
% 231 of 1007 in training: "on [April]", "on [Aug.]"
learned(T, begin('DATE'), 0.229, 0.2) :- prev(T, U), word(U, V), memberchk(V, [due, on]).
% 85 of 421 in training: "[10] December 1815", "[1] / 31"
learned(T, begin('DATE'), 0.202, 0.3) :- class(T, day_number), next(T, U), next(U, V),
    class(V, time_related), \+ class(U, modifier).
% 15 of 386 in training: "[Year] -", "a [year] -"
learned(T, begin('DATE'), 0.039, 0.6) :- word(T, year).
% 140 of 315 in training: "and [the] week", "it [this] weekend"
learned(T, begin('DATE'), 0.444, 0.2) :- prefix(T, th), prev(T, U), shape(U, x), next(T, V),
    class(V, time_unit).
% 325 of 331 in training: "on [September] 9", "through [Oct.] 19"
learned(T, begin('DATE'), 0.982, 0.5) :- class(T, time_word), prev(T, U),
    class(U, usually_lower_case), next(T, V), flag(V, all_digits).
% 43 of 560 in training: "The [14th] -", "on [12] -"
learned(T, begin('DATE'), 0.077, 0.7) :- class(T, time_phrase_first), prefix(T, '1').
% 134 of 716 in training: "[Aug.] 7", "[Jan] 2"
learned(T, begin('DATE'), 0.187, 0.4) :- next(T, U), shape(U, V), memberchk(V, [d, ddddx]).
% 326 of 12073 in training: "[October] 2023", "[the] Middle"
learned(T, begin('DATE'), 0.027, 0.2) :- next(T, U), shape(U, V), memberchk(V, ['Xx', dddd, dx]).
% 426 of 595 in training: "ends [Dec]", "record [Nov.]"
learned(T, begin('DATE'), 0.716, 0.2) :- class(T, time_name), prev(T, U), shape(U, x),
    \+ class(T, time_phrase_last).
% 114 of 450 in training: "increase [this] year", "through [this] week"
learned(T, begin('DATE'), 0.253, 0.3) :- word(T, U), memberchk(U, [right, this, wednesday]).
% 18 of 975 in training: "The [day] before", "with [year] -"
learned(T, begin('DATE'), 0.018, 0.4) :- class(T, plain_unit).
% 6 of 20 in training: "[around] 800 BC"
learned(T, begin('DATE'), 0.3, 0.9) :- next(T, U), next(U, V), word(V, bc).
% 59 of 187 in training: "around [Lunar] New", "that [Mother] 's"
learned(T, begin('DATE'), 0.316, 0.7) :- class(T, holiday).
% 141 of 275 in training: "[1994] or later", "[two] days ago"
learned(T, begin('DATE'), 0.513, 0.3) :- next(T, U), next(U, V), class(V, shift).
% 8 of 88 in training: "The [14th] -", "on [30th] September"
learned(T, begin('DATE'), 0.091, 0.8) :- shape(T, ddx).
% 102 of 335 in training: "[This] year", "business [this] past"
learned(T, begin('DATE'), 0.304, 0.3) :- suffix(T, his).
% 201 of 5100 in training: "[early] 1990s ,", "[this] year ,"
learned(T, begin('DATE'), 0.039, 0.2) :- next(T, U), next(U, V), shape(V, ',').
% 367 of 430 in training: "[January] 2021", "[Nov.] 6"
learned(T, begin('DATE'), 0.853, 0.2) :- class(T, time_phrase_first), next(T, U),
    flag(U, all_digits), \+ class(T, time_phrase_last).
% 367 of 438 in training: "[January] 2021", "[Nov.] 6"
learned(T, begin('DATE'), 0.838, 0.3) :- class(T, time_phrase_first), next(T, U),
    flag(U, all_digits).
% 15 of 515 in training: "2nd and [3rd]"
learned(T, begin('DATE'), 0.029, 0.5) :- prev(T, U), prev(U, V), class(V, ordinal).
% 88 of 861 in training: "characterized [the]", "returned [a]"
learned(T, begin('DATE'), 0.102, 0.3) :- class(T, modifier), shape(T, x), prev(T, U),
    suffix(U, ed).
% 60 of 517 in training: "[the] early", "[the] rest"
learned(T, begin('DATE'), 0.116, 0.2) :- next(T, U), class(U, part).
% 163 of 1213 in training: "due [Nov.] 1", "the [Oct.] 23"
learned(T, begin('DATE'), 0.134, 0.6) :- suffix(T, '.').
% 70 of 142 in training: "on [Good] Friday", "on [Memorial] Day"
learned(T, begin('DATE'), 0.493, 0.3) :- prev(T, U), word(U, on), next(T, V),
    flag(V, initial_cap).
% 22 of 44 in training: "[785] CE"
learned(T, begin('DATE'), 0.5, 0.7) :- next(T, U), class(U, era).
% 348 of 930 in training: "is [Nov.] 9", "on [January] 17"
learned(T, begin('DATE'), 0.374, 0.2) :- class(T, month).
% 56 of 80 in training: "[11] November"
learned(T, begin('DATE'), 0.7, 0.4) :- class(T, day_number), next(T, U), class(U, month).
% 61 of 185 in training: "[Lunar] New", "[Mother] 's"
learned(T, begin('DATE'), 0.33, 0.6) :- next(T, U), class(U, holiday).
% 61 of 99 in training: "[Lunar] New", "[Mother] 's"
learned(T, begin('DATE'), 0.616, 0.6) :- next(T, U), class(U, holiday),
    \+ class(U, time_phrase_first).
% 296 of 355 in training: "[Last]", "burst [last]"
learned(T, begin('DATE'), 0.834, 0.1) :- class(T, relative), class(T, time_phrase_first),
    \+ (prev(T, U), class(U, time_related)).
% 61 of 550 in training: "a [third] -"
learned(T, begin('DATE'), 0.111, 0.1) :- class(T, ordinal).
% 28 of 73 in training: "[Last] Friday", "[Last] January"
learned(T, begin('DATE'), 0.384, 0.5) :- form(T, U), memberchk(U, ['Last', right]).
% 159 of 695 in training: "due [Oct.] 15", "the [Aug.] 7"
learned(T, begin('DATE'), 0.229, 0.3) :- shape(T, 'Xx.').
% 167 of 662 in training: "[Aug.] 15 to", "[Year] - earlier"
learned(T, begin('DATE'), 0.252, 0.1) :- class(T, time_word), next(T, U), class(U, time_related),
    next(U, V), class(V, usually_lower_case).
% 56 of 223 in training: "on [11]", "on [2]"
learned(T, begin('DATE'), 0.251, 0.2) :- class(T, day_number), prev(T, U), class(U, preposition).
% 121 of 536 in training: "[the] fourth", "[the] second"
learned(T, begin('DATE'), 0.226, 0.1) :- next(T, U), class(U, ordinal).
% 6 of 143 in training: "[right] now"
learned(T, begin('DATE'), 0.042, 0.2) :- next(T, U), class(U, time_adverb).
% 88 of 140 in training: "[a] year ago", "[two] Fridays ago"
learned(T, begin('DATE'), 0.629, 0.1) :- next(T, U), next(U, V), word(V, ago).
% 9 of 89 in training: "for [Q4] 2023"
learned(T, begin('DATE'), 0.101, 0.4) :- letterless(T, '4').
% 31 of 41 in training: "[the] week", "[this] week"
learned(T, begin('DATE'), 0.756, 0.1) :- prefix(T, th), next(T, U), word(U, week).
% 22 of 22 in training: "[785] CE"
learned(T, begin('DATE'), 1.0, 0.1) :- class(T, time_phrase_first), next(T, U), class(U, era).
% 60 of 62 in training: "by [next] Easter", "chips [next] week"
learned(T, begin('DATE'), 0.968, 0.1) :- class(T, time_phrase_first), suffix(T, xt).
% 17 of 393 in training: "before [03]"
learned(T, begin('DATE'), 0.043, 0.1) :- prev(T, U), suffix(U, ore).

%% Rules for inside('DATE')

% 434 of 6536 in training: "[current] year .", "[–] 10 ."
learned(T, inside('DATE'), 0.066, 1.8) :- next(T, U), next(U, V), shape(V, '.').
% 32 of 102 in training: "09 [/] 26"
learned(T, inside('DATE'), 0.314, 1.6) :- shape(T, /).
% 1046 of 9901 in training: "1 [,]", "12 [-]"
learned(T, inside('DATE'), 0.106, 0.5) :- prev(T, U), class(U, time_phrase).
% 905 of 25271 in training: "couple [of]", "the [third]"
learned(T, inside('DATE'), 0.036, 0.5) :- prev(T, U), class(U, modifier).
% 1049 of 10109 in training: "12 [-] Mar", "the [third] quarter"
learned(T, inside('DATE'), 0.104, 0.5) :- class(T, time_phrase).
% 1132 of 32002 in training: "rest [of]", "the [third]"
learned(T, inside('DATE'), 0.035, 0.4) :- prev(T, U), class(U, time_related).
% 1048 of 9888 in training: "[-] quarter", "[Mar] -"
learned(T, inside('DATE'), 0.106, 0.4) :- next(T, U), class(U, time_phrase).
% 150 of 7456 in training: "the mid [-]", "the third [quarter]"
learned(T, inside('DATE'), 0.02, 0.9) :- prev(T, U), prev(U, V), word(V, the).
% 198 of 691 in training: "[day] before", "[year] earlier"
learned(T, inside('DATE'), 0.287, 1.0) :- next(T, U), class(U, offset),
    \+ class(U, time_phrase_first).
% 49 of 400 in training: "[a] century", "[third] millennium"
learned(T, inside('DATE'), 0.122, 1.6) :- next(T, U), class(U, singular_unit),
    \+ class(U, time_phrase_last).
% 1027 of 32294 in training: "of [the] week", "third [-] quarter"
learned(T, inside('DATE'), 0.032, 0.3) :- class(T, time_related).
% 237 of 334 in training: "[last] quarter", "[weeks] ago"
learned(T, inside('DATE'), 0.71, 1.5) :- next(T, U), word(U, V), memberchk(V, [ago, quarter]).
% 50 of 82 in training: "[the] year"
learned(T, inside('DATE'), 0.61, 1.4) :- class(T, usually_lower_case), next(T, U), word(U, year),
    \+ class(T, time_phrase_first).
% 252 of 844 in training: "[,] 1867", "[,] 2024"
learned(T, inside('DATE'), 0.299, 1.1) :- next(T, U), class(U, time_name),
    \+ class(U, time_phrase_first).
% 32 of 133 in training: "[/] 15", "[1988] period"
learned(T, inside('DATE'), 0.241, 1.7) :- next(T, U), word(U, V), memberchk(V, ['15', bc, period]).
% 371 of 9366 in training: "[66] million years", "[end] of 1990"
learned(T, inside('DATE'), 0.04, 0.5) :- next(T, U), next(U, V), class(V, time_phrase).
% 65 of 386 in training: "a [later] date", "the [end] of"
learned(T, inside('DATE'), 0.168, 1.2) :- class(T, part), \+ class(T, time_phrase_first).
% 102 of 760 in training: "21,000 [years] ago", "billion [years] ago"
learned(T, inside('DATE'), 0.134, 0.8) :- class(T, plural_unit).
% 149 of 1118 in training: "[-] quarter", "[of] March"
learned(T, inside('DATE'), 0.133, 1.1) :- next(T, U), class(U, ambiguous).
% 198 of 727 in training: "[day] before", "[year] earlier"
learned(T, inside('DATE'), 0.272, 0.7) :- next(T, U), class(U, offset).
% 702 of 5186 in training: "[-] end", "[-] quarter"
learned(T, inside('DATE'), 0.135, 0.3) :- next(T, U), class(U, time_phrase_last).
% 15 of 548 in training: "ninety [-]", "thirty [years]"
learned(T, inside('DATE'), 0.027, 1.5) :- prev(T, U), suffix(U, ty).
% 266 of 7840 in training: "The [following]", "the [second]"
learned(T, inside('DATE'), 0.034, 0.4) :- prev(T, U), suffix(U, V),
    memberchk(V, [ek, he]).
% 54 of 97 in training: "the first [century] AD", "the third [-] quarter"
learned(T, inside('DATE'), 0.557, 1.2) :- prev(T, U), class(U, time_related), prev(U, V),
    class(V, time_related), next(T, W), class(W, ambiguous).
% 176 of 343 in training: "Earlier [this] month", "the [same] day"
learned(T, inside('DATE'), 0.513, 0.6) :- class(T, usually_lower_case), prev(T, U),
    class(U, modifier), next(T, V), class(V, singular_unit).
% 680 of 5201 in training: "Friday [Oct.]", "a [few]"
learned(T, inside('DATE'), 0.131, 0.3) :- prev(T, U), class(U, time_phrase_first).
% 1090 of 29766 in training: "[the] week", "[year] ago"
learned(T, inside('DATE'), 0.037, 0.2) :- next(T, U), class(U, time_related).
% 88 of 219 in training: "Dec. [31]", "Friday [19]"
learned(T, inside('DATE'), 0.402, 0.8) :- class(T, amount), prev(T, U),
    class(U, time_phrase_first), \+ class(T, time_phrase_last).
% 242 of 18421 in training: "six [weeks] ago", "turn [of] the"
learned(T, inside('DATE'), 0.013, 0.5) :- suffix(T, U), memberchk(U, [f, s]).
% 127 of 183 in training: "[year] ago", "[years] ago"
learned(T, inside('DATE'), 0.694, 1.2) :- next(T, U), suffix(U, go).
% 104 of 205 in training: "early [twentieth]", "later [this]"
learned(T, inside('DATE'), 0.507, 0.7) :- class(T, modifier), prev(T, U), class(U, part).
% 34 of 536 in training: "['s] third", "[early] twentieth"
learned(T, inside('DATE'), 0.063, 1.8) :- next(T, U), class(U, ordinal).
% 56 of 79 in training: "couple [of] years", "millions [of] years"
learned(T, inside('DATE'), 0.709, 1.2) :- word(T, of), prev(T, U), class(U, modifier), next(T, V),
    class(V, time_phrase).
% 112 of 550 in training: "the [fourth] quarter", "the [second] week"
learned(T, inside('DATE'), 0.204, 0.7) :- class(T, ordinal).
% 62 of 604 in training: "- Mar [-]", "the year [-]"
learned(T, inside('DATE'), 0.103, 0.6) :- shape(T, -), prev(T, U), prev(U, V), class(V, modifier).
% 35 of 543 in training: "4 [July] 1934", "first [week] of"
learned(T, inside('DATE'), 0.064, 0.7) :- word(T, U), memberchk(U, [july, months, new, week]).
% 56 of 716 in training: "[12,000] years ago", "[year] - earlier"
learned(T, inside('DATE'), 0.078, 0.5) :- next(T, U), next(U, V), class(V, offset).
% 42 of 154 in training: "the [same] year", "the [second] week"
learned(T, inside('DATE'), 0.273, 1.3) :- class(T, time_phrase), prefix(T, s),
    \+ class(T, time_phrase_first).
% 55 of 509 in training: "2 [weeks] ago", "the [latest] quarter"
learned(T, inside('DATE'), 0.108, 0.9) :- word(T, U), memberchk(U, [ago, before, latest, second,
    weeks]).
% 272 of 7525 in training: "end [of]", "the [third]"
learned(T, inside('DATE'), 0.036, 0.2) :- prev(T, U), word(U, V), memberchk(V, [end, the]).
% 188 of 279 in training: "[Fridays] ago", "[year] earlier"
learned(T, inside('DATE'), 0.674, 0.5) :- next(T, U), class(U, shift).
% 378 of 6048 in training: "of [years] ago", "the [quarter] a"
learned(T, inside('DATE'), 0.062, 0.4) :- class(T, time_word).
% 70 of 93 in training: "1 [,] 2004", "5th [,] 2024"
learned(T, inside('DATE'), 0.753, 1.0) :- class(T, time_phrase), symbols(T, ',').
% 60 of 959 in training: "week [in]", "year ['s]"
learned(T, inside('DATE'), 0.063, 0.7) :- prev(T, U), class(U, plain_unit).
% 99 of 887 in training: "the rest [of] the week", "this year ['s] third quarter"
learned(T, inside('DATE'), 0.112, 0.5) :- prev(T, U), prev(U, V), class(V, modifier), next(T, W),
    next(W, X), class(X, time_phrase_last).
% 109 of 2781 in training: "[spring] of", "[turn] of"
learned(T, inside('DATE'), 0.039, 0.5) :- next(T, U), word(U, V), memberchk(V, [century, of]).
% 60 of 206 in training: "a third [-] quarter", "the seventh [century] CE"
learned(T, inside('DATE'), 0.291, 0.5) :- prev(T, U), prev(U, V), class(V, time_related),
    next(T, W), class(W, ambiguous).
% 72 of 1337 in training: "Year ['s]", "year [-]"
learned(T, inside('DATE'), 0.054, 0.6) :- prev(T, U), class(U, singular_unit).
% 41 of 951 in training: "[,] 7 March", "[ago] third quarter"
learned(T, inside('DATE'), 0.043, 0.7) :- next(T, U), next(U, V), class(V, ambiguous).
% 266 of 4864 in training: "[1988] third quarter", "[nine] years later"
learned(T, inside('DATE'), 0.055, 0.3) :- next(T, U), next(U, V), class(V, time_phrase_last).
% 45 of 118 in training: "[of] month", "[of] thousands"
learned(T, inside('DATE'), 0.381, 0.8) :- suffix(T, f), next(T, U), class(U, time_phrase),
    class(U, usually_lower_case).
% 114 of 671 in training: "the 1998 [–] 99", "the year [-] ago"
learned(T, inside('DATE'), 0.17, 0.4) :- prev(T, U), class(U, time_word), prev(U, V),
    class(V, time_related), next(T, W), class(W, time_related).
% 10 of 829 in training: "[66] million", "[of] thousands"
learned(T, inside('DATE'), 0.012, 1.4) :- next(T, U), class(U, multiplier).
% 87 of 160 in training: "of [next] week .", "the [next] year ."
learned(T, inside('DATE'), 0.544, 0.5) :- prev(T, U), class(U, time_related), next(T, V),
    class(V, plain_unit), next(V, W), shape(W, '.').
% 54 of 293 in training: "[summer] of 1952", "[week] of May"
learned(T, inside('DATE'), 0.184, 0.6) :- class(T, time_word), next(T, U), next(U, V),
    class(V, time_phrase_last).
% 32 of 224 in training: "day [before] yesterday", "the [second] Tuesday"
learned(T, inside('DATE'), 0.143, 0.6) :- class(T, usually_lower_case), prev(T, U),
    class(U, time_related), next(T, V), suffix(V, ay).
% 14 of 813 in training: "about [2200] BC", "the [1988] quarter"
learned(T, inside('DATE'), 0.017, 1.2) :- shape(T, dddd).
% 64 of 81 in training: "the [nineteenth] century", "the [second] week"
learned(T, inside('DATE'), 0.79, 0.6) :- prev(T, U), word(U, the), next(T, V),
    class(V, plain_unit), \+ class(V, modifier).
% 113 of 136 in training: "the [following] year", "the [third] quarter"
learned(T, inside('DATE'), 0.831, 0.5) :- prev(T, U), word(U, the), next(T, V),
    class(V, singular_unit).
% 249 of 1877 in training: "a [year] ago", "third [millennium] BCE"
learned(T, inside('DATE'), 0.133, 0.2) :- class(T, time_phrase), class(T, time_unit).
% 28 of 67 in training: "for w [/]"
learned(T, inside('DATE'), 0.418, 0.3) :- shape(T, /), prev(T, U), prev(U, V),
    class(V, usually_lower_case).
% 7 of 7 in training: "nineteen [ninety]"
learned(T, inside('DATE'), 1.0, 1.1) :- prev(T, U), word(U, nineteen).
% 17 of 465 in training: "[-] earlier third", "[of] the 17th"
learned(T, inside('DATE'), 0.037, 0.8) :- next(T, U), next(U, V), class(V, ordinal).
% 37 of 611 in training: "The [latest] period", "the [later] 14th"
learned(T, inside('DATE'), 0.061, 0.6) :- prefix(T, la), \+ class(T, time_phrase_first).
% 80 of 699 in training: "[1] , 2004", "[Mar] - 2022"
learned(T, inside('DATE'), 0.114, 0.4) :- next(T, U), next(U, V), class(V, year).
% 27 of 3118 in training: "least [45,000] years"
learned(T, inside('DATE'), 0.009, 0.7) :- suffix(T, U), memberchk(U, ['00', on]).
% 147 of 1069 in training: "seven [years] ago", "the [year] -"
learned(T, inside('DATE'), 0.138, 0.4) :- prefix(T, y).
% 54 of 69 in training: "[10] , 1988", "[7] , 2024"
learned(T, inside('DATE'), 0.783, 0.5) :- next(T, U), shape(U, ','), next(U, V), class(V, year).
% 28 of 115 in training: "nineteen [ninety] -", "the [latest] fiscal"
learned(T, inside('DATE'), 0.243, 1.2) :- prefix(T, U), memberchk(U, [late, nine]).
% 11 of 63 in training: "ninety [-]", "thirty [-]"
learned(T, inside('DATE'), 0.175, 0.5) :- class(T, amount_rest), prev(T, U), suffix(U, ty).
% 230 of 314 in training: "[year] ago", "[years] later"
learned(T, inside('DATE'), 0.732, 0.2) :- class(T, time_unit), next(T, U), class(U, time_phrase).
% 47 of 1895 in training: "Late [last] week", "the [last] quarter"
learned(T, inside('DATE'), 0.025, 0.4) :- prefix(T, U), memberchk(U, [fr, la]).
% 30 of 911 in training: "six [weeks] ago", "the [week] of"
learned(T, inside('DATE'), 0.033, 0.4) :- prefix(T, we).
% 80 of 361 in training: "50 [years] ago", "two [years] afterwards"
learned(T, inside('DATE'), 0.222, 0.4) :- form(T, U), memberchk(U, [before, latest, years]).
% 15 of 159 in training: "summer [of]"
learned(T, inside('DATE'), 0.094, 0.7) :- prev(T, U), class(U, season).
% 56 of 2873 in training: "of [years]", "week [of]"
learned(T, inside('DATE'), 0.019, 0.3) :- prev(T, U), word(U, V), memberchk(V, [of, week]).
% 251 of 2115 in training: "a [year] ago", "third [millennium] BCE"
learned(T, inside('DATE'), 0.119, 0.1) :- class(T, time_unit).
% 100 of 962 in training: "on Aug. [12]", "on Jan [9]"
learned(T, inside('DATE'), 0.104, 0.6) :- prev(T, U), prev(U, V), word(V, on).
% 95 of 243 in training: "[,] 1946", "[,] 2025"
learned(T, inside('DATE'), 0.391, 0.3) :- flag(T, punctuation), next(T, U), class(U, time_name).
% 64 of 79 in training: "31 [,] 1990", "7 [,] 2024"
learned(T, inside('DATE'), 0.81, 0.4) :- class(T, time_phrase), shape(T, ',').
% 130 of 756 in training: "Friday [19] July", "The [latest] quarter"
learned(T, inside('DATE'), 0.172, 0.2) :- prev(T, U), flag(U, initial_cap), next(T, V),
    class(V, time_phrase), \+ class(V, modifier).
% 78 of 101 in training: "millions [of] years", "rest [of] the"
learned(T, inside('DATE'), 0.772, 0.5) :- class(T, time_phrase), word(T, of).
% 46 of 268 in training: "[a] century", "[third] millennium"
learned(T, inside('DATE'), 0.172, 0.3) :- next(T, U), class(U, singular_unit),
    \+ class(T, time_phrase_first), \+ class(U, time_phrase_last).
% 43 of 97 in training: "third [-]"
learned(T, inside('DATE'), 0.443, 0.5) :- prev(T, U), word(U, third).
% 50 of 245 in training: "Earlier [this] year", "of [the] year"
learned(T, inside('DATE'), 0.204, 0.2) :- class(T, usually_lower_case), prev(T, U),
    class(U, usually_lower_case), next(T, V), word(V, year).
% 133 of 837 in training: "[-] quarter"
learned(T, inside('DATE'), 0.159, 0.2) :- next(T, U), suffix(U, ter).
% 49 of 280 in training: "the [next] day", "third [of] May"
learned(T, inside('DATE'), 0.175, 0.2) :- prev(T, U), class(U, time_related), next(T, V),
    suffix(V, ay).
% 51 of 506 in training: "the day [before] yesterday", "three months [from] now"
learned(T, inside('DATE'), 0.101, 0.2) :- prev(T, U), class(U, time_word), prev(U, V),
    class(V, time_related), next(T, W), class(W, time_related), \+ class(T, modifier).
% 80 of 761 in training: "[1] , 2004", "[Mar] - 2022"
learned(T, inside('DATE'), 0.105, 0.2) :- next(T, U), next(U, V), shape(V, dddd).
% 21 of 1662 in training: "Patrick ['s] Day", "Year ['s] Eve"
learned(T, inside('DATE'), 0.013, 0.4) :- symbols(T, '\'').
% 48 of 347 in training: "[rest] of", "[turn] of"
learned(T, inside('DATE'), 0.138, 0.2) :- class(T, modifier), next(T, U), word(U, of).
% 13 of 159 in training: "the [summer] of"
learned(T, inside('DATE'), 0.082, 0.6) :- class(T, season).
% 68 of 930 in training: "31 [Dec] 2024", "4 [August] 2019"
learned(T, inside('DATE'), 0.073, 0.2) :- class(T, month).
% 21 of 1253 in training: "a [week] from", "second [week] of"
learned(T, inside('DATE'), 0.017, 0.3) :- suffix(T, k).
% 39 of 140 in training: "[12,000] years ago", "[a] year ago"
learned(T, inside('DATE'), 0.279, 0.2) :- next(T, U), next(U, V), word(V, ago).
% 89 of 445 in training: "Dec. [31]", "a [few]"
learned(T, inside('DATE'), 0.2, 0.1) :- class(T, amount), prev(T, U), class(U, time_phrase_first).
% 16 of 1119 in training: "a [week] from", "second [week] of"
learned(T, inside('DATE'), 0.014, 0.3) :- suffix(T, k), \+ class(T, time_phrase_last).
% 16 of 49 in training: "[-] eighteenth century"
learned(T, inside('DATE'), 0.327, 0.3) :- next(T, U), next(U, V), word(V, century).
% 15 of 832 in training: "a [few] months", "last [half] of"
learned(T, inside('DATE'), 0.018, 0.2) :- class(T, quantifier).
% 12 of 841 in training: "300 [million] years"
learned(T, inside('DATE'), 0.014, 0.5) :- class(T, multiplier).
% 87 of 550 in training: "second [of]", "third [-]"
learned(T, inside('DATE'), 0.158, 0.2) :- prev(T, U), class(U, ordinal).
% 36 of 671 in training: "- [Mar] -", "the [winter] of"
learned(T, inside('DATE'), 0.054, 0.1) :- class(T, time_name), prev(T, U), class(U, modifier),
    \+ (next(T, V), class(V, time_word)).
% 18 of 44 in training: "[800] BC"
learned(T, inside('DATE'), 0.409, 0.4) :- next(T, U), class(U, era).
% 24 of 654 in training: "Aug. [10]", "Aug. [12]"
learned(T, inside('DATE'), 0.037, 0.2) :- prev(T, U), shape(U, 'Xx.').
% 67 of 548 in training: "a [later] date", "second [half] of"
learned(T, inside('DATE'), 0.122, 0.1) :- class(T, part).
% 105 of 546 in training: "later [this]", "mid [-]"
learned(T, inside('DATE'), 0.192, 0.1) :- prev(T, U), class(U, part).
% 49 of 275 in training: "[nine] years later", "[year] - earlier"
learned(T, inside('DATE'), 0.178, 0.1) :- next(T, U), next(U, V), class(V, shift).
% 36 of 187 in training: "New [Year]"
learned(T, inside('DATE'), 0.193, 0.2) :- prev(T, U), class(U, holiday).
% 143 of 733 in training: "a [year] ago", "the [year] -"
learned(T, inside('DATE'), 0.195, 0.1) :- prefix(T, ye).
% 39 of 1302 in training: "[twenty] -", "[year] -"
learned(T, inside('DATE'), 0.03, 0.1) :- next(T, U), shape(U, -).
% 20 of 1045 in training: "last [half]", "next [year]"
learned(T, inside('DATE'), 0.019, 0.1) :- prev(T, U), class(U, relative).
% 25 of 157 in training: "the [late] 1st", "the [latest] quarter"
learned(T, inside('DATE'), 0.159, 0.1) :- prefix(T, lat).
% 15 of 974 in training: "nineteen ninety [-]", "three months [from]"
learned(T, inside('DATE'), 0.015, 0.1) :- prev(T, U), prev(U, V), class(V, number_word).

%% Rules for last('DATE')

% 42 of 121 in training: "Monday [6th] ."
learned(T, last('DATE'), 0.347, 2.1) :- class(T, ordinal), flag(T, has_digit).
% 1580 of 9901 in training: "AUG [2031]", "Dec. [1]"
learned(T, last('DATE'), 0.16, 0.4) :- prev(T, U), class(U, time_phrase).
% 806 of 6537 in training: "[8] .", "[year] ."
learned(T, last('DATE'), 0.123, 1.0) :- next(T, U), shape(U, '.').
% 30 of 102 in training: "/ [19]"
learned(T, last('DATE'), 0.294, 1.3) :- prev(T, U), shape(U, /).
% 524 of 844 in training: "16th [Oct] from", "April [1912] ."
learned(T, last('DATE'), 0.621, 1.1) :- class(T, time_name), \+ class(T, time_phrase_first).
% 1580 of 5283 in training: "Feb [29]", "Nov. [10] ."
learned(T, last('DATE'), 0.299, 0.4) :- class(T, time_phrase_last).
% 262 of 1636 in training: "Dec. [14] to", "March [3] ."
learned(T, last('DATE'), 0.16, 0.9) :- class(T, day_number).
% 188 of 606 in training: "last [fall] in", "latest [quarter] ,"
learned(T, last('DATE'), 0.31, 1.0) :- class(T, ambiguous), class(T, time_phrase_last),
    class(T, usually_lower_case).
% 335 of 7929 in training: "the [10th]", "this [year]"
learned(T, last('DATE'), 0.042, 0.4) :- prev(T, U), word(U, V), memberchk(V, [next, the, this]).
% 129 of 585 in training: "the [1970s] onwards", "the [year] by"
learned(T, last('DATE'), 0.221, 0.6) :- class(T, time_related), prev(T, U), word(U, the),
    \+ class(T, time_phrase_first), \+ (next(T, V), class(V, time_related)).
% 417 of 1045 in training: "last [year]", "recent [years]"
learned(T, last('DATE'), 0.399, 0.6) :- prev(T, U), class(U, relative).
% 84 of 137 in training: "next [century]", "next [year]"
learned(T, last('DATE'), 0.613, 1.1) :- prev(T, U), suffix(U, xt).
% 402 of 488 in training: "last [February] and", "this [year] ,"
learned(T, last('DATE'), 0.824, 0.6) :- class(T, time_phrase_last), prev(T, U),
    class(U, relative), \+ (next(T, V), class(V, modifier)).
% 117 of 930 in training: "12 [May] ,", "last [November] ,"
learned(T, last('DATE'), 0.126, 0.8) :- class(T, month).
% 42 of 152 in training: "Oct. [31] at", "late [Q1] or"
learned(T, last('DATE'), 0.276, 1.4) :- letterless(T, U), memberchk(U, ['1', '2020', '31']).
% 172 of 273 in training: "last [June]", "last [year]"
learned(T, last('DATE'), 0.63, 1.1) :- prev(T, U), word(U, last).
% 179 of 8756 in training: "fourth [quarter]", "the [1890s]"
learned(T, last('DATE'), 0.02, 0.4) :- prev(T, U), suffix(U, V), memberchk(V, [he, th]).
% 546 of 3417 in training: "AUG [2031]", "March [1943] the"
learned(T, last('DATE'), 0.16, 0.3) :- class(T, time_name).
% 43 of 550 in training: "the [30th] ."
learned(T, last('DATE'), 0.078, 0.8) :- class(T, ordinal).
% 178 of 618 in training: "this [month]", "years [ago]"
learned(T, last('DATE'), 0.288, 0.7) :- prev(T, U), suffix(U, V), memberchk(V, [ars, his]).
% 296 of 326 in training: "next [year]", "this [month]"
learned(T, last('DATE'), 0.908, 0.6) :- class(T, singular_unit), prev(T, U), class(U, relative).
% 24 of 47 in training: "ago [today] ❤️", "earlier [quarter] ,"
learned(T, last('DATE'), 0.511, 1.4) :- class(T, usually_lower_case), prev(T, U),
    class(U, offset), next(T, V), flag(V, punctuation).
% 33 of 56 in training: "800 [BC] .", "century [BC] ."
learned(T, last('DATE'), 0.589, 1.5) :- word(T, U), memberchk(U, [bc, september]).
% 1693 of 32294 in training: "Oct [3rd] and", "last [June] ."
learned(T, last('DATE'), 0.052, 0.1) :- class(T, time_related).
% 482 of 3363 in training: ", [2024] at", "Sept. [30] ."
learned(T, last('DATE'), 0.143, 0.4) :- flag(T, all_digits).
% 353 of 914 in training: "Aug. [12]", "Jul [2]"
learned(T, last('DATE'), 0.386, 0.8) :- prev(T, U), class(U, month).
% 40 of 46 in training: "479 [BCE] )"
learned(T, last('DATE'), 0.87, 2.3) :- class(T, era).
% 178 of 770 in training: "year [ago] and", "years [later] ."
learned(T, last('DATE'), 0.231, 0.4) :- class(T, offset).
% 98 of 748 in training: "years [ago]"
learned(T, last('DATE'), 0.131, 0.4) :- prev(T, U), class(U, plural_unit).
% 118 of 855 in training: "this [year]"
learned(T, last('DATE'), 0.138, 0.6) :- prev(T, U), suffix(U, is).
% 28 of 277 in training: "near [future] .", "right [now] ."
learned(T, last('DATE'), 0.101, 0.8) :- class(T, vague_time).
% 143 of 375 in training: "fourth [quarter] as", "third [quarter] declined"
learned(T, last('DATE'), 0.381, 0.7) :- prefix(T, q).
% 309 of 483 in training: "[month] ,", "[week] ,"
learned(T, last('DATE'), 0.64, 0.4) :- class(T, singular_unit), next(T, U), flag(U, punctuation),
    \+ class(U, modifier).
% 174 of 299 in training: "year [earlier] .", "years [later] ."
learned(T, last('DATE'), 0.582, 0.4) :- class(T, shift).
% 211 of 401 in training: "Christmas [Eve]", "the [quarter]"
learned(T, last('DATE'), 0.526, 0.4) :- class(T, ambiguous), prev(T, U), class(U, time_phrase).
% 100 of 290 in training: ", [2020] .", "/ [2027] ."
learned(T, last('DATE'), 0.345, 0.6) :- prefix(T, '20').
% 72 of 132 in training: "/ [2027] ."
learned(T, last('DATE'), 0.545, 0.6) :- prefix(T, '202').
% 37 of 38 in training: "last [Fri]", "next [Wednesday]"
learned(T, last('DATE'), 0.974, 1.3) :- class(T, weekday), prev(T, U), class(U, relative).
% 309 of 476 in training: "[month] ,", "[week] ,"
learned(T, last('DATE'), 0.649, 0.3) :- class(T, singular_unit), class(T, usually_lower_case),
    next(T, U), flag(U, punctuation), \+ class(U, modifier).
% 256 of 475 in training: "[weekend] ?", "[year] ,"
learned(T, last('DATE'), 0.539, 0.3) :- class(T, plain_unit), next(T, U), flag(U, punctuation).
% 90 of 1174 in training: "during the [2nd] and", "in the [quarter] ,"
learned(T, last('DATE'), 0.077, 0.2) :- prev(T, U), word(U, the), prev(U, V),
    class(V, preposition), \+ class(T, time_phrase_first),
    \+ (next(T, W), class(W, time_related)).
% 218 of 1164 in training: "'s [Eve] ?", "future [quarters] ."
learned(T, last('DATE'), 0.187, 0.3) :- class(T, ambiguous).
% 185 of 541 in training: "[fall] when", "[quarter] ,"
learned(T, last('DATE'), 0.342, 0.3) :- class(T, ambiguous), class(T, time_phrase_last),
    class(T, usually_lower_case), \+ (next(T, U), class(U, time_related)).
% 906 of 5201 in training: "May [18]", "Nov. [22]"
learned(T, last('DATE'), 0.174, 0.1) :- prev(T, U), class(U, time_phrase_first).
% 60 of 217 in training: "years [ago]"
learned(T, last('DATE'), 0.276, 0.4) :- prev(T, U), word(U, years).
% 577 of 4930 in training: ", [1946] ,", ", [2025] at"
learned(T, last('DATE'), 0.117, 0.2) :- flag(T, has_digit).
% 40 of 2959 in training: "and [beyond] .", "the [2nd] and"
learned(T, last('DATE'), 0.014, 0.5) :- suffix(T, nd).
% 42 of 95 in training: "third - [quarter]"
learned(T, last('DATE'), 0.442, 0.6) :- prev(T, U), prev(U, V), word(V, third).
% 13 of 34 in training: "3rd [centuries] .", "of [1990] ."
learned(T, last('DATE'), 0.382, 0.9) :- word(T, U), memberchk(U, ['1990', centuries]).
% 26 of 77 in training: ", [1848] ."
learned(T, last('DATE'), 0.338, 1.0) :- prefix(T, '18').
% 157 of 194 in training: "Q4 [2023] came in", "of [1989] and for"
learned(T, last('DATE'), 0.809, 0.2) :- class(T, time_name), class(T, time_phrase_last),
    prev(T, U), class(U, time_phrase), next(T, V), next(V, W), shape(W, x).
% 55 of 99 in training: "Easter [Monday] .", "New [Year] ."
learned(T, last('DATE'), 0.556, 0.7) :- class(T, holiday), \+ class(T, time_phrase_first).
% 29 of 173 in training: "- [September] .", "early [September] ;"
learned(T, last('DATE'), 0.168, 0.5) :- suffix(T, mber).
% 44 of 387 in training: "December [31] .", "Sept. [30] ,"
learned(T, last('DATE'), 0.114, 0.2) :- prefix(T, '3').
% 157 of 213 in training: "Q4 [2023] came in", "of [1989] and for"
learned(T, last('DATE'), 0.737, 0.2) :- class(T, time_name), prev(T, U), class(U, time_phrase),
    next(T, V), next(V, W), shape(W, x).
% 35 of 5073 in training: "1450 [BC] ."
learned(T, last('DATE'), 0.007, 0.4) :- prefix(T, b).
% 35 of 160 in training: "earlier this [year]", "later that [month]"
learned(T, last('DATE'), 0.219, 1.0) :- prev(T, U), prev(U, V), class(V, shift).
% 22 of 765 in training: "3 [February] .", "the [fifties] ."
learned(T, last('DATE'), 0.029, 0.6) :- suffix(T, U), memberchk(U, [ary, ies]).
% 88 of 472 in training: "early next [week]", "early next [year]"
learned(T, last('DATE'), 0.186, 0.2) :- prev(T, U), prev(U, V), class(V, part).
% 50 of 613 in training: "week from [today] .", "week in [September] ."
learned(T, last('DATE'), 0.082, 0.1) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_word), \+ class(U, modifier), \+ (next(T, W), class(W, time_related)).
% 86 of 550 in training: "14th [century]", "fourth [quarter]"
learned(T, last('DATE'), 0.156, 0.2) :- prev(T, U), class(U, ordinal).
% 74 of 2152 in training: "[2022] and", "[quarter] net"
learned(T, last('DATE'), 0.034, 0.2) :- next(T, U), word(U, V), memberchk(V, [and, net]).
% 55 of 472 in training: "early [summer] .", "late [September] ,"
learned(T, last('DATE'), 0.117, 0.3) :- class(T, time_phrase), prefix(T, s).
% 22 of 138 in training: "Easter [weekend] .", "the [weekend] decision"
learned(T, last('DATE'), 0.159, 0.3) :- suffix(T, end).
% 21 of 701 in training: "[1998] at", "[2] at"
learned(T, last('DATE'), 0.03, 0.3) :- next(T, U), word(U, at).
% 112 of 314 in training: "[1994] for remaining", "[October] with 52,000"
learned(T, last('DATE'), 0.357, 0.1) :- class(T, time_word), next(T, U), shape(U, x), next(U, V),
    class(V, modifier), \+ class(T, time_phrase_first).
% 84 of 90 in training: "next [century]", "next [year]"
learned(T, last('DATE'), 0.933, 0.1) :- class(T, time_word), prev(T, U), suffix(U, xt).
% 86 of 111 in training: "14th [century]", "fourth [quarter]"
learned(T, last('DATE'), 0.775, 0.1) :- class(T, time_phrase_last), prev(T, U), class(U, ordinal).
% 19 of 84 in training: "17th [century]", "19th [century]"
learned(T, last('DATE'), 0.226, 0.3) :- prev(T, U), shape(U, ddx).
% 134 of 194 in training: "- [quarter] loss", "fourth [quarter] and"
learned(T, last('DATE'), 0.691, 0.1) :- word(T, quarter).
% 26 of 764 in training: "ago [quarter]", "before [last]"
learned(T, last('DATE'), 0.034, 0.1) :- prev(T, U), class(U, offset).
% 82 of 135 in training: "next [century]", "next [year]"
learned(T, last('DATE'), 0.607, 0.1) :- prev(T, U), suffix(U, ext).
% 64 of 4133 in training: "785 [CE]", "99 [season]"
learned(T, last('DATE'), 0.015, 0.1) :- prev(T, U), flag(U, all_digits_or_dots).
% 20 of 128 in training: "/ [12] to 5", "Jan [2024] to 31"
learned(T, last('DATE'), 0.156, 0.2) :- flag(T, all_digits), next(T, U), next(U, V),
    class(V, day_number), \+ (prev(T, W), class(W, modifier)).
% 22 of 122 in training: "the [2nd] and"
learned(T, last('DATE'), 0.18, 0.1) :- shape(T, dx).
% 14 of 7626 in training: "from [now]"
learned(T, last('DATE'), 0.002, 0.1) :- prev(T, U), class(U, preposition).
% 37 of 668 in training: "day after [tomorrow]", "year - [ago]"
learned(T, last('DATE'), 0.055, 0.1) :- prev(T, U), prev(U, V), class(V, plain_unit).
% 73 of 265 in training: "Last [summer] was the", "Oct. [12] , the"
learned(T, last('DATE'), 0.275, 0.1) :- prev(T, U), class(U, time_phrase_first), next(T, V),
    next(V, W), class(W, determiner).
% 10 of 98 in training: "week from [today]"
learned(T, last('DATE'), 0.102, 0.1) :- prev(T, U), prev(U, V), word(V, week).
% 8 of 158 in training: "from [now] .", "right [now] ."
learned(T, last('DATE'), 0.051, 0.1) :- class(T, time_adverb).
% 64 of 3308 in training: "785 [CE]", "99 [season]"
learned(T, last('DATE'), 0.019, 0.1) :- prev(T, U), flag(U, all_digits).
% 30 of 112 in training: "[1350] and", "[1950s] and"
learned(T, last('DATE'), 0.268, 0.1) :- flag(T, has_digit), next(T, U), word(U, and).
% 49 of 292 in training: "early [1991] .", "of [1381] ."
learned(T, last('DATE'), 0.168, 0.1) :- suffix(T, '1').

%% Rules for single('DATE')

% 129 of 204 in training: ", [currently]", "agency [currently]"
learned(T, single('DATE'), 0.632, 0.5) :- class(T, vague_time),
    \+ (prev(T, U), class(U, time_phrase)).
% 1093 of 3417 in training: "by [Friday] .", "closed [yesterday] at"
learned(T, single('DATE'), 0.32, 0.2) :- class(T, time_name).
% 170 of 239 in training: "10:00 [yesterday] .", "trading [yesterday] ,"
learned(T, single('DATE'), 0.711, 0.7) :- class(T, relative_day).
% 46 of 155 in training: "the [1966] tournament", "the [weeks] before"
learned(T, single('DATE'), 0.297, 0.7) :- class(T, time_phrase_first), prev(T, U),
    class(U, determiner), \+ (next(T, V), class(V, modifier)).
% 374 of 455 in training: "down [Wednesday]", "points [Friday]"
learned(T, single('DATE'), 0.822, 0.7) :- class(T, time_phrase_last), class(T, weekday),
    \+ (prev(T, U), class(U, time_related)).
% 1205 of 5283 in training: "in [1570] .", "in [1988] ."
learned(T, single('DATE'), 0.228, 0.1) :- class(T, time_phrase_last).
% 30 of 1079 in training: "[1558] –"
learned(T, single('DATE'), 0.028, 0.6) :- next(T, U), shape(U, -), \+ class(U, time_phrase).
% 20 of 28 in training: "for [06/04/2025] at"
learned(T, single('DATE'), 0.714, 1.2) :- class(T, numeric_date).
% 12 of 402 in training: "in [910] and"
learned(T, single('DATE'), 0.03, 0.7) :- shape(T, ddd).
% 10 of 82 in training: "anything [rn] wbu", "the [recent] sale"
learned(T, single('DATE'), 0.122, 1.2) :- class(T, time_related), prefix(T, r),
    \+ class(T, time_phrase_last).
% 31 of 35 in training: "[1600] – 1450", "[1939] – 1945"
learned(T, single('DATE'), 0.886, 1.0) :- class(T, year), next(T, U), next(U, V), class(V, year).
% 212 of 392 in training: "8 [Thursday] amid", "issued [Thursday] 's"
learned(T, single('DATE'), 0.541, 0.4) :- prefix(T, U), memberchk(U, ['179', '198', '199', cur,
    thu]).
% 210 of 268 in training: "in [1860]", "in [1995]"
learned(T, single('DATE'), 0.784, 0.6) :- class(T, time_name), prev(T, U), word(U, in).
% 12 of 12 in training: "On [3/4/21] 10:02"
learned(T, single('DATE'), 1.0, 1.0) :- symbols(T, //).
% 42 of 1476 in training: "[1558] –"
learned(T, single('DATE'), 0.028, 0.4) :- next(T, U), shape(U, V), memberchk(V, [')', -]).
% 31 of 699 in training: "[1600] – 1450", "[1939] – 1945"
learned(T, single('DATE'), 0.044, 0.5) :- next(T, U), next(U, V), class(V, year).
% 6 of 37 in training: "a [recent] SEC", "about [recent] declines"
learned(T, single('DATE'), 0.162, 1.0) :- word(T, recent).
% 200 of 265 in training: "on [Friday] outside", "on [Friday] to"
learned(T, single('DATE'), 0.755, 0.6) :- word(T, U), memberchk(U, [friday, halloween, thursday]).
% 7 of 10 in training: "and [1997] .", "and [1997] _"
learned(T, single('DATE'), 0.7, 0.8) :- letterless(T, '1997').
% 14 of 784 in training: "[1791] was", "[yesterday] was"
learned(T, single('DATE'), 0.018, 0.6) :- next(T, U), word(U, was).
% 495 of 533 in training: "closed [yesterday] at", "on [Wednesday] ."
learned(T, single('DATE'), 0.929, 0.2) :- class(T, time_phrase_first), class(T, time_phrase_last),
    suffix(T, day).
% 290 of 751 in training: "of [1519] –", "the [1998] abortion"
learned(T, single('DATE'), 0.386, 0.1) :- class(T, year).
% 212 of 3024 in training: "its [current] financial", "their [Halloween] costumes"
learned(T, single('DATE'), 0.07, 0.2) :- prefix(T, U), memberchk(U, ['19', cu, da, ha]).
% 19 of 1503 in training: "his [current] position", "the [recent] sale"
learned(T, single('DATE'), 0.013, 0.3) :- suffix(T, nt), \+ class(T, time_phrase_last).
% 378 of 565 in training: "dropped [Friday]", "on [Monday]"
learned(T, single('DATE'), 0.669, 0.2) :- class(T, weekday),
    \+ (prev(T, U), class(U, time_related)).
% 40 of 513 in training: "1180 and [1220]", "1860 and [1861]"
learned(T, single('DATE'), 0.078, 0.2) :- prev(T, U), prev(U, V), shape(V, dddd).
% 30 of 239 in training: "[1558] – 1603"
learned(T, single('DATE'), 0.126, 0.2) :- next(T, U), shape(U, -), next(U, V),
    class(V, time_related), \+ class(U, time_phrase).
% 25 of 44 in training: "in [1966] .", "the [1966] tournament"
learned(T, single('DATE'), 0.568, 0.4) :- class(T, time_phrase_first), suffix(T, '6').
% 27 of 221 in training: "- [1906] )", "in [1966] ."
learned(T, single('DATE'), 0.122, 0.3) :- suffix(T, '6').
% 387 of 1808 in training: "by [1992] it", "to [2016] when"
learned(T, single('DATE'), 0.214, 0.1) :- class(T, time_word), prev(T, U), shape(U, x),
    next(T, V), shape(V, x).
% 89 of 4664 in training: "[1558] – 1603", "[Mon] – Fri."
learned(T, single('DATE'), 0.019, 0.2) :- next(T, U), next(U, V), class(V, time_phrase_first).
% 495 of 527 in training: "closed [yesterday] at", "on [Wednesday] ."
learned(T, single('DATE'), 0.939, 0.1) :- class(T, time_name), class(T, time_phrase_first),
    class(T, time_phrase_last), suffix(T, day).
% 12 of 62 in training: "me [2010] was"
learned(T, single('DATE'), 0.194, 0.4) :- suffix(T, U), memberchk(U, ['10', '21']).
% 101 of 10051 in training: "[1952] , West", "[Thursday] `` For"
learned(T, single('DATE'), 0.01, 0.1) :- next(T, U), next(U, V), shape(V, 'Xx').
% 8 of 761 in training: "brunch [sun]", "which [now]"
learned(T, single('DATE'), 0.011, 0.2) :- prev(T, U), suffix(U, ch).
% 5 of 8 in training: "from [1996] .", "the [1996] Olympic"
learned(T, single('DATE'), 0.625, 0.4) :- letterless(T, '1996').
% 9 of 813 in training: "covers [Jan]", "others [now]"
learned(T, single('DATE'), 0.011, 0.1) :- prev(T, U), suffix(U, ers).

%% Rules for begin('DURATION')

% 216 of 3225 in training: "Just [over]", "for [five]"
learned(T, begin('DURATION'), 0.067, 1.1) :- prev(T, U), suffix(U, V),
    memberchk(V, [or, st]).
% 374 of 7626 in training: "by [forty]", "through [the]"
learned(T, begin('DURATION'), 0.049, 0.5) :- prev(T, U), class(U, preposition).
% 632 of 5283 in training: "For [the] nine", "for [seven] years"
learned(T, begin('DURATION'), 0.12, 0.4) :- class(T, time_phrase_first).
% 52 of 91 in training: "Revolution [more] than", "for [almost] two"
learned(T, begin('DURATION'), 0.571, 1.0) :- class(T, approximator), class(T, time_phrase_first).
% 388 of 5439 in training: "for [10] min", "for [2] days"
learned(T, begin('DURATION'), 0.071, 0.5) :- class(T, amount).
% 201 of 1240 in training: "for [a]", "for [five]"
learned(T, begin('DURATION'), 0.162, 0.4) :- prev(T, U), word(U, for).
% 17 of 1467 in training: "It took [a]"
learned(T, begin('DURATION'), 0.012, 1.3) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [it, was]).
% 70 of 1302 in training: "[fourth] -", "[one] -"
learned(T, begin('DURATION'), 0.054, 0.7) :- next(T, U), shape(U, -).
% 71 of 137 in training: "[45] - minute", "[Eight] trading days"
learned(T, begin('DURATION'), 0.518, 1.3) :- class(T, amount), next(T, U), class(U, amount_rest),
    next(U, V), class(V, time_unit).
% 86 of 970 in training: "[a] month", "[the] year"
learned(T, begin('DURATION'), 0.089, 0.4) :- next(T, U), class(U, plain_unit).
% 378 of 5147 in training: "be [10] mins", "in [6] weeks"
learned(T, begin('DURATION'), 0.073, 0.5) :- class(T, numeral).
% 34 of 417 in training: "last [15]", "over [the]"
learned(T, begin('DURATION'), 0.082, 0.5) :- prev(T, U), word(U, V),
    memberchk(V, [last, over]).
% 25 of 217 in training: "[130] million years", "[past] 20 years"
learned(T, begin('DURATION'), 0.115, 0.6) :- next(T, U), next(U, V), word(V, years).
% 33 of 832 in training: "Revolution [more] than", "in [half] a"
learned(T, begin('DURATION'), 0.04, 1.0) :- class(T, quantifier).
% 126 of 222 in training: "lab [10] working", "paint [48] hrs"
learned(T, begin('DURATION'), 0.568, 0.7) :- class(T, time_phrase_first), shape(T, dd).
% 105 of 2613 in training: "in [27.3]", "in [the]"
learned(T, begin('DURATION'), 0.04, 0.3) :- prev(T, U), word(U, in).
% 32 of 76 in training: "For [the] year", "within [a] year"
learned(T, begin('DURATION'), 0.421, 0.5) :- class(T, determiner), prev(T, U),
    class(U, preposition), next(T, V), class(V, plain_unit).
% 16 of 241 in training: "for [an] extra half", "for [most] of the"
learned(T, begin('DURATION'), 0.066, 0.5) :- prev(T, U), class(U, preposition), next(T, V),
    next(V, W), class(W, time_phrase_first).
% 19 of 129 in training: "[the] next"
learned(T, begin('DURATION'), 0.147, 0.9) :- next(T, U), word(U, next).
% 6 of 323 in training: "been [a]"
learned(T, begin('DURATION'), 0.019, 1.2) :- prev(T, U), word(U, been).
% 78 of 129 in training: "else after [three]", "serves a [six]"
learned(T, begin('DURATION'), 0.605, 0.5) :- class(T, amount), class(T, time_phrase_first),
    prev(T, U), class(U, time_related), prev(U, V), class(V, usually_lower_case).
% 43 of 191 in training: "for [a] year", "in [a] fortnight"
learned(T, begin('DURATION'), 0.225, 0.3) :- word(T, a), next(T, U), class(U, time_related),
    \+ (prev(T, V), class(V, time_related)), \+ class(U, modifier).
% 33 of 92 in training: "within [a]", "within [five]"
learned(T, begin('DURATION'), 0.359, 0.6) :- prev(T, U), suffix(U, V),
    memberchk(V, [hin, kes]).
% 11 of 17 in training: "spent [21]"
learned(T, begin('DURATION'), 0.647, 1.0) :- prev(T, U), word(U, spent).
% 374 of 5186 in training: "[48] hrs", "[this] century"
learned(T, begin('DURATION'), 0.072, 0.1) :- next(T, U), class(U, time_phrase_last).
% 23 of 40 in training: "within [a]", "within [ten]"
learned(T, begin('DURATION'), 0.575, 0.5) :- prev(T, U), word(U, within).
% 5 of 763 in training: "for [much] of"
learned(T, begin('DURATION'), 0.007, 0.5) :- suffix(T, ch).
% 175 of 1385 in training: "In [the] nine months", "for [the] first two"
learned(T, begin('DURATION'), 0.126, 0.1) :- class(T, usually_lower_case), prev(T, U),
    class(U, preposition), next(T, V), next(V, W), class(W, time_related).
% 388 of 2098 in training: "[45] min", "[all] weekend"
learned(T, begin('DURATION'), 0.185, 0.1) :- next(T, U), class(U, time_unit).
% 24 of 5383 in training: ", [21]", ", [a]"
learned(T, begin('DURATION'), 0.004, 0.3) :- prev(T, U), word(U, V),
    memberchk(V, [',', takes]).
% 8 of 1045 in training: "last [15]", "last [6]"
learned(T, begin('DURATION'), 0.008, 0.3) :- prev(T, U), class(U, relative).
% 284 of 756 in training: "[40] seconds", "[several] centuries"
learned(T, begin('DURATION'), 0.376, 0.1) :- next(T, U), class(U, plural_unit).
% 102 of 112 in training: "[nine] hours", "[two] hours"
learned(T, begin('DURATION'), 0.911, 0.3) :- class(T, amount), class(T, time_phrase_first),
    next(T, U), class(U, short_unit).
% 9 of 293 in training: "of [5,730] years"
learned(T, begin('DURATION'), 0.031, 0.5) :- prefix(T, '5').
% 10 of 853 in training: "[a] couple", "[the] whole"
learned(T, begin('DURATION'), 0.012, 0.3) :- next(T, U), suffix(U, le).
% 10 of 283 in training: "for [over] a", "sunny [all] weekend"
learned(T, begin('DURATION'), 0.035, 0.3) :- word(T, U), memberchk(U, [all, over]).
% 86 of 2700 in training: "for [a] year", "in [a] fortnight"
learned(T, begin('DURATION'), 0.032, 0.1) :- form(T, U), memberchk(U, ['3', a, all]).
% 11 of 1004 in training: "lasted [roughly]"
learned(T, begin('DURATION'), 0.011, 0.3) :- prev(T, U), suffix(U, ted).
% 17 of 164 in training: "[more] than"
learned(T, begin('DURATION'), 0.104, 0.3) :- next(T, U), word(U, than).
% 32 of 416 in training: "For [the]", "In [the]"
learned(T, begin('DURATION'), 0.077, 0.2) :- prev(T, U), class(U, preposition),
    flag(U, initial_cap).
% 58 of 976 in training: "over [the]"
learned(T, begin('DURATION'), 0.059, 0.1) :- prev(T, U), class(U, time_related), suffix(U, er).
% 64 of 1152 in training: "a [20] -", "after [10] –"
learned(T, begin('DURATION'), 0.056, 0.1) :- suffix(T, '0').
% 12 of 5435 in training: "[a] year the", "[most] of the"
learned(T, begin('DURATION'), 0.002, 0.1) :- next(T, U), next(U, V), word(V, the).
% 13 of 395 in training: "[10] working", "[one] business"
learned(T, begin('DURATION'), 0.033, 0.1) :- next(T, U), class(U, period_adjective).
% 38 of 2046 in training: "spent [21]", "within [five]"
learned(T, begin('DURATION'), 0.019, 0.1) :- prev(T, U), suffix(U, V),
    memberchk(V, [in, nt]).
% 116 of 385 in training: "[72] hours", "[two] hours"
learned(T, begin('DURATION'), 0.301, 0.1) :- next(T, U), class(U, short_unit).
% 47 of 1203 in training: "only [14]", "over [the]"
learned(T, begin('DURATION'), 0.039, 0.1) :- prev(T, U), class(U, approximator).
% 7 of 311 in training: "[a] while"
learned(T, begin('DURATION'), 0.023, 0.1) :- next(T, U), class(U, period).

%% Rules for inside('DURATION')

% 479 of 9888 in training: "[-] week", "[business] days"
learned(T, inside('DURATION'), 0.048, 0.6) :- next(T, U), class(U, time_phrase).
% 83 of 1224 in training: "for an [extra]", "for the [first]"
learned(T, inside('DURATION'), 0.068, 1.2) :- prev(T, U), prev(U, V), word(V, for).
% 465 of 10109 in training: "and [a] half", "two [to] three"
learned(T, inside('DURATION'), 0.046, 0.5) :- class(T, time_phrase).
% 272 of 9778 in training: "about [two] weeks", "two [to] three"
learned(T, inside('DURATION'), 0.028, 0.8) :- class(T, amount_rest),
    \+ class(T, time_phrase_first).
% 436 of 25333 in training: "about [two] weeks", "to [three] weeks"
learned(T, inside('DURATION'), 0.017, 0.4) :- class(T, modifier).
% 445 of 9901 in training: "about [an]", "five [-]"
learned(T, inside('DURATION'), 0.045, 0.4) :- prev(T, U), class(U, time_phrase).
% 131 of 6536 in training: "[five] years .", "[following] decades ."
learned(T, inside('DURATION'), 0.02, 0.8) :- next(T, U), next(U, V), shape(V, '.').
% 13 of 158 in training: "for an [extra] half hour", "for over [a] thousand years"
learned(T, inside('DURATION'), 0.082, 1.5) :- prev(T, U), prev(U, V), word(V, for), next(T, W),
    next(W, X), class(X, time_related), \+ class(U, time_phrase_first).
% 110 of 736 in training: "[first] nine months", "[to] 20 years"
learned(T, inside('DURATION'), 0.149, 0.7) :- next(T, U), next(U, V), class(V, plural_unit).
% 107 of 625 in training: "[next] four years", "[to] 20 years"
learned(T, inside('DURATION'), 0.171, 0.8) :- next(T, U), next(U, V), class(V, plural_unit),
    class(V, time_phrase_last).
% 12 of 39 in training: "within a [matter]", "within two [to]"
learned(T, inside('DURATION'), 0.308, 2.5) :- prev(T, U), prev(U, V), word(V, within).
% 135 of 11849 in training: "a 24 [-]", "the first [nine]"
learned(T, inside('DURATION'), 0.011, 0.6) :- prev(T, U), prev(U, V), class(V, determiner).
% 282 of 10500 in training: "about [two] weeks", "to [three] weeks"
learned(T, inside('DURATION'), 0.027, 0.4) :- class(T, amount_rest).
% 165 of 7555 in training: "In the [nine]", "for approximately [4]"
learned(T, inside('DURATION'), 0.022, 0.3) :- prev(T, U), prev(U, V), class(V, preposition).
% 459 of 32294 in training: "45 [-] minute", "Eight [trading] days"
learned(T, inside('DURATION'), 0.014, 0.2) :- class(T, time_related).
% 99 of 192 in training: "10 [-] year", "10 [working] days"
learned(T, inside('DURATION'), 0.516, 1.2) :- prev(T, U), class(U, amount_rest), next(T, V),
    class(V, time_phrase_last), class(V, time_unit).
% 12 of 498 in training: "[and] a half", "[few] days later"
learned(T, inside('DURATION'), 0.024, 1.4) :- next(T, U), next(U, V), class(V, part).
% 47 of 3654 in training: "[hour] and a", "[nine] months of"
learned(T, inside('DURATION'), 0.013, 0.6) :- next(T, U), next(U, V), class(V, modifier),
    class(V, time_phrase).
% 16 of 290 in training: "[-] year period", "[-] year term"
learned(T, inside('DURATION'), 0.055, 1.8) :- next(T, U), next(U, V), class(V, period).
% 53 of 2642 in training: "a 16 [-]", "a six [-]"
learned(T, inside('DURATION'), 0.02, 0.7) :- prev(T, U), prev(U, V), word(V, a).
% 19 of 2085 in training: "quarter [of]", "year [-]"
learned(T, inside('DURATION'), 0.009, 0.9) :- prev(T, U), class(U, time_unit).
% 41 of 955 in training: "of [the] decade", "over [a] thousand"
learned(T, inside('DURATION'), 0.043, 0.6) :- class(T, determiner), class(T, time_phrase).
% 60 of 5110 in training: "and [a] half", "year [and] a"
learned(T, inside('DURATION'), 0.012, 0.6) :- form(T, U), memberchk(U, [a, an, and, than]).
% 5 of 761 in training: "much [of]"
learned(T, inside('DURATION'), 0.007, 1.2) :- prev(T, U), suffix(U, ch).
% 305 of 5186 in training: "[-] year", "[or] two"
learned(T, inside('DURATION'), 0.059, 0.2) :- next(T, U), class(U, time_phrase_last).
% 20 of 87 in training: "In the [nine] months", "in half [a] century"
learned(T, inside('DURATION'), 0.23, 0.7) :- prev(T, U), prev(U, V), word(V, in), next(T, W),
    class(W, time_unit).
% 13 of 1465 in training: "hour and [a]", "hours and [39]"
learned(T, inside('DURATION'), 0.009, 1.1) :- prev(T, U), prev(U, V), class(V, time_unit).
% 3 of 177 in training: "- [month] -", "month [-] old"
learned(T, inside('DURATION'), 0.017, 1.2) :- class(T, measure).
% 56 of 385 in training: "[-] minute", "[twenty] minutes"
learned(T, inside('DURATION'), 0.145, 0.6) :- next(T, U), class(U, short_unit).
% 46 of 230 in training: "for the [first] two", "for the [next] eleven"
learned(T, inside('DURATION'), 0.2, 0.7) :- prev(T, U), prev(U, V), word(V, for), next(T, W),
    class(W, modifier).
% 41 of 1097 in training: "least [72] hours", "to [12] minutes"
learned(T, inside('DURATION'), 0.037, 0.9) :- shape(T, dd), \+ class(T, time_phrase_first),
    \+ class(T, time_phrase_last).
% 46 of 1605 in training: "10 [working]", "12 [to]"
learned(T, inside('DURATION'), 0.029, 1.0) :- prev(T, U), class(U, day_number).
% 50 of 257 in training: "for the [next] eleven years", "for the [past] twenty years"
learned(T, inside('DURATION'), 0.195, 0.5) :- prev(T, U), prev(U, V), word(V, for), next(T, W),
    next(W, X), class(X, time_related).
% 7 of 45 in training: "past [18] months"
learned(T, inside('DURATION'), 0.156, 1.6) :- letterless(T, '18').
% 24 of 142 in training: "over the [next]"
learned(T, inside('DURATION'), 0.169, 0.7) :- prev(T, U), prev(U, V), word(V, over).
% 53 of 1182 in training: "more than [a]", "over the [next]"
learned(T, inside('DURATION'), 0.045, 0.5) :- prev(T, U), prev(U, V), class(V, approximator).
% 28 of 106 in training: "[first] nine months", "[past] 18 months"
learned(T, inside('DURATION'), 0.264, 0.6) :- next(T, U), next(U, V), word(V, months).
% 11 of 993 in training: "hour and [a]", "year - [earlier]"
learned(T, inside('DURATION'), 0.011, 0.8) :- prev(T, U), prev(U, V), class(V, singular_unit).
% 99 of 227 in training: "10 [-] year", "10 [working] days"
learned(T, inside('DURATION'), 0.436, 0.5) :- prev(T, U), class(U, amount_rest), next(T, V),
    class(V, time_unit).
% 40 of 4778 in training: "a [matter]", "and [a]"
learned(T, inside('DURATION'), 0.008, 0.3) :- prev(T, U), word(U, V),
    memberchk(V, [a, and]).
% 480 of 29766 in training: "[-] week", "[couple] of"
learned(T, inside('DURATION'), 0.016, 0.1) :- next(T, U), class(U, time_related).
% 23 of 2115 in training: "a [year] and", "two [years] ago"
learned(T, inside('DURATION'), 0.011, 0.4) :- class(T, time_unit).
% 46 of 8358 in training: "matter [of] weeks", "within [18] months"
learned(T, inside('DURATION'), 0.006, 0.4) :- prefix(T, U), memberchk(U, ['1', o]).
% 25 of 334 in training: "[and] 39 minutes", "[extra] half hour"
learned(T, inside('DURATION'), 0.075, 0.6) :- next(T, U), next(U, V), class(V, short_unit).
% 88 of 160 in training: "the [first] nine months", "the [last] five weeks"
learned(T, inside('DURATION'), 0.55, 0.3) :- prev(T, U), class(U, time_phrase_first), next(T, V),
    class(V, numeral), next(V, W), shape(W, x).
% 110 of 297 in training: "a [half] years .", "last [4] years ."
learned(T, inside('DURATION'), 0.37, 0.2) :- prev(T, U), class(U, modifier), next(T, V),
    class(V, time_unit), next(V, W), shape(W, '.').
% 42 of 5200 in training: "and [a] half", "over [a] thousand"
learned(T, inside('DURATION'), 0.008, 0.3) :- word(T, U), memberchk(U, [a, an, and]).
% 49 of 108 in training: "[18] months", "[nine] months"
learned(T, inside('DURATION'), 0.454, 0.4) :- next(T, U), word(U, months).
% 12 of 517 in training: "[-] earlier", "[extra] half"
learned(T, inside('DURATION'), 0.023, 0.5) :- next(T, U), class(U, part).
% 16 of 1355 in training: "an [hour] and", "the [year] -"
learned(T, inside('DURATION'), 0.012, 0.5) :- class(T, singular_unit).
% 59 of 171 in training: "[three] years", "[whole] day"
learned(T, inside('DURATION'), 0.345, 0.3) :- class(T, amount_rest), class(T, time_phrase),
    suffix(T, e), next(T, U), class(U, usually_lower_case).
% 58 of 2590 in training: "In the [year]", "in an [hour]"
learned(T, inside('DURATION'), 0.022, 0.2) :- prev(T, U), prev(U, V), word(V, in).
% 9 of 59 in training: "[extra] half"
learned(T, inside('DURATION'), 0.153, 0.8) :- next(T, U), word(U, half).
% 63 of 231 in training: "The [next] 24", "the [first] nine"
learned(T, inside('DURATION'), 0.273, 0.3) :- prev(T, U), class(U, determiner), next(T, V),
    class(V, numeral), \+ class(T, time_word).
% 20 of 44 in training: "[-] hour", "[an] hour"
learned(T, inside('DURATION'), 0.455, 0.7) :- next(T, U), word(U, hour).
% 79 of 1203 in training: "about [a]", "less [than]"
learned(T, inside('DURATION'), 0.066, 0.2) :- prev(T, U), class(U, approximator).
% 99 of 712 in training: "during the [next] four years", "in 3 [-] 5 business"
learned(T, inside('DURATION'), 0.139, 0.1) :- prev(T, U), prev(U, V), class(V, preposition),
    next(T, W), next(W, X), class(X, time_phrase).
% 49 of 128 in training: "[18] months", "[nine] months"
learned(T, inside('DURATION'), 0.383, 0.2) :- next(T, U), suffix(U, hs).
% 42 of 1466 in training: "past [20] years", "to [12] minutes"
learned(T, inside('DURATION'), 0.029, 0.4) :- shape(T, dd).
% 104 of 5066 in training: "[first] nine", "[to] 20"
learned(T, inside('DURATION'), 0.021, 0.1) :- next(T, U), class(U, numeral).
% 128 of 1530 in training: "[last] 4 years", "[to] 18 months"
learned(T, inside('DURATION'), 0.084, 0.1) :- next(T, U), next(U, V), class(V, time_phrase_last),
    class(V, time_unit).
% 25 of 1456 in training: "[past] 20", "[–] 14"
learned(T, inside('DURATION'), 0.017, 0.2) :- next(T, U), shape(U, dd).
% 66 of 252 in training: "The next [24]", "the first [nine]"
learned(T, inside('DURATION'), 0.262, 0.1) :- class(T, numeral), prev(T, U), prev(U, V),
    class(V, determiner).
% 63 of 252 in training: "The [next] 24", "the [first] nine"
learned(T, inside('DURATION'), 0.25, 0.1) :- prev(T, U), class(U, determiner), next(T, V),
    class(V, numeral).
% 28 of 9857 in training: "[and] a"
learned(T, inside('DURATION'), 0.003, 0.1) :- next(T, U), class(U, determiner).
% 69 of 682 in training: "[five] years", "[nine] months"
learned(T, inside('DURATION'), 0.101, 0.1) :- class(T, modifier), class(T, time_phrase),
    suffix(T, e), next(T, U), class(U, usually_lower_case).
% 40 of 1050 in training: "[hour] and a", "[nine] months of"
learned(T, inside('DURATION'), 0.038, 0.1) :- class(T, time_related), next(T, U), next(U, V),
    class(V, modifier), class(V, time_phrase).
% 14 of 975 in training: "- [year] term", "a [year] and"
learned(T, inside('DURATION'), 0.014, 0.1) :- class(T, plain_unit).
% 8 of 777 in training: "a [couple] of", "the [whole] day"
learned(T, inside('DURATION'), 0.01, 0.1) :- class(T, usually_lower_case), suffix(T, le).

%% Rules for last('DURATION')

% 664 of 2115 in training: "five [hours] in", "seven [years] and"
learned(T, last('DURATION'), 0.314, 0.6) :- class(T, time_unit).
% 468 of 760 in training: "20 [years] have", "half [years] ."
learned(T, last('DURATION'), 0.616, 1.0) :- class(T, plural_unit).
% 656 of 1586 in training: "thirty [years] was", "this [month] of"
learned(T, last('DURATION'), 0.414, 0.5) :- class(T, time_phrase_last), class(T, time_unit).
% 470 of 607 in training: "27.3 [days] .", "one [year] after"
learned(T, last('DURATION'), 0.774, 0.7) :- class(T, time_phrase_last), class(T, time_unit),
    prev(T, U), class(U, amount_rest), \+ (next(T, V), class(V, modifier)).
% 60 of 2666 in training: "a [minute]", "a [month]"
learned(T, last('DURATION'), 0.023, 0.9) :- prev(T, U), word(U, a).
% 167 of 372 in training: "30 [minutes] .", "twenty [minutes] ."
learned(T, last('DURATION'), 0.449, 1.0) :- class(T, short_unit), \+ class(T, time_phrase_first).
% 667 of 6048 in training: "- [hour] flight", "of [weeks] ."
learned(T, last('DURATION'), 0.11, 0.3) :- class(T, time_word).
% 465 of 765 in training: "half [years] .", "two [weeks] was"
learned(T, last('DURATION'), 0.608, 0.4) :- class(T, time_phrase_last), suffix(T, s).
% 176 of 975 in training: "- [year] rose", "an [hour] ."
learned(T, last('DURATION'), 0.181, 0.5) :- class(T, plain_unit).
% 672 of 5283 in training: "- [hour] flight", "of [weeks] ."
learned(T, last('DURATION'), 0.127, 0.3) :- class(T, time_phrase_last).
% 436 of 5103 in training: "eight [months]", "three [days]"
learned(T, last('DURATION'), 0.085, 0.5) :- prev(T, U), class(U, numeral).
% 6 of 137 in training: "all [night]"
learned(T, last('DURATION'), 0.044, 1.5) :- prev(T, U), word(U, all).
% 423 of 499 in training: "forty [years] .", "three [days] ''"
learned(T, last('DURATION'), 0.848, 0.5) :- class(T, time_unit), prev(T, U), class(U, numeral),
    \+ (next(T, V), class(V, time_phrase)).
% 167 of 391 in training: "30 [minutes] .", "twenty [minutes] ."
learned(T, last('DURATION'), 0.427, 0.6) :- class(T, short_unit).
% 16 of 240 in training: "following [decades] .", "the [decade] ."
learned(T, last('DURATION'), 0.067, 1.1) :- prefix(T, dec).
% 110 of 428 in training: "[week] trading", "[year] warranty"
learned(T, last('DURATION'), 0.257, 0.2) :- class(T, plain_unit), next(T, U), shape(U, x).
% 30 of 3073 in training: "[days] after Oct.", "[nights] in Sept"
learned(T, last('DURATION'), 0.01, 0.4) :- next(T, U), next(U, V), class(V, time_name).
% 56 of 72 in training: "- [minute] call", "- [year] restructuring"
learned(T, last('DURATION'), 0.778, 0.5) :- class(T, plain_unit), prev(T, U),
    flag(U, punctuation), \+ (next(T, V), class(V, modifier)).
% 676 of 9901 in training: "18 [months]", "recent [decades]"
learned(T, last('DURATION'), 0.068, 0.1) :- prev(T, U), class(U, time_phrase).
% 434 of 610 in training: "forty [years]", "two [weeks]"
learned(T, last('DURATION'), 0.711, 0.2) :- class(T, time_unit), prev(T, U), class(U, numeral).
% 313 of 7943 in training: "about two [weeks]", "past five [days]"
learned(T, last('DURATION'), 0.039, 0.1) :- prev(T, U), prev(U, V), class(V, time_phrase).
% 238 of 993 in training: "ten [years]", "two [months]"
learned(T, last('DURATION'), 0.24, 0.2) :- prev(T, U), class(U, number_word).
% 26 of 47 in training: "nine [months]"
learned(T, last('DURATION'), 0.553, 0.5) :- prev(T, U), word(U, nine).
% 26 of 248 in training: "nine [months]"
learned(T, last('DURATION'), 0.105, 0.4) :- prev(T, U), suffix(U, ine).
% 11 of 56 in training: "a [half]", "that [time]"
learned(T, last('DURATION'), 0.196, 0.5) :- class(T, period), prev(T, U), class(U, determiner).
% 20 of 837 in training: "[days] later", "[seconds] faster"
learned(T, last('DURATION'), 0.024, 0.4) :- next(T, U), suffix(U, ter).
% 421 of 492 in training: "forty [years] .", "three [days] ''"
learned(T, last('DURATION'), 0.856, 0.2) :- class(T, time_unit), shape(T, x), prev(T, U),
    class(U, numeral), \+ (next(T, V), class(V, time_phrase)).
% 16 of 976 in training: "following [decades] .", "the [decade] ."
learned(T, last('DURATION'), 0.016, 0.5) :- prefix(T, de).
% 43 of 974 in training: "three - [day]", "two years [ago]"
learned(T, last('DURATION'), 0.044, 0.4) :- prev(T, U), prev(U, V), class(V, number_word).
% 456 of 5395 in training: "27.3 [days]", "one [minute]"
learned(T, last('DURATION'), 0.085, 0.1) :- prev(T, U), class(U, amount).
% 58 of 67 in training: "entire [month]", "nine [months]"
learned(T, last('DURATION'), 0.866, 0.4) :- prefix(T, mon), prev(T, U), class(U, amount_rest),
    \+ class(U, time_phrase_first).
% 83 of 108 in training: "14 [months] in", "recent [months] a"
learned(T, last('DURATION'), 0.769, 0.2) :- word(T, months).
% 16 of 227 in training: "two - [year]"
learned(T, last('DURATION'), 0.07, 0.5) :- prev(T, U), prev(U, V), word(V, two).
% 60 of 128 in training: "- [minute] call", "- [quarter] earnings"
learned(T, last('DURATION'), 0.469, 0.2) :- class(T, time_unit), prev(T, U), flag(U, punctuation),
    \+ (next(T, V), class(V, modifier)).
% 85 of 107 in training: "18 [months]", "twelve [months]"
learned(T, last('DURATION'), 0.794, 0.1) :- prefix(T, mon), prev(T, U), class(U, amount_rest).
% 34 of 830 in training: "several [centuries]", "several [quarters]"
learned(T, last('DURATION'), 0.041, 0.1) :- prev(T, U), class(U, quantifier).
% 12 of 37 in training: "[months] of"
learned(T, last('DURATION'), 0.324, 0.1) :- prefix(T, mon), next(T, U), class(U, modifier).

%% Rules for single('DURATION')

% 4 of 174 in training: "( [15m]"
learned(T, single('DURATION'), 0.023, 0.4) :- prev(T, U), shape(U, '(').
% 6 of 122 in training: "in [5h]"
learned(T, single('DURATION'), 0.049, 0.4) :- shape(T, dx).
% 6 of 8 in training: "in [5h]"
learned(T, single('DURATION'), 0.75, 0.9) :- class(T, joined_duration).

%% Rules for begin('SET')

% 24 of 43 in training: "like [once] a"
learned(T, begin('SET'), 0.558, 1.9) :- class(T, time_phrase_first), \+ class(T, time_related).
% 131 of 240 in training: "changed [every] 90", "home [every] Sun"
learned(T, begin('SET'), 0.546, 1.3) :- class(T, each).
% 12 of 967 in training: "on [alternate]"
learned(T, begin('SET'), 0.012, 1.3) :- prev(T, U), word(U, on).
% 8 of 32 in training: "[alternate] Fridays"
learned(T, begin('SET'), 0.25, 1.3) :- next(T, U), class(U, recurring_day).
% 129 of 213 in training: "changed [every] 90", "home [every] Sun"
learned(T, begin('SET'), 0.606, 0.6) :- class(T, each), shape(T, x).
% 8 of 44 in training: "[3] times"
learned(T, begin('SET'), 0.182, 1.8) :- next(T, U), word(U, times).
% 22 of 1165 in training: "like [once] a"
learned(T, begin('SET'), 0.019, 0.8) :- suffix(T, ce).
% 103 of 123 in training: "floods [every] few", "poetry [every] third"
learned(T, begin('SET'), 0.837, 0.5) :- form(T, every).
% 8 of 137 in training: "[3] times"
learned(T, begin('SET'), 0.058, 1.3) :- next(T, U), suffix(U, mes).
% 166 of 5283 in training: "happens [once] every", "km [every] single"
learned(T, begin('SET'), 0.031, 0.1) :- class(T, time_phrase_first).
% 72 of 77 in training: "change [each] hour", "path [each] October"
learned(T, begin('SET'), 0.935, 0.4) :- class(T, each), next(T, U), class(U, time_word),
    \+ (prev(T, V), class(V, modifier)).
% 185 of 9888 in training: "[alternate] Fridays", "[every] single"
learned(T, begin('SET'), 0.019, 0.1) :- next(T, U), class(U, time_phrase).

%% Rules for inside('SET')

% 121 of 10109 in training: "every [90] days", "every [half] hour"
learned(T, inside('SET'), 0.012, 0.5) :- class(T, time_phrase).
% 83 of 6536 in training: "[single] day ."
learned(T, inside('SET'), 0.013, 0.8) :- next(T, U), next(U, V), shape(V, '.').
% 129 of 29766 in training: "[90] days", "[half] hour"
learned(T, inside('SET'), 0.004, 0.4) :- next(T, U), class(U, time_related).
% 84 of 2098 in training: "[90] days", "[ten] minutes"
learned(T, inside('SET'), 0.04, 0.8) :- next(T, U), class(U, time_unit).
% 72 of 180 in training: "every [90]"
learned(T, inside('SET'), 0.4, 1.4) :- prev(T, U), word(U, V), memberchk(V, [every, times]).
% 28 of 197 in training: "once [every]"
learned(T, inside('SET'), 0.142, 1.2) :- prev(T, U), class(U, time_phrase),
    \+ class(U, time_related).
% 25 of 1983 in training: "[times] a year"
learned(T, inside('SET'), 0.013, 0.8) :- next(T, U), next(U, V), class(V, time_unit).
% 66 of 240 in training: "every [90]"
learned(T, inside('SET'), 0.275, 1.3) :- prev(T, U), class(U, each).
% 100 of 5945 in training: "[90] days", "[ten] minutes"
learned(T, inside('SET'), 0.017, 0.5) :- next(T, U), class(U, time_word).
% 115 of 32294 in training: "every [90] days", "every [half] hour"
learned(T, inside('SET'), 0.004, 0.4) :- class(T, time_related).
% 32 of 2710 in training: "once [a] month"
learned(T, inside('SET'), 0.012, 0.6) :- word(T, U), memberchk(U, [a, times]).
% 125 of 9888 in training: "[90] days", "[half] hour"
learned(T, inside('SET'), 0.013, 0.3) :- next(T, U), class(U, time_phrase).
% 18 of 5283 in training: "every [half] hour"
learned(T, inside('SET'), 0.003, 0.6) :- class(T, time_phrase_first).
% 66 of 92 in training: "every [90] days"
learned(T, inside('SET'), 0.717, 0.5) :- prev(T, U), class(U, each), next(T, V),
    class(V, time_related).
% 10 of 550 in training: "every [third] Thursday"
learned(T, inside('SET'), 0.018, 0.9) :- class(T, ordinal).
% 105 of 25333 in training: "every [90] days", "every [half] hour"
learned(T, inside('SET'), 0.004, 0.2) :- class(T, modifier).
% 18 of 1163 in training: "once [a]"
learned(T, inside('SET'), 0.015, 0.9) :- prev(T, U), suffix(U, ce).
% 14 of 51 in training: "once [a]"
learned(T, inside('SET'), 0.275, 1.2) :- prev(T, U), word(U, once).
% 64 of 222 in training: "every [90]"
learned(T, inside('SET'), 0.288, 0.7) :- prev(T, U), suffix(U, ery).
% 12 of 4966 in training: "850 per [calendar]"
learned(T, inside('SET'), 0.002, 0.4) :- prev(T, U), prev(U, V), class(V, amount).
% 8 of 31 in training: "3 [times] a"
learned(T, inside('SET'), 0.258, 1.0) :- form(T, times).
% 64 of 64 in training: "every [90] days"
learned(T, inside('SET'), 1.0, 0.5) :- prev(T, U), word(U, every), next(T, V),
    class(V, time_related), \+ class(T, time_phrase_last).
% 64 of 872 in training: "every [90]"
learned(T, inside('SET'), 0.073, 0.8) :- prev(T, U), suffix(U, ry).
% 24 of 41 in training: "once [a]"
learned(T, inside('SET'), 0.585, 0.3) :- word(T, a), prev(T, U), class(U, time_phrase),
    \+ class(U, modifier).
% 6 of 1657 in training: "first [Monday]", "last [three]"
learned(T, inside('SET'), 0.004, 0.6) :- prev(T, U), suffix(U, st).
% 32 of 5987 in training: "once [every]"
learned(T, inside('SET'), 0.005, 0.2) :- prev(T, U), class(U, time_phrase), \+ class(U, modifier).
% 4 of 215 in training: "[of] each"
learned(T, inside('SET'), 0.019, 0.5) :- next(T, U), class(U, each).
% 10 of 240 in training: "once [every] five"
learned(T, inside('SET'), 0.042, 0.3) :- class(T, each).
% 107 of 9901 in training: "every [90]", "every [single]"
learned(T, inside('SET'), 0.011, 0.1) :- prev(T, U), class(U, time_phrase).
% 25 of 4864 in training: "[times] a year"
learned(T, inside('SET'), 0.005, 0.1) :- next(T, U), next(U, V), class(V, time_phrase_last).
% 64 of 68 in training: "every [90] days"
learned(T, inside('SET'), 0.941, 0.1) :- prev(T, U), word(U, every), next(T, V),
    class(V, time_related).

%% Rules for last('SET')

% 145 of 6537 in training: "[day] ."
learned(T, last('SET'), 0.022, 0.9) :- next(T, U), shape(U, '.').
% 167 of 3048 in training: "per [week] for", "ten [minutes] until"
learned(T, last('SET'), 0.055, 0.7) :- class(T, time_word), shape(T, x).
% 193 of 6048 in training: "- [annually] .", "few [years] ."
learned(T, last('SET'), 0.032, 0.7) :- class(T, time_word).
% 26 of 44 in training: "a [day] ."
learned(T, last('SET'), 0.591, 1.1) :- class(T, plain_unit), prev(T, U), word(U, a), next(T, V),
    shape(V, '.').
% 131 of 2115 in training: "Wednesday [nights] .", "each [weekend] ."
learned(T, last('SET'), 0.062, 0.5) :- class(T, time_unit).
% 189 of 5283 in training: "alternate [Fridays] .", "single [day] ."
learned(T, last('SET'), 0.036, 0.4) :- class(T, time_phrase_last).
% 8 of 32 in training: "alternate [Fridays] ."
learned(T, last('SET'), 0.25, 0.9) :- class(T, recurring_day).
% 26 of 204 in training: "a [day] ."
learned(T, last('SET'), 0.127, 0.4) :- prev(T, U), word(U, a), next(T, V), shape(V, '.').
% 153 of 16647 in training: "[day] .", "[days] ."
learned(T, last('SET'), 0.009, 0.2) :- next(T, U), flag(U, punctuation).
% 32 of 2666 in training: "a [day]", "a [month]"
learned(T, last('SET'), 0.012, 0.6) :- prev(T, U), word(U, a).
% 189 of 10109 in training: "alternate [Fridays] .", "single [day] ."
learned(T, last('SET'), 0.019, 0.2) :- class(T, time_phrase).
% 62 of 233 in training: "every ten [minutes]"
learned(T, last('SET'), 0.266, 0.6) :- prev(T, U), prev(U, V), class(V, each).
% 69 of 81 in training: "each [hour]", "every [quarter]"
learned(T, last('SET'), 0.852, 1.0) :- prev(T, U), class(U, each), class(U, time_phrase_first),
    \+ class(T, modifier).
% 71 of 75 in training: "each [October]", "every [Sun]"
learned(T, last('SET'), 0.947, 0.7) :- class(T, time_phrase_last), prev(T, U), class(U, each).
% 75 of 240 in training: "each [weekend]", "every [spring]"
learned(T, last('SET'), 0.312, 0.5) :- prev(T, U), class(U, each).
% 62 of 62 in training: "every ten [minutes]"
learned(T, last('SET'), 1.0, 0.5) :- class(T, time_word), prev(T, U), prev(U, V), class(V, each).
% 4 of 4 in training: "Sunday [mornings] ."
learned(T, last('SET'), 1.0, 1.1) :- word(T, mornings).
% 19 of 771 in training: "other [Tues] ,"
learned(T, last('SET'), 0.025, 0.5) :- class(T, weekday).
% 60 of 134 in training: "every ten [minutes]"
learned(T, last('SET'), 0.448, 0.2) :- prev(T, U), prev(U, V), word(V, every).
% 6 of 261 in training: "Sunday [mornings] ."
learned(T, last('SET'), 0.023, 0.5) :- suffix(T, gs).
% 62 of 92 in training: "every ten [minutes]"
learned(T, last('SET'), 0.674, 0.1) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, each).

%% Rules for single('SET')

% 52 of 94 in training: "leave [hourly] from", "renews [annually] unless"
learned(T, single('SET'), 0.553, 0.9) :- class(T, frequency), class(T, usually_lower_case).
% 52 of 97 in training: "leave [hourly] from", "renews [annually] unless"
learned(T, single('SET'), 0.536, 0.9) :- class(T, frequency).
% 22 of 32 in training: "on [Sundays] ."
learned(T, single('SET'), 0.688, 0.9) :- class(T, recurring_day).
% 20 of 26 in training: "on [Fridays] and"
learned(T, single('SET'), 0.769, 0.7) :- suffix(T, days).
% 22 of 26 in training: "on [Sundays]"
learned(T, single('SET'), 0.846, 0.4) :- class(T, recurring_day),
    \+ (prev(T, U), class(U, time_related)).
% 17 of 124 in training: "[weekdays] from"
learned(T, single('SET'), 0.137, 0.2) :- class(T, time_phrase_first), shape(T, x), next(T, U),
    class(U, preposition).
% 15 of 11908 in training: "a [daily]", "a [day]"
learned(T, single('SET'), 0.001, 0.2) :- prev(T, U), class(U, determiner).

%% Rules for begin('TIME')

% 95 of 131 in training: "[5.17] am", "[7] a.m."
learned(T, begin('TIME'), 0.725, 1.5) :- next(T, U), class(U, meridiem).
% 96 of 195 in training: "on [Christmas] morning", "showed [this] morning"
learned(T, begin('TIME'), 0.492, 0.7) :- next(T, U), class(U, day_part),
    \+ (prev(T, V), class(V, time_related)).
% 27 of 548 in training: "twice [late] last", "you [later] this"
learned(T, begin('TIME'), 0.049, 1.2) :- class(T, part).
% 94 of 121 in training: "Updated [10:42] AM", "at [12] o'clock"
learned(T, begin('TIME'), 0.777, 0.9) :- next(T, U), class(U, meridiem),
    \+ (prev(T, V), class(V, time_phrase)).
% 151 of 81774 in training: "[2024-05-06] 12:00:03 worker", "[the] night of"
learned(T, begin('TIME'), 0.002, 0.3) :- next(T, U), next(U, V), shape(V, x).
% 77 of 734 in training: "at [7]", "at [quarter]"
learned(T, begin('TIME'), 0.105, 0.9) :- prev(T, U), word(U, at).
% 59 of 69 in training: "[6:00] a.m.", "[7] a.m."
learned(T, begin('TIME'), 0.855, 0.8) :- next(T, U), shape(U, V), memberchk(V, ['d:ddx', 'x.x.']).
% 60 of 771 in training: "do [Tues] 2pm", "started [Sunday] afternoon"
learned(T, begin('TIME'), 0.078, 0.4) :- class(T, weekday).
% 13 of 1004 in training: "Updated [10:42]"
learned(T, begin('TIME'), 0.013, 1.6) :- prev(T, U), suffix(U, ted).
% 17 of 607 in training: "[COB] Friday", "[midnight] Sunday"
learned(T, begin('TIME'), 0.028, 0.6) :- next(T, U), class(U, time_phrase_last),
    class(U, weekday).
% 21 of 752 in training: "[COB] Friday", "[midnight] Sunday"
learned(T, begin('TIME'), 0.028, 0.4) :- next(T, U), class(U, weekday).
% 12 of 23 in training: "[late] Wednesday"
learned(T, begin('TIME'), 0.522, 0.7) :- class(T, part), next(T, U), class(U, weekday).
% 25 of 67 in training: "at [11:58] local"
learned(T, begin('TIME'), 0.373, 0.9) :- shape(T, 'dd:dd').
% 6 of 17 in training: "[nine] tonight"
learned(T, begin('TIME'), 0.353, 1.5) :- next(T, U), word(U, tonight).
% 4 of 334 in training: "at [half] 7"
learned(T, begin('TIME'), 0.012, 1.0) :- class(T, period).
% 18 of 18 in training: "cya [2morrow] nite"
learned(T, begin('TIME'), 1.0, 1.3) :- class(T, relative_day), \+ class(T, time_phrase_last).
% 61 of 112 in training: "[6:00] a.m.", "[about] 4.30pm"
learned(T, begin('TIME'), 0.545, 0.4) :- next(T, U), suffix(U, V), memberchk(V, ['m.', pm]).
% 58 of 4532 in training: "[late] last", "[the] morning"
learned(T, begin('TIME'), 0.013, 0.3) :- next(T, U), suffix(U, V), memberchk(V, [ng, st]).
% 21 of 225 in training: "[Tues] 2pm"
learned(T, begin('TIME'), 0.093, 0.7) :- next(T, U), class(U, clock).
% 6 of 329 in training: "we do [Tues]"
learned(T, begin('TIME'), 0.018, 0.9) :- prev(T, U), prev(U, V), word(V, we).
% 24 of 6979 in training: "[2024-05-06] 12:00:03"
learned(T, begin('TIME'), 0.003, 0.4) :- prefix(T, U), memberchk(U, ['2', c]).
% 98 of 249 in training: "[Christmas] morning", "[this] morning"
learned(T, begin('TIME'), 0.394, 0.2) :- next(T, U), class(U, day_part).
% 12 of 385 in training: "[an] hour"
learned(T, begin('TIME'), 0.031, 0.4) :- next(T, U), class(U, short_unit).
% 13 of 127 in training: "voicemail [around] 11"
learned(T, begin('TIME'), 0.102, 0.6) :- word(T, U), memberchk(U, [around, monday]).
% 18 of 239 in training: "cya [2morrow] nite"
learned(T, begin('TIME'), 0.075, 0.7) :- class(T, relative_day).
% 24 of 858 in training: "48 [late] Tuesday", "landfall [late] Wednesday"
learned(T, begin('TIME'), 0.028, 0.3) :- prefix(T, la).
% 20 of 1237 in training: "mine [sat] night"
learned(T, begin('TIME'), 0.016, 0.8) :- suffix(T, U), memberchk(U, ['30', at]).
% 8 of 58 in training: "posted [3h] ago"
learned(T, begin('TIME'), 0.138, 0.9) :- shape(T, dx), \+ class(T, time_phrase_last).
% 21 of 102 in training: "[COB] Friday", "[midnight] Sunday"
learned(T, begin('TIME'), 0.206, 0.1) :- class(T, time_phrase_first), next(T, U),
    class(U, weekday).
% 75 of 1726 in training: "[a] quarter to", "[the] night of"
learned(T, begin('TIME'), 0.043, 0.1) :- class(T, time_phrase_first), shape(T, x), next(T, U),
    next(U, V), shape(V, x).
% 72 of 1442 in training: "at [five] in the", "at [quarter] to five"
learned(T, begin('TIME'), 0.05, 0.1) :- class(T, time_phrase_first), shape(T, x), next(T, U),
    next(U, V), shape(V, x), \+ (prev(T, W), class(W, time_related)).
% 16 of 115 in training: "48 [late] Tuesday"
learned(T, begin('TIME'), 0.139, 0.4) :- form(T, U), memberchk(U, ['Monday', late]).
% 57 of 231 in training: "at [11:58] local"
learned(T, begin('TIME'), 0.247, 0.2) :- class(T, clock).
% 13 of 157 in training: "twice [late] last"
learned(T, begin('TIME'), 0.083, 0.3) :- prefix(T, lat).
% 69 of 104 in training: "at [about] 4.30pm", "at [nine] tonight"
learned(T, begin('TIME'), 0.663, 0.1) :- prev(T, U), word(U, at), next(T, V),
    class(V, time_phrase).
% 17 of 275 in training: "do [Tues] 2pm", "on [Christmas] morning"
learned(T, begin('TIME'), 0.062, 0.4) :- class(T, time_phrase_first), suffix(T, s).
% 10 of 109 in training: "by [3] in"
learned(T, begin('TIME'), 0.092, 0.6) :- letterless(T, '3').
% 33 of 38 in training: "[6:00] a.m."
learned(T, begin('TIME'), 0.868, 0.2) :- class(T, clock), next(T, U), class(U, meridiem).
% 49 of 243 in training: "Updated [10:42] AM"
learned(T, begin('TIME'), 0.202, 0.1) :- symbols(T, :).
% 17 of 134 in training: "Updated [10:42]", "released [hours]"
learned(T, begin('TIME'), 0.127, 0.1) :- class(T, time_word), prev(T, U), suffix(U, ed).
% 8 of 122 in training: "posted [3h] ago"
learned(T, begin('TIME'), 0.066, 0.1) :- shape(T, dx).
% 4 of 727 in training: "[3h] ago"
learned(T, begin('TIME'), 0.006, 0.1) :- next(T, U), class(U, offset).

%% Rules for inside('TIME')

% 183 of 9901 in training: "later [this]", "morning [of]"
learned(T, inside('TIME'), 0.018, 0.7) :- prev(T, U), class(U, time_phrase).
% 35 of 143 in training: "the night [of] 14 November"
learned(T, inside('TIME'), 0.245, 1.9) :- prev(T, U), class(U, time_phrase), prev(U, V),
    class(V, time_phrase), next(T, W), next(W, X), class(X, time_name).
% 181 of 9888 in training: "[-] morning", "[morning] of"
learned(T, inside('TIME'), 0.018, 0.4) :- next(T, U), class(U, time_phrase).
% 185 of 29766 in training: "[-] morning", "[morning] of"
learned(T, inside('TIME'), 0.006, 0.5) :- next(T, U), class(U, time_related).
% 48 of 3073 in training: "[14] November 1940", "[of] business today"
learned(T, inside('TIME'), 0.016, 0.9) :- next(T, U), next(U, V), class(V, time_name).
% 177 of 10109 in training: "later [this] afternoon", "morning [of] 18"
learned(T, inside('TIME'), 0.018, 0.4) :- class(T, time_phrase).
% 120 of 5945 in training: "[business] today", "[following] morning"
learned(T, inside('TIME'), 0.02, 0.6) :- next(T, U), class(U, time_word).
% 157 of 2058 in training: "mid [-] morning", "the [following] morning"
learned(T, inside('TIME'), 0.076, 0.3) :- class(T, time_phrase), prev(T, U),
    class(U, time_phrase), next(T, V), class(V, time_related).
% 166 of 32294 in training: "later [this] afternoon", "morning [of] 18"
learned(T, inside('TIME'), 0.005, 0.2) :- class(T, time_related).
% 105 of 616 in training: "an [hour] ago", "the [evening] of"
learned(T, inside('TIME'), 0.17, 0.4) :- class(T, time_phrase), prev(T, U), class(U, time_phrase),
    next(T, V), class(V, time_phrase), \+ class(T, modifier).
% 24 of 1636 in training: "of [18] June"
learned(T, inside('TIME'), 0.015, 0.7) :- class(T, day_number).
% 12 of 37 in training: "ten [minutes] ago"
learned(T, inside('TIME'), 0.324, 1.9) :- class(T, short_unit), \+ class(T, modifier),
    \+ class(T, time_phrase_last).
% 17 of 823 in training: "[of] 14 November", "[of] 18 June"
learned(T, inside('TIME'), 0.021, 1.4) :- next(T, U), next(U, V), class(V, month).
% 14 of 391 in training: "ten [minutes] ago"
learned(T, inside('TIME'), 0.036, 1.3) :- class(T, short_unit).
% 30 of 258 in training: "Nov [2023]"
learned(T, inside('TIME'), 0.116, 0.5) :- flag(T, has_digit), prev(T, U), class(U, time_phrase),
    \+ class(U, time_phrase_first).
% 12 of 41 in training: "AM [EDT] ,", "a.m. [local] time"
learned(T, inside('TIME'), 0.293, 1.0) :- class(T, zone).
% 25 of 79 in training: "[following] morning", "[this] afternoon"
learned(T, inside('TIME'), 0.316, 0.7) :- next(T, U), class(U, day_part),
    \+ class(T, time_phrase_first), \+ class(U, time_phrase_first).
% 12 of 173 in training: "ten [minutes] ago"
learned(T, inside('TIME'), 0.069, 1.2) :- class(T, short_unit), \+ class(T, time_phrase_last).
% 18 of 1244 in training: "of [14] November"
learned(T, inside('TIME'), 0.014, 0.9) :- shape(T, dd), \+ class(T, time_phrase_first).
% 6 of 30 in training: "ten [minutes]"
learned(T, inside('TIME'), 0.2, 1.2) :- prev(T, U), word(U, ten).
% 20 of 41 in training: "[a.m.] local", "[local] time"
learned(T, inside('TIME'), 0.488, 0.9) :- next(T, U), class(U, zone).
% 9 of 251 in training: "the [morning] of"
learned(T, inside('TIME'), 0.036, 1.1) :- class(T, day_part).
% 29 of 210 in training: "Nov [2023] 16:05:31"
learned(T, inside('TIME'), 0.138, 0.3) :- flag(T, has_digit), prev(T, U), class(U, time_phrase),
    next(T, V), class(V, time_related).
% 8 of 55 in training: "[29] June"
learned(T, inside('TIME'), 0.145, 0.8) :- next(T, U), word(U, june).
% 18 of 1466 in training: "of [14] November"
learned(T, inside('TIME'), 0.012, 0.5) :- shape(T, dd).
% 11 of 2973 in training: "p.m. [EST] ,", "the [evening] of"
learned(T, inside('TIME'), 0.004, 0.5) :- prefix(T, e).
% 22 of 1164 in training: "a [quarter] to", "half [past] two"
learned(T, inside('TIME'), 0.019, 0.4) :- class(T, ambiguous).
% 20 of 723 in training: "at 11:58 [local]", "at a [quarter]"
learned(T, inside('TIME'), 0.028, 0.5) :- prev(T, U), prev(U, V), word(V, at).
% 12 of 306 in training: ", [14] Nov"
learned(T, inside('TIME'), 0.039, 0.6) :- suffix(T, '4').
% 12 of 832 in training: "Nov [2023] 16:05:31"
learned(T, inside('TIME'), 0.014, 0.6) :- prefix(T, '2').
% 14 of 252 in training: "ten [minutes] ago"
learned(T, inside('TIME'), 0.056, 0.6) :- class(T, short_unit), class(T, time_phrase).
% 178 of 32002 in training: "11:58 [local]", "the [night]"
learned(T, inside('TIME'), 0.006, 0.1) :- prev(T, U), class(U, time_related).
% 12 of 280 in training: ", [14] Nov"
learned(T, inside('TIME'), 0.043, 0.9) :- class(T, time_related), suffix(T, '4').
% 8 of 58 in training: "[29] June"
learned(T, inside('TIME'), 0.138, 0.5) :- next(T, U), suffix(U, une).
% 43 of 18065 in training: "11 [this] morning", "first [thing] tomorrow"
learned(T, inside('TIME'), 0.002, 0.2) :- prefix(T, U), memberchk(U, ['1', t]).
% 96 of 6048 in training: "29 [June] 1613", "the [night] of"
learned(T, inside('TIME'), 0.016, 0.1) :- class(T, time_word).
% 57 of 348 in training: "14 [Nov] 2023 16:05:31", "the [night] of 14"
learned(T, inside('TIME'), 0.164, 0.2) :- class(T, time_phrase), prev(T, U),
    class(U, time_phrase), next(T, V), next(V, W), class(W, time_phrase), \+ class(T, modifier).
% 40 of 18560 in training: "morning [of] 18", "night [of] 14"
learned(T, inside('TIME'), 0.002, 0.1) :- class(T, modifier), class(T, usually_lower_case),
    \+ class(T, time_phrase_first), \+ class(T, time_word).
% 8 of 641 in training: "early [hours] of"
learned(T, inside('TIME'), 0.012, 0.4) :- prefix(T, ho).
% 15 of 659 in training: "11 [this] morning"
learned(T, inside('TIME'), 0.023, 0.4) :- class(T, relative), \+ class(T, time_phrase_first).
% 18 of 1576 in training: "[morning] of 18", "[night] of 14"
learned(T, inside('TIME'), 0.011, 0.4) :- next(T, U), next(U, V), class(V, day_number).
% 61 of 700 in training: "[16:05:31] - 0800", "[morning] of 18"
learned(T, inside('TIME'), 0.087, 0.1) :- class(T, time_phrase), next(T, U), next(U, V),
    class(V, time_phrase), \+ class(T, modifier).
% 6 of 20 in training: "[,] 2024"
learned(T, inside('TIME'), 0.3, 0.4) :- next(T, U), word(U, '2024').
% 9 of 859 in training: "later [this]"
learned(T, inside('TIME'), 0.01, 0.3) :- prev(T, U), suffix(U, ter).
% 14 of 5334 in training: ", March [11]"
learned(T, inside('TIME'), 0.003, 0.1) :- prev(T, U), prev(U, V), shape(V, ',').
% 35 of 22386 in training: "Tue [,] 14"
learned(T, inside('TIME'), 0.002, 0.1) :- shape(T, U), memberchk(U, [',', 'Xx']).
% 6 of 33 in training: "[,] 2024"
learned(T, inside('TIME'), 0.182, 0.2) :- next(T, U), suffix(U, '24').
% 22 of 5172 in training: "[evening] of 29", "[morning] of 18"
learned(T, inside('TIME'), 0.004, 0.2) :- next(T, U), next(U, V), class(V, amount).
% 8 of 235 in training: "evening [of]"
learned(T, inside('TIME'), 0.034, 0.2) :- prev(T, U), class(U, day_part).
% 60 of 900 in training: "14 Nov [2023]", "the morning [of]"
learned(T, inside('TIME'), 0.067, 0.1) :- class(T, time_phrase), prev(T, U), prev(U, V),
    class(V, time_phrase), \+ class(U, modifier).
% 6 of 731 in training: "2024 [9:42]"
learned(T, inside('TIME'), 0.008, 0.2) :- prev(T, U), class(U, year).
% 6 of 292 in training: "2023 [16:05:31] -"
learned(T, inside('TIME'), 0.021, 0.2) :- suffix(T, '1').
% 6 of 484 in training: "half [past] two"
learned(T, inside('TIME'), 0.012, 0.1) :- suffix(T, ast).

%% Rules for last('TIME')

% 311 of 5283 in training: "2:20 [a.m.] on", "the [afternoon] ."
learned(T, last('TIME'), 0.059, 0.6) :- class(T, time_phrase_last).
% 131 of 6537 in training: "[night] .", "[thirty] ."
learned(T, last('TIME'), 0.02, 1.1) :- next(T, U), shape(U, '.').
% 231 of 5201 in training: "That [night]", "late [Tuesday]"
learned(T, last('TIME'), 0.044, 0.6) :- prev(T, U), class(U, time_phrase_first).
% 28 of 757 in training: "early [Monday] .", "late [Tuesday] ."
learned(T, last('TIME'), 0.037, 1.0) :- class(T, time_phrase), class(T, weekday).
% 313 of 10109 in training: "2:20 [a.m.] on", "the [afternoon] ."
learned(T, last('TIME'), 0.031, 0.3) :- class(T, time_phrase).
% 26 of 110 in training: "early [Monday] .", "midnight [Sunday] !"
learned(T, last('TIME'), 0.236, 0.9) :- class(T, time_phrase), class(T, weekday),
    \+ class(T, time_phrase_first).
% 65 of 503 in training: "- [morning] .", "Friday [evening] ."
learned(T, last('TIME'), 0.129, 0.8) :- suffix(T, U), memberchk(U, [ning, sday]).
% 58 of 737 in training: "Friday [evening]", "Sun [11:55pm]"
learned(T, last('TIME'), 0.079, 0.7) :- prev(T, U), class(U, weekday).
% 28 of 771 in training: "early [Monday] .", "late [Tuesday] ."
learned(T, last('TIME'), 0.036, 0.8) :- class(T, weekday).
% 110 of 228 in training: "Friday [evening] .", "That [night] nobody"
learned(T, last('TIME'), 0.482, 0.6) :- class(T, day_part), shape(T, x).
% 12 of 1001 in training: "to [nine] and"
learned(T, last('TIME'), 0.012, 1.8) :- class(T, number_word).
% 68 of 214 in training: "Thursday [night] .", "local [time] ."
learned(T, last('TIME'), 0.318, 0.9) :- class(T, time_word), prev(T, U), class(U, time_word),
    next(T, V), shape(V, '.').
% 78 of 131 in training: "12 [o'clock] .", "5.17 [am] on"
learned(T, last('TIME'), 0.595, 1.4) :- class(T, meridiem).
% 26 of 124 in training: "early [Monday] .", "midnight [Sunday] !"
learned(T, last('TIME'), 0.21, 0.8) :- class(T, weekday), \+ class(T, time_phrase_first).
% 12 of 379 in training: "hours [later]"
learned(T, last('TIME'), 0.032, 1.3) :- prev(T, U), class(U, short_unit).
% 31 of 32 in training: "last [night]", "this [afternoon]"
learned(T, last('TIME'), 0.969, 1.5) :- class(T, day_part), prev(T, U), class(U, relative).
% 114 of 251 in training: "Thursday [night] .", "at [night] ."
learned(T, last('TIME'), 0.454, 0.3) :- class(T, day_part).
% 297 of 6048 in training: "2:20 [a.m.] on", "the [afternoon] ."
learned(T, last('TIME'), 0.049, 0.2) :- class(T, time_word).
% 87 of 178 in training: "12 [PM] .", "18 [June] ."
learned(T, last('TIME'), 0.489, 0.5) :- word(T, U), memberchk(U, [afternoon, evening, june,
    morning, pm]).
% 114 of 235 in training: "Thursday [night] .", "at [night] ."
learned(T, last('TIME'), 0.485, 0.3) :- class(T, day_part), class(T, usually_lower_case).
% 37 of 1045 in training: "following [morning]", "this [aft]"
learned(T, last('TIME'), 0.035, 0.8) :- prev(T, U), class(U, relative).
% 307 of 9901 in training: "following [morning]", "the [afternoon]"
learned(T, last('TIME'), 0.031, 0.2) :- prev(T, U), class(U, time_phrase).
% 175 of 5838 in training: "Mon [AM]", "minutes [later]"
learned(T, last('TIME'), 0.03, 0.2) :- prev(T, U), class(U, time_word).
% 17 of 64 in training: "nine [tonight] ."
learned(T, last('TIME'), 0.266, 0.7) :- class(T, time_word), prefix(T, t), prev(T, U),
    class(U, usually_lower_case), next(T, V), shape(V, '.').
% 24 of 231 in training: "Tues [2pm] instead"
learned(T, last('TIME'), 0.104, 1.0) :- class(T, clock).
% 22 of 353 in training: "the [afternoon] .", "this [afternoon] ?"
learned(T, last('TIME'), 0.062, 1.0) :- prefix(T, af).
% 61 of 90 in training: "[night] ."
learned(T, last('TIME'), 0.678, 0.7) :- class(T, day_part), next(T, U), shape(U, '.').
% 26 of 41 in training: "4 [ET] ."
learned(T, last('TIME'), 0.634, 0.9) :- class(T, zone).
% 46 of 199 in training: "03:12 [GMT]", "7.45pm [tonight]"
learned(T, last('TIME'), 0.231, 0.5) :- prev(T, U), class(U, clock).
% 78 of 593 in training: "Friday [evening] .", "minutes [later] ."
learned(T, last('TIME'), 0.132, 0.2) :- prev(T, U), class(U, time_word), next(T, V),
    shape(V, '.').
% 14 of 770 in training: "hours [later] without"
learned(T, last('TIME'), 0.018, 0.6) :- class(T, offset).
% 31 of 764 in training: "business [today] .", "late [Tuesday] ."
learned(T, last('TIME'), 0.041, 0.3) :- suffix(T, day).
% 40 of 1067 in training: "03:12 [GMT] ."
learned(T, last('TIME'), 0.037, 0.5) :- shape(T, 'XX').
% 19 of 77 in training: "[time] ."
learned(T, last('TIME'), 0.247, 0.7) :- class(T, time_word), prefix(T, t), next(T, U),
    shape(U, '.').
% 4 of 6 in training: "Fri [4:30p]"
learned(T, last('TIME'), 0.667, 1.3) :- shape(T, 'd:ddx').
% 38 of 58 in training: "12 [PM] ."
learned(T, last('TIME'), 0.655, 0.6) :- class(T, time_phrase), suffix(T, m),
    \+ class(T, time_phrase_first).
% 27 of 50 in training: "TUESDAY [NIGHT] .", "Thursday [morning] ."
learned(T, last('TIME'), 0.54, 0.6) :- prev(T, U), class(U, weekday), next(T, V), shape(V, '.').
% 17 of 482 in training: "last [night]"
learned(T, last('TIME'), 0.035, 0.5) :- prev(T, U), suffix(U, ast).
% 8 of 140 in training: "3h [ago]"
learned(T, last('TIME'), 0.057, 0.8) :- word(T, ago).
% 22 of 36 in training: "Tues [2pm]"
learned(T, last('TIME'), 0.611, 0.5) :- class(T, clock), prev(T, U), class(U, time_phrase).
% 78 of 588 in training: "Friday [evening] .", "minutes [later] ."
learned(T, last('TIME'), 0.133, 0.2) :- prev(T, U), class(U, time_word), next(T, V),
    shape(V, '.'), \+ class(T, time_phrase_first).
% 6 of 391 in training: "- [0800]"
learned(T, last('TIME'), 0.015, 0.6) :- suffix(T, '00').
% 17 of 18 in training: "[p.m.] on Monday"
learned(T, last('TIME'), 0.944, 0.5) :- class(T, meridiem), next(T, U), next(U, V),
    class(V, time_phrase_first).
% 4 of 46 in training: "past [two]"
learned(T, last('TIME'), 0.087, 0.7) :- prev(T, U), word(U, past).
% 44 of 948 in training: "early [Monday] .", "following [morning] ."
learned(T, last('TIME'), 0.046, 0.1) :- prefix(T, mo), \+ class(T, time_phrase_first).
% 20 of 114 in training: "[07:14:55]"
learned(T, last('TIME'), 0.175, 0.2) :- flag(T, has_digit), ends_sentence(T).
% 12 of 192 in training: "ten minutes [later]"
learned(T, last('TIME'), 0.062, 0.8) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [quarter, ten]).
% 8 of 110 in training: "3h [ago]"
learned(T, last('TIME'), 0.073, 0.7) :- prev(T, U), shape(U, dx).
% 91 of 4971 in training: "Mon [AM] .", "the [morning] ."
learned(T, last('TIME'), 0.018, 0.2) :- suffix(T, U), memberchk(U, [g, m]).
% 70 of 106 in training: "[night] ."
learned(T, last('TIME'), 0.66, 0.1) :- class(T, day_part), next(T, U), flag(U, punctuation),
    \+ class(T, time_phrase_first).
% 54 of 1605 in training: "20 [June]"
learned(T, last('TIME'), 0.034, 0.1) :- prev(T, U), class(U, day_number).
% 18 of 227 in training: "2morrow [nite]"
learned(T, last('TIME'), 0.079, 0.4) :- prev(T, U), class(U, relative_day).
% 10 of 243 in training: "24 [10:00]"
learned(T, last('TIME'), 0.041, 0.3) :- symbols(T, :).
% 13 of 546 in training: "late [Wednesday]"
learned(T, last('TIME'), 0.024, 0.2) :- prev(T, U), class(U, part).
% 51 of 78 in training: "Christmas [morning] .", "the [morning] ."
learned(T, last('TIME'), 0.654, 0.1) :- form(T, U), memberchk(U, [evening, morning]).
% 14 of 123 in training: "lands Sun [11:55pm]"
learned(T, last('TIME'), 0.114, 0.2) :- class(T, clock), prev(T, U), prev(U, V), shape(V, x).
% 43 of 462 in training: "last [night] .", "the [night] ."
learned(T, last('TIME'), 0.093, 0.1) :- suffix(T, ht).
% 19 of 61 in training: "03:12 [GMT]"
learned(T, last('TIME'), 0.311, 0.2) :- prev(T, U), shape(U, 'dd:dd').
% 4 of 271 in training: "past [two]"
learned(T, last('TIME'), 0.015, 0.3) :- prev(T, U), class(U, vague_time).
% 70 of 114 in training: "[night] ."
learned(T, last('TIME'), 0.614, 0.1) :- class(T, day_part), next(T, U), flag(U, punctuation).
% 25 of 362 in training: "nine [tonight] ."
learned(T, last('TIME'), 0.069, 0.1) :- class(T, time_word), prefix(T, t).
% 40 of 292 in training: "- [morning] .", "Christmas [morning] ."
learned(T, last('TIME'), 0.137, 0.1) :- prefix(T, mor).
% 21 of 310 in training: "seven [thirty] ."
learned(T, last('TIME'), 0.068, 0.1) :- prefix(T, t), next(T, U), shape(U, '.'),
    \+ (prev(T, V), class(V, time_phrase_last)).
% 21 of 318 in training: "[thirty] ."
learned(T, last('TIME'), 0.066, 0.1) :- prefix(T, t), next(T, U), shape(U, '.').

%% Rules for single('TIME')

% 19 of 19 in training: "at [dawn] on"
learned(T, single('TIME'), 1.0, 1.6) :- class(T, day_part), prev(T, U), class(U, preposition),
    next(T, V), class(V, usually_lower_case).
% 124 of 205 in training: "at [11:00] on"
learned(T, single('TIME'), 0.605, 0.5) :- class(T, clock), class(T, time_phrase_first).
% 90 of 861 in training: "to [6] ."
learned(T, single('TIME'), 0.105, 0.3) :- shape(T, U), memberchk(U, [d, 'd:dd', dx]).
% 83 of 734 in training: "at [sunrise]"
learned(T, single('TIME'), 0.113, 0.3) :- prev(T, U), word(U, at).
% 25 of 570 in training: "by [tonight]"
learned(T, single('TIME'), 0.044, 0.6) :- prev(T, U), word(U, by).
% 4 of 7 in training: "about [1:15] ?"
learned(T, single('TIME'), 0.571, 1.4) :- suffix(T, ':15').
% 38 of 1636 in training: "to [6] ."
learned(T, single('TIME'), 0.023, 0.1) :- class(T, day_number).
% 48 of 54 in training: "[11:00] ."
learned(T, single('TIME'), 0.889, 1.0) :- class(T, clock), class(T, time_phrase_first),
    next(T, U), flag(U, punctuation).
% 14 of 17 in training: "out [tonite] who"
learned(T, single('TIME'), 0.824, 0.8) :- class(T, time_phrase_first), prefix(T, ton).
% 46 of 3702 in training: "by [10] ."
learned(T, single('TIME'), 0.012, 0.1) :- flag(T, has_digit), \+ class(T, time_phrase_first).
% 14 of 31 in training: "out [tonite] who"
learned(T, single('TIME'), 0.452, 0.4) :- prefix(T, ton).
% 12 of 103 in training: "since [6] ugh"
learned(T, single('TIME'), 0.117, 0.4) :- letterless(T, '6').
% 128 of 231 in training: "to [9:45] from"
learned(T, single('TIME'), 0.554, 0.1) :- class(T, clock).
% 5 of 6 in training: "rise [overnight] ."
learned(T, single('TIME'), 0.833, 0.6) :- word(T, overnight).
% 34 of 448 in training: "by [11:00] ."
learned(T, single('TIME'), 0.076, 0.4) :- prefix(T, '1'), suffix(T, '0').
% 19 of 5355 in training: "[8pm] ,"
learned(T, single('TIME'), 0.004, 0.1) :- next(T, U), shape(U, ',').

%% Rules for opens('DATE')

% 32 of 102 in training: "[09] /"
learned(T, opens('DATE'), 0.314, 1.1) :- next(T, U), shape(U, /).
% 2736 of 5283 in training: "in [October] .", "payable [Dec.] 7"
learned(T, opens('DATE'), 0.518, 0.2) :- class(T, time_phrase_first).
% 356 of 1051 in training: "published [this] week", "the [recent] sale"
learned(T, opens('DATE'), 0.339, 0.8) :- class(T, relative).
% 73 of 288 in training: "1600 – [1450]", "1685 – [1750]"
learned(T, opens('DATE'), 0.253, 1.2) :- prev(T, U), class(U, amount_rest), prev(U, V),
    class(V, time_phrase_last).
% 134 of 277 in training: ", [currently] valued", "her [lately] ."
learned(T, opens('DATE'), 0.484, 0.7) :- class(T, vague_time).
% 70 of 1183 in training: "[Mon] –", "[Wed] -"
learned(T, opens('DATE'), 0.059, 0.7) :- next(T, U), class(U, amount_rest), flag(U, punctuation),
    \+ class(U, time_phrase).
% 9 of 85 in training: "[10] / 15"
learned(T, opens('DATE'), 0.106, 2.9) :- next(T, U), next(U, V), word(V, '15').
% 1573 of 3417 in training: "in [April] .", "on [Monday] ."
learned(T, opens('DATE'), 0.46, 0.2) :- class(T, time_name).
% 30 of 54 in training: "to [5] /"
learned(T, opens('DATE'), 0.556, 0.9) :- class(T, day_number), next(T, U), shape(U, /),
    \+ (prev(T, V), class(V, modifier)).
% 115 of 976 in training: "[earlier] this", "[the] past"
learned(T, opens('DATE'), 0.118, 0.8) :- next(T, U), class(U, relative).
% 170 of 239 in training: "10:00 [yesterday] .", "trading [yesterday] ,"
learned(T, opens('DATE'), 0.711, 0.7) :- class(T, relative_day).
% 47 of 62 in training: "1180 and [1220]", "1558 – [1603]"
learned(T, opens('DATE'), 0.758, 0.8) :- flag(T, all_digits), prev(T, U), prev(U, V),
    class(V, year).
% 20 of 1184 in training: "[December] payroll", "[this] fall"
learned(T, opens('DATE'), 0.017, 1.6) :- next(T, U), suffix(U, ll).
% 58 of 468 in training: "1685 – [1750]", "1860 and [1861]"
learned(T, opens('DATE'), 0.124, 0.9) :- prev(T, U), prev(U, V), class(V, year).
% 113 of 1047 in training: "[Nov.] 15th", "[this] month"
learned(T, opens('DATE'), 0.108, 0.6) :- next(T, U), suffix(U, th).
% 474 of 771 in training: "on [Wednesday] .", "out [Friday] Oct."
learned(T, opens('DATE'), 0.615, 0.3) :- class(T, weekday).
% 72 of 3327 in training: "[30th] September", "[the] current"
learned(T, opens('DATE'), 0.022, 0.9) :- next(T, U), suffix(U, V), memberchk(V, [ber, ent, ion]).
% 177 of 489 in training: "[a] year", "[last] year"
learned(T, opens('DATE'), 0.362, 0.6) :- next(T, U), suffix(U, ear).
% 32 of 82 in training: "expires [09] /"
learned(T, opens('DATE'), 0.39, 0.5) :- next(T, U), shape(U, /),
    \+ (prev(T, V), class(V, modifier)).
% 583 of 722 in training: "in [1982] .", "on [March] 1"
learned(T, opens('DATE'), 0.807, 0.3) :- class(T, time_name), prev(T, U), class(U, preposition),
    \+ (next(T, V), class(V, time_phrase_last)).
% 104 of 135 in training: "[March] 1 ,", "[Sept.] 30 ,"
learned(T, opens('DATE'), 0.77, 0.8) :- class(T, time_name), next(T, U), next(U, V),
    shape(V, ',').
% 75 of 3047 in training: "during [the]", "smoking [100]"
learned(T, opens('DATE'), 0.025, 0.4) :- prev(T, U), suffix(U, V), memberchk(V, [ied, ing]).
% 203 of 270 in training: "on [Nov.] 30", "wrapped [nine] weeks"
learned(T, opens('DATE'), 0.752, 0.6) :- class(T, time_phrase_first), prefix(T, n).
% 4 of 8 in training: "to [ca.] 3100"
learned(T, opens('DATE'), 0.5, 1.6) :- shape(T, 'x.').
% 131 of 204 in training: ", [currently]", "her [lately]"
learned(T, opens('DATE'), 0.642, 0.3) :- class(T, vague_time),
    \+ (prev(T, U), class(U, time_phrase)).
% 69 of 964 in training: "on [Wednesday] .", "predicted [Wednesday] ."
learned(T, opens('DATE'), 0.072, 1.0) :- prefix(T, U), memberchk(U, [the, wed]).
% 95 of 98 in training: "kitchen [last] fall", "repaired [last] spring"
learned(T, opens('DATE'), 0.969, 0.9) :- class(T, relative), next(T, U), class(U, time_name),
    \+ (prev(T, V), class(V, time_related)).
% 1099 of 1386 in training: "On [Friday] ,", "from [November] to"
learned(T, opens('DATE'), 0.793, 0.2) :- class(T, time_phrase_first), flag(T, initial_cap).
% 99 of 110 in training: "[last] fall", "[last] spring"
learned(T, opens('DATE'), 0.9, 0.6) :- class(T, relative), next(T, U), class(U, time_name).
% 10 of 12 in training: "[tmr]"
learned(T, opens('DATE'), 0.833, 0.7) :- class(T, relative_day), ends_sentence(T).
% 11 of 410 in training: "[January] , as", "[Thursday] morning as"
learned(T, opens('DATE'), 0.027, 1.4) :- next(T, U), next(U, V), word(V, as).
% 134 of 509 in training: "[four] years ago", "[the] full year"
learned(T, opens('DATE'), 0.263, 0.4) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [ago, year]).
% 964 of 1285 in training: "paid [Dec.]", "until [October]"
learned(T, opens('DATE'), 0.75, 0.2) :- class(T, time_word), flag(T, initial_cap), prev(T, U),
    class(U, usually_lower_case), \+ class(U, time_word).
% 19 of 40 in training: "the [1956] uprising", "the [1987] level"
learned(T, opens('DATE'), 0.475, 1.1) :- prefix(T, '19'), prev(T, U), class(U, determiner),
    \+ (next(T, V), class(V, modifier)).
% 447 of 1017 in training: "government [Friday] condemned", "trading [Friday] on"
learned(T, opens('DATE'), 0.44, 0.3) :- prefix(T, U), memberchk(U, ['199', cur, fri, thi, thu]).
% 354 of 967 in training: "on [11]", "on [Monday]"
learned(T, opens('DATE'), 0.366, 0.4) :- prev(T, U), word(U, on).
% 10 of 14 in training: "[1990] invasion", "[300] million"
learned(T, opens('DATE'), 0.714, 1.5) :- class(T, time_phrase_first), next(T, U), suffix(U, ion).
% 26 of 402 in training: "– [479] BCE"
learned(T, opens('DATE'), 0.065, 0.5) :- shape(T, ddd).
% 80 of 93 in training: "[1685] – 1750", "[4] July 1934"
learned(T, opens('DATE'), 0.86, 0.8) :- class(T, time_phrase_first), next(T, U), next(U, V),
    class(V, year).
% 14 of 784 in training: "[1791] was", "[yesterday] was"
learned(T, opens('DATE'), 0.018, 0.7) :- next(T, U), word(U, was).
% 54 of 633 in training: "Through [Oct.] 19", "since [October] ."
learned(T, opens('DATE'), 0.085, 0.6) :- prefix(T, U), memberchk(U, [oc, so]).
% 19 of 946 in training: "[October] 2023 is", "[current] share is"
learned(T, opens('DATE'), 0.02, 0.9) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [bc, is]).
% 73 of 79 in training: "[1685] – 1750", "[4] July 1934"
learned(T, opens('DATE'), 0.924, 0.7) :- class(T, time_phrase_first), flag(T, all_digits),
    next(T, U), next(U, V), class(V, year).
% 968 of 1332 in training: "paid [Dec.]", "until [October]"
learned(T, opens('DATE'), 0.727, 0.1) :- class(T, time_word), flag(T, initial_cap), prev(T, U),
    class(U, usually_lower_case).
% 22 of 77 in training: "the [October] slaying", "tired [rn]"
learned(T, opens('DATE'), 0.286, 1.1) :- word(T, U), memberchk(U, [october, rn, these]).
% 58 of 513 in training: "1685 – [1750]", "1860 and [1861]"
learned(T, opens('DATE'), 0.113, 0.4) :- prev(T, U), prev(U, V), shape(V, dddd).
% 155 of 1544 in training: "Tanzania [Friday] ,", "trading [Friday] on"
learned(T, opens('DATE'), 0.1, 0.3) :- prefix(T, U), memberchk(U, [da, fr]).
% 19 of 44 in training: "the [1956]", "the [1987]"
learned(T, opens('DATE'), 0.432, 0.8) :- prefix(T, '19'), prev(T, U), class(U, determiner).
% 89 of 101 in training: "for [Passover]", "that [Mother]"
learned(T, opens('DATE'), 0.881, 0.6) :- class(T, holiday), prev(T, U), shape(U, x).
% 13 of 642 in training: "set [Nov.]", "target [end]"
learned(T, opens('DATE'), 0.02, 0.8) :- prev(T, U), suffix(U, et).
% 78 of 300 in training: "[Earlier] this year", "[The] next day"
learned(T, opens('DATE'), 0.26, 0.2) :- next(T, U), class(U, relative), next(U, V),
    class(V, singular_unit).
% 203 of 4697 in training: "closed [yesterday]", "repaired [last]"
learned(T, opens('DATE'), 0.043, 0.2) :- prev(T, U), suffix(U, ed).
% 1284 of 7626 in training: "in [1985]", "in [AD]"
learned(T, opens('DATE'), 0.168, 0.1) :- prev(T, U), class(U, preposition).
% 726 of 974 in training: "of record [Dec.]", "released on [September]"
learned(T, opens('DATE'), 0.745, 0.1) :- class(T, time_word), flag(T, initial_cap), prev(T, U),
    shape(U, x), prev(U, V), class(V, usually_lower_case).
% 61 of 517 in training: "[the] middle", "[the] turn"
learned(T, opens('DATE'), 0.118, 0.3) :- next(T, U), class(U, part).
% 54 of 552 in training: "[the] 1400s .", "[the] 1530s ."
learned(T, opens('DATE'), 0.098, 0.2) :- prefix(T, th), suffix(T, e), next(T, U), next(U, V),
    shape(V, '.').
% 20 of 28 in training: "for [06/04/2025] at"
learned(T, opens('DATE'), 0.714, 0.6) :- class(T, numeric_date).
% 89 of 187 in training: "for [Passover] in", "that [Mother] 's"
learned(T, opens('DATE'), 0.476, 0.6) :- class(T, holiday).
% 138 of 271 in training: "painfully [these] days", "twice [this] week"
learned(T, opens('DATE'), 0.509, 0.2) :- class(T, time_phrase), prefix(T, th), prev(T, U),
    shape(U, x), next(T, V), class(V, time_unit).
% 92 of 149 in training: "after [Jan.] 1", "until [October] 30"
learned(T, opens('DATE'), 0.617, 0.6) :- prefix(T, U), memberchk(U, ['179', jan, oct]).
% 784 of 979 in training: "Until [Thursday]", "in [1860]"
learned(T, opens('DATE'), 0.801, 0.1) :- class(T, time_name), prev(T, U), class(U, preposition).
% 20 of 26 in training: "for [Q4] 2023"
learned(T, opens('DATE'), 0.769, 0.9) :- class(T, fiscal_period).
% 14 of 16 in training: "1519 – [22]"
learned(T, opens('DATE'), 0.875, 0.6) :- class(T, day_number), prev(T, U), prev(U, V),
    class(V, year).
% 170 of 210 in training: "Tanzania [Friday] ,", "before [Friday] 's"
learned(T, opens('DATE'), 0.81, 0.4) :- form(T, U), memberchk(U, ['Friday', 'Last', currently]).
% 22 of 44 in training: "[785] CE"
learned(T, opens('DATE'), 0.5, 0.7) :- next(T, U), class(U, era).
% 12 of 12 in training: "On [3/4/21] 10:02"
learned(T, opens('DATE'), 1.0, 0.6) :- symbols(T, //).
% 294 of 438 in training: "[Last] Friday", "down [Wednesday] ,"
learned(T, opens('DATE'), 0.671, 0.1) :- word(T, U), memberchk(U, [last, thursday, wednesday]).
% 55 of 155 in training: "[the] fall", "[the] summer"
learned(T, opens('DATE'), 0.355, 0.4) :- next(T, U), class(U, season).
% 12 of 608 in training: "[the] quarter from", "[three] months from"
learned(T, opens('DATE'), 0.02, 0.4) :- next(T, U), next(U, V), word(V, from).
% 6 of 33 in training: "for [3Q24] is"
learned(T, opens('DATE'), 0.182, 0.5) :- suffix(T, '24').
% 9 of 29 in training: "[Friday] explosions", "[now] plans"
learned(T, opens('DATE'), 0.31, 0.4) :- class(T, time_phrase), next(T, U), suffix(U, ns).
% 143 of 179 in training: "on [Friday] .", "trading [Friday] ,"
learned(T, opens('DATE'), 0.799, 0.2) :- word(T, U), memberchk(U, [friday, tmrw]).
% 76 of 81 in training: "8 [Thursday] amid", "said [Thursday] that"
learned(T, opens('DATE'), 0.938, 0.4) :- class(T, time_phrase_first), word(T, thursday).
% 434 of 1059 in training: "be [Fri] 28th", "of [Sept.] 30"
learned(T, opens('DATE'), 0.41, 0.1) :- class(T, time_related), prev(T, U), shape(U, x),
    next(T, V), flag(V, has_digit).
% 61 of 550 in training: "a [third] -"
learned(T, opens('DATE'), 0.111, 0.1) :- class(T, ordinal).
% 218 of 1247 in training: "[over] a year", "[the] 1988 quarter"
learned(T, opens('DATE'), 0.175, 0.1) :- next(T, U), next(U, V), class(V, singular_unit).
% 21 of 40 in training: "early [1990s] remains", "predicting [1990] BellSouth"
learned(T, opens('DATE'), 0.525, 0.4) :- letterless(T, U), memberchk(U, ['1990', '1997']).
% 79 of 90 in training: "since [1923]", "since [1990]"
learned(T, opens('DATE'), 0.878, 0.2) :- class(T, time_phrase_first), prev(T, U), suffix(U, nce).
% 133 of 177 in training: "deplored [Friday] the", "said [Friday] ."
learned(T, opens('DATE'), 0.751, 0.2) :- prefix(T, frid).
% 133 of 173 in training: "deplored [Friday] the", "said [Friday] ."
learned(T, opens('DATE'), 0.769, 0.3) :- suffix(T, iday).
% 6 of 44 in training: "[around] 800 BC"
learned(T, opens('DATE'), 0.136, 0.3) :- next(T, U), next(U, V), class(V, era).
% 586 of 885 in training: "earthquake [nearly] two", "on [Wednesday] ."
learned(T, opens('DATE'), 0.662, 0.1) :- class(T, time_phrase_first), suffix(T, y),
    \+ (prev(T, U), class(U, time_related)), \+ (next(T, V), class(V, time_phrase_last)).
% 217 of 355 in training: "in [1666]", "in [1962]"
learned(T, opens('DATE'), 0.611, 0.1) :- class(T, time_name), flag(T, has_digit), prev(T, U),
    class(U, preposition).
% 80 of 189 in training: "[1685] – 1750", "[4] July 1934"
learned(T, opens('DATE'), 0.423, 0.1) :- class(T, time_phrase), next(T, U), next(U, V),
    class(V, year).
% 256 of 268 in training: "in [1204]", "in [April]"
learned(T, opens('DATE'), 0.955, 0.1) :- class(T, time_name), prev(T, U), word(U, in).

%% Rules for closes('DATE')

% 2785 of 5283 in training: "Engineers [recently] found", "earlier [quarter] ,"
learned(T, closes('DATE'), 0.527, 0.4) :- class(T, time_phrase_last).
% 80 of 204 in training: "the [2030s]", "the [30th]"
learned(T, closes('DATE'), 0.392, 1.1) :- flag(T, has_digit), prev(T, U), word(U, the).
% 160 of 277 in training: ", [currently] valued", "near [future] ."
learned(T, closes('DATE'), 0.578, 1.0) :- class(T, vague_time).
% 24 of 42 in training: "/ [19]"
learned(T, closes('DATE'), 0.571, 1.5) :- shape(T, dd), prev(T, U), shape(U, /).
% 184 of 221 in training: "testify [today] .", "trading [yesterday] ,"
learned(T, closes('DATE'), 0.833, 1.2) :- class(T, relative_day), class(T, time_phrase_last).
% 508 of 751 in training: "September [1783] .", "in [1950] ."
learned(T, closes('DATE'), 0.676, 0.5) :- class(T, year).
% 1639 of 3417 in training: "On [Wednesday] ,", "for [06/04/2025] at"
learned(T, closes('DATE'), 0.48, 0.2) :- class(T, time_name).
% 42 of 121 in training: "Monday [6th] ."
learned(T, closes('DATE'), 0.347, 1.3) :- class(T, ordinal), flag(T, has_digit).
% 184 of 239 in training: "testify [today] .", "trading [yesterday] ,"
learned(T, closes('DATE'), 0.77, 1.0) :- class(T, relative_day).
% 584 of 694 in training: "March [3] .", "the [future] ."
learned(T, closes('DATE'), 0.841, 0.5) :- class(T, time_phrase_last), \+ class(T, time_word).
% 88 of 220 in training: "/ [11] ,", "– [1750] )"
learned(T, closes('DATE'), 0.4, 0.7) :- flag(T, all_digits), prev(T, U), flag(U, punctuation),
    next(T, V), flag(V, punctuation).
% 549 of 1355 in training: "last [year] 's", "next [week] ."
learned(T, closes('DATE'), 0.405, 0.4) :- class(T, singular_unit).
% 159 of 524 in training: "the [10th] is", "the [recent] Supreme"
learned(T, closes('DATE'), 0.303, 0.5) :- class(T, time_related), prev(T, U), shape(U, x),
    word(U, the), \+ (next(T, V), class(V, time_related)).
% 352 of 362 in training: "AUG [2031]", "Sept. [30] ,"
learned(T, closes('DATE'), 0.972, 1.1) :- flag(T, has_digit), prev(T, U), class(U, month),
    \+ (next(T, V), class(V, time_phrase)).
% 77 of 111 in training: "Federal is [currently]", "team is [now]"
learned(T, closes('DATE'), 0.694, 0.7) :- class(T, vague_time), prev(T, U), prev(U, V),
    class(V, usually_lower_case), \+ class(U, time_phrase).
% 296 of 326 in training: "next [year]", "this [month]"
learned(T, closes('DATE'), 0.908, 0.7) :- class(T, singular_unit), prev(T, U), class(U, relative).
% 85 of 292 in training: "( [551] –", ": [2025-01-31]"
learned(T, closes('DATE'), 0.291, 1.1) :- suffix(T, '1').
% 432 of 5276 in training: "[1994] ,", "[2007] ,"
learned(T, closes('DATE'), 0.082, 0.5) :- next(T, U), shape(U, ','), \+ class(U, time_phrase).
% 70 of 164 in training: "[1600] – 1450", "[2024] to 31"
learned(T, closes('DATE'), 0.427, 0.6) :- flag(T, all_digits), next(T, U), next(U, V),
    class(V, time_phrase_first).
% 214 of 268 in training: "in [1991]", "in [April]"
learned(T, closes('DATE'), 0.799, 0.9) :- class(T, time_name), prev(T, U), word(U, in).
% 26 of 680 in training: "[currently] it", "[sun] if"
learned(T, closes('DATE'), 0.038, 1.3) :- next(T, U), word(U, V), memberchk(V, [if, it]).
% 182 of 7467 in training: "the [December]", "the [recent]"
learned(T, closes('DATE'), 0.024, 0.3) :- prev(T, U), word(U, the).
% 243 of 264 in training: "April [9] ,", "Oct. [31] ,"
learned(T, closes('DATE'), 0.92, 0.8) :- class(T, amount), class(T, time_phrase_last).
% 22 of 60 in training: "the [current] weakness", "the [moment] ."
learned(T, closes('DATE'), 0.367, 0.7) :- class(T, time_related), suffix(T, nt),
    \+ class(T, time_phrase).
% 970 of 1256 in training: "[1558] –", "[April] ,"
learned(T, closes('DATE'), 0.772, 0.2) :- class(T, time_name), next(T, U), flag(U, punctuation).
% 247 of 832 in training: "/ [2027] .", "Fri [28th] ."
learned(T, closes('DATE'), 0.297, 0.4) :- prefix(T, '2').
% 39 of 40 in training: "the [1530s] .", "the [1890s] in"
learned(T, closes('DATE'), 0.975, 1.2) :- shape(T, ddddx).
% 117 of 158 in training: "her [lately] .", "that [now] will"
learned(T, closes('DATE'), 0.741, 0.4) :- class(T, time_adverb).
% 117 of 2447 in training: "Since [1983]", "covers [CY2022]"
learned(T, closes('DATE'), 0.048, 0.8) :- prev(T, U), suffix(U, V),
    memberchk(V, ['ct.', eks, ers, hat, nce]).
% 504 of 813 in training: "October [1998] shooting", "September [1783] ."
learned(T, closes('DATE'), 0.62, 0.2) :- shape(T, dddd).
% 153 of 1266 in training: "since [1990]", "that [month]"
learned(T, closes('DATE'), 0.121, 0.6) :- prev(T, U), word(U, V), memberchk(V, [between, next,
    since, that]).
% 631 of 2177 in training: "cant talk [atm] in", "in both [1990] and"
learned(T, closes('DATE'), 0.29, 0.1) :- class(T, time_related), prev(T, U), prev(U, V),
    shape(V, x), next(T, W), shape(W, x), \+ class(T, modifier).
% 138 of 175 in training: "Exchange [yesterday] ,", "heat [today] is"
learned(T, closes('DATE'), 0.789, 0.5) :- shape(T, x), suffix(T, day).
% 230 of 2693 in training: "in [1582]", "in [April]"
learned(T, closes('DATE'), 0.085, 0.5) :- prev(T, U), word(U, V), memberchk(V, [in, weeks]).
% 9 of 71 in training: "[future] away from", "[recent] advances in"
learned(T, closes('DATE'), 0.127, 0.7) :- class(T, relative), next(T, U), next(U, V),
    class(V, preposition).
% 138 of 153 in training: "Exchange [yesterday] ,", "heat [today] is"
learned(T, closes('DATE'), 0.902, 0.5) :- class(T, time_name), shape(T, x), suffix(T, day).
% 6 of 8 in training: "the [days]", "these [days]"
learned(T, closes('DATE'), 0.75, 1.1) :- word(T, days), prev(T, U), class(U, determiner).
% 56 of 173 in training: "[month] that only", "[week] launched a"
learned(T, closes('DATE'), 0.324, 0.4) :- class(T, time_phrase), class(T, time_unit), next(T, U),
    shape(U, x), next(U, V), class(V, modifier).
% 510 of 979 in training: "Since [1949]", "from [1422]"
learned(T, closes('DATE'), 0.521, 0.2) :- class(T, time_name), prev(T, U), class(U, preposition).
% 12 of 12 in training: "On [3/4/21] 10:02"
learned(T, closes('DATE'), 1.0, 1.0) :- symbols(T, //).
% 8 of 8 in training: "the [300s] ."
learned(T, closes('DATE'), 1.0, 0.8) :- suffix(T, '00s').
% 24 of 37 in training: "February [2021] ."
learned(T, closes('DATE'), 0.649, 0.8) :- suffix(T, U), memberchk(U, ['21', '27']).
% 16 of 54 in training: "– [565] )"
learned(T, closes('DATE'), 0.296, 0.6) :- suffix(T, '5'), prev(T, U), class(U, amount_rest),
    \+ (next(T, V), class(V, modifier)).
% 51 of 144 in training: "Last [summer] was", "last [fall] in"
learned(T, closes('DATE'), 0.354, 0.4) :- class(T, season), shape(T, x).
% 20 of 26 in training: "late [Q1] or"
learned(T, closes('DATE'), 0.769, 1.2) :- class(T, fiscal_period).
% 20 of 28 in training: "for [06/04/2025] at"
learned(T, closes('DATE'), 0.714, 1.0) :- class(T, numeric_date).
% 58 of 76 in training: "in [1851] ,", "of [1381] ."
learned(T, closes('DATE'), 0.763, 0.6) :- class(T, time_name), suffix(T, '1').
% 278 of 364 in training: "charged [Thursday] in", "first [quarter] ."
learned(T, closes('DATE'), 0.764, 0.3) :- word(T, U), memberchk(U, [quarter, thursday, yesterday]).
% 50 of 56 in training: "in [1582] .", "in [1952] ,"
learned(T, closes('DATE'), 0.893, 0.5) :- class(T, year), suffix(T, '2').
% 105 of 313 in training: "a [recent] SEC", "identified [Thursday] as"
learned(T, closes('DATE'), 0.335, 0.3) :- prefix(T, U), memberchk(U, [rec, thu]).
% 56 of 221 in training: "A [1996] law", "AD [476] ."
learned(T, closes('DATE'), 0.253, 0.7) :- suffix(T, '6').
% 471 of 771 in training: "closed [Friday] at", "on [tues] wish"
learned(T, closes('DATE'), 0.611, 0.1) :- class(T, weekday).
% 111 of 896 in training: "But [now] we", "home [tomorrow] ."
learned(T, closes('DATE'), 0.124, 0.2) :- suffix(T, w).
% 13 of 405 in training: "[night] address", "[quarter] loss"
learned(T, closes('DATE'), 0.032, 0.8) :- next(T, U), suffix(U, ss).
% 26 of 47 in training: "2018 – [Present]", "Jan - [Mar]"
learned(T, closes('DATE'), 0.553, 0.6) :- class(T, ambiguous), prev(T, U), prev(U, V),
    class(V, time_name).
% 147 of 196 in training: "- [quarter] net", "the [quarter] ended"
learned(T, closes('DATE'), 0.75, 0.3) :- class(T, time_phrase_last), prefix(T, q).
% 96 of 132 in training: "Fall [2025] ."
learned(T, closes('DATE'), 0.727, 0.2) :- prefix(T, '202').
% 41 of 42 in training: ", [1990] .", "3100 [BC] ."
learned(T, closes('DATE'), 0.976, 0.8) :- word(T, U), memberchk(U, ['1990', bc]).
% 40 of 46 in training: "479 [BCE] )"
learned(T, closes('DATE'), 0.87, 1.2) :- class(T, era).
% 41 of 1530 in training: "- [2022] and", "the [current] number"
learned(T, closes('DATE'), 0.027, 0.2) :- suffix(T, U), memberchk(U, ['22', nt]).
% 175 of 299 in training: "year [ago] on", "years [ago] ."
learned(T, closes('DATE'), 0.585, 0.2) :- class(T, shift).
% 59 of 221 in training: "[month] that only", "[quarter] were about"
learned(T, closes('DATE'), 0.267, 0.2) :- class(T, time_unit), next(T, U), shape(U, x),
    next(U, V), class(V, modifier).
% 418 of 1045 in training: "last [year]", "recent [years]"
learned(T, closes('DATE'), 0.4, 0.1) :- prev(T, U), class(U, relative).
% 34 of 1466 in training: "[quarter] of $", "[summer] at $"
learned(T, closes('DATE'), 0.023, 0.4) :- next(T, U), next(U, V), class(V, currency).
% 16 of 61 in training: "– [565]"
learned(T, closes('DATE'), 0.262, 0.4) :- suffix(T, '5'), prev(T, U), class(U, amount_rest).
% 136 of 3759 in training: "[November] to", "[tomorrow] to"
learned(T, closes('DATE'), 0.036, 0.2) :- next(T, U), word(U, V), memberchk(V, [that, to]).
% 43 of 701 in training: "[tomorrow] at", "[yesterday] at"
learned(T, closes('DATE'), 0.061, 0.3) :- next(T, U), word(U, at).
% 26 of 1108 in training: "[month] that only", "[weekend] became more"
learned(T, closes('DATE'), 0.023, 0.5) :- next(T, U), next(U, V), class(V, approximator).
% 16 of 724 in training: "[weekend] became more", "[wk] , half"
learned(T, closes('DATE'), 0.022, 0.5) :- next(T, U), next(U, V), class(V, quantifier).
% 119 of 976 in training: "for [November] transactions", "last [December] ."
learned(T, closes('DATE'), 0.122, 0.3) :- suffix(T, U), memberchk(U, [ary, ber, ies]).
% 277 of 363 in training: "in [1984] --", "since [1972] ."
learned(T, closes('DATE'), 0.763, 0.1) :- prefix(T, '19').
% 52 of 141 in training: "1860 and [1861]", "4pm on [Thu]"
learned(T, closes('DATE'), 0.369, 0.2) :- class(T, time_phrase_first), prev(T, U), prev(U, V),
    class(V, time_name), \+ class(U, time_related).
% 38 of 64 in training: "From [January] to", "in [February] ."
learned(T, closes('DATE'), 0.594, 0.5) :- suffix(T, uary).
% 42 of 95 in training: "third - [quarter]"
learned(T, closes('DATE'), 0.442, 0.3) :- prev(T, U), prev(U, V), word(V, third).
% 86 of 288 in training: "[month] , a", "[year] in the"
learned(T, closes('DATE'), 0.299, 0.1) :- class(T, time_unit), next(T, U), next(U, V),
    class(V, modifier).
% 22 of 1476 in training: "the [current] weakness", "the [moment] ."
learned(T, closes('DATE'), 0.015, 0.1) :- suffix(T, nt), \+ class(T, time_phrase).
% 30 of 102 in training: "/ [19]"
learned(T, closes('DATE'), 0.294, 0.1) :- prev(T, U), shape(U, /).
% 56 of 62 in training: "[1861] .", "[1881] ."
learned(T, closes('DATE'), 0.903, 0.3) :- class(T, time_name), suffix(T, '1'),
    \+ (next(T, U), class(U, time_related)).
% 73 of 87 in training: "said [Thursday] that", "to [Thursday] for"
learned(T, closes('DATE'), 0.839, 0.3) :- class(T, time_phrase_first), prefix(T, thu).
% 68 of 188 in training: "May to [August]", "Wed - [Fri]"
learned(T, closes('DATE'), 0.362, 0.1) :- class(T, time_phrase_first), prev(T, U), prev(U, V),
    class(V, time_name).
% 94 of 116 in training: "[2027] ."
learned(T, closes('DATE'), 0.81, 0.2) :- prefix(T, '202'),
    \+ (next(T, U), class(U, time_related)).
% 9 of 17 in training: "Friday [night] to", "Sunday [night] address"
learned(T, closes('DATE'), 0.529, 0.2) :- word(T, night), prev(T, U), class(U, time_name),
    next(T, V), class(V, usually_lower_case).
% 21 of 63 in training: "by [EOW]", "by [February]"
learned(T, closes('DATE'), 0.333, 0.2) :- class(T, time_word), prev(T, U), word(U, by).
% 85 of 187 in training: "'s [Day] is", "of [Hanukkah] tonight"
learned(T, closes('DATE'), 0.455, 0.1) :- class(T, holiday).
% 75 of 574 in training: "due [2024-03-15] ,", "the [1995] shooting"
learned(T, closes('DATE'), 0.131, 0.1) :- suffix(T, '5').
% 39 of 764 in training: "Later [yesterday]", "before [last]"
learned(T, closes('DATE'), 0.051, 0.1) :- prev(T, U), class(U, offset).
% 18 of 1574 in training: "[13] suggest", "[Nowadays] most"
learned(T, closes('DATE'), 0.011, 0.2) :- next(T, U), suffix(U, st).
% 352 of 370 in training: "AUG [2031]", "Aug. [12]"
learned(T, closes('DATE'), 0.951, 0.1) :- class(T, time_phrase_last), prev(T, U), class(U, month).
% 145 of 285 in training: "In [September] ,", "on [Saturday] alone"
learned(T, closes('DATE'), 0.509, 0.1) :- suffix(T, U), memberchk(U, [mber, rday]).
% 146 of 184 in training: "[quarter] ended", "[quarter] net"
learned(T, closes('DATE'), 0.793, 0.1) :- class(T, time_phrase_last), prefix(T, q),
    \+ (next(T, U), class(U, modifier)).
% 84 of 137 in training: "next [century]", "next [year]"
learned(T, closes('DATE'), 0.613, 0.1) :- prev(T, U), suffix(U, xt).
% 14 of 41 in training: "from [1790] to"
learned(T, closes('DATE'), 0.341, 0.1) :- prefix(T, '17').

%% Rules for within('DATE')

% 2251 of 3417 in training: "be [Fri] 28th", "reported [Friday] that"
learned(T, within('DATE'), 0.659, 0.4) :- class(T, time_name).
% 58 of 140 in training: "'m [currently] out", "Middle [Ages] ."
learned(T, within('DATE'), 0.414, 2.2) :- form(T, U), memberchk(U, ['1350', '15th', '565', 'Ages',
    'Eve', 'Previously', 'SAT', afterwards, currently, generation, holiday, monday, then, tmrw, w]).
% 32 of 102 in training: "09 [/] 26"
learned(T, within('DATE'), 0.314, 1.5) :- shape(T, /).
% 717 of 1355 in training: "the [weekend] .", "this [year] ."
learned(T, within('DATE'), 0.529, 0.8) :- class(T, singular_unit).
% 107 of 170 in training: "6 [January] 1969", "Oct. [23] sniper"
learned(T, within('DATE'), 0.629, 2.1) :- word(T, U), memberchk(U, ['23', afterwards, atm, bc,
    circa, current, full, january, remembrance, tens, tmrw]).
% 1357 of 1627 in training: "before [Feb] 29", "on [Aug.] 7"
learned(T, within('DATE'), 0.834, 0.6) :- class(T, time_name), flag(T, initial_cap).
% 1408 of 1807 in training: "On [Friday] ,", "against [FY24] ."
learned(T, within('DATE'), 0.779, 0.4) :- class(T, time_word), flag(T, initial_cap).
% 5 of 18 in training: "it [soon] will", "may [soon] seek"
learned(T, within('DATE'), 0.278, 3.7) :- word(T, soon).
% 536 of 1445 in training: "[Last] year", "years [later] ."
learned(T, within('DATE'), 0.371, 1.1) :- word(T, U), memberchk(U, ['1220', '1519', '1988', '3',
    '3100', '350', '800', ago, c, edt, feb, last, later, or, other, previously, then, w, wed,
    weekend, weeks, wkend, yesterday, yrs]).
% 49 of 143 in training: "for [1989] \"", "in [fiscal] 2025"
learned(T, within('DATE'), 0.343, 1.6) :- word(T, U), memberchk(U, ['1230', '1989', '300s', '410',
    'a.m.', fiscal, middle, rn, these]).
% 79 of 215 in training: "by [1994] .", "from [c.] 1350"
learned(T, within('DATE'), 0.367, 1.9) :- word(T, U), memberchk(U, ['15', '1994', '2020', '85',
    '910', ages, 'c.', halloween, hanukkah, holiday, midweek, nineteen, nxt, right, 'wed.']).
% 169 of 277 in training: ", [currently] valued", "For [now] ,"
learned(T, within('DATE'), 0.61, 0.7) :- class(T, vague_time).
% 593 of 722 in training: "in [1453] sent", "on [March] 5"
learned(T, within('DATE'), 0.821, 0.8) :- class(T, time_name), prev(T, U), class(U, preposition),
    \+ (next(T, V), class(V, time_phrase_last)).
% 97 of 168 in training: "12 [May] ,", "[Earlier] this"
learned(T, within('DATE'), 0.577, 2.1) :- form(T, U), memberchk(U, ['Earlier', 'Last', 'May',
    'Middle', summer, tens, these]).
% 169 of 227 in training: "first [week]", "third [quarter]"
learned(T, within('DATE'), 0.744, 1.4) :- prev(T, U), class(U, ordinal), class(U, time_phrase).
% 113 of 255 in training: "before [the]", "third [quarter]"
learned(T, within('DATE'), 0.443, 1.3) :- prev(T, U), word(U, V), memberchk(V, [before,
    conference, nineteen, third]).
% 88 of 206 in training: "[a] year", "[the] year"
learned(T, within('DATE'), 0.427, 2.2) :- next(T, U), suffix(U, ear),
    \+ class(U, time_phrase_last).
% 160 of 234 in training: "[currently] valued", "[future] ."
learned(T, within('DATE'), 0.684, 0.6) :- class(T, vague_time),
    \+ (next(T, U), class(U, time_phrase)).
% 1259 of 7770 in training: "to [Thursday] for", "yrs [back] rip"
learned(T, within('DATE'), 0.162, 0.2) :- form(T, U), memberchk(U, ['4', 'EOM', 'Sunday',
    'Thursday', 'Tuesday', 'Wednesday', back, bank, c, from, january, last, late, latest, morning,
    now, the, week, year]).
% 671 of 930 in training: "in [Sept.]", "last [May] to"
learned(T, within('DATE'), 0.722, 0.8) :- class(T, month).
% 203 of 411 in training: "Oct [3rd] and", "a [third] -"
learned(T, within('DATE'), 0.494, 0.7) :- class(T, ordinal), \+ class(T, time_word).
% 409 of 1797 in training: "in [recent] weeks", "the [21st] ?"
learned(T, within('DATE'), 0.228, 0.5) :- word(T, U), memberchk(U, ['1996', '2', '2011', '21st',
    bank, 'ca.', daily, days, earlier, early, flat, from, may, quarters, recent, sunday, tuesday,
    twenty, years]).
% 313 of 429 in training: "for [1990] and", "in [1913] ."
learned(T, within('DATE'), 0.73, 0.8) :- prefix(T, U), memberchk(U, ['17', '19', '80']).
% 415 of 1097 in training: "Dec. [15] to", "Jul [2] at"
learned(T, within('DATE'), 0.378, 0.3) :- class(T, amount), class(T, day_number),
    \+ (prev(T, U), class(U, modifier)), \+ (next(T, V), class(V, modifier)).
% 420 of 495 in training: "The [next] day", "this [past] spring"
learned(T, within('DATE'), 0.848, 0.6) :- class(T, relative), next(T, U),
    class(U, time_phrase_last), \+ (prev(T, V), class(V, time_word)).
% 236 of 727 in training: "[day] after", "[year] ago"
learned(T, within('DATE'), 0.325, 0.9) :- next(T, U), class(U, offset).
% 158 of 230 in training: "[-] quarter"
learned(T, within('DATE'), 0.687, 0.9) :- next(T, U), word(U, V), memberchk(V, [quarter,
    september]).
% 138 of 172 in training: "[1989] operating results", "[two] Fridays ago"
learned(T, within('DATE'), 0.802, 1.2) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [ago, results]).
% 24 of 42 in training: "/ [19]"
learned(T, within('DATE'), 0.571, 1.2) :- shape(T, dd), prev(T, U), shape(U, /).
% 178 of 1437 in training: "signed [last]", "since [1923]"
learned(T, within('DATE'), 0.124, 0.7) :- prev(T, U), suffix(U, V),
    memberchk(V, [ars, ied, nce, ned]).
% 54 of 181 in training: "[year] - earlier", "[year] - end"
learned(T, within('DATE'), 0.298, 1.2) :- next(T, U), shape(U, -), next(U, V), class(V, modifier).
% 427 of 509 in training: "[This] spring", "[next] year"
learned(T, within('DATE'), 0.839, 0.5) :- class(T, relative), next(T, U),
    class(U, time_phrase_last).
% 180 of 187 in training: "for [Passover] in", "that [Mother] 's"
learned(T, within('DATE'), 0.963, 1.7) :- class(T, holiday).
% 1485 of 4371 in training: "last [Thurs.]", "said [Saturday] ."
learned(T, within('DATE'), 0.34, 0.2) :- class(T, time_related), flag(T, initial_cap).
% 6 of 6 in training: "[the] 17th"
learned(T, within('DATE'), 1.0, 2.9) :- next(T, U), word(U, '17th').
% 28 of 67 in training: "for w [/]"
learned(T, within('DATE'), 0.418, 0.6) :- shape(T, /), prev(T, U), prev(U, V),
    class(V, usually_lower_case).
% 558 of 975 in training: "This [year] we", "next [year] ,"
learned(T, within('DATE'), 0.572, 0.3) :- class(T, plain_unit).
% 502 of 5355 in training: "[2] ,", "[quarter] ,"
learned(T, within('DATE'), 0.094, 0.4) :- next(T, U), shape(U, ',').
% 110 of 188 in training: "[the] third quarter", "[third] - quarter"
learned(T, within('DATE'), 0.585, 1.0) :- next(T, U), next(U, V), word(V, quarter).
% 117 of 158 in training: "her [lately] .", "that [now] will"
learned(T, within('DATE'), 0.741, 0.6) :- class(T, time_adverb).
% 66 of 225 in training: "- [earlier]", "– [16]"
learned(T, within('DATE'), 0.293, 0.9) :- class(T, time_related), prev(T, U), shape(U, -),
    \+ class(T, time_word).
% 491 of 9478 in training: "The [Q3]", "the [third]"
learned(T, within('DATE'), 0.052, 0.2) :- prev(T, U), suffix(U, V),
    memberchk(V, [he, ts]).
% 27 of 92 in training: "14th [-]", "c. [1350]"
learned(T, within('DATE'), 0.293, 1.5) :- prev(T, U), shape(U, V), memberchk(V, [ddx, 'x.']).
% 964 of 2085 in training: "[Friday] 's announcement", "[yesterday] was so"
learned(T, within('DATE'), 0.462, 0.2) :- class(T, time_word), next(T, U), next(U, V),
    shape(V, x), \+ class(U, modifier).
% 195 of 243 in training: "[year] ago", "[year] later"
learned(T, within('DATE'), 0.802, 0.6) :- next(T, U), class(U, shift),
    \+ class(U, time_phrase_first).
% 127 of 734 in training: "01 Jan [2024]", "of Sunday [night]"
learned(T, within('DATE'), 0.173, 0.6) :- prev(T, U), class(U, time_name), prev(U, V),
    class(V, modifier), \+ class(T, time_phrase_first).
% 550 of 769 in training: "1 [Apr.]", "later [today]"
learned(T, within('DATE'), 0.715, 0.3) :- class(T, time_name), prev(T, U), class(U, modifier).
% 85 of 354 in training: "years [ago]"
learned(T, within('DATE'), 0.24, 0.8) :- prev(T, U), word(U, V), memberchk(V, [ninety, week,
    years]).
% 381 of 455 in training: "closed [Friday]", "on [Saturday]"
learned(T, within('DATE'), 0.837, 0.8) :- class(T, time_phrase_last), class(T, weekday),
    \+ (prev(T, U), class(U, time_related)).
% 11 of 64 in training: "[90s] cartoons just", "[now] holds just"
learned(T, within('DATE'), 0.172, 2.3) :- next(T, U), next(U, V), word(V, just).
% 282 of 424 in training: "Unveiled [last]", "returned [the]"
learned(T, within('DATE'), 0.665, 0.5) :- class(T, time_phrase), prev(T, U), suffix(U, V),
    memberchk(V, [ed, nd]).
% 470 of 7467 in training: "the [Nov.]", "the [new]"
learned(T, within('DATE'), 0.063, 0.2) :- prev(T, U), word(U, the).
% 64 of 889 in training: "Davison [Feb.] 1", "a [few] months"
learned(T, within('DATE'), 0.072, 1.3) :- prefix(T, U), memberchk(U, [fe, so]).
% 249 of 347 in training: "[days] later", "[earlier] quarter"
learned(T, within('DATE'), 0.718, 0.6) :- next(T, U), class(U, time_phrase_last), suffix(U, er).
% 86 of 192 in training: "Oct. [31] at", "Tue [12] Mar"
learned(T, within('DATE'), 0.448, 1.1) :- letterless(T, U), memberchk(U, ['12', '1990', '300',
    '31']).
% 8 of 117 in training: "[EOW] if", "[sun] if"
learned(T, within('DATE'), 0.068, 2.0) :- next(T, U), word(U, if).
% 228 of 745 in training: "[,] 1956", "[January] 1969"
learned(T, within('DATE'), 0.306, 0.6) :- next(T, U), class(U, year).
% 56 of 99 in training: "Oct. [23]", "latest [quarter]"
learned(T, within('DATE'), 0.566, 1.9) :- prev(T, U), word(U, V), memberchk(V, [due, latest,
    'oct.']).
% 41 of 613 in training: "first [week] of", "six [weeks] ago"
learned(T, within('DATE'), 0.067, 1.0) :- prefix(T, we), \+ class(T, time_phrase_last).
% 40 of 44 in training: "[479] BCE"
learned(T, within('DATE'), 0.909, 2.0) :- next(T, U), class(U, era).
% 223 of 351 in training: "a [year] earlier", "a [year] later"
learned(T, within('DATE'), 0.635, 0.5) :- prev(T, U), class(U, time_related), next(T, V),
    class(V, offset).
% 154 of 1302 in training: "[2022] -", "[third] -"
learned(T, within('DATE'), 0.118, 0.4) :- next(T, U), shape(U, -).
% 123 of 193 in training: "flat [now] costs", "mother [now] wants"
learned(T, within('DATE'), 0.637, 0.6) :- class(T, time_related), suffix(T, w).
% 79 of 241 in training: "Friday [19] July", "of [1989] and"
learned(T, within('DATE'), 0.328, 0.9) :- suffix(T, '9').
% 142 of 339 in training: "8 - [12]", "Third - [quarter]"
learned(T, within('DATE'), 0.419, 0.5) :- prev(T, U), shape(U, -), prev(U, V),
    class(V, time_phrase).
% 23 of 174 in training: "[1230] )"
learned(T, within('DATE'), 0.132, 1.7) :- next(T, U), shape(U, ')').
% 61 of 1190 in training: "[-] quarter loss", "[a] week from"
learned(T, within('DATE'), 0.051, 1.2) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [from, it, loss]).
% 66 of 197 in training: "1 / [31] .", "5 / [12] to"
learned(T, within('DATE'), 0.335, 0.3) :- class(T, amount), prev(T, U), flag(U, punctuation),
    prev(U, V), class(V, time_related), \+ (next(T, W), class(W, modifier)).
% 19 of 548 in training: "ninety [-]", "twenty [-]"
learned(T, within('DATE'), 0.035, 0.9) :- prev(T, U), suffix(U, ty).
% 36 of 781 in training: "interview [Monday]", "start [of]"
learned(T, within('DATE'), 0.046, 1.1) :- prev(T, U), suffix(U, V),
    memberchk(V, [ew, rt]).
% 12 of 33 in training: "/ [22] with", "April [22] ."
learned(T, within('DATE'), 0.364, 1.7) :- letterless(T, '22').
% 168 of 1277 in training: "[a] flat", "[second] week"
learned(T, within('DATE'), 0.132, 0.5) :- next(T, U), suffix(U, V),
    memberchk(V, [at, ek]).
% 139 of 439 in training: "record [Nov.]", "third [quarter]"
learned(T, within('DATE'), 0.317, 0.9) :- prev(T, U), suffix(U, V),
    memberchk(V, [rd, 't.']).
% 437 of 5276 in training: "[14] ,", "[2007] ,"
learned(T, within('DATE'), 0.083, 0.4) :- next(T, U), shape(U, ','), \+ class(U, time_phrase).
% 786 of 1062 in training: "11 [November]", "early [1997]"
learned(T, within('DATE'), 0.74, 0.2) :- class(T, time_name), prev(T, U), class(U, time_related),
    \+ class(U, time_phrase_last).
% 157 of 237 in training: "Monday [6th] .", "the [fourth] quarter"
learned(T, within('DATE'), 0.662, 0.5) :- class(T, time_related), suffix(T, th).
% 690 of 1342 in training: "[the] decade", "[this] year"
learned(T, within('DATE'), 0.514, 0.2) :- next(T, U), class(U, singular_unit).
% 192 of 546 in training: "earlier [in]", "mid [-]"
learned(T, within('DATE'), 0.352, 0.6) :- prev(T, U), class(U, part).
% 13 of 18 in training: "calendar invite [tomorrow]", "nineteen ninety [-]"
learned(T, within('DATE'), 0.722, 1.3) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [calendar, nineteen]).
% 31 of 1108 in training: "[1980] to more", "[currently] owns about"
learned(T, within('DATE'), 0.028, 1.0) :- next(T, U), next(U, V), class(V, approximator).
% 198 of 248 in training: "the [weekend] .", "this [weekend] if"
learned(T, within('DATE'), 0.798, 0.5) :- class(T, time_phrase), class(T, time_related),
    suffix(T, d).
% 107 of 848 in training: "the [300s] .", "the [summer] ."
learned(T, within('DATE'), 0.126, 1.1) :- suffix(T, U), memberchk(U, ['00s', ary, een, mer]).
% 107 of 110 in training: "[last] October", "[this] Sunday"
learned(T, within('DATE'), 0.973, 0.9) :- class(T, relative), next(T, U), class(U, time_name).
% 9 of 45 in training: "the [Middle] Ages"
learned(T, within('DATE'), 0.2, 1.1) :- prefix(T, mid).
% 222 of 299 in training: "- [earlier] third", "days [later] ."
learned(T, within('DATE'), 0.742, 0.3) :- class(T, shift).
% 536 of 970 in training: "[next] week", "[this] year"
learned(T, within('DATE'), 0.553, 0.2) :- next(T, U), class(U, plain_unit).
% 152 of 1047 in training: "[of] month", "[this] month"
learned(T, within('DATE'), 0.145, 0.3) :- next(T, U), suffix(U, th).
% 32 of 102 in training: "/ [26]"
learned(T, within('DATE'), 0.314, 0.3) :- prev(T, U), shape(U, /).
% 67 of 113 in training: "[1950s] and", "[24] and"
learned(T, within('DATE'), 0.593, 0.5) :- flag(T, has_digit), next(T, U), suffix(U, nd).
% 66 of 554 in training: "The 14th [-] century", "the year [-] earlier"
learned(T, within('DATE'), 0.119, 0.3) :- flag(T, punctuation), prev(T, U), prev(U, V),
    class(V, modifier), class(V, usually_lower_case), next(T, W), class(W, time_related).
% 136 of 517 in training: "[-] earlier", "[the] late"
learned(T, within('DATE'), 0.263, 0.3) :- next(T, U), class(U, part).
% 32 of 96 in training: "09 [/]"
learned(T, within('DATE'), 0.333, 0.2) :- shape(T, /), \+ (prev(T, U), class(U, time_phrase)).
% 191 of 275 in training: "[three] days later", "[year] - earlier"
learned(T, within('DATE'), 0.695, 0.5) :- next(T, U), next(U, V), class(V, shift).
% 615 of 764 in training: "Black [Friday] rose", "trading [Friday] on"
learned(T, within('DATE'), 0.805, 0.2) :- suffix(T, day).
% 198 of 259 in training: "the [weekend] .", "this [weekend] if"
learned(T, within('DATE'), 0.764, 0.4) :- class(T, time_phrase), suffix(T, d).
% 157 of 536 in training: "[the] 30th", "[the] third"
learned(T, within('DATE'), 0.293, 0.3) :- next(T, U), class(U, ordinal).
% 22 of 22 in training: "of [1990] ."
learned(T, within('DATE'), 1.0, 2.5) :- word(T, '1990').
% 14 of 18 in training: "[earlier] this year"
learned(T, within('DATE'), 0.778, 1.0) :- suffix(T, er), next(T, U), next(U, V), word(V, year).
% 148 of 196 in training: "- [quarter] results", "the [quarter] ."
learned(T, within('DATE'), 0.755, 0.5) :- class(T, time_phrase_last), prefix(T, q).
% 252 of 1434 in training: "ended [Oct.] 31", "until [Sept.] 30"
learned(T, within('DATE'), 0.176, 0.6) :- suffix(T, U), memberchk(U, ['.', '6']).
% 216 of 550 in training: "a [third] -", "the [14th] ."
learned(T, within('DATE'), 0.393, 0.3) :- class(T, ordinal).
% 232 of 548 in training: "[Later] yesterday", "or [early] Q2"
learned(T, within('DATE'), 0.423, 0.2) :- class(T, part).
% 40 of 42 in training: "479 [BCE] )"
learned(T, within('DATE'), 0.952, 1.2) :- class(T, era), \+ class(T, time_phrase_first).
% 453 of 3272 in training: "[latest] quarter", "[year] ago"
learned(T, within('DATE'), 0.138, 0.2) :- next(T, U), suffix(U, V),
    memberchk(V, [er, go]).
% 54 of 303 in training: "year - [ago]"
learned(T, within('DATE'), 0.178, 0.6) :- prev(T, U), prev(U, V), word(V, year).
% 199 of 2546 in training: "are [now] checked", "the [next] year"
learned(T, within('DATE'), 0.078, 0.2) :- prefix(T, n), \+ class(T, time_word).
% 104 of 515 in training: "9th or [Tuesday]", "third - [quarter]"
learned(T, within('DATE'), 0.202, 0.4) :- prev(T, U), prev(U, V), class(V, ordinal).
% 13 of 345 in training: "[a] few", "[the] new"
learned(T, within('DATE'), 0.038, 0.8) :- next(T, U), suffix(U, ew).
% 26 of 26 in training: "for [Q4] 2023"
learned(T, within('DATE'), 1.0, 1.4) :- class(T, fiscal_period).
% 88 of 189 in training: "[a] year", "[the] year"
learned(T, within('DATE'), 0.466, 0.6) :- class(T, usually_lower_case), next(T, U),
    suffix(U, ear), \+ class(U, time_phrase_last).
% 159 of 539 in training: "comparable [year] -", "seven [years] ago"
learned(T, within('DATE'), 0.295, 0.8) :- prefix(T, y), \+ class(T, time_phrase_last).
% 20 of 20 in training: "[800] BC"
learned(T, within('DATE'), 1.0, 1.1) :- next(T, U), word(U, bc).
% 120 of 123 in training: "in [1204]", "in [1980]"
learned(T, within('DATE'), 0.976, 0.6) :- class(T, year), prev(T, U), word(U, in).
% 72 of 400 in training: "( [10] December", "/ [19] ."
learned(T, within('DATE'), 0.18, 0.2) :- class(T, amount), prev(T, U), flag(U, punctuation),
    \+ (next(T, V), class(V, modifier)).
% 256 of 363 in training: "in [the] fifties", "on [2] March"
learned(T, within('DATE'), 0.705, 0.3) :- prev(T, U), class(U, preposition), next(T, V),
    class(V, time_name).
% 109 of 141 in training: ", [currently] valued", "her [lately] ."
learned(T, within('DATE'), 0.773, 0.2) :- class(T, time_adverb), shape(T, x).
% 47 of 88 in training: "The [14th] -", "the [19th] century"
learned(T, within('DATE'), 0.534, 0.3) :- shape(T, ddx).
% 13 of 336 in training: "decade [ago]", "made [this]"
learned(T, within('DATE'), 0.039, 0.9) :- prev(T, U), suffix(U, de).
% 416 of 670 in training: "March [2024] and", "Thursday [morning] as"
learned(T, within('DATE'), 0.621, 0.2) :- class(T, time_phrase_last), prev(T, U), shape(U, 'Xx'),
    \+ (next(T, V), class(V, time_word)).
% 18 of 61 in training: "/ [2027] ."
learned(T, within('DATE'), 0.295, 0.9) :- suffix(T, U), memberchk(U, ['10', '27']).
% 437 of 505 in training: "on [Tuesday] that", "through [Oct.] 19"
learned(T, within('DATE'), 0.865, 0.3) :- class(T, time_name), next(T, U), class(U, modifier),
    \+ (prev(T, V), class(V, time_word)).
% 127 of 140 in training: "[year] ago", "[years] ago"
learned(T, within('DATE'), 0.907, 0.4) :- next(T, U), word(U, ago).
% 197 of 717 in training: "of [Sept.] 30", "the [Q2] target"
learned(T, within('DATE'), 0.275, 0.7) :- shape(T, U), memberchk(U, ['Xd', 'Xx.']).
% 154 of 1302 in training: "- [23]", "- [quarter]"
learned(T, within('DATE'), 0.118, 0.2) :- prev(T, U), shape(U, -).
% 241 of 266 in training: "issued [Thursday] 's ruling", "on [Friday] to close"
learned(T, within('DATE'), 0.906, 0.3) :- suffix(T, day), next(T, U), next(U, V), shape(V, x),
    \+ (prev(T, W), class(W, time_related)).
% 393 of 1069 in training: "this [year] ,", "this [year] ."
learned(T, within('DATE'), 0.368, 0.2) :- prefix(T, y).
% 67 of 628 in training: "from [1991]", "from [27]"
learned(T, within('DATE'), 0.107, 0.3) :- prev(T, U), word(U, from).
% 66 of 928 in training: "[Tuesday] that", "[yesterday] that"
learned(T, within('DATE'), 0.071, 0.4) :- next(T, U), suffix(U, hat).
% 26 of 354 in training: "latest [period]", "latest [quarter]"
learned(T, within('DATE'), 0.073, 0.5) :- prev(T, U), suffix(U, V),
    memberchk(V, [est, ety]).
% 12 of 12 in training: "On [3/4/21] 10:02"
learned(T, within('DATE'), 1.0, 0.8) :- symbols(T, //).
% 42 of 46 in training: "century [AD] ."
learned(T, within('DATE'), 0.913, 0.5) :- class(T, era).
% 6 of 6 in training: "the [17th] ."
learned(T, within('DATE'), 1.0, 1.0) :- word(T, '17th').
% 257 of 858 in training: "Exchange [last] week", "the [late] 1970s"
learned(T, within('DATE'), 0.3, 0.2) :- prefix(T, la).
% 233 of 770 in training: "\" [later] this", "discussed [earlier] today"
learned(T, within('DATE'), 0.303, 0.1) :- class(T, offset).
% 87 of 90 in training: "next [month]", "next [year]"
learned(T, within('DATE'), 0.967, 0.4) :- class(T, time_word), prev(T, U), suffix(U, xt).
% 123 of 148 in training: "the [Oct.] 23", "to [weds]"
learned(T, within('DATE'), 0.831, 0.4) :- prefix(T, U), memberchk(U, [oct, wed]).
% 357 of 3238 in training: "just [over] a year", "third [-] quarter net"
learned(T, within('DATE'), 0.11, 0.1) :- class(T, modifier), prev(T, U), class(U, modifier),
    next(T, V), next(V, W), shape(W, x).
% 23 of 300 in training: "[23] as he", "[now] that he"
learned(T, within('DATE'), 0.077, 0.4) :- next(T, U), next(U, V), word(V, he).
% 60 of 77 in training: "from [1991]", "from [the]"
learned(T, within('DATE'), 0.779, 0.3) :- class(T, time_phrase), prev(T, U), word(U, from).
% 25 of 56 in training: "[-] end"
learned(T, within('DATE'), 0.446, 0.4) :- next(T, U), word(U, end).
% 149 of 455 in training: "dates from [c.] 1350", "on 2 [March] 1969"
learned(T, within('DATE'), 0.327, 0.2) :- prev(T, U), prev(U, V), shape(V, x), next(T, W),
    shape(W, dddd).
% 41 of 1010 in training: "final since [1997]", "past several [quarters]"
learned(T, within('DATE'), 0.041, 0.2) :- prev(T, U), prev(U, V), class(V, relative).
% 107 of 996 in training: "in [1993] after", "predicting [1990] BellSouth"
learned(T, within('DATE'), 0.107, 0.3) :- prefix(T, U), memberchk(U, ['199', the]).
% 18 of 166 in training: "week [of]"
learned(T, within('DATE'), 0.108, 0.3) :- prev(T, U), suffix(U, ek).
% 11 of 825 in training: "[Today] , hundreds", "[about] 66 million"
learned(T, within('DATE'), 0.013, 0.6) :- next(T, U), next(U, V), class(V, multiplier).
% 110 of 897 in training: "the [week] 's", "this [week] ,"
learned(T, within('DATE'), 0.123, 0.2) :- suffix(T, U), memberchk(U, [ek, om]).
% 127 of 743 in training: "01 Jan [2024]", "of Sunday [night]"
learned(T, within('DATE'), 0.171, 0.2) :- prev(T, U), class(U, time_name), prev(U, V),
    class(V, modifier).
% 59 of 155 in training: "[the] spring", "[the] winter"
learned(T, within('DATE'), 0.381, 0.4) :- next(T, U), class(U, season).
% 83 of 621 in training: "[15] through 3", "[7] killed 259"
learned(T, within('DATE'), 0.134, 0.1) :- class(T, amount), next(T, U), next(U, V),
    class(V, amount_rest).
% 31 of 1662 in training: "Q1 ['23] .", "the ['70s] fills"
learned(T, within('DATE'), 0.019, 0.3) :- symbols(T, '\'').
% 125 of 305 in training: "announced [last] Wednesday that", "for [next] year is"
learned(T, within('DATE'), 0.41, 0.1) :- class(T, relative), prev(T, U), shape(U, x), next(T, V),
    next(V, W), class(W, usually_lower_case), \+ class(V, modifier).
% 24 of 32 in training: "Last [summer] was", "the [summer] of"
learned(T, within('DATE'), 0.75, 0.5) :- suffix(T, mmer).
% 492 of 534 in training: "Phoenix [yesterday] .", "announcement [Friday] of"
learned(T, within('DATE'), 0.921, 0.1) :- suffix(T, day), \+ (prev(T, U), class(U, modifier)),
    \+ (prev(T, V), class(V, time_phrase_first)), \+ (next(T, W), class(W, time_phrase_last)).
% 794 of 979 in training: "in [1860]", "in [December]"
learned(T, within('DATE'), 0.811, 0.1) :- class(T, time_name), prev(T, U), class(U, preposition).
% 195 of 279 in training: "[year] ago", "[year] later"
learned(T, within('DATE'), 0.699, 0.1) :- next(T, U), class(U, shift).
% 22 of 357 in training: "calendar for [the]", "fiscal first [quarter]"
learned(T, within('DATE'), 0.062, 0.3) :- prev(T, U), prev(U, V), class(V, period_adjective).
% 170 of 1102 in training: "[last] week", "[of] that"
learned(T, within('DATE'), 0.154, 0.1) :- next(T, U), word(U, V), memberchk(V, [now, that, week]).
% 135 of 408 in training: "earlier [this] year in", "the [past] several quarters"
learned(T, within('DATE'), 0.331, 0.1) :- class(T, relative), prev(T, U), shape(U, x), next(T, V),
    next(V, W), class(W, usually_lower_case).
% 175 of 550 in training: "first [week]", "third [quarter]"
learned(T, within('DATE'), 0.318, 0.2) :- prev(T, U), class(U, ordinal).
% 69 of 74 in training: "[night] that", "[yesterday] that"
learned(T, within('DATE'), 0.932, 0.2) :- class(T, time_phrase), next(T, U), suffix(U, at).
% 145 of 173 in training: "Tanzania [Friday] ,", "trading [Friday] ,"
learned(T, within('DATE'), 0.838, 0.2) :- suffix(T, iday).
% 16 of 16 in training: "January [nineteen] ninety", "in [nineteen] seventy"
learned(T, within('DATE'), 1.0, 0.7) :- prefix(T, nine).
% 194 of 233 in training: "on [Wednesday] .", "tribute [Tuesday] to"
learned(T, within('DATE'), 0.833, 0.1) :- suffix(T, sday).
% 117 of 1253 in training: "last [week] to", "this [week] gives"
learned(T, within('DATE'), 0.093, 0.1) :- suffix(T, k).
% 50 of 769 in training: "[,] 1990 at", "[Jan.] 3 at"
learned(T, within('DATE'), 0.065, 0.2) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [at, net]).
% 156 of 225 in training: "[Monday] the 9th", "[Today] , hundreds"
learned(T, within('DATE'), 0.693, 0.1) :- class(T, time_phrase), suffix(T, y), next(T, U),
    next(U, V), class(V, modifier).
% 137 of 197 in training: "[Friday] condemned the", "[Tuesday] for the"
learned(T, within('DATE'), 0.695, 0.1) :- class(T, time_phrase), suffix(T, y), next(T, U),
    next(U, V), class(V, modifier), shape(V, x).
% 497 of 578 in training: "announced [Friday]", "then [Thursday]"
learned(T, within('DATE'), 0.86, 0.1) :- suffix(T, day), \+ (prev(T, U), class(U, time_related)).
% 131 of 472 in training: "beginning of [October]", "middle of [next]"
learned(T, within('DATE'), 0.278, 0.1) :- prev(T, U), prev(U, V), class(V, part).
% 282 of 386 in training: "In [the]", "May [18]"
learned(T, within('DATE'), 0.731, 0.1) :- class(T, time_phrase), prev(T, U), shape(U, 'Xx'),
    \+ class(T, time_word).
% 154 of 263 in training: "During the [third] quarter", "September 9 [,] 2022"
learned(T, within('DATE'), 0.586, 0.1) :- class(T, time_phrase), prev(T, U), prev(U, V),
    shape(V, 'Xx'), next(T, W), class(W, time_phrase_last), \+ class(T, time_phrase_last).
% 80 of 1305 in training: "in [the] latest", "travelling [all] last"
learned(T, within('DATE'), 0.061, 0.1) :- next(T, U), suffix(U, st),
    \+ (prev(T, V), class(V, modifier)).
% 418 of 485 in training: "lower [Friday]", "on [Sunday]"
learned(T, within('DATE'), 0.862, 0.1) :- suffix(T, day), prev(T, U), shape(U, x),
    \+ class(U, modifier).
% 25 of 25 in training: "the [1987]", "the [1988]"
learned(T, within('DATE'), 1.0, 0.1) :- prefix(T, '198'), prev(T, U), class(U, time_related).
% 64 of 79 in training: "31 [,] 1990", "7 [,] 2024"
learned(T, within('DATE'), 0.81, 0.1) :- class(T, time_phrase), shape(T, ',').
% 23 of 159 in training: "Fall [2025]"
learned(T, within('DATE'), 0.145, 0.1) :- prev(T, U), class(U, season).

%% Rules for opens('DURATION')

% 213 of 1240 in training: "for [the]", "for [years]"
learned(T, opens('DURATION'), 0.172, 1.1) :- prev(T, U), word(U, for).
% 118 of 2886 in training: "in [a]", "in [coming]"
learned(T, opens('DURATION'), 0.041, 1.0) :- prev(T, U), word(U, V),
    memberchk(V, [in, last]).
% 250 of 2199 in training: "for [13]", "for [most]"
learned(T, opens('DURATION'), 0.114, 0.9) :- prev(T, U), suffix(U, V),
    memberchk(V, [in, ok, or]).
% 37 of 57 in training: "spent [21]", "within [18]"
learned(T, opens('DURATION'), 0.649, 1.8) :- prev(T, U), word(U, V),
    memberchk(V, [spent, within]).
% 68 of 2666 in training: "for [a] month", "for [a] year"
learned(T, opens('DURATION'), 0.026, 0.3) :- word(T, a).
% 26 of 43 in training: "within [a]", "within [one]"
learned(T, opens('DURATION'), 0.605, 1.3) :- prev(T, U), suffix(U, hin).
% 47 of 1203 in training: "only [14]", "over [the]"
learned(T, opens('DURATION'), 0.039, 0.3) :- prev(T, U), class(U, approximator).
% 82 of 1320 in training: "[10] -", "[10] min"
learned(T, opens('DURATION'), 0.062, 0.5) :- next(T, U), word(U, V),
    memberchk(V, [-, min]).
% 19 of 129 in training: "[the] next"
learned(T, opens('DURATION'), 0.147, 1.0) :- next(T, U), word(U, next).
% 15 of 1657 in training: "just [months]", "last [15]"
learned(T, opens('DURATION'), 0.009, 0.4) :- prev(T, U), suffix(U, st).
% 20 of 5528 in training: "( [45]", ", [3]"
learned(T, opens('DURATION'), 0.004, 0.6) :- prev(T, U), shape(U, V),
    memberchk(V, ['(', ',']).
% 183 of 1228 in training: "in [6] weeks", "of [5,730] years"
learned(T, opens('DURATION'), 0.149, 0.4) :- class(T, time_phrase_first), flag(T, has_digit).
% 19 of 133 in training: "[the] next"
learned(T, opens('DURATION'), 0.143, 0.7) :- next(T, U), suffix(U, xt).
% 51 of 155 in training: "[a] month on", "[two] weeks after"
learned(T, opens('DURATION'), 0.329, 0.4) :- class(T, time_phrase), shape(T, x), next(T, U),
    class(U, time_phrase_last), next(U, V), class(V, preposition).
% 43 of 191 in training: "for [a] year", "in [a] fortnight"
learned(T, opens('DURATION'), 0.225, 0.2) :- word(T, a), next(T, U), class(U, time_related),
    \+ (prev(T, V), class(V, time_related)), \+ class(U, modifier).
% 11 of 686 in training: "it up [a]"
learned(T, opens('DURATION'), 0.016, 0.6) :- prev(T, U), prev(U, V), word(V, it).
% 8 of 96 in training: "running [15] min"
learned(T, opens('DURATION'), 0.083, 1.3) :- letterless(T, '15').
% 67 of 120 in training: "[45] -", "[five] -"
learned(T, opens('DURATION'), 0.558, 0.3) :- class(T, amount), class(T, time_phrase_first),
    next(T, U), flag(U, punctuation).
% 26 of 305 in training: "paint [48] hrs", "with [40] seconds"
learned(T, opens('DURATION'), 0.085, 0.6) :- prefix(T, '4').
% 662 of 5283 in training: "For [the] nine", "spent [21] hours"
learned(T, opens('DURATION'), 0.125, 0.1) :- class(T, time_phrase_first).
% 25 of 217 in training: "[130] million years", "[past] 20 years"
learned(T, opens('DURATION'), 0.115, 0.3) :- next(T, U), next(U, V), word(V, years).
% 62 of 351 in training: "a [20] -", "of [5,730] years"
learned(T, opens('DURATION'), 0.177, 0.4) :- class(T, time_phrase_first), suffix(T, '0').
% 86 of 970 in training: "[a] month", "[the] year"
learned(T, opens('DURATION'), 0.089, 0.1) :- next(T, U), class(U, plain_unit).
% 19 of 71 in training: "took [seven]"
learned(T, opens('DURATION'), 0.268, 0.7) :- prev(T, U), word(U, V),
    memberchk(V, [takes, took]).
% 19 of 126 in training: "join [5] min"
learned(T, opens('DURATION'), 0.151, 0.6) :- letterless(T, U), memberchk(U, ['45', '5']).
% 6 of 8 in training: "in [5h]"
learned(T, opens('DURATION'), 0.75, 1.2) :- class(T, joined_duration).
% 22 of 51 in training: "in [years]", "take [months]"
learned(T, opens('DURATION'), 0.431, 0.2) :- class(T, plural_unit),
    \+ (prev(T, U), class(U, time_related)).
% 102 of 112 in training: "[nine] hours", "[two] hours"
learned(T, opens('DURATION'), 0.911, 0.3) :- class(T, amount), class(T, time_phrase_first),
    next(T, U), class(U, short_unit).
% 10 of 853 in training: "[a] couple", "[the] whole"
learned(T, opens('DURATION'), 0.012, 0.3) :- next(T, U), suffix(U, le).
% 17 of 1173 in training: "for [several] centuries", "interview [several] months"
learned(T, opens('DURATION'), 0.014, 0.2) :- prefix(T, se).
% 13 of 395 in training: "[10] working", "[one] business"
learned(T, opens('DURATION'), 0.033, 0.1) :- next(T, U), class(U, period_adjective).
% 11 of 1004 in training: "lasted [roughly]"
learned(T, opens('DURATION'), 0.011, 0.2) :- prev(T, U), suffix(U, ted).
% 25 of 760 in training: "for [years]", "in [years] ."
learned(T, opens('DURATION'), 0.033, 0.1) :- class(T, plural_unit).

%% Rules for closes('DURATION')

% 678 of 1586 in training: "five [hours] in", "of [weeks] ."
learned(T, closes('DURATION'), 0.427, 0.7) :- class(T, time_phrase_last), class(T, time_unit).
% 685 of 2021 in training: "21 [hours] on", "last [week] claimed"
learned(T, closes('DURATION'), 0.339, 0.5) :- class(T, time_unit), shape(T, x).
% 55 of 96 in training: "[mins] late", "[months] of"
learned(T, closes('DURATION'), 0.573, 1.6) :- class(T, plural_unit), next(T, U),
    class(U, modifier).
% 60 of 2666 in training: "a [minute]", "a [month]"
learned(T, closes('DURATION'), 0.023, 0.5) :- prev(T, U), word(U, a).
% 167 of 372 in training: "30 [minutes] .", "twenty [minutes] ."
learned(T, closes('DURATION'), 0.449, 0.9) :- class(T, short_unit),
    \+ class(T, time_phrase_first).
% 691 of 2846 in training: "last [week] claimed", "recent [decades] ."
learned(T, closes('DURATION'), 0.243, 0.2) :- class(T, time_phrase_last), shape(T, x).
% 421 of 492 in training: "forty [years] .", "three [days] ''"
learned(T, closes('DURATION'), 0.856, 0.3) :- class(T, time_unit), shape(T, x), prev(T, U),
    class(U, numeral), \+ (next(T, V), class(V, time_phrase)).
% 257 of 572 in training: "[days] .", "[hours] ."
learned(T, closes('DURATION'), 0.449, 0.3) :- class(T, time_phrase), class(T, time_unit),
    next(T, U), shape(U, '.').
% 45 of 447 in training: "after eight [months]", "two - [week]"
learned(T, closes('DURATION'), 0.101, 0.9) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [after, two]).
% 6 of 8 in training: "in [5h]"
learned(T, closes('DURATION'), 0.75, 1.6) :- class(T, joined_duration).
% 26 of 47 in training: "nine [months]"
learned(T, closes('DURATION'), 0.553, 0.4) :- prev(T, U), word(U, nine).
% 11 of 19 in training: "past [decade] .", "the [decade] ."
learned(T, closes('DURATION'), 0.579, 0.7) :- word(T, decade).
% 16 of 929 in training: "following [decades] .", "the [decade] ."
learned(T, closes('DURATION'), 0.017, 0.6) :- prefix(T, de), \+ class(T, time_phrase_first).
% 20 of 334 in training: "a [moment] and", "that [time] ,"
learned(T, closes('DURATION'), 0.06, 0.4) :- class(T, period).
% 6 of 174 in training: "[min] )"
learned(T, closes('DURATION'), 0.034, 0.8) :- next(T, U), shape(U, ')').
% 11 of 56 in training: "a [half]", "that [time]"
learned(T, closes('DURATION'), 0.196, 0.4) :- class(T, period), prev(T, U), class(U, determiner).
% 6 of 122 in training: "in [5h]"
learned(T, closes('DURATION'), 0.049, 0.9) :- shape(T, dx).
% 56 of 72 in training: "- [minute] call", "- [year] restructuring"
learned(T, closes('DURATION'), 0.778, 0.3) :- class(T, plain_unit), prev(T, U),
    flag(U, punctuation), \+ (next(T, V), class(V, modifier)).
% 32 of 2732 in training: "[months] of", "[quarters] of"
learned(T, closes('DURATION'), 0.012, 0.2) :- next(T, U), word(U, of).
% 78 of 86 in training: "15 [years] since", "27 [years] in"
learned(T, closes('DURATION'), 0.907, 0.3) :- class(T, time_unit), prev(T, U),
    class(U, amount_rest), next(T, V), class(V, preposition), \+ class(T, time_phrase_first).
% 87 of 154 in training: "4 [hours] .", "three [hours] late"
learned(T, closes('DURATION'), 0.565, 0.3) :- class(T, time_phrase), prefix(T, h).
% 31 of 88 in training: "[days] after Oct.", "[months] each winter"
learned(T, closes('DURATION'), 0.352, 0.3) :- class(T, time_unit), next(T, U), next(U, V),
    class(V, time_name).
% 37 of 123 in training: "past five [days]", "three - [day]"
learned(T, closes('DURATION'), 0.301, 0.2) :- prefix(T, da), prev(T, U), prev(U, V),
    class(V, time_related), \+ class(U, time_phrase_first).
% 31 of 3073 in training: "[days] after Oct.", "[months] each winter"
learned(T, closes('DURATION'), 0.01, 0.2) :- next(T, U), next(U, V), class(V, time_name).
% 26 of 248 in training: "nine [months]"
learned(T, closes('DURATION'), 0.105, 0.3) :- prev(T, U), suffix(U, ine).
% 78 of 88 in training: "15 [years] since", "27 [years] in"
learned(T, closes('DURATION'), 0.886, 0.2) :- class(T, time_unit), prev(T, U),
    class(U, amount_rest), next(T, V), class(V, preposition).
% 423 of 499 in training: "forty [years] .", "three [days] ''"
learned(T, closes('DURATION'), 0.848, 0.1) :- class(T, time_unit), prev(T, U), class(U, numeral),
    \+ (next(T, V), class(V, time_phrase)).
% 49 of 147 in training: "30 - [day]", "5 business [days]"
learned(T, closes('DURATION'), 0.333, 0.1) :- prefix(T, da), prev(T, U), prev(U, V),
    class(V, time_related).

%% Rules for within('DURATION')

% 1831 of 10109 in training: "for [the] nine", "the [next] eleven"
learned(T, within('DURATION'), 0.181, 0.3) :- class(T, time_phrase).
% 305 of 4942 in training: "22 [months] .", "two [months] ."
learned(T, within('DURATION'), 0.062, 0.8) :- word(T, U), memberchk(U, [-, a, about, an, decades,
    entire, months, night, while]).
% 133 of 2666 in training: "a [five]", "a [nine]"
learned(T, within('DURATION'), 0.05, 0.7) :- prev(T, U), word(U, a).
% 715 of 2115 in training: "five [years] ,", "nine [days] after"
learned(T, within('DURATION'), 0.338, 0.5) :- class(T, time_unit).
% 500 of 760 in training: "five [hours] on", "seven [years] and"
learned(T, within('DURATION'), 0.658, 0.9) :- class(T, plural_unit).
% 270 of 8345 in training: "more [than] 20", "over [the] next"
learned(T, within('DURATION'), 0.032, 0.5) :- word(T, U), memberchk(U, [decade, fourth, good,
    half, long, month, much, so, than, the, two]).
% 82 of 172 in training: "a [20] -", "two [weeks] of"
learned(T, within('DURATION'), 0.477, 1.4) :- word(T, U), memberchk(U, ['20', '500', exactly,
    fourteen, ms, weeks]).
% 63 of 259 in training: "after three [days]", "within a [matter]"
learned(T, within('DURATION'), 0.243, 1.9) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [after, within]).
% 92 of 3675 in training: "[6] weeks", "[long] meeting"
learned(T, within('DURATION'), 0.025, 1.0) :- next(T, U), suffix(U, V),
    memberchk(V, [ht, ks, ng]).
% 36 of 142 in training: "over the [following]", "over three [years]"
learned(T, within('DURATION'), 0.254, 1.7) :- prev(T, U), prev(U, V), word(V, over).
% 191 of 736 in training: "[5] business days", "[to] three weeks"
learned(T, within('DURATION'), 0.26, 0.7) :- next(T, U), next(U, V), class(V, plural_unit).
% 111 of 2613 in training: "in [27.3]", "in [the]"
learned(T, within('DURATION'), 0.042, 0.6) :- prev(T, U), word(U, in).
% 14 of 37 in training: "In [recent] months", "in [recent] decades"
learned(T, within('DURATION'), 0.378, 2.0) :- word(T, recent).
% 336 of 11142 in training: "for [the] year", "with [a] month"
learned(T, within('DURATION'), 0.03, 0.3) :- form(T, U), memberchk(U, [')', 'Three', a, and,
    century, half, minute, night, or, period, the, two]).
% 73 of 100 in training: "The [next] 24 hours", "the [first] nine months"
learned(T, within('DURATION'), 0.73, 1.1) :- prev(T, U), class(U, determiner), next(T, V),
    next(V, W), class(W, plural_unit).
% 158 of 405 in training: "27 [years] in", "of [years] we"
learned(T, within('DURATION'), 0.39, 0.7) :- form(T, U), memberchk(U, ['3', ages, day, years]).
% 696 of 5283 in training: "For [the] nine", "in [recent] decades"
learned(T, within('DURATION'), 0.132, 0.2) :- class(T, time_phrase_first).
% 133 of 509 in training: "Through the [first] nine months", "for the [first] two weeks"
learned(T, within('DURATION'), 0.261, 0.5) :- prev(T, U), class(U, usually_lower_case),
    prev(U, V), class(V, preposition), next(T, W), next(W, X), class(X, time_phrase).
% 129 of 192 in training: "about an [hour]", "over the [next]"
learned(T, within('DURATION'), 0.672, 0.9) :- class(T, time_phrase), class(T, usually_lower_case),
    prev(T, U), prev(U, V), class(V, approximator).
% 113 of 2590 in training: "in recent [decades]", "in the [past]"
learned(T, within('DURATION'), 0.044, 0.5) :- prev(T, U), prev(U, V), word(V, in).
% 10 of 42 in training: "the [18th] century", "the [coming] days"
learned(T, within('DURATION'), 0.238, 1.8) :- word(T, U), memberchk(U, ['18th', coming, whole]).
% 480 of 688 in training: "- [hour] visit", "thirty [years] was"
learned(T, within('DURATION'), 0.698, 0.5) :- class(T, time_unit), prev(T, U),
    class(U, amount_rest), \+ (next(T, V), class(V, modifier)).
% 303 of 1983 in training: "[approximately] 4 hours", "[past] five days"
learned(T, within('DURATION'), 0.153, 0.3) :- next(T, U), next(U, V), class(V, time_unit).
% 240 of 7857 in training: "for [much] of", "nine [months] ,"
learned(T, within('DURATION'), 0.031, 0.4) :- prefix(T, U), memberchk(U, [e, m]).
% 108 of 147 in training: "14 [days] .", "in [years] ."
learned(T, within('DURATION'), 0.735, 1.0) :- class(T, plural_unit), class(T, usually_lower_case),
    next(T, U), shape(U, '.'), \+ (prev(T, V), class(V, time_phrase_first)).
% 480 of 683 in training: "- [hour] visit", "thirty [years] was"
learned(T, within('DURATION'), 0.703, 0.6) :- class(T, time_unit), shape(T, x), prev(T, U),
    class(U, amount_rest), \+ (next(T, V), class(V, modifier)).
% 172 of 368 in training: "[30] minutes", "[9] hrs"
learned(T, within('DURATION'), 0.467, 0.8) :- next(T, U), class(U, short_unit),
    \+ class(U, time_phrase_first).
% 8 of 174 in training: "( [15m]"
learned(T, within('DURATION'), 0.046, 1.7) :- prev(T, U), shape(U, '(').
% 108 of 926 in training: "[30] - year", "[of] the decade"
learned(T, within('DURATION'), 0.117, 0.5) :- next(T, U), next(U, V), class(V, plain_unit).
% 14 of 17 in training: "spent 21 [hours]", "spent his [last]"
learned(T, within('DURATION'), 0.824, 2.5) :- prev(T, U), prev(U, V), word(V, spent).
% 56 of 334 in training: "[45] - minute", "[good] twenty minutes"
learned(T, within('DURATION'), 0.168, 0.7) :- next(T, U), next(U, V), class(V, short_unit).
% 121 of 241 in training: "a [24] -", "the [past] five"
learned(T, within('DURATION'), 0.502, 0.5) :- class(T, time_phrase), prev(T, U),
    class(U, determiner), next(T, V), class(V, amount_rest).
% 73 of 125 in training: "[the] next four", "[the] past 18"
learned(T, within('DURATION'), 0.584, 0.5) :- class(T, determiner), class(T, time_phrase),
    next(T, U), next(U, V), class(V, amount_rest).
% 59 of 1803 in training: "[less] than", "[next] four"
learned(T, within('DURATION'), 0.033, 0.6) :- next(T, U), suffix(U, V),
    memberchk(V, [an, ur]).
% 53 of 81 in training: "[two] weeks"
learned(T, within('DURATION'), 0.654, 0.9) :- next(T, U), suffix(U, eks).
% 17 of 199 in training: "past [decade] .", "recent [decades] ."
learned(T, within('DURATION'), 0.085, 1.1) :- prefix(T, dec), \+ class(T, time_phrase_first).
% 8 of 174 in training: "[15m] )"
learned(T, within('DURATION'), 0.046, 1.3) :- next(T, U), shape(U, ')').
% 432 of 510 in training: "[eight] months", "[four] months"
learned(T, within('DURATION'), 0.847, 0.4) :- class(T, numeral), next(T, U),
    class(U, time_phrase_last), class(U, time_unit).
% 127 of 1054 in training: "14 [months] ,", "six [months] ."
learned(T, within('DURATION'), 0.12, 0.5) :- prefix(T, mo).
% 28 of 334 in training: "a [moment] and", "year [period] ."
learned(T, within('DURATION'), 0.084, 0.5) :- class(T, period).
% 22 of 498 in training: "[10] mins late", "[few] days later"
learned(T, within('DURATION'), 0.044, 0.6) :- next(T, U), next(U, V), class(V, part).
% 35 of 605 in training: "in [an] hour", "sunny [all] weekend"
learned(T, within('DURATION'), 0.058, 0.8) :- form(T, U), memberchk(U, ['15m', all, an, fourth,
    while]).
% 174 of 1605 in training: "3 [wks]", "9 [hrs]"
learned(T, within('DURATION'), 0.108, 0.6) :- prev(T, U), class(U, day_number).
% 68 of 902 in training: "[a] good twenty", "[the] first two"
learned(T, within('DURATION'), 0.075, 0.5) :- next(T, U), next(U, V), class(V, number_word).
% 20 of 42 in training: "[five] - hour", "[than] an hour"
learned(T, within('DURATION'), 0.476, 0.9) :- next(T, U), next(U, V), word(V, hour).
% 172 of 385 in training: "[30] minutes", "[9] hrs"
learned(T, within('DURATION'), 0.447, 0.5) :- next(T, U), class(U, short_unit).
% 134 of 218 in training: "about two [weeks]", "over the [next]"
learned(T, within('DURATION'), 0.615, 0.4) :- class(T, time_phrase), prev(T, U), prev(U, V),
    class(V, approximator).
% 20 of 240 in training: "past [decade] .", "the [decade] ."
learned(T, within('DURATION'), 0.083, 0.7) :- prefix(T, dec).
% 82 of 124 in training: "[an] hour", "[two] weeks"
learned(T, within('DURATION'), 0.661, 0.6) :- next(T, U), word(U, V),
    memberchk(V, [hour, weeks]).
% 21 of 422 in training: "an [hour]"
learned(T, within('DURATION'), 0.05, 1.0) :- prev(T, U), word(U, an).
% 294 of 1001 in training: "next [eleven] years", "the [nine] months"
learned(T, within('DURATION'), 0.294, 0.2) :- class(T, number_word).
% 177 of 605 in training: "5,730 [years] .", "the [year] ending"
learned(T, within('DURATION'), 0.293, 0.3) :- word(T, U), memberchk(U, [year, years]).
% 62 of 832 in training: "for [several] centuries", "least [several] years"
learned(T, within('DURATION'), 0.075, 0.5) :- class(T, quantifier).
% 32 of 2416 in training: "- [month] ordeal", "the [18th] century"
learned(T, within('DURATION'), 0.013, 0.4) :- suffix(T, h).
% 7 of 962 in training: "the [whole] day"
learned(T, within('DURATION'), 0.007, 1.1) :- prefix(T, wh).
% 1148 of 9901 in training: "half [hour]", "the [past]"
learned(T, within('DURATION'), 0.116, 0.1) :- prev(T, U), class(U, time_phrase).
% 167 of 621 in training: "for 30 [minutes] each", "for nearly [three] years"
learned(T, within('DURATION'), 0.269, 0.2) :- class(T, usually_lower_case), prev(T, U),
    prev(U, V), class(V, preposition), next(T, W), class(W, time_phrase).
% 74 of 9462 in training: "in [an] hour", "two [and] a"
learned(T, within('DURATION'), 0.008, 0.3) :- prefix(T, a).
% 681 of 5201 in training: "the [following]", "the [past]"
learned(T, within('DURATION'), 0.131, 0.1) :- prev(T, U), class(U, time_phrase_first).
% 103 of 10285 in training: "( [45]", "- [day]"
learned(T, within('DURATION'), 0.01, 0.2) :- prev(T, U), flag(U, punctuation).
% 11 of 398 in training: "[over] an", "[than] an"
learned(T, within('DURATION'), 0.028, 0.8) :- next(T, U), word(U, an).
% 122 of 428 in training: "[year] ending", "[year] warranty"
learned(T, within('DURATION'), 0.285, 0.2) :- class(T, plain_unit), next(T, U), shape(U, x).
% 10 of 10 in training: "lasts [three]"
learned(T, within('DURATION'), 1.0, 1.6) :- prev(T, U), word(U, lasts).
% 430 of 503 in training: "[forty] years", "[three] days"
learned(T, within('DURATION'), 0.855, 0.2) :- class(T, numeral), next(T, U),
    class(U, time_phrase_last), class(U, time_unit), shape(U, x).
% 134 of 1182 in training: "about two [weeks]", "over the [next]"
learned(T, within('DURATION'), 0.113, 0.3) :- prev(T, U), prev(U, V), class(V, approximator).
% 27 of 311 in training: "[earlier] period", "[extra] half"
learned(T, within('DURATION'), 0.087, 0.4) :- next(T, U), class(U, period).
% 127 of 865 in training: "14 [months] ,", "six [months] ."
learned(T, within('DURATION'), 0.147, 0.3) :- class(T, usually_lower_case), prefix(T, mo).
% 89 of 195 in training: "[the] first nine", "[up] to six"
learned(T, within('DURATION'), 0.456, 0.3) :- class(T, time_phrase_first), next(T, U), next(U, V),
    class(V, numeral).
% 18 of 171 in training: "[less] than", "[more] than"
learned(T, within('DURATION'), 0.105, 0.6) :- next(T, U), suffix(U, han).
% 28 of 943 in training: "was sunny [all]", "was up [all]"
learned(T, within('DURATION'), 0.03, 0.4) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [than, was]).
% 158 of 305 in training: ") [days] .", "recent [days] ,"
learned(T, within('DURATION'), 0.518, 0.3) :- prefix(T, U), memberchk(U, [day, hou]).
% 83 of 1209 in training: "in [about] a", "in [less] than"
learned(T, within('DURATION'), 0.069, 0.2) :- class(T, approximator).
% 6 of 8 in training: "in [5h]"
learned(T, within('DURATION'), 0.75, 0.8) :- class(T, joined_duration).
% 120 of 426 in training: "[-] minute call", "[-] week trading"
learned(T, within('DURATION'), 0.282, 0.1) :- next(T, U), class(U, plain_unit), next(U, V),
    shape(V, x).
% 18 of 164 in training: "[less] than", "[more] than"
learned(T, within('DURATION'), 0.11, 0.5) :- next(T, U), word(U, than).
% 4 of 177 in training: "- [old]"
learned(T, within('DURATION'), 0.023, 1.0) :- prev(T, U), class(U, measure).
% 27 of 159 in training: "- [day] visit", "trading [day] for"
learned(T, within('DURATION'), 0.17, 0.3) :- word(T, U), memberchk(U, [ages, day]).
% 291 of 993 in training: "eleven [years]", "nine [months]"
learned(T, within('DURATION'), 0.293, 0.1) :- prev(T, U), class(U, number_word).
% 29 of 1175 in training: "lasted [roughly]", "than [an]"
learned(T, within('DURATION'), 0.025, 0.3) :- prev(T, U), suffix(U, V),
    memberchk(V, [han, ted]).
% 32 of 1153 in training: "[at] least", "[week] around"
learned(T, within('DURATION'), 0.028, 0.3) :- next(T, U), class(U, approximator).
% 49 of 2732 in training: "[couple] of", "[days] of"
learned(T, within('DURATION'), 0.018, 0.2) :- next(T, U), word(U, of).
% 201 of 810 in training: "3 [days] .", "past [two] months"
learned(T, within('DURATION'), 0.248, 0.1) :- prefix(T, U), memberchk(U, [da, tw]).
% 26 of 2264 in training: "- [month] ordeal", "the [18th] century"
learned(T, within('DURATION'), 0.011, 0.3) :- suffix(T, h), \+ class(T, time_phrase_first).
% 115 of 1028 in training: "during [the] next four", "for [the] first two"
learned(T, within('DURATION'), 0.112, 0.1) :- class(T, usually_lower_case), prev(T, U),
    class(U, preposition), next(T, V), next(V, W), class(W, modifier).
% 18 of 164 in training: "than [a]"
learned(T, within('DURATION'), 0.11, 0.4) :- prev(T, U), word(U, than).
% 5 of 761 in training: "much [of]"
learned(T, within('DURATION'), 0.007, 0.3) :- prev(T, U), suffix(U, ch).
% 176 of 420 in training: "a [one] -", "the [next] two"
learned(T, within('DURATION'), 0.419, 0.1) :- class(T, time_phrase), class(T, time_related),
    prev(T, U), class(U, modifier), next(T, V), class(V, amount_rest).
% 174 of 1636 in training: "about [9] hrs", "for [3] wks"
learned(T, within('DURATION'), 0.106, 0.2) :- class(T, day_number).
% 13 of 462 in training: "a [fortnight] .", "after [eight] months"
learned(T, within('DURATION'), 0.028, 0.5) :- suffix(T, ht).
% 128 of 1334 in training: "two [quarters]", "two [weeks]"
learned(T, within('DURATION'), 0.096, 0.2) :- prev(T, U), suffix(U, V),
    memberchk(V, [ve, wo]).
% 81 of 1152 in training: "after [500] ms", "after [90] days"
learned(T, within('DURATION'), 0.07, 0.1) :- suffix(T, '0').
% 144 of 712 in training: "for an [extra] half hour", "within two [to] three weeks"
learned(T, within('DURATION'), 0.202, 0.1) :- prev(T, U), prev(U, V), class(V, preposition),
    next(T, W), next(W, X), class(X, time_phrase).
% 58 of 72 in training: "- [year] cost", "- [year] warranty"
learned(T, within('DURATION'), 0.806, 0.2) :- class(T, plain_unit), prev(T, U),
    flag(U, punctuation), \+ (next(T, V), class(V, modifier)).
% 34 of 416 in training: "For [weeks]", "In [the]"
learned(T, within('DURATION'), 0.082, 0.1) :- prev(T, U), class(U, preposition),
    flag(U, initial_cap).
% 13 of 150 in training: "as [a] month", "with [a] month"
learned(T, within('DURATION'), 0.087, 0.1) :- class(T, determiner), next(T, U), suffix(U, th),
    \+ (prev(T, V), class(V, time_phrase_first)).
% 55 of 9857 in training: "[and] a", "[weeks] the"
learned(T, within('DURATION'), 0.006, 0.1) :- next(T, U), class(U, determiner).
% 21 of 290 in training: "[-] day period", "[an] extra half"
learned(T, within('DURATION'), 0.072, 0.1) :- next(T, U), next(U, V), class(V, period).
% 24 of 194 in training: "a [half] years", "much [of] the"
learned(T, within('DURATION'), 0.124, 0.1) :- suffix(T, f), next(T, U), class(U, time_phrase),
    \+ (prev(T, V), class(V, time_phrase_first)).
% 7 of 544 in training: "Sunday , [a]"
learned(T, within('DURATION'), 0.013, 0.2) :- prev(T, U), prev(U, V), class(V, weekday).
% 28 of 178 in training: "[months] each", "[months] of"
learned(T, within('DURATION'), 0.157, 0.1) :- prefix(T, mo), next(T, U), class(U, modifier).
% 30 of 123 in training: "over hundreds [of]", "over the [next]"
learned(T, within('DURATION'), 0.244, 0.1) :- prev(T, U), prev(U, V), word(V, over),
    \+ class(T, time_phrase_last).
% 141 of 173 in training: "in [27.3] days", "paint [48] hrs"
learned(T, within('DURATION'), 0.815, 0.1) :- class(T, amount), flag(T, has_digit), next(T, U),
    class(U, time_unit), \+ (prev(T, V), class(V, modifier)).

%% Rules for opens('SET')

% 52 of 97 in training: "leave [hourly] from", "renews [annually] unless"
learned(T, opens('SET'), 0.536, 0.8) :- class(T, frequency).
% 7 of 256 in training: "[most] mornings"
learned(T, opens('SET'), 0.027, 1.4) :- next(T, U), suffix(U, gs).
% 27 of 967 in training: "on [Sundays]"
learned(T, opens('SET'), 0.028, 1.0) :- prev(T, U), word(U, on).
% 22 of 32 in training: "on [Sundays] ."
learned(T, opens('SET'), 0.688, 0.8) :- class(T, recurring_day).
% 24 of 43 in training: "like [once] a"
learned(T, opens('SET'), 0.558, 1.4) :- class(T, time_phrase_first), \+ class(T, time_related).
% 131 of 240 in training: "changed [every] 90", "home [every] Sun"
learned(T, opens('SET'), 0.546, 0.7) :- class(T, each).
% 112 of 118 in training: "Trams run [every] ten", "hosts poetry [every] third"
learned(T, opens('SET'), 0.949, 0.8) :- class(T, each), prev(T, U), prev(U, V),
    class(V, usually_lower_case), next(T, W), class(W, time_phrase).
% 129 of 213 in training: "changed [every] 90", "home [every] Sun"
learned(T, opens('SET'), 0.606, 0.4) :- class(T, each), shape(T, x).
% 48 of 3340 in training: "[alternate] Fridays", "[every] Sun"
learned(T, opens('SET'), 0.014, 0.3) :- next(T, U), class(U, time_name).
% 8 of 32 in training: "[alternate] Fridays"
learned(T, opens('SET'), 0.25, 0.7) :- next(T, U), class(U, recurring_day).
% 28 of 1363 in training: "[every] Friday", "[every] sunday"
learned(T, opens('SET'), 0.021, 0.4) :- next(T, U), suffix(U, ay).
% 24 of 197 in training: "like [once] a"
learned(T, opens('SET'), 0.122, 0.5) :- class(T, time_phrase), \+ class(T, time_related).
% 12 of 2420 in training: "[3] times a"
learned(T, opens('SET'), 0.005, 0.2) :- next(T, U), next(U, V), word(V, a).
% 20 of 11908 in training: "a [daily]", "a [quarterly]"
learned(T, opens('SET'), 0.002, 0.1) :- prev(T, U), class(U, determiner).

%% Rules for closes('SET')

% 58 of 94 in training: "compounded [monthly] and", "held [annually] since"
learned(T, closes('SET'), 0.617, 1.7) :- class(T, frequency), class(T, usually_lower_case).
% 58 of 97 in training: "compounded [monthly] and", "held [annually] since"
learned(T, closes('SET'), 0.598, 1.2) :- class(T, frequency).
% 41 of 2666 in training: "a [weekly]", "a [year]"
learned(T, closes('SET'), 0.015, 1.5) :- prev(T, U), word(U, a).
% 270 of 6048 in training: "a [year] .", "on [Sundays] ."
learned(T, closes('SET'), 0.045, 0.3) :- class(T, time_word).
% 30 of 32 in training: "on [Sundays] ."
learned(T, closes('SET'), 0.938, 2.3) :- class(T, recurring_day).
% 30 of 30 in training: "on [Sundays]"
learned(T, closes('SET'), 1.0, 1.1) :- class(T, recurring_day),
    \+ (prev(T, U), class(U, modifier)).
% 75 of 83 in training: "each [weekend]", "every [spring]"
learned(T, closes('SET'), 0.904, 1.5) :- class(T, time_word), prev(T, U), class(U, each),
    \+ class(T, modifier).
% 55 of 1303 in training: ": [weekly] until", "runs [nightly] at"
learned(T, closes('SET'), 0.042, 0.4) :- suffix(T, ly).
% 75 of 90 in training: "each [weekend]", "every [spring]"
learned(T, closes('SET'), 0.833, 0.6) :- class(T, time_word), prev(T, U), class(U, each).
% 170 of 6537 in training: "[day] .", "[days] ."
learned(T, closes('SET'), 0.026, 0.1) :- next(T, U), shape(U, '.').
% 62 of 233 in training: "every ten [minutes]"
learned(T, closes('SET'), 0.266, 0.3) :- prev(T, U), prev(U, V), class(V, each).
% 22 of 26 in training: "alternate [Fridays] ."
learned(T, closes('SET'), 0.846, 0.4) :- suffix(T, days).
% 60 of 134 in training: "every ten [minutes]"
learned(T, closes('SET'), 0.448, 0.2) :- prev(T, U), prev(U, V), word(V, every).
% 71 of 75 in training: "each [October]", "every [Sun]"
learned(T, closes('SET'), 0.947, 0.3) :- class(T, time_phrase_last), prev(T, U), class(U, each).

%% Rules for within('SET')

% 58 of 97 in training: "compounded [monthly] and", "held [annually] since"
learned(T, within('SET'), 0.598, 1.1) :- class(T, frequency).
% 553 of 10109 in training: "run [every] ten", "times [a] year"
learned(T, within('SET'), 0.055, 0.3) :- class(T, time_phrase).
% 291 of 6048 in training: "half [hour] .", "twice [daily] for"
learned(T, within('SET'), 0.048, 0.4) :- class(T, time_word).
% 170 of 929 in training: "changed [every] 90", "once [every] five"
learned(T, within('SET'), 0.183, 0.9) :- word(T, U), memberchk(U, [calendar, every, four, once,
    per, roughly, three, twice, wednesday, year]).
% 129 of 5528 in training: "[every] half hour", "[every] ten minutes"
learned(T, within('SET'), 0.023, 0.8) :- next(T, U), next(U, V), class(V, time_word).
% 14 of 57 in training: "several [times] a", "six [times] a"
learned(T, within('SET'), 0.246, 1.8) :- word(T, U), memberchk(U, [hourly, nights, times]).
% 30 of 32 in training: "on [Sundays] ."
learned(T, within('SET'), 0.938, 2.2) :- class(T, recurring_day).
% 141 of 240 in training: "mother [each] weekend", "once [every] five"
learned(T, within('SET'), 0.588, 1.3) :- class(T, each).
% 139 of 213 in training: "changed [every] 90", "home [every] Sun"
learned(T, within('SET'), 0.653, 1.5) :- class(T, each), shape(T, x).
% 141 of 235 in training: "a [day] .", "once [every] five"
learned(T, within('SET'), 0.6, 1.0) :- form(T, U), memberchk(U, [alternate, day, every]).
% 143 of 2035 in training: "once [every]", "poetry [every]"
learned(T, within('SET'), 0.07, 1.1) :- prev(T, U), suffix(U, V), memberchk(V, [ce, ry]).
% 139 of 213 in training: "every [90]", "every [Sun]"
learned(T, within('SET'), 0.653, 1.3) :- prev(T, U), class(U, each), shape(U, x).
% 267 of 5283 in training: "a [weekly] review", "reports [every] 30"
learned(T, within('SET'), 0.051, 0.2) :- class(T, time_phrase_first).
% 160 of 9366 in training: "[every] ten minutes", "[semi] - annually"
learned(T, within('SET'), 0.017, 0.4) :- next(T, U), next(U, V), class(V, time_phrase).
% 141 of 240 in training: "each [weekend]", "every [five]"
learned(T, within('SET'), 0.588, 0.9) :- prev(T, U), class(U, each).
% 269 of 5283 in training: "a [weekly] review", "twice [daily] for"
learned(T, within('SET'), 0.051, 0.2) :- class(T, time_phrase_last).
% 125 of 365 in training: "every [few]", "every [five]"
learned(T, within('SET'), 0.342, 1.4) :- prev(T, U), suffix(U, V), memberchk(V, [ery, mes]).
% 143 of 2115 in training: "a [year] .", "each [weekend] ."
learned(T, within('SET'), 0.068, 0.4) :- class(T, time_unit).
% 140 of 1103 in training: "every [third]", "on [alternate]"
learned(T, within('SET'), 0.127, 1.1) :- prev(T, U), word(U, V), memberchk(V, [every, on]).
% 8 of 28 in training: "payable [monthly] ."
learned(T, within('SET'), 0.286, 1.4) :- suffix(T, hly).
% 30 of 30 in training: "on [Sundays]"
learned(T, within('SET'), 1.0, 1.2) :- class(T, recurring_day),
    \+ (prev(T, U), class(U, modifier)).
% 41 of 136 in training: "a [weekly]", "a [year]"
learned(T, within('SET'), 0.301, 0.5) :- class(T, time_phrase_last), prev(T, U), word(U, a).
% 133 of 150 in training: "[each] weekend", "[every] five"
learned(T, within('SET'), 0.887, 0.8) :- class(T, each), shape(T, x), next(T, U),
    class(U, time_related).
% 135 of 161 in training: "[each] weekend", "[every] five"
learned(T, within('SET'), 0.839, 0.8) :- class(T, each), next(T, U), class(U, time_related).
% 170 of 6537 in training: "[day] .", "[days] ."
learned(T, within('SET'), 0.026, 0.2) :- next(T, U), shape(U, '.').
% 122 of 4864 in training: "[every] ten minutes", "[minutes] until 11.30pm"
learned(T, within('SET'), 0.025, 0.3) :- next(T, U), next(U, V), class(V, time_phrase_last).
% 49 of 495 in training: "a [year] .", "tested [once] a"
learned(T, within('SET'), 0.099, 0.4) :- form(T, U), memberchk(U, [annual, couple, once, per,
    times, year]).
% 28 of 155 in training: "a [day] .", "single [day] ."
learned(T, within('SET'), 0.181, 0.6) :- word(T, day).
% 122 of 259 in training: "floods [every] few", "poetry [every] third"
learned(T, within('SET'), 0.471, 0.7) :- prefix(T, U), memberchk(U, [ever, nigh]).
% 48 of 760 in training: "Wednesday [nights] .", "four [years] ."
learned(T, within('SET'), 0.063, 0.5) :- class(T, plural_unit).
% 64 of 134 in training: "every 90 [days]"
learned(T, within('SET'), 0.478, 0.9) :- prev(T, U), prev(U, V), word(V, every).
% 8 of 32 in training: "[alternate] Fridays"
learned(T, within('SET'), 0.25, 0.6) :- next(T, U), class(U, recurring_day).
% 22 of 32 in training: "like [once] a"
learned(T, within('SET'), 0.688, 0.8) :- class(T, time_phrase), suffix(T, ce).
% 111 of 111 in training: "every [few]", "every [five]"
learned(T, within('SET'), 1.0, 0.7) :- class(T, time_phrase), prev(T, U), shape(U, x),
    word(U, every).
% 15 of 737 in training: "Sunday [mornings]"
learned(T, within('SET'), 0.02, 0.6) :- prev(T, U), class(U, weekday).
% 66 of 233 in training: "every 90 [days]"
learned(T, within('SET'), 0.283, 0.7) :- prev(T, U), prev(U, V), class(V, each).
% 8 of 44 in training: "times [a]"
learned(T, within('SET'), 0.182, 1.5) :- prev(T, U), word(U, times).
% 24 of 2504 in training: "[once] a"
learned(T, within('SET'), 0.01, 0.4) :- next(T, U), word(U, a).
% 87 of 1598 in training: "on [weekdays] from", "paid [yearly] ."
learned(T, within('SET'), 0.054, 0.1) :- suffix(T, U), memberchk(U, [ly, ys]).
% 41 of 1054 in training: "Saturday [morning] .", "Sunday [mornings] ."
learned(T, within('SET'), 0.039, 0.4) :- prefix(T, mo).
% 81 of 975 in training: "each [hour] .", "single [day] ."
learned(T, within('SET'), 0.083, 0.1) :- class(T, plain_unit).
% 14 of 47 in training: "once a [month]"
learned(T, within('SET'), 0.298, 0.7) :- prev(T, U), prev(U, V), word(V, once).
% 113 of 222 in training: "home [every] Sun", "poetry [every] third"
learned(T, within('SET'), 0.509, 0.4) :- suffix(T, ery).
% 209 of 5945 in training: "[-] annually", "[few] years"
learned(T, within('SET'), 0.035, 0.1) :- next(T, U), class(U, time_word).
% 31 of 363 in training: "a [month] .", "compounded [monthly] and"
learned(T, within('SET'), 0.085, 0.2) :- prefix(T, mon).
% 113 of 117 in training: "every [Sun]", "every [third]"
learned(T, within('SET'), 0.966, 0.4) :- class(T, time_phrase), prev(T, U), word(U, every).
% 10 of 215 in training: "[once] every"
learned(T, within('SET'), 0.047, 0.3) :- next(T, U), class(U, each).
% 66 of 92 in training: "every 90 [days]"
learned(T, within('SET'), 0.717, 0.2) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, each).
% 27 of 752 in training: "[other] Tues"
learned(T, within('SET'), 0.036, 0.4) :- next(T, U), class(U, weekday).
% 15 of 754 in training: "Saturday [morning]"
learned(T, within('SET'), 0.02, 0.4) :- prev(T, U), suffix(U, day).
% 85 of 90 in training: "[every] Friday", "[every] Sun"
learned(T, within('SET'), 0.944, 0.3) :- class(T, each), next(T, U), class(U, time_word).
% 22 of 26 in training: "alternate [Fridays] ."
learned(T, within('SET'), 0.846, 0.1) :- suffix(T, days).

%% Rules for opens('TIME')

% 160 of 734 in training: "at [23.40]", "at [7]"
learned(T, opens('TIME'), 0.218, 1.2) :- prev(T, U), word(U, at).
% 185 of 231 in training: "at [11:00] on"
learned(T, opens('TIME'), 0.801, 0.9) :- class(T, clock).
% 11 of 890 in training: "about [1:15]"
learned(T, opens('TIME'), 0.012, 1.3) :- prev(T, U), suffix(U, ut).
% 12 of 23 in training: "[late] Wednesday"
learned(T, opens('TIME'), 0.522, 1.0) :- class(T, part), next(T, U), class(U, weekday).
% 95 of 131 in training: "[5.17] am", "[7] a.m."
learned(T, opens('TIME'), 0.725, 0.7) :- next(T, U), class(U, meridiem).
% 80 of 682 in training: "by [6] p.m.", "to [6] ."
learned(T, opens('TIME'), 0.117, 0.3) :- shape(T, d).
% 14 of 96 in training: ": [0600]"
learned(T, opens('TIME'), 0.146, 1.2) :- prev(T, U), shape(U, :).
% 63 of 67 in training: "at [03:12] GMT"
learned(T, opens('TIME'), 0.94, 1.3) :- shape(T, 'dd:dd').
% 117 of 243 in training: "at [11:00] on"
learned(T, opens('TIME'), 0.481, 0.7) :- symbols(T, :).
% 178 of 195 in training: "at [11:58]"
learned(T, opens('TIME'), 0.913, 0.7) :- class(T, clock), \+ (prev(T, U), class(U, time_phrase)).
% 36 of 570 in training: "By [dusk]", "by [midday]"
learned(T, opens('TIME'), 0.063, 1.0) :- prev(T, U), word(U, by).
% 103 of 1636 in training: "at [7] a.m.", "by [10] ."
learned(T, opens('TIME'), 0.063, 0.3) :- class(T, day_number).
% 14 of 121 in training: "rise [overnight] .", "voicemail [around] 11"
learned(T, opens('TIME'), 0.116, 0.8) :- word(T, U), memberchk(U, [around, half, overnight]).
% 160 of 163 in training: "from [9:00] ."
learned(T, opens('TIME'), 0.982, 0.8) :- class(T, clock), \+ (prev(T, U), class(U, time_related)),
    \+ (next(T, V), class(V, modifier)).
% 27 of 548 in training: "twice [late] last", "you [later] this"
learned(T, opens('TIME'), 0.049, 0.5) :- class(T, part).
% 44 of 122 in training: "at [3am] for"
learned(T, opens('TIME'), 0.361, 1.0) :- shape(T, dx).
% 79 of 415 in training: "up at [quarter] to"
learned(T, opens('TIME'), 0.19, 0.4) :- prev(T, U), word(U, at), prev(U, V),
    class(V, usually_lower_case), \+ (next(T, W), class(W, time_related)).
% 14 of 18 in training: ": [0600]"
learned(T, opens('TIME'), 0.778, 0.7) :- class(T, time_name), prev(T, U), shape(U, :).
% 301 of 7626 in training: "at [23.40]", "by [10]"
learned(T, opens('TIME'), 0.039, 0.1) :- prev(T, U), class(U, preposition).
% 166 of 171 in training: "at [11:30]"
learned(T, opens('TIME'), 0.971, 0.6) :- class(T, clock), \+ (prev(T, U), class(U, time_related)).
% 34 of 239 in training: "game [tonight] ?"
learned(T, opens('TIME'), 0.142, 0.7) :- class(T, relative_day).
% 4 of 6 in training: "at [1400] for"
learned(T, opens('TIME'), 0.667, 1.0) :- word(T, '1400').
% 82 of 403 in training: "chairs by [10]", "expire at [7]"
learned(T, opens('TIME'), 0.203, 0.2) :- class(T, numeral), prev(T, U), class(U, preposition),
    prev(U, V), class(V, usually_lower_case).
% 26 of 315 in training: "until [10am]", "until [7]"
learned(T, opens('TIME'), 0.083, 0.5) :- prev(T, U), suffix(U, il).
% 110 of 931 in training: "3 at [6]", "today at [4]"
learned(T, opens('TIME'), 0.118, 0.2) :- class(T, time_phrase_first), prev(T, U), prev(U, V),
    class(V, time_related).
% 14 of 31 in training: "out [tonite] who"
learned(T, opens('TIME'), 0.452, 0.6) :- prefix(T, ton).
% 21 of 225 in training: "[Tues] 2pm"
learned(T, opens('TIME'), 0.093, 0.4) :- next(T, U), class(U, clock).
% 30 of 262 in training: "of Hanukkah [tonight]"
learned(T, opens('TIME'), 0.115, 0.3) :- class(T, time_phrase_first), class(T, time_word),
    prev(T, U), prev(U, V), class(V, modifier).
% 8 of 64 in training: "at [1400] for"
learned(T, opens('TIME'), 0.125, 0.5) :- prefix(T, '14').
% 30 of 62 in training: "at [11:30] ."
learned(T, opens('TIME'), 0.484, 0.6) :- suffix(T, '30').
% 98 of 249 in training: "[Christmas] morning", "[this] morning"
learned(T, opens('TIME'), 0.394, 0.1) :- next(T, U), class(U, day_part).
% 25 of 5355 in training: "[Monday] ,"
learned(T, opens('TIME'), 0.005, 0.1) :- next(T, U), shape(U, ',').
% 10 of 38 in training: "ENDS [TONIGHT] 🚨"
learned(T, opens('TIME'), 0.263, 0.3) :- class(T, time_phrase_first), shape(T, 'XX').
% 137 of 582 in training: "Road at [12]", "happened at [about]"
learned(T, opens('TIME'), 0.235, 0.1) :- prev(T, U), word(U, at), prev(U, V),
    class(V, usually_lower_case).
% 95 of 1152 in training: "after [3.00] p.m."
learned(T, opens('TIME'), 0.082, 0.3) :- suffix(T, '0').
% 8 of 18 in training: ": [2023-10-02] 07:14:55"
learned(T, opens('TIME'), 0.444, 0.7) :- flag(T, hyphenated).
% 4 of 4 in training: ": [2024-09-03T09:15:00Z]"
learned(T, opens('TIME'), 1.0, 0.7) :- shape(T, 'dddd-dd-ddXdd:dd:ddX').
% 6 of 472 in training: "End : [2024-09-03T09:15:00Z]"
learned(T, opens('TIME'), 0.013, 0.5) :- prev(T, U), prev(U, V), class(V, part).
% 17 of 134 in training: "Updated [10:42]", "released [hours]"
learned(T, opens('TIME'), 0.127, 0.2) :- class(T, time_word), prev(T, U), suffix(U, ed).
% 14 of 2888 in training: "[quarter] to"
learned(T, opens('TIME'), 0.005, 0.1) :- next(T, U), word(U, to).
% 6 of 10 in training: ": [2024-09-03T09:15:00Z]"
learned(T, opens('TIME'), 0.6, 0.6) :- prefix(T, '2024').
% 6 of 228 in training: "[an] hour"
learned(T, opens('TIME'), 0.026, 0.2) :- next(T, U), suffix(U, ur).
% 4 of 59 in training: "at [half] 7"
learned(T, opens('TIME'), 0.068, 0.2) :- form(T, half).
% 39 of 415 in training: "down on [the] evening", "you in [the] morning"
learned(T, opens('TIME'), 0.094, 0.1) :- class(T, time_related), prev(T, U), prev(U, V),
    shape(V, x), next(T, W), suffix(W, ing), \+ class(U, modifier).
% 4 of 8 in training: "at [1400] for"
learned(T, opens('TIME'), 0.5, 0.3) :- letterless(T, '1400').
% 55 of 61 in training: "Updated [10:42] AM"
learned(T, opens('TIME'), 0.902, 0.2) :- class(T, clock), \+ class(T, time_phrase_last).

%% Rules for closes('TIME')

% 30 of 371 in training: "since [6] ugh"
learned(T, closes('TIME'), 0.081, 1.0) :- shape(T, d), \+ class(T, time_phrase).
% 150 of 228 in training: "By [dusk] the", "Sunday [afternoon] ,"
learned(T, closes('TIME'), 0.658, 1.0) :- class(T, day_part), shape(T, x).
% 102 of 140 in training: "the [afternoon]", "the [morning]"
learned(T, closes('TIME'), 0.729, 1.4) :- class(T, day_part), prev(T, U), shape(U, x).
% 18 of 2896 in training: "to [nine]"
learned(T, closes('TIME'), 0.006, 1.3) :- prev(T, U), word(U, to).
% 152 of 231 in training: "3/4/21 [10:02] ,"
learned(T, closes('TIME'), 0.658, 0.9) :- class(T, clock).
% 156 of 251 in training: "rise [overnight] .", "the [night] ."
learned(T, closes('TIME'), 0.622, 0.6) :- class(T, day_part).
% 110 of 877 in training: "at [night] .", "rise [overnight] ."
learned(T, closes('TIME'), 0.125, 0.8) :- suffix(T, U), memberchk(U, ['00', '40', ht]).
% 78 of 243 in training: "Saturday [02:00] -"
learned(T, closes('TIME'), 0.321, 1.0) :- symbols(T, :).
% 78 of 131 in training: "12 [o'clock] .", "5.17 [am] on"
learned(T, closes('TIME'), 0.595, 0.9) :- class(T, meridiem).
% 85 of 734 in training: "at [sunrise]"
learned(T, closes('TIME'), 0.116, 0.7) :- prev(T, U), word(U, at).
% 12 of 18 in training: "hours [later]"
learned(T, closes('TIME'), 0.667, 1.6) :- class(T, offset), prev(T, U), class(U, short_unit).
% 32 of 682 in training: "since [6] ugh", "to [6] ."
learned(T, closes('TIME'), 0.047, 0.4) :- shape(T, d).
% 124 of 128 in training: "at [04:45] on"
learned(T, closes('TIME'), 0.969, 0.9) :- class(T, clock), \+ (prev(T, U), class(U, modifier)),
    \+ (next(T, V), class(V, time_related)).
% 52 of 114 in training: "[0800]"
learned(T, closes('TIME'), 0.456, 0.8) :- flag(T, has_digit), ends_sentence(T).
% 32 of 932 in training: "[a.m.] on"
learned(T, closes('TIME'), 0.034, 0.9) :- next(T, U), word(U, on).
% 24 of 272 in training: "is [10pm] to 2am"
learned(T, closes('TIME'), 0.088, 0.5) :- next(T, U), class(U, amount_rest), next(U, V),
    class(V, time_phrase_first), \+ (prev(T, W), class(W, time_phrase_last)).
% 20 of 31 in training: "out [tonite] who"
learned(T, closes('TIME'), 0.645, 1.6) :- prefix(T, ton).
% 71 of 83 in training: "[night] ."
learned(T, closes('TIME'), 0.855, 0.7) :- class(T, day_part), shape(T, x), next(T, U),
    shape(U, '.').
% 75 of 90 in training: "[night] ."
learned(T, closes('TIME'), 0.833, 0.8) :- class(T, day_part), next(T, U), shape(U, '.').
% 12 of 220 in training: "after 2 [a.m]"
learned(T, closes('TIME'), 0.055, 1.2) :- prev(T, U), prev(U, V), word(V, after).
% 140 of 154 in training: "[11:55pm] ,"
learned(T, closes('TIME'), 0.909, 0.5) :- class(T, clock),
    \+ (next(T, U), class(U, time_related)).
% 134 of 1463 in training: "12 [PM] ."
learned(T, closes('TIME'), 0.092, 0.4) :- shape(T, U), memberchk(U, ['XX', 'dd:dd', dx, 'x\'x']).
% 18 of 19 in training: "ENDS [TONIGHT] 🚨"
learned(T, closes('TIME'), 0.947, 1.3) :- word(T, tonight).
% 64 of 4664 in training: "[12.30pm] on Friday", "[1] and 3"
learned(T, closes('TIME'), 0.014, 0.3) :- next(T, U), next(U, V), class(V, time_phrase_first).
% 74 of 967 in training: "Hanukkah [tonight] .", "at [11:30] ."
learned(T, closes('TIME'), 0.077, 0.6) :- prefix(T, U), memberchk(U, ['11', '4:', af, to]).
% 28 of 200 in training: "since [6]"
learned(T, closes('TIME'), 0.14, 0.4) :- shape(T, d), prev(T, U), shape(U, x),
    \+ class(T, time_phrase).
% 12 of 13 in training: "hours [later]"
learned(T, closes('TIME'), 0.923, 1.1) :- class(T, shift), prev(T, U), class(U, short_unit).
% 35 of 62 in training: "9 [p.m.] ,"
learned(T, closes('TIME'), 0.565, 0.9) :- class(T, time_phrase_last), prefix(T, p).
% 22 of 154 in training: "local [time] ."
learned(T, closes('TIME'), 0.143, 0.4) :- class(T, time_word), suffix(T, e).
% 19 of 654 in training: "[12:00:03] worker 7"
learned(T, closes('TIME'), 0.029, 0.3) :- next(T, U), next(U, V), shape(V, d).
% 92 of 94 in training: "Sun [11:55pm] ,"
learned(T, closes('TIME'), 0.979, 1.1) :- class(T, time_phrase_last), suffix(T, m).
% 13 of 13 in training: "last [nite]"
learned(T, closes('TIME'), 1.0, 0.9) :- class(T, day_part), prev(T, U), suffix(U, ast).
% 59 of 7238 in training: "[midnight] for"
learned(T, closes('TIME'), 0.008, 0.2) :- next(T, U), class(U, preposition).
% 8 of 12 in training: "9pm [est] dont"
learned(T, closes('TIME'), 0.667, 1.0) :- class(T, zone), shape(T, x).
% 31 of 32 in training: "last [night]", "this [afternoon]"
learned(T, closes('TIME'), 0.969, 0.6) :- class(T, day_part), prev(T, U), class(U, relative).
% 4 of 4 in training: ": [2024-09-03T09:15:00Z]"
learned(T, closes('TIME'), 1.0, 1.3) :- shape(T, 'dddd-dd-ddXdd:dd:ddX').
% 42 of 1636 in training: "from [8] to", "to [6] ."
learned(T, closes('TIME'), 0.026, 0.1) :- class(T, day_number).
% 24 of 145 in training: "10pm to [2am]"
learned(T, closes('TIME'), 0.166, 0.3) :- prev(T, U), prev(U, V), class(V, clock).
% 26 of 41 in training: "4 [ET] ."
learned(T, closes('TIME'), 0.634, 0.4) :- class(T, zone).
% 37 of 1045 in training: "following [morning]", "this [aft]"
learned(T, closes('TIME'), 0.035, 0.3) :- prev(T, U), class(U, relative).
% 24 of 278 in training: "[10pm] to 2am"
learned(T, closes('TIME'), 0.086, 0.2) :- next(T, U), class(U, amount_rest), next(U, V),
    class(V, time_phrase_first).
% 4 of 395 in training: "working [9]"
learned(T, closes('TIME'), 0.01, 0.4) :- prev(T, U), class(U, period_adjective).
% 52 of 93 in training: "at [11:00] on", "this [afternoon] ?"
learned(T, closes('TIME'), 0.559, 0.5) :- suffix(T, U), memberchk(U, [':00', oon]).
% 12 of 379 in training: "hours [later]"
learned(T, closes('TIME'), 0.032, 0.3) :- prev(T, U), class(U, short_unit).
% 10 of 121 in training: "to [five]"
learned(T, closes('TIME'), 0.083, 0.2) :- class(T, amount), prev(T, U), word(U, to).
% 10 of 180 in training: "out [tonite] who"
learned(T, closes('TIME'), 0.056, 0.5) :- suffix(T, ite).
% 25 of 570 in training: "by [tonight]"
learned(T, closes('TIME'), 0.044, 0.2) :- prev(T, U), word(U, by).
% 27 of 239 in training: "Hanukkah [tonight] ."
learned(T, closes('TIME'), 0.113, 0.3) :- class(T, relative_day).
% 14 of 1001 in training: "to [nine] and"
learned(T, closes('TIME'), 0.014, 0.4) :- class(T, number_word).
% 181 of 6537 in training: "[afternoon] .", "[night] ."
learned(T, closes('TIME'), 0.028, 0.1) :- next(T, U), word(U, '.').
% 6 of 30 in training: "ten minutes [later]"
learned(T, closes('TIME'), 0.2, 0.2) :- prev(T, U), prev(U, V), word(V, ten).
% 96 of 177 in training: "Sun [11:55pm] ,"
learned(T, closes('TIME'), 0.542, 0.2) :- class(T, time_related), suffix(T, m).
% 15 of 87 in training: "5 [PM] today"
learned(T, closes('TIME'), 0.172, 0.3) :- word(T, U), memberchk(U, [pm, wednesday]).
% 25 of 318 in training: "[thirty] ."
learned(T, closes('TIME'), 0.079, 0.1) :- prefix(T, t), next(T, U), shape(U, '.').
% 14 of 770 in training: "hours [later] without"
learned(T, closes('TIME'), 0.018, 0.1) :- class(T, offset).
% 66 of 1152 in training: "- [04:00] ."
learned(T, closes('TIME'), 0.057, 0.1) :- suffix(T, '0').

%% Rules for within('TIME')

% 181 of 906 in training: "at [23.40]", "ten [minutes]"
learned(T, within('TIME'), 0.2, 1.6) :- prev(T, U), word(U, V), memberchk(V, [at, since, ten]).
% 172 of 251 in training: "the [afternoon] .", "the [night] of"
learned(T, within('TIME'), 0.685, 1.6) :- class(T, day_part).
% 106 of 140 in training: "after [noon]", "the [morning]"
learned(T, within('TIME'), 0.757, 1.7) :- class(T, day_part), shape(T, x),
    \+ (prev(T, U), class(U, time_word)).
% 123 of 3797 in training: "at [nine] tonight", "was [nearly] midnight"
learned(T, within('TIME'), 0.032, 0.9) :- word(T, U), memberchk(U, ['11', '2nite', '3h', '6', '9',
    afternoon, an, around, business, hour, later, monday, nearly, nine, of, thirty]).
% 745 of 6048 in training: "after [noon] and", "rise [overnight] ."
learned(T, within('TIME'), 0.123, 0.3) :- class(T, time_word).
% 978 of 10109 in training: "November [1940] .", "[2024-05-06] 12:00:03"
learned(T, within('TIME'), 0.097, 0.2) :- class(T, time_phrase).
% 62 of 254 in training: "at [23.40] .", "at [quarter] to"
learned(T, within('TIME'), 0.244, 2.1) :- word(T, U), memberchk(U, ['1400', '23.40', aft, aoe,
    'p.m.', quarter, tonight]).
% 112 of 155 in training: "after [noon]", "the [morning]"
learned(T, within('TIME'), 0.723, 1.1) :- class(T, day_part),
    \+ (prev(T, U), class(U, time_word)).
% 131 of 1636 in training: "by [3] in", "of [20] June"
learned(T, within('TIME'), 0.08, 0.5) :- class(T, day_number).
% 12 of 13 in training: "[hours] later"
learned(T, within('TIME'), 0.923, 2.4) :- class(T, short_unit), next(T, U), class(U, shift).
% 29 of 36 in training: "[2023-10-02] 07:14:55"
learned(T, within('TIME'), 0.806, 1.7) :- class(T, time_phrase), next(T, U), class(U, clock).
% 123 of 249 in training: "[Sunday] afternoon", "[nearly] midnight"
learned(T, within('TIME'), 0.494, 0.7) :- next(T, U), class(U, day_part).
% 47 of 166 in training: "ends [midnight] Sunday"
learned(T, within('TIME'), 0.283, 0.9) :- word(T, U), memberchk(U, ['2024', '4:30p', '7', apr,
    midnight, past, thing, tue]).
% 132 of 243 in training: "- [04:00] .", "3/4/21 [10:02] ,"
learned(T, within('TIME'), 0.543, 1.7) :- symbols(T, :).
% 31 of 1001 in training: "at [eight] ,"
learned(T, within('TIME'), 0.031, 1.1) :- class(T, number_word).
% 102 of 131 in training: "2:20 [a.m.] on", "7 [a.m.] local"
learned(T, within('TIME'), 0.779, 1.1) :- class(T, meridiem).
% 38 of 41 in training: "11:58 [local] time", "local [time] ."
learned(T, within('TIME'), 0.927, 2.0) :- class(T, zone).
% 20 of 142 in training: "you in [the]"
learned(T, within('TIME'), 0.141, 1.3) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [ten, you]).
% 56 of 3033 in training: "after [noon] and", "evening [of] 29"
learned(T, within('TIME'), 0.018, 0.9) :- form(T, U), memberchk(U, ['Fri', 'Monday', 'That',
    close, half, hrs, noon, of, ten, thirty]).
% 75 of 90 in training: "[night] ."
learned(T, within('TIME'), 0.833, 1.0) :- class(T, day_part), next(T, U), shape(U, '.').
% 42 of 3219 in training: "quarter [to]"
learned(T, within('TIME'), 0.013, 0.8) :- prev(T, U), word(U, V), memberchk(V, ['14', monday,
    quarter, to]).
% 16 of 19 in training: "COB [Friday]", "night [of]"
learned(T, within('TIME'), 0.842, 2.1) :- class(T, time_phrase), prev(T, U), class(U, day_part).
% 23 of 88 in training: "from [8] to"
learned(T, within('TIME'), 0.261, 1.0) :- class(T, day_number), prev(T, U), class(U, preposition),
    next(T, V), shape(V, x).
% 389 of 4930 in training: "at [6] a.m.", "of [18] June"
learned(T, within('TIME'), 0.079, 0.2) :- flag(T, has_digit).
% 216 of 231 in training: "3/4/21 [10:02] ,", "Tues [2pm] instead"
learned(T, within('TIME'), 0.935, 2.1) :- class(T, clock).
% 53 of 953 in training: "[a.m.] on", "[dawn] on"
learned(T, within('TIME'), 0.056, 1.0) :- next(T, U), word(U, V), memberchk(V, [afternoon, on]).
% 124 of 1130 in training: "10:42 [AM] EDT", "3.00 [p.m.] on"
learned(T, within('TIME'), 0.11, 0.6) :- shape(T, U), memberchk(U, ['XX', 'x.x.']).
% 16 of 235 in training: "COB [Friday]", "night [of]"
learned(T, within('TIME'), 0.068, 1.3) :- prev(T, U), class(U, day_part).
% 38 of 1152 in training: "Sun [11:55pm]", "quarter [to]"
learned(T, within('TIME'), 0.033, 0.6) :- prev(T, U), class(U, ambiguous).
% 32 of 231 in training: "and [ten] minutes", "by [10] ."
learned(T, within('TIME'), 0.139, 0.8) :- word(T, U), memberchk(U, ['10', fri, hours, ten]).
% 21 of 91 in training: "8 to [6]"
learned(T, within('TIME'), 0.231, 0.7) :- class(T, time_related), prev(T, U),
    class(U, usually_lower_case), prev(U, V), shape(V, d).
% 40 of 650 in training: "first [thing] tomorrow", "for [this] aft"
learned(T, within('TIME'), 0.062, 0.7) :- prefix(T, U), memberchk(U, ['202', thi]).
% 14 of 279 in training: "[hours] later"
learned(T, within('TIME'), 0.05, 1.0) :- next(T, U), class(U, shift).
% 18 of 391 in training: "ten [minutes] ago"
learned(T, within('TIME'), 0.046, 0.9) :- class(T, short_unit).
% 108 of 3073 in training: "[4pm] on Thu", "[8am] – 6pm"
learned(T, within('TIME'), 0.035, 0.2) :- next(T, U), next(U, V), class(V, time_name).
% 19 of 1120 in training: "between [8]"
learned(T, within('TIME'), 0.017, 1.0) :- prev(T, U), suffix(U, en).
% 38 of 1863 in training: "after [seven]", "quarter [to]"
learned(T, within('TIME'), 0.02, 0.7) :- prev(T, U), suffix(U, V), memberchk(V, [ted, ter]).
% 20 of 377 in training: "last [nite] was"
learned(T, within('TIME'), 0.053, 0.7) :- suffix(T, U), memberchk(U, [ite, rly]).
% 19 of 299 in training: "minutes [ago] ."
learned(T, within('TIME'), 0.064, 0.6) :- class(T, shift).
% 196 of 201 in training: "at [2:20]"
learned(T, within('TIME'), 0.975, 0.7) :- class(T, clock), \+ (prev(T, U), class(U, modifier)).
% 36 of 715 in training: "early [hours] of"
learned(T, within('TIME'), 0.05, 0.9) :- prefix(T, U), memberchk(U, ['11', ho]).
% 102 of 131 in training: "[2:20] a.m.", "[7] a.m."
learned(T, within('TIME'), 0.779, 0.7) :- next(T, U), class(U, meridiem).
% 16 of 379 in training: "hours [of]"
learned(T, within('TIME'), 0.042, 0.7) :- prev(T, U), class(U, short_unit).
% 44 of 146 in training: "[evening] of 29", "[night] of 20"
learned(T, within('TIME'), 0.301, 0.6) :- class(T, time_word), next(T, U), next(U, V),
    class(V, numeral).
% 64 of 4931 in training: "[11:00] on 11", "[evening] of 29"
learned(T, within('TIME'), 0.013, 0.3) :- next(T, U), next(U, V), class(V, numeral).
% 25 of 654 in training: "[04:45] on 1", "[12:00:03] worker 7"
learned(T, within('TIME'), 0.038, 0.4) :- next(T, U), next(U, V), shape(V, d).
% 28 of 315 in training: "April [9]", "until [10am]"
learned(T, within('TIME'), 0.089, 0.7) :- prev(T, U), suffix(U, il).
% 30 of 623 in training: "Tue [April] 9"
learned(T, within('TIME'), 0.048, 0.4) :- form(T, U), memberchk(U, ['April', an, business, early,
    tonight]).
% 41 of 143 in training: ": [Monday]"
learned(T, within('TIME'), 0.287, 0.6) :- class(T, time_name), class(T, time_phrase_first),
    prev(T, U), flag(U, punctuation).
% 87 of 4664 in training: "[4pm] on Thu", "[first] thing tomorrow"
learned(T, within('TIME'), 0.019, 0.2) :- next(T, U), next(U, V), class(V, time_phrase_first).
% 20 of 31 in training: "out [tonite] who"
learned(T, within('TIME'), 0.645, 1.3) :- prefix(T, ton).
% 8 of 54 in training: "[of] 29 June"
learned(T, within('TIME'), 0.148, 0.7) :- next(T, U), next(U, V), word(V, june).
% 27 of 5354 in training: ", [March]"
learned(T, within('TIME'), 0.005, 0.3) :- prev(T, U), shape(U, ',').
% 4 of 87 in training: "at [23.40] ."
learned(T, within('TIME'), 0.046, 1.0) :- shape(T, 'dd.dd').
% 20 of 94 in training: "[14] November 1940"
learned(T, within('TIME'), 0.213, 0.4) :- class(T, day_number), next(T, U), next(U, V),
    class(V, time_word), \+ class(T, time_phrase_first).
% 8 of 23 in training: "EDT , [Tue]", "PT / [5:00]"
learned(T, within('TIME'), 0.348, 1.1) :- prev(T, U), prev(U, V), class(V, zone).
% 45 of 239 in training: "leaving [tmrw] morning"
learned(T, within('TIME'), 0.188, 0.4) :- class(T, relative_day).
% 61 of 463 in training: "14 November [1940]", "of 18 [June]"
learned(T, within('TIME'), 0.132, 0.3) :- class(T, time_name), prev(T, U), prev(U, V),
    class(V, modifier).
% 308 of 7626 in training: "at [11:30]", "until [7]"
learned(T, within('TIME'), 0.04, 0.1) :- prev(T, U), class(U, preposition).
% 145 of 4174 in training: "morning of [18]", "today at [4]"
learned(T, within('TIME'), 0.035, 0.2) :- prev(T, U), prev(U, V), class(V, time_word).
% 16 of 411 in training: "[an] hour"
learned(T, within('TIME'), 0.039, 0.4) :- next(T, U), suffix(U, V),
    memberchk(V, [go, ur]).
% 35 of 154 in training: "evening of [29]"
learned(T, within('TIME'), 0.227, 0.5) :- class(T, amount), prev(T, U), prev(U, V),
    class(V, time_word).
% 82 of 363 in training: "by [6]", "to [6]"
learned(T, within('TIME'), 0.226, 0.2) :- shape(T, d), prev(T, U), class(U, usually_lower_case).
% 64 of 840 in training: "landfall [late] Wednesday"
learned(T, within('TIME'), 0.076, 0.9) :- suffix(T, U), memberchk(U, [pm, te]).
% 40 of 199 in training: "April [9] ,", "by [10] ."
learned(T, within('TIME'), 0.201, 0.4) :- letterless(T, U), memberchk(U, ['10', '9']).
% 16 of 34 in training: "COB [Friday]", "night [of]"
learned(T, within('TIME'), 0.471, 0.9) :- class(T, time_related), prev(T, U), class(U, day_part).
% 18 of 76 in training: "[afternoon] ?"
learned(T, within('TIME'), 0.237, 1.0) :- next(T, U), shape(U, ?).
% 112 of 177 in training: "Tues [2pm] instead"
learned(T, within('TIME'), 0.633, 0.9) :- class(T, time_related), suffix(T, m).
% 23 of 77 in training: "[time] ."
learned(T, within('TIME'), 0.299, 0.4) :- class(T, time_word), prefix(T, t), next(T, U),
    shape(U, '.').
% 19 of 224 in training: "[thing] tomorrow"
learned(T, within('TIME'), 0.085, 0.5) :- next(T, U), class(U, relative_day).
% 12 of 37 in training: "EDT [,]", "local [time]"
learned(T, within('TIME'), 0.324, 0.5) :- prev(T, U), class(U, zone).
% 4 of 24 in training: "at [23.40] ."
learned(T, within('TIME'), 0.167, 1.1) :- suffix(T, '40').
% 12 of 186 in training: "[minutes] ago"
learned(T, within('TIME'), 0.065, 0.6) :- next(T, U), word(U, V), memberchk(V, [ago, past]).
% 16 of 24 in training: "[2023-10-02] 07:14:55"
learned(T, within('TIME'), 0.667, 0.5) :- prefix(T, '2'), next(T, U), class(U, time_name).
% 53 of 243 in training: ", [March]"
learned(T, within('TIME'), 0.218, 0.2) :- class(T, time_name), prev(T, U), flag(U, punctuation).
% 31 of 225 in training: "[-] 0800"
learned(T, within('TIME'), 0.138, 0.3) :- next(T, U), class(U, clock).
% 49 of 1570 in training: "14 [November] 1940", "twice [late] last"
learned(T, within('TIME'), 0.031, 0.3) :- prefix(T, U), memberchk(U, [la, no]).
% 131 of 808 in training: "2025 at [03:12]", "around at [1400]"
learned(T, within('TIME'), 0.162, 0.1) :- class(T, time_name), class(T, time_phrase), prev(T, U),
    prev(U, V), class(V, time_related).
% 40 of 1027 in training: "AT [5PM]", "PT [Jan.]"
learned(T, within('TIME'), 0.039, 0.2) :- prev(T, U), shape(U, 'XX').
% 4 of 395 in training: "working [9]"
learned(T, within('TIME'), 0.01, 0.6) :- prev(T, U), class(U, period_adjective).
% 15 of 902 in training: "[quarter] past four", "[ten] to six"
learned(T, within('TIME'), 0.017, 0.4) :- next(T, U), next(U, V), class(V, number_word).
% 84 of 749 in training: "Nov 2023 [16:05:31] - 0800", "hours are [8am] – 6pm"
learned(T, within('TIME'), 0.112, 0.1) :- class(T, time_phrase), prev(T, U), prev(U, V),
    class(V, time_related), next(T, W), next(W, X), class(X, time_related).
% 52 of 126 in training: "food [2nite]"
learned(T, within('TIME'), 0.413, 0.5) :- shape(T, U), memberchk(U, ['dddd-dd-ddXdd:dd:ddX', dx]).
% 45 of 1576 in training: "[a.m.] on 15", "[morning] of 18"
learned(T, within('TIME'), 0.029, 0.1) :- next(T, U), next(U, V), class(V, day_number).
% 14 of 504 in training: "[18] June"
learned(T, within('TIME'), 0.028, 0.2) :- next(T, U), suffix(U, V),
    memberchk(V, [ast, une]).
% 14 of 96 in training: ": [0600]"
learned(T, within('TIME'), 0.146, 0.4) :- prev(T, U), shape(U, :).
% 16 of 385 in training: "[ten] minutes"
learned(T, within('TIME'), 0.042, 0.2) :- next(T, U), class(U, short_unit).
% 82 of 360 in training: "by [6]", "to [6]"
learned(T, within('TIME'), 0.228, 0.1) :- shape(T, d), prev(T, U), class(U, usually_lower_case),
    \+ class(T, time_phrase_last).
% 30 of 278 in training: "[16:05:31] - 0800"
learned(T, within('TIME'), 0.108, 0.1) :- next(T, U), class(U, amount_rest), next(U, V),
    class(V, time_phrase_first).
% 6 of 329 in training: "we do [Tues]"
learned(T, within('TIME'), 0.018, 0.4) :- prev(T, U), prev(U, V), word(V, we).
% 26 of 980 in training: "AM and [12]", "quarter to [nine]"
learned(T, within('TIME'), 0.027, 0.2) :- prev(T, U), prev(U, V), class(V, ambiguous).
% 53 of 4065 in training: "3 [pm] ?", "5:00 [PM] ET"
learned(T, within('TIME'), 0.013, 0.1) :- prefix(T, p).
% 14 of 18 in training: ": [0600]"
learned(T, within('TIME'), 0.778, 0.2) :- class(T, time_name), prev(T, U), shape(U, :).
% 6 of 10 in training: ": [2024-09-03T09:15:00Z]"
learned(T, within('TIME'), 0.6, 0.4) :- prefix(T, '2024').
% 25 of 318 in training: "[thirty] ."
learned(T, within('TIME'), 0.079, 0.1) :- prefix(T, t), next(T, U), shape(U, '.').
% 69 of 1367 in training: "60,000 [early] Monday", "6:00 [a.m.] PT"
learned(T, within('TIME'), 0.05, 0.1) :- suffix(T, U), memberchk(U, [ly, 'm.']).

%% Rules for opens

% 4122 of 5283 in training: "in [the] latest", "the [Q2] target"
learned(T, opens, 0.78, 0.7) :- class(T, time_phrase_first).
% 2009 of 7626 in training: "in [December]", "in [the]"
learned(T, opens, 0.263, 0.6) :- prev(T, U), class(U, preposition).
% 3733 of 4613 in training: "[Last]", "on [Thursday]"
learned(T, opens, 0.809, 0.5) :- class(T, time_phrase_first), \+ (prev(T, U), class(U, modifier)).
% 2257 of 2710 in training: "Retrieved [4] August", "robust [third] -"
learned(T, opens, 0.833, 0.4) :- class(T, time_phrase_first), \+ class(T, time_name).
% 204 of 239 in training: "6:15 [tomorrow]", "announcement [yesterday] ,"
learned(T, opens, 0.854, 1.6) :- class(T, relative_day).
% 2651 of 3001 in training: "In [the] nine", "in [AD] 476"
learned(T, opens, 0.883, 0.4) :- class(T, time_phrase_first), \+ class(T, time_phrase_last).
% 8 of 43 in training: "– [565] )"
learned(T, opens, 0.186, 2.2) :- prefix(T, '5'), shape(T, ddd).
% 249 of 350 in training: "in [1088] .", "until [1989] ,"
learned(T, opens, 0.711, 0.9) :- flag(T, all_digits_or_dots), prev(T, U), class(U, preposition),
    \+ (next(T, V), class(V, time_related)).
% 300 of 403 in training: "him by [forty]", "runway for [2.5]"
learned(T, opens, 0.744, 0.9) :- class(T, numeral), prev(T, U), class(U, preposition), prev(U, V),
    class(V, usually_lower_case).
% 28 of 95 in training: "'s [current] share", "talk [atm] in"
learned(T, opens, 0.295, 1.3) :- class(T, vague_time), \+ class(T, time_phrase_last).
% 273 of 4697 in training: "need [2]", "reported [third]"
learned(T, opens, 0.058, 0.7) :- prev(T, U), suffix(U, ed).
% 16 of 127 in training: "for [most] of", "struck [overnight] ,"
learned(T, opens, 0.126, 2.1) :- word(T, U), memberchk(U, [most, overnight, previously, rn]).
% 430 of 1139 in training: "on [12]", "on [Friday]"
learned(T, opens, 0.378, 1.1) :- prev(T, U), word(U, V), memberchk(V, [just, on, trading]).
% 53 of 890 in training: "Haircut [nxt]", "throughout [the]"
learned(T, opens, 0.06, 1.1) :- prev(T, U), suffix(U, ut).
% 1016 of 1067 in training: "on [Dec.]", "on [February]"
learned(T, opens, 0.952, 0.4) :- class(T, time_word), prev(T, U), class(U, preposition).
% 524 of 528 in training: "ended in [AD]", "now and [Feb.]"
learned(T, opens, 0.992, 1.2) :- class(T, time_phrase_first), prev(T, U), prev(U, V),
    class(V, usually_lower_case), \+ class(T, modifier), \+ class(T, time_phrase_last).
% 618 of 4745 in training: "slept until [7] for", "stay until [5:45] at"
learned(T, opens, 0.13, 0.2) :- prev(T, U), class(U, preposition), prev(U, V),
    class(V, usually_lower_case), \+ (next(T, W), class(W, time_phrase)).
% 433 of 555 in training: "for [6]", "in [27.3]"
learned(T, opens, 0.78, 0.4) :- flag(T, all_digits_or_dots), prev(T, U), class(U, preposition).
% 3463 of 4227 in training: "between [1180]", "reported [third]"
learned(T, opens, 0.819, 0.2) :- class(T, time_phrase_first), prev(T, U), shape(U, x).
% 56 of 97 in training: "gather [daily] outside", "runs [nightly] at"
learned(T, opens, 0.577, 0.5) :- class(T, frequency).
% 80 of 118 in training: "until [1989]", "until [the]"
learned(T, opens, 0.678, 1.8) :- prev(T, U), word(U, until).
% 10 of 348 in training: "buried [circa] 410", "in [about] 2200"
learned(T, opens, 0.029, 0.8) :- class(T, hedge), class(T, usually_lower_case),
    \+ class(T, time_phrase).
% 180 of 682 in training: "born [7] November", "on [1] September"
learned(T, opens, 0.264, 0.3) :- shape(T, d).
% 169 of 183 in training: "06/04/2025 at [8:20am]", "1991 to [1997]"
learned(T, opens, 0.923, 1.0) :- class(T, time_name), prev(T, U), class(U, usually_lower_case),
    prev(U, V), class(V, time_phrase_last).
% 63 of 1223 in training: "in [late] November", "on [Remembrance] Sunday"
learned(T, opens, 0.052, 0.9) :- suffix(T, U), memberchk(U, [ate, nce, ost, sly]).
% 211 of 244 in training: "06/04/2025 at [8:20am]", "14:00 – [15:00]"
learned(T, opens, 0.865, 0.6) :- class(T, time_name), prev(T, U), prev(U, V),
    class(V, time_phrase_last).
% 100 of 570 in training: "by [Jan.]", "by [Nov.]"
learned(T, opens, 0.175, 0.9) :- prev(T, U), word(U, by).
% 137 of 277 in training: "are [now] on", "– [Present]"
learned(T, opens, 0.495, 0.4) :- class(T, vague_time).
% 180 of 227 in training: "[january] last", "[the] next"
learned(T, opens, 0.793, 0.5) :- class(T, time_phrase), next(T, U), class(U, relative).
% 64 of 130 in training: "The [quarterly] dividend", "a [recently] announced"
learned(T, opens, 0.492, 0.6) :- class(T, time_phrase_first), prev(T, U), class(U, determiner),
    next(T, V), class(V, usually_lower_case).
% 12 of 28 in training: "erupts [roughly] every"
learned(T, opens, 0.429, 1.4) :- suffix(T, hly).
% 18 of 22 in training: "[current] weakness in", "[currently] used by"
learned(T, opens, 0.818, 1.3) :- class(T, usually_lower_case), class(T, vague_time), next(T, U),
    next(U, V), class(V, preposition).
% 1206 of 1386 in training: "[Later] yesterday", "in [August] ."
learned(T, opens, 0.87, 0.2) :- class(T, time_phrase_first), flag(T, initial_cap).
% 4 of 8 in training: "to [ca.] 3100"
learned(T, opens, 0.5, 1.6) :- shape(T, 'x.').
% 441 of 3981 in training: "for [another]", "for [its]"
learned(T, opens, 0.111, 0.3) :- prev(T, U), word(U, V), memberchk(V, [a, between, for]).
% 159 of 286 in training: "a [fourth]", "a [quarterly]"
learned(T, opens, 0.556, 0.5) :- class(T, time_phrase_first), prev(T, U), class(U, determiner).
% 33 of 395 in training: "trading [this]", "trading [yesterday]"
learned(T, opens, 0.084, 0.9) :- prev(T, U), class(U, period_adjective).
% 10 of 32 in training: "[Sunday] mornings"
learned(T, opens, 0.312, 1.4) :- next(T, U), class(U, recurring_day).
% 10 of 356 in training: "buried [circa] 410", "in [about] 2200"
learned(T, opens, 0.028, 0.6) :- class(T, hedge), \+ class(T, time_phrase).
% 74 of 157 in training: "The [2024] campaign", "the [Oct.] 23"
learned(T, opens, 0.471, 0.4) :- class(T, time_phrase_first), prev(T, U), class(U, determiner),
    \+ class(T, modifier), \+ (next(T, V), class(V, time_word)).
% 18 of 792 in training: "[1791] was", "[alternate] Fridays"
learned(T, opens, 0.023, 0.9) :- next(T, U), word(U, V), memberchk(V, [fridays, was]).
% 8 of 12 in training: "[the] 17th im"
learned(T, opens, 0.667, 1.2) :- next(T, U), next(U, V), word(V, im).
% 540 of 771 in training: "for [fri]", "on [Friday] ,"
learned(T, opens, 0.7, 0.2) :- class(T, weekday).
% 65 of 253 in training: "on [12] -", "on [12] May"
learned(T, opens, 0.257, 0.6) :- letterless(T, U), memberchk(U, ['10', '12']).
% 91 of 794 in training: "flown [daily] since", "the [days] before"
learned(T, opens, 0.115, 0.4) :- prefix(T, U), memberchk(U, [da, oc, ov]).
% 22 of 92 in training: "completed [around] Nov.", "spread [around] 100"
learned(T, opens, 0.239, 1.1) :- word(T, U), memberchk(U, [around, eight]).
% 114 of 202 in training: "[six] -", "[year] -"
learned(T, opens, 0.564, 0.7) :- class(T, time_phrase), class(T, usually_lower_case), next(T, U),
    shape(U, -).
% 94 of 110 in training: "[a] year earlier", "[the] near future"
learned(T, opens, 0.855, 0.7) :- class(T, determiner), next(T, U), suffix(U, ear), next(U, V),
    shape(V, x).
% 265 of 402 in training: "and [1987] .", "for [Weds] ?"
learned(T, opens, 0.659, 0.3) :- prefix(T, U), memberchk(U, ['198', '199', thu, wed]).
% 18 of 23 in training: "[current] weakness in", "[currently] used by"
learned(T, opens, 0.783, 0.8) :- class(T, vague_time), next(T, U), next(U, V),
    class(V, preposition).
% 35 of 678 in training: "between [8]", "seen [Nov.]"
learned(T, opens, 0.052, 0.8) :- prev(T, U), suffix(U, V), memberchk(V, [een, ust]).
% 152 of 172 in training: "from [the] previous", "in [the] future"
learned(T, opens, 0.884, 0.3) :- class(T, time_phrase), next(T, U), class(U, relative),
    \+ (prev(T, V), class(V, modifier)).
% 342 of 487 in training: "before [03]", "in [46]"
learned(T, opens, 0.702, 0.2) :- class(T, numeral), prev(T, U), class(U, preposition).
% 180 of 1303 in training: "held [annually] since", "million [annually] ."
learned(T, opens, 0.138, 0.2) :- suffix(T, ly).
% 21 of 345 in training: "[Lunar] New", "[the] new"
learned(T, opens, 0.061, 0.7) :- next(T, U), suffix(U, ew).
% 80 of 142 in training: "since [the]", "since [yesterday]"
learned(T, opens, 0.563, 0.9) :- prev(T, U), word(U, since).
% 20 of 49 in training: "after [500]"
learned(T, opens, 0.408, 0.5) :- suffix(T, '0'), prev(T, U), class(U, preposition),
    \+ class(T, time_phrase).
% 66 of 468 in training: "1685 – [1750]", "1860 and [1861]"
learned(T, opens, 0.141, 0.3) :- prev(T, U), prev(U, V), class(V, year).
% 84 of 251 in training: "[3] days", "[seven] days"
learned(T, opens, 0.335, 0.5) :- next(T, U), suffix(U, ays).
% 63 of 67 in training: "at [03:12] GMT"
learned(T, opens, 0.94, 0.6) :- shape(T, 'dd:dd').
% 4 of 87 in training: "at [23.40] ."
learned(T, opens, 0.046, 0.8) :- shape(T, 'dd.dd').
% 41 of 128 in training: "close [10] p.m.", "lab [10] working"
learned(T, opens, 0.32, 0.4) :- word(T, '10').
% 14 of 77 in training: "[Eight] trading", "at [eight] ,"
learned(T, opens, 0.182, 1.2) :- prefix(T, ei).
% 6 of 11 in training: "calendar for [9]"
learned(T, opens, 0.545, 1.0) :- prev(T, U), prev(U, V), word(V, calendar).
% 22 of 96 in training: ": [3]"
learned(T, opens, 0.229, 0.7) :- prev(T, U), shape(U, :).
% 224 of 335 in training: "[15:00] and check", "[5.17] am on"
learned(T, opens, 0.669, 0.1) :- class(T, time_phrase_first), flag(T, has_digit), next(T, U),
    shape(U, x), next(U, V), shape(V, x).
% 42 of 122 in training: "[the] 2nd"
learned(T, opens, 0.344, 0.5) :- next(T, U), shape(U, dx).
% 68 of 513 in training: "1685 – [1750]", "1860 and [1861]"
learned(T, opens, 0.133, 0.3) :- prev(T, U), prev(U, V), shape(V, dddd).
% 19 of 31 in training: "( [1939]"
learned(T, opens, 0.613, 0.7) :- flag(T, has_digit), prev(T, U), shape(U, '(').
% 805 of 3366 in training: "lamps for [Diwali]", "up at [6:15]"
learned(T, opens, 0.239, 0.1) :- prev(T, U), class(U, preposition), prev(U, V), shape(V, x),
    \+ class(T, modifier), \+ class(U, time_phrase).
% 1054 of 4256 in training: "in [1261]", "until [Tuesday]"
learned(T, opens, 0.248, 0.1) :- prev(T, U), class(U, preposition), \+ class(T, modifier).
% 155 of 157 in training: "said [Friday] that", "statement [Friday] saying"
learned(T, opens, 0.987, 0.6) :- class(T, time_phrase_first), class(T, weekday), prefix(T, fr).
% 995 of 1122 in training: "for [the] full", "reopened [three] days"
learned(T, opens, 0.887, 0.1) :- class(T, time_phrase_first), prefix(T, t).
% 58 of 125 in training: "from [5] /", "on [5] /"
learned(T, opens, 0.464, 0.3) :- word(T, U), memberchk(U, ['5', per, tomorrow]).
% 28 of 28 in training: "on [04.07.2023] ."
learned(T, opens, 1.0, 0.7) :- class(T, numeric_date).
% 93 of 460 in training: "since [August]", "since [November]"
learned(T, opens, 0.202, 0.3) :- prev(T, U), class(U, usually_lower_case), suffix(U, nce).
% 32 of 701 in training: "[today] at", "[yesterday] at"
learned(T, opens, 0.046, 0.4) :- next(T, U), word(U, at).
% 64 of 355 in training: "by [Jan.]", "by [lunchtime]"
learned(T, opens, 0.18, 0.3) :- prev(T, U), word(U, by), \+ class(T, modifier).
% 117 of 243 in training: "at [11:00] on"
learned(T, opens, 0.481, 0.2) :- symbols(T, :).
% 75 of 81 in training: "said [Monday] .", "slot [Monday] morning"
learned(T, opens, 0.926, 0.4) :- class(T, time_phrase_first), prefix(T, mon).
% 805 of 3374 in training: "lamps for [Diwali]", "up at [6:15]"
learned(T, opens, 0.239, 0.1) :- prev(T, U), class(U, preposition), prev(U, V), shape(V, x),
    \+ class(T, modifier).
% 19 of 706 in training: "Bosnia [almost] four", "sunny [all] weekend"
learned(T, opens, 0.027, 0.2) :- prefix(T, al).
% 127 of 167 in training: "between [350]", "for [10]"
learned(T, opens, 0.76, 0.2) :- suffix(T, '0'), prev(T, U), class(U, preposition).
% 4 of 88 in training: "swim [most] mornings"
learned(T, opens, 0.045, 0.7) :- form(T, most).
% 25 of 152 in training: "out [biweekly]", "out [this]"
learned(T, opens, 0.164, 0.4) :- prev(T, U), word(U, out).
% 135 of 1574 in training: "[january] last", "[the] latest"
learned(T, opens, 0.086, 0.1) :- next(T, U), suffix(U, st).
% 29 of 43 in training: "[Last] January", "[Last] year"
learned(T, opens, 0.674, 0.3) :- form(T, U), memberchk(U, ['Last', per]).
% 72 of 295 in training: "over [the] bank", "over [the] next"
learned(T, opens, 0.244, 0.1) :- class(T, modifier), class(T, usually_lower_case), prev(T, U),
    class(U, approximator), next(T, V), class(V, usually_lower_case).
% 14 of 18 in training: "due [2024-03-15] ,"
learned(T, opens, 0.778, 0.4) :- flag(T, hyphenated).
% 82 of 174 in training: "a [daily]", "the [Oct.]"
learned(T, opens, 0.471, 0.1) :- class(T, time_phrase_first), prev(T, U), class(U, determiner),
    \+ class(T, modifier).
% 73 of 2420 in training: "[less] than a", "[more] than a"
learned(T, opens, 0.03, 0.1) :- next(T, U), next(U, V), word(V, a).
% 153 of 2739 in training: "[current] number of", "[currently] out of"
learned(T, opens, 0.056, 0.1) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [earlier, of]).
% 7 of 110 in training: "a [day] ,", "third [day] -"
learned(T, opens, 0.064, 0.2) :- form(T, day).
% 4 of 9 in training: "buried [circa] 410"
learned(T, opens, 0.444, 0.4) :- class(T, time_related), suffix(T, a).
% 71 of 159 in training: "[Juneteenth] with a", "[Wednesday] led a"
learned(T, opens, 0.447, 0.1) :- class(T, time_phrase), next(T, U), next(U, V), word(V, a).
% 41 of 1124 in training: "after [seven] thirty", "arrive [fifteen] minutes"
learned(T, opens, 0.036, 0.1) :- suffix(T, en).

%% Rules for closes

% 4234 of 5283 in training: "conference [Wed] -", "fourth [quarter] ."
learned(T, closes, 0.801, 0.5) :- class(T, time_phrase_last).
% 1777 of 6537 in training: "[1800] .", "[Friday] ."
learned(T, closes, 0.272, 0.7) :- next(T, U), shape(U, '.').
% 211 of 239 in training: "Earlier [yesterday] ,", "draft [yesterday] ."
learned(T, closes, 0.883, 1.8) :- class(T, relative_day).
% 106 of 492 in training: "[31] .", "[later] ."
learned(T, closes, 0.215, 0.9) :- class(T, time_related), next(T, U), shape(U, '.'),
    \+ class(T, time_phrase).
% 11 of 73 in training: "[12] to 5"
learned(T, closes, 0.151, 2.1) :- next(T, U), next(U, V), word(V, '5').
% 207 of 3243 in training: "1609 – [10]", "2 at [12]"
learned(T, closes, 0.064, 0.9) :- prev(T, U), prev(U, V), class(V, time_phrase_last).
% 2730 of 3001 in training: "December [1815] –", "three [years] ."
learned(T, closes, 0.91, 0.4) :- class(T, time_phrase_last), \+ class(T, time_phrase_first).
% 62 of 97 in training: "his [weekly] radio", "leave [hourly] from"
learned(T, closes, 0.639, 0.8) :- class(T, frequency).
% 662 of 1067 in training: "from [1790]", "on [Thursday]"
learned(T, closes, 0.62, 0.5) :- class(T, time_word), prev(T, U), class(U, preposition).
% 160 of 277 in training: ", [currently] valued", "near [future] ."
learned(T, closes, 0.578, 0.6) :- class(T, vague_time).
% 1770 of 2240 in training: "[4] .", "[CE] ."
learned(T, closes, 0.79, 0.3) :- class(T, time_related), next(T, U), shape(U, '.').
% 36 of 76 in training: "[two] ?"
learned(T, closes, 0.474, 2.8) :- next(T, U), shape(U, ?).
% 12 of 174 in training: "( [1685]"
learned(T, closes, 0.069, 1.6) :- prev(T, U), shape(U, '(').
% 2315 of 2673 in training: "fifteen [minutes] early", "this [year] ."
learned(T, closes, 0.866, 0.2) :- class(T, time_phrase_last), \+ class(T, time_name).
% 194 of 251 in training: "'s [Eve] ?", "- [morning] ."
learned(T, closes, 0.773, 0.8) :- class(T, day_part).
% 178 of 2063 in training: "[B.C.] and", "[Thursday] and"
learned(T, closes, 0.086, 0.6) :- next(T, U), word(U, and).
% 145 of 2920 in training: "[November] to", "[week] to"
learned(T, closes, 0.05, 1.1) :- next(T, U), word(U, V), memberchk(V, [ended, to]).
% 45 of 654 in training: "[1452] – 2", "[3] at 6"
learned(T, closes, 0.069, 0.8) :- next(T, U), next(U, V), shape(V, d).
% 946 of 1226 in training: "on [Sunday] .", "years [ago] ."
learned(T, closes, 0.772, 0.4) :- class(T, time_related), next(T, U), shape(U, '.'),
    \+ (prev(T, V), class(V, modifier)).
% 4 of 18 in training: "it [soon] will", "to [soon] grow"
learned(T, closes, 0.222, 2.3) :- word(T, soon).
% 98 of 115 in training: "[Friday] the", "[night] that"
learned(T, closes, 0.852, 1.2) :- class(T, time_phrase_last), next(T, U), class(U, determiner).
% 49 of 334 in training: "in [ages]", "latest [period] had"
learned(T, closes, 0.147, 0.7) :- class(T, period).
% 10 of 46 in training: "during the [300s]", "during the [quarter]"
learned(T, closes, 0.217, 1.3) :- prev(T, U), prev(U, V), word(V, during).
% 623 of 694 in training: "flat [now] costs", "who [now] thinks"
learned(T, closes, 0.898, 0.4) :- class(T, time_phrase_last), \+ class(T, time_word).
% 290 of 522 in training: "[1934] )", "[2024] and"
learned(T, closes, 0.556, 0.6) :- flag(T, has_digit), \+ class(T, modifier),
    \+ class(T, time_phrase_first), \+ (next(T, U), class(U, time_related)).
% 816 of 927 in training: "- eighteenth [century] .", "of June [9] ."
learned(T, closes, 0.88, 0.3) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_related), next(T, W), shape(W, '.').
% 136 of 281 in training: "2 [o'clock] to", "a [week] that"
learned(T, closes, 0.484, 0.7) :- class(T, time_related), suffix(T, k).
% 836 of 1355 in training: "an [hour] .", "this [week] ,"
learned(T, closes, 0.617, 0.3) :- class(T, singular_unit).
% 4 of 18 in training: "u [wed]"
learned(T, closes, 0.222, 1.1) :- prev(T, U), word(U, u).
% 21 of 663 in training: "['s] ceremony was", "[June] and was"
learned(T, closes, 0.032, 1.2) :- next(T, U), next(U, V), word(V, was).
% 150 of 258 in training: "all [future] losses", "near [future] ."
learned(T, closes, 0.581, 0.3) :- class(T, vague_time), shape(T, x).
% 215 of 220 in training: "in [1991]", "in [September]"
learned(T, closes, 0.977, 1.1) :- class(T, time_phrase_last), prev(T, U), word(U, in).
% 254 of 266 in training: "15 [min] .", "18,000 [years] ."
learned(T, closes, 0.955, 0.8) :- class(T, time_word), shape(T, x), prev(T, U),
    flag(U, has_digit), \+ (next(T, V), class(V, time_related)).
% 30 of 303 in training: "[months] ended", "[year] ended"
learned(T, closes, 0.099, 1.5) :- next(T, U), suffix(U, ded).
% 123 of 131 in training: "Jul [2]", "March [6]"
learned(T, closes, 0.939, 0.9) :- class(T, time_phrase_last), prev(T, U), shape(U, 'Xx'),
    \+ class(T, time_word), \+ class(U, modifier).
% 3292 of 3921 in training: "about a [decade]", "nearly three [centuries]"
learned(T, closes, 0.84, 0.1) :- class(T, time_phrase_last), prev(T, U), prev(U, V),
    class(V, usually_lower_case).
% 667 of 718 in training: "for [Sun] .", "for [Thanksgiving] ."
learned(T, closes, 0.929, 0.4) :- class(T, time_word), next(T, U), shape(U, '.'),
    \+ (prev(T, V), class(V, modifier)).
% 30 of 402 in training: "1519 – [22]", "decades - [long]"
learned(T, closes, 0.075, 0.6) :- prev(T, U), class(U, time_related), prev(U, V),
    class(V, time_phrase_last), \+ class(T, time_phrase).
% 152 of 277 in training: "at [11:00] on"
learned(T, closes, 0.549, 0.4) :- shape(T, U), memberchk(U, ['dd:dd', ddx, dx]).
% 107 of 181 in training: "[3rd] and", "[910] and"
learned(T, closes, 0.591, 0.5) :- class(T, time_related), next(T, U), word(U, and),
    \+ class(T, time_phrase_first).
% 15 of 17 in training: "[Friday] more", "[minutes] over"
learned(T, closes, 0.882, 0.9) :- class(T, time_word), next(T, U), class(U, approximator).
% 17 of 66 in training: "1609 – [10]"
learned(T, closes, 0.258, 0.7) :- class(T, day_number), prev(T, U), prev(U, V),
    class(V, time_phrase_last).
% 410 of 437 in training: "14 [days] .", "14th [century] ."
learned(T, closes, 0.938, 0.4) :- class(T, time_word), prev(T, U), flag(U, has_digit),
    \+ (next(T, V), class(V, time_related)).
% 194 of 299 in training: "year [earlier] .", "years [ago] ."
learned(T, closes, 0.649, 0.5) :- class(T, shift).
% 286 of 4664 in training: "[1685] – 1750", "[2024] at 4:18"
learned(T, closes, 0.061, 0.2) :- next(T, U), next(U, V), class(V, time_phrase_first).
% 67 of 753 in training: "02:00 - [04:00] .", "9:30 ( [15m] )"
learned(T, closes, 0.089, 0.4) :- prev(T, U), flag(U, punctuation), prev(U, V),
    class(V, time_phrase_last), \+ (next(T, W), class(W, time_phrase)).
% 42 of 2896 in training: "to [August]", "to [six]"
learned(T, closes, 0.015, 0.5) :- prev(T, U), word(U, to).
% 251 of 293 in training: "[minutes] early and", "[years] , said"
learned(T, closes, 0.857, 0.3) :- class(T, time_phrase_last), suffix(T, s), next(T, U),
    next(U, V), shape(V, x).
% 247 of 261 in training: "[days] in the", "[quarter] included a"
learned(T, closes, 0.946, 0.4) :- class(T, time_phrase_last), next(T, U), shape(U, x), next(U, V),
    class(V, modifier), \+ class(T, time_phrase_first).
% 13 of 517 in training: "[hours] late", "[year] earlier"
learned(T, closes, 0.025, 0.5) :- next(T, U), class(U, part).
% 20 of 414 in training: "works [weekends] at"
learned(T, closes, 0.048, 0.9) :- suffix(T, ds).
% 24 of 385 in training: "3100 [BC]"
learned(T, closes, 0.062, 0.6) :- prev(T, U), suffix(U, '00').
% 4 of 8 in training: "to [330pm]"
learned(T, closes, 0.5, 0.9) :- shape(T, dddx).
% 285 of 395 in training: "[quarter] because of", "[weekdays] from 8"
learned(T, closes, 0.722, 0.2) :- class(T, time_phrase_last), class(T, usually_lower_case),
    shape(T, x), next(T, U), next(U, V), class(V, modifier).
% 67 of 806 in training: "02:00 - [04:00]", "9:30 ( [15m]"
learned(T, closes, 0.083, 0.3) :- prev(T, U), flag(U, punctuation), prev(U, V),
    class(V, time_phrase_last).
% 45 of 48 in training: "44 [BC] by", "through [1990] ."
learned(T, closes, 0.938, 1.0) :- word(T, U), memberchk(U, ['17th', '1990', bc]).
% 78 of 243 in training: "Saturday [02:00] -"
learned(T, closes, 0.321, 0.4) :- symbols(T, :).
% 102 of 1067 in training: "1450 [BC] ."
learned(T, closes, 0.096, 0.4) :- shape(T, 'XX').
% 18 of 22 in training: "[current] weakness in", "[currently] used by"
learned(T, closes, 0.818, 0.7) :- class(T, usually_lower_case), class(T, vague_time), next(T, U),
    next(U, V), class(V, preposition).
% 119 of 151 in training: "it [Thursday] night", "next [thurs] 😬"
learned(T, closes, 0.788, 0.6) :- prefix(T, U), memberchk(U, ['10:', '195', thu]).
% 64 of 103 in training: ", [1990] at", "Doors [7pm] ,"
learned(T, closes, 0.621, 0.7) :- letterless(T, U), memberchk(U, ['1990', '1996', '7']).
% 80 of 1516 in training: "[Tuesday] that", "[yesterday] that"
learned(T, closes, 0.053, 0.6) :- next(T, U), suffix(U, V), memberchk(V, [at, ss]).
% 17 of 47 in training: "to the [2011]"
learned(T, closes, 0.362, 0.6) :- suffix(T, '1'), prev(T, U), prev(U, V), class(V, amount_rest).
% 14 of 96 in training: ": [2024-09-03T09:15:00Z]"
learned(T, closes, 0.146, 0.6) :- prev(T, U), shape(U, :).
% 198 of 853 in training: "1558 – [1603] )", "2am on [Sat] ."
learned(T, closes, 0.232, 0.2) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_phrase_last), \+ (next(T, W), class(W, time_phrase)).
% 224 of 2613 in training: "in [1582]", "in [April]"
learned(T, closes, 0.086, 0.3) :- prev(T, U), word(U, in).
% 136 of 1253 in training: "2 [o'clock] to", "a [week] that"
learned(T, closes, 0.109, 0.2) :- suffix(T, k).
% 21 of 29 in training: "12 [May] ,", "of [May] ."
learned(T, closes, 0.724, 0.7) :- class(T, time_phrase_last), form(T, 'May').
% 166 of 190 in training: "1860 and [1861] .", "8am – [6pm] ,"
learned(T, closes, 0.874, 0.2) :- class(T, time_word), prev(T, U), prev(U, V),
    class(V, time_phrase_last), \+ (next(T, W), class(W, time_phrase)).
% 170 of 221 in training: ", [2025] at", "in [1985] and"
learned(T, closes, 0.769, 0.2) :- prefix(T, U), memberchk(U, ['198', '202']).
% 39 of 209 in training: "[8am] – 6pm"
learned(T, closes, 0.187, 0.5) :- next(T, U), next(U, V), class(V, clock).
% 327 of 356 in training: "[day] before the", "[year] and last"
learned(T, closes, 0.919, 0.2) :- class(T, time_phrase_last), next(T, U), next(U, V),
    class(V, modifier), \+ class(T, time_phrase_first).
% 101 of 147 in training: "Aug [12] – 16", "This [week] , the"
learned(T, closes, 0.687, 0.4) :- class(T, time_phrase_last), prev(T, U), shape(U, 'Xx'),
    next(T, V), next(V, W), class(W, time_related).
% 153 of 476 in training: "September [1783] .", "year [ago] ,"
learned(T, closes, 0.321, 0.4) :- prefix(T, U), memberchk(U, ['17', '4:', ag]).
% 536 of 2342 in training: "Mon – [Fri.]", "third - [quarter] earnings"
learned(T, closes, 0.229, 0.1) :- prev(T, U), class(U, amount_rest), prev(U, V),
    class(V, time_related), \+ (next(T, W), class(W, time_related)).
% 271 of 335 in training: "for [Weds] ?", "this [week] in"
learned(T, closes, 0.809, 0.2) :- class(T, time_related), prefix(T, w), prev(T, U), shape(U, x),
    \+ (next(T, V), class(V, time_phrase)).
% 453 of 467 in training: "ET [Friday] .", "million [Thursday] and"
learned(T, closes, 0.97, 0.3) :- class(T, time_phrase_last), class(T, weekday), suffix(T, day).
% 301 of 587 in training: "before [yesterday] .", "on [NYE] ."
learned(T, closes, 0.513, 0.1) :- prev(T, U), class(U, preposition), next(T, V), shape(V, '.').
% 336 of 4818 in training: "year [ago] ,", "years [afterwards] ."
learned(T, closes, 0.07, 0.1) :- class(T, usually_lower_case), prev(T, U), shape(U, x),
    next(T, V), flag(V, punctuation), \+ class(U, modifier).
% 21 of 46 in training: "12 [May] ,", "of [May] ."
learned(T, closes, 0.457, 0.5) :- form(T, 'May').
% 22 of 137 in training: "– [85] divided"
learned(T, closes, 0.161, 0.4) :- prefix(T, '8').
% 18 of 23 in training: "[current] weakness in", "[currently] used by"
learned(T, closes, 0.783, 0.2) :- class(T, vague_time), next(T, U), next(U, V),
    class(V, preposition).
% 58 of 1277 in training: "said [Friday]"
learned(T, closes, 0.045, 0.4) :- prev(T, U), suffix(U, id).
% 10 of 18 in training: "/ [2027] ."
learned(T, closes, 0.556, 0.5) :- suffix(T, '27').
% 111 of 974 in training: "Eight trading [days]", "six - [year]"
learned(T, closes, 0.114, 0.1) :- prev(T, U), prev(U, V), class(V, number_word).
% 251 of 497 in training: "arrived in [August] .", "week from [today] ."
learned(T, closes, 0.505, 0.1) :- prev(T, U), class(U, preposition), prev(U, V),
    class(V, usually_lower_case), next(T, W), shape(W, '.').
% 105 of 1736 in training: "12 [PM] .", "by [EOM] ,"
learned(T, closes, 0.06, 0.2) :- suffix(T, m).
% 8 of 8 in training: "the [300s] ."
learned(T, closes, 1.0, 0.4) :- suffix(T, '00s').
% 358 of 362 in training: "AUG [2031]", "Aug. [12] ,"
learned(T, closes, 0.989, 0.1) :- flag(T, has_digit), prev(T, U), class(U, month),
    \+ (next(T, V), class(V, time_phrase)).
% 64 of 928 in training: "[Wednesday] that", "[yesterday] that"
learned(T, closes, 0.069, 0.3) :- next(T, U), suffix(U, hat).
% 40 of 46 in training: "479 [BCE] )"
learned(T, closes, 0.87, 0.3) :- class(T, era).
% 120 of 1572 in training: "[hours] at", "[summer] at"
learned(T, closes, 0.076, 0.2) :- next(T, U), word(U, V), memberchk(V, [at, that]).
% 50 of 128 in training: "[days] later", "[seconds] faster"
learned(T, closes, 0.391, 0.1) :- class(T, time_word), next(T, U), suffix(U, er),
    \+ class(T, modifier).
% 4 of 4 in training: "happy [halloween] 🎃"
learned(T, closes, 1.0, 0.3) :- word(T, halloween).
% 37 of 629 in training: "From [January]", "from [today]"
learned(T, closes, 0.059, 0.1) :- prev(T, U), suffix(U, rom).
% 99 of 103 in training: "[Hanukkah] tonight", "[hrs] with"
learned(T, closes, 0.961, 0.1) :- class(T, time_phrase_last), prefix(T, h),
    \+ (next(T, U), class(U, modifier)).
% 142 of 146 in training: "[quarter] loss", "[quarter] sales"
learned(T, closes, 0.973, 0.1) :- class(T, time_phrase_last), word(T, quarter),
    \+ (next(T, U), class(U, modifier)).

%% Rules for within

% 8787 of 10109 in training: "4 [ET] .", "Co. [Recently] ,"
learned(T, within, 0.869, 0.6) :- class(T, time_phrase).
% 6070 of 6738 in training: "dividend [this] year", "for [the] first"
learned(T, within, 0.901, 0.5) :- class(T, time_phrase), \+ class(T, time_name).
% 3999 of 4423 in training: "chip [early] next", "issue [a] couple"
learned(T, within, 0.904, 0.5) :- class(T, time_phrase), \+ class(T, time_word).
% 4273 of 5283 in training: "at [1400] for", "in [about] a"
learned(T, within, 0.809, 0.6) :- class(T, time_phrase_first).
% 4890 of 6048 in training: "On [Sept.] 2", "by [month] end"
learned(T, within, 0.809, 0.7) :- class(T, time_word).
% 4335 of 5283 in training: "Saturday [02:00] -", "fourth [quarter] ."
learned(T, within, 0.821, 0.5) :- class(T, time_phrase_last).
% 2040 of 7626 in training: "during [the]", "in [April]"
learned(T, within, 0.268, 0.4) :- prev(T, U), class(U, preposition).
% 4514 of 4826 in training: "Sept [12] .", "this [year] 's"
learned(T, within, 0.935, 0.7) :- class(T, time_phrase), \+ class(T, time_phrase_first).
% 1533 of 1627 in training: "in [December] .", "until [H2] 2025"
learned(T, within, 0.942, 1.7) :- class(T, time_name), flag(T, initial_cap).
% 4452 of 4826 in training: ", [a] year", "- [3] weeks"
learned(T, within, 0.923, 0.5) :- class(T, time_phrase), \+ class(T, time_phrase_last).
% 249 of 350 in training: "in [1088] .", "until [1989] ,"
learned(T, within, 0.711, 1.0) :- flag(T, all_digits_or_dots), prev(T, U), class(U, preposition),
    \+ (next(T, V), class(V, time_related)).
% 766 of 1636 in training: "not [9] a.m.", "rifle [11] days"
learned(T, within, 0.468, 0.5) :- class(T, day_number).
% 68 of 311 in training: "[a] half", "[to] time"
learned(T, within, 0.219, 1.3) :- next(T, U), class(U, period).
% 202 of 388 in training: "01 Jan [2024] to", "10 / [1] ,"
learned(T, within, 0.521, 1.0) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, day_number), \+ (next(T, W), class(W, time_related)).
% 201 of 268 in training: "year [ago] ,", "years [ago] ."
learned(T, within, 0.75, 2.0) :- word(T, U), memberchk(U, ['5', ages, ago, previously, rn, soon]).
% 216 of 270 in training: "food [2nite]"
learned(T, within, 0.8, 0.8) :- class(T, time_related), ends_sentence(T),
    \+ (prev(T, U), class(U, time_phrase_last)).
% 9159 of 32294 in training: "01 [Jan] 2024", "of [1990] ."
learned(T, within, 0.284, 0.1) :- class(T, time_related).
% 198 of 277 in training: "all [future] losses", "the [past] 18"
learned(T, within, 0.715, 0.7) :- class(T, vague_time).
% 656 of 771 in training: "last [Sunday] .", "on [Wednesday] led"
learned(T, within, 0.851, 1.1) :- class(T, weekday).
% 229 of 239 in training: "Does [tomorrow] morning", "late [yesterday] ."
learned(T, within, 0.958, 2.2) :- class(T, relative_day).
% 9 of 108 in training: "[or] so", "[summer] so"
learned(T, within, 0.083, 2.4) :- next(T, U), word(U, so).
% 34 of 102 in training: "5 [/] 12", "5 [/] 19"
learned(T, within, 0.333, 0.9) :- shape(T, /).
% 245 of 1254 in training: "[2024] to 31", "[the] last three"
learned(T, within, 0.195, 0.8) :- next(T, U), next(U, V), class(V, numeral),
    class(V, time_phrase).
% 22 of 112 in training: "you have [five]"
learned(T, within, 0.196, 1.9) :- prev(T, U), prev(U, V), word(V, you).
% 426 of 1001 in training: "the [nine] months", "to [five] months"
learned(T, within, 0.426, 0.9) :- class(T, number_word).
% 37 of 84 in training: "9 / [18] .", "calendar for [9] /"
learned(T, within, 0.44, 1.0) :- class(T, day_number), prev(T, U), prev(U, V),
    class(V, amount_rest), next(T, W), flag(W, punctuation).
% 76 of 378 in training: "up [to]", "up [two]"
learned(T, within, 0.201, 1.5) :- prev(T, U), word(U, V), memberchk(V, ['5', monday, u, up]).
% 14 of 36 in training: "[-] earlier", "[the] later"
learned(T, within, 0.389, 1.9) :- next(T, U), class(U, shift), \+ class(U, time_phrase).
% 1732 of 2115 in training: "recent [weeks] and", "six [months] ."
learned(T, within, 0.819, 0.4) :- class(T, time_unit).
% 118 of 162 in training: "for the [third]", "on Tuesday [2nd]"
learned(T, within, 0.728, 0.8) :- class(T, ordinal), prev(T, U), prev(U, V),
    class(V, preposition).
% 620 of 653 in training: "last [Monday] .", "tribute [Tuesday] to"
learned(T, within, 0.949, 1.2) :- class(T, weekday), flag(T, initial_cap).
% 112 of 120 in training: "by 3 [in]", "for four [to]"
learned(T, within, 0.933, 0.9) :- class(T, time_phrase), prev(T, U), prev(U, V),
    class(V, usually_lower_case), \+ class(T, time_related).
% 605 of 1051 in training: "short [this] winter", "this [past] spring"
learned(T, within, 0.576, 0.5) :- class(T, relative).
% 1645 of 1807 in training: "- [Mar] and", "on [Oct.] 23"
learned(T, within, 0.91, 0.6) :- class(T, time_word), flag(T, initial_cap).
% 146 of 203 in training: "[last] week", "[late] Tuesday"
learned(T, within, 0.719, 1.1) :- next(T, U), word(U, V), memberchk(V, [tuesday, week]).
% 34 of 86 in training: "during [Ramadan]", "during [the]"
learned(T, within, 0.395, 2.1) :- prev(T, U), word(U, V), memberchk(V, [due, during]).
% 23 of 86 in training: "[of] the", "[of] weeks"
learned(T, within, 0.267, 0.7) :- word(T, of), next(T, U), class(U, time_phrase_first).
% 184 of 187 in training: "Mother ['s] Day", "for [Veterans] Day"
learned(T, within, 0.984, 1.9) :- class(T, holiday).
% 135 of 416 in training: "For [1988]", "From [January]"
learned(T, within, 0.325, 0.9) :- prev(T, U), class(U, preposition), flag(U, initial_cap).
% 307 of 434 in training: "agreed in [446]", "is at [eight]"
learned(T, within, 0.707, 0.6) :- class(T, amount), prev(T, U), class(U, preposition), prev(U, V),
    class(V, usually_lower_case).
% 18 of 97 in training: "12 - [Mar]", "12 to [5]"
learned(T, within, 0.186, 1.2) :- prev(T, U), prev(U, V), word(V, '12').
% 12 of 64 in training: "most [of] the", "post [-] 1959"
learned(T, within, 0.188, 1.2) :- prev(T, U), suffix(U, st), next(T, V),
    class(V, time_phrase_first).
% 411 of 712 in training: "at the [beginning] of October", "in the [early] twentieth century"
learned(T, within, 0.577, 0.4) :- prev(T, U), prev(U, V), class(V, preposition), next(T, W),
    next(W, X), class(X, time_phrase).
% 308 of 323 in training: "members said [Wednesday]", "start on [Monday]"
learned(T, within, 0.954, 0.9) :- class(T, weekday), prev(T, U), prev(U, V), shape(V, x),
    \+ class(U, time_related).
% 387 of 4664 in training: "[Apr] 24 10:00", "[annually] since 1947"
learned(T, within, 0.083, 0.3) :- next(T, U), next(U, V), class(V, time_phrase_first).
% 251 of 359 in training: "[1998] abortion clinic", "[2023] is ready"
learned(T, within, 0.699, 0.4) :- class(T, time_word), flag(T, has_digit), next(T, U), next(U, V),
    shape(V, x), \+ class(U, time_related).
% 322 of 475 in training: "[Oct] 3rd and", "[Sept.] 30 was"
learned(T, within, 0.678, 0.7) :- class(T, time_word), next(T, U), next(U, V), shape(V, x),
    \+ class(T, time_phrase_last).
% 17 of 33 in training: "/ [22] with", "April [22] ."
learned(T, within, 0.515, 1.8) :- letterless(T, '22').
% 26 of 43 in training: "[1230] )"
learned(T, within, 0.605, 1.7) :- flag(T, has_digit), next(T, U), shape(U, ')').
% 73 of 334 in training: "short [term] .", "the [moment] ."
learned(T, within, 0.219, 0.5) :- class(T, period).
% 104 of 122 in training: "the [8th] and"
learned(T, within, 0.852, 1.2) :- shape(T, dx).
% 247 of 261 in training: "last [week] a", "the [week] ."
learned(T, within, 0.946, 0.8) :- prefix(T, wee).
% 12 of 63 in training: "most [of] the", "post [-] 1959"
learned(T, within, 0.19, 1.3) :- prev(T, U), suffix(U, st), next(T, V),
    class(V, time_phrase_first), \+ class(T, time_phrase).
% 21 of 52 in training: "a matter [of] weeks", "for most [of] the"
learned(T, within, 0.404, 0.8) :- word(T, of), prev(T, U), prev(U, V), shape(V, x), next(T, W),
    class(W, time_phrase_first).
% 88 of 114 in training: "[0800]"
learned(T, within, 0.772, 0.6) :- flag(T, has_digit), ends_sentence(T).
% 319 of 615 in training: "at [least] 45,000", "on [Nov.] 25"
learned(T, within, 0.519, 0.3) :- prev(T, U), class(U, preposition), next(T, V),
    flag(V, has_digit).
% 500 of 565 in training: "for [Thursday]", "said [Friday]"
learned(T, within, 0.885, 0.5) :- class(T, weekday), \+ (prev(T, U), class(U, time_related)).
% 4643 of 9901 in training: "31 [Dec]", "Sept. [30]"
learned(T, within, 0.469, 0.1) :- prev(T, U), class(U, time_phrase).
% 1153 of 3825 in training: "million [annually] .", "recorded [weekly] ."
learned(T, within, 0.301, 0.2) :- suffix(T, U), memberchk(U, [ay, en, ly]).
% 6593 of 7303 in training: "completed in [432]", "continue into [the]"
learned(T, within, 0.903, 0.1) :- class(T, time_phrase), prev(T, U), prev(U, V), shape(V, x).
% 61 of 151 in training: "5 / [12] to", "5 / [19] ."
learned(T, within, 0.404, 0.3) :- class(T, day_number), prev(T, U), prev(U, V),
    class(V, amount_rest), \+ (next(T, W), class(W, time_related)).
% 4 of 8 in training: "to [ca.] 3100"
learned(T, within, 0.5, 1.7) :- shape(T, 'x.').
% 7 of 121 in training: "a [previously] announced", "in [ages]"
learned(T, within, 0.058, 1.4) :- suffix(T, U), memberchk(U, [ges, sly]).
% 90 of 1120 in training: "fishermen [last]", "ten [years]"
learned(T, within, 0.08, 0.7) :- prev(T, U), suffix(U, en).
% 141 of 165 in training: "and [fourth] quarters", "within [fourteen] ("
learned(T, within, 0.855, 0.9) :- prefix(T, U), memberchk(U, [four, week]).
% 182 of 197 in training: "4 [,] 1949", "two [and] a"
learned(T, within, 0.924, 0.5) :- class(T, time_phrase), \+ class(T, time_related).
% 250 of 550 in training: "the [14th] .", "the [second] quarter"
learned(T, within, 0.455, 0.3) :- class(T, ordinal).
% 340 of 936 in training: "on [Wednesday] .", "the [weeks] before"
learned(T, within, 0.363, 0.6) :- prefix(T, U), memberchk(U, ['80', we]).
% 112 of 120 in training: "[Late] last", "at [9pm] est"
learned(T, within, 0.933, 0.6) :- class(T, time_phrase), next(T, U), suffix(U, st),
    \+ (prev(T, V), class(V, time_related)).
% 220 of 273 in training: "Last [year]", "last [winter]"
learned(T, within, 0.806, 0.6) :- prev(T, U), word(U, last).
% 330 of 345 in training: "1600 – [1450]", "August 5th [,]"
learned(T, within, 0.957, 0.4) :- class(T, time_phrase), prev(T, U), prev(U, V),
    class(V, time_name), \+ class(U, time_phrase_first).
% 10 of 356 in training: "buried [circa] 410", "in [about] 2200"
learned(T, within, 0.028, 0.4) :- class(T, hedge), \+ class(T, time_phrase).
% 369 of 665 in training: "for the [fiscal] - first", "on March [1] , 1867"
learned(T, within, 0.555, 0.2) :- prev(T, U), prev(U, V), class(V, preposition), next(T, W),
    next(W, X), class(X, time_phrase), \+ class(T, time_phrase_first).
% 125 of 683 in training: "12 [Mar]", "by [eod]"
learned(T, within, 0.183, 0.5) :- prev(T, U), word(U, V), memberchk(V, ['12', by]).
% 123 of 242 in training: "Feb [3] or", "free [3pm] Thursday"
learned(T, within, 0.508, 0.5) :- letterless(T, U), memberchk(U, ['12', '1989', '3']).
% 35 of 224 in training: "[after] tomorrow", "[thing] tomorrow"
learned(T, within, 0.156, 0.6) :- next(T, U), class(U, relative_day).
% 26 of 169 in training: "by [eod] if", "latest [period] had"
learned(T, within, 0.154, 0.8) :- suffix(T, od).
% 37 of 466 in training: "between [8]", "seen [Nov.]"
learned(T, within, 0.079, 0.7) :- prev(T, U), suffix(U, een).
% 952 of 979 in training: "in [July]", "on [Dec.]"
learned(T, within, 0.972, 0.2) :- class(T, time_name), prev(T, U), class(U, preposition).
% 48 of 859 in training: "out [about]", "throughout [the]"
learned(T, within, 0.056, 0.5) :- prev(T, U), suffix(U, ut), \+ class(U, time_phrase).
% 93 of 533 in training: "23 [,]", "7 [,]"
learned(T, within, 0.174, 0.3) :- flag(T, punctuation), prev(T, U), class(U, day_number),
    \+ class(T, modifier).
% 2012 of 4451 in training: "between [1994]", "during [the]"
learned(T, within, 0.452, 0.1) :- class(T, time_related), prev(T, U), class(U, preposition).
% 10 of 32 in training: "[Sunday] mornings"
learned(T, within, 0.312, 0.7) :- next(T, U), class(U, recurring_day).
% 409 of 2466 in training: "on [Jan.] 1", "payable [Dec.] 7"
learned(T, within, 0.166, 0.4) :- suffix(T, U), memberchk(U, ['.', k]).
% 377 of 1054 in training: "nine [months] ,", "the [morning] ."
learned(T, within, 0.358, 0.4) :- prefix(T, mo).
% 434 of 555 in training: "in [27.3]", "on [1]"
learned(T, within, 0.782, 0.2) :- flag(T, all_digits_or_dots), prev(T, U), class(U, preposition).
% 10 of 17 in training: "[a] couple"
learned(T, within, 0.588, 1.4) :- next(T, U), word(U, couple).
% 85 of 85 in training: "Thursday , [Sept]", "Tuesday 2nd [April]"
learned(T, within, 1.0, 0.7) :- class(T, time_phrase), prev(T, U), prev(U, V), class(V, weekday).
% 284 of 363 in training: "last [month] in", "per [month] ."
learned(T, within, 0.782, 0.5) :- prefix(T, mon).
% 40 of 142 in training: "out after [500]", "out since [6]"
learned(T, within, 0.282, 0.9) :- prev(T, U), prev(U, V), word(V, out).
% 2016 of 2220 in training: "[3] at 6", "[year] 's third"
learned(T, within, 0.908, 0.1) :- class(T, time_phrase), next(T, U), next(U, V),
    class(V, time_phrase).
% 743 of 1230 in training: "dashed [Friday] .", "every [Thursday] evening"
learned(T, within, 0.604, 0.3) :- suffix(T, U), memberchk(U, [day, een]).
% 14 of 73 in training: "back to [the]"
learned(T, within, 0.192, 0.7) :- prev(T, U), class(U, amount_rest), prev(U, V), class(V, offset),
    \+ class(T, time_word).
% 275 of 285 in training: "Black [Friday] rose", "announcement [Friday] of"
learned(T, within, 0.965, 0.7) :- suffix(T, U), memberchk(U, [iday, rday]).
% 384 of 494 in training: "[13.8] billion years", "[14] return date"
learned(T, within, 0.777, 0.2) :- class(T, time_phrase), flag(T, has_digit), next(T, U),
    shape(U, x), next(U, V), class(V, usually_lower_case).
% 20 of 49 in training: "after [500]"
learned(T, within, 0.408, 0.4) :- suffix(T, '0'), prev(T, U), class(U, preposition),
    \+ class(T, time_phrase).
% 20 of 643 in training: "from [1790] to"
learned(T, within, 0.031, 0.6) :- prefix(T, U), memberchk(U, ['17', ex]).
% 7 of 48 in training: "[6:15] tomorrow"
learned(T, within, 0.146, 0.8) :- next(T, U), suffix(U, row).
% 23 of 41 in training: "1989 [period] also", "ago [period] ."
learned(T, within, 0.561, 0.5) :- class(T, time_related), prefix(T, pe).
% 143 of 427 in training: "year [ago] and", "years [ago] ."
learned(T, within, 0.335, 0.8) :- prefix(T, ag).
% 210 of 251 in training: "by [midday] .", "the [morning] ."
learned(T, within, 0.837, 0.2) :- class(T, day_part).
% 156 of 181 in training: "and [1997] _", "the [nine] months"
learned(T, within, 0.862, 0.5) :- prefix(T, U), memberchk(U, ['199', nin]).
% 47 of 54 in training: "[corresponding] period", "[this] weekend"
learned(T, within, 0.87, 0.5) :- next(T, U), word(U, V), memberchk(V, [period, weekend]).
% 27 of 608 in training: "[72] hours from", "[this] year from"
learned(T, within, 0.044, 0.8) :- next(T, U), next(U, V), word(V, from).
% 39 of 526 in training: "[months] ago it", "[now] thinks it"
learned(T, within, 0.074, 0.6) :- next(T, U), next(U, V), word(V, it).
% 152 of 194 in training: "[ago] quarter", "[third] quarter"
learned(T, within, 0.784, 0.3) :- next(T, U), word(U, quarter).
% 602 of 778 in training: "[1956] , with", "[44] BC by"
learned(T, within, 0.774, 0.1) :- class(T, time_phrase), flag(T, has_digit), next(T, U),
    next(U, V), class(V, usually_lower_case).
% 56 of 142 in training: "over the [next]", "over three [years]"
learned(T, within, 0.394, 0.7) :- prev(T, U), prev(U, V), word(V, over).
% 1477 of 7555 in training: "For the [quarter]", "in 432 [BCE]"
learned(T, within, 0.195, 0.1) :- prev(T, U), prev(U, V), class(V, preposition).
% 156 of 4242 in training: "given within [fourteen] (", "little during [the] 300s"
learned(T, within, 0.037, 0.1) :- prev(T, U), class(U, preposition), prev(U, V),
    class(V, usually_lower_case), \+ class(T, time_phrase_first),
    \+ (next(T, W), class(W, time_phrase)).
% 693 of 760 in training: "15 [seconds] .", "42 [years] ago"
learned(T, within, 0.912, 0.1) :- class(T, plural_unit).
% 909 of 1472 in training: "19.75 [yesterday] , down", "ago [quarter] , the"
learned(T, within, 0.618, 0.1) :- class(T, time_word), next(T, U), next(U, V), shape(V, x),
    \+ (prev(T, W), class(W, time_phrase_first)), \+ class(U, modifier).
% 26 of 26 in training: "for [Q4] 2023"
learned(T, within, 1.0, 0.7) :- class(T, fiscal_period).
% 63 of 97 in training: "June [14] .", "of [recent] years"
learned(T, within, 0.649, 0.3) :- word(T, U), memberchk(U, ['14', recent]).
% 59 of 73 in training: "12 [May] ,", "last [May] to"
learned(T, within, 0.808, 0.7) :- form(T, U), memberchk(U, ['Last', 'May']).
% 17 of 121 in training: "that over [the] past", "the other [day] just"
learned(T, within, 0.14, 0.4) :- prev(T, U), prev(U, V), class(V, determiner), next(T, W),
    suffix(W, st).
% 127 of 159 in training: "[BC] by a", "[ago] in a"
learned(T, within, 0.799, 0.2) :- class(T, time_phrase), next(T, U), next(U, V), word(V, a).
% 4 of 8 in training: "ca. [3100]"
learned(T, within, 0.5, 0.5) :- prev(T, U), shape(U, 'x.').
% 292 of 301 in training: "[Nov.] 25 while", "[roughly] 12,000 years"
learned(T, within, 0.97, 0.2) :- class(T, time_phrase), next(T, U), flag(U, has_digit),
    next(U, V), class(V, usually_lower_case).
% 87 of 544 in training: "Thursday , [Sept]", "Tuesday 2nd [April]"
learned(T, within, 0.16, 0.4) :- prev(T, U), prev(U, V), class(V, weekday).
% 185 of 536 in training: "[fiscal] first", "[the] first"
learned(T, within, 0.345, 0.1) :- next(T, U), class(U, ordinal).
% 524 of 1593 in training: "from 27 [BC] to 14", "in the [third] quarter of"
learned(T, within, 0.329, 0.1) :- prev(T, U), prev(U, V), class(V, preposition), next(T, W),
    next(W, X), class(X, time_related).
% 51 of 218 in training: "for four [to]", "on 12 [-]"
learned(T, within, 0.234, 0.1) :- prev(T, U), class(U, numeral), prev(U, V),
    class(V, preposition), \+ class(T, time_word).
% 8 of 8 in training: ", [1996] .", "the [1996] Olympic"
learned(T, within, 1.0, 0.5) :- letterless(T, '1996').
% 564 of 572 in training: "customers [Monday] about", "on [Monday] night"
learned(T, within, 0.986, 0.2) :- class(T, weekday), suffix(T, day).
% 31 of 101 in training: "Aug. [12] ,"
learned(T, within, 0.307, 0.2) :- letterless(T, '12'), \+ class(T, time_phrase_last).
% 53 of 114 in training: "after 500 [ms]", "after eight [months]"
learned(T, within, 0.465, 0.1) :- prev(T, U), class(U, amount_rest), prev(U, V), class(V, offset).
% 637 of 695 in training: "[9] .", "[couple] of"
learned(T, within, 0.917, 0.1) :- class(T, amount), class(T, time_phrase),
    \+ (next(T, U), class(U, time_phrase_last)).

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

transition(outside, outside, 2.7).
transition(outside, begin('DATE'), 0.5).
transition(outside, single('DATE'), -1.5).
transition(outside, begin('DURATION'), 0.1).
transition(outside, single('DURATION'), -2.6).
transition(outside, begin('SET'), -0.4).
transition(outside, single('SET'), -2.8).
transition(outside, begin('TIME'), 0.4).
transition(outside, single('TIME'), -2.6).
transition(outside, edge, 1.7).
transition(begin('DATE'), inside('DATE'), -1.1).
transition(begin('DATE'), last('DATE'), -3.0).
transition(inside('DATE'), inside('DATE'), 1.1).
transition(inside('DATE'), last('DATE'), -1.1).
transition(last('DATE'), outside, 0.5).
transition(last('DATE'), begin('DATE'), -1.0).
transition(last('DATE'), single('DATE'), -3.3).
transition(last('DATE'), begin('DURATION'), -1.4).
transition(last('DATE'), single('DURATION'), -1.1).
transition(last('DATE'), begin('SET'), -0.3).
transition(last('DATE'), single('SET'), -0.7).
transition(last('DATE'), begin('TIME'), -1.7).
transition(last('DATE'), single('TIME'), -2.4).
transition(last('DATE'), edge, 0.3).
transition(single('DATE'), outside, -1.8).
transition(single('DATE'), begin('DATE'), -3.2).
transition(single('DATE'), single('DATE'), -4.0).
transition(single('DATE'), begin('DURATION'), -1.2).
transition(single('DATE'), single('DURATION'), -2.7).
transition(single('DATE'), begin('SET'), -1.7).
transition(single('DATE'), single('SET'), -2.5).
transition(single('DATE'), begin('TIME'), -1.8).
transition(single('DATE'), single('TIME'), -2.5).
transition(single('DATE'), edge, -1.0).
transition(begin('DURATION'), inside('DURATION'), -0.8).
transition(begin('DURATION'), last('DURATION'), -2.9).
transition(inside('DURATION'), inside('DURATION'), 1.6).
transition(inside('DURATION'), last('DURATION'), -0.8).
transition(last('DURATION'), outside, 0.0).
transition(last('DURATION'), begin('DATE'), -1.2).
transition(last('DURATION'), single('DATE'), -2.1).
transition(last('DURATION'), begin('DURATION'), -1.3).
transition(last('DURATION'), single('DURATION'), -0.9).
transition(last('DURATION'), begin('SET'), 1.5).
transition(last('DURATION'), single('SET'), -0.9).
transition(last('DURATION'), begin('TIME'), -0.4).
transition(last('DURATION'), single('TIME'), -1.5).
transition(last('DURATION'), edge, -0.7).
transition(single('DURATION'), outside, -3.3).
transition(single('DURATION'), begin('DATE'), -1.5).
transition(single('DURATION'), single('DATE'), -2.5).
transition(single('DURATION'), begin('DURATION'), -1.4).
transition(single('DURATION'), single('DURATION'), -1.7).
transition(single('DURATION'), begin('SET'), -0.5).
transition(single('DURATION'), single('SET'), -1.4).
transition(single('DURATION'), begin('TIME'), -0.7).
transition(single('DURATION'), single('TIME'), -1.8).
transition(single('DURATION'), edge, -1.0).
transition(begin('SET'), inside('SET'), -0.8).
transition(begin('SET'), last('SET'), -2.4).
transition(inside('SET'), inside('SET'), 1.8).
transition(inside('SET'), last('SET'), -0.8).
transition(last('SET'), outside, -0.2).
transition(last('SET'), begin('DATE'), 0.3).
transition(last('SET'), single('DATE'), -1.1).
transition(last('SET'), begin('DURATION'), -0.3).
transition(last('SET'), single('DURATION'), -0.7).
transition(last('SET'), begin('SET'), -0.1).
transition(last('SET'), single('SET'), -0.7).
transition(last('SET'), begin('TIME'), -0.2).
transition(last('SET'), single('TIME'), -1.0).
transition(last('SET'), edge, -2.8).
transition(single('SET'), outside, -3.0).
transition(single('SET'), begin('DATE'), -1.5).
transition(single('SET'), single('DATE'), -2.4).
transition(single('SET'), begin('DURATION'), -1.4).
transition(single('SET'), single('DURATION'), -1.4).
transition(single('SET'), begin('SET'), -1.8).
transition(single('SET'), single('SET'), -2.1).
transition(single('SET'), begin('TIME'), -1.0).
transition(single('SET'), single('TIME'), -1.0).
transition(single('SET'), edge, -2.3).
transition(begin('TIME'), inside('TIME'), -0.8).
transition(begin('TIME'), last('TIME'), -2.4).
transition(inside('TIME'), inside('TIME'), 2.2).
transition(inside('TIME'), last('TIME'), -0.8).
transition(last('TIME'), outside, -0.6).
transition(last('TIME'), begin('DATE'), -1.9).
transition(last('TIME'), single('DATE'), -1.7).
transition(last('TIME'), begin('DURATION'), -1.2).
transition(last('TIME'), single('DURATION'), -1.0).
transition(last('TIME'), begin('SET'), -0.6).
transition(last('TIME'), single('SET'), -0.9).
transition(last('TIME'), begin('TIME'), -0.5).
transition(last('TIME'), single('TIME'), -1.9).
transition(last('TIME'), edge, 1.0).
transition(single('TIME'), outside, -2.8).
transition(single('TIME'), begin('DATE'), -2.2).
transition(single('TIME'), single('DATE'), -2.5).
transition(single('TIME'), begin('DURATION'), -1.4).
transition(single('TIME'), single('DURATION'), -2.2).
transition(single('TIME'), begin('SET'), -0.9).
transition(single('TIME'), single('SET'), -2.0).
transition(single('TIME'), begin('TIME'), -2.1).
transition(single('TIME'), single('TIME'), -2.9).
transition(single('TIME'), edge, -1.6).
transition(edge, outside, 2.2).
transition(edge, begin('DATE'), 0.4).
transition(edge, single('DATE'), -2.1).
transition(edge, begin('DURATION'), -0.2).
transition(edge, single('DURATION'), -0.8).
transition(edge, begin('SET'), -1.3).
transition(edge, single('SET'), -2.4).
transition(edge, begin('TIME'), -1.1).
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
word_class(usually_lower_case, [a, abandoned, abbey, ability, able, aboard, abolished, abortion,
    abortions, about, above, abrasives, abroad, abruptly, absolutely, abuse, academy, accept,
    acceptable, acceptance, acceptances, accepted, accepting, accepts, access, accession,
    accessories, accident, accommodate, accompanied, accomplices, accord, according, account,
    accounted, accounting, accounts, accusations, accused, achieve, achieved, acknowledged,
    acquire, acquired, acquiring, acquisition, acquisitions, acre, acres, across, action, actions,
    active, activist, activities, activity, actor, acts, actual, actually, add, added, adding,
    addition, additional, address, addresses, adds, adequately, adjourned, adjust, adjusted,
    adjustments, administration, administrative, admission, admit, admitted, adopted, adult,
    adults, advance, advanced, advances, advantage, adventure, adverse, advertised, advertisement,
    advertisements, advertising, adviser, advisers, affair, affect, affected, affiliate, affluent,
    afford, afraid, aft, after, aftermath, afternoon, afterwards, again, against, age, aged,
    agency, agent, agents, aggression, aggressive, ago, agree, agreed, agreeing, agreement,
    agreements, agrees, ah, ahead, aid, aided, aides, aim, aimed, aiming, aims, air, aircraft,
    airing, airline, airport, aisle, alarm, alarmed, album, alcohol, aliases, alive, all,
    allegations, alleged, allegedly, alleging, alliance, alliances, allied, allies, allow,
    allowed, allows, ally, almost, aloft, alone, along, alongside, already, also, alternate,
    alternative, alternatives, although, always, am, amassed, ambassador, ambassadors, ambitious,
    amended, ami, amicable, amid, among, amongst, amount, amounted, amounts, amp, an, analyst,
    analysts, analyzed, and, anew, angered, angle, angry, ankle, annexed, anniversary, announce,
    announced, announcement, announcing, annual, annually, anonymity, another, answer, answering,
    anti, antiabortion, anticipated, anticipation, antitrust, anxious, any, anyone, anything,
    anywhere, apart, apartment, aperture, apiece, apologised, app, apparent, apparently, appeal,
    appealed, appeals, appear, appearance, appeared, appears, appellate, applauded, application,
    applications, applied, applies, apply, appointed, appointment, apprentice, approach,
    approached, approaches, approaching, appropriate, appropriately, approval, approve, approved,
    approximately, appt, arap, arbitrage, arbitrarily, archive, are, area, areas, arena, argue,
    argued, arguing, argument, arguments, armed, armies, armistice, armored, arms, army, around,
    arrangements, arrest, arrested, arrests, arrival, arrive, arrived, arrives, arriving, art,
    article, articles, as, ascent, aside, ask, asked, asking, asleep, assailed, assassin,
    assassinated, assassination, assault, assemble, asserted, asset, assets, assigned, assist,
    assistance, assistant, assisted, assisting, assume, assumed, assuming, assumption, assurance,
    assurances, assured, astronaut, astronauts, asylum, at, ate, atlas, atm, atrocious, attached,
    attachment, attack, attacked, attacking, attacks, attempt, attempted, attempts, attend,
    attended, attention, attic, attorneys, attracted, attributed, attrition, auction, audio,
    audit, auditorium, auditors, aunt, authorities, authority, authorize, authorized, auto,
    automatically, automotive, autumn, available, average, averages, avert, avian, avoid,
    awaiting, awaits, award, awarded, aware, away, baby, back, backed, backing, backlog, backyard,
    bad, badge, badly, bags, bakery, balance, balcony, ballot, ban, band, bank, bankers, banking,
    bankrupt, bankruptcy, banks, banned, bar, bare, barely, bargaining, barn, barrel, barricade,
    barriers, bars, based, basement, bases, basic, basin, basis, batch, batteries, battery,
    battle, bday, be, beach, beaches, beans, bearing, beauty, became, because, become, becomes,
    becoming, bed, bedrooms, been, beer, beetles, before, began, begin, beginning, begins, begun,
    behalf, behind, being, belief, believe, believed, believes, belonged, belongs, below,
    benchmark, benefit, benefited, benefits, beside, best, beta, better, betting, between, beyond,
    bicycles, bid, bidder, bidders, bidding, bids, big, biggest, billed, billing, billion, bio,
    bioresearch, birth, birthday, bit, bits, bitter, biweekly, black, blackout, blame, blamed,
    blanket, blast, blasts, blaze, blender, blessed, blew, bloc, block, blockade, blocked,
    blocking, blood, bloodshed, bloody, blow, blowing, blue, board, boards, boat, boating, body,
    bogus, boil, boiler, bolstered, bomb, bombed, bombers, bombing, bombings, bombs, bond, bonds,
    bone, book, booked, books, boom, boost, boosted, boosting, boosts, border, borders, born,
    borrow, borrowed, both, bottom, bought, bounced, bound, box, boxes, boy, boys, bran, branch,
    branches, brands, breach, bread, break, breakdown, breakthrough, breakup, bridge, brief,
    briefly, bring, bringing, brings, broad, broadcast, broke, broken, brokerage, brood, brother,
    brought, brunch, bucks, budget, buds, bug, bugs, build, building, buildings, buildup, built,
    bullet, bullets, buoyant, burdens, bureau, burials, buried, burned, burnt, burst, bus, buses,
    busiest, business, businesses, busy, but, butter, buy, buyer, buyers, buying, by, ca, cabin,
    cache, café, cake, calculate, calculated, calculating, calculations, calendar, call, called,
    calling, calls, calm, came, camera, camp, campaign, campaigns, camping, camps, can, canal,
    cancel, canceled, cancellation, cancelled, candidacy, candidate, candidates, candle, candy,
    cannot, cans, cant, canvas, capability, capable, capacity, capital, capitalization,
    capitalized, capitalizing, capitals, capitulated, capsized, captain, capture, captured, car,
    card, cards, care, career, carefully, cargo, carmaker, carol, carpet, carried, carrier,
    carriers, carries, carry, carrying, cars, cartoons, case, cases, cash, castle, casualty, cat,
    catalogue, catastrophe, catches, categorically, caught, cause, caused, caution, cautious,
    caves, cc, ceasefire, ceded, celebrates, celebrations, cellular, cement, census, center,
    centers, central, centre, cents, centuries, century, cereal, ceremony, certain, certificate,
    certificates, chain, chaired, chairman, chairs, challenge, challenges, champion, chance,
    chances, change, changed, changes, changing, chanted, chanting, chaotic, chapel, chapter,
    chapters, charge, charged, charges, charity, chart, charter, charts, chased, chassis, chat,
    chatting, check, checked, checking, cheered, cheese, chemical, chemicals, chest, chief, child,
    children, chilling, chip, chipmaker, chips, chocolate, choice, choices, choir, choose, chosen,
    church, circa, circle, circles, circumstances, cited, cities, citing, citizen, citizens,
    citizenship, city, civil, civilians, claim, claimed, claiming, claims, clash, clashed,
    classmates, cleaned, cleanly, clear, clearance, cleared, clearest, clearing, clearly, clears,
    clerk, client, clients, cliff, climate, climb, climbed, clinging, clinic, clinics, clobbered,
    clock, close, closed, closely, closer, closes, closing, clothes, club, cm, co, coach, coaches,
    coal, coalition, coast, coat, code, codified, coerced, coffee, coffins, coin, coins, cold,
    collapse, collapsed, collected, collection, collective, college, colony, combine, combined,
    come, comes, comet, coming, commander, commanders, commemorations, comment, commenting,
    comments, commerce, commercial, commit, commitment, committed, committee, committing, common,
    communism, communist, communities, community, commuters, companies, company, comparable,
    compared, comparison, compete, competing, competition, competitive, competitor, competitors,
    complained, complaints, complete, completed, completes, completion, compliance, component,
    components, composed, composite, compounded, computer, computers, computing, concentrate,
    concept, concern, concerned, concerning, concerns, concert, conclude, concluded, conclusion,
    conclusions, concrete, condemned, condemns, condition, conditional, conditions, condolences,
    conduct, conducted, conference, confidence, confident, confirm, confirmation, confirmed,
    conflict, confrontation, conglomerate, congressional, connection, connections, conquest,
    consent, consider, considered, considering, considers, consolidate, consolidating,
    consolidation, constitution, constitutional, construction, consultant, consultants,
    consulting, consumer, contact, contained, contains, continent, contingent, continue,
    continued, continues, continuing, contract, contractor, contracts, contrast, contributed,
    control, controlled, controller, controllers, controlling, controls, controversial, convened,
    convention, conventionally, conversations, conversion, converted, convertible, convicted,
    conviction, convictions, convince, cook, cooked, cooled, cooperate, cooperation, coordinates,
    copier, copies, copy, core, corner, corporate, correction, correctly, cosmetic, cost, costly,
    costs, costumes, cough, could, counted, counter, counterpart, countersigned, counties,
    countries, country, counts, county, coup, couple, coupled, coupon, courage, courageous,
    course, court, courthouse, courts, cousin, cousins, cover, covered, covering, covers,
    coworker, crack, craft, crash, crashed, crater, craze, cream, create, created, creating,
    creation, credibility, credit, creditors, crew, crime, crimes, criminal, criminals, crisis,
    criteria, critical, criticism, criticized, critics, cross, crossed, crossing, crouch, crowd,
    crowded, crowned, crucial, crude, crushed, cry, crying, cubs, cuckoo, cult, cultural, culture,
    cultures, cup, cure, curious, currencies, currency, current, currently, custody, custom,
    customary, customer, customers, customs, cut, cuts, cutting, da, daily, dam, damage, damaged,
    damages, dangerous, dark, date, dated, dates, daughter, dawn, day, daybreak, days, de, dead,
    deadline, deadly, deal, dealer, deals, death, deaths, debate, debated, debentures, debt,
    decade, decades, decide, decided, decides, deciding, deciphered, decision, decisions, deck,
    declaration, declared, declaring, decline, declined, declines, declining, deep, deeper,
    deeply, defeat, defend, defendant, defendants, defense, defined, definitely, degree, degrees,
    delay, delayed, delaying, delays, delegates, delegation, deliver, delivered, delivery, demand,
    demanded, demanding, demarcation, demise, demo, democracies, democracy, demolished,
    demonstrate, demonstrating, demonstration, demonstrations, demonstrators, denied, denies,
    denounced, deny, departing, departments, departs, departure, depending, deployment, deported,
    deposits, depot, depressed, deputy, derives, described, design, designed, designs, desire,
    desk, desperate, despite, dessert, destined, destiny, destroy, destroyed, destruction, detail,
    details, detective, determination, determine, develop, developed, developing, development,
    developments, devout, dialled, dictator, did, die, died, dies, differences, different,
    difficult, diluted, dilution, dimmed, dinner, dinosaurs, diplomacy, diplomat, diplomatic,
    diplomats, direct, direction, directions, directly, director, directors, dis, disappointed,
    disappointing, disappointment, disaster, disasters, disclose, disclosed, disclosure,
    discontinued, discount, discounting, discounts, discovered, discovery, discuss, discussed,
    discussions, dishwasher, disk, disks, dismiss, dismissed, dispatched, dispense, displaces,
    display, disposal, dispose, dispute, disputes, dissident, dissolved, distance, distant,
    distort, distraught, distributed, distributes, distribution, district, districts, ditch,
    diverted, divestiture, divided, dividend, dividends, division, divisions, divorced, divulge,
    dizzy, dj, dlrs, dms, do, doctor, doctors, document, documents, does, doing, dollar, dollars,
    domain, domesticated, dominant, dominated, done, donor, dont, door, doors, dose, doses,
    double, doubled, doubling, doubt, dough, down, downgrade, downplayed, downs, downtown,
    downturn, downward, dozen, dozens, draft, drafted, dragged, drags, drain, drains, dramatic,
    dramatically, draw, drawings, drawn, draws, dreaming, dredging, dress, drill, drive, driver,
    driving, drop, dropped, dropping, drowned, drug, drugs, dry, drying, duchy, due, dug,
    dumplings, during, dusk, dust, duties, duty, dwindled, dynasty, each, eager, earlier,
    earliest, early, earn, earned, earning, earnings, earns, earthquake, ease, eased, easier,
    echoed, economic, economies, economists, economy, edge, edged, edition, editor, editorial,
    edits, education, effect, effective, effectively, effectiveness, effects, efficient, effort,
    efforts, egg, eggs, eight, eighteen, eighteenth, eighth, either, elaborate, elected, election,
    electricity, electronic, element, eleven, eligible, eliminate, eliminated, elliptical, else,
    elsewhere, email, embargo, embassies, embassy, embrace, embraced, emerge, emerged, emergency,
    emigration, emotional, emperor, emphasized, employed, employee, employees, employment, empty,
    en, enable, enclose, encounter, end, ended, ending, ends, enemies, energy, enforce,
    enforcement, engaged, engine, engineer, engineering, enhance, enhanced, enlarged, enlargement,
    enormous, enough, enrollment, ensure, enter, entered, enterprises, enthusiastic, entire,
    entitle, entitled, entitles, entity, entourage, entries, entry, envoys, ep, episode, episodes,
    equal, equalised, equipment, equipped, equity, equivalent, era, erosion, error, erupted,
    eruption, erupts, es, escort, especially, essential, essentially, establish, established,
    establishing, establishment, estate, estimate, estimated, estimates, ethnic, euros,
    evacuation, evaluate, evaluating, even, evening, evenings, event, events, eventual,
    eventually, ever, every, everybody, everyone, everything, evidence, evil, exacerbated,
    exactly, example, exceed, excellent, except, excess, excessive, exclaimed, excuse, executive,
    executives, exercise, exercised, exhibition, exhorted, exile, exiles, existing, exists, exit,
    exodus, exotic, expand, expanded, expansion, expect, expectations, expected, expects,
    expelled, expense, expenses, expensive, experience, experiencing, expert, experts, expire,
    expired, expires, explain, explaining, exploded, exploration, explore, explosion, explosions,
    export, exports, express, expressed, expressing, extend, extended, extending, extension,
    extent, extra, extradition, extraordinary, extreme, extremely, extremists, extrusion, eyes,
    eyesight, f, face, faced, faces, facilities, facility, facing, facsimile, fact, faction,
    factor, factories, factors, factory, facts, fail, failed, fails, failure, fair, fairly, fall,
    fallen, falling, falls, false, familiar, families, family, famous, fan, far, farmed, farmers,
    fashion, fast, faster, fatal, fate, fated, father, fathers, fault, faulty, fav, favor,
    favorite, favourite, fear, fearing, fears, feature, federal, fee, feed, feeds, feel, feeling,
    feelings, feels, fees, feet, fell, fellow, felt, female, fence, fend, fens, ferry, festival,
    fever, few, fewer, fibers, fictional, field, fields, fifteen, fifties, fifty, fight, fighters,
    fighting, figs, figure, figures, file, filed, filing, fill, fills, final, finale, finally,
    finals, finance, financed, financial, financier, financing, find, finding, finds, fine, fined,
    finish, finished, finishes, finishing, fire, fired, firing, firm, firms, first, fiscal,
    fishermen, fit, five, fixed, fixes, fl, flag, flags, flagship, flanked, flashes, flat, flawed,
    flaws, fled, flee, fleeing, flew, flies, flight, flights, flimsy, flip, floating, flock,
    flood, flooded, floods, floor, flop, flow, flowers, flown, fly, flying, focus, follow,
    followed, followers, following, follows, food, foot, footage, for, force, forced, forces,
    forcibly, forecast, forecasts, foreign, foreigners, foreseeable, forest, forests, forever,
    forfeiture, forget, forgot, form, formal, formally, format, formed, former, forms, formula,
    fortnight, fortnightly, fortune, forty, forward, fought, foul, found, founded, founder,
    founding, four, fourteen, fourth, fr, fragmented, framework, francs, frankly, fraud, free,
    freedom, freeze, freezes, frens, frequently, frescoes, fresh, fridge, friend, friendly,
    friends, fries, from, front, frontier, frozen, fruit, fruitless, frustrating, fuel, fueled,
    fugitive, fugitives, fulfill, full, fully, fumes, fun, functions, fund, fundamental, funded,
    funding, funds, funeral, furniture, further, future, futures, fyi, g, gain, gained, gains,
    galaxy, game, gap, garage, garbage, garden, garrison, garrisoned, gas, gasoline, gate, gates,
    gather, gathered, gathering, gathers, gave, gear, geese, gender, generates, generation,
    generations, genocide, genus, get, gets, getting, geyser, giant, gift, gig, girls, give,
    given, gives, giving, glacier, glaciers, glad, glare, glass, global, globe, glue, go, goal,
    goals, goats, goes, going, golden, gone, gonna, good, goods, goodwill, got, gotta, gotten,
    government, governments, governor, grab, grade, graduates, graf, grains, grammatical, grams,
    grandfather, grandma, grandmother, grandmothers, grandparents, grant, granted, grass, grave,
    gravel, graves, great, greater, greatest, greatly, grew, grey, grocery, ground, group, groups,
    grow, growing, grown, growth, guarantee, guarantees, guardian, guards, guerrilla, guerrillas,
    guests, guided, guidelines, guilders, guilty, guitar, gun, gunned, gunshot, guy, gym,
    gynecologist, habitat, had, hailed, hair, half, hall, halt, halved, hampered, hand, handed,
    handle, handled, handling, handover, hands, hang, hangar, happened, happening, happens, happy,
    harassing, harassment, harbour, hard, harder, hardware, harm, has, hatch, hate, hats, have,
    havent, having, hazardous, he, head, headed, header, heading, headline, headlining,
    headquarters, heads, heal, health, healthy, hear, heard, hearing, heart, heartened, heat,
    heater, heatwave, heavily, heavy, heck, hectares, height, heightened, held, hello, help,
    helped, helping, helps, her, here, heres, hero, hers, herself, hid, hiding, high, higher,
    highest, highly, highway, hike, hillside, him, himself, hint, hip, hired, hiring, his,
    historic, historically, history, hit, hold, holder, holders, holding, holds, holiday, holy,
    home, homeland, homes, hometown, homicide, honor, hope, hoped, hopes, hoping, horse,
    horseshoe, hospital, host, hostages, hostile, hostilities, hosts, hotels, hottest, hour,
    hourly, hours, house, housed, households, houses, housing, how, however, hr, hrs, huge, human,
    humans, humiliating, hundred, hundreds, hungry, hunt, hurt, hurting, hut, ice, icon, idea,
    ideal, identified, identify, ideologies, if, ignore, ill, illegal, illegally, illness, im,
    images, immediate, immediately, imminent, immunity, impact, impede, implementation,
    implementing, implication, implications, importance, important, imports, imposed, imprisoned,
    improperly, improve, improved, improvement, in, inactivity, inadequate, inch, inched,
    incidents, include, included, includes, including, income, increase, increased, increases,
    increasing, increasingly, incurred, indeed, indefinitely, independent, index, indicate,
    indicated, indicating, indication, indicted, indictment, individual, individuals, industrial,
    industry, industrywide, inevitable, inflation, influence, influences, information, informed,
    infrastructure, ingredients, inhabitants, initial, initially, initiative, initiatives,
    injunction, injured, injury, inner, innnn, innocent, inquiry, insane, inside, insist,
    insisted, insists, inspected, inspection, inspections, inspectors, installer, installing,
    instantly, instead, instituted, institutional, institutions, insurance, insurer, integration,
    intelligence, intend, intended, intends, intense, intensive, intent, intention, intentions,
    interdiction, interest, interests, interim, internal, international, interpreter, interrupted,
    intersections, interview, interviewed, interviews, into, intranet, introduce, introduced,
    introduction, invaded, invalids, invasion, invasions, inventories, inventory, investigate,
    investigated, investigating, investigation, investigator, investigators, investing,
    investment, investments, investor, investors, invincible, invite, invited, invoice, involve,
    involved, involvement, irritation, is, island, isotope, issuance, issue, issued, issues,
    issuing, istg, it, item, items, its, itself, jacket, jet, jeweler, jewelry, ji, job, jobs,
    jogger, join, joined, joining, joint, jointly, joke, journalist, journey, joy, judge, judges,
    judgment, judicial, jukebox, jumped, junk, jurisdiction, jury, just, justified, justify, keep,
    keeping, keeps, kept, kettle, key, keys, kg, kick, kickoff, kidnapped, kidnappers, kidnapping,
    kids, kill, killed, killer, killing, killings, kilograms, kilometers, kilometres, kin, kind,
    kindergarten, kindly, king, kingdom, kingdoms, kitchen, km, kms, knock, knocked, know, known,
    knows, lab, labour, lack, lackluster, lagged, laid, lake, lamb, lamps, land, landed, landfall,
    landing, landlord, lands, language, lapsed, large, largely, larger, largest, larvae, lash,
    last, lasted, lasts, late, lately, later, latest, launch, launched, launching, lava, law,
    lawmakers, laws, lawsuit, lawsuits, lawyer, lawyers, layoffs, lb, lbs, lead, leader, leaders,
    leadership, leading, leads, leaks, leans, leap, learn, learned, learning, lease, leases,
    least, leave, leaves, leaving, lecture, led, left, legal, legendary, legion, legislation,
    lenders, lending, length, lengthy, lens, less, lesser, lesson, let, letter, letters, level,
    levels, leveraged, liabilities, liar, library, license, lid, lies, life, lifestyle, lift,
    lifted, lifting, light, lighthouse, lighting, lightning, lights, like, likelihood, likely,
    limit, limits, line, lineage, lines, link, linked, linking, liquid, liquidation, liquidity,
    list, listed, listen, listening, listens, lists, lit, literally, litigation, little, live,
    lived, liver, lives, living, load, loan, loans, loaves, lobby, local, located, location,
    locations, locked, locker, logical, login, lol, long, longer, look, looked, looking, looks,
    loose, lose, losing, loss, losses, lost, lot, love, loved, low, lower, lowered, lowest,
    loyalists, luck, lunchtime, lure, luxury, m, machine, machines, made, mafia, magazine,
    magistrate, magnificent, magnitude, mail, maimed, main, mainframe, mainland, mainly, mainstay,
    maintain, maintained, maintains, maintenance, major, majority, make, maker, makers, makes,
    making, male, man, managed, management, manager, managers, managing, mandate, mandated,
    manhunt, manifest, manipulated, manufacturer, manufacturing, manuscript, manuscripts, many,
    map, mapped, maps, marathon, marched, margin, margins, marked, market, marketed, marketing,
    marketplace, markets, marking, markkaa, marks, married, massed, massive, masterminding, match,
    matching, material, materials, mathematician, matter, matters, mattress, maturity, maximize,
    may, mayor, me, meals, mean, meaning, means, meant, meanwhile, measure, measures, meat,
    mechanism, medal, media, mediate, meet, meeting, meets, megawatts, melting, member, members,
    membership, memorial, men, mentioned, merchant, merge, merger, message, messages, met, meter,
    metres, mg, microprocessor, microprocessors, mid, midday, midnight, midweek, might, migration,
    mile, miles, militant, military, milk, mill, millennia, millennium, million, millionaire,
    millions, min, mine, mini, minimal, minimum, mining, ministers, minor, minority, mins, minus,
    minute, minutes, mirrored, misquoted, miss, missed, missile, missiles, missing, mission,
    mistake, mixed, ml, mm, mobilizing, model, models, moderate, modern, modest, modestly, mom,
    moment, momentum, monarch, monarchist, money, monitor, monitoring, monitors, monks, month,
    monthly, months, moon, moor, moral, more, morning, mornings, mortgage, mos, mosque, most,
    mostly, mother, motion, move, moved, movement, movements, moves, movie, movies, moving, mph,
    ms, much, multi, multinational, municipality, murder, murdered, murderers, museum, music,
    must, mutual, my, mya, myself, name, named, names, nap, narrow, narrowing, nation, nations,
    nationwide, native, natural, nautical, naval, nave, near, nearby, nearly, necessary, need,
    needed, needs, negative, negotiated, negotiating, negotiations, neighborhood, neighboring,
    neighbors, neighbour, neither, nephew, nervous, nests, net, neutral, never, new, newest,
    newly, news, newsletter, newspaper, newspapers, newsprint, next, nickel, night, nightly,
    nights, nine, nineteen, nineteenth, ninety, nite, no, nocturnal, nodes, non, none, noodles,
    noon, noose, nor, normal, normally, north, nose, not, notch, note, noted, notes, nothing,
    notice, notified, novel, novelist, now, nowhere, nuclear, nullify, number, numbered, numbers,
    numerous, nun, nurse, nxt, oat, oats, object, objected, objections, objectives, objects,
    observatory, observers, obstetrician, obtain, obtained, obvious, occupation, occupied, occur,
    occurred, odds, of, off, offensive, offer, offered, offering, offerings, offers, office,
    officer, officers, offices, official, officially, officials, offs, offset, offshore, offsite,
    often, oil, old, older, oldest, on, once, one, ones, ongoing, onion, online, only, onto,
    onwards, oops, open, opened, opening, opens, opera, operated, operates, operating, operation,
    operations, operator, opinion, opinions, opponent, opponents, opportunities, opportunity,
    oppose, opposed, opposition, optimism, optimistic, option, optional, options, or, orbit,
    orbits, orchard, order, ordered, orders, ordinary, organ, organisations, organised, organist,
    organizations, organize, organized, organizing, organs, original, originally, other, others,
    otherwise, ought, our, ousted, out, outage, outcome, outer, outflow, outflows, outlet,
    outlook, outrage, outrageous, outside, outstanding, oven, ovens, over, overall, overcome,
    overdue, overhead, overnight, overseas, oversees, overtures, owed, own, owned, owner, owners,
    ownership, owning, owns, pace, pack, package, packaging, packed, packs, pact, page, pages,
    paid, pain, painfully, paint, painted, painter, paintings, pair, palaces, pallets, panel,
    panels, paper, papers, parade, parcel, parent, parental, parents, park, parks, parliament,
    parole, part, partial, partially, participant, participate, participating, particular,
    particularly, parties, partly, partner, parts, party, pass, passcode, passed, passenger,
    passengers, passes, passions, password, past, pasta, patent, paternal, paternity, path,
    patients, patrolling, pattern, pawn, pawns, pay, payable, paying, payment, payments, payout,
    payroll, peace, peacefully, peak, peaked, pear, pediatrician, penalty, pence, pencilled,
    pending, people, peoples, per, percent, percentage, perfect, perform, performance, performed,
    perhaps, period, periods, perished, permanently, permission, permit, permitted, perpetrators,
    persecution, persisted, person, personal, personnel, persuade, pertinent, pessimistic, pet,
    petition, pharmaceutical, pharmaceuticals, pharmacy, phase, phased, phone, phony, photo,
    photographs, physical, physician, piano, pick, picked, picture, pieces, pigment, pill, pillar,
    pilot, piloted, pilots, ping, pipe, pipeline, pitted, pizza, place, placed, placing, plague,
    plain, plaintiff, plan, plane, planes, planet, planned, planning, plans, plant, planted,
    plants, plastic, plates, platform, play, played, players, playing, playoffs, pleased,
    pleasure, pledged, plight, pls, plugin, plumber, plunge, plunged, plus, poem, poet, poetry,
    point, points, poison, police, policies, policy, political, politicians, politics, poll,
    polls, polystyrene, pond, pool, popular, population, porch, port, portfolio, portion,
    portrait, position, positioned, positions, positive, positively, possibility, possible,
    possibly, post, postcode, posted, poster, posters, postponed, potential, pottery, pound,
    pounds, power, powerful, powerless, pp, ppl, ppm, practice, practises, praised, pray, prayed,
    prayer, pre, predicted, predicting, predominantly, preferred, prefers, preliminary, premarket,
    premiere, premium, prepare, prepared, presave, presence, present, presented, presenting,
    preserved, preserves, presidency, president, presidential, presidents, pressure, pressured,
    pressures, pretax, pretty, prevent, prevented, previous, previously, price, priced, prices,
    pricing, primary, primates, principal, principle, principled, printed, printer, prior,
    priority, prison, prisoner, prisoners, private, privately, prize, pro, probable, probably,
    probe, problem, problems, procedures, proceed, proceedings, proceeds, process, processing,
    procurement, produce, produced, producers, produces, product, production, productive,
    products, professional, professor, profile, profit, profitability, profitable, profiting,
    profits, program, programme, programs, progress, prohibit, prohibited, project, projection,
    projections, prolonged, promise, promised, promising, promote, promotion, prompted, prompting,
    promptly, proof, proper, properties, property, proposal, proposals, proposed, prosecute,
    prosecutors, prospect, prospective, prospectus, prosperity, protect, protected, protecting,
    protection, protest, protester, protesters, protesting, protests, prove, proved, proves,
    provide, provided, provider, providers, provides, providing, province, provinces, provision,
    psychologists, pub, public, publicly, publish, published, publisher, publishers, publishes,
    publishing, pulled, pulse, pump, punishment, pupate, pupils, purchase, purchased, purchases,
    purports, purpose, purposes, pursue, pursuit, push, pushed, pushing, put, puts, putting, pvs,
    q, quad, quake, quality, quarantine, quarry, quarter, quarterly, quarters, quatrain, question,
    questioned, questioning, questions, queue, queued, quick, quickly, quiet, quilt, quit, quite,
    quiz, quoted, r, rabbi, race, racist, racketeering, radical, radio, rafter, rafters, raid,
    raided, rail, rain, rained, rains, raise, raised, raises, raising, rallied, rallies, rally,
    rallying, ran, rang, range, rapid, rapidly, rare, rate, rates, rather, ratification, ratified,
    rating, ratio, rational, raw, re, reach, reached, reaches, reaching, reaction, read, readers,
    readily, reading, ready, real, realistic, realize, realized, really, reap, reason, reasonable,
    reasonably, reasons, rebellion, rebuild, rebuilt, recalled, recapitalization, receive,
    received, receivers, receiving, recent, recently, reception, recipe, recognition, recognize,
    recognizes, recommending, reconciliation, reconvene, record, recorded, recording, records,
    recover, recovered, recruiting, recurring, recycling, red, rededicated, redeem, redemption,
    redemptions, reduce, reduced, reducing, reduction, reeling, refer, reference, referendum,
    referring, reflect, reflected, reflecting, reflects, reformed, refreshes, refugee, refunded,
    refused, regain, regarding, regardless, regards, regime, regiment, region, regional,
    registered, regular, regularly, regulations, regulator, regulators, regulatory, rehearing,
    rehearses, reigned, reinstated, rejected, rejection, rejoin, related, relations, relationship,
    relationships, relative, relatively, relatives, relax, release, released, relied, religious,
    religiously, relocation, reluctant, remain, remained, remaining, remains, remarks, remember,
    remembered, remodeling, remote, removal, remove, removed, renamed, renew, renewal, renewed,
    renews, renovated, reopen, reopened, reopens, repaint, repair, repaired, repairs, repatriate,
    repatriated, repatriation, repay, repayment, repealed, repeat, repeated, repeatedly, replace,
    replaced, replacement, replaces, replacing, replied, reply, report, reported, reportedly,
    reporters, reporting, reports, represent, representatives, represented, representing,
    represents, reputation, request, requested, requests, require, required, requirements,
    requires, requiring, rescue, rescued, rescuers, research, resend, reserve, reserves,
    residence, residents, resignation, resigned, resistance, resisting, resolution, resolutions,
    resolve, resolved, resort, resorts, resources, respectively, respects, respond, responded,
    response, responsibilities, responsibility, responsible, rest, restarted, restated, restore,
    restored, restrictees, restriction, restrictions, restructuring, result, resulted, resulting,
    results, resume, resumed, resumes, resuming, resurfaced, retail, retained, retaining, retaken,
    retire, retired, retirement, retreat, retreated, retried, retrieve, return, returned,
    returning, returns, reunion, reunite, reunited, revenue, revenues, reversal, review, reviewed,
    reviewing, reviews, revised, revisions, revisit, revive, revived, revoke, revolt,
    revolutionary, reward, rewards, rewatch, rhetoric, rice, rich, ridge, rifle, right, rightful,
    rights, rings, riot, rip, ripped, rise, risen, rises, rising, risk, risks, rival, rivals,
    river, rn, road, robbers, robust, rock, rocks, role, roles, rolled, rolling, rolls, roof,
    room, roommate, rooms, roost, rose, rough, roughly, round, rounded, route, routine, rover,
    row, rowing, rt, ruin, ruins, rule, ruled, rules, ruling, rumored, run, running, runs, runway,
    rural, rush, sabotage, sacked, sad, safari, safe, safely, safety, saga, said, salad, salary,
    sale, sales, salt, same, samples, sanctions, sand, sang, sank, sat, satellite, satisfied,
    sauce, save, saving, saw, say, saying, says, scale, scaled, scam, scan, scared, scarf,
    scattered, scene, schedule, scheduled, schedules, scheme, scholars, school, schools, science,
    scientists, scope, score, scored, scores, screen, script, scrubbed, sea, search, searched,
    searching, seaside, season, seat, seats, second, seconds, secret, secs, sector, sectors,
    secure, security, see, seedlings, seeing, seek, seeking, seem, seemed, seemingly, seems, seen,
    sees, segment, segments, seize, seized, seizing, seizure, selected, self, sell, seller,
    selling, sells, semi, semiconductor, seminar, semitism, senators, send, sending, senior,
    sense, senseless, sensitive, sensor, sent, sentence, sentenced, sentiment, separate,
    separated, separately, sequel, serial, serialised, series, serious, serve, served, server,
    serves, service, serviced, services, serving, session, set, setback, sets, setting, settle,
    settled, settlement, setup, seven, seventh, seventy, several, sex, shade, shake, shaking,
    shallow, shaped, share, shared, shareholder, shareholders, shares, sharp, sharper, sharply,
    shaves, she, shed, sheep, sheet, shelf, shells, shepherds, shields, shift, shifted, ship,
    shipbuilding, shipment, shipments, shipped, shipping, ships, shipyard, shirts, shock, shoe,
    shoes, shooting, shootings, shop, shores, short, shortly, shot, shots, should, show, showed,
    shown, showroom, shows, shut, shutdown, shuts, sickest, side, sides, siege, sight, sign,
    signal, signals, signed, significant, signing, signs, silent, silted, silver, similar, simple,
    simply, simultaneous, simultaneously, since, singer, singers, single, sings, sinister, sister,
    sisters, sit, site, sites, sitting, situation, six, sixty, size, sized, skidded, skill, sky,
    slain, slammed, slashing, slaying, slayings, sleep, sleeping, sleeps, slept, slides, slight,
    slightest, slightly, slim, slot, slow, slowdown, slower, slowing, slowly, slump, sm, small,
    smaller, smallest, smell, smelling, smh, smoke, smoking, smooth, snacks, sniper, snow, snowed,
    so, soared, social, society, socks, softening, softer, software, soil, solar, sold, soldiers,
    sole, solely, solid, solution, solutions, solve, solved, some, somehow, someone, something,
    sometime, sometimes, somewhat, somewhere, son, song, sonnet, sons, soon, sorrow, sorry,
    sought, source, sources, sourdough, southern, sovereignty, space, spare, speak, speaking,
    spec, special, specialists, specialty, species, specific, specifically, specify, specimen,
    speculated, speculation, speculators, speech, speeches, speed, spend, spending, spent, spies,
    spin, spinoff, spirits, spite, split, spoke, spoken, spokesman, spokesperson, spokeswoman,
    sponsor, sponsored, sport, spot, spotlight, spotted, sprained, spread, spring, sprint, square,
    squeeze, sry, stability, stabilize, stadium, staff, staffers, stage, staged, staging, stake,
    stakes, stalled, stance, stand, standard, standards, standing, standoff, stands, standstill,
    standup, stars, start, started, starting, starts, startup, state, statement, statements,
    station, stationed, stations, status, statute, staunchly, stay, stayed, staying, steadily,
    steel, steelmaker, steelmakers, steep, steered, stemmed, stems, step, stepfather, stepmother,
    stepped, steps, stereotypes, sterling, sticks, still, stir, stock, stocks, stone, stood, stop,
    stopped, storage, store, stores, storm, storms, story, strand, stranded, strands, strange,
    strategic, strategy, streamed, streaming, streets, strength, strengthen, strengthened,
    strengthening, strike, striker, strikes, striking, string, strong, strongly, struck,
    structure, struggle, strung, stuck, student, students, studied, studio, study, style, subject,
    subjected, submit, subordinated, subpoena, subpoenaed, subscribe, subscribers, subsequent,
    subsequently, subsidiaries, subsidiary, substantial, substantially, suburb, suburban, succeed,
    succeeded, succeeds, success, successful, successor, such, suffer, suffered, suffering, sugar,
    suggest, suggested, suggesting, suggestion, suit, suitor, suitors, summer, summit, sun,
    sundayfunday, sunny, sunrise, supercomputer, supervisors, supplement, supplier, supplies,
    supply, support, supported, supporter, supporters, supporting, supposed, supremacy, sure,
    surface, surge, surged, surprised, surprising, surprisingly, surrender, surrendered,
    surrounded, surrounding, survey, survival, survive, survived, survives, surviving, survivor,
    survivors, suspect, suspected, suspects, suspend, suspended, suspending, suspicion, swallows,
    swap, swear, sweeping, sweetened, swell, swelling, swift, swim, swimming, switch, symbol,
    symbolic, sympathy, symphony, synagogue, system, systems, table, tablets, tail, take, taken,
    takeover, takes, taking, talk, talking, talks, tall, tangible, tape, tapes, tar, target,
    targeted, targets, tariff, task, taught, tax, taxes, taxied, tbh, tbt, teacher, teachers,
    teaches, team, teams, tear, teaspoon, technical, technology, telecommunications, telephone,
    televised, television, tell, telling, tells, temp, temperature, temple, temporary, ten,
    tenant, tend, tender, tendered, tendering, tens, tent, tentative, tentatively, tenure, term,
    termed, terms, territory, terrorism, terrorist, terrorists, test, tested, testify, testimony,
    testing, tests, text, texted, textile, than, thank, that, thats, the, theatre, their, them,
    theme, themselves, then, theory, therapy, there, therefore, these, they, theyre, thick, thin,
    thing, things, think, thinks, third, thirds, thirty, this, tho, thoroughly, those, though,
    thought, thousand, thousands, threat, threatened, threatening, threats, three, thrift,
    thrifts, thriving, throne, through, throughout, thru, thrust, thurs, thus, thwart, ticket,
    tickets, tide, tied, ties, tight, tighten, tightening, til, time, timed, timer, times, tired,
    tix, tmr, tmrw, to, tobacco, today, together, told, toll, tomorrow, tomoz, tonight, tonite,
    tonne, too, took, tool, tools, top, topped, torch, tore, total, totaled, totaling,
    totalitarian, totally, touch, touched, tough, tour, toured, tourism, tournament, toward,
    towards, tower, town, towns, toy, toys, track, tracked, tracking, trade, traded, traders,
    trades, trading, tradition, traditional, traffic, tragedy, trail, trailer, train, training,
    trains, traitor, trams, transaction, transactions, transfer, transferred, transfers,
    transform, transition, transplant, transplants, transportation, transported, trapped, travel,
    traveled, travelers, traveling, travelled, traveller, travelling, treasurer, treated,
    treating, treatment, treaty, tree, trees, tremors, trend, trial, tribe, tribute, tried,
    triggered, trimmed, trip, tripled, troops, trophy, trouble, troubled, troubles, truce, truck,
    trucking, trucks, true, truth, try, trying, tube, tug, tumbled, tumblr, tunnel, turbine,
    turbulence, turn, turnaround, turned, turning, turnover, turns, twelfth, twelve, twenty,
    twice, twin, two, typed, types, typical, typos, tyres, u, ugh, uh, ultimate, ultimatum, um,
    umbrella, unaffiliated, unambiguously, unanimously, unauthorized, uncertainty, unchanged,
    uncle, unclear, uncles, unconstitutional, undeclared, under, undermine, undermining,
    understand, understands, underwriter, underwriters, unearthed, unemployment, unfair,
    unfinished, unfit, unidentified, uniforms, unions, unique, unit, units, universe, unknown,
    unless, unlike, unlikely, unmarried, unnecessary, unnoticed, unpaid, unpredictable,
    unprofitable, unreal, unrelated, unresolved, unsecured, unsolicited, unsolved, unspecified,
    unsuccessful, until, untrue, unused, unusual, unusually, unwed, unwelcome, unwilling, up,
    update, updated, upheld, upper, ups, ur, urge, urged, urging, use, used, useful, users, uses,
    using, usually, utility, vacation, vaccination, vaccine, valid, value, valued, values, van,
    vanish, variety, various, vary, vehicle, vehicles, vendor, venture, ventures, venue,
    verification, verse, version, very, vessels, vet, via, vibes, vice, victim, victims, victory,
    video, view, viewed, views, vigil, village, villages, violating, violations, violence,
    violent, viral, virtual, virtually, visa, visas, visibility, vision, visit, visited, visiting,
    visitors, visits, vital, voicemail, voiceover, volatile, volatility, volcano, volume, vote,
    voted, votes, voting, vowed, vowels, voyage, vulnerable, wages, wait, waited, waiter, waiting,
    wake, walk, walked, walls, waltz, wanna, want, wanted, wanton, wants, war, warned, warning,
    warnings, warplanes, warrant, warrants, warranty, wars, was, waste, watch, watched, watches,
    watching, watchman, water, waves, waving, way, ways, wbu, we, weak, weakness, wealth, weaned,
    weapon, weapons, wearing, weather, website, wedding, week, weekday, weekdays, weekend,
    weekends, weekly, weeks, weighing, weighs, weight, welcome, welcomed, welcoming, well, went,
    were, westward, whale, what, when, where, whereabouts, wherever, whether, which, while, who,
    whole, wholesale, wholesaler, whom, whose, why, wide, widely, widow, wife, wifi, wildfire,
    wildly, will, willing, willingness, win, window, wing, wings, winner, winter, wintered, wish,
    with, withdraw, withdrawal, withdrawals, withdrawn, within, without, witness, witnesses, wk,
    wkend, wknd, wks, wo, woke, woman, women, won, wonder, woo, wooded, wool, word, words, wore,
    work, worked, worker, workers, working, works, workshop, workstations, world, worldwide,
    worms, worried, worries, worry, worse, worst, worth, would, wound, wounded, wounding, wounds,
    wrapped, wrapping, wreath, wreck, write, writers, written, wrong, wrote, wtf, x, xx, yard,
    yards, yday, year, yearly, years, yen, yes, yesterday, yet, yield, you, young, younger,
    youngest, your, youth, yr, yrs, zero, zone]).

end_of_model.
