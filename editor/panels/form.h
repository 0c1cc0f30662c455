#pragma once

#include "core/base/spelling.h"
#include "core/render/qt_types.h"
#include "editor/panels/row_model.h"
#include "editor/session/document.h"

namespace rw::editor {

/// Builds rows that are fields. Committing one applies its edit as an undo step of that name.
class Form {
public:
    template <class Value>
    using Edit = std::function<Result<Project>(const Project&, Value)>;

    explicit Form(Document& document) : m_document(document) {}

    void add(Row row) { m_rows.push_back(std::move(row)); }
    void heading(const QString& title);
    void button(const QString& label, const QString& caption, std::function<void()> action);
    /// A value that cannot be edited.
    void fact(const QString& label, const std::string& value);
    void text(const QString& label, const std::string& value, std::string step, Edit<const std::string&> edit,
              QStringList choices = {});
    void integer(const QString& label, std::optional<int> value, std::string step, Edit<int> edit);

    template <class Enum, std::size_t Count>
    void choice(const QString& label, const Spelling<Enum, Count>& spelling, Enum value, std::string step,
                std::type_identity_t<Edit<Enum>> edit)
    {
        QStringList choices;
        for (const std::string_view word : spelling.words)
            choices.append(toQt(word));
        const auto byWord = [spelling, edit = std::move(edit)](const Project& project, const std::string& word) {
            return edit(project, spelling.parse(word).value());
        };
        text(label, std::string(spelling.of(value)), std::move(step), byWord, choices);
    }

    std::vector<Row> takeRows() { return std::move(m_rows); }

private:
    Document& m_document;
    std::vector<Row> m_rows;
};

} // namespace rw::editor
