:- module(blocks,
          [ sentence_blocks/2,          % +Sentences, -Blocks
            by_blocks/3,                % :Goal, +Sentences, -Results
            in_halves/3                 % :Goal, +Sentences, -Results
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [append/2, append/3, member/2]).
:- set_prolog_flag(optimise, true).

/** <module> Working on some sentences at a time

A sentence is `First-Last`. `call(Goal, Sentences, Results)` gives a result
for each.
*/

:- meta_predicate by_blocks(2, +, -), in_halves(2, +, -).

%   More tokens would share each step of Viterbi, but outgrow the processor's cache.

block_tokens(16_000).

%!  sentence_blocks(+Sentences:list(pair), -Blocks:list(list)) is det.
%
%   Blocks are runs of Sentences, of like size, that suit one grid.

sentence_blocks(Sentences, Blocks) :-
    foldl(add_tokens, Sentences, 0, Tokens),
    block_tokens(Most),
    Size is Tokens // (1 + Tokens // Most) + 1,
    blocks(Sentences, Size, Blocks).

add_tokens(First-Last, Tokens0, Tokens) :-
    Tokens is Tokens0 + Last - First + 1.

blocks([], _, []).
blocks([Sentence|Sentences], Size, [Block|Blocks]) :-
    block([Sentence|Sentences], Size, Block, Rest),
    blocks(Rest, Size, Blocks).

block(Sentences0, Room, Block, Rest) :-
    (   Room > 0,
        Sentences0 = [First-Last|Sentences]
    ->  Block = [First-Last|More],
        Less is Room - (Last - First + 1),
        block(Sentences, Less, More, Rest)
    ;   Block = [],
        Rest = Sentences0
    ).

%!  by_blocks(:Goal, +Sentences:list(pair), -Results:list) is det.
%
%   Backtracking frees what each block needed, which spares the garbage collector.

by_blocks(Goal, Sentences, Results) :-
    sentence_blocks(Sentences, Blocks),
    findall(Own, ( member(Block, Blocks), call(Goal, Block, Own) ), Lists),
    append(Lists, Results).

%!  in_halves(:Goal, +Sentences:list(pair), -Results:list) is det.
%
%   A second thread takes half of Sentences, if they are worth the copy of
%   Goal that it needs. More threads would wait for Python.

in_halves(Goal, Sentences, Results) :-
    foldl(add_tokens, Sentences, 0, Tokens),
    block_tokens(Most),
    (   Tokens > Most,
        current_prolog_flag(cpu_count, Cores),
        Cores > 1,
        block(Sentences, Tokens // 2, Early, Late),
        Late \== []
    ->  setup_call_cleanup(
            ( message_queue_create(Queue), thread_create(answer(Goal, Late, Queue), Thread) ),
            ( once(call(Goal, Early, First)), thread_get_message(Queue, Answer) ),
            ( stop(Thread), message_queue_destroy(Queue) )),
        (   Answer = results(Second)
        ->  append(First, Second, Results)
        ;   throw(Answer)
        )
    ;   call(Goal, Sentences, Results)
    ).

answer(Goal, Sentences, Queue) :-
    % SWI-Prolog 9.2.9 starts each new thread with a limit of 0 bytes.
    set_prolog_flag(max_integer_size, infinite),
    % The stack would otherwise be copied at each doubling.
    set_prolog_stack(global, min_free(1_000_000)),
    (   catch(( call(Goal, Sentences, Results), Answer = results(Results) ), Answer, true)
    ->  true
    ;   Answer = error(goal_failed(in_halves), _)
    ),
    thread_send_message(Queue, Answer).

stop(Thread) :-
    catch(thread_signal(Thread, throw(interrupted)), error(_, _), true),
    thread_join(Thread, _).
