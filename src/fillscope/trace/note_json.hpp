// A program's values in the text form of a trace.
#pragma once

#include <map>

#include "fillscope/trace/json_fields.hpp"
#include "fillscope/trace/program_history.hpp"

namespace fillscope {

/// One line, with its end.
std::string note_line(const ProgramHistory& history, const Note& note);

class NoteReader {
public:
    void read(NoteKind kind, const json_fields::Json& record, HistoryBuilder& history);

private:
    Datum datum_of(const json_fields::Json* value, HistoryBuilder& history);

    std::map<std::pair<std::string, bool>, Datum> texts_;
};

}  // namespace fillscope
