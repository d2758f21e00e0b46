:- module(token_task,
          [ token_settings/2,           % +Learner, -Names
            open_table/3,               % +Key, +MinCount, -Width
            close_table/2,              % +Key, -Reply
            table_conditions/2,         % +Key, -Numbers
            view_slots/2,               % +Key, -Slots
            cover_tags/5                % +Key, +Learner, +Samples, +Options, -Reply
          ]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth0/3]).
:- use_module(library(option), [option/2, option/3]).
:- use_module('../ilp/bitset', [positions_bitset/2]).
:- use_module('../ilp/learner', [conditions_cover/4, learn_theory/6, table_task/5]).
:- use_module('../ilp/settings', [check_options/1]).
:- use_module('../ilp/table', [table_groups/2, table_width/2]).
:- use_module('../ilp/workers', [run_jobs/5]).
:- use_module(corpus, [corpus_facts/2, corpus_views/2, key_corpus/2]).
:- use_module(token_table, [corpus_table/4, numbered_conditions/3]).
:- set_prolog_flag(optimise, true).

/** <module> Tokens as a task for FOIL or Progol

Each tag is a task: its tokens are the positives, and all others the
negatives. A rule is `[Tag, View, Negated, Fact, View, ...]`, with tags
and views numbered from 0.
*/

%!  token_settings(+Learner, -Names:list) is det.
%
%   Names are the settings of Learner that make a difference on tokens.

token_settings(foil,
               [ clauselength, max_clauses, mdl, minacc, mingain, minpos, negation, negcost, noise,
                 proposers ]).
token_settings(progol,
               [ clauselength, evalfn, m, max_clauses, minacc, minpos, minposfrac, minscore, negation,
                 nodes, noise, openlist, samplesize, search ]).

%   The defaults for a tag with P positives and N negatives. Chance finds
%   more in a larger corpus, so the evidence that a rule needs grows with
%   the bits that it takes to name a token. `outside` wins where no rule
%   fires, so its rules must do better than that guess. A model of
%   at most Room rules needs each to be more general.

token_defaults(Learner, Room, Tag, P, N, [minpos(MinPos), minacc(MinAcc)|Own]) :-
    Bits is log(P + N) / log(2),
    Surprise is log((P + N + 1) / P) / log(2),
    (   Tag == outside
    ->  MinAcc is max(0.5, 1 - 0.95 * N / (P + N))
    ;   MinAcc = 0.5
    ),
    ( Room == inf -> Quota = 0 ; Quota is P // (4 * Room) ),
    MinPos is max(max(1, Quota), min(P // 2, round(Bits / 2 / max(0.75, Surprise)))),
    Least is Quota * Surprise / 4,
    learner_defaults(Learner, Bits, Least, Own).

learner_defaults(foil, Bits, Least, [mingain(Gain), negcost(Cost), proposers(8)]) :-
    Gain is max(Bits / 5, Least),
    Cost is Bits / 2.
learner_defaults(progol, _, Least, [m(M)]) :-
    M is max(8, 4 * Least).

%!  open_table(+Key, +MinCount, -Width) is det.
%!  close_table(+Key, -Reply) is det.
%
%   Keep, and release, the table of the corpus Key with the facts that hold
%   at least MinCount times. It offers Width conditions.

open_table(Key, MinCount, Width) :-
    key_corpus(Key, Corpus),
    table_key(Key, TableKey),
    \+ \+ ( corpus_table(Corpus, MinCount, Table, Tags), nb_setval(TableKey, Table-Tags) ),
    garbage_collect,
    trim_stacks,
    key_table(Key, Kept, _),
    table_width(Kept, Width).

close_table(Key, closed) :-
    table_key(Key, TableKey),
    nb_delete(TableKey).

key_table(Key, Table, Tags) :-
    table_key(Key, TableKey),
    nb_getval(TableKey, Table-Tags).

table_key(Key, TableKey) :-
    atom_concat(Key, '_table', TableKey).

%!  table_conditions(+Key, -Numbers:list(integer)) is det.
%
%   Numbers has the View, 0 and the Fact of each condition in the table.

table_conditions(Key, Numbers) :-
    key_corpus(Key, Corpus),
    key_table(Key, Table, _),
    table_groups(Table, Groups),
    findall(at(Shift, Column),
            ( member(group(Shifts, Columns), Groups),
              member(column(Column, _, _), Columns),
              member(Shift, Shifts)
            ),
            Conditions),
    numbered_conditions(Corpus, Numbers, Conditions).

%!  view_slots(+Key, -Slots:list) is det.
%
%   Slots has each view's offset, or the name of its relation.

view_slots(Key, Slots) :-
    key_corpus(Key, Corpus),
    corpus_views(Corpus, Views),
    maplist(arg(1), Views, Slots).

%!  cover_tags(+Key, +Learner, +Samples:list, +Options, -Reply:dict) is det.
%
%   Learn a theory of every tag from each of Samples, which are lists of
%   sentences, each First-Last. Reply has the new `rules`, and `stop` as in
%   learn_theory/4. Options are
%
%     - settings(Settings): the learner's, which override the defaults.
%     - known(Rules): the positives that these cover need no new rule.
%     - negatives(Lists): for each tag, the only places that are negatives.
%     - seed(Seed), seconds(Limit), max_rules(Count) and threads(Count).
%     - label(Text): the name of this work in reports of progress.

cover_tags(Key, Learner, Samples, Options, _{rules:Rules, stop:Stop}) :-
    key_corpus(Key, Corpus),
    key_table(Key, Table, Tags),
    option(settings(Settings), Options, []),
    check_options(Settings),
    option(seed(Seed), Options, 0),
    option(threads(Threads), Options, 1),
    option(label(Label), Options, 'Learning'),
    option(seconds(Seconds), Options, inf),
    deadline(Seconds, Deadline),
    maplist(target(Corpus, Table, Options), Tags, Targets),
    maplist(sentences_bitset, Samples, Sets),
    option(max_rules(Room), Options, inf),
    findall(Job, job(Learner, Room, Sets, Targets, Threads, [seed(Seed)|Settings], Job), Jobs),
    garbage_collect,
    trim_stacks,
    run_jobs(run_job(Learner, Table, Deadline), Jobs, Threads, Label, Outcome),
    Outcome =.. [Ended, Results],
    findall([Tag|Numbers],
            ( member(learned(Tag, Bodies, _), Results),
              member(rule(Conditions, _, _), Bodies),
              numbered_conditions(Corpus, Numbers, Conditions)
            ),
            Rules),
    (   Ended == complete,
        memberchk(learned(_, _, time_limit), Results)
    ->  Stop = time_limit
    ;   Stop = Ended
    ).

deadline(Seconds, Deadline) :-
    (   Seconds == inf
    ->  Deadline = inf
    ;   get_time(Now),
        Deadline is Now + Seconds
    ).

sentences_bitset(Sentences, Bits) :-
    findall(Place, ( member(First-Last, Sentences), between(First, Last, Place) ), Places),
    positions_bitset(Places, Bits).

%   target(Number, Tag, Tokens, Open, Against): Open has the tag's Tokens
%   that no known rule covers, and Against the places that may be negatives.

target(Corpus, Table, Options, Number-Tokens, target(Number, Tag, Tokens, Open, Against)) :-
    corpus_facts(Corpus, Facts),
    findall(Name, arg(_, Facts, tag(Name)), Names),
    nth0(Number, Names, Tag),
    option(known(Known), Options, []),
    findall(Body, ( member([Number|Numbers], Known), numbered_conditions(Corpus, Numbers, Body) ),
            Bodies),
    findall(Bits, foldl(uncovered(Table), Bodies, Tokens, Bits), [Open]),
    (   option(negatives(Lists), Options)
    ->  nth0(Number, Lists, Places),
        positions_bitset(Places, Against)
    ;   Against is \ Tokens
    ).

uncovered(Table, Conditions, Open0, Open) :-
    conditions_cover(Table, Conditions, Open0, Cover),
    Open is Open0 xor Cover.

%   A job may take Share of the time that is left when it starts, so that
%   every tag gets rules before any gets a second theory.

job(Learner, Room, Sets, Targets, Threads, Given, job(Number, Pos, Neg, Settings, Share)) :-
    member(Examples, Sets),
    append(_, [target(Number, Tag, Tokens, Open, Against)|Later], Targets),
    Pos is Open /\ Examples,
    Pos =\= 0,
    Neg is Against /\ Examples,
    P is popcount(Tokens /\ Examples),
    N is popcount(Neg),
    token_defaults(Learner, Room, Tag, P, N, Defaults),
    append(Given, Defaults, Settings),
    length(Later, Waiting),
    Share is min(1, Threads / (Waiting + 1)).

run_job(Learner, Table, Deadline, job(Tag, Pos, Neg, Settings, Share), Watch,
        learned(Tag, Rules, Stop)) :-
    (   Deadline == inf
    ->  Seconds = inf
    ;   get_time(Now),
        Seconds is (Deadline - Now) * Share
    ),
    (   Seconds > 0
    ->  table_task(Table, Pos, Neg, [time_limit(Seconds)|Settings], Task),
        learn_theory(Learner, Task, Watch, Rules, Stop, _)
    ;   Rules = [],
        Stop = time_limit
    ).
