:- encoding(utf8).
:- style_check(-discontiguous).

% A rulechunk model of 4,759 weighted rules, learned from 116,243 tokens with 3,197 spans.
% Learned from TimeBank and AQUAINT as released for TempEval-3 (UzZaman et al. 2013),
% and from the model-labelled sentences in facts/timex and facts/sample/train.

rulechunk_format(1).
model_setting(learner, weighted).
model_setting(decoder, viterbi).
model_setting(tokenisation, fine).
model_setting(calibration, [0.274, -0.556]).

%% Rules for outside

% 79009 of 83026 in training: "First [of] America", "have [been] with"
learned(T, outside, 0.952, 0.38) :- class(T, usually_lower_case).
% 74611 of 78499 in training: "450 [stores] .", "like [this] will"
learned(T, outside, 0.95, 0.34) :- shape(T, U), memberchk(U, ['%', x]).
% 74452 of 77955 in training: "[at] least", "[based] specialty"
learned(T, outside, 0.955, 0.33) :- next(T, U), shape(U, x).
% 4942 of 6245 in training: "in the [next]", "the 20 [million]"
learned(T, outside, 0.791, 0.66) :- shape(T, x), prev(T, U), prev(U, V),
    class(V, usually_lower_case), behind(T, W), class(W, preposition).
% 71236 of 74332 in training: "[protect] the innocent", "[that] it maintain"
learned(T, outside, 0.958, 0.35) :- next(T, U), next(U, V), shape(V, W),
    memberchk(W, [')', x]).
% 73912 of 77559 in training: "Financial [parent] company", "consultant [who] is"
learned(T, outside, 0.953, 0.3) :- ahead(T, U), class(U, V), memberchk(V, [preposition,
    usually_lower_case]).
% 18847 of 20107 in training: "[a] number", "[many] as"
learned(T, outside, 0.937, 0.48) :- class(T, modifier), \+ (next(T, U), class(U, time_word)).
% 18599 of 19516 in training: "less [than] $", "words [of] Fidel"
learned(T, outside, 0.953, 0.56) :- class(T, modifier), \+ (prev(T, U), class(U, time_word)),
    \+ (next(T, V), class(V, time_word)).
% 18710 of 19162 in training: "an [end] to", "the [California] earthquake"
learned(T, outside, 0.976, 0.85) :- prev(T, U), class(U, modifier), \+ class(T, time_word),
    \+ (next(T, V), class(V, time_word)).
% 71811 of 74917 in training: "[,] Murray said", "[cents] a share"
learned(T, outside, 0.959, 0.33) :- next(T, U), next(U, V), class(V, W),
    memberchk(W, [relative, usually_lower_case]).
% 89054 of 89289 in training: "a [horrific] crime", "winner [and] filed"
learned(T, outside, 0.997, 1.13) :- \+ class(T, time_related).
% 18859 of 19719 in training: "[hulks] of", "[staff] -"
learned(T, outside, 0.956, 0.62) :- next(T, U), class(U, modifier), \+ class(T, time_word).
% 75843 of 79538 in training: "[``] is", "[company] said"
learned(T, outside, 0.954, 0.24) :- next(T, U), class(U, V), memberchk(V, [each,
    usually_lower_case, year]).
% 5675 of 7135 in training: "at [the] mobile", "by [the] normal"
learned(T, outside, 0.795, 0.43) :- shape(T, x), behind(T, U), class(U, preposition).
% 89683 of 90165 in training: "for [Columbia] Pictures", "of [our] campaign"
learned(T, outside, 0.995, 0.6) :- \+ class(T, modifier), \+ class(T, time_word).
% 18981 of 20377 in training: "[,] the", "[than] 100,000"
learned(T, outside, 0.931, 0.41) :- next(T, U), class(U, modifier).
% 13239 of 13658 in training: "[$] 492 million", "[has] custody of"
learned(T, outside, 0.969, 0.73) :- next(T, U), next(U, V), class(V, modifier), behind(T, W),
    class(W, usually_lower_case), \+ class(T, time_word).
% 21684 of 25140 in training: "[$] 9", "[antagonize] the"
learned(T, outside, 0.863, 0.25) :- next(T, U), class(U, time_related).
% 8940 of 9340 in training: "[that] his", "[the] craze"
learned(T, outside, 0.957, 0.95) :- class(T, determiner), class(T, modifier),
    \+ (next(T, U), class(U, modifier)).
% 14925 of 15167 in training: ". ['']", "acquisitions [.]"
learned(T, outside, 0.984, 1.32) :- flag(T, punctuation).
% 19904 of 21548 in training: "a minority [stake]", "the ones [who]"
learned(T, outside, 0.924, 0.53) :- prev(T, U), prev(U, V), class(V, modifier).
% 529 of 535 in training: "be [closed] quickly", "be [convertible] into"
learned(T, outside, 0.989, 2.66) :- behind(T, U), word(U, V), memberchk(V, [be, events, rolling]).
% 157 of 173 in training: "including [a] four", "the [double] -"
learned(T, outside, 0.908, 2.76) :- behind(T, U), word(U, V), memberchk(V, [held, including,
    release]).
% 3943 of 4625 in training: "It ['s] a", "notes [due] Nov."
learned(T, outside, 0.853, 1.07) :- ahead(T, U), class(U, time_related), \+ class(T, modifier).
% 48050 of 49296 in training: ", [Hadson] said it", "and [the] organization is"
learned(T, outside, 0.975, 0.37) :- next(T, U), class(U, usually_lower_case), next(U, V),
    class(V, usually_lower_case), \+ (prev(T, W), class(W, modifier)).
% 87392 of 88135 in training: "[$] 361.8", "[local] issue"
learned(T, outside, 0.992, 0.37) :- \+ class(T, time_word),
    \+ (next(T, U), class(U, time_related)).
% 77826 of 82939 in training: "an [important]", "other [concern]"
learned(T, outside, 0.938, 0.16) :- prev(T, U), class(U, V), memberchk(V, [clock,
    usually_lower_case]).
% 88008 of 88800 in training: "[are] left", "[banks] and"
learned(T, outside, 0.991, 0.33) :- \+ class(T, time_word), \+ (next(T, U), class(U, modifier)),
    \+ (next(T, V), class(V, time_word)).
% 198 of 218 in training: "[-] year -", "[reported] third -"
learned(T, outside, 0.908, 2.55) :- next(T, U), next(U, V), shape(V, -), ahead(T, W),
    class(W, time_unit).
% 249 of 284 in training: "[\"] back -", "[the] 14 -"
learned(T, outside, 0.877, 2.08) :- next(T, U), next(U, V), shape(V, -), ahead(T, W),
    class(W, time_related).
% 56161 of 57906 in training: "names of [doctors] it", "shares rose [five] pence"
learned(T, outside, 0.97, 0.28) :- prev(T, U), prev(U, V), shape(V, x), \+ class(T, time_word),
    \+ (next(T, W), class(W, modifier)).
% 62 of 145 in training: "at [3] /", "than [5] %"
learned(T, outside, 0.428, 2.22) :- class(T, time_related), behind(T, U), word(U, at),
    \+ class(T, usually_lower_case).
% 13417 of 14311 in training: "[of] $", "[that] left"
learned(T, outside, 0.938, 0.31) :- class(T, modifier), behind(T, U),
    class(U, usually_lower_case), \+ (next(T, V), class(V, time_word)).
% 14781 of 14853 in training: "[,] before", "[,] he"
learned(T, outside, 0.995, 1.37) :- flag(T, punctuation), \+ (next(T, U), class(U, time_word)).
% 59887 of 61852 in training: "million [to] realestate", "officials [declined] to"
learned(T, outside, 0.968, 0.27) :- shape(T, x), \+ class(T, modifier).
% 31904 of 33396 in training: "Matt [Behrmann]", "QVC [and]"
learned(T, outside, 0.955, 0.43) :- \+ (prev(T, U), class(U, usually_lower_case)).
% 29 of 83 in training: "much [over] the", "next [few] days"
learned(T, outside, 0.349, 1.84) :- class(T, time_related), shape(T, x), ahead(T, U),
    word(U, days).
% 9532 of 9695 in training: "charged about [$]", "day , ['']"
learned(T, outside, 0.983, 1.1) :- flag(T, punctuation), prev(T, U), prev(U, V), shape(V, x).
% 2847 of 2926 in training: "$ [21.4] million", "$ [24.5] million"
learned(T, outside, 0.973, 1.39) :- behind(T, U), word(U, V), memberchk(V, [$, april, days, fell,
    have, spot, worth]).
% 347 of 370 in training: "[an] unaffiliated", "[the] shooting"
learned(T, outside, 0.938, 1.71) :- class(T, usually_lower_case), next(T, U),
    class(U, usually_lower_case), behind(T, V), word(V, from).
% 86521 of 89424 in training: ", [which]", "are [the]"
learned(T, outside, 0.968, 0.18) :- \+ (prev(T, U), class(U, time_related)).
% 1005 of 1050 in training: "4.5 [million]", "50 [million]"
learned(T, outside, 0.957, 1.93) :- class(T, modifier), prev(T, U), flag(U, all_digits_or_dots).
% 9817 of 10495 in training: "rejoin [those] with", "with [the] company"
learned(T, outside, 0.935, 0.41) :- class(T, determiner).
% 60053 of 60170 in training: "[stock] swap", "[was] tyring"
learned(T, outside, 0.998, 0.53) :- next(T, U), class(U, usually_lower_case),
    \+ class(T, time_related).
% 855 of 922 in training: "from [more] than", "only [about] his"
learned(T, outside, 0.927, 1.47) :- class(T, approximator), behind(T, U),
    class(U, usually_lower_case).
% 47923 of 49175 in training: "$ [4.7] million charge", "anyone [in] this year"
learned(T, outside, 0.975, 0.28) :- next(T, U), class(U, usually_lower_case), next(U, V),
    shape(V, x), \+ (prev(T, W), class(W, modifier)).
% 2529 of 3022 in training: "1911 [before] the", "day [at] steadily"
learned(T, outside, 0.837, 0.58) :- class(T, usually_lower_case), behind(T, U),
    class(U, time_related).
% 54610 of 55150 in training: "going to [wait] and", "to a [special] committee"
learned(T, outside, 0.99, 0.4) :- prev(T, U), prev(U, V), shape(V, x), \+ class(T, time_word),
    \+ (next(T, W), class(W, time_related)).
% 15517 of 17515 in training: "[The] Finnish", "[only] people"
learned(T, outside, 0.886, 0.27) :- class(T, modifier), \+ (next(T, U), class(U, modifier)).
% 348 of 540 in training: "[future] flagship", "[march] to"
learned(T, outside, 0.644, 1.1) :- class(T, ambiguous), next(T, U), class(U, usually_lower_case).
% 376 of 699 in training: "[Sun] also", "to [march] up"
learned(T, outside, 0.538, 1.2) :- class(T, ambiguous), class(T, time_word).
% 811 of 852 in training: "is a [family]", "is that [the]"
learned(T, outside, 0.952, 2.27) :- prev(T, U), prev(U, V), word(V, is).
% 100 of 119 in training: "a 6 [-] year -", "a high [-] growth business"
learned(T, outside, 0.84, 2.15) :- class(T, time_related), prev(T, U), prev(U, V), word(V, a),
    next(T, W), next(W, X), class(X, time_related).
% 279 of 295 in training: "July [after] a", "may [convince] the"
learned(T, outside, 0.946, 1.73) :- class(T, usually_lower_case), behind(T, U), class(U, month).
% 18778 of 19763 in training: "[There] were fewer", "[earned] $ 45.2"
learned(T, outside, 0.95, 0.31) :- next(T, U), next(U, V), class(V, W),
    memberchk(W, [modifier, relative_day]).
% 102 of 111 in training: "Please [present] your", "we [just] show"
learned(T, outside, 0.919, 2.2) :- form(T, U), memberchk(U, ['1999', 'Currently', just, march,
    present, quarterly]).
% 190 of 218 in training: "They [may] have", "doctor [may] yield"
learned(T, outside, 0.872, 1.92) :- class(T, ambiguous), class(T, time_name), shape(T, x).
% 10139 of 10485 in training: "investigator [said] .", "year [ended] Sept."
learned(T, outside, 0.967, 0.92) :- suffix(T, U), memberchk(U, ['3', '5', d]).
% 4024 of 4149 in training: "that are [\"]", "to protect [us]"
learned(T, outside, 0.97, 1.2) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [anyone, intel, last, that, to, we, week]).
% 13089 of 13149 in training: "alliance [,]", "fast [-]"
learned(T, outside, 0.995, 1.56) :- flag(T, punctuation), \+ (prev(T, U), class(U, modifier)).
% 72 of 235 in training: "at [1911]", "is [1985]"
learned(T, outside, 0.306, 1.5) :- class(T, year), behind(T, U), class(U, usually_lower_case),
    \+ (prev(T, V), class(V, time_related)).
% 54 of 56 in training: "[year] - old"
learned(T, outside, 0.964, 2.86) :- next(T, U), next(U, V), word(V, old).
% 30 of 158 in training: "[and] fourth", "[the] past"
learned(T, outside, 0.19, 1.05) :- next(T, U), class(U, usually_lower_case), ahead(T, V),
    class(V, plural_unit), behind(T, W), word(W, in).
% 794 of 854 in training: "appeals [court] Thursday", "it [will] pay"
learned(T, outside, 0.93, 1.19) :- next(T, U), suffix(U, ay), \+ class(T, time_word),
    \+ (prev(T, V), class(V, time_related)).
% 2368 of 2749 in training: "[constitutionally] protected service", "[early] trading yesterday"
learned(T, outside, 0.861, 1.25) :- suffix(T, y), next(T, U), next(U, V),
    class(V, usually_lower_case), behind(T, W), class(W, usually_lower_case).
% 49 of 51 in training: "- [year] -"
learned(T, outside, 0.961, 2.77) :- class(T, time_unit), ahead(T, U), word(U, old).
% 929 of 959 in training: "he said [.]"
learned(T, outside, 0.969, 2.06) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, ['6', four, he, one, would]).
% 1528 of 1564 in training: "the [Bush]", "the [National]"
learned(T, outside, 0.977, 1.86) :- flag(T, initial_cap), prev(T, U), class(U, determiner).
% 14975 of 15445 in training: "[many] as", "[more] terrorism"
learned(T, outside, 0.97, 0.38) :- class(T, modifier), \+ (next(T, U), class(U, time_related)).
% 261 of 347 in training: "at [$] 19.50", "at [.]"
learned(T, outside, 0.752, 1.44) :- behind(T, U), word(U, at), \+ class(T, usually_lower_case).
% 344 of 365 in training: "[now] to", "[unaffiliated] shareholder"
learned(T, outside, 0.942, 1.49) :- class(T, usually_lower_case), shape(T, x), next(T, U),
    class(U, usually_lower_case), behind(T, V), word(V, from).
% 2744 of 3224 in training: "[$] 382.2", "[Bring] 2"
learned(T, outside, 0.851, 0.76) :- next(T, U), flag(U, all_digits_or_dots).
% 434 of 451 in training: "1852 ) [was] an", "may reveal [a] more"
learned(T, outside, 0.962, 1.61) :- prev(T, U), prev(U, V), class(V, time_word), next(T, W),
    class(W, modifier), \+ class(T, time_word).
% 4355 of 4516 in training: "[addresses] were in", "[also] placed on"
learned(T, outside, 0.964, 0.79) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, ['\'s', after, elian, in, may, next, on, today]).
% 1879 of 2041 in training: "[on] 14", "[reigned] 527"
learned(T, outside, 0.921, 1.0) :- class(T, usually_lower_case), next(T, U), flag(U, has_digit).
% 10884 of 11083 in training: "[of] its", "[the] industry"
learned(T, outside, 0.982, 0.47) :- class(T, modifier), behind(T, U),
    class(U, usually_lower_case), \+ (next(T, V), class(V, time_related)).
% 897 of 928 in training: "[While] state -", "[a] third -"
learned(T, outside, 0.967, 1.52) :- next(T, U), next(U, V), shape(V, -), ahead(T, W),
    class(W, usually_lower_case).
% 1261 of 1312 in training: "is [heard] .", "is [subject] to"
learned(T, outside, 0.961, 0.9) :- behind(T, U), word(U, V), memberchk(V, [added, bring, friday,
    is]).
% 30 of 163 in training: "in [the] past", "second [and] fourth"
learned(T, outside, 0.184, 0.92) :- ahead(T, U), class(U, plural_unit), behind(T, V), word(V, in).
% 15352 of 15467 in training: "- [015] .", "4.55 [a] share"
learned(T, outside, 0.993, 0.57) :- prev(T, U), class(U, modifier), \+ class(T, time_word),
    \+ (next(T, V), class(V, time_related)).
% 33922 of 34936 in training: "[.]", "[15] %"
learned(T, outside, 0.971, 0.33) :- \+ class(T, time_word),
    \+ (next(T, U), class(U, usually_lower_case)).
% 732 of 758 in training: "is a [human]", "that the [bankruptcy]"
learned(T, outside, 0.966, 1.23) :- prev(T, U), prev(U, V), shape(V, x), behind(T, W),
    word(W, is).
% 72081 of 72132 in training: "[attorney] general", "[is] scheduled"
learned(T, outside, 0.999, 0.47) :- \+ class(T, time_related),
    \+ (next(T, U), class(U, time_related)).
% 59572 of 59669 in training: "[also] cited", "[since] Operation"
learned(T, outside, 0.998, 0.45) :- next(T, U), class(U, usually_lower_case),
    \+ class(T, time_related), \+ class(U, time_word).
% 567 of 568 in training: "he [had] never", "high [end] of"
learned(T, outside, 0.998, 2.05) :- behind(T, U), word(U, V), memberchk(V, ['0', he, high,
    lighting, opposed, partners]).
% 139 of 150 in training: "[On] Monday ,", "[to] say ,"
learned(T, outside, 0.927, 2.03) :- next(T, U), suffix(U, ay), next(U, V), shape(V, ',').
% 1484 of 1614 in training: "Amherst [said]", "after [the]"
learned(T, outside, 0.919, 1.21) :- prev(T, U), suffix(U, V), memberchk(V, [ate, han, igh, oom,
    rst, ter, tor]).
% 6561 of 6581 in training: "Wednesday [in] ruling", "week [by] Cie"
learned(T, outside, 0.997, 1.74) :- class(T, preposition).
% 892 of 957 in training: "The [embassy] in Dar", "of [the] former Midwest"
learned(T, outside, 0.932, 1.27) :- prev(T, U), class(U, modifier), next(T, V),
    class(V, usually_lower_case), next(V, W), shape(W, 'Xx').
% 3721 of 4087 in training: "company 's [net]", "in the [two]"
learned(T, outside, 0.91, 0.65) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, ['"', about, company, her, in, neighborhood]).
% 745 of 797 in training: "be [returned]", "be [spread]"
learned(T, outside, 0.935, 1.67) :- prev(T, U), word(U, V), memberchk(V, ['6', be, first, than]).
% 504 of 676 in training: "[$] 154 million", "[-] year -"
learned(T, outside, 0.746, 0.6) :- next(T, U), next(U, V), class(V, W),
    memberchk(W, [modifier, time_related]), ahead(T, X), word(X, year).
% 5376 of 5433 in training: ", [and]", ", [presented]"
learned(T, outside, 0.99, 1.31) :- prev(T, U), flag(U, punctuation), ahead(T, V),
    class(V, usually_lower_case), \+ class(T, time_word), \+ class(U, time_related).
% 1061 of 1076 in training: "[5.9] %", "[food] company"
learned(T, outside, 0.986, 1.61) :- next(T, U), word(U, V), memberchk(V, ['%', company, friday,
    over, people, system]).
% 185 of 223 in training: "40 [%] this", "Kopp [,] a"
learned(T, outside, 0.83, 1.41) :- ahead(T, U), word(U, year), \+ class(T, usually_lower_case).
% 232 of 347 in training: "it [may] feature", "jury [sat] in"
learned(T, outside, 0.669, 1.6) :- class(T, ambiguous), class(T, time_name).
% 523 of 540 in training: ", [his] little half", "Iraq [and] accept some"
learned(T, outside, 0.969, 2.65) :- next(T, U), next(U, V), class(V, quantifier),
    \+ (prev(T, W), class(W, time_related)).
% 684 of 694 in training: "[of] shares", "[to] repatriate"
learned(T, outside, 0.986, 1.76) :- next(T, U), suffix(U, V), memberchk(V, ['1th', ate, res]).
% 14958 of 15683 in training: "[But] Gonzalez ,", "[Randolph] , Mass"
learned(T, outside, 0.954, 0.47) :- next(T, U), next(U, V), shape(V, W),
    memberchk(W, ['\'x', ',', /, 'Xx']).
% 12753 of 12824 in training: "a [share]", "the [federal]"
learned(T, outside, 0.994, 0.6) :- shape(T, x), prev(T, U), class(U, time_related),
    \+ class(T, time_related).
% 2497 of 2764 in training: "[mile] is 1760", "[shares] on Oct."
learned(T, outside, 0.903, 0.55) :- next(T, U), next(U, V), class(V, time_word),
    \+ class(T, modifier).
% 984 of 1014 in training: "[``] wounded ''", "[net] benefit \""
learned(T, outside, 0.97, 1.55) :- next(T, U), next(U, V), word(V, '"').
% 2844 of 2911 in training: "couple [were] wed", "reserves [for] the"
learned(T, outside, 0.977, 0.64) :- class(T, usually_lower_case), ahead(T, U),
    class(U, time_word), \+ class(T, time_related).
% 407 of 441 in training: "are [crossing]", "are [pursuing]"
learned(T, outside, 0.923, 1.77) :- prev(T, U), word(U, V), memberchk(V, ['24', are, four]).
% 27835 of 27885 in training: "[North] America", "[Vacco] ,"
learned(T, outside, 0.998, 0.48) :- \+ class(T, time_related),
    \+ (next(T, U), class(U, time_word)), \+ (next(T, V), class(V, usually_lower_case)).
% 373 of 672 in training: "that [Sun]", "to [march]"
learned(T, outside, 0.555, 0.79) :- class(T, ambiguous), class(T, time_word),
    \+ (prev(T, U), class(U, time_word)).
% 7257 of 9420 in training: "the [Columbia]", "this [country]"
learned(T, outside, 0.77, 0.15) :- prev(T, U), shape(U, x), behind(T, V), class(V, preposition).
% 5602 of 5736 in training: "[The] battery", "[the] service"
learned(T, outside, 0.977, 0.87) :- class(T, modifier), word(T, the),
    \+ (next(T, U), class(U, modifier)).
% 2533 of 2607 in training: "[$] 15.50", "[0161] 496"
learned(T, outside, 0.972, 0.81) :- next(T, U), flag(U, has_digit), \+ class(T, time_related).
% 288 of 296 in training: "mar the [view]", "may convince [the]"
learned(T, outside, 0.973, 1.85) :- class(T, usually_lower_case), prev(T, U), prev(U, V),
    class(V, month).
% 13288 of 13311 in training: "[in] Europe", "[myself] ."
learned(T, outside, 0.998, 0.83) :- shape(T, x), \+ class(T, time_related),
    \+ (next(T, U), class(U, usually_lower_case)).
% 1952 of 2054 in training: "million [of] its", "response [when] learning"
learned(T, outside, 0.95, 1.04) :- ahead(T, U), word(U, V), memberchk(V, ['\'s', --, '1980s',
    after, bomb, its, learning, sec]).
% 11701 of 12160 in training: "of those [polled] said they", "the Columbia [deal] , will"
learned(T, outside, 0.962, 0.51) :- prev(T, U), prev(U, V), class(V, time_related), next(T, W),
    next(W, X), class(X, usually_lower_case), \+ class(T, modifier).
% 2088 of 2128 in training: "now [to]", "plan [to]"
learned(T, outside, 0.981, 1.75) :- prev(T, U), suffix(U, V), memberchk(V, [an, ow, 'r.']).
% 4169 of 4438 in training: "McAlpine [family] interests ,", "his [prolonged] kidnapping ,"
learned(T, outside, 0.939, 0.94) :- next(T, U), next(U, V), shape(V, ','),
    \+ (prev(T, W), class(W, time_word)), \+ class(U, modifier).
% 3811 of 3865 in training: "[in] Washington", "[its] acquisition"
learned(T, outside, 0.986, 1.02) :- next(T, U), suffix(U, V), memberchk(V, ['55', ee, em, ld, ms,
    on]).
% 1594 of 1662 in training: "[The] portion", "[The] queen"
learned(T, outside, 0.959, 1.3) :- form(T, U), memberchk(U, ['1995', 'SEC', 'Sun', 'The', 'Week',
    after, any, night, recently]).
% 4767 of 4901 in training: "`` [it] heightens the", "promptly [submit] the offer"
learned(T, outside, 0.973, 0.77) :- suffix(T, t), next(T, U), next(U, V), shape(V, x),
    \+ (prev(T, W), class(W, modifier)).
% 1792 of 1946 in training: "The [bolstered]", "The [two]"
learned(T, outside, 0.921, 0.72) :- class(T, usually_lower_case), prev(T, U),
    class(U, time_related), flag(U, initial_cap).
% 11640 of 11643 in training: "Charles Kopp [,] an", "Heritage spokesman [estimated] ."
learned(T, outside, 1.0, 1.25) :- prev(T, U), prev(U, V), shape(V, 'Xx'),
    \+ class(T, time_related), \+ (next(T, W), class(W, time_word)).
% 16384 of 16428 in training: "a backlash [,]", "of skilled [workers]"
learned(T, outside, 0.997, 0.82) :- prev(T, U), prev(U, V), class(V, modifier),
    \+ class(T, time_related).
% 57099 of 57205 in training: "[Depending] upon", "[debate] between"
learned(T, outside, 0.998, 0.32) :- next(T, U), class(U, usually_lower_case), ahead(T, V),
    class(V, usually_lower_case), \+ class(T, time_related).
% 460 of 483 in training: "a ruling [by] one of", "a share [,] more than"
learned(T, outside, 0.952, 1.25) :- prev(T, U), prev(U, V), word(V, a), next(T, W), next(W, X),
    class(X, time_related).
% 103 of 107 in training: "- [year] -"
learned(T, outside, 0.963, 2.23) :- ahead(T, U), word(U, old).
% 4119 of 4226 in training: "[York] Stock Exchange", "[in] New York"
learned(T, outside, 0.975, 0.96) :- next(T, U), next(U, V), shape(V, 'Xx'), ahead(T, W),
    class(W, usually_lower_case).
% 8866 of 9041 in training: "[facing] a", "[while] the"
learned(T, outside, 0.981, 0.54) :- next(T, U), class(U, determiner).
% 2317 of 2617 in training: "and [a] belief", "in [a] Helsinki"
learned(T, outside, 0.885, 0.75) :- word(T, U), memberchk(U, [a, early, march, third]).
% 8850 of 8940 in training: "[,] a", "[through] a"
learned(T, outside, 0.99, 0.66) :- next(T, U), class(U, determiner), \+ class(T, time_word).
% 561 of 822 in training: "i [just] sat", "of [the] third"
learned(T, outside, 0.682, 0.61) :- class(T, usually_lower_case), ahead(T, U),
    class(U, ambiguous), class(U, time_word).
% 5290 of 5364 in training: "[from] the", "[house] the"
learned(T, outside, 0.986, 0.93) :- next(T, U), word(U, V), memberchk(V, [minutes, recent, the,
    thursday]).
% 3037 of 3067 in training: "[his] home .", "[live] radio ."
learned(T, outside, 0.99, 1.31) :- next(T, U), class(U, usually_lower_case), next(U, V),
    shape(V, '.'), \+ class(U, time_related).
% 557 of 590 in training: "[conversations] are", "[reported] last"
learned(T, outside, 0.944, 1.34) :- next(T, U), word(U, V), memberchk(V, ['11th', '1997', are,
    dividend, last]).
% 416 of 422 in training: "about [ten] thousand", "are [committing] murder"
learned(T, outside, 0.986, 1.74) :- behind(T, U), word(U, V), memberchk(V, [are, imports]).
% 146 of 172 in training: "19 [-]", "70 [-]"
learned(T, outside, 0.849, 1.37) :- class(T, modifier), prev(T, U), flag(U, all_digits_or_dots),
    \+ class(T, usually_lower_case).
% 5237 of 5240 in training: "Europe [.]", "earlier [.]"
learned(T, outside, 0.999, 1.27) :- shape(T, '.').
% 199 of 212 in training: "today on [orders]", "years since [the]"
learned(T, outside, 0.939, 2.05) :- class(T, usually_lower_case), prev(T, U),
    class(U, preposition), prev(U, V), class(V, time_word).
% 264 of 274 in training: "[awarded] every second", "[valued] at about"
learned(T, outside, 0.964, 1.6) :- next(T, U), next(U, V), class(V, time_related), behind(T, W),
    word(W, is).
% 28 of 28 in training: "came [.]", "came [amid] renewed"
learned(T, outside, 1.0, 2.34) :- behind(T, U), word(U, came).
% 1469 of 1629 in training: "for each [dollar] they", "shooting the [doctors] or"
learned(T, outside, 0.902, 0.77) :- prefix(T, d), prev(T, U), prev(U, V),
    class(V, usually_lower_case), \+ (next(T, W), class(W, modifier)).
% 1956 of 2068 in training: ", [England] and", "her [homeland] and"
learned(T, outside, 0.946, 0.9) :- next(T, U), suffix(U, nd), \+ (prev(T, V), class(V, modifier)).
% 1972 of 2003 in training: "[already] been", "[be] depressed"
learned(T, outside, 0.985, 1.2) :- next(T, U), suffix(U, V), memberchk(V, ['4th', ':00', een, eet,
    ice, ill, ime, nar, sed, und]).
% 1659 of 1686 in training: "The shipment [is] 2", "fell a [further] 75"
learned(T, outside, 0.984, 1.01) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), flag(W, has_digit), \+ class(T, time_related).
% 2630 of 3034 in training: "10 [%] of", "Canadian [cents] a"
learned(T, outside, 0.867, 0.63) :- class(T, U), memberchk(U, [ambiguous, currency, multiplier]).
% 95 of 226 in training: "a [second] opinion", "early [hours] of"
learned(T, outside, 0.42, 1.09) :- class(T, short_unit).
% 4851 of 5012 in training: "the New [York] Stock", "the little [boy] 's"
learned(T, outside, 0.968, 1.16) :- prev(T, U), prev(U, V), word(V, the),
    \+ (next(T, W), class(W, time_related)).
% 7335 of 7444 in training: "[remembers] the", "[to] the"
learned(T, outside, 0.985, 0.73) :- next(T, U), suffix(U, V), memberchk(V, [ec, he, ll, lt, ot,
    ry]).
% 32566 of 33252 in training: "[.]", "[or] 24"
learned(T, outside, 0.979, 0.23) :- \+ class(T, time_word), \+ (next(T, U), class(U, time_word)),
    \+ (next(T, V), class(V, usually_lower_case)).
% 350 of 483 in training: "[in] May of", "[rolling] four -"
learned(T, outside, 0.725, 0.78) :- class(T, usually_lower_case), next(T, U), next(U, V),
    class(V, time_related), ahead(T, W), class(W, ambiguous).
% 182 of 211 in training: "company after [the] restructuring", "died in [a] boating"
learned(T, outside, 0.863, 1.31) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), suffix(W, ng), behind(T, X), class(X, preposition).
% 57504 of 57600 in training: "[in] costs related", "[is] outrageous is"
learned(T, outside, 0.998, 0.43) :- next(T, U), next(U, V), class(V, usually_lower_case),
    \+ class(T, time_related).
% 2740 of 2777 in training: "representing [three]", "seeking [to]"
learned(T, outside, 0.987, 1.04) :- prev(T, U), suffix(U, ng), \+ class(T, time_word).
% 30368 of 32273 in training: "[-] Clark", "[.]"
learned(T, outside, 0.941, 0.22) :- \+ class(T, usually_lower_case),
    \+ (next(T, U), class(U, time_word)).
% 1091 of 1160 in training: "20 [%] gain in", "a [hotel] worker in"
learned(T, outside, 0.941, 1.07) :- prev(T, U), class(U, time_related), next(T, V), shape(V, x),
    next(V, W), class(W, preposition), \+ class(V, modifier).
% 1353 of 1403 in training: "% [convertible]", "was [the]"
learned(T, outside, 0.964, 0.99) :- prev(T, U), word(U, V), memberchk(V, ['%', added, april,
    current, good, now, rallies, same, seats, such, sun, thursday, was]).
% 1180 of 1267 in training: "earlier [loss] of", "the [reputation] of"
learned(T, outside, 0.931, 0.96) :- prev(T, U), class(U, time_related), next(T, V), word(V, of).
% 3928 of 4043 in training: "Intelogic [announcement] that it", "might [not] consider that"
learned(T, outside, 0.972, 0.82) :- shape(T, x), suffix(T, t), next(T, U), next(U, V),
    shape(V, x), \+ (prev(T, W), class(W, modifier)).
% 6223 of 6238 in training: "[During]", "support [for]"
learned(T, outside, 0.998, 0.98) :- class(T, preposition), \+ (prev(T, U), class(U, modifier)).
% 1370 of 1877 in training: "1995 [tickets] and", "yesterday [.]"
learned(T, outside, 0.73, 0.69) :- prev(T, U), class(U, time_name),
    \+ (next(T, V), class(V, modifier)).
% 692 of 704 in training: "[They] are coming", "[from] the current"
learned(T, outside, 0.983, 1.51) :- next(T, U), next(U, V), class(V, relative),
    \+ class(T, time_word).
% 1496 of 1587 in training: "said [in] a", "said [it] would"
learned(T, outside, 0.943, 0.97) :- behind(T, U), word(U, V), memberchk(V, [age, declared, know,
    matter, now, said, thursday]).
% 1240 of 1301 in training: "[New] York -", "[a] four -"
learned(T, outside, 0.953, 0.8) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [-, thursday, time]).
% 1208 of 1216 in training: "[chip] may", "[on] May"
learned(T, outside, 0.993, 1.49) :- shape(T, x), next(T, U), class(U, time_name),
    \+ class(T, time_related).
% 350 of 513 in training: "to [39] after", "to [Cuba] before"
learned(T, outside, 0.682, 1.25) :- ahead(T, U), class(U, offset).
% 746 of 756 in training: "was [held] at", "was [late] into"
learned(T, outside, 0.987, 1.52) :- behind(T, U), word(U, was).
% 1632 of 1987 in training: "creditors in [federal] bankruptcy", "families in [such] danger"
learned(T, outside, 0.821, 0.62) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    behind(T, W), word(W, in), \+ class(T, modifier), \+ (next(T, X), class(X, time_word)).
% 4636 of 4931 in training: "[investment] banker", "[short] of"
learned(T, outside, 0.94, 0.51) :- suffix(T, t), next(T, U), class(U, usually_lower_case),
    behind(T, V), class(V, usually_lower_case).
% 2281 of 2318 in training: "[believe] that", "[stock] of"
learned(T, outside, 0.984, 0.76) :- next(T, U), shape(U, x), behind(T, V), word(V, to).
% 32189 of 33696 in training: "concern [was] n't", "where [James] Kopp"
learned(T, outside, 0.955, 0.21) :- suffix(T, U), memberchk(U, ['8', e, f, s]).
% 4110 of 4310 in training: "glitches [and] the", "themselves [and] their"
learned(T, outside, 0.954, 0.73) :- form(T, U), memberchk(U, ['1973', '4', a, and, early, ending,
    start]).
% 466 of 505 in training: "from [commercial] property", "from [the] hundreds"
learned(T, outside, 0.923, 0.71) :- class(T, usually_lower_case), behind(T, U), word(U, from).
% 645 of 692 in training: "an [increase] in", "by [those] who"
learned(T, outside, 0.932, 0.87) :- behind(T, U), word(U, by), \+ class(T, time_word).
% 17359 of 17426 in training: "shot [to] death last", "wo [n't] hold any"
learned(T, outside, 0.996, 0.37) :- next(T, U), next(U, V), class(V, W),
    memberchk(W, [modifier, time_related]), \+ class(T, time_related),
    \+ (prev(T, X), class(X, time_word)).
% 1286 of 1382 in training: "board [director] .", "the [driving] issue"
learned(T, outside, 0.931, 0.71) :- class(T, usually_lower_case), prefix(T, d), prev(T, U),
    class(U, usually_lower_case), \+ (next(T, V), class(V, time_related)).
% 1437 of 1581 in training: "- [to] -", "by [some] anti"
learned(T, outside, 0.909, 0.54) :- behind(T, U), word(U, V), memberchk(V, [by, expect, face, led,
    no, quarter, such, take, their, weighs]).
% 10395 of 10670 in training: "[New] York", "[the] Bay"
learned(T, outside, 0.974, 0.58) :- next(T, U), shape(U, V), memberchk(V, ['Xx', ddx]).
% 11546 of 11585 in training: "Poland [,] Dan", "share [.]"
learned(T, outside, 0.997, 0.8) :- flag(T, punctuation), \+ (prev(T, U), class(U, modifier)),
    \+ (next(T, V), class(V, modifier)).
% 881 of 892 in training: "[,] however", "[an] executive"
learned(T, outside, 0.988, 1.35) :- next(T, U), suffix(U, V), memberchk(V, [ity, ive, ver]).
% 603 of 657 in training: "1234 [.]", "1998 [,] bombings"
learned(T, outside, 0.918, 1.3) :- behind(T, U), class(U, V), memberchk(V, [day_part, year]).
% 8 of 23 in training: "in [the] days", "the [next] few"
learned(T, outside, 0.348, 1.18) :- ahead(T, U), word(U, days), behind(T, V), word(V, in).
% 354 of 615 in training: "appointment is [on]", "company said [its]"
learned(T, outside, 0.576, 0.51) :- prev(T, U), prev(U, V), shape(V, x), ahead(T, W),
    class(W, ambiguous), \+ class(T, time_word).
% 7300 of 7315 in training: "[Avon] ,", "[Cuba] ."
learned(T, outside, 0.998, 1.01) :- flag(T, initial_cap), \+ class(T, time_word),
    \+ (next(T, U), class(U, usually_lower_case)).
% 9488 of 11006 in training: "end to [a] years", "the withdrawal [of] Dunkin"
learned(T, outside, 0.862, 0.16) :- class(T, modifier), prev(T, U), prev(U, V), shape(V, x),
    \+ (next(T, W), class(W, modifier)).
% 5444 of 5589 in training: "Spring [of]", "along [with]"
learned(T, outside, 0.974, 0.52) :- prev(T, U), suffix(U, V), memberchk(V, ['11', ld, ll, me, ng,
    od, up]).
% 775 of 812 in training: "[-] of -", "[its] contract -"
learned(T, outside, 0.954, 0.85) :- next(T, U), next(U, V), shape(V, -), behind(T, W),
    class(W, usually_lower_case).
% 56 of 64 in training: "24 [-] 17", "9 [-] 14"
learned(T, outside, 0.875, 1.46) :- shape(T, -), next(T, U), class(U, time_related),
    \+ (prev(T, V), class(V, usually_lower_case)), \+ class(U, usually_lower_case).
% 475 of 509 in training: "2 [)] 751 -", "3.7 [%] in the"
learned(T, outside, 0.933, 1.32) :- prev(T, U), flag(U, all_digits_or_dots), next(T, V),
    next(V, W), class(W, modifier).
% 88 of 96 in training: "[nearly] five", "[the] offensive"
learned(T, outside, 0.917, 1.54) :- class(T, time_related), next(T, U), suffix(U, ive).
% 984 of 1014 in training: "[``] wounded ''", "[net] benefit \""
learned(T, outside, 0.97, 1.35) :- next(T, U), next(U, V), shape(V, '"').
% 723 of 829 in training: "a [free] country", "said [it] will"
learned(T, outside, 0.872, 0.55) :- ahead(T, U), word(U, V), memberchk(V, [country, cup, daily,
    days, grade, hand, miles, will]).
% 2807 of 2847 in training: "$ [1.45]", "night [during]"
learned(T, outside, 0.986, 1.1) :- prev(T, U), word(U, V), memberchk(V, [$, '13', also, days,
    flight, has, night, one, their, were, with]).
% 1503 of 1520 in training: "[5] %", "[72] %"
learned(T, outside, 0.989, 1.64) :- next(T, U), class(U, V), memberchk(V, [clock, currency]).
% 1464 of 1549 in training: "include [the] phase", "right [to] stay"
learned(T, outside, 0.945, 0.66) :- next(T, U), suffix(U, V), memberchk(V, [ay, se]),
    \+ (prev(T, W), class(W, time_related)).
% 356 of 395 in training: "filed [jointly] with", "place [after] the"
learned(T, outside, 0.901, 1.04) :- suffix(T, U), memberchk(U, [',000', erly, fter, ntly]).
% 16355 of 16433 in training: "Valley [Federal] Savings", "killed [Dr.] Barnett"
learned(T, outside, 0.995, 0.79) :- flag(T, initial_cap), \+ class(T, time_word).
% 95 of 217 in training: "[hours] of", "[second] opinion"
learned(T, outside, 0.438, 1.26) :- class(T, short_unit), \+ (next(T, U), class(U, time_word)).
% 627 of 973 in training: "fueled [much]", "of [passengers]"
learned(T, outside, 0.644, 0.43) :- ahead(T, U), class(U, ambiguous),
    \+ (prev(T, V), class(V, time_word)).
% 7318 of 7584 in training: "[,] including a", "[to] revive that"
learned(T, outside, 0.965, 0.4) :- next(T, U), class(U, usually_lower_case), next(U, V),
    class(V, determiner).
% 73 of 88 in training: "[$] 3 a", "[end] of the"
learned(T, outside, 0.83, 1.78) :- next(T, U), class(U, time_related), next(U, V),
    class(V, modifier), behind(T, W), word(W, at).
% 9605 of 9987 in training: "court seeking [the] withdrawal", "selfish or [the] words"
learned(T, outside, 0.962, 0.28) :- class(T, modifier), prev(T, U), prev(U, V),
    class(V, usually_lower_case), \+ (next(T, W), class(W, time_related)).
% 800 of 805 in training: "it [would] have", "you [we] believe"
learned(T, outside, 0.994, 2.11) :- next(T, U), suffix(U, ve),
    \+ (prev(T, V), class(V, time_related)).
% 356 of 458 in training: "[after] Clinton met", "[after] the spinoff"
learned(T, outside, 0.777, 1.48) :- suffix(T, ter), next(T, U), next(U, V),
    class(V, usually_lower_case).
% 32 of 35 in training: "is [2] pallets", "is [5] ml"
learned(T, outside, 0.914, 1.69) :- flag(T, all_digits), behind(T, U), word(U, is).
% 8 of 53 in training: "at [1000] seats", "at [1950] metres"
learned(T, outside, 0.151, 1.59) :- class(T, time_name), behind(T, U), word(U, at).
% 5390 of 5425 in training: "Bulgaria [.]", "transactions [.]"
learned(T, outside, 0.994, 1.16) :- word(T, U), memberchk(U, ['.', '6', any, quarterly, sec]).
% 30 of 52 in training: "First [of]", "first [-]"
learned(T, outside, 0.577, 1.49) :- class(T, time_related), prev(T, U), word(U, first).
% 1687 of 1720 in training: "[classmates] appeared", "[spokesman] said"
learned(T, outside, 0.981, 1.13) :- next(T, U), suffix(U, V), memberchk(V, [aid, his, red]).
% 193 of 220 in training: "off the [Florida] coast", "one of [the] last"
learned(T, outside, 0.877, 1.29) :- prev(T, U), class(U, time_related), prev(U, V), shape(V, x),
    next(T, W), suffix(W, st).
% 1157 of 1210 in training: "The [Continental] Baking", "and [continued] U.S."
learned(T, outside, 0.956, 1.28) :- prefix(T, U), memberchk(U, ['120', con, end, fol, hun, nig,
    tra]).
% 9095 of 9289 in training: "Clark said [in] a", "Reupke 's [duties] is"
learned(T, outside, 0.979, 0.47) :- prev(T, U), prev(U, V), shape(V, 'Xx'), next(T, W),
    shape(W, x), \+ class(W, time_word).
% 146 of 164 in training: "after the [invasion] last", "page of [the] Communist"
learned(T, outside, 0.89, 1.11) :- class(T, usually_lower_case), prev(T, U),
    class(U, time_related), prev(U, V), shape(V, x), next(T, W), suffix(W, st).
% 1368 of 1373 in training: "[heat] is off", "[of] his sons"
learned(T, outside, 0.996, 1.93) :- next(T, U), next(U, V), shape(V, x), behind(T, W),
    word(W, and), \+ class(T, time_word), \+ class(U, modifier).
% 34 of 36 in training: "by [a] quarter", "in [a] quarter"
learned(T, outside, 0.944, 1.85) :- word(T, a), ahead(T, U), class(U, ambiguous).
% 4934 of 4957 in training: "her [on] the", "will [eliminate] the"
learned(T, outside, 0.995, 0.98) :- next(T, U), word(U, V), memberchk(V, [second, the]),
    \+ (prev(T, W), class(W, modifier)).
% 340 of 520 in training: "[march] up", "[may] make"
learned(T, outside, 0.654, 0.41) :- class(T, ambiguous), next(T, U), class(U, usually_lower_case),
    ahead(T, V), class(V, usually_lower_case).
% 47369 of 47419 in training: "by [nonrecurring] charges totaling", "choice [laws] and ongoing"
learned(T, outside, 0.999, 0.45) :- next(T, U), next(U, V), class(V, usually_lower_case),
    \+ class(T, time_related), \+ (prev(T, W), class(W, modifier)).
% 4695 of 5212 in training: "[as] one of", "[for] an end"
learned(T, outside, 0.901, 0.19) :- next(T, U), class(U, time_related), next(U, V),
    class(V, modifier).
% 3200 of 3237 in training: "[Intelogic] Trace", "[United] States"
learned(T, outside, 0.989, 1.27) :- shape(T, 'Xx'), next(T, U), shape(U, 'Xx').
% 174 of 181 in training: "West [just] wants", "a [13] -"
learned(T, outside, 0.961, 2.33) :- word(T, U), memberchk(U, ['13', '30s', just, only]).
% 643 of 661 in training: "[,] which", "[for] each"
learned(T, outside, 0.973, 1.82) :- next(T, U), suffix(U, V), memberchk(V, ['97', ch]).
% 1935 of 2011 in training: ", [a]", ", [all]"
learned(T, outside, 0.962, 0.82) :- class(T, time_related), prev(T, U), flag(U, punctuation),
    \+ class(T, time_word), \+ class(U, time_related).
% 626 of 692 in training: "of some [inadvertence] on", "of the [alliance] ,"
learned(T, outside, 0.905, 1.49) :- suffix(T, e), prev(T, U), class(U, time_related), prev(U, V),
    class(V, time_related), \+ (next(T, W), class(W, modifier)).
% 40 of 196 in training: "in [the]"
learned(T, outside, 0.204, 0.74) :- prev(T, U), word(U, in), ahead(T, V), class(V, time_unit).
% 14902 of 15643 in training: "[in] a fourth", "[it] heightens the"
learned(T, outside, 0.953, 0.19) :- next(T, U), class(U, usually_lower_case), next(U, V),
    class(V, modifier).
% 25267 of 25288 in training: "[.]", "[Alabama] ."
learned(T, outside, 0.999, 0.58) :- \+ class(T, time_related),
    \+ (next(T, U), class(U, time_related)), \+ (next(T, V), class(V, usually_lower_case)).
% 38 of 41 in training: "a [quarter]", "a [second]"
learned(T, outside, 0.927, 1.79) :- class(T, ambiguous), prev(T, U), word(U, a),
    \+ class(U, time_word).
% 215 of 252 in training: "[Nairobi] bombing", "[the] restructuring"
learned(T, outside, 0.853, 1.08) :- next(T, U), suffix(U, ng), behind(T, V),
    class(V, preposition).
% 4044 of 4296 in training: "[National] Foundation .", "[shares] outstanding ."
learned(T, outside, 0.941, 0.46) :- next(T, U), next(U, V), shape(V, '.'), \+ class(U, time_word).
% 112 of 247 in training: "136 [-] year", "2 [-] 4pm"
learned(T, outside, 0.453, 0.72) :- shape(T, -), ahead(T, U), class(U, time_related).
% 1926 of 1948 in training: "[chief] executive", "[horrible] tragedy"
learned(T, outside, 0.989, 1.3) :- behind(T, U), word(U, and), \+ class(T, time_word),
    \+ (next(T, V), class(V, modifier)).
% 303 of 317 in training: "from the [hundreds]", "from the [sale]"
learned(T, outside, 0.956, 1.24) :- class(T, usually_lower_case), prev(T, U), prev(U, V),
    word(V, from).
% 1863 of 1877 in training: ", [posted] a", "which [controls] 25"
learned(T, outside, 0.993, 1.45) :- ahead(T, U), word(U, V), memberchk(V, ['%', company, thursday,
    trimester, 'u.s.']).
% 305 of 367 in training: "the Tuesday [deadline]", "the US [Constitution]"
learned(T, outside, 0.831, 0.97) :- prev(T, U), prev(U, V), word(V, the), ahead(T, W),
    word(W, '.').
% 2169 of 2227 in training: "[,] residents said", "[the] company said"
learned(T, outside, 0.974, 1.17) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [before, for, said, were]).
% 107 of 394 in training: "is [1538]", "to [1989]"
learned(T, outside, 0.272, 0.45) :- class(T, year), \+ (prev(T, U), class(U, time_word)).
% 45 of 102 in training: "After [weeks]", "The [minutes]"
learned(T, outside, 0.441, 1.06) :- class(T, time_unit), prev(T, U), flag(U, initial_cap).
% 1660 of 1745 in training: "many of [the] local", "one - [time] provision"
learned(T, outside, 0.951, 0.8) :- suffix(T, e), prev(T, U), prev(U, V), class(V, modifier),
    class(V, time_related), \+ (next(T, W), class(W, modifier)).
% 4 of 43 in training: "April [next] year", "October [this] year"
learned(T, outside, 0.093, 1.21) :- class(T, relative), prev(T, U), class(U, time_related),
    next(T, V), suffix(V, ar).
% 340 of 582 in training: "taking is [an]", "tide turns [at]"
learned(T, outside, 0.584, 0.45) :- prev(T, U), prev(U, V), shape(V, x), ahead(T, W),
    class(W, ambiguous), \+ class(T, time_word), \+ class(U, time_word).
% 33 of 33 in training: "[-] 1:30", "[Section] 12.30"
learned(T, outside, 1.0, 2.28) :- next(T, U), suffix(U, '30').
% 523 of 540 in training: "for [the] shares", "of [its] shares"
learned(T, outside, 0.969, 1.0) :- ahead(T, U), word(U, V), memberchk(V, [anniversary, friday,
    shares]).
% 1022 of 1075 in training: "101.4 [million]", "4 [billion]"
learned(T, outside, 0.951, 0.66) :- class(T, modifier), prev(T, U), flag(U, has_digit).
% 4853 of 4908 in training: "Council [of]", "profit [of]"
learned(T, outside, 0.989, 1.17) :- prefix(T, o), \+ (prev(T, U), class(U, time_related)).
% 139 of 353 in training: "in April [month] buried", "in games [of] skill"
learned(T, outside, 0.394, 0.59) :- class(T, time_related), prev(T, U), prev(U, V), shape(V, x),
    word(V, in), \+ (next(T, W), class(W, modifier)).
% 17 of 26 in training: "After [the] fall", "over [the] past"
learned(T, outside, 0.654, 1.58) :- prev(T, U), suffix(U, er), next(T, V), class(V, ambiguous).
% 8155 of 8264 in training: "network [,] a", "ramifications [of] the"
learned(T, outside, 0.987, 0.5) :- next(T, U), class(U, determiner),
    \+ (prev(T, V), class(V, modifier)).
% 1005 of 1050 in training: "4.5 [million]", "50 [million]"
learned(T, outside, 0.957, 0.79) :- class(T, modifier), prev(T, U), flag(U, all_digits_or_dots),
    flag(U, has_digit).
% 1828 of 2111 in training: "in South [America]", "in connection [with]"
learned(T, outside, 0.866, 0.47) :- prev(T, U), prev(U, V), shape(V, x), word(V, in).
% 1229 of 1253 in training: "[in] 2019", "[share] yesterday"
learned(T, outside, 0.981, 1.08) :- shape(T, x), next(T, U), class(U, time_name),
    \+ class(T, modifier).
% 292 of 293 in training: "about [300] people", "of [31] people"
learned(T, outside, 0.997, 1.59) :- ahead(T, U), word(U, V), memberchk(V, [people, system]).
% 59 of 61 in training: "[-] old", "[The] old"
learned(T, outside, 0.967, 1.65) :- next(T, U), word(U, old).
% 59486 of 59914 in training: "[charges] totaling", "[him] ."
learned(T, outside, 0.993, 0.13) :- behind(T, U), class(U, usually_lower_case),
    \+ class(T, time_word), \+ (next(T, V), class(V, time_related)).
% 124 of 131 in training: "[and] Tanzania Friday", "[at] midnight Friday"
learned(T, outside, 0.947, 1.89) :- next(T, U), next(U, V), word(V, friday).
% 2397 of 2459 in training: "[U.S.] authorities", "[the] reserves"
learned(T, outside, 0.975, 0.84) :- next(T, U), suffix(U, es).
% 10098 of 10613 in training: "1989 by [$] 3 million", "the doctors [or] bombing the"
learned(T, outside, 0.951, 0.27) :- prev(T, U), shape(U, x), prev(U, V), class(V, time_related),
    next(T, W), next(W, X), class(X, usually_lower_case), \+ class(U, time_word).
% 707 of 757 in training: "concern said [it]", "has said [she]"
learned(T, outside, 0.934, 1.15) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    behind(T, W), word(W, said).
% 394 of 412 in training: "for [at]", "rain [in]"
learned(T, outside, 0.956, 0.87) :- class(T, usually_lower_case), ahead(T, U),
    class(U, plural_unit), \+ class(T, time_related), \+ (prev(T, V), class(V, time_word)).
% 2079 of 2264 in training: "[Dr.] Barnett", "[designed] to"
learned(T, outside, 0.918, 0.49) :- prefix(T, d), \+ (next(T, U), class(U, modifier)).
% 14308 of 15452 in training: "[1.125] cents a", "[countries] sign the"
learned(T, outside, 0.926, 0.09) :- next(T, U), class(U, usually_lower_case), next(U, V),
    class(V, time_related), class(V, usually_lower_case).
% 778 of 802 in training: "[Schwarzkopf] said that", "[leader] said that"
learned(T, outside, 0.97, 1.66) :- next(T, U), next(U, V), word(V, that), \+ class(U, modifier).
% 86 of 90 in training: "reflect [one] -", "the [first] time"
learned(T, outside, 0.956, 2.0) :- class(T, modifier), ahead(T, U), word(U, time).
% 382 of 410 in training: "[a] four -", "[a] one -"
learned(T, outside, 0.932, 0.62) :- class(T, modifier), next(T, U), next(U, V), shape(V, -),
    behind(T, W), class(W, usually_lower_case).
% 1327 of 1454 in training: "Hurricane [Hugo]", "your [answer]"
learned(T, outside, 0.913, 0.78) :- prev(T, U), suffix(U, V), memberchk(V, [ne, te, ur]).
% 1101 of 1174 in training: "- [Clark] closed at", "the [extreme] right in"
learned(T, outside, 0.938, 0.69) :- prev(T, U), class(U, time_related), next(T, V), shape(V, x),
    next(V, W), class(W, preposition).
% 270 of 330 in training: "debentures [due] Oct.", "discovered [on] May"
learned(T, outside, 0.818, 1.13) :- prev(T, U), class(U, usually_lower_case), next(T, V),
    class(V, month), \+ class(U, time_related).
% 1308 of 1364 in training: "[an] anti -", "[reported] third -"
learned(T, outside, 0.959, 0.68) :- next(T, U), next(U, V), shape(V, W),
    memberchk(W, [-, 'd.d']).
% 331 of 351 in training: "[-] of -", "[the] money -"
learned(T, outside, 0.943, 0.89) :- class(T, modifier), next(T, U), next(U, V), shape(V, -),
    ahead(T, W), class(W, usually_lower_case), behind(T, X), class(X, usually_lower_case).
% 489 of 553 in training: "August 1988 [.]", "December 1972 [.]"
learned(T, outside, 0.884, 0.79) :- prev(T, U), prev(U, V), class(V, month).
% 28741 of 30209 in training: "The [Miami] relatives", "million [,] or"
learned(T, outside, 0.951, 0.2) :- \+ class(T, usually_lower_case),
    \+ (prev(T, U), class(U, time_word)), \+ (next(T, V), class(V, time_word)).
% 96 of 150 in training: "Control [Data] had losses", "sad [day] for the"
learned(T, outside, 0.64, 0.89) :- prefix(T, da), next(T, U), next(U, V),
    class(V, usually_lower_case), \+ (prev(T, W), class(W, time_word)), \+ class(U, modifier).
% 6705 of 6899 in training: "[York] in the", "[increase] in the"
learned(T, outside, 0.972, 0.58) :- next(T, U), class(U, usually_lower_case), next(U, V),
    class(V, determiner), \+ class(T, modifier).
% 34140 of 37169 in training: "[,] N.Y.", "[assets] ,"
learned(T, outside, 0.919, 0.13) :- \+ (next(T, U), class(U, usually_lower_case)).
% 70 of 281 in training: "a Peugeot [2008]", "engine displaces [1998]"
learned(T, outside, 0.249, 0.67) :- class(T, year), prev(T, U), prev(U, V),
    class(V, usually_lower_case).
% 8739 of 8885 in training: "Chairman [Asher] Edelman", "is [the] Clinton"
learned(T, outside, 0.984, 0.51) :- next(T, U), shape(U, 'Xx'),
    \+ (prev(T, V), class(V, time_related)).
% 245 of 352 in training: "the year [.]", "year - [old]"
learned(T, outside, 0.696, 0.9) :- prev(T, U), prev(U, V), class(V, time_related), shape(V, x),
    behind(T, W), word(W, year).
% 410 of 417 in training: "[an] investment", "[the] innocent"
learned(T, outside, 0.983, 0.87) :- class(T, time_related), class(T, usually_lower_case),
    next(T, U), suffix(U, nt).
% 648 of 694 in training: "secretary [of]", "subsidiary [banks]"
learned(T, outside, 0.934, 1.47) :- prev(T, U), suffix(U, V), memberchk(V, [ame, ary, ber, ell]).
% 47435 of 47518 in training: "[friends] after shooting", "[market] segments in"
learned(T, outside, 0.998, 0.3) :- next(T, U), next(U, V), class(V, usually_lower_case),
    ahead(T, W), class(W, usually_lower_case), \+ class(T, time_related).
% 7367 of 8054 in training: "in [the] pet", "that [the] service"
learned(T, outside, 0.915, 0.25) :- suffix(T, U), memberchk(U, [he, st]).
% 463 of 475 in training: "[-] enforcement", "[The] president"
learned(T, outside, 0.975, 0.79) :- class(T, time_related), next(T, U), suffix(U, nt).
% 2763 of 2811 in training: "and Korea [.]", "and were [planning]"
learned(T, outside, 0.983, 0.69) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [$, and]).
% 240 of 315 in training: "an [after] -", "collected [after] 3.00"
learned(T, outside, 0.762, 1.14) :- word(T, U), memberchk(U, ['1999', after, century, night,
    present, sun]).
% 455 of 540 in training: "is [on]", "of [which]"
learned(T, outside, 0.843, 0.51) :- shape(T, x), prev(T, U), class(U, usually_lower_case),
    ahead(T, V), class(V, month).
% 2699 of 2795 in training: "[me] in an", "[results] for some"
learned(T, outside, 0.966, 0.68) :- shape(T, x), next(T, U), class(U, preposition), next(U, V),
    class(V, time_related).
% 474 of 610 in training: "[in] this", "[some] previous"
learned(T, outside, 0.777, 0.44) :- next(T, U), class(U, relative), behind(T, V),
    class(V, usually_lower_case).
% 2127 of 3061 in training: "accusations by [some]", "participate in [the]"
learned(T, outside, 0.695, 0.1) :- class(T, modifier), prev(T, U), prev(U, V),
    class(V, usually_lower_case), behind(T, W), class(W, preposition).
% 290 of 329 in training: "[between] 2018", "[in] 1982"
learned(T, outside, 0.881, 0.93) :- class(T, usually_lower_case), next(T, U), shape(U, dddd).
% 210 of 325 in training: "[Czech] Republic today", "[DOB] : 07/14/1961"
learned(T, outside, 0.646, 1.49) :- next(T, U), next(U, V), class(V, time_name),
    \+ class(U, modifier), \+ class(U, usually_lower_case).
% 82 of 206 in training: "[Canadian] dollars", "[several] years"
learned(T, outside, 0.398, 1.07) :- next(T, U), suffix(U, ars).
% 113 of 504 in training: "is [1538] °", "level [1999] and"
learned(T, outside, 0.224, 0.45) :- class(T, U), memberchk(U, [decade, year]).
% 9 of 11 in training: "first [quarterly]", "its [quarterly]"
learned(T, outside, 0.818, 1.65) :- form(T, quarterly), prev(T, U), shape(U, x).
% 80 of 95 in training: "1945 shares [in] Oct 2021", "am talking [about] three days"
learned(T, outside, 0.842, 0.97) :- prev(T, U), prev(U, V), class(V, time_word), next(T, W),
    next(W, X), class(X, time_word), \+ class(T, time_word), \+ class(U, modifier).
% 209 of 281 in training: "[DOB] : 07/14/1961", "[Foreign] Minister Jan"
learned(T, outside, 0.744, 1.41) :- next(T, U), next(U, V), class(V, time_name),
    \+ class(T, time_word), \+ class(U, modifier), \+ class(U, usually_lower_case).
% 267 of 303 in training: "[The] Hamilton", "[This] Week"
learned(T, outside, 0.881, 1.91) :- class(T, time_related), shape(T, 'Xx'), next(T, U),
    shape(U, 'Xx').
% 9790 of 10352 in training: "one of [his] sons were", "those executives [not] staying with"
learned(T, outside, 0.946, 0.23) :- prev(T, U), prev(U, V), class(V, time_related), next(T, W),
    next(W, X), class(X, usually_lower_case), behind(T, Y), class(Y, usually_lower_case),
    \+ class(U, time_word).
% 1293 of 1315 in training: "[from] prospective", "[that] edge"
learned(T, outside, 0.983, 0.85) :- next(T, U), suffix(U, V), memberchk(V, [ge, ve]).
% 3404 of 3424 in training: "\" [he] said", "data [storage] disks"
learned(T, outside, 0.994, 0.71) :- class(T, usually_lower_case), suffix(T, e),
    \+ (prev(T, U), class(U, usually_lower_case)), \+ (next(T, V), class(V, modifier)).
% 2413 of 2418 in training: "( [US] $", "net [loss] of"
learned(T, outside, 0.998, 1.73) :- ahead(T, U), class(U, currency).
% 59655 of 61219 in training: "aides [would] not", "and [it] is"
learned(T, outside, 0.974, 0.11) :- ahead(T, U), class(U, usually_lower_case),
    \+ class(T, modifier).
% 41 of 67 in training: "[year] -"
learned(T, outside, 0.612, 1.64) :- form(T, year), next(T, U), shape(U, -).
% 26 of 127 in training: "in [the]", "in [this]"
learned(T, outside, 0.205, 0.51) :- class(T, determiner), prev(T, U), word(U, in), ahead(T, V),
    class(V, time_unit).
% 28 of 31 in training: "[,] 11:30", "[before] 10:30"
learned(T, outside, 0.903, 1.85) :- next(T, U), shape(U, 'dd:dd').
% 1730 of 1855 in training: "Years later [he]", "week that [saw]"
learned(T, outside, 0.933, 0.39) :- shape(T, x), prev(T, U), prev(U, V), class(V, time_word).
% 1213 of 1217 in training: "[The] citadel", "[The] provision"
learned(T, outside, 0.997, 1.35) :- form(T, U), memberchk(U, ['Now', 'The']),
    \+ (next(T, V), class(V, modifier)).
% 16855 of 16880 in training: "[.]", "[Waertsilae] Marine"
learned(T, outside, 0.999, 0.56) :- behind(T, U), class(U, usually_lower_case),
    \+ class(T, time_related), \+ (next(T, V), class(V, modifier)),
    \+ (next(T, W), class(W, usually_lower_case)).
% 7396 of 7663 in training: "Drew in [London] ,", "Immigration and [Naturalization] Service"
learned(T, outside, 0.965, 0.34) :- prev(T, U), prev(U, V), shape(V, 'Xx'), behind(T, W),
    class(W, usually_lower_case), \+ (next(T, X), class(X, time_word)).
% 969 of 992 in training: "days when [prices] are tumbling", "noon and [continued] for two"
learned(T, outside, 0.977, 0.69) :- shape(T, x), prev(T, U), prev(U, V), class(V, time_word),
    next(T, W), next(W, X), class(X, usually_lower_case), \+ class(U, modifier).
% 2410 of 2410 in training: "( [US] $", "net [loss] of"
learned(T, outside, 1.0, 2.2) :- ahead(T, U), class(U, currency), \+ class(T, time_word).
% 1619 of 1662 in training: "[of] $", "[of] them"
learned(T, outside, 0.974, 1.08) :- word(T, of), \+ (next(T, U), class(U, modifier)).
% 42702 of 43480 in training: "and [Cara] Operations", "gradually [dwindled] as"
learned(T, outside, 0.982, 0.12) :- prev(T, U), class(U, usually_lower_case), next(T, V),
    class(V, usually_lower_case), \+ class(V, time_related).
% 302 of 317 in training: "224 people [,]", "500 million [a]"
learned(T, outside, 0.953, 1.09) :- prev(T, U), prev(U, V), shape(V, ddd).
% 776 of 799 in training: "only [he] can speak", "substantially [lower] Dutch corporate"
learned(T, outside, 0.971, 1.18) :- prev(T, U), suffix(U, ly), next(T, V), next(V, W),
    class(W, usually_lower_case), \+ class(T, time_word).
% 405 of 525 in training: "[of] this", "[stakes] last"
learned(T, outside, 0.771, 0.39) :- next(T, U), class(U, relative), ahead(T, V),
    class(V, usually_lower_case), behind(T, W), class(W, usually_lower_case).
% 515 of 783 in training: "[floating] annual", "[wait] a"
learned(T, outside, 0.658, 0.41) :- next(T, U), shape(U, x), ahead(T, V), class(V, ambiguous).
% 1171 of 1180 in training: "it [earned] $", "soared [to] $"
learned(T, outside, 0.992, 1.74) :- ahead(T, U), word(U, V), memberchk(V, [$, '1997']).
% 19 of 36 in training: "[am] sure", "[am] truly"
learned(T, outside, 0.528, 1.27) :- class(T, meridiem), next(T, U), shape(U, x).
% 5468 of 5586 in training: "same [way] we", "to [close] Monday"
learned(T, outside, 0.979, 0.34) :- behind(T, U), word(U, V), memberchk(V, ['"', has, sell, to,
    were]).
% 1529 of 1747 in training: "in South [America] .", "in antiabortion [activities] ."
learned(T, outside, 0.875, 0.37) :- prev(T, U), prev(U, V), shape(V, x), word(V, in),
    \+ (next(T, W), class(W, modifier)).
% 62 of 91 in training: "a [Delaware] court", "in [Dar] es"
learned(T, outside, 0.681, 1.53) :- prefix(T, d), behind(T, U), word(U, in).
% 7 of 11 in training: "after [one] quarter", "over [the] past"
learned(T, outside, 0.636, 1.8) :- prev(T, U), class(U, time_related), suffix(U, er), next(T, V),
    class(V, ambiguous), behind(T, W), class(W, usually_lower_case).
% 573 of 597 in training: "growing [apprehension] outside the", "including [$] 11 million"
learned(T, outside, 0.96, 0.75) :- prev(T, U), suffix(U, ng), next(T, V), next(V, W),
    class(W, time_related).
% 3314 of 3605 in training: "[Miguel] Gonzalez", "[million] ,"
learned(T, outside, 0.919, 0.75) :- prefix(T, m), \+ (next(T, U), class(U, time_related)).
% 435 of 514 in training: "1852 ) [was] an", "may reveal [a] more"
learned(T, outside, 0.846, 0.55) :- prev(T, U), prev(U, V), class(V, time_word), next(T, W),
    class(W, modifier).
% 2469 of 3247 in training: "in [Buffalo]", "the [conversion]"
learned(T, outside, 0.76, 0.16) :- prev(T, U), shape(U, x), behind(T, V), word(V, in).
% 299 of 521 in training: "may [or] may", "that [they] may"
learned(T, outside, 0.574, 0.49) :- prev(T, U), class(U, time_related), next(T, V),
    class(V, time_name).
% 113 of 189 in training: "320 [million]", "68.5 [million]"
learned(T, outside, 0.598, 1.12) :- prefix(T, m), prev(T, U), class(U, modifier), ahead(T, V),
    word(V, '.').
% 644 of 657 in training: ", [company] said", "new [company] ,"
learned(T, outside, 0.98, 1.51) :- suffix(T, U), memberchk(U, ['11', ny, un]).
% 158 of 167 in training: ", [a] time", "to [reflect] one"
learned(T, outside, 0.946, 1.29) :- ahead(T, U), word(U, time).
% 71 of 73 in training: "My [family] is", "my [girls] 🥂"
learned(T, outside, 0.973, 1.69) :- behind(T, U), word(U, V), memberchk(V, [my, rejection, seats]).
% 46990 of 47025 in training: "strategy [or] profits", "who [performed] abortions"
learned(T, outside, 0.999, 0.27) :- prev(T, U), shape(U, x), \+ class(T, time_related),
    \+ (next(T, V), class(V, time_related)).
% 80 of 110 in training: "1945 shares [in] Oct 2021", "am talking [about] three days"
learned(T, outside, 0.727, 0.73) :- prev(T, U), prev(U, V), class(V, time_word), next(T, W),
    next(W, X), class(X, time_word), \+ class(U, modifier).
% 1087 of 1136 in training: "earlier [loss] of", "the [symbol] of"
learned(T, outside, 0.957, 0.87) :- prev(T, U), class(U, time_related), next(T, V), word(V, of),
    \+ class(T, modifier).
% 2037 of 2069 in training: "government to [improve] roads", "offering to [raise] about"
learned(T, outside, 0.985, 0.57) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), class(W, usually_lower_case), behind(T, X), word(X, to).
% 151 of 171 in training: ", [staff] may", "company [said] Friday"
learned(T, outside, 0.883, 2.24) :- prefix(T, s), next(T, U), class(U, time_word),
    \+ class(T, time_word), \+ (prev(T, V), class(V, time_related)).
% 8269 of 8301 in training: ", [because] few", "In [Hungary] ,"
learned(T, outside, 0.996, 0.89) :- prefix(T, U), memberchk(U, [b, h]), \+ class(T, time_word).
% 5922 of 6209 in training: "[bid] for", "[professor] at"
learned(T, outside, 0.954, 0.39) :- next(T, U), class(U, preposition).
% 1487 of 1496 in training: "of [hair] accessories", "of [the] child"
learned(T, outside, 0.994, 1.5) :- shape(T, x), prev(T, U), word(U, of),
    \+ (next(T, V), class(V, time_related)).
% 1491 of 1560 in training: "[Elian] 's", "[Orkem] 's"
learned(T, outside, 0.956, 0.66) :- next(T, U), word(U, V), memberchk(V, ['\'s', age, august,
    been, late, low, metres, remaining]).
% 258 of 323 in training: "month in [a]", "quarter for [the]"
learned(T, outside, 0.799, 1.13) :- prev(T, U), class(U, preposition), prev(U, V),
    class(V, time_word).
% 1537 of 1558 in training: "[62] cents", "[terrorist] threats"
learned(T, outside, 0.987, 1.23) :- next(T, U), suffix(U, ts).
% 773 of 812 in training: "in the [boy] 's", "lease Waertsilae [Marine] 's"
learned(T, outside, 0.952, 0.83) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), shape(W, '\'x'), \+ class(W, time_related).
% 888 of 913 in training: "[but] only", "[spread] over"
learned(T, outside, 0.973, 0.77) :- shape(T, x), next(T, U), class(U, approximator).
% 273 of 301 in training: "[United] States", "[which] simulates"
learned(T, outside, 0.907, 1.95) :- next(T, U), suffix(U, tes).
% 50 of 51 in training: "a [difficult]", "one [-]"
learned(T, outside, 0.98, 1.32) :- prev(T, U), class(U, modifier), ahead(T, V), word(V, time).
% 227 of 233 in training: "[raise] funds", "[with] friends"
learned(T, outside, 0.974, 1.09) :- next(T, U), suffix(U, ds), \+ class(T, modifier).
% 33 of 33 in training: "[%] of near", "[6] a.m. near"
learned(T, outside, 1.0, 2.22) :- next(T, U), next(U, V), word(V, near).
% 57 of 111 in training: "are [1200] metres", "of [1900] nautical"
learned(T, outside, 0.514, 1.24) :- class(T, year), suffix(T, '0').
% 36 of 46 in training: "Dr. [Winter] is", "and [fall] of"
learned(T, outside, 0.783, 1.13) :- class(T, season), ahead(T, U), class(U, usually_lower_case).
% 933 of 1055 in training: "any [action]", "that [did]"
learned(T, outside, 0.884, 0.4) :- class(T, usually_lower_case), prev(T, U),
    class(U, usually_lower_case), behind(T, V), class(V, time_related), \+ class(U, time_word).
% 1593 of 1728 in training: "[debate] between", "[does] n't"
learned(T, outside, 0.922, 0.39) :- class(T, usually_lower_case), prefix(T, d),
    \+ (next(T, U), class(U, time_related)).
% 617 of 933 in training: "Innopac [reported]", "the [bank]"
learned(T, outside, 0.661, 0.26) :- ahead(T, U), class(U, ambiguous), class(U, time_word),
    \+ class(T, time_word), \+ (prev(T, V), class(V, time_word)).
% 1014 of 1092 in training: "Elian [over] to", "for [about] $"
learned(T, outside, 0.929, 0.45) :- class(T, approximator).
% 279 of 302 in training: "high [likelihood]", "high [on]"
learned(T, outside, 0.924, 1.45) :- prev(T, U), word(U, V), memberchk(V, [can, high, january,
    least, only]).
% 1634 of 1638 in training: "pretax charges [of]", "said it [earned]"
learned(T, outside, 0.998, 1.81) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    ahead(T, W), class(W, currency).
% 238 of 257 in training: "[business] ,", "[trading] on"
learned(T, outside, 0.926, 1.19) :- class(T, period_adjective), behind(T, U),
    class(U, usually_lower_case), \+ (next(T, V), class(V, modifier)).
% 59 of 101 in training: "[$] 29"
learned(T, outside, 0.584, 0.91) :- next(T, U), class(U, time_related), behind(T, V), word(V, at),
    \+ class(T, usually_lower_case).
% 580 of 718 in training: "[5,000] ,", "[50] a"
learned(T, outside, 0.808, 1.0) :- class(T, time_related), suffix(T, '0'),
    \+ (next(T, U), class(U, time_word)).
% 11141 of 11328 in training: "resorts [that] Kenya", "sale [of] shares"
learned(T, outside, 0.983, 0.17) :- class(T, modifier), prev(T, U), class(U, usually_lower_case),
    \+ (next(T, V), class(V, time_related)).
% 14515 of 14521 in training: "es [Salaam] since", "in [Toronto] ."
learned(T, outside, 1.0, 0.98) :- flag(T, initial_cap), \+ class(T, time_related).
% 931 of 972 in training: "a [partnership] of", "that [much] of"
learned(T, outside, 0.958, 0.83) :- prev(T, U), class(U, time_related),
    class(U, usually_lower_case), next(T, V), word(V, of), \+ class(T, modifier).
% 3638 of 3987 in training: ", [for] 33,000", "The [poster] showed"
learned(T, outside, 0.912, 0.37) :- suffix(T, r), ahead(T, U), class(U, V),
    memberchk(V, [singular_unit, usually_lower_case]).
% 9421 of 9792 in training: "- [larger]", "- [old]"
learned(T, outside, 0.962, 0.25) :- prev(T, U), flag(U, punctuation).
% 1001 of 1093 in training: "in 1962 [when] she was", "in addition [,] the loss"
learned(T, outside, 0.916, 0.69) :- prev(T, U), prev(U, V), word(V, in), next(T, W), next(W, X),
    class(X, usually_lower_case), \+ class(T, modifier).
% 263 of 296 in training: "of [the] rest", "the [former] Midwest"
learned(T, outside, 0.889, 0.69) :- prev(T, U), class(U, time_related), next(T, V), suffix(V, st).
% 2511 of 2982 in training: "order [of] business", "reflects [pressure] on"
learned(T, outside, 0.842, 0.25) :- ahead(T, U), word(U, V), memberchk(V, ['(', for, on, quarters,
    year]).
% 89 of 135 in training: "minute to [spot] the minute", "years ago [gathered] Wednesday night"
learned(T, outside, 0.659, 0.55) :- prev(T, U), prev(U, V), class(V, time_word), next(T, W),
    next(W, X), class(X, time_word).
% 346 of 541 in training: "chip [may] have", "the [fall] of"
learned(T, outside, 0.64, 0.32) :- class(T, ambiguous), ahead(T, U), class(U, usually_lower_case).
% 3134 of 3136 in training: "Savin [competes]", "brought [ashore]"
learned(T, outside, 0.999, 0.96) :- shape(T, x), ahead(T, U), word(U, '.'),
    \+ class(T, time_related), \+ (prev(T, V), class(V, time_word)).
% 2177 of 2199 in training: "[.]", "[22] million"
learned(T, outside, 0.99, 1.0) :- behind(T, U), word(U, $), \+ (next(T, V), class(V, time_word)).
% 10963 of 10967 in training: "Elian [Gonzalez] to", "[Dow] Jones"
learned(T, outside, 1.0, 1.09) :- flag(T, initial_cap), \+ class(T, time_related),
    \+ class(T, usually_lower_case).
% 726 of 734 in training: "was [issued]", "was [once]"
learned(T, outside, 0.989, 0.87) :- prev(T, U), class(U, usually_lower_case), behind(T, V),
    word(V, was).
% 1280 of 1302 in training: "$ [11]", "% [to]"
learned(T, outside, 0.983, 0.95) :- prev(T, U), shape(U, V), memberchk(V, [$, '%', 'ddd,ddd', dx]).
% 1182 of 1207 in training: "if his [departure]", "the year [before]"
learned(T, outside, 0.979, 0.67) :- suffix(T, re), prev(T, U), prev(U, V),
    class(V, usually_lower_case).
% 37 of 38 in training: "[the] first time", "[the] same time"
learned(T, outside, 0.974, 1.23) :- class(T, modifier), next(T, U), next(U, V), word(V, time).
% 322 of 395 in training: "in [the] 1998", "postcode [is] 2010"
learned(T, outside, 0.815, 0.6) :- next(T, U), shape(U, dddd),
    \+ (prev(T, V), class(V, modifier)).
% 96 of 156 in training: "[Data] had losses", "[day] for the"
learned(T, outside, 0.615, 0.66) :- prefix(T, da), next(T, U), next(U, V),
    class(V, usually_lower_case), \+ class(U, modifier).
% 104 of 116 in training: "'s [only] abortion", "trim [only] about"
learned(T, outside, 0.897, 2.43) :- form(T, U), memberchk(U, ['13', '30s', 'Today', only]).
% 249 of 365 in training: "the year [.]", "year - [old]"
learned(T, outside, 0.682, 0.68) :- prev(T, U), prev(U, V), shape(V, x), behind(T, W),
    word(W, year).
% 160 of 164 in training: "Eve [?]", "future [.]"
learned(T, outside, 0.976, 1.7) :- flag(T, punctuation), prev(T, U), class(U, ambiguous).
% 16097 of 16130 in training: "The spokesman [said] it", "of Access [to] Clinic"
learned(T, outside, 0.998, 0.47) :- prev(T, U), prev(U, V), class(V, modifier),
    \+ class(T, time_related), \+ (next(T, W), class(W, time_word)).
% 209 of 216 in training: "[,] because few", "[than] 200 people"
learned(T, outside, 0.968, 1.28) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [/, few, people]).
% 1201 of 1255 in training: "at [her] homeland", "special [reserves] and"
learned(T, outside, 0.957, 0.71) :- class(T, usually_lower_case), next(T, U), suffix(U, nd),
    \+ (prev(T, V), class(V, modifier)).
% 201 of 209 in training: "only [19]", "profits [interest]"
learned(T, outside, 0.962, 1.05) :- prev(T, U), suffix(U, V), memberchk(V, [ats, its, nly]).
% 524 of 615 in training: "1945 [shares]", "1989 [.]"
learned(T, outside, 0.852, 0.65) :- prev(T, U), class(U, V), memberchk(V, [each, year]).
% 1688 of 1731 in training: "[fell] 8 %", "[soon] as trading"
learned(T, outside, 0.975, 0.7) :- next(T, U), next(U, V), class(V, W),
    memberchk(W, [currency, period_adjective]).
% 256 of 265 in training: "[after] 3.00", "[receive] 390,000"
learned(T, outside, 0.966, 1.22) :- next(T, U), class(U, time_related), suffix(U, '00').
% 64 of 100 in training: "The [11] Americans", "The [following] were"
learned(T, outside, 0.64, 1.05) :- word(T, U), memberchk(U, ['11', '1900', '1995', '24', decades,
    following]).
% 6 of 6 in training: "limits [any]", "units [annually]"
learned(T, outside, 1.0, 1.54) :- suffix(T, y), prev(T, U), suffix(U, its).
% 567 of 829 in training: "healthy [rate] this", "see [u] sat"
learned(T, outside, 0.684, 0.31) :- class(T, usually_lower_case), ahead(T, U),
    class(U, ambiguous).
% 6 of 19 in training: "[calendar] year", "[consecutive] month"
learned(T, outside, 0.316, 1.04) :- class(T, period_adjective), next(T, U),
    class(U, singular_unit).
% 132 of 133 in training: "for Lent [.]", "the quarter [,]"
learned(T, outside, 0.992, 1.72) :- flag(T, punctuation), prev(T, U), class(U, ambiguous),
    prev(U, V), shape(V, x).
% 324 of 343 in training: "1204 and [retaken] in 1261", "morning to [start] the first"
learned(T, outside, 0.945, 0.66) :- shape(T, x), prev(T, U), prev(U, V), class(V, time_word),
    next(T, W), next(W, X), class(X, time_related), ahead(T, Y), class(Y, usually_lower_case).
% 46 of 47 in training: "- [year] -"
learned(T, outside, 0.979, 1.71) :- prefix(T, y), ahead(T, U), word(U, old).
% 1710 of 1806 in training: "and [a] belief", "as [a] cost"
learned(T, outside, 0.947, 0.42) :- word(T, a), behind(T, U), class(U, usually_lower_case).
% 2535 of 2592 in training: "litigation [with]", "mission [,]"
learned(T, outside, 0.978, 0.79) :- prev(T, U), suffix(U, on).
% 475 of 492 in training: "1955 [and]", "2020 [for]"
learned(T, outside, 0.965, 0.95) :- prev(T, U), shape(U, dddd).
% 35608 of 35638 in training: "be obtained [.]", "merged into [Primerica] Corp."
learned(T, outside, 0.999, 0.27) :- prev(T, U), shape(U, x), prev(U, V), shape(V, x),
    \+ class(T, time_related), \+ (next(T, W), class(W, time_related)).
% 9 of 9 in training: "[55] years old", "[6] months old"
learned(T, outside, 1.0, 1.88) :- class(T, modifier), next(T, U), next(U, V), word(V, old).
% 453 of 529 in training: "of [which]", "shares [in]"
learned(T, outside, 0.856, 0.38) :- shape(T, x), prev(T, U), class(U, usually_lower_case),
    ahead(T, V), class(V, month), \+ class(T, time_word).
% 122 of 166 in training: "[march] up the", "[may] feature several"
learned(T, outside, 0.735, 0.92) :- class(T, month), next(T, U), class(U, usually_lower_case),
    next(U, V), class(V, usually_lower_case).
% 112 of 125 in training: "30 secs [to] sell", "an hour [later] ,"
learned(T, outside, 0.896, 1.3) :- prev(T, U), prev(U, V), class(V, time_related), behind(T, W),
    class(W, short_unit), \+ (next(T, X), class(X, modifier)).
% 90 of 109 in training: "hate group [crimes] last", "when Castro [announced] last"
learned(T, outside, 0.826, 1.04) :- prev(T, U), prev(U, V), shape(V, x), next(T, W),
    word(W, last).
% 9755 of 9892 in training: "million [in] the", "said [abortion] ``"
learned(T, outside, 0.986, 0.5) :- suffix(T, n).
% 366 of 451 in training: "arrived [in] August", "bonds [due] Nov."
learned(T, outside, 0.812, 0.53) :- prev(T, U), class(U, usually_lower_case), next(T, V),
    class(V, month).
% 30 of 35 in training: "6 [-] year"
learned(T, outside, 0.857, 1.69) :- prev(T, U), word(U, '6'), next(T, V), class(V, time_related).
% 1260 of 1287 in training: "the [Buffalo]", "the [U.S.]"
learned(T, outside, 0.979, 0.81) :- flag(T, initial_cap), prev(T, U), suffix(U, he).
% 35 of 236 in training: "be [seven] days", "matter [of] months"
learned(T, outside, 0.148, 0.32) :- class(T, modifier), next(T, U), class(U, plural_unit),
    \+ (prev(T, V), class(V, time_related)).
% 18733 of 18782 in training: "[for] Friday", "[products] ,"
learned(T, outside, 0.997, 0.25) :- behind(T, U), class(U, usually_lower_case),
    \+ class(T, time_related), \+ (next(T, V), class(V, usually_lower_case)).
% 220 of 231 in training: "days [,]", "says [it]"
learned(T, outside, 0.952, 1.03) :- prev(T, U), suffix(U, ys).
% 43 of 48 in training: "four [of] six", "while [the] child"
learned(T, outside, 0.896, 1.2) :- class(T, time_related), behind(T, U), class(U, period).
% 137 of 161 in training: "[sat] on", "[second] largest"
learned(T, outside, 0.851, 0.91) :- class(T, ambiguous), prefix(T, s),
    \+ (next(T, U), class(U, time_word)).
% 1458 of 1522 in training: "Friday 's [focus]", "year since [the]"
learned(T, outside, 0.958, 0.35) :- shape(T, x), prev(T, U), prev(U, V), class(V, time_word),
    \+ class(U, modifier).
% 582 of 715 in training: "on British [industry] to", "on Friday [,] formally"
learned(T, outside, 0.814, 0.72) :- prev(T, U), prev(U, V), word(V, on),
    \+ (next(T, W), class(W, time_word)).
% 189 of 191 in training: "We innovated [telephone] redemptions", "we keep [it] to"
learned(T, outside, 0.99, 1.38) :- prev(T, U), prev(U, V), word(V, we),
    \+ (next(T, W), class(W, modifier)).
% 97 of 97 in training: "came [from]", "name [on]"
learned(T, outside, 1.0, 1.45) :- prev(T, U), suffix(U, ame), \+ class(T, time_word).
% 47 of 460 in training: "[few] days", "[two] days"
learned(T, outside, 0.102, 0.31) :- class(T, modifier), next(T, U), class(U, plural_unit).
% 12440 of 12831 in training: "[in] a after", "[threat] posed by"
learned(T, outside, 0.97, 0.19) :- next(T, U), next(U, V), class(V, W),
    memberchk(W, [determiner, preposition, relative_day]), \+ class(T, modifier).
% 288 of 341 in training: "1.12 a [share]", "just a [``]"
learned(T, outside, 0.845, 0.75) :- prev(T, U), class(U, determiner), word(U, a), prev(U, V),
    class(V, time_related).
% 930 of 1121 in training: "East [what] NATO", "first [early] retirement"
learned(T, outside, 0.83, 0.51) :- prev(T, U), suffix(U, st), \+ (next(T, V), class(V, modifier)),
    \+ (next(T, W), class(W, time_word)).
% 75 of 102 in training: "$ [25] billion of", "the [25th] anniversary of"
learned(T, outside, 0.735, 0.9) :- prefix(T, '2'), next(T, U), next(U, V), class(V, time_related),
    \+ (prev(T, W), class(W, time_word)).
% 637 of 647 in training: "[for] about", "[for] the"
learned(T, outside, 0.985, 1.24) :- prefix(T, fo), next(T, U), class(U, modifier).
% 1052 of 1066 in training: "Sloan [Inc.] said it", "Truman [,] under whom"
learned(T, outside, 0.987, 0.86) :- prev(T, U), suffix(U, an), next(T, V), next(V, W),
    class(W, usually_lower_case).
% 1654 of 1734 in training: "Orkem ['s] British", "child ['s] sole"
learned(T, outside, 0.954, 1.01) :- letterless(T, U), memberchk(U, ['\'', '1500', '18', '1900',
    '1973', '1995', '24', '55', '6']).
% 7289 of 7348 in training: "for [Slepian]", "which [Savin]"
learned(T, outside, 0.992, 0.48) :- suffix(T, n), \+ (prev(T, U), class(U, time_related)).
% 210 of 362 in training: "[-] 5", "[-] end"
learned(T, outside, 0.58, 0.41) :- shape(T, -), next(T, U), class(U, time_related).
% 3285 of 3493 in training: "the [National] Abortion", "they [will] receive"
learned(T, outside, 0.94, 0.55) :- suffix(T, U), memberchk(U, ['4', '7', l]).
% 1542 of 1564 in training: "$ [1.27]", "% [to]"
learned(T, outside, 0.986, 0.99) :- prev(T, U), class(U, V), memberchk(V, [currency, day_part]).
% 111 of 114 in training: "[a] 13", "[a] 6"
learned(T, outside, 0.974, 1.61) :- word(T, a), next(T, U), class(U, numeral).
% 3138 of 3312 in training: "benefit [to] Ratners", "responsibility [to] protect"
learned(T, outside, 0.947, 0.33) :- word(T, U), memberchk(U, ['1973', '4', '55', '60', age, april,
    day, fall, low, mo, one, per, than, to]).
% 75 of 119 in training: "[25] billion of", "[25th] anniversary of"
learned(T, outside, 0.63, 0.86) :- prefix(T, '2'), next(T, U), next(U, V), class(V, time_related).
% 259 of 434 in training: "[this] country", "[two] joint"
learned(T, outside, 0.597, 0.63) :- word(T, U), memberchk(U, [this, two]),
    \+ (next(T, V), class(V, modifier)).
% 2138 of 2212 in training: "United [States] are", "counties [that] have"
learned(T, outside, 0.967, 0.74) :- prefix(T, U), memberchk(U, ['160', fin, min, rep, sta, tha]).
% 81 of 84 in training: "[17.9] million", "[out] biweekly"
learned(T, outside, 0.964, 0.61) :- next(T, U), class(U, usually_lower_case), ahead(T, V),
    class(V, frequency).
% 1227 of 1269 in training: "no dramatic [fluctuation] in", "of a [firearm] in"
learned(T, outside, 0.967, 0.52) :- prev(T, U), class(U, usually_lower_case), prev(U, V),
    class(V, usually_lower_case), next(T, W), word(W, in), \+ class(T, modifier).
% 54 of 95 in training: "ago , [the] authorities", "back some [of] the"
learned(T, outside, 0.568, 0.57) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, offset), next(T, W), class(W, usually_lower_case).
% 129 of 296 in training: "[may] branch out", "[may] sell it"
learned(T, outside, 0.436, 0.71) :- class(T, month), next(T, U), next(U, V),
    class(V, usually_lower_case).
% 719 of 740 in training: "[textile] company 's", "[the] boy 's"
learned(T, outside, 0.972, 0.72) :- shape(T, x), next(T, U), next(U, V), word(V, '\'s').
% 368 of 619 in training: "the Thatcher [government]", "up chocolate [for]"
learned(T, outside, 0.595, 0.31) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    ahead(T, W), class(W, ambiguous), \+ class(T, time_word), \+ class(U, time_word).
% 43 of 62 in training: "has [13] facilities", "the [11th] Circuit"
learned(T, outside, 0.694, 1.53) :- letterless(T, U), memberchk(U, ['11', '13']).
% 4407 of 4559 in training: "The Reserve [Fund] New", "the case [is] heard"
learned(T, outside, 0.967, 0.49) :- prev(T, U), prev(U, V), word(V, the), \+ class(T, modifier),
    \+ (next(T, W), class(W, modifier)).
% 1846 of 1874 in training: "poison [pill]", "son [tried]"
learned(T, outside, 0.985, 0.73) :- prev(T, U), suffix(U, on), \+ class(U, modifier).
% 1067 of 1241 in training: "back [to]", "that [it]"
learned(T, outside, 0.86, 0.22) :- class(T, usually_lower_case), behind(T, U),
    class(U, time_related), \+ (prev(T, V), class(V, time_word)).
% 941 of 969 in training: "[letter] to", "[results] included"
learned(T, outside, 0.971, 0.98) :- class(T, usually_lower_case), behind(T, U), word(U, '\'s'),
    \+ (next(T, V), class(V, modifier)).
% 19 of 48 in training: "a [half] dozen", "the [late] 1980s"
learned(T, outside, 0.396, 0.73) :- class(T, part), behind(T, U), word(U, in).
% 1246 of 1276 in training: "[,] in New", "[the] Cuban Revolution"
learned(T, outside, 0.976, 0.77) :- next(T, U), next(U, V), class(V, usually_lower_case),
    shape(V, 'Xx').
% 252 of 264 in training: "224 people [,] police", "230 million [charge] related"
learned(T, outside, 0.955, 0.95) :- prev(T, U), prev(U, V), shape(V, ddd),
    \+ (next(T, W), class(W, modifier)).
% 59 of 61 in training: "He said [the] strength", "he had [a] close"
learned(T, outside, 0.967, 1.44) :- class(T, time_related), prev(T, U), prev(U, V), word(V, he),
    \+ (next(T, W), class(W, time_word)).
% 5269 of 5868 in training: "[(] AP", "[Avon] ,"
learned(T, outside, 0.898, 0.24) :- next(T, U), shape(U, V), memberchk(V, [',', 'XX']).
% 1317 of 1365 in training: "[court] his", "[to] Home"
learned(T, outside, 0.965, 0.51) :- next(T, U), suffix(U, V), memberchk(V, [is, mb, me]).
% 1182 of 1228 in training: "- uncle [in]", "160,000 shares [.]"
learned(T, outside, 0.963, 0.64) :- prev(T, U), prev(U, V), shape(V, W),
    memberchk(W, [-, 'ddd,ddd']).
% 2883 of 2973 in training: "return [of] ``", "terms [of] the"
learned(T, outside, 0.97, 0.53) :- class(T, modifier), prefix(T, o).
% 12302 of 12642 in training: "[Donuts] Inc.", "[from] Elian"
learned(T, outside, 0.973, 0.26) :- next(T, U), flag(U, initial_cap).
% 442 of 455 in training: "fighting [to] keep the", "long [been] rumored that"
learned(T, outside, 0.971, 0.61) :- prev(T, U), suffix(U, ng), next(T, V), next(V, W),
    class(W, time_related), \+ class(V, modifier).
% 3414 of 3699 in training: "[,] family", "[spokesman] said"
learned(T, outside, 0.923, 0.29) :- next(T, U), suffix(U, V), memberchk(V, [id, ly, rs, ys]).
% 12466 of 12485 in training: "[extended] by the", "[slump] with a"
learned(T, outside, 0.998, 0.45) :- next(T, U), next(U, V), class(V, modifier),
    class(V, usually_lower_case), \+ class(T, time_related).
% 2324 of 2394 in training: "- old [son]", "- purchase [right]"
learned(T, outside, 0.971, 0.48) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, ['\'s', -, independence, near]).
% 3646 of 3840 in training: "Pictures [Entertainment] Inc. ,", "[In] addition ,"
learned(T, outside, 0.949, 0.39) :- next(T, U), next(U, V), shape(V, ','),
    \+ (prev(T, W), class(W, time_related)).
% 213 of 577 in training: "dlrs [1,667] )", "of [1600] is"
learned(T, outside, 0.369, 0.22) :- shape(T, U), memberchk(U, ['d,ddd', dddd]).
% 143 of 173 in training: "Fri. Pipeline [for]", "that someone [from]"
learned(T, outside, 0.827, 1.17) :- prev(T, U), suffix(U, ne), prev(U, V), class(V, time_related).
% 643 of 659 in training: "have [trimmed] about", "the [tragedy] ,"
learned(T, outside, 0.976, 1.49) :- prefix(T, U), memberchk(U, ['10', tr]).
% 9787 of 10460 in training: "[alarmed] by the", "[to] settle the"
learned(T, outside, 0.936, 0.16) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [',', cuban, life, 'mr.', the, year]).
% 95 of 117 in training: "$ [150] million", "x [1080] ."
learned(T, outside, 0.812, 1.18) :- suffix(T, U), memberchk(U, ['50', '80', '99', ec]).
% 1886 of 1948 in training: "[Elian] 's", "[Nashua] 's"
learned(T, outside, 0.968, 0.56) :- next(T, U), shape(U, V), memberchk(V, ['%', '\'x', ddd]).
% 8563 of 8668 in training: "In [New] York", "is [the] Clinton"
learned(T, outside, 0.988, 0.42) :- next(T, U), shape(U, 'Xx'), \+ class(T, time_word),
    \+ (prev(T, V), class(V, time_related)), \+ class(U, modifier).
% 3164 of 3241 in training: "Hungary [and] Poland", "million [charge] related"
learned(T, outside, 0.976, 0.56) :- suffix(T, U), memberchk(U, [ge, gh, nd]).
% 6 of 44 in training: "is VOA [Today]", "is for [today]"
learned(T, outside, 0.136, 0.76) :- word(T, today), prev(T, U), prev(U, V), shape(V, x).
% 514 of 544 in training: "move [follows] Tuesday", "the [Sun] ."
learned(T, outside, 0.945, 0.71) :- ahead(T, U), class(U, weekday), \+ class(T, modifier).
% 63 of 83 in training: "[-] 015", "[–] 85"
learned(T, outside, 0.759, 0.8) :- shape(T, -), next(T, U), class(U, time_related),
    \+ class(U, usually_lower_case).
% 1933 of 1981 in training: "[of] $", "[of] factual"
learned(T, outside, 0.976, 0.66) :- suffix(T, f), \+ (next(T, U), class(U, modifier)).
% 94 of 103 in training: "$ [6.2] million", "$ [6.98] a"
learned(T, outside, 0.913, 1.54) :- prefix(T, '6').
% 133 of 142 in training: "as [to] say", "money [to] pay"
learned(T, outside, 0.937, 0.79) :- prefix(T, t), next(T, U), suffix(U, ay),
    \+ (prev(T, V), class(V, time_related)).
% 38 of 164 in training: "[second] -", "[second] ."
learned(T, outside, 0.232, 0.63) :- class(T, ambiguous), next(T, U), flag(U, punctuation),
    \+ class(U, usually_lower_case).
% 740 of 823 in training: "1.35 a [share]", "of a [desire]"
learned(T, outside, 0.899, 0.6) :- suffix(T, e), prev(T, U), class(U, time_related), prev(U, V),
    class(V, time_related).
% 1367 of 1418 in training: "[said] the", "[sign] the"
learned(T, outside, 0.964, 0.66) :- prefix(T, s), next(T, U), class(U, time_related),
    \+ class(T, time_word).
% 690 of 700 in training: "edge [,]", "judge [removed]"
learned(T, outside, 0.986, 1.21) :- prev(T, U), suffix(U, V), memberchk(V, [ge, ot]).
% 292 of 500 in training: "a [spring] .", "of [some] inadvertence"
learned(T, outside, 0.584, 0.45) :- class(T, time_related), prefix(T, s), behind(T, U),
    class(U, usually_lower_case).
% 1811 of 1891 in training: "$ [12.97] billion", "the [strong] condemnations"
learned(T, outside, 0.958, 0.97) :- prefix(T, U), memberchk(U, ['12', st, su]).
% 988 of 1128 in training: "[the] last five", "[the] receipt of"
learned(T, outside, 0.876, 0.45) :- class(T, determiner), suffix(T, e), next(T, U), next(U, V),
    class(V, modifier).
% 1023 of 1068 in training: "York [that] it", "night [that] the"
learned(T, outside, 0.958, 0.82) :- form(T, U), memberchk(U, ['11', '1987', '24', '60', decades,
    following, low, may, that]).
% 4185 of 4190 in training: "and [released] .", "which [required] higher"
learned(T, outside, 0.999, 1.27) :- suffix(T, ed).
% 463 of 476 in training: "of [$] 9 million", "of [you] , all"
learned(T, outside, 0.973, 0.72) :- prev(T, U), word(U, of), next(T, V), next(V, W),
    class(W, modifier).
% 1846 of 1853 in training: "[the] Iraqi", "[the] Office"
learned(T, outside, 0.996, 1.21) :- prefix(T, t), next(T, U), flag(U, initial_cap),
    \+ class(T, time_word), \+ class(U, modifier).
% 547 of 618 in training: "that [his]", "the [hopes]"
learned(T, outside, 0.885, 0.89) :- prefix(T, h), prev(T, U), class(U, time_related).
% 581 of 596 in training: "to [bear] a", "to [exercise] any"
learned(T, outside, 0.975, 0.6) :- prev(T, U), word(U, to), next(T, V), class(V, time_related),
    class(V, usually_lower_case).
% 594 of 614 in training: "have [done] that", "to [compete] ."
learned(T, outside, 0.967, 1.08) :- suffix(T, e), ahead(T, U), word(U, '.'),
    \+ class(T, time_word).
% 917 of 1064 in training: ", Kimberly [-]", ", east [of]"
learned(T, outside, 0.862, 0.34) :- class(T, time_related), prev(T, U), prev(U, V), shape(V, ',').
% 2359 of 2437 in training: "in [over]", "page [of]"
learned(T, outside, 0.968, 0.45) :- class(T, modifier), prefix(T, o), prev(T, U), shape(U, x),
    behind(T, V), class(V, usually_lower_case).
% 368 of 516 in training: "[eliminate] the", "[evidence] of"
learned(T, outside, 0.713, 0.37) :- prefix(T, e), shape(T, x), next(T, U), class(U, time_related).
% 1986 of 1995 in training: "2.3 [billion] in", "the [region] ."
learned(T, outside, 0.995, 1.02) :- suffix(T, ion).
% 2004 of 2039 in training: "Elisabeth [Brotons] and", "Martin [Ackerman] from"
learned(T, outside, 0.983, 0.62) :- flag(T, initial_cap), prev(T, U), flag(U, initial_cap),
    next(T, V), class(V, usually_lower_case).
% 1224 of 1339 in training: "[$] 1", "[totaled] $"
learned(T, outside, 0.914, 0.6) :- next(T, U), shape(U, V), memberchk(V, [$, d]).
% 11893 of 11922 in training: "Havel said [in]", "That amount [is]"
learned(T, outside, 0.998, 0.45) :- prev(T, U), prev(U, V), shape(V, 'Xx'),
    \+ class(T, time_related).
% 306 of 306 in training: "[a] $", "[a] ``"
learned(T, outside, 1.0, 1.43) :- word(T, a), \+ (next(T, U), class(U, usually_lower_case)).
% 116 of 130 in training: "[flight] and", "[later] ,"
learned(T, outside, 0.892, 1.17) :- behind(T, U), class(U, short_unit),
    \+ (next(T, V), class(V, modifier)).
% 1059 of 1076 in training: "'s loss [includes] pretax", "'s stepmother [,] his"
learned(T, outside, 0.984, 0.66) :- prev(T, U), class(U, usually_lower_case), prev(U, V),
    shape(V, '\'x'), \+ (next(T, W), class(W, time_word)).
% 4585 of 5007 in training: "Pioneer [neckerchiefs] ,", "construction [company] ,"
learned(T, outside, 0.916, 0.32) :- next(T, U), shape(U, ','),
    \+ (prev(T, V), class(V, time_word)).
% 142 of 142 in training: "[after] a boat", "[after] several quarters"
learned(T, outside, 1.0, 1.34) :- word(T, after), next(T, U), next(U, V),
    class(V, usually_lower_case).
% 77 of 126 in training: "[about] half Control", "[least] two campaigns"
learned(T, outside, 0.611, 0.6) :- class(T, time_related), next(T, U), class(U, time_related),
    next(U, V), class(V, usually_lower_case), behind(T, W), word(W, at).
% 4378 of 4479 in training: "['s] undelivered", "[also] faced"
learned(T, outside, 0.977, 0.27) :- next(T, U), suffix(U, V), memberchk(V, [ed, ow, pm]).
% 171 of 185 in training: "WASHINGTON [,] August", "using [operating] systems"
learned(T, outside, 0.924, 0.79) :- ahead(T, U), word(U, V), memberchk(V, ['1999', august, cob,
    feet, systems, yesterday]).
% 229 of 268 in training: "[President] Bush", "with [President] Havel"
learned(T, outside, 0.854, 1.02) :- prefix(T, U), memberchk(U, [minu, pres]).
% 3954 of 4029 in training: "- [foot] aluminum", "a [food] services"
learned(T, outside, 0.981, 0.62) :- prefix(T, U), memberchk(U, [ar, fa, fo, hi, li]).
% 3907 of 3914 in training: "[,] for", "[,] who"
learned(T, outside, 0.998, 1.25) :- symbols(T, ','), next(T, U), class(U, usually_lower_case).
% 4912 of 5483 in training: "[child] ,", "[million] ,"
learned(T, outside, 0.896, 0.22) :- next(T, U), word(U, V), memberchk(V, [',', '4', feet, sec,
    this]).
% 3 of 11 in training: "- [hour]", "- [minute]"
learned(T, outside, 0.273, 1.28) :- class(T, short_unit), prev(T, U), shape(U, -).
% 4813 of 4878 in training: "Reproductive [Rights] Action", "formed [for] the"
learned(T, outside, 0.987, 0.81) :- suffix(T, U), memberchk(U, ['12', an, il, or, ts]).
% 176 of 189 in training: "may convince [the]", "may slow [in]"
learned(T, outside, 0.931, 0.6) :- prev(T, U), shape(U, x), prev(U, V), class(V, month).
% 231 of 249 in training: "holders [of] more", "which [left] more"
learned(T, outside, 0.928, 0.63) :- prev(T, U), shape(U, x), next(T, V), suffix(V, ore).
% 13 of 40 in training: "in [a] fourth", "in [the] 11th"
learned(T, outside, 0.325, 0.73) :- prev(T, U), word(U, in), next(T, V), class(V, ordinal).
% 6975 of 7141 in training: "$ 1 [pershare]", ", who [is]"
learned(T, outside, 0.977, 0.25) :- prev(T, U), prev(U, V), shape(V, W),
    memberchk(W, ['"', $, ',']).
% 44 of 51 in training: "In [early]", "in [standby]"
learned(T, outside, 0.863, 1.07) :- shape(T, x), suffix(T, y), prev(T, U), word(U, in).
% 5265 of 5430 in training: ", hundreds [of]", ", raised [its]"
learned(T, outside, 0.97, 0.35) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [',', held, which]).
% 43 of 88 in training: "The [following]", "The [last]"
learned(T, outside, 0.489, 0.69) :- class(T, relative), shape(T, x), prev(T, U),
    flag(U, initial_cap).
% 891 of 908 in training: "While there [were]", "clients are [adventure]"
learned(T, outside, 0.981, 0.5) :- suffix(T, re), prev(T, U), prev(U, V),
    class(V, usually_lower_case), ahead(T, W), class(W, usually_lower_case).
% 330 of 346 in training: "[cases] on Thursday", "[counter] trading Friday"
learned(T, outside, 0.954, 0.62) :- shape(T, x), next(T, U), next(U, V), class(V, weekday).
% 709 of 784 in training: "'s [raises] Ratners", "with [10] others"
learned(T, outside, 0.904, 0.56) :- next(T, U), suffix(U, rs),
    \+ (prev(T, V), class(V, time_related)).
% 14 of 70 in training: "in [the]"
learned(T, outside, 0.2, 0.53) :- shape(T, x), word(T, the), ahead(T, U), class(U, plural_unit),
    \+ (prev(T, V), class(V, modifier)).
% 749 of 781 in training: "a [judgment]", "broadcast [live]"
learned(T, outside, 0.959, 0.51) :- ahead(T, U), word(U, on),
    \+ (prev(T, V), class(V, time_word)).
% 604 of 649 in training: "future [.]", "quarter [ended]"
learned(T, outside, 0.931, 0.56) :- prev(T, U), class(U, ambiguous), \+ class(T, modifier).
% 45713 of 45740 in training: "said [.]", "would [be] redeemed"
learned(T, outside, 0.999, 0.18) :- prev(T, U), shape(U, x), \+ class(T, time_related),
    \+ class(U, time_word), \+ (next(T, V), class(V, time_related)).
% 268 of 313 in training: "in [its] newsprint business", "in [the] path that"
learned(T, outside, 0.856, 0.45) :- prev(T, U), word(U, in), next(T, V), next(V, W),
    class(W, modifier), ahead(T, X), class(X, usually_lower_case), \+ class(V, time_word).
% 76 of 97 in training: "[full] on Yom", "[opens] on Memorial"
learned(T, outside, 0.784, 1.2) :- next(T, U), next(U, V), class(V, holiday).
% 2884 of 2977 in training: "committee [of] the", "jurisdiction [of] the"
learned(T, outside, 0.969, 0.4) :- class(T, time_related), class(T, usually_lower_case),
    prefix(T, o).
% 185 of 188 in training: "a [march] against", "and [may] seek"
learned(T, outside, 0.984, 0.93) :- class(T, time_related), prefix(T, ma), shape(T, x).
% 2883 of 3060 in training: "Now [events] are", "The [charges] were"
learned(T, outside, 0.942, 0.64) :- prefix(T, U), memberchk(U, [ch, ev, to, un, wi]).
% 5658 of 5761 in training: "[CVN] Cos. for", "[life] imprisonment for"
learned(T, outside, 0.982, 0.28) :- next(T, U), next(U, V), class(V, preposition),
    \+ class(U, time_word).
% 127 of 142 in training: "odds [are] 5", "to [the] 100"
learned(T, outside, 0.894, 2.1) :- suffix(T, e), prev(T, U), shape(U, x), next(T, V),
    flag(V, all_digits).
% 978 of 1027 in training: "[the] pro -", "[the] size of"
learned(T, outside, 0.952, 0.35) :- word(T, the), next(T, U), next(U, V), class(V, time_related),
    \+ class(U, modifier).
% 844 of 905 in training: "[24.5] million", "[68.5] million"
learned(T, outside, 0.933, 0.67) :- next(T, U), class(U, V), memberchk(V, [holiday, multiplier]).
% 404 of 427 in training: "computers [for] the", "two [tablets] every"
learned(T, outside, 0.946, 0.33) :- class(T, usually_lower_case), ahead(T, U),
    class(U, plural_unit), \+ class(T, time_related).
% 484 of 513 in training: "suit [,] the", "vote [comes] two"
learned(T, outside, 0.943, 0.28) :- ahead(T, U), class(U, V), memberchk(V, [plural_unit,
    short_unit]), \+ class(T, time_related).
% 444 of 547 in training: "a meeting [earlier] this", "a shareholder [-] rights"
learned(T, outside, 0.812, 0.37) :- class(T, time_related), prev(T, U), prev(U, V), word(V, a),
    \+ (next(T, W), class(W, time_word)).
% 283 of 381 in training: "- year [-]", "the year [ended]"
learned(T, outside, 0.743, 0.32) :- prev(T, U), shape(U, x), prev(U, V), class(V, time_related),
    behind(T, W), word(W, year).
% 9 of 9 in training: "[months] old", "[years] old"
learned(T, outside, 1.0, 1.52) :- class(T, plural_unit), next(T, U), word(U, old).
% 12467 of 12484 in training: "Meridian ['s] shares", "What [is] outrageous"
learned(T, outside, 0.999, 0.45) :- suffix(T, s), \+ class(T, time_related).
% 287 of 348 in training: "First of [America] ,", "many of [them] alarmed"
learned(T, outside, 0.825, 1.01) :- prev(T, U), word(U, of), prev(U, V), class(V, time_related),
    \+ (next(T, W), class(W, modifier)).
% 2153 of 2187 in training: "by [nonrecurring]", "was [reviewing]"
learned(T, outside, 0.984, 1.22) :- suffix(T, ing), \+ (prev(T, U), class(U, modifier)).
% 1213 of 1384 in training: "[The] acquisition of", "[more] than a"
learned(T, outside, 0.876, 0.41) :- class(T, time_related), suffix(T, e), next(T, U), next(U, V),
    class(V, modifier).
% 49 of 53 in training: "Stock [Exchange]", "counter [trading]"
learned(T, outside, 0.925, 0.99) :- prev(T, U), class(U, usually_lower_case), ahead(T, V),
    word(V, yesterday).
% 15757 of 16157 in training: "Albright [watched]", "Columbia [deal]"
learned(T, outside, 0.975, 0.16) :- prev(T, U), flag(U, initial_cap), \+ class(T, modifier).
% 1202 of 1212 in training: "information [about] requests", "shares [of] its"
learned(T, outside, 0.992, 0.86) :- prev(T, U), class(U, usually_lower_case), next(T, V),
    suffix(V, ts).
% 173 of 173 in training: "[after] a", "[after] five"
learned(T, outside, 1.0, 1.14) :- word(T, after), \+ (next(T, U), class(U, time_word)).
% 395 of 431 in training: "and [Peter]", "made [after]"
learned(T, outside, 0.916, 1.01) :- suffix(T, ter), \+ (prev(T, U), class(U, modifier)).
% 1917 of 1973 in training: "[charges] taken in", "[their] home in"
learned(T, outside, 0.972, 0.28) :- next(T, U), next(U, V), word(V, in), \+ class(U, modifier).
% 10 of 70 in training: "on the [night]", "on the [sat]"
learned(T, outside, 0.143, 0.64) :- class(T, time_word), prev(T, U), prev(U, V), word(V, on).
% 15 of 16 in training: "[final] challenge to", "[fiscal] year to"
learned(T, outside, 0.938, 1.11) :- prefix(T, fi), next(T, U), next(U, V), word(V, to).
% 5581 of 5680 in training: "[Sorry]", "[Telerate]"
learned(T, outside, 0.983, 0.26) :- begins_sentence(T).
% 379 of 592 in training: "at [the] latest", "the [split] ."
learned(T, outside, 0.64, 0.17) :- shape(T, x), ahead(T, U), word(U, '.'), behind(T, V),
    class(V, preposition).
% 3897 of 3897 in training: "[,] a", "[,] which"
learned(T, outside, 1.0, 1.7) :- symbols(T, ','), next(T, U), class(U, usually_lower_case),
    \+ class(U, time_word).
% 181 of 201 in training: "[a] share for", "[a] steppingstone for"
learned(T, outside, 0.9, 0.72) :- class(T, time_related), next(T, U), next(U, V), word(V, for),
    ahead(T, W), class(W, usually_lower_case).
% 1718 of 1756 in training: "[Castro] exiles", "[the] same"
learned(T, outside, 0.978, 0.47) :- next(T, U), suffix(U, V), memberchk(V, [ame, ams, ian, ied,
    ily, les, nts, ond, rly]).
% 1379 of 1392 in training: "raise [175] million", "state [television] station"
learned(T, outside, 0.991, 0.62) :- prev(T, U), class(U, usually_lower_case), next(T, V),
    suffix(V, on), \+ class(T, time_word).
% 1069 of 1133 in training: "[Communist] Party ,", "[Reuters] veteran ,"
learned(T, outside, 0.944, 0.82) :- shape(T, 'Xx'), next(T, U), next(U, V), shape(V, ',').
% 773 of 818 in training: "in the [boy] 's", "lease Waertsilae [Marine] 's"
learned(T, outside, 0.945, 0.53) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), shape(W, '\'x').
% 625 of 629 in training: "that [edge] eroded", "that [his] mother"
learned(T, outside, 0.994, 0.9) :- class(T, usually_lower_case), prev(T, U), suffix(U, hat),
    next(T, V), class(V, usually_lower_case).
% 356 of 641 in training: "the Thatcher [government]", "the house [in]"
learned(T, outside, 0.555, 0.16) :- prev(T, U), prev(U, V), shape(V, x), ahead(T, W),
    class(W, ambiguous).
% 57 of 87 in training: "'s [20] million", "Invoice [1987] covers"
learned(T, outside, 0.655, 1.1) :- letterless(T, U), memberchk(U, ['1987', '1999', '20', '70']).
% 121 of 128 in training: "embassy [here]", "last [seen]"
learned(T, outside, 0.945, 0.46) :- ahead(T, U), class(U, short_unit), \+ class(T, time_related),
    \+ (prev(T, V), class(V, time_word)).
% 101 of 101 in training: "described [only] as", "meant [only] to"
learned(T, outside, 1.0, 1.93) :- suffix(T, nly).
% 69 of 195 in training: "The [following]", "Walk [past]"
learned(T, outside, 0.354, 0.45) :- class(T, U), memberchk(U, [relative, year]), prev(T, V),
    flag(V, initial_cap).
% 46385 of 46841 in training: "local [issue] since", "offered [to] buy"
learned(T, outside, 0.99, 0.1) :- next(T, U), class(U, usually_lower_case),
    \+ (prev(T, V), class(V, time_related)), \+ class(U, time_related).
% 38 of 38 in training: "[The] day", "[The] night"
learned(T, outside, 1.0, 1.39) :- form(T, 'The'), next(T, U), class(U, time_word).
% 288 of 395 in training: "year [,]", "year [.]"
learned(T, outside, 0.729, 0.26) :- prev(T, U), shape(U, x), behind(T, V), word(V, year).
% 1065 of 1071 in training: "[that] the"
learned(T, outside, 0.994, 0.64) :- suffix(T, at), \+ (next(T, U), class(U, time_word)).
% 12398 of 12401 in training: "285 [Toure] Drive", "of [Telerate] 's"
learned(T, outside, 1.0, 0.72) :- shape(T, 'Xx'), \+ class(T, time_related).
% 7992 of 8005 in training: "That [is] what", "in [its] personal"
learned(T, outside, 0.998, 0.6) :- prefix(T, U), memberchk(U, [g, i]).
% 8715 of 8822 in training: ", [Juan] Miguel", "Antonio [,] Texas"
learned(T, outside, 0.988, 0.26) :- next(T, U), shape(U, 'Xx'), \+ class(T, time_word),
    \+ (prev(T, V), class(V, time_related)).
% 190 of 232 in training: "Financial [subsidiary]", "the [country]"
learned(T, outside, 0.819, 1.09) :- suffix(T, ry), prev(T, U), class(U, time_related).
% 72 of 188 in training: "[1200] metres", "[1911] before"
learned(T, outside, 0.383, 0.39) :- class(T, year), next(T, U), class(U, usually_lower_case).
% 16 of 16 in training: "at [this] time", "the [same] time"
learned(T, outside, 1.0, 1.02) :- class(T, relative), ahead(T, U), word(U, time).
% 103 of 444 in training: "[1989] on", "[1999] ,"
learned(T, outside, 0.232, 0.2) :- class(T, year), \+ (next(T, U), class(U, modifier)).
% 2183 of 2204 in training: "17 [billion] .", "million [for] the"
learned(T, outside, 0.99, 0.45) :- behind(T, U), word(U, $), \+ class(T, time_word).
% 1014 of 1047 in training: "[for] nearly", "[more] than"
learned(T, outside, 0.968, 0.27) :- next(T, U), class(U, approximator).
% 60 of 73 in training: "its [business]", "were [wed]"
learned(T, outside, 0.822, 0.87) :- class(T, time_related), ahead(T, U), word(U, on),
    \+ (prev(T, V), class(V, time_related)).
% 857 of 882 in training: "Restaurant [Co.] said its", "improvement [in] the service"
learned(T, outside, 0.972, 0.44) :- prev(T, U), suffix(U, nt), next(T, V), next(V, W),
    class(W, usually_lower_case).
% 3005 of 3029 in training: "in part [because]", "insurance has [been]"
learned(T, outside, 0.992, 0.65) :- prefix(T, b), prev(T, U), prev(U, V), shape(V, x).
% 2872 of 3105 in training: "[about] $", "[also] will"
learned(T, outside, 0.925, 0.15) :- next(T, U), word(U, V), memberchk(V, [$, -, '14th', early,
    first, hand, lunar, one, shares, time, will]).
% 4455 of 4994 in training: "46.9 [million] ,", "its [judges] that"
learned(T, outside, 0.892, 0.25) :- prefix(T, U), memberchk(U, [j, m]).
% 1605 of 1634 in training: "% of [the]", "% to [$]"
learned(T, outside, 0.982, 0.28) :- prev(T, U), prev(U, V), class(V, W),
    memberchk(W, [currency, period_adjective]), \+ class(T, time_word).
% 30 of 63 in training: "[everyday] matter for", "[year] begins on"
learned(T, outside, 0.476, 0.43) :- class(T, time_word), class(T, usually_lower_case), next(T, U),
    next(U, V), class(V, preposition), \+ class(U, time_related).
% 679 of 822 in training: "this [,]", "with [a]"
learned(T, outside, 0.826, 0.26) :- prev(T, U), suffix(U, V), memberchk(V, [his, ith, ril]).
% 120 of 140 in training: "has [held] over", "is [held] every"
learned(T, outside, 0.857, 1.68) :- prefix(T, h), ahead(T, U), class(U, time_related).
% 20 of 52 in training: "Peugeot [2008] in dark", "Resolution [1973] was adopted"
learned(T, outside, 0.385, 0.53) :- class(T, year), prev(T, U), flag(U, initial_cap), next(T, V),
    next(V, W), class(W, usually_lower_case).
% 999 of 1183 in training: "[York] -", "[ill] -"
learned(T, outside, 0.844, 0.22) :- next(T, U), shape(U, -).
% 363 of 473 in training: "added [that] final", "they [said] this"
learned(T, outside, 0.767, 0.2) :- prev(T, U), shape(U, x), next(T, V), class(V, relative),
    ahead(T, W), class(W, usually_lower_case), behind(T, X), class(X, usually_lower_case).
% 4002 of 4044 in training: "[Under]", "polls [over]"
learned(T, outside, 0.99, 0.48) :- suffix(T, r), \+ class(T, time_word),
    \+ (prev(T, U), class(U, time_related)).
% 1499 of 1512 in training: "is scheduled [for] completion", "to mark [the] accession"
learned(T, outside, 0.991, 0.47) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), suffix(W, ion).
% 705 of 726 in training: "company [in]", "parade [on]"
learned(T, outside, 0.971, 0.93) :- shape(T, x), suffix(T, n), ahead(T, U),
    class(U, time_related), \+ (prev(T, V), class(V, time_related)).
% 151 of 183 in training: "[24.05] billion", "[90.5] million"
learned(T, outside, 0.825, 0.94) :- suffix(T, '5'), next(T, U), class(U, time_related).
% 896 of 900 in training: "still [may] show", "the [market] if"
learned(T, outside, 0.996, 0.92) :- prefix(T, ma), shape(T, x).
% 914 of 1038 in training: "hours [at] sea", "quarter [ended] July"
learned(T, outside, 0.881, 0.36) :- behind(T, U), class(U, V), memberchk(V, [ambiguous,
    short_unit, vague_time]).
% 631 of 760 in training: "the [information] - services", "the [vitriol] that the"
learned(T, outside, 0.83, 0.28) :- prev(T, U), suffix(U, he), next(T, V), class(V, modifier),
    next(V, W), class(W, usually_lower_case), behind(T, X), class(X, usually_lower_case).
% 475 of 608 in training: "held [in]", "of [which]"
learned(T, outside, 0.781, 0.2) :- prev(T, U), class(U, usually_lower_case), ahead(T, V),
    class(V, month).
% 148 of 221 in training: "minutes [until] 11.30pm", "stay [until] 5:45"
learned(T, outside, 0.67, 0.41) :- ahead(T, U), class(U, V), memberchk(V, [clock, holiday]).
% 47042 of 48023 in training: "[hold] a news", "[suit] in a"
learned(T, outside, 0.98, 0.05) :- next(T, U), class(U, usually_lower_case), next(U, V),
    class(V, usually_lower_case), \+ class(T, modifier).
% 365 of 378 in training: "6 [billion] bridge", "Bring [back] our"
learned(T, outside, 0.966, 0.76) :- class(T, time_related), prefix(T, b),
    \+ (prev(T, U), class(U, time_word)), \+ (next(T, V), class(V, time_word)).
% 258 of 376 in training: "[it] last", "[mailed] last"
learned(T, outside, 0.686, 0.18) :- next(T, U), class(U, relative), ahead(T, V),
    class(V, time_related), behind(T, W), class(W, usually_lower_case).
% 13 of 50 in training: "[the] weeks", "[three] weeks"
learned(T, outside, 0.26, 0.46) :- prefix(T, th), next(T, U), class(U, plural_unit).
% 1627 of 1634 in training: "to [Tanzania] jumped", "to [fall] below"
learned(T, outside, 0.996, 0.58) :- prev(T, U), word(U, to), next(T, V),
    class(V, usually_lower_case), \+ class(T, modifier).
% 4559 of 4593 in training: "newsprint [business] ,", "the [back] and"
learned(T, outside, 0.993, 0.51) :- prefix(T, b).
% 9 of 9 in training: "/ [8]"
learned(T, outside, 1.0, 1.4) :- word(T, '8'), prev(T, U), shape(U, /).
% 5 of 33 in training: "low [70s]", "the [90s]"
learned(T, outside, 0.152, 0.7) :- class(T, decade), prev(T, U), class(U, usually_lower_case).
% 99 of 124 in training: "said 2.2 [million]", "said in [a]"
learned(T, outside, 0.798, 0.62) :- class(T, time_related), prev(T, U), prev(U, V), word(V, said).
% 200 of 205 in training: "[diplomatic] solution", "[massive] demonstration"
learned(T, outside, 0.976, 0.68) :- next(T, U), suffix(U, on), behind(T, V),
    class(V, preposition).
% 418 of 418 in training: "cash [transaction] .", "who [traveled] with"
learned(T, outside, 1.0, 0.88) :- prefix(T, tr), behind(T, U), class(U, usually_lower_case).
% 44 of 135 in training: "[2000] yen for", "[Sun] shipped in"
learned(T, outside, 0.326, 0.35) :- class(T, time_word), next(T, U), next(U, V),
    class(V, preposition).
% 342 of 605 in training: "taking is [an]", "tide turns [at]"
learned(T, outside, 0.565, 0.15) :- prev(T, U), prev(U, V), shape(V, x), ahead(T, W),
    class(W, ambiguous), \+ class(U, time_word).
% 520 of 529 in training: "share [for] the", "way [for] the"
learned(T, outside, 0.983, 1.14) :- prefix(T, fo), prev(T, U), class(U, usually_lower_case),
    next(T, V), class(V, modifier).
% 629 of 643 in training: "'s [performance]", "broadcast [live]"
learned(T, outside, 0.978, 0.46) :- ahead(T, U), word(U, on),
    \+ (prev(T, V), class(V, time_related)).
% 2473 of 2489 in training: "[The] Avon", "[the] condition"
learned(T, outside, 0.994, 0.49) :- next(T, U), suffix(U, on), \+ class(T, time_word).
% 4779 of 4939 in training: "[followed] by", "[job] in"
learned(T, outside, 0.968, 0.16) :- shape(T, x), next(T, U), class(U, preposition),
    \+ class(T, modifier).
% 2128 of 2175 in training: "of [fasteners] also", "of [the] child"
learned(T, outside, 0.978, 0.36) :- prev(T, U), word(U, of),
    \+ (next(T, V), class(V, time_related)).
% 595 of 646 in training: "have [done] that", "to [compete] ."
learned(T, outside, 0.921, 0.44) :- suffix(T, e), ahead(T, U), word(U, '.').
% 86 of 133 in training: "[Subcontractors] will", "to [Supreme] Court"
learned(T, outside, 0.647, 0.69) :- prefix(T, su), shape(T, 'Xx').
% 4299 of 4387 in training: "Industries [Inc.]", "which [investigated] threats"
learned(T, outside, 0.98, 0.77) :- prefix(T, U), memberchk(U, ['18', '25', au, ca, hu, in, ta, wa]).
% 456 of 480 in training: "about [24,000] shares", "pursuing [more] than"
learned(T, outside, 0.95, 0.82) :- suffix(T, U), memberchk(U, ['000', ore]).
% 773 of 805 in training: "[the] names of", "[the] shares of"
learned(T, outside, 0.96, 0.64) :- word(T, the), next(T, U), next(U, V), class(V, modifier),
    ahead(T, W), class(W, usually_lower_case), \+ class(U, modifier).
% 2272 of 2351 in training: "the [result] of", "the [same] time"
learned(T, outside, 0.966, 0.59) :- prefix(T, U), memberchk(U, ['201', com, int, mar, pri, res,
    sam]).
% 5398 of 5458 in training: "Bulgaria [.]", "ago [.]"
learned(T, outside, 0.989, 0.41) :- form(T, U), memberchk(U, ['.', '18', '1900', 'April', than]).
% 747 of 754 in training: "that ['s] what", "that [they] all"
learned(T, outside, 0.991, 0.54) :- prev(T, U), suffix(U, hat), next(T, V),
    class(V, usually_lower_case).
% 575 of 624 in training: "lived [for] a", "plans [for] the"
learned(T, outside, 0.921, 0.57) :- prefix(T, fo), prev(T, U), class(U, usually_lower_case),
    next(T, V), class(V, time_related).
% 7 of 10 in training: "[the] current"
learned(T, outside, 0.7, 0.63) :- class(T, determiner), next(T, U), word(U, current).
% 52 of 210 in training: "1600 [–] 1450", "Over [the] summer"
learned(T, outside, 0.248, 0.33) :- class(T, time_related), prev(T, U), class(U, time_related),
    next(T, V), class(V, time_name).
% 1120 of 1289 in training: "in the [demand] for office", "in which [his] son said"
learned(T, outside, 0.869, 0.18) :- prev(T, U), prev(U, V), word(V, in), next(T, W), next(W, X),
    class(X, usually_lower_case).
% 727 of 735 in training: "388.5 [million] a", "46 [million] against"
learned(T, outside, 0.989, 0.69) :- suffix(T, U), memberchk(U, [lion, sent]).
% 1957 of 1965 in training: ", [past] is", "[About] 30"
learned(T, outside, 0.996, 0.41) :- suffix(T, t), \+ class(T, time_word),
    \+ (prev(T, U), class(U, usually_lower_case)), \+ (next(T, V), class(V, time_word)).
% 20 of 21 in training: "[Sun] Microsystems", "[Sun] faces"
learned(T, outside, 0.952, 0.54) :- form(T, 'Sun'), \+ (next(T, U), class(U, time_related)).
% 53 of 93 in training: "In [Hungary]", "in [any]"
learned(T, outside, 0.57, 0.68) :- suffix(T, y), prev(T, U), word(U, in).
% 299 of 401 in training: "RMS [distributes] electronic", "a [third] party"
learned(T, outside, 0.746, 0.96) :- suffix(T, U), memberchk(U, ['080', ird, tes]).
% 1032 of 1034 in training: ", [and]", "1955 [and]"
learned(T, outside, 0.998, 0.79) :- prefix(T, an), \+ (prev(T, U), class(U, usually_lower_case)).
% 207 of 264 in training: "for the [Toronto]", "yacht Granma [towering]"
learned(T, outside, 0.784, 0.5) :- prefix(T, to), prev(T, U), prev(U, V), shape(V, x).
% 8 of 22 in training: "good [night]", "the [night]"
learned(T, outside, 0.364, 0.8) :- word(T, night), \+ (prev(T, U), class(U, time_word)).
% 997 of 1122 in training: "es [Salaam] ,", "keep [Saddam] Hussein"
learned(T, outside, 0.889, 0.5) :- prefix(T, s), \+ class(T, usually_lower_case).
% 32 of 58 in training: "employed [2100] people", "of [1900] nautical"
learned(T, outside, 0.552, 0.59) :- class(T, time_name), suffix(T, '00').
% 16 of 41 in training: "every [donor] .", "every [nation] ``"
learned(T, outside, 0.39, 0.69) :- prev(T, U), word(U, every),
    \+ (next(T, V), class(V, time_related)).
% 252 of 368 in training: "it [mailed] last", "note [from] last"
learned(T, outside, 0.685, 0.17) :- next(T, U), class(U, relative), ahead(T, V),
    class(V, time_related), behind(T, W), class(W, usually_lower_case),
    \+ (prev(T, X), class(X, time_word)).
% 690 of 700 in training: "a $ [20.3] million", "including $ [11] million"
learned(T, outside, 0.986, 0.6) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), class(W, multiplier).
% 1479 of 1527 in training: "caught and [charged] in", "will receive [stock] in"
learned(T, outside, 0.969, 0.25) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), word(W, in), \+ class(T, modifier).
% 49 of 52 in training: "[is] for today", "[whatever] happens today"
learned(T, outside, 0.942, 0.62) :- next(T, U), next(U, V), word(V, today), \+ class(U, modifier).
% 87 of 96 in training: "Friday [formally] joined NATO", "the [special] dividend LIN"
learned(T, outside, 0.906, 0.83) :- prev(T, U), class(U, time_related), next(T, V), next(V, W),
    shape(W, 'XX'), \+ class(T, time_word).
% 707 of 758 in training: "[for] last", "[for] the"
learned(T, outside, 0.933, 0.53) :- prefix(T, fo), next(T, U), class(U, time_related).
% 5048 of 5053 in training: "The Reserve [Fund]", "the family [in]"
learned(T, outside, 0.999, 0.32) :- prev(T, U), prev(U, V), word(V, the),
    \+ class(T, time_related).
% 323 of 416 in training: "a restructuring [of] Orkem", "a series [of] unsolved"
learned(T, outside, 0.776, 0.22) :- class(T, time_related), shape(T, x), prev(T, U), prev(U, V),
    word(V, a), \+ (next(T, W), class(W, time_word)).
% 780 of 879 in training: "in New [York]", "in the [U.S.]"
learned(T, outside, 0.887, 0.42) :- prev(T, U), prev(U, V), word(V, in),
    \+ class(T, usually_lower_case).
% 2630 of 2641 in training: "[Juan] Miguel Gonzalez", "[of] Tony Lama"
learned(T, outside, 0.996, 0.33) :- next(T, U), shape(U, 'Xx'), next(U, V), shape(V, 'Xx').
% 155 of 180 in training: "sitting [just] north", "the [Holocaust] Museum"
learned(T, outside, 0.861, 1.33) :- suffix(T, ust).
% 15039 of 15239 in training: "Chuck [Schumer]", "Gerald [Ratner]"
learned(T, outside, 0.987, 0.13) :- prev(T, U), flag(U, initial_cap), \+ class(T, modifier),
    \+ class(U, time_word).
% 74 of 93 in training: "[Your] first day", "[the] First of"
learned(T, outside, 0.796, 0.4) :- next(T, U), word(U, first), next(U, V),
    class(V, usually_lower_case).
% 4635 of 4638 in training: "[cent] a share", "[shot] protected the"
learned(T, outside, 0.999, 0.41) :- suffix(T, t), next(T, U), next(U, V), shape(V, x),
    \+ class(T, time_related), \+ class(U, time_word).
% 20 of 40 in training: "[first] -", "[first] early"
learned(T, outside, 0.5, 0.37) :- word(T, first), next(T, U), class(U, time_related), ahead(T, V),
    class(V, usually_lower_case).
% 623 of 940 in training: "of [passengers]", "reported [a]"
learned(T, outside, 0.663, 0.11) :- ahead(T, U), class(U, ambiguous), \+ class(T, time_word),
    \+ (prev(T, V), class(V, time_word)).
% 2113 of 2155 in training: "is [weighing] an", "split [among] three"
learned(T, outside, 0.981, 0.52) :- suffix(T, g), prev(T, U), class(U, usually_lower_case),
    \+ (next(T, V), class(V, time_word)).
% 361 of 370 in training: "I [do]", "I [wo]"
learned(T, outside, 0.976, 0.48) :- prev(T, U), shape(U, 'X').
% 7 of 8 in training: "than [1099] .", "to [1010] AM"
learned(T, outside, 0.875, 1.29) :- class(T, year), prefix(T, '10').
% 1152 of 1180 in training: "and [others] found in", "proceedings [began] Tuesday in"
learned(T, outside, 0.976, 0.27) :- prev(T, U), class(U, usually_lower_case), next(T, V),
    next(V, W), word(W, in), \+ class(U, modifier).
% 228 of 231 in training: "the [Japanese] companies", "the [two] embassies"
learned(T, outside, 0.987, 0.88) :- prev(T, U), class(U, determiner), next(T, V),
    class(V, usually_lower_case), suffix(V, es).
% 6921 of 7338 in training: "[the] long", "[the] shooting"
learned(T, outside, 0.943, 0.12) :- class(T, modifier), prefix(T, t),
    \+ (next(T, U), class(U, modifier)).
% 2472 of 2517 in training: "of [the]", "of [three]"
learned(T, outside, 0.982, 0.24) :- prev(T, U), word(U, of), \+ class(T, time_word).
% 7308 of 7555 in training: "a [share] .", "they [stay] on"
learned(T, outside, 0.967, 0.15) :- prefix(T, s).
% 2570 of 2794 in training: "the company [said] .", "the organization [is] considering"
learned(T, outside, 0.92, 0.15) :- class(T, usually_lower_case), prev(T, U), prev(U, V),
    shape(V, x), word(V, the), \+ (next(T, W), class(W, modifier)).
% 86 of 88 in training: "at [any] time", "on [anti] -"
learned(T, outside, 0.977, 0.92) :- prefix(T, an), behind(T, U), class(U, preposition).
% 2414 of 2658 in training: "Now [events] are", "continuing [economic] problems"
learned(T, outside, 0.908, 0.21) :- prefix(T, e).
% 203 of 224 in training: "[-] B", "[–] 16"
learned(T, outside, 0.906, 0.38) :- shape(T, -), \+ (next(T, U), class(U, usually_lower_case)).
% 91 of 113 in training: "the [ceremony] , NATO", "the [special] dividend LIN"
learned(T, outside, 0.805, 0.67) :- prev(T, U), class(U, time_related), next(T, V), next(V, W),
    shape(W, 'XX').
% 3516 of 3668 in training: "23.5 [million] )", "abuse [and] mistreatment"
learned(T, outside, 0.959, 0.23) :- word(T, U), memberchk(U, ['1500', '18', '486', and, august,
    before, ended, ending, least, million, minutes, same, since, start, today, trading, with]).
% 194 of 205 in training: "As [of] Wednesday", "President [Bush] yesterday"
learned(T, outside, 0.946, 0.83) :- prev(T, U), flag(U, initial_cap), next(T, V), suffix(V, ay).
% 651 of 1027 in training: "healthy [rate] this", "online [in] spring"
learned(T, outside, 0.634, 0.09) :- ahead(T, U), class(U, ambiguous).
% 460 of 507 in training: "of [hair] accessories", "of [his] four"
learned(T, outside, 0.907, 0.44) :- prefix(T, h), prev(T, U), class(U, time_related), next(T, V),
    class(V, usually_lower_case).
% 16 of 34 in training: "is [Nigel]", "to [Nigeria]"
learned(T, outside, 0.471, 0.64) :- prefix(T, nig), \+ (prev(T, U), class(U, time_word)).
% 6391 of 6613 in training: "[Unicorp] , a", "[points] from a"
learned(T, outside, 0.966, 0.13) :- next(T, U), next(U, V), class(V, determiner),
    \+ class(T, modifier), \+ class(U, time_related).
% 423 of 592 in training: "[enough] that", "[events] of"
learned(T, outside, 0.715, 0.24) :- prefix(T, e), next(T, U), class(U, time_related).
% 1066 of 1090 in training: "1989 sales [of] $", "The battle [of] Elian"
learned(T, outside, 0.978, 0.92) :- suffix(T, f), prev(T, U), prev(U, V), class(V, time_related),
    behind(T, W), class(W, usually_lower_case), \+ (next(T, X), class(X, time_word)).
% 6810 of 7023 in training: "accusations [by]", "cake [bakery]"
learned(T, outside, 0.97, 0.15) :- prefix(T, U), memberchk(U, [b, e]),
    \+ (prev(T, V), class(V, time_word)).
% 32 of 69 in training: "the [two] men", "the [two] sides"
learned(T, outside, 0.464, 0.63) :- word(T, two), behind(T, U), class(U, preposition).
% 430 of 517 in training: "- [end] \"", "back [to] Cuba"
learned(T, outside, 0.832, 0.15) :- class(T, usually_lower_case), behind(T, U), class(U, offset).
% 483 of 486 in training: "Corp. , [which]", "St. Lawrence [Ltd.]"
learned(T, outside, 0.994, 0.77) :- prev(T, U), prev(U, V), shape(V, 'Xx.'),
    \+ class(U, modifier).
% 609 of 613 in training: "[certain] accommodations", "[the] Cubans"
learned(T, outside, 0.993, 1.04) :- next(T, U), suffix(U, ns), behind(T, V),
    class(V, usually_lower_case), \+ class(U, time_related).
% 328 of 401 in training: "First of [America]", "many of [the]"
learned(T, outside, 0.818, 0.27) :- prev(T, U), word(U, of), prev(U, V), class(V, time_related).
% 888 of 961 in training: "[In] the", "am [on] Sunday"
learned(T, outside, 0.924, 0.24) :- suffix(T, n), ahead(T, U), class(U, time_word).
% 29 of 89 in training: "[earlier] of", "[earlier] this"
learned(T, outside, 0.326, 0.24) :- class(T, part), prefix(T, e), next(T, U),
    class(U, time_related), behind(T, V), class(V, usually_lower_case).
% 3458 of 3682 in training: "an [initiative]", "the [dispute]"
learned(T, outside, 0.939, 0.1) :- suffix(T, e), prev(T, U), class(U, time_related).
% 1200 of 1200 in training: "In [London]", "in [New]"
learned(T, outside, 1.0, 0.53) :- prev(T, U), word(U, in), \+ class(T, time_related).
% 1515 of 1608 in training: "who [will] assume", "youngster [will] suffer"
learned(T, outside, 0.942, 0.28) :- suffix(T, U), memberchk(U, [ll, ne]).
% 2276 of 2287 in training: "arbitrarily [retaining]", "composite [trading]"
learned(T, outside, 0.995, 0.98) :- suffix(T, g), \+ (prev(T, U), class(U, time_related)).
% 5745 of 5759 in training: "million , [or] 18", "the U.S. [Congress] ''"
learned(T, outside, 0.998, 0.26) :- prev(T, U), prev(U, V), class(V, modifier),
    \+ class(T, time_related), \+ (next(T, W), class(W, usually_lower_case)).
% 105 of 111 in training: "[two] joint", "[two] men"
learned(T, outside, 0.946, 0.58) :- word(T, two), \+ (next(T, U), class(U, time_related)).
% 459 of 479 in training: "[8] to 31", "[may] reach 30"
learned(T, outside, 0.958, 0.32) :- next(T, U), class(U, usually_lower_case), next(U, V),
    shape(V, dd), \+ class(U, modifier).
% 1211 of 1219 in training: "[70] million", "[The] Wilmington"
learned(T, outside, 0.993, 0.42) :- class(T, modifier), next(T, U), suffix(U, on),
    \+ class(U, time_word).
% 39 of 41 in training: "At the [same] time", "at least [twice] of"
learned(T, outside, 0.951, 0.7) :- suffix(T, e), prev(T, U), prev(U, V), word(V, at), next(T, W),
    class(W, time_related).
% 617 of 625 in training: "[mass] cancellations", "[see] signs"
learned(T, outside, 0.987, 0.58) :- next(T, U), suffix(U, ns), behind(T, V),
    class(V, usually_lower_case).
% 2884 of 3031 in training: "committee [of] the", "jurisdiction [of] the"
learned(T, outside, 0.952, 0.2) :- prefix(T, o), class(T, U), memberchk(U, [approximator,
    time_related]).
% 34 of 47 in training: "[clear] in", "[dollar] for"
learned(T, outside, 0.723, 0.44) :- suffix(T, ar), next(T, U), class(U, preposition).
% 397 of 425 in training: "August , [then] aged 9", "month has [turned] some of"
learned(T, outside, 0.934, 0.2) :- shape(T, x), prev(T, U), prev(U, V), class(V, time_word),
    next(T, W), next(W, X), class(X, time_related).
% 172 of 271 in training: "[common] , a", "[the] issue of"
learned(T, outside, 0.635, 0.13) :- next(T, U), next(U, V), class(V, time_related), behind(T, W),
    word(W, on).
% 105 of 176 in training: "[Data] is flush", "[dangled] before the"
learned(T, outside, 0.597, 0.17) :- prefix(T, da), next(T, U), next(U, V),
    class(V, usually_lower_case).
% 6306 of 6505 in training: "Department [said] it", "by [continuing] economic"
learned(T, outside, 0.969, 0.31) :- prefix(T, U), memberchk(U, ['16', bo, co, dr, ju, ma, sa]).
% 4139 of 5320 in training: "[million] .", "[said] ."
learned(T, outside, 0.778, 0.05) :- next(T, U), word(U, V), memberchk(V, ['.', days]).
% 1865 of 1874 in training: "[the] Iraqi", "[the] Office"
learned(T, outside, 0.995, 0.67) :- prefix(T, t), next(T, U), flag(U, initial_cap),
    \+ class(T, time_word).
% 774 of 856 in training: "in Greenville [,] N.C.", "in freedom [.] ''"
learned(T, outside, 0.904, 0.32) :- prev(T, U), prev(U, V), word(V, in),
    \+ class(T, usually_lower_case), \+ (next(T, W), class(W, time_word)).
% 3749 of 3902 in training: "10 [%] to", "home [of] a"
learned(T, outside, 0.961, 0.17) :- form(T, U), memberchk(U, ['%', '1500', 'August', 'Mo', age,
    by, first, least, of, one, quarters, same, sun, trading]).
% 1233 of 1251 in training: "'s father [,] Juan", "'s troubled [British] subsidiary"
learned(T, outside, 0.986, 0.31) :- prev(T, U), prev(U, V), shape(V, '\'x'),
    \+ (next(T, W), class(W, time_word)).
% 2252 of 2317 in training: "assets [of]", "criticisms [of]"
learned(T, outside, 0.972, 0.27) :- word(T, of), prev(T, U), class(U, usually_lower_case).
% 30 of 52 in training: "[First] of", "[first] -"
learned(T, outside, 0.577, 0.26) :- word(T, first), next(T, U), class(U, time_related).
% 1131 of 1147 in training: "price [development] contract and", "restricting [reproductive] freedom and"
learned(T, outside, 0.986, 0.59) :- next(T, U), next(U, V), word(V, and), \+ class(T, modifier),
    \+ (prev(T, W), class(W, modifier)), \+ class(U, modifier).
% 955 of 1228 in training: "East [what] NATO", "UNIFIRST [Corp.] declared"
learned(T, outside, 0.778, 0.12) :- prev(T, U), suffix(U, st),
    \+ (next(T, V), class(V, modifier)).
% 90 of 344 in training: "Anyone [may]", "Sat [.]"
learned(T, outside, 0.262, 0.15) :- class(T, time_name), prev(T, U), flag(U, initial_cap).
% 7746 of 9502 in training: "of [the] Cuban", "than [$] 15"
learned(T, outside, 0.815, 0.04) :- prev(T, U), class(U, time_related),
    \+ (next(T, V), class(V, usually_lower_case)).
% 1329 of 1338 in training: "kind [of] factual determination", "terms [of] the issue"
learned(T, outside, 0.993, 0.47) :- word(T, of), next(T, U), next(U, V),
    class(V, usually_lower_case), \+ (prev(T, W), class(W, modifier)).
% 1212 of 1227 in training: "[10.2] million", "[2.34] billion"
learned(T, outside, 0.988, 0.3) :- class(T, modifier), next(T, U), suffix(U, on).
% 78 of 123 in training: "$ [23] million", ", [73] ."
learned(T, outside, 0.634, 0.53) :- flag(T, all_digits), suffix(T, '3').
% 205 of 231 in training: "[A] spokeswoman for", "[the] work for"
learned(T, outside, 0.887, 0.37) :- class(T, time_related), next(T, U), next(U, V), word(V, for).
% 3 of 35 in training: "[month] for", "[month] that"
learned(T, outside, 0.086, 0.59) :- suffix(T, nth), next(T, U), class(U, usually_lower_case).
% 12235 of 12244 in training: "African [safaris]", "which [simulates]"
learned(T, outside, 0.999, 0.19) :- suffix(T, s), \+ class(T, time_related),
    \+ (prev(T, U), class(U, time_word)).
% 31 of 37 in training: "[4] million"
learned(T, outside, 0.838, 0.86) :- letterless(T, '4'), next(T, U), class(U, usually_lower_case).
% 233 of 328 in training: "[UniFirst] reported that", "[last] Oct. 23"
learned(T, outside, 0.71, 0.17) :- suffix(T, st), next(T, U), next(U, V), class(V, time_related).
% 2228 of 2564 in training: ", [or] 23", "in [Building] 12"
learned(T, outside, 0.869, 0.08) :- next(T, U), flag(U, all_digits_or_dots),
    \+ (prev(T, V), class(V, modifier)).
% 4708 of 4712 in training: "[at] a rate", "[not] working for"
learned(T, outside, 0.999, 0.28) :- suffix(T, t), next(T, U), next(U, V), shape(V, x),
    \+ class(T, time_related).
% 167 of 178 in training: "Perhaps [more] important", "arrested [more] than"
learned(T, outside, 0.938, 0.74) :- form(T, more).
% 32 of 32 in training: "6 [-]"
learned(T, outside, 1.0, 0.61) :- class(T, modifier), prev(T, U), word(U, '6').
% 1186 of 1238 in training: "IRNA [reported]", "SEC [filing]"
learned(T, outside, 0.958, 0.25) :- prev(T, U), flag(U, all_caps).
% 10134 of 10143 in training: ", [has] moved", "softening [sales] it"
learned(T, outside, 0.999, 0.18) :- class(T, usually_lower_case), suffix(T, s),
    \+ class(T, time_related).
% 1080 of 1129 in training: "partially [draped]", "slightly [,]"
learned(T, outside, 0.957, 0.16) :- prev(T, U), suffix(U, ly), \+ class(T, time_word).
% 126 of 188 in training: "Deprecated [since] 4.2", "[Since] KKR"
learned(T, outside, 0.67, 0.45) :- suffix(T, U), memberchk(U, [ince, oday]).
% 74 of 148 in training: "Flight [1984] left", "The [1400] units"
learned(T, outside, 0.5, 0.19) :- class(T, time_name), prev(T, U), flag(U, initial_cap),
    next(T, V), class(V, usually_lower_case).
% 929 of 932 in training: "outstanding [by] the", "rifle [buried] one"
learned(T, outside, 0.997, 0.83) :- prefix(T, b), next(T, U), class(U, time_related),
    \+ class(T, modifier), \+ (prev(T, V), class(V, time_word)).
% 1522 of 1551 in training: "[of] driving under", "[of] the issue"
learned(T, outside, 0.981, 0.4) :- word(T, of), next(T, U), next(U, V),
    class(V, usually_lower_case).
% 7500 of 7506 in training: "in [costs]", "of [his]"
learned(T, outside, 0.999, 0.18) :- class(T, usually_lower_case), suffix(T, s), prev(T, U),
    class(U, usually_lower_case), \+ class(T, time_related).
% 4887 of 5127 in training: "said [.]", "to [be]"
learned(T, outside, 0.953, 0.07) :- prev(T, U), word(U, V), memberchk(V, ['"', said, this, to]).
% 263 of 264 in training: "$ [5.1] million", "$ [8.1] million"
learned(T, outside, 0.996, 0.78) :- shape(T, U), memberchk(U, [?, 'd.d']).
% 2487 of 2567 in training: "favor [of]", "process [of]"
learned(T, outside, 0.969, 0.22) :- suffix(T, f), prev(T, U), shape(U, x).
% 285 of 305 in training: "First of [America] name", "many of [the] luxury"
learned(T, outside, 0.934, 0.41) :- prev(T, U), word(U, of), prev(U, V), class(V, time_related),
    \+ class(T, time_word), \+ (next(T, W), class(W, modifier)).
% 9825 of 9834 in training: "The [charges] were", "his [sons] were"
learned(T, outside, 0.999, 0.16) :- shape(T, x), suffix(T, s), \+ class(T, time_related).
% 441 of 449 in training: "1949 [,]", "2020 [for]"
learned(T, outside, 0.982, 0.18) :- prev(T, U), class(U, year), \+ class(T, time_word).
% 575 of 712 in training: "after [Castro] announced", "back [$] 154.2"
learned(T, outside, 0.808, 0.09) :- behind(T, U), class(U, offset).
% 82 of 171 in training: "[First] of all", "[just] north of"
learned(T, outside, 0.48, 0.16) :- class(T, modifier), suffix(T, st), next(T, U), next(U, V),
    class(V, time_related).
% 4181 of 5293 in training: "[him] .", "[stores] ."
learned(T, outside, 0.79, 0.04) :- next(T, U), shape(U, V), memberchk(V, ['.', 'ddd,ddd']).
% 278 of 321 in training: "ago results [have] been", "back to [Cuba] if"
learned(T, outside, 0.866, 0.13) :- prev(T, U), prev(U, V), class(V, offset), next(T, W),
    class(W, usually_lower_case).
% 383 of 410 in training: "and [best] interest", "of [Midwest] Financial"
learned(T, outside, 0.934, 0.42) :- suffix(T, U), memberchk(U, [all, est]).
% 32 of 39 in training: "employed [2100] people", "of [1900] nautical"
learned(T, outside, 0.821, 0.74) :- class(T, year), suffix(T, '00').
% 810 of 819 in training: "but was [told]", "company has [had]"
learned(T, outside, 0.989, 0.39) :- prev(T, U), suffix(U, as), prev(U, V), shape(V, x).
% 670 of 676 in training: "a string [of] former guerrillas", "the shares [of] POP Radio"
learned(T, outside, 0.991, 0.59) :- word(T, of), prev(T, U), prev(U, V), class(V, modifier),
    next(T, W), next(W, X), class(X, usually_lower_case), \+ class(U, modifier).
% 51 of 104 in training: "[day] , in", "[time] losses in"
learned(T, outside, 0.49, 0.13) :- class(T, time_related), class(T, usually_lower_case),
    next(T, U), next(U, V), class(V, preposition), \+ class(T, modifier).
% 273 of 282 in training: "of [Western] boots", "the [Cuban] Interests"
learned(T, outside, 0.968, 0.38) :- prev(T, U), class(U, modifier), next(T, V), suffix(V, ts).
% 33 of 77 in training: "[fall] early in", "[may] be in"
learned(T, outside, 0.429, 0.2) :- class(T, time_word), class(T, usually_lower_case), next(T, U),
    next(U, V), class(V, preposition).
% 23 of 23 in training: "\" [This]", "`` [This]"
learned(T, outside, 1.0, 0.71) :- form(T, 'This'), prev(T, U), shape(U, '"').
% 220 of 319 in training: "[center] of", "[this] time"
learned(T, outside, 0.69, 0.08) :- next(T, U), class(U, time_related), behind(T, V), word(V, at).
% 37 of 38 in training: "the first [time]", "the same [time]"
learned(T, outside, 0.974, 0.7) :- word(T, time), prev(T, U), prev(U, V), class(V, modifier).
% 279 of 281 in training: "foot [aluminum] powerboat", "not [only] the"
learned(T, outside, 0.993, 0.7) :- prev(T, U), suffix(U, ot), next(T, V),
    class(V, usually_lower_case).
% 991 of 994 in training: "Muslim [nation] ,", "this [section] in"
learned(T, outside, 0.997, 0.39) :- suffix(T, tion).
% 409 of 409 in training: "a [major] U.S.", "today [at] the"
learned(T, outside, 1.0, 0.69) :- ahead(T, U), word(U, 'u.s.'), \+ class(T, time_word).
% 723 of 742 in training: "[be] spread over", "[press] for the"
learned(T, outside, 0.974, 0.12) :- next(T, U), next(U, V), class(V, time_related), behind(T, W),
    word(W, to).
% 1728 of 1931 in training: "an [early] retirement", "the [exotic] island"
learned(T, outside, 0.895, 0.15) :- prefix(T, e), behind(T, U), class(U, usually_lower_case).
% 689 of 721 in training: "each [representing] three", "when [visiting] Kenya"
learned(T, outside, 0.956, 0.46) :- suffix(T, U), memberchk(U, [ence, gust, ster, ting]).
% 9192 of 9487 in training: "Donuts Inc. [shares] outstanding", "None of [those] doctors"
learned(T, outside, 0.969, 0.04) :- prev(T, U), prev(U, V), shape(V, 'Xx'), next(T, W),
    shape(W, x).
% 1474 of 1484 in training: "The [company]", "The [emperor]"
learned(T, outside, 0.993, 0.25) :- prev(T, U), class(U, determiner), flag(U, initial_cap),
    \+ class(T, time_word).
% 63 of 260 in training: "[second] ,", "[second] ."
learned(T, outside, 0.242, 0.1) :- class(T, ambiguous),
    \+ (next(T, U), class(U, usually_lower_case)).
% 201 of 247 in training: "it [may] purchase", "the [first] candle"
learned(T, outside, 0.814, 0.18) :- word(T, U), memberchk(U, [first, may]).
% 22 of 102 in training: "in [the] days"
learned(T, outside, 0.216, 0.14) :- word(T, the), ahead(T, U), class(U, plural_unit).
% 4634 of 4760 in training: "of [teachers] ,", "reports [that] his"
learned(T, outside, 0.974, 0.1) :- suffix(T, U), memberchk(U, [ake, ers, hat, ing, one, rst]).
% 12 of 34 in training: "[night] bus", "[night] for"
learned(T, outside, 0.353, 0.29) :- prefix(T, nig), next(T, U), class(U, usually_lower_case).
% 1079 of 1137 in training: "current source [of]", "the coast [of]"
learned(T, outside, 0.949, 0.25) :- suffix(T, f), prev(T, U), class(U, usually_lower_case),
    prev(U, V), class(V, time_related), behind(T, W), class(W, usually_lower_case).
% 1406 of 1438 in training: "[being] tendered and", "[choice] laws and"
learned(T, outside, 0.978, 0.24) :- next(T, U), next(U, V), word(V, and), \+ class(T, modifier),
    \+ class(U, modifier).
% 11370 of 11610 in training: "[The] loan", "[to] resonate"
learned(T, outside, 0.979, 0.06) :- prefix(T, t), \+ (next(T, U), class(U, time_related)).
% 594 of 656 in training: "[market] closed Wednesday", "[on] Christmas morning"
learned(T, outside, 0.905, 0.1) :- next(T, U), next(U, V), class(V, W),
    memberchk(W, [day_part, weekday]).
% 1223 of 1229 in training: "[The]"
learned(T, outside, 0.995, 0.57) :- form(T, 'The'), begins_sentence(T).
% 207 of 210 in training: "[and] how", "[we] know"
learned(T, outside, 0.986, 0.44) :- next(T, U), suffix(U, ow), \+ class(U, time_related).
% 227 of 249 in training: "[1,000] injured", "[200] million"
learned(T, outside, 0.912, 0.23) :- class(T, time_related), suffix(T, '00'),
    \+ (next(T, U), class(U, time_word)).
% 1732 of 1873 in training: "$ 3.7 [billion]", "% - [owned]"
learned(T, outside, 0.925, 0.05) :- prev(T, U), prev(U, V), class(V, W),
    memberchk(W, [currency, offset]).
% 7539 of 7545 in training: "office [products]", "the [terrorists]"
learned(T, outside, 0.999, 0.17) :- shape(T, x), suffix(T, s), prev(T, U),
    class(U, usually_lower_case), \+ class(T, time_related).
% 48 of 57 in training: "based [First]", "released [one]"
learned(T, outside, 0.842, 0.17) :- class(T, modifier), prev(T, U), suffix(U, sed).
% 561 of 593 in training: "to $ [9.8] million", "to revoke [the] diplomatic"
learned(T, outside, 0.946, 0.11) :- class(T, time_related), prev(T, U), prev(U, V), word(V, to),
    next(T, W), class(W, usually_lower_case).
% 1049 of 1065 in training: "stock [began] trading", "the [Canadian] border"
learned(T, outside, 0.985, 0.26) :- suffix(T, an), behind(T, U), class(U, usually_lower_case).
% 60 of 68 in training: "a [7.6]", "net [16]"
learned(T, outside, 0.882, 0.47) :- class(T, modifier), suffix(T, '6'), prev(T, U),
    class(U, usually_lower_case).
% 25 of 173 in training: "for [almost]", "which [just]"
learned(T, outside, 0.145, 0.08) :- class(T, modifier), suffix(T, st), prev(T, U), shape(U, x),
    ahead(T, V), class(V, time_unit).
% 1608 of 1660 in training: "M. [Junius]", "U.S. [Attorney]"
learned(T, outside, 0.969, 0.13) :- prev(T, U), flag(U, all_caps_or_dots).
% 2481 of 2592 in training: "of [-]", "of [directors]"
learned(T, outside, 0.957, 0.06) :- prev(T, U), word(U, of).
% 1247 of 1282 in training: "'s U.K. [unit]", "'s sole [surviving]"
learned(T, outside, 0.973, 0.1) :- prev(T, U), prev(U, V), shape(V, '\'x').
% 2566 of 2567 in training: "[local] doctors", "[roll] ."
learned(T, outside, 1.0, 0.39) :- suffix(T, l), \+ class(T, time_word),
    \+ (next(T, U), class(U, time_related)).
% 1966 of 2019 in training: ", [thrift] had", "NATO [summit] ,"
learned(T, outside, 0.974, 0.11) :- suffix(T, t), \+ (prev(T, U), class(U, usually_lower_case)),
    \+ (next(T, V), class(V, time_word)).
% 19 of 97 in training: "in [the] past", "in [the] weeks"
learned(T, outside, 0.196, 0.08) :- shape(T, x), word(T, the), ahead(T, U), class(U, plural_unit).
% 155 of 160 in training: "[one] _", "[one] of"
learned(T, outside, 0.969, 0.39) :- prefix(T, o), suffix(T, ne),
    \+ (next(T, U), class(U, time_word)).
% 1516 of 1552 in training: "The [information]", "The [king]"
learned(T, outside, 0.977, 0.08) :- prev(T, U), class(U, determiner), flag(U, initial_cap).
% 3843 of 3899 in training: "[is] valued at", "[to] stay in"
learned(T, outside, 0.986, 0.05) :- class(T, usually_lower_case), next(T, U), next(U, V),
    class(V, preposition), \+ class(T, modifier).
% 2166 of 2195 in training: "[a] after", "[a] father"
learned(T, outside, 0.987, 0.09) :- word(T, a), \+ (next(T, U), class(U, time_word)).
% 244 of 307 in training: ", food [-]", ", or [10.4]"
learned(T, outside, 0.795, 0.14) :- class(T, time_related), prev(T, U), prev(U, V), shape(V, ','),
    \+ class(T, usually_lower_case).
% 374 of 393 in training: ", [one] that", "In [Maine] ,"
learned(T, outside, 0.952, 0.34) :- suffix(T, ne), \+ (prev(T, U), class(U, modifier)),
    \+ (next(T, V), class(V, time_word)).
% 1532 of 1591 in training: "[events] in", "[reporters] in"
learned(T, outside, 0.963, 0.06) :- next(T, U), word(U, in), behind(T, V),
    class(V, usually_lower_case).
% 390 of 438 in training: "continued military [success]", "required to [surrender]"
learned(T, outside, 0.89, 0.14) :- prefix(T, su), prev(T, U), prev(U, V),
    class(V, usually_lower_case).
% 5464 of 5466 in training: "[In]", "bombing [in]"
learned(T, outside, 1.0, 0.31) :- prefix(T, i), \+ (prev(T, U), class(U, time_related)).
% 1495 of 1549 in training: "[father] in", "[markkaa] in"
learned(T, outside, 0.965, 0.06) :- next(T, U), word(U, in), behind(T, V),
    class(V, usually_lower_case), \+ class(T, modifier).
% 537 of 864 in training: "[.]", "[body] of"
learned(T, outside, 0.622, 0.06) :- behind(T, U), class(U, month),
    \+ (next(T, V), class(V, time_word)).
% 30 of 123 in training: "much [over] the", "next [few] days"
learned(T, outside, 0.244, 0.03) :- class(T, time_related), ahead(T, U), word(U, days).
% 1437 of 1476 in training: "[abortion] clinics and", "[special] reserves and"
learned(T, outside, 0.974, 0.15) :- next(T, U), next(U, V), word(V, and), \+ class(T, modifier).
% 12040 of 12438 in training: "Gerald Ratner [,]", "The poster [showed]"
learned(T, outside, 0.968, 0.03) :- prev(T, U), prev(U, V), shape(V, 'Xx'), \+ class(T, modifier).
% 122 of 140 in training: "$ [3.8] million", "had [21.8] million"
learned(T, outside, 0.871, 0.31) :- class(T, modifier), suffix(T, '8').
% 337 of 482 in training: "[events] of", "[evidence] of"
learned(T, outside, 0.699, 0.08) :- prefix(T, e), next(T, U), class(U, time_related),
    behind(T, V), class(V, usually_lower_case).
% 464 of 500 in training: "to [$]", "to [Cuba]"
learned(T, outside, 0.928, 0.05) :- prev(T, U), word(U, to), \+ class(T, usually_lower_case).
% 107 of 127 in training: "$ [106] million", "$ [666] million"
learned(T, outside, 0.843, 0.29) :- class(T, modifier), suffix(T, '6').
% 1690 of 1705 in training: "[The] FBI", "[the] U.S."
learned(T, outside, 0.991, 0.12) :- class(T, usually_lower_case), suffix(T, e), next(T, U),
    flag(U, initial_cap), \+ class(U, modifier).
% 1149 of 1237 in training: "% [net] -", ", [Mariela] ,"
learned(T, outside, 0.929, 0.04) :- prev(T, U), flag(U, punctuation), next(T, V),
    flag(V, punctuation).
% 11088 of 11212 in training: "[that] NATO", "[to] Meridian"
learned(T, outside, 0.989, 0.03) :- class(T, usually_lower_case), prefix(T, t),
    \+ (next(T, U), class(U, time_related)).
% 4169 of 4253 in training: "[enough] evidence in", "[operating] profit on"
learned(T, outside, 0.98, 0.04) :- next(T, U), next(U, V), class(V, preposition), behind(T, W),
    class(W, usually_lower_case), \+ class(U, time_word).
% 1861 of 1889 in training: "[being] improperly kept", "[making] a run"
learned(T, outside, 0.985, 0.13) :- suffix(T, ing), next(T, U), next(U, V),
    class(V, usually_lower_case).
% 1515 of 1569 in training: "Both sides [are] in", "with his [wife] in"
learned(T, outside, 0.966, 0.05) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), word(W, in).
% 230 of 292 in training: ", for [the] 33", ", while [the] Cuban"
learned(T, outside, 0.788, 0.09) :- class(T, time_related), prev(T, U), prev(U, V), shape(V, ','),
    \+ (next(T, W), class(W, usually_lower_case)).
% 211 of 211 in training: "its [financial] adviser", "may [finally] be"
learned(T, outside, 1.0, 0.25) :- prefix(T, U), memberchk(U, [fina, sinc]).
% 748 of 796 in training: ", because [of] industrywide", ", east [of] Havana"
learned(T, outside, 0.94, 0.07) :- class(T, modifier), class(T, time_related), prev(T, U),
    prev(U, V), shape(V, ','), \+ (next(T, W), class(W, modifier)).
% 61 of 68 in training: "fell [50] cents", "its [50th] anniversary"
learned(T, outside, 0.897, 0.2) :- letterless(T, U), memberchk(U, ['2000', '50']).
% 989 of 1169 in training: "the [pro] -", "the [withdrawal] of"
learned(T, outside, 0.846, 0.03) :- prev(T, U), suffix(U, he), next(T, V), class(V, modifier).
% 627 of 651 in training: "as [long] as", "many [as] 1,100"
learned(T, outside, 0.963, 0.09) :- behind(T, U), word(U, V), memberchk(V, [as, restructuring]).
% 841 of 1005 in training: "the [anti] -", "the [buy] -"
learned(T, outside, 0.837, 0.03) :- prev(T, U), suffix(U, he), next(T, V), class(V, modifier),
    behind(T, W), class(W, usually_lower_case).
% 542 of 553 in training: "This [has]", "a [hotel]"
learned(T, outside, 0.98, 0.09) :- prefix(T, h), prev(T, U), class(U, time_related),
    \+ class(T, time_word).
% 2888 of 2976 in training: "Saturday [demanding] the", "of [softening] sales"
learned(T, outside, 0.97, 0.05) :- suffix(T, g).
% 2594 of 2620 in training: "[Naral] ,", "[financial] information"
learned(T, outside, 0.99, 0.07) :- suffix(T, l), \+ (next(T, U), class(U, time_related)).
% 2843 of 2908 in training: "[during] a", "[financing] sources"
learned(T, outside, 0.978, 0.07) :- suffix(T, g), \+ (next(T, U), class(U, time_word)).
% 486 of 520 in training: "[Diane] Sawyer", "[plane] carrying"
learned(T, outside, 0.935, 0.06) :- suffix(T, ne), \+ (next(T, U), class(U, time_word)).
% 134 of 141 in training: "of [some]", "the [same]"
learned(T, outside, 0.95, 0.04) :- suffix(T, me), prev(T, U), class(U, modifier).
% 1522 of 1587 in training: ", or [91]", ", the [U.S.]"
learned(T, outside, 0.959, 0.04) :- prev(T, U), prev(U, V), shape(V, ','),
    \+ class(T, usually_lower_case).
% 30 of 34 in training: "least [50] %", "least [four] people"
learned(T, outside, 0.882, 0.09) :- prev(T, U), word(U, least),
    \+ (next(T, V), class(V, modifier)).
% 1004 of 1066 in training: "said [in]", "said [it]"
learned(T, outside, 0.942, 0.03) :- prev(T, U), suffix(U, aid).

%% Rules for begin('DATE')

% 165 of 7129 in training: "in [the] fourth", "until [the] early"
learned(T, begin('DATE'), 0.023, 1.26) :- class(T, determiner), prev(T, U), shape(U, x),
    \+ (next(T, V), class(V, time_word)).
% 525 of 6580 in training: "in [the]", "through [this]"
learned(T, begin('DATE'), 0.08, 0.85) :- prev(T, U), class(U, preposition).
% 417 of 10495 in training: "for [the] third", "in [the] 1950s"
learned(T, begin('DATE'), 0.04, 0.54) :- class(T, determiner).
% 100 of 823 in training: "[14] AD", "[Earlier] this"
learned(T, begin('DATE'), 0.122, 1.34) :- next(T, U), class(U, V), memberchk(V, [era, relative]).
% 794 of 2987 in training: "in [early] 1915", "said [a] month"
learned(T, begin('DATE'), 0.266, 0.47) :- class(T, modifier), ahead(T, U), class(U, time_word).
% 56 of 398 in training: "reported [third] -"
learned(T, begin('DATE'), 0.141, 1.66) :- class(T, ordinal).
% 168 of 2278 in training: "on [Nov.] 1", "on [the] 5th"
learned(T, begin('DATE'), 0.074, 1.98) :- prev(T, U), class(U, preposition),
    \+ (next(T, V), class(V, time_word)), \+ (next(T, W), class(W, usually_lower_case)).
% 264 of 394 in training: "[last] year"
learned(T, begin('DATE'), 0.67, 0.85) :- class(T, relative), next(T, U), class(U, time_word).
% 574 of 3166 in training: ", [Jun] 2018", "[Last] month"
learned(T, begin('DATE'), 0.181, 0.52) :- next(T, U), class(U, time_related),
    \+ (prev(T, V), class(V, time_related)), \+ class(U, modifier).
% 31 of 64 in training: "[the] end"
learned(T, begin('DATE'), 0.484, 2.29) :- next(T, U), suffix(U, nd), ahead(T, V),
    class(V, time_related).
% 40 of 134 in training: "[Easter] weekend", "[year] end"
learned(T, begin('DATE'), 0.299, 1.2) :- next(T, U), word(U, V), memberchk(V, [/, end, weekend]).
% 386 of 2044 in training: "[Earlier] this", "[March] 1"
learned(T, begin('DATE'), 0.189, 0.7) :- flag(T, initial_cap), next(T, U), class(U, time_related).
% 233 of 274 in training: "from [last] Thurs.", "mailed [last] Friday"
learned(T, begin('DATE'), 0.85, 1.12) :- class(T, relative), next(T, U), class(U, time_word),
    \+ (prev(T, V), class(V, time_related)).
% 520 of 3587 in training: "from [Oct.]", "in [the]"
learned(T, begin('DATE'), 0.145, 0.39) :- class(T, time_related), prev(T, U),
    class(U, preposition).
% 120 of 297 in training: "on [5] /", "on [Aug.] 7"
learned(T, begin('DATE'), 0.404, 2.74) :- prev(T, U), word(U, on),
    \+ (next(T, V), class(V, usually_lower_case)).
% 71 of 172 in training: "[Earlier] this", "in [mid] -"
learned(T, begin('DATE'), 0.413, 1.1) :- class(T, part), ahead(T, U), class(U, time_related).
% 204 of 591 in training: "[the] '70s", "[the] 1988"
learned(T, begin('DATE'), 0.345, 1.56) :- next(T, U), flag(U, has_digit), behind(T, V),
    class(V, preposition).
% 18 of 60 in training: "[the] 1989 period", "[the] last half"
learned(T, begin('DATE'), 0.3, 1.6) :- class(T, determiner), next(T, U), next(U, V),
    class(V, period).
% 31 of 58 in training: "in [the] latest", "in [the] past"
learned(T, begin('DATE'), 0.534, 1.73) :- class(T, time_related), prev(T, U), word(U, in),
    next(T, V), class(V, relative).
% 300 of 955 in training: "or [Easter] Monday", "through [next] year"
learned(T, begin('DATE'), 0.314, 0.62) :- class(T, U), memberchk(U, [holiday, relative]).
% 16 of 67 in training: "[03] /", "[3] /"
learned(T, begin('DATE'), 0.239, 1.35) :- next(T, U), shape(U, /).
% 170 of 949 in training: "[Third] - quarter", "[early] next week"
learned(T, begin('DATE'), 0.179, 0.61) :- next(T, U), next(U, V), class(V, singular_unit).
% 72 of 430 in training: "Corp. [earlier] this", "in [early] 1915"
learned(T, begin('DATE'), 0.167, 0.86) :- class(T, part).
% 256 of 1479 in training: "[Dec.] 31", "[Dec] 20"
learned(T, begin('DATE'), 0.173, 0.91) :- flag(T, initial_cap), next(T, U), class(U, modifier).
% 165 of 426 in training: "[a] year", "[last] year"
learned(T, begin('DATE'), 0.387, 0.73) :- next(T, U), suffix(U, ear).
% 172 of 4404 in training: "[Friday] ,", "[Valentine] 's"
learned(T, begin('DATE'), 0.039, 0.47) :- class(T, time_related), \+ class(T, usually_lower_case),
    \+ (next(T, U), class(U, modifier)).
% 43 of 216 in training: "power [42]", "renovated [two]"
learned(T, begin('DATE'), 0.199, 1.06) :- class(T, numeral), ahead(T, U), class(U, plural_unit),
    \+ (prev(T, V), class(V, modifier)).
% 68 of 3817 in training: "[March] 12 to", "[from] time to"
learned(T, begin('DATE'), 0.018, 0.99) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, ['\'s', day, to]).
% 261 of 271 in training: "or [Feb] 5", "to [Oct.] 20"
learned(T, begin('DATE'), 0.963, 1.08) :- class(T, time_name), prev(T, U),
    class(U, usually_lower_case), next(T, V), flag(V, has_digit).
% 49 of 893 in training: "billion [a] year", "than [a] year"
learned(T, begin('DATE'), 0.055, 0.79) :- class(T, determiner), prev(T, U), class(U, modifier),
    shape(U, x), next(T, V), class(V, usually_lower_case).
% 49 of 418 in training: "[late] October", "[the] weekend"
learned(T, begin('DATE'), 0.117, 1.07) :- next(T, U), suffix(U, V),
    memberchk(V, [ber, end, ure]).
% 14 of 1682 in training: "for its [fourth] quarter ended", "from home [the] rest of"
learned(T, begin('DATE'), 0.008, 1.49) :- prev(T, U), prev(U, V), class(V, preposition),
    next(T, W), next(W, X), shape(X, x), \+ class(U, time_related).
% 12 of 527 in training: "for [Oct]", "for [Presidents]"
learned(T, begin('DATE'), 0.023, 1.44) :- prev(T, U), word(U, for), \+ class(T, modifier).
% 58 of 327 in training: "[New] Year", "[the] past"
learned(T, begin('DATE'), 0.177, 0.95) :- next(T, U), class(U, V), memberchk(V, [holiday,
    vague_time]).
% 92 of 1830 in training: "% [four] years", "expires [17] AUG"
learned(T, begin('DATE'), 0.05, 0.74) :- class(T, numeral), \+ (prev(T, U), class(U, modifier)),
    \+ (next(T, V), class(V, modifier)).
% 154 of 1576 in training: "in [early]", "in [the]"
learned(T, begin('DATE'), 0.098, 0.42) :- class(T, usually_lower_case), prev(T, U), word(U, in).
% 41 of 75 in training: "for [the]"
learned(T, begin('DATE'), 0.547, 0.97) :- prev(T, U), word(U, for), ahead(T, V),
    class(V, singular_unit).
% 222 of 245 in training: "[February] 26", "[July] 31"
learned(T, begin('DATE'), 0.906, 1.11) :- class(T, time_name), next(T, U), class(U, day_number).
% 273 of 569 in training: "in [next] week", "stakes [last] year"
learned(T, begin('DATE'), 0.48, 0.33) :- shape(T, x), next(T, U), class(U, time_unit),
    ahead(T, V), class(V, time_related), \+ (prev(T, W), class(W, time_related)).
% 1235 of 26954 in training: "[Last] week", "from [the] 1970s"
learned(T, begin('DATE'), 0.046, 0.16) :- class(T, U), memberchk(U, [approximator, time_related]).
% 86 of 109 in training: "[the] fourth quarter", "[third] - quarter"
learned(T, begin('DATE'), 0.789, 1.28) :- class(T, modifier), next(T, U), next(U, V),
    word(V, quarter).
% 84 of 931 in training: "Data reported [third]", "Rent due [1st]"
learned(T, begin('DATE'), 0.09, 0.63) :- prev(T, U), prev(U, V), shape(V, 'Xx'), ahead(T, W),
    class(W, time_related).
% 279 of 346 in training: "[Aug.] 2027", "[Oct.] 31"
learned(T, begin('DATE'), 0.806, 0.71) :- class(T, time_name), next(T, U), flag(U, has_digit).
% 69 of 83 in training: "coming [next] Tuesday", "rate [this] fall"
learned(T, begin('DATE'), 0.831, 1.36) :- class(T, relative), ahead(T, U), class(U, time_name).
% 10 of 342 in training: "[first] two", "[nineteen] ninety"
learned(T, begin('DATE'), 0.029, 1.1) :- class(T, modifier), next(T, U), class(U, number_word).
% 19 of 242 in training: "[the] 1989 period", "[the] last half"
learned(T, begin('DATE'), 0.079, 0.85) :- next(T, U), next(U, V), class(V, period).
% 39 of 165 in training: "by [end] of", "stake [earlier] this"
learned(T, begin('DATE'), 0.236, 0.92) :- class(T, part), next(T, U),
    class(U, usually_lower_case), \+ (prev(T, V), class(V, modifier)).
% 249 of 904 in training: "in [June]", "in [the]"
learned(T, begin('DATE'), 0.275, 0.43) :- suffix(T, e), ahead(T, U), class(U, time_related),
    \+ (prev(T, V), class(V, modifier)).
% 35 of 70 in training: "[a] year earlier"
learned(T, begin('DATE'), 0.5, 1.07) :- next(T, U), next(U, V), word(V, earlier).
% 218 of 880 in training: "[the] latest", "[the] turn"
learned(T, begin('DATE'), 0.248, 0.43) :- suffix(T, e), next(T, U), shape(U, x), ahead(T, V),
    class(V, time_related).
% 66 of 101 in training: "[a] year ago", "[several] years ago"
learned(T, begin('DATE'), 0.653, 0.83) :- next(T, U), next(U, V), word(V, ago).
% 23 of 1089 in training: "33 million [last]", "9th or [Tuesday]"
learned(T, begin('DATE'), 0.021, 1.65) :- prev(T, U), prev(U, V), shape(V, W),
    memberchk(W, [dd, dx]).
% 122 of 8326 in training: "expenses [next]", "returned [a]"
learned(T, begin('DATE'), 0.015, 0.54) :- prev(T, U), suffix(U, V),
    memberchk(V, [an, ed, es]).
% 18 of 26 in training: "[the] end"
learned(T, begin('DATE'), 0.692, 2.0) :- next(T, U), suffix(U, nd), ahead(T, V),
    class(V, time_related), behind(T, W), class(W, preposition).
% 4 of 83 in training: "The [day]", "The [year]"
learned(T, begin('DATE'), 0.048, 1.73) :- class(T, time_unit), prev(T, U), shape(U, 'Xx').
% 934 of 7829 in training: "[Earlier] this", "from [around] 800"
learned(T, begin('DATE'), 0.119, 0.14) :- ahead(T, U), class(U, time_related).
% 270 of 650 in training: "ended [Aug.] 31", "for [October] 2023"
learned(T, begin('DATE'), 0.415, 0.58) :- class(T, month).
% 7 of 872 in training: "said over [the]", "well into [the]"
learned(T, begin('DATE'), 0.008, 1.83) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [said, well]).
% 210 of 598 in training: "at [the] beginning", "on [the] second"
learned(T, begin('DATE'), 0.351, 0.41) :- class(T, modifier), ahead(T, U), class(U, time_name).
% 21 of 141 in training: "earthquake [nearly] two", "subject [twenty] years"
learned(T, begin('DATE'), 0.149, 0.95) :- suffix(T, y), ahead(T, U), class(U, time_unit).
% 103 of 315 in training: "far [this]", "its [third]"
learned(T, begin('DATE'), 0.327, 0.96) :- prefix(T, thi), prev(T, U), shape(U, x).
% 307 of 2763 in training: "on [Dec.] 31", "spread [around] 100"
learned(T, begin('DATE'), 0.111, 0.48) :- next(T, U), flag(U, has_digit),
    \+ (prev(T, V), class(V, time_related)).
% 96 of 416 in training: "on [January] 2 after", "until [1994] or later"
learned(T, begin('DATE'), 0.231, 0.55) :- next(T, U), next(U, V), class(V, offset),
    \+ (prev(T, W), class(W, time_related)).
% 23 of 77 in training: ", for [the]", ", said [third]"
learned(T, begin('DATE'), 0.299, 1.99) :- prev(T, U), prev(U, V), shape(V, ','), ahead(T, W),
    class(W, singular_unit).
% 43 of 82 in training: "announced [last]", "imposed [nearly]"
learned(T, begin('DATE'), 0.524, 0.84) :- class(T, modifier), prev(T, U), suffix(U, ed),
    ahead(T, V), class(V, time_unit).
% 86 of 210 in training: "on [the] second", "recently [last] October"
learned(T, begin('DATE'), 0.41, 0.56) :- class(T, modifier), ahead(T, U), class(U, month).
% 30 of 308 in training: "[Earlier] this year", "[the] new year"
learned(T, begin('DATE'), 0.097, 0.66) :- next(T, U), next(U, V), word(V, year),
    \+ class(T, time_word), \+ class(U, time_word).
% 51 of 561 in training: "California earthquake [last] month", "Reno earlier [this] week"
learned(T, begin('DATE'), 0.091, 0.74) :- prev(T, U), prev(U, V), shape(V, 'Xx'), next(T, W),
    shape(W, x), ahead(T, X), class(X, time_related).
% 628 of 3679 in training: "[a] week", "[a] year"
learned(T, begin('DATE'), 0.171, 0.17) :- next(T, U), class(U, V), memberchk(V, [singular_unit,
    time_name, time_unit]).
% 25 of 5736 in training: "the [Aug.]", "the [Nov.]"
learned(T, begin('DATE'), 0.004, 0.7) :- prev(T, U), word(U, the), \+ class(T, modifier).
% 70 of 181 in training: "launched [last]", "travelling [all]"
learned(T, begin('DATE'), 0.387, 0.78) :- ahead(T, U), word(U, week),
    \+ (prev(T, V), class(V, modifier)).
% 5 of 46 in training: "[fiscal] second", "[the] second"
learned(T, begin('DATE'), 0.109, 1.59) :- next(T, U), suffix(U, nd), behind(T, V), word(V, for).
% 66 of 75 in training: "[last] April", "[this] winter"
learned(T, begin('DATE'), 0.88, 1.02) :- class(T, relative), next(T, U), class(U, time_name).
% 41 of 92 in training: "[Later] yesterday the", "on [the] twenty -"
learned(T, begin('DATE'), 0.446, 0.94) :- class(T, time_related), next(T, U), next(U, V),
    class(V, modifier), ahead(T, W), class(W, time_name), \+ (prev(T, X), class(X, modifier)).
% 6 of 343 in training: "Also on [Friday] morning", "Phoenix at [the] beginning"
learned(T, begin('DATE'), 0.017, 2.01) :- prev(T, U), prev(U, V), shape(V, 'Xx'), next(T, W),
    suffix(W, ing).
% 111 of 1203 in training: "[the] last half", "[the] twenty -"
learned(T, begin('DATE'), 0.092, 0.41) :- next(T, U), next(U, V), class(V, time_related),
    ahead(T, W), class(W, time_name).
% 33 of 205 in training: "[April] 8", "[the] quarter"
learned(T, begin('DATE'), 0.161, 0.85) :- next(T, U), word(U, V), memberchk(V, ['8', quarter]).
% 4 of 180 in training: "just [over]", "robust [third]"
learned(T, begin('DATE'), 0.022, 1.26) :- prev(T, U), suffix(U, ust).
% 245 of 276 in training: "on [March] 1", "to [Oct.] 20"
learned(T, begin('DATE'), 0.888, 0.58) :- class(T, time_name), next(T, U), flag(U, has_digit),
    \+ (prev(T, V), class(V, time_related)).
% 25 of 1121 in training: "[next] week 's", "[this] year 's"
learned(T, begin('DATE'), 0.022, 0.86) :- next(T, U), next(U, V), shape(V, '\'x').
% 22 of 2969 in training: "in for [w]", "on line [next]"
learned(T, begin('DATE'), 0.007, 0.84) :- prev(T, U), prev(U, V), class(V, preposition),
    \+ class(U, time_related).
% 20 of 196 in training: "decide [right] now", "in [the] past"
learned(T, begin('DATE'), 0.102, 0.61) :- next(T, U), class(U, vague_time),
    \+ (prev(T, V), class(V, modifier)).
% 357 of 1112 in training: "[Dec.] 7", "[June] 3"
learned(T, begin('DATE'), 0.321, 0.24) :- class(T, time_word), next(T, U), class(U, time_related).
% 52 of 390 in training: "[year] - earlier", "[year] - end"
learned(T, begin('DATE'), 0.133, 0.74) :- next(T, U), next(U, V), class(V, part).
% 44 of 1095 in training: "on [Thursday] ,", "read [Wednesday] night"
learned(T, begin('DATE'), 0.04, 0.61) :- suffix(T, ay).
% 75 of 1803 in training: "[164] BCE", "[17] AUG"
learned(T, begin('DATE'), 0.042, 0.39) :- class(T, modifier), flag(T, has_digit),
    \+ (next(T, U), class(U, modifier)).
% 43 of 166 in training: "announced [last]", "imposed [nearly]"
learned(T, begin('DATE'), 0.259, 0.74) :- prev(T, U), suffix(U, ed), ahead(T, V),
    class(V, time_unit).
% 37 of 258 in training: "with a [year] - earlier", "with earnings [a] year earlier"
learned(T, begin('DATE'), 0.143, 0.73) :- prev(T, U), prev(U, V), shape(V, x), next(T, W),
    next(W, X), class(X, part).
% 36 of 1429 in training: "[this] year", "[w] /"
learned(T, begin('DATE'), 0.025, 0.6) :- behind(T, U), word(U, for),
    \+ (next(T, V), class(V, modifier)).
% 66 of 99 in training: "[a] year ago", "[several] years ago"
learned(T, begin('DATE'), 0.667, 0.7) :- next(T, U), class(U, time_related), next(U, V),
    word(V, ago).
% 3 of 805 in training: "painfully [these] days", "the [then] current"
learned(T, begin('DATE'), 0.004, 1.86) :- prefix(T, the).
% 41 of 435 in training: "[Later] yesterday the", "on [the] twenty -"
learned(T, begin('DATE'), 0.094, 0.5) :- next(T, U), next(U, V), class(V, modifier), ahead(T, W),
    class(W, time_name), \+ (prev(T, X), class(X, modifier)).
% 35 of 611 in training: "on [Tuesday] 2nd", "read [Wednesday] night"
learned(T, begin('DATE'), 0.057, 0.51) :- suffix(T, day).
% 2 of 5 in training: "from [c.] 1350", "to [ca.] 3100"
learned(T, begin('DATE'), 0.4, 1.39) :- shape(T, 'x.').
% 8 of 10 in training: "for [w] /", "on [14] /"
learned(T, begin('DATE'), 0.8, 1.37) :- prev(T, U), class(U, preposition), next(T, V),
    shape(V, /).
% 3 of 33 in training: "[the] near"
learned(T, begin('DATE'), 0.091, 1.36) :- next(T, U), word(U, near).
% 32 of 663 in training: "in [early] 1915", "since [early] September"
learned(T, begin('DATE'), 0.048, 0.52) :- suffix(T, U), memberchk(U, [ost, out, rly]).
% 500 of 5755 in training: "in [January] 1856", "on [Dec.] 31"
learned(T, begin('DATE'), 0.087, 0.19) :- class(T, time_related), prev(T, U),
    class(U, usually_lower_case), \+ (next(T, V), class(V, usually_lower_case)).
% 3 of 69 in training: "just [a]", "just [last]"
learned(T, begin('DATE'), 0.043, 1.15) :- prev(T, U), word(U, just).
% 284 of 2617 in training: "[the] end", "[the] late"
learned(T, begin('DATE'), 0.109, 0.22) :- suffix(T, e), next(T, U), class(U, time_related),
    behind(T, V), class(V, usually_lower_case).
% 15 of 34 in training: "and [the] week", "home [the] rest"
learned(T, begin('DATE'), 0.441, 1.3) :- suffix(T, e), ahead(T, U), word(U, week).
% 182 of 1436 in training: "[Late] last week", "[the] first week"
learned(T, begin('DATE'), 0.127, 0.25) :- next(T, U), next(U, V), class(V, time_unit).
% 13 of 1551 in training: "of [Sunday] night", "of [the] week"
learned(T, begin('DATE'), 0.008, 0.64) :- prev(T, U), word(U, of), next(T, V),
    class(V, usually_lower_case).
% 51 of 134 in training: "for [next] year", "members [next] week"
learned(T, begin('DATE'), 0.381, 1.27) :- class(T, time_related), prefix(T, n), ahead(T, U),
    class(U, time_word).
% 31 of 2949 in training: "during [the]", "trading [this]"
learned(T, begin('DATE'), 0.011, 0.4) :- prev(T, U), suffix(U, V), memberchk(V, [ing, ver]).
% 14 of 29 in training: "and [the]", "for [the]"
learned(T, begin('DATE'), 0.483, 1.42) :- suffix(T, e), ahead(T, U), word(U, week),
    \+ (prev(T, V), class(V, modifier)).
% 161 of 175 in training: "made [last] week", "stakes [last] year"
learned(T, begin('DATE'), 0.92, 0.54) :- class(T, relative), next(T, U), class(U, singular_unit),
    \+ (prev(T, V), class(V, time_related)).
% 49 of 1121 in training: "billion [a]", "than [a]"
learned(T, begin('DATE'), 0.044, 0.45) :- class(T, determiner), prev(T, U), class(U, modifier),
    shape(U, x).
% 516 of 2319 in training: "[Last] week", "of [the] year"
learned(T, begin('DATE'), 0.223, 0.16) :- ahead(T, U), class(U, singular_unit).
% 62 of 693 in training: "[the] seventh", "[this] month"
learned(T, begin('DATE'), 0.089, 0.46) :- next(T, U), suffix(U, th), behind(T, V),
    class(V, usually_lower_case).
% 199 of 2468 in training: "in [46]", "in [the]"
learned(T, begin('DATE'), 0.081, 0.19) :- prev(T, U), word(U, V), memberchk(V, [in, over]).
% 77 of 239 in training: "back [early] next", "said [last] week"
learned(T, begin('DATE'), 0.322, 0.58) :- ahead(T, U), word(U, week).
% 48 of 177 in training: "Slepian [last] fall", "in [the] autumn"
learned(T, begin('DATE'), 0.271, 1.1) :- ahead(T, U), class(U, V), memberchk(V, [era, season]).
% 274 of 467 in training: "[Friday] 19", "[Sept.] 30"
learned(T, begin('DATE'), 0.587, 0.47) :- flag(T, initial_cap), next(T, U), flag(U, has_digit).
% 232 of 239 in training: "due [Oct.] 15", "until [April] 1640"
learned(T, begin('DATE'), 0.971, 0.92) :- class(T, time_name), prev(T, U),
    class(U, usually_lower_case), next(T, V), flag(V, has_digit), \+ class(U, modifier).
% 29 of 4475 in training: "The [year] - earlier", "the [October] 1998 shooting"
learned(T, begin('DATE'), 0.006, 0.5) :- prev(T, U), word(U, the), next(T, V), next(V, W),
    class(W, usually_lower_case).
% 155 of 171 in training: "[February] 18", "[Nov.] 6"
learned(T, begin('DATE'), 0.906, 1.05) :- flag(T, initial_cap), next(T, U), flag(U, has_digit),
    behind(T, V), class(V, preposition).
% 18 of 1364 in training: "court [later]", "market [sometime]"
learned(T, begin('DATE'), 0.013, 1.01) :- prev(T, U), suffix(U, V),
    memberchk(V, [ck, et, rt]).
% 36 of 47 in training: "[next] month", "[this] month"
learned(T, begin('DATE'), 0.766, 0.86) :- class(T, relative), next(T, U), word(U, month).
% 5 of 51 in training: "The [14th] -", "fabled [11th] century"
learned(T, begin('DATE'), 0.098, 1.41) :- shape(T, ddx).
% 320 of 835 in training: "after [Jan.] 1", "from [around] 800"
learned(T, begin('DATE'), 0.383, 0.33) :- class(T, time_related), prev(T, U),
    class(U, usually_lower_case), next(T, V), flag(V, has_digit).
% 18 of 6251 in training: "the market [a]", "the stake [earlier]"
learned(T, begin('DATE'), 0.003, 0.54) :- prev(T, U), prev(U, V), word(V, the),
    \+ class(T, time_word).
% 26 of 356 in training: "tree [seven]", "will [one]"
learned(T, begin('DATE'), 0.073, 0.41) :- class(T, number_word), prev(T, U),
    class(U, usually_lower_case), \+ class(U, time_related).
% 98 of 3072 in training: "[17] AUG", "[four] years"
learned(T, begin('DATE'), 0.032, 0.28) :- class(T, U), memberchk(U, [day_number, numeral]),
    \+ (next(T, V), class(V, modifier)).
% 36 of 106 in training: "in [July] 1881", "in [early] September"
learned(T, begin('DATE'), 0.34, 0.47) :- suffix(T, ly), ahead(T, U), class(U, time_related).
% 24 of 171 in training: "[the] quarter", "[the] year"
learned(T, begin('DATE'), 0.14, 0.49) :- next(T, U), class(U, time_unit), behind(T, V),
    word(V, for).
% 311 of 6185 in training: "on [February]", "payable [Dec.]"
learned(T, begin('DATE'), 0.05, 0.2) :- flag(T, initial_cap), prev(T, U), shape(U, x).
% 17 of 1900 in training: "expand [some]", "turnaround [next]"
learned(T, begin('DATE'), 0.009, 1.07) :- prev(T, U), suffix(U, nd), ahead(T, V),
    class(V, usually_lower_case).
% 241 of 1664 in training: "[last] year", "[the] year"
learned(T, begin('DATE'), 0.145, 0.18) :- next(T, U), word(U, V), memberchk(V, ['\'s', future,
    middle, week, year]).
% 304 of 766 in training: "on [Dec.] 31", "spread [around] 100"
learned(T, begin('DATE'), 0.397, 0.24) :- class(T, time_related), next(T, U), flag(U, has_digit),
    \+ (prev(T, V), class(V, time_related)).
% 6 of 17 in training: "stop [Tuesday] morning", "until [Tuesday] morning"
learned(T, begin('DATE'), 0.353, 0.73) :- class(T, time_name), ahead(T, U), word(U, morning).
% 25 of 777 in training: "and [11th]", "due [1st]"
learned(T, begin('DATE'), 0.032, 0.41) :- prefix(T, '1'), prev(T, U),
    class(U, usually_lower_case).
% 48 of 55 in training: "said [a] month ago", "was [15] yrs ago"
learned(T, begin('DATE'), 0.873, 0.83) :- next(T, U), next(U, V), word(V, ago),
    \+ (prev(T, W), class(W, time_related)).
% 55 of 590 in training: "[the] seventh", "[this] month"
learned(T, begin('DATE'), 0.093, 0.36) :- class(T, usually_lower_case), next(T, U), suffix(U, th),
    behind(T, V), class(V, usually_lower_case).
% 10 of 167 in training: "read [Wednesday] night", "speech [Wednesday] night"
learned(T, begin('DATE'), 0.06, 0.84) :- prefix(T, U), memberchk(U, ['199', wed]).
% 146 of 1154 in training: "from [Sept.] 14", "tube [Nov.] 25"
learned(T, begin('DATE'), 0.127, 0.83) :- suffix(T, '.').
% 48 of 1185 in training: "[nearly] two", "[the] late"
learned(T, begin('DATE'), 0.041, 0.21) :- next(T, U), class(U, V), memberchk(V, [number_word,
    part]).
% 39 of 76 in training: "[Third] - quarter", "evening [Wed] 16th Oct"
learned(T, begin('DATE'), 0.513, 0.65) :- class(T, time_related), suffix(T, d), next(T, U),
    next(U, V), class(V, time_related), \+ (prev(T, W), class(W, modifier)).
% 33 of 4662 in training: "% [a] year", ", [a] year"
learned(T, begin('DATE'), 0.007, 0.5) :- shape(T, x), prev(T, U), flag(U, punctuation),
    \+ (next(T, V), class(V, modifier)).
% 8 of 247 in training: "1815 – [27] November", "2010 was [15] yrs"
learned(T, begin('DATE'), 0.032, 0.48) :- prev(T, U), prev(U, V), class(V, year),
    \+ (next(T, W), class(W, modifier)).
% 48 of 1054 in training: "for [next]", "members [next]"
learned(T, begin('DATE'), 0.046, 0.86) :- prefix(T, n), shape(T, x),
    \+ (prev(T, U), class(U, time_related)).
% 63 of 136 in training: "[last] week", "[next] week"
learned(T, begin('DATE'), 0.463, 0.33) :- next(T, U), suffix(U, ek).
% 18 of 20 in training: ", in [the]", ", reported [third]"
learned(T, begin('DATE'), 0.9, 1.45) :- prefix(T, t), prev(T, U), prev(U, V), shape(V, ','),
    ahead(T, W), class(W, singular_unit).
% 334 of 858 in training: "after [Jan.] 1", "to [March] 1943"
learned(T, begin('DATE'), 0.389, 0.13) :- class(T, time_word), prev(T, U),
    class(U, usually_lower_case), next(T, V), class(V, time_related).
% 208 of 736 in training: "[the] early", "[the] quarter"
learned(T, begin('DATE'), 0.283, 0.18) :- suffix(T, e), next(T, U), class(U, usually_lower_case),
    ahead(T, V), class(V, time_word).
% 371 of 4080 in training: "born [June] 3", "record [Nov.] 22"
learned(T, begin('DATE'), 0.091, 0.13) :- class(T, time_word).
% 1205 of 25140 in training: "[the] 1970s", "[this] year"
learned(T, begin('DATE'), 0.048, 0.06) :- next(T, U), class(U, V), memberchk(V, [season,
    time_related]).
% 40 of 10459 in training: "that in [the]", "this scarf [last]"
learned(T, begin('DATE'), 0.004, 0.32) :- prev(T, U), prev(U, V), class(V, determiner).
% 347 of 3012 in training: "plan [Aug.]", "to [March]"
learned(T, begin('DATE'), 0.115, 0.14) :- class(T, time_word), prev(T, U),
    class(U, usually_lower_case), \+ class(U, time_word).
% 29 of 575 in training: "[Tuesday] the 10th", "[year] - earlier"
learned(T, begin('DATE'), 0.05, 0.38) :- class(T, time_word), next(T, U), next(U, V),
    class(V, modifier).
% 70 of 917 in training: "[last] month", "[the] seventh"
learned(T, begin('DATE'), 0.076, 0.26) :- next(T, U), suffix(U, th).
% 146 of 5982 in training: "from [Sept.] 14", "tube [Nov.] 25"
learned(T, begin('DATE'), 0.024, 0.58) :- letterless(T, '.').
% 7 of 8 in training: "the [Oct.] 23"
learned(T, begin('DATE'), 0.875, 0.89) :- prev(T, U), class(U, modifier), next(T, V),
    word(V, '23').
% 84 of 154 in training: "for [the] third quarter", "from [the] third millennium"
learned(T, begin('DATE'), 0.545, 0.52) :- suffix(T, e), next(T, U), next(U, V),
    class(V, singular_unit), \+ (prev(T, W), class(W, modifier)).
% 6 of 35 in training: "1452 – [2]", "2024 to [31]"
learned(T, begin('DATE'), 0.171, 0.79) :- flag(T, all_digits), prev(T, U), prev(U, V),
    class(V, year).
% 5 of 157 in training: "buried [circa]", "married [10]"
learned(T, begin('DATE'), 0.032, 0.72) :- prev(T, U), suffix(U, ied).
% 20 of 490 in training: "on [Friday] morning", "read [Wednesday] night"
learned(T, begin('DATE'), 0.041, 0.32) :- word(T, U), memberchk(U, ['9', about, friday, wednesday]).
% 6 of 166 in training: "read [Wednesday]", "than [a]"
learned(T, begin('DATE'), 0.036, 0.66) :- prev(T, U), word(U, V), memberchk(V, [read, than]).
% 87 of 177 in training: "[Late] last week", "[the] 19th century"
learned(T, begin('DATE'), 0.492, 0.31) :- suffix(T, e), next(T, U), next(U, V),
    class(V, singular_unit).
% 9 of 301 in training: "1815 – [27]", "1900 workers [earlier]"
learned(T, begin('DATE'), 0.03, 0.77) :- prev(T, U), prev(U, V), class(V, year).
% 6 of 36 in training: "[Tuesday] morning"
learned(T, begin('DATE'), 0.167, 0.43) :- next(T, U), word(U, morning).
% 5 of 314 in training: "[Lunar] New", "[the] new"
learned(T, begin('DATE'), 0.016, 0.7) :- next(T, U), suffix(U, ew).
% 33 of 106 in training: "by [next] Easter", "on [New] Year"
learned(T, begin('DATE'), 0.311, 1.28) :- ahead(T, U), class(U, holiday).
% 39 of 645 in training: "[late] Q1 or", "[the] full year"
learned(T, begin('DATE'), 0.06, 0.24) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [or, year]).
% 8 of 254 in training: "in Bosnia [almost]", "plants spread [around]"
learned(T, begin('DATE'), 0.031, 0.56) :- class(T, approximator), prefix(T, a), prev(T, U),
    prev(U, V), shape(V, x).
% 144 of 4301 in training: "from [Sept.]", "tube [Nov.]"
learned(T, begin('DATE'), 0.033, 0.58) :- letterless(T, '.'), prev(T, U),
    class(U, usually_lower_case).
% 57 of 1202 in training: "on [1] September", "through [3] /"
learned(T, begin('DATE'), 0.047, 0.19) :- class(T, day_number).
% 148 of 712 in training: "million [last] year", "said [last] year"
learned(T, begin('DATE'), 0.208, 0.27) :- prefix(T, U), memberchk(U, [las, yea]).
% 124 of 445 in training: "a [third] -", "verdict [this] week"
learned(T, begin('DATE'), 0.279, 0.25) :- prefix(T, thi).
% 87 of 205 in training: "expires [17] AUG", "on [Independence] Day"
learned(T, begin('DATE'), 0.424, 0.24) :- prev(T, U), class(U, usually_lower_case), next(T, V),
    class(V, time_name), \+ class(T, usually_lower_case).
% 27 of 27 in training: "[A] year earlier", "[a] year earlier"
learned(T, begin('DATE'), 1.0, 1.03) :- next(T, U), word(U, year), next(U, V), word(V, earlier).
% 78 of 231 in training: "earlier [this] week", "performance [this] year"
learned(T, begin('DATE'), 0.338, 0.32) :- form(T, this).
% 221 of 1263 in training: "[a] year ago", "[two] months ago"
learned(T, begin('DATE'), 0.175, 0.11) :- next(T, U), next(U, V), class(V, W),
    memberchk(W, [ambiguous, offset]).
% 10 of 597 in training: "or [Feb] 5", "read [Wednesday] night"
learned(T, begin('DATE'), 0.017, 0.52) :- behind(T, U), word(U, V),
    memberchk(V, [home, or, read]).
% 4 of 71 in training: "early as [next]"
learned(T, begin('DATE'), 0.056, 0.65) :- prev(T, U), prev(U, V), word(V, early).
% 41 of 494 in training: "[Later] yesterday the", "[the] twenty -"
learned(T, begin('DATE'), 0.083, 0.18) :- next(T, U), next(U, V), class(V, modifier), ahead(T, W),
    class(W, time_name).
% 11 of 43 in training: "over [Easter] weekend", "over [the] weekend"
learned(T, begin('DATE'), 0.256, 0.38) :- ahead(T, U), word(U, weekend).
% 30 of 250 in training: "share , [a]"
learned(T, begin('DATE'), 0.12, 1.04) :- prev(T, U), prev(U, V), word(V, share).
% 36 of 1253 in training: "by [year]", "or [Feb]"
learned(T, begin('DATE'), 0.029, 0.26) :- prev(T, U), word(U, V), memberchk(V, [by, his, or]).
% 56 of 1168 in training: "Corp. [earlier] this", "discussed [earlier] today"
learned(T, begin('DATE'), 0.048, 0.26) :- prefix(T, U), memberchk(U, [ea, we]).
% 30 of 703 in training: "will [one]", "wrapped [nine]"
learned(T, begin('DATE'), 0.043, 0.17) :- class(T, number_word), prev(T, U),
    class(U, usually_lower_case).
% 6 of 1288 in training: "[Friday] 's", "[Midsummer] 's"
learned(T, begin('DATE'), 0.005, 0.53) :- next(T, U), shape(U, '\'x').
% 10 of 913 in training: "on [Friday] morning", "plaza [Friday] night"
learned(T, begin('DATE'), 0.011, 0.47) :- prefix(T, fr).
% 5 of 97 in training: "dawn on [Palm]", "night of [Friday]"
learned(T, begin('DATE'), 0.052, 0.55) :- prev(T, U), prev(U, V), class(V, day_part).
% 154 of 706 in training: "; [last] Monday", "fishermen [last] November"
learned(T, begin('DATE'), 0.218, 0.21) :- prefix(T, la).
% 87 of 165 in training: "[third] - quarter"
learned(T, begin('DATE'), 0.527, 0.31) :- next(T, U), next(U, V), word(V, quarter).
% 26 of 451 in training: "The [year] - earlier", "or [Tuesday] the 10th"
learned(T, begin('DATE'), 0.058, 0.23) :- class(T, time_word), prev(T, U),
    class(U, usually_lower_case), next(T, V), next(V, W), class(W, modifier).
% 21 of 631 in training: "was read [Wednesday]", "was repaired [last]"
learned(T, begin('DATE'), 0.033, 0.3) :- prev(T, U), prev(U, V), word(V, was).
% 9 of 182 in training: "into [the]"
learned(T, begin('DATE'), 0.049, 0.84) :- prev(T, U), word(U, V), memberchk(V, [home, into]).
% 14 of 146 in training: "[Year] -", "[year] -"
learned(T, begin('DATE'), 0.096, 0.31) :- prefix(T, y), next(T, U), class(U, modifier).
% 43 of 86 in training: "[the] 2030s", "[this] month"
learned(T, begin('DATE'), 0.5, 0.25) :- next(T, U), suffix(U, V), memberchk(V, ['30s', nth]).
% 312 of 9921 in training: "in [46] B.C.", "record [Nov.] 10"
learned(T, begin('DATE'), 0.031, 0.12) :- prev(T, U), shape(U, x),
    \+ class(T, usually_lower_case), \+ (next(T, V), class(V, usually_lower_case)).
% 26 of 78 in training: "[Last] Friday", "[Last] week"
learned(T, begin('DATE'), 0.333, 0.3) :- form(T, U), memberchk(U, ['Last', 'Wednesday']).
% 910 of 6801 in training: "Sometime [next] year", "on [15] April"
learned(T, begin('DATE'), 0.134, 0.03) :- ahead(T, U), class(U, time_word).
% 42 of 2673 in training: "due [March] 15", "on [May] 31"
learned(T, begin('DATE'), 0.016, 0.84) :- prefix(T, m), \+ (prev(T, U), class(U, time_related)),
    \+ (next(T, V), class(V, time_word)).
% 333 of 848 in training: "after [Jan.] 1", "to [March] 1943"
learned(T, begin('DATE'), 0.393, 0.08) :- class(T, time_word), prev(T, U),
    class(U, usually_lower_case), next(T, V), class(V, time_related), \+ class(U, time_word).
% 49 of 124 in training: "early as [next] year", "this kettle [six] weeks"
learned(T, begin('DATE'), 0.395, 0.16) :- prev(T, U), prev(U, V), class(V, modifier), next(T, W),
    class(W, time_unit), \+ class(U, modifier).
% 14 of 682 in training: "for [1990] and", "was [15] yrs"
learned(T, begin('DATE'), 0.021, 0.32) :- prefix(T, '1'), ahead(T, U),
    class(U, usually_lower_case).
% 12 of 24 in training: "[the] 1920s", "[the] 1970s"
learned(T, begin('DATE'), 0.5, 0.2) :- next(T, U), shape(U, ddddx).
% 35 of 1147 in training: "( [15] April", "freeze [10] /"
learned(T, begin('DATE'), 0.031, 0.13) :- shape(T, dd).
% 90 of 459 in training: "earthquake [nearly] two", "on [New] Year"
learned(T, begin('DATE'), 0.196, 0.28) :- class(T, time_related), prefix(T, n).
% 55 of 598 in training: "early [Friday] morning", "reported [third] -"
learned(T, begin('DATE'), 0.092, 0.21) :- form(T, U), memberchk(U, ['14', '9', 'Friday', about,
    six, third]).
% 7 of 60 in training: "on [Thursday] morning", "stop [Tuesday] morning"
learned(T, begin('DATE'), 0.117, 0.23) :- ahead(T, U), word(U, morning).
% 43 of 458 in training: "The [year] -", "back [early] next"
learned(T, begin('DATE'), 0.094, 0.11) :- word(T, U), memberchk(U, [early, six, year]).
% 9 of 328 in training: "1815 – [27]", "1900 workers [earlier]"
learned(T, begin('DATE'), 0.027, 0.23) :- prev(T, U), prev(U, V), shape(V, dddd).
% 68 of 3522 in training: "The [year] -", "or [early] Q2"
learned(T, begin('DATE'), 0.019, 0.11) :- prefix(T, U), memberchk(U, [e, y]).
% 297 of 2750 in training: "characterized [the] last", "on [Bastille] Day"
learned(T, begin('DATE'), 0.108, 0.05) :- ahead(T, U), class(U, time_name).
% 6 of 84 in training: "The [14th] -", "until [9] a.m."
learned(T, begin('DATE'), 0.071, 0.37) :- letterless(T, U), memberchk(U, ['14', '9']).
% 38 of 405 in training: "The [year] -", "back [early] next"
learned(T, begin('DATE'), 0.094, 0.08) :- form(T, U), memberchk(U, [early, year]).
% 20 of 2842 in training: "during [the]"
learned(T, begin('DATE'), 0.007, 0.1) :- prev(T, U), suffix(U, ng).
% 140 of 473 in training: "at [last]", "mailed [last]"
learned(T, begin('DATE'), 0.296, 0.1) :- prefix(T, la), \+ (prev(T, U), class(U, time_related)).
% 35 of 5939 in training: ", [a]", ", [third]"
learned(T, begin('DATE'), 0.006, 0.09) :- shape(T, x), prev(T, U), flag(U, punctuation).
% 16 of 190 in training: "on [Tuesday] 2nd", "read [Wednesday] night"
learned(T, begin('DATE'), 0.084, 0.09) :- suffix(T, sday).
% 116 of 16990 in training: "8th and [11th]", "half by [the]"
learned(T, begin('DATE'), 0.007, 0.04) :- prev(T, U), prev(U, V), class(V, modifier),
    \+ class(U, modifier).
% 29 of 1301 in training: "due [1st] Nov", "in [164] BCE"
learned(T, begin('DATE'), 0.022, 0.07) :- prefix(T, '1').
% 28 of 82 in training: "[early] September", "[early] spring"
learned(T, begin('DATE'), 0.341, 0.05) :- suffix(T, rly), next(T, U), class(U, time_related).
% 71 of 279 in training: ", [August] 7", "an [Aug.] 10"
learned(T, begin('DATE'), 0.254, 0.14) :- prefix(T, U), memberchk(U, [au, oc]).
% 30 of 153 in training: "[March] 15", "[May] of"
learned(T, begin('DATE'), 0.196, 0.03) :- class(T, ambiguous), flag(T, initial_cap),
    \+ (next(T, U), class(U, time_word)).
% 11 of 2056 in training: "during [the] quarter", "hearing [the] week"
learned(T, begin('DATE'), 0.005, 0.04) :- prev(T, U), shape(U, x), suffix(U, ing),
    \+ (next(T, V), class(V, modifier)).

%% Rules for inside('DATE')

% 634 of 2408 in training: "billion [years]", "the [year]"
learned(T, inside('DATE'), 0.263, 0.77) :- prev(T, U), class(U, time_related), ahead(T, V),
    class(V, time_related).
% 175 of 513 in training: "the [end]", "the [turn]"
learned(T, inside('DATE'), 0.341, 1.79) :- prev(T, U), word(U, the), ahead(T, V),
    class(V, time_related).
% 759 of 25140 in training: "[or] later", "[summer] of"
learned(T, inside('DATE'), 0.03, 0.54) :- next(T, U), class(U, V), memberchk(V, [ordinal, period,
    time_related, time_word]).
% 180 of 1394 in training: "the [20th] century", "the [near] term"
learned(T, inside('DATE'), 0.129, 1.32) :- prev(T, U), word(U, the), next(T, V),
    class(V, time_related).
% 689 of 23473 in training: "Earlier [this]", "a [generation]"
learned(T, inside('DATE'), 0.029, 0.5) :- prev(T, U), class(U, V), memberchk(V, [modifier,
    time_unit]).
% 266 of 16418 in training: "by the [autumn] of that", "the year [-] ago third"
learned(T, inside('DATE'), 0.016, 0.79) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), next(W, X), class(X, time_related).
% 277 of 10206 in training: "2 [March] 1969", "end [of] 1990"
learned(T, inside('DATE'), 0.027, 0.77) :- behind(T, U), class(U, preposition).
% 244 of 1601 in training: "[billion] years", "[latest] quarter"
learned(T, inside('DATE'), 0.152, 0.98) :- next(T, U), class(U, V),
    memberchk(V, [season, time_unit]).
% 250 of 1626 in training: "end [of] 1994", "the [4th] of"
learned(T, inside('DATE'), 0.154, 0.87) :- ahead(T, U), class(U, time_related), behind(T, V),
    class(V, preposition).
% 654 of 7829 in training: "13.8 [billion] years", "Earlier [this] year"
learned(T, inside('DATE'), 0.084, 0.4) :- ahead(T, U), class(U, time_related).
% 266 of 1584 in training: "31 [,] 1990 .", "October [,] 2020 ."
learned(T, inside('DATE'), 0.168, 0.93) :- prev(T, U), class(U, time_related), next(T, V),
    next(V, W), shape(W, '.').
% 525 of 6801 in training: "the [4th] of", "the [third] quarter"
learned(T, inside('DATE'), 0.077, 0.38) :- ahead(T, U), class(U, time_word).
% 723 of 26954 in training: "300 [million] years", "the [end] of"
learned(T, inside('DATE'), 0.027, 0.32) :- class(T, time_related).
% 277 of 5235 in training: "[,] 1990 .", "[/] 2027 ."
learned(T, inside('DATE'), 0.053, 0.89) :- next(T, U), next(U, V), shape(V, '.').
% 67 of 222 in training: "the fiscal [first]", "year 's [first]"
learned(T, inside('DATE'), 0.302, 1.63) :- prev(T, U), prev(U, V), class(V, time_related),
    ahead(T, W), class(W, ambiguous).
% 82 of 856 in training: "Earlier [this] month", "early [next] week"
learned(T, inside('DATE'), 0.096, 1.3) :- class(T, relative).
% 280 of 2319 in training: "- [earlier] quarter", "the [17th] century"
learned(T, inside('DATE'), 0.121, 0.5) :- ahead(T, U), class(U, singular_unit).
% 99 of 472 in training: "the first [century]", "the year [-]"
learned(T, inside('DATE'), 0.21, 1.44) :- class(T, time_related), prev(T, U),
    class(U, time_related), prev(U, V), word(V, the).
% 277 of 5235 in training: "[,] 1990 .", "[/] 2027 ."
learned(T, inside('DATE'), 0.053, 0.65) :- next(T, U), next(U, V), word(V, '.').
% 792 of 26819 in training: "1994 [or]", "summer [of]"
learned(T, inside('DATE'), 0.03, 0.28) :- prev(T, U), class(U, V), memberchk(V, [quantifier,
    time_related]).
% 361 of 16144 in training: "Third [-] quarter", "roughly [12,000] years"
learned(T, inside('DATE'), 0.022, 0.46) :- prev(T, U), class(U, time_related), next(T, V),
    shape(V, x), \+ class(T, time_word).
% 252 of 3569 in training: "by the [end]", "on 2 [March]"
learned(T, inside('DATE'), 0.071, 0.86) :- prev(T, U), class(U, time_related), prev(U, V),
    class(V, preposition).
% 96 of 715 in training: "[that] month .", "[this] month ."
learned(T, inside('DATE'), 0.134, 0.71) :- next(T, U), class(U, time_related),
    class(U, usually_lower_case), next(U, V), shape(V, '.'), \+ class(T, time_word).
% 123 of 36625 in training: "[week] from", "[year] ago"
learned(T, inside('DATE'), 0.003, 1.03) :- shape(T, x), next(T, U), class(U, usually_lower_case),
    \+ class(T, modifier), \+ class(U, modifier).
% 255 of 6538 in training: "by the [autumn]", "by the [end]"
learned(T, inside('DATE'), 0.039, 0.65) :- prev(T, U), prev(U, V), class(V, preposition).
% 51 of 174 in training: "a third [-]", "the third [-]"
learned(T, inside('DATE'), 0.293, 1.28) :- prev(T, U), prev(U, V), class(V, W),
    memberchk(W, [determiner, modifier]), ahead(T, X), class(X, ambiguous).
% 139 of 265 in training: "for the [third]", "in the [fiscal]"
learned(T, inside('DATE'), 0.525, 1.09) :- prev(T, U), class(U, time_related), prev(U, V),
    class(V, usually_lower_case), ahead(T, W), class(W, ambiguous).
% 278 of 20166 in training: "The year [-]", "of the [20th]"
learned(T, inside('DATE'), 0.014, 0.46) :- prev(T, U), prev(U, V), class(V, time_related),
    class(V, usually_lower_case).
% 37 of 107 in training: "second [half] of", "the [early] 21st"
learned(T, inside('DATE'), 0.346, 1.23) :- ahead(T, U), word(U, V),
    memberchk(V, [century, season]).
% 8 of 34 in training: "[next] day", "[same] day"
learned(T, inside('DATE'), 0.235, 2.58) :- class(T, relative), next(T, U), suffix(U, ay).
% 229 of 1365 in training: "the [past] year .", "the [twelfth] century ."
learned(T, inside('DATE'), 0.168, 0.68) :- prev(T, U), class(U, modifier), next(T, V), next(V, W),
    shape(W, '.').
% 204 of 13283 in training: "of thousands [of] years", "the corresponding [period] last"
learned(T, inside('DATE'), 0.015, 0.39) :- prev(T, U), prev(U, V), class(V, time_related),
    class(V, usually_lower_case), next(T, W), shape(W, x).
% 97 of 356 in training: "17 [,] 1904", "23 [,] 1999"
learned(T, inside('DATE'), 0.272, 1.08) :- next(T, U), class(U, time_word),
    \+ class(T, usually_lower_case), \+ (prev(T, V), class(V, usually_lower_case)).
% 115 of 507 in training: "7 [,] 1998", "October [,] 2020"
learned(T, inside('DATE'), 0.227, 1.15) :- ahead(T, U), class(U, time_name),
    \+ class(T, usually_lower_case).
% 70 of 14786 in training: "[,] 1848", "[,] 1990"
learned(T, inside('DATE'), 0.005, 1.19) :- \+ class(T, time_related),
    \+ class(T, usually_lower_case), \+ (next(T, U), class(U, usually_lower_case)).
% 117 of 3535 in training: "the [1989] period", "the [spring] of"
learned(T, inside('DATE'), 0.033, 1.08) :- behind(T, U), word(U, in).
% 22 of 49 in training: "- [earlier] third quarter", "of [the] 20th century"
learned(T, inside('DATE'), 0.449, 1.93) :- prev(T, U), class(U, time_related), next(T, V),
    class(V, ordinal), next(V, W), class(W, usually_lower_case).
% 238 of 1924 in training: "[century] CE .", "[next] year ."
learned(T, inside('DATE'), 0.124, 0.62) :- class(T, time_related), next(T, U), next(U, V),
    shape(V, '.').
% 109 of 11145 in training: "a flat [second] quarter tied", "about 66 [million] years ago"
learned(T, inside('DATE'), 0.01, 0.52) :- prev(T, U), prev(U, V), class(V, modifier),
    class(V, usually_lower_case), next(T, W), next(W, X), class(X, usually_lower_case).
% 23 of 317 in training: "[45,000] years ago", "[66] million years"
learned(T, inside('DATE'), 0.073, 1.4) :- next(T, U), next(U, V), class(V, time_related),
    ahead(T, W), word(W, years).
% 71 of 95 in training: "earlier [this]", "early [21st]"
learned(T, inside('DATE'), 0.747, 1.77) :- class(T, modifier), prev(T, U), class(U, part),
    ahead(T, V), class(V, time_word).
% 48 of 184 in training: "on March [1] , 1867", "until Dec. [31] , 1994"
learned(T, inside('DATE'), 0.261, 1.37) :- prev(T, U), prev(U, V), class(V, preposition),
    next(T, W), flag(W, punctuation), next(W, X), class(X, time_related).
% 137 of 534 in training: "the [1988] third", "the [third] quarter"
learned(T, inside('DATE'), 0.257, 1.37) :- ahead(T, U), word(U, V),
    memberchk(V, [march, quarter]).
% 43 of 1175 in training: "a [century] later", "a [year] earlier"
learned(T, inside('DATE'), 0.037, 1.58) :- class(T, time_related), ahead(T, U), word(U, '.'),
    \+ class(T, modifier).
% 29 of 45 in training: "The year [-]", "the week [of]"
learned(T, inside('DATE'), 0.644, 2.04) :- class(T, time_related), prev(T, U),
    class(U, singular_unit), prev(U, V), word(V, the).
% 148 of 1993 in training: "end [of]", "mid [-]"
learned(T, inside('DATE'), 0.074, 0.57) :- prev(T, U), class(U, V),
    memberchk(V, [part, singular_unit, weekday]).
% 48 of 143 in training: "a third [-]"
learned(T, inside('DATE'), 0.336, 1.36) :- prev(T, U), prev(U, V), class(V, modifier),
    class(V, usually_lower_case), ahead(T, W), class(W, ambiguous).
% 249 of 3263 in training: "in the [year] - earlier", "throughout the [second] half of"
learned(T, inside('DATE'), 0.076, 0.3) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), next(W, X), class(X, usually_lower_case), ahead(T, Y), class(Y, time_related).
% 144 of 690 in training: "In the [latest]", "in the [fiscal]"
learned(T, inside('DATE'), 0.209, 0.69) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    ahead(T, W), class(W, ambiguous).
% 122 of 1451 in training: "[10] ,", "[May] 1519"
learned(T, inside('DATE'), 0.084, 0.81) :- behind(T, U), class(U, time_name),
    \+ (next(T, V), class(V, usually_lower_case)).
% 102 of 558 in training: "1 [,] 2004", "12 [,] 1898"
learned(T, inside('DATE'), 0.183, 1.25) :- ahead(T, U), class(U, year).
% 103 of 449 in training: "million [years] ago", "year [-] ago"
learned(T, inside('DATE'), 0.229, 1.78) :- ahead(T, U), word(U, V),
    memberchk(V, [ago, or]).
% 22 of 279 in training: "[earlier] third quarter", "[the] 20th century"
learned(T, inside('DATE'), 0.079, 1.75) :- next(T, U), class(U, ordinal), next(U, V),
    class(V, usually_lower_case).
% 33 of 107 in training: "In the [year] - earlier", "at least [45,000] years ago"
learned(T, inside('DATE'), 0.308, 0.93) :- prev(T, U), class(U, time_related), prev(U, V),
    class(V, usually_lower_case), next(T, W), next(W, X), class(X, offset), ahead(T, Y),
    class(Y, usually_lower_case).
% 110 of 11995 in training: "15 [April]", "23 [,]"
learned(T, inside('DATE'), 0.009, 0.63) :- \+ class(T, modifier), \+ class(T, usually_lower_case),
    \+ (prev(T, U), class(U, usually_lower_case)).
% 38 of 578 in training: "[of] years ago", "[year] - ago"
learned(T, inside('DATE'), 0.066, 0.97) :- next(T, U), next(U, V), class(V, offset).
% 179 of 17007 in training: "some [13.8] billion years", "the [year] - earlier"
learned(T, inside('DATE'), 0.011, 0.26) :- next(T, U), next(U, V), class(V, time_related),
    behind(T, W), class(W, usually_lower_case), \+ (prev(T, X), class(X, time_word)).
% 107 of 169 in training: "[first] quarter", "[third] quarter"
learned(T, inside('DATE'), 0.633, 1.23) :- next(T, U), word(U, quarter).
% 71 of 10524 in training: "100 million [years]", "the comparable [year]"
learned(T, inside('DATE'), 0.007, 0.65) :- class(T, usually_lower_case), prev(T, U), prev(U, V),
    class(V, time_related), behind(T, W), class(W, usually_lower_case), \+ class(T, modifier).
% 76 of 14382 in training: "The 14th [-]", "The year [-]"
learned(T, inside('DATE'), 0.005, 0.79) :- prev(T, U), prev(U, V), shape(V, 'Xx').
% 79 of 6038 in training: "a [generation] later", "year [-] end"
learned(T, inside('DATE'), 0.013, 0.65) :- ahead(T, U), word(U, V),
    memberchk(V, ['.', may, tuesday]).
% 4 of 34 in training: "Friday [,] Oct.", "c [6] Oct."
learned(T, inside('DATE'), 0.118, 2.28) :- ahead(T, U), word(U, 'oct.').
% 131 of 774 in training: "[-] quarter"
learned(T, inside('DATE'), 0.169, 1.02) :- next(T, U), class(U, ambiguous).
% 31 of 161 in training: "[million] years ago", "[year] - ago"
learned(T, inside('DATE'), 0.193, 1.3) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [ago, march]).
% 71 of 1553 in training: "a [year] ago", "a [year] earlier"
learned(T, inside('DATE'), 0.046, 1.19) :- class(T, usually_lower_case), prev(T, U), word(U, a),
    next(T, V), class(V, usually_lower_case).
% 327 of 48994 in training: "for the [third] quarter", "formed 4.54 [billion] years"
learned(T, inside('DATE'), 0.007, 0.21) :- prev(T, U), prev(U, V), shape(V, x), next(T, W),
    shape(W, x), \+ class(T, time_word).
% 92 of 101 in training: "[year] ago", "[years] ago"
learned(T, inside('DATE'), 0.911, 2.23) :- next(T, U), word(U, ago).
% 91 of 22364 in training: "on March [1] ,", "until Dec. [31] ,"
learned(T, inside('DATE'), 0.004, 0.56) :- prev(T, U), prev(U, V), shape(V, x),
    \+ (next(T, W), class(W, time_word)), \+ (next(T, X), class(X, usually_lower_case)).
% 68 of 5823 in training: "[year] end", "[–] 10"
learned(T, inside('DATE'), 0.012, 0.94) :- ahead(T, U), word(U, '.'),
    \+ (next(T, V), class(V, time_word)).
% 120 of 21762 in training: "last half [of] 1989", "the 9th [millennium] BC"
learned(T, inside('DATE'), 0.006, 0.57) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    shape(V, x), \+ class(U, time_word), \+ (next(T, W), class(W, usually_lower_case)).
% 19 of 35339 in training: "[corresponding] period", "[new] year"
learned(T, inside('DATE'), 0.001, 0.66) :- shape(T, x), next(T, U), class(U, usually_lower_case),
    \+ class(T, time_related), \+ class(U, modifier).
% 163 of 15167 in training: "1 [,] 2011", "5 [/] 19"
learned(T, inside('DATE'), 0.011, 0.5) :- flag(T, punctuation).
% 102 of 1805 in training: "the spring [of]", "until Dec. [31]"
learned(T, inside('DATE'), 0.057, 0.77) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    behind(T, W), class(W, time_name).
% 99 of 1070 in training: "[next] year", "[this] year"
learned(T, inside('DATE'), 0.093, 0.7) :- next(T, U), word(U, V), memberchk(V, [day, earlier,
    from, year]).
% 11 of 505 in training: "ninety [-]", "thirty [-]"
learned(T, inside('DATE'), 0.022, 2.11) :- prev(T, U), suffix(U, ty).
% 126 of 731 in training: "7 [,] 1998", "six [weeks] ago"
learned(T, inside('DATE'), 0.172, 0.6) :- prev(T, U), class(U, numeral), next(T, V),
    class(V, time_related), \+ class(T, modifier).
% 166 of 20642 in training: "100 million [years]", "Dec. 31 [,]"
learned(T, inside('DATE'), 0.008, 0.42) :- prev(T, U), prev(U, V), class(V, time_related),
    \+ class(T, modifier).
% 72 of 119 in training: "Earlier [this]", "later [that]"
learned(T, inside('DATE'), 0.605, 1.03) :- prev(T, U), class(U, part), ahead(T, V),
    class(V, time_word).
% 231 of 8577 in training: "mid [-]", "the [5th]"
learned(T, inside('DATE'), 0.027, 0.3) :- prev(T, U), suffix(U, V),
    memberchk(V, [ar, he, id]).
% 208 of 19219 in training: "end of [the]", "the third [-]"
learned(T, inside('DATE'), 0.011, 0.25) :- prev(T, U), prev(U, V), class(V, time_related),
    class(V, usually_lower_case), \+ class(T, time_word).
% 191 of 2429 in training: "3,000 [years] ago", "the [year] -"
learned(T, inside('DATE'), 0.079, 0.46) :- class(T, U), memberchk(U, [multiplier, season,
    time_unit]).
% 63 of 15251 in training: "5 [/] 12", "the [Fourth] of"
learned(T, inside('DATE'), 0.004, 0.57) :- shape(T, U), memberchk(U, [/, 'Xx']).
% 50 of 97 in training: "17 [,] 1992", "3 [,] 1984"
learned(T, inside('DATE'), 0.515, 1.31) :- shape(T, ','), ahead(T, U), class(U, time_name).
% 105 of 2369 in training: "in about [2200]", "in third [-]"
learned(T, inside('DATE'), 0.044, 0.55) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [end, in]).
% 249 of 59829 in training: "[of] years ago", "[third] quarter ended"
learned(T, inside('DATE'), 0.004, 0.24) :- next(T, U), class(U, usually_lower_case), next(U, V),
    shape(V, x).
% 29 of 1073 in training: "['s] Day", "[last] Tuesday"
learned(T, inside('DATE'), 0.027, 0.78) :- next(T, U), suffix(U, ay).
% 72 of 121 in training: "Earlier [this]", "later [that]"
learned(T, inside('DATE'), 0.595, 0.88) :- prev(T, U), class(U, part), ahead(T, V),
    class(V, time_related).
% 307 of 33217 in training: "17 [,] 1992", "7 [November] 1867"
learned(T, inside('DATE'), 0.009, 0.29) :- \+ class(T, usually_lower_case).
% 31 of 135 in training: "Friday [,] Oct.", "Sunday [3] August"
learned(T, inside('DATE'), 0.23, 0.88) :- ahead(T, U), class(U, month), \+ class(T, time_word),
    \+ class(T, usually_lower_case).
% 40 of 156 in training: "The [latest] period", "the [4th] of"
learned(T, inside('DATE'), 0.256, 0.8) :- ahead(T, U), word(U, V), memberchk(V, ['\'80s', decade,
    july, october, period]).
% 12 of 17 in training: "1 [/] 31", "3 [/] 15"
learned(T, inside('DATE'), 0.706, 1.01) :- shape(T, /), prev(T, U), class(U, day_number),
    next(T, V), shape(V, dd).
% 20 of 48603 in training: "year ['s] end", "year ['s] quarter"
learned(T, inside('DATE'), 0.0, 0.62) :- next(T, U), shape(U, x), \+ class(T, time_related),
    \+ (prev(T, V), class(V, modifier)).
% 49 of 4969 in training: "a [century]", "a [year]"
learned(T, inside('DATE'), 0.01, 0.84) :- ahead(T, U), word(U, '.'), \+ class(T, modifier),
    \+ (prev(T, V), class(V, time_word)).
% 242 of 12457 in training: "about [66] million years", "year [-] ago results"
learned(T, inside('DATE'), 0.019, 0.22) :- prev(T, U), class(U, time_related), next(T, V),
    class(V, usually_lower_case), next(V, W), shape(W, x).
% 65 of 6341 in training: "last half [of] 1989", "late 1st [century] BC"
learned(T, inside('DATE'), 0.01, 0.78) :- prev(T, U), prev(U, V), class(V, time_related),
    shape(V, x), \+ (next(T, W), class(W, usually_lower_case)).
% 13 of 202 in training: "day [before] last", "the [week] before"
learned(T, inside('DATE'), 0.064, 1.13) :- form(T, U), memberchk(U, [before, week]).
% 11 of 14 in training: "the [latest]", "the [year]"
learned(T, inside('DATE'), 0.786, 1.3) :- prev(T, U), class(U, determiner), ahead(T, V),
    word(V, period).
% 146 of 586 in training: "[century] later", "[year] ago"
learned(T, inside('DATE'), 0.249, 0.65) :- next(T, U), class(U, offset).
% 48 of 1251 in training: "on March [1] ,", "until Dec. [31] ,"
learned(T, inside('DATE'), 0.038, 0.86) :- prev(T, U), prev(U, V), class(V, preposition),
    next(T, W), flag(W, punctuation).
% 195 of 23497 in training: "to the [Middle] Ages", "two quarters [of] 1990"
learned(T, inside('DATE'), 0.008, 0.31) :- prev(T, U), prev(U, V), shape(V, x),
    \+ (next(T, W), class(W, usually_lower_case)).
% 27 of 1517 in training: "[second] Tuesday", "[short] term"
learned(T, inside('DATE'), 0.018, 1.19) :- prefix(T, s), next(T, U), class(U, time_related).
% 92 of 145 in training: "[year] ago", "[years] ago"
learned(T, inside('DATE'), 0.634, 1.71) :- next(T, U), suffix(U, go).
% 28 of 63 in training: "by the [end]", "on Mon [8]"
learned(T, inside('DATE'), 0.444, 1.43) :- prev(T, U), prev(U, V), class(V, preposition),
    ahead(T, W), class(W, month).
% 138 of 29294 in training: "15 [April] 1452", "year ['s] end"
learned(T, inside('DATE'), 0.005, 0.29) :- \+ class(T, modifier), \+ class(T, usually_lower_case).
% 277 of 10592 in training: "the [early]", "the [year]"
learned(T, inside('DATE'), 0.026, 0.22) :- prev(T, U), class(U, V),
    memberchk(V, [determiner, holiday]).
% 23 of 1089 in training: "Monday [,]", "day [of]"
learned(T, inside('DATE'), 0.021, 0.83) :- prev(T, U), suffix(U, ay).
% 45 of 2582 in training: "[day] of", "[quarters] of"
learned(T, inside('DATE'), 0.017, 0.71) :- next(T, U), word(U, of).
% 7 of 7 in training: "nineteen [ninety]"
learned(T, inside('DATE'), 1.0, 1.85) :- prev(T, U), word(U, nineteen).
% 12 of 21 in training: "[/] 15", "[/] 31"
learned(T, inside('DATE'), 0.571, 0.71) :- shape(T, /), next(T, U), shape(U, dd).
% 35 of 120 in training: "in the [year] - ago", "sea millions [of] years ago"
learned(T, inside('DATE'), 0.292, 0.63) :- prev(T, U), class(U, time_related), prev(U, V),
    class(V, usually_lower_case), next(T, W), next(W, X), class(X, offset).
% 68 of 581 in training: "10 [years] ago"
learned(T, inside('DATE'), 0.117, 1.01) :- class(T, time_word), suffix(T, s).
% 6 of 111 in training: "[and] months", "[few] months"
learned(T, inside('DATE'), 0.054, 1.38) :- next(T, U), word(U, V), memberchk(V, [months, 'oct.']).
% 13 of 32 in training: "the [end] of", "two [quarters] of"
learned(T, inside('DATE'), 0.406, 1.37) :- ahead(T, U), word(U, '1990').
% 80 of 2516 in training: "5 [September] 2025", "Patrick ['s] Day"
learned(T, inside('DATE'), 0.032, 0.47) :- class(T, U), memberchk(U, [period, time_name]).
% 59 of 1775 in training: "a [year] earlier", "nine [years] later"
learned(T, inside('DATE'), 0.033, 0.67) :- class(T, time_related), ahead(T, U), word(U, '.').
% 23 of 34686 in training: "a [flat] second", "the [new] year"
learned(T, inside('DATE'), 0.001, 0.41) :- shape(T, x), prev(T, U), shape(U, x), next(T, V),
    class(V, usually_lower_case), \+ class(T, time_related).
% 143 of 256 in training: "[century] later", "[year] ago"
learned(T, inside('DATE'), 0.559, 0.65) :- class(T, time_related), next(T, U), class(U, offset).
% 48 of 824 in training: "nineteen [ninety]", "three [years]"
learned(T, inside('DATE'), 0.058, 0.57) :- prev(T, U), class(U, number_word).
% 9 of 6581 in training: "day [after] tomorrow", "week [before] last"
learned(T, inside('DATE'), 0.001, 0.93) :- class(T, preposition).
% 7 of 13 in training: "03 [/]", "10 [/]"
learned(T, inside('DATE'), 0.538, 0.61) :- shape(T, /), prev(T, U), shape(U, dd).
% 68 of 5986 in training: "Oct. [15] ,", "rest [of] the"
learned(T, inside('DATE'), 0.011, 0.51) :- ahead(T, U), word(U, V),
    memberchk(V, [',', week]).
% 29 of 74 in training: "a [few] months", "the [fourth] quarter"
learned(T, inside('DATE'), 0.392, 1.1) :- prefix(T, f), prev(T, U), class(U, modifier),
    next(T, V), class(V, time_unit).
% 66 of 2830 in training: "half [of] 1989", "the [week] before"
learned(T, inside('DATE'), 0.023, 0.58) :- word(T, U), memberchk(U, [before, near, of, week]).
% 44 of 476 in training: "30th [September]", "al [-]"
learned(T, inside('DATE'), 0.092, 0.89) :- class(T, time_name),
    \+ (prev(T, U), class(U, usually_lower_case)).
% 59 of 5985 in training: "beginning [of] 1347", "quarter [of] 1984"
learned(T, inside('DATE'), 0.01, 1.08) :- prefix(T, o).
% 98 of 1939 in training: "for the [second]", "for the [third]"
learned(T, inside('DATE'), 0.051, 0.55) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [for, on, out]).
% 53 of 1798 in training: "a third [-] quarter loss", "the year [-] ago period"
learned(T, inside('DATE'), 0.029, 0.74) :- flag(T, punctuation), prev(T, U), prev(U, V),
    class(V, time_related), next(T, W), next(W, X), class(X, usually_lower_case).
% 29 of 130 in training: "The year [-]", "the week [of]"
learned(T, inside('DATE'), 0.223, 1.09) :- prev(T, U), class(U, singular_unit), prev(U, V),
    word(V, the).
% 24 of 371 in training: "- [ago] period", "- [earlier] period"
learned(T, inside('DATE'), 0.065, 0.69) :- ahead(T, U), class(U, period).
% 215 of 17380 in training: "[comparable] year -", "[first] century AD"
learned(T, inside('DATE'), 0.012, 0.14) :- next(T, U), next(U, V), class(V, time_related),
    behind(T, W), class(W, usually_lower_case).
% 8 of 71 in training: "9 [a.m.]", "nearly [a]"
learned(T, inside('DATE'), 0.113, 1.46) :- prev(T, U), word(U, V), memberchk(V, ['9', nearly]).
% 54 of 1609 in training: "about [66] million", "year [two] thousand"
learned(T, inside('DATE'), 0.034, 1.03) :- class(T, numeral), prev(T, U), class(U, time_related),
    \+ (next(T, V), class(V, time_word)).
% 4 of 623 in training: "some [13.8]", "sometime [next]"
learned(T, inside('DATE'), 0.006, 2.02) :- prev(T, U), suffix(U, me).
% 43 of 426 in training: "[new] year", "[next] year"
learned(T, inside('DATE'), 0.101, 0.46) :- next(T, U), suffix(U, ear).
% 149 of 2621 in training: "31 [,] 1994", "October [,] 2020"
learned(T, inside('DATE'), 0.057, 0.29) :- behind(T, U), class(U, V),
    memberchk(V, [month, time_name]).
% 27 of 2728 in training: "[latest] period"
learned(T, inside('DATE'), 0.01, 0.89) :- next(T, U), suffix(U, V),
    memberchk(V, [nd, od]).
% 53 of 163 in training: "day [of] October", "half [of] 1989"
learned(T, inside('DATE'), 0.325, 1.24) :- suffix(T, f), ahead(T, U), class(U, time_word).
% 14 of 23 in training: "[earlier] period", "[latest] period"
learned(T, inside('DATE'), 0.609, 1.23) :- next(T, U), word(U, period).
% 13 of 432 in training: "ninety [-]"
learned(T, inside('DATE'), 0.03, 1.42) :- prev(T, U), suffix(U, V),
    memberchk(V, [een, ety]).
% 14 of 833 in training: "[ninety] - seven", "[thousands] of years"
learned(T, inside('DATE'), 0.017, 1.04) :- class(T, numeral), next(T, U), class(U, modifier),
    next(U, V), class(V, usually_lower_case).
% 9 of 178 in training: "of [years] ago", "this [coming] Monday"
learned(T, inside('DATE'), 0.051, 0.77) :- behind(T, U), word(U, V),
    memberchk(V, [closed, made]).
% 57 of 473 in training: "[end] of 1994", "[summer] of 1952"
learned(T, inside('DATE'), 0.121, 0.91) :- next(T, U), next(U, V), shape(V, dddd).
% 12 of 598 in training: "[EDT] Thursday", "[second] Tuesday"
learned(T, inside('DATE'), 0.02, 0.65) :- next(T, U), suffix(U, day).
% 4 of 75 in training: "[/] 26", "[Oct.] 26"
learned(T, inside('DATE'), 0.053, 1.2) :- next(T, U), word(U, V), memberchk(V, ['1', '26']).
% 25 of 46 in training: "early [21st] century", "end [of] the"
learned(T, inside('DATE'), 0.543, 1.45) :- ahead(T, U), word(U, century), behind(T, V),
    class(V, preposition).
% 160 of 1188 in training: "[,] 2020 .", "[past] year ."
learned(T, inside('DATE'), 0.135, 0.19) :- next(T, U), class(U, time_related), next(U, V),
    shape(V, '.'), \+ class(T, time_word).
% 15 of 96 in training: "[1998] –", "[year] -"
learned(T, inside('DATE'), 0.156, 0.47) :- ahead(T, U), class(U, ambiguous), behind(T, V),
    class(V, preposition), \+ (next(T, W), class(W, time_word)).
% 8 of 23 in training: "a.m. [EDT]", "ninety [-]"
learned(T, inside('DATE'), 0.348, 1.75) :- prev(T, U), word(U, V), memberchk(V, ['a.m.', ninety]).
% 24 of 339 in training: "in the [year] -", "late 1st [century] BC"
learned(T, inside('DATE'), 0.071, 0.64) :- class(T, singular_unit), prev(T, U), prev(U, V),
    shape(V, x), \+ (next(T, W), class(W, usually_lower_case)).
% 47 of 121 in training: "[-] ago results", "[years] ago gathered"
learned(T, inside('DATE'), 0.388, 0.66) :- class(T, time_related), next(T, U), class(U, offset),
    next(U, V), class(V, usually_lower_case).
% 5 of 24 in training: "a [few] yrs", "next [year] or"
learned(T, inside('DATE'), 0.208, 1.71) :- class(T, time_related), behind(T, U), word(U, closed).
% 53 of 239 in training: "born June [3] , 1984", "until Dec. [31] , 1994"
learned(T, inside('DATE'), 0.222, 1.24) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), next(W, X), class(X, year), \+ class(W, time_word).
% 6 of 201 in training: "66 [million] years", "same [day] ."
learned(T, inside('DATE'), 0.03, 1.54) :- behind(T, U), word(U, out).
% 39 of 3321 in training: "due March [15]", "is August [5th]"
learned(T, inside('DATE'), 0.012, 1.02) :- prev(T, U), prev(U, V), shape(V, x), ahead(T, W),
    word(W, ',').
% 10 of 520 in training: "the [Middle]", "the [middle]"
learned(T, inside('DATE'), 0.019, 0.99) :- class(T, modifier), prefix(T, mi), prev(T, U),
    class(U, modifier).
% 10 of 1062 in training: "the [current]", "this [coming]"
learned(T, inside('DATE'), 0.009, 1.01) :- prefix(T, c), prev(T, U), class(U, determiner).
% 35 of 111 in training: "the [latest] quarter", "w [/] c"
learned(T, inside('DATE'), 0.315, 0.55) :- form(T, U), memberchk(U, [/, latest, mid]).
% 65 of 4426 in training: "[first] quarter ,", "[this] year ,"
learned(T, inside('DATE'), 0.015, 0.44) :- next(T, U), next(U, V), shape(V, ','),
    \+ class(T, time_word), \+ class(U, modifier).
% 27 of 153 in training: "the [last]", "the [latest]"
learned(T, inside('DATE'), 0.176, 1.09) :- prefix(T, la), prev(T, U), class(U, determiner).
% 22 of 171 in training: "completed around [Nov.]", "the second [Tuesday]"
learned(T, inside('DATE'), 0.129, 0.69) :- prev(T, U), class(U, modifier), suffix(U, nd),
    prev(U, V), class(V, usually_lower_case).
% 19 of 188 in training: "recent [weeks] and", "the [week] before"
learned(T, inside('DATE'), 0.101, 0.89) :- prefix(T, wee).
% 36 of 3057 in training: "a [week] from", "six [weeks] ago"
learned(T, inside('DATE'), 0.012, 0.81) :- prefix(T, U), memberchk(U, [be, mi, we]).
% 28 of 2179 in training: "early [21st]", "early [next]"
learned(T, inside('DATE'), 0.013, 0.45) :- prev(T, U), suffix(U, V),
    memberchk(V, [ek, ly, ns]).
% 24 of 44425 in training: "the [corresponding]", "week [from]"
learned(T, inside('DATE'), 0.001, 0.24) :- shape(T, x), prev(T, U), shape(U, x),
    \+ class(T, time_related).
% 14 of 114 in training: "ninety [-] four", "spring [of] 2019"
learned(T, inside('DATE'), 0.123, 0.97) :- behind(T, U), class(U, season).
% 57 of 437 in training: "[end] of 1994", "[summer] of 1952"
learned(T, inside('DATE'), 0.13, 0.73) :- next(T, U), next(U, V), class(V, year).
% 27 of 56 in training: "on Thursday [,]", "on Wed. [5]"
learned(T, inside('DATE'), 0.482, 1.22) :- prev(T, U), prev(U, V), class(V, preposition),
    ahead(T, W), class(W, month), \+ class(T, time_word).
% 6 of 807 in training: "[13.8] billion", "[two] thousand"
learned(T, inside('DATE'), 0.007, 1.43) :- next(T, U), class(U, multiplier).
% 49 of 148 in training: "beginning [of]", "last [half]"
learned(T, inside('DATE'), 0.331, 0.98) :- suffix(T, f), prev(T, U), shape(U, x), ahead(T, V),
    class(V, time_word).
% 3 of 20 in training: "4 [a.m.] EDT", "9 [a.m.] Tuesday"
learned(T, inside('DATE'), 0.15, 1.4) :- word(T, 'a.m.').
% 18 of 191 in training: "of [the] week", "the [last] week"
learned(T, inside('DATE'), 0.094, 0.52) :- ahead(T, U), word(U, week), behind(T, V),
    class(V, usually_lower_case).
% 143 of 8419 in training: "a [year] ago", "of [years] ago"
learned(T, inside('DATE'), 0.017, 0.49) :- prefix(T, U), memberchk(U, [s, y]).
% 63 of 188 in training: "a [year]"
learned(T, inside('DATE'), 0.335, 0.44) :- class(T, time_word), prev(T, U), word(U, a).
% 3 of 60 in training: "[,] Oct."
learned(T, inside('DATE'), 0.05, 1.2) :- next(T, U), suffix(U, 't.').
% 10 of 750 in training: "past [several] quarters", "second [half] of"
learned(T, inside('DATE'), 0.013, 0.74) :- class(T, quantifier).
% 12 of 713 in training: "66 [million]", "the [Middle]"
learned(T, inside('DATE'), 0.017, 0.66) :- prefix(T, mi), prev(T, U), class(U, modifier).
% 41 of 92 in training: "third [-]"
learned(T, inside('DATE'), 0.446, 0.61) :- prev(T, U), suffix(U, ird).
% 52 of 110 in training: "[,] 1984", "[,] 1994"
learned(T, inside('DATE'), 0.473, 1.27) :- symbols(T, ','), next(T, U), class(U, time_word).
% 22 of 1647 in training: "completed around [Nov.]", "the second [Tuesday]"
learned(T, inside('DATE'), 0.013, 0.43) :- prev(T, U), suffix(U, nd), prev(U, V),
    class(V, usually_lower_case).
% 44 of 430 in training: "- [earlier] quarter", "the [late] 1st"
learned(T, inside('DATE'), 0.102, 0.27) :- class(T, part).
% 23 of 81 in training: "- [earlier]", "Tue [12]"
learned(T, inside('DATE'), 0.284, 0.29) :- class(T, time_related), ahead(T, U),
    class(U, ambiguous), \+ (prev(T, V), class(V, usually_lower_case)).
% 54 of 292 in training: "in the [summer] of 1952", "until Dec. [31] , 1994"
learned(T, inside('DATE'), 0.185, 0.98) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), next(W, X), class(X, year).
% 34 of 706 in training: "before [last] Tuesday", "the [latest] period"
learned(T, inside('DATE'), 0.048, 0.57) :- prefix(T, la).
% 31 of 126 in training: "[four] years", "[fourth] quarter"
learned(T, inside('DATE'), 0.246, 0.5) :- prefix(T, f), next(T, U), class(U, time_unit).
% 6 of 53 in training: "9 [a.m.] EST", "the [near] term"
learned(T, inside('DATE'), 0.113, 1.16) :- form(T, U), memberchk(U, ['a.m.', near]).
% 163 of 682 in training: "Third [-] quarter", "a [year] earlier"
learned(T, inside('DATE'), 0.239, 0.23) :- prev(T, U), class(U, time_related), next(T, V),
    suffix(V, er).
% 119 of 710 in training: "[-] quarter", "[third] quarter"
learned(T, inside('DATE'), 0.168, 0.28) :- next(T, U), suffix(U, ter).
% 2 of 131 in training: "sometime [next]", "time [to]"
learned(T, inside('DATE'), 0.015, 0.8) :- prev(T, U), suffix(U, ime).
% 10 of 226 in training: "the [near]", "the [next]"
learned(T, inside('DATE'), 0.044, 1.29) :- prefix(T, ne), prev(T, U), class(U, determiner).
% 65 of 634 in training: "an Aug. [10] ,", "of July [,] 1848"
learned(T, inside('DATE'), 0.103, 0.37) :- prev(T, U), prev(U, V), class(V, time_related),
    behind(T, W), class(W, time_name), \+ (next(T, X), class(X, usually_lower_case)).
% 25 of 2517 in training: "in the [new] year .", "three months [from] now ."
learned(T, inside('DATE'), 0.01, 0.3) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), next(W, X), shape(X, '.'), \+ class(T, time_related).
% 8 of 1565 in training: "a [generation] later", "a [good] part"
learned(T, inside('DATE'), 0.005, 0.4) :- prev(T, U), word(U, a), next(T, V),
    class(V, usually_lower_case), \+ class(T, time_word).
% 8 of 200 in training: "the [next] day", "the [next] morning"
learned(T, inside('DATE'), 0.04, 1.82) :- prefix(T, ne), prev(T, U), class(U, determiner),
    \+ (next(T, V), class(V, modifier)).
% 152 of 2470 in training: "1 [,] 2009", "of [1609] –"
learned(T, inside('DATE'), 0.062, 0.24) :- behind(T, U), class(U, time_word),
    \+ class(T, usually_lower_case).
% 54 of 1020 in training: "day [of]", "end [of]"
learned(T, inside('DATE'), 0.053, 0.46) :- class(T, usually_lower_case), prefix(T, o), prev(T, U),
    class(U, time_related).
% 50 of 2582 in training: "day [of] October", "quarter [of] 1990"
learned(T, inside('DATE'), 0.019, 0.65) :- form(T, of).
% 14 of 2885 in training: "about [2200] BC", "around [100] million"
learned(T, inside('DATE'), 0.005, 0.99) :- suffix(T, U), memberchk(U, ['00', on]).
% 28 of 2674 in training: "[million] years ago", "[seventy] - nine"
learned(T, inside('DATE'), 0.01, 0.33) :- class(T, numeral), next(T, U), next(U, V),
    class(V, usually_lower_case).
% 79 of 13790 in training: "100 [million] years", "last [half] of"
learned(T, inside('DATE'), 0.006, 0.38) :- suffix(T, U), memberchk(U, ['0', f, n]).
% 244 of 78351 in training: "[as] possible", "[week] from"
learned(T, inside('DATE'), 0.003, 0.11) :- \+ class(T, modifier),
    \+ (next(T, U), class(U, modifier)).
% 3 of 355 in training: "day [before] last", "day [before] yesterday"
learned(T, inside('DATE'), 0.008, 0.88) :- suffix(T, ore).
% 10 of 48 in training: "earlier in [the]", "turn of [the]"
learned(T, inside('DATE'), 0.208, 0.9) :- word(T, the), prev(T, U), prev(U, V), class(V, part).
% 239 of 5814 in training: "Nov. [1] ,", "autumn [of] that"
learned(T, inside('DATE'), 0.041, 0.12) :- behind(T, U), class(U, time_related).
% 20 of 1306 in training: "the [1988] third", "the [week] before"
learned(T, inside('DATE'), 0.015, 0.38) :- suffix(T, U), memberchk(U, ['8', k]).
% 47 of 267 in training: "Friday [19] July", "March [15] ,"
learned(T, inside('DATE'), 0.176, 0.45) :- class(T, numeral), behind(T, U), class(U, time_name).
% 126 of 17355 in training: "February 18 [,] 2022", "Oct. 15 [,] 1999"
learned(T, inside('DATE'), 0.007, 0.15) :- prev(T, U), prev(U, V), class(V, time_related),
    \+ class(T, modifier), \+ (next(T, W), class(W, modifier)).
% 9 of 278 in training: "the [1989] period", "the [19th] century"
learned(T, inside('DATE'), 0.032, 0.94) :- prefix(T, '19').
% 4 of 133 in training: "around [800] BC", "ca. [3100] BC"
learned(T, inside('DATE'), 0.03, 0.86) :- flag(T, all_digits), suffix(T, '00').
% 3 of 33 in training: "- [nine] years", "thirty [-] nine"
learned(T, inside('DATE'), 0.091, 0.48) :- behind(T, U), word(U, death).
% 13 of 9785 in training: "13.8 [billion] years", "earlier [in] the"
learned(T, inside('DATE'), 0.001, 0.55) :- suffix(T, n), \+ class(T, time_word).
% 54 of 3802 in training: "[66] million", "[two] thousand"
learned(T, inside('DATE'), 0.014, 0.34) :- class(T, numeral),
    \+ (next(T, U), class(U, time_word)).
% 114 of 634 in training: "12,000 [years] ago", "a [year] ago"
learned(T, inside('DATE'), 0.18, 0.31) :- prefix(T, U), memberchk(U, ['16', ye]).
% 368 of 5599 in training: "late [1st] century", "the [year] -"
learned(T, inside('DATE'), 0.066, 0.06) :- class(T, U), memberchk(U, [day_number, meridiem,
    ordinal, time_word]).
% 16 of 404 in training: "[early] 21st century", "[ninety] - one"
learned(T, inside('DATE'), 0.04, 0.81) :- class(T, time_related), suffix(T, y), next(T, U),
    next(U, V), class(V, time_related).
% 15 of 936 in training: "late 1st [century]", "of the [early]"
learned(T, inside('DATE'), 0.016, 1.33) :- suffix(T, y), prev(T, U), prev(U, V),
    class(V, modifier).
% 98 of 7649 in training: "Thursday [,] Sept", "the [latest] quarter"
learned(T, inside('DATE'), 0.013, 0.35) :- word(T, U), memberchk(U, [',', /, few, in, latest, mid,
    ninety]).
% 2 of 1547 in training: "a [generation] later", "a [good] part"
learned(T, inside('DATE'), 0.001, 0.73) :- prefix(T, g).
% 47 of 391 in training: "[-] ago results", "[years] ago gathered"
learned(T, inside('DATE'), 0.12, 0.33) :- next(T, U), class(U, offset), next(U, V),
    class(V, usually_lower_case).
% 22 of 907 in training: "on Monday [,]", "on Sunday [3]"
learned(T, inside('DATE'), 0.024, 0.38) :- prev(T, U), suffix(U, ay), prev(U, V),
    class(V, usually_lower_case).
% 48 of 157 in training: "15 [,]", "third [-]"
learned(T, inside('DATE'), 0.306, 0.38) :- prev(T, U), word(U, V), memberchk(V, ['15', third]).
% 8 of 104 in training: "week [before]", "week [of]"
learned(T, inside('DATE'), 0.077, 0.31) :- prev(T, U), word(U, week).
% 31 of 58957 in training: "w [/]", "year ['s]"
learned(T, inside('DATE'), 0.001, 0.09) :- prev(T, U), shape(U, x), \+ class(T, time_related).
% 50 of 761 in training: "by the [autumn] of that", "for this [year] 's third"
learned(T, inside('DATE'), 0.066, 0.14) :- class(T, time_word), class(T, usually_lower_case),
    prev(T, U), prev(U, V), shape(V, x), next(T, W), next(W, X), class(X, usually_lower_case).
% 9 of 22 in training: "[century] BC"
learned(T, inside('DATE'), 0.409, 0.49) :- next(T, U), class(U, era).
% 17 of 622 in training: "45,000 [years] ago", "a [later] date"
learned(T, inside('DATE'), 0.027, 0.34) :- ahead(T, U), class(U, usually_lower_case),
    behind(T, V), word(V, at).
% 8 of 505 in training: "nineteen [ninety] -", "nineteen [seventy] -"
learned(T, inside('DATE'), 0.016, 0.61) :- suffix(T, ty).
% 26 of 926 in training: "due Nov. [17]", "on Aug. [12]"
learned(T, inside('DATE'), 0.028, 0.48) :- prefix(T, '1'), prev(T, U), prev(U, V),
    class(V, usually_lower_case).
% 20 of 1035 in training: "45,000 [years] ago", "beginning [of] October"
learned(T, inside('DATE'), 0.019, 0.24) :- behind(T, U), word(U, at).
% 15 of 3077 in training: "the [fiscal] first", "the [fiscal] year"
learned(T, inside('DATE'), 0.005, 0.39) :- suffix(T, l).
% 53 of 5199 in training: "1 [,] 1867", "31 [,] 1994"
learned(T, inside('DATE'), 0.01, 0.24) :- shape(T, U), memberchk(U, [',', 'x.x.']).
% 31 of 2071 in training: "'s [first] quarter", "the [mid] -"
learned(T, inside('DATE'), 0.015, 0.15) :- behind(T, U), word(U, V),
    memberchk(V, ['\'s', by]).
% 40 of 347 in training: "1 [,]", "4 [July]"
learned(T, inside('DATE'), 0.115, 0.29) :- prev(T, U), shape(U, d), \+ class(T, modifier).
% 30 of 771 in training: "early [21st]", "early [next]"
learned(T, inside('DATE'), 0.039, 0.16) :- prev(T, U), suffix(U, V),
    memberchk(V, [day, rly]).
% 14 of 55 in training: "half [of]", "many [years]"
learned(T, inside('DATE'), 0.255, 0.45) :- prev(T, U), class(U, quantifier), ahead(T, V),
    class(V, time_related).
% 23 of 4225 in training: "nineteen [ninety]", "of [July]"
learned(T, inside('DATE'), 0.005, 0.28) :- suffix(T, y), prev(T, U), shape(U, x).
% 123 of 2027 in training: "12 [,]", "Oct. [15]"
learned(T, inside('DATE'), 0.061, 0.08) :- behind(T, U), class(U, time_name),
    \+ (prev(T, V), class(V, usually_lower_case)).
% 2 of 79 in training: "April [6] ,", "c [6] Oct."
learned(T, inside('DATE'), 0.025, 0.46) :- letterless(T, '6').
% 41 of 65 in training: "[17] , 1992", "[1] , 1867"
learned(T, inside('DATE'), 0.631, 0.85) :- next(T, U), flag(U, punctuation), next(U, V),
    class(V, year).
% 76 of 4289 in training: "June [3] ,", "March [15] ,"
learned(T, inside('DATE'), 0.018, 0.12) :- class(T, U), memberchk(U, [number_word, numeral]).
% 5 of 2198 in training: "Tuesday [in] March", "earlier [in] the"
learned(T, inside('DATE'), 0.002, 0.36) :- form(T, U), memberchk(U, ['6', in]).
% 168 of 2751 in training: "[third] quarter", "[year] earlier"
learned(T, inside('DATE'), 0.061, 0.09) :- next(T, U), suffix(U, er).
% 9 of 33 in training: "the [1989]", "the [19th]"
learned(T, inside('DATE'), 0.273, 0.48) :- prefix(T, '19'), prev(T, U), class(U, determiner).
% 12 of 86 in training: "of the [near] term", "throughout the [second] half"
learned(T, inside('DATE'), 0.14, 0.23) :- class(T, modifier), prev(T, U), prev(U, V), shape(V, x),
    next(T, W), class(W, period).
% 5 of 65 in training: "the [corresponding] period", "this [coming] Monday"
learned(T, inside('DATE'), 0.077, 0.27) :- prefix(T, co), prev(T, U), class(U, determiner),
    next(T, V), class(V, time_related).
% 21 of 647 in training: "Feb. [4]", "Oct. [15]"
learned(T, inside('DATE'), 0.032, 0.37) :- prev(T, U), shape(U, 'Xx.').
% 9 of 321 in training: "[of] that year", "[of] the year"
learned(T, inside('DATE'), 0.028, 0.15) :- next(T, U), next(U, V), word(V, year).
% 39 of 3311 in training: "[,] 1999 .", "[/] 2027 ."
learned(T, inside('DATE'), 0.012, 0.12) :- next(T, U), next(U, V), shape(V, '.'),
    \+ class(T, time_related).
% 19 of 76 in training: "rest [of] the", "turn [of] the"
learned(T, inside('DATE'), 0.25, 0.33) :- suffix(T, f), ahead(T, U), class(U, time_unit).
% 36 of 81 in training: "2 [,] 1956", "4 [July] 1934"
learned(T, inside('DATE'), 0.444, 0.33) :- prev(T, U), shape(U, d), next(T, V),
    flag(V, all_digits), \+ class(T, modifier).
% 5 of 544 in training: "the [corresponding]", "this [coming]"
learned(T, inside('DATE'), 0.009, 0.22) :- prefix(T, co), prev(T, U), class(U, determiner).
% 31 of 59133 in training: "['s] end", "['s] third"
learned(T, inside('DATE'), 0.001, 0.05) :- next(T, U), shape(U, x), \+ class(T, time_related).
% 8 of 4593 in training: "day [before] yesterday", "week [before] last"
learned(T, inside('DATE'), 0.002, 0.31) :- prefix(T, b).
% 4 of 626 in training: "that [same] day", "the [same] day"
learned(T, inside('DATE'), 0.006, 0.55) :- suffix(T, me).
% 39 of 3146 in training: "due Oct. [15] ,", "on Jan [9] ,"
learned(T, inside('DATE'), 0.012, 0.32) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), shape(W, ',').
% 41 of 5162 in training: "[1] ,"
learned(T, inside('DATE'), 0.008, 0.24) :- next(T, U), shape(U, ',').
% 21 of 3494 in training: "the [corresponding] period", "the [second] half"
learned(T, inside('DATE'), 0.006, 0.16) :- prefix(T, U), memberchk(U, [co, se]).
% 16 of 1157 in training: "[early] 21st century", "[ninety] - one"
learned(T, inside('DATE'), 0.014, 0.22) :- suffix(T, y), next(T, U), next(U, V),
    class(V, time_related).
% 12 of 346 in training: "[-] ago third", "[of] the 20th"
learned(T, inside('DATE'), 0.035, 0.16) :- next(T, U), next(U, V), class(V, ordinal).
% 163 of 944 in training: "[-] quarter", "[third] quarter"
learned(T, inside('DATE'), 0.173, 0.06) :- class(T, time_related), next(T, U), suffix(U, er).
% 26 of 91 in training: "a [later] date", "nineteen [ninety] -"
learned(T, inside('DATE'), 0.286, 0.48) :- prefix(T, U), memberchk(U, [late, nine]).
% 98 of 13510 in training: "Earlier [this] month", "Father ['s] Day"
learned(T, inside('DATE'), 0.007, 0.1) :- suffix(T, s).
% 9 of 2606 in training: "100 [million] years", "4.54 [billion] years"
learned(T, inside('DATE'), 0.003, 0.26) :- suffix(T, U), memberchk(U, [day, ion]).
% 6 of 800 in training: "IMA early [this]", "THROUGH JUNE [30]"
learned(T, inside('DATE'), 0.007, 0.24) :- prev(T, U), prev(U, V), shape(V, 'XX').
% 21 of 38 in training: "The [latest]", "the [latest]"
learned(T, inside('DATE'), 0.553, 0.19) :- prefix(T, lat), prev(T, U), class(U, determiner).
% 16 of 178 in training: "due Oct. [15] , 1999", "spread around [100] million years"
learned(T, inside('DATE'), 0.09, 0.42) :- prefix(T, '1'), prev(T, U), prev(U, V),
    class(V, usually_lower_case), next(T, W), next(W, X), class(X, time_related).
% 74 of 1709 in training: "week [of] March", "year ['s] quarter"
learned(T, inside('DATE'), 0.043, 0.05) :- behind(T, U), class(U, time_unit).
% 56 of 5168 in training: "1 [,] 1867", "1 [,] 2011"
learned(T, inside('DATE'), 0.011, 0.26) :- form(T, U), memberchk(U, [',', ninety]).
% 3 of 67 in training: "nineteen [seventy] -", "past [several] quarters"
learned(T, inside('DATE'), 0.045, 0.37) :- prefix(T, sev).
% 70 of 1139 in training: "- [ago] period", "year ['s] third"
learned(T, inside('DATE'), 0.061, 0.04) :- behind(T, U), class(U, singular_unit).
% 5 of 720 in training: "13.8 [billion] years", "4.54 [billion] years"
learned(T, inside('DATE'), 0.007, 0.27) :- suffix(T, lion).
% 10 of 596 in training: "past [several]", "second [half]"
learned(T, inside('DATE'), 0.017, 0.05) :- class(T, quantifier), prev(T, U), shape(U, x).
% 106 of 3111 in training: "due Oct. [15] ,", "the spring [of] 1381"
learned(T, inside('DATE'), 0.034, 0.02) :- prev(T, U), prev(U, V), shape(V, x), behind(T, W),
    class(W, time_related), \+ class(T, time_word), \+ (next(T, X), class(X, modifier)).
% 76 of 74350 in training: "[,] 1904", "[,] 1999"
learned(T, inside('DATE'), 0.001, 0.02) :- \+ class(T, time_related),
    \+ (next(T, U), class(U, modifier)).
% 66 of 398 in training: "Third [-]", "second [week]"
learned(T, inside('DATE'), 0.166, 0.03) :- prev(T, U), class(U, ordinal).
% 11 of 14 in training: "mid [-]"
learned(T, inside('DATE'), 0.786, 0.09) :- prev(T, U), word(U, mid).
% 5 of 2054 in training: "the [corresponding] period", "this [coming] Monday"
learned(T, inside('DATE'), 0.002, 0.05) :- prefix(T, co), shape(T, x).
% 14 of 128 in training: "[latest] period"
learned(T, inside('DATE'), 0.109, 0.03) :- class(T, modifier), next(T, U), class(U, period).
% 21 of 116 in training: "The [latest] period", "the [latest] quarter"
learned(T, inside('DATE'), 0.181, 0.04) :- prefix(T, lat).
% 39 of 112 in training: "[year] earlier"
learned(T, inside('DATE'), 0.348, 0.01) :- next(T, U), suffix(U, ier).

%% Rules for last('DATE')

% 326 of 394 in training: "Last [year]", "next [week]"
learned(T, last('DATE'), 0.827, 1.67) :- class(T, time_word), prev(T, U), class(U, relative).
% 446 of 1701 in training: "last [December]", "last [week]"
learned(T, last('DATE'), 0.262, 1.06) :- prev(T, U), class(U, V), memberchk(V, [ordinal, part,
    relative, zone]).
% 231 of 462 in training: "300,000 last [year]", "the third [quarter]"
learned(T, last('DATE'), 0.5, 1.11) :- class(T, singular_unit), class(T, usually_lower_case),
    prev(T, U), prev(U, V), class(V, time_related).
% 478 of 1924 in training: "August [1988] .", "next [Easter] ."
learned(T, last('DATE'), 0.248, 0.56) :- prev(T, U), class(U, time_related), next(T, V),
    shape(V, '.').
% 720 of 4639 in training: "164 [BCE] .", "last [week] ."
learned(T, last('DATE'), 0.155, 0.57) :- prev(T, U), class(U, time_related), next(T, V),
    flag(V, punctuation).
% 51 of 1469 in training: "the [8th] and", "the [past] ."
learned(T, last('DATE'), 0.035, 1.15) :- class(T, U), memberchk(U, [number_word, ordinal,
    vague_time]).
% 21 of 73 in training: "the [17th] .", "the [9th] or"
learned(T, last('DATE'), 0.288, 2.12) :- class(T, ordinal), \+ class(T, usually_lower_case).
% 71 of 75 in training: "last [October]", "this [fall]"
learned(T, last('DATE'), 0.947, 2.4) :- class(T, time_name), prev(T, U), class(U, relative).
% 142 of 211 in training: "last [Wednesday]", "last [year]"
learned(T, last('DATE'), 0.673, 1.4) :- prev(T, U), word(U, last).
% 231 of 464 in training: "300,000 last [year]", "the third [quarter]"
learned(T, last('DATE'), 0.498, 0.64) :- class(T, singular_unit), prev(T, U), prev(U, V),
    class(V, time_related).
% 184 of 711 in training: "1 / [31] .", "17 , [1992] ,"
learned(T, last('DATE'), 0.259, 0.79) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, modifier), \+ class(U, usually_lower_case), \+ (next(T, W), class(W, time_related)).
% 183 of 800 in training: "- [quarter] loan", "- [quarter] net"
learned(T, last('DATE'), 0.229, 0.73) :- class(T, ambiguous).
% 261 of 646 in training: "Dec. [1]", "November [1852]"
learned(T, last('DATE'), 0.404, 1.23) :- prev(T, U), class(U, month).
% 783 of 14777 in training: "[1904] .", "[end] ."
learned(T, last('DATE'), 0.053, 0.34) :- next(T, U), flag(U, punctuation).
% 11 of 30 in training: "the [future] ,", "the [past] ."
learned(T, last('DATE'), 0.367, 2.38) :- class(T, vague_time), behind(T, U), word(U, in).
% 35 of 320 in training: "day before [yesterday]", "year - [ago]"
learned(T, last('DATE'), 0.109, 1.01) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_unit).
% 22 of 235 in training: "earlier [period] ,", "latest [period] to"
learned(T, last('DATE'), 0.094, 0.98) :- class(T, period), \+ class(T, modifier).
% 292 of 671 in training: "last [fall]", "last [spring]"
learned(T, last('DATE'), 0.435, 0.73) :- class(T, time_name), prev(T, U), class(U, time_related).
% 377 of 5480 in training: "Dec. [1] to", "century [later] ."
learned(T, last('DATE'), 0.069, 0.46) :- class(T, U), memberchk(U, [fiscal_period, holiday, month,
    numeral, part]).
% 202 of 541 in training: "Dec [20]", "Oct. [31]"
learned(T, last('DATE'), 0.373, 0.9) :- class(T, day_number),
    \+ (prev(T, U), class(U, usually_lower_case)).
% 520 of 5236 in training: "[1990] .", "[Fitr] ."
learned(T, last('DATE'), 0.099, 0.32) :- next(T, U), shape(U, '.').
% 88 of 206 in training: "on May [20]", "on Nov. [25]"
learned(T, last('DATE'), 0.427, 1.88) :- prev(T, U), prev(U, V), class(V, preposition),
    ahead(T, W), word(W, '.'), \+ class(T, usually_lower_case).
% 180 of 1437 in training: "last [November]", "last [year]"
learned(T, last('DATE'), 0.125, 0.75) :- prev(T, U), suffix(U, st).
% 327 of 2180 in training: "April [1452]", "Aug. [9]"
learned(T, last('DATE'), 0.15, 0.47) :- prev(T, U), class(U, V), memberchk(V, [holiday, time_name]).
% 517 of 1478 in training: "[21] .", "[Fitr] ."
learned(T, last('DATE'), 0.35, 0.26) :- class(T, time_related), next(T, U), shape(U, '.').
% 69 of 289 in training: "[Monday] , the", "[days] before the"
learned(T, last('DATE'), 0.239, 0.92) :- class(T, time_word), next(T, U), next(U, V),
    class(V, determiner), \+ class(U, modifier).
% 357 of 11265 in training: ", [2004] ,", "1450 [BC] ."
learned(T, last('DATE'), 0.032, 0.45) :- \+ class(T, usually_lower_case),
    \+ (prev(T, U), class(U, usually_lower_case)), \+ (next(T, V), class(V, time_related)).
% 100 of 445 in training: "month [ago] would", "years [ago] ."
learned(T, last('DATE'), 0.225, 1.42) :- prefix(T, U), memberchk(U, ['13', '18', ag]).
% 203 of 318 in training: "- [1990s] .", "early [January] ."
learned(T, last('DATE'), 0.638, 0.61) :- class(T, time_name), prev(T, U), class(U, time_related),
    next(T, V), flag(V, punctuation).
% 37 of 290 in training: "early [December] ,", "of [June] ."
learned(T, last('DATE'), 0.128, 1.31) :- class(T, month), flag(T, initial_cap), behind(T, U),
    class(U, preposition).
% 72 of 163 in training: "last [May]", "of [June]"
learned(T, last('DATE'), 0.442, 1.22) :- class(T, month), prev(T, U), class(U, modifier).
% 355 of 1054 in training: "1450 [BC] .", "July [1] ,"
learned(T, last('DATE'), 0.337, 0.48) :- class(T, time_related), \+ class(T, usually_lower_case),
    \+ (prev(T, U), class(U, usually_lower_case)), \+ (next(T, V), class(V, time_related)).
% 464 of 3987 in training: "July [1881]", "June [1989]"
learned(T, last('DATE'), 0.116, 0.34) :- prev(T, U), class(U, time_word).
% 343 of 2044 in training: "Nov. [6]", "September [1783]"
learned(T, last('DATE'), 0.168, 0.36) :- class(T, time_related), prev(T, U), flag(U, initial_cap).
% 129 of 368 in training: "[ago] .", "[later] ."
learned(T, last('DATE'), 0.351, 0.94) :- class(T, offset),
    \+ (next(T, U), class(U, time_related)).
% 224 of 5162 in training: "[November] ,", "[Thursday] ,"
learned(T, last('DATE'), 0.043, 0.54) :- next(T, U), shape(U, ',').
% 260 of 310 in training: "August [2019] .", "Nov. [10] ."
learned(T, last('DATE'), 0.839, 0.8) :- flag(T, has_digit), prev(T, U), class(U, month),
    \+ (next(T, V), class(V, time_word)).
% 189 of 1381 in training: "this [month]", "this [year]"
learned(T, last('DATE'), 0.137, 0.61) :- prev(T, U), word(U, V), memberchk(V, [early, late,
    'oct.', that, third, this]).
% 5 of 7 in training: "Earlier [yesterday]", "Later [yesterday]"
learned(T, last('DATE'), 0.714, 1.41) :- class(T, relative_day), prev(T, U), class(U, part).
% 253 of 1004 in training: "- [quarter]", "446 [BC]"
learned(T, last('DATE'), 0.252, 0.41) :- class(T, time_word),
    \+ (prev(T, U), class(U, usually_lower_case)).
% 21 of 231 in training: "[past] .", "[present] ."
learned(T, last('DATE'), 0.091, 0.74) :- class(T, vague_time),
    \+ (next(T, U), class(U, time_word)).
% 15 of 67 in training: "/ [15]", "/ [31]"
learned(T, last('DATE'), 0.224, 0.75) :- prev(T, U), shape(U, /).
% 55 of 96 in training: "next [April]", "next [year]"
learned(T, last('DATE'), 0.573, 1.19) :- prev(T, U), suffix(U, xt).
% 123 of 2614 in training: "7 , [1998] .", "four days [later] ."
learned(T, last('DATE'), 0.047, 0.53) :- prev(T, U), prev(U, V), class(V, numeral),
    \+ class(U, modifier), \+ (next(T, W), class(W, time_word)).
% 184 of 3836 in training: "1 / [31] .", "17 , [1992] ,"
learned(T, last('DATE'), 0.048, 0.43) :- prev(T, U), prev(U, V), class(V, modifier),
    \+ class(U, usually_lower_case), \+ (next(T, W), class(W, time_related)).
% 46 of 97 in training: "Third - [quarter]", "third - [quarter]"
learned(T, last('DATE'), 0.474, 1.42) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [ninety, third]).
% 47 of 49 in training: "last [June]", "last [sat]"
learned(T, last('DATE'), 0.959, 1.42) :- class(T, time_name), prev(T, U), word(U, last).
% 60 of 3529 in training: "the [week]", "the [year]"
learned(T, last('DATE'), 0.017, 0.59) :- class(T, usually_lower_case), prev(T, U), word(U, the),
    behind(T, V), class(V, usually_lower_case).
% 45 of 727 in training: "from [today]", "years [ago]"
learned(T, last('DATE'), 0.062, 0.95) :- prev(T, U), word(U, V), memberchk(V, [fiscal, from,
    years]).
% 74 of 107 in training: "lived last [year] ,", "million last [year] ."
learned(T, last('DATE'), 0.692, 1.56) :- word(T, year), prev(T, U), prev(U, V),
    class(V, usually_lower_case), next(T, W), flag(W, punctuation).
% 253 of 920 in training: "- [quarter] profit", "446 [BC] ."
learned(T, last('DATE'), 0.275, 0.38) :- class(T, time_word),
    \+ (prev(T, U), class(U, usually_lower_case)), \+ (next(T, V), class(V, time_word)).
% 22 of 278 in training: "earlier [period] ,", "latest [period] to"
learned(T, last('DATE'), 0.079, 0.64) :- class(T, period).
% 396 of 3693 in training: "of [1984] because", "the [2030s] ."
learned(T, last('DATE'), 0.107, 0.27) :- flag(T, has_digit).
% 17 of 31 in training: "early [1991]", "early [spring]"
learned(T, last('DATE'), 0.548, 1.24) :- prev(T, U), class(U, part), ahead(T, V), word(V, '.').
% 324 of 804 in training: "July [1] ,", "the [2nd] and"
learned(T, last('DATE'), 0.403, 0.41) :- flag(T, has_digit), prev(T, U), class(U, time_related),
    \+ (next(T, V), class(V, time_related)).
% 26 of 37 in training: "- [1990s] .", "late [1960s] ."
learned(T, last('DATE'), 0.703, 0.71) :- class(T, decade).
% 363 of 12864 in training: "[Oct] from", "[quarter] declined"
learned(T, last('DATE'), 0.028, 0.24) :- class(T, time_related), next(T, U),
    class(U, usually_lower_case), \+ class(U, time_related).
% 66 of 582 in training: "fiscal [year]", "year [earlier]"
learned(T, last('DATE'), 0.113, 0.75) :- prev(T, U), suffix(U, V), memberchk(V, [cal, ear]).
% 271 of 9169 in training: "last [week] ,", "this [week] ,"
learned(T, last('DATE'), 0.03, 0.33) :- ahead(T, U), word(U, V), memberchk(V, [',', it, to]).
% 260 of 312 in training: "August [2019]", "Nov. [10]"
learned(T, last('DATE'), 0.833, 0.66) :- flag(T, has_digit), prev(T, U), class(U, month).
% 118 of 1010 in training: "[1890s] in", "[30] fell"
learned(T, last('DATE'), 0.117, 0.43) :- flag(T, has_digit), next(T, U),
    class(U, usually_lower_case), \+ class(U, time_related).
% 296 of 1188 in training: ", [1999] .", "of [July] ."
learned(T, last('DATE'), 0.249, 0.29) :- class(T, time_related), next(T, U), shape(U, '.'),
    \+ (prev(T, V), class(V, time_word)).
% 107 of 314 in training: "Dec. [14] to", "January [1969] and"
learned(T, last('DATE'), 0.341, 0.63) :- flag(T, has_digit), prev(T, U), class(U, time_related),
    next(T, V), class(V, usually_lower_case), \+ class(V, time_related).
% 13 of 710 in training: "near [term] . \"", "this [month] . \""
learned(T, last('DATE'), 0.018, 0.9) :- prev(T, U), shape(U, x), next(T, V), next(V, W),
    shape(W, '"'), \+ class(T, modifier).
% 192 of 240 in training: "February [10]", "July [2]"
learned(T, last('DATE'), 0.8, 0.91) :- class(T, day_number), prev(T, U), class(U, month).
% 146 of 402 in training: "Last [week]", "last [year]"
learned(T, last('DATE'), 0.363, 0.57) :- prev(T, U), suffix(U, ast).
% 137 of 13562 in training: "[2] at 12", "[quarter] ended Sept."
learned(T, last('DATE'), 0.01, 0.43) :- next(T, U), class(U, usually_lower_case), next(U, V),
    class(V, time_related), \+ class(U, time_related).
% 9 of 203 in training: "[year] that", "[yesterday] the"
learned(T, last('DATE'), 0.044, 1.51) :- prefix(T, ye), next(T, U), class(U, time_related).
% 52 of 859 in training: "the [4th] .", "the [future] ."
learned(T, last('DATE'), 0.061, 0.48) :- prev(T, U), word(U, the), next(T, V),
    flag(V, punctuation), behind(T, W), class(W, usually_lower_case).
% 267 of 757 in training: "relatives Sunday [night] , accusing", "the third [quarter] declined to"
learned(T, last('DATE'), 0.353, 0.34) :- class(T, time_word), prev(T, U), class(U, time_related),
    prev(U, V), shape(V, x), next(T, W), next(W, X), shape(X, x).
% 10 of 15 in training: "[past] ."
learned(T, last('DATE'), 0.667, 2.01) :- class(T, vague_time), behind(T, U), word(U, in),
    \+ (next(T, V), class(V, modifier)).
% 126 of 145 in training: "in February [2021]", "is Nov. [9]"
learned(T, last('DATE'), 0.869, 0.97) :- flag(T, has_digit), prev(T, U), class(U, time_related),
    prev(U, V), class(V, usually_lower_case), ahead(T, W), word(W, '.').
% 117 of 466 in training: "Dec. [14] to", "early [1915] along"
learned(T, last('DATE'), 0.251, 0.52) :- flag(T, has_digit), prev(T, U), class(U, time_related),
    next(T, V), class(V, usually_lower_case).
% 56 of 523 in training: "1994 or [later] .", "July , [1848] ."
learned(T, last('DATE'), 0.107, 0.55) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_word), \+ class(U, time_word), \+ (next(T, W), class(W, time_related)).
% 112 of 9312 in training: "[year] in the", "[yesterday] , the"
learned(T, last('DATE'), 0.012, 0.44) :- next(T, U), next(U, V), class(V, W),
    memberchk(W, [determiner, quantifier]).
% 136 of 269 in training: ", [1998] .", "/ [2027] ."
learned(T, last('DATE'), 0.506, 0.6) :- class(T, time_name), \+ class(T, usually_lower_case),
    \+ (prev(T, U), class(U, usually_lower_case)), \+ (next(T, V), class(V, time_related)).
% 58 of 3111 in training: "[Tuesday] 's", "[week] that"
learned(T, last('DATE'), 0.019, 0.48) :- next(T, U), word(U, V), memberchk(V, ['\'s', at, it,
    that]).
% 16 of 50 in training: "in early [1991]", "in early [spring]"
learned(T, last('DATE'), 0.32, 0.91) :- prev(T, U), class(U, part), prev(U, V),
    class(V, preposition), shape(V, x).
% 5 of 1055 in training: "20th [century] democrat", "this [Sunday] ."
learned(T, last('DATE'), 0.005, 1.51) :- behind(T, U), word(U, is).
% 24 of 130 in training: "- [November] .", "last [November] after"
learned(T, last('DATE'), 0.185, 1.36) :- suffix(T, mber).
% 86 of 166 in training: "[year] ,", "[year] ."
learned(T, last('DATE'), 0.518, 0.98) :- word(T, year), next(T, U), flag(U, punctuation).
% 11 of 63 in training: "Dec [1st] ,", "June [9th] ."
learned(T, last('DATE'), 0.175, 0.88) :- shape(T, dx).
% 143 of 1814 in training: "Oct. [26]", "this [year]"
learned(T, last('DATE'), 0.079, 0.48) :- prev(T, U), suffix(U, V), memberchk(V, [ew, is, om, 't.']).
% 58 of 188 in training: "years [ago] gathered", "yrs [back] rip"
learned(T, last('DATE'), 0.309, 0.6) :- class(T, usually_lower_case), prev(T, U),
    class(U, plural_unit), \+ (next(T, V), class(V, time_related)).
% 25 of 26 in training: "Last [summer] was the", "last [April] , the"
learned(T, last('DATE'), 0.962, 1.05) :- class(T, time_name), prev(T, U), word(U, last),
    next(T, V), next(V, W), class(W, usually_lower_case).
% 59 of 335 in training: "King [Day] .", "last [spring] ."
learned(T, last('DATE'), 0.176, 0.91) :- form(T, U), memberchk(U, ['BC', 'Day', 'Sunday',
    'Tuesday', months, past, spring, yesterday]).
% 7 of 42 in training: "during the [quarter]"
learned(T, last('DATE'), 0.167, 1.37) :- prev(T, U), prev(U, V), word(V, during).
% 54 of 94 in training: "next [week]", "next [year]"
learned(T, last('DATE'), 0.574, 0.74) :- prev(T, U), word(U, next).
% 39 of 2012 in training: "[CE] on the", "[Wednesday] that the"
learned(T, last('DATE'), 0.019, 0.92) :- next(T, U), next(U, V), class(V, determiner),
    \+ class(T, usually_lower_case).
% 40 of 369 in training: "early [September]", "late [October]"
learned(T, last('DATE'), 0.108, 0.46) :- prev(T, U), class(U, part), behind(T, V),
    class(V, usually_lower_case).
% 18 of 616 in training: "before the [weekend]", "over the [weekend]"
learned(T, last('DATE'), 0.029, 0.78) :- suffix(T, nd), prev(T, U), prev(U, V),
    class(V, time_related).
% 271 of 1216 in training: "million last [year] , down", "the third [quarter] declined to"
learned(T, last('DATE'), 0.223, 0.19) :- class(T, time_word), prev(T, U), prev(U, V), shape(V, x),
    next(T, W), next(W, X), shape(X, x).
% 10 of 70 in training: "Nov. [15] .", "Nov. [15th] ."
learned(T, last('DATE'), 0.143, 0.82) :- letterless(T, '15').
% 73 of 1509 in training: "1990 and [beyond] .", "Tuesday in [March] ."
learned(T, last('DATE'), 0.048, 0.34) :- class(T, U), memberchk(U, [time_related,
    usually_lower_case]), prev(T, V), prev(V, W), class(W, time_word),
    \+ (next(T, X), class(X, time_related)).
% 20 of 1588 in training: "[night] that", "[week] that"
learned(T, last('DATE'), 0.013, 0.76) :- next(T, U), suffix(U, V), memberchk(V, [at, ny]).
% 31 of 371 in training: "later [date] .", "summer [2027] ."
learned(T, last('DATE'), 0.084, 0.67) :- prev(T, U), suffix(U, er), next(T, V),
    flag(V, punctuation).
% 340 of 1070 in training: "June [1989]", "March [1943]"
learned(T, last('DATE'), 0.318, 0.23) :- flag(T, has_digit), prev(T, U), class(U, time_related).
% 100 of 251 in training: "[1988] .", "[2027] ."
learned(T, last('DATE'), 0.398, 0.46) :- class(T, year), next(T, U), flag(U, punctuation).
% 21 of 622 in training: "ago [period]", "earlier [quarter]"
learned(T, last('DATE'), 0.034, 0.6) :- prev(T, U), class(U, offset).
% 14 of 943 in training: "[term] . \"", "[year] , \""
learned(T, last('DATE'), 0.015, 0.55) :- next(T, U), next(U, V), shape(V, '"'),
    \+ class(T, modifier).
% 106 of 2662 in training: "15 , [1999]", "3 , [1984]"
learned(T, last('DATE'), 0.04, 0.47) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, ['15', '3', a, mid, until, week]).
% 91 of 6615 in training: "the [8th]", "the [quarter]"
learned(T, last('DATE'), 0.014, 0.23) :- prev(T, U), suffix(U, he).
% 96 of 175 in training: "year [ago] .", "years [ago] ."
learned(T, last('DATE'), 0.549, 0.64) :- form(T, U), memberchk(U, ['May', ago, end]).
% 74 of 333 in training: "[days] before the", "[week] launched a"
learned(T, last('DATE'), 0.222, 0.37) :- class(T, time_word), next(T, U), next(U, V),
    class(V, determiner).
% 74 of 2251 in training: "1990 and [beyond] .", "Tuesday in [March] ."
learned(T, last('DATE'), 0.033, 0.29) :- prev(T, U), prev(U, V), class(V, time_word),
    \+ (next(T, W), class(W, time_related)).
% 40 of 102 in training: "[month] ."
learned(T, last('DATE'), 0.392, 1.38) :- suffix(T, th), next(T, U), flag(U, punctuation).
% 7 of 430 in training: "fourth [quarter] ended"
learned(T, last('DATE'), 0.016, 0.86) :- behind(T, U), word(U, its).
% 11 of 13 in training: "the [1970s]", "the [1990s]"
learned(T, last('DATE'), 0.846, 0.54) :- shape(T, ddddx), prev(T, U), class(U, determiner).
% 111 of 386 in training: "January [1998]", "Sept [2023]"
learned(T, last('DATE'), 0.288, 0.39) :- class(T, year), \+ (prev(T, U), class(U, modifier)).
% 32 of 79 in training: "'s [Eve] ?", "Yom [Kippur] ."
learned(T, last('DATE'), 0.405, 0.68) :- prev(T, U), class(U, holiday),
    \+ (next(T, V), class(V, time_word)).
% 190 of 4721 in training: "- [quarter] results", "July [1997] at"
learned(T, last('DATE'), 0.04, 0.26) :- class(T, time_related), next(T, U),
    class(U, usually_lower_case), \+ (prev(T, V), class(V, usually_lower_case)).
% 18 of 45 in training: "early [September] .", "of [1990] ."
learned(T, last('DATE'), 0.4, 1.14) :- form(T, U), memberchk(U, ['1990', 'September']).
% 37 of 49 in training: "year [earlier] ."
learned(T, last('DATE'), 0.755, 0.63) :- class(T, part), behind(T, U), word(U, year).
% 5 of 89 in training: "['s] ceremony was", "[night] , waving"
learned(T, last('DATE'), 0.056, 0.71) :- next(T, U), next(U, V), class(V, usually_lower_case),
    behind(T, W), word(W, friday).
% 74 of 10193 in training: ", [1898] .", ", [2009] ,"
learned(T, last('DATE'), 0.007, 0.25) :- next(T, U), flag(U, punctuation),
    \+ (prev(T, V), class(V, modifier)), \+ (prev(T, W), class(W, time_word)).
% 28 of 114 in training: "day before [yesterday]", "year - [ago]"
learned(T, last('DATE'), 0.246, 0.45) :- class(T, time_related), prev(T, U),
    class(U, time_related), prev(U, V), class(V, time_unit).
% 17 of 82 in training: ", [2022]", "July [1] ,"
learned(T, last('DATE'), 0.207, 0.89) :- letterless(T, U), memberchk(U, ['1', '2022']).
% 32 of 101 in training: "'s [Eve] ?", "Yom [Kippur] ."
learned(T, last('DATE'), 0.317, 0.68) :- behind(T, U), class(U, holiday).
% 18 of 20 in training: "- [1990s] .", "late [1960s] ."
learned(T, last('DATE'), 0.9, 0.67) :- shape(T, ddddx), behind(T, U), class(U, preposition).
% 144 of 174 in training: "this [year]"
learned(T, last('DATE'), 0.828, 0.41) :- suffix(T, r), prev(T, U), class(U, relative).
% 18 of 56 in training: "In late [September]", "in early [spring]"
learned(T, last('DATE'), 0.321, 0.51) :- prev(T, U), class(U, part), prev(U, V),
    class(V, preposition).
% 54 of 173 in training: "the [8th] and", "this [month] has"
learned(T, last('DATE'), 0.312, 0.92) :- suffix(T, th), prev(T, U), class(U, modifier),
    \+ (next(T, V), class(V, modifier)).
% 65 of 7076 in training: "days [ago]", "yrs [ago]"
learned(T, last('DATE'), 0.009, 0.29) :- prev(T, U), class(U, V), memberchk(V, [plural_unit,
    preposition]).
% 155 of 4009 in training: "fourth [quarter] and", "third [quarter] ."
learned(T, last('DATE'), 0.039, 0.27) :- prefix(T, U), memberchk(U, [p, q]).
% 63 of 322 in training: ", [2022]", "of [1990] ."
learned(T, last('DATE'), 0.196, 0.54) :- word(T, U), memberchk(U, ['1990', '2022', '3rd', bc,
    months, nineties, past, spring, sunday, weekend, yesterday]).
% 32 of 2194 in training: "[BC] by a", "[week] launched a"
learned(T, last('DATE'), 0.015, 0.48) :- next(T, U), next(U, V), word(V, a).
% 94 of 291 in training: "[year] ."
learned(T, last('DATE'), 0.323, 0.46) :- prefix(T, ye), next(T, U), flag(U, punctuation).
% 86 of 672 in training: "Oct. [23]", "third [quarter]"
learned(T, last('DATE'), 0.128, 0.27) :- prev(T, U), suffix(U, V), memberchk(V, [ate, 'ct.', ird,
    rly]).
% 21 of 87 in training: "'s Day [2001] .", "1609 – [10] ."
learned(T, last('DATE'), 0.241, 0.51) :- prev(T, U), prev(U, V), class(V, time_name), next(T, W),
    shape(W, '.').
% 44 of 570 in training: "early [September] .", "the ['70s] fills"
learned(T, last('DATE'), 0.077, 0.56) :- suffix(T, U), memberchk(U, ['30s', '70s', ast, ber]).
% 37 of 296 in training: "early [December] ,", "of [June] ."
learned(T, last('DATE'), 0.125, 0.32) :- class(T, month), behind(T, U), class(U, preposition).
% 20 of 23 in training: "432 [BCE] .", "446 [BC] ."
learned(T, last('DATE'), 0.87, 1.48) :- class(T, era).
% 8 of 264 in training: "full [year] were", "latest [quarter] were"
learned(T, last('DATE'), 0.03, 0.98) :- ahead(T, U), word(U, were).
% 537 of 5814 in training: "Nov. [6] .", "Palm [Sunday] ."
learned(T, last('DATE'), 0.092, 0.1) :- behind(T, U), class(U, V), memberchk(V, [time_name,
    time_related]).
% 90 of 1074 in training: "third [quarter]", "year [ago]"
learned(T, last('DATE'), 0.084, 0.34) :- prev(T, U), suffix(U, V), memberchk(V, [ar, rd]).
% 44 of 150 in training: "October [2023] is", "early [2026] 💔"
learned(T, last('DATE'), 0.293, 0.69) :- prefix(T, U), memberchk(U, ['202', feb, nin]).
% 84 of 1667 in training: "next [month] ?", "this [month] ."
learned(T, last('DATE'), 0.05, 0.26) :- suffix(T, U), memberchk(U, [ne, od, th]).
% 62 of 66 in training: "last [week]", "this [week]"
learned(T, last('DATE'), 0.939, 0.37) :- form(T, week), prev(T, U), class(U, relative).
% 75 of 467 in training: "year [ago] ,", "year [earlier] UniFirst"
learned(T, last('DATE'), 0.161, 0.33) :- behind(T, U), word(U, year).
% 54 of 982 in training: "the [fall] .", "the [quarter] ,"
learned(T, last('DATE'), 0.055, 0.2) :- prev(T, U), word(U, the), next(T, V),
    flag(V, punctuation).
% 35 of 206 in training: "Years [later]", "years [ago]"
learned(T, last('DATE'), 0.17, 0.51) :- prev(T, U), suffix(U, ars).
% 58 of 409 in training: "years [ago] gathered", "yrs [back] rip"
learned(T, last('DATE'), 0.142, 0.37) :- prev(T, U), class(U, plural_unit),
    \+ (next(T, V), class(V, time_related)).
% 190 of 5077 in training: "17 , [1992]", "31 Dec [2024]"
learned(T, last('DATE'), 0.037, 0.13) :- prev(T, U), prev(U, V), class(V, modifier),
    \+ class(U, usually_lower_case).
% 158 of 716 in training: "the [fall] .", "weeks [ago] ."
learned(T, last('DATE'), 0.221, 0.17) :- class(T, U), memberchk(U, [offset, season]).
% 40 of 407 in training: "week before [last] .", "year - [earlier] loss"
learned(T, last('DATE'), 0.098, 0.21) :- class(T, time_related), class(T, usually_lower_case),
    prev(T, U), prev(U, V), class(V, time_word), \+ (next(T, W), class(W, time_related)).
% 4 of 457 in training: "3rd [centuries] .", "the [fifties] ."
learned(T, last('DATE'), 0.009, 0.71) :- suffix(T, ies).
% 17 of 2666 in training: "latest [period] to", "latest [period] were"
learned(T, last('DATE'), 0.006, 0.52) :- prefix(T, p), prev(T, U), class(U, usually_lower_case),
    \+ (next(T, V), class(V, time_word)).
% 60 of 683 in training: "[8th] and", "[month] ,"
learned(T, last('DATE'), 0.088, 0.33) :- suffix(T, th), \+ (next(T, U), class(U, modifier)).
% 36 of 1903 in training: "[Day] and", "[quarter] and"
learned(T, last('DATE'), 0.019, 0.24) :- next(T, U), word(U, and).
% 38 of 428 in training: "1 , [2009]", "9 , [2025]"
learned(T, last('DATE'), 0.089, 0.72) :- prev(T, U), shape(U, ','), prev(U, V),
    class(V, modifier).
% 52 of 159 in training: "September [2026] .", "early [2026] 💔"
learned(T, last('DATE'), 0.327, 0.42) :- prefix(T, '20').
% 46 of 1045 in training: "10 , [1988]", "17 , [1904]"
learned(T, last('DATE'), 0.044, 0.15) :- prev(T, U), prev(U, V), shape(V, dd).
% 65 of 1598 in training: "in 164 [BCE]", "in early [September]"
learned(T, last('DATE'), 0.041, 0.13) :- prev(T, U), class(U, V), memberchk(V, [modifier,
    usually_lower_case]), prev(U, W), word(W, in).
% 19 of 1358 in training: "[2007] , have", "[year] , \""
learned(T, last('DATE'), 0.014, 0.22) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, ['"', have]).
% 3 of 1047 in training: "[2nd] just", "[year] than"
learned(T, last('DATE'), 0.003, 0.56) :- next(T, U), class(U, approximator).
% 84 of 183 in training: "Nov. [25]", "Oct. [24]"
learned(T, last('DATE'), 0.459, 0.39) :- prefix(T, '2'), prev(T, U), class(U, time_related).
% 9 of 23 in training: "early [September] .", "in [September] ."
learned(T, last('DATE'), 0.391, 0.92) :- word(T, september).
% 26 of 189 in training: ", [1999] .", "August [2019] ."
learned(T, last('DATE'), 0.138, 0.42) :- suffix(T, '9').
% 48 of 110 in training: "- [earlier] net"
learned(T, last('DATE'), 0.436, 0.26) :- form(T, U), memberchk(U, [earlier, seven, weekend]).
% 38 of 2695 in training: "[14] to", "[night] to"
learned(T, last('DATE'), 0.014, 0.26) :- next(T, U), word(U, to).
% 23 of 35 in training: "late [Q1] or", "the [1400s] ."
learned(T, last('DATE'), 0.657, 0.14) :- shape(T, U), memberchk(U, ['Xd', ddddx]).
% 15 of 1014 in training: "[term] . \"", "[year] , \""
learned(T, last('DATE'), 0.015, 0.18) :- next(T, U), next(U, V), shape(V, '"').
% 138 of 459 in training: "[1972] .", "[2004] ,"
learned(T, last('DATE'), 0.301, 0.14) :- class(T, year), \+ (next(T, U), class(U, time_word)).
% 101 of 2565 in training: "early [2000s] .", "third [quarter] ."
learned(T, last('DATE'), 0.039, 0.08) :- prev(T, U), class(U, usually_lower_case), behind(T, V),
    word(V, in), \+ (next(T, W), class(W, time_related)).
% 84 of 160 in training: "Nov. [25] while", "Oct. [24] for"
learned(T, last('DATE'), 0.525, 0.35) :- prefix(T, '2'), prev(T, U), class(U, time_related),
    \+ (next(T, V), class(V, time_word)).
% 9 of 513 in training: "[1452] – 2", "[15] through 3"
learned(T, last('DATE'), 0.018, 0.38) :- next(T, U), next(U, V), shape(V, W),
    memberchk(W, [d, ddx]).
% 111 of 382 in training: "January [1998] bombing", "Sept [2023] and"
learned(T, last('DATE'), 0.291, 0.24) :- class(T, year), \+ (prev(T, U), class(U, modifier)),
    \+ (next(T, V), class(V, time_word)).
% 222 of 5458 in training: "- [November] to", "current [quarter] having"
learned(T, last('DATE'), 0.041, 0.16) :- suffix(T, U), memberchk(U, [er, es]).
% 37 of 6607 in training: "of [January] .", "of [July] ."
learned(T, last('DATE'), 0.006, 0.38) :- prefix(T, U), memberchk(U, ['\'', b, j]).
% 57 of 379 in training: "third - [quarter]"
learned(T, last('DATE'), 0.15, 0.15) :- prev(T, U), prev(U, V), class(V, ordinal).
% 128 of 2114 in training: "[1950s] and", "[30] fell"
learned(T, last('DATE'), 0.061, 0.1) :- flag(T, has_digit), next(T, U),
    class(U, usually_lower_case).
% 22 of 47 in training: "[17th] .", "[month] ."
learned(T, last('DATE'), 0.468, 0.69) :- suffix(T, th), next(T, U), shape(U, '.').
% 6 of 1372 in training: "[2nd] just", "[7] terrorist"
learned(T, last('DATE'), 0.004, 0.35) :- next(T, U), suffix(U, st).
% 133 of 275 in training: "[quarter] ,", "[quarter] loss"
learned(T, last('DATE'), 0.484, 0.16) :- prefix(T, q), \+ (next(T, U), class(U, modifier)).
% 20 of 1189 in training: "This [quarter] 's", "next [week] 's"
learned(T, last('DATE'), 0.017, 0.15) :- ahead(T, U), word(U, '\'s').
% 213 of 2265 in training: "[quarter] loan", "[quarter] narrowed"
learned(T, last('DATE'), 0.094, 0.13) :- suffix(T, er), \+ (next(T, U), class(U, time_related)).
% 8 of 44 in training: "3 [February] .", "last [February] and"
learned(T, last('DATE'), 0.182, 0.58) :- suffix(T, uary).
% 49 of 191 in training: "- [earlier] net", "year [earlier] UniFirst"
learned(T, last('DATE'), 0.257, 0.18) :- word(T, U), memberchk(U, [earlier, end, morning, seven]).
% 8 of 253 in training: "3 [February] .", "last [February] and"
learned(T, last('DATE'), 0.032, 0.54) :- suffix(T, ary).
% 3 of 1038 in training: "[earlier] UniFirst", "[yr] best"
learned(T, last('DATE'), 0.003, 0.51) :- shape(T, x), next(T, U), suffix(U, st).
% 8 of 924 in training: "day this [week]", "is late [Q1]"
learned(T, last('DATE'), 0.009, 0.21) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [day, is]).
% 84 of 6290 in training: ", [1904] .", ", [1999] ."
learned(T, last('DATE'), 0.013, 0.09) :- behind(T, U), word(U, V), memberchk(V, [',', years]).
% 264 of 467 in training: "December [1815]", "Oct. [13]"
learned(T, last('DATE'), 0.565, 0.07) :- flag(T, has_digit), prev(T, U), flag(U, initial_cap).
% 7 of 35 in training: "Thursday [morning] even", "Tuesday [morning] ,"
learned(T, last('DATE'), 0.2, 0.3) :- form(T, morning).
% 134 of 1147 in training: "Aug [12] –", "Aug. [26] to"
learned(T, last('DATE'), 0.117, 0.05) :- shape(T, dd).
% 18 of 1176 in training: "- ago [quarter]", "– Jan [2]"
learned(T, last('DATE'), 0.015, 0.13) :- prev(T, U), prev(U, V), shape(V, -).
% 65 of 1349 in training: ", [1984] )", "- [quarter] net"
learned(T, last('DATE'), 0.048, 0.09) :- class(T, time_related), behind(T, U), word(U, V),
    memberchk(V, ['\'s', ',']).
% 43 of 133 in training: "year [earlier] ."
learned(T, last('DATE'), 0.323, 0.07) :- prefix(T, e), behind(T, U), class(U, time_word).
% 20 of 1288 in training: "[quarter] 's", "[week] 's"
learned(T, last('DATE'), 0.016, 0.05) :- next(T, U), shape(U, '\'x').
% 77 of 2256 in training: "Earlier this [year]", "day before [yesterday]"
learned(T, last('DATE'), 0.034, 0.02) :- class(T, usually_lower_case), prev(T, U), prev(U, V),
    class(V, W), memberchk(W, [offset, time_word]).
% 100 of 545 in training: "[24] for", "[25] while"
learned(T, last('DATE'), 0.183, 0.05) :- prefix(T, '2'), \+ (next(T, U), class(U, time_word)).
% 129 of 169 in training: "- [quarter] loss", "fourth [quarter] ."
learned(T, last('DATE'), 0.763, 0.04) :- word(T, quarter).
% 117 of 2701 in training: "7 , [1998]", "October , [2020]"
learned(T, last('DATE'), 0.043, 0.02) :- prev(T, U), prev(U, V), class(V, W),
    memberchk(W, [day_number, time_name]).
% 74 of 87 in training: "third - [quarter] profit", "year 's [quarter] were"
learned(T, last('DATE'), 0.851, 0.04) :- word(T, quarter), prev(T, U), prev(U, V),
    class(V, usually_lower_case), next(T, W), class(W, usually_lower_case), \+ class(W, modifier).
% 67 of 2151 in training: "next [month] .", "this [month] ,"
learned(T, last('DATE'), 0.031, 0.03) :- suffix(T, h).
% 12 of 990 in training: "in [September]", "this [September]"
learned(T, last('DATE'), 0.012, 0.07) :- prefix(T, se), \+ (prev(T, U), class(U, time_word)).
% 22 of 111 in training: "Aug. [7] underscore", "August [7] bombings"
learned(T, last('DATE'), 0.198, 0.02) :- letterless(T, U), memberchk(U, ['3', '7']).

%% Rules for single('DATE')

% 113 of 243 in training: "But [now] we", "`` [now] that"
learned(T, single('DATE'), 0.465, 0.98) :- class(T, vague_time).
% 135 of 175 in training: "bank [tomorrow] at", "said [today] it"
learned(T, single('DATE'), 0.771, 1.09) :- class(T, relative_day).
% 346 of 609 in training: "in [1989]", "in [2026]"
learned(T, single('DATE'), 0.568, 0.81) :- class(T, time_name), prev(T, U), class(U, preposition),
    \+ class(T, usually_lower_case).
% 50 of 7444 in training: "[Saturday] played", "[yesterday] disclosed"
learned(T, single('DATE'), 0.007, 1.29) :- next(T, U), suffix(U, V),
    memberchk(V, [ed, ld, on]).
% 35 of 112 in training: "1977 , [1979]", "1995 and [1997]"
learned(T, single('DATE'), 0.312, 1.64) :- class(T, time_name), prev(T, U), prev(U, V),
    class(V, time_name).
% 358 of 570 in training: "government [Saturday] strongly", "to [Thursday] for"
learned(T, single('DATE'), 0.628, 0.47) :- class(T, weekday).
% 71 of 229 in training: "held in [March]", "loan by [February]"
learned(T, single('DATE'), 0.31, 0.95) :- class(T, month), shape(T, 'Xx'), prev(T, U), prev(U, V),
    shape(V, x).
% 11 of 1588 in training: "[current] weakness in", "[now] lives in"
learned(T, single('DATE'), 0.007, 1.32) :- class(T, usually_lower_case), next(T, U), next(U, V),
    word(V, in).
% 31 of 6082 in training: "[future] losses at", "[now] lives in"
learned(T, single('DATE'), 0.005, 0.76) :- next(T, U), next(U, V), class(V, preposition).
% 201 of 467 in training: "In [1988] ,", "in [1800] ."
learned(T, single('DATE'), 0.43, 0.43) :- class(T, year).
% 687 of 1436 in training: "and [1991] and", "in [1453] sent"
learned(T, single('DATE'), 0.478, 0.33) :- class(T, time_name), prev(T, U), shape(U, x),
    \+ (next(T, V), class(V, time_word)).
% 87 of 229 in training: "in [February]", "in [March]"
learned(T, single('DATE'), 0.38, 0.84) :- class(T, month), prev(T, U), class(U, preposition).
% 12 of 2086 in training: "[current] site in", "[current] weakness in"
learned(T, single('DATE'), 0.006, 0.86) :- next(T, U), next(U, V), word(V, in).
% 15 of 362 in training: "[1902] - 1906", "[Wed] - Fri"
learned(T, single('DATE'), 0.041, 1.33) :- next(T, U), shape(U, -), next(U, V),
    class(V, time_related).
% 21 of 149 in training: "The [Q3] numbers", "the [1996] Olympic"
learned(T, single('DATE'), 0.141, 1.1) :- flag(T, has_digit), prev(T, U), class(U, determiner),
    \+ (next(T, V), class(V, time_related)).
% 115 of 135 in training: "Bush [yesterday] ,", "PM [today]"
learned(T, single('DATE'), 0.852, 0.59) :- class(T, relative_day),
    \+ (prev(T, U), class(U, modifier)), \+ (next(T, V), class(V, time_word)).
% 82 of 85 in training: "by [February] .", "until [July] ."
learned(T, single('DATE'), 0.965, 0.91) :- class(T, month), prev(T, U), class(U, preposition),
    \+ (next(T, V), class(V, time_related)).
% 67 of 176 in training: "agreed in [June] to", "arrived in [August] ."
learned(T, single('DATE'), 0.381, 0.64) :- class(T, month), shape(T, 'Xx'), prev(T, U),
    prev(U, V), shape(V, x), \+ (next(T, W), class(W, modifier)).
% 5 of 6 in training: "10:00 [yesterday]", "4 [today]"
learned(T, single('DATE'), 0.833, 1.09) :- class(T, relative_day), prev(T, U), flag(U, has_digit).
% 23 of 40 in training: "Nutritional [currently] has", "which [currently] has"
learned(T, single('DATE'), 0.575, 0.74) :- form(T, U), memberchk(U, [current, currently]).
% 19 of 1510 in training: "trading [Friday] , Conseco", "trading [yesterday] , Benjamin"
learned(T, single('DATE'), 0.013, 0.8) :- prev(T, U), class(U, modifier), next(T, V), next(V, W),
    shape(W, 'Xx'), \+ class(U, time_word).
% 21 of 3973 in training: "eliminate all [future] losses at", "missed the [Q2] target by"
learned(T, single('DATE'), 0.005, 0.64) :- prev(T, U), prev(U, V), shape(V, x), next(T, W),
    next(W, X), class(X, preposition).
% 115 of 144 in training: "Bush [yesterday]", "PM [today]"
learned(T, single('DATE'), 0.799, 0.47) :- class(T, relative_day),
    \+ (prev(T, U), class(U, modifier)).
% 153 of 2135 in training: "in [1984] --", "in [2026] ."
learned(T, single('DATE'), 0.072, 0.44) :- prev(T, U), word(U, in),
    \+ (next(T, V), class(V, time_word)).
% 19 of 21 in training: "[1902] - 1906", "[1982] and 1992"
learned(T, single('DATE'), 0.905, 1.74) :- class(T, year), next(T, U), next(U, V), class(V, year).
% 15 of 15 in training: "the [1987] level", "the [1992] protests"
learned(T, single('DATE'), 1.0, 1.6) :- class(T, year), prefix(T, '19'), prev(T, U),
    class(U, determiner), \+ (next(T, V), class(V, time_related)).
% 10 of 12 in training: "at 5 [tmrw]", "in Baghdad [today]"
learned(T, single('DATE'), 0.833, 0.8) :- class(T, relative_day), prev(T, U), prev(U, V),
    class(V, preposition).
% 49 of 1016 in training: "said [Monday]", "said [Sunday]"
learned(T, single('DATE'), 0.048, 0.88) :- prev(T, U), word(U, said).
% 6 of 12 in training: "The [Q3] numbers", "the [Q2] target"
learned(T, single('DATE'), 0.5, 1.43) :- class(T, fiscal_period).
% 12 of 43 in training: "and [1997] _", "may [soon] seek"
learned(T, single('DATE'), 0.279, 0.82) :- form(T, U), memberchk(U, ['1997', soon, summer]).
% 22 of 236 in training: "The [Q3]", "the [1987]"
learned(T, single('DATE'), 0.093, 0.58) :- flag(T, has_digit), prev(T, U), class(U, determiner).
% 47 of 63 in training: "business on [Wednesday]", "showed on [Wednesday]"
learned(T, single('DATE'), 0.746, 1.29) :- class(T, weekday), prev(T, U), prev(U, V), shape(V, x),
    behind(T, W), word(W, on).
% 10 of 407 in training: "between [1180] and", "they [already] hold"
learned(T, single('DATE'), 0.025, 0.87) :- behind(T, U), word(U, V),
    memberchk(V, [between, they]).
% 63 of 509 in training: "[now] been", "[tomorrow] to"
learned(T, single('DATE'), 0.124, 0.47) :- suffix(T, w), next(T, U), class(U, usually_lower_case).
% 83 of 158 in training: "[Friday] , Cuba", "[Thursday] by Lawrence"
learned(T, single('DATE'), 0.525, 0.54) :- class(T, time_name), next(T, U), next(U, V),
    shape(V, 'Xx').
% 9 of 142 in training: "the [day]", "the [weeks]"
learned(T, single('DATE'), 0.063, 0.55) :- class(T, time_unit), prev(T, U), class(U, determiner),
    word(U, the).
% 65 of 5732 in training: "Exchange [yesterday] ,", "Since [1993] ,"
learned(T, single('DATE'), 0.011, 0.45) :- prev(T, U), shape(U, 'Xx'),
    \+ (next(T, V), class(V, usually_lower_case)).
% 16 of 162 in training: "in [June] from", "the [days] before"
learned(T, single('DATE'), 0.099, 1.19) :- ahead(T, U), class(U, preposition), behind(T, V),
    word(V, in).
% 23 of 469 in training: "Nutritional [currently] has", "which [currently] has"
learned(T, single('DATE'), 0.049, 0.62) :- prefix(T, cu).
% 18 of 51 in training: "'s [current] share", "in [1994] ,"
learned(T, single('DATE'), 0.353, 0.6) :- word(T, U), memberchk(U, ['1994', current, summer]).
% 68 of 11324 in training: "[now] , the", "[now] have a"
learned(T, single('DATE'), 0.006, 0.29) :- shape(T, x), next(T, U), next(U, V),
    class(V, modifier), \+ class(T, modifier).
% 10 of 27 in training: "early [1997] ,", "it [soon] will"
learned(T, single('DATE'), 0.37, 0.76) :- word(T, U), memberchk(U, ['1997', soon]).
% 100 of 544 in training: "in [August] .", "in [February] ."
learned(T, single('DATE'), 0.184, 0.19) :- class(T, month), behind(T, U),
    class(U, usually_lower_case).
% 98 of 123 in training: "on [Friday] .", "on [Thu] for"
learned(T, single('DATE'), 0.797, 0.51) :- class(T, weekday), behind(T, U), word(U, on).
% 43 of 471 in training: "between [1985]", "since [2015]"
learned(T, single('DATE'), 0.091, 0.54) :- prev(T, U), word(U, V), memberchk(V, [between, since,
    they]).
% 5 of 1172 in training: "'s not [tonight]", "'s profit [already]"
learned(T, single('DATE'), 0.004, 0.54) :- prev(T, U), prev(U, V), word(V, '\'s').
% 21 of 213 in training: "in [1931] .", "in [1961] when"
learned(T, single('DATE'), 0.099, 1.01) :- suffix(T, '1').
% 2 of 43 in training: "profit [already] is", "they [already] hold"
learned(T, single('DATE'), 0.047, 1.45) :- word(T, already).
% 117 of 135 in training: "Since [Tuesday] ,", "government [Thursday] included"
learned(T, single('DATE'), 0.867, 0.54) :- suffix(T, sday), \+ (prev(T, U), class(U, time_word)),
    \+ (next(T, V), class(V, time_related)).
% 18 of 2907 in training: "[day] after his", "[recent] closing of"
learned(T, single('DATE'), 0.006, 0.38) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [anheuser, his, of]).
% 726 of 1567 in training: "and [1861]", "in [September]"
learned(T, single('DATE'), 0.463, 0.1) :- class(T, time_name),
    \+ (prev(T, U), class(U, time_related)).
% 57 of 430 in training: "[November] when", "[now] at"
learned(T, single('DATE'), 0.133, 0.41) :- prefix(T, no), next(T, U),
    class(U, usually_lower_case).
% 6 of 1282 in training: "'s mother [now]", "'s not [tonight]"
learned(T, single('DATE'), 0.005, 0.7) :- prev(T, U), prev(U, V), shape(V, '\'x').
% 393 of 429 in training: "announced [Wednesday] that", "by [today] ,"
learned(T, single('DATE'), 0.916, 0.28) :- suffix(T, day),
    \+ (prev(T, U), class(U, time_related)), \+ (next(T, V), class(V, time_word)).
% 2 of 41 in training: "profit [already] is", "they [already] hold"
learned(T, single('DATE'), 0.049, 1.02) :- form(T, already).
% 19 of 1515 in training: "trading [Friday] , Conseco", "trading [yesterday] , Benjamin"
learned(T, single('DATE'), 0.013, 0.38) :- prev(T, U), class(U, modifier), next(T, V), next(V, W),
    shape(W, 'Xx').
% 27 of 27 in training: "[today] is", "[today] stemmed"
learned(T, single('DATE'), 1.0, 1.25) :- form(T, today), next(T, U), class(U, usually_lower_case).
% 3 of 159 in training: "between [350] and", "in [800] ."
learned(T, single('DATE'), 0.019, 1.15) :- shape(T, ddd), suffix(T, '0').
% 98 of 179 in training: "early [1990s] remains", "in [1984] ."
learned(T, single('DATE'), 0.547, 0.22) :- prefix(T, U), memberchk(U, ['198', '199']).
% 3 of 438 in training: "they [now]"
learned(T, single('DATE'), 0.007, 0.71) :- prev(T, U), suffix(U, ey).
% 3 of 250 in training: "( [551] –", "reigned [527] –"
learned(T, single('DATE'), 0.012, 0.72) :- prefix(T, '5').
% 213 of 2464 in training: "The [1906] earthquake", "in [1985] and"
learned(T, single('DATE'), 0.086, 0.13) :- flag(T, all_digits).
% 8 of 147 in training: "[tmrw] is", "shift [tmrw] ?"
learned(T, single('DATE'), 0.054, 0.43) :- suffix(T, U), memberchk(U, [ek, rw]).
% 196 of 5513 in training: "its [1988]", "its [current]"
learned(T, single('DATE'), 0.036, 0.14) :- prev(T, U), word(U, V), memberchk(V, [in, its, to,
    trading]).
% 200 of 503 in training: "In [1988] ,", "in [1800] ."
learned(T, single('DATE'), 0.398, 0.1) :- shape(T, dddd).
% 23 of 62 in training: "Nutritional [currently] has", "which [currently] has"
learned(T, single('DATE'), 0.371, 0.32) :- prefix(T, cur).
% 17 of 39 in training: "entered his [current]", "its liabilities [currently]"
learned(T, single('DATE'), 0.436, 0.38) :- prefix(T, curr), prev(T, U), prev(U, V),
    class(V, usually_lower_case).
% 66 of 93 in training: "business [Thursday] ,", "on [Thursday] to"
learned(T, single('DATE'), 0.71, 0.32) :- prefix(T, thu).
% 127 of 149 in training: "as [Tuesday]", "on [Wednesday]"
learned(T, single('DATE'), 0.852, 0.36) :- suffix(T, sday),
    \+ (prev(T, U), class(U, time_related)).
% 7 of 666 in training: "lunch [Tuesday]", "which [now]"
learned(T, single('DATE'), 0.011, 0.45) :- prev(T, U), suffix(U, ch).
% 7 of 437 in training: "covers [CY2022] only .", "for [November] transactions ."
learned(T, single('DATE'), 0.016, 0.36) :- flag(T, initial_cap), prev(T, U),
    class(U, usually_lower_case), next(T, V), next(V, W), shape(W, '.').
% 65 of 85 in training: "[Thursday] ,", "[Thursday] to"
learned(T, single('DATE'), 0.765, 0.37) :- prefix(T, thu), \+ (next(T, U), class(U, time_word)).
% 19 of 437 in training: "[1902] - 1906", "[1982] and 1992"
learned(T, single('DATE'), 0.043, 0.44) :- next(T, U), next(U, V), class(V, year).
% 17 of 34 in training: "his [current]", "liabilities [currently]"
learned(T, single('DATE'), 0.5, 0.23) :- prefix(T, curr), prev(T, U), shape(U, x).
% 6 of 8 in training: "for [1990] .", "into [1990] ."
learned(T, single('DATE'), 0.75, 0.55) :- letterless(T, '1990'),
    \+ (prev(T, U), class(U, modifier)), \+ (next(T, V), class(V, usually_lower_case)).
% 40 of 1643 in training: "2018 – [Present]", "Tues or [Weds]"
learned(T, single('DATE'), 0.024, 0.21) :- prev(T, U), prev(U, V), class(V, time_name).
% 6 of 9 in training: "and [1997] .", "and [1997] _"
learned(T, single('DATE'), 0.667, 0.85) :- letterless(T, '1997').
% 133 of 202 in training: "in [1994]", "in [1999]"
learned(T, single('DATE'), 0.658, 0.13) :- prefix(T, '19'), prev(T, U),
    class(U, usually_lower_case).
% 141 of 278 in training: "'s [1989] operating", "the [1960s] ,"
learned(T, single('DATE'), 0.507, 0.14) :- prefix(T, '19').
% 4 of 40 in training: "it [soon] will", "to [soon] grow"
learned(T, single('DATE'), 0.1, 0.34) :- suffix(T, oon).
% 6 of 8 in training: "[tmrw] is", "exam [tmrw] and"
learned(T, single('DATE'), 0.75, 0.39) :- prefix(T, tm).
% 23 of 54 in training: "Nutritional [currently] has", "which [currently] has"
learned(T, single('DATE'), 0.426, 0.16) :- prefix(T, curr).
% 3 of 24 in training: "[Tuesday] , according", "[yet] , according"
learned(T, single('DATE'), 0.125, 0.28) :- next(T, U), next(U, V), word(V, according).
% 9 of 671 in training: "[Friday] about", "[currently] out"
learned(T, single('DATE'), 0.013, 0.42) :- next(T, U), suffix(U, ut).
% 23 of 94 in training: "Co. [Recently] ,", "a [recent] SEC"
learned(T, single('DATE'), 0.245, 0.11) :- class(T, time_related), prefix(T, r).
% 23 of 2929 in training: "Co. [Recently] ,", "a [recent] SEC"
learned(T, single('DATE'), 0.008, 0.09) :- prefix(T, r).
% 7 of 664 in training: "[CY2022] only .", "[November] transactions ."
learned(T, single('DATE'), 0.011, 0.13) :- flag(T, initial_cap), next(T, U), next(U, V),
    shape(V, '.').
% 25 of 5637 in training: "; [currently] it", "his [current] wife"
learned(T, single('DATE'), 0.004, 0.11) :- prefix(T, c).
% 3 of 474 in training: "4 [today]", "8 [Thursday]"
learned(T, single('DATE'), 0.006, 0.2) :- prev(T, U), shape(U, d).
% 23 of 3979 in training: "his [current] position", "the [recent] sale"
learned(T, single('DATE'), 0.006, 0.07) :- suffix(T, U), memberchk(U, [nt, on]).
% 40 of 765 in training: "since [2011] thats", "since [August] ,"
learned(T, single('DATE'), 0.052, 0.12) :- behind(T, U), word(U, V),
    memberchk(V, [as, since]).
% 11 of 1322 in training: "[CY2022] only .", "[November] transactions ."
learned(T, single('DATE'), 0.008, 0.06) :- next(T, U), next(U, V), shape(V, '.'),
    \+ class(T, usually_lower_case).
% 43 of 495 in training: ", [2012] –", "in [1962] when"
learned(T, single('DATE'), 0.087, 0.1) :- suffix(T, U), memberchk(U, ['2', '6']).
% 81 of 108 in training: "in [December] .", "issued [Thursday] 's"
learned(T, single('DATE'), 0.75, 0.07) :- word(T, U), memberchk(U, [december, thursday, tmrw]).
% 10 of 430 in training: "the [day]", "the [weeks]"
learned(T, single('DATE'), 0.023, 0.04) :- class(T, time_unit), prev(T, U), class(U, determiner).
% 54 of 101 in training: "[1990] BellSouth", "[1992] protests"
learned(T, single('DATE'), 0.535, 0.05) :- prefix(T, '199'), \+ (next(T, U), class(U, modifier)).
% 52 of 74 in training: "predicting [1990] BellSouth", "the [1992] protests"
learned(T, single('DATE'), 0.703, 0.04) :- prefix(T, '199'), behind(T, U),
    class(U, usually_lower_case).
% 6 of 11 in training: "between [1994] and", "in [1994] ,"
learned(T, single('DATE'), 0.545, 0.12) :- letterless(T, '1994').
% 15 of 1183 in training: "[1902] -", "[Wed] -"
learned(T, single('DATE'), 0.013, 0.05) :- next(T, U), word(U, -).

%% Rules for begin('DURATION')

% 246 of 6580 in training: "Through [the]", "for [about]"
learned(T, begin('DURATION'), 0.037, 0.68) :- prev(T, U), class(U, preposition).
% 66 of 174 in training: "by [one] day", "join [5] min"
learned(T, begin('DURATION'), 0.379, 1.52) :- class(T, numeral), ahead(T, U),
    class(U, singular_unit).
% 97 of 1245 in training: "[a] quarter of", "[two] - year"
learned(T, begin('DURATION'), 0.078, 0.77) :- shape(T, x), next(T, U), next(U, V),
    class(V, usually_lower_case), ahead(T, W), class(W, singular_unit).
% 77 of 1248 in training: "just for [one] minute", "rest for [a] month"
learned(T, begin('DURATION'), 0.062, 1.53) :- prev(T, U), prev(U, V), shape(V, x), behind(T, W),
    word(W, for), \+ (next(T, X), class(X, modifier)).
% 177 of 48097 in training: "gave us [20] mins", "stop for [one] minute"
learned(T, begin('DURATION'), 0.004, 0.55) :- prev(T, U), prev(U, V),
    class(V, usually_lower_case), \+ class(U, time_related), \+ (next(T, W), class(W, modifier)).
% 244 of 4020 in training: "[30] secs", "[this] month"
learned(T, begin('DURATION'), 0.061, 0.47) :- next(T, U), class(U, V),
    memberchk(V, [short_unit, time_word]).
% 160 of 1012 in training: "profitability after [several]", "rain in [recent]"
learned(T, begin('DURATION'), 0.158, 0.5) :- class(T, usually_lower_case), prev(T, U), prev(U, V),
    shape(V, x), ahead(T, W), class(W, time_related), behind(T, X), class(X, preposition).
% 53 of 1183 in training: "[one] -", "[six] -"
learned(T, begin('DURATION'), 0.045, 0.85) :- next(T, U), shape(U, -).
% 15 of 402 in training: "for [at] least the", "in [less] than a"
learned(T, begin('DURATION'), 0.037, 1.63) :- prev(T, U), class(U, preposition), next(T, V),
    next(V, W), class(W, determiner).
% 161 of 46110 in training: "But in [recent] weeks", "was up [all] night"
learned(T, begin('DURATION'), 0.003, 0.39) :- class(T, usually_lower_case), prev(T, U),
    prev(U, V), class(V, usually_lower_case), \+ (next(T, W), class(W, modifier)).
% 5 of 86 in training: "last [15] months .", "least [several] years ."
learned(T, begin('DURATION'), 0.058, 1.48) :- prev(T, U), suffix(U, st), next(T, V), next(V, W),
    shape(W, '.').
% 31 of 3190 in training: "have [48]", "took [three]"
learned(T, begin('DURATION'), 0.01, 1.26) :- prev(T, U), word(U, V),
    memberchk(V, [after, have, of, took]).
% 29 of 284 in training: "paid for [the]", "us for [a]"
learned(T, begin('DURATION'), 0.102, 1.15) :- class(T, determiner), prev(T, U),
    class(U, preposition), word(U, for), prev(U, V), shape(V, x).
% 293 of 1282 in training: "For [the] nine", "waiting [2] hrs"
learned(T, begin('DURATION'), 0.229, 0.32) :- ahead(T, U), class(U, plural_unit).
% 242 of 1512 in training: "[30] secs", "[this] month"
learned(T, begin('DURATION'), 0.16, 0.3) :- next(T, U), class(U, time_unit).
% 54 of 181 in training: "paid for [the] first two", "war for [most] of the"
learned(T, begin('DURATION'), 0.298, 0.99) :- prev(T, U), class(U, preposition), prev(U, V),
    shape(V, x), next(T, W), next(W, X), class(X, modifier), ahead(T, Y), class(Y, time_related).
% 437 of 3204 in training: "[Three] days", "in [a] decade"
learned(T, begin('DURATION'), 0.136, 0.3) :- class(T, modifier), ahead(T, U),
    class(U, time_related).
% 120 of 1644 in training: "[exactly] one year", "[fourth] - quarter"
learned(T, begin('DURATION'), 0.073, 0.41) :- next(T, U), next(U, V),
    class(V, usually_lower_case), ahead(T, W), class(W, singular_unit).
% 9 of 41 in training: "[almost] two years", "[past] 20 years"
learned(T, begin('DURATION'), 0.22, 1.77) :- suffix(T, t), next(T, U), next(U, V), word(V, years).
% 18 of 51 in training: "over [the] next", "over [the] past"
learned(T, begin('DURATION'), 0.353, 1.06) :- prev(T, U), word(U, over), next(T, V),
    class(V, modifier).
% 447 of 7829 in training: "[Eight] trading", "in [the] last"
learned(T, begin('DURATION'), 0.057, 0.27) :- ahead(T, U), class(U, time_related).
% 20 of 519 in training: "dizzy for [several]", "profitability after [several]"
learned(T, begin('DURATION'), 0.039, 1.28) :- class(T, quantifier), prev(T, U), prev(U, V),
    shape(V, x).
% 236 of 4086 in training: "Through [the] first", "in [a] decade"
learned(T, begin('DURATION'), 0.058, 0.28) :- prev(T, U), class(U, preposition), next(T, V),
    class(V, usually_lower_case).
% 25 of 190 in training: "over [the]", "what [40]"
learned(T, begin('DURATION'), 0.132, 0.94) :- prev(T, U), word(U, V),
    memberchk(V, [over, what]).
% 24 of 313 in training: "a [16] -", "after [six] months"
learned(T, begin('DURATION'), 0.077, 1.16) :- behind(T, U), word(U, after).
% 20 of 570 in training: "and Tanzania [last]", "spent his [last]"
learned(T, begin('DURATION'), 0.035, 0.56) :- class(T, relative), prev(T, U), prev(U, V),
    shape(V, x).
% 174 of 231 in training: "after [five]", "in [a]"
learned(T, begin('DURATION'), 0.753, 0.38) :- prev(T, U), class(U, preposition), ahead(T, V),
    class(V, plural_unit).
% 17 of 2415 in training: "last [6]", "least [several]"
learned(T, begin('DURATION'), 0.007, 0.92) :- prev(T, U), suffix(U, V),
    memberchk(V, [st, ve]).
% 40 of 52 in training: "by [one] day", "within [one] business"
learned(T, begin('DURATION'), 0.769, 0.9) :- class(T, number_word), ahead(T, U),
    class(U, singular_unit).
% 19 of 124 in training: "[fourth] - quarter", "[last] five years"
learned(T, begin('DURATION'), 0.153, 1.34) :- next(T, U), next(U, V), class(V, time_unit),
    behind(T, W), word(W, in).
% 2 of 13 in training: "throughout [the]"
learned(T, begin('DURATION'), 0.154, 1.55) :- prev(T, U), word(U, throughout).
% 132 of 1785 in training: "For [the] nine", "for [an] hr"
learned(T, begin('DURATION'), 0.074, 0.47) :- behind(T, U), word(U, for).
% 89 of 2374 in training: "In [the]", "in [more]"
learned(T, begin('DURATION'), 0.037, 0.34) :- prev(T, U), word(U, V),
    memberchk(V, [in, within]).
% 11 of 5521 in training: "[a] year the", "[at] least the"
learned(T, begin('DURATION'), 0.002, 1.14) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [the, was]).
% 64 of 989 in training: "million through [the] first nine", "risen for [the] last 18,000"
learned(T, begin('DURATION'), 0.065, 0.65) :- prev(T, U), class(U, preposition), prev(U, V),
    shape(V, x), next(T, W), next(W, X), class(X, modifier).
% 128 of 828 in training: "a [two] -", "lasted [eleven] weeks"
learned(T, begin('DURATION'), 0.155, 0.42) :- class(T, number_word).
% 4 of 333 in training: "[3] more days", "[two] more weeks"
learned(T, begin('DURATION'), 0.012, 1.42) :- next(T, U), suffix(U, re), next(U, V),
    class(V, time_related).
% 14 of 2467 in training: "million in [the]", "million through [the]"
learned(T, begin('DURATION'), 0.006, 0.7) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [and, million]).
% 62 of 8942 in training: "a [six] - year", "over [several] years and"
learned(T, begin('DURATION'), 0.007, 0.56) :- class(T, usually_lower_case), prev(T, U),
    class(U, time_related), next(T, V), next(V, W), class(W, usually_lower_case), behind(T, X),
    class(X, usually_lower_case).
% 12 of 562 in training: "just [months]", "last [6]"
learned(T, begin('DURATION'), 0.021, 0.51) :- prev(T, U), class(U, modifier), suffix(U, st).
% 27 of 255 in training: "date back [130]", "million in [the]"
learned(T, begin('DURATION'), 0.106, 0.62) :- prev(T, U), prev(U, V), class(V, time_related),
    shape(V, x), ahead(T, W), class(W, plural_unit).
% 17 of 941 in training: "[more] than"
learned(T, begin('DURATION'), 0.018, 0.78) :- class(T, usually_lower_case), next(T, U),
    class(U, approximator).
% 126 of 1368 in training: "for [the]", "for [three]"
learned(T, begin('DURATION'), 0.092, 0.28) :- prev(T, U), suffix(U, or).
% 23 of 288 in training: "over [the]"
learned(T, begin('DURATION'), 0.08, 0.88) :- prev(T, U), suffix(U, ver).
% 21 of 750 in training: "after [several] quarters", "thursday [all] day"
learned(T, begin('DURATION'), 0.028, 0.67) :- class(T, quantifier).
% 17 of 145 in training: "[3] + years", "[about] two years"
learned(T, begin('DURATION'), 0.117, 0.81) :- next(T, U), next(U, V), shape(V, x), word(V, years).
% 236 of 4719 in training: "only [five] hours", "running [15] min"
learned(T, begin('DURATION'), 0.05, 0.27) :- class(T, U), memberchk(U, [day_number, numeral, part]).
% 441 of 6801 in training: "in [the] 15", "job [one] day"
learned(T, begin('DURATION'), 0.065, 0.17) :- ahead(T, U), class(U, time_word).
% 6 of 919 in training: "waited [a]", "waited [five]"
learned(T, begin('DURATION'), 0.007, 0.83) :- prev(T, U), suffix(U, ted).
% 25 of 712 in training: "a [16] -", "after [4] months"
learned(T, begin('DURATION'), 0.035, 0.93) :- behind(T, U), class(U, offset).
% 12 of 1385 in training: "She waited [a]", "it for [four]"
learned(T, begin('DURATION'), 0.009, 1.15) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [it, she, was]).
% 222 of 64300 in training: "exercised until [90] days", "give it [a] week"
learned(T, begin('DURATION'), 0.003, 0.19) :- prev(T, U), prev(U, V),
    class(V, usually_lower_case), \+ (next(T, W), class(W, modifier)).
% 18 of 6334 in training: "for [at] least the", "in [each] of the"
learned(T, begin('DURATION'), 0.003, 0.83) :- prev(T, U), class(U, usually_lower_case),
    next(T, V), next(V, W), class(W, determiner).
% 8 of 344 in training: "[the] fiscal", "[the] whole"
learned(T, begin('DURATION'), 0.023, 0.8) :- next(T, U), class(U, period_adjective).
% 95 of 230 in training: "[five] hours", "[three] hours"
learned(T, begin('DURATION'), 0.413, 0.35) :- class(T, number_word), next(T, U),
    class(U, time_unit).
% 58 of 1948 in training: ", [about] two", "in [more] than"
learned(T, begin('DURATION'), 0.03, 0.22) :- class(T, U), memberchk(U, [approximator, relative]).
% 86 of 1502 in training: "[less] than", "[the] next"
learned(T, begin('DURATION'), 0.057, 0.32) :- next(T, U), word(U, V),
    memberchk(V, [-, month, next, than]).
% 3 of 72 in training: "'s [decades] -", "third [day] -"
learned(T, begin('DURATION'), 0.042, 0.99) :- ahead(T, U), word(U, long).
% 3 of 69 in training: "just [a]", "just [months]"
learned(T, begin('DURATION'), 0.043, 1.08) :- prev(T, U), word(U, just).
% 7 of 2846 in training: "[A] few days", "[Eight] trading days"
learned(T, begin('DURATION'), 0.002, 0.66) :- flag(T, initial_cap), next(T, U), next(U, V),
    class(V, time_related).
% 65 of 712 in training: "[the] year", "[three] weeks"
learned(T, begin('DURATION'), 0.091, 0.34) :- prefix(T, t), next(T, U), class(U, time_word).
% 76 of 11574 in training: "of [the] four days", "of [thirty] years was"
learned(T, begin('DURATION'), 0.007, 0.27) :- prev(T, U), class(U, time_related), next(T, V),
    next(V, W), class(W, usually_lower_case), behind(T, X), class(X, usually_lower_case).
% 439 of 3601 in training: "a [two] -", "in [the] last"
learned(T, begin('DURATION'), 0.122, 0.11) :- ahead(T, U), class(U, time_unit).
% 27 of 321 in training: "[exactly] one year", "[several] - year"
learned(T, begin('DURATION'), 0.084, 0.35) :- next(T, U), next(U, V), word(V, year).
% 26 of 1527 in training: "[a] day", "[one] day"
learned(T, begin('DURATION'), 0.017, 0.54) :- next(T, U), suffix(U, V),
    memberchk(V, [ay, ht, xt]).
% 12 of 283 in training: "after [several] quarters", "up [all] night"
learned(T, begin('DURATION'), 0.042, 0.63) :- form(T, U), memberchk(U, ['A', all, several]).
% 43 of 93 in training: "[14] days", "[THREE] DAYS"
learned(T, begin('DURATION'), 0.462, 0.44) :- next(T, U), word(U, V),
    memberchk(V, [days, min]).
% 31 of 651 in training: "been [10]", "for [10]"
learned(T, begin('DURATION'), 0.048, 0.68) :- suffix(T, '0'), \+ (prev(T, U), class(U, modifier)).
% 7 of 668 in training: "guerrillas [almost] two", "up [all] night"
learned(T, begin('DURATION'), 0.01, 0.74) :- prefix(T, al).
% 3 of 180 in training: "just [a]", "just [months]"
learned(T, begin('DURATION'), 0.017, 0.8) :- prev(T, U), suffix(U, ust).
% 4 of 374 in training: "[about] an", "[over] an"
learned(T, begin('DURATION'), 0.011, 0.77) :- next(T, U), word(U, an).
% 5 of 758 in training: "Passengers waited [five]", "She waited [a]"
learned(T, begin('DURATION'), 0.007, 0.76) :- prev(T, U), suffix(U, ted), prev(U, V),
    class(V, usually_lower_case).
% 214 of 60330 in training: "and Tanzania [last] week", "queue was [45] mins"
learned(T, begin('DURATION'), 0.004, 0.11) :- prev(T, U), prev(U, V), shape(V, x),
    \+ (next(T, W), class(W, modifier)).
% 149 of 2674 in training: "[20] min come", "[30] - year"
learned(T, begin('DURATION'), 0.056, 0.14) :- class(T, numeral), next(T, U), next(U, V),
    class(V, usually_lower_case).
% 13 of 39 in training: "[five] - year", "[five] hours in"
learned(T, begin('DURATION'), 0.333, 0.57) :- word(T, five), next(T, U), next(U, V),
    class(V, usually_lower_case).
% 11 of 168 in training: "as [a] month", "for [the] entire"
learned(T, begin('DURATION'), 0.065, 0.36) :- class(T, usually_lower_case), ahead(T, U),
    word(U, month).
% 2 of 371 in training: "[A] day", "[A] few"
learned(T, begin('DURATION'), 0.005, 0.62) :- shape(T, 'X').
% 5 of 1504 in training: "export for [much]", "in a [fourth]"
learned(T, begin('DURATION'), 0.003, 0.53) :- suffix(T, h), prev(T, U), prev(U, V),
    class(V, usually_lower_case).
% 10 of 373 in training: "[less] than", "[this] month"
learned(T, begin('DURATION'), 0.027, 0.54) :- class(T, time_related), suffix(T, s), next(T, U),
    class(U, time_related).
% 90 of 1362 in training: "for [25]", "only [2]"
learned(T, begin('DURATION'), 0.066, 0.2) :- flag(T, all_digits), prev(T, U), shape(U, x).
% 7 of 26 in training: "about [five] hours", "spent [the] whole"
learned(T, begin('DURATION'), 0.269, 1.04) :- behind(T, U), word(U, spent).
% 10 of 693 in training: "[a] few"
learned(T, begin('DURATION'), 0.014, 0.33) :- next(T, U), class(U, quantifier).
% 62 of 1733 in training: "million for [the]", "starts in [a]"
learned(T, begin('DURATION'), 0.036, 0.14) :- class(T, determiner), prev(T, U),
    class(U, preposition), prev(U, V), shape(V, x).
% 6 of 82 in training: "[a] month", "[this] month"
learned(T, begin('DURATION'), 0.073, 0.33) :- next(T, U), suffix(U, nth).
% 41 of 6082 in training: "[the] weekend at", "[three] hours on"
learned(T, begin('DURATION'), 0.007, 0.18) :- next(T, U), next(U, V), class(V, preposition).
% 11 of 2658 in training: "in [each] of"
learned(T, begin('DURATION'), 0.004, 0.36) :- prefix(T, e).
% 3 of 126 in training: "sunny [all] weekend", "up [all] night"
learned(T, begin('DURATION'), 0.024, 0.59) :- word(T, all).
% 9 of 28 in training: "about [five]", "almost [five]"
learned(T, begin('DURATION'), 0.321, 0.47) :- word(T, five), prev(T, U), class(U, time_related).
% 11 of 1026 in training: "just [months] ago", "of [this] century"
learned(T, begin('DURATION'), 0.011, 0.35) :- class(T, time_related), suffix(T, s).
% 28 of 142 in training: "in [recent] months", "in [recent] weeks"
learned(T, begin('DURATION'), 0.197, 0.31) :- word(T, U), memberchk(U, ['3', '40', recent,
    several]).
% 9 of 5161 in training: ", [21]", ", [less]"
learned(T, begin('DURATION'), 0.002, 0.23) :- prev(T, U), shape(U, ',').
% 38 of 2669 in training: "[about] two years", "[hundreds] of years"
learned(T, begin('DURATION'), 0.014, 0.18) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [of, years]).
% 5 of 50 in training: "took [30] secs", "took [ten] years"
learned(T, begin('DURATION'), 0.1, 0.74) :- behind(T, U), word(U, took).
% 5 of 69 in training: "took [30]", "took [ten]"
learned(T, begin('DURATION'), 0.072, 0.74) :- prev(T, U), suffix(U, ok).
% 89 of 4328 in training: "[four] to five", "[the] next three"
learned(T, begin('DURATION'), 0.021, 0.08) :- next(T, U), next(U, V), class(V, W),
    memberchk(W, [numeral, short_unit]).
% 14 of 158 in training: "[3] more", "in [3] -"
learned(T, begin('DURATION'), 0.089, 0.52) :- letterless(T, U), memberchk(U, ['15', '3', '40']).
% 3 of 36 in training: "a [fourth] -", "in [fourth] -"
learned(T, begin('DURATION'), 0.083, 0.34) :- prefix(T, four).
% 8 of 165 in training: ", [nearly] two", "for [nearly] three"
learned(T, begin('DURATION'), 0.048, 0.25) :- suffix(T, rly).
% 119 of 5727 in training: "[recent] weeks", "[three] years"
learned(T, begin('DURATION'), 0.021, 0.07) :- class(T, usually_lower_case), behind(T, U),
    class(U, preposition), \+ (next(T, V), class(V, modifier)).
% 42 of 2914 in training: "after [500]", "over [three]"
learned(T, begin('DURATION'), 0.014, 0.14) :- prev(T, U), suffix(U, er).
% 10 of 1383 in training: "in [recent] months", "in [recent] quarters"
learned(T, begin('DURATION'), 0.007, 0.2) :- suffix(T, nt).
% 76 of 10141 in training: "of [the] four days", "of [thirty] years was"
learned(T, begin('DURATION'), 0.007, 0.09) :- prev(T, U), class(U, time_related), shape(U, x),
    next(T, V), next(V, W), class(W, usually_lower_case), behind(T, X),
    class(X, usually_lower_case).
% 9 of 882 in training: "for [more] than", "just [months] ago"
learned(T, begin('DURATION'), 0.01, 0.44) :- prefix(T, mo).
% 3 of 452 in training: "have [about]", "have [five]"
learned(T, begin('DURATION'), 0.007, 0.45) :- prev(T, U), suffix(U, ave).
% 108 of 2669 in training: "comes [two] weeks", "for [nearly] three"
learned(T, begin('DURATION'), 0.04, 0.07) :- form(T, U), memberchk(U, ['10', '3', '40', a, fourth,
    nearly, two]).
% 9 of 64 in training: ", [nearly] two", "for [nearly] three"
learned(T, begin('DURATION'), 0.141, 0.16) :- word(T, U), memberchk(U, [fourth, nearly]).
% 37 of 853 in training: "been [10] yrs", "what [40] years"
learned(T, begin('DURATION'), 0.043, 0.14) :- suffix(T, '0').
% 17 of 61 in training: "within [a] few", "within [a] matter"
learned(T, begin('DURATION'), 0.279, 0.12) :- behind(T, U), word(U, within).
% 51 of 116 in training: "followed by [one]", "it to [30]"
learned(T, begin('DURATION'), 0.44, 0.07) :- class(T, numeral), prev(T, U), prev(U, V),
    class(V, usually_lower_case), ahead(T, W), class(W, singular_unit).
% 43 of 6706 in training: "comes [two] weeks", "its [two] -"
learned(T, begin('DURATION'), 0.006, 0.04) :- suffix(T, U), memberchk(U, [h, o]).
% 11 of 864 in training: "arrive [fifteen]", "lasted [eleven]"
learned(T, begin('DURATION'), 0.013, 0.03) :- suffix(T, en), \+ (prev(T, U), class(U, modifier)).

%% Rules for inside('DURATION')

% 240 of 1282 in training: "first [nine] months", "the [next] eleven"
learned(T, inside('DURATION'), 0.187, 0.99) :- ahead(T, U), class(U, plural_unit).
% 301 of 1147 in training: "four [to]", "the [nine]"
learned(T, inside('DURATION'), 0.262, 1.08) :- prev(T, U), class(U, modifier), ahead(T, V),
    class(V, time_unit).
% 215 of 394 in training: "first [two]", "the [first]"
learned(T, inside('DURATION'), 0.546, 1.0) :- prev(T, U), class(U, modifier), ahead(T, V),
    class(V, plural_unit).
% 218 of 1512 in training: "[half] years", "[three] quarters"
learned(T, inside('DURATION'), 0.144, 0.85) :- next(T, U), class(U, time_unit).
% 339 of 26819 in training: "a [thousand]", "the [nine]"
learned(T, inside('DURATION'), 0.013, 0.47) :- prev(T, U), class(U, time_related).
% 342 of 7829 in training: "- [year] term", "the [18th] century"
learned(T, inside('DURATION'), 0.044, 0.53) :- ahead(T, U), class(U, time_related).
% 331 of 3601 in training: "10 [–] 14", "one [-] year"
learned(T, inside('DURATION'), 0.092, 0.58) :- ahead(T, U), class(U, time_unit).
% 17 of 153 in training: "next [several] days", "of [the] 18th"
learned(T, inside('DURATION'), 0.111, 2.17) :- behind(T, U), word(U, V),
    memberchk(V, [much, revolution, within]).
% 88 of 5122 in training: "past [18] months", "the [fiscal] year"
learned(T, inside('DURATION'), 0.017, 1.02) :- behind(T, U), word(U, V),
    memberchk(V, ['"', in, up]).
% 78 of 148 in training: "a [couple] of hours", "the [past] three years"
learned(T, inside('DURATION'), 0.527, 1.26) :- prev(T, U), class(U, V),
    memberchk(V, [determiner, time_related]), next(T, W), next(W, X), class(X, plural_unit).
% 79 of 522 in training: "first [nine]", "the [past]"
learned(T, inside('DURATION'), 0.151, 1.11) :- class(T, time_related), prev(T, U),
    class(U, modifier), behind(T, V), word(V, in).
% 36 of 989 in training: "for most [of] the", "for the [first] nine"
learned(T, inside('DURATION'), 0.036, 1.75) :- prev(T, U), prev(U, V), word(V, for),
    \+ (next(T, W), class(W, time_word)).
% 32 of 1186 in training: "10 [to]", "27 [-]"
learned(T, inside('DURATION'), 0.027, 1.72) :- prev(T, U), class(U, day_number).
% 331 of 6801 in training: "10 [–] 14", "one [-] year"
learned(T, inside('DURATION'), 0.049, 0.44) :- ahead(T, U), class(U, time_word).
% 110 of 10493 in training: "a [day]", "the [nine]"
learned(T, inside('DURATION'), 0.01, 0.87) :- prev(T, U), class(U, determiner).
% 63 of 13998 in training: "[-] quarter earnings", "[9] hrs with"
learned(T, inside('DURATION'), 0.005, 1.08) :- next(T, U), next(U, V), shape(V, x),
    \+ class(T, usually_lower_case), \+ class(U, modifier).
% 58 of 1058 in training: "for more [than]", "for most [of]"
learned(T, inside('DURATION'), 0.055, 1.08) :- prev(T, U), prev(U, V), word(V, for).
% 53 of 840 in training: "[-] year cost", "[-] year term"
learned(T, inside('DURATION'), 0.063, 1.24) :- shape(T, -), next(T, U), next(U, V), shape(V, x).
% 120 of 6538 in training: "for an [additional]", "for two [and]"
learned(T, inside('DURATION'), 0.018, 0.6) :- prev(T, U), prev(U, V), class(V, preposition).
% 69 of 1333 in training: "10 [–] 14", "several [-] year"
learned(T, inside('DURATION'), 0.052, 1.06) :- form(T, U), memberchk(U, [-, than]).
% 43 of 87 in training: "about [two] years ago", "two [more] weeks even"
learned(T, inside('DURATION'), 0.494, 1.17) :- prev(T, U), class(U, modifier), next(T, V),
    class(V, plural_unit), class(V, time_unit), next(V, W), class(W, usually_lower_case).
% 325 of 22080 in training: "and [39] minutes", "the [nine] months"
learned(T, inside('DURATION'), 0.015, 0.36) :- class(T, modifier).
% 53 of 193 in training: "the [past] twenty", "the [past] two"
learned(T, inside('DURATION'), 0.275, 1.54) :- prev(T, U), class(U, time_related), next(T, V),
    class(V, number_word).
% 33 of 184 in training: "for much [of] the 18th", "for the [last] four months"
learned(T, inside('DURATION'), 0.179, 1.35) :- prev(T, U), prev(U, V), word(V, for), next(T, W),
    next(W, X), class(X, time_related), \+ class(T, time_word), \+ class(W, time_word).
% 325 of 22048 in training: "less [than]", "the [nine]"
learned(T, inside('DURATION'), 0.015, 0.3) :- prev(T, U), class(U, modifier).
% 28 of 1931 in training: "14 [)] days", "52 [-] week"
learned(T, inside('DURATION'), 0.015, 1.33) :- prev(T, U), flag(U, all_digits),
    \+ (next(T, V), class(V, modifier)).
% 74 of 242 in training: "the [first] nine", "the [six] months"
learned(T, inside('DURATION'), 0.306, 0.85) :- ahead(T, U), word(U, months).
% 299 of 8245 in training: "[-] year", "[to] five"
learned(T, inside('DURATION'), 0.036, 0.35) :- next(T, U), class(U, V),
    memberchk(V, [numeral, time_word]).
% 79 of 836 in training: "the first [nine]", "the past [four]"
learned(T, inside('DURATION'), 0.094, 1.21) :- class(T, numeral), prev(T, U), prev(U, V),
    class(V, modifier).
% 62 of 15167 in training: "10 [–] 14", "one [-] year"
learned(T, inside('DURATION'), 0.004, 0.75) :- flag(T, punctuation).
% 34 of 2096 in training: "a fourth [-]", "a year [and]"
learned(T, inside('DURATION'), 0.016, 1.24) :- prev(T, U), prev(U, V), word(V, a), behind(T, W),
    class(W, usually_lower_case).
% 18 of 1709 in training: "day [or] two", "year [-] earlier"
learned(T, inside('DURATION'), 0.011, 1.26) :- behind(T, U), class(U, time_unit).
% 31 of 1010 in training: "10 [–]", "23 [-]"
learned(T, inside('DURATION'), 0.031, 1.04) :- prev(T, U), class(U, day_number),
    \+ class(T, time_word).
% 35 of 213 in training: "for much [of] the 18th", "for the [last] four months"
learned(T, inside('DURATION'), 0.164, 1.32) :- prev(T, U), prev(U, V), word(V, for), next(T, W),
    next(W, X), class(X, time_related), \+ class(W, time_word).
% 11 of 242 in training: "[-] year term"
learned(T, inside('DURATION'), 0.045, 2.25) :- next(T, U), next(U, V), class(V, period).
% 38 of 62616 in training: "a good [twenty]", "two years [or]"
learned(T, inside('DURATION'), 0.001, 0.7) :- prev(T, U), prev(U, V),
    class(V, usually_lower_case), \+ class(U, modifier).
% 78 of 4712 in training: "half [a] century .", "past [two] months ."
learned(T, inside('DURATION'), 0.017, 0.76) :- next(T, U), next(U, V), shape(V, '.'),
    \+ class(T, time_word), \+ (prev(T, W), class(W, time_word)).
% 52 of 140 in training: "less [than] a", "more [than] two"
learned(T, inside('DURATION'), 0.371, 0.86) :- prev(T, U), class(U, approximator), next(T, V),
    class(V, usually_lower_case), ahead(T, W), class(W, time_unit).
% 310 of 1961 in training: "one [-]", "than [an]"
learned(T, inside('DURATION'), 0.158, 0.28) :- prev(T, U), class(U, modifier), ahead(T, V),
    class(V, time_related).
% 343 of 26954 in training: "less [than] an", "the [nine] months"
learned(T, inside('DURATION'), 0.013, 0.23) :- class(T, time_related).
% 40 of 728 in training: "over the [last]", "than two [thousand]"
learned(T, inside('DURATION'), 0.055, 1.17) :- class(T, usually_lower_case), prev(T, U),
    prev(U, V), class(V, approximator).
% 9 of 165 in training: "early [next]", "nearly [two]"
learned(T, inside('DURATION'), 0.055, 1.39) :- prev(T, U), suffix(U, rly).
% 131 of 13104 in training: "the first [two] weeks", "the first [two] years"
learned(T, inside('DURATION'), 0.01, 0.52) :- prev(T, U), prev(U, V), class(V, modifier),
    shape(V, x), \+ (next(T, W), class(W, modifier)).
% 81 of 954 in training: "3 - [5]", "the first [two]"
learned(T, inside('DURATION'), 0.085, 0.8) :- class(T, numeral), prev(T, U), prev(U, V),
    class(V, time_related).
% 23 of 352 in training: "[last] 18,000 years", "[three] - year"
learned(T, inside('DURATION'), 0.065, 0.91) :- next(T, U), next(U, V), class(V, time_unit),
    \+ class(U, usually_lower_case).
% 299 of 14804 in training: "over [a] thousand", "the [first] two"
learned(T, inside('DURATION'), 0.02, 0.25) :- prev(T, U), class(U, modifier), next(T, V),
    shape(V, x).
% 70 of 105 in training: "first [nine]", "the [past]"
learned(T, inside('DURATION'), 0.667, 0.97) :- prev(T, U), class(U, V),
    memberchk(V, [modifier, time_related]), ahead(T, W), word(W, months).
% 30 of 900 in training: "For the [six]", "In the [third]"
learned(T, inside('DURATION'), 0.033, 1.79) :- prev(T, U), class(U, modifier),
    class(U, usually_lower_case), prev(U, V), shape(V, 'Xx').
% 4 of 173 in training: "up a [day]", "up to [20]"
learned(T, inside('DURATION'), 0.023, 1.87) :- prev(T, U), prev(U, V), word(V, up).
% 13 of 615 in training: "[earlier] period", "[or] two"
learned(T, inside('DURATION'), 0.021, 1.12) :- next(T, U), class(U, usually_lower_case),
    behind(T, V), class(V, singular_unit).
% 78 of 4868 in training: "[a] century .", "[two] months ."
learned(T, inside('DURATION'), 0.016, 0.61) :- next(T, U), next(U, V), shape(V, '.'),
    \+ class(T, time_word).
% 24 of 128 in training: "each [of] the", "two [to] three"
learned(T, inside('DURATION'), 0.188, 0.81) :- ahead(T, U), word(U, weeks).
% 196 of 10206 in training: "four [to] five", "the [first] two"
learned(T, inside('DURATION'), 0.019, 0.32) :- behind(T, U), class(U, preposition).
% 36 of 2371 in training: "a 20 [-]", "a two [-]"
learned(T, inside('DURATION'), 0.015, 0.85) :- prev(T, U), prev(U, V), word(V, a).
% 50 of 109 in training: "first [two]", "past [four]"
learned(T, inside('DURATION'), 0.459, 0.68) :- class(T, numeral), prev(T, U), suffix(U, st).
% 49 of 1197 in training: "a good [twenty] minutes .", "the next [three] quarters ."
learned(T, inside('DURATION'), 0.041, 0.97) :- prev(T, U), prev(U, V), class(V, time_related),
    next(T, W), next(W, X), shape(X, '.'), \+ class(T, time_word).
% 29 of 91171 in training: "and [a] half", "years [or] so"
learned(T, inside('DURATION'), 0.0, 0.49) :- \+ (prev(T, U), class(U, modifier)),
    \+ (next(T, V), class(V, time_word)).
% 75 of 16962 in training: "[12] to", "[9] hrs"
learned(T, inside('DURATION'), 0.004, 0.53) :- behind(T, U), class(U, usually_lower_case),
    \+ class(T, usually_lower_case), \+ (next(T, V), class(V, modifier)).
% 5 of 469 in training: "at [least] 20", "at [least] the"
learned(T, inside('DURATION'), 0.011, 1.42) :- prefix(T, le).
% 5 of 38 in training: "- [earlier] period", "the [year] -"
learned(T, inside('DURATION'), 0.132, 0.89) :- ahead(T, U), word(U, period).
% 9 of 257 in training: "about [five]", "about [two]"
learned(T, inside('DURATION'), 0.035, 1.51) :- prev(T, U), word(U, about).
% 57 of 542 in training: "[-] 5", "[past] three"
learned(T, inside('DURATION'), 0.105, 0.94) :- next(T, U), class(U, numeral), behind(T, V),
    class(V, preposition).
% 10 of 2231 in training: "and [a]", "day [-]"
learned(T, inside('DURATION'), 0.004, 1.46) :- prev(T, U), word(U, V),
    memberchk(V, [and, day, up]).
% 353 of 25140 in training: "[-] year", "[18th] century"
learned(T, inside('DURATION'), 0.014, 0.15) :- next(T, U), class(U, V),
    memberchk(V, [offset, time_related]).
% 5 of 32 in training: "past [18] months", "the [18th] century"
learned(T, inside('DURATION'), 0.156, 1.81) :- letterless(T, '18').
% 42 of 1074 in training: "over the [last]", "than two [thousand]"
learned(T, inside('DURATION'), 0.039, 0.77) :- prev(T, U), prev(U, V), class(V, approximator).
% 17 of 1956 in training: "[of] weeks", "[three] weeks"
learned(T, inside('DURATION'), 0.009, 1.35) :- next(T, U), word(U, V),
    memberchk(V, [and, weeks]).
% 9 of 390 in training: "[and] a half", "[year] - earlier"
learned(T, inside('DURATION'), 0.023, 1.66) :- next(T, U), next(U, V), class(V, part).
% 18 of 81 in training: "The [next] 24", "than [four] hours"
learned(T, inside('DURATION'), 0.222, 1.09) :- ahead(T, U), word(U, hours).
% 31 of 89424 in training: "good [twenty]", "to [three]"
learned(T, inside('DURATION'), 0.0, 0.42) :- \+ (prev(T, U), class(U, time_related)).
% 35 of 3206 in training: "10 [–]", "52 [-]"
learned(T, inside('DURATION'), 0.011, 0.69) :- prev(T, U), flag(U, all_digits_or_dots).
% 77 of 1336 in training: "for four [to] five months", "in the [first] hours of"
learned(T, inside('DURATION'), 0.058, 0.5) :- prev(T, U), prev(U, V), class(V, preposition),
    next(T, W), next(W, X), class(X, time_related).
% 19 of 70 in training: "[an] hour", "[quarter] of"
learned(T, inside('DURATION'), 0.271, 0.81) :- next(T, U), class(U, usually_lower_case),
    ahead(T, V), word(V, hour).
% 55 of 11037 in training: "spent a [couple]", "the next [three]"
learned(T, inside('DURATION'), 0.005, 0.82) :- suffix(T, e), prev(T, U), prev(U, V),
    class(V, usually_lower_case).
% 8 of 403 in training: "[-] earlier", "[a] half"
learned(T, inside('DURATION'), 0.02, 1.12) :- next(T, U), class(U, part).
% 10 of 72 in training: "[couple] of hours", "[than] four hours"
learned(T, inside('DURATION'), 0.139, 1.34) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [hours, later]).
% 64 of 3887 in training: "10 [–] 14", "fourth [-] quarter"
learned(T, inside('DURATION'), 0.016, 0.54) :- word(T, U), memberchk(U, [-, to]).
% 14 of 1237 in training: "- [earlier] period", "hours [and] 39"
learned(T, inside('DURATION'), 0.011, 0.96) :- behind(T, U), class(U, V),
    memberchk(V, [short_unit, singular_unit]).
% 31 of 1209 in training: "For the [six]", "In the [third]"
learned(T, inside('DURATION'), 0.026, 1.19) :- prev(T, U), class(U, modifier), prev(U, V),
    shape(V, 'Xx').
% 67 of 1236 in training: "after 10 [–] 14 days", "for the [past] twenty years"
learned(T, inside('DURATION'), 0.054, 0.41) :- prev(T, U), prev(U, V), class(V, preposition),
    shape(V, x), next(T, W), next(W, X), class(X, time_related).
% 32 of 1169 in training: "[18] months"
learned(T, inside('DURATION'), 0.027, 0.69) :- class(T, numeral), behind(T, U),
    class(U, usually_lower_case), \+ class(T, usually_lower_case),
    \+ (next(T, V), class(V, modifier)).
% 3 of 5 in training: "lasts 24 [hours]", "lasts about [22]"
learned(T, inside('DURATION'), 0.6, 1.86) :- prev(T, U), prev(U, V), word(V, lasts).
% 23 of 2453 in training: "[next] 14", "[–] 14"
learned(T, inside('DURATION'), 0.009, 0.52) :- next(T, U), flag(U, all_digits).
% 10 of 3651 in training: "matter [of] weeks .", "to [three] weeks ."
learned(T, inside('DURATION'), 0.003, 1.02) :- next(T, U), next(U, V), shape(V, '.'),
    \+ (prev(T, W), class(W, time_related)).
% 57 of 426 in training: "[-] 5", "[past] three"
learned(T, inside('DURATION'), 0.134, 0.6) :- next(T, U), class(U, numeral), behind(T, V),
    class(V, preposition), \+ class(T, time_word).
% 8 of 27 in training: "about [two] years ago", "over [an] hour later"
learned(T, inside('DURATION'), 0.296, 0.97) :- prev(T, U), class(U, approximator), next(T, V),
    next(V, W), class(W, offset).
% 12 of 844 in training: "for a [year]", "for the [year]"
learned(T, inside('DURATION'), 0.014, 0.84) :- prev(T, U), prev(U, V), word(V, for),
    \+ class(T, modifier).
% 12 of 965 in training: "- [year]", "two [years]"
learned(T, inside('DURATION'), 0.012, 1.06) :- prev(T, U), class(U, modifier), behind(T, V),
    word(V, ',').
% 14 of 1506 in training: "day [or]", "years [or]"
learned(T, inside('DURATION'), 0.009, 0.83) :- prev(T, U), class(U, time_unit).
% 24 of 118 in training: "5 [business] days", "the [next] few"
learned(T, inside('DURATION'), 0.203, 0.63) :- class(T, modifier), ahead(T, U), word(U, days).
% 25 of 3677 in training: "[last] 18,000", "[least] 30"
learned(T, inside('DURATION'), 0.007, 0.47) :- next(T, U), flag(U, has_digit).
% 35 of 2436 in training: "10 [–]", "52 [-]"
learned(T, inside('DURATION'), 0.014, 0.8) :- prev(T, U), flag(U, all_digits).
% 12 of 6126 in training: "- [year] period", "two [years] ago"
learned(T, inside('DURATION'), 0.002, 1.04) :- behind(T, U), word(U, ',').
% 7 of 2703 in training: "to [12]", "to [three]"
learned(T, inside('DURATION'), 0.003, 0.83) :- prev(T, U), word(U, to).
% 23 of 725 in training: "next [24] hours", "past [20] years"
learned(T, inside('DURATION'), 0.032, 0.72) :- class(T, day_number), shape(T, dd).
% 28 of 244 in training: "The [next] 24", "the [next] three"
learned(T, inside('DURATION'), 0.115, 1.06) :- word(T, U), memberchk(U, [next, than]).
% 8 of 1127 in training: "quarter of [an]", "year - [earlier]"
learned(T, inside('DURATION'), 0.007, 1.08) :- prev(T, U), prev(U, V), class(V, time_unit).
% 27 of 40088 in training: "for no [more] than sixty", "fourteen ( [14] ) days"
learned(T, inside('DURATION'), 0.001, 0.3) :- prev(T, U), prev(U, V),
    class(V, usually_lower_case), next(T, W), next(W, X), class(X, usually_lower_case),
    \+ class(U, modifier).
% 29 of 71 in training: "first [two] years", "past [two] months"
learned(T, inside('DURATION'), 0.408, 0.92) :- suffix(T, o), ahead(T, U), class(U, plural_unit).
% 3 of 112 in training: "[-] earlier", "[day] earlier"
learned(T, inside('DURATION'), 0.027, 0.87) :- next(T, U), suffix(U, ier).
% 58 of 113 in training: "[-] hour", "[nine] months"
learned(T, inside('DURATION'), 0.513, 0.33) :- next(T, U), word(U, V),
    memberchk(V, [hour, months]).
% 54 of 782 in training: "[past] twenty", "[past] two"
learned(T, inside('DURATION'), 0.069, 0.38) :- next(T, U), class(U, number_word).
% 17 of 91103 in training: "[hour] and", "[years] or"
learned(T, inside('DURATION'), 0.0, 0.32) :- \+ (next(T, U), class(U, time_related)).
% 27 of 1147 in training: "past [18] months", "past [20] months"
learned(T, inside('DURATION'), 0.024, 0.4) :- shape(T, dd).
% 48 of 14390 in training: "[five] months", "[nine] months"
learned(T, inside('DURATION'), 0.003, 0.47) :- suffix(T, e), \+ (next(T, U), class(U, modifier)).
% 27 of 89289 in training: "10 [to] 12", "an [additional] year"
learned(T, inside('DURATION'), 0.0, 0.24) :- \+ class(T, time_related).
% 26 of 590 in training: "[-] year strategy", "[-] year tenure"
learned(T, inside('DURATION'), 0.044, 0.46) :- next(T, U), next(U, V),
    class(V, usually_lower_case), ahead(T, W), word(W, year).
% 26 of 1991 in training: "about [9]", "next [two]"
learned(T, inside('DURATION'), 0.013, 0.44) :- prev(T, U), suffix(U, V),
    memberchk(V, [ay, ut, xt]).
% 57 of 1183 in training: "2 [-] 3", "one [-] year"
learned(T, inside('DURATION'), 0.048, 0.24) :- shape(T, -).
% 7 of 360 in training: "[a] half later", "[and] a half"
learned(T, inside('DURATION'), 0.019, 0.87) :- next(T, U), next(U, V), class(V, part),
    \+ class(T, time_word).
% 18 of 898 in training: "exactly [one] year", "years [or] so"
learned(T, inside('DURATION'), 0.02, 0.69) :- form(T, U), memberchk(U, ['20', an, one, or]).
% 3 of 71 in training: "[-] earlier", "[day] earlier"
learned(T, inside('DURATION'), 0.042, 0.92) :- next(T, U), word(U, earlier).
% 35 of 343 in training: "past [three] years ,", "the [nine] months ,"
learned(T, inside('DURATION'), 0.102, 0.42) :- class(T, time_related), prev(T, U),
    class(U, modifier), next(T, V), next(V, W), shape(W, ',').
% 105 of 10459 in training: "the last [4]", "the next [three]"
learned(T, inside('DURATION'), 0.01, 0.19) :- prev(T, U), prev(U, V), class(V, determiner).
% 41 of 1547 in training: "( [14] )", "the [fiscal] year"
learned(T, inside('DURATION'), 0.027, 0.26) :- class(T, U), memberchk(U, [day_number,
    period_adjective]).
% 8 of 32 in training: "within a [few]", "within fourteen [(]"
learned(T, inside('DURATION'), 0.25, 1.09) :- prev(T, U), prev(U, V), word(V, within).
% 15 of 28 in training: "10 [working] days", "next [few] days"
learned(T, inside('DURATION'), 0.536, 0.38) :- prev(T, U), class(U, modifier), next(T, V),
    word(V, days).
% 6 of 392 in training: "half [an] hour", "over [an] hour"
learned(T, inside('DURATION'), 0.015, 0.82) :- word(T, an).
% 14 of 1830 in training: "about [a]", "than [a]"
learned(T, inside('DURATION'), 0.008, 0.57) :- word(T, a), prev(T, U),
    class(U, usually_lower_case), \+ class(U, time_word).
% 36 of 2454 in training: "first [nine] months", "the [nine] months"
learned(T, inside('DURATION'), 0.015, 0.77) :- prefix(T, n).
% 17 of 339 in training: "than [a]", "than [sixty]"
learned(T, inside('DURATION'), 0.05, 0.62) :- prev(T, U), suffix(U, V),
    memberchk(V, [han, ost]).
% 12 of 542 in training: "exactly [one] year", "years [or] so"
learned(T, inside('DURATION'), 0.022, 0.79) :- word(T, U), memberchk(U, ['20', one, or]).
% 97 of 1436 in training: "[and] 39 minutes", "[next] three quarters"
learned(T, inside('DURATION'), 0.068, 0.16) :- next(T, U), next(U, V), class(V, W),
    memberchk(W, [plural_unit, singular_unit]).
% 18 of 750 in training: "a [few] minutes", "extra [half] hour"
learned(T, inside('DURATION'), 0.024, 0.32) :- class(T, quantifier).
% 2 of 370 in training: "A [day]", "A [few]"
learned(T, inside('DURATION'), 0.005, 0.77) :- prev(T, U), shape(U, 'X').
% 27 of 244 in training: "next [several]", "than [an]"
learned(T, inside('DURATION'), 0.111, 0.61) :- prev(T, U), word(U, V),
    memberchk(V, [next, than]).
% 4 of 42 in training: "[and] a half"
learned(T, inside('DURATION'), 0.095, 1.4) :- next(T, U), next(U, V), word(V, half).
% 10 of 1092 in training: "hours [and]", "year [-]"
learned(T, inside('DURATION'), 0.009, 0.43) :- prev(T, U), class(U, V),
    memberchk(V, [short_unit, singular_unit]).
% 14 of 15761 in training: "[+] years of", "[year] - earlier"
learned(T, inside('DURATION'), 0.001, 0.38) :- next(T, U), next(U, V), class(V, modifier),
    \+ class(T, modifier).
% 9 of 522 in training: "[few] weeks we", "[more] weeks even"
learned(T, inside('DURATION'), 0.017, 0.69) :- class(T, quantifier), next(T, U), next(U, V),
    class(V, usually_lower_case).
% 10 of 4505 in training: "- [year] period", "two [years] ago"
learned(T, inside('DURATION'), 0.002, 0.54) :- class(T, usually_lower_case), behind(T, U),
    word(U, ',').
% 5 of 106 in training: "[a] half"
learned(T, inside('DURATION'), 0.047, 1.16) :- next(T, U), suffix(U, lf).
% 5 of 832 in training: "last over [a]", "next 12 [to]"
learned(T, inside('DURATION'), 0.006, 0.55) :- prev(T, U), prev(U, V), class(V, relative).
% 51 of 379 in training: "10 [–] 14", "the [next] few"
learned(T, inside('DURATION'), 0.135, 0.14) :- ahead(T, U), word(U, V),
    memberchk(V, [century, days, hour]).
% 13 of 350 in training: "day [or] two", "first [nine] months"
learned(T, inside('DURATION'), 0.037, 0.3) :- behind(T, U), word(U, V),
    memberchk(V, [day, take, through]).
% 8 of 354 in training: "of [the] 18th", "the [whole] day"
learned(T, inside('DURATION'), 0.023, 0.5) :- suffix(T, e), ahead(T, U), class(U, singular_unit).
% 7 of 2593 in training: "[hours] and", "[two] thousand"
learned(T, inside('DURATION'), 0.003, 0.63) :- next(T, U), suffix(U, nd).
% 7 of 2515 in training: "24 [hours] and", "than [two] thousand"
learned(T, inside('DURATION'), 0.003, 0.81) :- next(T, U), suffix(U, nd),
    \+ (prev(T, V), class(V, time_word)).
% 16 of 92 in training: "early [next] week", "the [next] four"
learned(T, inside('DURATION'), 0.174, 0.98) :- form(T, next).
% 7 of 117 in training: "hour and [a] half", "over the [next] few"
learned(T, inside('DURATION'), 0.06, 0.61) :- prev(T, U), prev(U, V), class(V, time_related),
    next(T, W), class(W, quantifier).
% 3 of 92 in training: "next 12 [to]", "next two [years]"
learned(T, inside('DURATION'), 0.033, 0.52) :- prev(T, U), prev(U, V), word(V, next).
% 45 of 58 in training: "past [five]", "past [four]"
learned(T, inside('DURATION'), 0.776, 0.19) :- class(T, numeral), prev(T, U), class(U, relative).
% 23 of 184 in training: "first [nine] months"
learned(T, inside('DURATION'), 0.125, 0.48) :- prefix(T, U), memberchk(U, ['18', ni]).
% 22 of 570 in training: "first [nine] months"
learned(T, inside('DURATION'), 0.039, 0.82) :- suffix(T, ne).
% 93 of 193 in training: "the last [4] years", "the next [three] quarters"
learned(T, inside('DURATION'), 0.482, 0.11) :- prev(T, U), prev(U, V), class(V, determiner),
    next(T, W), class(W, time_unit).
% 21 of 2308 in training: "last [ten]", "less [than]"
learned(T, inside('DURATION'), 0.009, 0.36) :- suffix(T, n), prev(T, U), class(U, modifier).
% 49 of 635 in training: "[an] hour", "[four] days"
learned(T, inside('DURATION'), 0.077, 0.12) :- next(T, U), suffix(U, V),
    memberchk(V, [ks, ur, ys]).
% 35 of 972 in training: "past [three] years ,", "the [nine] months ,"
learned(T, inside('DURATION'), 0.036, 0.16) :- prev(T, U), class(U, modifier), next(T, V),
    next(V, W), shape(W, ',').
% 31 of 869 in training: "five [-] year", "one [-] year"
learned(T, inside('DURATION'), 0.036, 0.11) :- ahead(T, U), word(U, year).
% 15 of 406 in training: "[than] one", "[to] five"
learned(T, inside('DURATION'), 0.037, 0.6) :- prefix(T, t), next(T, U), class(U, numeral).
% 20 of 1575 in training: "last [ten] years", "less [than] a"
learned(T, inside('DURATION'), 0.013, 0.23) :- suffix(T, n), prev(T, U), class(U, modifier),
    next(T, V), class(V, usually_lower_case).
% 24 of 1137 in training: "10 [to]", "27 [-]"
learned(T, inside('DURATION'), 0.021, 0.1) :- prev(T, U), shape(U, dd).
% 45 of 94195 in training: "most [of]", "years [or]"
learned(T, inside('DURATION'), 0.0, 0.05) :- \+ (prev(T, U), class(U, modifier)).
% 36 of 22688 in training: "Eight [trading] days", "the [coming] days"
learned(T, inside('DURATION'), 0.002, 0.14) :- suffix(T, U), memberchk(U, [d, g, n]).
% 16 of 84 in training: "[14] days", "[few] days"
learned(T, inside('DURATION'), 0.19, 0.09) :- next(T, U), word(U, days).
% 13 of 904 in training: "next [24] hours", "past [20] months"
learned(T, inside('DURATION'), 0.014, 0.37) :- prefix(T, U), memberchk(U, ['2', '3']).
% 67 of 6447 in training: "the first [nine]", "the past [18]"
learned(T, inside('DURATION'), 0.01, 0.07) :- prev(T, U), prev(U, V), word(V, the).
% 24 of 17720 in training: "an [additional] year", "of [an] hour"
learned(T, inside('DURATION'), 0.001, 0.08) :- prefix(T, U), memberchk(U, [a, m, w]).
% 31 of 14382 in training: "For the [six]", "In the [third]"
learned(T, inside('DURATION'), 0.002, 0.08) :- prev(T, U), prev(U, V), shape(V, 'Xx').
% 14 of 3987 in training: "day [or]", "years [or]"
learned(T, inside('DURATION'), 0.004, 0.03) :- prev(T, U), class(U, time_word).

%% Rules for last('DURATION')

% 281 of 4266 in training: "5 [mins]", "two [months]"
learned(T, last('DURATION'), 0.066, 0.98) :- prev(T, U), class(U, numeral).
% 264 of 350 in training: "brb 5 [mins]", "last three [years]"
learned(T, last('DURATION'), 0.754, 1.29) :- class(T, time_unit), prev(T, U), class(U, numeral),
    prev(U, V), shape(V, x).
% 257 of 358 in training: "20 [years]", "6 [months]"
learned(T, last('DURATION'), 0.718, 0.86) :- class(T, plural_unit), prev(T, U), class(U, numeral).
% 142 of 26790 in training: "- [day] visit", "20 [min] come"
learned(T, last('DURATION'), 0.005, 0.88) :- \+ (prev(T, U), class(U, usually_lower_case)),
    \+ (next(T, V), class(V, time_related)).
% 81 of 354 in training: "27 - [year] Reuters", "the entire [month] ."
learned(T, last('DURATION'), 0.229, 0.81) :- class(T, singular_unit), prev(T, U), prev(U, V),
    class(V, modifier), \+ (next(T, W), class(W, modifier)).
% 68 of 11091 in training: "[months] to June", "[year] ended March"
learned(T, last('DURATION'), 0.006, 0.63) :- next(T, U), next(U, V), class(V, W),
    memberchk(W, [ambiguous, determiner, time_name]).
% 100 of 851 in training: "an [hour] later", "an [hr]"
learned(T, last('DURATION'), 0.118, 0.83) :- class(T, U), memberchk(U, [offset, short_unit]).
% 244 of 324 in training: "after 4 [months]", "past two [quarters]"
learned(T, last('DURATION'), 0.753, 0.46) :- class(T, plural_unit), prev(T, U), class(U, numeral),
    prev(U, V), shape(V, x).
% 24 of 983 in training: "[hour] later", "[year] ended"
learned(T, last('DURATION'), 0.024, 0.85) :- next(T, U), suffix(U, V),
    memberchk(V, [ded, ter]).
% 13 of 512 in training: "nine [days] after", "two [months] after"
learned(T, last('DURATION'), 0.025, 1.42) :- prev(T, U), shape(U, x), next(T, V), suffix(V, ter).
% 49 of 361 in training: "a [decade] .", "one [day] ."
learned(T, last('DURATION'), 0.136, 0.54) :- class(T, singular_unit), prev(T, U),
    class(U, modifier), \+ (next(T, V), class(V, modifier)),
    \+ (next(T, W), class(W, usually_lower_case)).
% 50 of 292 in training: "one [day] an", "three [hours] late"
learned(T, last('DURATION'), 0.171, 0.71) :- class(T, time_unit), prev(T, U),
    class(U, usually_lower_case), next(T, V), class(V, time_related), \+ class(T, modifier).
% 14 of 193 in training: "two - [day]", "two thousand [years]"
learned(T, last('DURATION'), 0.073, 1.19) :- prev(T, U), prev(U, V), word(V, two).
% 47 of 114 in training: "[hours] after his", "[hours] to write"
learned(T, last('DURATION'), 0.412, 1.65) :- class(T, short_unit), next(T, U), next(U, V),
    shape(V, x).
% 70 of 86 in training: "24 [hrs]", "three [hours]"
learned(T, last('DURATION'), 0.814, 1.24) :- class(T, short_unit), shape(T, x), prev(T, U),
    class(U, numeral).
% 13 of 278 in training: "a [moment] and", "a [while] ."
learned(T, last('DURATION'), 0.047, 0.78) :- class(T, period).
% 83 of 1267 in training: "half a [century] .", "the weeks [ahead] ."
learned(T, last('DURATION'), 0.066, 0.51) :- prev(T, U), prev(U, V), class(V, modifier),
    next(T, W), shape(W, '.'), \+ class(T, modifier).
% 97 of 121 in training: "for two [days]", "in recent [years]"
learned(T, last('DURATION'), 0.802, 0.56) :- class(T, plural_unit), prev(T, U), prev(U, V),
    class(V, preposition).
% 83 of 1365 in training: "half a [century] .", "the weeks [ahead] ."
learned(T, last('DURATION'), 0.061, 0.56) :- prev(T, U), prev(U, V), class(V, modifier),
    next(T, W), shape(W, '.').
% 233 of 2511 in training: "ten [years] .", "three [weeks] ."
learned(T, last('DURATION'), 0.093, 0.3) :- class(T, time_related), prev(T, U),
    class(U, time_related), \+ (next(T, V), class(V, modifier)),
    \+ (next(T, W), class(W, usually_lower_case)).
% 58 of 1255 in training: "20 [mins] for", "one [year] after"
learned(T, last('DURATION'), 0.046, 0.47) :- prev(T, U), class(U, modifier), next(T, V),
    class(V, preposition).
% 6 of 18 in training: "a [half]", "a [while]"
learned(T, last('DURATION'), 0.333, 1.58) :- class(T, period), prev(T, U), word(U, a).
% 12 of 83 in training: "[nights] in Sept", "[year] ended March"
learned(T, last('DURATION'), 0.145, 1.24) :- next(T, U), next(U, V), class(V, month),
    behind(T, W), class(W, preposition).
% 54 of 1202 in training: "- [minute]", "- [quarter]"
learned(T, last('DURATION'), 0.045, 0.5) :- prev(T, U), word(U, V),
    memberchk(V, [-, '45']).
% 59 of 6209 in training: "[day] in", "[year] after"
learned(T, last('DURATION'), 0.01, 0.49) :- next(T, U), class(U, preposition).
% 37 of 88 in training: "next several [days]", "only 72 [days]"
learned(T, last('DURATION'), 0.42, 1.07) :- class(T, time_related), prefix(T, d), prev(T, U),
    prev(U, V), class(V, modifier).
% 13 of 3025 in training: "[ago] ,", "[ago] in"
learned(T, last('DURATION'), 0.004, 0.64) :- behind(T, U), class(U, time_word),
    \+ class(T, modifier), \+ class(T, time_word), \+ (next(T, V), class(V, modifier)).
% 104 of 3206 in training: "2 [wks]", "30 [min]"
learned(T, last('DURATION'), 0.032, 0.6) :- prev(T, U), flag(U, all_digits_or_dots).
% 26 of 1547 in training: "[days] after"
learned(T, last('DURATION'), 0.017, 0.66) :- next(T, U), word(U, V),
    memberchk(V, [after, ending, on, was]).
% 94 of 214 in training: "- [minute] call", "20 [mins] for"
learned(T, last('DURATION'), 0.439, 0.62) :- class(T, short_unit), shape(T, x).
% 99 of 187 in training: "three [months]", "two [months]"
learned(T, last('DURATION'), 0.529, 1.16) :- prefix(T, m), prev(T, U), class(U, numeral),
    \+ class(T, modifier).
% 78 of 187 in training: "past two [months] .", "than a [decade] ."
learned(T, last('DURATION'), 0.417, 0.55) :- class(T, time_unit), prev(T, U), prev(U, V),
    class(V, modifier), next(T, W), shape(W, '.').
% 52 of 532 in training: "14 [hour]", "five [hours]"
learned(T, last('DURATION'), 0.098, 0.84) :- prefix(T, h), prev(T, U), class(U, modifier).
% 6 of 517 in training: "the coming [days]", "the coming [years]"
learned(T, last('DURATION'), 0.012, 0.64) :- prev(T, U), suffix(U, ng), prev(U, V),
    class(V, modifier).
% 37 of 2383 in training: "a [day]", "a [decade]"
learned(T, last('DURATION'), 0.016, 0.4) :- prev(T, U), word(U, a).
% 26 of 756 in training: "latest nine [months] , compared", "the early [years] , by"
learned(T, last('DURATION'), 0.034, 0.57) :- prev(T, U), prev(U, V), class(V, modifier),
    next(T, W), next(W, X), class(X, usually_lower_case), ahead(T, Y), word(Y, ',').
% 37 of 520 in training: "next several [days]", "only 72 [days]"
learned(T, last('DURATION'), 0.071, 1.02) :- prefix(T, d), prev(T, U), prev(U, V),
    class(V, modifier).
% 62 of 2164 in training: "[days] send", "[decade] ,"
learned(T, last('DURATION'), 0.029, 0.67) :- prefix(T, d),
    \+ (next(T, U), class(U, time_related)).
% 235 of 9502 in training: "ten [years] .", "three [weeks] ."
learned(T, last('DURATION'), 0.025, 0.19) :- prev(T, U), class(U, time_related),
    \+ (next(T, V), class(V, usually_lower_case)).
% 6 of 102 in training: "coming [weeks]", "next [week]"
learned(T, last('DURATION'), 0.059, 0.6) :- prefix(T, w), prev(T, U), class(U, relative).
% 18 of 205 in training: "a [week] ,", "next [week] ."
learned(T, last('DURATION'), 0.088, 0.48) :- form(T, U), memberchk(U, [ago, week]).
% 108 of 3635 in training: "10 [mins]", "6 [yrs]"
learned(T, last('DURATION'), 0.03, 0.41) :- prev(T, U), flag(U, has_digit).
% 14 of 393 in training: "first nine [months] of", "to five [months] each"
learned(T, last('DURATION'), 0.036, 1.17) :- prefix(T, m), prev(T, U), prev(U, V),
    class(V, usually_lower_case), next(T, W), class(W, modifier).
% 11 of 71 in training: "for the [year] ended March", "the six [months] ended Aug."
learned(T, last('DURATION'), 0.155, 1.41) :- prev(T, U), prev(U, V), shape(V, x), next(T, W),
    next(W, X), class(X, month), behind(T, Y), class(Y, preposition).
% 36 of 38 in training: "30 [secs] to sell", "fifteen [minutes] early and"
learned(T, last('DURATION'), 0.947, 1.7) :- class(T, short_unit), prev(T, U), class(U, numeral),
    next(T, V), next(V, W), shape(W, x).
% 14 of 3669 in training: "[ago] in", "[term] ."
learned(T, last('DURATION'), 0.004, 0.3) :- behind(T, U), class(U, time_word),
    \+ class(T, time_word), \+ (next(T, V), class(V, modifier)).
% 17 of 181 in training: "after 14 [days]", "after three [days]"
learned(T, last('DURATION'), 0.094, 0.77) :- prev(T, U), prev(U, V), word(V, after).
% 8 of 27 in training: "[quarter] ended", "[year] ended"
learned(T, last('DURATION'), 0.296, 0.71) :- next(T, U), word(U, ended).
% 24 of 313 in training: "- [hour] flight", "six [months] ."
learned(T, last('DURATION'), 0.077, 0.76) :- behind(T, U), word(U, after).
% 38 of 62 in training: "recent [weeks] .", "two [weeks] was"
learned(T, last('DURATION'), 0.613, 0.66) :- form(T, U), memberchk(U, [min, weeks]).
% 242 of 2010 in training: "2 [hrs]", "nine [months]"
learned(T, last('DURATION'), 0.12, 0.19) :- prev(T, U), class(U, V),
    memberchk(V, [day_number, number_word]).
% 8 of 28 in training: "the [quarter] ended", "the [year] ended"
learned(T, last('DURATION'), 0.286, 0.56) :- ahead(T, U), word(U, ended).
% 99 of 699 in training: "three [months]", "two [months]"
learned(T, last('DURATION'), 0.142, 0.82) :- prefix(T, m), prev(T, U), class(U, numeral).
% 29 of 87 in training: "[year] cost", "[year] tenure"
learned(T, last('DURATION'), 0.333, 0.42) :- word(T, year), next(T, U),
    class(U, usually_lower_case), behind(T, V), class(V, usually_lower_case).
% 9 of 605 in training: "a [decade]", "a [week]"
learned(T, last('DURATION'), 0.015, 0.47) :- prev(T, U), class(U, determiner), ahead(T, V),
    word(V, ',').
% 28 of 34 in training: "[weeks] ,", "[weeks] ."
learned(T, last('DURATION'), 0.824, 0.74) :- word(T, weeks),
    \+ (next(T, U), class(U, time_related)).
% 3 of 164 in training: "years [ago] ,", "years [ago] ."
learned(T, last('DURATION'), 0.018, 0.54) :- behind(T, U), word(U, years).
% 25 of 712 in training: "- [hour] flight", "4 [months] 💀"
learned(T, last('DURATION'), 0.035, 0.41) :- behind(T, U), class(U, offset).
% 14 of 575 in training: "[months] each", "[months] of"
learned(T, last('DURATION'), 0.024, 0.81) :- prefix(T, m), next(T, U), class(U, modifier).
% 38 of 62 in training: "recent [weeks] .", "two [weeks] was"
learned(T, last('DURATION'), 0.613, 0.47) :- word(T, U), memberchk(U, [min, weeks]).
% 3 of 333 in training: "180 [days]", "210 [years]"
learned(T, last('DURATION'), 0.009, 0.6) :- prev(T, U), shape(U, ddd).
% 163 of 3481 in training: "first nine [months]", "the following [decades]"
learned(T, last('DURATION'), 0.047, 0.34) :- suffix(T, s), prev(T, U), prev(U, V),
    class(V, time_related).
% 11 of 66 in training: "as a [month]", "the entire [month]"
learned(T, last('DURATION'), 0.167, 0.67) :- word(T, month), prev(T, U), prev(U, V),
    class(V, usually_lower_case).
% 3 of 286 in training: "18,000 [years]", "800,000 [years]"
learned(T, last('DURATION'), 0.01, 0.54) :- prev(T, U), suffix(U, '00').
% 18 of 2751 in training: "[days] after", "[weeks] after"
learned(T, last('DURATION'), 0.007, 0.25) :- next(T, U), suffix(U, er).
% 141 of 1275 in training: "eleven [weeks] .", "past [decade] ."
learned(T, last('DURATION'), 0.111, 0.14) :- prev(T, U), class(U, modifier), next(T, V),
    shape(V, '.'), behind(T, W), class(W, usually_lower_case), \+ class(T, modifier).
% 147 of 690 in training: "14 [days] .", "three [years] ."
learned(T, last('DURATION'), 0.213, 0.13) :- class(T, time_related), prev(T, U),
    class(U, time_related), next(T, V), shape(V, '.'), \+ class(T, modifier).
% 50 of 82 in training: "130 million [years]", "past three [years]"
learned(T, last('DURATION'), 0.61, 0.37) :- class(T, plural_unit), form(T, years), prev(T, U),
    prev(U, V), class(V, time_related).
% 2 of 380 in training: "a [fortnight] .", "all [night] finishing"
learned(T, last('DURATION'), 0.005, 0.93) :- suffix(T, ht).
% 13 of 587 in training: "[months] ended Aug.", "[year] ended March"
learned(T, last('DURATION'), 0.022, 0.27) :- next(T, U), next(U, V), class(V, month).
% 7 of 32 in training: "[days] later", "[decade] after"
learned(T, last('DURATION'), 0.219, 0.39) :- prefix(T, d), next(T, U), suffix(U, ter).
% 30 of 980 in training: "[weeks] ,", "[weeks] ."
learned(T, last('DURATION'), 0.031, 0.21) :- prefix(T, w),
    \+ (next(T, U), class(U, usually_lower_case)).
% 39 of 197 in training: "for 14 [months]", "to 30 [min]"
learned(T, last('DURATION'), 0.198, 0.62) :- prefix(T, m), prev(T, U), flag(U, has_digit),
    prev(U, V), class(V, usually_lower_case).
% 14 of 4293 in training: "decades [ago] in", "year [term] ."
learned(T, last('DURATION'), 0.003, 0.08) :- behind(T, U), class(U, time_word),
    \+ class(T, time_word).
% 2 of 2 in training: "waited a [moment]", "waited five [hours]"
learned(T, last('DURATION'), 1.0, 0.59) :- prev(T, U), prev(U, V), word(V, waited).
% 32 of 59 in training: "[weekend] at", "[weeks] ."
learned(T, last('DURATION'), 0.542, 0.22) :- prefix(T, week),
    \+ (next(T, U), class(U, time_related)).
% 18 of 207 in training: "a [week] ,", "next [week] ."
learned(T, last('DURATION'), 0.087, 0.11) :- word(T, U), memberchk(U, [ago, week]).
% 16 of 843 in training: "nine [days] after", "trading [days] after"
learned(T, last('DURATION'), 0.019, 0.14) :- ahead(T, U), word(U, V),
    memberchk(V, [after, was]).
% 142 of 1324 in training: "eleven [weeks] .", "past [decade] ."
learned(T, last('DURATION'), 0.107, 0.05) :- prev(T, U), class(U, modifier), next(T, V),
    shape(V, '.'), behind(T, W), class(W, usually_lower_case).
% 43 of 552 in training: "- [hour] visit", "14 [hour] flight"
learned(T, last('DURATION'), 0.078, 0.16) :- prefix(T, ho).
% 11 of 2755 in training: "[day] waiting", "[year] ending"
learned(T, last('DURATION'), 0.004, 0.04) :- next(T, U), suffix(U, ng).
% 34 of 225 in training: "- [year] tenure"
learned(T, last('DURATION'), 0.151, 0.03) :- word(T, year), behind(T, U),
    class(U, usually_lower_case).

%% Rules for single('DURATION')

% 22 of 72782 in training: "in [years]", "within [decades]"
learned(T, single('DURATION'), 0.0, 0.19) :- \+ class(T, modifier),
    \+ (prev(T, U), class(U, time_related)).

%% Rules for begin('SET')

% 66 of 75 in training: "[Every] Saturday", "held [every] September"
learned(T, begin('SET'), 0.88, 2.07) :- class(T, each), ahead(T, U), class(U, time_word).
% 5 of 243 in training: "[four] days a", "[six] times a"
learned(T, begin('SET'), 0.021, 1.39) :- class(T, modifier), next(T, U), next(U, V), word(V, a).
% 6 of 768 in training: "on [Sunday]", "on [the]"
learned(T, begin('SET'), 0.008, 1.17) :- prev(T, U), word(U, on).
% 50 of 19262 in training: "go [four] days a", "phone [every] couple of"
learned(T, begin('SET'), 0.003, 0.47) :- next(T, U), next(U, V), class(V, time_related),
    \+ (prev(T, W), class(W, modifier)).
% 70 of 158 in training: "episode [every] tues", "held [every] September"
learned(T, begin('SET'), 0.443, 1.48) :- class(T, each).
% 96 of 7829 in training: "back [every] sunday", "fence [every] couple"
learned(T, begin('SET'), 0.012, 0.27) :- ahead(T, U), class(U, time_related).
% 4 of 17 in training: "on [Sunday] mornings", "on [weekday] evenings"
learned(T, begin('SET'), 0.235, 1.1) :- ahead(T, U), class(U, recurring_day).
% 3 of 240 in training: "[Sunday] mornings", "[most] mornings"
learned(T, begin('SET'), 0.013, 1.17) :- next(T, U), suffix(U, gs).
% 24 of 2192 in training: "[every] tues", "[most] mornings"
learned(T, begin('SET'), 0.011, 0.54) :- next(T, U), class(U, time_name).
% 18 of 7299 in training: "is held [every]", "the path [each]"
learned(T, begin('SET'), 0.002, 0.44) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [is, the]).
% 11 of 1037 in training: "cream [twice] daily", "mirrored [once] a"
learned(T, begin('SET'), 0.011, 1.0) :- suffix(T, ce).
% 2 of 2 in training: "[Sunday] mornings", "[most] mornings"
learned(T, begin('SET'), 1.0, 0.81) :- next(T, U), word(U, mornings).
% 4 of 17 in training: "cream [twice] daily", "run [twice] a"
learned(T, begin('SET'), 0.235, 1.11) :- word(T, twice).
% 56 of 362 in training: "nests [every] summer", "tablets [every] 8"
learned(T, begin('SET'), 0.155, 0.68) :- suffix(T, y), ahead(T, U), class(U, time_word).
% 11 of 774 in training: "cream [twice]", "mirrored [once]"
learned(T, begin('SET'), 0.014, 0.76) :- suffix(T, ce), \+ (prev(T, U), class(U, modifier)).
% 3 of 570 in training: "and [Tuesday] nights", "on [Sunday] mornings"
learned(T, begin('SET'), 0.005, 0.69) :- class(T, weekday).
% 11 of 515 in training: "is mirrored [once]", "the cream [twice]"
learned(T, begin('SET'), 0.021, 0.83) :- suffix(T, ce), prev(T, U), prev(U, V), shape(V, x),
    \+ class(U, modifier).
% 5 of 2194 in training: "[four] days a", "[six] times a"
learned(T, begin('SET'), 0.002, 0.51) :- next(T, U), next(U, V), word(V, a).
% 26 of 2750 in training: "back [every] sunday", "on [the] first"
learned(T, begin('SET'), 0.009, 0.4) :- ahead(T, U), class(U, time_name).
% 11 of 246 in training: "[once] a", "[twice] daily"
learned(T, begin('SET'), 0.045, 0.97) :- class(T, usually_lower_case), suffix(T, ce), next(T, U),
    class(U, time_related).
% 5 of 3050 in training: "12 [per] month", "euros [per] week"
learned(T, begin('SET'), 0.002, 0.56) :- behind(T, U), class(U, currency).
% 99 of 78173 in training: "fence [every] couple", "pasta [every] day"
learned(T, begin('SET'), 0.001, 0.09) :- shape(T, x).
% 28 of 13514 in training: "[a] year because", "[every] sunday starting"
learned(T, begin('SET'), 0.002, 0.23) :- class(T, time_related), next(T, U), next(U, V),
    class(V, usually_lower_case), \+ class(U, modifier).
% 4 of 1341 in training: "900 euros [per] week for", "third departing [each] Thursday from"
learned(T, begin('SET'), 0.003, 0.51) :- prev(T, U), prev(U, V), class(V, time_related),
    next(T, W), next(W, X), class(X, preposition).
% 9 of 1027 in training: "hill [each] spring", "refreshes [every] 5"
learned(T, begin('SET'), 0.009, 0.55) :- ahead(T, U), class(U, ambiguous).
% 11 of 47 in training: "cream [twice] daily", "mirrored [once] a"
learned(T, begin('SET'), 0.234, 0.79) :- form(T, U), memberchk(U, [once, twice]).
% 12 of 6594 in training: "[every] month for", "[every] other Tues"
learned(T, begin('SET'), 0.002, 0.29) :- next(T, U), next(U, V), class(V, W),
    memberchk(W, [preposition, weekday]).
% 6 of 1088 in training: "on [Sunday] mornings", "on [the] 1st"
learned(T, begin('SET'), 0.006, 0.26) :- behind(T, U), word(U, on).
% 2 of 190 in training: "and [Tuesday] nights", "on [Wednesday] nights"
learned(T, begin('SET'), 0.011, 0.63) :- suffix(T, sday).
% 11 of 545 in training: "cream [twice] daily", "mirrored [once] a"
learned(T, begin('SET'), 0.02, 0.52) :- suffix(T, ce), next(T, U), class(U, usually_lower_case),
    \+ (prev(T, V), class(V, modifier)).
% 56 of 241 in training: "nests [every] summer", "tablets [every] 8"
learned(T, begin('SET'), 0.232, 0.79) :- class(T, time_related), suffix(T, y), ahead(T, U),
    class(U, time_word).
% 11 of 792 in training: "[once] a", "[twice] daily"
learned(T, begin('SET'), 0.014, 0.35) :- suffix(T, ce), next(T, U), class(U, V),
    memberchk(V, [time_related, usually_lower_case]).
% 11 of 2745 in training: "mirrored [once] a", "on [Wednesday] nights"
learned(T, begin('SET'), 0.004, 0.41) :- prefix(T, U), memberchk(U, [fo, on, we]).
% 60 of 5834 in training: "[Every] Saturday", "tablets [every] 8"
learned(T, begin('SET'), 0.01, 0.16) :- suffix(T, y).
% 104 of 88844 in training: "dies [every] 5", "race [every] Thanksgiving"
learned(T, begin('SET'), 0.001, 0.03) :- class(T, U), memberchk(U, [time_related,
    usually_lower_case]).
% 7 of 18 in training: "[once] a"
learned(T, begin('SET'), 0.389, 0.42) :- word(T, once), next(T, U), class(U, modifier).
% 7 of 38 in training: "mirrored [once] a", "tested [once] a"
learned(T, begin('SET'), 0.184, 0.23) :- word(T, once).
% 67 of 2658 in training: "episode [every] tues", "held [every] September"
learned(T, begin('SET'), 0.025, 0.11) :- prefix(T, e).
% 16 of 16926 in training: "cream [twice] daily", "therapy [once] a"
learned(T, begin('SET'), 0.001, 0.11) :- suffix(T, e).

%% Rules for inside('SET')

% 66 of 7829 in training: "of [every] month", "roughly [every] 90"
learned(T, inside('SET'), 0.008, 1.28) :- ahead(T, U), class(U, time_related).
% 66 of 25140 in training: "[every] 90", "[every] month"
learned(T, inside('SET'), 0.003, 0.74) :- next(T, U), class(U, time_related).
% 13 of 2473 in training: "first [Monday]", "once [a]"
learned(T, inside('SET'), 0.005, 1.71) :- prev(T, U), suffix(U, V),
    memberchk(V, [ce, st]).
% 62 of 77559 in training: "every [8] hours", "every [90] minutes"
learned(T, inside('SET'), 0.001, 0.55) :- ahead(T, U), class(U, usually_lower_case).
% 7 of 38 in training: "once [a]"
learned(T, inside('SET'), 0.184, 2.22) :- prev(T, U), word(U, once).
% 66 of 82239 in training: "[every] 90", "[every] month"
learned(T, inside('SET'), 0.001, 0.44) :- next(T, U), class(U, V), memberchk(V, [numeral,
    usually_lower_case, weekday]).
% 42 of 5235 in training: "[90] minutes .", "[a] year ."
learned(T, inside('SET'), 0.008, 0.9) :- next(T, U), next(U, V), shape(V, '.').
% 42 of 939 in training: "[90] minutes .", "[a] year ."
learned(T, inside('SET'), 0.045, 0.89) :- next(T, U), class(U, time_word), next(U, V),
    shape(V, '.').
% 13 of 100 in training: "once [a] day", "times [a] year"
learned(T, inside('SET'), 0.13, 2.05) :- behind(T, U), word(U, V), memberchk(V, [once, times]).
% 9 of 189 in training: "of [each] month", "of [every] month"
learned(T, inside('SET'), 0.048, 1.24) :- ahead(T, U), word(U, month).
% 17 of 922 in training: "1st of [each]", "the first [Monday]"
learned(T, inside('SET'), 0.018, 0.61) :- prev(T, U), prev(U, V), class(V, time_related),
    ahead(T, W), class(W, time_unit).
% 8 of 10206 in training: "1st [of] each", "last [three] years"
learned(T, inside('SET'), 0.001, 0.83) :- behind(T, U), class(U, preposition).
% 13 of 1436 in training: "[of] each month", "[of] every month"
learned(T, inside('SET'), 0.009, 0.94) :- next(T, U), next(U, V), class(V, time_unit).
% 5 of 1088 in training: "1st [of] each", "first [Monday] of"
learned(T, inside('SET'), 0.005, 1.36) :- behind(T, U), word(U, on).
% 58 of 26954 in training: "Monday [of] every", "every [90] minutes"
learned(T, inside('SET'), 0.002, 0.32) :- class(T, U), memberchk(U, [number_word, time_related]).
% 42 of 5235 in training: "[90] minutes .", "[a] year ."
learned(T, inside('SET'), 0.008, 0.6) :- next(T, U), next(U, V), word(V, '.').
% 13 of 571 in training: "every [Friday]", "several [times]"
learned(T, inside('SET'), 0.023, 1.16) :- prev(T, U), class(U, modifier), ahead(T, V),
    class(V, time_word), \+ class(T, modifier).
% 15 of 2169 in training: "[1st] of", "[Monday] of"
learned(T, inside('SET'), 0.007, 0.54) :- next(T, U), class(U, modifier), ahead(T, V),
    class(V, time_unit).
% 60 of 77955 in training: "[a] year", "[second] day"
learned(T, inside('SET'), 0.001, 0.28) :- next(T, U), shape(U, x).
% 62 of 80578 in training: "every [8] hours", "every [90] minutes"
learned(T, inside('SET'), 0.001, 0.28) :- behind(T, U), class(U, usually_lower_case).
% 64 of 112256 in training: "every [8]", "roughly [every]"
learned(T, inside('SET'), 0.001, 0.24) :- \+ (prev(T, U), class(U, time_word)).
% 13 of 577 in training: "1st [of] each", "Monday [of] every"
learned(T, inside('SET'), 0.023, 0.55) :- prev(T, U), class(U, time_related), next(T, V),
    class(V, modifier), ahead(T, W), class(W, time_unit).
% 13 of 4576 in training: "1st [of] each", "Monday [of] every"
learned(T, inside('SET'), 0.003, 0.48) :- prev(T, U), class(U, time_related), next(T, V),
    class(V, modifier).
% 63 of 77994 in training: "of [every]", "roughly [every]"
learned(T, inside('SET'), 0.001, 0.23) :- prev(T, U), shape(U, x).
% 33 of 158 in training: "every [8]", "per [calendar]"
learned(T, inside('SET'), 0.209, 1.11) :- prev(T, U), class(U, each).
% 11 of 592 in training: "once [a]", "times [a]"
learned(T, inside('SET'), 0.019, 1.49) :- prev(T, U), suffix(U, V),
    memberchk(V, [mes, nce]).
% 13 of 1248 in training: "first Monday [of] every", "on the [1st] of"
learned(T, inside('SET'), 0.01, 0.42) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), class(W, modifier), class(W, usually_lower_case), ahead(T, X),
    class(X, time_unit).
% 65 of 83922 in training: "Monday of [every]", "erupts roughly [every]"
learned(T, inside('SET'), 0.001, 0.19) :- prev(T, U), prev(U, V), class(V, W),
    memberchk(W, [time_related, usually_lower_case]).
% 32 of 33 in training: "every [8]", "every [90]"
learned(T, inside('SET'), 0.97, 1.23) :- prev(T, U), word(U, every), ahead(T, V),
    class(V, time_related).
% 31 of 1941 in training: "every [ten] years", "every [third] Thursday"
learned(T, inside('SET'), 0.016, 0.5) :- ahead(T, U), class(U, V), memberchk(V, [plural_unit,
    weekday]).
% 63 of 82847 in training: "of [every]", "roughly [every]"
learned(T, inside('SET'), 0.001, 0.17) :- prev(T, U), class(U, usually_lower_case).
% 43 of 20075 in training: "1st [of]", "every [15]"
learned(T, inside('SET'), 0.002, 0.25) :- prev(T, U), class(U, modifier), \+ class(T, time_word).
% 32 of 75 in training: "every [8]", "every [90]"
learned(T, inside('SET'), 0.427, 0.85) :- prev(T, U), word(U, every).
% 10 of 156 in training: "[a] week .", "[a] year ."
learned(T, inside('SET'), 0.064, 0.82) :- word(T, a), next(T, U), next(U, V), shape(V, '.').
% 36 of 3249 in training: "every [90]", "every [couple]"
learned(T, inside('SET'), 0.011, 0.47) :- prev(T, U), suffix(U, V),
    memberchk(V, [es, ry]).
% 15 of 20377 in training: "[1st] of", "[Monday] of"
learned(T, inside('SET'), 0.001, 0.25) :- next(T, U), class(U, modifier).
% 5 of 158 in training: "of [each] month", "of [every] month"
learned(T, inside('SET'), 0.032, 0.67) :- class(T, each).
% 4 of 33 in training: "times [a]"
learned(T, inside('SET'), 0.121, 0.99) :- prev(T, U), word(U, times).
% 10 of 120 in training: "once [a] week .", "times [a] year ."
learned(T, inside('SET'), 0.083, 0.7) :- word(T, a), next(T, U), next(U, V), shape(V, '.'),
    \+ (prev(T, W), class(W, modifier)).
% 16 of 2458 in training: "once [a] week", "times [a] year"
learned(T, inside('SET'), 0.007, 0.51) :- word(T, U), memberchk(U, [a, every]).
% 4 of 33 in training: "six [times] a", "three [times] a"
learned(T, inside('SET'), 0.121, 0.92) :- word(T, times).
% 59 of 112163 in training: "every [5] min", "of [every] month"
learned(T, inside('SET'), 0.001, 0.11) :- \+ class(T, time_word).
% 12 of 2250 in training: "once [a] month", "once [a] week"
learned(T, inside('SET'), 0.005, 0.51) :- form(T, a).
% 8 of 90 in training: "roughly [every] 90", "several [times] a"
learned(T, inside('SET'), 0.089, 0.74) :- form(T, U), memberchk(U, [every, times]).
% 12 of 91 in training: "every [30]", "every [5]"
learned(T, inside('SET'), 0.132, 0.95) :- prev(T, U), class(U, modifier), ahead(T, V),
    class(V, short_unit).
% 7 of 949 in training: "[of] each month", "[times] a day"
learned(T, inside('SET'), 0.007, 0.32) :- next(T, U), next(U, V), class(V, singular_unit).
% 5 of 2263 in training: "[days] a", "[times] a"
learned(T, inside('SET'), 0.002, 0.5) :- next(T, U), word(U, a).
% 13 of 3814 in training: "every [Friday] night", "several [times] a"
learned(T, inside('SET'), 0.003, 0.23) :- ahead(T, U), class(U, time_word), \+ class(T, modifier).
% 3 of 824 in training: "four [days]", "six [times]"
learned(T, inside('SET'), 0.004, 0.5) :- prev(T, U), class(U, number_word).
% 15 of 21548 in training: "1st of [each]", "the first [Monday]"
learned(T, inside('SET'), 0.001, 0.08) :- prev(T, U), prev(U, V), class(V, modifier).
% 4 of 6447 in training: "the 1st [of]", "the last [three]"
learned(T, inside('SET'), 0.001, 0.18) :- prev(T, U), prev(U, V), word(V, the).
% 12 of 351 in training: "every [30] seconds", "every [5] minutes"
learned(T, inside('SET'), 0.034, 0.43) :- ahead(T, U), class(U, short_unit).
% 16 of 24102 in training: "[Monday] of every", "[of] each month"
learned(T, inside('SET'), 0.001, 0.06) :- next(T, U), next(U, V), class(V, time_related).
% 3 of 133 in training: "every [other] Friday", "every [other] day"
learned(T, inside('SET'), 0.023, 0.25) :- form(T, other).
% 4 of 2536 in training: "six [times] a", "three [times] a"
learned(T, inside('SET'), 0.002, 0.17) :- suffix(T, es).
% 5 of 2658 in training: "of [each] month", "of [every] month"
learned(T, inside('SET'), 0.002, 0.14) :- prefix(T, e).

%% Rules for last('SET')

% 104 of 4080 in training: "5 [minutes] istg", "every [Thanksgiving] ."
learned(T, last('SET'), 0.025, 1.2) :- class(T, time_word).
% 76 of 1536 in training: "every [quarter] .", "of [years] ."
learned(T, last('SET'), 0.049, 1.21) :- class(T, U), memberchk(U, [recurring_day, time_unit]).
% 73 of 5236 in training: "[week] .", "[weeks] ."
learned(T, last('SET'), 0.014, 0.59) :- next(T, U), shape(U, '.').
% 73 of 1478 in training: "[week] .", "[weeks] ."
learned(T, last('SET'), 0.049, 0.44) :- class(T, time_related), next(T, U), shape(U, '.').
% 73 of 939 in training: "[week] .", "[weeks] ."
learned(T, last('SET'), 0.078, 0.45) :- class(T, time_word), next(T, U), shape(U, '.').
% 17 of 77 in training: "a [week] .", "a [year] ."
learned(T, last('SET'), 0.221, 1.42) :- class(T, singular_unit), prev(T, U), word(U, a),
    \+ (next(T, V), class(V, time_related)).
% 79 of 14777 in training: "[October] .", "[month] ."
learned(T, last('SET'), 0.005, 0.35) :- next(T, U), flag(U, punctuation).
% 42 of 158 in training: "each [winter]", "every [summer]"
learned(T, last('SET'), 0.266, 1.35) :- prev(T, U), class(U, each).
% 30 of 30 in training: "every 8 [hours]", "every 90 [minutes]"
learned(T, last('SET'), 1.0, 1.42) :- class(T, time_word), prev(T, U), prev(U, V), word(V, every).
% 73 of 937 in training: "[week] .", "[weeks] ."
learned(T, last('SET'), 0.078, 0.41) :- class(T, time_word), next(T, U), shape(U, '.'),
    \+ class(T, modifier).
% 48 of 1019 in training: "a [day] .", "a [week] and"
learned(T, last('SET'), 0.047, 0.56) :- class(T, singular_unit).
% 24 of 2238 in training: "every [Thanksgiving] .", "every [sunday] starting"
learned(T, last('SET'), 0.011, 0.81) :- class(T, time_name).
% 73 of 5236 in training: "[week] .", "[weeks] ."
learned(T, last('SET'), 0.014, 0.27) :- next(T, U), word(U, '.').
% 31 of 152 in training: "every 8 [hours]", "per calendar [month]"
learned(T, last('SET'), 0.204, 1.25) :- prev(T, U), prev(U, V), class(V, each).
% 30 of 13510 in training: "15 [seconds] .", "90 [minutes] ."
learned(T, last('SET'), 0.002, 0.86) :- suffix(T, s).
% 67 of 950 in training: "every [quarter] .", "of [weeks] ."
learned(T, last('SET'), 0.071, 0.28) :- class(T, time_related), prev(T, U),
    class(U, time_related), next(T, V), shape(V, '.').
% 27 of 75 in training: "every [Thanksgiving]", "every [Tuesday]"
learned(T, last('SET'), 0.36, 1.06) :- prev(T, U), word(U, every).
% 4 of 27 in training: "a [day] .", "twice [daily] for"
learned(T, last('SET'), 0.148, 1.27) :- behind(T, U), word(U, twice).
% 30 of 74 in training: "every 8 [hours]", "every 90 [minutes]"
learned(T, last('SET'), 0.405, 0.76) :- prev(T, U), prev(U, V), word(V, every).
% 16 of 213 in training: "each [month]", "other [Friday]"
learned(T, last('SET'), 0.075, 0.8) :- prev(T, U), word(U, V), memberchk(V, [each, other]).
% 2 of 17 in training: "twice [daily]", "twice [yearly]"
learned(T, last('SET'), 0.118, 1.34) :- prev(T, U), word(U, twice).
% 40 of 1386 in training: "each [spring]", "every [morning]"
learned(T, last('SET'), 0.029, 0.86) :- prev(T, U), suffix(U, V), memberchk(V, [ch, ry]).
% 15 of 77 in training: "a [day] ."
learned(T, last('SET'), 0.195, 0.83) :- form(T, day).
% 24 of 180 in training: "a [day] ."
learned(T, last('SET'), 0.133, 0.71) :- word(T, U), memberchk(U, [day, month]).
% 14 of 5814 in training: "a [week] .", "every [month] ."
learned(T, last('SET'), 0.002, 0.51) :- behind(T, U), class(U, V), memberchk(V, [time_related,
    time_word]).
% 15 of 195 in training: "[Tuesday] .", "[day] ."
learned(T, last('SET'), 0.077, 0.51) :- suffix(T, ay), next(T, U), shape(U, '.').
% 104 of 26954 in training: "5 [minutes] istg", "every [Thanksgiving] ."
learned(T, last('SET'), 0.004, 0.11) :- class(T, U), memberchk(U, [time_related, weekday]).
% 13 of 13 in training: "each [month]"
learned(T, last('SET'), 1.0, 0.86) :- class(T, time_word), prev(T, U), word(U, each).
% 7 of 2028 in training: "[Thursday] from August", "[sunday] starting may"
learned(T, last('SET'), 0.003, 0.55) :- next(T, U), next(U, V), class(V, time_name).
% 2 of 151 in training: "alternate [Fridays] .", "other [Friday] ."
learned(T, last('SET'), 0.013, 0.81) :- prefix(T, frid).
% 8 of 3760 in training: "[minutes] until 11.30pm", "[summer] since 1972"
learned(T, last('SET'), 0.002, 0.7) :- next(T, U), next(U, V), class(V, time_word).
% 2 of 742 in training: "fourth [quarters] ,", "three [summers] ."
learned(T, last('SET'), 0.003, 0.74) :- suffix(T, ers).
% 4 of 1318 in training: "[daily] for", "[year] for"
learned(T, last('SET'), 0.003, 0.7) :- next(T, U), suffix(U, or).
% 5 of 3050 in training: "per [month] .", "per [week] for"
learned(T, last('SET'), 0.002, 0.3) :- behind(T, U), class(U, currency).
% 13 of 109 in training: "each [month]"
learned(T, last('SET'), 0.119, 0.51) :- prev(T, U), suffix(U, ach).
% 7 of 635 in training: "Wednesday [nights] .", "every [month] ."
learned(T, last('SET'), 0.011, 0.45) :- behind(T, U), class(U, weekday).
% 21 of 4272 in training: "5 [minutes] istg", "most [mornings] ."
learned(T, last('SET'), 0.005, 0.44) :- prefix(T, m).
% 4 of 1027 in training: "[daily] for", "[year] for"
learned(T, last('SET'), 0.004, 0.54) :- next(T, U), word(U, for).
% 2 of 913 in training: "alternate [Fridays] .", "other [Friday] ."
learned(T, last('SET'), 0.002, 0.56) :- prefix(T, fr).
% 9 of 77 in training: "a [month] and", "per [month] ."
learned(T, last('SET'), 0.117, 0.52) :- form(T, month).
% 10 of 1158 in training: "Friday [night]", "other [day]"
learned(T, last('SET'), 0.009, 0.31) :- prev(T, U), suffix(U, V), memberchk(V, [day, her]).
% 4 of 1091 in training: "every [year] for", "twice [daily] for"
learned(T, last('SET'), 0.004, 0.57) :- ahead(T, U), word(U, for).
% 14 of 15184 in training: "each [October] .", "every [September] ."
learned(T, last('SET'), 0.001, 0.07) :- shape(T, 'Xx').
% 2 of 1036 in training: "twice [daily]", "twice [yearly]"
learned(T, last('SET'), 0.002, 0.05) :- prev(T, U), suffix(U, ce).

%% Rules for single('SET')

% 11 of 16 in training: "and [Saturdays] .", "works [weekends] at"
learned(T, single('SET'), 0.688, 1.26) :- class(T, recurring_day).
% 5 of 1903 in training: "[monthly] and", "[second] and"
learned(T, single('SET'), 0.003, 0.84) :- next(T, U), word(U, and).
% 5 of 5 in training: "leave [hourly] from", "payable [monthly] ."
learned(T, single('SET'), 1.0, 1.03) :- form(T, U), memberchk(U, [hourly, monthly]).
% 5 of 5 in training: "leave [hourly] from", "payable [monthly] ."
learned(T, single('SET'), 1.0, 1.22) :- word(T, U), memberchk(U, [hourly, monthly]).
% 10 of 13 in training: "on [Fridays] .", "on [Tuesdays] and"
learned(T, single('SET'), 0.769, 0.86) :- suffix(T, days).
% 8 of 11 in training: "add a [daily]", "rallies almost [daily]"
learned(T, single('SET'), 0.727, 0.62) :- form(T, daily), prev(T, U), shape(U, x), prev(U, V),
    shape(V, x).
% 9 of 14382 in training: "Buses leave [hourly]", "Communist Party [daily]"
learned(T, single('SET'), 0.001, 0.3) :- prev(T, U), prev(U, V), shape(V, 'Xx').
% 5 of 1974 in training: "compounded [monthly] and", "the [second] and"
learned(T, single('SET'), 0.003, 0.38) :- ahead(T, U), word(U, and).
% 3 of 179 in training: "compounded [monthly] and", "payable [monthly] ."
learned(T, single('SET'), 0.017, 0.47) :- prefix(T, mont).
% 6 of 882 in training: "Yoga [Mondays] 6pm", "on [Mondays] ."
learned(T, single('SET'), 0.007, 0.43) :- prefix(T, mo).
% 2 of 2 in training: "and [Saturdays] .", "on [Saturdays] ."
learned(T, single('SET'), 1.0, 0.29) :- word(T, saturdays).
% 4 of 7555 in training: "on [Saturdays] .", "on [Sundays] ."
learned(T, single('SET'), 0.001, 0.1) :- prefix(T, s).
% 8 of 3760 in training: "[Fridays] and Saturdays", "[annually] since 1947"
learned(T, single('SET'), 0.002, 0.04) :- next(T, U), next(U, V), class(V, W),
    memberchk(W, [time_name, time_word]).
% 10 of 20 in training: "a [daily] basis", "almost [daily] ."
learned(T, single('SET'), 0.5, 0.02) :- form(T, daily).
% 8 of 14 in training: "a [daily]", "almost [daily]"
learned(T, single('SET'), 0.571, 0.01) :- form(T, daily), prev(T, U), shape(U, x).

%% Rules for begin('TIME')

% 50 of 77 in training: "[2:00] PM", "[9:30] a.m."
learned(T, begin('TIME'), 0.649, 1.68) :- next(T, U), class(U, meridiem).
% 48 of 89 in training: "at [8]", "between [8]"
learned(T, begin('TIME'), 0.539, 2.0) :- prev(T, U), class(U, usually_lower_case), ahead(T, V),
    class(V, meridiem), \+ class(U, modifier).
% 51 of 118 in training: "for [2:00] PM", "until [9:30] a.m."
learned(T, begin('TIME'), 0.432, 1.44) :- ahead(T, U), class(U, meridiem).
% 41 of 1864 in training: "[19:45] BST", "[fri] 10am"
learned(T, begin('TIME'), 0.022, 0.94) :- class(T, time_word),
    \+ (next(T, U), class(U, modifier)), \+ (next(T, V), class(V, usually_lower_case)).
% 58 of 1155 in training: "Sent : [Monday]", "were calm [Thursday]"
learned(T, begin('TIME'), 0.05, 1.18) :- class(T, time_word), prev(T, U), prev(U, V),
    class(V, usually_lower_case), \+ class(U, time_related).
% 49 of 108 in training: "and [3]", "at [six]"
learned(T, begin('TIME'), 0.454, 1.34) :- ahead(T, U), class(U, meridiem),
    \+ (prev(T, V), class(V, modifier)).
% 15 of 430 in training: "landfall [late] Wednesday", "or [late] Tuesday"
learned(T, begin('TIME'), 0.035, 1.19) :- class(T, part).
% 79 of 60205 in training: "it [last] night and", "seen [5] min ago"
learned(T, begin('TIME'), 0.001, 0.51) :- next(T, U), next(U, V), shape(V, x),
    \+ (prev(T, W), class(W, modifier)).
% 54 of 88 in training: "on [Friday] night", "slot [Monday] morning"
learned(T, begin('TIME'), 0.614, 1.11) :- class(T, time_related), next(T, U), class(U, day_part),
    \+ (prev(T, V), class(V, time_related)).
% 62 of 100 in training: "on [Wednesday]", "slot [Monday]"
learned(T, begin('TIME'), 0.62, 0.86) :- class(T, time_related), ahead(T, U), class(U, day_part),
    \+ (prev(T, V), class(V, time_related)).
% 15 of 235 in training: "[late] Tuesday", "[late] Wednesday"
learned(T, begin('TIME'), 0.064, 1.55) :- class(T, part), next(T, U), class(U, time_related).
% 44 of 1035 in training: "at [4:18] PM", "at [six] o'clock"
learned(T, begin('TIME'), 0.043, 1.08) :- behind(T, U), word(U, at).
% 19 of 466 in training: ", [Apr] 24", "at [about] 4.30pm"
learned(T, begin('TIME'), 0.041, 0.95) :- ahead(T, U), class(U, V),
    memberchk(V, [clock, short_unit]).
% 21 of 683 in training: "off [19:45] BST", "or [early] Thursday"
learned(T, begin('TIME'), 0.031, 0.85) :- ahead(T, U), class(U, V),
    memberchk(V, [weekday, zone]).
% 78 of 1004 in training: "[19:45] BST", "[4] a.m."
learned(T, begin('TIME'), 0.078, 0.62) :- class(T, time_related), ahead(T, U),
    class(U, time_related), \+ (next(T, V), class(V, usually_lower_case)).
% 33 of 570 in training: "SINCE [TUESDAY] NIGHT", "service [Sat] 8.30am"
learned(T, begin('TIME'), 0.058, 0.7) :- class(T, weekday).
% 79 of 1795 in training: "at [21:00]", "free [3pm]"
learned(T, begin('TIME'), 0.044, 0.6) :- class(T, time_word),
    \+ (prev(T, U), class(U, time_related)).
% 13 of 333 in training: "[2024-05-06] 12:00:03", "[quarter] past"
learned(T, begin('TIME'), 0.039, 0.76) :- next(T, U), class(U, V), memberchk(V, [clock,
    vague_time]).
% 49 of 4444 in training: "at [ten] to", "by [9] am"
learned(T, begin('TIME'), 0.011, 0.56) :- class(T, U), memberchk(U, [day_part, number_word,
    numeral]).
% 78 of 2501 in training: "[19:45] BST", "[4] a.m."
learned(T, begin('TIME'), 0.031, 0.47) :- ahead(T, U), class(U, time_related),
    \+ (next(T, V), class(V, usually_lower_case)).
% 171 of 20319 in training: "by [9]", "since [yesterday]"
learned(T, begin('TIME'), 0.008, 0.26) :- class(T, time_related),
    \+ (prev(T, U), class(U, modifier)).
% 27 of 539 in training: "Kenya [Friday] morning", "calm [Thursday] morning"
learned(T, begin('TIME'), 0.05, 1.73) :- class(T, time_related), next(T, U), suffix(U, ng),
    \+ (prev(T, V), class(V, modifier)).
% 54 of 122 in training: "on [Friday] night", "slot [Monday] morning"
learned(T, begin('TIME'), 0.443, 0.61) :- next(T, U), class(U, day_part),
    \+ (prev(T, V), class(V, time_related)).
% 87 of 10206 in training: "by [close] of", "on [Wednesday] night"
learned(T, begin('TIME'), 0.009, 0.43) :- behind(T, U), class(U, preposition).
% 42 of 2233 in training: "[19:45] BST", "[fri] 10am"
learned(T, begin('TIME'), 0.019, 0.53) :- class(T, time_word),
    \+ (next(T, U), class(U, usually_lower_case)).
% 31 of 12642 in training: "[19:45] BST", "[early] Monday"
learned(T, begin('TIME'), 0.002, 0.48) :- next(T, U), flag(U, initial_cap).
% 15 of 1097 in training: "[late] Tuesday"
learned(T, begin('TIME'), 0.014, 0.43) :- next(T, U), suffix(U, V),
    memberchk(V, [ay, pm]).
% 3 of 9 in training: "[7.45pm] tonight", "[nine] tonight"
learned(T, begin('TIME'), 0.333, 1.35) :- next(T, U), word(U, tonight).
% 62 of 169 in training: "on [Wednesday]", "slot [Monday]"
learned(T, begin('TIME'), 0.367, 0.53) :- ahead(T, U), class(U, day_part),
    \+ (prev(T, V), class(V, time_related)).
% 64 of 177 in training: "[Friday] night", "[yesterday] afternoon"
learned(T, begin('TIME'), 0.362, 0.51) :- next(T, U), class(U, V), memberchk(V, [day_part, zone]).
% 5 of 110 in training: "at [five]", "at [nine]"
learned(T, begin('TIME'), 0.045, 1.17) :- class(T, number_word), prev(T, U),
    class(U, preposition).
% 163 of 89424 in training: ": [Monday]", "UNTIL [6]"
learned(T, begin('TIME'), 0.002, 0.17) :- \+ (prev(T, U), class(U, time_related)).
% 12 of 556 in training: "[late] Tuesday", "[late] Wednesday"
learned(T, begin('TIME'), 0.022, 0.52) :- next(T, U), class(U, weekday).
% 42 of 600 in training: "at [23:59]", "at [six]"
learned(T, begin('TIME'), 0.07, 0.54) :- prev(T, U), word(U, at).
% 30 of 37 in training: "[6:45] a.m.", "[9] p.m."
learned(T, begin('TIME'), 0.811, 0.55) :- next(T, U), shape(U, 'x.x.').
% 121 of 12897 in training: "a voicemail [around]", "outside at [half]"
learned(T, begin('TIME'), 0.009, 0.27) :- class(T, time_related), prev(T, U), prev(U, V),
    shape(V, x), \+ class(U, modifier).
% 6 of 35 in training: "at [0830] hrs", "until [9:30] a.m."
learned(T, begin('TIME'), 0.171, 1.25) :- suffix(T, '30').
% 77 of 13264 in training: "q&a [later] tonight drop", "voicemail [around] 11 this"
learned(T, begin('TIME'), 0.006, 0.17) :- class(T, time_related), next(T, U), next(U, V),
    shape(V, x), \+ (prev(T, W), class(W, modifier)).
% 15 of 33 in training: "after [3] p.m.", "close [10] p.m."
learned(T, begin('TIME'), 0.455, 0.82) :- ahead(T, U), word(U, 'p.m.').
% 63 of 213 in training: "on [Wednesday] night", "slot [Monday] morning"
learned(T, begin('TIME'), 0.296, 0.34) :- ahead(T, U), class(U, day_part).
% 160 of 6801 in training: "at [21:00] cet", "than [COB] Friday"
learned(T, begin('TIME'), 0.024, 0.17) :- ahead(T, U), class(U, time_word).
% 16 of 4185 in training: "disclosed [this]", "posted [3h]"
learned(T, begin('TIME'), 0.004, 0.74) :- prev(T, U), suffix(U, ed).
% 4 of 806 in training: "out [Sunday]", "out [two]"
learned(T, begin('TIME'), 0.005, 0.87) :- prev(T, U), suffix(U, ut).
% 6 of 108 in training: "last seen [5] min ago", "them again [an] hour ago"
learned(T, begin('TIME'), 0.056, 0.84) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), class(W, short_unit), next(W, X), class(X, usually_lower_case).
% 85 of 6580 in training: "at [7:30]", "for [7.45pm]"
learned(T, begin('TIME'), 0.013, 0.27) :- prev(T, U), class(U, preposition).
% 12 of 12 in training: "disclosed [this] morning", "rang [last] night"
learned(T, begin('TIME'), 1.0, 0.83) :- class(T, relative), next(T, U), class(U, day_part),
    \+ (prev(T, V), class(V, modifier)).
% 27 of 2380 in training: "Kenya [Friday] morning", "calm [Thursday] morning"
learned(T, begin('TIME'), 0.011, 1.0) :- next(T, U), suffix(U, ng),
    \+ (prev(T, V), class(V, modifier)).
% 26 of 611 in training: ": [Friday] ,", "on [Monday] night"
learned(T, begin('TIME'), 0.043, 0.56) :- suffix(T, day).
% 33 of 6173 in training: "Date : [Tue]", "hours on [Friday]"
learned(T, begin('TIME'), 0.005, 0.2) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_related).
% 7 of 99 in training: "on [Monday] night", "slot [Monday] morning"
learned(T, begin('TIME'), 0.071, 0.71) :- suffix(T, nday).
% 6 of 167 in training: "last seen [5] min", "them again [an] hour"
learned(T, begin('TIME'), 0.036, 0.49) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), class(W, short_unit).
% 75 of 49566 in training: "it [last] night and", "open [tmrw] 8am sharp"
learned(T, begin('TIME'), 0.002, 0.19) :- prev(T, U), shape(U, x), next(T, V), next(V, W),
    class(W, usually_lower_case), \+ class(U, time_word).
% 12 of 2175 in training: "[12] PM", "[quarter] past"
learned(T, begin('TIME'), 0.006, 0.67) :- next(T, U), word(U, V), memberchk(V, [in, past, pm]).
% 5 of 744 in training: "[half] past two", "[quarter] past four"
learned(T, begin('TIME'), 0.007, 0.38) :- next(T, U), next(U, V), class(V, number_word).
% 5 of 578 in training: "[ten] minutes later", "[two] hours later"
learned(T, begin('TIME'), 0.009, 0.42) :- next(T, U), next(U, V), class(V, offset).
% 147 of 4020 in training: "[4] a.m.", "[COB] Friday"
learned(T, begin('TIME'), 0.037, 0.1) :- next(T, U), class(U, time_word).
% 4 of 53 in training: ": [Monday] ,", "resume [Monday] afternoon"
learned(T, begin('TIME'), 0.075, 1.09) :- word(T, monday).
% 6 of 219 in training: "on [Monday] night", "slot [Monday] morning"
learned(T, begin('TIME'), 0.027, 1.02) :- form(T, U), memberchk(U, ['Monday', quarter]).
% 5 of 66 in training: "and [3] pm", "posted [3h] ago"
learned(T, begin('TIME'), 0.076, 0.95) :- letterless(T, '3').
% 80 of 74917 in training: "[last] night and", "[tmrw] 8am sharp"
learned(T, begin('TIME'), 0.001, 0.08) :- next(T, U), next(U, V), class(V, usually_lower_case).
% 14 of 8818 in training: "OUT [LAST] NIGHT", "it [last] night"
learned(T, begin('TIME'), 0.002, 0.35) :- suffix(T, t).
% 75 of 2238 in training: "before [10:30] am", "calm [Thursday] morning"
learned(T, begin('TIME'), 0.034, 0.17) :- class(T, U), memberchk(U, [clock, time_name]).
% 75 of 50537 in training: "it [last] night and", "open [tmrw] 8am sharp"
learned(T, begin('TIME'), 0.001, 0.09) :- prev(T, U), shape(U, x), next(T, V), next(V, W),
    class(W, usually_lower_case).
% 83 of 4080 in training: ", [Apr] 24", "SINCE [TUESDAY] NIGHT"
learned(T, begin('TIME'), 0.02, 0.11) :- class(T, time_word).
% 177 of 26954 in training: ": [Monday] ,", "thru [fri] nite"
learned(T, begin('TIME'), 0.007, 0.06) :- class(T, time_related).
% 13 of 706 in training: "it [last] night", "q&a [later] tonight"
learned(T, begin('TIME'), 0.018, 0.81) :- prefix(T, la).
% 27 of 2755 in training: "[Friday] morning", "[Thursday] morning"
learned(T, begin('TIME'), 0.01, 0.44) :- next(T, U), suffix(U, ng).
% 7 of 919 in training: "arrested [Thursday]", "capitulated [the]"
learned(T, begin('TIME'), 0.008, 0.43) :- prev(T, U), suffix(U, ted).
% 31 of 986 in training: "PT / [5:00]", "hours on [Friday]"
learned(T, begin('TIME'), 0.031, 0.11) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_related), ahead(T, W), class(W, time_related).
% 11 of 2321 in training: "after [5] PM", "and [3] pm"
learned(T, begin('TIME'), 0.005, 0.71) :- ahead(T, U), word(U, V), memberchk(V, [in, pm]).
% 3 of 375 in training: "[half] past", "[quarter] past"
learned(T, begin('TIME'), 0.008, 0.28) :- next(T, U), suffix(U, ast).
% 12 of 19 in training: "[last] night", "[this] morning"
learned(T, begin('TIME'), 0.632, 0.47) :- class(T, relative), next(T, U), class(U, day_part).
% 10 of 1707 in training: "48 [late] Tuesday", "free [3pm] Thursday"
learned(T, begin('TIME'), 0.006, 0.45) :- suffix(T, U), memberchk(U, [en, pm, te]).
% 173 of 94195 in training: "by [9]", "since [yesterday]"
learned(T, begin('TIME'), 0.002, 0.03) :- \+ (prev(T, U), class(U, modifier)).
% 8 of 89 in training: "landfall [late] Wednesday", "say [half] past"
learned(T, begin('TIME'), 0.09, 0.37) :- form(T, U), memberchk(U, [half, late, ten]).
% 30 of 38 in training: "[6:45] a.m.", "[9] p.m."
learned(T, begin('TIME'), 0.789, 0.08) :- next(T, U), suffix(U, 'm.').

%% Rules for inside('TIME')

% 97 of 26819 in training: "10:30 [am]", "a.m. [local]"
learned(T, inside('TIME'), 0.004, 0.87) :- prev(T, U), class(U, V),
    memberchk(V, [ambiguous, time_related]).
% 83 of 6801 in training: "Apr [24] 10:00", "hour [and] ten"
learned(T, inside('TIME'), 0.012, 0.96) :- ahead(T, U), class(U, time_word).
% 100 of 25140 in training: "[24] 10:00", "[minutes] ago"
learned(T, inside('TIME'), 0.004, 0.84) :- next(T, U), class(U, time_related).
% 86 of 7829 in training: "10:30 [am] EST", "ten [minutes] ago"
learned(T, inside('TIME'), 0.011, 0.7) :- ahead(T, U), class(U, time_related).
% 95 of 33255 in training: "Apr [24] 10:00", "ten [minutes] ago"
learned(T, inside('TIME'), 0.003, 0.59) :- class(T, U), memberchk(U, [preposition, singular_unit,
    time_related]).
% 16 of 121 in training: "2024 [1:00] PM", "29 [June] 1613"
learned(T, inside('TIME'), 0.132, 1.31) :- class(T, time_name), next(T, U),
    class(U, time_related), \+ class(T, modifier), \+ (prev(T, V), class(V, usually_lower_case)).
% 65 of 4020 in training: "[AM] EDT", "[Tuesday] afternoon"
learned(T, inside('TIME'), 0.016, 0.86) :- next(T, U), class(U, time_word).
% 20 of 228 in training: "Monday [,]", "of [29]"
learned(T, inside('TIME'), 0.088, 1.44) :- prev(T, U), class(U, time_related), ahead(T, V),
    class(V, month).
% 7 of 782 in training: "[past] four", "[to] nine"
learned(T, inside('TIME'), 0.009, 1.59) :- next(T, U), class(U, number_word).
% 22 of 841 in training: "Monday [,] March", "of [29] June"
learned(T, inside('TIME'), 0.026, 1.25) :- ahead(T, U), class(U, month).
% 55 of 4181 in training: "AM [EDT] ,", "quarter [past] four"
learned(T, inside('TIME'), 0.013, 0.75) :- class(T, U), memberchk(U, [ambiguous, time_word, year]).
% 5 of 52 in training: "end [of] November", "night [of] 14"
learned(T, inside('TIME'), 0.096, 1.61) :- ahead(T, U), word(U, november).
% 18 of 6309 in training: "Monday [,] March", "of [20] June"
learned(T, inside('TIME'), 0.003, 1.23) :- shape(T, U), memberchk(U, [',', dd]).
% 60 of 33396 in training: "7 [,]", "Tue [April]"
learned(T, inside('TIME'), 0.002, 0.37) :- \+ (prev(T, U), class(U, usually_lower_case)).
% 10 of 2405 in training: "April [9] ,", "June [7] ,"
learned(T, inside('TIME'), 0.004, 1.7) :- ahead(T, U), word(U, ','),
    \+ class(T, usually_lower_case).
% 28 of 24689 in training: ", [2024]", "Tue [April]"
learned(T, inside('TIME'), 0.001, 0.55) :- \+ class(T, modifier), \+ class(T, usually_lower_case),
    \+ (prev(T, U), class(U, modifier)).
% 17 of 1024 in training: "[11] , 2024", "[of] 20 June"
learned(T, inside('TIME'), 0.017, 1.48) :- next(T, U), next(U, V), class(V, W),
    memberchk(W, [month, year]).
% 38 of 10946 in training: "4 [in] the", "in [the] afternoon"
learned(T, inside('TIME'), 0.003, 0.68) :- behind(T, U), class(U, V),
    memberchk(V, [ambiguous, preposition]).
% 67 of 18505 in training: "[AM] EDT", "[to] six"
learned(T, inside('TIME'), 0.004, 0.39) :- next(T, U), class(U, time_related),
    \+ class(T, modifier).
% 15 of 352 in training: "29 [June] 1613", "7 [,] 2024"
learned(T, inside('TIME'), 0.043, 0.67) :- next(T, U), flag(U, all_digits),
    \+ class(T, usually_lower_case), \+ (prev(T, V), class(V, usually_lower_case)).
% 21 of 297 in training: "2024 [9:42]", "p.m. [ET]"
learned(T, inside('TIME'), 0.071, 1.11) :- class(T, time_word), prev(T, U), class(U, time_word).
% 51 of 25218 in training: "7 , [2024]", "hour and [ten]"
learned(T, inside('TIME'), 0.002, 0.35) :- prev(T, U), prev(U, V), class(V, time_related).
% 10 of 5666 in training: ", Apr [24]", "by 3 [in]"
learned(T, inside('TIME'), 0.002, 0.76) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [',', by]).
% 8 of 473 in training: "[14] Nov 2023", "[9] , 2024"
learned(T, inside('TIME'), 0.017, 0.95) :- next(T, U), next(U, V), shape(V, dddd).
% 17 of 1365 in training: "10 [at] night .", "first [thing] tomorrow ."
learned(T, inside('TIME'), 0.012, 1.07) :- prev(T, U), class(U, modifier), next(T, V), next(V, W),
    shape(W, '.').
% 10 of 4333 in training: "April [9]", "June [7]"
learned(T, inside('TIME'), 0.002, 1.24) :- ahead(T, U), word(U, ','),
    \+ (prev(T, V), class(V, modifier)).
% 12 of 1035 in training: "a [quarter] to", "mid [-] afternoon"
learned(T, inside('TIME'), 0.012, 0.94) :- behind(T, U), word(U, at).
% 16 of 88 in training: "night [of]", "the [night]"
learned(T, inside('TIME'), 0.182, 0.87) :- class(T, time_related), prev(T, U),
    class(U, time_related), ahead(T, V), class(V, month).
% 46 of 19073 in training: "[last] night", "[past] two"
learned(T, inside('TIME'), 0.002, 0.52) :- next(T, U), class(U, time_related),
    class(U, usually_lower_case), shape(U, x).
% 32 of 20377 in training: "[March] 11", "[minutes] later"
learned(T, inside('TIME'), 0.002, 0.47) :- next(T, U), class(U, V),
    memberchk(V, [modifier, numeral]).
% 14 of 1900 in training: "[11] ,", "[20] June"
learned(T, inside('TIME'), 0.007, 0.62) :- flag(T, all_digits),
    \+ (next(T, U), class(U, modifier)).
% 9 of 2553 in training: "3 [in]", "ten [to]"
learned(T, inside('TIME'), 0.004, 1.17) :- prev(T, U), class(U, numeral),
    \+ class(T, time_related).
% 18 of 5084 in training: "[in] the", "[to] six"
learned(T, inside('TIME'), 0.004, 0.94) :- class(T, usually_lower_case), next(T, U),
    class(U, usually_lower_case), behind(T, V), class(V, preposition).
% 46 of 1616 in training: ", [2024]", "EDT [,]"
learned(T, inside('TIME'), 0.028, 0.25) :- ahead(T, U), class(U, time_word),
    \+ (prev(T, V), class(V, usually_lower_case)).
% 14 of 1010 in training: "[11] ,", "[20] June"
learned(T, inside('TIME'), 0.014, 0.71) :- flag(T, all_digits),
    \+ (next(T, U), class(U, modifier)), \+ (next(T, V), class(V, usually_lower_case)).
% 7 of 689 in training: "[past] four", "[to] five"
learned(T, inside('TIME'), 0.01, 1.17) :- behind(T, U), class(U, ambiguous),
    \+ (next(T, V), class(V, time_word)).
% 10 of 5747 in training: "April [9] ,", "June [7] ,"
learned(T, inside('TIME'), 0.002, 1.0) :- ahead(T, U), word(U, ',').
% 46 of 19151 in training: "[last] night", "[past] two"
learned(T, inside('TIME'), 0.002, 0.57) :- next(T, U), class(U, time_related), shape(U, x).
% 7 of 226 in training: "early [hours] of", "ten [minutes] later"
learned(T, inside('TIME'), 0.031, 1.33) :- class(T, short_unit).
% 10 of 46 in training: "3 [in] the", "in [the] morning"
learned(T, inside('TIME'), 0.217, 2.19) :- ahead(T, U), class(U, day_part), behind(T, V),
    class(V, preposition).
% 22 of 6307 in training: "[a.m.] ten", "[in] the"
learned(T, inside('TIME'), 0.003, 0.69) :- next(T, U), class(U, usually_lower_case), behind(T, V),
    class(V, preposition).
% 9 of 650 in training: ", [June] 7", "29 [June] 1613"
learned(T, inside('TIME'), 0.014, 0.97) :- class(T, month).
% 18 of 213 in training: "3 [in] the", "late [Tuesday] afternoon"
learned(T, inside('TIME'), 0.085, 0.66) :- ahead(T, U), class(U, day_part).
% 10 of 933 in training: "9 [,] 2024", "Apr [24] 10:00"
learned(T, inside('TIME'), 0.011, 0.58) :- behind(T, U), class(U, month).
% 42 of 3987 in training: "10:30 [am]", "EDT [,]"
learned(T, inside('TIME'), 0.011, 0.38) :- prev(T, U), class(U, time_word).
% 8 of 3641 in training: "ten [minutes]", "ten [to]"
learned(T, inside('TIME'), 0.002, 0.96) :- prev(T, U), suffix(U, V),
    memberchk(V, [en, nd]).
% 18 of 3678 in training: "[ET] Friday .", "[thing] tomorrow ."
learned(T, inside('TIME'), 0.005, 0.8) :- next(T, U), next(U, V), shape(V, '.'),
    \+ class(T, modifier).
% 9 of 1103 in training: "2023 [16:05:31]", "Apr [24]"
learned(T, inside('TIME'), 0.008, 0.54) :- prev(T, U), class(U, V),
    memberchk(V, [month, year]).
% 9 of 259 in training: "late [Tuesday] afternoon", "late [last] night"
learned(T, inside('TIME'), 0.035, 1.36) :- prev(T, U), class(U, part), next(T, V),
    class(V, usually_lower_case).
% 6 of 593 in training: "Apr [24] 10:00", "of [29] June"
learned(T, inside('TIME'), 0.01, 1.09) :- prefix(T, '2').
% 8 of 6126 in training: ", [2024] 1:00", "14 [Nov] 2023"
learned(T, inside('TIME'), 0.001, 0.73) :- behind(T, U), word(U, ',').
% 12 of 4996 in training: "in [the] afternoon", "ten [to] six"
learned(T, inside('TIME'), 0.002, 0.84) :- class(T, usually_lower_case), ahead(T, U),
    class(U, usually_lower_case), behind(T, V), class(V, preposition).
% 11 of 715 in training: "March [11] ,", "of [20] June"
learned(T, inside('TIME'), 0.015, 0.51) :- flag(T, all_digits), prev(T, U),
    class(U, time_related), \+ (next(T, V), class(V, modifier)).
% 53 of 5814 in training: "AM [EDT] ,", "March [11] ,"
learned(T, inside('TIME'), 0.009, 0.19) :- behind(T, U), class(U, time_related).
% 16 of 10333 in training: "3 [in] the", "Apr [24] 10:00"
learned(T, inside('TIME'), 0.002, 0.86) :- suffix(T, U), memberchk(U, ['1', '4', n]).
% 10 of 429 in training: "late [last]", "mid [-]"
learned(T, inside('TIME'), 0.023, 0.86) :- prev(T, U), class(U, part).
% 35 of 6352 in training: "[business] today .", "[last] night ."
learned(T, inside('TIME'), 0.006, 0.33) :- next(T, U), next(U, V), shape(V, W),
    memberchk(W, ['.', dd]).
% 35 of 27685 in training: ", [2024]", ", [Tue]"
learned(T, inside('TIME'), 0.001, 0.15) :- \+ class(T, usually_lower_case),
    \+ (prev(T, U), class(U, modifier)).
% 10 of 60 in training: "around [11] this", "in [the] morning"
learned(T, inside('TIME'), 0.167, 0.5) :- ahead(T, U), word(U, morning).
% 63 of 80578 in training: "11 [this] morning", "late [last] night"
learned(T, inside('TIME'), 0.001, 0.21) :- behind(T, U), class(U, usually_lower_case).
% 36 of 44068 in training: "left an [hour] and", "you first [thing] tomorrow"
learned(T, inside('TIME'), 0.001, 0.26) :- class(T, usually_lower_case), prev(T, U), prev(U, V),
    class(V, usually_lower_case), next(T, W), class(W, usually_lower_case).
% 60 of 37169 in training: "[1:00] PM", "[April] 9"
learned(T, inside('TIME'), 0.002, 0.1) :- \+ (next(T, U), class(U, usually_lower_case)).
% 5 of 733 in training: "quarter [past]", "quarter [to]"
learned(T, inside('TIME'), 0.007, 0.71) :- prev(T, U), suffix(U, ter).
% 22 of 7377 in training: "EDT [,] Tue", "a.m. [ten] days"
learned(T, inside('TIME'), 0.003, 0.52) :- form(T, U), memberchk(U, [',', '9', hour, in, 'p.m.',
    ten]).
% 29 of 5235 in training: "[business] today .", "[minutes] ago ."
learned(T, inside('TIME'), 0.006, 0.27) :- next(T, U), next(U, V), word(V, '.').
% 3 of 163 in training: "around [11]", "around [7:15]"
learned(T, inside('TIME'), 0.018, 0.98) :- prev(T, U), suffix(U, und).
% 76 of 88416 in training: "an hour [and]", "for 2:00 [PM]"
learned(T, inside('TIME'), 0.001, 0.13) :- prev(T, U), prev(U, V), shape(V, W),
    memberchk(W, ['Xx', x]).
% 17 of 1085 in training: "an [hour] ago .", "p.m. [ET] Friday ."
learned(T, inside('TIME'), 0.016, 0.58) :- prev(T, U), class(U, time_related), next(T, V),
    next(V, W), shape(W, '.'), \+ class(T, modifier).
% 10 of 53 in training: "morning [of] 18", "the [night] of"
learned(T, inside('TIME'), 0.189, 1.65) :- ahead(T, U), word(U, june).
% 5 of 1282 in training: "a.m. [ten] days", "and [ten] minutes"
learned(T, inside('TIME'), 0.004, 0.47) :- ahead(T, U), class(U, plural_unit).
% 15 of 2464 in training: "March [11] ,", "of [29] June"
learned(T, inside('TIME'), 0.006, 0.25) :- flag(T, all_digits).
% 6 of 86 in training: "14 [,]", "14 [Nov]"
learned(T, inside('TIME'), 0.07, 0.87) :- prev(T, U), word(U, V), memberchk(V, ['14', around]).
% 6 of 5162 in training: "[7] ,", "[9] ,"
learned(T, inside('TIME'), 0.001, 0.61) :- next(T, U), shape(U, ',').
% 4 of 552 in training: "an [hour] and", "two [hours] later"
learned(T, inside('TIME'), 0.007, 0.9) :- prefix(T, ho).
% 12 of 4132 in training: "[,] March 11", "[hour] and ten"
learned(T, inside('TIME'), 0.003, 0.56) :- next(T, U), next(U, V), class(V, numeral).
% 21 of 7582 in training: "a.m. [ten] days", "and [ten] minutes"
learned(T, inside('TIME'), 0.003, 0.41) :- word(T, U), memberchk(U, [',', '14', in, 'p.m.', ten]).
% 15 of 1025 in training: "[,] 2024", "[June] 1613"
learned(T, inside('TIME'), 0.015, 0.16) :- next(T, U), flag(U, all_digits),
    \+ class(T, usually_lower_case).
% 16 of 6321 in training: "6 [a.m.] ten", "in [the] afternoon"
learned(T, inside('TIME'), 0.003, 0.32) :- ahead(T, U), class(U, usually_lower_case),
    behind(T, V), class(V, preposition).
% 7 of 5149 in training: ", 2024 [1:00]", ", 2024 [9:42]"
learned(T, inside('TIME'), 0.001, 0.39) :- prev(T, U), prev(U, V), shape(V, ',').
% 3 of 18 in training: "ten [minutes]", "ten [to]"
learned(T, inside('TIME'), 0.167, 1.18) :- prev(T, U), word(U, ten).
% 19 of 2453 in training: "[June] 1613", "[March] 11"
learned(T, inside('TIME'), 0.008, 0.16) :- next(T, U), flag(U, all_digits).
% 10 of 56 in training: "[11] this", "[the] morning"
learned(T, inside('TIME'), 0.179, 0.39) :- next(T, U), shape(U, x), ahead(T, V), word(V, morning).
% 14 of 5275 in training: "[7] ,", "[EDT] ,"
learned(T, inside('TIME'), 0.003, 0.35) :- next(T, U), word(U, V), memberchk(V, [',', afternoon,
    ago]).
% 24 of 18130 in training: "in [the] afternoon", "quarter [past] four"
learned(T, inside('TIME'), 0.001, 0.39) :- prefix(T, U), memberchk(U, [p, t]).
% 54 of 94195 in training: "10:42 [AM]", "Apr [24]"
learned(T, inside('TIME'), 0.001, 0.06) :- \+ (prev(T, U), class(U, modifier)).
% 52 of 5202 in training: "[2024] 1:00", "[Tue] April"
learned(T, inside('TIME'), 0.01, 0.05) :- next(T, U), class(U, time_related),
    \+ class(T, usually_lower_case).
% 19 of 3224 in training: "[June] 1613", "[March] 11"
learned(T, inside('TIME'), 0.006, 0.12) :- next(T, U), flag(U, all_digits_or_dots).
% 59 of 33217 in training: "7 [,] 2024", "EDT [,] Tue"
learned(T, inside('TIME'), 0.002, 0.04) :- \+ class(T, usually_lower_case).
% 41 of 63196 in training: "[last] night", "[of] business"
learned(T, inside('TIME'), 0.001, 0.11) :- class(T, usually_lower_case), next(T, U),
    class(U, usually_lower_case).
% 78 of 79928 in training: "for 2:00 [PM]", "hour and [ten]"
learned(T, inside('TIME'), 0.001, 0.06) :- prev(T, U), prev(U, V), class(V, W),
    memberchk(W, [day_number, usually_lower_case]).
% 19 of 3693 in training: "Apr [24] 10:00", "of [18] June"
learned(T, inside('TIME'), 0.005, 0.07) :- flag(T, has_digit).
% 10 of 1169 in training: "[,] June 7", "[night] of 20"
learned(T, inside('TIME'), 0.009, 0.2) :- next(T, U), next(U, V), class(V, day_number).
% 8 of 500 in training: "[,] 2024", "[Nov] 2023"
learned(T, inside('TIME'), 0.016, 0.09) :- next(T, U), shape(U, dddd).
% 3 of 42 in training: "[,] 14", "[of] 14"
learned(T, inside('TIME'), 0.071, 0.48) :- next(T, U), word(U, '14').
% 10 of 1951 in training: "a [quarter] to", "early [hours] of"
learned(T, inside('TIME'), 0.005, 0.11) :- class(T, U), memberchk(U, [part, time_unit]).
% 9 of 625 in training: "[p.m.] EST", "[past] two"
learned(T, inside('TIME'), 0.014, 0.35) :- prefix(T, p), next(T, U), class(U, time_related).
% 9 of 12438 in training: "June 7 [,]", "Updated 10:42 [AM]"
learned(T, inside('TIME'), 0.001, 0.07) :- prev(T, U), prev(U, V), shape(V, 'Xx'),
    \+ class(T, modifier).
% 2 of 28 in training: "an [hour] ago", "an [hour] and"
learned(T, inside('TIME'), 0.071, 0.25) :- word(T, hour).
% 5 of 586 in training: "[min] ago", "[minutes] later"
learned(T, inside('TIME'), 0.009, 0.1) :- next(T, U), class(U, offset).

%% Rules for last('TIME')

% 7 of 61 in training: "at about [4.30pm]", "down Saturday [02:00]"
learned(T, last('TIME'), 0.115, 2.95) :- class(T, clock), prev(T, U), prev(U, V), shape(V, x).
% 165 of 20646 in training: "2 [a.m]", "yesterday [afternoon] ."
learned(T, last('TIME'), 0.008, 0.52) :- prev(T, U), class(U, time_related),
    \+ (next(T, V), class(V, time_related)).
% 20 of 1365 in training: "first thing [tomorrow] .", "ten minutes [ago] ."
learned(T, last('TIME'), 0.015, 0.88) :- prev(T, U), prev(U, V), class(V, modifier), next(T, W),
    shape(W, '.').
% 55 of 2412 in training: "COB [Friday]", "later [tonight]"
learned(T, last('TIME'), 0.023, 0.76) :- prev(T, U), class(U, V), memberchk(V, [ambiguous,
    day_part, part, relative, relative_day, short_unit]).
% 7 of 156 in training: "hours [later] without", "minutes [later] ."
learned(T, last('TIME'), 0.045, 1.69) :- behind(T, U), class(U, short_unit).
% 10 of 58 in training: "[2025]", "[4:30p]"
learned(T, last('TIME'), 0.172, 1.72) :- flag(T, has_digit), ends_sentence(T).
% 43 of 290 in training: "Friday [night] .", "yesterday [afternoon] ."
learned(T, last('TIME'), 0.148, 1.14) :- class(T, time_related), prev(T, U), class(U, time_word),
    next(T, V), shape(V, '.').
% 109 of 5814 in training: "19:45 [BST]", "TUESDAY [NIGHT] ."
learned(T, last('TIME'), 0.019, 0.47) :- behind(T, U), class(U, V),
    memberchk(V, [time_related, time_word]).
% 6 of 3988 in training: "[night] that the", "[two] in the"
learned(T, last('TIME'), 0.002, 1.75) :- class(T, usually_lower_case), next(T, U), next(U, V),
    word(V, the).
% 32 of 39 in training: "- [morning] .", "tomorrow [morning] ."
learned(T, last('TIME'), 0.821, 1.68) :- class(T, day_part), prev(T, U), class(U, time_related),
    next(T, V), shape(V, '.').
% 13 of 2311 in training: "7.45pm [tonight]", "9pm [est]"
learned(T, last('TIME'), 0.006, 0.96) :- prev(T, U), suffix(U, V), memberchk(V, [at, ly, pm, ri]).
% 73 of 5351 in training: "[NIGHT] .", "[tomorrow] ."
learned(T, last('TIME'), 0.014, 0.57) :- next(T, U), word(U, V), memberchk(V, ['.', when]).
% 161 of 5333 in training: "TUESDAY [NIGHT] .", "yesterday [afternoon] ."
learned(T, last('TIME'), 0.03, 0.37) :- class(T, time_related), prev(T, U),
    class(U, time_related), \+ (next(T, V), class(V, time_related)).
% 62 of 610 in training: "7.45pm [tonight] .", "Wednesday [night] ."
learned(T, last('TIME'), 0.102, 0.77) :- class(T, time_word), prev(T, U), class(U, time_related),
    next(T, V), shape(V, '.').
% 6 of 158 in training: "3h [ago]", "hour [ago] ."
learned(T, last('TIME'), 0.038, 1.13) :- word(T, U), memberchk(U, [ago, wednesday]).
% 13 of 2033 in training: "6 AM [TUESDAY]", "Apr 24 [10:00]"
learned(T, last('TIME'), 0.006, 0.83) :- prev(T, U), prev(U, V), class(V, time_related),
    ends_sentence(T).
% 43 of 367 in training: "Friday [night] .", "yesterday [afternoon] ."
learned(T, last('TIME'), 0.117, 0.79) :- prev(T, U), class(U, time_word), next(T, V),
    shape(V, '.').
% 64 of 939 in training: "[night] .", "[tonight] ."
learned(T, last('TIME'), 0.068, 0.77) :- class(T, time_word), next(T, U), shape(U, '.').
% 12 of 1783 in training: "fri [nite]", "to [nine]"
learned(T, last('TIME'), 0.007, 1.26) :- prefix(T, n), prev(T, U), shape(U, x).
% 21 of 491 in training: "Fri [4:30p]", "LAST [NIGHT]"
learned(T, last('TIME'), 0.043, 1.01) :- prev(T, U), word(U, V), memberchk(V, [fri, last, this]).
% 7 of 625 in training: "3h [ago]", "minutes [later] ."
learned(T, last('TIME'), 0.011, 0.69) :- class(T, offset).
% 6 of 170 in training: "after seven [thirty]", "ten to [six]"
learned(T, last('TIME'), 0.035, 0.99) :- class(T, number_word), prev(T, U),
    class(U, usually_lower_case), prev(U, V), class(V, time_related).
% 9 of 4979 in training: "[days] before the", "[midnight] when the"
learned(T, last('TIME'), 0.002, 1.05) :- next(T, U), next(U, V), word(V, the).
% 3 of 18 in training: "ten minutes [later]", "ten to [six]"
learned(T, last('TIME'), 0.167, 1.3) :- prev(T, U), prev(U, V), word(V, ten).
% 12 of 521 in training: "late [Wednesday]", "midnight [Friday]"
learned(T, last('TIME'), 0.023, 1.29) :- class(T, time_name), suffix(T, day), prev(T, U),
    class(U, usually_lower_case).
% 23 of 137 in training: "TUESDAY [NIGHT] .", "That [night] nobody"
learned(T, last('TIME'), 0.168, 0.8) :- prefix(T, ni).
% 21 of 744 in training: "past [four]", "this [morning]"
learned(T, last('TIME'), 0.028, 0.79) :- class(T, usually_lower_case), prev(T, U),
    class(U, relative).
% 17 of 935 in training: "24 [10:00]", "seven [thirty] ."
learned(T, last('TIME'), 0.018, 0.51) :- class(T, U), memberchk(U, [clock, number_word]).
% 82 of 28015 in training: "[EST] .", "[cet] be"
learned(T, last('TIME'), 0.003, 0.33) :- \+ class(T, usually_lower_case),
    \+ (next(T, U), class(U, time_related)).
% 53 of 232 in training: "10 [a.m.] to", "2023-10-02 [07:14:55]"
learned(T, last('TIME'), 0.228, 0.92) :- class(T, time_word), prev(T, U), flag(U, has_digit),
    \+ (next(T, V), class(V, time_related)).
% 3 of 83 in training: "- [0800]", "24 [10:00]"
learned(T, last('TIME'), 0.036, 1.15) :- suffix(T, '00'),
    \+ (prev(T, U), class(U, usually_lower_case)).
% 12 of 532 in training: "late [Wednesday]", "midnight [Friday]"
learned(T, last('TIME'), 0.023, 1.18) :- suffix(T, day), prev(T, U), class(U, usually_lower_case).
% 40 of 77 in training: "3 [pm] ?", "6:45 [a.m.] with"
learned(T, last('TIME'), 0.519, 0.6) :- class(T, meridiem).
% 39 of 3021 in training: "19:45 [BST]", "early [Monday]"
learned(T, last('TIME'), 0.013, 0.51) :- flag(T, initial_cap), prev(T, U), class(U, time_related).
% 35 of 5818 in training: "[a.m.] and", "[aft] ?"
learned(T, last('TIME'), 0.006, 0.6) :- prefix(T, a), \+ class(T, modifier),
    \+ (next(T, U), class(U, time_related)).
% 31 of 1892 in training: "late [Wednesday] or early", "ten [days] before the"
learned(T, last('TIME'), 0.016, 0.44) :- class(T, time_related), prev(T, U),
    class(U, time_related), next(T, V), next(V, W), class(W, time_related).
% 69 of 950 in training: "7.45pm [tonight] .", "hours [later] ."
learned(T, last('TIME'), 0.073, 0.65) :- class(T, time_related), prev(T, U),
    class(U, time_related), next(T, V), shape(V, '.').
% 41 of 446 in training: "21:00 [cet] be", "3pm [Thursday] to"
learned(T, last('TIME'), 0.092, 0.83) :- behind(T, U), class(U, V),
    memberchk(V, [clock, day_part, relative_day]).
% 79 of 25643 in training: "[Friday] .", "[a.m]"
learned(T, last('TIME'), 0.003, 0.28) :- \+ class(T, modifier), \+ class(T, usually_lower_case),
    \+ (next(T, U), class(U, time_related)).
% 27 of 2497 in training: "- [0800]", "fri [nite] we"
learned(T, last('TIME'), 0.011, 0.63) :- prefix(T, U), memberchk(U, ['0', n]).
% 9 of 402 in training: "LAST [NIGHT]", "past [two]"
learned(T, last('TIME'), 0.022, 0.64) :- prev(T, U), suffix(U, ast).
% 30 of 175 in training: "[evening] .", "[morning] ."
learned(T, last('TIME'), 0.171, 1.09) :- suffix(T, ning), \+ (next(T, U), class(U, modifier)).
% 71 of 5236 in training: "[NIGHT] .", "[tomorrow] ."
learned(T, last('TIME'), 0.014, 0.29) :- next(T, U), shape(U, '.').
% 4 of 466 in training: "[AoE] on 1", "[a.m.] to 5"
learned(T, last('TIME'), 0.009, 0.73) :- next(T, U), next(U, V), shape(V, d).
% 26 of 2186 in training: "hours of [Tuesday]", "off 19:45 [BST]"
learned(T, last('TIME'), 0.012, 0.43) :- flag(T, initial_cap), prev(T, U), class(U, time_related),
    prev(U, V), class(V, usually_lower_case).
% 4 of 101 in training: "min [ago]", "minutes [ago] ."
learned(T, last('TIME'), 0.04, 0.51) :- form(T, ago).
% 6 of 594 in training: "Sun [11:55pm] ,", "to [nine] and"
learned(T, last('TIME'), 0.01, 0.83) :- suffix(T, U), memberchk(U, [ne, pm]).
% 3 of 96 in training: "[PM] - 1:30", "[PT] / 5:00"
learned(T, last('TIME'), 0.031, 0.53) :- next(T, U), next(U, V), class(V, clock).
% 20 of 575 in training: "[a.m.] and the", "[morning] ( 4"
learned(T, last('TIME'), 0.035, 0.39) :- class(T, time_word), next(T, U), next(U, V),
    class(V, modifier).
% 6 of 694 in training: "[12:00:03] worker 7", "[AoE] on 1"
learned(T, last('TIME'), 0.009, 0.69) :- next(T, U), next(U, V), class(V, day_number),
    \+ class(U, time_related).
% 10 of 242 in training: "afternoon [yesterday] ,", "of [Tuesday] ."
learned(T, last('TIME'), 0.041, 1.0) :- suffix(T, day), prev(T, U), shape(U, x),
    \+ (next(T, V), class(V, usually_lower_case)).
% 34 of 1285 in training: "16:00 [CET]", "fri [10am]"
learned(T, last('TIME'), 0.026, 0.29) :- prev(T, U), class(U, time_name),
    \+ class(T, usually_lower_case).
% 32 of 5714 in training: "4 [a.m.] and the", "Friday [morning] , the"
learned(T, last('TIME'), 0.006, 0.3) :- prev(T, U), class(U, time_related), next(T, V),
    next(V, W), class(W, time_related).
% 10 of 784 in training: "[five] ?", "[pm] ?"
learned(T, last('TIME'), 0.013, 0.54) :- next(T, U), word(U, V), memberchk(V, [?, on]).
% 18 of 19 in training: "LAST [NIGHT]", "this [morning]"
learned(T, last('TIME'), 0.947, 1.07) :- class(T, day_part), prev(T, U), class(U, relative).
% 35 of 7646 in training: "4 [a.m.] and", "this [aft] ?"
learned(T, last('TIME'), 0.005, 0.31) :- prefix(T, a), \+ class(T, modifier).
% 77 of 6638 in training: "7.45pm [tonight] .", "hours [later] ."
learned(T, last('TIME'), 0.012, 0.19) :- ahead(T, U), word(U, V), memberchk(V, ['.', on]).
% 16 of 316 in training: "[Friday] .", "[Thursday] ."
learned(T, last('TIME'), 0.051, 0.4) :- suffix(T, day),
    \+ (next(T, U), class(U, usually_lower_case)).
% 39 of 17698 in training: "19:45 [BST]", "early [Monday] ."
learned(T, last('TIME'), 0.002, 0.2) :- flag(T, initial_cap).
% 25 of 727 in training: "[morning] .", "[morning] or"
learned(T, last('TIME'), 0.034, 0.63) :- prefix(T, mo), \+ (next(T, U), class(U, modifier)).
% 27 of 1471 in training: "at 4 [a.m.] and the", "in the [morning] ( 4"
learned(T, last('TIME'), 0.018, 0.24) :- class(T, time_related), prev(T, U),
    class(U, time_related), prev(U, V), class(V, usually_lower_case), next(T, W), next(W, X),
    class(X, time_related).
% 38 of 411 in training: "AM [TUESDAY]", "Friday [morning] ."
learned(T, last('TIME'), 0.092, 0.36) :- suffix(T, U), memberchk(U, [ning, sday]).
% 4 of 46 in training: "[five] ?", "[pm] ?"
learned(T, last('TIME'), 0.087, 0.5) :- next(T, U), shape(U, ?).
% 20 of 1496 in training: "2:47 [am]", "9:42 [AM]"
learned(T, last('TIME'), 0.013, 0.53) :- suffix(T, m).
% 30 of 5680 in training: "[4:30p]", "[TUESDAY]"
learned(T, last('TIME'), 0.005, 0.23) :- ends_sentence(T).
% 4 of 54 in training: "3 [pm] ?", "to [five] ?"
learned(T, last('TIME'), 0.074, 0.39) :- ahead(T, U), word(U, ?).
% 9 of 14 in training: "2023-10-02 [07:14:55]", "2024-05-06 [12:00:03]"
learned(T, last('TIME'), 0.643, 0.42) :- class(T, clock), prev(T, U), class(U, time_name).
% 2 of 57 in training: "late [Wednesday] or", "p.m. [Wednesday] ,"
learned(T, last('TIME'), 0.035, 0.83) :- form(T, 'Wednesday').
% 23 of 380 in training: "7.45pm [tonight] .", "TUESDAY [NIGHT] ."
learned(T, last('TIME'), 0.061, 0.29) :- suffix(T, ht).
% 121 of 5173 in training: "3pm [Thursday]", "hours [later]"
learned(T, last('TIME'), 0.023, 0.09) :- prev(T, U), class(U, V), memberchk(V, [day_number,
    time_word]).
% 55 of 2742 in training: "23:59 [AoE] on", "7:30 [p.m.] Attendance"
learned(T, last('TIME'), 0.02, 0.15) :- prev(T, U), flag(U, has_digit),
    \+ (next(T, V), class(V, time_related)).
% 18 of 611 in training: "late [Wednesday] or", "midnight [Friday] ."
learned(T, last('TIME'), 0.029, 0.19) :- suffix(T, day).
% 173 of 91103 in training: "[afternoon] .", "[nite] we"
learned(T, last('TIME'), 0.002, 0.05) :- \+ (next(T, U), class(U, time_related)).
% 23 of 2098 in training: "4 [a.m.] and", "8 [AM] and"
learned(T, last('TIME'), 0.011, 0.7) :- prefix(T, a),
    \+ (prev(T, U), class(U, usually_lower_case)), \+ (next(T, V), class(V, time_related)).
% 23 of 1368 in training: "5 [PM] today", "Mon [AM] ."
learned(T, last('TIME'), 0.017, 0.27) :- shape(T, U), memberchk(U, ['XX', d]).
% 35 of 6507 in training: "[a.m.] and", "[aft] ?"
learned(T, last('TIME'), 0.005, 0.18) :- prefix(T, a), \+ (next(T, U), class(U, time_related)).
% 16 of 56 in training: "[GMT] .", "[NIGHT] ."
learned(T, last('TIME'), 0.286, 0.3) :- class(T, time_related), suffix(T, t), next(T, U),
    shape(U, '.').
% 16 of 386 in training: "[GMT] .", "[NIGHT] ."
learned(T, last('TIME'), 0.041, 0.3) :- suffix(T, t), next(T, U), shape(U, '.').
% 92 of 14777 in training: "[Friday] .", "[afternoon] ."
learned(T, last('TIME'), 0.006, 0.07) :- next(T, U), flag(U, punctuation).
% 17 of 48 in training: "last [night] after", "last [night] and"
learned(T, last('TIME'), 0.354, 0.2) :- form(T, night).
% 3 of 2529 in training: "Tues [2pm]", "minutes [later]"
learned(T, last('TIME'), 0.001, 0.28) :- prev(T, U), suffix(U, es).
% 12 of 299 in training: "tomorrow [afternoon] .", "yesterday [afternoon] ."
learned(T, last('TIME'), 0.04, 0.44) :- prefix(T, af).
% 34 of 8818 in training: "LAST [NIGHT]", "PM [ET] ."
learned(T, last('TIME'), 0.004, 0.12) :- suffix(T, t).
% 3 of 38 in training: "noon [Saturday]", "noon [Thursday]"
learned(T, last('TIME'), 0.079, 0.34) :- prev(T, U), suffix(U, oon).
% 23 of 32 in training: "[morning] ,", "[morning] running"
learned(T, last('TIME'), 0.719, 0.19) :- form(T, morning), \+ (next(T, U), class(U, modifier)).
% 11 of 58 in training: "p.m. ET [Friday] .", "than COB [Friday] ."
learned(T, last('TIME'), 0.19, 0.11) :- suffix(T, day), prev(T, U), prev(U, V),
    class(V, time_related), \+ (next(T, W), class(W, usually_lower_case)).
% 9 of 3296 in training: "[12:00:03] worker 7", "[morning] ( 4"
learned(T, last('TIME'), 0.003, 0.16) :- next(T, U), next(U, V), class(V, numeral),
    \+ class(T, modifier).
% 35 of 8621 in training: "4 [a.m.] and", "this [aft] ?"
learned(T, last('TIME'), 0.004, 0.04) :- prefix(T, a).

%% Rules for single('TIME')

% 9 of 67 in training: "at [7]", "between [1]"
learned(T, single('TIME'), 0.134, 1.23) :- shape(T, d), prev(T, U), class(U, preposition).
% 58 of 70 in training: "[8PM] STAY", "[9ish] ?"
learned(T, single('TIME'), 0.829, 0.9) :- class(T, clock),
    \+ (next(T, U), class(U, time_related)).
% 42 of 600 in training: "at [4:30]", "at [8:20am]"
learned(T, single('TIME'), 0.07, 0.62) :- prev(T, U), word(U, at).
% 63 of 107 in training: "AT [8PM] STAY", "about [1:15] ?"
learned(T, single('TIME'), 0.589, 0.58) :- class(T, clock).
% 6 of 1095 in training: "SUN [11] -", "at [midnight] for"
learned(T, single('TIME'), 0.005, 1.07) :- ahead(T, U), word(U, V),
    memberchk(V, [for, 🛒]).
% 42 of 1035 in training: "at [4:30]", "at [8:20am] ."
learned(T, single('TIME'), 0.041, 0.41) :- behind(T, U), word(U, at).
% 14 of 480 in training: "between [1] and", "to [5] is"
learned(T, single('TIME'), 0.029, 0.45) :- shape(T, d).
% 21 of 41 in training: "by [eod]", "til [noon]"
learned(T, single('TIME'), 0.512, 0.71) :- class(T, day_part),
    \+ (prev(T, U), class(U, time_related)).
% 19 of 1202 in training: "blocked [2] -", "to [5] is"
learned(T, single('TIME'), 0.016, 0.28) :- class(T, day_number).
% 65 of 5302 in training: "around at [1400]", "home by [11ish]"
learned(T, single('TIME'), 0.012, 0.33) :- prev(T, U), class(U, preposition), prev(U, V),
    class(V, usually_lower_case).
% 19 of 34 in training: "[09:00] Registration", "at [04:45] on"
learned(T, single('TIME'), 0.559, 0.55) :- shape(T, 'dd:dd').
% 90 of 3693 in training: "about [1:15] ?", "since [11:30pm] any"
learned(T, single('TIME'), 0.024, 0.16) :- flag(T, has_digit).
% 22 of 85 in training: "by [eod] if", "til [noon]"
learned(T, single('TIME'), 0.259, 0.52) :- class(T, day_part),
    \+ (prev(T, U), class(U, time_word)), \+ (next(T, V), class(V, time_word)).
% 20 of 36 in training: "at [midnight]", "b4 [midnight]"
learned(T, single('TIME'), 0.556, 0.45) :- class(T, day_part), shape(T, x),
    \+ (prev(T, U), class(U, time_related)).
% 34 of 147 in training: "at [6:15] tomorrow", "or [7:30]"
learned(T, single('TIME'), 0.231, 0.34) :- symbols(T, :).
% 23 of 791 in training: "blocked [2] - 4pm", "from [7am] on Wednesday"
learned(T, single('TIME'), 0.029, 0.19) :- flag(T, has_digit), next(T, U), next(U, V),
    class(V, time_related), \+ (prev(T, W), class(W, time_word)).
% 24 of 893 in training: "[4pm] on Thu", "[9] to 5"
learned(T, single('TIME'), 0.027, 0.16) :- flag(T, has_digit), next(T, U), next(U, V),
    class(V, time_related).
% 50 of 80 in training: "by [11ish]", "until [5:45] at"
learned(T, single('TIME'), 0.625, 0.43) :- class(T, clock), behind(T, U),
    class(U, usually_lower_case).
% 87 of 3375 in training: "[1:15] ?", "[6am] to"
learned(T, single('TIME'), 0.026, 0.09) :- flag(T, has_digit),
    \+ (next(T, U), class(U, time_word)).
% 72 of 6580 in training: "by [11ish]", "from [15:00]"
learned(T, single('TIME'), 0.011, 0.08) :- prev(T, U), class(U, preposition).
% 13 of 2028 in training: "[12.30pm] on Friday", "[2am] on Sat"
learned(T, single('TIME'), 0.006, 0.31) :- next(T, U), next(U, V), class(V, time_name).
% 22 of 155 in training: "by [eod] if", "til [noon]"
learned(T, single('TIME'), 0.142, 0.22) :- class(T, day_part).
% 31 of 1301 in training: ", [11am] no", "until [11.30pm] ."
learned(T, single('TIME'), 0.024, 0.18) :- prefix(T, '1').
% 3 of 42 in training: "began at [04:45]", "began at [10:00]"
learned(T, single('TIME'), 0.071, 0.36) :- prev(T, U), prev(U, V), word(V, began).
% 29 of 669 in training: "ENDS [TONIGHT] 🚨", "from [15:00] and"
learned(T, single('TIME'), 0.043, 0.33) :- suffix(T, U), memberchk(U, ['00', ht]).
% 92 of 33217 in training: "about [1:15] ?", "since [11:30pm] any"
learned(T, single('TIME'), 0.003, 0.06) :- \+ class(T, usually_lower_case).
% 4 of 1027 in training: "[3am] for", "[midnight] for"
learned(T, single('TIME'), 0.004, 0.3) :- next(T, U), word(U, for).
% 37 of 1316 in training: "Standup [9:30] (", "from [9:00] ."
learned(T, single('TIME'), 0.028, 0.13) :- suffix(T, U), memberchk(U, ['0', '5']).
% 7 of 512 in training: "[12.30pm] on Friday", "[4pm] on Thu"
learned(T, single('TIME'), 0.014, 0.24) :- next(T, U), next(U, V), class(V, weekday).
% 29 of 25218 in training: "10pm to [2am]", "minutes until [11.30pm]"
learned(T, single('TIME'), 0.001, 0.06) :- prev(T, U), prev(U, V), class(V, W),
    memberchk(W, [clock, time_related]).
% 3 of 41 in training: ", [11am] no", "by [11ish]"
learned(T, single('TIME'), 0.073, 0.24) :- letterless(T, '11').

%% Rules for opens('DATE')

% 94 of 801 in training: "[October] this", "[early] next"
learned(T, opens('DATE'), 0.117, 1.17) :- next(T, U), class(U, relative).
% 382 of 1017 in training: "In [the] same", "million [a] year"
learned(T, opens('DATE'), 0.376, 0.46) :- class(T, determiner), ahead(T, U),
    class(U, time_related).
% 763 of 7449 in training: "dashed [Friday]", "for [October]"
learned(T, opens('DATE'), 0.102, 0.77) :- flag(T, initial_cap), prev(T, U),
    class(U, usually_lower_case).
% 99 of 150 in training: "For [now] ,", "Hussein [now] that"
learned(T, opens('DATE'), 0.66, 1.16) :- class(T, vague_time), \+ class(T, modifier).
% 398 of 570 in training: "8 [Thursday] amid", "Iran [Saturday] condemned"
learned(T, opens('DATE'), 0.698, 0.72) :- class(T, weekday).
% 289 of 856 in training: "announced [last] Wednesday", "million [last] year"
learned(T, opens('DATE'), 0.338, 0.85) :- class(T, relative).
% 1079 of 1762 in training: "by [1992]", "from [May]"
learned(T, opens('DATE'), 0.612, 0.5) :- class(T, time_name), prev(T, U),
    class(U, usually_lower_case).
% 115 of 243 in training: "'s [future] away", "But [now] we"
learned(T, opens('DATE'), 0.473, 0.98) :- class(T, vague_time).
% 20 of 126 in training: "[1] /", "[22] /"
learned(T, opens('DATE'), 0.159, 1.15) :- next(T, U), word(U, V), memberchk(V, [/, yesterday]).
% 25 of 739 in training: "[January] 2", "[the] full"
learned(T, opens('DATE'), 0.034, 1.33) :- next(T, U), word(U, V), memberchk(V, ['2', full,
    previous, was]).
% 1014 of 1619 in training: "by [1992]", "in [1991]"
learned(T, opens('DATE'), 0.626, 0.47) :- class(T, time_name), prev(T, U), shape(U, x).
% 173 of 321 in training: "in [1955]", "in [1985]"
learned(T, opens('DATE'), 0.539, 1.69) :- flag(T, all_digits), prev(T, U), class(U, preposition).
% 273 of 569 in training: "in [next] week", "stakes [last] year"
learned(T, opens('DATE'), 0.48, 0.47) :- shape(T, x), next(T, U), class(U, time_unit),
    ahead(T, V), class(V, time_related), \+ (prev(T, W), class(W, time_related)).
% 35 of 46 in training: "[Now] the ninth", "[now] , the"
learned(T, opens('DATE'), 0.761, 1.32) :- class(T, vague_time), next(T, U), next(U, V),
    class(V, modifier), \+ class(T, modifier).
% 26 of 3517 in training: "[4.54] billion", "[soon] will"
learned(T, opens('DATE'), 0.007, 1.08) :- next(T, U), suffix(U, V),
    memberchk(V, [ll, on]).
% 16 of 464 in training: "[4] / 15", "[as] soon as"
learned(T, opens('DATE'), 0.034, 1.96) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, ['15', as]).
% 51 of 131 in training: "154 million [last]", "Day is [this]"
learned(T, opens('DATE'), 0.389, 1.57) :- class(T, relative), prev(T, U), prev(U, V),
    class(V, time_related).
% 1011 of 1598 in training: "by [1992]", "in [1991]"
learned(T, opens('DATE'), 0.633, 0.38) :- class(T, time_name), prev(T, U), shape(U, x),
    \+ class(U, time_word).
% 1187 of 2238 in training: "due [Nov.] 1", "of [September] 1783"
learned(T, opens('DATE'), 0.53, 0.34) :- class(T, time_name).
% 36 of 50 in training: "[now] , the", "[now] patrolling the"
learned(T, opens('DATE'), 0.72, 1.09) :- class(T, vague_time), next(T, U), next(U, V),
    class(V, modifier).
% 1914 of 18971 in training: "buried [circa]", "liabilities [currently]"
learned(T, opens('DATE'), 0.101, 0.18) :- class(T, time_related),
    \+ (prev(T, U), class(U, time_related)).
% 16 of 67 in training: "[03] /", "[3] /"
learned(T, opens('DATE'), 0.239, 1.1) :- next(T, U), shape(U, /).
% 41 of 92 in training: "[1] Dec 2025", "[2] May 1519"
learned(T, opens('DATE'), 0.446, 1.36) :- flag(T, all_digits), next(T, U), next(U, V),
    class(V, year).
% 9 of 159 in training: "[future] away from", "[this] year from"
learned(T, opens('DATE'), 0.057, 1.89) :- class(T, modifier), next(T, U), next(U, V),
    word(V, from).
% 8 of 57 in training: "[the] near"
learned(T, opens('DATE'), 0.14, 1.84) :- next(T, U), word(U, V), memberchk(V, [following, near]).
% 12 of 2059 in training: "[a] generation", "[the] previous"
learned(T, opens('DATE'), 0.006, 1.01) :- next(T, U), suffix(U, V),
    memberchk(V, [ion, ous]).
% 15 of 16 in training: "[Earlier] this year", "[later] that year"
learned(T, opens('DATE'), 0.938, 2.28) :- class(T, part), next(T, U), next(U, V), word(V, year).
% 98 of 1228 in training: "[3] -", "[third] -"
learned(T, opens('DATE'), 0.08, 0.66) :- next(T, U), word(U, V), memberchk(V, [-, latest, middle]).
% 159 of 947 in training: "in [785]", "in [the]"
learned(T, opens('DATE'), 0.168, 0.38) :- class(T, modifier), prev(T, U), word(U, in).
% 19 of 257 in training: "date to [ca.]", "now to [Election]"
learned(T, opens('DATE'), 0.074, 1.1) :- prev(T, U), word(U, to), prev(U, V),
    class(V, time_related).
% 158 of 336 in training: "in [the] future ,", "million [last] year ,"
learned(T, opens('DATE'), 0.47, 0.7) :- class(T, time_related), prev(T, U),
    class(U, usually_lower_case), next(T, V), class(V, time_related), next(V, W), shape(W, ',').
% 13 of 242 in training: "were dashed [Friday]", "were here [the]"
learned(T, opens('DATE'), 0.054, 1.58) :- prev(T, U), prev(U, V), word(V, were).
% 516 of 977 in training: "[June] 1994 for", "[Wednesday] in the"
learned(T, opens('DATE'), 0.528, 0.3) :- class(T, time_name), next(T, U), next(U, V),
    class(V, usually_lower_case).
% 220 of 1386 in training: "[7] November 1867", "[third] - quarter"
learned(T, opens('DATE'), 0.159, 0.47) :- next(T, U), next(U, V), class(V, W),
    memberchk(W, [singular_unit, year]).
% 515 of 932 in training: "Clinton [Thursday] condemned terrorist", "in [June] 1994 for"
learned(T, opens('DATE'), 0.553, 0.31) :- class(T, time_name), next(T, U), next(U, V),
    class(V, usually_lower_case), \+ (prev(T, W), class(W, time_word)).
% 18 of 33 in training: "- [Fri]", "– [85]"
learned(T, opens('DATE'), 0.545, 1.07) :- prev(T, U), shape(U, -), behind(T, V),
    class(V, time_name).
% 10 of 34 in training: "In [fiscal] 1988", "to [soon] grow"
learned(T, opens('DATE'), 0.294, 1.33) :- word(T, U), memberchk(U, [fiscal, soon]).
% 66 of 99 in training: "[a] year ago", "[several] years ago"
learned(T, opens('DATE'), 0.667, 0.93) :- next(T, U), class(U, time_related), next(U, V),
    word(V, ago).
% 42 of 432 in training: "as [Tuesday] , Castro", "trading [Friday] , Automatic"
learned(T, opens('DATE'), 0.097, 1.24) :- prev(T, U), class(U, usually_lower_case), next(T, V),
    shape(V, ','), next(V, W), shape(W, 'Xx'), \+ class(T, modifier).
% 80 of 1105 in training: "by [February]", "by [end]"
learned(T, opens('DATE'), 0.072, 0.75) :- prev(T, U), word(U, V), memberchk(V, [by, his, home,
    trading]).
% 62 of 1296 in training: "by [EOM] ,", "by [the] end"
learned(T, opens('DATE'), 0.048, 0.81) :- behind(T, U), word(U, V),
    memberchk(V, [by, his, home]).
% 35 of 66 in training: "announced [last] week", "closed [a] few"
learned(T, opens('DATE'), 0.53, 0.98) :- class(T, modifier), prev(T, U), suffix(U, ed),
    next(T, V), class(V, usually_lower_case), ahead(T, W), class(W, time_unit).
% 196 of 962 in training: "[41] years ago", "[Earlier] this year"
learned(T, opens('DATE'), 0.204, 0.44) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [ago, his, quarter, year]).
% 62 of 6643 in training: "[now] have a", "[today] , the"
learned(T, opens('DATE'), 0.009, 0.42) :- class(T, usually_lower_case), next(T, U), next(U, V),
    class(V, determiner).
% 27 of 3935 in training: "date to [ca.]", "spark the [current]"
learned(T, opens('DATE'), 0.007, 0.86) :- prefix(T, c), prev(T, U), prev(U, V),
    class(V, usually_lower_case).
% 143 of 201 in training: "[the] third", "[the] week"
learned(T, opens('DATE'), 0.711, 0.49) :- form(T, the), next(T, U), shape(U, x), ahead(T, V),
    class(V, singular_unit).
% 19 of 26 in training: "for [FY25] is", "on [2022-11-30] ."
learned(T, opens('DATE'), 0.731, 1.42) :- class(T, U), memberchk(U, [fiscal_period, numeric_date]).
% 5 of 172 in training: "just [a]", "robust [third]"
learned(T, opens('DATE'), 0.029, 1.31) :- prev(T, U), suffix(U, ust), \+ class(T, time_word).
% 18 of 60 in training: "[the] 1989 period", "[the] last half"
learned(T, opens('DATE'), 0.3, 0.67) :- class(T, determiner), next(T, U), next(U, V),
    class(V, period).
% 331 of 479 in training: "from [May]", "in [June]"
learned(T, opens('DATE'), 0.691, 0.51) :- class(T, month), class(T, time_name), prev(T, U),
    shape(U, x).
% 4 of 805 in training: "[these] days", "painfully [these] days"
learned(T, opens('DATE'), 0.005, 1.28) :- prefix(T, the).
% 169 of 259 in training: "after [Jan.] 1", "reconvenes [Jan.] 24"
learned(T, opens('DATE'), 0.653, 0.83) :- prefix(T, U), memberchk(U, ['198', jan, oct, wed]).
% 35 of 44 in training: "[a] year earlier"
learned(T, opens('DATE'), 0.795, 0.92) :- next(T, U), class(U, time_related), next(U, V),
    word(V, earlier), ahead(T, W), class(W, usually_lower_case).
% 100 of 3059 in training: "[November] transactions", "[the] 5th"
learned(T, opens('DATE'), 0.033, 0.52) :- next(T, U), suffix(U, V),
    memberchk(V, [as, ns, th]).
% 6 of 1280 in training: "[June] agreement", "[the] present"
learned(T, opens('DATE'), 0.005, 0.94) :- next(T, U), suffix(U, nt), \+ class(U, modifier).
% 47 of 54 in training: "on [Memorial]", "on [Yom]"
learned(T, opens('DATE'), 0.87, 1.36) :- class(T, holiday), prev(T, U), shape(U, x).
% 66 of 75 in training: "[last] April", "[this] winter"
learned(T, opens('DATE'), 0.88, 0.91) :- class(T, relative), next(T, U), class(U, time_name).
% 29 of 1850 in training: "ago gathered [Wednesday] night to", "an acquisition [from] time to"
learned(T, opens('DATE'), 0.016, 0.57) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), next(W, X), word(X, to).
% 14 of 1411 in training: "to comment [late] yesterday", "to its [current] site"
learned(T, opens('DATE'), 0.01, 1.23) :- prev(T, U), prev(U, V), word(V, to), next(T, W),
    shape(W, x), \+ class(W, modifier).
% 14 of 146 in training: "enough [soon] to", "in [fiscal] 2025"
learned(T, opens('DATE'), 0.096, 1.04) :- form(T, U), memberchk(U, [fiscal, soon, three]).
% 43 of 372 in training: "1987 covers [Jan]", "8th and [11th]"
learned(T, opens('DATE'), 0.116, 0.77) :- prev(T, U), prev(U, V), shape(V, W),
    memberchk(W, [dddd, dx]).
% 74 of 1090 in training: "a conference [Wed] - Fri", "of business [Thursday] , Ciba"
learned(T, opens('DATE'), 0.068, 0.58) :- class(T, time_related), prev(T, U), prev(U, V),
    shape(V, x), next(T, W), next(W, X), shape(X, 'Xx').
% 26 of 916 in training: "[Jan.] 3 at", "[Nov.] 16 its"
learned(T, opens('DATE'), 0.028, 1.03) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [at, bc, its]).
% 7 of 203 in training: "convened [later] that", "delayed [earlier] in"
learned(T, opens('DATE'), 0.034, 1.61) :- suffix(T, r), prev(T, U), suffix(U, ed), next(T, V),
    class(V, usually_lower_case).
% 43 of 82 in training: "announced [last]", "imposed [nearly]"
learned(T, opens('DATE'), 0.524, 0.85) :- class(T, modifier), prev(T, U), suffix(U, ed),
    ahead(T, V), class(V, time_unit).
% 18 of 552 in training: "reported a [third]"
learned(T, opens('DATE'), 0.033, 0.88) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [reported, with]).
% 121 of 1203 in training: "[Sunday] 3 August", "[last] Thanksgiving following"
learned(T, opens('DATE'), 0.101, 0.33) :- next(T, U), next(U, V), class(V, time_related),
    ahead(T, W), class(W, time_name).
% 233 of 2021 in training: "ended [July] 2", "on [March] 1"
learned(T, opens('DATE'), 0.115, 0.43) :- next(T, U), class(U, modifier), flag(U, has_digit),
    \+ (prev(T, V), class(V, time_related)).
% 8 of 50 in training: "cut in [fiscal] 2025", "redeemed in [five] years"
learned(T, opens('DATE'), 0.16, 1.08) :- prefix(T, fi), prev(T, U), prev(U, V),
    class(V, usually_lower_case), next(T, W), class(W, time_word).
% 5 of 17 in training: "[fiscal] 1989"
learned(T, opens('DATE'), 0.294, 1.63) :- next(T, U), word(U, '1989').
% 115 of 135 in training: "Bush [yesterday] ,", "PM [today]"
learned(T, opens('DATE'), 0.852, 0.47) :- class(T, relative_day),
    \+ (prev(T, U), class(U, modifier)), \+ (next(T, V), class(V, time_word)).
% 31 of 758 in training: "earlier [this] week", "than [a] year"
learned(T, opens('DATE'), 0.041, 0.76) :- class(T, determiner), prev(T, U), class(U, modifier),
    next(T, V), class(V, usually_lower_case), behind(T, W), class(W, usually_lower_case).
% 36 of 141 in training: "began [last] spring", "short [this] winter"
learned(T, opens('DATE'), 0.255, 0.86) :- ahead(T, U), class(U, season).
% 182 of 274 in training: "for [Lent] .", "trading [yesterday] ,"
learned(T, opens('DATE'), 0.664, 0.34) :- class(T, U), memberchk(U, [holiday, relative_day]).
% 550 of 651 in training: "On [Friday]", "on [Christmas]"
learned(T, opens('DATE'), 0.845, 0.41) :- class(T, time_name), prev(T, U), class(U, preposition).
% 6 of 115 in training: "early [March]", "late [1980s]"
learned(T, opens('DATE'), 0.052, 0.66) :- prev(T, U), class(U, part), behind(T, V),
    class(V, preposition).
% 240 of 296 in training: "In [May] ,", "after [Oct.] 12"
learned(T, opens('DATE'), 0.811, 0.48) :- class(T, month), class(T, time_name), behind(T, U),
    class(U, preposition).
% 39 of 73 in training: "a [third] -", "estimated [third] -"
learned(T, opens('DATE'), 0.534, 1.04) :- prefix(T, thir), ahead(T, U), class(U, ambiguous).
% 113 of 155 in training: "by the [Tuesday] deadline", "were named [Thursday] in"
learned(T, opens('DATE'), 0.729, 0.53) :- suffix(T, day), prev(T, U), prev(U, V),
    class(V, usually_lower_case), next(T, W), class(W, usually_lower_case), \+ class(W, modifier).
% 43 of 172 in training: "ended [Jan.] 31", "on [Jan] 9"
learned(T, opens('DATE'), 0.25, 1.27) :- prefix(T, ja).
% 47 of 53 in training: "on [Memorial] Day", "on [Yom] Kippur"
learned(T, opens('DATE'), 0.887, 1.46) :- class(T, holiday), prev(T, U), shape(U, x),
    \+ (next(T, V), class(V, modifier)).
% 35 of 46 in training: "[a] year earlier"
learned(T, opens('DATE'), 0.761, 0.71) :- next(T, U), class(U, time_related), next(U, V),
    word(V, earlier).
% 9 of 17 in training: "[Earlier] this", "[Earlier] yesterday"
learned(T, opens('DATE'), 0.529, 1.46) :- form(T, 'Earlier').
% 37 of 66 in training: "for [Oct]", "to [Oct.]"
learned(T, opens('DATE'), 0.561, 1.14) :- prefix(T, oc), prev(T, U), class(U, usually_lower_case).
% 158 of 4185 in training: "ended [July]", "promised [two]"
learned(T, opens('DATE'), 0.038, 0.34) :- prev(T, U), suffix(U, ed).
% 44 of 172 in training: "In [March] ,", "or [Easter] Monday"
learned(T, opens('DATE'), 0.256, 0.78) :- form(T, U), memberchk(U, ['9', 'Easter', 'March', these,
    weeks]).
% 14 of 669 in training: "in [432] BCE", "omg [yesterday] was"
learned(T, opens('DATE'), 0.021, 1.16) :- ahead(T, U), word(U, V), memberchk(V, [bce, was]).
% 10 of 12 in training: "at 5 [tmrw]", "in Baghdad [today]"
learned(T, opens('DATE'), 0.833, 0.74) :- class(T, relative_day), prev(T, U), prev(U, V),
    class(V, preposition).
% 17 of 1975 in training: "expectations about [recent] advances", "leave during [Ramadan] ."
learned(T, opens('DATE'), 0.009, 0.45) :- prefix(T, r), prev(T, U), prev(U, V),
    class(V, usually_lower_case), \+ (next(T, W), class(W, time_word)).
% 899 of 6580 in training: "after [the]", "in [Nov.]"
learned(T, opens('DATE'), 0.137, 0.1) :- prev(T, U), class(U, preposition).
% 8 of 201 in training: "- [12] .", "– [27] November"
learned(T, opens('DATE'), 0.04, 1.17) :- prev(T, U), shape(U, -), \+ class(T, time_word),
    \+ (next(T, V), class(V, modifier)), \+ (next(T, W), class(W, usually_lower_case)).
% 9 of 11 in training: "[the] 1988 period", "[the] latest period"
learned(T, opens('DATE'), 0.818, 0.72) :- class(T, determiner), next(T, U), next(U, V),
    word(V, period).
% 34 of 2929 in training: "decide [right] now", "it [recently] achieved"
learned(T, opens('DATE'), 0.012, 0.36) :- prefix(T, r).
% 6 of 6 in training: ": [07/14/1961]", "on [11/28/2023] and"
learned(T, opens('DATE'), 1.0, 1.27) :- symbols(T, //).
% 63 of 1672 in training: "exam [tmrw] and", "it [soon] will"
learned(T, opens('DATE'), 0.038, 0.74) :- prefix(T, U), memberchk(U, [ma, so, tm]).
% 43 of 1698 in training: "[Dec] 24 –", "[Earlier] staff -"
learned(T, opens('DATE'), 0.025, 0.34) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [-, from]).
% 33 of 88 in training: "[the] 1988", "[the] end"
learned(T, opens('DATE'), 0.375, 0.57) :- next(T, U), word(U, V), memberchk(V, ['1988', end,
    weekend]).
% 8 of 882 in training: "[the] early summer", "[the] previous winter"
learned(T, opens('DATE'), 0.009, 0.68) :- next(T, U), next(U, V), class(V, W),
    memberchk(W, [multiplier, season]).
% 8 of 254 in training: "in Bosnia [almost]", "plants spread [around]"
learned(T, opens('DATE'), 0.031, 0.94) :- class(T, approximator), prefix(T, a), prev(T, U),
    prev(U, V), shape(V, x).
% 2 of 53 in training: "Until [then] ,", "the [then] current"
learned(T, opens('DATE'), 0.038, 0.99) :- word(T, then).
% 179 of 4471 in training: "[the] quarter", "[the] weekend"
learned(T, opens('DATE'), 0.04, 0.27) :- prefix(T, th), next(T, U), class(U, usually_lower_case),
    behind(T, V), class(V, usually_lower_case), \+ class(U, modifier).
% 26 of 2856 in training: "[recently] achieved", "[roughly] 12,000"
learned(T, opens('DATE'), 0.009, 0.41) :- prefix(T, r), \+ (next(T, U), class(U, time_word)).
% 144 of 155 in training: "[Feb.] 10", "[Sept.] 14"
learned(T, opens('DATE'), 0.929, 1.01) :- suffix(T, '.'), next(T, U), flag(U, all_digits).
% 12 of 487 in training: "[Friday] that it"
learned(T, opens('DATE'), 0.025, 1.1) :- next(T, U), next(U, V), word(V, it).
% 55 of 67 in training: "[this] month", "[this] year"
learned(T, opens('DATE'), 0.821, 0.63) :- form(T, this), next(T, U), class(U, singular_unit),
    behind(T, V), class(V, usually_lower_case).
% 190 of 327 in training: "; [last] Monday", "in [last] month"
learned(T, opens('DATE'), 0.581, 0.62) :- prefix(T, U), memberchk(U, ['199', las]).
% 2 of 46 in training: "Until [then] ,", "the [then] current"
learned(T, opens('DATE'), 0.043, 0.78) :- form(T, then).
% 33 of 1148 in training: "[the] mid -", "[the] year -"
learned(T, opens('DATE'), 0.029, 0.32) :- next(T, U), next(U, V), shape(V, -).
% 262 of 271 in training: "On [3/4/21] 10:02", "to [Oct.] 20"
learned(T, opens('DATE'), 0.967, 0.49) :- class(T, time_name), prev(T, U),
    class(U, usually_lower_case), next(T, V), flag(V, has_digit).
% 11 of 546 in training: "just [a]", "than [a]"
learned(T, opens('DATE'), 0.02, 0.5) :- prev(T, U), suffix(U, V), memberchk(V, [and, han, ust]).
% 13 of 36 in training: "in [432] BCE", "in [46] B.C."
learned(T, opens('DATE'), 0.361, 1.06) :- ahead(T, U), class(U, era).
% 2 of 5 in training: "from [c.] 1350", "to [ca.] 3100"
learned(T, opens('DATE'), 0.4, 1.19) :- shape(T, 'x.').
% 8 of 10 in training: "[the] weekend"
learned(T, opens('DATE'), 0.8, 0.75) :- word(T, the), next(T, U), word(U, weekend).
% 7 of 250 in training: "convened [later]", "delayed [earlier]"
learned(T, opens('DATE'), 0.028, 1.51) :- suffix(T, r), prev(T, U), suffix(U, ed).
% 14 of 148 in training: "over [the]"
learned(T, opens('DATE'), 0.095, 0.47) :- class(T, determiner), prev(T, U),
    class(U, approximator), shape(U, x).
% 236 of 530 in training: "[the] early twentieth", "[the] end of"
learned(T, opens('DATE'), 0.445, 0.21) :- prefix(T, t), prefix(T, th), next(T, U), next(U, V),
    shape(V, x), ahead(T, W), class(W, time_word).
% 49 of 4169 in training: "[Monday] charged", "[fiscal] 1988"
learned(T, opens('DATE'), 0.012, 0.34) :- next(T, U), suffix(U, V),
    memberchk(V, ['88', ed]).
% 14 of 28 in training: "both [1990] and", "since [1990] for"
learned(T, opens('DATE'), 0.5, 0.93) :- letterless(T, '1990').
% 8 of 639 in training: "[Friday] explosions", "[now] plans"
learned(T, opens('DATE'), 0.013, 0.93) :- next(T, U), suffix(U, ns), \+ class(T, modifier).
% 58 of 281 in training: "the [days]", "the [year]"
learned(T, opens('DATE'), 0.206, 0.19) :- class(T, time_word), prev(T, U), word(U, the).
% 371 of 3682 in training: "in [1984]", "in [the]"
learned(T, opens('DATE'), 0.101, 0.12) :- prev(T, U), word(U, V), memberchk(V, ['(', -, in]).
% 233 of 5773 in training: "[the] quarter", "[the] spring"
learned(T, opens('DATE'), 0.04, 0.19) :- prefix(T, th), behind(T, U),
    class(U, usually_lower_case), \+ (next(T, V), class(V, modifier)).
% 39 of 48 in training: "on [6] January", "on [Independence] Day"
learned(T, opens('DATE'), 0.812, 1.08) :- prev(T, U), word(U, on), next(T, V),
    class(V, time_name).
% 3 of 20 in training: "[4] a.m.", "[9] a.m."
learned(T, opens('DATE'), 0.15, 0.98) :- next(T, U), word(U, 'a.m.').
% 8 of 659 in training: "after [2000] will", "it [soon] will"
learned(T, opens('DATE'), 0.012, 0.71) :- prev(T, U), class(U, usually_lower_case), next(T, V),
    suffix(V, ll), \+ class(V, time_word).
% 31 of 817 in training: "[Late] last", "[The] latest"
learned(T, opens('DATE'), 0.038, 0.34) :- ahead(T, U), class(U, time_related),
    \+ class(T, time_word), \+ (prev(T, V), class(V, usually_lower_case)),
    \+ (next(T, W), class(W, time_word)).
% 124 of 445 in training: "a [third] -", "verdict [this] week"
learned(T, opens('DATE'), 0.279, 0.35) :- prefix(T, thi).
% 27 of 1895 in training: "about [future]", "out [about]"
learned(T, opens('DATE'), 0.014, 0.33) :- prev(T, U), suffix(U, V),
    memberchk(V, [ay, ut]).
% 62 of 745 in training: "announced [Wednesday] by", "on [Wednesday] ."
learned(T, opens('DATE'), 0.083, 0.53) :- prefix(T, we).
% 13 of 819 in training: "in Bosnia [almost]", "plants spread [around]"
learned(T, opens('DATE'), 0.016, 0.38) :- class(T, approximator), prev(T, U), prev(U, V),
    shape(V, x).
% 121 of 170 in training: "and [1997] _", "in [1988] ."
learned(T, opens('DATE'), 0.712, 0.32) :- prefix(T, '19'), prev(T, U), shape(U, x),
    \+ (next(T, V), class(V, time_related)).
% 71 of 1527 in training: "in [early] September", "in [late] October"
learned(T, opens('DATE'), 0.046, 0.34) :- prev(T, U), class(U, usually_lower_case), next(T, V),
    suffix(V, er), \+ class(U, modifier).
% 12 of 373 in training: "Court [last]", "concert [last]"
learned(T, opens('DATE'), 0.032, 0.87) :- prev(T, U), suffix(U, rt).
% 130 of 282 in training: "million [last] year ,", "on [Dec.] 2 ,"
learned(T, opens('DATE'), 0.461, 0.18) :- class(T, time_related), prev(T, U), shape(U, x),
    next(T, V), class(V, time_related), next(V, W), shape(W, ',').
% 46 of 2047 in training: "composite trading [Friday]", "composite trading [yesterday]"
learned(T, opens('DATE'), 0.022, 0.31) :- prev(T, U), suffix(U, ng), prev(U, V), shape(V, x).
% 5 of 159 in training: "between [350] and", "in [910] and"
learned(T, opens('DATE'), 0.031, 1.02) :- shape(T, ddd), suffix(T, '0').
% 2 of 44 in training: "[these] days", "painfully [these] days"
learned(T, opens('DATE'), 0.045, 0.92) :- word(T, these).
% 59 of 320 in training: "dividend in [June]", "landed in [February]"
learned(T, opens('DATE'), 0.184, 0.36) :- prev(T, U), prev(U, V), shape(V, x), ahead(T, W),
    class(W, year).
% 16 of 24 in training: "a [year] - earlier", "billion [a] year earlier"
learned(T, opens('DATE'), 0.667, 0.46) :- prev(T, U), class(U, usually_lower_case), next(T, V),
    class(V, time_related), next(V, W), word(W, earlier), ahead(T, X),
    class(X, usually_lower_case).
% 144 of 152 in training: "and [Feb.] 10", "from [Sept.] 14"
learned(T, opens('DATE'), 0.947, 0.6) :- suffix(T, '.'), next(T, U), flag(U, all_digits),
    \+ (prev(T, V), class(V, time_word)).
% 22 of 323 in training: "Washington [next] month", "[Now] with"
learned(T, opens('DATE'), 0.068, 0.51) :- prefix(T, n), next(T, U), class(U, usually_lower_case),
    \+ (prev(T, V), class(V, usually_lower_case)).
% 890 of 1216 in training: "by [1992]", "in [1931]"
learned(T, opens('DATE'), 0.732, 0.11) :- class(T, time_name), prev(T, U), shape(U, x),
    \+ class(U, time_related).
% 11 of 60 in training: "[fiscal] 1989", "[five] years"
learned(T, opens('DATE'), 0.183, 0.68) :- prefix(T, fi), next(T, U), class(U, time_word).
% 115 of 144 in training: "Bush [yesterday]", "PM [today]"
learned(T, opens('DATE'), 0.799, 0.25) :- class(T, relative_day),
    \+ (prev(T, U), class(U, modifier)).
% 7 of 51 in training: "and [60s] .", "fabled [11th] century"
learned(T, opens('DATE'), 0.137, 0.66) :- shape(T, ddx).
% 16 of 50 in training: "on [Wednesday] after", "read [Wednesday] night"
learned(T, opens('DATE'), 0.32, 0.6) :- prefix(T, we), ahead(T, U), class(U, time_related).
% 33 of 5637 in training: "buried [circa] 410", "liabilities [currently] exceed"
learned(T, opens('DATE'), 0.006, 0.3) :- prefix(T, c).
% 3 of 31 in training: "( [4] a.m.", "until [9] a.m."
learned(T, opens('DATE'), 0.097, 0.61) :- ahead(T, U), word(U, 'a.m.').
% 304 of 2387 in training: "on [14] /", "on [Wednesday] ."
learned(T, opens('DATE'), 0.127, 0.24) :- behind(T, U), word(U, V),
    memberchk(V, [on, said]).
% 11 of 22 in training: "[14] AD", "[7] mya"
learned(T, opens('DATE'), 0.5, 0.63) :- next(T, U), class(U, era).
% 149 of 228 in training: "for [the] third", "until [the] middle"
learned(T, opens('DATE'), 0.654, 0.17) :- form(T, the), ahead(T, U), class(U, singular_unit).
% 37 of 84 in training: "for [Oct] 3rd", "to [Oct.] 20"
learned(T, opens('DATE'), 0.44, 0.59) :- prefix(T, oc).
% 8 of 225 in training: "into [the]"
learned(T, opens('DATE'), 0.036, 1.18) :- prev(T, U), suffix(U, to).
% 465 of 789 in training: "In [September] , it", "government [Saturday] strongly condemned"
learned(T, opens('DATE'), 0.589, 0.11) :- class(T, time_name), prev(T, U),
    class(U, usually_lower_case), next(T, V), next(V, W), class(W, usually_lower_case).
% 3 of 140 in training: "a [week] after", "the [week] following"
learned(T, opens('DATE'), 0.021, 0.57) :- suffix(T, ek).
% 149 of 1154 in training: "after [Oct.] 12", "on [Nov.] 25"
learned(T, opens('DATE'), 0.129, 0.49) :- suffix(T, '.').
% 27 of 27 in training: "[today] is", "[today] stemmed"
learned(T, opens('DATE'), 1.0, 1.21) :- form(T, today), next(T, U), class(U, usually_lower_case).
% 7 of 109 in training: "into [1990]", "into [last]"
learned(T, opens('DATE'), 0.064, 1.13) :- prev(T, U), suffix(U, nto).
% 38 of 868 in training: ", [Tue] 12", "[Third] -"
learned(T, opens('DATE'), 0.044, 0.24) :- ahead(T, U), class(U, time_related),
    \+ (prev(T, V), class(V, usually_lower_case)), \+ (next(T, W), class(W, time_word)).
% 297 of 520 in training: "and [Oct] 4th", "on [Nov.] 16"
learned(T, opens('DATE'), 0.571, 0.25) :- class(T, time_related), next(T, U), class(U, modifier),
    \+ class(T, modifier), \+ (prev(T, V), class(V, time_related)).
% 15 of 1884 in training: "to comment [late] yesterday", "to goods [two] years"
learned(T, opens('DATE'), 0.008, 0.44) :- prev(T, U), prev(U, V), word(V, to), next(T, W),
    shape(W, x).
% 135 of 202 in training: "by [1992]", "early [1997]"
learned(T, opens('DATE'), 0.668, 0.21) :- prefix(T, '19'), prev(T, U),
    class(U, usually_lower_case).
% 223 of 240 in training: "`` [Today] is a", "in [today] 's editions"
learned(T, opens('DATE'), 0.929, 0.3) :- suffix(T, day), next(T, U), next(U, V), shape(V, x),
    \+ (prev(T, W), class(W, time_related)).
% 48 of 55 in training: "said [a] month ago", "was [15] yrs ago"
learned(T, opens('DATE'), 0.873, 0.67) :- next(T, U), next(U, V), word(V, ago),
    \+ (prev(T, W), class(W, time_related)).
% 14 of 536 in training: "CLOSED [MONDAY] FOR REPAIRS", "announced [Wednesday] by INS"
learned(T, opens('DATE'), 0.026, 0.4) :- next(T, U), next(U, V), shape(V, 'XX'),
    \+ (prev(T, W), class(W, modifier)).
% 15 of 342 in training: "– [1945] )", "– [565] )"
learned(T, opens('DATE'), 0.044, 0.36) :- prev(T, U), shape(U, -),
    \+ (next(T, V), class(V, usually_lower_case)).
% 73 of 237 in training: "between [the] 8th", "in [the] third"
learned(T, opens('DATE'), 0.308, 0.2) :- prev(T, U), shape(U, x), next(T, V), class(V, ordinal),
    \+ class(U, modifier).
% 232 of 432 in training: "'s [now] become", "which [now] reaches"
learned(T, opens('DATE'), 0.537, 0.19) :- form(T, U), memberchk(U, ['August', 'Friday', 'May',
    around, daily, days, now]).
% 13 of 360 in training: "billion in [the] latest", "billion in [the] year"
learned(T, opens('DATE'), 0.036, 0.49) :- prev(T, U), prev(U, V), class(V, multiplier),
    next(T, W), class(W, usually_lower_case).
% 66 of 407 in training: "The [day] before", "trading [Friday] on"
learned(T, opens('DATE'), 0.162, 0.33) :- suffix(T, y), ahead(T, U), class(U, preposition).
% 280 of 339 in training: "announced [Wednesday] that", "trading [Friday] ,"
learned(T, opens('DATE'), 0.826, 0.2) :- suffix(T, U), memberchk(U, [iday, sday]).
% 158 of 521 in training: "in [the] future ,", "million [last] year ,"
learned(T, opens('DATE'), 0.303, 0.13) :- prev(T, U), class(U, usually_lower_case), next(T, V),
    class(V, time_related), next(V, W), shape(W, ',').
% 75 of 5682 in training: "a conference [Wed] - Fri", "of business [Thursday] , Ciba"
learned(T, opens('DATE'), 0.013, 0.2) :- prev(T, U), prev(U, V), shape(V, x), next(T, W),
    next(W, X), shape(X, 'Xx').
% 12 of 52 in training: "The [14th] -", "its [fourth] quarter"
learned(T, opens('DATE'), 0.231, 0.66) :- suffix(T, th), ahead(T, U), class(U, time_unit).
% 8 of 971 in training: "[2000] will", "[soon] will"
learned(T, opens('DATE'), 0.008, 0.33) :- next(T, U), suffix(U, ll), \+ class(U, time_word).
% 7 of 833 in training: "[Friday] about", "[Thursday] about"
learned(T, opens('DATE'), 0.008, 0.45) :- next(T, U), class(U, approximator),
    \+ class(T, modifier).
% 33 of 301 in training: "1984 – [85]", "1987 covers [Jan]"
learned(T, opens('DATE'), 0.11, 0.34) :- prev(T, U), prev(U, V), class(V, year).
% 3 of 35 in training: "( [551] –", "reigned [527] –"
learned(T, opens('DATE'), 0.086, 0.83) :- prefix(T, '5'), shape(T, ddd).
% 64 of 89 in training: "[this] week", "[this] year"
learned(T, opens('DATE'), 0.719, 0.28) :- form(T, this), next(T, U), class(U, singular_unit).
% 212 of 384 in training: "before [Friday] 's", "on [Thursday] ,"
learned(T, opens('DATE'), 0.552, 0.22) :- word(T, U), memberchk(U, ['9', around, daily, easter,
    friday, thursday, weeks]).
% 11 of 43 in training: "over [Easter] weekend", "over [the] weekend"
learned(T, opens('DATE'), 0.256, 0.38) :- ahead(T, U), word(U, weekend).
% 22 of 2158 in training: "for [Father] 's", "in [five] years"
learned(T, opens('DATE'), 0.01, 0.22) :- class(T, usually_lower_case), prefix(T, f),
    \+ (prev(T, U), class(U, modifier)), \+ (next(T, V), class(V, modifier)).
% 7 of 95 in training: "into [1990]", "into [last]"
learned(T, opens('DATE'), 0.074, 0.93) :- prev(T, U), word(U, into).
% 21 of 705 in training: "million in [1988]", "million in [the]"
learned(T, opens('DATE'), 0.03, 0.22) :- prev(T, U), prev(U, V), class(V, multiplier).
% 136 of 253 in training: "[1966] .", "[1988] ."
learned(T, opens('DATE'), 0.538, 0.19) :- prefix(T, '19'),
    \+ (next(T, U), class(U, time_related)).
% 144 of 352 in training: "from [Sept.]", "tube [Nov.]"
learned(T, opens('DATE'), 0.409, 0.33) :- shape(T, 'Xx.'), prev(T, U),
    class(U, usually_lower_case).
% 13 of 193 in training: "[March] 1943 the", "[March] 6 to"
learned(T, opens('DATE'), 0.067, 0.44) :- prefix(T, mar), next(T, U), next(U, V),
    class(V, usually_lower_case).
% 162 of 3146 in training: "during [the] quarter ,", "on [Dec.] 2 ,"
learned(T, opens('DATE'), 0.051, 0.1) :- prev(T, U), class(U, usually_lower_case), next(T, V),
    next(V, W), shape(W, ',').
% 16 of 158 in training: "Over [the]", "over [the]"
learned(T, opens('DATE'), 0.101, 0.15) :- class(T, determiner), prev(T, U),
    class(U, approximator).
% 281 of 346 in training: "[Feb] 3", "[Nov.] 17"
learned(T, opens('DATE'), 0.812, 0.13) :- class(T, time_name), next(T, U), flag(U, has_digit).
% 155 of 6066 in training: "from [Oct.] 13", "on [Nov.] 25"
learned(T, opens('DATE'), 0.026, 0.27) :- letterless(T, U), memberchk(U, ['.', '14', '9']).
% 893 of 3587 in training: "after [the]", "in [Nov.]"
learned(T, opens('DATE'), 0.249, 0.04) :- class(T, time_related), prev(T, U),
    class(U, preposition).
% 7 of 167 in training: "fallen in [the]", "is up [three]"
learned(T, opens('DATE'), 0.042, 0.33) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    ahead(T, W), word(W, months).
% 8 of 272 in training: "- [12] .", "– [27] November"
learned(T, opens('DATE'), 0.029, 0.29) :- prev(T, U), shape(U, -), \+ class(T, time_word),
    \+ (next(T, V), class(V, usually_lower_case)).
% 2 of 171 in training: "her [lately] .", "place [approximately] 3,000"
learned(T, opens('DATE'), 0.012, 0.71) :- suffix(T, ely).
% 12 of 43 in training: "in [1982] .", "since [1972] ."
learned(T, opens('DATE'), 0.279, 0.66) :- suffix(T, '2'), ahead(T, U), word(U, '.').
% 11 of 573 in training: "In [nineteen] ninety", "from [around] 800"
learned(T, opens('DATE'), 0.019, 0.29) :- suffix(T, U), memberchk(U, [een, und]).
% 28 of 78 in training: "[early] September", "[early] spring"
learned(T, opens('DATE'), 0.359, 0.15) :- suffix(T, arly), next(T, U), class(U, time_related).
% 112 of 1533 in training: "Haircut [nxt] Tue", "Hussein [now] that"
learned(T, opens('DATE'), 0.073, 0.08) :- prefix(T, n), shape(T, x).
% 47 of 106 in training: "airport in [December]", "founded in [November]"
learned(T, opens('DATE'), 0.443, 0.22) :- class(T, time_name), suffix(T, er), prev(T, U),
    prev(U, V), class(V, usually_lower_case).
% 309 of 2763 in training: "in [August] 1988", "on [February] 17"
learned(T, opens('DATE'), 0.112, 0.06) :- next(T, U), flag(U, has_digit),
    \+ (prev(T, V), class(V, time_related)).
% 53 of 798 in training: "convened [later] that", "stake [earlier] this"
learned(T, opens('DATE'), 0.066, 0.09) :- class(T, time_related), suffix(T, r), ahead(T, U),
    class(U, usually_lower_case).
% 130 of 451 in training: "million [last] year ,", "on [Dec.] 2 ,"
learned(T, opens('DATE'), 0.288, 0.07) :- prev(T, U), shape(U, x), next(T, V),
    class(V, time_related), next(V, W), shape(W, ',').
% 26 of 181 in training: "a [recent] SEC", "share [recently] ."
learned(T, opens('DATE'), 0.144, 0.11) :- prefix(T, rec).
% 274 of 650 in training: "bullet [last]", "for [Presidents]"
learned(T, opens('DATE'), 0.422, 0.05) :- class(T, time_related), prev(T, U),
    class(U, usually_lower_case), ahead(T, V), class(V, time_name).
% 230 of 461 in training: "in [Oct] 2021", "kitchen [last] fall"
learned(T, opens('DATE'), 0.499, 0.06) :- class(T, time_related), next(T, U), class(U, time_name),
    \+ (prev(T, V), class(V, time_related)).
% 15 of 1092 in training: "earthquake [nearly] two", "from [around] 800"
learned(T, opens('DATE'), 0.014, 0.1) :- class(T, approximator).
% 7 of 8 in training: "the [Oct.] 23"
learned(T, opens('DATE'), 0.875, 0.51) :- prev(T, U), class(U, modifier), next(T, V),
    word(V, '23').
% 20 of 188 in training: "in [1977] ,", "the [1987] level"
learned(T, opens('DATE'), 0.106, 0.23) :- suffix(T, '7').
% 209 of 568 in training: "Tanzania [Friday] ,", "said [Friday] ."
learned(T, opens('DATE'), 0.368, 0.12) :- prefix(T, U), memberchk(U, [aug, fri, mar]).
% 9 of 1299 in training: "In [fiscal] 1989", "on [Memorial] Day"
learned(T, opens('DATE'), 0.007, 0.23) :- suffix(T, al).
% 426 of 477 in training: "as [Tuesday]", "closed [yesterday]"
learned(T, opens('DATE'), 0.893, 0.08) :- suffix(T, day), \+ (prev(T, U), class(U, time_related)).
% 7 of 158 in training: "( [1939]", "( [551]"
learned(T, opens('DATE'), 0.044, 0.13) :- prev(T, U), shape(U, '(').
% 125 of 151 in training: "on [Friday] ,", "trading [Friday] ,"
learned(T, opens('DATE'), 0.828, 0.07) :- prefix(T, frid).
% 153 of 523 in training: "on [Thursday]", "stories [today]"
learned(T, opens('DATE'), 0.293, 0.08) :- prefix(T, t), suffix(T, y),
    \+ (prev(T, U), class(U, time_related)).
% 22 of 60424 in training: "[soon] grow", "[then] ,"
learned(T, opens('DATE'), 0.0, 0.04) :- class(T, usually_lower_case), \+ class(T, time_related),
    \+ (next(T, U), class(U, time_word)).
% 123 of 257 in training: "[the] week", "[the] year"
learned(T, opens('DATE'), 0.479, 0.04) :- prefix(T, th), next(T, U), class(U, time_unit),
    behind(T, V), class(V, usually_lower_case).
% 6 of 1631 in training: "its [1988] recapitalization", "returned [a] generation"
learned(T, opens('DATE'), 0.004, 0.16) :- next(T, U), suffix(U, ion),
    \+ (prev(T, V), class(V, modifier)).
% 52 of 59 in training: "[yesterday] ,", "[yesterday] trimmed"
learned(T, opens('DATE'), 0.881, 0.23) :- word(T, yesterday), \+ (next(T, U), class(U, modifier)).
% 6 of 1762 in training: "A [1996] law", "a [once] high"
learned(T, opens('DATE'), 0.003, 0.13) :- prev(T, U), word(U, a),
    \+ (next(T, V), class(V, time_related)).
% 53 of 2661 in training: "trading [Friday]", "trading [yesterday]"
learned(T, opens('DATE'), 0.02, 0.05) :- prev(T, U), suffix(U, ing).
% 59 of 2029 in training: "in the [quarter]", "sequel until [summer]"
learned(T, opens('DATE'), 0.029, 0.07) :- suffix(T, er), prev(T, U), prev(U, V),
    class(V, usually_lower_case).
% 482 of 572 in training: "closed [yesterday]", "officials [Wednesday]"
learned(T, opens('DATE'), 0.843, 0.04) :- class(T, time_name), suffix(T, day),
    \+ (prev(T, U), class(U, time_word)).
% 19 of 242 in training: "[the] 1989 period", "[the] last half"
learned(T, opens('DATE'), 0.079, 0.05) :- next(T, U), next(U, V), class(V, period).
% 5 of 1139 in training: "around [Lunar] New", "year [this] year"
learned(T, opens('DATE'), 0.004, 0.07) :- behind(T, U), class(U, singular_unit).
% 102 of 225 in training: "business [yesterday] ,", "the [early] 1990s"
learned(T, opens('DATE'), 0.453, 0.05) :- suffix(T, U), memberchk(U, [arly, rday]).
% 22 of 61890 in training: "Until [then] ,", "to [soon] grow"
learned(T, opens('DATE'), 0.0, 0.03) :- class(T, usually_lower_case), \+ class(T, time_related).
% 4 of 155 in training: "[350] and", "[910] and"
learned(T, opens('DATE'), 0.026, 0.19) :- shape(T, ddd), suffix(T, '0'),
    \+ (next(T, U), class(U, time_word)).
% 180 of 1336 in training: "The [Friday] explosions", "before [Friday] 's"
learned(T, opens('DATE'), 0.135, 0.03) :- prefix(T, U), memberchk(U, [ea, fr]).
% 26 of 42 in training: "[1991] and", "[1992] protests"
learned(T, opens('DATE'), 0.619, 0.12) :- prefix(T, '199'), next(T, U),
    class(U, usually_lower_case).
% 50 of 675 in training: "[days] before", "[the] autumn"
learned(T, opens('DATE'), 0.074, 0.03) :- next(T, U), class(U, V), memberchk(V, [offset, season]).
% 126 of 143 in training: "on [Friday]", "said [Friday]"
learned(T, opens('DATE'), 0.881, 0.05) :- class(T, weekday), flag(T, initial_cap), prefix(T, fr),
    \+ (prev(T, U), class(U, time_word)).
% 123 of 138 in training: "on [Friday]", "trading [Friday]"
learned(T, opens('DATE'), 0.891, 0.05) :- word(T, friday), \+ (prev(T, U), class(U, time_word)).
% 129 of 876 in training: "ceremony [Friday]", "said [Friday]"
learned(T, opens('DATE'), 0.147, 0.03) :- prefix(T, fr), \+ (prev(T, U), class(U, time_word)).
% 61 of 266 in training: "due [March] 15", "to [March] 1943"
learned(T, opens('DATE'), 0.229, 0.03) :- suffix(T, U), memberchk(U, [rch, rly]).
% 5 of 410 in training: "his back [Friday]", "his kitchen [last]"
learned(T, opens('DATE'), 0.012, 0.04) :- prev(T, U), prev(U, V), word(V, his).
% 45 of 143 in training: "[Earlier] this", "[early] Q2"
learned(T, opens('DATE'), 0.315, 0.02) :- prefix(T, ea), next(T, U), class(U, time_related).
% 45 of 1153 in training: "[March] 15", "[May] 31"
learned(T, opens('DATE'), 0.039, 0.03) :- prefix(T, ma), \+ (next(T, U), class(U, time_word)).

%% Rules for closes('DATE')

% 99 of 176 in training: "[now] `` proceed", "[now] that he"
learned(T, closes('DATE'), 0.562, 1.39) :- class(T, vague_time), next(T, U), next(U, V),
    shape(V, x).
% 92 of 162 in training: "[now] `` proceed", "[now] will be"
learned(T, closes('DATE'), 0.568, 1.52) :- class(T, vague_time), shape(T, x), next(T, U),
    next(U, V), shape(V, x).
% 134 of 243 in training: "it [now] ,", "the [past] that"
learned(T, closes('DATE'), 0.551, 1.04) :- class(T, vague_time).
% 327 of 394 in training: "Last [year]", "last [Thurs.]"
learned(T, closes('DATE'), 0.83, 0.78) :- class(T, time_word), prev(T, U), class(U, relative).
% 1162 of 1990 in training: "[07/14/1961]", "[yesterday] ."
learned(T, closes('DATE'), 0.584, 0.37) :- class(T, time_name),
    \+ (next(T, U), class(U, time_word)).
% 245 of 274 in training: "this [year]"
learned(T, closes('DATE'), 0.894, 0.97) :- class(T, singular_unit), prev(T, U),
    class(U, relative).
% 49 of 142 in training: "the [quarter]", "the [weeks]"
learned(T, closes('DATE'), 0.345, 1.19) :- class(T, time_unit), prev(T, U), word(U, the).
% 17 of 155 in training: "/ [1] ,", "– [565] )"
learned(T, closes('DATE'), 0.11, 0.95) :- class(T, numeral), prev(T, U), flag(U, punctuation),
    next(T, V), flag(V, punctuation).
% 126 of 555 in training: "Sunday 3 [August] .", "quarter of [1984] because"
learned(T, closes('DATE'), 0.227, 0.76) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_word), \+ (next(T, W), class(W, time_related)).
% 1173 of 2238 in training: ", [2022]", "in [1988] ."
learned(T, closes('DATE'), 0.524, 0.26) :- class(T, time_name).
% 54 of 1229 in training: "the [days]", "the [quarter]"
learned(T, closes('DATE'), 0.044, 0.73) :- class(T, usually_lower_case), prev(T, U), word(U, the),
    behind(T, V), class(V, preposition).
% 130 of 368 in training: "[ago] .", "[later] ."
learned(T, closes('DATE'), 0.353, 0.65) :- class(T, offset),
    \+ (next(T, U), class(U, time_related)).
% 5 of 50 in training: "Sunday [night] ,", "Sunday [night] address"
learned(T, closes('DATE'), 0.1, 1.34) :- behind(T, U), word(U, sunday).
% 254 of 545 in training: "[26] to", "[2] at"
learned(T, closes('DATE'), 0.466, 0.8) :- class(T, modifier), behind(T, U), class(U, time_word),
    \+ (next(T, V), class(V, time_related)).
% 53 of 213 in training: "Copyright [2021] Larkfield", "Oct. [31] at"
learned(T, closes('DATE'), 0.249, 1.19) :- suffix(T, '1').
% 150 of 167 in training: "On [Friday] ,", "here [Friday] ."
learned(T, closes('DATE'), 0.898, 1.39) :- class(T, weekday), next(T, U), flag(U, punctuation),
    \+ (prev(T, V), class(V, time_related)).
% 45 of 112 in training: "the [quarter]", "the [weeks]"
learned(T, closes('DATE'), 0.402, 0.98) :- class(T, time_unit), prev(T, U), word(U, the),
    behind(T, V), class(V, usually_lower_case).
% 93 of 1540 in training: "said [Thursday]", "since [March]"
learned(T, closes('DATE'), 0.06, 1.12) :- prev(T, U), word(U, V), memberchk(V, [month, right,
    said, since, they]).
% 7 of 8 in training: "Wednesday [night]"
learned(T, closes('DATE'), 0.875, 1.77) :- class(T, day_part), prev(T, U), word(U, wednesday).
% 641 of 1727 in training: "[Friday] by", "[year] catastrophe"
learned(T, closes('DATE'), 0.371, 0.21) :- class(T, time_word), next(T, U),
    class(U, usually_lower_case), \+ class(U, time_word).
% 322 of 437 in training: "announced [Friday]", "on [Friday]"
learned(T, closes('DATE'), 0.737, 0.43) :- class(T, weekday),
    \+ (prev(T, U), class(U, time_related)).
% 275 of 2613 in training: "[BCE] .", "[years] ,"
learned(T, closes('DATE'), 0.105, 0.42) :- behind(T, U), word(U, in),
    \+ (next(T, V), class(V, time_related)).
% 119 of 135 in training: "before [yesterday] .", "said [yesterday] that"
learned(T, closes('DATE'), 0.881, 0.63) :- class(T, relative_day),
    \+ (prev(T, U), class(U, modifier)), \+ (next(T, V), class(V, time_word)).
% 54 of 1909 in training: "Exchange [yesterday] ,", "leave [tomorrow] ,"
learned(T, closes('DATE'), 0.028, 0.83) :- shape(T, x), next(T, U), shape(U, ','),
    \+ class(T, modifier), \+ (prev(T, V), class(V, modifier)).
% 155 of 191 in training: "in [1984]", "in [September]"
learned(T, closes('DATE'), 0.812, 0.83) :- class(T, time_name), prev(T, U), word(U, in).
% 19 of 26 in training: "for [FY25] is", "the [Q2] target"
learned(T, closes('DATE'), 0.731, 2.07) :- class(T, U), memberchk(U, [fiscal_period, numeric_date]).
% 12 of 158 in training: "[1750] )", "[1906] )"
learned(T, closes('DATE'), 0.076, 1.28) :- next(T, U), shape(U, ')').
% 152 of 395 in training: "[1] to", "[Fri.] Pipeline"
learned(T, closes('DATE'), 0.385, 0.42) :- class(T, time_related), next(T, U),
    class(U, usually_lower_case), behind(T, V), class(V, time_word), \+ class(U, time_related).
% 199 of 243 in training: "[1989] ,", "[March] ."
learned(T, closes('DATE'), 0.819, 0.61) :- class(T, time_name), behind(T, U), word(U, in),
    \+ (next(T, V), class(V, modifier)).
% 549 of 733 in training: "[Thursday] condemned", "[yesterday] at"
learned(T, closes('DATE'), 0.749, 0.55) :- class(T, time_name), suffix(T, y),
    \+ (next(T, U), class(U, time_word)).
% 145 of 1503 in training: "15 , [2007] ,", "Mar - [2022] and"
learned(T, closes('DATE'), 0.096, 0.39) :- prev(T, U), flag(U, punctuation), prev(U, V),
    class(V, time_related), \+ (next(T, W), class(W, time_related)).
% 365 of 651 in training: "in [1988]", "in [2026]"
learned(T, closes('DATE'), 0.561, 0.35) :- class(T, time_name), prev(T, U), class(U, preposition).
% 10 of 81 in training: "about [recent] advances", "they [already] hold"
learned(T, closes('DATE'), 0.123, 1.29) :- form(T, U), memberchk(U, ['Previously', already,
    recent]).
% 17 of 471 in training: "[1945] )", "[BCE] )"
learned(T, closes('DATE'), 0.036, 0.98) :- next(T, U), word(U, V), memberchk(V, [')', he]).
% 72 of 1822 in training: "Third - [quarter]", "third - [quarter]"
learned(T, closes('DATE'), 0.04, 0.68) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, ['\'s', by, during, third]).
% 33 of 856 in training: "[quarter] were $", "[summer] at $"
learned(T, closes('DATE'), 0.039, 0.93) :- next(T, U), next(U, V), shape(V, $).
% 31 of 223 in training: "ago [quarter] ,", "back [tomorrow] to"
learned(T, closes('DATE'), 0.139, 0.94) :- class(T, time_related), prev(T, U), class(U, offset),
    \+ (next(T, V), class(V, modifier)).
% 28 of 983 in training: "of the [week]", "of the [year]"
learned(T, closes('DATE'), 0.028, 0.75) :- prev(T, U), word(U, the), prev(U, V),
    class(V, time_related).
% 13 of 209 in training: "- [1906] )", "– [1750] )"
learned(T, closes('DATE'), 0.062, 0.82) :- ahead(T, U), word(U, ')').
% 45 of 1209 in training: "years [ago]", "years [earlier]"
learned(T, closes('DATE'), 0.037, 0.85) :- prev(T, U), suffix(U, rs).
% 18 of 484 in training: "by [EOW] if", "the [future] if"
learned(T, closes('DATE'), 0.037, 1.01) :- ahead(T, U), word(U, V),
    memberchk(V, [he, if]).
% 13 of 39 in training: "[1558] –", "[Mon] –"
learned(T, closes('DATE'), 0.333, 1.2) :- next(T, U), shape(U, -), ahead(T, V),
    class(V, time_name).
% 112 of 215 in training: "counter trading [yesterday] ,", "of the [year] ."
learned(T, closes('DATE'), 0.521, 0.8) :- prefix(T, ye), prev(T, U), prev(U, V),
    class(V, usually_lower_case), next(T, W), flag(W, punctuation).
% 104 of 243 in training: "September [2026] .", "believe [2020] was"
learned(T, closes('DATE'), 0.428, 0.9) :- prefix(T, U), memberchk(U, ['20', oc]).
% 119 of 144 in training: "before [yesterday]", "said [yesterday]"
learned(T, closes('DATE'), 0.826, 0.4) :- class(T, relative_day),
    \+ (prev(T, U), class(U, modifier)).
% 5 of 110 in training: "[future] if", "[sun] if"
learned(T, closes('DATE'), 0.045, 1.36) :- next(T, U), word(U, if).
% 155 of 2135 in training: "in [1984] --", "in [September] ."
learned(T, closes('DATE'), 0.073, 0.37) :- prev(T, U), word(U, in),
    \+ (next(T, V), class(V, time_word)).
% 18 of 735 in training: "Easter [week] began", "fourth [quarter] ended"
learned(T, closes('DATE'), 0.024, 0.79) :- behind(T, U), word(U, V),
    memberchk(V, [easter, its, they]).
% 189 of 274 in training: "Exchange [yesterday] ,", "Veterans [Day] ."
learned(T, closes('DATE'), 0.69, 0.44) :- class(T, U), memberchk(U, [holiday, relative_day]).
% 33 of 856 in training: "[quarter] were $", "[summer] at $"
learned(T, closes('DATE'), 0.039, 0.77) :- next(T, U), next(U, V), word(V, $).
% 27 of 2703 in training: "Middle [Ages] .", "to [Thursday] ,"
learned(T, closes('DATE'), 0.01, 0.71) :- behind(T, U), word(U, to), \+ class(T, modifier).
% 18 of 131 in training: "[recent] Supreme Court", "[recently] , closing"
learned(T, closes('DATE'), 0.137, 0.67) :- prefix(T, rec), next(T, U), next(U, V),
    class(V, usually_lower_case).
% 7 of 19 in training: "[quarter] ended Sept.", "[year] ended Sept."
learned(T, closes('DATE'), 0.368, 1.13) :- next(T, U), next(U, V), word(V, 'sept.').
% 47 of 605 in training: "15 , [1999] .", "17 , [1904] ."
learned(T, closes('DATE'), 0.078, 0.67) :- prev(T, U), prev(U, V), shape(V, dd),
    \+ class(U, modifier), \+ (next(T, W), class(W, time_related)).
% 14 of 45 in training: "[day] after", "[week] after"
learned(T, closes('DATE'), 0.311, 0.66) :- class(T, time_unit), next(T, U), class(U, preposition),
    ahead(T, V), class(V, offset).
% 393 of 5162 in training: "[Friday] ,", "[night] ,"
learned(T, closes('DATE'), 0.076, 0.19) :- next(T, U), word(U, ',').
% 15 of 55 in training: "[weekend] ."
learned(T, closes('DATE'), 0.273, 1.34) :- suffix(T, nd), next(T, U), shape(U, '.').
% 50 of 143 in training: "years [ago] .", "yrs [ago]"
learned(T, closes('DATE'), 0.35, 0.62) :- class(T, usually_lower_case), prev(T, U),
    class(U, plural_unit), \+ class(T, modifier), \+ (next(T, V), class(V, time_related)).
% 202 of 913 in training: "April [24] and", "Nov. [1] ."
learned(T, closes('DATE'), 0.221, 0.6) :- class(T, numeral), prev(T, U), class(U, time_related),
    \+ class(U, usually_lower_case), \+ (next(T, V), class(V, time_word)).
% 69 of 398 in training: "first [day]", "third [quarter]"
learned(T, closes('DATE'), 0.173, 0.65) :- prev(T, U), class(U, ordinal).
% 393 of 5747 in training: "Exchange [Friday] ,", "Wednesday [night] ,"
learned(T, closes('DATE'), 0.068, 0.2) :- ahead(T, U), word(U, ',').
% 88 of 245 in training: "[12] , the", "[8] , investigators"
learned(T, closes('DATE'), 0.359, 0.66) :- class(T, modifier), next(T, U), next(U, V),
    class(V, usually_lower_case), behind(T, W), class(W, time_word), \+ class(U, time_related).
% 797 of 46295 in training: "[daily] outside the", "[quarter] loss was"
learned(T, closes('DATE'), 0.017, 0.1) :- next(T, U), next(U, V), shape(V, x),
    \+ class(T, modifier), \+ class(U, time_related).
% 105 of 3957 in training: "[month] that", "[year] that"
learned(T, closes('DATE'), 0.027, 0.48) :- next(T, U), suffix(U, V),
    memberchk(V, [at, et, ll, st]).
% 82 of 1647 in training: "the [300s]", "the [year]"
learned(T, closes('DATE'), 0.05, 0.33) :- prev(T, U), word(U, the), behind(T, V),
    class(V, preposition).
% 129 of 291 in training: "[year] ,", "[year] ."
learned(T, closes('DATE'), 0.443, 0.48) :- prefix(T, ye), next(T, U), flag(U, punctuation).
% 11 of 33 in training: "/ [1] ,", "/ [31] ."
learned(T, closes('DATE'), 0.333, 0.58) :- prev(T, U), shape(U, /),
    \+ (next(T, V), class(V, usually_lower_case)).
% 6 of 6 in training: "ninety - [one]", "ninety - [six]"
learned(T, closes('DATE'), 1.0, 1.31) :- prev(T, U), prev(U, V), word(V, ninety).
% 51 of 361 in training: "weeks [ago] still", "years [ago] and"
learned(T, closes('DATE'), 0.141, 0.73) :- prev(T, U), class(U, plural_unit),
    \+ class(T, modifier), \+ (next(T, V), class(V, time_related)).
% 79 of 1256 in training: "the [300s] .", "the [past] it"
learned(T, closes('DATE'), 0.063, 0.36) :- prev(T, U), word(U, the), behind(T, V),
    class(V, preposition), \+ (next(T, W), class(W, modifier)).
% 44 of 47 in training: "[Day] and", "[Kippur] ."
learned(T, closes('DATE'), 0.936, 0.82) :- class(T, holiday),
    \+ (next(T, U), class(U, time_word)).
% 20 of 23 in training: "432 [BCE] .", "446 [BC] ."
learned(T, closes('DATE'), 0.87, 1.51) :- class(T, era).
% 24 of 1006 in training: "[month] that only", "[weekend] became more"
learned(T, closes('DATE'), 0.024, 1.07) :- next(T, U), next(U, V), class(V, approximator).
% 22 of 774 in training: "[June] .", "[year] ,"
learned(T, closes('DATE'), 0.028, 0.67) :- behind(T, U), word(U, to), \+ class(T, modifier),
    \+ (next(T, V), class(V, usually_lower_case)).
% 41 of 1136 in training: "in next [week]", "in the [quarter]"
learned(T, closes('DATE'), 0.036, 0.31) :- class(T, usually_lower_case), prev(T, U),
    class(U, usually_lower_case), prev(U, V), word(V, in).
% 112 of 388 in training: "on [Sun] .", "on [Wednesday] ."
learned(T, closes('DATE'), 0.289, 0.46) :- behind(T, U), word(U, on),
    \+ class(T, usually_lower_case).
% 648 of 1847 in training: "[Friday] by", "[quarter] results"
learned(T, closes('DATE'), 0.351, 0.1) :- class(T, time_word), next(T, U),
    class(U, usually_lower_case).
% 57 of 788 in training: "the [17th] .", "the [future] ."
learned(T, closes('DATE'), 0.072, 0.34) :- prev(T, U), word(U, the), next(T, V),
    flag(V, punctuation), \+ class(V, time_related).
% 102 of 979 in training: "nineteenth [century]", "year [ago]"
learned(T, closes('DATE'), 0.104, 0.5) :- prev(T, U), suffix(U, V),
    memberchk(V, [ear, nce, nth]).
% 83 of 5547 in training: "by [today] ,", "was [yesterday] ,"
learned(T, closes('DATE'), 0.015, 0.28) :- shape(T, x), next(T, U), flag(U, punctuation),
    \+ (prev(T, V), class(V, time_related)), \+ class(U, time_related).
% 3 of 552 in training: "gather [daily]", "mother [now]"
learned(T, closes('DATE'), 0.005, 0.61) :- prev(T, U), suffix(U, her).
% 351 of 4734 in training: "[November] ,", "[year] ,"
learned(T, closes('DATE'), 0.074, 0.21) :- next(T, U), shape(U, ','), \+ class(T, modifier).
% 6 of 6 in training: ": [07/14/1961]", "on [11/28/2023] and"
learned(T, closes('DATE'), 1.0, 1.49) :- symbols(T, //).
% 10 of 19 in training: "/ [1] ,", "/ [31] ."
learned(T, closes('DATE'), 0.526, 0.67) :- class(T, day_number), prev(T, U), shape(U, /),
    \+ (next(T, V), class(V, usually_lower_case)).
% 82 of 179 in training: "[quarter] earnings", "[quarter] were"
learned(T, closes('DATE'), 0.458, 0.63) :- prefix(T, q), next(T, U), class(U, usually_lower_case),
    \+ class(U, modifier).
% 8 of 56 in training: "about [recent] declines", "the [recent] closing"
learned(T, closes('DATE'), 0.143, 0.67) :- word(T, U), memberchk(U, [previously, recent]).
% 61 of 1171 in training: "year [ago]"
learned(T, closes('DATE'), 0.052, 0.43) :- prev(T, U), suffix(U, V),
    memberchk(V, [ar, ey]).
% 5 of 211 in training: "[1992] ; currently", "[ago] and now"
learned(T, closes('DATE'), 0.024, 1.85) :- next(T, U), next(U, V), class(V, vague_time).
% 224 of 278 in training: "in [1961] when", "in [1999] ,"
learned(T, closes('DATE'), 0.806, 0.42) :- prefix(T, '19').
% 49 of 779 in training: "10 , [1988] ,", "18 , [2022]"
learned(T, closes('DATE'), 0.063, 0.33) :- prev(T, U), prev(U, V), shape(V, dd),
    \+ (next(T, W), class(W, time_related)).
% 72 of 1483 in training: "[month] that", "[thousand] has"
learned(T, closes('DATE'), 0.049, 0.48) :- next(T, U), word(U, V), memberchk(V, ['_', has, that]).
% 159 of 224 in training: "the [quarter] ended", "third [quarter] declined"
learned(T, closes('DATE'), 0.71, 0.49) :- form(T, U), memberchk(U, ['1519', '1994', '22', quarter,
    summer]).
% 19 of 571 in training: "Easter [weekend]", "from [1989]"
learned(T, closes('DATE'), 0.033, 0.47) :- prev(T, U), word(U, V), memberchk(V, [easter, from]).
% 2 of 43 in training: "profit [already] is", "they [already] hold"
learned(T, closes('DATE'), 0.047, 1.41) :- word(T, already).
% 263 of 767 in training: "Aug. [26] to", "Dec [24] –"
learned(T, closes('DATE'), 0.343, 0.23) :- class(T, modifier), behind(T, U), class(U, time_word).
% 74 of 107 in training: "lived last [year] ,", "million last [year] ."
learned(T, closes('DATE'), 0.692, 0.74) :- word(T, year), prev(T, U), prev(U, V),
    class(V, usually_lower_case), next(T, W), flag(W, punctuation).
% 5 of 14 in training: "A [1996]", "a [June]"
learned(T, closes('DATE'), 0.357, 0.76) :- class(T, time_name), prev(T, U), word(U, a).
% 5 of 7 in training: "[1990] will", "[2000] will"
learned(T, closes('DATE'), 0.714, 1.27) :- class(T, time_name), next(T, U), suffix(U, ll).
% 147 of 162 in training: "Tokyo [Monday] ,", "reported [Friday] ."
learned(T, closes('DATE'), 0.907, 0.51) :- class(T, weekday), shape(T, 'Xx'), next(T, U),
    flag(U, punctuation), \+ (prev(T, V), class(V, time_related)).
% 7 of 29 in training: "of [1791] was", "– [1750] )"
learned(T, closes('DATE'), 0.241, 0.97) :- prefix(T, '17').
% 9 of 1047 in training: "[CY2022] only", "[Friday] more"
learned(T, closes('DATE'), 0.009, 0.88) :- next(T, U), class(U, approximator).
% 40 of 847 in training: "in future [quarters] .", "in last [month] 's"
learned(T, closes('DATE'), 0.047, 0.23) :- class(T, usually_lower_case), prev(T, U),
    class(U, usually_lower_case), prev(U, V), word(V, in), \+ (next(T, W), class(W, modifier)).
% 14 of 48 in training: "Year - [earlier]", "year - [end]"
learned(T, closes('DATE'), 0.292, 0.87) :- class(T, modifier), prev(T, U), prev(U, V),
    word(V, year).
% 88 of 5700 in training: "[Monday] charged", "[year] ended"
learned(T, closes('DATE'), 0.015, 0.17) :- next(T, U), suffix(U, V),
    memberchk(V, [ed, ts]).
% 82 of 258 in training: "in [1985] and", "in [1987] that"
learned(T, closes('DATE'), 0.318, 0.26) :- prefix(T, U), memberchk(U, ['198', rec]).
% 14 of 657 in training: "[1980] to more", "[yesterday] that some"
learned(T, closes('DATE'), 0.021, 0.69) :- next(T, U), next(U, V), class(V, quantifier).
% 82 of 762 in training: "next [month]", "next [year]"
learned(T, closes('DATE'), 0.108, 0.33) :- prev(T, U), suffix(U, V),
    memberchk(V, [ch, xt]).
% 54 of 94 in training: "next [week]", "next [year]"
learned(T, closes('DATE'), 0.574, 0.36) :- prev(T, U), word(U, next).
% 57 of 160 in training: "[1999] ,", "[2025] at"
learned(T, closes('DATE'), 0.356, 0.5) :- class(T, time_word), behind(T, U), word(U, ','),
    \+ (next(T, V), class(V, time_word)).
% 83 of 98 in training: "Earlier [yesterday] ,", "in [2019] ."
learned(T, closes('DATE'), 0.847, 0.57) :- prefix(T, U), memberchk(U, ['201', yes]).
% 4 of 100 in training: "[Weds] ?", "[weds]"
learned(T, closes('DATE'), 0.04, 0.74) :- suffix(T, ds),
    \+ (next(T, U), class(U, usually_lower_case)).
% 463 of 4067 in training: "by [Monday] ,", "closed [yesterday] at"
learned(T, closes('DATE'), 0.114, 0.15) :- suffix(T, y), \+ (prev(T, U), class(U, modifier)),
    \+ (prev(T, V), class(V, time_related)), \+ (next(T, W), class(W, time_word)).
% 104 of 1257 in training: "21st [century] .", "Exchange [Friday] ,"
learned(T, closes('DATE'), 0.083, 0.36) :- suffix(T, y),
    \+ (prev(T, U), class(U, usually_lower_case)), \+ (next(T, V), class(V, time_word)).
% 207 of 541 in training: "/ [15]", "Nov. [17]"
learned(T, closes('DATE'), 0.383, 0.16) :- class(T, day_number),
    \+ (prev(T, U), class(U, usually_lower_case)).
% 19 of 690 in training: "second this [year]", "spring of [1381]"
learned(T, closes('DATE'), 0.028, 0.33) :- prev(T, U), prev(U, V), class(V, ambiguous).
% 32 of 622 in training: "after [Thursday]", "earlier [quarter]"
learned(T, closes('DATE'), 0.051, 0.37) :- prev(T, U), class(U, offset).
% 25 of 2143 in training: "to Nov. [16] .", "to the [present] ."
learned(T, closes('DATE'), 0.012, 0.31) :- prev(T, U), prev(U, V), word(V, to),
    \+ (next(T, W), class(W, modifier)).
% 8 of 14 in training: "April [8]", "the [8th]"
learned(T, closes('DATE'), 0.571, 1.14) :- letterless(T, '8'), prev(T, U), class(U, time_related).
% 176 of 2801 in training: "[month] ,", "[quarter] ,"
learned(T, closes('DATE'), 0.063, 0.13) :- shape(T, x), next(T, U), shape(U, ','),
    \+ class(T, modifier).
% 202 of 934 in training: "April [24]", "Nov. [1]"
learned(T, closes('DATE'), 0.216, 0.26) :- class(T, numeral), prev(T, U), class(U, time_related),
    \+ class(U, usually_lower_case).
% 37 of 49 in training: "year [earlier] ."
learned(T, closes('DATE'), 0.755, 0.34) :- class(T, part), behind(T, U), word(U, year).
% 19 of 988 in training: "by the [recent]", "the then [current]"
learned(T, closes('DATE'), 0.019, 0.36) :- suffix(T, nt), prev(T, U), prev(U, V),
    class(V, usually_lower_case).
% 41 of 719 in training: "year [earlier] .", "year [earlier] on"
learned(T, closes('DATE'), 0.057, 0.27) :- suffix(T, U), memberchk(U, [ier, ies, ily]).
% 47 of 58 in training: "[2020] and", "[2026] ."
learned(T, closes('DATE'), 0.81, 0.54) :- prefix(T, '202'),
    \+ (next(T, U), class(U, time_related)).
% 154 of 197 in training: "government [Thursday] included", "signed [yesterday] ,"
learned(T, closes('DATE'), 0.782, 0.54) :- word(T, U), memberchk(U, ['1519', daily, december, rn,
    thursday, tmrw, yesterday]).
% 38 of 46 in training: "five months [now] .", "that Russia [now] feels"
learned(T, closes('DATE'), 0.826, 0.19) :- form(T, now), prev(T, U), prev(U, V),
    class(V, usually_lower_case), \+ (next(T, W), class(W, time_word)).
% 24 of 31 in training: "2 , [1956]", "3 , [1984]"
learned(T, closes('DATE'), 0.774, 0.95) :- prefix(T, '1'), prev(T, U), prev(U, V), shape(V, d).
% 6 of 1212 in training: "mother [now] wants", "since [2011] thats"
learned(T, closes('DATE'), 0.005, 0.33) :- prev(T, U), class(U, usually_lower_case), next(T, V),
    suffix(V, ts).
% 4 of 4 in training: "for [06/04/2025] at", "on [25/12/2009] ."
learned(T, closes('DATE'), 1.0, 0.53) :- shape(T, 'dd/dd/dddd').
% 54 of 232 in training: "3100 [BC] .", "Q4 [2023] came"
learned(T, closes('DATE'), 0.233, 0.5) :- class(T, time_word), prev(T, U), flag(U, has_digit),
    \+ (next(T, V), class(V, time_related)).
% 5 of 373 in training: "Court [Friday]", "court [Thursday]"
learned(T, closes('DATE'), 0.013, 0.49) :- prev(T, U), suffix(U, rt).
% 138 of 6593 in training: ", [1998] ,", "year [ago] ."
learned(T, closes('DATE'), 0.021, 0.12) :- behind(T, U), word(U, V),
    memberchk(V, [',', year]).
% 3 of 3 in training: "[future] demand from", "[quarter] narrowed from"
learned(T, closes('DATE'), 1.0, 0.75) :- class(T, ambiguous), next(T, U), next(U, V),
    word(V, from).
% 45 of 1449 in training: "in five [years]", "in next [week]"
learned(T, closes('DATE'), 0.031, 0.12) :- class(T, usually_lower_case), prev(T, U), prev(U, V),
    word(V, in).
% 83 of 5951 in training: "by [today] ,", "was [yesterday] ,"
learned(T, closes('DATE'), 0.014, 0.11) :- shape(T, x), next(T, U), flag(U, punctuation),
    \+ (prev(T, V), class(V, time_related)).
% 36 of 72 in training: ", [2022]", "in [1992] intended"
learned(T, closes('DATE'), 0.5, 0.77) :- suffix(T, '2'), \+ class(T, modifier).
% 6 of 829 in training: "mother [now] wants", "since [2011] thats"
learned(T, closes('DATE'), 0.007, 0.26) :- prev(T, U), class(U, usually_lower_case), next(T, V),
    suffix(V, ts), \+ class(T, modifier).
% 5 of 248 in training: "his back [Friday] night", "his unsuccessful [1996] campaign"
learned(T, closes('DATE'), 0.02, 0.27) :- prev(T, U), prev(U, V), word(V, his), next(T, W),
    class(W, usually_lower_case).
% 395 of 429 in training: "by [today] ,", "visa [Thursday] for"
learned(T, closes('DATE'), 0.921, 0.17) :- suffix(T, day),
    \+ (prev(T, U), class(U, time_related)), \+ (next(T, V), class(V, time_word)).
% 88 of 204 in training: "[20] .", "[26] ("
learned(T, closes('DATE'), 0.431, 0.34) :- prefix(T, '2'), next(T, U), flag(U, punctuation).
% 21 of 185 in training: "a great [day]", "painfully these [days]"
learned(T, closes('DATE'), 0.114, 0.12) :- prefix(T, da), shape(T, x), prev(T, U), prev(U, V),
    shape(V, x).
% 76 of 2371 in training: "a statement [today]", "a year [ago]"
learned(T, closes('DATE'), 0.032, 0.13) :- prev(T, U), prev(U, V), word(V, a).
% 252 of 3202 in training: "in [1998]", "in [September]"
learned(T, closes('DATE'), 0.079, 0.09) :- prev(T, U), word(U, V), memberchk(V, [in, its, year,
    years]).
% 59 of 64 in training: "closed [yesterday] at", "trading [yesterday] ,"
learned(T, closes('DATE'), 0.922, 0.38) :- form(T, U), memberchk(U, ['Sat', rn, yesterday]).
% 83 of 92 in training: "[ago] ."
learned(T, closes('DATE'), 0.902, 0.29) :- word(T, ago), \+ (next(T, U), class(U, time_related)).
% 395 of 419 in training: "by [today] ,", "visa [Thursday] for"
learned(T, closes('DATE'), 0.943, 0.12) :- class(T, time_name), suffix(T, day),
    \+ (prev(T, U), class(U, time_related)), \+ (next(T, V), class(V, time_word)).
% 78 of 2681 in training: "[ago] on a", "[month] , a"
learned(T, closes('DATE'), 0.029, 0.09) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [a, it]).
% 139 of 4598 in training: "[350] and", "[7] to"
learned(T, closes('DATE'), 0.03, 0.07) :- next(T, U), word(U, V), memberchk(V, [and, to]).
% 56 of 1395 in training: "markets last [month] and", "outside on [Sat] and"
learned(T, closes('DATE'), 0.04, 0.12) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), word(W, and).
% 61 of 78 in training: "are [now] beginning", "it [now] ,"
learned(T, closes('DATE'), 0.782, 0.07) :- form(T, now), \+ (prev(T, U), class(U, modifier)),
    \+ (next(T, V), class(V, time_word)).
% 84 of 359 in training: "weeks [ago] and", "year [ago] ."
learned(T, closes('DATE'), 0.234, 0.2) :- prefix(T, ag).
% 157 of 185 in training: "in [1984] .", "of [1994] ."
learned(T, closes('DATE'), 0.849, 0.08) :- prefix(T, '19'), prev(T, U),
    class(U, usually_lower_case), \+ (next(T, V), class(V, time_related)).
% 9 of 1972 in training: "[1978] resolution", "[1998] abortion"
learned(T, closes('DATE'), 0.005, 0.2) :- next(T, U), suffix(U, ion).
% 218 of 2061 in training: "/ [1]", "Oct. [20]"
learned(T, closes('DATE'), 0.106, 0.06) :- class(T, numeral),
    \+ (prev(T, U), class(U, usually_lower_case)).
% 22 of 1383 in training: "his [current] wife", "the [recent] sale"
learned(T, closes('DATE'), 0.016, 0.1) :- suffix(T, nt).
% 34 of 239 in training: "after Labor [Day]", "found Thanksgiving [Day]"
learned(T, closes('DATE'), 0.142, 0.1) :- prefix(T, da), prev(T, U), prev(U, V), shape(V, x).
% 25 of 513 in training: "last [November] after", "the [weeks] before"
learned(T, closes('DATE'), 0.049, 0.11) :- ahead(T, U), class(U, offset).
% 4 of 1957 in training: "[now] a"
learned(T, closes('DATE'), 0.002, 0.21) :- next(T, U), word(U, a), \+ class(T, modifier).
% 4 of 104 in training: "[1985] _", "[1997] _"
learned(T, closes('DATE'), 0.038, 0.19) :- next(T, U), shape(U, '_').
% 32 of 99 in training: "'s [Eve]", "Yom [Kippur]"
learned(T, closes('DATE'), 0.323, 0.1) :- prev(T, U), class(U, holiday).
% 5 of 983 in training: "- [seven] attack", "their [Halloween] costumes"
learned(T, closes('DATE'), 0.005, 0.17) :- suffix(T, en).
% 72 of 374 in training: "The [1906] earthquake", "in [1987] ,"
learned(T, closes('DATE'), 0.193, 0.23) :- suffix(T, U), memberchk(U, ['6', '7']).
% 393 of 5162 in training: "[Friday] ,", "[night] ,"
learned(T, closes('DATE'), 0.076, 0.02) :- next(T, U), shape(U, ',').
% 69 of 854 in training: "'s [current] share", "Labor [Day] ."
learned(T, closes('DATE'), 0.081, 0.04) :- prefix(T, U), memberchk(U, [cu, da]).
% 34 of 92 in training: "- [earlier] results", "[Earlier] staff"
learned(T, closes('DATE'), 0.37, 0.05) :- suffix(T, lier).
% 30 of 1279 in training: "[Friday] more", "[November] after"
learned(T, closes('DATE'), 0.023, 0.04) :- next(T, U), class(U, V),
    memberchk(V, [offset, quantifier]).
% 63 of 6012 in training: "[2007] ,", "[2024] ."
learned(T, closes('DATE'), 0.01, 0.03) :- behind(T, U), word(U, ','),
    \+ (next(T, V), class(V, time_word)).
% 194 of 269 in training: "- [quarter] net", "third [quarter] ."
learned(T, closes('DATE'), 0.721, 0.04) :- word(T, U), memberchk(U, ['1994', monday, quarter,
    seven, summer]).
% 17 of 3669 in training: "for [thurs]", "in [Sept.]"
learned(T, closes('DATE'), 0.005, 0.06) :- prev(T, U), shape(U, x), ends_sentence(T),
    \+ class(U, modifier).
% 14 of 145 in training: "the [day] after", "this [week] after"
learned(T, closes('DATE'), 0.097, 0.03) :- class(T, time_unit), ahead(T, U), class(U, offset).
% 77 of 91 in training: "closed [yesterday] at", "rally [Saturday] demanding"
learned(T, closes('DATE'), 0.846, 0.06) :- suffix(T, rday).
% 55 of 318 in training: "1 [September]", "2nd [April]"
learned(T, closes('DATE'), 0.173, 0.02) :- class(T, time_word), prev(T, U), flag(U, has_digit).
% 86 of 166 in training: "[year] ,", "[year] ."
learned(T, closes('DATE'), 0.518, 0.02) :- word(T, year), next(T, U), flag(U, punctuation).
% 9 of 66 in training: ": [3] -", "Jan. [3] at"
learned(T, closes('DATE'), 0.136, 0.05) :- letterless(T, '3').

%% Rules for within('DATE')

% 608 of 1128 in training: "Unisys [this] year", "their [Halloween] costumes"
learned(T, within('DATE'), 0.539, 1.44) :- class(T, U), memberchk(U, [era, holiday, relative,
    vague_time]).
% 1003 of 1161 in training: "after [Jan.] 1", "until [April] 1640"
learned(T, within('DATE'), 0.864, 0.88) :- class(T, time_name), flag(T, initial_cap).
% 148 of 317 in training: "its [third] -", "the [19th] century"
learned(T, within('DATE'), 0.467, 1.33) :- class(T, ordinal), \+ class(T, time_word).
% 105 of 150 in training: "others [now] split", "they [now] have"
learned(T, within('DATE'), 0.7, 1.39) :- class(T, vague_time), \+ class(T, modifier).
% 45 of 653 in training: "his first [day]", "sales in [the]"
learned(T, within('DATE'), 0.069, 2.39) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, ['12', billion, his, nineteen, sales]).
% 244 of 635 in training: "in [the] year", "quarter [a] year"
learned(T, within('DATE'), 0.384, 0.9) :- class(T, usually_lower_case), ahead(T, U),
    word(U, year), \+ class(T, time_word).
% 121 of 183 in training: "[now] operating", "[now] wants"
learned(T, within('DATE'), 0.661, 1.07) :- class(T, vague_time),
    \+ (next(T, U), class(U, time_related)).
% 342 of 2474 in training: "in [about] 2200", "the [third] quarter"
learned(T, within('DATE'), 0.138, 0.5) :- class(T, usually_lower_case), behind(T, U), word(U, in).
% 352 of 608 in training: "During [the] quarter", "a [year] ago"
learned(T, within('DATE'), 0.579, 1.27) :- ahead(T, U), word(U, V),
    memberchk(V, [ago, profit, quarter]).
% 392 of 445 in training: "[Friday] ,", "[Thursday] condemned"
learned(T, within('DATE'), 0.881, 0.89) :- class(T, weekday), flag(T, initial_cap),
    \+ (next(T, U), class(U, time_word)).
% 78 of 89 in training: "third [quarter]", "twentieth [century]"
learned(T, within('DATE'), 0.876, 2.4) :- class(T, time_unit), prev(T, U), class(U, ordinal).
% 76 of 150 in training: "Dec [24] –", "on [1] September"
learned(T, within('DATE'), 0.507, 1.7) :- ahead(T, U), class(U, month),
    \+ class(T, usually_lower_case).
% 271 of 411 in training: "in [June] 1998", "on [Christmas] Day"
learned(T, within('DATE'), 0.659, 0.77) :- ahead(T, U), class(U, time_name), behind(T, V),
    class(V, preposition).
% 319 of 1027 in training: "in [the] quarter", "slow [third] quarter"
learned(T, within('DATE'), 0.311, 0.59) :- ahead(T, U), class(U, ambiguous).
% 33 of 660 in training: "[the] beginning", "[years] ago"
learned(T, within('DATE'), 0.05, 1.09) :- class(T, usually_lower_case), behind(T, U), word(U, at),
    \+ (next(T, V), class(V, time_word)).
% 433 of 570 in training: "identified [Thursday] as", "previous [Friday] and"
learned(T, within('DATE'), 0.76, 0.57) :- class(T, weekday).
% 1599 of 2238 in training: "of [October] ,", "on [Dec.] 31"
learned(T, within('DATE'), 0.714, 0.35) :- class(T, time_name).
% 347 of 638 in training: "December [1815] –", "Oct. [31] ,"
learned(T, within('DATE'), 0.544, 1.37) :- behind(T, U), class(U, month),
    \+ class(T, usually_lower_case).
% 598 of 1101 in training: "[-] quarter", "[next] week"
learned(T, within('DATE'), 0.543, 0.53) :- next(T, U), class(U, V),
    memberchk(V, [season, singular_unit]).
% 46 of 102 in training: "the ['70s] fills", "the [1956] uprising"
learned(T, within('DATE'), 0.451, 1.9) :- flag(T, has_digit), prev(T, U), word(U, the),
    \+ (next(T, V), class(V, time_related)).
% 904 of 3587 in training: "in [1988]", "in [Nov.]"
learned(T, within('DATE'), 0.252, 0.41) :- class(T, time_related), prev(T, U),
    class(U, preposition).
% 16 of 67 in training: "03 [/] 2027", "3 [/] 15"
learned(T, within('DATE'), 0.239, 1.25) :- shape(T, /).
% 985 of 50915 in training: "[Friday] she had", "[quarter] net income"
learned(T, within('DATE'), 0.019, 0.25) :- next(T, U), next(U, V), shape(V, W),
    memberchk(W, [',', x]), \+ class(T, modifier), \+ class(U, modifier).
% 40 of 748 in training: "on [the] twenty", "year [or] so"
learned(T, within('DATE'), 0.053, 1.26) :- ahead(T, U), word(U, V),
    memberchk(V, ['a.m.', he, if, may, so]).
% 65 of 135 in training: "on [15] March", "on [1] June"
learned(T, within('DATE'), 0.481, 1.51) :- ahead(T, U), class(U, month), \+ class(T, time_word),
    \+ class(T, usually_lower_case).
% 12 of 21 in training: "/ [15]", "/ [31]"
learned(T, within('DATE'), 0.571, 1.83) :- shape(T, dd), prev(T, U), shape(U, /).
% 2055 of 4001 in training: "[1261] .", "[Friday] ,"
learned(T, within('DATE'), 0.514, 0.23) :- class(T, time_related), \+ class(T, modifier),
    \+ (next(T, U), class(U, modifier)).
% 2357 of 4908 in training: "million [Thursday] and", "on [Palm] Sunday"
learned(T, within('DATE'), 0.48, 0.19) :- class(T, U), memberchk(U, [number_word, time_word]).
% 21 of 102 in training: "[1519] – 22", "[3] / 15"
learned(T, within('DATE'), 0.206, 1.08) :- next(T, U), flag(U, punctuation), next(U, V),
    shape(V, dd), \+ class(T, usually_lower_case).
% 347 of 2887 in training: "[-] quarter", "[next] week"
learned(T, within('DATE'), 0.12, 0.64) :- next(T, U), suffix(U, V),
    memberchk(V, [ek, er]).
% 188 of 1543 in training: "in [the] future", "the [third] quarter"
learned(T, within('DATE'), 0.122, 0.49) :- class(T, usually_lower_case), prev(T, U), shape(U, x),
    next(T, V), class(V, usually_lower_case), behind(T, W), word(W, in).
% 132 of 169 in training: "[-] quarter", "[third] quarter"
learned(T, within('DATE'), 0.781, 1.28) :- next(T, U), word(U, quarter).
% 32 of 117 in training: "- [nine] years", "closed [Wednesday] ."
learned(T, within('DATE'), 0.274, 1.43) :- behind(T, U), word(U, V),
    memberchk(V, [camping, characterized, closed, death]).
% 14 of 53 in training: "[near] future", "[the] future"
learned(T, within('DATE'), 0.264, 2.0) :- next(T, U), suffix(U, re), behind(T, V), word(V, in).
% 640 of 955 in training: "[Friday] 's trading", "[Friday] formally joined"
learned(T, within('DATE'), 0.67, 0.41) :- class(T, time_name), next(T, U), next(U, V),
    shape(V, x).
% 73 of 251 in training: "[Earlier] this", "the [turn] of"
learned(T, within('DATE'), 0.291, 0.86) :- class(T, part), ahead(T, U),
    class(U, usually_lower_case).
% 887 of 6952 in training: "12 [May] ,", "in [September] ,"
learned(T, within('DATE'), 0.128, 0.62) :- flag(T, initial_cap), behind(T, U),
    class(U, usually_lower_case).
% 42 of 376 in training: "Tuesday [morning] ,", "– [479] BCE"
learned(T, within('DATE'), 0.112, 1.14) :- behind(T, U), word(U, V),
    memberchk(V, ['(', court, 'feb.', tuesday]).
% 434 of 1475 in training: "before [Feb]", "last [year]"
learned(T, within('DATE'), 0.294, 0.58) :- prev(T, U), class(U, V),
    memberchk(V, [offset, relative]).
% 153 of 520 in training: "earlier [this]", "late [October]"
learned(T, within('DATE'), 0.294, 1.02) :- prev(T, U), class(U, V),
    memberchk(V, [part, season]).
% 223 of 501 in training: "Oct. [19] ,", "from [01] Jan"
learned(T, within('DATE'), 0.445, 0.52) :- class(T, day_number),
    \+ (prev(T, U), class(U, modifier)), \+ (next(T, V), class(V, usually_lower_case)).
% 38 of 688 in training: "at [least] 45,000", "at [the] beginning"
learned(T, within('DATE'), 0.055, 0.7) :- class(T, usually_lower_case), behind(T, U), word(U, at).
% 41 of 65 in training: "[day] before yesterday", "[year] ago on"
learned(T, within('DATE'), 0.631, 1.76) :- class(T, time_unit), next(T, U), class(U, offset),
    next(U, V), class(V, usually_lower_case).
% 224 of 889 in training: "[the] end", "[the] mid"
learned(T, within('DATE'), 0.252, 0.58) :- next(T, U), class(U, V),
    memberchk(V, [fiscal_period, offset, part]).
% 61 of 177 in training: "in [44] BC", "in [the] spring"
learned(T, within('DATE'), 0.345, 1.82) :- ahead(T, U), class(U, V),
    memberchk(V, [era, season]).
% 104 of 352 in training: "[-] November", "[of] April"
learned(T, within('DATE'), 0.295, 0.91) :- next(T, U), shape(U, 'Xx'), ahead(T, V),
    class(V, month).
% 149 of 831 in training: "[the] fourth quarter", "[year] 's quarter"
learned(T, within('DATE'), 0.179, 0.72) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [from, net, quarter, results]).
% 150 of 201 in training: "[the] day", "[the] third"
learned(T, within('DATE'), 0.746, 0.69) :- form(T, the), next(T, U), shape(U, x), ahead(T, V),
    class(V, singular_unit).
% 324 of 349 in training: "announced [Friday] .", "on [Tuesday] that"
learned(T, within('DATE'), 0.928, 0.85) :- class(T, weekday), flag(T, initial_cap),
    \+ (prev(T, U), class(U, time_related)), \+ (next(T, V), class(V, time_word)).
% 77 of 1148 in training: "[generation] later", "[of] 1990"
learned(T, within('DATE'), 0.067, 1.05) :- next(T, U), word(U, V), memberchk(V, ['1', '1990', bc,
    beginning, four, has, he, later, operating, yesterday]).
% 300 of 769 in training: "Oct. [19] ,", "from [01] Jan"
learned(T, within('DATE'), 0.39, 0.52) :- class(T, day_number),
    \+ (prev(T, U), class(U, modifier)), \+ (next(T, V), class(V, modifier)).
% 47 of 374 in training: "two summers [ago] .", "two years [ago] in"
learned(T, within('DATE'), 0.126, 1.0) :- prev(T, U), class(U, time_related), prev(U, V),
    class(V, number_word), \+ class(T, time_word), \+ (next(T, W), class(W, time_word)).
% 475 of 13855 in training: "Third - [quarter]", "the middle [of]"
learned(T, within('DATE'), 0.034, 0.2) :- prev(T, U), prev(U, V), class(V, modifier), ahead(T, W),
    class(W, usually_lower_case).
% 103 of 1887 in training: "since year [-] end", "the bank [holiday] weekend"
learned(T, within('DATE'), 0.055, 0.79) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), suffix(W, nd).
% 60 of 312 in training: "[generation] later", "[year] earlier"
learned(T, within('DATE'), 0.192, 0.88) :- next(T, U), class(U, usually_lower_case), ahead(T, V),
    word(V, '.'), \+ class(U, time_word).
% 68 of 807 in training: "returned [today]", "turnaround [next]"
learned(T, within('DATE'), 0.084, 1.33) :- prev(T, U), suffix(U, V),
    memberchk(V, [ead, ety, ier, ned, ull, und]).
% 98 of 736 in training: "last [half] of", "late [1st] century"
learned(T, within('DATE'), 0.133, 0.58) :- ahead(T, U), word(U, V),
    memberchk(V, ['\'80s', april, century, it, yrs]).
% 13 of 68 in training: "a [generation] later", "conference [Thursday] to"
learned(T, within('DATE'), 0.191, 2.13) :- behind(T, U), word(U, V),
    memberchk(V, [conference, returned]).
% 30 of 228 in training: "due [Oct.]", "returned [a]"
learned(T, within('DATE'), 0.132, 1.48) :- prev(T, U), word(U, V), memberchk(V, [due, full, home,
    returned, tuesday, u]).
% 35 of 46 in training: "[future] .", "[present] ."
learned(T, within('DATE'), 0.761, 1.45) :- class(T, vague_time), shape(T, x),
    \+ (next(T, U), class(U, usually_lower_case)).
% 49 of 159 in training: "this year ['s] third quarter", "year - [earlier] loss of"
learned(T, within('DATE'), 0.308, 1.14) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), next(W, X), class(X, usually_lower_case), behind(T, Y), word(Y, year).
% 1453 of 14212 in training: "[early] next week", "[third] quarter declined"
learned(T, within('DATE'), 0.102, 0.11) :- class(T, time_related), next(T, U), next(U, V),
    shape(V, x), ahead(T, W), class(W, usually_lower_case).
% 628 of 825 in training: "12 [May] ,", "for [October] is"
learned(T, within('DATE'), 0.761, 0.68) :- class(T, U), memberchk(U, [month, relative_day]).
% 65 of 149 in training: "the [1400s]", "the [1995]"
learned(T, within('DATE'), 0.436, 0.98) :- flag(T, has_digit), prev(T, U), word(U, the).
% 200 of 489 in training: "ago [third] quarter", "early [21st] century"
learned(T, within('DATE'), 0.409, 0.55) :- class(T, U), memberchk(U, [ordinal, season]).
% 28 of 795 in training: "before the [30th] .", "of the [year] ."
learned(T, within('DATE'), 0.035, 1.63) :- prev(T, U), word(U, the), prev(U, V),
    class(V, time_related), \+ (next(T, W), class(W, time_related)).
% 5 of 18 in training: "it [soon] will", "may [soon] seek"
learned(T, within('DATE'), 0.278, 1.8) :- form(T, soon).
% 14 of 30 in training: "earlier [in] the year", "start [of] next month"
learned(T, within('DATE'), 0.467, 1.27) :- prev(T, U), class(U, part), next(T, V), next(V, W),
    class(W, time_word).
% 39 of 253 in training: "place [approximately]", "stake [five]"
learned(T, within('DATE'), 0.154, 1.26) :- ahead(T, U), word(U, years), \+ class(T, time_word),
    \+ (prev(T, V), class(V, time_related)).
% 56 of 424 in training: "[or] so", "[year] earlier"
learned(T, within('DATE'), 0.132, 1.33) :- next(T, U), word(U, V), memberchk(V, ['a.m.', earlier,
    so, were]).
% 82 of 523 in training: "year - [ago]"
learned(T, within('DATE'), 0.157, 1.29) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [share, year]).
% 250 of 646 in training: "corresponding [period] last", "in [the] current"
learned(T, within('DATE'), 0.387, 0.38) :- class(T, usually_lower_case), ahead(T, U),
    word(U, year).
% 26 of 31 in training: "in [the] late", "since [the] mid"
learned(T, within('DATE'), 0.839, 1.07) :- class(T, determiner), ahead(T, U), class(U, decade).
% 299 of 1188 in training: "[,] 1999 .", "[the] 17th ."
learned(T, within('DATE'), 0.252, 0.39) :- next(T, U), class(U, time_related), next(U, V),
    shape(V, '.'), \+ class(T, time_word).
% 111 of 1870 in training: "- [1800s] the", "by [the] end"
learned(T, within('DATE'), 0.059, 0.39) :- behind(T, U), word(U, V),
    memberchk(V, ['%', by, it, registration]).
% 207 of 1686 in training: "[quarter] net", "[the] year"
learned(T, within('DATE'), 0.123, 0.28) :- class(T, usually_lower_case), next(T, U),
    class(U, usually_lower_case), behind(T, V), word(V, in).
% 15 of 373 in training: "part [of]", "start [of]"
learned(T, within('DATE'), 0.04, 1.52) :- prev(T, U), suffix(U, rt).
% 677 of 2548 in training: "[of] years", "[third] quarter"
learned(T, within('DATE'), 0.266, 0.24) :- next(T, U), class(U, V),
    memberchk(V, [multiplier, time_unit, vague_time]).
% 134 of 382 in training: "[last] week that", "[this] week to"
learned(T, within('DATE'), 0.351, 0.53) :- class(T, relative), next(T, U), next(U, V),
    shape(V, x), \+ class(U, modifier).
% 42 of 1397 in training: "week [ago]", "week [or]"
learned(T, within('DATE'), 0.03, 0.73) :- prev(T, U), suffix(U, V),
    memberchk(V, [ck, ek, ew, ty]).
% 75 of 2590 in training: "of its [current]", "of the [week]"
learned(T, within('DATE'), 0.029, 0.55) :- prev(T, U), prev(U, V), word(V, of).
% 5 of 18 in training: "it [soon] will", "may [soon] seek"
learned(T, within('DATE'), 0.278, 1.75) :- word(T, soon).
% 51 of 733 in training: "nineteen [ninety] -", "twenty [-] third"
learned(T, within('DATE'), 0.07, 0.69) :- prev(T, U), class(U, number_word), shape(U, x),
    \+ (next(T, V), class(V, time_word)).
% 12 of 12 in training: "against [FY24] .", "the [Q2] target"
learned(T, within('DATE'), 1.0, 1.91) :- class(T, fiscal_period).
% 80 of 142 in training: "The [year]", "the [days]"
learned(T, within('DATE'), 0.563, 0.65) :- class(T, time_unit), prev(T, U), word(U, the).
% 153 of 518 in training: "Oct. [23]", "third [-]"
learned(T, within('DATE'), 0.295, 0.61) :- prev(T, U), word(U, V), memberchk(V, ['15', announced,
    end, iraq, mid, 'oct.', third, week]).
% 27 of 1006 in training: "[month] that only", "[weekend] became more"
learned(T, within('DATE'), 0.027, 1.27) :- next(T, U), next(U, V), class(V, approximator).
% 346 of 388 in training: "[Jan] -", "[Nov.] 1"
learned(T, within('DATE'), 0.892, 0.64) :- class(T, time_name), next(T, U), class(U, modifier).
% 111 of 1777 in training: "the [time] ,", "the [week] 's"
learned(T, within('DATE'), 0.062, 0.5) :- prev(T, U), word(U, the),
    \+ (next(T, V), class(V, time_word)), \+ (next(T, W), class(W, usually_lower_case)).
% 408 of 1195 in training: "beginning of [October] .", "disclosed until [July] ."
learned(T, within('DATE'), 0.341, 0.83) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    ahead(T, W), word(W, '.'), \+ class(T, usually_lower_case),
    \+ (next(T, X), class(X, time_word)).
% 94 of 873 in training: "by the [autumn]", "until 1994 [or]"
learned(T, within('DATE'), 0.108, 0.83) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [by, ended, until, were]).
% 7 of 485 in training: "[sometime] next", "[soon] will"
learned(T, within('DATE'), 0.014, 1.28) :- prefix(T, so), \+ (next(T, U), class(U, time_word)).
% 45 of 239 in training: "on Election [Day]", "to Election [Day]"
learned(T, within('DATE'), 0.188, 0.81) :- prefix(T, da), prev(T, U), prev(U, V), shape(V, x).
% 38 of 126 in training: "near [future] .", "the [fall] ."
learned(T, within('DATE'), 0.302, 1.12) :- prefix(T, f), behind(T, U), word(U, in).
% 11 of 17 in training: "( [1939] –", "– [479] BCE"
learned(T, within('DATE'), 0.647, 1.92) :- ahead(T, U), class(U, time_related), behind(T, V),
    word(V, '(').
% 39 of 254 in training: "place [approximately]", "stake [five]"
learned(T, within('DATE'), 0.154, 0.89) :- ahead(T, U), word(U, years),
    \+ (prev(T, V), class(V, time_related)).
% 12 of 14 in training: "end [of] the decade", "half [of] the '80s"
learned(T, within('DATE'), 0.857, 1.12) :- class(T, modifier), prev(T, U), class(U, part),
    next(T, V), next(V, W), class(W, time_word).
% 89 of 422 in training: "since [1990]", "spring [2020]"
learned(T, within('DATE'), 0.211, 0.94) :- prev(T, U), word(U, V), memberchk(V, [back, since,
    spring, these, years]).
% 409 of 1200 in training: "beginning of [October]", "were in [2019]"
learned(T, within('DATE'), 0.341, 0.86) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    ahead(T, W), word(W, '.'), \+ class(T, usually_lower_case).
% 21 of 677 in training: "[a] week or", "[future] away from"
learned(T, within('DATE'), 0.031, 1.24) :- class(T, usually_lower_case), next(T, U), next(U, V),
    word(V, W), memberchk(W, [from, or]).
% 92 of 2344 in training: "Oct. [23]", "Sometime [next]"
learned(T, within('DATE'), 0.039, 0.57) :- prev(T, U), suffix(U, V),
    memberchk(V, [at, et, me, 't.']).
% 88 of 257 in training: "[third] - quarter"
learned(T, within('DATE'), 0.342, 0.66) :- class(T, ordinal), next(T, U), next(U, V),
    class(V, usually_lower_case).
% 1486 of 2804 in training: ", [2009]", "in [1800]"
learned(T, within('DATE'), 0.53, 0.18) :- class(T, time_related), \+ class(T, modifier),
    \+ (prev(T, U), class(U, modifier)).
% 84 of 1235 in training: "A decade [ago] ,", "a year [ago] ."
learned(T, within('DATE'), 0.068, 0.81) :- class(T, usually_lower_case), prev(T, U), shape(U, x),
    prev(U, V), word(V, a), \+ (next(T, W), class(W, modifier)).
% 78 of 192 in training: "and [the]", "home [the]"
learned(T, within('DATE'), 0.406, 0.53) :- prev(T, U), class(U, usually_lower_case), ahead(T, V),
    word(V, week).
% 10 of 50 in training: "Creek [right] now", "January [nineteen] ninety"
learned(T, within('DATE'), 0.2, 0.89) :- form(T, U), memberchk(U, [nineteen, right]).
% 7 of 495 in training: "it [soon] will", "market [sometime] next"
learned(T, within('DATE'), 0.014, 1.0) :- prefix(T, so).
% 38 of 251 in training: "since [year] - end", "throughout [the] second half"
learned(T, within('DATE'), 0.151, 0.93) :- shape(T, x), next(T, U), next(U, V), class(V, part),
    \+ (prev(T, W), class(W, time_related)).
% 698 of 812 in training: "on [NYE] .", "on [Nov.] 1"
learned(T, within('DATE'), 0.86, 0.55) :- class(T, time_name), behind(T, U),
    class(U, preposition).
% 38 of 64 in training: "near [future] .", "the [fall] ."
learned(T, within('DATE'), 0.594, 1.41) :- class(T, time_related), prefix(T, f), behind(T, U),
    word(U, in).
% 41 of 84 in training: "by [the] mid", "in [the] fifties"
learned(T, within('DATE'), 0.488, 0.56) :- ahead(T, U), class(U, decade).
% 993 of 47260 in training: "that Mother ['s]", "were among [Friday]"
learned(T, within('DATE'), 0.021, 0.15) :- prev(T, U), prev(U, V), shape(V, x),
    \+ class(T, modifier), \+ class(U, modifier).
% 124 of 432 in training: "1 [June]", "the [January]"
learned(T, within('DATE'), 0.287, 0.86) :- ahead(T, U), class(U, year), \+ class(T, modifier),
    \+ (prev(T, V), class(V, time_word)).
% 29 of 602 in training: "by [the] end", "which [now] has"
learned(T, within('DATE'), 0.048, 1.67) :- ahead(T, U), word(U, V),
    memberchk(V, ['1990', has]).
% 137 of 398 in training: "5th [,]", "fourth [-]"
learned(T, within('DATE'), 0.344, 0.62) :- prev(T, U), class(U, ordinal).
% 143 of 299 in training: "[next] quarter", "[now] wants"
learned(T, within('DATE'), 0.478, 0.53) :- class(T, time_related), prefix(T, n), next(T, U),
    class(U, usually_lower_case).
% 9 of 41 in training: "his [1990] Anheuser", "his [first] day"
learned(T, within('DATE'), 0.22, 1.02) :- class(T, time_related), behind(T, U), word(U, his).
% 243 of 6259 in training: "the [future] .", "the [turn] of"
learned(T, within('DATE'), 0.039, 0.22) :- prev(T, U), word(U, the),
    \+ (next(T, V), class(V, time_word)).
% 400 of 1525 in training: "in [August]", "on [January]"
learned(T, within('DATE'), 0.262, 0.77) :- flag(T, initial_cap), prev(T, U),
    class(U, preposition).
% 73 of 476 in training: "Last [summer] was", "by [February] ."
learned(T, within('DATE'), 0.153, 0.66) :- suffix(T, U), memberchk(U, [ary, mer, ure]).
% 63 of 2552 in training: "of March [6] ,", "of the [third] -"
learned(T, within('DATE'), 0.025, 0.45) :- prev(T, U), prev(U, V), word(V, of),
    \+ (next(T, W), class(W, time_word)).
% 92 of 101 in training: "[year] ago", "[years] ago"
learned(T, within('DATE'), 0.911, 1.25) :- next(T, U), word(U, ago).
% 51 of 195 in training: "last [month] 's", "of [January] ."
learned(T, within('DATE'), 0.262, 0.69) :- behind(T, U), word(U, V),
    memberchk(V, ['1998', caught, 'oct.', week]).
% 176 of 2801 in training: "[month] ,", "[quarter] ,"
learned(T, within('DATE'), 0.063, 0.41) :- shape(T, x), next(T, U), shape(U, ','),
    \+ class(T, modifier).
% 24 of 46 in training: "[early] twentieth century", "[the] 3rd to"
learned(T, within('DATE'), 0.522, 0.93) :- next(T, U), class(U, ordinal), next(U, V),
    class(V, usually_lower_case), \+ class(U, usually_lower_case).
% 17 of 188 in training: "flat [second] quarter", "that [year] ."
learned(T, within('DATE'), 0.09, 1.04) :- class(T, time_related), class(T, usually_lower_case),
    prev(T, U), suffix(U, at), \+ (next(T, V), class(V, modifier)).
% 174 of 256 in training: "[-] earlier", "[years] ago"
learned(T, within('DATE'), 0.68, 0.47) :- class(T, time_related), next(T, U), class(U, offset).
% 261 of 596 in training: "in [1955] and", "later [14th] century"
learned(T, within('DATE'), 0.438, 0.55) :- flag(T, has_digit), behind(T, U),
    class(U, preposition).
% 64 of 78 in training: "on [Mon] 8", "– [2] May"
learned(T, within('DATE'), 0.821, 0.86) :- class(T, time_related), ahead(T, U), class(U, month),
    \+ class(T, usually_lower_case).
% 8 of 9 in training: "[the] 1950s and", "[the] 80s had"
learned(T, within('DATE'), 0.889, 1.28) :- class(T, determiner), next(T, U), next(U, V),
    class(V, usually_lower_case), ahead(T, W), class(W, decade).
% 309 of 520 in training: "ends [Dec] 1st", "on [Nov.] 16"
learned(T, within('DATE'), 0.594, 0.57) :- class(T, time_related), next(T, U), class(U, modifier),
    \+ class(T, modifier), \+ (prev(T, V), class(V, time_related)).
% 61 of 78 in training: "are [now] beginning", "it [now] ,"
learned(T, within('DATE'), 0.782, 0.45) :- form(T, now), \+ (prev(T, U), class(U, modifier)),
    \+ (next(T, V), class(V, time_word)).
% 8 of 30 in training: "[daily] life", "[day] in"
learned(T, within('DATE'), 0.267, 1.17) :- class(T, time_related), behind(T, U), word(U, his),
    \+ (next(T, V), class(V, modifier)).
% 386 of 10158 in training: "a few [months]", "the third [-]"
learned(T, within('DATE'), 0.038, 0.12) :- prev(T, U), prev(U, V), class(V, modifier),
    shape(V, x), ahead(T, W), class(W, usually_lower_case).
% 38 of 349 in training: "Fourth [of] July", "third [quarter] were"
learned(T, within('DATE'), 0.109, 0.98) :- ahead(T, U), word(U, V),
    memberchk(V, ['1970s', decade, july, were]).
% 55 of 76 in training: "early [21st] century", "the [second] half"
learned(T, within('DATE'), 0.724, 0.52) :- class(T, modifier), ahead(T, U), word(U, century).
% 4 of 270 in training: "['70s] fills", "[now] feels"
learned(T, within('DATE'), 0.015, 1.56) :- next(T, U), suffix(U, ls).
% 100 of 355 in training: "[January] 2 after", "[year] - earlier"
learned(T, within('DATE'), 0.282, 0.58) :- next(T, U), next(U, V), class(V, offset), ahead(T, W),
    class(W, usually_lower_case), behind(T, X), class(X, usually_lower_case).
% 183 of 2008 in training: "- [ago] quarter", "year [earlier] ."
learned(T, within('DATE'), 0.091, 0.3) :- behind(T, U), word(U, V),
    memberchk(V, ['\'s', back, expand, months, year]).
% 28 of 44 in training: "latest [quarter]", "ninety [-]"
learned(T, within('DATE'), 0.636, 1.88) :- prev(T, U), word(U, V), memberchk(V, [latest, nineteen,
    ninety]).
% 218 of 929 in training: "15 [April] 1912", "after [the] end"
learned(T, within('DATE'), 0.235, 0.3) :- ahead(T, U), class(U, V),
    memberchk(V, [period, year]).
% 203 of 420 in training: "in [1990] will", "on [1] June"
learned(T, within('DATE'), 0.483, 0.58) :- flag(T, all_digits), flag(T, has_digit), behind(T, U),
    class(U, preposition).
% 42 of 1042 in training: "approximately [3,000]", "around [year]"
learned(T, within('DATE'), 0.04, 0.52) :- prev(T, U), class(U, approximator), shape(U, x).
% 307 of 976 in training: "Oct. [19]", "after [1]"
learned(T, within('DATE'), 0.315, 0.21) :- class(T, day_number),
    \+ (prev(T, U), class(U, modifier)).
% 3 of 45 in training: "Creek [right] now", "decide [right] now"
learned(T, within('DATE'), 0.067, 0.92) :- word(T, right).
% 41 of 44 in training: "[a] year earlier", "[year] - earlier"
learned(T, within('DATE'), 0.932, 1.07) :- next(T, U), class(U, time_related), next(U, V),
    word(V, earlier), ahead(T, W), class(W, usually_lower_case).
% 283 of 369 in training: "redeem on [Nov.] 16", "site the [week] of"
learned(T, within('DATE'), 0.767, 0.53) :- class(T, time_word), prev(T, U),
    class(U, usually_lower_case), prev(U, V), shape(V, x), next(T, W), class(W, modifier).
% 8 of 10 in training: "for w [/]", "on 14 [/]"
learned(T, within('DATE'), 0.8, 1.68) :- shape(T, /), prev(T, U), prev(U, V),
    class(V, preposition).
% 21 of 657 in training: "[Tuesday] morning any", "[weekend] became more"
learned(T, within('DATE'), 0.032, 1.17) :- next(T, U), next(U, V), class(V, quantifier).
% 31 of 185 in training: "arrived four [days]", "that same [day]"
learned(T, within('DATE'), 0.168, 0.56) :- prefix(T, da), shape(T, x), prev(T, U), prev(U, V),
    shape(V, x).
% 585 of 1019 in training: "next [month] ,", "the [year] ."
learned(T, within('DATE'), 0.574, 0.16) :- class(T, singular_unit).
% 26 of 415 in training: "due [1993] and", "the [post] -"
learned(T, within('DATE'), 0.063, 1.3) :- behind(T, U), word(U, V),
    memberchk(V, [but, due]).
% 175 of 1206 in training: "[of] 1347", "[of] 1990"
learned(T, within('DATE'), 0.145, 0.43) :- next(T, U), shape(U, V),
    memberchk(V, ['XX', dddd]).
% 43 of 961 in training: "[1997] .", "[ca.] 3100"
learned(T, within('DATE'), 0.045, 0.78) :- behind(T, U), word(U, to),
    \+ (next(T, V), class(V, usually_lower_case)).
% 391 of 1421 in training: "January [1969] and", "Oct. [20] for"
learned(T, within('DATE'), 0.275, 0.3) :- behind(T, U), class(U, V),
    memberchk(V, [month, year]).
% 33 of 98 in training: "[fall] .", "[future] ."
learned(T, within('DATE'), 0.337, 0.87) :- prefix(T, f), behind(T, U), word(U, in),
    \+ (next(T, V), class(V, modifier)).
% 36 of 405 in training: "[the] decade .", "[the] summer ."
learned(T, within('DATE'), 0.089, 0.61) :- form(T, the), next(T, U), next(U, V), shape(V, '.').
% 39 of 328 in training: "1977 , [1979]", "1982 and [1992]"
learned(T, within('DATE'), 0.119, 0.7) :- prev(T, U), prev(U, V), shape(V, dddd).
% 94 of 196 in training: "[year] ago", "[years] ago"
learned(T, within('DATE'), 0.48, 0.71) :- next(T, U), suffix(U, V),
    memberchk(V, [fe, go]).
% 5 of 7 in training: "[Earlier] yesterday", "[Later] yesterday"
learned(T, within('DATE'), 0.714, 0.83) :- class(T, part), next(T, U), class(U, relative_day).
% 339 of 376 in training: "and [Oct] 4th", "dropped [Friday] more"
learned(T, within('DATE'), 0.902, 0.49) :- class(T, time_name), next(T, U), class(U, modifier),
    \+ (prev(T, V), class(V, time_word)).
% 4 of 365 in training: "[good] part", "[the] start"
learned(T, within('DATE'), 0.011, 1.17) :- next(T, U), suffix(U, rt).
% 105 of 349 in training: "in [December]", "third [quarter]"
learned(T, within('DATE'), 0.301, 0.45) :- prev(T, U), class(U, usually_lower_case), ahead(T, V),
    class(V, year).
% 672 of 1521 in training: "by [year] -", "last [week] that"
learned(T, within('DATE'), 0.442, 0.14) :- class(T, time_unit).
% 20 of 257 in training: "flat [second]", "that [year]"
learned(T, within('DATE'), 0.078, 0.54) :- class(T, time_related), prev(T, U), suffix(U, at).
% 112 of 1324 in training: "year ['s]", "year [-]"
learned(T, within('DATE'), 0.085, 0.42) :- prev(T, U), suffix(U, V),
    memberchk(V, [ack, ear, ers]).
% 43 of 45 in training: ", [1989] .", "in [1989] ,"
learned(T, within('DATE'), 0.956, 0.94) :- word(T, U), memberchk(U, ['1988', '1989', nineteen]).
% 524 of 1092 in training: ", [1990] .", "of [1347] ."
learned(T, within('DATE'), 0.48, 0.28) :- class(T, U), memberchk(U, [offset, year]).
% 12 of 190 in training: "Miami , [Friday]", "Miami until [March]"
learned(T, within('DATE'), 0.063, 1.33) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [buried, miami, soon]).
% 44 of 1140 in training: "a great [day] for", "a third [-] quarter"
learned(T, within('DATE'), 0.039, 0.42) :- prev(T, U), shape(U, x), prev(U, V), word(V, a),
    next(T, W), class(W, usually_lower_case), \+ class(W, modifier).
% 47 of 40574 in training: "date to [ca.] 3100", "that it [soon] will"
learned(T, within('DATE'), 0.001, 0.24) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    \+ class(T, time_related), \+ class(U, modifier), \+ (next(T, W), class(W, modifier)).
% 99 of 718 in training: "third [-]", "third [quarter]"
learned(T, within('DATE'), 0.138, 0.52) :- prev(T, U), suffix(U, V),
    memberchk(V, [een, ied, ird, rty]).
% 55 of 208 in training: "[-] earlier net", "[ago] and by"
learned(T, within('DATE'), 0.264, 0.6) :- next(T, U), next(U, V), class(V, usually_lower_case),
    behind(T, W), word(W, year).
% 21 of 389 in training: "its fourth [quarter]", "of its [current]"
learned(T, within('DATE'), 0.054, 0.88) :- prev(T, U), prev(U, V), shape(V, x), behind(T, W),
    word(W, its).
% 34 of 88 in training: "Earlier [Friday]", "earlier [this]"
learned(T, within('DATE'), 0.386, 1.03) :- prev(T, U), word(U, earlier).
% 850 of 49731 in training: "[Q1] or", "[quarter] results"
learned(T, within('DATE'), 0.017, 0.1) :- ahead(T, U), class(U, usually_lower_case),
    \+ class(T, modifier), \+ (next(T, V), class(V, modifier)).
% 235 of 272 in training: "July [31]", "March [12]"
learned(T, within('DATE'), 0.864, 0.68) :- class(T, day_number), prev(T, U), flag(U, initial_cap).
% 46 of 55 in training: "- [2022]", "summer [2027]"
learned(T, within('DATE'), 0.836, 1.63) :- prefix(T, '20'), prev(T, U), class(U, time_related).
% 82 of 108 in training: "[weeks] ago", "[year] ago"
learned(T, within('DATE'), 0.759, 0.58) :- class(T, time_unit), next(T, U), class(U, offset),
    behind(T, V), class(V, usually_lower_case).
% 4 of 95 in training: "[the] future if", "[this] weekend if"
learned(T, within('DATE'), 0.042, 1.29) :- next(T, U), next(U, V), word(V, if).
% 293 of 403 in training: "close around [year] end", "day is [August] 5th"
learned(T, within('DATE'), 0.727, 0.53) :- class(T, time_word), prev(T, U), prev(U, V),
    shape(V, x), next(T, W), class(W, modifier).
% 1266 of 1707 in training: "early [spring]", "ended [Aug.]"
learned(T, within('DATE'), 0.742, 0.15) :- class(T, time_name), behind(T, U),
    class(U, usually_lower_case), \+ (prev(T, V), class(V, time_word)).
% 98 of 606 in training: "Third [-]"
learned(T, within('DATE'), 0.162, 0.55) :- prev(T, U), suffix(U, V),
    memberchk(V, [rd, ue]).
% 100 of 1706 in training: "a statement [today] by", "a year [ago] ."
learned(T, within('DATE'), 0.059, 0.36) :- prev(T, U), shape(U, x), prev(U, V), word(V, a),
    \+ (next(T, W), class(W, modifier)).
% 348 of 983 in training: "before [the] 30th", "since [year] -"
learned(T, within('DATE'), 0.354, 0.25) :- class(T, time_related), prev(T, U),
    class(U, usually_lower_case), next(T, V), class(V, modifier), \+ class(V, usually_lower_case).
% 25 of 914 in training: "for [this] year 's", "in [next] week 's"
learned(T, within('DATE'), 0.027, 0.59) :- next(T, U), next(U, V), shape(V, '\'x'),
    \+ (prev(T, W), class(W, time_related)).
% 8 of 13 in training: "from [last]", "from [the]"
learned(T, within('DATE'), 0.615, 1.05) :- prev(T, U), word(U, from), ahead(T, V),
    class(V, time_name).
% 13 of 25 in training: "first two [quarters]", "half by [the]"
learned(T, within('DATE'), 0.52, 1.41) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    ahead(T, W), word(W, '1990').
% 128 of 736 in training: "before [Friday]", "on [Friday]"
learned(T, within('DATE'), 0.174, 0.7) :- prefix(T, fr), prev(T, U), class(U, usually_lower_case).
% 214 of 917 in training: "for [Weds] ?", "last [week] to"
learned(T, within('DATE'), 0.233, 0.39) :- prefix(T, U), memberchk(U, [ja, we]).
% 79 of 857 in training: "Friday [morning]", "years [later]"
learned(T, within('DATE'), 0.092, 0.29) :- prev(T, U), suffix(U, V),
    memberchk(V, [ars, day, ens]).
% 139 of 3609 in training: "[,] 1999 ,", "[1990s] remains ,"
learned(T, within('DATE'), 0.039, 0.29) :- next(T, U), next(U, V), shape(V, ','),
    \+ class(T, modifier).
% 33 of 47362 in training: "decide [right] now", "the [corresponding] period"
learned(T, within('DATE'), 0.001, 0.2) :- prev(T, U), shape(U, x), \+ class(T, time_related),
    \+ (next(T, V), class(V, modifier)), \+ (next(T, W), class(W, time_word)).
% 27 of 735 in training: "[the] latest", "[the] rest"
learned(T, within('DATE'), 0.037, 0.7) :- next(T, U), suffix(U, V),
    memberchk(V, ['70s', est, ies]).
% 110 of 481 in training: "DPC [last] week", "middle [of] next"
learned(T, within('DATE'), 0.229, 0.21) :- ahead(T, U), word(U, V),
    memberchk(V, [months, week]).
% 540 of 1031 in training: ", [Friday] she", "business [yesterday] ,"
learned(T, within('DATE'), 0.524, 0.25) :- suffix(T, U), memberchk(U, ['0th', day, een]).
% 31 of 1121 in training: "[next] week 's", "[this] year 's"
learned(T, within('DATE'), 0.028, 0.45) :- next(T, U), next(U, V), shape(V, '\'x').
% 89 of 186 in training: "line [next] year", "the [next] day"
learned(T, within('DATE'), 0.478, 0.36) :- form(T, U), memberchk(U, [/, 'Mar', next, period]).
% 95 of 424 in training: "Friday [Oct.] 13", "from [1790] to"
learned(T, within('DATE'), 0.224, 0.8) :- prefix(T, U), memberchk(U, ['17', fe, oc]).
% 34 of 75 in training: "- [earlier]", "[Earlier]"
learned(T, within('DATE'), 0.453, 0.51) :- class(T, part),
    \+ (prev(T, U), class(U, usually_lower_case)).
% 38 of 46 in training: "at [the] end", "in [the] late"
learned(T, within('DATE'), 0.826, 0.75) :- ahead(T, U), word(U, century), behind(T, V),
    class(V, preposition).
% 15 of 121 in training: ", at [a] later", ", for [the] quarter"
learned(T, within('DATE'), 0.124, 0.86) :- prev(T, U), class(U, preposition), prev(U, V),
    shape(V, ','), next(T, W), class(W, usually_lower_case).
% 107 of 162 in training: "Iran [Saturday] condemned", "Montedison [currently] owns"
learned(T, within('DATE'), 0.66, 1.26) :- class(T, time_related), suffix(T, y), prev(T, U),
    shape(U, 'Xx'), \+ (next(T, V), class(V, time_word)).
% 75 of 432 in training: "communism [10] years", "in [446] BC"
learned(T, within('DATE'), 0.174, 0.23) :- ahead(T, U), word(U, V),
    memberchk(V, [bc, years]).
% 92 of 101 in training: "[21,000] years ago", "[a] year ago"
learned(T, within('DATE'), 0.911, 1.27) :- next(T, U), next(U, V), word(V, ago).
% 21 of 271 in training: "[1519] – 22", "[3] / 15"
learned(T, within('DATE'), 0.077, 0.34) :- next(T, U), flag(U, punctuation), next(U, V),
    shape(V, dd).
% 20 of 30 in training: "healthy rate [this]", "siege in [the]"
learned(T, within('DATE'), 0.667, 1.2) :- prefix(T, t), prev(T, U), prev(U, V),
    class(V, usually_lower_case), ahead(T, W), class(W, season).
% 252 of 520 in training: "February [2021] .", "early [1991] ."
learned(T, within('DATE'), 0.485, 0.37) :- flag(T, has_digit), ahead(T, U), word(U, '.').
% 113 of 947 in training: "[the] 4th", "[this] month"
learned(T, within('DATE'), 0.119, 0.22) :- next(T, U), suffix(U, V),
    memberchk(V, ['90', th]).
% 69 of 89 in training: "On [3/4/21] 10:02", "on [Remembrance] Sunday"
learned(T, within('DATE'), 0.775, 0.46) :- ahead(T, U), class(U, time_name), behind(T, V),
    word(V, on).
% 163 of 318 in training: "decade [ago] were", "year [ago] ."
learned(T, within('DATE'), 0.513, 0.25) :- class(T, time_related), behind(T, U),
    class(U, singular_unit).
% 376 of 4097 in training: "9th millennium [BC] .", "Nov. 1 [,] 2004"
learned(T, within('DATE'), 0.092, 0.12) :- prev(T, U), prev(U, V), class(V, time_related),
    \+ class(T, usually_lower_case), \+ (next(T, W), class(W, usually_lower_case)).
% 340 of 563 in training: "22 [/] 11", "on [Friday] ."
learned(T, within('DATE'), 0.604, 0.18) :- word(T, U), memberchk(U, [/, 'a.m.', ago, days, end,
    friday, mar, morning, wednesday]).
% 45 of 769 in training: "a [year]", "million [this]"
learned(T, within('DATE'), 0.059, 0.62) :- class(T, usually_lower_case), prev(T, U),
    class(U, usually_lower_case), behind(T, V), class(V, currency).
% 16 of 148 in training: "over [the]"
learned(T, within('DATE'), 0.108, 0.58) :- class(T, determiner), prev(T, U),
    class(U, approximator), shape(U, x).
% 15 of 17 in training: "June [1989] .", "the [1989] period"
learned(T, within('DATE'), 0.882, 0.77) :- letterless(T, '1989').
% 48 of 62 in training: "[earlier] results", "[later] ."
learned(T, within('DATE'), 0.774, 0.36) :- class(T, part), behind(T, U), class(U, time_unit),
    \+ (next(T, V), class(V, time_related)).
% 13 of 49 in training: "16th [Oct]", "21st [century]"
learned(T, within('DATE'), 0.265, 1.07) :- prev(T, U), shape(U, ddx).
% 6 of 13 in training: "end [of] the", "the [last] decade"
learned(T, within('DATE'), 0.462, 0.98) :- ahead(T, U), word(U, decade), behind(T, V),
    class(V, preposition).
% 24 of 159 in training: "1988 [period] .", "ago [period] ."
learned(T, within('DATE'), 0.151, 0.55) :- suffix(T, U), memberchk(U, ['96', od]).
% 12 of 104 in training: "of [March] 6", "week [ago] ."
learned(T, within('DATE'), 0.115, 0.81) :- behind(T, U), word(U, week), \+ class(T, modifier).
% 35 of 439 in training: "renovated [two]", "year [two]"
learned(T, within('DATE'), 0.08, 0.32) :- class(T, number_word), shape(T, x),
    \+ (prev(T, U), class(U, modifier)).
% 85 of 279 in training: "[the] 9th millennium", "[the] third quarter"
learned(T, within('DATE'), 0.305, 0.23) :- next(T, U), class(U, ordinal), next(U, V),
    class(V, usually_lower_case).
% 36 of 181 in training: "15 , [1999] .", "17 , [1904] ."
learned(T, within('DATE'), 0.199, 0.42) :- prev(T, U), prev(U, V), shape(V, dd),
    \+ class(T, usually_lower_case), \+ (next(T, W), class(W, time_related)),
    \+ (next(T, X), class(X, usually_lower_case)).
% 18 of 55 in training: "- [nine] when", "January [nineteen] ninety"
learned(T, within('DATE'), 0.327, 0.57) :- prefix(T, nin).
% 127 of 317 in training: "16th [Oct]", "fourth [-]"
learned(T, within('DATE'), 0.401, 0.25) :- prev(T, U), class(U, ordinal), \+ class(U, time_word).
% 37 of 55 in training: "Last [month] ,", "that [month] ."
learned(T, within('DATE'), 0.673, 0.89) :- suffix(T, th), prev(T, U), class(U, modifier),
    next(T, V), flag(V, punctuation).
% 13 of 150 in training: "[near] future", "[the] 1830s"
learned(T, within('DATE'), 0.087, 0.5) :- next(T, U), suffix(U, V),
    memberchk(V, ['30s', ure]).
% 1097 of 2399 in training: "[Monday] , the", "[Thursday] refused to"
learned(T, within('DATE'), 0.457, 0.07) :- class(T, time_related), next(T, U), next(U, V),
    class(V, usually_lower_case), \+ class(T, modifier).
% 484 of 691 in training: "ending [tomorrow] and its", "on [Tuesday] of any"
learned(T, within('DATE'), 0.7, 0.22) :- class(T, time_name), prev(T, U), shape(U, x), next(T, V),
    next(V, W), shape(W, x).
% 19 of 220 in training: "flat [second]", "great [day]"
learned(T, within('DATE'), 0.086, 0.4) :- class(T, time_related), class(T, usually_lower_case),
    prev(T, U), suffix(U, at).
% 24 of 114 in training: "of [1381] .", "spring [2020] ."
learned(T, within('DATE'), 0.211, 0.54) :- behind(T, U), class(U, season).
% 33 of 35 in training: "27 [BC] to", "the [1989] period"
learned(T, within('DATE'), 0.943, 0.8) :- form(T, U), memberchk(U, ['1989', '1996', 'BC']).
% 366 of 426 in training: ", [1995] and", "in [1984] ."
learned(T, within('DATE'), 0.859, 0.37) :- prefix(T, U), memberchk(U, ['179', '198', '199', jan,
    oct, wed, yes]).
% 138 of 587 in training: "[the] 1400s", "[the] third"
learned(T, within('DATE'), 0.235, 0.16) :- next(T, U), class(U, V),
    memberchk(V, [decade, ordinal, relative_day]).
% 93 of 100 in training: "June [1994]", "November [1918]"
learned(T, within('DATE'), 0.93, 0.57) :- prefix(T, '19'), prev(T, U), class(U, time_related).
% 264 of 1391 in training: "[last] year", "[this] year"
learned(T, within('DATE'), 0.19, 0.16) :- next(T, U), suffix(U, V),
    memberchk(V, ['0s', ar, et, hs]).
% 22 of 35 in training: "9th [millennium]", "in [432]"
learned(T, within('DATE'), 0.629, 1.47) :- ahead(T, U), class(U, era),
    \+ (prev(T, V), class(V, time_word)).
% 157 of 308 in training: "27 [BC] to", "Dec. [15] ."
learned(T, within('DATE'), 0.51, 0.68) :- word(T, U), memberchk(U, ['15', '1996', '7', bc,
    january, mid, nearly, nine, yesterday]).
% 55 of 347 in training: "2 [May]", "9 [a.m.]"
learned(T, within('DATE'), 0.159, 0.44) :- prev(T, U), shape(U, d), \+ class(T, modifier).
% 39 of 301 in training: "1977 , [1979]", "1982 and [1992]"
learned(T, within('DATE'), 0.13, 0.53) :- prev(T, U), prev(U, V), class(V, year).
% 106 of 164 in training: "its [fourth] quarter", "that [month] ."
learned(T, within('DATE'), 0.646, 0.37) :- class(T, time_related), suffix(T, th).
% 211 of 358 in training: "[a] year", "[the] year"
learned(T, within('DATE'), 0.589, 0.18) :- next(T, U), word(U, V), memberchk(V, [july, year]).
% 22 of 38 in training: "in [the] summer", "rate [this] fall"
learned(T, within('DATE'), 0.579, 0.91) :- prefix(T, t), ahead(T, U), class(U, season).
% 1497 of 16144 in training: "[Tuesday] of any", "[the] third quarter"
learned(T, within('DATE'), 0.093, 0.03) :- class(T, time_related), next(T, U), next(U, V),
    shape(V, x), \+ class(U, time_word).
% 47 of 181 in training: "[late] September", "[of] July"
learned(T, within('DATE'), 0.26, 0.42) :- next(T, U), suffix(U, V),
    memberchk(V, [ber, uly]).
% 138 of 181 in training: "[day] before", "[years] later"
learned(T, within('DATE'), 0.762, 0.25) :- class(T, time_unit), next(T, U), class(U, offset).
% 534 of 1642 in training: "/ [12] .", "1.6145 [Wednesday] ."
learned(T, within('DATE'), 0.325, 0.17) :- ahead(T, U), word(U, '.'),
    \+ class(T, usually_lower_case).
% 7 of 804 in training: "[tens] of thousands", "[year] two thousand"
learned(T, within('DATE'), 0.009, 0.89) :- next(T, U), next(U, V), class(V, multiplier).
% 1975 of 74175 in training: "[12] in a", "[a] year ago"
learned(T, within('DATE'), 0.027, 0.02) :- next(T, U), next(U, V), shape(V, x).
% 25 of 769 in training: "about [2200]", "about [future]"
learned(T, within('DATE'), 0.033, 0.36) :- prev(T, U), suffix(U, ut), behind(T, V),
    class(V, usually_lower_case).
% 11 of 167 in training: "conference a [few]", "in the [last]"
learned(T, within('DATE'), 0.066, 0.23) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    ahead(T, W), word(W, months).
% 21 of 137 in training: ", [the] day", "on [the] 5th"
learned(T, within('DATE'), 0.153, 0.31) :- shape(T, x), ahead(T, U), word(U, day).
% 12 of 104 in training: "home [Monday] .", "home [tomorrow] ."
learned(T, within('DATE'), 0.115, 1.22) :- behind(T, U), word(U, home).
% 82 of 179 in training: "[quarter] earnings", "[quarter] were"
learned(T, within('DATE'), 0.458, 0.46) :- prefix(T, q), next(T, U), class(U, usually_lower_case),
    \+ class(U, modifier).
% 27 of 60 in training: "- [earlier] results", "[Earlier] this"
learned(T, within('DATE'), 0.45, 0.38) :- class(T, part),
    \+ (prev(T, U), class(U, usually_lower_case)), \+ (next(T, V), class(V, time_word)).
% 209 of 209 in training: "due Nov. [17]", "on April [24]"
learned(T, within('DATE'), 1.0, 0.83) :- class(T, day_number), prev(T, U), prev(U, V),
    class(V, usually_lower_case), behind(T, W), class(W, time_name).
% 62 of 80 in training: "are [now]", "is [now]"
learned(T, within('DATE'), 0.775, 0.2) :- form(T, now), \+ (prev(T, U), class(U, modifier)).
% 409 of 419 in training: "[Yesterday] New", "on [Thursday] to"
learned(T, within('DATE'), 0.976, 0.34) :- class(T, time_name), suffix(T, day),
    \+ (prev(T, U), class(U, time_related)), \+ (next(T, V), class(V, time_word)).
% 88 of 1091 in training: "next [week] .", "the [week] ,"
learned(T, within('DATE'), 0.081, 0.4) :- suffix(T, k).
% 13 of 179 in training: "latest [fiscal] year", "the [fiscal] year"
learned(T, within('DATE'), 0.073, 0.76) :- suffix(T, al), behind(T, U), class(U, preposition).
% 54 of 71 in training: "- [earlier] results", "- [end] ."
learned(T, within('DATE'), 0.761, 0.29) :- class(T, part), behind(T, U), class(U, time_unit).
% 241 of 254 in training: "Dec [20]", "Oct. [20] for"
learned(T, within('DATE'), 0.949, 0.4) :- class(T, day_number), behind(T, U), class(U, time_name).
% 110 of 170 in training: "Clinton [Thursday]", "Montedison [currently]"
learned(T, within('DATE'), 0.647, 1.03) :- class(T, time_related), suffix(T, y), prev(T, U),
    shape(U, 'Xx').
% 350 of 503 in training: "June [1989] .", "ca. [3100] BC"
learned(T, within('DATE'), 0.696, 0.19) :- shape(T, dddd).
% 62 of 165 in training: "Dec. [15] .", "Oct [3rd] and"
learned(T, within('DATE'), 0.376, 0.66) :- letterless(T, U), memberchk(U, ['15', '1988', '1996',
    '3']).
% 158 of 2870 in training: "be in [the] future ,", "to expire [last] Thursday ,"
learned(T, within('DATE'), 0.055, 0.22) :- prev(T, U), prev(U, V), shape(V, x), next(T, W),
    next(W, X), shape(X, ',').
% 20 of 22 in training: "[432] BCE", "[446] BC"
learned(T, within('DATE'), 0.909, 1.28) :- next(T, U), class(U, era).
% 73 of 156 in training: "[,] 1990 .", "[in] March ."
learned(T, within('DATE'), 0.468, 0.26) :- next(T, U), class(U, time_related), next(U, V),
    shape(V, '.'), behind(T, W), class(W, time_related).
% 22 of 45 in training: "for last [year]", "for the [quarter]"
learned(T, within('DATE'), 0.489, 0.38) :- class(T, singular_unit), prev(T, U), prev(U, V),
    word(V, for).
% 23 of 189 in training: ", for [the]", ", on [March]"
learned(T, within('DATE'), 0.122, 0.7) :- prev(T, U), class(U, preposition), prev(U, V),
    shape(V, ',').
% 35 of 76 in training: "\" [later] this", "days [later] ."
learned(T, within('DATE'), 0.461, 0.58) :- prefix(T, late).
% 150 of 399 in training: "month [end] .", "year [end] ."
learned(T, within('DATE'), 0.376, 0.24) :- form(T, U), memberchk(U, ['2', '7', days, end, nearly,
    nine, summer, yesterday]).
% 14 of 196 in training: "that [year]"
learned(T, within('DATE'), 0.071, 0.47) :- class(T, time_related), prev(T, U), word(U, that).
% 32 of 621 in training: "[ca.] 3100 BC", "[yesterday] , AEP"
learned(T, within('DATE'), 0.052, 0.41) :- next(T, U), next(U, V), shape(V, 'XX').
% 6 of 13 in training: "[day] before", "[days] before"
learned(T, within('DATE'), 0.462, 0.66) :- prefix(T, d), next(T, U), word(U, before).
% 110 of 709 in training: "Clinton [Thursday]", "Montedison [currently]"
learned(T, within('DATE'), 0.155, 0.72) :- suffix(T, y), prev(T, U), shape(U, 'Xx').
% 50 of 56 in training: "[1558] –", "in [1988] ."
learned(T, within('DATE'), 0.893, 0.9) :- class(T, time_name), suffix(T, '8').
% 1482 of 61394 in training: "[2024] and filed", "[the] third quarter"
learned(T, within('DATE'), 0.024, 0.02) :- next(T, U), next(U, V), shape(V, x), ahead(T, W),
    class(W, usually_lower_case).
% 52 of 782 in training: "ninety [-] one", "two [summers] ago"
learned(T, within('DATE'), 0.066, 0.18) :- prev(T, U), class(U, number_word),
    \+ (next(T, V), class(V, time_word)).
% 28 of 733 in training: "to [June] .", "to [Thursday] ,"
learned(T, within('DATE'), 0.038, 0.26) :- prev(T, U), word(U, to),
    \+ (next(T, V), class(V, usually_lower_case)).
% 117 of 223 in training: "weeks [ago] .", "years [ago] ."
learned(T, within('DATE'), 0.525, 0.38) :- form(T, U), memberchk(U, ['15', 'a.m.', ago, morning]).
% 16 of 67 in training: "/ [15]", "/ [2027]"
learned(T, within('DATE'), 0.239, 0.18) :- prev(T, U), shape(U, /).
% 45 of 1089 in training: "around [100]", "than [a]"
learned(T, within('DATE'), 0.041, 0.16) :- prev(T, U), class(U, approximator).
% 60 of 90 in training: "departments are [now]", "doing on [New]"
learned(T, within('DATE'), 0.667, 0.21) :- class(T, time_related), suffix(T, w), prev(T, U),
    prev(U, V), class(V, usually_lower_case).
% 22 of 725 in training: "to Nov. [16]", "to the [Middle]"
learned(T, within('DATE'), 0.03, 0.34) :- prev(T, U), prev(U, V), word(V, to),
    \+ class(T, usually_lower_case).
% 15 of 15 in training: "in [nineteen] ninety", "nineteen [ninety] -"
learned(T, within('DATE'), 1.0, 0.98) :- prefix(T, nine).
% 5 of 34 in training: "on [Midsummer] 's", "the [middle] of"
learned(T, within('DATE'), 0.147, 0.96) :- prefix(T, mid).
% 86 of 982 in training: "the [1880's] .", "the [quarter] ,"
learned(T, within('DATE'), 0.088, 0.1) :- prev(T, U), word(U, the), next(T, V),
    flag(V, punctuation).
% 9 of 401 in training: "[nineteen] ninety", "[nineteen] seventy"
learned(T, within('DATE'), 0.022, 0.49) :- suffix(T, een), \+ (next(T, U), class(U, time_word)).
% 22 of 79 in training: "[Today] it", "said [Friday] that"
learned(T, within('DATE'), 0.278, 0.56) :- class(T, time_related), ahead(T, U), word(U, it).
% 32 of 38840 in training: "time [to] time", "years [afterwards] ."
learned(T, within('DATE'), 0.001, 0.08) :- prev(T, U), shape(U, x), \+ class(T, time_related),
    \+ class(U, modifier), \+ (next(T, V), class(V, modifier)).
% 42 of 258 in training: "15 , [1999] .", "17 , [1904] ."
learned(T, within('DATE'), 0.163, 0.15) :- prev(T, U), prev(U, V), shape(V, dd),
    \+ class(T, usually_lower_case), \+ (next(T, W), class(W, time_related)).
% 41 of 46 in training: "[a] year earlier", "[year] - earlier"
learned(T, within('DATE'), 0.891, 0.34) :- next(T, U), class(U, time_related), next(U, V),
    word(V, earlier).
% 441 of 5154 in training: "on [Monday] ,", "trading [Friday] ,"
learned(T, within('DATE'), 0.086, 0.07) :- ahead(T, U), word(U, ','), \+ class(T, modifier).
% 4 of 100 in training: "[Weds] ?", "[weds]"
learned(T, within('DATE'), 0.04, 0.78) :- suffix(T, ds),
    \+ (next(T, U), class(U, usually_lower_case)).
% 443 of 5162 in training: "[now] ,", "[then] ,"
learned(T, within('DATE'), 0.086, 0.06) :- next(T, U), word(U, ',').
% 71 of 509 in training: "[new] year", "[now] been"
learned(T, within('DATE'), 0.139, 0.14) :- suffix(T, w), next(T, U), class(U, usually_lower_case).
% 462 of 5225 in training: "[1989] ,", "[26] ,"
learned(T, within('DATE'), 0.088, 0.05) :- next(T, U), shape(U, V),
    memberchk(V, [',', dx]).
% 61 of 553 in training: "departments are [now]", "months from [now]"
learned(T, within('DATE'), 0.11, 0.17) :- suffix(T, w), prev(T, U), prev(U, V),
    class(V, usually_lower_case).
% 158 of 5040 in training: "due [Oct.]", "on [Dec.]"
learned(T, within('DATE'), 0.031, 0.29) :- letterless(T, '.'),
    \+ (prev(T, U), class(U, time_word)).
% 123 of 1182 in training: "a [fourth] -", "four [days] later"
learned(T, within('DATE'), 0.104, 0.09) :- suffix(T, U), memberchk(U, [th, ys]).
% 143 of 2728 in training: "[1991] and", "[8th] and"
learned(T, within('DATE'), 0.052, 0.08) :- next(T, U), suffix(U, V),
    memberchk(V, [nd, od]).
% 27 of 64 in training: "[Late] last", "[latest] quarter"
learned(T, within('DATE'), 0.422, 0.29) :- prefix(T, lat), next(T, U),
    class(U, usually_lower_case).
% 8 of 11 in training: "[15th] dont talk", "[1st] , after"
learned(T, within('DATE'), 0.727, 0.6) :- class(T, ordinal), prefix(T, '1'), next(T, U),
    next(U, V), class(V, usually_lower_case).
% 47 of 58 in training: "[2020] and", "[2026] ."
learned(T, within('DATE'), 0.81, 0.3) :- prefix(T, '202'),
    \+ (next(T, U), class(U, time_related)).
% 3 of 11 in training: "[late] Q1", "[of] Q2"
learned(T, within('DATE'), 0.273, 0.31) :- next(T, U), shape(U, 'Xd').
% 90 of 481 in training: "communism [10] years ago", "reigned [527] – 565"
learned(T, within('DATE'), 0.187, 0.09) :- flag(T, all_digits_or_dots), prev(T, U), shape(U, x),
    next(T, V), next(V, W), class(W, time_related).
% 60 of 58957 in training: "about [2200]", "time [to]"
learned(T, within('DATE'), 0.001, 0.03) :- prev(T, U), shape(U, x), \+ class(T, time_related).
% 38 of 177 in training: "the [week] ,", "the [week] ."
learned(T, within('DATE'), 0.215, 0.23) :- suffix(T, k), prev(T, U), shape(U, x),
    \+ (next(T, V), class(V, usually_lower_case)).
% 98 of 375 in training: "fiscal [1989] ,", "in [46] B.C."
learned(T, within('DATE'), 0.261, 0.13) :- suffix(T, U), memberchk(U, ['6', '9']).
% 189 of 1632 in training: "[-] end", "[Wednesday] that"
learned(T, within('DATE'), 0.116, 0.06) :- next(T, U), word(U, V), memberchk(V, [end, future, it,
    months, that, week]).
% 31 of 75 in training: "July [1] ,", "March [1] ,"
learned(T, within('DATE'), 0.413, 0.29) :- letterless(T, '1').
% 30 of 357 in training: ", [1988] ,", "the [1988] period"
learned(T, within('DATE'), 0.084, 0.48) :- suffix(T, U), memberchk(U, ['88', ew]).
% 14 of 35 in training: "\" [later] this", "Years [later] he"
learned(T, within('DATE'), 0.4, 0.24) :- class(T, part), prefix(T, l), ahead(T, U),
    class(U, usually_lower_case).
% 42 of 45 in training: "broke up [a] month ago", "share , [a] year ago"
learned(T, within('DATE'), 0.933, 0.5) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), next(W, X), word(X, ago), \+ class(U, modifier).
% 309 of 646 in training: "Nov. [17]", "November [1852]"
learned(T, within('DATE'), 0.478, 0.06) :- prev(T, U), class(U, month).
% 117 of 2443 in training: "a letter [Thursday]", "a year [ago]"
learned(T, within('DATE'), 0.048, 0.06) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [a, day]).
% 87 of 212 in training: "a [fourth]", "that [month]"
learned(T, within('DATE'), 0.41, 0.13) :- suffix(T, th), prev(T, U), class(U, modifier).
% 41 of 206 in training: "years [ago]"
learned(T, within('DATE'), 0.199, 0.15) :- prev(T, U), class(U, plural_unit), suffix(U, rs).
% 12 of 596 in training: "[first] half", "[last] half"
learned(T, within('DATE'), 0.02, 0.11) :- shape(T, x), next(T, U), class(U, quantifier).
% 142 of 6126 in training: ", [August] 7", ", [a] year"
learned(T, within('DATE'), 0.023, 0.05) :- behind(T, U), word(U, ',').
% 106 of 2083 in training: "A decade [ago]", "a flat [second]"
learned(T, within('DATE'), 0.051, 0.04) :- prev(T, U), shape(U, x), prev(U, V), word(V, a).
% 104 of 74350 in training: "[,] 1984", "[short] term"
learned(T, within('DATE'), 0.001, 0.02) :- \+ class(T, time_related),
    \+ (next(T, U), class(U, modifier)).
% 200 of 1418 in training: "in [the] 5th century", "reported [third] - quarter"
learned(T, within('DATE'), 0.141, 0.05) :- prefix(T, th), shape(T, x), next(T, U), next(U, V),
    class(V, time_related), \+ (prev(T, W), class(W, modifier)).
% 430 of 9329 in training: "[Oct] from 4.30pm", "[a] year earlier"
learned(T, within('DATE'), 0.046, 0.03) :- next(T, U), next(U, V), class(V, W),
    memberchk(W, [clock, determiner, offset]).
% 161 of 1140 in training: "4 [a.m.]", "due [Nov.]"
learned(T, within('DATE'), 0.141, 0.17) :- suffix(T, '.'), \+ (prev(T, U), class(U, time_word)).
% 291 of 325 in training: "on [Tuesday] that", "through [January] ,"
learned(T, within('DATE'), 0.895, 0.11) :- suffix(T, U), memberchk(U, [rday, sday, uary]).
% 190 of 491 in training: "on [Friday] ,", "– [Fri.] Pipeline"
learned(T, within('DATE'), 0.387, 0.07) :- prefix(T, U), memberchk(U, ['202', fri, mor]).
% 9 of 466 in training: "[13] presave it", "[the] past it"
learned(T, within('DATE'), 0.019, 0.11) :- next(T, U), next(U, V), word(V, it),
    \+ class(T, time_word).
% 469 of 1350 in training: "again [Friday] ,", "the [1970s] onwards"
learned(T, within('DATE'), 0.347, 0.06) :- prefix(T, U), memberchk(U, ['19', '20', fr]).
% 4 of 6 in training: "[Later] yesterday", "[after] tomorrow"
learned(T, within('DATE'), 0.667, 0.27) :- suffix(T, er), next(T, U), class(U, relative_day).
% 19 of 69 in training: "Cuba [later] that", "court [later] this"
learned(T, within('DATE'), 0.275, 0.12) :- suffix(T, ater).
% 7 of 38 in training: "Thursday [morning] even", "Tuesday [morning] ,"
learned(T, within('DATE'), 0.184, 0.26) :- prefix(T, morn).
% 76 of 296 in training: "[and] beyond .", "[in] March ."
learned(T, within('DATE'), 0.257, 0.04) :- next(T, U), next(U, V), shape(V, '.'), behind(T, W),
    class(W, time_related).
% 27 of 89 in training: "Roy [recently] fended", "the [recent] Supreme"
learned(T, within('DATE'), 0.303, 0.04) :- prefix(T, rece).
% 424 of 456 in training: "deplored [Friday] the", "in [today] 's"
learned(T, within('DATE'), 0.93, 0.04) :- suffix(T, day), \+ (prev(T, U), class(U, modifier)),
    \+ (next(T, V), class(V, time_word)).
% 52 of 58 in training: "said [a] month ago", "was [15] yrs ago"
learned(T, within('DATE'), 0.897, 0.22) :- next(T, U), next(U, V), word(V, ago),
    \+ (prev(T, W), class(W, modifier)).
% 168 of 195 in training: "[last] week"
learned(T, within('DATE'), 0.862, 0.05) :- prefix(T, la), next(T, U), class(U, time_word).
% 409 of 429 in training: "[Yesterday] New", "on [Thursday] to"
learned(T, within('DATE'), 0.953, 0.05) :- suffix(T, day),
    \+ (prev(T, U), class(U, time_related)), \+ (next(T, V), class(V, time_word)).
% 67 of 73876 in training: "time [to]", "years [afterwards]"
learned(T, within('DATE'), 0.001, 0.01) :- \+ class(T, time_related),
    \+ (prev(T, U), class(U, modifier)).
% 99 of 493 in training: "Year [-]", "year [ago]"
learned(T, within('DATE'), 0.201, 0.03) :- prev(T, U), word(U, V), memberchk(V, ['(', year]).
% 29 of 4593 in training: "27 [BC] to", "the [beginning] of"
learned(T, within('DATE'), 0.006, 0.04) :- prefix(T, b).
% 15 of 23 in training: "[ago] period", "[latest] period"
learned(T, within('DATE'), 0.652, 0.04) :- next(T, U), suffix(U, iod).
% 66 of 599 in training: "[month] ,", "[month] ."
learned(T, within('DATE'), 0.11, 0.03) :- class(T, usually_lower_case), prefix(T, mo),
    \+ (next(T, U), class(U, modifier)).
% 44 of 107 in training: "[the] quarter", "[the] second"
learned(T, within('DATE'), 0.411, 0.03) :- form(T, the), next(T, U), class(U, ambiguous),
    class(U, usually_lower_case).
% 25 of 2006 in training: "[300] million", "[last] April"
learned(T, within('DATE'), 0.012, 0.03) :- next(T, U), suffix(U, V),
    memberchk(V, [ion, ril]).
% 37 of 72 in training: "December [1972] .", "in [1992] intended"
learned(T, within('DATE'), 0.514, 0.05) :- suffix(T, '2'), \+ class(T, modifier).
% 105 of 2296 in training: "slow [third] quarter", "the [third] quarter"
learned(T, within('DATE'), 0.046, 0.02) :- suffix(T, U), memberchk(U, ['22', al, om, rd]).
% 5 of 6 in training: "the [20th]", "the [30th]"
learned(T, within('DATE'), 0.833, 0.07) :- suffix(T, '0th'), prev(T, U), class(U, determiner).
% 7 of 57 in training: "Thursday [morning]"
learned(T, within('DATE'), 0.123, 0.03) :- prefix(T, mor),
    \+ (prev(T, U), class(U, usually_lower_case)).
% 50 of 1698 in training: "million [last] year", "million [this] year"
learned(T, within('DATE'), 0.029, 0.02) :- class(T, usually_lower_case), behind(T, U),
    class(U, currency).
% 24 of 38 in training: "[The] latest", "the [year] -"
learned(T, within('DATE'), 0.632, 0.01) :- ahead(T, U), word(U, period).
% 3 of 1547 in training: "a [generation] later", "a [good] part"
learned(T, within('DATE'), 0.002, 0.03) :- prefix(T, g).

%% Rules for opens('DURATION')

% 53 of 140 in training: "million in [the]", "tripled in [a]"
learned(T, opens('DURATION'), 0.379, 1.21) :- prev(T, U), word(U, in), prev(U, V),
    class(V, usually_lower_case), ahead(T, W), class(W, time_unit).
% 57 of 1830 in training: "gained in [each]", "million in [the]"
learned(T, opens('DURATION'), 0.031, 0.91) :- prev(T, U), word(U, in), prev(U, V),
    class(V, usually_lower_case).
% 135 of 1368 in training: "FOR [THREE]", "for [the]"
learned(T, opens('DURATION'), 0.099, 0.74) :- prev(T, U), suffix(U, or).
% 97 of 1245 in training: "[a] quarter of", "[two] - year"
learned(T, opens('DURATION'), 0.078, 0.52) :- shape(T, x), next(T, U), next(U, V),
    class(V, usually_lower_case), ahead(T, W), class(W, singular_unit).
% 66 of 174 in training: "by [one] day", "join [5] min"
learned(T, opens('DURATION'), 0.379, 1.33) :- class(T, numeral), ahead(T, U),
    class(U, singular_unit).
% 174 of 231 in training: "after [five]", "in [a]"
learned(T, opens('DURATION'), 0.753, 0.43) :- prev(T, U), class(U, preposition), ahead(T, V),
    class(V, plural_unit).
% 239 of 4086 in training: "In [recent] months", "for [a] long"
learned(T, opens('DURATION'), 0.058, 0.37) :- prev(T, U), class(U, preposition), next(T, V),
    class(V, usually_lower_case).
% 63 of 1338 in training: "group for [an] additional", "risen for [the] last"
learned(T, opens('DURATION'), 0.047, 0.73) :- class(T, determiner), prev(T, U),
    class(U, preposition), prev(U, V), class(V, usually_lower_case), next(T, W),
    class(W, usually_lower_case).
% 20 of 519 in training: "dizzy for [several]", "profitability after [several]"
learned(T, opens('DURATION'), 0.039, 1.39) :- class(T, quantifier), prev(T, U), prev(U, V),
    shape(V, x).
% 12 of 1437 in training: "just [months]", "last [6]"
learned(T, opens('DURATION'), 0.008, 0.87) :- prev(T, U), suffix(U, st).
% 154 of 1100 in training: "for [the]", "for [up]"
learned(T, opens('DURATION'), 0.14, 0.48) :- prev(T, U), word(U, V),
    memberchk(V, [for, within]).
% 26 of 411 in training: "over [the]"
learned(T, opens('DURATION'), 0.063, 1.0) :- prev(T, U), word(U, V),
    memberchk(V, [been, over]).
% 262 of 6580 in training: "Through [the]", "in [the]"
learned(T, opens('DURATION'), 0.04, 0.32) :- prev(T, U), class(U, preposition).
% 29 of 1675 in training: "halved in [the] last", "million in [the] past"
learned(T, opens('DURATION'), 0.017, 0.69) :- prev(T, U), word(U, in), prev(U, V),
    class(V, usually_lower_case), \+ (next(T, W), class(W, time_word)).
% 189 of 48097 in training: "concert in [2] days", "youth what [40] years"
learned(T, opens('DURATION'), 0.004, 0.3) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    \+ class(U, time_related), \+ (next(T, W), class(W, modifier)).
% 40 of 52 in training: "by [one] day", "within [one] business"
learned(T, opens('DURATION'), 0.769, 0.81) :- class(T, number_word), ahead(T, U),
    class(U, singular_unit).
% 36 of 288 in training: "of [thirty]", "only [six]"
learned(T, opens('DURATION'), 0.125, 0.61) :- class(T, number_word), prev(T, U),
    class(U, modifier), behind(T, V), class(V, usually_lower_case).
% 120 of 1644 in training: "[exactly] one year", "[fourth] - quarter"
learned(T, opens('DURATION'), 0.073, 0.33) :- next(T, U), next(U, V),
    class(V, usually_lower_case), ahead(T, W), class(W, singular_unit).
% 150 of 2674 in training: "[20] min come", "[two] - year"
learned(T, opens('DURATION'), 0.056, 0.31) :- class(T, numeral), next(T, U), next(U, V),
    class(V, usually_lower_case).
% 12 of 562 in training: "just [months]", "last [6]"
learned(T, opens('DURATION'), 0.021, 0.67) :- prev(T, U), class(U, modifier), suffix(U, st).
% 106 of 7793 in training: "in [the] past", "over [the] next"
learned(T, opens('DURATION'), 0.014, 0.42) :- suffix(T, U), memberchk(U, [he, ly]).
% 234 of 4289 in training: ", [one] year", "took [30] secs"
learned(T, opens('DURATION'), 0.055, 0.26) :- class(T, numeral).
% 147 of 8904 in training: "For [the] nine", "over [the] following"
learned(T, opens('DURATION'), 0.017, 0.46) :- word(T, U), memberchk(U, [a, eight, less, the]).
% 36 of 71211 in training: "[Quarterly] net", "for [weeks] ."
learned(T, opens('DURATION'), 0.001, 0.23) :- \+ class(T, modifier),
    \+ (prev(T, U), class(U, time_related)), \+ (next(T, V), class(V, time_word)).
% 8 of 246 in training: "[weeks] the", "[years] -"
learned(T, opens('DURATION'), 0.033, 0.88) :- class(T, time_unit), next(T, U), class(U, modifier).
% 23 of 480 in training: "for [3] wks", "in [3] days"
learned(T, opens('DURATION'), 0.048, 0.77) :- shape(T, d).
% 8 of 344 in training: "[the] fiscal", "[the] whole"
learned(T, opens('DURATION'), 0.023, 1.12) :- next(T, U), class(U, period_adjective).
% 44 of 2135 in training: "In [the] nine", "in [the] coming"
learned(T, opens('DURATION'), 0.021, 0.42) :- prev(T, U), word(U, in),
    \+ (next(T, V), class(V, time_word)).
% 141 of 1785 in training: "For [the] nine", "for [seven] days"
learned(T, opens('DURATION'), 0.079, 0.38) :- behind(T, U), word(U, for).
% 76 of 2341 in training: "in [the]"
learned(T, opens('DURATION'), 0.032, 0.35) :- prev(T, U), word(U, in).
% 6 of 675 in training: "income in [the]", "was up [all]"
learned(T, opens('DURATION'), 0.009, 1.07) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [income, was]).
% 12 of 6263 in training: "[day] for", "[weeks] ."
learned(T, opens('DURATION'), 0.002, 0.38) :- next(T, U), word(U, V),
    memberchk(V, ['.', for]).
% 44 of 69 in training: "[the] next three", "[the] past twenty"
learned(T, opens('DURATION'), 0.638, 0.61) :- class(T, time_related), next(T, U), next(U, V),
    class(V, number_word), ahead(T, W), class(W, time_unit).
% 12 of 189 in training: "as [a] month", "in [less] than"
learned(T, opens('DURATION'), 0.063, 0.61) :- ahead(T, U), word(U, month).
% 20 of 502 in training: "follows [months] of", "for [millennia] ."
learned(T, opens('DURATION'), 0.04, 0.58) :- class(T, plural_unit).
% 36 of 72782 in training: "[Quarterly]", "for [weeks]"
learned(T, opens('DURATION'), 0.0, 0.14) :- \+ class(T, modifier),
    \+ (prev(T, U), class(U, time_related)).
% 20 of 570 in training: "and Tanzania [last]", "spent his [last]"
learned(T, opens('DURATION'), 0.035, 0.33) :- class(T, relative), prev(T, U), prev(U, V),
    shape(V, x).
% 17 of 147 in training: "[3] + years", "[about] two years"
learned(T, opens('DURATION'), 0.116, 0.65) :- next(T, U), next(U, V), word(V, years).
% 6 of 919 in training: "waited [a]", "waited [five]"
learned(T, opens('DURATION'), 0.007, 0.58) :- prev(T, U), suffix(U, ted).
% 38 of 7038 in training: "During [that]", "for [about]"
learned(T, opens('DURATION'), 0.005, 0.57) :- suffix(T, t), \+ (prev(T, U), class(U, modifier)).
% 23 of 641 in training: "a [several] -", "for [seven] years"
learned(T, opens('DURATION'), 0.036, 0.77) :- class(T, time_related), prefix(T, s).
% 17 of 145 in training: "[3] + years", "[about] two years"
learned(T, opens('DURATION'), 0.117, 0.52) :- next(T, U), next(U, V), shape(V, x), word(V, years).
% 21 of 1931 in training: "after [several] quarters of", "preserves [800,000] years of"
learned(T, opens('DURATION'), 0.011, 0.8) :- prev(T, U), shape(U, x), next(T, V), next(V, W),
    word(W, of).
% 16 of 92 in training: "[early] next", "[the] next"
learned(T, opens('DURATION'), 0.174, 0.93) :- next(T, U), word(U, next).
% 14 of 239 in training: "expected [early] next", "within [a] week"
learned(T, opens('DURATION'), 0.059, 0.44) :- ahead(T, U), word(U, week).
% 6 of 13 in training: "after [six] months", "only [six] months"
learned(T, opens('DURATION'), 0.462, 1.19) :- prefix(T, s), prev(T, U), class(U, time_related),
    next(T, V), class(V, plural_unit).
% 51 of 116 in training: "followed by [one]", "it to [30]"
learned(T, opens('DURATION'), 0.44, 0.55) :- class(T, numeral), prev(T, U), prev(U, V),
    class(V, usually_lower_case), ahead(T, W), class(W, singular_unit).
% 15 of 21 in training: "[the] next two", "[the] past two"
learned(T, opens('DURATION'), 0.714, 1.17) :- class(T, determiner), next(T, U), next(U, V),
    word(V, two).
% 17 of 113 in training: "in [half]", "in [the]"
learned(T, opens('DURATION'), 0.15, 0.46) :- prev(T, U), word(U, in), ahead(T, V),
    class(V, singular_unit).
% 42 of 858 in training: "[several] quarters of", "[two] weeks before"
learned(T, opens('DURATION'), 0.049, 0.28) :- class(T, usually_lower_case), next(T, U),
    class(U, time_word), next(U, V), class(V, W), memberchk(W, [modifier, time_related]).
% 3 of 42 in training: "During [that]", "during [the]"
learned(T, opens('DURATION'), 0.071, 1.13) :- prev(T, U), word(U, during).
% 38 of 645 in training: "[a] quarter of", "[several] quarters of"
learned(T, opens('DURATION'), 0.059, 0.29) :- next(T, U), class(U, time_word), next(U, V),
    class(V, modifier).
% 23 of 288 in training: "over [the]"
learned(T, opens('DURATION'), 0.08, 0.38) :- prev(T, U), suffix(U, ver).
% 6 of 127 in training: "[2] -", "[8] -"
learned(T, opens('DURATION'), 0.047, 0.6) :- shape(T, d), next(T, U), class(U, modifier).
% 48 of 193 in training: "[the] past two", "[two] to six"
learned(T, opens('DURATION'), 0.249, 0.38) :- class(T, time_related), next(T, U), next(U, V),
    class(V, number_word).
% 20 of 30 in training: "[one] minute", "[two] hours"
learned(T, opens('DURATION'), 0.667, 0.74) :- class(T, number_word), next(T, U),
    class(U, short_unit).
% 7 of 1950 in training: "and Tanzania [last]", "and last [15]"
learned(T, opens('DURATION'), 0.004, 0.38) :- prev(T, U), prev(U, V), word(V, and).
% 10 of 169 in training: "[45] mins", "[a] month"
learned(T, opens('DURATION'), 0.059, 0.44) :- next(T, U), suffix(U, V),
    memberchk(V, [ins, nth]).
% 9 of 165 in training: ", [nearly] two", "expected [early] next"
learned(T, opens('DURATION'), 0.055, 0.58) :- suffix(T, rly).
% 22 of 856 in training: "in [recent] weeks", "of [this] century"
learned(T, opens('DURATION'), 0.026, 0.18) :- class(T, relative).
% 67 of 481 in training: "[10] mins", "[20] mins"
learned(T, opens('DURATION'), 0.139, 0.25) :- next(T, U), class(U, V),
    memberchk(V, [period, short_unit]).
% 16 of 94 in training: "[early] next", "[the] next"
learned(T, opens('DURATION'), 0.17, 0.61) :- next(T, U), suffix(U, xt).
% 20 of 25022 in training: "in [September] .", "in [ages]"
learned(T, opens('DURATION'), 0.001, 0.14) :- \+ (prev(T, U), class(U, time_related)),
    \+ (next(T, V), class(V, modifier)), \+ (next(T, W), class(W, usually_lower_case)).
% 90 of 1362 in training: "for [25]", "only [2]"
learned(T, opens('DURATION'), 0.066, 0.25) :- flag(T, all_digits), prev(T, U), shape(U, x).
% 8 of 2106 in training: "[a] while"
learned(T, opens('DURATION'), 0.004, 0.54) :- next(T, U), suffix(U, V),
    memberchk(V, [le, or]).
% 64 of 1757 in training: "million for [the]", "starts in [a]"
learned(T, opens('DURATION'), 0.036, 0.15) :- class(T, determiner), prev(T, U),
    class(U, preposition), prev(U, V), class(V, usually_lower_case).
% 36 of 227 in training: "[five] - year", "[the] nine months"
learned(T, opens('DURATION'), 0.159, 0.3) :- suffix(T, e), next(T, U), next(U, V),
    class(V, time_unit).
% 18 of 1067 in training: "after [several] quarters", "for [seven] days"
learned(T, opens('DURATION'), 0.017, 0.45) :- prefix(T, U), memberchk(U, [ei, se]).
% 10 of 83 in training: "[45] mins", "[a] month"
learned(T, opens('DURATION'), 0.12, 0.42) :- next(T, U), word(U, V),
    memberchk(V, [mins, month]).
% 176 of 2764 in training: "after [six]", "within [two]"
learned(T, opens('DURATION'), 0.064, 0.1) :- class(T, numeral),
    \+ (prev(T, U), class(U, modifier)).
% 30 of 485 in training: "[a] year", "[the] year"
learned(T, opens('DURATION'), 0.062, 0.25) :- next(T, U), word(U, V),
    memberchk(V, [than, year]).
% 19 of 23616 in training: "in [September] .", "within [decades] ."
learned(T, opens('DURATION'), 0.001, 0.1) :- \+ (prev(T, U), class(U, time_related)),
    \+ (next(T, V), class(V, modifier)), \+ (next(T, W), class(W, time_related)),
    \+ (next(T, X), class(X, usually_lower_case)).
% 5 of 758 in training: "Passengers waited [five]", "She waited [a]"
learned(T, opens('DURATION'), 0.007, 0.33) :- prev(T, U), suffix(U, ted), prev(U, V),
    class(V, usually_lower_case).
% 28 of 994 in training: "For [the]", "In [the]"
learned(T, opens('DURATION'), 0.028, 0.26) :- prefix(T, t), prev(T, U), flag(U, initial_cap).
% 5 of 1389 in training: "export for [much]", "in a [fourth]"
learned(T, opens('DURATION'), 0.004, 0.42) :- suffix(T, h), prev(T, U), prev(U, V),
    class(V, usually_lower_case), \+ class(T, time_word).
% 7 of 2151 in training: "a [fourth] -", "for [much] of"
learned(T, opens('DURATION'), 0.003, 0.24) :- suffix(T, h).
% 11 of 70 in training: "For [a]", "for [a]"
learned(T, opens('DURATION'), 0.157, 0.62) :- word(T, a), prev(T, U), word(U, for).
% 11 of 168 in training: "as [a] month", "for [the] entire"
learned(T, opens('DURATION'), 0.065, 0.16) :- class(T, usually_lower_case), ahead(T, U),
    word(U, month).
% 9 of 1867 in training: "a [several]", "a [six]"
learned(T, opens('DURATION'), 0.005, 0.26) :- prefix(T, s), prev(T, U), class(U, time_related).
% 19 of 426 in training: "[six] year", "[the] year"
learned(T, opens('DURATION'), 0.045, 0.13) :- next(T, U), suffix(U, ear).
% 20 of 393 in training: "for [1]", "in [3]"
learned(T, opens('DURATION'), 0.051, 0.22) :- shape(T, d), \+ (prev(T, U), class(U, modifier)).
% 5 of 371 in training: "for [a] while", "waited [a] moment"
learned(T, opens('DURATION'), 0.013, 0.14) :- ahead(T, U), class(U, period).
% 10 of 3546 in training: "[about] two", "[nine] days"
learned(T, opens('DURATION'), 0.003, 0.14) :- class(T, usually_lower_case), next(T, U),
    class(U, usually_lower_case), behind(T, V), word(V, ',').
% 19 of 61 in training: "within [a] matter", "within [a] year"
learned(T, opens('DURATION'), 0.311, 0.21) :- behind(T, U), word(U, within).
% 62 of 3396 in training: "over [hundreds]", "over [the]"
learned(T, opens('DURATION'), 0.018, 0.07) :- prev(T, U), suffix(U, V),
    memberchk(V, [er, in]).
% 49 of 744 in training: "[the] past two", "[two] to six"
learned(T, opens('DURATION'), 0.066, 0.05) :- next(T, U), next(U, V), class(V, number_word).
% 4 of 32 in training: ", [less] than", "in [less] than"
learned(T, opens('DURATION'), 0.125, 0.23) :- form(T, less).
% 13 of 10459 in training: "that over [the]", "the lab [10]"
learned(T, opens('DURATION'), 0.001, 0.04) :- prev(T, U), prev(U, V), class(V, determiner).
% 34 of 10213 in training: "a [several] -", "for [seven] days"
learned(T, opens('DURATION'), 0.003, 0.03) :- prefix(T, U), memberchk(U, [e, s]).
% 58 of 2307 in training: "after [five] years", "for [a] long"
learned(T, opens('DURATION'), 0.025, 0.01) :- form(T, U), memberchk(U, [a, five]).

%% Rules for closes('DURATION')

% 354 of 643 in training: "five [weeks] .", "two [months] ."
learned(T, closes('DURATION'), 0.551, 0.9) :- class(T, U), memberchk(U, [plural_unit, short_unit]).
% 481 of 4356 in training: "- [year] break", "trading [day] for"
learned(T, closes('DURATION'), 0.11, 0.51) :- class(T, U), memberchk(U, [period, time_word]).
% 200 of 240 in training: "recent [months] .", "recent [weeks] ,"
learned(T, closes('DURATION'), 0.833, 0.82) :- class(T, plural_unit), behind(T, U),
    class(U, preposition).
% 60 of 1255 in training: "20 [mins] for", "a [decade] after"
learned(T, closes('DURATION'), 0.048, 0.92) :- prev(T, U), class(U, modifier), next(T, V),
    class(V, preposition).
% 98 of 357 in training: "the four [days] he originally", "two more [weeks] even after"
learned(T, closes('DURATION'), 0.275, 0.72) :- class(T, time_word), prev(T, U), prev(U, V),
    class(V, modifier), next(T, W), next(W, X), shape(X, x), \+ class(W, modifier).
% 64 of 7256 in training: "[decade] after", "[mins] for"
learned(T, closes('DURATION'), 0.009, 0.65) :- next(T, U), class(U, V),
    memberchk(V, [approximator, preposition]).
% 8 of 14 in training: "recent [weeks] ,", "recent [weeks] ."
learned(T, closes('DURATION'), 0.571, 1.15) :- prev(T, U), word(U, recent),
    \+ (next(T, V), class(V, usually_lower_case)).
% 145 of 26790 in training: "- [day] visit", "10 [days] til"
learned(T, closes('DURATION'), 0.005, 0.52) :- \+ (prev(T, U), class(U, usually_lower_case)),
    \+ (next(T, V), class(V, time_related)).
% 153 of 3672 in training: "14 [days] .", "next [week] ."
learned(T, closes('DURATION'), 0.042, 0.38) :- next(T, U), shape(U, '.'), behind(T, V),
    class(V, usually_lower_case), \+ class(T, modifier), \+ (prev(T, W), class(W, time_word)).
% 32 of 118 in training: "the 18th [century]", "the third [quarter]"
learned(T, closes('DURATION'), 0.271, 0.98) :- class(T, time_unit), prev(T, U), prev(U, V),
    word(V, the), behind(T, W), class(W, usually_lower_case).
% 22 of 30 in training: "[days] of", "[hours] of"
learned(T, closes('DURATION'), 0.733, 1.56) :- class(T, plural_unit), next(T, U), word(U, of).
% 87 of 16590 in training: "- [year] rose fractionally", "10 [days] til vacation"
learned(T, closes('DURATION'), 0.005, 0.59) :- next(T, U), next(U, V), shape(V, x),
    \+ class(T, modifier), \+ (prev(T, W), class(W, usually_lower_case)).
% 98 of 121 in training: "in recent [years]", "within two [weeks]"
learned(T, closes('DURATION'), 0.81, 0.67) :- class(T, plural_unit), prev(T, U), prev(U, V),
    class(V, preposition).
% 75 of 2613 in training: "[days] and", "[month] ."
learned(T, closes('DURATION'), 0.029, 0.46) :- behind(T, U), word(U, in),
    \+ (next(T, V), class(V, time_related)).
% 5 of 82 in training: "- [old] truce", "year [period] ."
learned(T, closes('DURATION'), 0.061, 1.15) :- form(T, U), memberchk(U, [old, period]).
% 3 of 63 in training: "( [2h] )", "in [5h]"
learned(T, closes('DURATION'), 0.048, 0.9) :- shape(T, dx).
% 73 of 190 in training: "first two [years]", "last 18,000 [years]"
learned(T, closes('DURATION'), 0.384, 1.18) :- prefix(T, ye), prev(T, U), prev(U, V),
    class(V, time_related), behind(T, W), class(W, usually_lower_case).
% 14 of 193 in training: "two - [day]", "two thousand [years]"
learned(T, closes('DURATION'), 0.073, 0.93) :- prev(T, U), prev(U, V), word(V, two).
% 117 of 262 in training: "coming [weeks] ,", "seven [days] ."
learned(T, closes('DURATION'), 0.447, 0.56) :- form(T, U), memberchk(U, [days, decade, min, week,
    weeks]).
% 11 of 56 in training: "[week] claimed", "[week] of"
learned(T, closes('DURATION'), 0.196, 1.32) :- word(T, week), next(T, U), shape(U, x).
% 25 of 30 in training: "five - [year] plan", "two - [year] cost"
learned(T, closes('DURATION'), 0.833, 0.83) :- class(T, singular_unit), prev(T, U), prev(U, V),
    class(V, number_word), \+ (next(T, W), class(W, modifier)).
% 26 of 33 in training: "five - [year]", "two - [year]"
learned(T, closes('DURATION'), 0.788, 0.84) :- class(T, singular_unit), prev(T, U), prev(U, V),
    class(V, number_word).
% 11 of 71 in training: "for the [year] ended March", "the six [months] ended Aug."
learned(T, closes('DURATION'), 0.155, 1.38) :- prev(T, U), prev(U, V), shape(V, x), next(T, W),
    next(W, X), class(X, month), behind(T, Y), class(Y, preposition).
% 49 of 361 in training: "a [decade] .", "one [day] ."
learned(T, closes('DURATION'), 0.136, 0.41) :- class(T, singular_unit), prev(T, U),
    class(U, modifier), \+ (next(T, V), class(V, modifier)),
    \+ (next(T, W), class(W, usually_lower_case)).
% 2 of 61 in training: "- [old] slump", "- [old] truce"
learned(T, closes('DURATION'), 0.033, 1.1) :- word(T, old).
% 3 of 4 in training: "( [2h] )", "in [5h]"
learned(T, closes('DURATION'), 0.75, 1.02) :- class(T, joined_duration).
% 9 of 522 in training: "more [weeks] even", "several [days] for"
learned(T, closes('DURATION'), 0.017, 0.87) :- prev(T, U), class(U, quantifier), next(T, V),
    class(V, usually_lower_case).
% 8 of 15 in training: "[day] waiting", "[year] ending"
learned(T, closes('DURATION'), 0.533, 1.77) :- class(T, singular_unit), next(T, U), suffix(U, ng).
% 24 of 749 in training: "all [night]", "few [days]"
learned(T, closes('DURATION'), 0.032, 0.47) :- prev(T, U), class(U, quantifier).
% 170 of 531 in training: "seven [days]", "two [months]"
learned(T, closes('DURATION'), 0.32, 0.57) :- prev(T, U), class(U, numeral), behind(T, V),
    class(V, preposition).
% 32 of 129 in training: "the 18th [century]", "the third [quarter]"
learned(T, closes('DURATION'), 0.248, 0.53) :- class(T, time_unit), prev(T, U), prev(U, V),
    word(V, the).
% 3 of 286 in training: "18,000 [years]", "800,000 [years]"
learned(T, closes('DURATION'), 0.01, 0.84) :- prev(T, U), suffix(U, '00').
% 12 of 83 in training: "[nights] in Sept", "[year] ended March"
learned(T, closes('DURATION'), 0.145, 1.09) :- next(T, U), next(U, V), class(V, month),
    behind(T, W), class(W, preposition).
% 39 of 48 in training: "[years] ."
learned(T, closes('DURATION'), 0.812, 1.17) :- class(T, plural_unit), prefix(T, ye), next(T, U),
    shape(U, '.').
% 35 of 345 in training: "[decade] .", "[years] ."
learned(T, closes('DURATION'), 0.101, 0.43) :- next(T, U), shape(U, '.'), behind(T, V),
    word(V, in).
% 36 of 149 in training: "[year] cost", "[year] plan"
learned(T, closes('DURATION'), 0.242, 0.58) :- class(T, singular_unit), word(T, year), next(T, U),
    shape(U, x).
% 108 of 436 in training: "nearly an [hour] , the", "two more [weeks] even after"
learned(T, closes('DURATION'), 0.248, 0.26) :- class(T, time_word), prev(T, U), prev(U, V),
    class(V, modifier), next(T, W), next(W, X), shape(X, x).
% 120 of 2075 in training: "for 45 [minutes]", "past two [months]"
learned(T, closes('DURATION'), 0.058, 0.6) :- prefix(T, m), prev(T, U), prev(U, V), shape(V, x),
    \+ class(T, modifier).
% 3 of 325 in training: "or [months]", "or [so]"
learned(T, closes('DURATION'), 0.009, 0.85) :- prev(T, U), word(U, or).
% 40 of 14498 in training: "[time] , Control", "[years] in Leipzig"
learned(T, closes('DURATION'), 0.003, 0.36) :- next(T, U), next(U, V), shape(V, W),
    memberchk(W, [',', 'Xx']).
% 7 of 412 in training: "decades - [long]", "two years [ago]"
learned(T, closes('DURATION'), 0.017, 0.48) :- prev(T, U), prev(U, V),
    class(V, usually_lower_case), behind(T, W), class(W, plural_unit), \+ class(T, time_word).
% 252 of 6107 in training: "[weeks] ,", "[years] ."
learned(T, closes('DURATION'), 0.041, 0.11) :- class(T, time_related),
    \+ (next(T, U), class(U, time_related)), \+ (next(T, V), class(V, usually_lower_case)).
% 52 of 1516 in training: "- [month]", "- [year]"
learned(T, closes('DURATION'), 0.034, 0.25) :- prev(T, U), shape(U, V),
    memberchk(V, [-, ddd]).
% 281 of 4266 in training: "5 [mins]", "two [months]"
learned(T, closes('DURATION'), 0.066, 0.12) :- prev(T, U), class(U, numeral).
% 255 of 31395 in training: "[so] ,", "[time] ."
learned(T, closes('DURATION'), 0.008, 0.08) :- \+ (next(T, U), class(U, time_related)),
    \+ (next(T, V), class(V, usually_lower_case)).
% 16 of 45 in training: "a [decade] .", "a [decade] after"
learned(T, closes('DURATION'), 0.356, 0.56) :- word(T, U), memberchk(U, [decade, min, period]).
% 11 of 4917 in training: "[days] later ,", "[hour] flight ,"
learned(T, closes('DURATION'), 0.002, 0.52) :- next(T, U), next(U, V), word(V, ',').
% 257 of 37169 in training: "[so] ,", "[years] ."
learned(T, closes('DURATION'), 0.007, 0.08) :- \+ (next(T, U), class(U, usually_lower_case)).
% 8 of 27 in training: "[quarter] ended", "[year] ended"
learned(T, closes('DURATION'), 0.296, 0.52) :- next(T, U), word(U, ended).
% 80 of 240 in training: "the nine [months]", "to five [months]"
learned(T, closes('DURATION'), 0.333, 0.45) :- prefix(T, mon), prev(T, U), prev(U, V),
    class(V, usually_lower_case).
% 5 of 2238 in training: "in [5h]", "in [September] ."
learned(T, closes('DURATION'), 0.002, 0.1) :- class(T, time_name).
% 7 of 559 in training: "- [long] ideological", "years [ago] ,"
learned(T, closes('DURATION'), 0.013, 0.27) :- behind(T, U), class(U, plural_unit),
    \+ class(T, time_word).
% 57 of 1450 in training: "nearly three [years]", "than a [decade]"
learned(T, closes('DURATION'), 0.039, 0.19) :- prev(T, U), prev(U, V), class(V, W),
    memberchk(W, [approximator, part]).
% 3 of 237 in training: "half a [century]", "time in [years]"
learned(T, closes('DURATION'), 0.013, 0.57) :- prev(T, U), prev(U, V), class(V, period).
% 48 of 254 in training: "two [hours]", "two [months]"
learned(T, closes('DURATION'), 0.189, 0.21) :- prev(T, U), word(U, V),
    memberchk(V, ['30', two]).
% 267 of 356 in training: "[days] send", "[months] have"
learned(T, closes('DURATION'), 0.75, 0.07) :- class(T, plural_unit),
    \+ (next(T, U), class(U, time_related)).
% 42 of 131 in training: "[years] ."
learned(T, closes('DURATION'), 0.321, 0.34) :- prefix(T, ye), next(T, U), shape(U, '.').
% 4 of 37 in training: "[week] that", "[weeks] the"
learned(T, closes('DURATION'), 0.108, 0.89) :- prefix(T, we), next(T, U), class(U, determiner).
% 15 of 1091 in training: "a [week] ,", "last [week] that"
learned(T, closes('DURATION'), 0.014, 0.18) :- suffix(T, k).
% 5 of 3693 in training: "( [2h] )", "in [5h]"
learned(T, closes('DURATION'), 0.001, 0.11) :- flag(T, has_digit).
% 15 of 106 in training: "a [week] ,", "last [week] that"
learned(T, closes('DURATION'), 0.142, 0.23) :- word(T, week).
% 11 of 6643 in training: "a [week] that", "the [years] that"
learned(T, closes('DURATION'), 0.002, 0.13) :- prev(T, U), class(U, usually_lower_case),
    next(T, V), class(V, determiner).
% 54 of 84 in training: "3 [days] send", "few [days] later"
learned(T, closes('DURATION'), 0.643, 0.1) :- word(T, days).
% 68 of 171 in training: "first two [years]", "last 18,000 [years]"
learned(T, closes('DURATION'), 0.398, 0.13) :- class(T, time_word), prefix(T, ye), prev(T, U),
    prev(U, V), class(V, modifier), behind(T, W), class(W, usually_lower_case).
% 15 of 140 in training: "a [week] ,", "last [week] that"
learned(T, closes('DURATION'), 0.107, 0.07) :- suffix(T, ek).
% 11 of 2755 in training: "[day] waiting", "[year] ending"
learned(T, closes('DURATION'), 0.004, 0.08) :- next(T, U), suffix(U, ng).
% 11 of 9041 in training: "[week] that", "[years] that"
learned(T, closes('DURATION'), 0.001, 0.05) :- next(T, U), class(U, determiner).
% 25 of 2582 in training: "[days] of", "[hours] of"
learned(T, closes('DURATION'), 0.01, 0.03) :- next(T, U), word(U, of).
% 10 of 2586 in training: "[day] waiting", "[year] ending"
learned(T, closes('DURATION'), 0.004, 0.04) :- next(T, U), suffix(U, ing).
% 87 of 755 in training: "recent [weeks] .", "two [months] ."
learned(T, closes('DURATION'), 0.115, 0.02) :- suffix(T, s), prev(T, U),
    class(U, usually_lower_case), next(T, V), shape(V, '.').

%% Rules for within('DURATION')

% 337 of 423 in training: "for [six] months", "in [6] weeks"
learned(T, within('DURATION'), 0.797, 1.18) :- ahead(T, U), class(U, plural_unit), behind(T, V),
    class(V, preposition).
% 533 of 1282 in training: "3 [+] years", "the [first] nine"
learned(T, within('DURATION'), 0.416, 0.68) :- ahead(T, U), class(U, plural_unit).
% 344 of 559 in training: "for [45] minutes", "next [two] years"
learned(T, within('DURATION'), 0.615, 1.31) :- class(T, numeral), ahead(T, U),
    class(U, time_unit).
% 23 of 57 in training: "the [whole] day", "throughout [the] 1990s"
learned(T, within('DURATION'), 0.404, 2.89) :- behind(T, U), word(U, V),
    memberchk(V, [spent, throughout]).
% 773 of 3601 in training: "paint [48] hrs", "the [first] nine"
learned(T, within('DURATION'), 0.215, 0.42) :- ahead(T, U), class(U, time_unit).
% 24 of 769 in training: "[-] long meeting", "[ago] was hemorrhaging"
learned(T, within('DURATION'), 0.031, 1.4) :- next(T, U), next(U, V),
    class(V, usually_lower_case), behind(T, W), class(W, time_unit).
% 37 of 60 in training: "nine [months] of the", "two [weeks] of the"
learned(T, within('DURATION'), 0.617, 2.38) :- class(T, plural_unit), prev(T, U),
    class(U, usually_lower_case), next(T, V), class(V, time_related), next(V, W), shape(W, x).
% 27 of 273 in training: "two [days] .", "up [a] day"
learned(T, within('DURATION'), 0.099, 1.49) :- behind(T, U), word(U, V),
    memberchk(V, [lasting, takes, up]).
% 135 of 317 in training: "for four [to]", "for only [six]"
learned(T, within('DURATION'), 0.426, 1.1) :- prev(T, U), class(U, usually_lower_case),
    prev(U, V), class(V, preposition), ahead(T, W), class(W, time_unit).
% 49 of 82 in training: "[months] a group", "[months] each winter"
learned(T, within('DURATION'), 0.598, 1.73) :- class(T, plural_unit), next(T, U),
    class(U, time_related), next(U, V), shape(V, x).
% 238 of 1663 in training: "in [the] coming", "the [nine] months"
learned(T, within('DURATION'), 0.143, 0.39) :- class(T, time_related), behind(T, U), word(U, in).
% 139 of 365 in training: "For the [nine]", "after 10 [–]"
learned(T, within('DURATION'), 0.381, 1.01) :- prev(T, U), prev(U, V), class(V, preposition),
    ahead(T, W), class(W, time_unit).
% 418 of 3526 in training: "[day] for", "[years] ."
learned(T, within('DURATION'), 0.119, 0.41) :- class(T, time_related), \+ class(T, modifier),
    \+ (next(T, U), class(U, modifier)), \+ (next(T, V), class(V, time_related)).
% 30 of 259 in training: ", [3] nights", "about [two] years"
learned(T, within('DURATION'), 0.116, 1.33) :- ahead(T, U), class(U, time_related), behind(T, V),
    word(V, ',').
% 61 of 184 in training: "few [days] .", "within [a] year"
learned(T, within('DURATION'), 0.332, 1.77) :- behind(T, U), word(U, V),
    memberchk(V, [benchmark, expected, took, within]).
% 25 of 214 in training: "one [year] after", "two [years] ago"
learned(T, within('DURATION'), 0.117, 1.62) :- class(T, usually_lower_case), ahead(T, U),
    class(U, time_related), behind(T, V), word(V, ',').
% 28 of 140 in training: "over [an]", "over [the]"
learned(T, within('DURATION'), 0.2, 1.55) :- prev(T, U), word(U, V),
    memberchk(V, [over, throughout]).
% 8 of 341 in training: "been [10] yrs", "two [years] ago"
learned(T, within('DURATION'), 0.023, 1.55) :- behind(T, U), word(U, V),
    memberchk(V, [been, guerrillas]).
% 269 of 350 in training: "past [two] months", "practises [two] hours"
learned(T, within('DURATION'), 0.769, 0.9) :- class(T, numeral), prev(T, U), shape(U, x),
    next(T, V), class(V, time_unit), ahead(T, W), class(W, time_word).
% 57 of 2466 in training: "40 [years] of", "first [nine] months"
learned(T, within('DURATION'), 0.023, 1.08) :- behind(T, U), word(U, V),
    memberchk(V, ['"', be, extra, seeking, spread, through, until, what, years]).
% 32 of 124 in training: "10 [to]", "27 [-]"
learned(T, within('DURATION'), 0.258, 1.32) :- prev(T, U), flag(U, all_digits), ahead(T, V),
    class(V, time_unit), \+ class(T, time_word).
% 25 of 809 in training: "14 ) [days]", "23 - [year]"
learned(T, within('DURATION'), 0.031, 1.47) :- prev(T, U), prev(U, V), class(V, day_number),
    \+ class(T, modifier).
% 8 of 80 in training: "next [several] days", "the [18th] century"
learned(T, within('DURATION'), 0.1, 2.7) :- behind(T, U), word(U, much).
% 511 of 821 in training: "next [24] hours", "through [the] first"
learned(T, within('DURATION'), 0.622, 0.3) :- class(T, time_related), ahead(T, U),
    class(U, plural_unit).
% 73 of 256 in training: "and within [a] year the", "followed by [one] day an"
learned(T, within('DURATION'), 0.285, 1.1) :- prev(T, U), prev(U, V), shape(V, x), next(T, W),
    next(W, X), class(X, modifier), ahead(T, Y), class(Y, time_word), behind(T, Z),
    class(Z, preposition).
% 42 of 63 in training: "20 [-] minute walk", "two [-] year cost"
learned(T, within('DURATION'), 0.667, 1.59) :- prev(T, U), class(U, numeral), next(T, V),
    class(V, singular_unit), next(V, W), shape(W, x).
% 160 of 1356 in training: "[the] coming", "[the] nine"
learned(T, within('DURATION'), 0.118, 0.35) :- class(T, time_related), behind(T, U), word(U, in),
    \+ (next(T, V), class(V, time_word)).
% 143 of 1129 in training: "the nine [months] ,", "the three [months] to"
learned(T, within('DURATION'), 0.127, 0.43) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, usually_lower_case), behind(T, W), word(W, in), \+ (next(T, X), class(X, time_word)).
% 249 of 324 in training: "in 3 [days]", "past two [months]"
learned(T, within('DURATION'), 0.769, 0.48) :- class(T, plural_unit), prev(T, U),
    class(U, numeral), prev(U, V), shape(V, x).
% 48 of 121 in training: "[-] year cost", "[-] year tenure"
learned(T, within('DURATION'), 0.397, 1.3) :- next(T, U), class(U, singular_unit), next(U, V),
    shape(V, x), \+ class(T, usually_lower_case).
% 106 of 2730 in training: "a [fourth]", "been [a]"
learned(T, within('DURATION'), 0.039, 0.61) :- prev(T, U), word(U, V),
    memberchk(V, [a, been, benchmark, need, spent, takes]).
% 18 of 196 in training: "[a] moment", "[year] term"
learned(T, within('DURATION'), 0.092, 1.28) :- class(T, usually_lower_case), next(T, U),
    class(U, period).
% 10 of 139 in training: "Revolution [more] than", "most [of] the"
learned(T, within('DURATION'), 0.072, 2.03) :- behind(T, U), word(U, V),
    memberchk(V, [decades, most, revolution]).
% 116 of 654 in training: "close for [a] week", "in fourth [-] quarter"
learned(T, within('DURATION'), 0.177, 0.6) :- prev(T, U), prev(U, V),
    class(V, usually_lower_case), next(T, W), class(W, singular_unit), behind(T, X),
    class(X, usually_lower_case).
% 148 of 3693 in training: "for [13] years", "in [20] min"
learned(T, within('DURATION'), 0.04, 0.52) :- flag(T, has_digit).
% 137 of 1568 in training: "FOR [THREE]", "for [the]"
learned(T, within('DURATION'), 0.087, 0.49) :- prev(T, U), suffix(U, V),
    memberchk(V, [or, rk]).
% 135 of 1067 in training: "FOR [THREE]", "for [the]"
learned(T, within('DURATION'), 0.127, 0.54) :- prev(T, U), word(U, for).
% 52 of 96 in training: "just [a] few minutes", "least [two] more weeks"
learned(T, within('DURATION'), 0.542, 1.13) :- prev(T, U), class(U, approximator), next(T, V),
    class(V, usually_lower_case), next(V, W), class(W, usually_lower_case), ahead(T, X),
    class(X, time_related).
% 15 of 390 in training: "[Three] days later", "[fifteen] minutes early"
learned(T, within('DURATION'), 0.038, 1.09) :- next(T, U), next(U, V), class(V, part).
% 310 of 500 in training: "[30] days", "[five] weeks"
learned(T, within('DURATION'), 0.62, 0.39) :- next(T, U), class(U, plural_unit).
% 97 of 1089 in training: "nearly [an]", "than [an]"
learned(T, within('DURATION'), 0.089, 0.66) :- prev(T, U), class(U, approximator).
% 215 of 3899 in training: "[month] .", "[years] ,"
learned(T, within('DURATION'), 0.055, 0.49) :- behind(T, U), class(U, preposition),
    \+ (next(T, V), class(V, usually_lower_case)).
% 14 of 66 in training: "- [year] period", "the [year] ended"
learned(T, within('DURATION'), 0.212, 1.02) :- ahead(T, U), word(U, V),
    memberchk(V, [ended, period]).
% 14 of 38 in training: "[than] a"
learned(T, within('DURATION'), 0.368, 1.17) :- class(T, usually_lower_case), next(T, U),
    class(U, usually_lower_case), ahead(T, V), word(V, decade).
% 30 of 450 in training: "[-] hour", "[an] hour"
learned(T, within('DURATION'), 0.067, 1.03) :- next(T, U), word(U, V),
    memberchk(V, [an, hour, long]).
% 214 of 3600 in training: "[two] -", "[weeks] ,"
learned(T, within('DURATION'), 0.059, 0.55) :- behind(T, U), class(U, preposition),
    \+ (next(T, V), class(V, time_word)), \+ (next(T, W), class(W, usually_lower_case)).
% 71 of 1588 in training: "for a [while]", "than a [decade]"
learned(T, within('DURATION'), 0.045, 0.73) :- class(T, usually_lower_case), prev(T, U),
    word(U, a), prev(U, V), class(V, usually_lower_case), behind(T, W),
    class(W, usually_lower_case).
% 133 of 460 in training: "two [weeks] before", "within [two] to"
learned(T, within('DURATION'), 0.289, 0.58) :- word(T, U), memberchk(U, [day, decades, earlier,
    twenty, two, weeks]).
% 69 of 2928 in training: "about [five] hours", "after [nine] hours"
learned(T, within('DURATION'), 0.024, 0.71) :- ahead(T, U), word(U, V),
    memberchk(V, [hours, to]).
% 77 of 194 in training: "14 [)] days", "[Eight] trading"
learned(T, within('DURATION'), 0.397, 0.43) :- ahead(T, U), word(U, days), \+ class(T, time_word).
% 18 of 278 in training: "in [half] a", "year [term] ."
learned(T, within('DURATION'), 0.065, 0.74) :- class(T, period).
% 42 of 63 in training: "20 - [minute] walk", "two - [year] cost"
learned(T, within('DURATION'), 0.667, 1.04) :- class(T, singular_unit), prev(T, U), prev(U, V),
    class(V, numeral), next(T, W), shape(W, x).
% 42 of 5327 in training: "me like [an]", "must wait [at]"
learned(T, within('DURATION'), 0.008, 0.89) :- prefix(T, a), shape(T, x), prev(T, U), prev(U, V),
    class(V, usually_lower_case).
% 85 of 354 in training: "20 - [minute] walk", "several - [year] tenure"
learned(T, within('DURATION'), 0.24, 0.67) :- class(T, singular_unit), prev(T, U), prev(U, V),
    class(V, modifier), \+ (next(T, W), class(W, modifier)).
% 97 of 223 in training: "[-] minute", "[an] hr"
learned(T, within('DURATION'), 0.435, 0.86) :- next(T, U), class(U, short_unit).
% 32 of 1121 in training: "in [about] a", "less [than] a"
learned(T, within('DURATION'), 0.029, 0.85) :- class(T, time_related),
    class(T, usually_lower_case), prev(T, U), class(U, usually_lower_case), next(T, V),
    class(V, determiner).
% 477 of 7404 in training: "during [the]", "five [years]"
learned(T, within('DURATION'), 0.064, 0.16) :- prev(T, U), class(U, V),
    memberchk(V, [number_word, preposition]).
% 33 of 271 in training: "over the [last]", "over the [next]"
learned(T, within('DURATION'), 0.122, 1.27) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [over, she]).
% 16 of 2178 in training: "[Eight] trading days", "[the] coming days"
learned(T, within('DURATION'), 0.007, 1.09) :- next(T, U), suffix(U, ng), next(U, V),
    class(V, usually_lower_case).
% 79 of 1804 in training: "for a [while]", "than a [decade]"
learned(T, within('DURATION'), 0.044, 0.48) :- prev(T, U), word(U, a), prev(U, V),
    class(V, usually_lower_case), behind(T, W), class(W, usually_lower_case).
% 15 of 534 in training: "[-] long meeting", "[old] truce to"
learned(T, within('DURATION'), 0.028, 0.82) :- next(T, U), next(U, V),
    class(V, usually_lower_case), behind(T, W), class(W, singular_unit).
% 35 of 200 in training: "In [the] third", "in [half] a"
learned(T, within('DURATION'), 0.175, 0.54) :- ahead(T, U), class(U, singular_unit), behind(T, V),
    word(V, in).
% 880 of 22048 in training: "a [year]", "the [year]"
learned(T, within('DURATION'), 0.04, 0.12) :- prev(T, U), class(U, V),
    memberchk(V, [modifier, relative]).
% 18 of 1438 in training: "bombings this [month] of", "than a [month] ."
learned(T, within('DURATION'), 0.013, 1.16) :- suffix(T, h), prev(T, U), prev(U, V),
    class(V, usually_lower_case), \+ (next(T, W), class(W, time_word)).
% 6 of 72 in training: "52 [minutes] long", "decades [-] long"
learned(T, within('DURATION'), 0.083, 2.06) :- ahead(T, U), word(U, long).
% 40 of 5578 in training: "the weeks [ahead]", "was up [all]"
learned(T, within('DURATION'), 0.007, 0.68) :- prefix(T, a), prev(T, U), prev(U, V), shape(V, x).
% 36 of 225 in training: "within a [few]", "within one [business]"
learned(T, within('DURATION'), 0.16, 0.93) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [two, within]).
% 56 of 5260 in training: "In the [nine]", "May , [nine]"
learned(T, within('DURATION'), 0.011, 0.56) :- prev(T, U), prev(U, V),
    class(V, usually_lower_case), shape(V, 'Xx').
% 36 of 6643 in training: "in [about] a", "more [than] a"
learned(T, within('DURATION'), 0.005, 0.69) :- prev(T, U), class(U, usually_lower_case),
    next(T, V), class(V, determiner).
% 104 of 1311 in training: "date back [130]", "only six [months]"
learned(T, within('DURATION'), 0.079, 0.52) :- prev(T, U), prev(U, V), class(V, W),
    memberchk(W, [approximator, period]).
% 27 of 30 in training: "nine - [month] siege", "two - [year] strategy"
learned(T, within('DURATION'), 0.9, 1.28) :- class(T, singular_unit), prev(T, U), prev(U, V),
    class(V, number_word), \+ (next(T, W), class(W, modifier)).
% 460 of 1512 in training: "[40] seconds", "[one] day"
learned(T, within('DURATION'), 0.304, 0.2) :- next(T, U), class(U, time_unit).
% 6 of 28 in training: "52 [minutes] long", "decades [-] long"
learned(T, within('DURATION'), 0.214, 1.69) :- class(T, time_related), ahead(T, U), word(U, long).
% 22 of 1139 in training: "hour [and] a", "year [-] earlier"
learned(T, within('DURATION'), 0.019, 0.57) :- behind(T, U), class(U, singular_unit).
% 70 of 1473 in training: "[day] visit ,", "[nine] months ,"
learned(T, within('DURATION'), 0.048, 0.54) :- class(T, time_related), next(T, U), next(U, V),
    shape(V, ',').
% 8 of 729 in training: "of [a]", "of [an]"
learned(T, within('DURATION'), 0.011, 1.04) :- class(T, determiner), prev(T, U), word(U, of).
% 24 of 106 in training: "[six] months ended", "[the] year ended"
learned(T, within('DURATION'), 0.226, 1.2) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [ended, half, nine]).
% 187 of 238 in training: "[months] ."
learned(T, within('DURATION'), 0.786, 0.47) :- class(T, plural_unit),
    \+ (next(T, U), class(U, usually_lower_case)).
% 4 of 147 in training: "[-] long", "[a] long"
learned(T, within('DURATION'), 0.027, 1.46) :- next(T, U), suffix(U, ong).
% 26 of 1425 in training: "'s [decades] -", "- [month] -"
learned(T, within('DURATION'), 0.018, 0.55) :- behind(T, U), word(U, V),
    memberchk(V, ['\'s', day]).
% 104 of 1186 in training: "3 [days]", "5 [1]"
learned(T, within('DURATION'), 0.088, 0.49) :- prev(T, U), class(U, day_number).
% 61 of 8152 in training: "[first] nine", "[four] to"
learned(T, within('DURATION'), 0.007, 0.52) :- next(T, U), word(U, V),
    memberchk(V, [more, nine, period, the, to]).
% 8 of 489 in training: "[a] good", "[earlier] period"
learned(T, within('DURATION'), 0.016, 1.2) :- next(T, U), suffix(U, V),
    memberchk(V, [ge, od]).
% 35 of 109 in training: "eight [-]", "within [fourteen]"
learned(T, within('DURATION'), 0.321, 1.19) :- prev(T, U), word(U, V),
    memberchk(V, ['14', eight, within]).
% 8 of 632 in training: "of [a]", "of [an]"
learned(T, within('DURATION'), 0.013, 1.28) :- class(T, determiner), prev(T, U), word(U, of),
    behind(T, V), class(V, usually_lower_case).
% 779 of 6801 in training: "paint [48] hrs", "through [the] first"
learned(T, within('DURATION'), 0.115, 0.09) :- ahead(T, U), class(U, time_word).
% 9 of 235 in training: "[-] old slump", "[ago] was hemorrhaging"
learned(T, within('DURATION'), 0.038, 0.75) :- next(T, U), next(U, V),
    class(V, usually_lower_case), behind(T, W), class(W, plural_unit).
% 21 of 155 in training: "[months] about", "[most] of"
learned(T, within('DURATION'), 0.135, 1.82) :- prefix(T, mo), next(T, U), class(U, modifier).
% 81 of 576 in training: "in [recent] weeks", "with [40] seconds"
learned(T, within('DURATION'), 0.141, 0.74) :- word(T, U), memberchk(U, ['40', an, five, fourth,
    mins, past, recent]).
% 43 of 52 in training: "extra [seven] -", "fruitless [eight] -"
learned(T, within('DURATION'), 0.827, 0.64) :- class(T, number_word), ahead(T, U),
    class(U, singular_unit).
% 46 of 767 in training: "In the [fiscal]", "May , [nine]"
learned(T, within('DURATION'), 0.06, 0.86) :- class(T, modifier), prev(T, U), prev(U, V),
    class(V, usually_lower_case), shape(V, 'Xx').
% 18 of 258 in training: "[a] moment", "[year] term"
learned(T, within('DURATION'), 0.07, 0.71) :- next(T, U), class(U, period).
% 51 of 1771 in training: "for [a]", "than [a]"
learned(T, within('DURATION'), 0.029, 0.56) :- word(T, a), prev(T, U), shape(U, x),
    \+ class(U, time_word).
% 68 of 2611 in training: "in [a] decade", "over [a] three"
learned(T, within('DURATION'), 0.026, 0.47) :- word(T, U), memberchk(U, ['3', a, up]).
% 42 of 750 in training: "a [few] days", "in [more] than"
learned(T, within('DURATION'), 0.056, 0.49) :- class(T, quantifier).
% 57 of 1183 in training: "2 [-] 3", "one [-] year"
learned(T, within('DURATION'), 0.048, 0.57) :- form(T, -).
% 20 of 1544 in training: "a day [or] two", "a fruitless [eight] -"
learned(T, within('DURATION'), 0.013, 0.59) :- prev(T, U), class(U, usually_lower_case),
    prev(U, V), class(V, determiner), next(T, W), class(W, modifier).
% 15 of 379 in training: "first nine [months]", "first trading [day]"
learned(T, within('DURATION'), 0.04, 0.9) :- prev(T, U), prev(U, V), class(V, ordinal).
% 57 of 1183 in training: "- [3]", "- [year]"
learned(T, within('DURATION'), 0.048, 0.35) :- prev(T, U), word(U, -).
% 141 of 351 in training: "for [one] minute", "was [45] mins"
learned(T, within('DURATION'), 0.402, 0.43) :- ahead(T, U), class(U, short_unit).
% 22 of 62 in training: "over the [last]", "over the [next]"
learned(T, within('DURATION'), 0.355, 1.47) :- prev(T, U), prev(U, V), word(V, over), ahead(T, W),
    class(W, usually_lower_case), behind(T, X), class(X, usually_lower_case).
% 70 of 3004 in training: "in [20] min", "past [20] months"
learned(T, within('DURATION'), 0.023, 0.67) :- suffix(T, U), memberchk(U, ['0', h]).
% 46 of 7303 in training: "like [an] hour", "wait [at] least"
learned(T, within('DURATION'), 0.006, 0.47) :- prefix(T, a), shape(T, x).
% 6 of 409 in training: "been [a]", "fifteen [minutes]"
learned(T, within('DURATION'), 0.015, 0.76) :- prev(T, U), suffix(U, een).
% 39 of 57 in training: "a [matter]", "a [year]"
learned(T, within('DURATION'), 0.684, 0.77) :- prev(T, U), class(U, usually_lower_case),
    behind(T, V), word(V, within).
% 33 of 1467 in training: "[the] four", "[years] was"
learned(T, within('DURATION'), 0.022, 0.69) :- next(T, U), suffix(U, V),
    memberchk(V, [as, ur]).
% 16 of 6055 in training: "at [least] the", "quarter [of] an"
learned(T, within('DURATION'), 0.003, 0.67) :- prev(T, U), class(U, usually_lower_case),
    next(T, V), class(V, determiner), \+ class(U, modifier).
% 10 of 320 in training: "[A] day earlier", "for [an] extra half"
learned(T, within('DURATION'), 0.031, 0.73) :- next(T, U), next(U, V), class(V, part),
    \+ (prev(T, W), class(W, modifier)).
% 14 of 259 in training: "and a [half]", "the last [three]"
learned(T, within('DURATION'), 0.054, 1.4) :- class(T, modifier), prev(T, U), prev(U, V),
    shape(V, x), behind(T, W), word(W, and).
% 35 of 1058 in training: "10 to [12]", "27 - [year]"
learned(T, within('DURATION'), 0.033, 0.55) :- prev(T, U), prev(U, V), class(V, day_number).
% 31 of 67 in training: "in [the] first", "to [six] hours"
learned(T, within('DURATION'), 0.463, 0.51) :- class(T, usually_lower_case), ahead(T, U),
    word(U, hours).
% 16 of 4661 in training: "Lebanon last [year] .", "Schedule a [45] -"
learned(T, within('DURATION'), 0.003, 0.58) :- prev(T, U), prev(U, V), shape(V, 'Xx'),
    \+ (next(T, W), class(W, usually_lower_case)).
% 66 of 608 in training: "The [five]", "an [additional]"
learned(T, within('DURATION'), 0.109, 0.23) :- prev(T, U), class(U, usually_lower_case),
    ahead(T, V), word(V, year).
% 11 of 165 in training: "[Quarterly] net", "for [nearly] two"
learned(T, within('DURATION'), 0.067, 0.84) :- suffix(T, rly).
% 4 of 36 in training: "a [fourth] -", "within [fourteen] ("
learned(T, within('DURATION'), 0.111, 1.4) :- prefix(T, four).
% 39 of 4318 in training: "must wait [at]", "orbit for [about]"
learned(T, within('DURATION'), 0.009, 0.47) :- prefix(T, a), prev(T, U),
    class(U, usually_lower_case), prev(U, V), shape(V, x).
% 139 of 2575 in training: "almost [two] years", "first [two] years"
learned(T, within('DURATION'), 0.054, 0.35) :- form(T, U), memberchk(U, ['40', a, earlier, recent,
    twenty, two]).
% 14 of 242 in training: "[-] earlier period", "[and] a half"
learned(T, within('DURATION'), 0.058, 0.73) :- next(T, U), next(U, V), class(V, period).
% 238 of 3535 in training: "in [the] coming", "the [nine] months"
learned(T, within('DURATION'), 0.067, 0.1) :- behind(T, U), word(U, in).
% 33 of 423 in training: "over [the]"
learned(T, within('DURATION'), 0.078, 0.66) :- prev(T, U), suffix(U, V),
    memberchk(V, [eed, kes, ver]).
% 10 of 75 in training: "a [half] .", "a [while] ."
learned(T, within('DURATION'), 0.133, 0.48) :- class(T, period), prev(T, U),
    class(U, usually_lower_case), \+ (next(T, V), class(V, usually_lower_case)).
% 90 of 7111 in training: "[month] on a", "[years] ago ,"
learned(T, within('DURATION'), 0.013, 0.37) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [',', a]).
% 79 of 1806 in training: "a [decade]", "a [while]"
learned(T, within('DURATION'), 0.044, 0.33) :- prev(T, U), word(U, a), behind(T, V),
    class(V, usually_lower_case).
% 186 of 234 in training: "[months] ."
learned(T, within('DURATION'), 0.795, 0.24) :- class(T, plural_unit), shape(T, x),
    \+ (next(T, U), class(U, usually_lower_case)).
% 25 of 2390 in training: "a [minute] to", "the [next] 12"
learned(T, within('DURATION'), 0.01, 0.7) :- class(T, usually_lower_case), ahead(T, U),
    word(U, to).
% 92 of 619 in training: "first nine [months]", "nine - [month]"
learned(T, within('DURATION'), 0.149, 0.75) :- prefix(T, mo), prev(T, U), prev(U, V), shape(V, x).
% 15 of 85 in training: "in [3] -", "in [3] days"
learned(T, within('DURATION'), 0.176, 1.04) :- letterless(T, U), memberchk(U, ['3', '45']).
% 57 of 744 in training: "[the] past two", "[two] to six"
learned(T, within('DURATION'), 0.077, 0.44) :- next(T, U), next(U, V), class(V, number_word).
% 317 of 539 in training: "for [45]", "within [18]"
learned(T, within('DURATION'), 0.588, 0.16) :- class(T, numeral), prev(T, U), shape(U, x),
    ahead(T, V), class(V, time_word).
% 30 of 966 in training: "3 [nights] ,", "about [two] years"
learned(T, within('DURATION'), 0.031, 0.39) :- class(T, time_related),
    class(T, usually_lower_case), behind(T, U), word(U, ',').
% 29 of 2276 in training: "[months] of", "[years] of"
learned(T, within('DURATION'), 0.013, 0.49) :- next(T, U), word(U, of), \+ class(T, modifier).
% 44 of 105 in training: "about five [hours]", "to six [hours]"
learned(T, within('DURATION'), 0.419, 0.87) :- suffix(T, rs), prev(T, U), class(U, numeral),
    prev(U, V), class(V, usually_lower_case), ahead(T, W), class(W, usually_lower_case).
% 167 of 10214 in training: "[The] next 24", "[years] based on"
learned(T, within('DURATION'), 0.016, 0.18) :- next(T, U), next(U, V), class(V, W),
    memberchk(W, [numeral, preposition]).
% 22 of 50 in training: "23 - [year]", "3 + [years]"
learned(T, within('DURATION'), 0.44, 0.78) :- class(T, time_unit), prev(T, U), prev(U, V),
    class(V, day_number).
% 5 of 758 in training: "Passengers waited [five]", "She waited [a]"
learned(T, within('DURATION'), 0.007, 0.65) :- prev(T, U), suffix(U, ted), prev(U, V),
    class(V, usually_lower_case).
% 10 of 133 in training: "[early] next", "[nearly] two"
learned(T, within('DURATION'), 0.075, 0.71) :- suffix(T, rly),
    \+ (next(T, U), class(U, time_word)).
% 23 of 84 in training: "over the [past]", "over the [years]"
learned(T, within('DURATION'), 0.274, 0.82) :- prev(T, U), prev(U, V), word(V, over),
    behind(T, W), class(W, usually_lower_case).
% 8 of 563 in training: "the [coming]"
learned(T, within('DURATION'), 0.014, 0.86) :- suffix(T, g), prev(T, U), class(U, modifier).
% 79 of 2077 in training: "a [decade]", "a [while]"
learned(T, within('DURATION'), 0.038, 0.29) :- class(T, usually_lower_case), prev(T, U),
    word(U, a).
% 66 of 503 in training: "45 [mins] but", "For [weeks] the"
learned(T, within('DURATION'), 0.131, 0.56) :- form(T, U), memberchk(U, ['3', an, fourth, mins,
    weeks]).
% 24 of 25 in training: "[weeks] ,", "[weeks] ."
learned(T, within('DURATION'), 0.96, 1.11) :- class(T, plural_unit), prefix(T, w),
    \+ (next(T, U), class(U, usually_lower_case)).
% 14 of 177 in training: "bombings this [month]", "the entire [month]"
learned(T, within('DURATION'), 0.079, 0.64) :- suffix(T, th), prev(T, U), class(U, modifier),
    prev(U, V), class(V, usually_lower_case).
% 20 of 35 in training: "within [a]"
learned(T, within('DURATION'), 0.571, 0.99) :- prev(T, U), suffix(U, hin).
% 18 of 561 in training: "a [decade] after", "about [two] years"
learned(T, within('DURATION'), 0.032, 0.52) :- class(T, usually_lower_case), prev(T, U),
    class(U, usually_lower_case), next(T, V), class(V, usually_lower_case), behind(T, W),
    word(W, ',').
% 35 of 1178 in training: ", [3] nights", ", [about] two"
learned(T, within('DURATION'), 0.03, 0.28) :- class(T, time_related), behind(T, U), word(U, ',').
% 15 of 1206 in training: "[day] visit ,", "[years] ago ,"
learned(T, within('DURATION'), 0.012, 0.54) :- class(T, time_related), next(T, U), next(U, V),
    shape(V, ','), \+ class(U, time_word).
% 32 of 480 in training: "brb [5] mins", "in [3] -"
learned(T, within('DURATION'), 0.067, 0.37) :- shape(T, d).
% 6 of 919 in training: "waited [a]", "waited [five]"
learned(T, within('DURATION'), 0.007, 0.51) :- prev(T, U), suffix(U, ted).
% 52 of 540 in training: "after nine [hours]", "next two [years]"
learned(T, within('DURATION'), 0.096, 0.46) :- suffix(T, rs), prev(T, U), prev(U, V),
    class(V, usually_lower_case), ahead(T, W), class(W, usually_lower_case).
% 225 of 3691 in training: "exactly [one] year", "for [six] months"
learned(T, within('DURATION'), 0.061, 0.1) :- class(T, U), memberchk(U, [number_word, offset,
    time_name]).
% 18 of 2755 in training: "[the] following", "[year] ending"
learned(T, within('DURATION'), 0.007, 0.47) :- next(T, U), suffix(U, ng).
% 137 of 2436 in training: "20 [min]", "40 [years]"
learned(T, within('DURATION'), 0.056, 0.23) :- prev(T, U), flag(U, all_digits).
% 84 of 416 in training: "a [27]", "a [month]"
learned(T, within('DURATION'), 0.202, 0.25) :- class(T, time_related), prev(T, U), word(U, a).
% 46 of 184 in training: "16 [-] hour", "like [an] hour"
learned(T, within('DURATION'), 0.25, 0.24) :- ahead(T, U), word(U, V),
    memberchk(V, [century, hour]).
% 5 of 23 in training: "[-] day period", "[-] earlier period"
learned(T, within('DURATION'), 0.217, 0.94) :- next(T, U), next(U, V), word(V, period).
% 44 of 1442 in training: "45 [min]", "for [an]"
learned(T, within('DURATION'), 0.031, 0.4) :- class(T, time_related), suffix(T, n),
    \+ (prev(T, U), class(U, time_word)).
% 46 of 8621 in training: "like [an] hour", "wait [at] least"
learned(T, within('DURATION'), 0.005, 0.3) :- prefix(T, a).
% 79 of 869 in training: "been [exactly] one", "its [one] -"
learned(T, within('DURATION'), 0.091, 0.12) :- ahead(T, U), word(U, year).
% 38 of 890 in training: "less [than] a", "more [than] a"
learned(T, within('DURATION'), 0.043, 0.19) :- ahead(T, U), word(U, V),
    memberchk(V, [decade, month, was]).
% 26 of 2792 in training: "16 [-] hour", "nine [-] month"
learned(T, within('DURATION'), 0.009, 0.43) :- behind(T, U), class(U, time_related),
    \+ class(T, usually_lower_case).
% 39 of 149 in training: "[year] and", "[year] strategy"
learned(T, within('DURATION'), 0.262, 0.54) :- class(T, singular_unit), word(T, year), next(T, U),
    shape(U, x).
% 8 of 748 in training: "a [week] around Lunar", "the [year] ended March"
learned(T, within('DURATION'), 0.011, 0.52) :- prev(T, U), class(U, determiner), next(T, V),
    next(V, W), shape(W, 'Xx'), \+ class(T, modifier).
% 19 of 655 in training: "about [two]", "than [a]"
learned(T, within('DURATION'), 0.029, 0.51) :- class(T, usually_lower_case), prev(T, U),
    class(U, usually_lower_case), behind(T, V), word(V, ',').
% 71 of 4917 in training: "[hour] flight ,", "[nine] months ,"
learned(T, within('DURATION'), 0.014, 0.21) :- next(T, U), next(U, V), shape(V, ',').
% 15 of 212 in training: "- [month]", "a [fourth]"
learned(T, within('DURATION'), 0.071, 0.37) :- suffix(T, th), prev(T, U), class(U, modifier).
% 52 of 2454 in training: "3 [nights] ,", "first [nine] months"
learned(T, within('DURATION'), 0.021, 0.46) :- prefix(T, n).
% 17 of 2187 in training: "[months] and a", "[months] in a"
learned(T, within('DURATION'), 0.008, 0.66) :- next(T, U), next(U, V), word(V, a),
    \+ class(U, time_word).
% 263 of 33257 in training: "[so] ,", "[years] ."
learned(T, within('DURATION'), 0.008, 0.07) :- \+ (next(T, U), class(U, modifier)),
    \+ (next(T, V), class(V, usually_lower_case)).
% 3 of 47 in training: "[day] - long", "[decades] - long"
learned(T, within('DURATION'), 0.064, 1.21) :- next(T, U), next(U, V), word(V, long).
% 329 of 2141 in training: "last [ten]", "next [two]"
learned(T, within('DURATION'), 0.154, 0.09) :- class(T, numeral), prev(T, U), shape(U, x).
% 7 of 22272 in training: "century [,] \"", "in [ages]"
learned(T, within('DURATION'), 0.0, 0.13) :- \+ class(T, modifier),
    \+ class(T, usually_lower_case), \+ (prev(T, U), class(U, modifier)),
    \+ (next(T, V), class(V, modifier)).
% 258 of 6107 in training: "[time] .", "[weeks] ,"
learned(T, within('DURATION'), 0.042, 0.07) :- class(T, time_related),
    \+ (next(T, U), class(U, modifier)), \+ (next(T, V), class(V, time_related)),
    \+ (next(T, W), class(W, usually_lower_case)).
% 20 of 1929 in training: "during [the]", "for [four]"
learned(T, within('DURATION'), 0.01, 0.35) :- class(T, usually_lower_case), prev(T, U),
    class(U, usually_lower_case), ahead(T, V), word(V, to).
% 8 of 27 in training: "[quarter] ended", "[year] ended"
learned(T, within('DURATION'), 0.296, 0.42) :- next(T, U), word(U, ended).
% 38 of 1109 in training: "[to] 12 minutes", "[two] - year"
learned(T, within('DURATION'), 0.034, 0.32) :- suffix(T, o), next(T, U), next(U, V),
    class(V, time_related).
% 15 of 371 in training: "- [year] term"
learned(T, within('DURATION'), 0.04, 0.19) :- ahead(T, U), class(U, period).
% 29 of 2037 in training: "[months] of", "[years] of"
learned(T, within('DURATION'), 0.014, 0.28) :- class(T, usually_lower_case), next(T, U),
    word(U, of), \+ class(T, modifier).
% 2 of 370 in training: "A [day]", "A [few]"
learned(T, within('DURATION'), 0.005, 0.42) :- prev(T, U), shape(U, 'X').
% 31 of 184 in training: ", [nine] days", "the [nine] months"
learned(T, within('DURATION'), 0.168, 0.95) :- prefix(T, U), memberchk(U, ['18', ni]).
% 10 of 3780 in training: "[3] more", "[Three] days"
learned(T, within('DURATION'), 0.003, 0.32) :- begins_sentence(T), next(T, U), shape(U, x).
% 20 of 257 in training: "[a] few minutes", "[extra] half hour"
learned(T, within('DURATION'), 0.078, 0.24) :- next(T, U), class(U, quantifier), next(U, V),
    class(V, time_related).
% 35 of 6126 in training: ", [3] nights", ", [about] two"
learned(T, within('DURATION'), 0.006, 0.13) :- behind(T, U), word(U, ',').
% 13 of 2633 in training: "[10] –", "[16] -"
learned(T, within('DURATION'), 0.005, 0.27) :- behind(T, U), class(U, time_related),
    \+ class(T, usually_lower_case), \+ (next(T, V), class(V, time_word)).
% 131 of 11878 in training: "couple of [hours]", "one - [year]"
learned(T, within('DURATION'), 0.011, 0.08) :- prev(T, U), prev(U, V), class(V, time_related),
    ahead(T, W), class(W, usually_lower_case), \+ class(T, modifier), \+ class(U, time_word).
% 7 of 17 in training: "Revolution [more] than", "over [the] following"
learned(T, within('DURATION'), 0.412, 0.87) :- ahead(T, U), word(U, decades).
% 34 of 1709 in training: "- [long] meeting", "months [ago] was"
learned(T, within('DURATION'), 0.02, 0.07) :- behind(T, U), class(U, time_unit).
% 12 of 159 in training: "four [decades]", "within [decades]"
learned(T, within('DURATION'), 0.075, 0.72) :- prefix(T, dec), prev(T, U), shape(U, x).
% 3 of 176 in training: "for [up] to"
learned(T, within('DURATION'), 0.017, 0.81) :- form(T, up).
% 13 of 218 in training: "'s [decades] -", "a [decade] ."
learned(T, within('DURATION'), 0.06, 0.37) :- prefix(T, dec).
% 6 of 47 in training: "2 [-] 3", "need [3] +"
learned(T, within('DURATION'), 0.128, 0.78) :- behind(T, U), word(U, need).
% 74 of 3953 in training: "four [to] five", "its [two] -"
learned(T, within('DURATION'), 0.019, 0.15) :- shape(T, x), suffix(T, o).
% 41 of 45953 in training: "for a [good]", "within two [to]"
learned(T, within('DURATION'), 0.001, 0.08) :- prev(T, U), prev(U, V), shape(V, x), behind(T, W),
    class(W, usually_lower_case), \+ class(T, time_related).
% 260 of 6734 in training: "[time] .", "[weeks] ,"
learned(T, within('DURATION'), 0.039, 0.04) :- class(T, time_related),
    \+ (next(T, U), class(U, modifier)), \+ (next(T, V), class(V, usually_lower_case)).
% 16 of 950 in training: "entire [month] .", "in [fourth] -"
learned(T, within('DURATION'), 0.017, 0.19) :- suffix(T, th).
% 327 of 2130 in training: "last ten [years]", "next two [years]"
learned(T, within('DURATION'), 0.154, 0.04) :- prev(T, U), class(U, numeral), prev(U, V),
    shape(V, x).
% 14 of 39 in training: "less [than] a", "more [than] a"
learned(T, within('DURATION'), 0.359, 0.14) :- class(T, usually_lower_case), ahead(T, U),
    word(U, decade).
% 35 of 66 in training: "coming [weeks] ,", "eleven [weeks] ."
learned(T, within('DURATION'), 0.53, 0.18) :- prefix(T, week), prev(T, U),
    class(U, usually_lower_case), \+ (next(T, V), class(V, modifier)).
% 305 of 2787 in training: "doses , [21]", "the next [two]"
learned(T, within('DURATION'), 0.109, 0.04) :- class(T, numeral), prev(T, U), prev(U, V),
    class(V, usually_lower_case).
% 80 of 5930 in training: "a [decade] after", "an [hour] ,"
learned(T, within('DURATION'), 0.013, 0.08) :- ahead(T, U), word(U, V),
    memberchk(V, [',', after]).
% 103 of 2090 in training: "the [first] nine", "the [first] two"
learned(T, within('DURATION'), 0.049, 0.11) :- class(T, time_related), suffix(T, t).
% 88 of 470 in training: "past two [months] .", "the coming [days] ."
learned(T, within('DURATION'), 0.187, 0.08) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_related), next(T, W), shape(W, '.'), \+ class(T, modifier).
% 28 of 738 in training: "[a] week that", "[quarter] of an"
learned(T, within('DURATION'), 0.038, 0.12) :- next(T, U), next(U, V), class(V, modifier),
    ahead(T, W), class(W, singular_unit).
% 196 of 531 in training: "15 [years]", "30 [days]"
learned(T, within('DURATION'), 0.369, 0.09) :- prev(T, U), class(U, numeral), behind(T, V),
    class(V, preposition).
% 2 of 557 in training: "an [extra] half", "been [exactly] one"
learned(T, within('DURATION'), 0.004, 0.56) :- prefix(T, ex).
% 9 of 985 in training: "[couple] of", "[two] months"
learned(T, within('DURATION'), 0.009, 0.53) :- next(T, U), shape(U, x), behind(T, V),
    word(V, '"').
% 41 of 56391 in training: "for a [good]", "within two [to]"
learned(T, within('DURATION'), 0.001, 0.05) :- prev(T, U), prev(U, V), shape(V, x),
    \+ class(T, time_related).
% 20 of 1504 in training: "bombings this [month]", "than a [month]"
learned(T, within('DURATION'), 0.013, 0.16) :- suffix(T, h), prev(T, U), prev(U, V),
    class(V, usually_lower_case).
% 10 of 496 in training: "decades [ago]", "years [ago]"
learned(T, within('DURATION'), 0.02, 0.11) :- prev(T, U), class(U, plural_unit).
% 13 of 165 in training: "[months] _ after", "[weeks] even after"
learned(T, within('DURATION'), 0.079, 0.13) :- next(T, U), next(U, V), word(V, after).
% 33 of 9581 in training: "[months] , Xerox", "[nights] in Sept"
learned(T, within('DURATION'), 0.003, 0.1) :- next(T, U), next(U, V), shape(V, 'Xx').
% 38 of 73 in training: "[weeks] ,", "[weeks] ."
learned(T, within('DURATION'), 0.521, 0.13) :- prefix(T, week),
    \+ (next(T, U), class(U, modifier)).
% 43 of 530 in training: "2 [wks] left", "two [weeks] ,"
learned(T, within('DURATION'), 0.081, 0.12) :- suffix(T, U), memberchk(U, ['00', ks]).
% 10 of 26246 in training: "[,] \"", "[ages]"
learned(T, within('DURATION'), 0.0, 0.03) :- \+ class(T, modifier),
    \+ class(T, usually_lower_case), \+ (next(T, U), class(U, modifier)).
% 12 of 570 in training: "months [ago] was", "years [-] old"
learned(T, within('DURATION'), 0.021, 0.05) :- behind(T, U), class(U, plural_unit).
% 21 of 850 in training: "about [two]", "than [a]"
learned(T, within('DURATION'), 0.025, 0.12) :- prev(T, U), class(U, usually_lower_case),
    behind(T, V), word(V, ',').
% 20 of 213 in training: "[first] nine"
learned(T, within('DURATION'), 0.094, 0.13) :- next(T, U), suffix(U, ine).
% 42 of 80 in training: "recent [weeks] .", "two [weeks] ,"
learned(T, within('DURATION'), 0.525, 0.07) :- prefix(T, week).
% 29 of 8188 in training: "[months] , Milton", "[week] around Lunar"
learned(T, within('DURATION'), 0.004, 0.08) :- next(T, U), next(U, V), shape(V, 'Xx'),
    \+ class(T, modifier).
% 16 of 800 in training: "[days] after"
learned(T, within('DURATION'), 0.02, 0.08) :- next(T, U), word(U, V),
    memberchk(V, [after, was]).
% 33 of 980 in training: "[weeks] ,", "[weeks] ."
learned(T, within('DURATION'), 0.034, 0.06) :- prefix(T, w),
    \+ (next(T, U), class(U, usually_lower_case)).
% 61 of 195 in training: "for [two] days", "its [two] -"
learned(T, within('DURATION'), 0.313, 0.05) :- suffix(T, wo).
% 74 of 4555 in training: "four [to] five", "its [two] -"
learned(T, within('DURATION'), 0.016, 0.04) :- suffix(T, o).
% 19 of 2213 in training: "[a] minute to", "[year] option to"
learned(T, within('DURATION'), 0.009, 0.06) :- next(T, U), class(U, usually_lower_case),
    next(U, V), word(V, to), \+ class(U, modifier).
% 153 of 3672 in training: "14 [days] .", "next [week] ."
learned(T, within('DURATION'), 0.042, 0.02) :- next(T, U), shape(U, '.'), behind(T, V),
    class(V, usually_lower_case), \+ class(T, modifier), \+ (prev(T, W), class(W, time_word)).
% 14 of 1087 in training: "[a] decade", "[the] whole"
learned(T, within('DURATION'), 0.013, 0.05) :- next(T, U), suffix(U, V),
    memberchk(V, [de, le]).
% 13 of 5680 in training: "[5h]", "[months]"
learned(T, within('DURATION'), 0.002, 0.02) :- ends_sentence(T).
% 11 of 1041 in training: "a [moment] and", "in [recent] quarters"
learned(T, within('DURATION'), 0.011, 0.04) :- suffix(T, ent).
% 18 of 1471 in training: "a half [years]", "last three [months]"
learned(T, within('DURATION'), 0.012, 0.02) :- prev(T, U), prev(U, V), shape(V, x), behind(T, W),
    word(W, and).

%% Rules for opens('SET')

% 32 of 70 in training: "Party [daily] Granma", "a [quarterly] offsite"
learned(T, opens('SET'), 0.457, 1.17) :- class(T, frequency).
% 70 of 158 in training: "episode [every] tues", "held [every] September"
learned(T, opens('SET'), 0.443, 1.46) :- class(T, each).
% 66 of 75 in training: "[Every] Saturday", "held [every] September"
learned(T, opens('SET'), 0.88, 2.05) :- class(T, each), ahead(T, U), class(U, time_word).
% 6 of 337 in training: "[four] days a", "[several] times a"
learned(T, opens('SET'), 0.018, 0.96) :- class(T, time_related), next(T, U), next(U, V),
    word(V, a).
% 11 of 16 in training: "and [Saturdays] .", "works [weekends] at"
learned(T, opens('SET'), 0.688, 1.76) :- class(T, recurring_day).
% 8 of 361 in training: "are reviewed [semi]", "rallies almost [every]"
learned(T, opens('SET'), 0.022, 1.31) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [are, rallies]).
% 6 of 39 in training: "[3] times", "[several] times"
learned(T, opens('SET'), 0.154, 0.97) :- next(T, U), word(U, V), memberchk(V, [nights, times]).
% 6 of 2194 in training: "[four] days a", "[several] times a"
learned(T, opens('SET'), 0.003, 0.63) :- next(T, U), next(U, V), word(V, a).
% 17 of 791 in training: "on [Fridays]", "on [the]"
learned(T, opens('SET'), 0.021, 0.92) :- prev(T, U), word(U, V), memberchk(V, [almost, on]).
% 14 of 739 in training: "on [Tuesdays]", "on [weekday]"
learned(T, opens('SET'), 0.019, 0.73) :- prev(T, U), shape(U, x), word(U, on).
% 29 of 2691 in training: "[every] September", "[four] days"
learned(T, opens('SET'), 0.011, 0.47) :- next(T, U), class(U, V), memberchk(V, [plural_unit,
    time_name]).
% 5 of 512 in training: "[every] other Friday", "[every] third Thursday"
learned(T, opens('SET'), 0.01, 1.0) :- next(T, U), next(U, V), class(V, weekday).
% 4 of 115 in training: "[six] times", "[three] times"
learned(T, opens('SET'), 0.035, 0.85) :- next(T, U), suffix(U, mes).
% 8 of 7555 in training: "and [Saturdays] .", "email [several] times"
learned(T, opens('SET'), 0.001, 0.89) :- prefix(T, s).
% 79 of 3543 in training: "been held [annually]", "is back [every]"
learned(T, opens('SET'), 0.022, 0.44) :- shape(T, x), suffix(T, y), prev(T, U), prev(U, V),
    class(V, usually_lower_case).
% 2 of 174 in training: "and [fourth] quarters", "go [four] days"
learned(T, opens('SET'), 0.011, 1.1) :- prefix(T, fou).
% 10 of 198 in training: "a [weekly]", "almost [daily]"
learned(T, opens('SET'), 0.051, 0.97) :- suffix(T, ly), prev(T, U), class(U, modifier),
    class(U, usually_lower_case).
% 6 of 285 in training: "Yoga [Mondays] 6pm", "on [Mondays] ."
learned(T, opens('SET'), 0.021, 0.85) :- prefix(T, mon).
% 2 of 132 in training: "52,000 [a]", "million [a]"
learned(T, opens('SET'), 0.015, 0.49) :- class(T, determiner), prev(T, U), class(U, numeral).
% 11 of 515 in training: "is mirrored [once]", "the cream [twice]"
learned(T, opens('SET'), 0.021, 0.57) :- suffix(T, ce), prev(T, U), prev(U, V), shape(V, x),
    \+ class(U, modifier).
% 13 of 481 in training: "on [Tuesdays]", "on [weekday]"
learned(T, opens('SET'), 0.027, 0.46) :- class(T, time_related), prev(T, U), shape(U, x),
    word(U, on).
% 15 of 1088 in training: "on [Fridays] and", "on [weekdays] from"
learned(T, opens('SET'), 0.014, 0.33) :- behind(T, U), word(U, on).
% 4 of 240 in training: "[most] mornings", "[weekday] evenings"
learned(T, opens('SET'), 0.017, 0.92) :- next(T, U), suffix(U, gs).
% 12 of 607 in training: "run on [weekday]", "sings on [Sunday]"
learned(T, opens('SET'), 0.02, 0.54) :- prev(T, U), word(U, on), prev(U, V),
    class(V, usually_lower_case).
% 10 of 16 in training: "[each] winter", "[every] quarter"
learned(T, opens('SET'), 0.625, 1.01) :- class(T, each), next(T, U), suffix(U, er).
% 7 of 80 in training: ": [weekly] until", "a [weekly] review"
learned(T, opens('SET'), 0.087, 0.84) :- prefix(T, week).
% 11 of 733 in training: "[once] a", "[twice] daily"
learned(T, opens('SET'), 0.015, 0.5) :- suffix(T, ce), next(T, U), class(U, usually_lower_case).
% 4 of 17 in training: "cream [twice] daily", "run [twice] a"
learned(T, opens('SET'), 0.235, 0.93) :- word(T, twice).
% 15 of 1627 in training: "Yoga [Mondays] 6pm", "on [weekday] evenings"
learned(T, opens('SET'), 0.009, 0.51) :- prefix(T, U), memberchk(U, [mo, we]).
% 21 of 1269 in training: "and [Thursdays] .", "therapy [once] a"
learned(T, opens('SET'), 0.017, 0.34) :- suffix(T, U), memberchk(U, [ce, ys]).
% 4 of 783 in training: "his [weekly]", "this [every]"
learned(T, opens('SET'), 0.005, 0.82) :- prev(T, U), suffix(U, is).
% 50 of 4080 in training: "his [daily] life", "on [Fridays] and"
learned(T, opens('SET'), 0.012, 0.14) :- class(T, time_word).
% 3 of 1683 in training: "and [fourth] quarters", "paid [fortnightly] ."
learned(T, opens('SET'), 0.002, 0.63) :- prefix(T, fo).
% 87 of 4562 in training: "back [every] sunday", "returns [every] 76"
learned(T, opens('SET'), 0.019, 0.17) :- shape(T, x), suffix(T, y).
% 11 of 545 in training: "cream [twice] daily", "mirrored [once] a"
learned(T, opens('SET'), 0.02, 0.44) :- suffix(T, ce), next(T, U), class(U, usually_lower_case),
    \+ (prev(T, V), class(V, modifier)).
% 15 of 51 in training: "mirrored [once] a", "replaced [twice] a"
learned(T, opens('SET'), 0.294, 0.54) :- form(T, U), memberchk(U, [once, twice, weekly]).
% 5 of 1903 in training: "[monthly] and", "[second] and"
learned(T, opens('SET'), 0.003, 0.33) :- next(T, U), word(U, and).
% 10 of 13 in training: "on [Fridays] .", "on [Tuesdays] and"
learned(T, opens('SET'), 0.769, 0.99) :- suffix(T, days).
% 59 of 3939 in training: "[every] yr", "[per] month"
learned(T, opens('SET'), 0.015, 0.1) :- next(T, U), class(U, time_word), \+ class(U, modifier).
% 9 of 9581 in training: "[every] third Thursday", "[weekly] until Dec"
learned(T, opens('SET'), 0.001, 0.29) :- next(T, U), next(U, V), shape(V, 'Xx').
% 11 of 390 in training: "runs on [Fridays]", "teaches on [Tuesdays]"
learned(T, opens('SET'), 0.028, 0.38) :- class(T, time_related), prev(T, U), word(U, on),
    prev(U, V), class(V, usually_lower_case).
% 5 of 19 in training: ": [weekly] until", "a [weekly] review"
learned(T, opens('SET'), 0.263, 0.68) :- suffix(T, kly).
% 11 of 42 in training: "Sun [once] every", "mirrored [once] a"
learned(T, opens('SET'), 0.262, 0.35) :- word(T, U), memberchk(U, [once, weekly]).
% 11 of 774 in training: "cream [twice]", "mirrored [once]"
learned(T, opens('SET'), 0.014, 0.3) :- suffix(T, ce), \+ (prev(T, U), class(U, modifier)).
% 5 of 1974 in training: "compounded [monthly] and", "the [second] and"
learned(T, opens('SET'), 0.003, 0.23) :- ahead(T, U), word(U, and).
% 31 of 1178 in training: ", [daily] Gramma", "paid [fortnightly] ."
learned(T, opens('SET'), 0.026, 0.11) :- suffix(T, ly).
% 92 of 1530 in training: "returns [every] 76", "this [every] yr"
learned(T, opens('SET'), 0.06, 0.09) :- class(T, time_related), suffix(T, y).
% 4 of 66 in training: "appears [six] times", "trains [three] times"
learned(T, opens('SET'), 0.061, 0.42) :- ahead(T, U), word(U, times).
% 10 of 852 in training: "is held [every]", "is mirrored [once]"
learned(T, opens('SET'), 0.012, 0.07) :- prev(T, U), prev(U, V), word(V, is).
% 108 of 22760 in training: "awarded [every] second", "therapy [once] a"
learned(T, opens('SET'), 0.005, 0.04) :- suffix(T, U), memberchk(U, [e, y]).
% 55 of 2226 in training: "[Mondays] 6pm", "[every] tues"
learned(T, opens('SET'), 0.025, 0.03) :- class(T, time_related), next(T, U), class(U, time_word),
    \+ class(U, modifier).

%% Rules for closes('SET')

% 35 of 70 in training: "Party [daily] Granma", "a [weekly] review"
learned(T, closes('SET'), 0.5, 1.76) :- class(T, frequency).
% 149 of 4874 in training: "a [week] .", "second [year] ."
learned(T, closes('SET'), 0.031, 0.45) :- class(T, time_related), \+ class(T, modifier).
% 35 of 1154 in training: "every 5 [min] .", "months each [winter] ."
learned(T, closes('SET'), 0.03, 0.68) :- prev(T, U), class(U, modifier), prev(U, V),
    class(V, time_related), next(T, W), flag(W, punctuation).
% 150 of 4080 in training: "88 [days] .", "a [week] ."
learned(T, closes('SET'), 0.037, 0.31) :- class(T, U), memberchk(U, [time_name, time_word]).
% 147 of 2968 in training: "[day] .", "[days] ."
learned(T, closes('SET'), 0.05, 0.33) :- class(T, time_word),
    \+ (next(T, U), class(U, time_related)).
% 30 of 30 in training: "every 8 [hours]", "every 90 [minutes]"
learned(T, closes('SET'), 1.0, 1.37) :- class(T, time_word), prev(T, U), prev(U, V),
    word(V, every).
% 15 of 16 in training: "and [Saturdays] .", "works [weekends] at"
learned(T, closes('SET'), 0.938, 2.1) :- class(T, recurring_day).
% 39 of 2596 in training: "a [month]", "other [Friday]"
learned(T, closes('SET'), 0.015, 0.63) :- prev(T, U), word(U, V), memberchk(V, [a, each, other]).
% 38 of 2056 in training: "every 8 [hours]", "every Friday [night]"
learned(T, closes('SET'), 0.018, 1.15) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [and, every, times]).
% 23 of 2077 in training: "a [daily]", "a [day]"
learned(T, closes('SET'), 0.011, 0.53) :- class(T, usually_lower_case), prev(T, U), word(U, a).
% 34 of 1178 in training: ", [daily] Gramma", "- [annually] ."
learned(T, closes('SET'), 0.029, 0.72) :- suffix(T, ly).
% 10 of 11 in training: "[daily] .", "[yearly] ."
learned(T, closes('SET'), 0.909, 0.89) :- class(T, frequency), next(T, U), shape(U, '.').
% 13 of 13 in training: "each [month]"
learned(T, closes('SET'), 1.0, 1.11) :- class(T, time_word), prev(T, U), word(U, each).
% 23 of 1546 in training: "a [daily] flight", "a [day] ."
learned(T, closes('SET'), 0.015, 0.39) :- class(T, usually_lower_case), prev(T, U), word(U, a),
    \+ (next(T, V), class(V, time_related)).
% 11 of 13 in training: "and [Saturdays] .", "on [Tuesdays] and"
learned(T, closes('SET'), 0.846, 1.09) :- suffix(T, days).
% 16 of 4599 in training: "been held [annually] since", "every ten [minutes] until"
learned(T, closes('SET'), 0.003, 0.5) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), class(W, preposition).
% 41 of 581 in training: "8 [hours] with", "90 [minutes] ."
learned(T, closes('SET'), 0.071, 0.39) :- class(T, time_word), suffix(T, s).
% 34 of 956 in training: "hours a [day] .", "months each [winter] ."
learned(T, closes('SET'), 0.036, 0.2) :- class(T, usually_lower_case), prev(T, U),
    class(U, modifier), prev(U, V), class(V, time_related), next(T, W), flag(W, punctuation).
% 14 of 2534 in training: "been held [annually] since 1947", "every ten [minutes] until 11.30pm"
learned(T, closes('SET'), 0.006, 0.6) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), class(W, preposition), next(W, X), class(X, time_related).
% 42 of 115 in training: "each [winter]", "every [summer]"
learned(T, closes('SET'), 0.365, 0.89) :- prev(T, U), class(U, each), \+ class(T, modifier).
% 146 of 2907 in training: "[October] .", "[year] ."
learned(T, closes('SET'), 0.05, 0.09) :- class(T, time_word), \+ class(T, modifier),
    \+ (next(T, U), class(U, time_related)).
% 31 of 152 in training: "every 8 [hours]", "per calendar [month]"
learned(T, closes('SET'), 0.204, 0.73) :- prev(T, U), prev(U, V), class(V, each).
% 10 of 1589 in training: "[July] from", "[daily] for"
learned(T, closes('SET'), 0.006, 0.54) :- next(T, U), word(U, V), memberchk(V, [for, from]).
% 2 of 2 in training: "Average [hourly] earnings", "leave [hourly] from"
learned(T, closes('SET'), 1.0, 0.9) :- form(T, hourly).
% 2 of 2 in training: "Average [hourly] earnings", "leave [hourly] from"
learned(T, closes('SET'), 1.0, 0.89) :- word(T, hourly).
% 6 of 13 in training: ": [weekly] until", "Its [annual] open"
learned(T, closes('SET'), 0.462, 0.7) :- word(T, U), memberchk(U, [annual, weekly]).
% 10 of 1955 in training: "[July] from", "[daily] for"
learned(T, closes('SET'), 0.005, 0.46) :- next(T, U), suffix(U, V),
    memberchk(V, [om, or]).
% 41 of 13510 in training: "8 [hours] with", "90 [minutes] ."
learned(T, closes('SET'), 0.003, 0.17) :- suffix(T, s).
% 13 of 13961 in training: "Every [Saturday]", "Yoga [Mondays]"
learned(T, closes('SET'), 0.001, 0.2) :- prev(T, U), shape(U, 'Xx'), \+ class(T, modifier).
% 12 of 336 in training: "a [weekly] review", "his [weekly] radio"
learned(T, closes('SET'), 0.036, 0.42) :- form(T, U), memberchk(U, [weekly, year]).
% 14 of 7555 in training: "15 [seconds] .", "every [sunday] starting"
learned(T, closes('SET'), 0.002, 0.69) :- prefix(T, s).
% 5 of 673 in training: "each [Thursday] from", "on [weekdays] from"
learned(T, closes('SET'), 0.007, 0.32) :- ahead(T, U), word(U, from).
% 13 of 109 in training: "each [month]"
learned(T, closes('SET'), 0.119, 0.28) :- prev(T, U), suffix(U, ach).
% 3 of 149 in training: "other [Friday] .", "other [day] ."
learned(T, closes('SET'), 0.02, 0.48) :- behind(T, U), word(U, other).
% 5 of 19 in training: ": [weekly] until", "a [weekly] review"
learned(T, closes('SET'), 0.263, 0.31) :- suffix(T, kly).
% 10 of 14382 in training: "Communist Party [daily]", "Tuesdays and [Thursdays]"
learned(T, closes('SET'), 0.001, 0.03) :- prev(T, U), prev(U, V), shape(V, 'Xx').

%% Rules for within('SET')

% 164 of 7829 in training: "batteries [a] day", "four [days] a"
learned(T, within('SET'), 0.021, 0.38) :- ahead(T, U), class(U, V),
    memberchk(V, [time_related, time_word]).
% 35 of 70 in training: "Party [daily] Granma", "a [weekly] review"
learned(T, within('SET'), 0.5, 1.5) :- class(T, frequency).
% 61 of 2872 in training: "[every] 15 min", "[once] a day"
learned(T, within('SET'), 0.021, 0.82) :- next(T, U), next(U, V), class(V, time_word),
    ahead(T, W), class(W, usually_lower_case).
% 51 of 13891 in training: "the [1st] of", "three [years] ,"
learned(T, within('SET'), 0.004, 0.41) :- behind(T, U), class(U, V),
    memberchk(V, [currency, preposition, weekday]).
% 70 of 85 in training: "every [30]", "every [September]"
learned(T, within('SET'), 0.824, 1.74) :- class(T, time_related), prev(T, U), class(U, each),
    shape(U, x).
% 67 of 3760 in training: "[every] second day", "[the] first Monday"
learned(T, within('SET'), 0.018, 0.64) :- next(T, U), next(U, V), class(V, time_word).
% 124 of 3601 in training: "comes [every] 15", "four [days] a"
learned(T, within('SET'), 0.034, 0.34) :- ahead(T, U), class(U, time_unit).
% 94 of 24102 in training: "[couple] of years", "[roughly] every 90"
learned(T, within('SET'), 0.004, 0.35) :- next(T, U), next(U, V), class(V, time_related).
% 50 of 821 in training: "every [ten] years", "roughly [every] 90"
learned(T, within('SET'), 0.061, 0.84) :- class(T, time_related), ahead(T, U),
    class(U, plural_unit).
% 28 of 3319 in training: "of [each] month", "on [the] first"
learned(T, within('SET'), 0.008, 0.9) :- behind(T, U), word(U, V), memberchk(V, [$, on]).
% 14 of 2269 in training: "[once] a", "[times] a"
learned(T, within('SET'), 0.006, 1.17) :- next(T, U), word(U, V), memberchk(V, [a, nights]).
% 75 of 158 in training: "held [every] September", "this [every] yr"
learned(T, within('SET'), 0.475, 1.43) :- class(T, each).
% 75 of 158 in training: "every [September]", "every [yr]"
learned(T, within('SET'), 0.475, 2.08) :- prev(T, U), class(U, each).
% 161 of 4080 in training: "each [October] .", "second [year] ."
learned(T, within('SET'), 0.039, 0.38) :- class(T, time_word).
% 142 of 3432 in training: "couple [of] years", "days [a] week"
learned(T, within('SET'), 0.041, 0.26) :- class(T, time_related), ahead(T, U),
    class(U, time_word).
% 28 of 104 in training: "a [day] .", "once [a] month"
learned(T, within('SET'), 0.269, 1.28) :- behind(T, U), word(U, V),
    memberchk(V, [erupts, once, times]).
% 126 of 1530 in training: "back [every] sunday", "once [every] 88"
learned(T, within('SET'), 0.082, 0.66) :- class(T, time_related), suffix(T, y).
% 59 of 75 in training: "every [15]", "every [tues]"
learned(T, within('SET'), 0.787, 1.95) :- prev(T, U), word(U, every).
% 79 of 18232 in training: "roughly every [90]", "the hill [each]"
learned(T, within('SET'), 0.004, 0.27) :- prev(T, U), prev(U, V), class(V, time_related),
    shape(V, x).
% 15 of 16 in training: "and [Saturdays] .", "works [weekends] at"
learned(T, within('SET'), 0.938, 2.13) :- class(T, recurring_day).
% 73 of 937 in training: "[a] week .", "[of] weeks ."
learned(T, within('SET'), 0.078, 0.43) :- next(T, U), next(U, V), shape(V, '.'), ahead(T, W),
    class(W, time_word).
% 42 of 926 in training: "every 15 [min]", "every 90 [minutes]"
learned(T, within('SET'), 0.045, 0.84) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [every, is]).
% 17 of 464 in training: "of each [month]", "open on [weekdays]"
learned(T, within('SET'), 0.037, 0.63) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, usually_lower_case), behind(T, W), word(W, on).
% 172 of 19344 in training: "15 [seconds] .", "dies [every] 5"
learned(T, within('SET'), 0.009, 0.25) :- suffix(T, U), memberchk(U, [s, y]).
% 52 of 1282 in training: "every [ten] years", "roughly [every] 90"
learned(T, within('SET'), 0.041, 0.41) :- ahead(T, U), class(U, plural_unit).
% 59 of 154 in training: "every [15]", "every [tues]"
learned(T, within('SET'), 0.383, 1.51) :- prev(T, U), suffix(U, ery).
% 71 of 91 in training: "every [30]", "every [September]"
learned(T, within('SET'), 0.78, 1.23) :- class(T, time_related), prev(T, U), class(U, each).
% 5 of 355 in training: "are held [every]", "are reviewed [semi]"
learned(T, within('SET'), 0.014, 1.25) :- prev(T, U), prev(U, V), word(V, are).
% 176 of 26819 in training: "each [October]", "each [spring]"
learned(T, within('SET'), 0.007, 0.1) :- prev(T, U), class(U, V), memberchk(V, [number_word,
    numeral, time_related]).
% 22 of 2259 in training: "compounded [monthly] and", "once [a] week"
learned(T, within('SET'), 0.01, 0.64) :- form(T, U), memberchk(U, [a, monthly, nights]).
% 18 of 166 in training: "a [week]", "a [year]"
learned(T, within('SET'), 0.108, 0.78) :- class(T, singular_unit), prev(T, U), word(U, a).
% 33 of 152 in training: "every 8 [hours]", "per calendar [month]"
learned(T, within('SET'), 0.217, 0.84) :- prev(T, U), prev(U, V), class(V, each).
% 33 of 1774 in training: "a [daily]", "a [day]"
learned(T, within('SET'), 0.019, 0.4) :- class(T, time_related), prev(T, U), class(U, determiner).
% 18 of 919 in training: "of each [month]", "open on [weekdays]"
learned(T, within('SET'), 0.02, 0.69) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    behind(T, W), word(W, on).
% 7 of 134 in training: "3 [times] a", "last [three] years"
learned(T, within('SET'), 0.052, 1.19) :- form(T, U), memberchk(U, [three, times]).
% 60 of 720 in training: "Every [Saturday]", "every [month]"
learned(T, within('SET'), 0.083, 1.36) :- prev(T, U), suffix(U, ry).
% 32 of 34 in training: "every 8 [hours]", "every 90 [minutes]"
learned(T, within('SET'), 0.941, 0.93) :- class(T, time_related), prev(T, U), prev(U, V),
    word(V, every).
% 186 of 56861 in training: "every [15]", "go [four]"
learned(T, within('SET'), 0.003, 0.08) :- prev(T, U), class(U, usually_lower_case), ahead(T, V),
    class(V, usually_lower_case).
% 31 of 9848 in training: "every [Friday] night", "every [Thanksgiving] ."
learned(T, within('SET'), 0.003, 0.8) :- shape(T, 'Xx'), \+ class(T, usually_lower_case).
% 298 of 26954 in training: "15 [seconds] .", "four [days] a"
learned(T, within('SET'), 0.011, 0.07) :- class(T, U), memberchk(U, [time_name, time_related]).
% 112 of 4020 in training: "[every] Thanksgiving", "[every] day"
learned(T, within('SET'), 0.028, 0.18) :- next(T, U), class(U, time_word).
% 4 of 22 in training: "erupts [roughly] every", "your [monthly] figures"
learned(T, within('SET'), 0.182, 1.22) :- suffix(T, hly).
% 7 of 398 in training: "and [fourth] quarters", "every [third] Thursday"
learned(T, within('SET'), 0.018, 0.85) :- class(T, ordinal).
% 3 of 7 in training: "for [the] past", "the [past] three"
learned(T, within('SET'), 0.429, 1.87) :- ahead(T, U), word(U, summers).
% 98 of 25218 in training: "850 per [calendar]", "the hill [each]"
learned(T, within('SET'), 0.004, 0.1) :- prev(T, U), prev(U, V), class(V, W),
    memberchk(W, [modifier, time_related]).
% 31 of 31 in training: "every [8] hours", "per [calendar] month"
learned(T, within('SET'), 1.0, 1.15) :- prev(T, U), class(U, each), next(T, V),
    class(V, time_word).
% 30 of 1593 in training: "The [annual] report", "a [day] ,"
learned(T, within('SET'), 0.019, 0.39) :- class(T, time_related), prev(T, U),
    class(U, determiner), \+ (next(T, V), class(V, time_word)).
% 20 of 2386 in training: "52,000 [a] year", "once [a] week"
learned(T, within('SET'), 0.008, 0.55) :- word(T, U), memberchk(U, [a, monthly]).
% 29 of 4812 in training: "every [Friday]", "first [Monday]"
learned(T, within('SET'), 0.006, 0.5) :- shape(T, 'Xx'), prev(T, U), shape(U, x),
    \+ class(T, usually_lower_case).
% 34 of 38 in training: "every [8]", "every [90]"
learned(T, within('SET'), 0.895, 0.99) :- prev(T, U), class(U, each), ahead(T, V),
    class(V, time_related).
% 21 of 806 in training: "on [Sunday]", "once [a]"
learned(T, within('SET'), 0.026, 0.52) :- prev(T, U), word(U, V), memberchk(V, [on, once]).
% 4 of 33 in training: "six [times] a", "three [times] a"
learned(T, within('SET'), 0.121, 0.87) :- word(T, times).
% 4 of 690 in training: "Sun once [every]", "march each [July]"
learned(T, within('SET'), 0.006, 1.11) :- prev(T, U), prev(U, V), class(V, ambiguous).
% 6 of 2378 in training: "a [quarterly] offsite", "and [fourth] quarters"
learned(T, within('SET'), 0.003, 0.52) :- behind(T, U), word(U, and).
% 29 of 4775 in training: "every [Friday]", "first [Monday]"
learned(T, within('SET'), 0.006, 0.53) :- shape(T, 'Xx'), prev(T, U),
    class(U, usually_lower_case), shape(U, x), \+ class(T, usually_lower_case).
% 8 of 554 in training: "Friday [night]", "Monday [of]"
learned(T, within('SET'), 0.014, 0.54) :- prev(T, U), class(U, weekday).
% 5 of 123 in training: "Wednesday [nights] .", "past [three] summers"
learned(T, within('SET'), 0.041, 0.97) :- word(T, U), memberchk(U, [nights, three]).
% 33 of 33 in training: "every [8]", "every [90]"
learned(T, within('SET'), 1.0, 0.91) :- prev(T, U), class(U, each), word(U, every), ahead(T, V),
    class(V, time_related).
% 58 of 68 in training: "comes [every] 15", "episode [every] tues"
learned(T, within('SET'), 0.853, 1.05) :- form(T, every).
% 54 of 54 in training: "comes [every] 15", "nests [every] summer"
learned(T, within('SET'), 1.0, 0.85) :- form(T, every), ahead(T, U), class(U, time_related).
% 10 of 828 in training: "every [ten] years", "go [four] days"
learned(T, within('SET'), 0.012, 0.46) :- class(T, number_word).
% 5 of 1439 in training: "swim [most] mornings", "the [last] three"
learned(T, within('SET'), 0.003, 1.06) :- suffix(T, st).
% 5 of 458 in training: "[every] other Friday", "[every] third Thursday"
learned(T, within('SET'), 0.011, 0.72) :- next(T, U), class(U, usually_lower_case), next(U, V),
    class(V, weekday).
% 2 of 113 in training: "[last] three", "[past] three"
learned(T, within('SET'), 0.018, 0.76) :- next(T, U), word(U, three).
% 15 of 232 in training: "four [days] a", "on [Tuesdays] and"
learned(T, within('SET'), 0.065, 0.55) :- suffix(T, ys).
% 2 of 218 in training: "[last] three", "[past] three"
learned(T, within('SET'), 0.009, 0.72) :- next(T, U), suffix(U, ee).
% 7 of 1643 in training: "Monday of [every]", "march each [July]"
learned(T, within('SET'), 0.004, 0.68) :- prev(T, U), prev(U, V), class(V, time_name).
% 13 of 2036 in training: "[day] and", "[month] and"
learned(T, within('SET'), 0.006, 0.47) :- next(T, U), word(U, V), memberchk(V, [and, other]).
% 12 of 774 in training: "[every] second"
learned(T, within('SET'), 0.016, 0.36) :- next(T, U), class(U, ambiguous).
% 11 of 13 in training: "and [Saturdays] .", "on [Tuesdays] and"
learned(T, within('SET'), 0.846, 0.92) :- suffix(T, days).
% 28 of 5076 in training: "last [three] years", "of [each] month"
learned(T, within('SET'), 0.006, 0.06) :- class(T, time_related), behind(T, U),
    class(U, preposition).
% 12 of 9581 in training: "[annually] for Marti", "[every] other Tues"
learned(T, within('SET'), 0.001, 0.25) :- next(T, U), next(U, V), shape(V, 'Xx').
% 65 of 424 in training: "[Every] Saturday", "tablets [every] 8"
learned(T, within('SET'), 0.153, 0.24) :- prefix(T, U), memberchk(U, [ev, ti]).
% 8 of 332 in training: "a [year] .", "a [year] because"
learned(T, within('SET'), 0.024, 0.32) :- form(T, year).
% 59 of 75 in training: "comes [every] 15", "episode [every] tues"
learned(T, within('SET'), 0.787, 0.38) :- word(T, every).
% 24 of 4298 in training: "last three [years]", "the 1st [of]"
learned(T, within('SET'), 0.006, 0.05) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, usually_lower_case), behind(T, W), class(W, preposition).
% 23 of 2383 in training: "a [daily]", "a [day]"
learned(T, within('SET'), 0.01, 0.14) :- prev(T, U), word(U, a).
% 14 of 1036 in training: "once [a]", "twice [a]"
learned(T, within('SET'), 0.014, 0.29) :- prev(T, U), suffix(U, ce).
% 8 of 606 in training: "Sunday [mornings]", "weekday [evenings]"
learned(T, within('SET'), 0.013, 0.2) :- prev(T, U), suffix(U, day).
% 21 of 2460 in training: "Communist Party [daily]", "Guards change [each]"
learned(T, within('SET'), 0.009, 0.09) :- class(T, time_related), prev(T, U), prev(U, V),
    shape(V, 'Xx').
% 8 of 336 in training: "a [year] .", "a [year] because"
learned(T, within('SET'), 0.024, 0.18) :- word(T, year).
% 21 of 14382 in training: "Communist Party [daily]", "Guards change [each]"
learned(T, within('SET'), 0.001, 0.09) :- prev(T, U), prev(U, V), shape(V, 'Xx').
% 59 of 154 in training: "comes [every] 15", "episode [every] tues"
learned(T, within('SET'), 0.383, 0.25) :- suffix(T, ery).

%% Rules for opens('TIME')

% 84 of 600 in training: "at [5]", "at [8:20am]"
learned(T, opens('TIME'), 0.14, 1.3) :- prev(T, U), word(U, at).
% 30 of 67 in training: "between [1]", "by [6]"
learned(T, opens('TIME'), 0.448, 1.46) :- shape(T, d), prev(T, U), class(U, preposition).
% 86 of 1035 in training: "at [11.00] on", "at [5:45] and"
learned(T, opens('TIME'), 0.083, 1.02) :- behind(T, U), word(U, at).
% 81 of 1357 in training: "at [10] .", "b4 [midnight]"
learned(T, opens('TIME'), 0.06, 0.57) :- class(T, U), memberchk(U, [day_number, day_part]).
% 136 of 5302 in training: "dark at [4:30]", "this by [eod]"
learned(T, opens('TIME'), 0.026, 0.74) :- prev(T, U), class(U, preposition), prev(U, V),
    class(V, usually_lower_case).
% 91 of 107 in training: "at [4:18] PM", "its [4:20] somewhere"
learned(T, opens('TIME'), 0.85, 1.2) :- class(T, clock).
% 15 of 235 in training: "[late] Tuesday", "[late] Wednesday"
learned(T, opens('TIME'), 0.064, 1.1) :- class(T, part), next(T, U), class(U, time_related).
% 54 of 88 in training: "on [Friday] night", "slot [Monday] morning"
learned(T, opens('TIME'), 0.614, 0.93) :- class(T, time_related), next(T, U), class(U, day_part),
    \+ (prev(T, V), class(V, time_related)).
% 42 of 480 in training: "after [2] a.m", "between [1] and"
learned(T, opens('TIME'), 0.087, 0.55) :- shape(T, d).
% 60 of 5602 in training: "Date : [Tue]", "a q&a [later]"
learned(T, opens('TIME'), 0.011, 0.44) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_related), \+ class(U, time_word).
% 27 of 92 in training: "struck [overnight]", "than [COB]"
learned(T, opens('TIME'), 0.293, 0.97) :- class(T, day_part),
    \+ (prev(T, U), class(U, time_word)).
% 41 of 231 in training: "between [1]", "by [9]"
learned(T, opens('TIME'), 0.177, 0.54) :- shape(T, d), prev(T, U), class(U, usually_lower_case).
% 81 of 82 in training: "at [08:47]", "for [8am]"
learned(T, opens('TIME'), 0.988, 1.64) :- class(T, clock),
    \+ (prev(T, U), class(U, time_related)).
% 22 of 805 in training: "SUN [11] -", "by [lunchtime] ."
learned(T, opens('TIME'), 0.027, 0.92) :- behind(T, U), word(U, V),
    memberchk(V, [by, sun]).
% 50 of 77 in training: "[2:00] PM", "[9:30] a.m."
learned(T, opens('TIME'), 0.649, 0.98) :- next(T, U), class(U, meridiem).
% 157 of 6580 in training: "at [21:00]", "for [7.45pm]"
learned(T, opens('TIME'), 0.024, 0.35) :- prev(T, U), class(U, preposition).
% 7 of 71 in training: ": [2024-09-03T08:30:00Z]", ": [Monday]"
learned(T, opens('TIME'), 0.099, 0.96) :- prev(T, U), shape(U, :).
% 21 of 22 in training: "at [daybreak]", "by [EOD]"
learned(T, opens('TIME'), 0.955, 1.54) :- class(T, day_part), prev(T, U), class(U, preposition).
% 51 of 118 in training: "for [2:00] PM", "until [9:30] a.m."
learned(T, opens('TIME'), 0.432, 0.64) :- ahead(T, U), class(U, meridiem).
% 36 of 2447 in training: "meeting for [8am] on", "this by [eod] if"
learned(T, opens('TIME'), 0.015, 0.52) :- prev(T, U), class(U, preposition), prev(U, V),
    class(V, usually_lower_case), next(T, W), shape(W, x), \+ class(W, time_related).
% 4 of 122 in training: "out [tonite]", "out [two]"
learned(T, opens('TIME'), 0.033, 1.42) :- prev(T, U), word(U, out).
% 160 of 3693 in training: "cya [2morrow] nite", "say [9ish] ?"
learned(T, opens('TIME'), 0.043, 0.28) :- flag(T, has_digit).
% 63 of 213 in training: "on [Wednesday] night", "slot [Monday] morning"
learned(T, opens('TIME'), 0.296, 0.43) :- ahead(T, U), class(U, day_part).
% 21 of 559 in training: "by [9]", "by [lunchtime]"
learned(T, opens('TIME'), 0.038, 0.54) :- prev(T, U), word(U, V), memberchk(V, [by, sun]).
% 154 of 2618 in training: "[2morrow] nite", "[4:18] PM"
learned(T, opens('TIME'), 0.059, 0.22) :- flag(T, has_digit), \+ (next(T, U), class(U, modifier)).
% 18 of 258 in training: "at [1400]", "from [7am]"
learned(T, opens('TIME'), 0.07, 1.24) :- prev(T, U), class(U, preposition), ahead(T, V),
    class(V, preposition).
% 115 of 13264 in training: "open [tmrw] 8am sharp", "voicemail [around] 11 this"
learned(T, opens('TIME'), 0.009, 0.14) :- class(T, time_related), next(T, U), next(U, V),
    shape(V, x), \+ (prev(T, W), class(W, modifier)).
% 2 of 3 in training: "at [1400] for", "to [1400]"
learned(T, opens('TIME'), 0.667, 1.07) :- word(T, '1400').
% 2 of 2 in training: ": [2024-09-03T08:30:00Z]", ": [2024-09-03T09:15:00Z]"
learned(T, opens('TIME'), 1.0, 1.14) :- shape(T, 'dddd-dd-ddXdd:dd:ddX').
% 55 of 154 in training: "[Friday] night", "[Monday] morning"
learned(T, opens('TIME'), 0.357, 0.4) :- next(T, U), class(U, day_part).
% 6 of 108 in training: "last seen [5] min ago", "them again [an] hour ago"
learned(T, opens('TIME'), 0.056, 0.73) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), class(W, short_unit), next(W, X), class(X, usually_lower_case).
% 7 of 20 in training: "Hanukkah [tonight] .", "game [tonight] ?"
learned(T, opens('TIME'), 0.35, 0.87) :- prefix(T, ton).
% 4 of 201 in training: "out [tonite] who", "out [two] hours"
learned(T, opens('TIME'), 0.02, 0.9) :- behind(T, U), word(U, out).
% 16 of 255 in training: "at [midnight]", "until [midnight]"
learned(T, opens('TIME'), 0.063, 1.06) :- suffix(T, ht), \+ (prev(T, U), class(U, time_related)).
% 3 of 376 in training: "End : [2024-09-03T09:15:00Z]", "Start : [2024-09-03T08:30:00Z]"
learned(T, opens('TIME'), 0.008, 0.89) :- prev(T, U), prev(U, V), class(V, part).
% 4 of 61 in training: "out [tonite]", "out [two]"
learned(T, opens('TIME'), 0.066, 0.81) :- class(T, time_related), prev(T, U), word(U, out).
% 8 of 702 in training: "food [2nite]", "or [late] Tuesday"
learned(T, opens('TIME'), 0.011, 0.91) :- suffix(T, U), memberchk(U, ['0z', te]).
% 22 of 63 in training: "for [8am] on", "to [2am] on"
learned(T, opens('TIME'), 0.349, 1.35) :- shape(T, dx).
% 87 of 2301 in training: "[1:15] ?", "[7:30]"
learned(T, opens('TIME'), 0.038, 0.18) :- flag(T, has_digit), \+ (next(T, U), class(U, modifier)),
    \+ (next(T, V), class(V, time_word)).
% 7 of 351 in training: "again [an] hour", "since [the] early"
learned(T, opens('TIME'), 0.02, 0.57) :- ahead(T, U), class(U, short_unit).
% 54 of 122 in training: "on [Friday] night", "slot [Monday] morning"
learned(T, opens('TIME'), 0.443, 0.36) :- next(T, U), class(U, day_part),
    \+ (prev(T, V), class(V, time_related)).
% 5 of 578 in training: "[ten] minutes later", "[two] hours later"
learned(T, opens('TIME'), 0.009, 0.49) :- next(T, U), next(U, V), class(V, offset).
% 29 of 21548 in training: "a voicemail [around]", "this b4 [midnight]"
learned(T, opens('TIME'), 0.001, 0.14) :- prev(T, U), prev(U, V), class(V, modifier).
% 2 of 4 in training: "at [1400] for", "to [1400]"
learned(T, opens('TIME'), 0.5, 0.98) :- letterless(T, '1400').
% 37 of 2911 in training: "at [10] then", "by [eod] if"
learned(T, opens('TIME'), 0.013, 0.15) :- prev(T, U), class(U, preposition), next(T, V),
    shape(V, x), \+ class(V, time_related).
% 6 of 53 in training: "on [Monday] night", "slot [Monday] morning"
learned(T, opens('TIME'), 0.113, 1.22) :- form(T, U), memberchk(U, ['1400', 'Monday']).
% 14 of 2328 in training: "at [4] in", "reopened [yesterday] afternoon"
learned(T, opens('TIME'), 0.006, 0.55) :- ahead(T, U), word(U, V), memberchk(V, [afternoon, in]).
% 191 of 46402 in training: "finishes at [12.30pm]", "meeting for [8am]"
learned(T, opens('TIME'), 0.004, 0.07) :- prev(T, U), shape(U, x), prev(U, V), shape(V, x),
    \+ class(U, modifier).
% 9 of 43 in training: "- [04:00] .", ": [0600] to"
learned(T, opens('TIME'), 0.209, 0.52) :- prefix(T, '0').
% 62 of 6173 in training: "Date : [Tue]", "a q&a [later]"
learned(T, opens('TIME'), 0.01, 0.1) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_related).
% 3 of 5 in training: ": [2024-09-03T08:30:00Z]", ": [2024-09-03T09:15:00Z]"
learned(T, opens('TIME'), 0.6, 0.62) :- prefix(T, '2024').
% 4 of 11 in training: ": [2024-09-03T09:15:00Z]", "[2024-05-06] 12:00:03"
learned(T, opens('TIME'), 0.364, 0.68) :- flag(T, hyphenated).
% 2 of 160 in training: "food [2nite]", "out [tonite] who"
learned(T, opens('TIME'), 0.013, 1.05) :- suffix(T, ite).
% 7 of 16 in training: "Hanukkah [tonight]", "game [tonight]"
learned(T, opens('TIME'), 0.438, 1.04) :- prefix(T, ton), \+ (prev(T, U), class(U, modifier)).
% 4 of 1096 in training: "[That] night", "followed [that] evening"
learned(T, opens('TIME'), 0.004, 0.85) :- suffix(T, at).
% 75 of 4822 in training: "by [lunchtime] .", "til [noon]"
learned(T, opens('TIME'), 0.016, 0.11) :- prev(T, U), class(U, preposition),
    \+ (next(T, V), class(V, time_related)).
% 7 of 919 in training: "arrested [Thursday]", "capitulated [the]"
learned(T, opens('TIME'), 0.008, 0.38) :- prev(T, U), suffix(U, ted).
% 92 of 5575 in training: "at [10] .", "by [9] am"
learned(T, opens('TIME'), 0.017, 0.07) :- class(T, U), memberchk(U, [numeral, part, relative]).
% 266 of 18971 in training: "b4 [midnight]", "for [2:00]"
learned(T, opens('TIME'), 0.014, 0.04) :- class(T, time_related),
    \+ (prev(T, U), class(U, time_related)).
% 13 of 5162 in training: "[07:05] ,", "[6pm] ,"
learned(T, opens('TIME'), 0.003, 0.2) :- next(T, U), word(U, ',').
% 162 of 10946 in training: "at [21:00] cet", "at [8:20am] ."
learned(T, opens('TIME'), 0.015, 0.05) :- behind(T, U), class(U, V),
    memberchk(V, [ambiguous, preposition]).
% 13 of 5162 in training: "[07:05] ,", "[6pm] ,"
learned(T, opens('TIME'), 0.003, 0.3) :- next(T, U), shape(U, ',').
% 27 of 2755 in training: "[Friday] morning", "[Thursday] morning"
learned(T, opens('TIME'), 0.01, 0.26) :- next(T, U), suffix(U, ng).
% 24 of 1982 in training: "b4 [midnight]", "or [late] Tuesday"
learned(T, opens('TIME'), 0.012, 0.22) :- prefix(T, U), memberchk(U, [la, mi]).
% 2 of 232 in training: ": [2024-09-03T08:30:00Z]", ": [2024-09-03T09:15:00Z]"
learned(T, opens('TIME'), 0.009, 0.41) :- suffix(T, z).
% 20 of 24 in training: "is [10pm] to", "to [330pm]"
learned(T, opens('TIME'), 0.833, 0.24) :- suffix(T, pm).
% 59 of 147 in training: "before [10:30] am", "its [4:20] somewhere"
learned(T, opens('TIME'), 0.401, 0.11) :- symbols(T, :).
% 13 of 598 in training: "[late] Tuesday", "[late] Wednesday"
learned(T, opens('TIME'), 0.022, 0.05) :- next(T, U), suffix(U, day).
% 7 of 12 in training: "[tomorrow] afternoon", "[yesterday] afternoon"
learned(T, opens('TIME'), 0.583, 0.27) :- next(T, U), word(U, afternoon).
% 6 of 583 in training: "left [an] hour", "say [half] past"
learned(T, opens('TIME'), 0.01, 0.23) :- form(T, U), memberchk(U, [an, half, quarter]).
% 10 of 222 in training: "at [half] 7", "by [tonight] ."
learned(T, opens('TIME'), 0.045, 0.08) :- word(T, U), memberchk(U, [half, quarter, tonight]).
% 21 of 222 in training: "do [Tues] 2pm", "service [Sat] 8.30am"
learned(T, opens('TIME'), 0.095, 0.03) :- class(T, time_word), ahead(T, U), class(U, time_name).
% 20 of 116 in training: "lands [Sun]", "service [Sat]"
learned(T, opens('TIME'), 0.172, 0.04) :- class(T, time_word), ahead(T, U), class(U, time_name),
    \+ (prev(T, V), class(V, time_related)).

%% Rules for closes('TIME')

% 114 of 184 in training: "2 [a.m]", "4:18 [PM] ,"
learned(T, closes('TIME'), 0.62, 1.19) :- class(T, U), memberchk(U, [clock, meridiem]).
% 11 of 3290 in training: "to [6] .", "to [six] from"
learned(T, closes('TIME'), 0.003, 1.93) :- behind(T, U), word(U, to).
% 110 of 138 in training: "to [2am] on", "to [330pm]"
learned(T, closes('TIME'), 0.797, 1.68) :- class(T, U), memberchk(U, [clock, day_part]),
    prev(T, V), class(V, usually_lower_case), \+ (next(T, W), class(W, time_word)).
% 72 of 75 in training: "[6am] to", "[9ish] ?"
learned(T, closes('TIME'), 0.96, 1.51) :- class(T, clock), \+ (next(T, U), class(U, time_word)).
% 26 of 58 in training: "[10am]", "[2024-09-03T08:30:00Z]"
learned(T, closes('TIME'), 0.448, 1.43) :- flag(T, has_digit), ends_sentence(T).
% 59 of 91 in training: "Is [noon]", "this [morning]"
learned(T, closes('TIME'), 0.648, 1.49) :- class(T, day_part), prev(T, U),
    class(U, usually_lower_case).
% 44 of 290 in training: "PM [ET] .", "a.m. [Monday] ."
learned(T, closes('TIME'), 0.152, 1.17) :- class(T, time_related), prev(T, U),
    class(U, time_word), next(T, V), shape(V, '.').
% 43 of 600 in training: "at [7pm]", "at [8:20am]"
learned(T, closes('TIME'), 0.072, 0.81) :- prev(T, U), word(U, at).
% 39 of 147 in training: "at [02:00] .", "at [6:15] tomorrow"
learned(T, closes('TIME'), 0.265, 0.93) :- symbols(T, :).
% 72 of 108 in training: "Does tomorrow [morning] suit", "on Friday [night] ."
learned(T, closes('TIME'), 0.667, 0.72) :- class(T, day_part), prev(T, U), prev(U, V),
    class(V, usually_lower_case), \+ (next(T, W), class(W, time_related)).
% 7 of 2329 in training: "[nine] and", "[six] from"
learned(T, closes('TIME'), 0.003, 1.25) :- next(T, U), class(U, usually_lower_case), behind(T, V),
    word(V, to).
% 34 of 1026 in training: "9pm [est] dont", "past [two] in"
learned(T, closes('TIME'), 0.033, 0.66) :- class(T, U), memberchk(U, [number_word, relative_day,
    zone]).
% 83 of 137 in training: "[morning] suit", "[night] ."
learned(T, closes('TIME'), 0.606, 0.61) :- class(T, day_part), shape(T, x),
    \+ (next(T, U), class(U, time_word)).
% 22 of 1365 in training: "first thing [tomorrow] .", "ten minutes [ago] ."
learned(T, closes('TIME'), 0.016, 0.42) :- prev(T, U), prev(U, V), class(V, modifier), next(T, W),
    shape(W, '.').
% 22 of 1202 in training: "at [10] .", "at [10] then"
learned(T, closes('TIME'), 0.018, 0.45) :- class(T, day_number).
% 30 of 208 in training: ": [0600] to", "from [9:00] ."
learned(T, closes('TIME'), 0.144, 1.1) :- suffix(T, '0'), \+ class(T, modifier).
% 3 of 144 in training: "quarter past [four]", "quarter to [nine]"
learned(T, closes('TIME'), 0.021, 1.62) :- prev(T, U), prev(U, V), word(V, quarter).
% 17 of 480 in training: "blocked [2] -", "to [5] is"
learned(T, closes('TIME'), 0.035, 0.51) :- shape(T, d).
% 10 of 466 in training: "[11] - 5", "[1] and 3"
learned(T, closes('TIME'), 0.021, 0.75) :- next(T, U), next(U, V), shape(V, d).
% 40 of 49 in training: "[morning] ."
learned(T, closes('TIME'), 0.816, 1.12) :- class(T, day_part), next(T, U), shape(U, '.').
% 6 of 220 in training: "min [ago]", "minutes [later]"
learned(T, closes('TIME'), 0.027, 0.84) :- prev(T, U), class(U, short_unit).
% 102 of 6419 in training: "[8am] –", "[CEST] ."
learned(T, closes('TIME'), 0.016, 0.28) :- next(T, U), shape(U, V),
    memberchk(V, [-, '.']).
% 43 of 1300 in training: "[ET] .", "[Monday] ."
learned(T, closes('TIME'), 0.033, 0.45) :- next(T, U), shape(U, '.'),
    \+ class(T, usually_lower_case).
% 47 of 4152 in training: "10pm to [2am] on", "hours of [Tuesday] ."
learned(T, closes('TIME'), 0.011, 0.34) :- class(T, time_related), prev(T, U), shape(U, x),
    prev(U, V), class(V, time_related), \+ (next(T, W), class(W, time_word)).
% 44 of 367 in training: "PM [ET] .", "a.m. [Monday] ."
learned(T, closes('TIME'), 0.12, 0.66) :- prev(T, U), class(U, time_word), next(T, V),
    shape(V, '.').
% 34 of 253 in training: "9:42 [AM]", "min [ago]"
learned(T, closes('TIME'), 0.134, 1.0) :- behind(T, U), class(U, V),
    memberchk(V, [clock, short_unit]).
% 107 of 3375 in training: "[11am] no", "[6] ugh"
learned(T, closes('TIME'), 0.032, 0.19) :- flag(T, has_digit),
    \+ (next(T, U), class(U, time_word)).
% 86 of 924 in training: "[11am] no", "[5PM] 🔥"
learned(T, closes('TIME'), 0.093, 0.42) :- flag(T, has_digit), \+ class(T, modifier),
    \+ (next(T, U), class(U, time_word)).
% 9 of 10 in training: "later [tonight] drop", "nine [tonight] ."
learned(T, closes('TIME'), 0.9, 1.39) :- word(T, tonight).
% 13 of 518 in training: "by [10]", "by [lunchtime]"
learned(T, closes('TIME'), 0.025, 0.65) :- prev(T, U), word(U, by).
% 18 of 19 in training: "LAST [NIGHT]", "this [morning]"
learned(T, closes('TIME'), 0.947, 0.94) :- class(T, day_part), prev(T, U), class(U, relative).
% 3 of 48 in training: "[11] - 5", "[9] to 5"
learned(T, closes('TIME'), 0.062, 1.24) :- next(T, U), next(U, V), word(V, '5').
% 38 of 45 in training: "[morning] ."
learned(T, closes('TIME'), 0.844, 0.82) :- class(T, day_part), shape(T, x), next(T, U),
    shape(U, '.').
% 10 of 20 in training: "later [tonight] drop", "nine [tonight] ."
learned(T, closes('TIME'), 0.5, 1.82) :- prefix(T, ton).
% 16 of 738 in training: "[12.30pm] on", "[8am] on"
learned(T, closes('TIME'), 0.022, 0.98) :- next(T, U), word(U, on).
% 7 of 555 in training: "- [0800]", "at [23.40] ."
learned(T, closes('TIME'), 0.013, 0.64) :- flag(T, all_digits_or_dots), suffix(T, '0'),
    \+ class(T, time_word).
% 7 of 35 in training: "- afternoon [yesterday] ,", "48 late [Tuesday] ."
learned(T, closes('TIME'), 0.2, 0.91) :- suffix(T, day), prev(T, U), prev(U, V),
    class(V, modifier), \+ (next(T, W), class(W, usually_lower_case)).
% 5 of 115 in training: "1:00 [PM] -", "are [8am] –"
learned(T, closes('TIME'), 0.043, 0.8) :- ahead(T, U), class(U, clock).
% 7 of 625 in training: "3h [ago]", "minutes [later] ."
learned(T, closes('TIME'), 0.011, 0.54) :- class(T, offset).
% 21 of 853 in training: "past [four]", "this [morning]"
learned(T, closes('TIME'), 0.025, 0.49) :- prev(T, U), class(U, relative).
% 4 of 16 in training: "2morrow [nite]", "9pm [est]"
learned(T, closes('TIME'), 0.25, 0.78) :- class(T, time_related), prev(T, U), shape(U, dx).
% 27 of 400 in training: "am [EST] .", "of [Tuesday] ."
learned(T, closes('TIME'), 0.068, 0.54) :- prev(T, U), class(U, time_related), next(T, V),
    shape(V, '.'), \+ class(T, usually_lower_case).
% 5 of 168 in training: "early [Monday]", "early [Thursday]"
learned(T, closes('TIME'), 0.03, 0.36) :- prev(T, U), class(U, part),
    \+ class(T, usually_lower_case).
% 7 of 59 in training: "- afternoon [yesterday]", "48 late [Tuesday]"
learned(T, closes('TIME'), 0.119, 0.77) :- suffix(T, day), prev(T, U), prev(U, V),
    class(V, modifier).
% 7 of 703 in training: "- [0800]", "at [23.40] ."
learned(T, closes('TIME'), 0.01, 0.62) :- suffix(T, '0'), \+ class(T, time_word).
% 14 of 143 in training: "[morning] and shade", "[noon] and continued"
learned(T, closes('TIME'), 0.098, 0.58) :- class(T, time_related), next(T, U), word(U, and),
    next(U, V), class(V, usually_lower_case).
% 10 of 43 in training: "- [04:00] .", ": [0600] to"
learned(T, closes('TIME'), 0.233, 0.65) :- prefix(T, '0').
% 16 of 804 in training: "at [12.30pm] on", "for [8am] on"
learned(T, closes('TIME'), 0.02, 0.59) :- ahead(T, U), word(U, on).
% 35 of 5818 in training: "[a.m.] and", "[aft] ?"
learned(T, closes('TIME'), 0.006, 0.3) :- prefix(T, a), \+ class(T, modifier),
    \+ (next(T, U), class(U, time_related)).
% 3 of 42 in training: "hours [later] without", "of [Tuesday] ."
learned(T, closes('TIME'), 0.071, 0.45) :- behind(T, U), word(U, hours).
% 57 of 1897 in training: "2023-10-02 [07:14:55]", "7:30 [p.m.] Attendance"
learned(T, closes('TIME'), 0.03, 0.22) :- prev(T, U), flag(U, has_digit), \+ class(T, modifier),
    \+ (next(T, V), class(V, time_related)).
% 55 of 18982 in training: "[Wednesday] or early", "[morning] or late"
learned(T, closes('TIME'), 0.003, 0.13) :- next(T, U), next(U, V), class(V, time_related),
    \+ class(T, modifier).
% 83 of 143 in training: "Wednesday [night] .", "tomorrow [morning] suit"
learned(T, closes('TIME'), 0.58, 0.14) :- class(T, day_part), shape(T, x).
% 4 of 11 in training: "2morrow [nite]", "9pm [est]"
learned(T, closes('TIME'), 0.364, 0.74) :- class(T, time_related), prev(T, U), shape(U, dx),
    \+ class(T, modifier).
% 11 of 42 in training: "02:00 - [04:00] .", "2:00 PM [PT] /"
learned(T, closes('TIME'), 0.262, 0.43) :- prev(T, U), prev(U, V), class(V, clock),
    \+ (next(T, W), class(W, time_related)).
% 33 of 853 in training: "from [9:00] .", "to [1400]"
learned(T, closes('TIME'), 0.039, 0.28) :- suffix(T, '0').
% 48 of 1496 in training: "AT [8PM] STAY", "by [9.30am] ."
learned(T, closes('TIME'), 0.032, 0.35) :- suffix(T, m).
% 57 of 2742 in training: "2023-10-02 [07:14:55]", "7:30 [p.m.] Attendance"
learned(T, closes('TIME'), 0.021, 0.17) :- prev(T, U), flag(U, has_digit),
    \+ (next(T, V), class(V, time_related)).
% 17 of 289 in training: "at [1400] for", "to [1400]"
learned(T, closes('TIME'), 0.059, 0.82) :- suffix(T, '00').
% 12 of 450 in training: "by [tonight] .", "later [tonight] drop"
learned(T, closes('TIME'), 0.027, 0.23) :- prefix(T, to).
% 7 of 47 in training: "LAST [NIGHT]", "last [night]"
learned(T, closes('TIME'), 0.149, 0.8) :- suffix(T, t), prev(T, U), class(U, relative).
% 18 of 217 in training: "at [6am] to", "blocked [2] -"
learned(T, closes('TIME'), 0.083, 0.47) :- letterless(T, U), memberchk(U, ['2', '6', '7']).
% 35 of 231 in training: "AT [8PM] STAY", "is [10pm] to"
learned(T, closes('TIME'), 0.152, 0.65) :- suffix(T, U), memberchk(U, [am, pm]).
% 7 of 8 in training: "by [tonight] .", "game [tonight] ?"
learned(T, closes('TIME'), 0.875, 0.68) :- form(T, tonight).
% 47 of 18015 in training: "10pm to [2am] on", "hours of [Tuesday] ."
learned(T, closes('TIME'), 0.003, 0.1) :- prev(T, U), shape(U, x), prev(U, V),
    class(V, time_related), \+ (next(T, W), class(W, time_word)).
% 5 of 7 in training: "at [7pm] like", "from [7am] on"
learned(T, closes('TIME'), 0.714, 0.72) :- letterless(T, '7'), behind(T, U),
    class(U, preposition).
% 11 of 67 in training: "02:00 - [04:00]", "2:00 PM [PT]"
learned(T, closes('TIME'), 0.164, 0.34) :- prev(T, U), prev(U, V), class(V, clock).
% 23 of 352 in training: "since [11:30pm] any", "this [aft] ?"
learned(T, closes('TIME'), 0.065, 0.62) :- prefix(T, U), memberchk(U, ['11', af]).
% 14 of 1470 in training: "[morning] and shade", "[noon] and continued"
learned(T, closes('TIME'), 0.01, 0.53) :- next(T, U), word(U, and), next(U, V),
    class(V, usually_lower_case).
% 62 of 23004 in training: "[9] to 5", "[PT] / 5:00"
learned(T, closes('TIME'), 0.003, 0.06) :- next(T, U), next(U, V), class(V, time_related),
    \+ class(U, time_word).
% 12 of 19 in training: "24 [10:00]", "from [9:00] ."
learned(T, closes('TIME'), 0.632, 0.21) :- suffix(T, ':00').
% 55 of 12313 in training: "4:18 [PM] ,", "5 [p.m.] Children"
learned(T, closes('TIME'), 0.004, 0.07) :- prefix(T, U), memberchk(U, [a, p]).
% 3 of 41 in training: "at [7] ?", "until [7] for"
learned(T, closes('TIME'), 0.073, 0.29) :- word(T, '7').
% 4 of 57 in training: "2morrow [nite]", "9pm [est]"
learned(T, closes('TIME'), 0.07, 0.21) :- prev(T, U), shape(U, dx).
% 3 of 1176 in training: "early [Monday]", "nearly [midnight]"
learned(T, closes('TIME'), 0.003, 0.1) :- prev(T, U), suffix(U, ly).
% 16 of 1903 in training: "[AM] and", "[morning] and"
learned(T, closes('TIME'), 0.008, 0.11) :- next(T, U), word(U, and).
% 48 of 5680 in training: "[12]", "[330pm]"
learned(T, closes('TIME'), 0.008, 0.03) :- ends_sentence(T).
% 35 of 7646 in training: "4 [a.m.] and", "this [aft] ?"
learned(T, closes('TIME'), 0.005, 0.04) :- prefix(T, a), \+ class(T, modifier).
% 7 of 116 in training: "at [7] ?", "until [7] for"
learned(T, closes('TIME'), 0.06, 0.07) :- form(T, U), memberchk(U, ['6', '7']).
% 30 of 6209 in training: "[4pm] on", "[8am] on"
learned(T, closes('TIME'), 0.005, 0.02) :- next(T, U), class(U, preposition).
% 33 of 4266 in training: "12 [PM]", "5 [p.m.]"
learned(T, closes('TIME'), 0.008, 0.03) :- prev(T, U), class(U, numeral).

%% Rules for within('TIME')

% 113 of 1035 in training: "at [10] .", "at [5:45] and"
learned(T, within('TIME'), 0.109, 1.32) :- behind(T, U), word(U, at).
% 89 of 652 in training: "at [12.30pm]", "at [5]"
learned(T, within('TIME'), 0.137, 1.44) :- prev(T, U), word(U, V), memberchk(V, [at, monday]).
% 479 of 8369 in training: "5 [min] ago", "March [11] ,"
learned(T, within('TIME'), 0.057, 0.32) :- class(T, U), memberchk(U, [day_part, numeral,
    time_word]).
% 106 of 107 in training: ", [11am] no", "AT [8PM] STAY"
learned(T, within('TIME'), 0.991, 2.33) :- class(T, clock).
% 89 of 1632 in training: "at [10] then", "say [half] past"
learned(T, within('TIME'), 0.055, 0.81) :- class(T, U), memberchk(U, [day_number, part]).
% 22 of 73 in training: "end [of] November", "in [the] afternoon"
learned(T, within('TIME'), 0.301, 1.4) :- ahead(T, U), word(U, V), memberchk(V, [afternoon,
    november]).
% 21 of 31 in training: "do [Tues] 2pm", "service [Sat] 8.30am"
learned(T, within('TIME'), 0.677, 1.74) :- class(T, time_related), ahead(T, U), class(U, clock).
% 6 of 16 in training: "night [of]", "the [end]"
learned(T, within('TIME'), 0.375, 1.62) :- prev(T, U), class(U, time_related), ahead(T, V),
    word(V, november).
% 48 of 1229 in training: "by [tonight] .", "later [tonight] drop"
learned(T, within('TIME'), 0.039, 1.3) :- class(T, U), memberchk(U, [number_word, relative_day,
    short_unit]).
% 183 of 1753 in training: "before [10:30]", "game [tonight]"
learned(T, within('TIME'), 0.104, 0.46) :- class(T, time_name),
    \+ (prev(T, U), class(U, modifier)).
% 137 of 10498 in training: ": [2024-09-03T08:30:00Z]", "a.m. [PT] Jan."
learned(T, within('TIME'), 0.013, 0.35) :- \+ class(T, modifier),
    \+ (prev(T, U), class(U, usually_lower_case)), \+ (next(T, V), class(V, usually_lower_case)).
% 209 of 2238 in training: "at [6am] to", "before [10:30] am"
learned(T, within('TIME'), 0.093, 0.4) :- class(T, time_name).
% 42 of 6927 in training: ", [March] 11", "6 [p.m.] ET"
learned(T, within('TIME'), 0.006, 0.59) :- behind(T, U), word(U, V),
    memberchk(V, [',', by, hours]).
% 102 of 907 in training: ", [11:30]", "Standup [9:30] ("
learned(T, within('TIME'), 0.112, 0.49) :- class(T, time_name), \+ class(T, usually_lower_case),
    \+ (prev(T, U), class(U, modifier)), \+ (next(T, V), class(V, usually_lower_case)).
% 21 of 115 in training: "do [Tues] 2pm", "service [Sat] 8.30am"
learned(T, within('TIME'), 0.183, 1.23) :- ahead(T, U), class(U, clock).
% 23 of 346 in training: "[November] 1940", "[Sat] 8.30am"
learned(T, within('TIME'), 0.066, 0.84) :- class(T, time_name), next(T, U), flag(U, has_digit).
% 81 of 213 in training: "late [Tuesday] afternoon", "thru [fri] nite"
learned(T, within('TIME'), 0.38, 0.83) :- ahead(T, U), class(U, day_part).
% 13 of 244 in training: "Monday [,] March", "of [business] today"
learned(T, within('TIME'), 0.053, 1.78) :- behind(T, U), word(U, V),
    memberchk(V, [close, monday, say]).
% 13 of 153 in training: "[of] 14", "[to] five"
learned(T, within('TIME'), 0.085, 1.35) :- next(T, U), class(U, numeral), behind(T, V),
    class(V, time_related).
% 45 of 499 in training: "early [Thursday] .", "out [Sunday] night"
learned(T, within('TIME'), 0.09, 0.5) :- class(T, weekday), shape(T, 'Xx'),
    \+ class(T, usually_lower_case).
% 224 of 10206 in training: "SINCE [TUESDAY] NIGHT", "at [12.30pm] on"
learned(T, within('TIME'), 0.022, 0.37) :- behind(T, U), class(U, preposition).
% 34 of 437 in training: "SINCE [TUESDAY]", "service [Sat]"
learned(T, within('TIME'), 0.078, 0.84) :- class(T, weekday),
    \+ (prev(T, U), class(U, time_related)).
% 69 of 154 in training: "[Tuesday] afternoon", "[Wednesday] night"
learned(T, within('TIME'), 0.448, 0.77) :- next(T, U), class(U, day_part).
% 161 of 6580 in training: "at [4:30]", "for [7.45pm]"
learned(T, within('TIME'), 0.024, 0.38) :- prev(T, U), class(U, preposition).
% 51 of 125 in training: "Does [tomorrow] morning", "mine [sat] night"
learned(T, within('TIME'), 0.408, 1.06) :- shape(T, x), ahead(T, U), class(U, day_part),
    class(U, usually_lower_case).
% 30 of 933 in training: "- [4pm] on", "night [of] 20"
learned(T, within('TIME'), 0.032, 0.99) :- ahead(T, U), word(U, V),
    memberchk(V, [june, on, today]).
% 18 of 36 in training: "COB [Friday] .", "of [29] June"
learned(T, within('TIME'), 0.5, 2.27) :- class(T, time_related), behind(T, U), class(U, day_part).
% 10 of 981 in training: "ten [minutes]", "ten [to]"
learned(T, within('TIME'), 0.01, 1.79) :- prev(T, U), suffix(U, en).
% 133 of 1343 in training: "[2025]", "[9:30] ("
learned(T, within('TIME'), 0.099, 0.26) :- class(T, time_name),
    \+ (next(T, U), class(U, usually_lower_case)).
% 113 of 1029 in training: "Standup [9:30] (", "food [2nite]"
learned(T, within('TIME'), 0.11, 0.37) :- class(T, time_name),
    \+ (prev(T, U), class(U, modifier)), \+ (next(T, V), class(V, usually_lower_case)).
% 9 of 586 in training: "[min] ago", "[minutes] later"
learned(T, within('TIME'), 0.015, 1.23) :- next(T, U), class(U, offset).
% 103 of 400 in training: "[BST]", "[ago]"
learned(T, within('TIME'), 0.258, 0.45) :- class(T, time_related), behind(T, U),
    class(U, time_related), \+ class(T, modifier), \+ (next(T, V), class(V, usually_lower_case)).
% 30 of 807 in training: "[8am] on", "[AoE] on"
learned(T, within('TIME'), 0.037, 1.2) :- next(T, U), word(U, V), memberchk(V, [afternoon, on,
    wednesday]).
% 52 of 491 in training: "7.45pm [tonight] .", "Friday [night] ."
learned(T, within('TIME'), 0.106, 1.04) :- ahead(T, U), word(U, '.'), behind(T, V),
    class(V, time_related).
% 19 of 518 in training: "by [6]", "by [close]"
learned(T, within('TIME'), 0.037, 1.14) :- prev(T, U), word(U, by).
% 4 of 18 in training: "ten [minutes]", "ten [to]"
learned(T, within('TIME'), 0.222, 1.57) :- prev(T, U), word(U, ten).
% 22 of 740 in training: "am [EST] .", "min [ago]"
learned(T, within('TIME'), 0.03, 0.52) :- behind(T, U), class(U, ambiguous).
% 182 of 5814 in training: "before [10:30] am", "fri [10am]"
learned(T, within('TIME'), 0.031, 0.18) :- behind(T, U), class(U, time_related).
% 74 of 100 in training: "4 [a.m.] and", "9:42 [AM]"
learned(T, within('TIME'), 0.74, 0.61) :- class(T, U), memberchk(U, [meridiem, zone]).
% 18 of 169 in training: "COB [Friday] .", "of [29] June"
learned(T, within('TIME'), 0.107, 1.82) :- behind(T, U), class(U, day_part).
% 48 of 480 in training: "- [5] 🛒", "blocked [2] -"
learned(T, within('TIME'), 0.1, 0.47) :- shape(T, d).
% 44 of 1923 in training: "14 [Nov] 2023", "later [tonight] drop"
learned(T, within('TIME'), 0.023, 0.62) :- prefix(T, U), memberchk(U, [af, ho, no, to]).
% 27 of 918 in training: "March [11]", "hours [later]"
learned(T, within('TIME'), 0.029, 0.63) :- prev(T, U), class(U, V),
    memberchk(V, [ambiguous, short_unit]).
% 23 of 462 in training: "after [2] a.m", "after [noon] and"
learned(T, within('TIME'), 0.05, 1.43) :- behind(T, U), word(U, V),
    memberchk(V, [after, since]).
% 25 of 2946 in training: "at [ten] to", "out [two] hours"
learned(T, within('TIME'), 0.008, 0.66) :- ahead(T, U), word(U, V),
    memberchk(V, [evening, hours, to]).
% 67 of 71 in training: "Fri [4:30p]", "or [7:30]"
learned(T, within('TIME'), 0.944, 1.32) :- flag(T, has_digit), symbols(T, :).
% 14 of 2695 in training: "[9] to", "[ten] to"
learned(T, within('TIME'), 0.005, 0.66) :- next(T, U), word(U, to).
% 9 of 156 in training: "hour [and] ten", "hours [later] without"
learned(T, within('TIME'), 0.058, 1.17) :- behind(T, U), class(U, short_unit).
% 10 of 351 in training: "back [ten] minutes", "the [early] hours"
learned(T, within('TIME'), 0.028, 1.43) :- ahead(T, U), class(U, short_unit).
% 9 of 397 in training: "[eight] ,", "[six] from"
learned(T, within('TIME'), 0.023, 0.99) :- class(T, number_word),
    \+ (next(T, U), class(U, time_related)).
% 20 of 669 in training: "[hrs] in", "[this] morning"
learned(T, within('TIME'), 0.03, 1.48) :- class(T, time_related), suffix(T, s), next(T, U),
    shape(U, x).
% 10 of 54 in training: "at [7] ?", "this [aft] ?"
learned(T, within('TIME'), 0.185, 0.85) :- ahead(T, U), word(U, ?).
% 27 of 112 in training: "[midnight]", "[night] ."
learned(T, within('TIME'), 0.241, 1.77) :- suffix(T, ht),
    \+ (next(T, U), class(U, usually_lower_case)).
% 17 of 429 in training: "late [Tuesday]", "late [Wednesday]"
learned(T, within('TIME'), 0.04, 0.8) :- prev(T, U), class(U, part).
% 29 of 45 in training: "5 [p.m.] Children", ": [Tue] ,"
learned(T, within('TIME'), 0.644, 1.12) :- form(T, U), memberchk(U, ['Tue', 'p.m.', ten, tonight]).
% 89 of 53063 in training: "[last] nite was", "say [half] past two"
learned(T, within('TIME'), 0.002, 0.31) :- shape(T, x), next(T, U), next(U, V), shape(V, x),
    \+ (prev(T, W), class(W, time_word)).
% 12 of 358 in training: "[AM] and", "[min] ago"
learned(T, within('TIME'), 0.034, 1.05) :- class(T, ambiguous), class(T, usually_lower_case),
    next(T, U), class(U, usually_lower_case), behind(T, V), class(V, usually_lower_case).
% 8 of 2307 in training: "by [3] in", "say [half] past"
learned(T, within('TIME'), 0.003, 1.17) :- ahead(T, U), word(U, in).
% 187 of 44242 in training: "home by [11ish]", "hours are [8am]"
learned(T, within('TIME'), 0.004, 0.17) :- prev(T, U), class(U, usually_lower_case), prev(U, V),
    shape(V, x), \+ class(U, time_related).
% 8 of 223 in training: "[5] min", "[ten] minutes"
learned(T, within('TIME'), 0.036, 0.94) :- next(T, U), class(U, short_unit).
% 118 of 42546 in training: "[11] this morning", "[this] morning running"
learned(T, within('TIME'), 0.003, 0.16) :- next(T, U), class(U, usually_lower_case), next(U, V),
    class(V, usually_lower_case), behind(T, W), class(W, usually_lower_case).
% 25 of 593 in training: "Nov [2023] 16:05:31", "food [2nite]"
learned(T, within('TIME'), 0.042, 0.43) :- prefix(T, '2').
% 7 of 78 in training: "you by [9.30am]", "you in [the]"
learned(T, within('TIME'), 0.09, 1.79) :- prev(T, U), prev(U, V), word(V, you).
% 199 of 3693 in training: "2024 [9:42] AM", "since [11:30pm] any"
learned(T, within('TIME'), 0.054, 0.14) :- flag(T, has_digit).
% 74 of 3084 in training: "March 11 [,]", "a.m. PT [Jan.]"
learned(T, within('TIME'), 0.024, 0.2) :- prev(T, U), prev(U, V), class(V, W),
    memberchk(W, [ambiguous, singular_unit, time_word]).
% 41 of 168 in training: "between [1] and", "by [6] i"
learned(T, within('TIME'), 0.244, 0.37) :- class(T, day_number), behind(T, U),
    class(U, preposition).
% 18 of 1321 in training: "LAST [NIGHT]", "past [two]"
learned(T, within('TIME'), 0.014, 0.54) :- prev(T, U), suffix(U, V),
    memberchk(V, [ast, ted]).
% 160 of 41499 in training: "down since [11:30pm] any", "ping you [first] thing"
learned(T, within('TIME'), 0.004, 0.13) :- prev(T, U), shape(U, x), prev(U, V), shape(V, x),
    next(T, W), class(W, usually_lower_case).
% 15 of 1437 in training: "EST [,]", "last [nite]"
learned(T, within('TIME'), 0.01, 0.53) :- prev(T, U), suffix(U, st).
% 9 of 5162 in training: "7 [,] 2024", "EDT [,] Tue"
learned(T, within('TIME'), 0.002, 0.41) :- shape(T, ',').
% 35 of 4132 in training: "[hour] and ten", "[ten] to six"
learned(T, within('TIME'), 0.008, 0.26) :- next(T, U), next(U, V), class(V, numeral).
% 51 of 134 in training: "Does [tomorrow] morning", "mine [sat] night"
learned(T, within('TIME'), 0.381, 0.61) :- shape(T, x), ahead(T, U), class(U, day_part).
% 15 of 15 in training: "AM [EDT] ,", "am [EST] ."
learned(T, within('TIME'), 1.0, 1.71) :- class(T, zone), prev(T, U), class(U, time_related),
    \+ (next(T, V), class(V, time_related)).
% 8 of 578 in training: "[an] hour ago", "[two] hours later"
learned(T, within('TIME'), 0.014, 0.81) :- next(T, U), next(U, V), class(V, offset).
% 12 of 49 in training: "[7] ?", "[aft] ?"
learned(T, within('TIME'), 0.245, 0.73) :- next(T, U), shape(U, V),
    memberchk(V, [?, 'dd:dd:dd']).
% 5 of 134 in training: "or [early] Thursday", "the [early] hours"
learned(T, within('TIME'), 0.037, 0.81) :- suffix(T, arly).
% 10 of 20 in training: "later [tonight] drop", "nine [tonight] ."
learned(T, within('TIME'), 0.5, 1.46) :- prefix(T, ton).
% 29 of 3692 in training: "5 [PM] today", "7:30 [p.m.] Attendance"
learned(T, within('TIME'), 0.008, 1.03) :- prefix(T, p).
% 5 of 26 in training: "free from [9:00]", "free slot [Monday]"
learned(T, within('TIME'), 0.192, 0.94) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [free, train]).
% 16 of 5188 in training: ", [Fri]", ", [Tue]"
learned(T, within('TIME'), 0.003, 0.38) :- prev(T, U), word(U, V), memberchk(V, [',', hour]).
% 31 of 1000 in training: "last [night]", "midnight [Friday]"
learned(T, within('TIME'), 0.031, 0.45) :- prev(T, U), class(U, V),
    memberchk(V, [day_part, relative]).
% 7 of 170 in training: "after [seven] thirty", "ten [to] six"
learned(T, within('TIME'), 0.041, 0.43) :- class(T, usually_lower_case), prev(T, U),
    class(U, time_related), next(T, V), class(V, number_word).
% 2 of 127 in training: "blocked [2]", "picked [Saturday]"
learned(T, within('TIME'), 0.016, 1.15) :- prev(T, U), suffix(U, ked).
% 320 of 29113 in training: "[10:30] am", "[3h] ago"
learned(T, within('TIME'), 0.011, 0.06) :- \+ class(T, usually_lower_case),
    \+ (next(T, U), class(U, modifier)).
% 27 of 778 in training: "til [noon]", "to [quarter] past"
learned(T, within('TIME'), 0.035, 0.98) :- suffix(T, U), memberchk(U, [oon, ter]).
% 85 of 3235 in training: "at [4] .", "to [5] is"
learned(T, within('TIME'), 0.026, 0.12) :- flag(T, all_digits_or_dots).
% 13 of 445 in training: "disclosed [this] morning", "showed [this] morning"
learned(T, within('TIME'), 0.029, 1.0) :- prefix(T, thi).
% 25 of 289 in training: "at [11:00] on", "to [1400]"
learned(T, within('TIME'), 0.087, 0.75) :- suffix(T, '00').
% 15 of 104 in training: "[Sat] 8.30am", "[Sun] 11:55pm"
learned(T, within('TIME'), 0.144, 0.45) :- next(T, U), class(U, clock).
% 48 of 12433 in training: "Train at [ten] to six", "left an [hour] and ten"
learned(T, within('TIME'), 0.004, 0.19) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), next(W, X), class(X, time_related), class(X, usually_lower_case),
    \+ class(W, time_word).
% 97 of 35417 in training: "on for [this] aft", "released hours [later] without"
learned(T, within('TIME'), 0.003, 0.1) :- class(T, usually_lower_case), prev(T, U), shape(U, x),
    prev(U, V), shape(V, x), next(T, W), class(W, usually_lower_case).
% 11 of 1059 in training: "[That] night", "later [tonight] drop"
learned(T, within('TIME'), 0.01, 1.08) :- prefix(T, t), suffix(T, t).
% 6 of 942 in training: "[10] then", "[a.m.] ten"
learned(T, within('TIME'), 0.006, 0.46) :- next(T, U), suffix(U, en).
% 8 of 193 in training: "quarter [to] five", "ten [to] six"
learned(T, within('TIME'), 0.041, 0.34) :- prev(T, U), class(U, time_related), next(T, V),
    class(V, number_word).
% 7 of 267 in training: "arrested [Thursday] night", "capitulated [the] following"
learned(T, within('TIME'), 0.026, 0.77) :- prev(T, U), suffix(U, ted), next(T, V),
    class(V, time_related).
% 67 of 147 in training: "Fri [4:30p]", "or [7:30]"
learned(T, within('TIME'), 0.456, 0.43) :- symbols(T, :).
% 9 of 744 in training: "[6] a.m. ten", "[quarter] to nine"
learned(T, within('TIME'), 0.012, 0.35) :- next(T, U), next(U, V), class(V, number_word).
% 18 of 5218 in training: ", [2025]", ", [Fri]"
learned(T, within('TIME'), 0.003, 0.39) :- prev(T, U), shape(U, V),
    memberchk(V, [',', dx]).
% 12 of 404 in training: "[AM] and", "[min] ago"
learned(T, within('TIME'), 0.03, 0.55) :- class(T, ambiguous), next(T, U),
    class(U, usually_lower_case), behind(T, V), class(V, usually_lower_case).
% 9 of 10 in training: "later [tonight] drop", "nine [tonight] ."
learned(T, within('TIME'), 0.9, 1.08) :- word(T, tonight).
% 34 of 34 in training: "at [12:33] CEST", "starts [16:00] CET"
learned(T, within('TIME'), 1.0, 0.75) :- shape(T, 'dd:dd').
% 29 of 1082 in training: "5 [PM]", "7:30 [p.m.]"
learned(T, within('TIME'), 0.027, 1.03) :- prefix(T, p), prev(T, U), class(U, time_related).
% 8 of 3803 in training: "an [hour] ago", "at [half] 7"
learned(T, within('TIME'), 0.002, 0.62) :- prefix(T, h).
% 17 of 2183 in training: "[Jan.] 14", "[hrs] in"
learned(T, within('TIME'), 0.008, 0.61) :- next(T, U), word(U, V), memberchk(V, ['14', evening,
    in]).
% 4 of 181 in training: "[an] hour", "[noon] your"
learned(T, within('TIME'), 0.022, 0.65) :- next(T, U), suffix(U, ur).
% 6 of 41 in training: "q&a [later] tonight", "you [later] this"
learned(T, within('TIME'), 0.146, 1.05) :- form(T, later).
% 115 of 6828 in training: "April [9] ,", "[10:45] Keynote"
learned(T, within('TIME'), 0.017, 0.05) :- \+ class(T, usually_lower_case),
    \+ (prev(T, U), class(U, usually_lower_case)), \+ (next(T, V), class(V, usually_lower_case)).
% 37 of 6716 in training: "23:59 [AoE] on", "from [7am] on"
learned(T, within('TIME'), 0.006, 0.15) :- ahead(T, U), class(U, preposition).
% 23 of 24 in training: "AT [8PM] STAY", "is [10pm] to"
learned(T, within('TIME'), 0.958, 0.89) :- suffix(T, pm).
% 15 of 16 in training: "[EDT] ,", "[EST] ."
learned(T, within('TIME'), 0.938, 0.77) :- class(T, zone),
    \+ (next(T, U), class(U, time_related)).
% 12 of 40 in training: "[Tuesday] afternoon", "[tomorrow] afternoon"
learned(T, within('TIME'), 0.3, 0.51) :- next(T, U), suffix(U, oon).
% 4 of 18 in training: "and [ten] minutes", "at [ten] to"
learned(T, within('TIME'), 0.222, 0.42) :- word(T, ten).
% 10 of 5130 in training: "10 [at] night", "ten [to] six"
learned(T, within('TIME'), 0.002, 0.18) :- behind(T, U), class(U, preposition),
    \+ class(T, time_related).
% 41 of 8403 in training: "[AoE] on", "[a.m.] and"
learned(T, within('TIME'), 0.005, 0.22) :- prefix(T, a), \+ (next(T, U), class(U, time_word)).
% 19 of 182 in training: "48 [late] Tuesday", "or [late] Tuesday"
learned(T, within('TIME'), 0.104, 0.52) :- prefix(T, U), memberchk(U, ['202', lat]).
% 9 of 982 in training: "[That]", "[Tonight]"
learned(T, within('TIME'), 0.009, 0.46) :- prefix(T, t), suffix(T, t),
    \+ (prev(T, U), class(U, modifier)).
% 29 of 60 in training: "8 [p.m.] Counting", ": [Tue] ,"
learned(T, within('TIME'), 0.483, 0.69) :- word(T, U), memberchk(U, ['11', midnight, 'p.m.', tue]).
% 85 of 34961 in training: "from [15:00] and check", "since [11:30pm] any update"
learned(T, within('TIME'), 0.002, 0.07) :- next(T, U), class(U, usually_lower_case), next(U, V),
    class(V, usually_lower_case), behind(T, W), class(W, usually_lower_case),
    \+ (prev(T, X), class(X, modifier)).
% 10 of 11 in training: "OUT [LAST] NIGHT", "it [last] night"
learned(T, within('TIME'), 0.909, 0.76) :- prefix(T, la), ahead(T, U), class(U, day_part).
% 39 of 7464 in training: "[AoE] on", "[a.m]"
learned(T, within('TIME'), 0.005, 0.18) :- prefix(T, a), \+ class(T, modifier),
    \+ (next(T, U), class(U, time_word)).
% 5 of 165 in training: "early [Thursday]", "early [hours]"
learned(T, within('TIME'), 0.03, 0.22) :- prev(T, U), suffix(U, rly).
% 57 of 10434 in training: "[,] 14", "[and] ten"
learned(T, within('TIME'), 0.005, 0.06) :- next(T, U), class(U, V),
    memberchk(V, [numeral, preposition]).
% 93 of 3635 in training: "9:42 [AM]", "b4 [midnight]"
learned(T, within('TIME'), 0.026, 0.06) :- prev(T, U), flag(U, has_digit).
% 99 of 49175 in training: "Is [noon] your time", "since [11:30pm] any update"
learned(T, within('TIME'), 0.002, 0.04) :- next(T, U), class(U, usually_lower_case), next(U, V),
    shape(V, x), \+ (prev(T, W), class(W, modifier)).
% 10 of 2803 in training: "of [14] November", "or [early] Thursday"
learned(T, within('TIME'), 0.004, 0.43) :- form(T, U), memberchk(U, ['14', early, to]).
% 24 of 3579 in training: "at [ten] to", "til [noon]"
learned(T, within('TIME'), 0.007, 0.31) :- suffix(T, U), memberchk(U, [en, on]).
% 23 of 841 in training: "Friday [,] June", "evening [of] 29"
learned(T, within('TIME'), 0.027, 0.07) :- ahead(T, U), class(U, month).
% 6 of 41 in training: ", [11am] no", "SUN [11] -"
learned(T, within('TIME'), 0.146, 0.52) :- letterless(T, '11').
% 29 of 2901 in training: "at [7] ?", "ten [to] six"
learned(T, within('TIME'), 0.01, 0.18) :- word(T, U), memberchk(U, ['6', '7', around, hour, noon,
    to]).
% 89 of 11388 in training: "fri [10am]", "yesterday [afternoon] ."
learned(T, within('TIME'), 0.008, 0.13) :- suffix(T, U), memberchk(U, [m, n]).
% 60 of 48059 in training: ", [11am] no longer", "AT [8PM] STAY IN"
learned(T, within('TIME'), 0.001, 0.05) :- next(T, U), next(U, V), class(V, usually_lower_case),
    \+ class(T, modifier), \+ (prev(T, W), class(W, modifier)), \+ class(U, time_word).
% 9 of 4555 in training: "3h [ago]", "hour [ago] ."
learned(T, within('TIME'), 0.002, 0.11) :- suffix(T, o).
% 48 of 7646 in training: "4 [a.m.] and", "this [aft] ?"
learned(T, within('TIME'), 0.006, 0.09) :- prefix(T, a), \+ class(T, modifier).
% 20 of 3389 in training: ", [March] 11", "hour [and] ten"
learned(T, within('TIME'), 0.006, 0.13) :- next(T, U), class(U, numeral),
    \+ (prev(T, V), class(V, modifier)).
% 11 of 625 in training: "[PM] ET", "[p.m.] EST"
learned(T, within('TIME'), 0.018, 0.39) :- prefix(T, p), next(T, U), class(U, time_related).
% 14 of 72 in training: "ends [midnight] Sunday", "two [hours] later"
learned(T, within('TIME'), 0.194, 0.35) :- form(T, U), memberchk(U, ['11', hours, midnight]).
% 81 of 48802 in training: ", [2024] 9:42 AM", "since [11:30pm] any update"
learned(T, within('TIME'), 0.002, 0.03) :- next(T, U), next(U, V), class(V, usually_lower_case),
    \+ class(T, modifier), \+ (prev(T, W), class(W, modifier)).
% 7 of 146 in training: "at ten [to] six", "time after [seven] thirty"
learned(T, within('TIME'), 0.048, 0.12) :- class(T, usually_lower_case), prev(T, U),
    class(U, time_related), prev(U, V), class(V, usually_lower_case), next(T, W),
    class(W, number_word).
% 9 of 529 in training: "[minutes] ago .", "[this] morning ."
learned(T, within('TIME'), 0.017, 0.18) :- suffix(T, s), next(T, U), next(U, V), shape(V, '.').
% 8 of 782 in training: "[to] five", "[to] six"
learned(T, within('TIME'), 0.01, 0.08) :- next(T, U), class(U, number_word).
% 4 of 4 in training: "around [11] this", "this [morning] ."
learned(T, within('TIME'), 1.0, 0.26) :- behind(T, U), word(U, voicemail).
% 11 of 79 in training: "Mondays [6pm]", "since [6] ugh"
learned(T, within('TIME'), 0.139, 0.12) :- letterless(T, '6').
% 8 of 736 in training: "[quarter] past four", "[quarter] to five"
learned(T, within('TIME'), 0.011, 0.04) :- next(T, U), next(U, V), class(V, number_word),
    \+ class(U, time_word).
% 37 of 5788 in training: "at 23:59 [AoE] on", "at 4 [a.m.] and"
learned(T, within('TIME'), 0.006, 0.07) :- prefix(T, a), prev(T, U), prev(U, V),
    class(V, usually_lower_case), \+ (next(T, W), class(W, time_word)).
% 8 of 175 in training: "hours from [7am]", "hours on [Tuesday]"
learned(T, within('TIME'), 0.046, 0.12) :- prev(T, U), prev(U, V), class(V, short_unit).
% 37 of 2755 in training: "[Monday] morning", "[Thursday] morning"
learned(T, within('TIME'), 0.013, 0.02) :- next(T, U), suffix(U, ng).
% 74 of 10786 in training: "OUT [LAST] NIGHT", "this [aft] ?"
learned(T, within('TIME'), 0.007, 0.02) :- prefix(T, U), memberchk(U, [a, l]).
% 7 of 324 in training: "[half] past", "[the] following"
learned(T, within('TIME'), 0.022, 0.04) :- class(T, modifier), next(T, U), class(U, relative).
% 9 of 34 in training: "b4 [midnight]", "ends [midnight] Sunday"
learned(T, within('TIME'), 0.265, 0.06) :- prefix(T, mid).
% 19 of 1931 in training: "[AM] and", "[a.m.] and"
learned(T, within('TIME'), 0.01, 0.01) :- next(T, U), word(U, V), memberchk(V, [and, hour]).
% 5 of 84 in training: "down Saturday [02:00]", "down since [11:30pm]"
learned(T, within('TIME'), 0.06, 0.02) :- prev(T, U), prev(U, V), word(V, down).

%% Rules for opens

% 118 of 243 in training: "`` [now] that", "mother [now] wants"
learned(T, opens, 0.486, 1.07) :- class(T, vague_time).
% 5 of 31 in training: "must wait [at] least", "this country [at] least"
learned(T, opens, 0.161, 3.64) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), word(W, least).
% 85 of 305 in training: "for [the] last", "for [the] third"
learned(T, opens, 0.279, 1.56) :- class(T, determiner), prev(T, U), word(U, for), next(T, V),
    class(V, usually_lower_case).
% 953 of 1535 in training: "In [the]", "in [the]"
learned(T, opens, 0.621, 0.34) :- class(T, modifier), ahead(T, U), class(U, time_related),
    class(U, usually_lower_case), \+ (prev(T, V), class(V, time_related)).
% 31 of 148 in training: "a [27]", "the [14]"
learned(T, opens, 0.209, 1.57) :- flag(T, all_digits), prev(T, U), class(U, determiner).
% 86 of 365 in training: "for [a]", "for [the]"
learned(T, opens, 0.236, 1.32) :- class(T, determiner), prev(T, U), word(U, for).
% 52 of 1193 in training: "like [once]", "out [last]"
learned(T, opens, 0.044, 1.31) :- prev(T, U), suffix(U, V), memberchk(V, [im, ke, ut]).
% 167 of 231 in training: "earlier [this] week", "performance [this] year"
learned(T, opens, 0.723, 0.89) :- class(T, relative), prev(T, U), shape(U, x), next(T, V),
    class(V, time_unit).
% 83 of 137 in training: "[Three] days", "[the] past"
learned(T, opens, 0.606, 1.17) :- next(T, U), word(U, V), memberchk(V, [days, past, quarters]).
% 51 of 248 in training: "its [fourth]", "reported [third]"
learned(T, opens, 0.206, 0.95) :- class(T, ordinal), prev(T, U), shape(U, x), ahead(T, V),
    class(V, W), memberchk(W, [time_unit, usually_lower_case]).
% 30 of 629 in training: "[The] following month", "[the] following morning"
learned(T, opens, 0.048, 1.68) :- next(T, U), suffix(U, ing), next(U, V), class(V, time_related).
% 33 of 59 in training: "a [weekly]", "his [daily]"
learned(T, opens, 0.559, 1.02) :- class(T, frequency), shape(T, x), prev(T, U),
    class(U, usually_lower_case).
% 57 of 154 in training: "in [third] -", "said [third] -"
learned(T, opens, 0.37, 1.12) :- class(T, ordinal), ahead(T, U), class(U, time_unit).
% 24 of 257 in training: "8 to [6]", "o'clock to [Friday]"
learned(T, opens, 0.093, 1.26) :- prev(T, U), word(U, to), prev(U, V), class(V, time_related).
% 9 of 23 in training: "in [446]", "in [800]"
learned(T, opens, 0.391, 2.33) :- shape(T, ddd), prev(T, U), class(U, preposition).
% 40 of 43 in training: "4 [today]", "[Today]"
learned(T, opens, 0.93, 2.29) :- class(T, relative_day),
    \+ (prev(T, U), class(U, usually_lower_case)).
% 41 of 379 in training: "[every] September", "[last] October"
learned(T, opens, 0.108, 1.22) :- next(T, U), suffix(U, V), memberchk(V, [ber, ins, ort]).
% 20 of 419 in training: "[around] 800 BC", "[daily] public rally"
learned(T, opens, 0.048, 1.68) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, ['15', bc, or, rally]).
% 526 of 677 in training: "by [11:00] .", "yen [Wednesday] ."
learned(T, opens, 0.777, 0.46) :- class(T, U), memberchk(U, [clock, weekday]).
% 26 of 144 in training: "[the] year -"
learned(T, opens, 0.181, 1.42) :- next(T, U), next(U, V), shape(V, -), behind(T, W),
    class(W, preposition).
% 1531 of 3066 in training: "for [Valentine] 's", "lunch [Tuesday] ."
learned(T, opens, 0.499, 0.29) :- class(T, U), memberchk(U, [number_word, time_name]).
% 56 of 95 in training: "death [thirty] - nine", "for [the] first nine"
learned(T, opens, 0.589, 1.15) :- class(T, modifier), next(T, U), next(U, V), class(V, numeral),
    ahead(T, W), class(W, time_related), \+ (prev(T, X), class(X, time_related)).
% 392 of 437 in training: ": [Friday]", "said [Friday]"
learned(T, opens, 0.897, 1.05) :- class(T, weekday), \+ (prev(T, U), class(U, time_related)).
% 152 of 175 in training: "exam [tmrw] and", "in [today] 's"
learned(T, opens, 0.869, 1.72) :- class(T, relative_day).
% 10 of 57 in training: "[the] following", "[the] near"
learned(T, opens, 0.175, 1.72) :- next(T, U), word(U, V), memberchk(V, [following, near]).
% 107 of 133 in training: "beach on [Earth] Day", "his speech [Wednesday] night"
learned(T, opens, 0.805, 1.25) :- flag(T, initial_cap), prev(T, U), shape(U, x), prev(U, V),
    shape(V, x), next(T, W), class(W, time_word).
% 74 of 88 in training: "[a] year ago"
learned(T, opens, 0.841, 1.46) :- next(T, U), class(U, singular_unit), next(U, V),
    class(V, offset).
% 33 of 61 in training: "a [weekly]", "his [daily]"
learned(T, opens, 0.541, 0.84) :- class(T, frequency), prev(T, U), class(U, usually_lower_case).
% 375 of 397 in training: "reported [Friday]", "said [Friday]"
learned(T, opens, 0.945, 0.82) :- class(T, weekday), shape(T, 'Xx'),
    \+ (prev(T, U), class(U, time_related)).
% 39 of 252 in training: "[Thursday] and", "[sunrise] and"
learned(T, opens, 0.155, 1.56) :- next(T, U), word(U, and), behind(T, V), class(V, preposition).
% 664 of 694 in training: "in [1990]", "on [Saturday]"
learned(T, opens, 0.957, 0.71) :- class(T, time_word), prev(T, U), class(U, preposition),
    \+ class(U, time_related).
% 64 of 127 in training: "decision [Wednesday] in", "to [Thursday] for"
learned(T, opens, 0.504, 0.93) :- suffix(T, ay), ahead(T, U), class(U, preposition).
% 9 of 14 in training: "like [an]", "stake [earlier]"
learned(T, opens, 0.643, 2.23) :- prev(T, U), suffix(U, ke), ahead(T, V), class(V, time_unit).
% 21 of 107 in training: "[The] following month", "[the] following decades"
learned(T, opens, 0.196, 1.09) :- class(T, modifier), next(T, U), suffix(U, ing), next(U, V),
    class(V, time_related).
% 33 of 58 in training: "earnings for [the] last half", "much over [the] next several"
learned(T, opens, 0.569, 1.33) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), class(W, relative), next(W, X), class(X, modifier), class(X, usually_lower_case).
% 150 of 377 in training: "until [5] p.m.", "was [yesterday] ,"
learned(T, opens, 0.398, 0.58) :- word(T, U), memberchk(U, ['10', '1990', '45', '5', recent,
    several, then, yesterday]).
% 100 of 194 in training: "ate pasta [every]", "demonstrations of [early]"
learned(T, opens, 0.515, 1.16) :- prefix(T, e), prev(T, U), prev(U, V),
    class(V, usually_lower_case), ahead(T, W), class(W, time_word).
% 11 of 83 in training: "decide [right] now", "mirrored [once] a"
learned(T, opens, 0.133, 1.23) :- word(T, U), memberchk(U, [once, right]).
% 27 of 256 in training: "trading [Friday]", "trading [yesterday]"
learned(T, opens, 0.105, 1.22) :- prev(T, U), class(U, time_related), suffix(U, ng).
% 36 of 70 in training: "Party [daily] Granma", "a [weekly] review"
learned(T, opens, 0.514, 0.69) :- class(T, frequency).
% 51 of 82 in training: "for [coming] quarters ,", "rapidly [last] year ,"
learned(T, opens, 0.622, 1.79) :- class(T, relative), prev(T, U), shape(U, x), next(T, V),
    next(V, W), shape(W, ',').
% 26 of 31 in training: "in [the] late", "since [the] mid"
learned(T, opens, 0.839, 1.27) :- class(T, determiner), ahead(T, U), class(U, decade).
% 208 of 260 in training: "[the] end", "[the] third"
learned(T, opens, 0.8, 0.77) :- form(T, the), next(T, U), class(U, modifier), ahead(T, V),
    class(V, time_word).
% 38 of 328 in training: "2018 – [Present]", "2024 at [4:18]"
learned(T, opens, 0.116, 1.07) :- prev(T, U), prev(U, V), shape(V, dddd).
% 55 of 66 in training: "[this] week"
learned(T, opens, 0.833, 1.18) :- class(T, relative), next(T, U), shape(U, x), word(U, week).
% 295 of 394 in training: "[last] year", "[next] wk"
learned(T, opens, 0.749, 0.48) :- class(T, relative), next(T, U), class(U, time_word).
% 47 of 82 in training: "[the] past that", "[the] past two"
learned(T, opens, 0.573, 1.05) :- next(T, U), class(U, relative), next(U, V), class(V, modifier),
    class(V, usually_lower_case).
% 11 of 90 in training: "a [week]", "the [year]"
learned(T, opens, 0.122, 1.44) :- prev(T, U), class(U, determiner), ahead(T, V), class(V, offset).
% 133 of 421 in training: "due [March] 15", "imposed [nearly] a"
learned(T, opens, 0.316, 0.75) :- form(T, U), memberchk(U, ['10', '23', '40', '45', '5',
    'December', 'March', fiscal, nearly, several, then, tmrw]).
% 16 of 146 in training: "[days] after", "[days] before"
learned(T, opens, 0.11, 1.11) :- class(T, plural_unit), next(T, U), class(U, time_related).
% 31 of 344 in training: "business [yesterday]", "trading [yesterday]"
learned(T, opens, 0.09, 1.04) :- prev(T, U), class(U, period_adjective).
% 13 of 314 in training: "[Yesterday] New", "[every] few"
learned(T, opens, 0.041, 1.69) :- next(T, U), suffix(U, ew).
% 37 of 203 in training: "[the] end", "[three] days"
learned(T, opens, 0.182, 1.04) :- class(T, time_related), next(T, U),
    class(U, usually_lower_case), behind(T, V), class(V, offset).
% 34 of 51 in training: "million in [the] quarter compared", "the paint [48] hrs to"
learned(T, opens, 0.667, 1.15) :- prev(T, U), prev(U, V), class(V, modifier), next(T, W),
    class(W, time_unit), next(W, X), shape(X, x), \+ class(U, time_related).
% 39 of 140 in training: "In [fiscal] 1989", "imposed [nearly] a"
learned(T, opens, 0.279, 1.26) :- word(T, U), memberchk(U, ['1997', '23', around, fiscal, nearly,
    tmrw]).
% 48 of 507 in training: "[25] .", "[5] /"
learned(T, opens, 0.095, 0.42) :- class(T, day_number), next(T, U), flag(U, punctuation).
% 75 of 676 in training: "( [15]", "by [year]"
learned(T, opens, 0.111, 0.81) :- prev(T, U), word(U, V), memberchk(V, ['(', by]).
% 1315 of 3587 in training: "at [12]", "for [the]"
learned(T, opens, 0.367, 0.11) :- class(T, time_related), prev(T, U), class(U, preposition).
% 103 of 707 in training: "[the] third quarter", "[third] - quarter"
learned(T, opens, 0.146, 1.24) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [quarter, was]).
% 56 of 63 in training: ", [a] year ago", "on [Thanksgiving] Day after"
learned(T, opens, 0.889, 1.11) :- next(T, U), class(U, singular_unit), next(U, V),
    class(V, offset), \+ (prev(T, W), class(W, modifier)).
% 55 of 505 in training: "by [1992] it", "by [month] end"
learned(T, opens, 0.109, 0.84) :- prev(T, U), word(U, by), \+ (next(T, V), class(V, time_word)).
% 259 of 274 in training: "; [last] Monday", "signed [last] Fri"
learned(T, opens, 0.945, 0.88) :- class(T, relative), next(T, U), class(U, time_word),
    \+ (prev(T, V), class(V, time_related)).
% 43 of 105 in training: "almost [daily] .", "from [around] 800"
learned(T, opens, 0.41, 0.76) :- form(T, U), memberchk(U, ['1997', around, daily, late]).
% 20 of 90 in training: "[Earlier] this", "like [once] a"
learned(T, opens, 0.222, 1.25) :- form(T, U), memberchk(U, ['Earlier', once, right]).
% 22 of 33 in training: "– [85]", "– [Fri.]"
learned(T, opens, 0.667, 1.66) :- prev(T, U), shape(U, -), behind(T, V), class(V, time_name).
% 26 of 553 in training: "and [1984] .", "and [Feb.] 10"
learned(T, opens, 0.047, 1.41) :- behind(T, U), word(U, and), \+ class(T, usually_lower_case).
% 5 of 5 in training: "lasts [24]", "lasts [about]"
learned(T, opens, 1.0, 1.66) :- prev(T, U), word(U, lasts).
% 63 of 349 in training: "until [10am]", "until [this]"
learned(T, opens, 0.181, 0.96) :- prev(T, U), suffix(U, V), memberchk(V, [til, ust, wed]).
% 19 of 71 in training: "and [1861] .", "and [1992] ."
learned(T, opens, 0.268, 1.28) :- flag(T, has_digit), behind(T, U), word(U, and).
% 7 of 21 in training: "2000 batteries [a] day", "Eve and [Boxing] Day"
learned(T, opens, 0.333, 1.44) :- prev(T, U), prev(U, V), class(V, time_name), next(T, W),
    suffix(W, ay).
% 19 of 22 in training: "But [now]", "Trust [recently]"
learned(T, opens, 0.864, 1.45) :- class(T, vague_time), shape(T, x), prev(T, U), shape(U, 'Xx'),
    \+ class(U, modifier).
% 20 of 483 in training: "[every] other Friday", "[the] first Monday"
learned(T, opens, 0.041, 0.85) :- next(T, U), next(U, V), class(V, weekday),
    \+ class(U, time_word).
% 6 of 752 in training: "[Mar] and is", "[yesterday] , is"
learned(T, opens, 0.008, 1.39) :- next(T, U), next(U, V), word(V, is), \+ class(U, time_word).
% 62 of 121 in training: "after [the] end of", "until [the] start of"
learned(T, opens, 0.512, 1.17) :- prev(T, U), shape(U, x), next(T, V), next(V, W), word(W, of),
    ahead(T, X), class(X, time_word).
% 111 of 1891 in training: "He shaves [every]", "rallies almost [every]"
learned(T, opens, 0.059, 0.71) :- prefix(T, e), prev(T, U), prev(U, V),
    class(V, usually_lower_case).
% 56 of 103 in training: "[the] current fiscal", "[the] past two"
learned(T, opens, 0.544, 0.78) :- next(T, U), class(U, relative), next(U, V), class(V, modifier).
% 95 of 186 in training: "Does [Feb] 3", "issued [July] 1"
learned(T, opens, 0.511, 0.82) :- class(T, time_related), next(T, U), shape(U, d),
    \+ (prev(T, V), class(V, time_word)).
% 54 of 2267 in training: "[several] times a", "[the] next 12"
learned(T, opens, 0.024, 0.58) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, ['12', a]).
% 12 of 190 in training: "( [15]", "( [15m]"
learned(T, opens, 0.063, 1.12) :- prev(T, U), shape(U, V), memberchk(V, ['(', 'dd,ddd']).
% 46 of 144 in training: "[Thanksgiving] Day and", "[march] 2020 and"
learned(T, opens, 0.319, 1.12) :- next(T, U), class(U, time_related), next(U, V), word(V, and),
    behind(T, W), class(W, usually_lower_case).
% 41 of 1370 in training: "follows [months]", "market [a]"
learned(T, opens, 0.03, 1.19) :- prev(T, U), suffix(U, V), memberchk(V, [ds, et, ia, un, ws]).
% 53 of 293 in training: "in [third]", "slow [third]"
learned(T, opens, 0.181, 0.51) :- class(T, ordinal), prev(T, U), shape(U, x).
% 41 of 889 in training: "Miami will [now]", "it for [four]"
learned(T, opens, 0.046, 0.69) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [it, miami, out, rallies]).
% 89 of 282 in training: "after [4]", "released [this]"
learned(T, opens, 0.316, 0.85) :- prev(T, U), word(U, V), memberchk(V, [after, released, until]).
% 3 of 4 in training: "+ [SUN] 11", "SUN [11] -"
learned(T, opens, 0.75, 1.17) :- ahead(T, U), word(U, 🛒).
% 129 of 218 in training: "billion in [the] year", "them again [an] hour"
learned(T, opens, 0.592, 0.31) :- class(T, determiner), prev(T, U), prev(U, V), shape(V, x),
    next(T, W), class(W, singular_unit), behind(T, X), class(X, usually_lower_case).
% 6 of 21 in training: "[last] month", "[this] week"
learned(T, opens, 0.286, 1.21) :- next(T, U), class(U, singular_unit), behind(T, V),
    class(V, time_unit).
% 18 of 53 in training: "in [164] BCE", "in [432] BCE"
learned(T, opens, 0.34, 0.89) :- ahead(T, U), class(U, V), memberchk(V, [era, recurring_day]).
% 43 of 330 in training: "by [1992]", "by [eod]"
learned(T, opens, 0.13, 1.15) :- prev(T, U), word(U, by), \+ class(T, modifier).
% 2 of 5 in training: "from [c.] 1350", "to [ca.] 3100"
learned(T, opens, 0.4, 1.38) :- shape(T, 'x.').
% 92 of 115 in training: "[last] week", "[next] week"
learned(T, opens, 0.8, 0.54) :- class(T, relative), next(T, U), word(U, V),
    memberchk(V, [month, week]).
% 6 of 50 in training: "run [every]"
learned(T, opens, 0.12, 0.99) :- class(T, usually_lower_case), prev(T, U), suffix(U, un).
% 37 of 66 in training: "for [Oct]", "to [Oct.]"
learned(T, opens, 0.561, 1.35) :- prefix(T, oc), prev(T, U), class(U, usually_lower_case).
% 8 of 10 in training: "[Earlier] this"
learned(T, opens, 0.8, 1.24) :- form(T, 'Earlier'), next(T, U), class(U, usually_lower_case).
% 34 of 961 in training: "[6] .", "[Thursday] ,"
learned(T, opens, 0.035, 0.54) :- behind(T, U), word(U, to),
    \+ (next(T, V), class(V, usually_lower_case)).
% 18 of 19 in training: "over [the] past two", "over [the] years many"
learned(T, opens, 0.947, 1.34) :- prev(T, U), word(U, over), next(T, V), next(V, W),
    class(W, usually_lower_case), ahead(T, X), class(X, plural_unit).
% 675 of 708 in training: "between [2018]", "in [years]"
learned(T, opens, 0.953, 0.36) :- class(T, time_word), prev(T, U), class(U, preposition).
% 37 of 443 in training: "[the] end", "[three] days"
learned(T, opens, 0.084, 0.84) :- next(T, U), class(U, usually_lower_case), behind(T, V),
    class(V, offset).
% 6 of 68 in training: "[day] - long", "[years] that followed"
learned(T, opens, 0.088, 1.74) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [followed, long]).
% 32 of 167 in training: "after [Thursday]", "after [six]"
learned(T, opens, 0.192, 0.86) :- prev(T, U), shape(U, x), word(U, after).
% 21 of 24 in training: "over [the]"
learned(T, opens, 0.875, 1.21) :- prev(T, U), word(U, over), ahead(T, V), class(V, plural_unit).
% 61 of 72 in training: "[19:45] BST", "[330pm]"
learned(T, opens, 0.847, 0.78) :- class(T, clock), \+ (next(T, U), class(U, usually_lower_case)).
% 18 of 135 in training: "12 to [5] /", "8 to [6] ."
learned(T, opens, 0.133, 0.76) :- prev(T, U), prev(U, V), class(V, time_related), behind(T, W),
    word(W, to), \+ (next(T, X), class(X, usually_lower_case)).
% 58 of 249 in training: "until [1974]", "until [summer]"
learned(T, opens, 0.233, 1.14) :- prev(T, U), suffix(U, il).
% 12 of 237 in training: "date back [130]", "date in [January]"
learned(T, opens, 0.051, 0.76) :- prev(T, U), prev(U, V), class(V, period).
% 28 of 127 in training: "home [10] days", "until [10am] ."
learned(T, opens, 0.22, 0.56) :- letterless(T, U), memberchk(U, ['10', '23']).
% 19 of 1975 in training: "expectations about [recent] advances", "outage lasted [roughly] 90"
learned(T, opens, 0.01, 0.47) :- prefix(T, r), prev(T, U), prev(U, V),
    class(V, usually_lower_case), \+ (next(T, W), class(W, time_word)).
% 19 of 750 in training: "[Nov.] 20 its", "[this] year as"
learned(T, opens, 0.025, 0.85) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [as, its]).
% 91 of 1225 in training: "completed [around] Nov.", "tested [once] a"
learned(T, opens, 0.074, 0.52) :- suffix(T, U), memberchk(U, [ate, ber, nce, oon, und]).
% 9 of 168 in training: "Does [Feb] 3 or", "as [a] month or"
learned(T, opens, 0.054, 0.89) :- next(T, U), next(U, V), word(V, or),
    \+ (prev(T, W), class(W, modifier)).
% 254 of 949 in training: "[the] next year", "[third] - quarter"
learned(T, opens, 0.268, 0.18) :- next(T, U), next(U, V), class(V, singular_unit).
% 62 of 134 in training: "[the] end of", "[the] start of"
learned(T, opens, 0.463, 0.47) :- next(T, U), next(U, V), word(V, of), ahead(T, W),
    class(W, time_word).
% 50 of 107 in training: "Since [1949]", "since [2011]"
learned(T, opens, 0.467, 0.93) :- prev(T, U), word(U, since).
% 55 of 1134 in training: "over [the]", "with [year]"
learned(T, opens, 0.049, 0.51) :- prev(T, U), word(U, V), memberchk(V, [home, over, will, with]).
% 57 of 1307 in training: "decline in [the] past five", "us for [a] good twenty"
learned(T, opens, 0.044, 0.37) :- shape(T, x), prev(T, U), prev(U, V), shape(V, x), next(T, W),
    next(W, X), class(X, numeral), \+ class(U, time_related).
% 28 of 55 in training: "[Last]", "[last]"
learned(T, opens, 0.509, 1.53) :- class(T, relative), begins_sentence(T).
% 91 of 6627 in training: "[less] than an", "[yesterday] , a"
learned(T, opens, 0.014, 0.25) :- class(T, usually_lower_case), next(T, U), next(U, V),
    class(V, determiner), shape(V, x).
% 26 of 87 in training: "[January] 1998", "[the] autumn"
learned(T, opens, 0.299, 0.72) :- next(T, U), word(U, V), memberchk(V, ['1998', autumn, weekend,
    while]).
% 34 of 1061 in training: "since [11:30pm] any", "– [6pm] ,"
learned(T, opens, 0.032, 0.64) :- suffix(T, U), memberchk(U, [ce, pm]).
% 56 of 195 in training: "SUN [11] -", "the [January] 1998"
learned(T, opens, 0.287, 0.61) :- behind(T, U), word(U, V), memberchk(V, [since, sun]).
% 58 of 113 in training: "[last] month", "[per] month"
learned(T, opens, 0.513, 0.46) :- next(T, U), word(U, V), memberchk(V, ['8', month]).
% 208 of 354 in training: "for [the] third", "in [the] 5th"
learned(T, opens, 0.588, 0.33) :- suffix(T, e), ahead(T, U), class(U, singular_unit).
% 103 of 2165 in training: "The [14th] -", "the [weeks] before"
learned(T, opens, 0.048, 0.56) :- prefix(T, U), memberchk(U, ['14', ar, ri, so, we]).
% 11 of 199 in training: "[a] month to", "[the] quarter to"
learned(T, opens, 0.055, 1.34) :- class(T, determiner), next(T, U), next(U, V), word(V, to).
% 214 of 564 in training: "client signed [last]", "up from [last]"
learned(T, opens, 0.379, 0.26) :- class(T, relative), prev(T, U), prev(U, V),
    class(V, usually_lower_case), behind(T, W), class(W, usually_lower_case).
% 6 of 46 in training: "[Years] later", "[week] after"
learned(T, opens, 0.13, 0.77) :- class(T, time_unit), next(T, U), suffix(U, ter).
% 26 of 189 in training: "THROUGH [JUNE]", "by [EOD]"
learned(T, opens, 0.138, 0.87) :- class(T, time_related), flag(T, all_caps),
    \+ (prev(T, U), class(U, time_word)).
% 72 of 158 in training: "episode [every] tues", "held [every] September"
learned(T, opens, 0.456, 0.63) :- class(T, each).
% 121 of 9295 in training: "12 , [the] day before", "this kettle [six] weeks ago"
learned(T, opens, 0.013, 0.21) :- prev(T, U), prev(U, V), class(V, modifier), next(T, W),
    next(W, X), shape(X, x), \+ class(U, time_related).
% 76 of 156 in training: "[Last] week alone", "court [later] this week"
learned(T, opens, 0.487, 0.66) :- class(T, modifier), prefix(T, la), next(T, U), next(U, V),
    class(V, usually_lower_case), \+ (prev(T, W), class(W, time_word)).
% 21 of 22 in training: "at [daybreak]", "by [EOD]"
learned(T, opens, 0.955, 0.91) :- class(T, day_part), prev(T, U), class(U, preposition).
% 17 of 274 in training: "were dashed [Friday]", "were here [the]"
learned(T, opens, 0.062, 0.58) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [higher, were]).
% 36 of 2030 in training: "But in [recent]", "outage lasted [roughly]"
learned(T, opens, 0.018, 0.32) :- prefix(T, r), prev(T, U), prev(U, V),
    class(V, usually_lower_case).
% 127 of 1178 in training: "Data [recently] announced", "a [daily] flight"
learned(T, opens, 0.108, 0.17) :- suffix(T, ly).
% 12 of 856 in training: "[90s] cartoons", "[November] transactions"
learned(T, opens, 0.014, 0.95) :- next(T, U), suffix(U, ns).
% 13 of 143 in training: "be replaced [twice] a", "is mirrored [once] a"
learned(T, opens, 0.091, 0.81) :- suffix(T, ce), prev(T, U), prev(U, V), shape(V, x), next(T, W),
    class(W, time_related), \+ class(U, modifier).
% 14 of 39 in training: "[six] months"
learned(T, opens, 0.359, 0.81) :- word(T, six), next(T, U), class(U, usually_lower_case).
% 7 of 15 in training: "a [recent]", "about [recent]"
learned(T, opens, 0.467, 0.74) :- word(T, recent), prev(T, U), class(U, modifier).
% 70 of 437 in training: "[November] , when", "[Now] critics of"
learned(T, opens, 0.16, 0.28) :- prefix(T, no), next(T, U), next(U, V), shape(V, x).
% 15 of 43 in training: "at [0830] hrs", "from [01] Jan"
learned(T, opens, 0.349, 0.77) :- prefix(T, '0').
% 15 of 341 in training: "[every] couple", "[recent] sale"
learned(T, opens, 0.044, 0.71) :- class(T, modifier), next(T, U), suffix(U, le).
% 7 of 17 in training: "[the] following", "[week] following"
learned(T, opens, 0.412, 1.14) :- class(T, usually_lower_case), next(T, U), word(U, following).
% 17 of 162 in training: "in [1983] after", "in [1993] after"
learned(T, opens, 0.105, 0.89) :- ahead(T, U), class(U, preposition), behind(T, V), word(V, in).
% 46 of 181 in training: "[Thanksgiving] Day and", "[march] 2020 and"
learned(T, opens, 0.254, 0.48) :- next(T, U), class(U, time_related), next(U, V), word(V, and).
% 56 of 2762 in training: "[10] to", "[Friday] to"
learned(T, opens, 0.02, 0.14) :- next(T, U), word(U, V), memberchk(V, [/, to]).
% 64 of 1320 in training: ", [a] year ago", "waited [a] moment and"
learned(T, opens, 0.048, 0.49) :- form(T, a), next(T, U), next(U, V), shape(V, x),
    \+ (prev(T, W), class(W, time_related)), \+ class(U, modifier).
% 8 of 79 in training: "time before [the] 30th", "time in [years] ."
learned(T, opens, 0.101, 0.7) :- prev(T, U), prev(U, V), class(V, period),
    \+ (next(T, W), class(W, usually_lower_case)).
% 42 of 92 in training: "[15] March 2024", "[2] May 1519"
learned(T, opens, 0.457, 0.68) :- flag(T, all_digits), next(T, U), next(U, V), class(V, year).
% 47 of 114 in training: "[early] December", "[every] spring"
learned(T, opens, 0.412, 0.3) :- prefix(T, e), next(T, U), class(U, time_name).
% 175 of 677 in training: "[Late]", "signed [last]"
learned(T, opens, 0.258, 0.35) :- prefix(T, la), \+ (prev(T, U), class(U, time_word)).
% 9 of 12 in training: "300,000 [last]", "million [last]"
learned(T, opens, 0.75, 1.0) :- prefix(T, la), prev(T, U), class(U, numeral).
% 5 of 61 in training: "later than [COB]", "meeting earlier [this]"
learned(T, opens, 0.082, 0.78) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [later, meeting]).
% 37 of 301 in training: "1987 covers [Jan]", "2018 – [Present]"
learned(T, opens, 0.123, 0.3) :- prev(T, U), prev(U, V), class(V, year).
% 7 of 211 in training: "[fiscal] second -", "[several] - year"
learned(T, opens, 0.033, 0.65) :- suffix(T, al), next(T, U), next(U, V), class(V, time_related).
% 100 of 253 in training: "registration [the] first", "said [last] week"
learned(T, opens, 0.395, 0.35) :- ahead(T, U), word(U, V), memberchk(V, ['1998', week]).
% 5 of 16 in training: "[alternate] Fridays", "[most] mornings"
learned(T, opens, 0.312, 0.87) :- next(T, U), class(U, recurring_day).
% 9 of 11 in training: "[the] 1988 period", "[the] latest period"
learned(T, opens, 0.818, 0.63) :- class(T, determiner), next(T, U), next(U, V), word(V, period).
% 82 of 110 in training: "[this] week", "[this] year"
learned(T, opens, 0.745, 0.4) :- form(T, this), next(T, U), class(U, time_word).
% 23 of 107 in training: "[40] seconds", "[45] -"
learned(T, opens, 0.215, 1.14) :- prefix(T, '4'), next(T, U), class(U, time_related).
% 7 of 334 in training: "and [11th] centuries", "through [the] nineties"
learned(T, opens, 0.021, 0.56) :- next(T, U), suffix(U, ies), \+ (prev(T, V), class(V, modifier)).
% 11 of 426 in training: "[Yesterday] New", "is [this] Sunday"
learned(T, opens, 0.026, 0.51) :- ahead(T, U), word(U, V), memberchk(V, [new, sunday]).
% 238 of 628 in training: "[the] early", "[the] fiscal"
learned(T, opens, 0.379, 0.16) :- form(T, the), next(T, U), class(U, modifier).
% 24 of 41 in training: "closed [yesterday] at", "works [weekends] at"
learned(T, opens, 0.585, 0.73) :- class(T, time_word), ahead(T, U), word(U, at).
% 13 of 24 in training: "[the] 1950s", "[the] 1990s"
learned(T, opens, 0.542, 0.52) :- next(T, U), shape(U, ddddx).
% 7 of 40 in training: "graves from [around]", "to close [around]"
learned(T, opens, 0.175, 0.92) :- word(T, around), prev(T, U), prev(U, V),
    class(V, usually_lower_case).
% 10 of 1167 in training: "LIN [now]", "UNTIL [6]"
learned(T, opens, 0.009, 0.43) :- prev(T, U), flag(U, all_caps), \+ class(T, time_word).
% 5 of 239 in training: "in [the] fifties", "through [the] nineties"
learned(T, opens, 0.021, 0.74) :- class(T, usually_lower_case), next(T, U), suffix(U, ies),
    \+ (prev(T, V), class(V, modifier)).
% 295 of 4210 in training: "during [the]", "for [Diwali]"
learned(T, opens, 0.07, 0.1) :- prev(T, U), suffix(U, V), memberchk(V, [ng, or]).
% 45 of 608 in training: "in the [early] 1990s", "is back [every] sunday"
learned(T, opens, 0.074, 0.37) :- prefix(T, e), prev(T, U), prev(U, V),
    class(V, usually_lower_case), \+ (next(T, W), class(W, usually_lower_case)).
% 5 of 58 in training: "the [days] _ in", "the [days] before the"
learned(T, opens, 0.086, 0.58) :- suffix(T, ys), prev(T, U), shape(U, x), next(T, V), next(V, W),
    class(W, usually_lower_case).
% 39 of 62 in training: "business in [recent] quarters ,", "in sales [last] year ,"
learned(T, opens, 0.629, 0.57) :- class(T, relative), prev(T, U), prev(U, V), shape(V, x),
    next(T, W), next(W, X), shape(X, ',').
% 14 of 14 in training: "On [3/4/21] 10:02", "updated [2022/06/30]"
learned(T, opens, 1.0, 1.29) :- class(T, numeric_date).
% 15 of 94 in training: "Montedison [now] owns", "[Now] with"
learned(T, opens, 0.16, 0.58) :- prefix(T, no), next(T, U), class(U, usually_lower_case),
    \+ (prev(T, V), class(V, usually_lower_case)).
% 29 of 33 in training: "3 million [last] year", "300 million [last] year"
learned(T, opens, 0.879, 0.7) :- word(T, last), prev(T, U), prev(U, V), class(V, time_related),
    \+ (next(T, W), class(W, modifier)).
% 84 of 159 in training: "[Last] week", "[the] week"
learned(T, opens, 0.528, 0.18) :- next(T, U), suffix(U, V), memberchk(V, ['98', ek, mn]).
% 459 of 477 in training: "Exchange [yesterday]", "government [Friday]"
learned(T, opens, 0.962, 0.34) :- suffix(T, day), \+ (prev(T, U), class(U, time_related)).
% 313 of 388 in training: "[Feb] 29", "[Friday] more"
learned(T, opens, 0.807, 0.21) :- class(T, time_name), next(T, U), class(U, modifier).
% 24 of 43 in training: "Elian 's [future]", "Milton Roy [recently]"
learned(T, opens, 0.558, 0.23) :- class(T, vague_time), prev(T, U), prev(U, V), shape(V, 'Xx').
% 58 of 490 in training: "The [March] accession", "the [second] and"
learned(T, opens, 0.118, 0.12) :- class(T, time_word), prev(T, U), class(U, determiner),
    \+ (next(T, V), class(V, modifier)).
% 28 of 47 in training: "for [8am]", "to [2am]"
learned(T, opens, 0.596, 0.54) :- shape(T, dx), \+ (prev(T, U), class(U, modifier)).
% 96 of 459 in training: "on [Nov.] 1", "reopens [Jan.] 3"
learned(T, opens, 0.209, 0.43) :- next(T, U), shape(U, d), \+ (prev(T, V), class(V, time_word)).
% 30 of 41 in training: "3 million [last]", "300 million [last]"
learned(T, opens, 0.732, 0.73) :- word(T, last), prev(T, U), prev(U, V), class(V, time_related).
% 22 of 1863 in training: "a [daily] basis", "a [two] day"
learned(T, opens, 0.012, 0.22) :- prev(T, U), word(U, a), \+ (next(T, V), class(V, modifier)).
% 10 of 1587 in training: "[the] short", "[the] start"
learned(T, opens, 0.006, 0.34) :- next(T, U), suffix(U, V), memberchk(V, [id, rt]).
% 56 of 574 in training: "happy [halloween] 🎃", "transaction [early] next"
learned(T, opens, 0.098, 0.18) :- suffix(T, U), memberchk(U, [een, rly]).
% 17 of 39 in training: "[five] - year", "[five] years ago"
learned(T, opens, 0.436, 0.54) :- word(T, five), next(T, U), next(U, V),
    class(V, usually_lower_case).
% 20 of 64 in training: "a [fourth] -", "on [Earth] Day"
learned(T, opens, 0.312, 0.79) :- suffix(T, h), ahead(T, U), class(U, singular_unit).
% 21 of 56 in training: "[the] year -"
learned(T, opens, 0.375, 0.49) :- word(T, the), next(T, U), next(U, V), shape(V, -), behind(T, W),
    class(W, preposition).
% 34 of 94 in training: ", [3] nights", "in [3] days"
learned(T, opens, 0.362, 0.73) :- letterless(T, U), memberchk(U, ['1997', '3', '45']).
% 65 of 319 in training: "by [midweek] .", "said [Monday] that"
learned(T, opens, 0.204, 0.93) :- prefix(T, U), memberchk(U, [mid, mon]).
% 128 of 266 in training: "path [each] October", "workstations [early] next"
learned(T, opens, 0.481, 0.25) :- prefix(T, e), ahead(T, U), class(U, time_word).
% 56 of 101 in training: "[1990] BellSouth", "[1992] protests"
learned(T, opens, 0.554, 0.38) :- prefix(T, '199'), \+ (next(T, U), class(U, modifier)).
% 61 of 712 in training: "a [two] -", "the [Oct.] 23"
learned(T, opens, 0.086, 0.2) :- behind(T, U), class(U, offset).
% 11 of 48 in training: "[third] -"
learned(T, opens, 0.229, 0.4) :- next(T, U), shape(U, -), behind(T, V), word(V, '\'s').
% 26 of 26 in training: "Since [1949]", "since [1997]"
learned(T, opens, 1.0, 0.84) :- flag(T, all_digits), prev(T, U), word(U, since).
% 6 of 852 in training: "at [the] moment", "the [1966] tournament"
learned(T, opens, 0.007, 0.29) :- prev(T, U), shape(U, x), next(T, V), suffix(V, nt),
    \+ class(V, modifier).
% 13 of 193 in training: "[March] 1943 the", "[March] 6 to"
learned(T, opens, 0.067, 0.53) :- prefix(T, mar), next(T, U), next(U, V),
    class(V, usually_lower_case).
% 12 of 909 in training: "[More] recently", "[twice] daily"
learned(T, opens, 0.013, 0.21) :- next(T, U), suffix(U, ly), \+ class(U, modifier).
% 63 of 330 in training: "until [7] for", "until [Thursday] ,"
learned(T, opens, 0.191, 0.38) :- behind(T, U), word(U, V), memberchk(V, ['(', until]).
% 34 of 1161 in training: "AT [8PM]", "is [10pm]"
learned(T, opens, 0.029, 0.59) :- suffix(T, m), \+ (prev(T, U), class(U, time_related)).
% 17 of 250 in training: "in [5h]", "is [52] minutes"
learned(T, opens, 0.068, 0.69) :- prefix(T, '5').
% 5 of 152 in training: "[2morrow] nite", "[quarterly] offsite"
learned(T, opens, 0.033, 0.8) :- next(T, U), suffix(U, ite).
% 6 of 136 in training: "[days] before the"
learned(T, opens, 0.044, 0.4) :- suffix(T, ys), next(T, U), next(U, V),
    class(V, usually_lower_case).
% 99 of 120 in training: "Exchange [yesterday] ,", "was [yesterday] ,"
learned(T, opens, 0.825, 0.47) :- suffix(T, U), memberchk(U, [days, rday, teen]).
% 456 of 465 in training: "Exchange [yesterday]", "government [Friday]"
learned(T, opens, 0.981, 0.2) :- class(T, time_name), suffix(T, day),
    \+ (prev(T, U), class(U, time_related)).
% 18 of 329 in training: "48 [late] Tuesday", "the [late] -"
learned(T, opens, 0.055, 0.44) :- shape(T, x), suffix(T, ate).
% 50 of 473 in training: "[15] March 2024", "[quarterly] since 1923"
learned(T, opens, 0.106, 0.15) :- next(T, U), next(U, V), shape(V, dddd).
% 43 of 172 in training: "ended [Jan.] 31", "on [Jan] 9"
learned(T, opens, 0.25, 0.77) :- prefix(T, ja).
% 40 of 1999 in training: "comment [late] yesterday", "landfall [late] Wednesday"
learned(T, opens, 0.02, 0.16) :- suffix(T, U), memberchk(U, [al, te]).
% 13 of 16 in training: "both [1990]", "his [1990]"
learned(T, opens, 0.812, 0.62) :- letterless(T, '1990'), \+ (prev(T, U), class(U, modifier)).
% 13 of 946 in training: "[fourteen] (", "[nineteen] ninety"
learned(T, opens, 0.014, 0.2) :- suffix(T, en), \+ (next(T, U), class(U, time_word)).
% 30 of 63 in training: "in [5h]", "to [2am] on"
learned(T, opens, 0.476, 0.33) :- shape(T, dx).
% 9 of 38 in training: "out by [9]", "out in [the]"
learned(T, opens, 0.237, 0.59) :- class(T, modifier), prev(T, U), prev(U, V), word(V, out).
% 18 of 34 in training: "[Later] yesterday the", "court [later] this week"
learned(T, opens, 0.529, 0.29) :- prefix(T, lat), next(T, U), next(U, V),
    class(V, usually_lower_case), \+ (prev(T, W), class(W, time_related)).
% 10 of 36 in training: "a [fourth] -"
learned(T, opens, 0.278, 0.56) :- prefix(T, four).
% 17 of 856 in training: "earthquake [nearly]", "than [COB]"
learned(T, opens, 0.02, 0.13) :- prev(T, U), suffix(U, V), memberchk(V, [ake, han, ill]).
% 109 of 269 in training: "Gestation lasts [about]", "Sales for [the]"
learned(T, opens, 0.405, 0.09) :- class(T, time_related), prev(T, U), prev(U, V), shape(V, 'Xx'),
    ahead(T, W), class(W, time_related), class(W, usually_lower_case).
% 15 of 1162 in training: "will [now] ``", "with [year] -"
learned(T, opens, 0.013, 0.22) :- behind(T, U), word(U, V), memberchk(V, [will, with]).
% 112 of 1433 in training: "on [March] 12", "predicting [1990] BellSouth"
learned(T, opens, 0.078, 0.13) :- prefix(T, U), memberchk(U, ['199', mar, the, wee]).
% 26 of 224 in training: "THROUGH [JUNE] 30", "by [EOD] ."
learned(T, opens, 0.116, 0.18) :- class(T, time_related), flag(T, all_caps).
% 12 of 13 in training: "[late] November", "[late] Wednesday"
learned(T, opens, 0.923, 0.5) :- form(T, late), next(T, U), flag(U, initial_cap).
% 317 of 1619 in training: "bankers [last] December", "reported [Friday] ."
learned(T, opens, 0.196, 0.09) :- prefix(T, U), memberchk(U, [fr, la]).
% 44 of 217 in training: "at [4] .", "seen [5] min"
learned(T, opens, 0.203, 0.23) :- letterless(T, U), memberchk(U, ['15', '2016', '4', '40', '5']).
% 113 of 153 in training: "[day] ,", "[yesterday] ,"
learned(T, opens, 0.739, 0.36) :- suffix(T, ay), next(T, U), shape(U, ',').
% 76 of 411 in training: "[Last] week alone", "court [later] this week"
learned(T, opens, 0.185, 0.13) :- prefix(T, la), next(T, U), next(U, V),
    class(V, usually_lower_case), \+ (prev(T, W), class(W, time_word)).
% 44 of 800 in training: "over [the]", "with [year]"
learned(T, opens, 0.055, 0.07) :- prev(T, U), suffix(U, V), memberchk(V, [ith, ver]).
% 271 of 1088 in training: "on [Aug.] 7", "on [the] 4th"
learned(T, opens, 0.249, 0.12) :- behind(T, U), word(U, on).
% 13 of 515 in training: "be replaced [twice]", "is mirrored [once]"
learned(T, opens, 0.025, 0.13) :- suffix(T, ce), prev(T, U), prev(U, V), shape(V, x),
    \+ class(U, modifier).
% 33 of 87 in training: "died [4] July", "in [recent] years"
learned(T, opens, 0.379, 0.11) :- form(T, U), memberchk(U, ['4', recent, rn]).
% 232 of 611 in training: "a turnaround [next]", "is cancelled [this]"
learned(T, opens, 0.38, 0.03) :- class(T, relative), prev(T, U), prev(U, V),
    class(V, usually_lower_case).
% 478 of 631 in training: "on [Tuesday]", "signed [yesterday]"
learned(T, opens, 0.758, 0.06) :- class(T, time_name), suffix(T, ay),
    \+ (prev(T, U), class(U, modifier)).
% 229 of 240 in training: "York [today] trying to", "decision [Wednesday] in ruling"
learned(T, opens, 0.954, 0.09) :- suffix(T, day), next(T, U), next(U, V), shape(V, x),
    \+ (prev(T, W), class(W, time_related)).
% 46 of 2929 in training: "In [recent] months", "during [Ramadan] ."
learned(T, opens, 0.016, 0.04) :- prefix(T, r).
% 103 of 209 in training: "or [late] Tuesday", "shares [Thursday] ."
learned(T, opens, 0.493, 0.09) :- prefix(T, U), memberchk(U, [lat, thu]).
% 85 of 296 in training: "In [late] September", "inquiry [late] last"
learned(T, opens, 0.287, 0.08) :- word(T, U), memberchk(U, ['4', december, late, march, midnight,
    rn, some]).
% 80 of 293 in training: "on [1] Dec", "since [6] ugh"
learned(T, opens, 0.273, 0.04) :- shape(T, d), \+ (prev(T, U), class(U, modifier)),
    \+ (next(T, V), class(V, modifier)).
% 46 of 233 in training: "In [March] ,", "on [March] 1"
learned(T, opens, 0.197, 0.04) :- suffix(T, U), memberchk(U, [ily, rch]).
% 72 of 86 in training: "[this] century", "[this] year"
learned(T, opens, 0.837, 0.06) :- form(T, this), next(T, U), class(U, time_word), behind(T, V),
    class(V, usually_lower_case).
% 126 of 6209 in training: "[1422] until", "[day] for"
learned(T, opens, 0.02, 0.01) :- next(T, U), class(U, preposition).
% 19 of 238 in training: "Conference : [3] -", "ships on [5] /"
learned(T, opens, 0.08, 0.03) :- shape(T, d), prev(T, U), prev(U, V),
    class(V, usually_lower_case), \+ class(U, modifier), \+ (next(T, W), class(W, time_word)).
% 8 of 305 in training: "made [Friday]", "made [tens]"
learned(T, opens, 0.026, 0.09) :- prev(T, U), suffix(U, de).
% 11 of 28 in training: "[1600] –", "[30] -"
learned(T, opens, 0.393, 0.08) :- suffix(T, '0'), next(T, U), shape(U, -).

%% Rules for closes

% 1125 of 8496 in training: "dashed [Friday] .", "minutes [ago] ."
learned(T, closes, 0.132, 0.93) :- prev(T, U), shape(U, x), next(T, V), flag(V, punctuation),
    \+ class(T, modifier).
% 173 of 313 in training: "are [now] on", "held [annually] since"
learned(T, closes, 0.553, 0.98) :- class(T, U), memberchk(U, [frequency, vague_time]).
% 1105 of 1478 in training: "[May] .", "[yesterday] ."
learned(T, closes, 0.748, 0.78) :- class(T, time_related), next(T, U), shape(U, '.').
% 503 of 2070 in training: "[1] deadline set", "[Q2] target by"
learned(T, closes, 0.243, 0.82) :- class(T, time_related), next(T, U), next(U, V), shape(V, x),
    \+ class(T, usually_lower_case), \+ class(U, time_related).
% 322 of 343 in training: "6 [months]", "nine [months] ,"
learned(T, closes, 0.939, 1.19) :- class(T, time_word), prev(T, U), class(U, numeral),
    \+ (next(T, V), class(V, time_related)).
% 1329 of 2238 in training: "Hanukkah [tonight] .", "last [June] ."
learned(T, closes, 0.594, 0.43) :- class(T, time_name).
% 1004 of 1727 in training: "[1987] crash", "[years] was"
learned(T, closes, 0.581, 0.47) :- class(T, time_word), next(T, U), class(U, usually_lower_case),
    \+ class(U, time_word).
% 12 of 21 in training: "/ [15]", "/ [31]"
learned(T, closes, 0.571, 1.33) :- shape(T, dd), prev(T, U), shape(U, /).
% 201 of 254 in training: "February [10] .", "July [2] ,"
learned(T, closes, 0.791, 1.44) :- class(T, day_number), behind(T, U), class(U, time_name).
% 160 of 765 in training: "[ago] .", "[ago] and"
learned(T, closes, 0.209, 0.99) :- class(T, U), memberchk(U, [number_word, offset]),
    \+ (next(T, V), class(V, time_related)).
% 21 of 47 in training: "[1600] –", "[Jan] -"
learned(T, closes, 0.447, 1.89) :- next(T, U), flag(U, punctuation), ahead(T, V),
    class(V, time_name).
% 1014 of 1847 in training: "[day] before", "[years] and"
learned(T, closes, 0.549, 0.29) :- class(T, time_word), next(T, U), class(U, usually_lower_case).
% 12 of 17 in training: "/ [15]", "/ [31]"
learned(T, closes, 0.706, 1.81) :- class(T, day_number), shape(T, dd), prev(T, U), shape(U, /).
% 154 of 201 in training: "24 [hrs]", "6 [yrs]"
learned(T, closes, 0.766, 1.24) :- class(T, time_related), shape(T, x), prev(T, U),
    flag(U, has_digit), \+ class(T, modifier).
% 19 of 223 in training: "[12] to 5", "[8] to 6"
learned(T, closes, 0.085, 2.28) :- next(T, U), class(U, usually_lower_case), next(U, V),
    shape(V, d).
% 36 of 374 in training: "[ago] in a", "[sat] at a"
learned(T, closes, 0.096, 1.53) :- next(T, U), class(U, preposition), next(U, V), word(V, a).
% 158 of 194 in training: "in [1988]", "in [2026]"
learned(T, closes, 0.814, 1.1) :- class(T, time_word), prev(T, U), word(U, in).
% 86 of 254 in training: "a.m. EST [Tuesday] .", "a.m. local [time] ."
learned(T, closes, 0.339, 1.13) :- prev(T, U), prev(U, V), class(V, time_word), next(T, W),
    flag(W, punctuation), \+ class(U, modifier).
% 157 of 191 in training: "in [1988]", "in [2026]"
learned(T, closes, 0.822, 1.15) :- class(T, time_name), class(T, time_word), prev(T, U),
    word(U, in).
% 932 of 48457 in training: "[1906] earthquake", "[ago] was"
learned(T, closes, 0.019, 0.21) :- next(T, U), class(U, usually_lower_case),
    \+ class(T, modifier), \+ class(U, time_related).
% 1062 of 9421 in training: "from [9:00] .", "the [weekend] ."
learned(T, closes, 0.113, 0.22) :- prev(T, U), shape(U, x), next(T, V), flag(V, punctuation),
    \+ class(U, time_word).
% 8 of 69 in training: "a [day] after", "a [year] earlier"
learned(T, closes, 0.116, 1.77) :- prev(T, U), shape(U, x), word(U, a), next(T, V),
    class(V, offset).
% 954 of 1373 in training: "[Q2] target by", "[quarter] , even"
learned(T, closes, 0.695, 0.33) :- class(T, time_word), next(T, U), next(U, V), shape(V, x),
    \+ class(U, time_related).
% 88 of 7754 in training: "[Wednesday] that", "[yesterday] that"
learned(T, closes, 0.011, 0.99) :- next(T, U), class(U, determiner), \+ class(T, modifier).
% 69 of 1349 in training: "[Wednesday] that", "[now] that"
learned(T, closes, 0.051, 1.13) :- next(T, U), suffix(U, V), memberchk(V, [ave, hat]).
% 235 of 5748 in training: "5.17 [am] on", "third [quarter] by"
learned(T, closes, 0.041, 0.45) :- next(T, U), class(U, preposition), \+ class(T, modifier),
    \+ (prev(T, V), class(V, time_word)).
% 115 of 155 in training: "2morrow [nite]", "Sunday [night] ,"
learned(T, closes, 0.742, 0.82) :- class(T, day_part).
% 178 of 198 in training: "millennium [BC] .", "trading [yesterday] ,"
learned(T, closes, 0.899, 0.86) :- class(T, U), memberchk(U, [era, relative_day]).
% 12 of 1047 in training: "[2nd] just", "[Friday] more"
learned(T, closes, 0.011, 1.34) :- next(T, U), class(U, approximator).
% 15 of 30 in training: "[2025] at 03:12", "[Oct] from 4.30pm"
learned(T, closes, 0.5, 1.4) :- next(T, U), next(U, V), class(V, clock),
    \+ class(T, usually_lower_case).
% 166 of 555 in training: "'s Day [2001] .", "year 's [end] ."
learned(T, closes, 0.299, 0.51) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, time_word), \+ (next(T, W), class(W, time_related)).
% 27 of 137 in training: "[quarter] ended"
learned(T, closes, 0.197, 1.58) :- next(T, U), word(U, V), memberchk(V, [ended, if]).
% 44 of 58 in training: "[2024-09-03T09:15:00Z]", "[2moro]"
learned(T, closes, 0.759, 1.23) :- flag(T, has_digit), ends_sentence(T).
% 109 of 356 in training: "Aug. [9]", "Sept [2023]"
learned(T, closes, 0.306, 1.45) :- prev(T, U), class(U, time_name), ahead(T, V),
    class(V, usually_lower_case), \+ class(T, usually_lower_case).
% 76 of 2194 in training: "[currently] has a", "[week] launched a"
learned(T, closes, 0.035, 0.66) :- next(T, U), next(U, V), word(V, a).
% 26 of 100 in training: "at [23.40] .", "the [1960s] ,"
learned(T, closes, 0.26, 1.5) :- shape(T, U), memberchk(U, ['dd.dd', ddddx]).
% 63 of 1495 in training: "others [now]", "years [earlier]"
learned(T, closes, 0.042, 0.84) :- prev(T, U), suffix(U, V), memberchk(V, ['00', rs]).
% 28 of 59 in training: "[daily] for seven", "[day] for November"
learned(T, closes, 0.475, 0.93) :- prefix(T, da), shape(T, x), next(T, U), next(U, V),
    class(V, time_related).
% 87 of 255 in training: "[Friday] that", "[yesterday] that"
learned(T, closes, 0.341, 0.7) :- class(T, time_related), next(T, U), class(U, determiner),
    \+ class(T, modifier).
% 9 of 183 in training: "that [month] .", "that [time] ,"
learned(T, closes, 0.049, 1.89) :- prev(T, U), word(U, that),
    \+ (next(T, V), class(V, usually_lower_case)).
% 3 of 197 in training: "[15] through", "[once] high"
learned(T, closes, 0.015, 1.89) :- next(T, U), suffix(U, gh), \+ class(T, time_word).
% 25 of 788 in training: "Sept. [30] was", "omg [yesterday] was"
learned(T, closes, 0.032, 0.99) :- ahead(T, U), word(U, V), memberchk(V, [if, was]).
% 1440 of 2170 in training: "[overnight] ,", "[year] ,"
learned(T, closes, 0.664, 0.09) :- class(T, time_related), shape(T, x), \+ class(T, modifier),
    \+ (next(T, U), class(U, time_related)).
% 31 of 72 in training: "[Day] is this", "[day] for November"
learned(T, closes, 0.431, 1.1) :- prefix(T, da), next(T, U), next(U, V), class(V, time_related).
% 418 of 570 in training: "address [Friday] ,", "announced [Friday] ,"
learned(T, closes, 0.733, 0.25) :- class(T, weekday).
% 30 of 55 in training: "five years [ago] .", "one more [today] ."
learned(T, closes, 0.545, 1.0) :- prev(T, U), prev(U, V), class(V, number_word), next(T, W),
    shape(W, '.').
% 42 of 479 in training: "1519 – [22] was", "Year - [earlier] results"
learned(T, closes, 0.088, 0.71) :- prev(T, U), flag(U, punctuation), prev(U, V),
    class(V, time_word), \+ (next(T, W), class(W, time_related)).
% 7 of 204 in training: "[once] high", "[year] through"
learned(T, closes, 0.034, 1.54) :- next(T, U), suffix(U, gh).
% 32 of 410 in training: "early [September]", "early [spring]"
learned(T, closes, 0.078, 0.85) :- prev(T, U), suffix(U, V), memberchk(V, [ich, rly]).
% 19 of 96 in training: "[2024] at 4:18", "[nightly] at 02:00"
learned(T, closes, 0.198, 1.82) :- next(T, U), next(U, V), class(V, clock).
% 37 of 968 in training: "[1990s] , with", "[year] , with"
learned(T, closes, 0.038, 1.25) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [it, with]).
% 91 of 9041 in training: "[week] the", "[yesterday] that"
learned(T, closes, 0.01, 0.58) :- next(T, U), class(U, determiner).
% 8 of 60 in training: "- [hour] flight", "THREE [DAYS] STRAIGHT"
learned(T, closes, 0.133, 1.22) :- prev(T, U), class(U, time_related), next(T, V), suffix(V, ht).
% 254 of 5866 in training: "[am] on", "[quarter] by"
learned(T, closes, 0.043, 0.28) :- next(T, U), class(U, preposition), \+ class(T, modifier).
% 107 of 3537 in training: "began at [04:45] on", "shares closed [yesterday] at"
learned(T, closes, 0.03, 0.44) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), class(W, preposition), \+ class(U, modifier), \+ class(W, time_related).
% 9 of 69 in training: "between [1180]", "between [1994]"
learned(T, closes, 0.13, 1.21) :- prev(T, U), word(U, between).
% 28 of 273 in training: "[quarter] ended", "[year] ended"
learned(T, closes, 0.103, 1.36) :- next(T, U), suffix(U, ded).
% 7 of 120 in training: "a [second] I", "by [6] i"
learned(T, closes, 0.058, 1.07) :- ahead(T, U), word(U, i).
% 2 of 7 in training: "covers [CY2022]", "covers [Jan]"
learned(T, closes, 0.286, 1.44) :- prev(T, U), word(U, covers).
% 6 of 15 in training: "a [recent]", "about [recent]"
learned(T, closes, 0.4, 1.03) :- word(T, recent), prev(T, U), class(U, modifier).
% 138 of 942 in training: "April [1452]", "Sept. [30]"
learned(T, closes, 0.146, 0.42) :- prev(T, U), class(U, time_name), ahead(T, V),
    class(V, usually_lower_case).
% 4 of 60 in training: "closed Dec [24]", "closed on [Mondays]"
learned(T, closes, 0.067, 1.06) :- prev(T, U), prev(U, V), word(V, closed).
% 12 of 319 in training: "constitution of [1791]", "the latest [quarter]"
learned(T, closes, 0.038, 1.22) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    ahead(T, W), word(W, was).
% 19 of 146 in training: "a [day]"
learned(T, closes, 0.13, 0.81) :- suffix(T, y), prev(T, U), word(U, a).
% 54 of 127 in training: "year [earlier] .", "year [earlier] UniFirst"
learned(T, closes, 0.425, 0.58) :- word(T, U), memberchk(U, ['1984', '26', earlier, soon]).
% 22 of 99 in training: "by [1994] .", "by [midweek] ."
learned(T, closes, 0.222, 0.72) :- class(T, time_related), prev(T, U), word(U, by),
    \+ (next(T, V), class(V, usually_lower_case)).
% 82 of 1714 in training: "[Friday] that", "[Tuesday] that"
learned(T, closes, 0.048, 0.78) :- next(T, U), suffix(U, V), memberchk(V, [at, ut]).
% 117 of 221 in training: "[daily] .", "[day] ."
learned(T, closes, 0.529, 0.28) :- prefix(T, da), shape(T, x),
    \+ (next(T, U), class(U, modifier)).
% 8 of 76 in training: "a [day] after", "a [year] earlier"
learned(T, closes, 0.105, 0.73) :- prev(T, U), word(U, a), next(T, V), class(V, offset).
% 2 of 10 in training: "covers [CY2022] only", "covers [Jan] -"
learned(T, closes, 0.2, 1.28) :- behind(T, U), word(U, covers).
% 88 of 577 in training: "3 [days] send", "ten [days] before"
learned(T, closes, 0.153, 0.82) :- suffix(T, U), memberchk(U, [ds, ys]).
% 274 of 6209 in training: "[am] on", "[days] before"
learned(T, closes, 0.044, 0.24) :- next(T, U), class(U, preposition).
% 59 of 474 in training: "2 [Feb.]", "6 [yrs]"
learned(T, closes, 0.124, 0.39) :- prev(T, U), shape(U, d).
% 77 of 158 in training: "earlier this [year]", "early twentieth [century]"
learned(T, closes, 0.487, 1.47) :- prev(T, U), class(U, modifier), prev(U, V), class(V, part).
% 113 of 1974 in training: "on [Sat] and", "on [Thursday] and"
learned(T, closes, 0.057, 0.42) :- ahead(T, U), word(U, and).
% 221 of 309 in training: "in 20 [min]", "in recent [weeks]"
learned(T, closes, 0.715, 0.28) :- class(T, time_word), class(T, usually_lower_case), prev(T, U),
    prev(U, V), class(V, preposition), \+ class(U, time_word).
% 154 of 3539 in training: "[November] to", "[Tuesday] that"
learned(T, closes, 0.044, 0.45) :- next(T, U), word(U, V), memberchk(V, [that, to]).
% 75 of 133 in training: "last [Thursday] ,", "on [Thursday] to"
learned(T, closes, 0.564, 0.99) :- word(T, U), memberchk(U, [long, thursday]).
% 98 of 135 in training: "[Tue]", "[nite]"
learned(T, closes, 0.726, 0.56) :- class(T, time_related), ends_sentence(T).
% 7 of 113 in training: "[6] i", "[second] I"
learned(T, closes, 0.062, 1.0) :- next(T, U), word(U, i).
% 327 of 3174 in training: "10 [days] til", "nine [months] ,"
learned(T, closes, 0.103, 0.27) :- prev(T, U), class(U, numeral),
    \+ (next(T, V), class(V, time_related)).
% 35 of 51 in training: "[earlier] .", "[earlier] net"
learned(T, closes, 0.686, 1.02) :- word(T, earlier), \+ (next(T, U), class(U, time_related)).
% 13 of 447 in training: "[1956] , with", "[year] sold with"
learned(T, closes, 0.029, 0.79) :- next(T, U), next(U, V), word(V, with),
    \+ class(U, time_related).
% 232 of 318 in training: "2nd [April]", "45 [mins]"
learned(T, closes, 0.73, 0.38) :- class(T, time_word), prev(T, U), flag(U, has_digit).
% 16 of 434 in training: "[Sunday] Mass", "[quarter] loss"
learned(T, closes, 0.037, 0.64) :- next(T, U), suffix(U, V), memberchk(V, [fe, ss]).
% 251 of 347 in training: "after 4 [months]", "until this [month]"
learned(T, closes, 0.723, 0.19) :- class(T, time_word), class(T, usually_lower_case), prev(T, U),
    prev(U, V), class(V, preposition).
% 15 of 53 in training: "by the [recent]", "of the [recent]"
learned(T, closes, 0.283, 0.57) :- class(T, modifier), suffix(T, nt), prev(T, U), prev(U, V),
    class(V, usually_lower_case).
% 20 of 334 in training: "decades - [long]", "hours a [day]"
learned(T, closes, 0.06, 0.6) :- prev(T, U), prev(U, V), class(V, plural_unit).
% 3 of 23 in training: "[Previously] the", "a [previously] announced"
learned(T, closes, 0.13, 0.94) :- word(T, previously).
% 25 of 63 in training: "[night] to", "[nite] was"
learned(T, closes, 0.397, 0.63) :- prefix(T, ni), next(T, U), shape(U, x), \+ class(U, time_word).
% 112 of 3672 in training: "a year [ago] on", "slept until [7] for"
learned(T, closes, 0.031, 0.29) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), class(W, preposition), \+ class(U, modifier).
% 36 of 179 in training: "of next [month]", "of recent [years]"
learned(T, closes, 0.201, 0.71) :- class(T, time_related), shape(T, x), prev(T, U), prev(U, V),
    word(V, of).
% 14 of 31 in training: "latest [period]", "latest [quarter]"
learned(T, closes, 0.452, 1.39) :- prev(T, U), word(U, latest).
% 18 of 181 in training: "year - [earlier]", "year - [end]"
learned(T, closes, 0.099, 0.42) :- class(T, modifier), prev(T, U), prev(U, V),
    class(V, time_unit), behind(T, W), class(W, usually_lower_case).
% 398 of 13562 in training: "[2nd] and 3rd", "[quarter] showed that"
learned(T, closes, 0.029, 0.15) :- next(T, U), next(U, V), class(V, time_related), ahead(T, W),
    class(W, usually_lower_case), \+ class(U, time_related).
% 6 of 6 in training: "ninety - [one]", "ninety - [six]"
learned(T, closes, 1.0, 1.34) :- prev(T, U), prev(U, V), word(V, ninety).
% 87 of 4067 in training: "in the [past] .", "read Wednesday [night] at"
learned(T, closes, 0.021, 0.36) :- suffix(T, t), prev(T, U), prev(U, V), shape(V, x),
    \+ (next(T, W), class(W, time_related)).
% 29 of 981 in training: "between [2018]", "between [now]"
learned(T, closes, 0.03, 0.58) :- prev(T, U), suffix(U, en).
% 63 of 736 in training: "As of [Friday] ,", "Exchange in [August] ,"
learned(T, closes, 0.086, 0.72) :- prev(T, U), prev(U, V), shape(V, 'Xx'), next(T, W),
    shape(W, ','), \+ class(T, modifier).
% 136 of 145 in training: "first [quarter] .", "fourth [quarter] ."
learned(T, closes, 0.938, 0.67) :- word(T, quarter), prev(T, U), class(U, time_related),
    \+ (next(T, V), class(V, modifier)).
% 3 of 36 in training: "[Previously] the", "a [previously] announced"
learned(T, closes, 0.083, 0.86) :- suffix(T, sly).
% 93 of 359 in training: "year [ago] .", "years [ago] ."
learned(T, closes, 0.259, 0.67) :- prefix(T, ag).
% 11 of 109 in training: "between [1180] and", "between [1994] and"
learned(T, closes, 0.101, 0.89) :- behind(T, U), word(U, between).
% 16 of 67 in training: "11:58 local [time]", "5:00 PM [ET]"
learned(T, closes, 0.239, 0.61) :- prev(T, U), prev(U, V), class(V, clock).
% 13 of 43 in training: "- [04:00] .", "at [08:47] ,"
learned(T, closes, 0.302, 0.88) :- prefix(T, '0').
% 46 of 623 in training: "1519 – [22]", "Year - [earlier]"
learned(T, closes, 0.074, 0.31) :- prev(T, U), flag(U, punctuation), prev(U, V),
    class(V, time_word).
% 160 of 402 in training: "last [Friday]", "last [week]"
learned(T, closes, 0.398, 0.32) :- prev(T, U), suffix(U, ast).
% 35 of 47 in training: "[2am] on", "[8am] sharp"
learned(T, closes, 0.745, 0.53) :- shape(T, dx), \+ (next(T, U), class(U, time_related)).
% 108 of 1732 in training: "5.17 [am] on Sunday", "first [quarter] ended Sept."
learned(T, closes, 0.062, 0.29) :- next(T, U), next(U, V), class(V, time_name),
    \+ (prev(T, W), class(W, time_word)), \+ class(U, time_word).
% 92 of 2847 in training: "27 [BC] to", "last [week] to"
learned(T, closes, 0.032, 0.19) :- ahead(T, U), word(U, to).
% 78 of 282 in training: "Earlier this [month] ,", "early twentieth [century] ."
learned(T, closes, 0.277, 1.11) :- prev(T, U), prev(U, V), class(V, part),
    \+ (next(T, W), class(W, time_related)).
% 54 of 55 in training: "first nine [months]", "past four [months]"
learned(T, closes, 0.982, 0.85) :- word(T, months), prev(T, U), prev(U, V),
    class(V, time_related).
% 81 of 185 in training: "- [November] .", "every [September] ."
learned(T, closes, 0.438, 0.51) :- suffix(T, U), memberchk(U, ['022', ':00', ber]).
% 47 of 110 in training: "Saturday [morning] .", "the [morning] ("
learned(T, closes, 0.427, 0.7) :- form(T, U), memberchk(U, ['May', long, morning]).
% 51 of 58 in training: "[2023] is", "[2025]"
learned(T, closes, 0.879, 0.96) :- prefix(T, '202'), \+ (next(T, U), class(U, time_related)).
% 236 of 336 in training: "15 [minutes]", "45 [mins]"
learned(T, closes, 0.702, 0.27) :- class(T, time_related), prev(T, U), flag(U, has_digit),
    \+ class(T, modifier).
% 3 of 51 in training: "[2000] Olympics", "[Now] critics"
learned(T, closes, 0.059, 1.24) :- next(T, U), suffix(U, cs).
% 345 of 467 in training: "in [1800] .", "of [1990] ."
learned(T, closes, 0.739, 0.1) :- class(T, year).
% 17 of 125 in training: "Over the [weekend]"
learned(T, closes, 0.136, 0.74) :- prev(T, U), prev(U, V), word(V, over).
% 61 of 3340 in training: "to [1997] .", "to [June] ."
learned(T, closes, 0.018, 0.21) :- behind(T, U), word(U, V), memberchk(V, [sunday, to]).
% 123 of 339 in training: "' Day [weekend] .", "1995 and [1997] _"
learned(T, closes, 0.363, 0.18) :- prev(T, U), prev(U, V), class(V, time_word), next(T, W),
    flag(W, punctuation).
% 193 of 3002 in training: "in [1985]", "in [January]"
learned(T, closes, 0.064, 0.13) :- prev(T, U), word(U, V), memberchk(V, [from, in, sunday, then]).
% 11 of 113 in training: "AT [8PM] STAY", "are [8am] –"
learned(T, closes, 0.097, 0.73) :- prefix(T, '8').
% 22 of 232 in training: "by [1994] .", "by [midweek] ."
learned(T, closes, 0.095, 0.41) :- prev(T, U), word(U, by),
    \+ (next(T, V), class(V, usually_lower_case)).
% 112 of 1903 in training: "[2018] and", "[Thursday] and"
learned(T, closes, 0.059, 0.19) :- next(T, U), word(U, and).
% 849 of 10846 in training: "8 [hours]", "in [1985]"
learned(T, closes, 0.078, 0.05) :- prev(T, U), class(U, V), memberchk(V, [numeral, preposition]).
% 146 of 4954 in training: "at [11:00] on", "share [yesterday] in"
learned(T, closes, 0.029, 0.19) :- next(T, U), class(U, preposition),
    \+ (prev(T, V), class(V, modifier)).
% 21 of 28 in training: "the [quarter] ended", "third [quarter] ended"
learned(T, closes, 0.75, 1.08) :- ahead(T, U), word(U, ended).
% 378 of 1267 in training: "21 [days] apart", "this [month] ."
learned(T, closes, 0.298, 0.1) :- prefix(T, U), memberchk(U, [da, mo]).
% 7 of 13 in training: "and [2022] .", "covers [CY2022] only"
learned(T, closes, 0.538, 0.57) :- suffix(T, '22').
% 21 of 565 in training: "from [4.30pm]", "from [8]"
learned(T, closes, 0.037, 0.19) :- prev(T, U), suffix(U, rom).
% 67 of 86 in training: "is [now] operating", "school [now] located"
learned(T, closes, 0.779, 0.13) :- form(T, U), memberchk(U, [now, rn]).
% 111 of 124 in training: "following [morning] .", "over [Thursday] 's"
learned(T, closes, 0.895, 0.72) :- prefix(T, U), memberchk(U, [morn, thur]).
% 5 of 136 in training: "it [soon] will", "to [soon] grow"
learned(T, closes, 0.037, 0.31) :- prefix(T, s), suffix(T, on).
% 3 of 3 in training: "[future] demand from", "[quarter] narrowed from"
learned(T, closes, 1.0, 0.89) :- class(T, ambiguous), next(T, U), next(U, V), word(V, from).
% 17 of 60 in training: "the [recent] Supreme", "the [recent] sale"
learned(T, closes, 0.283, 0.23) :- class(T, modifier), suffix(T, nt).
% 176 of 2251 in training: "Mother 's [Day] is", "Year - [earlier] results"
learned(T, closes, 0.078, 0.08) :- prev(T, U), prev(U, V), class(V, time_word),
    \+ (next(T, W), class(W, time_related)).
% 39 of 147 in training: "at [02:00] .", "at [6:15] tomorrow"
learned(T, closes, 0.265, 0.22) :- symbols(T, :).
% 272 of 487 in training: "thousand [years] .", "three [years] for"
learned(T, closes, 0.559, 0.09) :- prefix(T, yea).
% 81 of 86 in training: "November [1918] .", "of [1994] ."
learned(T, closes, 0.942, 0.23) :- prefix(T, '19'), prev(T, U), class(U, V),
    memberchk(V, [modifier, time_related]), \+ (next(T, W), class(W, time_related)).
% 135 of 216 in training: "year [ago] .", "years [ago] ."
learned(T, closes, 0.625, 0.2) :- form(T, U), memberchk(U, ['7', ago, period, recent, soon]).
% 161 of 215 in training: "[Friday] ,", "[Friday] ."
learned(T, closes, 0.749, 0.24) :- class(T, time_word), prefix(T, f),
    \+ (next(T, U), class(U, time_word)).
% 107 of 119 in training: "by [1992] it", "the [1992] protests"
learned(T, closes, 0.899, 0.26) :- prefix(T, U), memberchk(U, ['195', '199']).
% 135 of 351 in training: "[daily] public", "[day] ."
learned(T, closes, 0.385, 0.08) :- prefix(T, da), \+ (next(T, U), class(U, modifier)).
% 4 of 237 in training: "which [currently]", "which [now]"
learned(T, closes, 0.017, 0.64) :- prev(T, U), word(U, which).
% 94 of 5693 in training: "entered his [current]", "in the [past]"
learned(T, closes, 0.017, 0.13) :- suffix(T, t), prev(T, U), prev(U, V), shape(V, x).
% 245 of 405 in training: "[December] ,", "[December] ."
learned(T, closes, 0.605, 0.22) :- class(T, time_related), suffix(T, er), behind(T, U),
    class(U, usually_lower_case), \+ (next(T, V), class(V, time_related)).
% 4 of 252 in training: "[TODAY] UNLESS", "[night] address"
learned(T, closes, 0.016, 0.34) :- next(T, U), suffix(U, ess).
% 24 of 74 in training: "August [7] (", "Dec. [7] to"
learned(T, closes, 0.324, 0.22) :- word(T, U), memberchk(U, ['7', recent]).
% 74 of 122 in training: "4 July [1934]", "the Oct. [23]"
learned(T, closes, 0.607, 0.15) :- class(T, time_related), prev(T, U), class(U, time_name),
    prev(U, V), class(V, modifier).
% 52 of 53 in training: "[Wednesday] in", "[weekly] until"
learned(T, closes, 0.981, 0.28) :- prefix(T, we), suffix(T, y),
    \+ (next(T, U), class(U, time_word)).
% 245 of 1602 in training: "[December] ,", "[December] ."
learned(T, closes, 0.153, 0.21) :- suffix(T, er), behind(T, U), class(U, usually_lower_case),
    \+ (next(T, V), class(V, time_related)).
% 137 of 149 in training: "[quarter] net", "[quarter] profit"
learned(T, closes, 0.919, 0.18) :- word(T, quarter), \+ (next(T, U), class(U, modifier)).
% 93 of 103 in training: "week [ago] .", "year [ago] ."
learned(T, closes, 0.903, 0.29) :- word(T, U), memberchk(U, [ago, rn]).
% 35 of 130 in training: "- [earlier] net", "year [earlier] ."
learned(T, closes, 0.269, 0.19) :- suffix(T, ier).
% 86 of 87 in training: "year [ago]", "years [ago]"
learned(T, closes, 0.989, 0.25) :- word(T, ago), prev(T, U), class(U, time_unit).
% 89 of 257 in training: "[7] to", "[BC] to"
learned(T, closes, 0.346, 0.07) :- class(T, time_related), next(T, U), word(U, to).
% 37 of 63 in training: "- [4pm] on", "tmrw [8am] sharp"
learned(T, closes, 0.587, 0.23) :- shape(T, dx).
% 71 of 794 in training: "Earlier this [month] ,", "Poland on [Friday] ,"
learned(T, closes, 0.089, 0.29) :- prev(T, U), prev(U, V), shape(V, 'Xx'), next(T, W),
    shape(W, ',').
% 29 of 97 in training: "19:45 [BST]", "21:00 [cet] be"
learned(T, closes, 0.299, 0.22) :- behind(T, U), class(U, clock).
% 12 of 18 in training: "Oct. [26] :", "and [2022] ."
learned(T, closes, 0.667, 0.22) :- letterless(T, U), memberchk(U, ['2022', '26']).
% 21 of 45 in training: "Aug. [7] terrorist", "Doors [7pm] ,"
learned(T, closes, 0.467, 0.33) :- letterless(T, '7').
% 373 of 853 in training: "latest [quarter]", "next [week]"
learned(T, closes, 0.437, 0.05) :- prev(T, U), class(U, relative).
% 158 of 185 in training: "in [1984] .", "of [1994] ."
learned(T, closes, 0.854, 0.09) :- prefix(T, '19'), prev(T, U), class(U, usually_lower_case),
    \+ (next(T, V), class(V, time_related)).
% 2 of 2 in training: "from [1790] to", "of [1791] was"
learned(T, closes, 1.0, 0.3) :- prefix(T, '179').
% 45 of 1413 in training: "his [1990] Anheuser", "of [1990] ."
learned(T, closes, 0.032, 0.06) :- suffix(T, U), memberchk(U, ['90', nt]).
% 35 of 622 in training: "after [Thursday]", "earlier [quarter]"
learned(T, closes, 0.056, 0.09) :- prev(T, U), class(U, offset).
% 131 of 151 in training: "deplored [Friday] the", "midnight [Friday] ."
learned(T, closes, 0.868, 0.11) :- prefix(T, frid).
% 156 of 182 in training: "follows [Tuesday]", "on [Tuesday]"
learned(T, closes, 0.857, 0.11) :- suffix(T, sday), \+ (prev(T, U), class(U, time_word)).
% 119 of 2593 in training: "[Thursday] and", "[monthly] and"
learned(T, closes, 0.046, 0.03) :- next(T, U), suffix(U, nd).
% 236 of 1411 in training: "15 [minutes]", "45 [mins]"
learned(T, closes, 0.167, 0.03) :- class(T, time_related), prev(T, U), flag(U, has_digit).
% 216 of 253 in training: "[1984] .", "[1994] ."
learned(T, closes, 0.854, 0.04) :- prefix(T, '19'), \+ (next(T, U), class(U, time_related)).

%% Rules for within

% 1423 of 1830 in training: "[midweek] .", "[year] ,"
learned(T, within, 0.778, 0.57) :- class(T, time_word), shape(T, x),
    \+ (next(T, U), class(U, modifier)).
% 110 of 149 in training: "watches that [now] will", "with his [current] wife"
learned(T, within, 0.738, 1.55) :- class(T, vague_time), prev(T, U), prev(U, V),
    class(V, usually_lower_case), \+ (next(T, W), class(W, time_word)).
% 1098 of 1533 in training: "for [next] year", "of [years] ."
learned(T, within, 0.716, 0.86) :- class(T, U), memberchk(U, [plural_unit, relative, relative_day]).
% 3340 of 4080 in training: "Veterans [Day] .", "third [quarter] by"
learned(T, within, 0.819, 0.57) :- class(T, U), memberchk(U, [holiday, time_word]).
% 1467 of 2170 in training: "[month] .", "[term] ."
learned(T, within, 0.676, 0.38) :- class(T, time_related), shape(T, x), \+ class(T, modifier),
    \+ (next(T, U), class(U, time_related)).
% 366 of 1336 in training: "Through the [first] nine months", "in the [later] 14th century"
learned(T, within, 0.274, 1.09) :- prev(T, U), prev(U, V), class(V, preposition), next(T, W),
    next(W, X), class(X, time_related).
% 375 of 986 in training: "change [each] hour", "nearly [three] years"
learned(T, within, 0.38, 0.88) :- class(T, U), memberchk(U, [each, number_word]).
% 119 of 161 in training: "of the [past]", "over the [past]"
learned(T, within, 0.739, 1.16) :- class(T, vague_time), prev(T, U), prev(U, V),
    class(V, usually_lower_case).
% 851 of 7031 in training: "earlier [quarter] ,", "from [now] ."
learned(T, within, 0.121, 0.6) :- class(T, usually_lower_case), prev(T, U), shape(U, x),
    next(T, V), flag(V, punctuation).
% 503 of 570 in training: "dashed [Friday] .", "on [Thu] for"
learned(T, within, 0.882, 1.17) :- class(T, weekday).
% 1856 of 2238 in training: "said [Monday] that", "that [Mother] 's"
learned(T, within, 0.829, 0.72) :- class(T, time_name).
% 100 of 609 in training: "- [earlier] net income", "- [minute] call with"
learned(T, within, 0.164, 1.79) :- prev(T, U), shape(U, -), next(T, V), next(V, W), shape(W, x),
    \+ class(V, modifier).
% 705 of 1282 in training: "[Eight] trading", "in [the] coming"
learned(T, within, 0.55, 0.42) :- ahead(T, U), class(U, plural_unit).
% 24 of 305 in training: "( [15m] )", "– [565] )"
learned(T, within, 0.079, 2.08) :- ahead(T, U), word(U, V), memberchk(V, [')', so]).
% 2662 of 6801 in training: "on [Christmas] Eve", "to [18] months"
learned(T, within, 0.391, 0.18) :- ahead(T, U), class(U, time_word).
% 298 of 685 in training: "a [month] ago", "more [a] week"
learned(T, within, 0.435, 0.96) :- ahead(T, U), word(U, V), memberchk(V, ['\'80s', ago, april,
    decade, term, we, week, 🛒]).
% 3573 of 4874 in training: "Good [Friday] or", "third [quarter] earned"
learned(T, within, 0.733, 0.28) :- class(T, time_related), \+ class(T, modifier).
% 59 of 388 in training: "[November] during a", "[nineteen] ninety -"
learned(T, within, 0.152, 1.65) :- prefix(T, n), next(T, U), next(U, V), class(V, modifier).
% 144 of 164 in training: "[a] year", "[the] year"
learned(T, within, 0.878, 1.72) :- class(T, determiner), next(T, U), suffix(U, ear).
% 92 of 508 in training: "during [Ramadan]", "during [the]"
learned(T, within, 0.181, 1.6) :- prev(T, U), word(U, V), memberchk(V, ['3', '45', during,
    nineteen, out, trading, up]).
% 263 of 351 in training: "in [1962]", "on [30]"
learned(T, within, 0.749, 0.9) :- flag(T, all_digits_or_dots), prev(T, U), class(U, preposition),
    \+ class(T, usually_lower_case).
% 2843 of 3771 in training: "Election [Day] .", "the [year] -"
learned(T, within, 0.754, 0.25) :- class(T, time_related), behind(T, U),
    class(U, usually_lower_case), \+ class(T, modifier).
% 139 of 172 in training: "comment [late] yesterday", "the [late] 1st"
learned(T, within, 0.808, 1.2) :- class(T, part), ahead(T, U), class(U, time_related).
% 1119 of 2319 in training: "[Last] year", "much [of] the"
learned(T, within, 0.483, 0.28) :- ahead(T, U), class(U, singular_unit).
% 483 of 56184 in training: "holders in [the] short", "quarter to [five] ?"
learned(T, within, 0.009, 0.18) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    \+ class(T, time_word), \+ class(U, time_related), \+ (next(T, W), class(W, time_word)).
% 766 of 1012 in training: "[every] second", "[third] quarter"
learned(T, within, 0.757, 0.44) :- next(T, U), class(U, singular_unit).
% 67 of 229 in training: "- [quarter] profit", "back [every] sunday"
learned(T, within, 0.293, 1.29) :- ahead(T, U), word(U, V), memberchk(V, [charles, minutes,
    profit, sunday, without]).
% 222 of 612 in training: "last [year]", "or [Weds]"
learned(T, within, 0.363, 1.52) :- prev(T, U), word(U, V), memberchk(V, [due, last, latest,
    middle, or]).
% 43 of 779 in training: "then [current] market", "two [weeks] before"
learned(T, within, 0.055, 1.05) :- behind(T, U), word(U, V), memberchk(V, [or, then, up]).
% 2804 of 3422 in training: "[February] .", "[quarter] fell"
learned(T, within, 0.819, 0.29) :- class(T, time_word), \+ (next(T, U), class(U, modifier)).
% 366 of 1558 in training: "1:30 [PM]", "food [2nite]"
learned(T, within, 0.235, 0.44) :- shape(T, U), memberchk(U, ['XX', d, 'dd.dd', ddx, dx]).
% 83 of 254 in training: "for [twenty] minutes over", "within [two] weeks of"
learned(T, within, 0.327, 1.15) :- class(T, number_word), next(T, U), next(U, V),
    class(V, usually_lower_case), \+ (prev(T, W), class(W, time_related)), \+ class(U, modifier).
% 1186 of 1512 in training: "[a] week", "[this] year"
learned(T, within, 0.784, 0.32) :- next(T, U), class(U, time_unit).
% 30 of 170 in training: "[day] waiting period", "[the] corresponding period"
learned(T, within, 0.176, 1.27) :- next(T, U), shape(U, x), next(U, V), class(V, period),
    shape(V, x), \+ class(U, time_word).
% 120 of 403 in training: "[or] later", "[the] Middle"
learned(T, within, 0.298, 0.98) :- next(T, U), class(U, part).
% 46 of 99 in training: "- [ago]", "- [end]"
learned(T, within, 0.465, 1.88) :- prev(T, U), shape(U, -), behind(T, V), class(V, time_related),
    \+ class(T, time_word).
% 903 of 1126 in training: "a [year] the", "every [quarter] ,"
learned(T, within, 0.802, 0.37) :- class(T, U), memberchk(U, [clock, singular_unit]).
% 51 of 229 in training: "[the] future", "[the] past"
learned(T, within, 0.223, 0.88) :- next(T, U), class(U, vague_time).
% 96 of 103 in training: "its two [-] year cost", "narrowed from [a] year earlier"
learned(T, within, 0.932, 1.37) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), word(W, year), next(W, X), class(X, usually_lower_case).
% 301 of 488 in training: "[a.m.] Tuesday", "[this] year"
learned(T, within, 0.617, 0.61) :- next(T, U), word(U, V), memberchk(V, ['31', sunday, times,
    tuesday, year]).
% 55 of 116 in training: "during [the] 2nd", "next [four] years"
learned(T, within, 0.474, 1.27) :- behind(T, U), word(U, V), memberchk(V, [decades, during, spent]).
% 75 of 91 in training: "[Earlier] this", "convened [later] that"
learned(T, within, 0.824, 1.27) :- class(T, part), ahead(T, U), class(U, time_word),
    class(U, usually_lower_case).
% 25 of 70 in training: "[next] four", "[the] 19th"
learned(T, within, 0.357, 2.42) :- behind(T, U), word(U, during),
    \+ (next(T, V), class(V, time_word)).
% 678 of 846 in training: "[1977] , 1979", "[October] is almost"
learned(T, within, 0.801, 0.53) :- class(T, time_word), next(T, U), next(U, V),
    class(V, time_related).
% 6 of 90 in training: "[morning] so", "[or] so"
learned(T, within, 0.067, 2.24) :- next(T, U), word(U, so).
% 70 of 860 in training: "[current] number", "[every] September"
learned(T, within, 0.081, 0.95) :- next(T, U), suffix(U, V), memberchk(V, [ber, ced, erm, ess,
    ite, ort]).
% 1026 of 49281 in training: "[from] today", "[quarter] results"
learned(T, within, 0.021, 0.15) :- class(T, usually_lower_case), next(T, U),
    class(U, usually_lower_case), \+ class(T, modifier).
% 138 of 665 in training: "[the] third quarter", "[third] - quarter"
learned(T, within, 0.208, 0.82) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [his, if, quarter, results]).
% 290 of 1681 in training: "on Christmas [Day] 1962", "out Friday [Oct.] 13"
learned(T, within, 0.173, 0.66) :- prev(T, U), prev(U, V), shape(V, x), next(T, W),
    flag(W, has_digit), \+ class(U, modifier).
% 184 of 847 in training: "In the [quarter] ended July", "for a [year] and a"
learned(T, within, 0.217, 0.73) :- prev(T, U), prev(U, V), class(V, preposition), next(T, W),
    next(W, X), class(X, time_related), \+ class(W, modifier).
% 192 of 496 in training: "week [ago] .", "year [ago] ."
learned(T, within, 0.387, 0.97) :- prefix(T, U), memberchk(U, [ag, ni]).
% 4919 of 18534 in training: "that Mother ['s]", "year - [end]"
learned(T, within, 0.265, 0.06) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, usually_lower_case).
% 93 of 176 in training: "until [Thursday] ,", "until [next] April"
learned(T, within, 0.528, 1.51) :- behind(T, U), word(U, V), memberchk(V, [returned, until]).
% 29 of 113 in training: "'s [one] - day", "'s [two] - year"
learned(T, within, 0.257, 1.07) :- class(T, time_related), next(T, U), next(U, V),
    class(V, usually_lower_case), behind(T, W), word(W, '\'s'),
    \+ (prev(T, X), class(X, usually_lower_case)).
% 17 of 103 in training: "[latest] period"
learned(T, within, 0.165, 1.66) :- class(T, usually_lower_case), next(T, U), suffix(U, od).
% 359 of 1251 in training: "since the [mid] -", "until this [month] ."
learned(T, within, 0.287, 0.68) :- prev(T, U), prev(U, V), class(V, preposition), next(T, W),
    flag(W, punctuation).
% 85 of 617 in training: "during [the]", "following [morning]"
learned(T, within, 0.138, 0.85) :- class(T, time_related), prev(T, U), shape(U, x),
    suffix(U, ing).
% 65 of 1072 in training: "[days] after it", "[year] , with"
learned(T, within, 0.061, 1.25) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, ['15', it, profit, with]).
% 1622 of 17905 in training: "earnings [a] year earlier", "into [the] next century"
learned(T, within, 0.091, 0.08) :- prev(T, U), class(U, usually_lower_case), next(T, V),
    next(V, W), class(W, time_related).
% 201 of 430 in training: "[Earlier] this", "the [late] 1st"
learned(T, within, 0.467, 0.55) :- class(T, part).
% 91 of 348 in training: "long [time] .", "year [period] ."
learned(T, within, 0.261, 0.37) :- class(T, U), memberchk(U, [frequency, period]).
% 78 of 685 in training: "[7] bombings at", "[every] 90 minutes"
learned(T, within, 0.114, 1.24) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [at, day, minutes]).
% 38 of 179 in training: "[an] extra half", "[the] near term"
learned(T, within, 0.212, 1.03) :- next(T, U), shape(U, x), next(U, V), class(V, period),
    shape(V, x).
% 70 of 105 in training: "in the [late] 1st", "loss for [the] third"
learned(T, within, 0.667, 1.09) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), class(W, ordinal), behind(T, X), class(X, preposition), \+ class(U, time_word).
% 125 of 140 in training: "in third [-] quarter", "reported third [-] quarter"
learned(T, within, 0.893, 0.83) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), word(W, quarter).
% 130 of 1974 in training: "on [Sat] and", "on [Thursday] and"
learned(T, within, 0.066, 0.76) :- ahead(T, U), word(U, and).
% 41 of 60 in training: "on [Thursday] morning", "showed [this] morning"
learned(T, within, 0.683, 1.32) :- ahead(T, U), word(U, morning).
% 12 of 14 in training: "day or [two]", "year or [so]"
learned(T, within, 0.857, 2.11) :- prev(T, U), word(U, or), prev(U, V), class(V, time_word).
% 8 of 40 in training: "this [aft] ?", "to [five] ?"
learned(T, within, 0.2, 2.13) :- ahead(T, U), word(U, ?), \+ class(T, time_word).
% 9 of 58 in training: "[Previously] ,", "erupts [roughly] every"
learned(T, within, 0.155, 1.5) :- suffix(T, U), memberchk(U, [hly, sly]).
% 219 of 383 in training: "Sept. [29]", "years [ago]"
learned(T, within, 0.572, 0.58) :- class(T, time_related), prev(T, U), class(U, time_related),
    ahead(T, V), word(V, '.'), \+ class(T, time_word).
% 159 of 237 in training: "change [each]", "chip [early]"
learned(T, within, 0.671, 0.74) :- prefix(T, e), ahead(T, U), class(U, time_word),
    \+ (prev(T, V), class(V, time_word)).
% 1523 of 16641 in training: "at [04:45] on 1", "in [the] fourth quarter"
learned(T, within, 0.092, 0.07) :- prev(T, U), class(U, usually_lower_case), shape(U, x),
    next(T, V), next(V, W), class(W, time_related).
% 24 of 38 in training: "[a] decade", "[the] end"
learned(T, within, 0.632, 1.43) :- class(T, usually_lower_case), next(T, U),
    class(U, usually_lower_case), ahead(T, V), word(V, decade).
% 34 of 213 in training: "out [Friday] Oct.", "out [now] link"
learned(T, within, 0.16, 1.35) :- behind(T, U), word(U, V), memberchk(V, [benchmark, challenges,
    out]).
% 25 of 409 in training: "between [the]", "nineteen [seventy]"
learned(T, within, 0.061, 0.97) :- prev(T, U), suffix(U, een).
% 151 of 186 in training: "In [the]", "registration [the]"
learned(T, within, 0.812, 0.82) :- form(T, the), ahead(T, U), class(U, singular_unit),
    \+ (prev(T, V), class(V, time_related)).
% 216 of 3055 in training: "Years [later]", "predicting [1990]"
learned(T, within, 0.071, 0.58) :- prev(T, U), suffix(U, V), memberchk(V, [ars, ing, rch, til]).
% 539 of 662 in training: "[1990] and 1991", "[hrs] with the"
learned(T, within, 0.814, 0.38) :- class(T, time_word), next(T, U), next(U, V),
    class(V, time_related), behind(T, W), class(W, usually_lower_case).
% 125 of 155 in training: "Sunday [night] with", "this [morning] running"
learned(T, within, 0.806, 0.89) :- class(T, day_part).
% 15 of 18 in training: "[future] losses at", "[past] two in"
learned(T, within, 0.833, 1.44) :- class(T, vague_time), next(T, U), next(U, V),
    class(V, preposition).
% 37 of 166 in training: "The [latest] period", "the [latest] period"
learned(T, within, 0.223, 0.82) :- ahead(T, U), word(U, V), memberchk(V, [if, period]).
% 119 of 356 in training: "in [four] weeks", "in [two] weeks"
learned(T, within, 0.334, 0.58) :- class(T, number_word), \+ (prev(T, U), class(U, time_related)),
    \+ (next(T, V), class(V, modifier)).
% 13 of 13 in training: "ninety - [one]", "ninety - [six]"
learned(T, within, 1.0, 1.73) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [nineteen, ninety]).
% 279 of 501 in training: "benchmark [30] -", "died [4] July"
learned(T, within, 0.557, 0.32) :- class(T, day_number), \+ (prev(T, U), class(U, modifier)),
    \+ (next(T, V), class(V, usually_lower_case)).
% 1937 of 41922 in training: "around 100 [million] years ago", "by the [end] of the"
learned(T, within, 0.046, 0.06) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), next(W, X), shape(X, x), ahead(T, Y), class(Y, usually_lower_case).
% 59 of 149 in training: "[six] on a", "[ten] minutes later"
learned(T, within, 0.396, 0.54) :- class(T, number_word), next(T, U), next(U, V),
    class(V, modifier).
% 133 of 917 in training: "[entire] month", "[last] month"
learned(T, within, 0.145, 0.64) :- next(T, U), suffix(U, th).
% 1282 of 1736 in training: "[Thursday] and", "[midnight] when"
learned(T, within, 0.738, 0.19) :- class(T, time_word), next(T, U), shape(U, x),
    \+ class(T, modifier).
% 85 of 2513 in training: "during [the]", "following [morning]"
learned(T, within, 0.034, 0.58) :- prev(T, U), shape(U, x), suffix(U, ing).
% 105 of 2701 in training: "[January] to", "[week] to"
learned(T, within, 0.039, 0.62) :- next(T, U), word(U, V), memberchk(V, ['2022', to]).
% 576 of 858 in training: "[Dec.] 1", "[February] 17"
learned(T, within, 0.671, 0.58) :- class(T, time_related), flag(T, initial_cap), next(T, U),
    class(U, time_related).
% 51 of 258 in training: "[1989] period", "[second] half"
learned(T, within, 0.198, 0.4) :- next(T, U), class(U, period).
% 143 of 169 in training: "[first] quarter", "[third] quarter"
learned(T, within, 0.846, 0.69) :- next(T, U), word(U, quarter).
% 43 of 883 in training: "[1989] period", "[night] address"
learned(T, within, 0.049, 0.76) :- next(T, U), suffix(U, V), memberchk(V, [od, rt, ss]).
% 644 of 1423 in training: "and a [quarterly] offsite .", "be disclosed [this] morning ."
learned(T, within, 0.453, 0.31) :- class(T, time_related), prev(T, U), prev(U, V),
    class(V, usually_lower_case), next(T, W), next(W, X), shape(X, '.'), behind(T, Y),
    class(Y, usually_lower_case).
% 105 of 119 in training: "year [ago] .", "years [ago] ."
learned(T, within, 0.882, 1.17) :- word(T, U), memberchk(U, [ago, soon]).
% 12 of 55 in training: "cream [twice] daily", "therapy [once] a"
learned(T, within, 0.218, 1.41) :- word(T, U), memberchk(U, [once, twice]).
% 99 of 1553 in training: "about [recent]", "within [a]"
learned(T, within, 0.064, 0.81) :- prev(T, U), suffix(U, V), memberchk(V, [in, ue, ut]).
% 14 of 170 in training: "every [other] Friday", "mirrored [once] a"
learned(T, within, 0.082, 1.14) :- form(T, U), memberchk(U, ['Previously', once, other]).
% 166 of 266 in training: "change [each] hour", "chip [early] next"
learned(T, within, 0.624, 0.66) :- prefix(T, e), ahead(T, U), class(U, time_word).
% 15 of 449 in training: "phone [every] couple", "soon [as] possible"
learned(T, within, 0.033, 0.86) :- class(T, usually_lower_case), prev(T, U),
    class(U, usually_lower_case), next(T, V), suffix(V, le), ahead(T, W),
    class(W, usually_lower_case).
% 58 of 146 in training: "to [5] is", "until [9] a.m."
learned(T, within, 0.397, 0.77) :- form(T, U), memberchk(U, ['45', '5', '9', good, soon]).
% 82 of 179 in training: "in the [late] 1st century", "share for [the] third quarter"
learned(T, within, 0.458, 0.57) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    next(T, W), class(W, ordinal), next(W, X), class(X, usually_lower_case).
% 364 of 2057 in training: "[the] turn", "[third] -"
learned(T, within, 0.177, 0.37) :- prefix(T, t), next(T, U), class(U, modifier),
    \+ class(U, time_word).
% 43 of 94 in training: "- [ago] quarter", "- [end] ."
learned(T, within, 0.457, 1.13) :- prev(T, U), shape(U, -), behind(T, V), class(V, time_related),
    \+ class(T, time_word), \+ (next(T, W), class(W, modifier)).
% 25 of 209 in training: "announced [last]", "ninety [-]"
learned(T, within, 0.12, 1.32) :- prev(T, U), suffix(U, V), memberchk(V, [ced, ens, ety]).
% 701 of 1127 in training: "[Saturday] morning .", "[fiscal] year ."
learned(T, within, 0.622, 0.23) :- next(T, U), class(U, time_related), next(U, V), shape(V, '.'),
    behind(T, W), class(W, usually_lower_case).
% 45 of 141 in training: "began [last] spring", "nests [every] summer"
learned(T, within, 0.319, 0.94) :- ahead(T, U), class(U, season).
% 470 of 873 in training: "end [of] 1990 .", "once [a] month ."
learned(T, within, 0.538, 0.25) :- prev(T, U), shape(U, x), next(T, V), class(V, time_related),
    next(V, W), shape(W, '.'), \+ class(T, time_word).
% 100 of 266 in training: "2 [weeks] ago", "3 [nights] ,"
learned(T, within, 0.376, 1.16) :- prev(T, U), shape(U, d), \+ class(T, modifier),
    \+ (next(T, V), class(V, modifier)).
% 140 of 1581 in training: "earnings a [year] earlier", "for a [long] time"
learned(T, within, 0.089, 0.37) :- class(T, usually_lower_case), prev(T, U), word(U, a),
    prev(U, V), class(V, usually_lower_case), \+ (next(T, W), class(W, time_word)).
% 56 of 171 in training: "- [day] trip", "- [year] strategy"
learned(T, within, 0.327, 0.53) :- class(T, time_related), behind(T, U), word(U, '\'s').
% 92 of 137 in training: "in [the] fourth", "on [the] 4th"
learned(T, within, 0.672, 0.65) :- next(T, U), class(U, ordinal), behind(T, V),
    class(V, preposition), \+ (prev(T, W), class(W, time_word)).
% 175 of 1240 in training: "the first [two] weeks of", "the transaction [early] next year"
learned(T, within, 0.141, 0.39) :- class(T, modifier), prev(T, U), prev(U, V),
    class(V, determiner), next(T, W), next(W, X), shape(X, x).
% 61 of 417 in training: "1 [,]", "3 [,]"
learned(T, within, 0.146, 0.57) :- flag(T, punctuation), prev(T, U), class(U, day_number),
    \+ class(T, time_related).
% 19 of 817 in training: "[fiscal] first quarter", "[fiscal] year that"
learned(T, within, 0.023, 0.9) :- suffix(T, al), next(T, U), next(U, V), shape(V, x).
% 93 of 744 in training: "[ninety] - six", "[quarter] past four"
learned(T, within, 0.125, 0.53) :- next(T, U), next(U, V), class(V, number_word).
% 306 of 634 in training: "[10] –", "[15] ."
learned(T, within, 0.483, 0.25) :- class(T, day_number),
    \+ (next(T, U), class(U, usually_lower_case)).
% 21 of 54 in training: "the [weekend] ?", "to [five] ?"
learned(T, within, 0.389, 1.22) :- ahead(T, U), word(U, ?).
% 289 of 393 in training: "emergency Friday [evening]", "the weeks [ahead]"
learned(T, within, 0.735, 0.49) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    ahead(T, W), word(W, '.'), behind(T, X), class(X, time_related).
% 580 of 2044 in training: "[Dec.] 1", "[July] 1881"
learned(T, within, 0.284, 0.41) :- flag(T, initial_cap), next(T, U), class(U, time_related).
% 704 of 1111 in training: "a [year] earlier .", "for [seven] days ."
learned(T, within, 0.634, 0.19) :- prev(T, U), shape(U, x), next(T, V), class(V, time_related),
    next(V, W), shape(W, '.').
% 59 of 158 in training: "appears [six] times", "years [ago] gathered"
learned(T, within, 0.373, 0.77) :- class(T, time_related), prev(T, U), suffix(U, rs),
    \+ (next(T, V), class(V, modifier)).
% 68 of 123 in training: "- [ago]", "– [99]"
learned(T, within, 0.553, 0.79) :- prev(T, U), shape(U, -), behind(T, V), class(V, time_related).
% 101 of 317 in training: "[ago] .", "[ago] and"
learned(T, within, 0.319, 1.14) :- prefix(T, ag), \+ (next(T, U), class(U, modifier)).
% 5 of 44 in training: "a [previously] announced", "the [previous] Friday"
learned(T, within, 0.114, 1.59) :- prefix(T, prev).
% 80 of 2477 in training: "[Thursday] ,", "[six] hours"
learned(T, within, 0.032, 0.36) :- behind(T, U), word(U, to), \+ (next(T, V), class(V, modifier)).
% 76 of 2863 in training: "[August] 1988", "[than] a"
learned(T, within, 0.027, 0.32) :- next(T, U), word(U, V), memberchk(V, ['1988', '2024', a, april,
    has]).
% 393 of 2252 in training: "battery lasts [about] 9", "of record [Dec.] 21"
learned(T, within, 0.175, 0.23) :- prev(T, U), prev(U, V), shape(V, x), next(T, W),
    flag(W, has_digit).
% 479 of 902 in training: "[30] seconds .", "[ago] quarter ."
learned(T, within, 0.531, 0.21) :- next(T, U), class(U, time_related), next(U, V), shape(V, '.'),
    behind(T, W), class(W, usually_lower_case), \+ class(T, time_word).
% 28 of 53 in training: "by [10] .", "from [5] /"
learned(T, within, 0.528, 0.56) :- class(T, day_number), prev(T, U), class(U, preposition),
    \+ (next(T, V), class(V, time_word)).
% 21 of 48 in training: "[mid] - eighteenth", "[the] fiscal first"
learned(T, within, 0.438, 0.94) :- class(T, modifier), next(T, U), next(U, V), class(V, ordinal).
% 93 of 198 in training: "fourth [quarter]", "until [July]"
learned(T, within, 0.47, 0.68) :- prev(T, U), word(U, V), memberchk(V, ['5', fourth, great, until]).
% 27 of 375 in training: "it [soon] will", "place [twice] yearly"
learned(T, within, 0.072, 0.9) :- suffix(T, U), memberchk(U, [ice, oon]).
% 46 of 133 in training: "Over [the]", "over [several]"
learned(T, within, 0.346, 0.81) :- prev(T, U), word(U, V), memberchk(V, [ninety, over]).
% 114 of 347 in training: "2 [hrs]", "5 [PM]"
learned(T, within, 0.329, 0.56) :- prev(T, U), shape(U, d), \+ class(T, modifier).
% 380 of 933 in training: "March [1] ,", "Oct. [20] for"
learned(T, within, 0.407, 0.38) :- behind(T, U), class(U, month).
% 99 of 126 in training: "at [7]", "for [3]"
learned(T, within, 0.786, 0.43) :- class(T, day_number), prev(T, U), class(U, preposition).
% 287 of 6388 in training: ", [Feb] 7", "a [year] ago"
learned(T, within, 0.045, 0.22) :- behind(T, U), word(U, V), memberchk(V, [',', made, march,
    within]).
% 153 of 3496 in training: "during [the] next", "from [1790] to"
learned(T, within, 0.044, 0.44) :- ahead(T, U), word(U, V), memberchk(V, [annually, has, to,
    tuesday]).
% 71 of 75 in training: "a [year]"
learned(T, within, 0.947, 1.02) :- prefix(T, y), prev(T, U), word(U, a).
% 318 of 412 in training: "seedlings [every] other", "this [week] and"
learned(T, within, 0.772, 1.07) :- form(T, U), memberchk(U, ['10', '1990', ago, every, twice,
    week]).
% 16 of 34 in training: "4 [/] 15", "due [March] 15"
learned(T, within, 0.471, 1.73) :- behind(T, U), word(U, due).
% 399 of 912 in training: "[1] ,", "[28th] ."
learned(T, within, 0.438, 0.21) :- class(T, modifier), class(T, time_related), behind(T, U),
    class(U, time_related), \+ (next(T, V), class(V, time_word)).
% 30 of 43 in training: "Federal is [currently]", "Miami will [now]"
learned(T, within, 0.698, 0.5) :- class(T, vague_time), prev(T, U), prev(U, V), shape(V, 'Xx').
% 155 of 733 in training: "for [nearly] three", "in [September] ."
learned(T, within, 0.211, 0.52) :- suffix(T, U), memberchk(U, [ber, een, rly]).
% 2 of 5 in training: "from [c.] 1350", "to [ca.] 3100"
learned(T, within, 0.4, 1.19) :- shape(T, 'x.').
% 37 of 1539 in training: "[recent] advances", "[ten] minutes"
learned(T, within, 0.024, 0.47) :- shape(T, x), next(T, U), suffix(U, es).
% 162 of 398 in training: "30th [September]", "third [-]"
learned(T, within, 0.407, 0.59) :- prev(T, U), class(U, ordinal).
% 44 of 55 in training: "in [nineteen] ninety", "the [nine] months"
learned(T, within, 0.8, 1.42) :- prefix(T, nin).
% 39 of 101 in training: "by month [end]", "by the [end]"
learned(T, within, 0.386, 0.92) :- class(T, time_related), prev(T, U), prev(U, V), word(V, by).
% 497 of 1202 in training: "January [2] after", "Sept. [30] ."
learned(T, within, 0.413, 0.15) :- class(T, day_number).
% 8 of 71 in training: "by [eod] if", "corresponding [period] last"
learned(T, within, 0.113, 1.41) :- suffix(T, od), prev(T, U), class(U, usually_lower_case),
    next(T, V), class(V, usually_lower_case).
% 310 of 495 in training: "Year 's [Day] 2001 .", "the past [two] months ."
learned(T, within, 0.626, 0.24) :- prev(T, U), prev(U, V), class(V, time_related), next(T, W),
    class(W, time_related), next(W, X), shape(X, '.').
% 16 of 552 in training: "[as] possible", "[every] single"
learned(T, within, 0.029, 0.49) :- class(T, usually_lower_case), next(T, U), suffix(U, le),
    ahead(T, V), class(V, usually_lower_case).
% 137 of 145 in training: "first [quarter] .", "fourth [quarter] ."
learned(T, within, 0.945, 0.95) :- word(T, quarter), prev(T, U), class(U, time_related),
    \+ (next(T, V), class(V, modifier)).
% 26 of 164 in training: "of [1990] .", "since [1990] for"
learned(T, within, 0.159, 1.29) :- word(T, U), memberchk(U, ['1990', other]).
% 215 of 434 in training: "Oct. [31] ,", "blocked [2] -"
learned(T, within, 0.495, 0.25) :- class(T, day_number), \+ (prev(T, U), class(U, modifier)),
    \+ (next(T, V), class(V, time_word)), \+ (next(T, W), class(W, usually_lower_case)).
% 69 of 146 in training: "[days] later", "[hours] late"
learned(T, within, 0.473, 0.64) :- class(T, time_related), suffix(T, s), next(T, U),
    class(U, modifier).
% 274 of 558 in training: "1988 [third] quarter", "the [third] -"
learned(T, within, 0.491, 0.2) :- ahead(T, U), word(U, V), memberchk(V, [quarter, results, times]).
% 877 of 1484 in training: "[19] ,", "[500] ms"
learned(T, within, 0.591, 0.13) :- class(T, time_related), behind(T, U), class(U, time_related),
    \+ (next(T, V), class(V, time_word)).
% 12 of 390 in training: "an Aug. [10]", "an inquiry [late]"
learned(T, within, 0.031, 1.0) :- prev(T, U), prev(U, V), word(V, an).
% 37 of 2618 in training: "its liabilities [currently] exceed its", "to its [current] site in"
learned(T, within, 0.014, 0.62) :- prefix(T, c), prev(T, U), prev(U, V),
    class(V, usually_lower_case), next(T, W), next(W, X), class(X, usually_lower_case).
% 56 of 125 in training: ", [1904]", ", [1990]"
learned(T, within, 0.448, 0.98) :- flag(T, has_digit), prev(T, U), shape(U, ',').
% 211 of 357 in training: "soared in [recent]", "the subject [twenty]"
learned(T, within, 0.591, 0.28) :- prev(T, U), prev(U, V), class(V, usually_lower_case),
    ahead(T, W), word(W, years).
% 133 of 171 in training: "hours [later] without", "the [weekend] ,"
learned(T, within, 0.778, 0.73) :- prefix(T, U), memberchk(U, [late, nine, week]).
% 698 of 1619 in training: "[a] year .", "[fourth] quarter ."
learned(T, within, 0.431, 0.17) :- class(T, time_related), next(T, U), next(U, V), shape(V, '.'),
    behind(T, W), class(W, usually_lower_case).
% 14 of 43 in training: "[more] than", "[to] 12"
learned(T, within, 0.326, 1.02) :- next(T, U), class(U, modifier), ahead(T, V), word(V, minutes).
% 15 of 22 in training: "[a] matter of", "[a] week of"
learned(T, within, 0.682, 1.0) :- next(T, U), next(U, V), class(V, time_related), behind(T, W),
    word(W, within).
% 58 of 850 in training: "a [year]"
learned(T, within, 0.068, 0.45) :- prev(T, U), class(U, usually_lower_case), behind(T, V),
    word(V, ',').
% 823 of 18982 in training: "[1984] – 85", "[1994] for remaining"
learned(T, within, 0.043, 0.07) :- next(T, U), next(U, V), class(V, time_related),
    \+ class(T, modifier).
% 1965 of 61852 in training: "happy [halloween] 🎃", "to [time] ."
learned(T, within, 0.032, 0.04) :- shape(T, x), \+ class(T, modifier).
% 279 of 6724 in training: "The latest [period] had profit", "a voicemail [around] 11 this"
learned(T, within, 0.041, 0.19) :- prev(T, U), prev(U, V), class(V, determiner), next(T, W),
    next(W, X), shape(X, x).
% 205 of 2639 in training: "[a] second", "[and] beyond"
learned(T, within, 0.078, 0.22) :- next(T, U), suffix(U, V), memberchk(V, ['24', '88', nd]).
% 24 of 39 in training: "before [the] end", "than [a] decade"
learned(T, within, 0.615, 0.45) :- class(T, usually_lower_case), ahead(T, U), word(U, decade).
% 180 of 228 in training: "In [the] latest", "during [the] 19th"
learned(T, within, 0.789, 0.34) :- form(T, the), ahead(T, U), class(U, singular_unit).
% 11 of 69 in training: "March [eighth] .", "at [eight] ,"
learned(T, within, 0.159, 1.13) :- prefix(T, ei).
% 369 of 1005 in training: "- [quarter] results", "to [quarter] past"
learned(T, within, 0.367, 0.19) :- word(T, U), memberchk(U, ['10', '5', '7', monthly, or, quarter,
    recent, up, week]).
% 170 of 1658 in training: "[next] quarter", "[now] we"
learned(T, within, 0.103, 0.26) :- prefix(T, n), next(T, U), class(U, usually_lower_case),
    \+ class(T, time_word).
% 20 of 254 in training: "[minutes] until", "[weekly] until"
learned(T, within, 0.079, 0.77) :- next(T, U), suffix(U, V), memberchk(V, ['22', il]).
% 118 of 1520 in training: "[100] million years", "[nearly] three years"
learned(T, within, 0.078, 0.3) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [from, is, weeks, years]).
% 90 of 251 in training: "at [12] o'clock", "communism [10] years"
learned(T, within, 0.359, 0.21) :- letterless(T, U), memberchk(U, ['10', '12', '15']).
% 8 of 13 in training: "from [last]", "from [the]"
learned(T, within, 0.615, 0.93) :- prev(T, U), word(U, from), ahead(T, V), class(V, time_name).
% 41 of 892 in training: "[quarter] , for", "[quarter] net income"
learned(T, within, 0.046, 0.35) :- next(T, U), next(U, V), class(V, usually_lower_case),
    behind(T, W), word(W, '\'s').
% 279 of 364 in training: "[Martin] Luther", "[Wednesday] night"
learned(T, within, 0.766, 0.33) :- class(T, time_related), flag(T, initial_cap), next(T, U),
    class(U, time_related), ahead(T, V), class(V, time_related).
% 279 of 545 in training: "[a] year", "[this] year"
learned(T, within, 0.512, 0.18) :- next(T, U), suffix(U, V), memberchk(V, [art, ear, ril]).
% 30 of 224 in training: "a [second]", "a [several]"
learned(T, within, 0.134, 0.66) :- class(T, usually_lower_case), prefix(T, se), prev(T, U),
    class(U, time_related).
% 39 of 56 in training: "[next] morning", "[this] morning"
learned(T, within, 0.696, 0.96) :- next(T, U), shape(U, x), ahead(T, V), word(V, morning).
% 43 of 3795 in training: "[century] tower leans", "[currently] it controls"
learned(T, within, 0.011, 0.42) :- prefix(T, c), next(T, U), next(U, V),
    class(V, usually_lower_case).
% 97 of 2488 in training: "close [Monday] .", "million [years] ago"
learned(T, within, 0.039, 0.24) :- behind(T, U), word(U, V), memberchk(V, [and, characterized,
    close, followed]).
% 19 of 103 in training: "ago [period]", "latest [period]"
learned(T, within, 0.184, 0.68) :- suffix(T, od), prev(T, U), class(U, usually_lower_case).
% 104 of 1494 in training: "happened at [about] 4.30pm", "w / [c] 6"
learned(T, within, 0.07, 0.18) :- prev(T, U), prev(U, V), shape(V, x), next(T, W),
    flag(W, has_digit), \+ class(T, time_word), \+ class(U, modifier).
% 55 of 116 in training: "past [several]", "second [week]"
learned(T, within, 0.474, 0.66) :- class(T, time_related), class(T, usually_lower_case),
    prev(T, U), class(U, ambiguous).
% 4 of 22 in training: "[six] times", "[three] times"
learned(T, within, 0.182, 0.78) :- class(T, modifier), next(T, U), word(U, times).
% 3 of 23 in training: "[Previously] the", "a [previously] announced"
learned(T, within, 0.13, 1.37) :- word(T, previously).
% 50 of 424 in training: "Monday of [every]", "Thursday , [April]"
learned(T, within, 0.118, 0.94) :- prev(T, U), prev(U, V), class(V, weekday).
% 8 of 257 in training: "an inquiry [late] last", "an interview [several] months"
learned(T, within, 0.031, 1.76) :- prev(T, U), prev(U, V), word(V, an), next(T, W),
    class(W, usually_lower_case).
% 181 of 446 in training: "stepped down [Wednesday]", "warning this [week]"
learned(T, within, 0.406, 0.55) :- prefix(T, we), prev(T, U), prev(U, V), shape(V, x).
% 139 of 149 in training: "[quarter] .", "[quarter] net"
learned(T, within, 0.933, 0.68) :- word(T, quarter), \+ (next(T, U), class(U, modifier)).
% 455 of 853 in training: "coming [Monday]", "last [week]"
learned(T, within, 0.533, 0.24) :- prev(T, U), class(U, relative).
% 12 of 752 in training: "[current] share is", "[days] and is"
learned(T, within, 0.016, 0.63) :- next(T, U), next(U, V), word(V, is), \+ class(U, time_word).
% 51 of 2336 in training: "replaced [twice] a", "the [fiscal] year"
learned(T, within, 0.022, 0.27) :- suffix(T, U), memberchk(U, [al, ce]).
% 173 of 195 in training: "[Monday] .", "[yesterday] ."
learned(T, within, 0.887, 0.52) :- suffix(T, ay), next(T, U), flag(U, punctuation), shape(U, '.').
% 56 of 172 in training: "third - [quarter]"
learned(T, within, 0.326, 0.54) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, [spent, third, time]).
% 97 of 832 in training: "last 4 [years]", "next year ['s]"
learned(T, within, 0.117, 0.23) :- prev(T, U), prev(U, V), class(V, relative).
% 47 of 1328 in training: "the [then] current", "works [weekends] at"
learned(T, within, 0.035, 0.44) :- suffix(T, U), memberchk(U, [ds, en]).
% 17 of 728 in training: "[as] possible", "[every] couple"
learned(T, within, 0.023, 0.31) :- next(T, U), suffix(U, le), ahead(T, V),
    class(V, usually_lower_case).
% 256 of 675 in training: "[days] later", "[early] summer"
learned(T, within, 0.379, 0.23) :- next(T, U), class(U, V), memberchk(V, [offset, season]).
% 76 of 904 in training: "by 3 [in]", "second this [year]"
learned(T, within, 0.084, 0.22) :- prev(T, U), prev(U, V), word(V, W),
    memberchk(W, ['14', by, need, second, were]).
% 1706 of 49537 in training: "[century] .", "[quarter] ."
learned(T, within, 0.034, 0.04) :- shape(T, x), \+ class(T, modifier),
    \+ (next(T, U), class(U, modifier)).
% 52 of 106 in training: "[100] million years", "[next] four years"
learned(T, within, 0.491, 0.59) :- next(T, U), class(U, numeral), next(U, V), word(V, years).
% 14 of 21 in training: "from [a] year", "from [the] 1970s"
learned(T, within, 0.667, 0.65) :- prev(T, U), word(U, from), next(T, V), class(V, time_word).
% 20 of 47 in training: "[a] century later", "[the] end of"
learned(T, within, 0.426, 0.84) :- next(T, U), next(U, V), class(V, modifier), ahead(T, W),
    word(W, century).
% 35 of 125 in training: "and [the] future", "in [the] past"
learned(T, within, 0.28, 0.33) :- prev(T, U), class(U, usually_lower_case), next(T, V),
    class(V, vague_time), \+ class(U, time_related).
% 112 of 500 in training: "[year] ago", "[years] ago"
learned(T, within, 0.224, 0.43) :- next(T, U), word(U, V), memberchk(V, [ago, an, term]).
% 26 of 513 in training: "his [last] 27", "the [third] -"
learned(T, within, 0.051, 0.39) :- behind(T, U), word(U, V), memberchk(V, [his, much]).
% 13 of 340 in training: "the [year] two", "this [month] has"
learned(T, within, 0.038, 0.76) :- shape(T, x), ahead(T, U), word(U, has).
% 409 of 6595 in training: "[earlier] third", "[the] seventh"
learned(T, within, 0.062, 0.09) :- next(T, U), class(U, V), memberchk(V, [ordinal, preposition]).
% 199 of 206 in training: "over [Thursday] 's", "said [Thursday] that"
learned(T, within, 0.966, 0.83) :- suffix(T, U), memberchk(U, [sday, teen]).
% 18 of 140 in training: "for [its] fourth", "on [Monday] 6th"
learned(T, within, 0.129, 0.39) :- next(T, U), class(U, ordinal), \+ class(T, modifier),
    \+ (prev(T, V), class(V, time_word)).
% 1257 of 1775 in training: "ET [Friday] .", "Paris [Tuesday] ."
learned(T, within, 0.708, 0.09) :- class(T, time_related), ahead(T, U), word(U, '.').
% 14 of 58 in training: "nineteen [ninety]", "taken [every]"
learned(T, within, 0.241, 0.77) :- suffix(T, y), prev(T, U), suffix(U, en).
% 2 of 5 in training: "c. [1350]", "ca. [3100]"
learned(T, within, 0.4, 0.81) :- prev(T, U), shape(U, 'x.').
% 8 of 30 in training: "[once] a"
learned(T, within, 0.267, 0.56) :- word(T, once), next(T, U), class(U, usually_lower_case).
% 18 of 393 in training: "[future] away from", "[this] week from"
learned(T, within, 0.046, 0.46) :- shape(T, x), next(T, U), next(U, V), word(V, from).
% 168 of 385 in training: "almost [daily] .", "seven [days] ."
learned(T, within, 0.436, 0.16) :- prefix(T, da).
% 369 of 2094 in training: "[the] turn", "[third] -"
learned(T, within, 0.176, 0.13) :- prefix(T, t), next(T, U), class(U, modifier).
% 404 of 2344 in training: "earlier [period] ,", "of [October] ,"
learned(T, within, 0.172, 0.08) :- behind(T, U), class(U, V), memberchk(V, [time_unit, weekday]).
% 140 of 219 in training: "[year] earlier"
learned(T, within, 0.639, 0.3) :- suffix(T, ear), next(T, U), class(U, usually_lower_case).
% 56 of 371 in training: "- [earlier] period", "rescued [Nov.] 25"
learned(T, within, 0.151, 0.11) :- ahead(T, U), class(U, period).
% 8 of 24 in training: "[-] ago results", "[year] 's results"
learned(T, within, 0.333, 0.72) :- next(T, U), next(U, V), word(V, results),
    \+ class(U, time_word).
% 53 of 56 in training: "[the] quarter", "[third] quarter"
learned(T, within, 0.946, 0.64) :- prefix(T, t), shape(T, x), next(T, U), word(U, quarter).
% 93 of 5637 in training: "it [currently] holds", "to [ca.] 3100"
learned(T, within, 0.016, 0.2) :- prefix(T, c).
% 41 of 138 in training: "[quarter] , for", "[quarter] net income"
learned(T, within, 0.297, 0.24) :- class(T, time_related), next(T, U), next(U, V),
    class(V, usually_lower_case), behind(T, W), word(W, '\'s').
% 88 of 152 in training: "[earlier] this year", "[every] 90 days"
learned(T, within, 0.579, 0.31) :- class(T, modifier), prefix(T, e), next(T, U), next(U, V),
    class(V, time_related).
% 36 of 416 in training: "[recent] advances", "[ten] minutes"
learned(T, within, 0.087, 0.22) :- class(T, time_related), shape(T, x), next(T, U), suffix(U, es).
% 20 of 148 in training: "[the] first half", "[the] last half"
learned(T, within, 0.135, 0.81) :- next(T, U), next(U, V), word(V, W),
    memberchk(W, [half, we]).
% 112 of 293 in training: "from [1991] to", "of [1990] ."
learned(T, within, 0.382, 0.32) :- prefix(T, U), memberchk(U, ['199', per]).
% 6 of 204 in training: "4 [in]", "week [in]"
learned(T, within, 0.029, 0.55) :- word(T, in), prev(T, U), class(U, time_related).
% 98 of 135 in training: "[Tue]", "[nite]"
learned(T, within, 0.726, 0.35) :- class(T, time_related), ends_sentence(T).
% 429 of 4272 in training: "45 [minutes] .", "In [March] ,"
learned(T, within, 0.1, 0.13) :- prefix(T, m).
% 6 of 117 in training: "at 4 [in]", "first week [in]"
learned(T, within, 0.051, 1.15) :- word(T, in), prev(T, U), class(U, time_related), prev(U, V),
    class(V, usually_lower_case).
% 10 of 16 in training: "[130] million years", "[66] million years"
learned(T, within, 0.625, 0.68) :- next(T, U), next(U, V), word(V, years),
    \+ class(T, usually_lower_case).
% 48 of 275 in training: "after [several]", "the [second]"
learned(T, within, 0.175, 0.4) :- prefix(T, se), prev(T, U), class(U, time_related).
% 18 of 390 in training: "[future] away from", "[this] week from"
learned(T, within, 0.046, 0.38) :- class(T, usually_lower_case), next(T, U), next(U, V),
    word(V, from).
% 52 of 104 in training: "[100] million years", "[next] four years"
learned(T, within, 0.5, 0.43) :- next(T, U), class(U, numeral), next(U, V), shape(V, x),
    word(V, years).
% 31 of 55 in training: "( [45] min", "at [9pm] est"
learned(T, within, 0.564, 0.59) :- letterless(T, U), memberchk(U, ['45', '9']).
% 22 of 147 in training: "1989 [period] also", "ago [period] ."
learned(T, within, 0.15, 0.3) :- suffix(T, od).
% 59 of 540 in training: "past [spring]", "second [half]"
learned(T, within, 0.109, 0.24) :- class(T, usually_lower_case), prev(T, U), class(U, ambiguous).
% 28 of 28 in training: "both [1990] and", "since [1990] for"
learned(T, within, 1.0, 0.95) :- letterless(T, '1990').
% 197 of 506 in training: "on [Monday] .", "this [month] ."
learned(T, within, 0.389, 0.39) :- prefix(T, m), behind(T, U), class(U, preposition).
% 7 of 15 in training: "a [recent]", "about [recent]"
learned(T, within, 0.467, 0.4) :- word(T, recent), prev(T, U), class(U, modifier).
% 267 of 882 in training: "next [month] .", "this [month] ,"
learned(T, within, 0.303, 0.22) :- prefix(T, mo).
% 417 of 2051 in training: "3 [weeks] for", "the [week] 's"
learned(T, within, 0.203, 0.23) :- prefix(T, U), memberchk(U, [fr, te, we]).
% 138 of 152 in training: "a [year] earlier"
learned(T, within, 0.908, 0.22) :- suffix(T, ear), prev(T, U), class(U, modifier), next(T, V),
    class(V, usually_lower_case).
% 52 of 103 in training: "[100] million years", "[next] four years"
learned(T, within, 0.505, 0.37) :- next(T, U), class(U, numeral), next(U, V), shape(V, x),
    word(V, years), \+ class(T, time_word).
% 75 of 249 in training: "until [Thursday]", "until [next]"
learned(T, within, 0.301, 0.31) :- prev(T, U), suffix(U, il).
% 18 of 100 in training: "ago [period]", "latest [period]"
learned(T, within, 0.18, 0.9) :- suffix(T, od), prev(T, U), class(U, usually_lower_case),
    \+ class(U, time_word).
% 141 of 736 in training: "leaders [Friday]", "trading [Friday]"
learned(T, within, 0.192, 0.8) :- prefix(T, fr), prev(T, U), class(U, usually_lower_case).
% 133 of 230 in training: "in [6] weeks", "two [more] weeks"
learned(T, within, 0.578, 0.12) :- ahead(T, U), word(U, V), memberchk(V, [century, weeks]).
% 54 of 59 in training: "[the] quarter", "[third] quarter"
learned(T, within, 0.915, 0.63) :- prefix(T, t), next(T, U), word(U, quarter).
% 32 of 409 in training: "[recent] advances", "[six] times"
learned(T, within, 0.078, 0.14) :- class(T, time_related), shape(T, x), next(T, U), suffix(U, es),
    \+ class(T, time_word).
% 457 of 461 in training: "on [Friday] .", "on [Tuesday] ."
learned(T, within, 0.991, 0.66) :- class(T, weekday), suffix(T, day).
% 79 of 84 in training: "- [quarter] profit", "third [quarter] ."
learned(T, within, 0.94, 0.39) :- word(T, quarter), behind(T, U), class(U, preposition).
% 436 of 5683 in training: "Thursday [,] April", "the [fiscal] year"
learned(T, within, 0.077, 0.09) :- word(T, U), memberchk(U, [',', '15', around, fiscal, wednesday,
    year]).
% 6 of 47 in training: "2 [-] 3", "need [3] +"
learned(T, within, 0.128, 0.68) :- behind(T, U), word(U, need).
% 301 of 369 in training: "a [week] around", "the [week] following"
learned(T, within, 0.816, 0.15) :- prefix(T, U), memberchk(U, [lat, wed, wee]).
% 32 of 95 in training: "- [12] .", "Tue [12] Mar"
learned(T, within, 0.337, 0.37) :- word(T, U), memberchk(U, ['12', '45']).
% 163 of 184 in training: "for [FY25] is", "in [February] ."
learned(T, within, 0.886, 0.56) :- class(T, time_word), prefix(T, f),
    \+ (prev(T, U), class(U, time_word)), \+ (next(T, V), class(V, modifier)).
% 167 of 2558 in training: "first [Monday] of", "follows [months] of"
learned(T, within, 0.065, 0.14) :- prefix(T, m), ahead(T, U), class(U, usually_lower_case).
% 98 of 211 in training: "- [earlier] period", "quarter [a] year"
learned(T, within, 0.464, 0.07) :- class(T, modifier), behind(T, U), class(U, singular_unit).
% 109 of 5265 in training: "15 [,] 1999", "3 [,] 1984"
learned(T, within, 0.021, 0.15) :- form(T, U), memberchk(U, [',', '7', around, currently]).
% 145 of 319 in training: "in [mid] -", "three [months] to"
learned(T, within, 0.455, 0.32) :- class(T, usually_lower_case), prefix(T, m), behind(T, U),
    class(U, preposition).
% 27 of 62 in training: "then [current] market", "which [currently] has"
learned(T, within, 0.435, 0.14) :- prefix(T, cur).
% 81 of 192 in training: "[earlier] .", "[earlier] net"
learned(T, within, 0.422, 0.06) :- class(T, modifier), behind(T, U), class(U, singular_unit),
    \+ (next(T, V), class(V, time_word)).
% 10 of 323 in training: "[period] had profit", "[period] includes gains"
learned(T, within, 0.031, 0.32) :- prefix(T, pe), next(T, U), next(U, V),
    class(V, usually_lower_case).
% 57 of 981 in training: "ten [minutes]", "then [current]"
learned(T, within, 0.058, 0.12) :- prev(T, U), suffix(U, en).
% 27 of 54 in training: "then [current] market", "which [currently] has"
learned(T, within, 0.5, 0.14) :- prefix(T, curr).
% 171 of 193 in training: "[February] .", "[Friday] ."
learned(T, within, 0.886, 0.44) :- class(T, time_word), prefix(T, f),
    \+ (next(T, U), class(U, modifier)).
% 266 of 1186 in training: "30 [October]", "4 [,]"
learned(T, within, 0.224, 0.06) :- prev(T, U), class(U, day_number).
% 18 of 19 in training: "[hour] later", "[hours] later"
learned(T, within, 0.947, 0.28) :- class(T, time_related), next(T, U), word(U, later).
% 139 of 195 in training: "beginning [of] 1347", "in [early] 1991"
learned(T, within, 0.713, 0.08) :- class(T, time_related), ahead(T, U), class(U, year).
% 306 of 854 in training: "11 [,] 2024", "Nov. [1] ."
learned(T, within, 0.358, 0.09) :- behind(T, U), class(U, month), \+ class(T, time_word).
% 48 of 2929 in training: "In [recent] months", "during [Ramadan] ."
learned(T, within, 0.016, 0.06) :- prefix(T, r).
% 27 of 195 in training: "Fri [4:30p]", "for [45]"
learned(T, within, 0.138, 0.34) :- prefix(T, '4'), \+ (prev(T, U), class(U, modifier)).
% 95 of 100 in training: "July [1934]", "June [1994]"
learned(T, within, 0.95, 0.23) :- prefix(T, '19'), prev(T, U), class(U, time_related).
% 8 of 110 in training: "Elian [today] is", "heat [today] is"
learned(T, within, 0.073, 0.38) :- prefix(T, t), ahead(T, U), word(U, is).
% 487 of 493 in training: "aides [Wednesday]", "began [Tuesday]"
learned(T, within, 0.988, 0.11) :- class(T, time_name), suffix(T, day),
    \+ (prev(T, U), class(U, modifier)).
% 139 of 451 in training: "in [March] .", "in [recent] years"
learned(T, within, 0.308, 0.08) :- form(T, U), memberchk(U, ['12', 'March', 'May', about, period,
    recent]).
% 21 of 183 in training: "date back [130]", "date in [January]"
learned(T, within, 0.115, 0.1) :- prev(T, U), class(U, usually_lower_case), prev(U, V),
    class(V, period).
% 1180 of 10389 in training: "Labor [Day] .", "time [to] time"
learned(T, within, 0.114, 0.02) :- suffix(T, U), memberchk(U, [o, y]).
% 207 of 236 in training: "against [FY24] .", "trading [Friday] ,"
learned(T, within, 0.877, 0.13) :- class(T, time_word), prefix(T, f).
% 60 of 950 in training: "4th [of]", "month [ago]"
learned(T, within, 0.063, 0.05) :- prev(T, U), suffix(U, th).
% 197 of 1466 in training: "for [next] quarter", "the [next] several"
learned(T, within, 0.134, 0.02) :- prefix(T, n), shape(T, x), \+ class(T, time_word).
% 33 of 434 in training: "- [earlier] net", "[Earlier] this"
learned(T, within, 0.076, 0.04) :- prefix(T, e), next(T, U), shape(U, x),
    \+ (prev(T, V), class(V, usually_lower_case)).
% 23 of 5587 in training: "[16]", "[ago]"
learned(T, within, 0.004, 0.03) :- ends_sentence(T), \+ class(T, time_word).
% 36 of 55 in training: "Until [this] week", "of [next] month"
learned(T, within, 0.655, 0.08) :- class(T, modifier), behind(T, U), word(U, until).
% 40 of 547 in training: "comment [late] yesterday", "twice [late] last"
learned(T, within, 0.073, 0.03) :- suffix(T, U), memberchk(U, [ate, cal]).
% 23 of 33 in training: "in [late] November", "inquiry [late] last"
learned(T, within, 0.697, 0.03) :- suffix(T, ate), ahead(T, U), class(U, time_related).
% 67 of 736 in training: "1 [,]", "17 [,]"
learned(T, within, 0.091, 0.01) :- prev(T, U), class(U, day_number), \+ class(T, time_related).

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

transition(outside, outside, 2.91).
transition(outside, begin('DATE'), 0.15).
transition(outside, single('DATE'), -1.67).
transition(outside, begin('DURATION'), 0.06).
transition(outside, single('DURATION'), -2.68).
transition(outside, begin('SET'), 0.07).
transition(outside, single('SET'), -2.17).
transition(outside, begin('TIME'), -0.15).
transition(outside, single('TIME'), -2.82).
transition(outside, edge, 1.56).
transition(begin('DATE'), inside('DATE'), -1.84).
transition(begin('DATE'), last('DATE'), -2.97).
transition(inside('DATE'), inside('DATE'), 0.3).
transition(inside('DATE'), last('DATE'), -1.84).
transition(last('DATE'), outside, 0.12).
transition(last('DATE'), begin('DATE'), -0.67).
transition(last('DATE'), single('DATE'), -2.27).
transition(last('DATE'), begin('DURATION'), -1.23).
transition(last('DATE'), single('DURATION'), -0.97).
transition(last('DATE'), begin('SET'), -0.37).
transition(last('DATE'), single('SET'), -0.36).
transition(last('DATE'), begin('TIME'), -0.45).
transition(last('DATE'), single('TIME'), -1.36).
transition(last('DATE'), edge, -0.99).
transition(single('DATE'), outside, -1.76).
transition(single('DATE'), begin('DATE'), -2.68).
transition(single('DATE'), single('DATE'), -3.26).
transition(single('DATE'), begin('DURATION'), -1.2).
transition(single('DATE'), single('DURATION'), -1.96).
transition(single('DATE'), begin('SET'), -1.17).
transition(single('DATE'), single('SET'), -1.65).
transition(single('DATE'), begin('TIME'), -1.36).
transition(single('DATE'), single('TIME'), -1.31).
transition(single('DATE'), edge, -1.1).
transition(begin('DURATION'), inside('DURATION'), -1.25).
transition(begin('DURATION'), last('DURATION'), -2.56).
transition(inside('DURATION'), inside('DURATION'), 0.69).
transition(inside('DURATION'), last('DURATION'), -1.25).
transition(last('DURATION'), outside, -0.1).
transition(last('DURATION'), begin('DATE'), -1.11).
transition(last('DURATION'), single('DATE'), -1.16).
transition(last('DURATION'), begin('DURATION'), -0.5).
transition(last('DURATION'), single('DURATION'), -0.92).
transition(last('DURATION'), begin('SET'), 0.99).
transition(last('DURATION'), single('SET'), -0.32).
transition(last('DURATION'), begin('TIME'), -0.59).
transition(last('DURATION'), single('TIME'), -1.77).
transition(last('DURATION'), edge, 0.44).
transition(single('DURATION'), outside, -2.99).
transition(single('DURATION'), begin('DATE'), -1.38).
transition(single('DURATION'), single('DATE'), -1.7).
transition(single('DURATION'), begin('DURATION'), -0.84).
transition(single('DURATION'), single('DURATION'), -1.47).
transition(single('DURATION'), begin('SET'), -0.34).
transition(single('DURATION'), single('SET'), -1.21).
transition(single('DURATION'), begin('TIME'), -0.52).
transition(single('DURATION'), single('TIME'), -1.3).
transition(single('DURATION'), edge, -0.71).
transition(begin('SET'), inside('SET'), -0.47).
transition(begin('SET'), last('SET'), -2.27).
transition(inside('SET'), inside('SET'), 0.92).
transition(inside('SET'), last('SET'), -0.47).
transition(last('SET'), outside, -0.21).
transition(last('SET'), begin('DATE'), -0.04).
transition(last('SET'), single('DATE'), -0.84).
transition(last('SET'), begin('DURATION'), -0.04).
transition(last('SET'), single('DURATION'), -0.45).
transition(last('SET'), begin('SET'), -0.07).
transition(last('SET'), single('SET'), -0.33).
transition(last('SET'), begin('TIME'), -0.11).
transition(last('SET'), single('TIME'), -0.25).
transition(last('SET'), edge, -1.03).
transition(single('SET'), outside, -2.3).
transition(single('SET'), begin('DATE'), -0.9).
transition(single('SET'), single('DATE'), -1.68).
transition(single('SET'), begin('DURATION'), -0.48).
transition(single('SET'), single('DURATION'), -0.94).
transition(single('SET'), begin('SET'), -0.98).
transition(single('SET'), single('SET'), -2.19).
transition(single('SET'), begin('TIME'), -0.35).
transition(single('SET'), single('TIME'), -0.61).
transition(single('SET'), edge, -1.48).
transition(begin('TIME'), inside('TIME'), -1.46).
transition(begin('TIME'), last('TIME'), -2.44).
transition(inside('TIME'), inside('TIME'), 1.5).
transition(inside('TIME'), last('TIME'), -1.46).
transition(last('TIME'), outside, -1.02).
transition(last('TIME'), begin('DATE'), -0.91).
transition(last('TIME'), single('DATE'), -0.8).
transition(last('TIME'), begin('DURATION'), -0.23).
transition(last('TIME'), single('DURATION'), -0.4).
transition(last('TIME'), begin('SET'), -0.23).
transition(last('TIME'), single('SET'), -0.29).
transition(last('TIME'), begin('TIME'), -0.39).
transition(last('TIME'), single('TIME'), -1.11).
transition(last('TIME'), edge, 0.7).
transition(single('TIME'), outside, -2.86).
transition(single('TIME'), begin('DATE'), -0.96).
transition(single('TIME'), single('DATE'), -1.49).
transition(single('TIME'), begin('DURATION'), -0.46).
transition(single('TIME'), single('DURATION'), -1.56).
transition(single('TIME'), begin('SET'), -0.45).
transition(single('TIME'), single('SET'), -1.13).
transition(single('TIME'), begin('TIME'), -1.42).
transition(single('TIME'), single('TIME'), -2.59).
transition(single('TIME'), edge, -1.65).
transition(edge, outside, 2.15).
transition(edge, begin('DATE'), 0.06).
transition(edge, single('DATE'), -1.52).
transition(edge, begin('DURATION'), -0.35).
transition(edge, single('DURATION'), -0.88).
transition(edge, begin('SET'), -1.16).
transition(edge, single('SET'), -1.39).
transition(edge, begin('TIME'), -0.77).
transition(edge, single('TIME'), -0.88).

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
