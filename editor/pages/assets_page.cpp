#include "core/edit/art_edits.h"
#include "core/edit/asset_edits.h"
#include "core/edit/damage.h"
#include "editor/pages/page.h"
#include "editor/pages/pages.h"
#include "editor/session/words.h"
#include "editor/shell/workspace.h"

namespace rw::editor {
namespace {

class AssetsPage : public Page {
public:
    using Page::Page;

    std::string key() const override { return "assets"; }
    QString title() const override { return "Asset Browser"; }
    QString icon() const override { return "image"; }
    QString hint() const override
    {
        return "Drop images, sounds or JSON files on the window to add them  ·  Ctrl-click chooses several";
    }
    bool searches() const override { return true; }
    void reveal(const std::string& name) override { m_chosen = {name}; }

    std::vector<Row> buttons() override
    {
        const bool images = !m_chosen.empty() && std::ranges::none_of(m_chosen, [this](const std::string& file) {
            return imageOf(file).isNull();
        });
        return {button("Add Files…", [this] { emit m_app.assetFiles.askForFiles(); }),
                button(
                    "Make Tileset", [this] { makeTileset(false); }, images && m_chosen.size() == 1),
                button(
                    "Make Collection", [this] { makeTileset(true); }, images),
                button("Make Sprite", [this] { makeSprite(); }, images && m_chosen.size() == 1)};
    }

    void layOut(Sheet& sheet) override
    {
        const std::set<std::string> files = allFiles();
        if (files.empty())
            return sheet.note(
                "There are no assets yet. Drop an image on the window, and then make it a tileset or a sprite.");
        const QStringList words = search.split(' ', Qt::SkipEmptyParts);
        for (const std::string& file : files) {
            if (hasAllWords(toQt(file + ' ' + assetTypeOf(file)), words))
                addCard(sheet, file);
        }
        if (sheet.parts().empty())
            sheet.note("Nothing matches. Try fewer letters.");
    }

    void addFields(Form& form) override
    {
        if (m_chosen.size() != 1 || !allFiles().contains(m_chosen.front()))
            return;
        const std::string file = m_chosen.front();
        const std::vector<std::string> uses = assetUses(project())[file];
        const std::vector<ListedAsset> listed = listedAssets(project());
        const auto row = std::ranges::find(listed, file, &ListedAsset::file);
        form.heading("Asset");
        form.addIcon("trash", [this, file, uses] {
            std::vector<std::string> users = unreadableUses(project(), Anywhere);
            users.insert(users.begin(), uses.begin(), uses.end());
            m_app.messages.confirmIfUsed("Delete " + file, users, "",
                                         [&app = m_app, file] { app.assetFiles.remove(file); });
        });
        form.fact("File", file);
        if (row != listed.end())
            form.fact("Id in Assets", row->id);
        else
            form.button("Id in Assets", "Give it a row", form.applying("List " + file, [file](const Project& before) {
                IdSource ids = IdSource::random();
                return listAsset(before, file, ids);
            }));
        if (const QImage image = imageOf(file); !image.isNull())
            form.fact("Size", fmt::format("{} × {} px", image.width(), image.height()));
        form.button("", project().assets.contains(file) ? "Replace…" : "Relink…",
                    [this, file] { m_app.assetFiles.chooseReplacement(file); });
        form.heading(uses.empty() ? "Not used" : "Used by");
        for (const std::string& use : uses)
            form.fact(toQt(use).section(' ', 0, 0), use.substr(use.find('\'')));
    }

private:
    /// Those that are there, and those that should be.
    std::set<std::string> allFiles() const
    {
        std::set<std::string> files;
        for (const auto& [file, asset] : project().assets)
            files.insert(file);
        for (const ListedAsset& listed : listedAssets(project()))
            files.insert(listed.file);
        for (const auto& [file, uses] : assetUses(project()))
            files.insert(file);
        return files;
    }

    QImage imageOf(const std::string& file) const
    {
        return assetTypeOf(file) == "image" ? m_app.images.image(project().assets, file, {}) : QImage();
    }
    std::string stem() const { return Path(m_chosen.front()).stem().string(); }

    void addCard(Sheet& sheet, const std::string& file)
    {
        const auto draw = [this, file](const Easel& easel, const Box& box) {
            const QImage image = imageOf(file);
            const bool broken = !project().assets.contains(file) || (image.isNull() && assetTypeOf(file) == "image");
            const Box picture = Box::at(box.origin() + 8.0, {112, 96});
            easel.drawCard(box, std::ranges::count(m_chosen, file) > 0);
            if (image.isNull())
                easel.drawIcon(Box::at(picture.centre() - 16.0, Vec(32)),
                               broken                         ? "error"
                               : assetTypeOf(file) == "audio" ? "sound"
                                                              : "note",
                               broken ? easel.danger : easel.muted);
            else
                easel.drawFitted(picture, image);
            easel.drawText({box.x + 6, box.y + 108, box.width - 12, 18}, toQt(Path(file).filename().string()),
                           broken ? easel.danger : easel.text);
        };
        sheet.add(toQt(Path(file).filename().string()), {128, 132}, draw,
                  Sheet::onPress([this, file](const Touch& touch) {
                      if (!touch.modifiers.testFlag(Qt::ControlModifier))
                          m_chosen.clear();
                      if (std::erase(m_chosen, file) == 0)
                          m_chosen.push_back(file);
                  }));
    }

    void makeTileset(bool collection)
    {
        Tileset tileset{.id = IdSource::random().next(),
                        .name = unusedArtName(project(), ArtKind::Tileset, stem()),
                        .tileSize = project().settings->tileSize};
        for (const std::string& file : m_chosen) {
            const Size size(imageOf(file).width(), imageOf(file).height());
            if (collection)
                addToCollection(tileset, file, size);
            else
                std::tie(tileset.file, tileset.imageSize) = std::pair(file, size);
        }
        if (apply("New tileset " + tileset.name, withArt(project(), tileset)))
            m_app.tabs.showPage(makeTilesetPage(m_app, tileset.id));
    }

    void makeSprite()
    {
        const QSize size = imageOf(m_chosen.front()).size();
        const Size tile = project().settings->tileSize;
        // A strip is of square frames; a sheet is taken to be of tiles, and anything else to be one picture.
        const Size frame = size.width() % size.height() == 0 && size.height() <= 4 * tile.y ? Size(size.height())
                           : size.width() % tile.x == 0 && size.height() % tile.y == 0
                               ? tile
                               : Size(size.width(), size.height());
        const SpriteSheet sprite{.id = IdSource::random().next(),
                                 .name = unusedArtName(project(), ArtKind::Sprite, stem()),
                                 .file = m_chosen.front(),
                                 .frameSize = frame};
        if (apply("New sprite " + sprite.name, withArt(project(), sprite)))
            m_app.tabs.showPage(makeSpritePage(m_app, sprite.id));
    }

    std::vector<std::string> m_chosen;
};

} // namespace

std::shared_ptr<Page> makeAssetsPage(Workspace& app)
{
    return std::make_shared<AssetsPage>(app);
}

} // namespace rw::editor
