#pragma once

#include "editor/ui/form.h"

namespace rw::editor {

class EditorContext;

/// The editor that suits a field's type. A list takes a row for each item.
void addValue(Form& form, EditorContext& editor, const QString& label, const Field& field,
              const std::optional<Json>& value, const QString& step, const Form::Edit<const Json&>& edit);

/// The fields of a class, if there is one, then the other properties that all these owners have, and a row to add one.
void addProperties(Form& form, EditorContext& editor, const QString& title, const std::vector<Properties>& owners,
                   const ObjectClass* kind, const Changer<Properties>& changer);

/// Asks for a type in the form, and then for a name in a dialog.
void addTypeChoice(Form& form, EditorContext& editor, const QString& caption,
                   const std::function<void(const std::string& name, const std::string& type)>& chosen);

std::vector<std::string> imagesOf(const Project& project);

/// Edits one room, which may be gone by then.
Changer<Room> changerOf(const Room& room);
Changer<Settings> settingsChanger();

} // namespace rw::editor
