#include "core/registry/delimited.h"

#include "core/registry/cell_text.h"

namespace rw {
namespace {

/// Also after apostrophes, or a text that really starts with one before a sign could not be told from a guarded one.
bool looksLikeFormula(std::string_view text)
{
    const std::size_t first = text.find_first_not_of('\'');
    return first != std::string_view::npos && std::string_view("=+-@\t\r").find(text[first]) != std::string_view::npos;
}

class Reader {
public:
    Reader(std::string_view text, char separator) : m_rest(text), m_ends{separator, '\r', '\n'} {}

    Result<std::vector<DelimitedRow>> readAll()
    {
        std::vector<DelimitedRow> rows;
        while (!m_rest.empty()) {
            DelimitedRow& row = rows.emplace_back(DelimitedRow{.line = m_line});
            do {
                RW_TRY(DelimitedCell cell, readCell());
                row.cells.push_back(std::move(cell));
            } while (take(m_ends[0]));
            takeLineEnd();
        }
        return rows;
    }

private:
    bool take(char character)
    {
        const bool found = m_rest.starts_with(character);
        m_rest.remove_prefix(found ? 1 : 0);
        return found;
    }

    bool takeLineEnd()
    {
        const bool carriage = take('\r');
        const bool found = take('\n') || carriage;
        m_line += found ? 1 : 0;
        return found;
    }

    Result<DelimitedCell> readCell()
    {
        if (const std::size_t first = m_rest.find_first_not_of(' ');
            first != std::string_view::npos && m_rest[first] == '"')
            m_rest.remove_prefix(first);
        DelimitedCell cell{.quoted = take('"')};
        for (const int start = m_line; cell.quoted;) {
            if (m_rest.empty())
                return Failure(Error{.cause = "a quote opens here and is never closed", .line = start, .column = 1});
            if (take('"') && !m_rest.starts_with('"'))
                break;
            if (takeLineEnd())
                cell.text += '\n';
            else
                take((cell.text += m_rest.front()).back());
        }
        const std::string_view plain = m_rest.substr(0, m_rest.find_first_of(m_ends));
        m_rest.remove_prefix(plain.size());
        if (!cell.quoted || plain.find_first_not_of(' ') != std::string_view::npos)
            cell.text += plain;
        return cell;
    }

    std::string_view m_rest;
    std::string m_ends;
    int m_line = 1;
};

} // namespace

Result<std::vector<DelimitedRow>> readDelimited(std::string_view text, char separator)
{
    return Reader(text, separator).readAll();
}

std::string delimitedCell(const Json& value, char separator)
{
    std::string text = (value.isString() && looksLikeFormula(value.text()) ? "'" : "") + cellText(value);
    // Any separator is quoted, since whoever opens the file may split it at another than ours.
    const bool plain = text.find_first_of(separator == '\t' ? "\t\"\r\n" : ",;\t\"\r\n") == std::string::npos
                       && !text.starts_with(' ') && !text.ends_with(' ');
    if (value.isNull() || (plain && !text.empty()))
        return text;
    std::string quoted = "\"";
    for (const char character : text)
        quoted.append(character == '"' ? 2 : 1, character);
    return quoted + '"';
}

std::string unguarded(const std::string& text)
{
    return text.starts_with('\'') && looksLikeFormula(text) ? text.substr(1) : text;
}

} // namespace rw
