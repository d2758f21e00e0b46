:- module(ilp_task,
          [ table_task/5,               % +Table, +Pos, +Neg, +Options, -Task
            make_task/2,                % +Fields, -Task
            task_pos/2,                 % +Task, -Bits
            task_neg/2,                 % +Task, -Bits
            task_table/2,               % +Task, -Table
            task_language/2,            % +Task, -Language
            task_options/2,             % +Task, -Options
            task_settings/2,            % +Task, -Dict
            set_settings_of_task/3,     % +Dict, +Task0, -Task
            task_setting/3              % +Task, +Name, -Value
          ]).
:- use_module(settings, [check_options/1]).
:- use_module(table, [prepared_table/2]).

/** <module> What a learner is asked to do

Every input becomes task(Pos, Neg, Table, Language, Options, Settings):

  - Pos and Neg are bitsets of example numbers.
  - Table has the tests whose results are precomputed (table.pl).
  - Language describes the literals that have to be proved, or is `none`.
  - Options are as the caller gave them. Settings adds the defaults once
    the learner is known (settings.pl).

A clause is clause(Head, Body). Body is a list of table conditions and
literals. Head is `example` when the task has no language.
*/

%!  table_task(+Table, +Pos, +Neg, +Options, -Task) is det.
%
%   Task is to tell Pos from Neg by the conditions of Table alone.

table_task(Table0, Pos, Neg, Options, Task) :-
    prepared_table(Table0, Table),
    make_task([pos(Pos), neg(Neg), table(Table), language(none), options(Options)], Task).

%!  make_task(+Fields:list, -Task) is det.
%
%   Fields has pos/1, neg/1, table/1, language/1 and options/1.

make_task(Fields, task(Pos, Neg, Table, Language, Options, _)) :-
    memberchk(pos(Pos), Fields),
    memberchk(neg(Neg), Fields),
    memberchk(table(Table), Fields),
    memberchk(language(Language), Fields),
    memberchk(options(Options), Fields),
    check_options(Options).

%!  task_pos(+Task, -Bits) is det.
%!  task_neg(+Task, -Bits) is det.
%!  task_table(+Task, -Table) is det.
%!  task_language(+Task, -Language) is det.
%!  task_options(+Task, -Options) is det.
%!  task_settings(+Task, -Settings) is det.
%!  set_settings_of_task(+Settings, +Task0, -Task) is det.
%
%   The fields of a task.

task_pos(task(Pos, _, _, _, _, _), Pos).
task_neg(task(_, Neg, _, _, _, _), Neg).
task_table(task(_, _, Table, _, _, _), Table).
task_language(task(_, _, _, Language, _, _), Language).
task_options(task(_, _, _, _, Options, _), Options).
task_settings(task(_, _, _, _, _, Settings), Settings).

set_settings_of_task(Settings, task(Pos, Neg, Table, Language, Options, _),
                     task(Pos, Neg, Table, Language, Options, Settings)).

%!  task_setting(+Task, +Name, -Value) is det.

task_setting(Task, Name, Value) :-
    task_settings(Task, Settings),
    get_dict(Name, Settings, Value).
