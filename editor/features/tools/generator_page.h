#pragma once

#include "editor/api/tab_page.h"
#include "editor/features/tools/script_runner.h"

#include <QImage>

namespace rw::editor {

/// What a generator makes of its parameters, before that is added to the project.
class GeneratorPage : public rw::editor::TabPage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(rw::editor::RowModel* preview MEMBER m_preview CONSTANT)
    Q_PROPERTY(QString fault READ fault NOTIFY changed)

public:
    GeneratorPage(EditorContext& editor, ScriptRunner& runner, std::string script);

    std::string name() const override { return m_name; }
    QString title() const override;
    QString hint() const override;
    void addFields(Form& form) override;
    QString fault() const;

private:
    struct Picture {
        QImage image;
        std::shared_ptr<const ResolvedRoom> room;
    };

    void prepare() override;
    std::vector<Row> buttons() override;
    std::vector<Row> previewRows() const;
    std::string valueOf(const tools::Parameter& parameter) const;
    void makeRoom();

    ScriptRunner& m_runner;
    std::string m_name;
    tools::Tool m_tool;
    std::map<std::string, std::string> m_values; ///< Those that the designer has changed.
    // What the picture is, or is about to be, made from.
    Project m_project;
    std::vector<std::string> m_words;
    Result<Picture> m_picture;
    RowModel* m_preview = newRows([this] { return previewRows(); });
    BackgroundJob<Result<Picture>> m_job;
};

} // namespace rw::editor
