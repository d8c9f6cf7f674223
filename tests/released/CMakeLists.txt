grader_tests(system grader_text nlohmann_json::nlohmann_json)
