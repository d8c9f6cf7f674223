"""A Moodle on loopback, made from the replies that a real one gave.

    moodle_site.py STATE RIGHT WRONG

It prints its address. All that it knows is in the JSON file STATE, which a test may change between
requests. Each recorded hand-in becomes the Turing machine RIGHT or WRONG, to be quick to grade.
"""
import email
import html
import json
import signal
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

STATE, RIGHT, WRONG = map(Path, sys.argv[1:])
TOKEN = "0123456789abcdef0123456789abcdef"
COMMENT = "plugindata[assignfeedbackcomments_editor][text]"


def recorded(name):
    text = (Path(__file__).parent / "recordings" / f"{name}.json").read_text("utf-8")
    whole = json.loads(text.replace("http://127.0.0.1:18471", ROOT))
    return whole["reply"] if "reply" in whole else whole


def error(code, message):
    return {"exception": "moodle_exception", "errorcode": code, "message": message}


def first_state():
    state = {
        "assignments": recorded("mod_assign_get_assignments"),
        "participants": recorded("mod_assign_list_participants"),
        "flags": recorded("mod_assign_get_user_flags"),
        "due": {"8": recorded("participant-override")["duedate"]},
        "submissions": {}, "files": {}, "drafts": {}, "grades": {}, "faults": {}, "log": [],
    }
    for name in "mod_assign_get_submissions", "group-submissions":
        for submission in recorded(name)["assignments"][0]["submissions"]:
            state["submissions"][str(submission["id"])] = submission
            text, files = submission["plugins"][:2]
            if len(text["editorfields"][0]["text"]) > 100:
                text["editorfields"][0]["text"] = "\r\n".join(
                    f"<p>{html.escape(line)}</p>" for line in RIGHT.read_text().splitlines())
            for file in files["fileareas"][0]["files"]:
                work = (RIGHT if file["filesize"] > 1000 else WRONG).read_text()
                file.update(filename="dadi.tm", filesize=len(work.encode()))
                file["fileurl"] = f"{ROOT}/webservice/pluginfile.php/{submission['id']}"
                state["files"][str(submission["id"])] = work
    return state


class Functions:
    """Assignment 6 is for each student, and 9 is for groups and blind."""

    def __init__(self, state, given):
        self.state, self.given = state, given
        names = "cmid", "assignid", "assignmentid", "assignmentids[0]"
        self.id = next((int(given[name]) for name in names if name in given), 0)
        self.user = given.get("userid")

    def listing(self, key, items):
        return {"assignments": [{"assignmentid": self.id, key: items}], "warnings": []}

    def core_webservice_get_site_info(self):
        return {}

    def core_course_get_course_module(self):
        reply = recorded("core_course_get_course_module")
        reply["cm"].update(id=self.id, instance=self.id)
        return reply

    def mod_assign_get_assignments(self):
        return self.state["assignments"]

    def mod_assign_list_participants(self):
        return recorded("groupblind-participants") if self.id == 9 else self.state["participants"]

    def mod_assign_get_submissions(self):
        return self.listing("submissions", [one for one in self.state["submissions"].values()
                                            if (one["id"] >= 50) == (self.id == 9)])

    def mod_assign_get_user_flags(self):
        return self.state["flags"]

    def mod_assign_get_participant(self):
        reply = recorded("mod_assign_get_participant")
        return reply | {"duedate": self.state["due"].get(self.user, reply["duedate"])}

    def mod_assign_get_grades(self):
        return self.listing("grades", [
            {"userid": int(user), "attemptnumber": 0, "timemodified": 1, "grader": 3,
             "grade": f"{one['grade']:.5f}"} for user, one in self.state["grades"].items()])

    def mod_assign_get_submission_status(self):
        one = self.state["grades"].get(self.user)
        if one is None:
            return {"warnings": []}
        files = []
        for name, text in one.get("files", {}).items():
            self.state["files"][f"{self.user}-{name}"] = text
            files.append({"filepath": "/", "filename": name, "filesize": len(text.encode()),
                          "fileurl": f"{ROOT}/webservice/pluginfile.php/{self.user}-{name}"})
        return {"feedback": {"plugins": [
            {"type": "comments", "editorfields": [{"text": one.get("comment", ""), "format": 1}]},
            {"type": "file", "fileareas": [{"files": files}]}]}}

    def mod_assign_save_grade(self):
        if COMMENT not in self.given:
            return error("dmlwriteexception", "Error writing to database")
        groups = {str(one["id"]): one.get("groupid") for one in self.mod_assign_list_participants()}
        members = [user for user in groups if groups[user] == groups[self.user]]
        for user in members if self.given["applytoall"] == "1" else [self.user]:
            self.state["grades"][user] = {
                "grade": float(self.given["grade"]), "comment": self.given[COMMENT],
                "files": self.state["drafts"][self.given["plugindata[files_filemanager]"]]}
        return None


class Handler(BaseHTTPRequestHandler):
    """`faults` maps a line of the log to what happens in place of the right reply."""

    def do_GET(self):
        address = urlsplit(self.path)
        given = dict(parse_qsl(address.query)) | self.form()
        page = address.path.rsplit("/", 1)[-1]
        line = " ".join(filter(None, [given.get("wsfunction", page), given.get("userid")]))
        state = json.loads(STATE.read_text())
        state["log"].append(line)
        fault = state["faults"].get(line, {})
        reply = fault["reply"] if "reply" in fault else self.answer(state, page, given)
        state |= fault.get("then", {})
        STATE.write_text(json.dumps(state))
        if "drop" in fault:
            return
        body = (reply if isinstance(reply, str) else json.dumps(reply)).encode()
        self.send_response(302 if "redirect" in fault else 200)
        if "redirect" in fault:
            self.send_header("Location", fault["redirect"])
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    do_POST = do_GET

    def form(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        kind = self.headers.get("Content-Type", "")
        if not kind.startswith("multipart"):
            return dict(parse_qsl(body.decode(), keep_blank_values=True))
        fields = {}
        whole = email.message_from_bytes(f"Content-Type: {kind}\n\n".encode() + body)
        for part in whole.get_payload():
            name = part.get_param("name", header="content-disposition")
            fields[name] = part.get_payload(decode=True).decode()
            fields["filename"] = part.get_filename()
        return fields

    def answer(self, state, page, given):
        if page == "token.php":
            is_right = (given["username"], given["password"]) == ("tina", "made up & è")
            return {"token": TOKEN} if is_right else {"error": "No", "errorcode": "invalidlogin"}
        if given.get("token", given.get("wstoken")) != TOKEN:
            return error("invalidtoken", "Invalid token - token not found")
        if page == "upload.php":
            draft = int(given["itemid"]) or len(state["drafts"]) + 1
            state["drafts"].setdefault(str(draft), {})[given["filename"]] = given["file"]
            return [recorded("upload")[0] | {"itemid": draft}]
        if page != "server.php":
            return state["files"][page]
        function = getattr(Functions(state, given), given["wsfunction"], None)
        return function() if function else error("accessexception", "Access control exception")

    def log_message(self, *_):
        pass


server = HTTPServer(("127.0.0.1", 0), Handler)
ROOT = f"http://127.0.0.1:{server.server_port}/moodle"
STATE.write_text(json.dumps(first_state()))
print(ROOT, flush=True)
signal.alarm(600)
server.serve_forever()
