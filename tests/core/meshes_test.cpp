#include "core/check/checker.h"
#include "core/edit/art_edits.h"
#include "core/edit/asset_edits.h"
#include "core/edit/grid_edits.h"
#include "core/edit/look_edits.h"
#include "core/edit/paint_edits.h"
#include "core/mesh/chunk_meshes.h"
#include "core/mesh/frame_3d.h"
#include "core/mesh/gltf_reading.h"
#include "core/render/images.h"
#include "tests/support/dice.h"
#include "tests/support/games.h"
#include "tests/support/models.h"
#include "tests/support/sample_project.h"

#include <QTest>

namespace rw::test {
namespace {

/// Its middle in hundredths of a cell, and the way that it faces.
using MeshFace = std::array<int, 6>;

std::multiset<MeshFace> facesOf(const Mesh& mesh, std::multiset<MeshFace> faces = {})
{
    for (const Mesh::Part& part : mesh.parts) {
        for (std::size_t first = 0; first < part.indices.size(); first += 6) {
            const auto corner = [&](std::size_t index) { return part.vertices[part.indices[first + index]].position; };
            const glm::ivec3 middle(glm::round((corner(0) + corner(2)) * 50.0F));
            const glm::ivec3 out(glm::normalize(glm::cross(corner(1) - corner(0), corner(2) - corner(0))) * 1.01F);
            faces.insert({middle.x, middle.y, middle.z, out.x, out.y, out.z});
        }
    }
    return faces;
}

std::multiset<MeshFace> facesOf(const Project& project, ChunkMeshes& chunks)
{
    std::multiset<MeshFace> faces;
    for (const auto& [key, chunk] : chunks.within(Resolver(project).room("room"), project.room("room")->cells()))
        faces = facesOf(*chunk, std::move(faces));
    return faces;
}

std::multiset<MeshFace> facesOf(const Project& project)
{
    ChunkMeshes chunks;
    return facesOf(project, chunks);
}

Project withLook(const Project& project, const std::string& type, const std::string& column, const Json& value)
{
    return must(setTerrainLook(project, type, column, value, freshIds()));
}

QString problemsIn3d(const Project& project)
{
    QStringList found;
    for (const Problem& problem : Checker(Checker::Scope::All, checkImage).check(project)) {
        if (problem.check == "3d-look" || problem.check == "unused-asset")
            found.append(QString::fromStdString(problem.message));
    }
    return found.join('\n');
}

RW_TEST(aWallFaceIsExactlyWhereAnOpenCellMeetsASolidOne)
{
    QVERIFY(rc::check([] {
        const Size size(*rc::gen::inRange(1, 40), *rc::gen::inRange(1, 40));
        Random random{*rc::gen::arbitrary<std::uint64_t>()};
        Rows rows(size.y, std::string(size.x, '.'));
        for (std::string& row : rows)
            std::ranges::generate(row, [&random] { return "##.~"[random.below(4)]; });
        const auto isSolid = [&](Point cell) {
            return Rect::at({}, size).contains(cell) && rows[cell.y][cell.x] == '#';
        };
        std::multiset<MeshFace> wanted;
        CellSet::rectangle(Rect::at({}, size)).forEach([&](Point cell) {
            const Point middle = cell * 100 + 50;
            wanted.insert({middle.x, isSolid(cell) ? 100 : 0, middle.y, 0, 1, 0});
            if (!isSolid(cell))
                wanted.insert({middle.x, 100, middle.y, 0, -1, 0});
            for (const Side side : allSides) {
                if (const Point out = stepTo(side); isSolid(cell) && !isSolid(cell + out))
                    wanted.insert({middle.x + 50 * out.x, 50, middle.y + 50 * out.y, out.x, 0, out.y});
            }
        });
        RC_ASSERT(facesOf(sketched(rows)) == wanted);
    }));
}

Project withRandomEdit(const Project& project, const Dice& dice)
{
    const Point cell(1 + dice[1] % 18, 1 + dice[2] % 18);
    constexpr const char* types[] = {"stone_wall", "floor", "tree", "path"};
    if (dice[0] % 8 == 0)
        return withLook(project, types[dice[3] % 4], "wall_height", (1 + dice[4] % 6) / 2.0);
    if (dice[0] % 8 < 3)
        return must(sculpt(project, "room", CellSet::rectangle(Rect::at(cell, {1, 1})), Sculpt::Flatten, dice[3] % 5));
    return must(paintTerrain(project, "room", std::span(&cell, 1), types[dice[3] % 4]));
}

Project walledSquare()
{
    Rows rows(20, '#' + std::string(18, '.') + '#');
    rows.front() = rows.back() = std::string(20, '#');
    return sketched(rows);
}

RW_TEST(chunksThatFollowEditsAreThoseMadeAfresh)
{
    QVERIFY(rc::check([] {
        Project project = walledSquare();
        ChunkMeshes chunks;
        for (const Dice& dice : rollDice()) {
            project = withRandomEdit(project, dice);
            chunks.within(Resolver(project).room("room"), {0, 0, 20, 20});
        }
        RC_ASSERT(facesOf(project, chunks) == facesOf(project));
    }));
}

RW_TEST(noRayLeavesAWalledRoomWhateverItsHeights)
{
    QVERIFY(rc::check([] {
        Project project = walledSquare();
        for (const Dice& dice : rollDice())
            project = withRandomEdit(project, dice);
        const auto room = Resolver(project).room("room");
        Frame3d frame;
        for (ChunkMeshes chunks; const auto& [key, chunk] : chunks.within(room, {0, 0, 20, 20}))
            frame.items.push_back({chunk});
        const Array2D<CellColumn> columns = columnsIn(*room, {0, 0, 20, 20});
        Random random{*rc::gen::arbitrary<std::uint64_t>()};
        for (int ray = 0; ray < 40; ++ray) {
            const Vec at(random.real(1, 19), random.real(1, 19));
            const CellColumn& column = columns[floored(at)];
            frame.camera = {
                {at.x, random.real(column.ground, column.ceiling), at.y}, random.real(0, 360), random.real(-30, 30)};
            RC_ASSERT(column.solid || pick(frame, Vec(0.5), false).has_value());
        }
    }));
}

RW_TEST(aDabMakesOnlyItsOwnChunkAgain)
{
    const Project project = sketched(Rows(64, std::string(64, '.')));
    ChunkMeshes chunks;
    const auto before = chunks.within(Resolver(project).room("room"), {0, 0, 64, 64});
    const Point cell(24, 40);
    for (const auto& [key, chunk] : chunks.within(
             Resolver(must(paintTerrain(project, "room", std::span(&cell, 1), "solid"))).room("room"), {0, 0, 64, 64}))
        QCOMPARE(chunk != before.at(key), key == ChunkKey::of(cell));
}

RW_TEST(heightsRaiseFloorsAndWallsReachCeilingsUnlessTheyHaveAHeight)
{
    Project project = sketched({"#.."});
    const Point hall(1, 0);
    project = withLook(must(paintTerrain(project, "room", std::span(&hall, 1), "floor")), "floor", "wall_height", 3);
    project = must(sculpt(project, "room", CellSet::rectangle({1, 0, 1, 1}), Sculpt::Raise));
    const auto heights = [](const Project& each) {
        std::string text;
        for (const CellColumn& column : columnsIn(*Resolver(each).room("room"), {0, 0, 3, 1}).cells)
            text += fmt::format("{}-{} ", column.ground, column.ceiling);
        return QString::fromStdString(text);
    };
    QCOMPARE(heights(project), "3.5-3.5 0.5-3.5 0-1 ");
    QCOMPARE(heights(withLook(project, std::string(project.room("room")->terrain().at({})), "wall_height", 0.25)),
             "0.75-3.5 0.5-3.5 0-1 ");
    VERIFY_CONTAINS(errorOf(setTerrainLook(project, "floor", "wall_height", -1, freshIds())), "from 0 to 64");

    Room open = *project.room("room");
    open.properties = {{"sky_color", "color", "#102030"}};
    QVERIFY(std::ranges::none_of(facesOf(project.with(open)), [](const MeshFace& face) { return face[4] < 0; }));
}

RW_TEST(texturesAreCheckedAndFollowARename)
{
    const Scratch scratch;
    Project project =
        withAsset(sketched({"#."}), "assets/art.png", must(readFile(scratch.writeSheet("art.png", 2, 2))));
    QCOMPARE(problemsIn3d(withLook(project, "solid", "wall_texture", "art.png")), "");
    project = project.with(Tileset{.id = {1}, .name = "art", .file = "assets/art.png", .imageSize = {32, 32}});
    QCOMPARE(problemsIn3d(withLook(project, "floor", "floor_texture", "art:2,0")),
             "The texture 'art:2,0' of terrain type 'floor' is no image, tile, sprite or colour");
    project = withObject(withLook(project, "floor", "floor_texture", "art:1,0"), "decal", {1, 0},
                         R"({"texture": "art:0,1"})");
    project = must(renameArt(project, ArtKind::Tileset, "art", "stone"));
    QCOMPARE(TerrainTypes(project)["floor"].floorTexture, "stone:1,0");
    QCOMPARE(problemsIn3d(project), "");
}

RW_TEST(whatIsDugLooksLikeTheRoomsFloor)
{
    const Point floor(2, 0);
    Project project = withLook(must(paintTerrain(sketched({"#.."}), "room", std::span(&floor, 1), "floor")), "floor",
                               "floor_texture", "#102030");
    for (const Mesh::Part& part : meshOf(Resolver(project).room("room"), {}).parts)
        QVERIFY(part.material.name != "ground" && (part.material.name != "#102030" || part.indices.size() == 12));
}

RW_TEST(wallsBlockLightUnlessTheyAreLowerThanIt)
{
    const auto redAt = [](float wallTop, double x) {
        LightMapper mapper;
        mapper.begin({{{0.5, 0.7, 0.5}, {255, 0, 0}, 4}}, {-9, -9, 18, 18});
        mapper.addBlock({1, -1, 1, 3}, wallTop);
        return mapper.finish(0).texels[floored(Vec(x, 0.5) * 4.0)];
    };
    QCOMPARE(redAt(1, 2.5), 0U);
    QVERIFY(redAt(0.5F, 2.5) > 50 && redAt(0.5F, 2.5) < 256);
    QVERIFY(redAt(1, -0.5) > redAt(1, -2.5) && redAt(1, -2.5) > 0);
    QCOMPARE(redAt(1, -3.6), 0U);

    const Light torch{.flicker = 0.4};
    const auto [least, most] = std::ranges::minmax(
        std::views::iota(0, 500) | std::views::transform([&](int tick) { return torch.brightnessAt(tick * 16LL); }));
    QVERIFY(least >= 0.6 && least < 0.7 && most > 0.9 && most <= 1);
}

Result<Mesh> readPanel(const std::string& changes, const std::string& uri = {})
{
    const Project project =
        withAsset(withAsset({}, "assets/parts/a b+c.bin", panelBuffer()), "secret.bin", panelBuffer());
    return readModel(withAsset(project, "assets/panel.gltf", panelModel(changes, uri)).assets, "assets/panel.gltf");
}

RW_TEST(aModelIsFlattenedWithItsNodesTransforms)
{
    const Mesh plain = must(readPanel("{}", "parts/a%20b+c.bin"));
    QVERIFY(plain.parts.size() == 1 && plain.parts[0].material.color == (Color{0, 255, 0})
            && plain.parts[0].material.twoSided);
    QVERIFY(facesOf(plain) == (std::multiset<MeshFace>{{0, 50, 0, 0, 0, 1}}));

    const Mesh turned = must(readPanel(R"({"nodes": [{"translation": [1, 2, 3], "children": [1]},
        {"mesh": 0, "rotation": [0, 0.7071068, 0, 0.7071068], "scale": [1, 4, 1]}]})"));
    QVERIFY(facesOf(turned) == (std::multiset<MeshFace>{{100, 400, 300, 1, 0, 0}}));
    // Mirrored, its front is still its front.
    QCOMPARE(must(readPanel(R"({"nodes": [{"mesh": 0, "scale": [-1, 1, 1]}]})")).parts[0].vertices[0].normal.z, 1.0F);
    for (const int mode : {5, 6})
        QCOMPARE(
            must(readPanel(fmt::format(
                     R"({{"meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0}}, "mode": {}}}]}}]}})", mode)))
                .parts[0]
                .indices.size(),
            6U);
}

RW_TEST(aModelCannotReachOutsideTheAssets)
{
    const Scratch scratch;
    const std::string real = scratch.write("real.bin", panelBuffer()).string();
    for (const std::string& uri : std::vector<std::string>{"../secret.bin", "..%2Fsecret.bin", "parts/../../secret.bin",
                                                           "..\\secret.bin", real, "file://" + real, "C:/real.bin"})
        VERIFY_CONTAINS(errorOf(readPanel("{}", uri)), "which is outside its folder");
    VERIFY_CONTAINS(errorOf(readPanel("{}", "gone.bin")),
                    "assets/panel.gltf: it needs 'assets/gone.bin', which is missing");
}

RW_TEST(aDamagedModelSaysWhy)
{
    const std::pair<const char*, const char*> cases[] = {
        {R"({"nodes": [{"mesh": 0, "children": [0]}]})", "node 0 is in its scene twice"},
        {R"({"nodes": [{"mesh": 7}]})", "mesh 7, which it does not have"},
        {R"({"nodes": [{}]})", "no triangles"},
        {R"({"bufferViews": [{"buffer": 0, "byteOffset": -2000000000, "byteLength": 2000000000}, {"buffer": 0, "byteLength": 12}]})",
         "not inside its buffer"},
        {R"({"images": [{"uri": "gone.png"}], "textures": [{"source": 0}], "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}]})",
         "the image 'gone.png', which is missing"},
        {R"({"asset": {"version": "1.0"}})", "not glTF 2"},
        {R"({"extensionsRequired": ["KHR_draco_mesh_compression"]})", "KHR_draco_mesh_compression; export it again"},
        {R"({"meshes": [{"primitives": [{"attributes": {"POSITION": 9}}]}]})", "accessor 9"},
        {R"({"bufferViews": [{"buffer": 0, "byteLength": 12}, {"buffer": 0, "byteOffset": 48, "byteLength": 12}]})",
         "runs past the end"},
        {R"({"bufferViews": [{"buffer": 0, "byteLength": 48}, {"buffer": 0, "byteLength": 12}]})",
         "a corner that its mesh does not have"}};
    for (const auto& [changes, cause] : cases)
        VERIFY_CONTAINS(errorOf(readPanel(changes)), cause);
    QCOMPARE(errorOf(readPanel(R"({"images": [{"uri": "never-drawn.png"}]})")), "");
}

RW_TEST(aMissingOrDamagedModelIsAProblemThatNamesTheFile)
{
    const Project project = withObject(sketched({".."}), "model", {1, 0}, R"({"model": "assets/a.gltf"})");
    QCOMPARE(problemsIn3d(project), "The model 'assets/a.gltf' of the object at 16,0 is missing");
    VERIFY_CONTAINS(problemsIn3d(withAsset(project, "assets/a.gltf", "{\n,")),
                    "The model 'assets/a.gltf' of the object at 16,0 cannot be drawn");
    VERIFY_CONTAINS(problemsIn3d(withAsset(project, "assets/a.gltf", "{\n,")), "at 2:1");
    QCOMPARE(problemsIn3d(withAsset(withAsset(project, "assets/a.gltf", panelModel("{}", "a.bin")), "assets/a.bin",
                                    panelBuffer())),
             "");
}

RW_TEST(aModelIsAddedWithTheFilesThatItNames)
{
    std::vector<std::string> asked;
    const auto beside = [&asked](const std::string& file) {
        asked.push_back(file);
        return Result<std::string>(panelBuffer());
    };
    const AddedAsset added =
        must(addModel(sketched({"."}), "gate.gltf", panelModel("{}", "data/gate.bin"), beside, freshIds()));
    QCOMPARE(added.file, "assets/gate/gate.gltf");
    QVERIFY(added.project.assets.contains("assets/gate/data/gate.bin"));
    QCOMPARE(must(addModel(added.project, "gate.gltf", panelModel("{}", "data/gate.bin"), beside, freshIds())).file,
             added.file);
    asked.clear();
    VERIFY_CONTAINS(errorOf(addModel(added.project, "gate.gltf", panelModel("{}", "../gate.bin"), beside, freshIds())),
                    "outside its folder");
    QVERIFY(asked.empty());
}

} // namespace
} // namespace rw::test
