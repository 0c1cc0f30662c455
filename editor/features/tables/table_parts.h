#pragma once

#include "editor/api/registrar.h"
#include "editor/features/tables/registry_model.h"

namespace rw::editor {

class TablePage;

/// The inspector for a registry: the current cell's structure, the current column, and the current row as a form.
void addRowFields(Form& form, TablePage& page);

// Each asks first, or says why not, where the edit would break something.
void changeColumns(EditorContext& editor, const std::string& table, const QString& step, std::size_t firstColumn,
                   const QString& harm, const std::function<Result<Project>(const Project&)>& edit);
void goToTarget(TablePage& page, std::size_t column);

/// A command's work, or its need, as a function of the table in front.
std::function<void()> onTable(EditorContext& editor, std::function<void(TablePage&)> run);
Requirement tableWhere(EditorContext& editor, const QString& whyNot, std::function<bool(const RegistryModel&)> test);

void addRowActions(Registrar& add, EditorContext& editor);
void addColumnActions(Registrar& add, EditorContext& editor);
std::unique_ptr<SelectionCommands> makeTableCommands(EditorContext& editor);

} // namespace rw::editor
