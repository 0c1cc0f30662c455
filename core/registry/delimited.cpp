#include "core/registry/delimited.h"

#include "core/base/decoding.h"
#include "core/base/text.h"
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
    Reader(std::string_view text, char separator)
        : m_rest(text), m_ends{separator, '\r', '\n'}, m_quotesAll(text.starts_with('"'))
    {
    }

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

    /// Whether what follows is a cell in quotes that holds a tab, a line break or a quote, or else is empty or padded.
    bool needsItsQuotes() const
    {
        std::size_t close = m_rest.starts_with('"') ? m_rest.find('"', 1) : std::string_view::npos;
        while (close != std::string_view::npos && m_rest.substr(close).starts_with("\"\""))
            close = m_rest.find('"', close + 2);
        if (close == std::string_view::npos
            || (close + 1 < m_rest.size() && m_ends.find(m_rest[close + 1]) == std::string::npos))
            return false;
        const std::string_view inside = m_rest.substr(1, close - 1);
        return m_quotesAll || inside.empty() || trimmed(inside) != inside
               || inside.find_first_of("\t\r\n\"") != std::string_view::npos;
    }

    Result<DelimitedCell> readCell()
    {
        if (m_ends[0] == '\t' && !needsItsQuotes()) {
            const std::string_view plain = m_rest.substr(0, m_rest.find_first_of(m_ends));
            m_rest.remove_prefix(plain.size());
            return DelimitedCell{std::string(plain)};
        }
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
    bool m_quotesAll; ///< As a program does that quotes even the first name of its header.
    int m_line = 1;
};

} // namespace

Result<std::string> delimitedText(std::string bytes, const std::string& encoding, Warnings& warnings)
{
    RW_TRY(std::string text, encoding.empty() ? decodeText(std::move(bytes)) : decodeFrom(bytes, encoding));
    if (text.starts_with(byteOrderMark))
        text.erase(0, byteOrderMark.size());
    if (text.find('\0') != std::string::npos)
        return fail("this is not text, or it is UTF-16 without a byte-order mark; save it as CSV in UTF-8");
    const std::size_t invalid = findInvalidUtf8(text);
    if (invalid == std::string::npos)
        return text;
    warnings.push_back(errorAt(text, invalid,
                               "the text is not Unicode, and is read as Windows-1252; if its letters come out wrong, "
                               "save it as UTF-8, or name its encoding with --encoding"));
    return decodeFrom(text, "windows-1252");
}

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
