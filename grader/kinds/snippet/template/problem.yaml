title: Bank account
kind: snippet
points: 10
# Snippets are written in one language: C, C++, Java or Python.
languages: [Python]
# A right solution. It supplies the expected answers that tests.yaml leaves out.
reference: account.py
