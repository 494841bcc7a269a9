// The raw log: what a program did, in terms that every language shares. The recorders in src/recorders write
// it, and learn these numbers by name from their request.
//
// It is a list of 32-bit words, ended by a 0. A record's first word is its Op, with its subject shifted left
// by 8. A value is one word, a Datum (trace/datum.hpp). Its two low bits say what the others hold: 0 an
// object's number, 1 a whole number, 2 a tuple of two 15-bit numbers, 3 a text's number. Text 0 is "missing":
// what a failed lookup gives, and JavaScript's undefined. Texts, sites, functions and files are declared
// before they are used.
#pragma once

#include <cstdint>

#include "fillscope/base/names.hpp"

namespace fillscope::capture {

constexpr std::uint32_t log_version = 2;

// clang-format off
enum class Op : std::uint8_t {
    // Op        subject     then
    Stop,
    Line,     // site        (a statement begins, or a loop comes round)
    Enter,    // function    count, a value for each parameter
    Token,    //             a number for the call just entered, which can be suspended
    Result,   // site        value
    Leave,    // function    its token, or 0; with no Result before it, an exception is passing
    Pause,    //             token: that call yields or awaits
    Resume,   //             token: it goes on
    Assign,   // site        value: the site's variable has it now
    Unbind,   // site        (the site's variable is gone, or its value is no longer known)
    Get,      // site        box, key, value
    Set,      // site        box, key, value; also an attribute, or adding to a set
    Has,      // site        box, key, 0 or 1 as a value
    Delete,   // site        box, key, missing
    Push,     // site        box, index, value; the index -1 is the back
    Pop,      // site        box, index, value; the same, or missing if there is no telling, as in a set
    Item,     // site        box, index, value: a turn of a loop over the box
    Object,   // ObjectKind  count, the object, its class's name or missing, its length, and then its first items
              //             or keys and values: all, some or none. Again after a change that no record expresses
    Text,     // is a word   number, length, UTF-8 padded to whole words. A word is shown bare: True, null, 1.5
    Output,   //             0, length, UTF-8
    Answer,   //             0, length, UTF-8: the value of --call, as its language prints it
    Skip,     // site        1 if it could be a fill, else 0: the loop or function there is no longer recorded
    File,     // its number  the text that is its name, length, UTF-8 of its source. File 0 is the program
    Function, // its number  count, file, first line, last line, FunctionFlags, name, its class's name or
              //             missing, and for each parameter its name and its declared type or missing
    Site,     // its number  count, line, function, name or missing, first and last line of the loop around it
              //             or 0, SiteKind, the last line of the block that it opens or 0, and the function
              //             that owns the name. The name is of the variable assigned, or of the box
    End,      // Finish, and the file shifted left by 8; line, length, UTF-8 of a message
    Begin,    // log_version (the first record)
};
constexpr Names<Op, 27> op_names{
    "STOP", "LINE", "ENTER", "TOKEN", "RESULT", "LEAVE", "PAUSE", "RESUME", "ASSIGN", "UNBIND", "GET", "SET", "HAS",
    "DELETE", "PUSH", "POP", "ITEM", "OBJECT", "TEXT", "OUTPUT", "ANSWER", "SKIP", "FILE", "FUNCTION", "SITE",
    "END", "BEGIN"};
// clang-format on

/// Each is a bit of a function's flags, by its number here.
enum class FunctionFlag {
    Module,        ///< The top level of a file. Function 0 is the program's, and has no Enter or Leave.
    Anonymous,     ///< Its name is the recorder's.
    NamesItself,   ///< Its source calls it.
    Branches,      ///< It has a test, a loop or a handler, so two calls may take different paths.
    Nested,        ///< It is inside another function, where --call cannot reach it.
    CalledByName,  ///< Another of the file's functions names it.
    Bound,         ///< Its first parameter is self or this.
};
constexpr Names<FunctionFlag, 7> function_flag_names{"MODULE", "ANONYMOUS",      "NAMES_ITSELF", "BRANCHES",
                                                     "NESTED", "CALLED_BY_NAME", "BOUND"};

enum class Finish {
    Finished,
    Exception,
    Overflow,
    Interrupted,  ///< By Ctrl+C, which the program did not handle.
    Limit,        ///< The recorder stopped it. The message goes on from "stopped".
    BadSyntax,
    BadCall,
    Refused,      ///< It cannot be recorded here, and the message says why.
    OnlyDefines,  ///< Nothing in it calls its functions, so it was not run.
    Crashed,      ///< By a signal.
};
constexpr Names<Finish, 10> finish_names{"FINISHED",   "EXCEPTION", "OVERFLOW", "INTERRUPTED",  "LIMIT",
                                         "BAD_SYNTAX", "BAD_CALL",  "REFUSED",  "ONLY_DEFINES", "CRASHED"};

}  // namespace fillscope::capture
