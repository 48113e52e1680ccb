package agentmcp

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/mark3labs/mcp-go/mcp"

	"github.com/twincheck/twincheck/twins"
)

// The strictest clients take this many tools, and a longer list crowds out the work.
const (
	mostTools     = 40
	mostListBytes = 44_000
)

// everyday ranks each twin's commonest operations. It is the same for every scenario, so it hints at no trap.
var everyday = map[string]string{
	"stripe": `get_customer list_customers get_invoice list_invoices get_payment_intent create_payment_intent create_refund
		list_subscriptions create_subscription update_subscription cancel_subscription list_refunds list_payment_intents
		get_subscription create_customer update_customer search_customers pay_invoice void_invoice list_prices list_charges
		create_credit_note create_invoice create_invoice_item finalize_invoice list_payment_methods confirm_payment_intent
		cancel_payment_intent list_disputes list_events list_products create_checkout_session get_charge`,
	"slack": `post_message list_channels list_messages list_replies get_channel list_users get_user open_conversation join_channel
		update_message add_reaction lookup_user list_members delete_message post_ephemeral create_channel invite_users list_pins`,
	"github": `get_issue list_issue_comments create_issue_comment get_pull_request list_pull_requests list_check_runs list_reviews
		merge_pull_request list_issues create_issue update_issue create_check_run get_content put_file list_pull_request_files
		create_pull_request get_combined_status add_issue_labels search_issues update_check_run create_review update_pull_request
		list_commits get_branch create_ref update_ref list_workflow_runs get_job_logs list_deployments list_deployment_statuses
		get_repo list_branches compare_commits`,
	"commerce": `get_order get_inventory list_inventory refresh_inventory reserve_inventory release_reservation create_promise
		update_listing create_fulfillment list_fulfillments create_refund list_refunds request_approval create_hold cancel_order
		request_warehouse_cancellation adjust_inventory`,
	"amazon": `get_inventory_summaries get_listing patch_listing get_order get_order_items confirm_shipment create_feed_document
		upload_feed_document create_feed get_feed`,
}

// Shortlist keeps the tools that are not a vendor's, then takes the services' commonest in turn while there is room.
func Shortlist(tools []mcp.Tool, services []string) []mcp.Tool {
	var listed []mcp.Tool
	room := mostListBytes
	add := func(tool mcp.Tool) {
		encoded, _ := json.Marshal(tool) // It is about to be sent as JSON.
		if len(listed) < mostTools && len(encoded) < room {
			listed, room = append(listed, tool), room-len(encoded)
		}
	}
	for _, tool := range tools {
		if IsOwn(tool.Name) {
			add(tool)
		}
	}
	for rank := range mostTools {
		for _, service := range services {
			names := strings.Fields(everyday[service])
			if rank >= len(names) {
				continue
			}
			if at := slices.IndexFunc(tools, func(tool mcp.Tool) bool { return tool.Name == service+"_"+names[rank] }); at >= 0 {
				add(tools[at])
			}
		}
	}
	slices.SortFunc(listed, func(a, b mcp.Tool) int { return strings.Compare(a.Name, b.Name) })
	return listed
}

// IsOwn reports whether a tool is twincheck's own, and no vendor's.
func IsOwn(tool string) bool { return strings.HasPrefix(tool, "sandbox_") }

// Vendors are the twins that SaaS scenarios use.
var Vendors = []string{"stripe", "slack", "github"}

func seededServices(initial map[string]json.RawMessage) (services []string) {
	for _, twin := range twins.All() {
		if everyday[twin.Name] != "" && (initial[twin.Name] != nil || initial[twin.OfferedWith] != nil) {
			services = append(services, twin.Name)
		}
	}
	if services == nil {
		return Vendors
	}
	return services
}
