"""The Practice page: answering, generating, editing and handing out questions."""
