#include "editor/panels/form.h"

#include "core/base/text.h"

namespace rw::editor {

void Form::heading(const QString& title)
{
    add({.look = {.label = title, .heading = true}});
}

void Form::button(const QString& label, const QString& caption, std::function<void()> action)
{
    add({.look = {.label = label, .detail = caption, .control = "button"}, .click = std::move(action)});
}

void Form::fact(const QString& label, const std::string& value)
{
    add({.look = {.label = label, .detail = toQt(value)}});
}

void Form::text(const QString& label, const std::string& value, std::string step, Edit<const std::string&> edit,
                QStringList choices)
{
    add({.look = {.label = label, .detail = toQt(value), .choices = std::move(choices)},
         .commit = [&document = m_document, step = std::move(step), edit = std::move(edit)](const QString& typed) {
             document.apply(step, edit(document.committed(), typed.trimmed().toStdString()));
         }});
}

void Form::integer(const QString& label, std::optional<int> value, std::string step, Edit<int> edit)
{
    text(label, value ? std::to_string(*value) : "", std::move(step),
         [edit = std::move(edit)](const Project& project, const std::string& typed) {
             const std::optional<long long> number = parseInteger(typed);
             if (!number || !std::in_range<int>(*number))
                 return Result<Project>(fail("'{}' is not a whole number of a usable size", typed));
             return edit(project, static_cast<int>(*number));
         });
}

} // namespace rw::editor
